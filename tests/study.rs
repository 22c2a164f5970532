use rules::{BySide, Game, Outcome, Position, SetupError, Side, Variant};
use zen::{Engine, Level, Limits, Search};
use zen2play::play::{
    lesson::{Lesson, Progress},
    link::{GameLink, LinkError},
    review::{self, Cause, Finding, Grade},
};

fn lessons() -> Vec<(Variant, Lesson)> {
    let all: Vec<Lesson> = serde_json::from_str(include_str!("../locales/lessons.json")).unwrap();
    all.iter()
        .flat_map(|lesson| lesson.games.split(' ').map(|key| (key.parse().unwrap(), lesson.clone())))
        .collect()
}

#[test]
fn every_lesson_is_a_legal_position_and_every_right_move_ends_it_as_its_text_says() {
    for (variant, lesson) in lessons() {
        let name = format!("{} in {variant}", lesson.key);
        let start = lesson.game(variant).expect(&name);
        assert!(start.outcome().is_none() && start.start().setup().validate_in_step().is_ok(), "{name}");
        let ending = match lesson.key.as_str() {
            "line" | "two_left" | "blocked" | "full_board" | "repetition" | "move_limit" => {
                Some(lesson.key.replace('_', "-"))
            }
            _ => None,
        };
        let mut unfinished = Vec::from_iter((!lesson.steps.is_empty()).then_some((start, 0)));
        while let Some((game, step)) = unfinished.pop() {
            let right: Vec<_> =
                game.legal_moves().into_iter().filter(|&turn| lesson.accepts(step, variant, turn)).collect();
            assert!(!right.is_empty(), "{name}");
            for turn in right {
                let mut game = game.clone();
                match lesson.answer(&mut game, step, turn) {
                    Progress::Trying(next) => unfinished.push((game, next)),
                    progress => {
                        assert_eq!((progress, step + 1), (Progress::Solved, lesson.steps.len()), "{name}");
                        assert_eq!(game.outcome().map(Outcome::reason_name), ending.as_deref(), "{name}");
                    }
                }
            }
        }
    }
}

#[test]
fn zen_agrees_with_every_strategy_puzzle() {
    let (mut engine, mut checked) = (Engine::new(1), 0);
    for (variant, lesson) in
        lessons().into_iter().filter(|(_, lesson)| lesson.chapter == "strategy" && !lesson.steps.is_empty())
    {
        engine.tables(variant);
        let lines = engine.think(
            &lesson.game(variant).unwrap(),
            Level::Master,
            Limits { lines: 99, ..Limits::depth(10) },
        );
        let (right, wrong): (Vec<zen::Line>, Vec<_>) =
            lines.iter().partition(|line| lesson.accepts(0, variant, line.turn));
        let [best, worst_right, best_wrong] =
            [lines[0], right[right.len() - 1], wrong[0]].map(|line| zen::chances(line.score));
        assert!(
            worst_right > best_wrong && best - worst_right < Grade::Inaccuracy.least_loss(),
            "{}",
            lesson.key
        );
        assert!(best - best_wrong > 0.05, "{}", lesson.key);
        checked += 1;
    }
    assert_eq!(checked, 9);
}

fn last_fault(variant: Variant, start: &str, moves: &str) -> Option<(Grade, Option<Cause>)> {
    let start =
        if start.is_empty() { Position::start(variant) } else { Position::parse(variant, start).unwrap() };
    let (game, mut engine) = (Game::replay(start, moves).unwrap(), Engine::new(1));
    let mut find = |game: Game| {
        Finding::of_ending(&game).unwrap_or_else(|| {
            let mut search =
                Search::new(&mut engine, &game, Level::Master, Limits { lines: 3, ..Limits::nodes(100_000) });
            while search.deepen(&mut engine, &|| false) {}
            let (lines, main_line) = (search.lines().to_vec(), search.main_line(&engine));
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
    let (game, names) = (
        Game::replay(start, "d7-d6xc3 a1-a4").unwrap(),
        BySide(["a+b &moves=d6#".to_owned(), "Çağrı 100%".to_owned()]),
    );
    let link = GameLink { game, outcome: "0-1 time".parse().ok(), names, side: Some(Side::Second) };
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
