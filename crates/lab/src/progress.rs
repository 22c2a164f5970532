use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub fn bar(task: &'static str, steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {bar:24} {pos}/{len} {elapsed} {msg}")
        .expect("a valid template");
    ProgressBar::new(steps as u64).with_style(style).with_prefix(task).with_finish(ProgressFinish::AndLeave)
}
