//! Drives Sanmill's engine, as a black box, with the strongest settings known.

use std::{path::Path, thread, time::Duration};

use anyhow::{Result, bail};
use rules::{Game, Variant};

use super::{player::Player, process::Process};

const STRONGEST: &str = "StrictFailurePolicy=true SkillLevel=30 Algorithm=2 IDSEnabled=true Shuffling=false \
    AiIsLazy=false DrawOnHumanExperience=false DeveloperMode=false Threads=1 MoveTimeMs=0";
const NINE: &str = "NMoveRule=100 EndgameNMoveRule=100 ThreefoldRepetitionRule=false";
const TWELVE: &str = "PiecesCount=12 HasDiagonalLines=true BoardFullAction=4 RestrictRepeatedMillsFormation=true \
    NMoveRule=200 EndgameNMoveRule=20";

pub struct Sanmill {
    process: Process,
    time: Duration,
}

impl Sanmill {
    pub fn start(path: &Path, variant: Variant, time: Duration) -> Result<Sanmill> {
        let rules = match variant.key {
            "nine" => NINE,
            "twelve" => TWELVE,
            _ => bail!("Sanmill does not play {}", variant.title),
        };
        let mut process = Process::start(path, &["mill", "uci"])?;
        for option in STRONGEST.split(' ').chain(rules.split(' ')) {
            process.send(&format!("setoption name {}", option.replace('=', " value ")))?;
        }
        Ok(Sanmill { process, time })
    }

    /// Its own `go movetime` overruns, so the time is kept here.
    fn search(&mut self, moves: &str) -> Result<String> {
        self.process.send(&format!("position startpos moves {moves}\ngo infinite"))?;
        thread::sleep(self.time);
        self.process.send("stop\nisready")?;
        self.process.best_move("readyok")
    }
}

impl Player for Sanmill {
    fn new_game(&mut self) -> Result<()> {
        self.process.new_game()
    }

    /// To Sanmill a capture is a move of its own, which gets the full time again.
    fn choose(&mut self, game: &Game) -> Result<String> {
        let moves = game.moves_text().replace('x', " x");
        let step = self.search(&moves)?;
        let captures =
            game.variant().board().parse_move(&step).is_some_and(|step| game.position().must_capture(step));
        let capture = if captures { self.search(&format!("{moves} {step}"))? } else { String::new() };
        Ok(step + &capture)
    }
}
