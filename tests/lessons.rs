//! Every exercise accepts exactly the moves that do what its task says.

use puzzles::{Goal, Prover, Task};
use review::Grade;
use rules::{Game, Move, Outcome, Position, Reason, Variant};
use zen::{Engine, Level, Limits};
use zen2play::play::lesson::{Lesson, Progress};

fn lessons() -> Vec<(Variant, Lesson)> {
    let all: Vec<Lesson> = serde_json::from_str(include_str!("../locales/lessons.json")).unwrap();
    all.iter()
        .flat_map(|lesson| lesson.games.split(' ').map(|key| (key.parse().unwrap(), lesson.clone())))
        .collect()
}

/// Zen's expected score for each legal move.
fn chances(game: &Game) -> Vec<(Move, f32)> {
    let mut engine = Engine::new(1);
    engine.tables(game.variant());
    let lines = engine.think(game, Level::Master, Limits { lines: 99, ..Limits::depth(10) });
    lines.iter().map(|line| (line.turn, zen::chances(line.score))).collect()
}

fn can_close_mill(position: &Position) -> bool {
    position.legal_moves().iter().any(|turn| turn.capture().is_some())
}

/// The task's own words, as a test of a move.
fn meets_goal(key: &str, step: usize, game: &Game, turn: Move, chances: &[(Move, f32)]) -> bool {
    let before = game.position();
    let board = game.variant().board();
    let mover = before.mover();
    let after = before.after(turn);
    let mut played = game.clone();
    played.play(turn).unwrap();
    let ends = |outcome: Outcome| played.outcome() == Some(outcome);
    let is_step = |text: &str| board.move_text(turn.step()) == text;
    let threats = || board.closing_points(after.pieces(mover)) & after.free();
    let is_among_best = || {
        let own = chances.iter().find(|(each, _)| *each == turn).unwrap().1;
        chances[0].1 - own < Grade::Inaccuracy.least_loss()
    };
    let free_neighbours = |point| (board.neighbours(point) & before.free()).len();
    match (key, step) {
        ("place" | "move" | "barred", _) => true,
        ("line", _) => ends(Outcome::Win(mover, Reason::Line)),
        ("two_left", _) => ends(Outcome::Win(mover, Reason::TwoLeft)),
        ("blocked", _) => ends(Outcome::Win(mover, Reason::Blocked)),
        ("full_board", _) => ends(Outcome::Draw(Reason::FullBoard)),
        ("repetition", _) => ends(Outcome::Draw(Reason::Repetition)),
        ("move_limit", _) => ends(Outcome::Draw(Reason::MoveLimit)),
        ("mill" | "diagonal" | "fly_mill", _) => turn.capture().is_some(),
        ("protected", _) => is_step("g4-g7"),
        ("reopen", 0) => is_step("d7-d6"),
        ("reopen", 1) => is_step("d6-d7") && turn.capture().is_some(),
        ("fly", _) => board.name(turn.to()) == "g1",
        ("spread", _) => free_neighbours(turn.to()) >= 3,
        ("junctions", _) => board.neighbours(turn.to()).len() == 4,
        ("block", _) => !can_close_mill(&after),
        ("double", _) => threats().len() >= 2,
        ("flier", _) => after.closing_steps(mover).len() >= 2,
        ("shut", _) => {
            let replies = after.legal_moves();
            !can_close_mill(&after) && replies.iter().all(|&reply| can_close_mill(&after.after(reply)))
        }
        ("running", _) => {
            let left_a_mill = turn.from().is_some_and(|from| threats().contains(from));
            turn.capture().is_some() && left_a_mill && is_among_best()
        }
        ("blockade", _) => {
            let in_mills = board.mills(after.pieces(after.mover()));
            after.legal_moves().iter().filter_map(|reply| reply.from()).all(|from| !in_mills.contains(from))
        }
        ("twelve_diagonals", _) => Prover::new().meets(before, turn, Task { goal: Goal::Take, moves: 2 }),
        ("twelve_room", _) => Prover::new().meets(before, turn, Task { goal: Goal::Hold, moves: 1 }),
        ("twelve_squeeze", _) => Prover::new().meets(before, turn, Task { goal: Goal::Win, moves: 3 }),
        ("centre", _) => is_among_best(),
        _ => panic!("{key} has no goal here"),
    }
}

#[test]
fn every_exercise_accepts_exactly_the_moves_that_meet_its_goal() {
    let mut wrong = Vec::new();
    for (variant, lesson) in lessons() {
        let name = format!("{} in {variant}", lesson.key);
        let start = lesson.game(variant).expect(&name);
        assert!(start.outcome().is_none() && start.start().setup().validate_in_step().is_ok(), "{name}");
        let mut unfinished = Vec::from_iter((!lesson.steps.is_empty()).then_some((start, 0)));
        while let Some((game, step)) = unfinished.pop() {
            let chances = if lesson.chapter == "strategy" { chances(&game) } else { Vec::new() };
            let mut right = 0;
            for turn in game.legal_moves() {
                let mut played = game.clone();
                let progress = lesson.answer(&mut played, step, turn);
                let expected = match meets_goal(&lesson.key, step, &game, turn, &chances) {
                    false => Progress::Wrong(step),
                    true if step + 1 == lesson.steps.len() => Progress::Solved,
                    true => Progress::Trying(step + 1),
                };
                if progress != expected {
                    wrong.push(format!("{name}: {} is {progress:?}", variant.board().move_text(turn)));
                }
                right += usize::from(progress != Progress::Wrong(step));
                if let Progress::Trying(next) = progress {
                    unfinished.push((played, next));
                }
            }
            assert!(right > 0, "{name}");
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn strategy_exercises_agree_with_zen() {
    let exercises = lessons().into_iter().filter(|(_, it)| it.chapter == "strategy" && !it.steps.is_empty());
    let mut checked = 0;
    for (variant, lesson) in exercises {
        let chances = chances(&lesson.game(variant).unwrap());
        let (right, wrong): (Vec<_>, Vec<_>) =
            chances.iter().partition(|(turn, _)| lesson.accepts(0, variant, *turn));
        let [best, worst_right, best_wrong]: [&(Move, f32); 3] =
            [&chances[0], right[right.len() - 1], wrong[0]];
        let name = format!(
            "{}: {:?}",
            lesson.key,
            Vec::from_iter(chances.iter().map(|(turn, chances)| (variant.board().move_text(*turn), chances)))
        );
        let loss = |(_, chances): &(Move, f32)| best.1 - chances;
        assert!(loss(right[0]) == 0.0, "{name}");
        match lesson.key.as_str() {
            // These tasks ask for a count, of neighbours or of threats, and weaker moves reach it too.
            "spread" | "double" => assert!(loss(best_wrong) > 0.0, "{name}"),
            // A flier holds the draw even with a blocked mill, but then has no mill to shut.
            "shut" => assert!(loss(worst_right) == 0.0, "{name}"),
            _ => {
                assert!(loss(worst_right) < loss(best_wrong).min(Grade::Inaccuracy.least_loss()), "{name}");
                assert!(loss(best_wrong) > 0.05, "{name}");
            }
        }
        checked += 1;
    }
    assert_eq!(checked, 12);
}
