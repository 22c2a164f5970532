use std::{path::PathBuf, str::FromStr, time::Duration};

use anyhow::{Context, Error, Result, bail};
use rules::{Game, Variant};
use zen::{Level, novice};

use super::{process::Process, sanmill::Sanmill};

pub trait Player {
    fn new_game(&mut self) -> Result<()>;
    /// The move as text, which the arena judges.
    fn choose(&mut self, game: &Game) -> Result<String>;
}

/// `zen=PATH`, `sanmill=PATH` or `novice`, then any of `,ms=N`, `,nodes=N`, `,level=LEVEL` and `,book=false`.
#[derive(Clone)]
pub struct PlayerSpec {
    pub text: String,
    kind: Kind,
    time: Duration,
    nodes: Option<u64>,
    level: Level,
    uses_book: bool,
}

#[derive(Clone)]
enum Kind {
    Zen(PathBuf),
    Sanmill(PathBuf),
    Novice,
}

impl FromStr for PlayerSpec {
    type Err = Error;

    fn from_str(text: &str) -> Result<PlayerSpec> {
        let mut kind = None;
        let mut time = Duration::from_millis(20);
        let mut nodes = None;
        let mut level = Level::Master;
        let mut uses_book = true;
        for part in text.split(',') {
            match part.split_once('=').unwrap_or((part, "")) {
                ("zen", path) => kind = Some(Kind::Zen(path.into())),
                ("sanmill", path) => kind = Some(Kind::Sanmill(path.into())),
                ("novice", "") => kind = Some(Kind::Novice),
                ("ms", number) => time = Duration::from_millis(number.parse()?),
                ("nodes", number) => nodes = Some(number.parse()?),
                ("book", flag) => uses_book = flag.parse()?,
                ("level", name) => level = name.parse()?,
                _ => bail!("unknown setting \"{part}\""),
            }
        }
        let kind = kind.context("a player is zen=PATH, sanmill=PATH or novice")?;
        Ok(PlayerSpec { text: text.to_owned(), kind, time, nodes, level, uses_book })
    }
}

impl PlayerSpec {
    pub fn start(&self, variant: Variant) -> Result<Box<dyn Player>> {
        Ok(match &self.kind {
            Kind::Zen(path) => {
                let mut process = Process::start(path, &[])?;
                process.send(&format!("setoption name Variant value {variant}"))?;
                process.send(&format!("setoption name Level value {}", self.level.key()))?;
                if !self.uses_book {
                    process.send("setoption name OwnBook value false")?;
                }
                let limit = self
                    .nodes
                    .map_or(format!("movetime {}", self.time.as_millis()), |nodes| format!("nodes {nodes}"));
                Box::new(Zen { process, limit })
            }
            Kind::Sanmill(path) => Box::new(Sanmill::start(path, variant, self.time)?),
            Kind::Novice => Box::new(Novice(fastrand::Rng::new())),
        })
    }
}

struct Zen {
    process: Process,
    limit: String,
}

impl Player for Zen {
    fn new_game(&mut self) -> Result<()> {
        self.process.new_game()
    }

    fn choose(&mut self, game: &Game) -> Result<String> {
        self.process.send(&format!(
            "position fen {} moves {}\ngo {}",
            game.start(),
            game.moves_text(),
            self.limit
        ))?;
        self.process.best_move("bestmove")
    }
}

struct Novice(fastrand::Rng);

impl Player for Novice {
    fn new_game(&mut self) -> Result<()> {
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<String> {
        Ok(game.variant().board().move_text(novice::choose(game, &mut self.0).context("the game is over")?))
    }
}
