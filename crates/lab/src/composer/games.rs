//! Plausible play: the games that puzzles are taken from.

use fastrand::Rng;
use rules::{Game, Variant};
use zen::{Engine, Level, Limits};

/// A game that lasts longer is only shuffling.
const MOST_TURNS: usize = 90;

/// Between two levels that see a reply coming, and are at most two steps apart.
pub fn between_levels(variant: Variant, engine: &mut Engine, seed: u64) -> Game {
    let mut rng = Rng::with_seed(seed);
    let weakest = rng.usize(Level::Alert as usize..=Level::Shrewd as usize);
    let levels = [(); 2].map(|()| Level::ALL[weakest + rng.usize(..=2)]);
    let mut game = Game::new(variant);
    while game.outcome().is_none() && game.ply() < MOST_TURNS {
        let best = engine.think(&game, levels[game.ply() % 2], Limits::NONE)[0].turn;
        game.play(best).expect("Zen's moves are legal");
    }
    game
}

/// Between equals who look only a little ahead, so that games stay close into their endings.
pub fn between_equals(variant: Variant, engine: &mut Engine, seed: u64) -> Game {
    let mut rng = Rng::with_seed(seed);
    let mut game = Game::new(variant);
    while game.outcome().is_none() && game.ply() < MOST_TURNS {
        let level = if rng.u8(..8) == 0 { Level::Alert } else { Level::Master };
        let best = engine.think(&game, level, Limits::depth(2))[0].turn;
        game.play(best).expect("Zen's moves are legal");
    }
    game
}
