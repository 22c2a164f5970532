use rules::{BySide, Game, Position, SetupError, Side, Variant};
use zen::{Engine, Level, Limits, Search};
use zen2play::play::{
    link::{GameLink, LinkError},
    review::{self, Cause, Finding, Grade},
};

fn last_fault(variant: Variant, start: &str, moves: &str) -> Option<(Grade, Option<Cause>)> {
    let start =
        if start.is_empty() { Position::start(variant) } else { Position::parse(variant, start).unwrap() };
    let game = Game::replay(start, moves).unwrap();
    let mut engine = Engine::new(1);
    let mut find = |game: Game| {
        Finding::of_ending(&game).unwrap_or_else(|| {
            let mut search =
                Search::new(&mut engine, &game, Level::Master, Limits { lines: 3, ..Limits::nodes(100_000) });
            while search.deepen(&mut engine, &|| false) {}
            let lines = search.lines().to_vec();
            let main_line = search.main_line(&engine);
            Finding {
                chances: zen::chances(lines[0].score),
                lines,
                main_line,
                is_certain: search.is_certain(),
            }
        })
    };
    let findings: Vec<_> = (0..=game.ply()).map(|ply| find(game.until(ply))).collect();
    review::faults(&game, &findings).pop().unwrap().map(|fault| (fault.grade, fault.cause))
}

#[test]
fn a_review_names_the_cause_of_a_fault() {
    for (variant, start, moves, cause) in [
        (Variant::NINE, "WW.W..B./...B...W/......B. w 0,0", "b4-b6", Cause::MissesMill),
        (Variant::NINE, ".B....../.BW...W./........ w 7,7", "a1", Cause::AllowsMill),
        (Variant::THREE, "", "a1 b2 a2 c1", Cause::AllowsMill),
        (Variant::NINE, ".......W/WB...W../...B.... b 6,7", "d3", Cause::AllowsDoubleThreat),
        (Variant::NINE, "BWBW..BW/.....W../....W... b 0,1", "g1", Cause::WalksIntoBlockade),
    ] {
        assert_eq!(last_fault(variant, start, moves).and_then(|(_, cause)| cause), Some(cause), "{moves}");
    }
    assert_eq!(last_fault(Variant::NINE, ".B....../.BW...W./........ w 7,7", "d5"), None);
}

#[test]
fn a_link_carries_a_game_and_any_names() {
    let start = Position::parse(Variant::TWELVE, "WWWB.BB./W.W.B.../.W...BB. w 0,0").unwrap();
    let game = Game::replay(start, "d7-d6xc3 a1-a4").unwrap();
    let names = BySide(["a+b &moves=d6#".to_owned(), "Çağrı 100%".to_owned()]);
    let link =
        GameLink { game, outcome: "0-1 time".parse().ok(), names, side: Some(Side::Second), at: Some(1) };
    assert_eq!(GameLink::parse(link.path().strip_prefix("/review#").unwrap()), Ok(link));
    assert_eq!(
        GameLink::of(Game::replay(Position::start(Variant::NINE), "d6 f4").unwrap()).path(),
        "/review#game=nine&moves=d6+f4"
    );
}

#[test]
fn a_bad_link_names_its_fault() {
    assert_eq!(GameLink::parse("moves=d6"), Err(LinkError::NoVariant));
    let out_of_step = GameLink::parse("game=nine&start=W......./......../........+w+8,9");
    assert_eq!(out_of_step, Err(LinkError::Start(Variant::NINE, SetupError::HandsOutOfStep)));
    assert!(
        matches!(GameLink::parse("game=nine&moves=d6+d6"), Err(LinkError::Move(_, fault)) if fault.ply == 1)
    );
}
