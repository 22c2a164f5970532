use rules::{Game, IllegalMove, Outcome, Points, Position, Reason, Side, Variant, clock::Timestamp};
use zen::Level;
use zen2play::play::{
    credit::Owner,
    input::{Refusal, Step, Tap},
    local_game::{LocalGame, Mode, Opponent, Settings, TurnTime},
    saves::{Found, Slot, Storage},
    scene::{Change, Scene},
};

use crate::memory::Memory;

fn game(variant: Variant, start: &str, moves: &str) -> Game {
    let start =
        if start.is_empty() { Position::start(variant) } else { Position::parse(variant, start).unwrap() };
    Game::replay(start, moves).unwrap()
}

fn points(names: &str) -> Points {
    names.split_whitespace().map(|name| Variant::NINE.board().point(name).unwrap()).collect()
}

/// The result of the last tap, and the step that the taps leave.
fn taps(game: &Game, names: &str) -> (Tap, Step) {
    names.split(' ').fold((Tap::Advance(Step::Idle), Step::Idle), |(_, step), name| {
        let tap = step.tap(game.position(), game.variant().board().point(name).unwrap());
        (tap, if let Tap::Advance(next) = tap { next } else { step })
    })
}

const SLIDING: &str = "WW.WBBB./.......W/...B.... w 0,0";

#[test]
fn every_legal_move_is_made_by_tapping_its_points_in_order() {
    for game in [
        game(Variant::NINE, SLIDING, ""),
        game(Variant::TWELVE, "", "a7 d1 b6 g4"),
        game(Variant::NINE, SLIDING, "g4-g7xe4"),
    ] {
        for turn in game.legal_moves() {
            let text = game.variant().board().move_text(turn).replace(['-', 'x'], " ");
            assert_eq!(taps(&game, &text).0, Tap::Play(turn));
        }
    }
}

#[test]
fn a_refused_tap_says_why_and_keeps_the_step() {
    let game = game(Variant::NINE, SLIDING, "");
    for (names, reason) in [
        ("a1", IllegalMove::NotOwnPiece),
        ("b4 c3", IllegalMove::NotNeighbour),
        ("g4 g1", IllegalMove::Occupied),
        ("g4 g7 a1", IllegalMove::Protected),
        ("g4 g7 b4", IllegalMove::NotEnemyPiece),
    ] {
        assert_eq!(taps(&game, names).0, Tap::Refuse(Refusal::Illegal(reason)), "{names}");
    }
    assert_eq!(taps(&game, "g4 g7 g7 a1").1.offered(game.position()), points("e4"));
    assert_eq!(taps(&game, "b4 d7").1.offered(game.position()), points("d6 g7"));
    assert_eq!(taps(&game, "b4 b4").1, Step::Idle);
}

#[test]
fn the_scene_shows_a_closed_mill_before_its_capture_and_the_won_piece_after() {
    let before = game(Variant::NINE, SLIDING, "");
    let choosing = Scene::of(&before, Some(taps(&before, "g4 g7").1));
    assert_eq!((choosing.pieces[Side::First], choosing.mills.len()), (points("a7 d7 g7 b4"), 2));
    let after = Scene::of(&game(Variant::NINE, SLIDING, "g4-g7xe4"), None);
    assert_eq!((after.won, after.offered), (points("e4"), Points::NONE));

    let change = Change::between(before.position().setup().pieces, after.pieces);
    assert_eq!(
        (change.origin.0, change.removed.0),
        ([points("g4").first(), None], [Points::NONE, points("e4")])
    );
}

fn local(mode: Mode, opponent: Opponent, side: Side, moves: &str) -> LocalGame {
    LocalGame::new(
        7,
        game(Variant::NINE, "", moves),
        Settings { mode, opponent, side, ..Settings::first_visit(Variant::NINE) },
    )
}

fn asked_for_match() -> LocalGame {
    LocalGame::asked_for(7, Variant::NINE, Settings::first_visit(Variant::TWELVE))
}

fn owner(id: i64) -> Owner {
    Owner { id: Some(id), name: "Zoë".to_owned() }
}

fn play_all(local: &mut LocalGame, moves: &str) {
    for text in moves.split(' ') {
        local.play(local.game.variant().board().parse_move(text).unwrap(), Timestamp(0)).unwrap();
    }
}

#[test]
fn a_match_that_was_not_asked_for_has_no_clock_until_the_players_first_move() {
    for (side, before, first) in [(Side::First, "", "d6"), (Side::Second, "d6", "d2")] {
        let mut local = local(Mode::Match, Opponent::Computer, side, before);
        local.run_clock(true, Timestamp(0));
        assert_eq!(local.clock.unwrap().deadline(), None);
        play_all(&mut local, first);
        local.run_clock(true, Timestamp(0));
        assert!(local.clock.unwrap().deadline().is_some());
    }
}

#[test]
fn a_report_names_the_weakest_level_any_help_and_the_account_that_began() {
    let report = |beginner: Option<Owner>| {
        let mut local = LocalGame::new(1, Game::new(Variant::THREE), Settings::first_visit(Variant::THREE));
        for (level, moves) in [(Level::Master, "a1 a3"), (Level::Keen, "b1 b3")] {
            local.change_settings(|settings| settings.level = level);
            play_all(&mut local, moves);
            local.claim(beginner.clone());
        }
        local.undo();
        local.change_settings(|settings| settings.level = Level::Master);
        play_all(&mut local, "b1 b3 c1");
        local.claim(Some(owner(2)));
        local.take_report(Timestamp(0)).map(|(_, game)| (game.level, game.assisted, game.account))
    };
    assert_eq!(
        [report(Some(owner(1))), report(None)],
        [Some((Level::Keen, true, Some(1))), Some((Level::Keen, true, None))]
    );
}

