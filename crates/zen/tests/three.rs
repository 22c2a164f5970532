//! Master against Three's solution, which is worked out here without Zen's search.

use std::collections::HashMap;

use rules::{Game, Position, Variant};
use zen::{Engine, Level, Limits};

/// For every position: 1 if the mover wins, -1 for a loss, 0 for a draw, and the turns that it takes.
fn solve() -> (Vec<Position>, HashMap<u64, (i32, u32)>) {
    let mut positions = Vec::new();
    let mut values = HashMap::new();
    let mut unseen = vec![Position::start(Variant::THREE)];
    while let Some(position) = unseen.pop() {
        if values.insert(position.repetition_key(), (-i32::from(position.outcome().is_some()), 0)).is_none() {
            unseen.extend(position.legal_moves().into_iter().map(|turn| position.after(turn)));
            positions.push(position);
        }
    }
    for turns in 1..30 {
        let before = values.clone();
        for position in positions.iter().filter(|position| before[&position.repetition_key()].0 == 0) {
            let best = position
                .legal_moves()
                .into_iter()
                .map(|turn| -before[&position.after(turn).repetition_key()].0)
                .max();
            values
                .insert(position.repetition_key(), (best.unwrap(), if best == Some(0) { 0 } else { turns }));
        }
    }
    (positions, values)
}

#[test]
fn master_wins_soonest_draws_and_loses_latest_in_every_position() {
    let (positions, values) = solve();
    let mut engine = Engine::new(3);
    assert!(positions.len() > 5000);
    for position in positions.into_iter().filter(|position| position.outcome().is_none()) {
        let turn = engine.think(&Game::from_position(position), Level::Master, Limits::NONE)[0].turn;
        let (value, turns) = values[&position.repetition_key()];
        let next = values[&position.after(turn).repetition_key()];
        assert_eq!(next, (-value, turns.saturating_sub(1)), "{position}");
    }
}
