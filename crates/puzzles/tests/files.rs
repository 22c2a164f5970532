//! The published files, against a search that has no table and no shortcut, and knows the whole game.

use std::{collections::HashSet, fs};

use puzzles::{Goal, LEVELS, Prover, Puzzle, Theme, VARIANTS, rows};
use rules::{Game, Move, Side, Variant};

fn published(variant: Variant) -> Vec<Puzzle> {
    let file =
        fs::read_to_string(format!("{}/../../public/puzzles/{variant}.tsv", env!("CARGO_MANIFEST_DIR")))
            .unwrap();
    let puzzles = Vec::from_iter(rows(&file).filter_map(|row| row.puzzle(variant)));
    assert_eq!(puzzles.len(), file.lines().filter(|line| !line.starts_with('#')).count());
    puzzles
}

fn sample(variant: Variant, count: usize, is_wanted: fn(&Puzzle) -> bool) -> Vec<Puzzle> {
    let mut puzzles = published(variant);
    puzzles.retain(is_wanted);
    fastrand::Rng::with_seed(12).shuffle(&mut puzzles);
    puzzles.truncate(count);
    assert_eq!(puzzles.len(), count);
    puzzles
}

/// Whether the attacker gets there within so many more turns of both sides, once `turn` is played.
fn succeeds(game: &Game, turn: Move, attacker: Side, takes: bool, turns: u8) -> bool {
    if takes && turn.capture().is_some() {
        return game.position().mover() == attacker;
    }
    let mut next = game.clone();
    next.play(turn).unwrap();
    let mut sequels = next.legal_moves().into_iter();
    let deeper = |turn| succeeds(&next, turn, attacker, takes, turns - 1);
    match next.outcome() {
        Some(outcome) => outcome.winner() == Some(attacker),
        None if turns == 0 => false,
        None if next.position().mover() == attacker => sequels.any(deeper),
        None => sequels.all(deeper),
    }
}

#[test]
fn each_game_has_2000_puzzles_of_every_level_goal_and_theme() {
    for variant in VARIANTS {
        let puzzles = published(variant);
        let count = |test: &dyn Fn(&Puzzle) -> bool| puzzles.iter().filter(|it| test(it)).count();
        assert!(HashSet::<_>::from_iter(puzzles.iter().map(|puzzle| &puzzle.id)).len() == puzzles.len());
        assert!(puzzles.len() >= 2000);
        LEVELS.for_each(|level| assert!(count(&|it| it.level == level) >= 20, "{variant} {level}"));
        Goal::ALL.iter().for_each(|&goal| assert!(count(&|it| it.task.goal == goal) >= 200, "{goal:?}"));
        for theme in Theme::ALL {
            let is_possible = theme != Theme::BarredMill || variant.barred_mill;
            assert_eq!(count(&|it| it.theme == theme) >= 20, is_possible, "{variant} {theme:?}");
        }
    }
}

#[test]
fn a_sample_is_proved_and_no_shorter_than_it_says() {
    for puzzle in VARIANTS.into_iter().flat_map(|variant| sample(variant, 300, |_| true)) {
        let Puzzle { position, task, main_line, .. } = &puzzle;
        let mut prover = Prover::new();
        assert_eq!(prover.shortest(position, task.goal, task.moves), Some(*task), "{puzzle}");
        let ruling = prover.rule(position, main_line[0], *task);
        assert!(ruling.is_right && ruling.sequel == main_line[1..], "{puzzle}");
        let turns = if task.goal == Goal::Hold { 1 } else { 2 * usize::from(task.moves) - 1 };
        assert_eq!(main_line.len(), turns, "the defence is the most stubborn: {puzzle}");
    }
}

#[test]
fn the_prover_accepts_the_moves_that_a_naive_search_accepts() {
    let is_short = |it: &Puzzle| it.task.moves <= if it.task.goal == Goal::Hold { 2 } else { 3 };
    for puzzle in VARIANTS.into_iter().flat_map(|variant| sample(variant, 60, is_short)) {
        let Puzzle { position, task, .. } = &puzzle;
        let game = Game::from_position(*position);
        let mut right = game.legal_moves();
        right.retain(|&turn| match task.goal {
            Goal::Hold => !succeeds(&game, turn, !position.mover(), false, 2 * task.moves - 1),
            goal => succeeds(&game, turn, position.mover(), goal == Goal::Take, 2 * task.moves - 2),
        });
        assert_eq!(Prover::new().right_moves(position, *task), right, "{puzzle}");
    }
}
