//! An engine's process, spoken to in lines.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    path::Path,
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
};

use anyhow::{Context, Result};

pub struct Process {
    child: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Process {
    pub fn start(path: &Path, arguments: &[&str]) -> Result<Process> {
        let mut command = Command::new(path);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().with_context(|| format!("starting {}", path.display()))?;
        let (input, output) =
            child.stdin.take().zip(child.stdout.take()).context("the engine has no pipes")?;
        Ok(Process { child, input, output: BufReader::new(output).lines() })
    }

    pub fn send(&mut self, lines: &str) -> Result<()> {
        Ok(self.input.write_all(format!("{lines}\n").as_bytes())?)
    }

    /// Every word up to the end of the first line that holds `wanted`.
    pub fn words_until(&mut self, wanted: &str) -> Result<Vec<String>> {
        let mut words = Vec::new();
        loop {
            let line = self.output.next().context("the engine has stopped")??;
            words.extend(line.split_whitespace().map(str::to_owned));
            if line.contains(wanted) {
                return Ok(words);
            }
        }
    }

    /// The first best move that is named before `wanted`'s line ends, or nothing.
    pub fn best_move(&mut self, wanted: &str) -> Result<String> {
        Ok(self
            .words_until(wanted)?
            .into_iter()
            .skip_while(|word| word != "bestmove")
            .nth(1)
            .unwrap_or_default())
    }

    pub fn new_game(&mut self) -> Result<()> {
        self.send("ucinewgame\nisready")?;
        self.words_until("readyok").map(drop)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Either fails only if the engine has already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
