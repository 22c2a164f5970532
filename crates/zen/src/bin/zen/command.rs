//! One line of the UCI-style protocol.

use std::{path::PathBuf, str::FromStr, time::Duration};

use anyhow::{Context, Error, Result, bail, ensure};
use rules::{BySide, Side, Variant};
use zen::{Level, Limits};

const MAX_PERFT_DEPTH: u32 = 32;

pub enum Command {
    Uci,
    IsReady,
    NewGame,
    SetVariant(Variant),
    SetLevel(Level),
    SetBook(bool),
    SetSolution(PathBuf),
    Position { start: Option<String>, moves: String },
    Go(Go),
    Perft(u32),
    Legal,
    Result,
    Solved,
    Stop,
    Quit,
}

#[derive(Default)]
pub struct Go {
    /// The answer must wait for `stop`.
    pub is_infinite: bool,
    move_time: Option<Duration>,
    depth: Option<u8>,
    nodes: Option<u64>,
    clocks: BySide<Option<Duration>>,
    increments: BySide<Duration>,
    /// Until the clocks are filled again.
    moves_to_go: Option<u32>,
}

impl Go {
    pub fn limits(&self, mover: Side) -> Limits {
        let share = |remaining| Limits::share_with(remaining, self.increments[mover], self.moves_to_go);
        let time = self.move_time.or(self.clocks[mover].map(share));
        Limits { time, depth: self.depth, nodes: self.nodes, ..Limits::NONE }
    }
}

fn number<T: FromStr>(name: &str, word: Option<&&str>) -> Result<T> {
    word.and_then(|word| word.parse().ok()).with_context(|| format!("{name} needs a whole number"))
}

/// An arbiter that lets a clock overrun sends a negative time, which is none.
fn time(name: &str, word: Option<&&str>) -> Result<Duration> {
    let millis: i64 = number(name, word)?;
    Ok(Duration::from_millis(millis.max(0).unsigned_abs()))
}

fn parse_go(words: &[&str]) -> Result<Go> {
    let mut go = Go::default();
    let mut words = words.iter();
    while let Some(&name) = words.next() {
        match name {
            "infinite" => go.is_infinite = true,
            "movetime" => go.move_time = Some(time(name, words.next())?),
            "depth" => go.depth = Some(number::<u64>(name, words.next())?.try_into().unwrap_or(u8::MAX)),
            "nodes" => go.nodes = Some(number(name, words.next())?),
            "wtime" => go.clocks[Side::First] = Some(time(name, words.next())?),
            "btime" => go.clocks[Side::Second] = Some(time(name, words.next())?),
            "winc" => go.increments[Side::First] = time(name, words.next())?,
            "binc" => go.increments[Side::Second] = time(name, words.next())?,
            "movestogo" => go.moves_to_go = Some(number(name, words.next())?).filter(|&moves| moves > 0),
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
            ["setoption", "name", name, "value", _, ..] if name.eq_ignore_ascii_case("solution") => {
                Command::SetSolution(line.split_once("value").unwrap_or_default().1.trim().into())
            }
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
            ["solved"] => Command::Solved,
            ["stop"] => Command::Stop,
            ["quit"] => Command::Quit,
            _ => bail!("unknown command \"{}\"", line.trim().chars().take(60).collect::<String>()),
        })
    }
}
