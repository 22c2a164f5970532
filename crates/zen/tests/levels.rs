use rules::{Game, Move, Variant};
use zen::{Engine, Level, Limits, novice};

/// Positions of careless games, in which there is often a mill to close.
fn positions() -> Vec<Game> {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut all = Vec::new();
    for variant in [Variant::TWELVE, Variant::NINE].repeat(10) {
        let mut game = Game::new(variant);
        while let Some(turn) = novice::choose(&game, &mut rng).filter(|_| game.ply() < 40) {
            all.push(game.clone());
            game.play(turn).unwrap();
        }
    }
    all
}

#[test]
fn the_lowest_levels_see_an_open_mill() {
    let mut engine = Engine::new(1);
    let takes = |turn: &Move| turn.capture().is_some();
    let mut open = positions();
    open.retain(|game| game.legal_moves().iter().any(takes));
    for level in [Level::Gentle, Level::Calm, Level::Steady] {
        let closed =
            open.iter().filter(|game| takes(&engine.think(game, level, Limits::NONE)[0].turn)).count();
        assert!(open.len() > 50 && closed * 10 >= open.len() * 9, "{level:?}: {closed} of {}", open.len());
    }
}

#[test]
fn a_level_below_master_ends_by_itself_and_plays_the_same_without_the_tables() {
    let mut prepared = Engine::new(1);
    for variant in [Variant::TWELVE, Variant::NINE] {
        prepared.tables(variant);
    }
    let mut fresh = Engine::new(1);
    for game in positions().iter().step_by(37) {
        for level in Level::ALL.into_iter().filter(|&level| level != Level::Master) {
            assert_eq!(prepared.think(game, level, Limits::NONE), fresh.think(game, level, Limits::NONE));
        }
    }
}
