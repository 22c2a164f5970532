use review::{Cause, Change, Finding, Grade, Hindsight, Judgement, Known, examine, explain, judge};
use rules::{Game, Position, Side, Value, Variant};
use zen::Engine;

const NODES: u32 = 100_000;

fn game(variant: Variant, start: &str, moves: &str) -> Game {
    let start =
        if start.is_empty() { Position::start(variant) } else { Position::parse(variant, start).unwrap() };
    Game::replay(start, moves).unwrap()
}

fn judge_last(engine: &mut Engine, game: &Game) -> Judgement {
    let last = game.ply() - 1;
    judge(&examine(engine, &game.until(last), NODES), game.moves()[last], &examine(engine, game, NODES))
}

#[test]
fn a_mistake_has_its_cause_and_the_line_that_shows_it() {
    let engine = &mut Engine::new(1);
    for (variant, start, moves, cause, count) in [
        (Variant::NINE, "WW.W..B./...B...W/......B. w 0,0", "b4-b6", Cause::MissesWin, 1),
        (Variant::NINE, "..B.B.../...B.WWB/.W.....W w 5,5", "f6", Cause::MissesPiece, 1),
        (Variant::NINE, ".B....../.BW...W./........ w 7,7", "a1", Cause::LosesPiece, 1),
        (Variant::THREE, "", "b2 a1 b3 b1 a3", Cause::Loses, 1),
        (Variant::NINE, ".......W/WB...W../...B.... b 6,7", "d3", Cause::DoubleThreat, 2),
        (Variant::NINE, "BWBW..BW/.....W../....W... b 0,1", "g1", Cause::Blockade, 1),
    ] {
        let game = game(variant, start, moves);
        let fault = judge_last(engine, &game).fault().expect(moves);
        let explanation = explain(engine, &game, fault.better);
        assert_eq!((explanation.cause, explanation.moves()), (Some(cause), count), "{moves}");
    }
    assert_eq!(
        judge_last(engine, &game(Variant::NINE, ".B....../.BW...W./........ w 7,7", "d5")),
        Judgement::Good
    );
}

#[test]
fn quiet_mistakes_have_causes_too() {
    let engine = &mut Engine::new(1);
    let moves = "g7 g1 f4 a1 d1 a4 c4 a7xd1 d1 c3 d6 d3 e3 f6 b2 d7 b6 b4 g7-g4 d7-g7 e3-e4xd3 a7-d7 d6-d5 a4-a7xb2 d1-d2";
    let whole = game(Variant::NINE, "", moves);
    let mut mistakes = 0;
    for game in (1..=whole.ply()).map(|ply| whole.until(ply)) {
        if let Some(fault) = judge_last(engine, &game).fault().filter(|fault| fault.grade >= Grade::Mistake) {
            assert!(explain(engine, &game, fault.better).cause.is_some(), "turn {}", game.ply());
            mistakes += 1;
        }
    }
    assert!(mistakes >= 3);
}

#[test]
fn no_move_is_praised_in_a_lost_position() {
    let lost = game(Variant::NINE, "WW.W..../.W.WW.../B.B.B... b 0,0", "c5-a1");
    assert_eq!(judge_last(&mut Engine::new(1), &lost), Judgement::Hopeless);
}

#[test]
fn the_book_and_the_tables_give_every_move_its_value() {
    let engine = &mut Engine::new(1);
    let start = examine(engine, &Game::new(Variant::NINE), NODES);
    assert_eq!(start.known, Some(Known::sure(Value::Draw)));
    assert!(start.choices.iter().all(|choice| choice.known == start.known && choice.traps.is_some()));
    assert_eq!(examine(engine, &Game::new(Variant::TWELVE), NODES).known, None);

    let ending = examine(engine, &game(Variant::NINE, "WW.W..../...B...B/......B. w 0,0", ""), NODES);
    assert_eq!(ending.known, Some(Known { moves: Some(1), ..Known::sure(Value::Win) }));
    assert!(ending.choices.len() > 50 && ending.choices.iter().all(|choice| choice.known.is_some()));
}

#[test]
fn the_solution_outranks_an_estimate_and_says_what_it_leaves_aside() {
    let engine = &mut Engine::new(1);
    let game = game(Variant::NINE, "", "d6 d2 f4 b4 g4 e4 d7 d5");
    let mut before = examine(engine, &game, NODES);
    let [liked, unliked] = [0, 9].map(|place| before.choices[place].turn);
    let value = |turn| (turn, if turn == unliked { Value::Win } else { Value::Draw });
    before.learn(&game, &Vec::from_iter(game.legal_moves().into_iter().map(value)), &[]);
    let after = Finding { chances: 1.0 - before.chances, known: None, ..before.clone() };
    let fault = judge(&before, liked, &after).fault().unwrap();
    let from = Known { leaves_limit_aside: true, ..Known::sure(Value::Win) };
    let change = Change::Value { from, to: Known::sure(Value::Draw) };
    assert_eq!((fault.grade, fault.better, fault.change), (Grade::Mistake, unliked, change));
}

#[test]
fn a_win_is_not_certain_where_a_repetition_could_draw() {
    let start = "WWWB.BB./W.W.B.../.W...BB. w 0,0";
    let known = |moves| Known::solved(&game(Variant::TWELVE, start, moves), Value::Win);
    assert_eq!(known("b6-b4 c3-c4"), Some(Known::sure(Value::Win)));
    assert_eq!(known("b6-b4 c3-c4 b4-b6 c4-c3"), None);
}

#[test]
fn the_turning_point_is_the_move_that_lost_and_an_open_game_has_none() {
    let turning_point = |moves| {
        let game = game(Variant::THREE, "", moves);
        let mut hindsight = Hindsight::of(game.clone(), Side::First);
        while let Some(ply) = hindsight.awaited() {
            hindsight.hear(&examine(&mut Engine::new(1), &game.until(ply), NODES));
        }
        hindsight.turning_point()
    };
    assert_eq!(turning_point("b2 a1 b3 b1 a3 c1"), Some(4));
    assert_eq!(turning_point("b2 a1"), None);
}
