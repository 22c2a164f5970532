use std::{
    fs::File,
    io::{BufWriter, Read, Write},
    path::Path,
};

use anyhow::{Context, Result, bail, ensure};
use rules::{
    Outcome, Variant,
    record::{self, Record, RecordError},
};

pub fn print(path: &Path, variant: Option<Variant>) -> Result<()> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(bytes.len() <= record::MAX_BYTES, RecordError::TooLarge);
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let records = record::read(&text)?;

    let mut output = BufWriter::new(std::io::stdout().lock());
    let mut failures = 0;
    for (number, record) in (1..).zip(&records) {
        match summary(number, record, variant) {
            Ok(line) => writeln!(output, "{line}")?,
            Err(error) => {
                eprintln!("game {number}: {error}");
                failures += 1;
            }
        }
    }
    output.flush()?;
    ensure!(failures == 0, "{failures} of {} games could not be replayed", records.len());
    Ok(())
}

fn summary(number: usize, record: &Record, variant: Option<Variant>) -> Result<String> {
    let replay = match record.replay(variant) {
        Err(error @ RecordError::Ambiguous(_)) => bail!("{error}; choose one with --variant"),
        replay => replay?,
    };
    if let Some(fault) = replay.fault {
        bail!("{fault} (read as {})", replay.game.variant().title);
    }
    replay.notices.iter().for_each(|notice| eprintln!("game {number}: {notice}"));
    Ok(format!("{} {} {}", replay.game.variant(), replay.game.position(), Outcome::describe(replay.outcome)))
}