#[test]
fn undo_goes_back_to_the_last_turn_that_a_person_played() {
    for (mode, opponent, side, moves, left) in [
        (Mode::Practice, Opponent::Computer, Side::First, "d6 d2 b4 f4", "d6 d2"),
        (Mode::Practice, Opponent::Computer, Side::First, "d6 d2 b4", "d6 d2"),
        (Mode::Practice, Opponent::Computer, Side::Second, "d6 d2 b4", "d6"),
        (Mode::Practice, Opponent::Computer, Side::Second, "d6", "d6"),
        (Mode::Practice, Opponent::Friend, Side::First, "d6 d2 b4 f4", "d6 d2 b4"),
        (Mode::Match, Opponent::Computer, Side::First, "d6 d2", "d6 d2"),
    ] {
        let mut local = local(mode, opponent, side, moves);
        assert_eq!(local.can_undo(), moves != left);
        local.undo();
        assert_eq!(local.game.moves_text(), left);
    }
}

#[test]
fn a_move_after_the_time_is_up_loses_instead_of_being_played() {
    let mut local = asked_for_match();
    local.run_clock(true, Timestamp(0));
    let mut play = |text, at| local.play(Variant::NINE.board().parse_move(text).unwrap(), Timestamp(at));
    assert_eq!(
        [play("d6", 1000), play("d2", 2000), play("b4", 122_000)],
        [Ok(()), Ok(()), Err(IllegalMove::GameOver)]
    );
    assert_eq!(local.outcome(), Some(Outcome::Win(Side::Second, Reason::Time)));
}

#[test]
fn only_the_first_ending_of_a_game_wholly_against_zen_is_reported() {
    let settings = Settings::first_visit(Variant::THREE);
    let fresh = game(Variant::THREE, "", "a1 a3 b1");
    let turn = |text| Variant::THREE.board().parse_move(text).unwrap();
    let finish = |local: &mut LocalGame| {
        local.settings.opponent = Opponent::Computer;
        local.play(turn("c1"), Timestamp(0)).unwrap();
        local.claim(Some(owner(1)));
        local.take_report(Timestamp(0)).is_some()
    };
    for (opponent, is_reported) in [(Opponent::Computer, true), (Opponent::Friend, false)] {
        let mut local = LocalGame::new(1, fresh.clone(), Settings { opponent, ..settings });
        local.play(turn("b3"), Timestamp(0)).unwrap();
        assert_eq!(finish(&mut local), is_reported);
        local.undo();
        assert!(!finish(&mut local));
    }
}

#[test]
fn a_turns_time_is_charged_to_that_turn_only() {
    let saved = asked_for_match();
    let mut running = saved.clone();
    running.run_clock(true, Timestamp(0));
    let time = TurnTime::of(&running, Timestamp(9000)).unwrap();
    let mut same = saved.clone();
    let mut other = saved;
    other.id += 1;
    [&mut same, &mut other].into_iter().for_each(|local| time.charge_to(local));
    assert_eq!([same, other].map(|local| local.clock.unwrap().spent_ms), [9000, 0]);
}

/// As released. It must open in every later release.
const VERSION_1: &str = r#"{"version":1,"data":{"id":5,"settings":{"mode":"match","opponent":"computer","level":"keen","side":"first","time":30},"game":{"variant":"nine","moves":"a7 a1 d7 g1"},"closing":"g7","clock":{"banked_ms":[1790000,1799000],"ply":4,"spent_ms":250,"running_since":null},"ending":null,"joins_history":true}}"#;

#[test]
fn a_saved_game_of_version_1_opens_whole() {
    let storage = Memory::default();
    let mut slot = Slot::new("game");
    storage.set("zen2play.game", VERSION_1).unwrap();
    let Ok(Found::New(local)) = slot.read::<LocalGame>(&storage, |_| true) else { panic!("it did not open") };
    assert_eq!(local.step(), taps(&local.game, "g7").1);
    assert_eq!((local.id, local.settings.level, local.clock.unwrap().spent_ms), (5, Level::Keen, 250));
    slot.write(&storage, &local).unwrap();
    assert!(storage.get("zen2play.game").unwrap().unwrap().starts_with(r#"{"version":2,"#));
    assert_eq!(Slot::new("game").read(&storage, |_| true), Ok(Found::New(local)));
}

#[test]
fn what_cannot_be_read_stays_and_saving_goes_on_beside_it() {
    let fresh = local(Mode::Practice, Opponent::Friend, Side::First, "d6");
    for unreadable in
        ["{", &VERSION_1.replace("\"version\":1", "\"version\":99"), &VERSION_1.replace("a7 a1", "a7 a7")]
    {
        let storage = Memory::default();
        let mut slot = Slot::new("game");
        storage.set("zen2play.game", unreadable).unwrap();
        assert_eq!(slot.read::<LocalGame>(&storage, |_| true), Ok(Found::Unreadable));
        slot.write(&storage, &fresh).unwrap();
        assert_eq!(slot.read::<LocalGame>(&storage, |_| true), Ok(Found::Same));
        assert_eq!(storage.get("zen2play.game").unwrap().unwrap(), unreadable);
        assert_eq!(Slot::new("game").read(&storage, |_| true), Ok(Found::New(fresh.clone())));
    }
}
