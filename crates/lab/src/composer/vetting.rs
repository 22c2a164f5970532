//! Which positions make a puzzle, and how hard it is.

use puzzles::{Goal, LEVELS, Prover, Puzzle, Task, Theme};
use rules::{Game, Move, Position, Side};
use zen::{Engine, Level, Limits};

/// For one puzzle with all of its refutations, so that a slow phone judges any move within a second.
const MOST_WORK: u64 = 1_500_000;
/// Most positions hold no puzzle, and are given up much sooner.
const FIRST_LOOK: u64 = 150_000;
const MOST_SOLUTIONS: usize = 2;
const FEWEST_WRONG_STEPS: usize = 2;
const LOST_BELOW: f32 = 0.35;

fn longest(goal: Goal) -> u8 {
    match goal {
        Goal::Win => 7,
        Goal::Take => 6,
        Goal::Hold => 5,
    }
}

/// At a glance, whether one move keeps the game open and every other loses.
pub fn hangs_by_a_thread(engine: &mut Engine, position: &Position) -> bool {
    const HOPELESS: f32 = 0.05;
    let lines =
        engine.think(&Game::from_position(*position), Level::Master, Limits { lines: 2, ..Limits::depth(2) });
    matches!(lines[..], [best, next] if zen::chances(best.score) >= LOST_BELOW && zen::chances(next.score) < HOPELESS)
}

/// The puzzle in a position, with the first of these goals that it has.
pub fn proved(played: &Position, goals: &[Goal], id: String) -> Option<Puzzle> {
    // A file holds no barred mill and no count, so the position must be one that needs neither.
    let has_bar = Side::BOTH.into_iter().any(|side| !played.barred_mills(side).is_empty());
    let position = played.setup().validate().ok().filter(|it| !has_bar && it.outcome().is_none())?;
    let task = goals.iter().find_map(|&goal| {
        let mut prover = Prover::with_budget(FIRST_LOOK);
        prover.shortest(&position, goal, longest(goal)).filter(|_| !prover.is_spent())
    })?;

    let mut prover = Prover::with_budget(MOST_WORK);
    let right = prover.right_moves(&position, task);
    let mut solutions = Vec::from_iter(right.iter().map(|turn| turn.step()));
    solutions.dedup();
    let moves = position.legal_moves();
    let wrong = Vec::from_iter(moves.into_iter().filter(|turn| !right.contains(turn)));
    if solutions.is_empty() || solutions.len() > MOST_SOLUTIONS || wrong.len() < FEWEST_WRONG_STEPS {
        return None;
    }
    wrong.iter().for_each(|&turn| drop(prover.rule(&position, turn, task)));
    let main_line = [vec![right[0]], prover.rule(&position, right[0], task).sequel].concat();
    (!prover.is_spent()).then(|| Puzzle {
        id,
        level: level(&position, task, &right, &wrong),
        theme: Theme::of(&position, task.goal, &main_line, &right),
        task,
        position,
        main_line,
    })
}

/// The moves to be seen ahead, and one more for each thing that hides the first of them.
fn level(position: &Position, task: Task, right: &[Move], wrong: &[Move]) -> u8 {
    let mover = position.mover();
    let threatened = position.closing_steps(!mover);
    let is_loud = |&turn: &Move| {
        turn.capture().is_some()
            || threatened.contains(turn.to())
            || !position.after(turn).closing_steps(mover).is_empty()
    };
    let takes = |turn: &Move| turn.capture().is_some();
    let is_quiet = !right.iter().any(is_loud);
    let declines_a_mill = wrong.iter().any(takes) && !right.iter().any(takes);
    let is_for_the_opponent = task.goal == Goal::Hold;
    let hidden = u8::from(is_quiet) + u8::from(declines_a_mill) + u8::from(is_for_the_opponent);
    (task.moves + hidden).min(*LEVELS.end())
}

/// A puzzle must not teach a bad move: a capture that loses the game, or a defence that only puts the end off.
pub fn is_good_play(engine: &mut Engine, puzzle: &Puzzle) -> bool {
    const NODES: u64 = 150_000;
    const SLIGHTLY_WORSE: f32 = 0.03;
    if puzzle.task.goal == Goal::Win {
        return true;
    }
    let game = Game::from_position(puzzle.position);
    let lines = engine.think(&game, Level::Master, Limits { lines: 3, ..Limits::nodes(NODES) });
    let least = (zen::chances(lines[0].score) - SLIGHTLY_WORSE).max(LOST_BELOW);
    // A puzzle's last capture may be any, so only its step is Zen's to approve.
    let first = puzzle.main_line[0];
    let is_solution =
        |turn: Move| turn == first || (puzzle.task.goal == Goal::Take && turn.step() == first.step());
    lines.iter().any(|line| is_solution(line.turn) && zen::chances(line.score) >= least)
}
