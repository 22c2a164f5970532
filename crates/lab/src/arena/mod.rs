//! Matches between engines. Each random opening is played with both colours.

mod ladder;
mod player;
mod process;
mod sanmill;
mod statistics;

use std::{
    fs::File,
    io::Write,
    path::PathBuf,
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread,
};

use anyhow::Result;
use fastrand::Rng;
use rules::{BySide, Game, Side, Variant, record, tree::Tree};

pub use self::{ladder::Ladder, player::PlayerSpec};
use self::{player::Player, statistics::Tally};
use crate::progress;

#[derive(clap::Args)]
pub struct Match {
    variant: Variant,
    /// zen=PATH, sanmill=PATH or novice, then any of ,ms=N ,nodes=N ,level=LEVEL ,book=false
    first: PlayerSpec,
    second: PlayerSpec,
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// Random turns that open each pair of games
    #[arg(long, default_value_t = 2)]
    opening: usize,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Games at a time, each on one core
    #[arg(long, default_value_t = 1)]
    concurrency: usize,
    /// Stop once it is known whether the first player gains this much Elo
    #[arg(long, value_name = "ELO")]
    sprt: Option<f64>,
    /// Save the games as a record
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

/// A game that ended by the rules, or one that is void because of the move named.
struct Played {
    game: Game,
    refused: Option<String>,
}

impl Match {
    pub fn run(&self) -> Result<()> {
        println!("{}: {}", self.variant, self.tally()?);
        Ok(())
    }

    fn tally(&self) -> Result<Tally> {
        let pairs = self.games.div_ceil(2);
        let mut saved = self.save.as_ref().map(File::create).transpose()?;
        let bar = progress::bar("games", 2 * pairs);
        let next_pair = AtomicUsize::new(0);
        let mut tally = Tally::default();
        thread::scope(|scope| -> Result<()> {
            let (sender, finished) = mpsc::channel();
            for sender in vec![sender; self.concurrency] {
                let numbers = std::iter::repeat_with(|| next_pair.fetch_add(1, Ordering::Relaxed))
                    .take_while(|&pair| pair < pairs);
                scope.spawn(move || {
                    if let Err(error) = self.play_pairs(numbers, |pair| sender.send(Ok(pair)).is_ok()) {
                        // Nobody is left to tell only if the match has already failed.
                        let _ = sender.send(Err(error));
                    }
                });
            }
            for pair in finished {
                let pair = pair?;
                tally.add_pair(Side::BOTH.map(|side| pair[side].points(side)));
                if let Some(file) = &mut saved {
                    Side::BOTH
                        .into_iter()
                        .try_for_each(|side| writeln!(file, "{}", self.record(&pair[side], side)))?;
                }
                bar.inc(2);
                bar.set_message(tally.to_string());
                if let Some(gains) = self.sprt.and_then(|gain| tally.sprt(gain)) {
                    println!("SPRT: {}", if gains { "accepted" } else { "rejected" });
                    break;
                }
            }
            Ok(())
        })?;
        bar.finish_and_clear();
        Ok(tally)
    }

    /// Reports each pair by the colour that the first player had, for as long as `report` wants more.
    fn play_pairs(
        &self,
        numbers: impl Iterator<Item = usize>,
        report: impl Fn(BySide<Played>) -> bool,
    ) -> Result<()> {
        let mut first = self.first.start(self.variant)?;
        let mut second = self.second.start(self.variant)?;
        for number in numbers {
            let opening = self.opening(number)?;
            let as_first = play(opening.clone(), BySide([&mut *first, &mut *second]))?;
            let as_second = play(opening, BySide([&mut *second, &mut *first]))?;
            if !report(BySide([as_first, as_second])) {
                break;
            }
        }
        Ok(())
    }

    fn opening(&self, number: usize) -> Result<Game> {
        let mut rng = Rng::with_seed(self.seed << 32 | number as u64);
        let mut game = Game::new(self.variant);
        while let Some(turn) = rng.choice(game.legal_moves()).filter(|_| game.ply() < self.opening) {
            game.play(turn)?;
        }
        Ok(game)
    }

    fn record(&self, played: &Played, first_players_side: Side) -> String {
        let name =
            |side| if side == first_players_side { self.first.text.as_str() } else { &self.second.text };
        let mut tags = vec![("White", name(Side::First)), ("Black", name(Side::Second))];
        tags.extend(played.refused.as_deref().map(|refused| ("Void", refused)));
        record::write(&Tree::of(&played.game, None).tagged(&tags))
    }
}

impl Played {
    fn points(&self, side: Side) -> Option<f64> {
        Some(self.game.outcome()?.winner().map_or(0.5, |winner| f64::from(winner == side)))
    }
}

fn play(mut game: Game, mut players: BySide<&mut dyn Player>) -> Result<Played> {
    players.0.iter_mut().try_for_each(|player| player.new_game())?;
    while game.outcome().is_none() {
        let answer = players[game.position().mover()].choose(&game)?;
        if let Err(reason) = game.play_text(&answer) {
            return Ok(Played { game, refused: Some(format!("{answer}: {reason}")) });
        }
    }
    Ok(Played { game, refused: None })
}
