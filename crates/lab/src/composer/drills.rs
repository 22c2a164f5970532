//! Endings from the tables, to be won or held against Master.

use std::collections::BTreeMap;

use fastrand::Rng;
use puzzles::{Goal, LEVELS, Puzzle, Task, Theme};
use rules::{BySide, Game, Points, Position, Setup, Side, Variant, symmetry::Symmetries};
use zen::{
    Engine,
    endgame::{Tables, Value},
};

use super::id_of;

const TRIES: usize = 300_000;
const OF_A_KIND: usize = 6;
/// Twelve's move limit.
const MOVES_TO_HOLD: u8 = 10;
/// The solver's pieces, and Master's.
const ENDINGS: [[usize; 2]; 3] = [[3, 3], [4, 3], [3, 4]];

fn random_position(variant: Variant, counts: [usize; 2], rng: &mut Rng) -> Option<Position> {
    let mut points = Vec::from_iter(variant.board().points());
    rng.shuffle(&mut points);
    let (first, rest) = points.split_at(counts[0]);
    let pieces = BySide([first, &rest[..counts[1]]].map(|points| points.iter().copied().collect::<Points>()));
    let setup = Setup { variant, pieces, hand: BySide([0, 0]), mover: Side::First };
    setup.validate().ok().filter(|position| position.outcome().is_none())
}

/// A win is as hard as it is long, and a draw as the share of the moves on the way that lose.
fn goal_and_level(tables: &Tables, position: &Position) -> Option<(Goal, u8)> {
    let (goal, level) = match tables.probe(position)? {
        Value::Win(turns) if turns > 1 => (Goal::Win, turns / 2),
        Value::Draw => {
            let moves = position.legal_moves();
            let keeping =
                moves.iter().filter(|&&turn| tables.probe(&position.after(turn)) == Some(Value::Draw));
            let is_obvious = !position.closing_steps(!position.mover()).is_empty();
            let odds = (moves.len() / keeping.count().max(1)).ilog2() as u8;
            (Goal::Hold, if is_obvious { odds.min(2) } else { odds + 2 * odds.min(1) })
        }
        _ => return None,
    };
    (level > 0).then_some((goal, level.min(*LEVELS.end())))
}

pub fn compose(variant: Variant) -> Vec<Puzzle> {
    let symmetries = Symmetries::of(variant.board());
    let mut rng = Rng::with_seed(1);
    let mut engine = Engine::new(1);
    let mut counts: BTreeMap<_, usize> = BTreeMap::new();
    let mut drills = BTreeMap::new();
    for ending in ENDINGS.into_iter().cycle().take(TRIES) {
        let Some(position) = random_position(variant, ending, &mut rng) else { continue };
        let tables = engine.tables(variant).expect("a variant with fliers has tables");
        let Some((goal, level)) = goal_and_level(tables, &position) else { continue };
        let count = counts.entry((ending, goal, level)).or_default();
        if *count == OF_A_KIND {
            continue;
        }
        *count += 1;
        let most_turns = if goal == Goal::Hold { 2 * usize::from(MOVES_TO_HOLD) } else { usize::MAX };
        let main_line = engine.play_out(&Game::from_position(position), most_turns);
        let moves = if goal == Goal::Hold { MOVES_TO_HOLD } else { main_line.len().div_ceil(2) as u8 };
        let id = id_of(&symmetries, &position);
        let task = Task { goal, moves };
        drills.insert(id.clone(), Puzzle { id, level, theme: Theme::Flying, task, position, main_line });
    }
    drills.into_values().collect()
}
