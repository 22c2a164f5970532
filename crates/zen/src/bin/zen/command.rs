//! One line of the UCI-style protocol.

use std::{str::FromStr, time::Duration};

use anyhow::{Context, Error, Result, bail, ensure};
use rules::{Side, Variant};
use zen::{Level, Limits};

const MAX_PERFT_DEPTH: u32 = 32;

pub enum Command {
    Uci,
    IsReady,
    NewGame,
    SetVariant(Variant),
    SetLevel(Level),
    SetBook(bool),
    Position { start: Option<String>, moves: String },
    Go(Go),
    Perft(u32),
    Legal,
    Result,
    Stop,
    Quit,
}

pub struct Go {
    pub limits: Limits,
    /// Each side's time on the clock.
    pub clocks: rules::BySide<Option<Duration>>,
}

fn number<T: FromStr>(name: &str, word: Option<&&str>) -> Result<T> {
    word.and_then(|word| word.parse().ok()).with_context(|| format!("{name} needs a whole number"))
}

fn parse_go(words: &[&str]) -> Result<Go> {
    let mut go = Go { limits: Limits::NONE, clocks: Default::default() };
    let mut words = words.iter();
    while let Some(&name) = words.next() {
        match name {
            "infinite" => {}
            "movetime" => go.limits.time = Some(Duration::from_millis(number(name, words.next())?)),
            "depth" => {
                go.limits.depth = Some(number::<u64>(name, words.next())?.try_into().unwrap_or(u8::MAX))
            }
            "nodes" => go.limits.nodes = Some(number(name, words.next())?),
            "wtime" => go.clocks[Side::First] = Some(Duration::from_millis(number(name, words.next())?)),
            "btime" => go.clocks[Side::Second] = Some(Duration::from_millis(number(name, words.next())?)),
            _ => bail!("go has no limit \"{name}\""),
        }
    }
    Ok(go)
}

fn parse_position(words: &[&str]) -> Result<Command> {
    let (start, moves) =
        words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let start = match start {
        ["startpos"] => None,
        ["fen", position @ ..] => Some(position.join(" ")),
        _ => bail!("position needs \"startpos\" or \"fen POSITION\""),
    };
    Ok(Command::Position { start, moves: moves.get(1..).unwrap_or_default().join(" ") })
}

impl FromStr for Command {
    type Err = Error;

    fn from_str(line: &str) -> Result<Command> {
        Ok(match line.split_whitespace().collect::<Vec<_>>().as_slice() {
            ["uci"] => Command::Uci,
            ["isready"] => Command::IsReady,
            ["ucinewgame"] => Command::NewGame,
            ["setoption", "name", name, "value", value] => match name.to_ascii_lowercase().as_str() {
                "variant" => Command::SetVariant(value.parse()?),
                "level" => Command::SetLevel(value.parse()?),
                "ownbook" => Command::SetBook(value.parse()?),
                _ => bail!("unknown option \"{name}\""),
            },
            ["position", words @ ..] => parse_position(words)?,
            ["go", "perft", depth] => {
                let depth = number("perft", Some(depth))?;
                ensure!(depth <= MAX_PERFT_DEPTH, "perft goes no deeper than {MAX_PERFT_DEPTH}");
                Command::Perft(depth)
            }
            ["go", words @ ..] => Command::Go(parse_go(words)?),
            ["legal"] => Command::Legal,
            ["result"] => Command::Result,
            ["stop"] => Command::Stop,
            ["quit"] => Command::Quit,
            _ => bail!("unknown command \"{}\"", line.trim().chars().take(60).collect::<String>()),
        })
    }
}
