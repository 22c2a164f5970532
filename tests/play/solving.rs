use std::collections::HashSet;

use puzzles::{Goal, Prover, Puzzle, Theme, rows};
use rules::Variant;
use zen2play::{
    play::{
        attempt::{Attempt, Phase},
        daily,
        training::{Collection, Mark, Training},
    },
    wire::Facts,
};

const FILE: &str = include_str!("../../public/puzzles/nine.tsv");

struct Player(Facts);

impl Player {
    fn training(&self) -> Training<'_> {
        Training::of("puzzles", &self.0)
    }

    fn next(&self, from: Collection, luck: u64) -> Option<Puzzle> {
        self.training().next(FILE, from, "", luck)?.puzzle(Variant::NINE)
    }

    fn mark(&mut self, puzzle: &Puzzle, mark: Mark) {
        self.training()
            .facts_of(puzzle, mark, 0)
            .iter()
            .for_each(|(name, value)| _ = self.0.raise(name, *value));
    }
}

#[test]
fn puzzles_follow_the_players_level_and_missed_ones_return() {
    const NO_RETURN: u64 = 1 << 16;
    let mut player = Player(Facts::default());
    let mut solve = |mark| {
        let puzzle = player.next(Collection::Mixed, NO_RETURN).unwrap();
        player.mark(&puzzle, mark);
        puzzle
    };
    let [solved, missed] = [Mark::Solved, Mark::Missed];
    let tried = [solved, solved, solved, solved, missed, solved, solved, solved].map(&mut solve);
    assert_eq!(tried.each_ref().map(|puzzle| puzzle.level), [1, 1, 2, 2, 3, 2, 2, 3]);
    assert_eq!(HashSet::<_>::from_iter(tried.iter().map(|puzzle| &puzzle.id)).len(), 8);
    assert_ne!(player.next(Collection::Mixed, 0).as_ref(), Some(&tried[4]));

    let blockade = player.next(Collection::Of(Theme::Blockade), 0).unwrap();
    assert_eq!(blockade.theme, Theme::Blockade);
    player.mark(&blockade, solved);
    assert_eq!(player.next(Collection::Mixed, 0).as_ref(), Some(&tried[4]));
    player.mark(&tried[4], solved);
    assert_eq!((player.next(Collection::Missed, 0), player.training().solved_count()), (None, 9));
}

#[test]
fn the_days_puzzle_does_not_come_again_for_years() {
    let days = (20_000..21_000).filter(|&day| daily::variant(day) == Variant::NINE);
    assert_eq!(HashSet::<_>::from_iter(days.map(|day| daily::puzzle(FILE, day).unwrap().id)).len(), 500);
}

#[test]
fn a_try_takes_any_right_move_and_comes_back_from_a_wrong_one() {
    let long = rows(FILE)
        .filter_map(|row| row.puzzle(Variant::NINE))
        .filter(|it| it.task.goal != Goal::Hold && it.task.moves == 3);
    let mut left_the_main_line = 0;
    for puzzle in long.step_by(10) {
        let mut attempt = Attempt::at(puzzle.clone());
        let mut prover = Prover::new();
        while attempt.phase != Phase::Solved {
            let before = attempt.game.clone();
            let task = attempt.task();
            let right = prover.right_moves(before.position(), task);
            let wrong = before.legal_moves().into_iter().find(|turn| !right.contains(turn));
            for turn in wrong.into_iter().chain(right.last().copied()) {
                attempt.play(turn);
                attempt.hear(prover.rule(before.position(), turn, task));
                while attempt.has_move_coming() {
                    attempt.advance();
                }
                assert_eq!(attempt.phase == Phase::Refuted(turn), Some(turn) == wrong, "{puzzle}");
                if Some(turn) == wrong {
                    assert!(attempt.game.ply() > before.ply() + 1 || attempt.game.outcome().is_some());
                    attempt.take_back();
                    assert_eq!(attempt.game, before);
                }
            }
        }
        assert!(attempt.game.ply() <= 5, "{puzzle}");
        left_the_main_line += usize::from(attempt.game.moves() != puzzle.main_line);
    }
    assert!(left_the_main_line > 5);
}
