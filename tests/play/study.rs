use review::{Finding, Judgement};
use rules::{Game, GameTextError, Position, SetupError, Side, Variant, tree::Node};
use zen::Engine;
use zen2play::play::{
    input::Step,
    link::{GameLink, LinkError, Place},
    study::{Heard, Study, Wanted, next_taps},
};

fn open(fragment: &str) -> Study {
    Study::open(&GameLink::parse(fragment).unwrap()).unwrap()
}

fn reopened(study: &Study) -> Study {
    open(study.link().path().strip_prefix("/review#").unwrap())
}

fn play(study: &mut Study, moves: &str) {
    let board = study.tree().start().board();
    moves.split(' ').for_each(|text| study.play(board.parse_move(text).unwrap()));
}

fn moves(study: &Study) -> String {
    study.tree().transcript().game.moves
}

/// Answers all that the study asks, as the worker would.
fn think(study: &mut Study) {
    let engine = &mut Engine::new(1);
    while let Some(wanted) = study.wanted() {
        let heard = match wanted {
            Wanted::Finding(node) | Wanted::Survey(node) => {
                Heard::Finding(review::examine(engine, &study.tree().game_at(node), 30_000))
            }
            Wanted::Explanation(node, better) => {
                Heard::Explanation(review::explain(engine, &study.tree().game_at(node), better))
            }
        };
        study.hear(wanted, heard);
    }
}

#[test]
fn a_link_carries_a_game_with_any_names_tags_and_comments() {
    let start = Position::parse(Variant::TWELVE, "WWWB.BB./W.W.B.../.W...BB. w 0,0").unwrap();
    let game = Game::replay(start, "d7-d6xc3 a1-a4").unwrap();
    let names = ["a+b &moves=d6#".to_owned(), "Çağrı 100%".to_owned()];
    let mut link = GameLink::played((&game).into(), "0-1 time".parse().ok(), names, Some(Side::Second));
    link.place = Some(Place::Turn(1));
    link.transcript.tags.push(("Event".to_owned(), "Club: 5 & 6".to_owned()));
    link.transcript.game.moves.push_str(" $2 {a + b = 100%}");
    assert_eq!(open(link.path().strip_prefix("/review#").unwrap()).link(), link);
    let plain = Game::replay(Position::start(Variant::NINE), "d6 f4").unwrap();
    assert_eq!(GameLink::of(&plain).path(), "/review#game=nine&moves=d6+f4");
}

#[test]
fn a_bad_link_names_its_fault() {
    assert_eq!(GameLink::parse("moves=d6"), Err(LinkError::NoVariant));
    assert_eq!(GameLink::parse("game=nine&v=3"), Err(LinkError::LaterVersion));
    let fault = |fragment| Study::open(&GameLink::parse(fragment).unwrap()).err().unwrap();
    let out_of_step = fault("game=nine&start=W......./......../........+w+8,9");
    assert_eq!(out_of_step, GameTextError::Start(SetupError::HandsOutOfStep));
    for fragment in ["game=nine&moves=d6+d6", "game=nine&moves=d6+)", "game=nine&moves=d6+{so"] {
        assert!(matches!(fault(fragment), GameTextError::Move(fault) if fault.ply == 1), "{fragment}");
    }
}

#[test]
fn tried_moves_form_a_tree_that_is_promoted_deleted_and_reopened() {
    let mut study = open("game=nine&moves=d6+f4+b4&result=1-0+resigned&at=1");
    play(&mut study, "d2 a1");
    study.set_comment("too {slow}");
    study.show_turn(2);
    play(&mut study, "g7");
    assert_eq!(moves(&study), "d6 f4 ( d2 a1 {too ｛slow｝} ( g7 ) ) b4");
    assert_eq!(reopened(&study).shown(), study.shown());

    study.promote();
    study.promote();
    assert_eq!(moves(&study), "d6 d2 ( f4 b4 ) g7 ( a1 {too ｛slow｝} )");
    assert_eq!(study.tree().outcome(), None, "nobody resigned there");
    study.show_turn(2);
    study.delete();
    assert_eq!((moves(&study).as_str(), study.ply()), ("d6 f4 b4", 1));

    study.show_turn(3);
    play(&mut study, "a1");
    assert_eq!(moves(&study), "d6 f4 b4 ( b4 a1 )");
    assert_eq!(reopened(&study).tree().outcome(), "1-0 resigned".parse().ok());
}

#[test]
fn a_review_opens_on_the_deciding_move_unless_the_player_has_chosen_another() {
    let game = "game=three&moves=b2+a1+b3+b1+a3+c1";
    for (place, ply) in [("", 5), ("&at=2", 2), ("&at=6", 6)] {
        let mut study = open(&[game, place].concat());
        think(&mut study);
        assert_eq!((study.ply(), reopened(&study).ply()), (ply, ply));
    }
}

#[test]
fn trying_again_starts_from_the_mistake_on_the_board_and_keeps_only_a_good_try() {
    let mut study = open("game=nine&start=.B....../.BW...W./........+w+7,7&moves=a1+g1+g7&at=3");
    think(&mut study);
    assert_eq!(study.next_mistake(), Some(study.node()));
    study.retry(study.next_mistake());
    assert_eq!((study.ply(), study.disclosed()), (2, None));

    play(&mut study, "c3");
    think(&mut study);
    assert_eq!(study.try_is_good(), Some(false));
    study.withdraw_try();
    assert_eq!((moves(&study).as_str(), study.is_awaiting_try()), ("a1 g1 g7", true));
    study.reveal_better_move();
    think(&mut study);
    assert_eq!(
        (study.judgement(study.node()), moves(&study).as_str()),
        (Some(Judgement::Good), "a1 g1 g7 ( d5 )")
    );
}

#[test]
fn every_legal_move_has_a_tap_that_shows_its_value() {
    let mut study = open("game=nine&start=WW.W..../...B...B/......B.+w+0,0");
    think(&mut study);
    let Finding { choices, .. } = study.finding(Node::START).unwrap();
    let best = choices[0].turn;
    let counts =
        [Step::Idle, Step::Holding(best.from().unwrap()), Step::Capturing(best.step())].map(|step| {
            let taps = next_taps(choices, step);
            assert_eq!(taps[0].1.turn, best);
            taps.len()
        });
    assert_eq!(counts, [3, 18, 3]);
}
