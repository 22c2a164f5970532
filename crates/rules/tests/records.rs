use std::fs;

use rules::{
    Game, IllegalMove, MoveError, Outcome, Position, Variant,
    record::{self, MAX_BYTES, MAX_NESTING, Notice, RecordError, Replay},
    tree::Tree,
};

fn replays(text: &str) -> Vec<Replay> {
    record::read(text).unwrap().iter().map(|record| record.replay(Some(Variant::NINE)).unwrap()).collect()
}

#[test]
fn every_sample_gives_its_expected_line() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/records");
    let mut checked = 0;
    for (pattern, expected) in
        include_str!("data/records/expected.tsv").lines().skip(1).flat_map(|row| row.split_once('\t'))
    {
        for file in fs::read_dir(folder).unwrap().flatten() {
            if file.file_name().to_str().unwrap().starts_with(pattern.trim_end_matches("*.pgn")) {
                let text = fs::read_to_string(file.path()).unwrap();
                let records = record::read(&text).unwrap();
                let Replay { game, outcome, fault, .. } = records[0].replay(None).unwrap();
                assert_eq!((records.len(), fault), (1, None), "{file:?}");
                assert_eq!(
                    format!("{} {} {}", game.variant(), game.position(), Outcome::describe(outcome)),
                    expected
                );
                checked += 1;
            }
        }
    }
    assert_eq!(checked, 15);
}

#[test]
fn every_spelling_gives_the_same_moves() {
    for text in [
        "1) d6 a1 2) b6 g1 3) f6xa1",
        "d6, a1, b6, g1, f6 x a1.",
        "d6; a1; b6; g1; f6xa1",
        "1. d6 2. a1 3. b6 4. g1 5. f6xa1",
        "1. d6 $1 (1. d2 {(} (1. a7)) 1... a1!? ; a note on d2\n2. b6 {two\nlines} g1 3. f6xa1+ *",
        "12 March 2026\r1. Runde\r-----\r1.d6 a1\r2.b6 g1\r3.f6×a1\rWhite stands well",
        "Game with a d6 opening\n01.02.2026\n1. d6 a1\nthen came\n2. b6 g1 3. f6xa1",
        "[Event “Club [A]”] [Variant Nine Men’s Morris]\n% exported\n1. d6 a1 2. b6 g1 3. f6xa1",
        "1 d6 a1 2 b6 g1\n3\nf6xa1",
        "1. d6 {so} 1. … a1 2. b6 2… g1 3. f6xa1",
        "Is 1. d2 b4 any good?\n\n1. d6 a1 - b2 was free\n2. b6 g1 better was 2... f6\n3. f6 (x a1)\n\nG1 was bad",
        "1. d2 is the usual start\n* 1. d6 a1 b2 was free\n* 2. b6 g1 (0:12)\n* 3. f6xa1—and so on\n2. b6 was the idea",
        "[b]My game[/b]\n**1.** d6 a1 [sic]\n２．ｂ６　ｇ１\n3. f6\nxa1\n\nd2 / b2?",
        "1. d6\na1 good move\n2. b6 g1 3. f6xa1\nBetter: d2 b2 I think, in 1985.",
        "d6 or d2? You decide\nd6 a1 b6 g1 f6xa1\nG1 was the slip, I think",
        "1. 5 22 2. 4 24 3. 6x22",
        "Round: 3\nGame 1: d6 a1 b6 g1 f6xa1 Black resigns",
        "1: d6 / a1 2: b6/g1 3: f6:a1",
        "W: d6\nB: a1\nW: b6\nB: g1\nW: f6*a1\nWhite won",
    ] {
        let replays = replays(text);
        assert_eq!((replays.len(), &replays[0].fault), (1, &None), "{text}");
        assert_eq!(replays[0].game.moves_text(), "d6 a1 b6 g1 f6xa1", "{text}");
    }
}

#[test]
fn a_bare_position_starts_the_game_and_every_spelling_of_a_slide_is_read() {
    for slide in ["g4-g7xa1", "g4g7xa1", "G4G7:A1", "g4->g7xa1", "g4>g7*a1", "g4 → g7 × a1"] {
        let replay = replays(&format!("WW.W..B./...B...W/......B. w 0,0\n{slide}")).remove(0);
        assert_eq!((replay.game.moves_text().as_str(), replay.fault), ("g4-g7xa1", None), "{slide}");
    }
}

#[test]
fn games_follow_one_another_with_or_without_tags() {
    let text = "1. d6 a1 1-0\n1. d2 b4\n\n1. f4 g4\n[Event \"next\"]\n1. a7 0-1 d7 a4";
    let games: Vec<_> = replays(text).iter().map(|replay| replay.game.moves_text()).collect();
    assert_eq!(games, ["d6 a1", "d2 b4", "f4 g4", "a7", "d7 a4"]);
}

#[test]
fn an_ending_that_the_moves_do_not_show_comes_from_the_tags() {
    for (tags, expected) in [
        ("[Result \"1-0\"]", "1-0 resigned"),
        ("[Result \"0-1\"][Termination \"Time forfeit\"]", "0-1 time"),
        ("[Result \"½–½\"]", "1/2-1/2 agreed"),
        ("[Result \"*\"][Termination \"abandoned\"]", "* abandoned"),
        ("[Result \"1-0\"][Termination \"repetition\"]", "1-0 other"),
        ("[Result \"0-1\"][Termination \"White resigns\"]", "0-1 resigned"),
        ("[Result \"1/2-1/2\"][Termination \"adjudication\"]", "1/2-1/2 other"),
        ("[Result \"*\"]", "*"),
    ] {
        assert_eq!(Outcome::describe(replays(&format!("{tags} 1. d6"))[0].outcome), expected);
    }
}

#[test]
fn an_illegal_move_is_named_and_the_game_before_it_kept() {
    let Replay { game, outcome, fault, .. } = replays("1. d6 a1 2. b6 d6 3. f6 1-0").remove(0);
    let fault = fault.unwrap();
    assert_eq!((game.moves_text().as_str(), outcome), ("d6 a1 b6", None));
    assert_eq!(fault.reason, MoveError::Illegal(IllegalMove::Occupied));
    assert_eq!(fault.to_string(), "move 2 \"d6\": the destination is not a free point");
    for slip in ["1. dd6 a1\n2. b6 g1", "d6\na1\nbb6\ng1", "1. d6 a1\n2. bb gg\n3. f6", "d6 a1 bb6 resigns"] {
        assert_eq!(replays(slip)[0].fault.as_ref().unwrap().reason, MoveError::Unreadable, "{slip}");
    }
}

#[test]
fn a_missing_or_doubled_move_is_a_fault_of_its_own_game_only() {
    for (text, kept) in [
        ("1. d6 f4 2. b4 3. d2 g7", "d6 f4 b4"),
        ("1. d6 f4 b4 2. d2 g7", "d6 f4 b4"),
        ("1. d6 f4 4. b4 d2", "d6 f4"),
        ("3. d6 f4 4. b4 d2", ""),
        ("1 d6 2 f4 3 b4 d2 4 g7", "d6 f4 b4 d2"),
    ] {
        let replays = replays(&format!("{text}\n1. a1 a4"));
        assert_eq!(
            replays[0].fault.as_ref().map(|fault| fault.reason),
            Some(MoveError::OutOfSequence),
            "{text}"
        );
        assert_eq!([replays[0].game.moves_text(), replays[1].game.moves_text()], [kept, "a1 a4"]);
    }
}

#[test]
fn moves_that_fit_several_variants_need_a_choice() {
    let record = record::read("d6 a1").unwrap().remove(0);
    assert_eq!(record.replay(None), Err(RecordError::Ambiguous(vec![Variant::TWELVE, Variant::NINE])));
    assert_eq!(record::read("b2 a2").unwrap()[0].replay(None).unwrap().game.variant(), Variant::THREE);
}

#[test]
fn a_sanmill_position_starts_the_game() {
    let replay =
        replays("[FEN \"O*******/*******@/******** w p p 1 8 1 8 0 0 0 0 0 0 0 0 1\"]\n2. a1").remove(0);
    let same = Game::replay(*Game::new(Variant::NINE).start(), "d5 b6 a1").unwrap();
    assert_eq!(replay.game.position().setup(), same.position().setup());
}

#[test]
fn broken_and_oversized_texts_are_refused() {
    for (text, error) in [
        ("just words".to_owned(), RecordError::Empty),
        ("\u{fffd}PNG\r\n\u{1a}\n\0\0\0\rIHDR[".to_owned(), RecordError::NotText),
        ("1. d6\n{a1".to_owned(), RecordError::Unmatched { line: 2, bracket: '{' }),
        ("1. d6 {so\n\n1. d2 {then} a1".to_owned(), RecordError::Unmatched { line: 1, bracket: '{' }),
        ("1. d6 (d2\r\n[Event \"2\"]\r\n1) a1".to_owned(), RecordError::Unmatched { line: 1, bracket: '(' }),
        ("1. d6 (a1".to_owned(), RecordError::Unmatched { line: 1, bracket: '(' }),
        ("(".repeat(MAX_NESTING + 1), RecordError::TooDeep { line: 1 }),
        ("d6 ".repeat(5001), RecordError::TooLong { line: 1 }),
        (" ".repeat(MAX_BYTES + 1), RecordError::TooLarge),
    ] {
        assert_eq!(record::read(&text), Err(error));
    }
    let lasker = record::read("[Variant \"Lasker Morris\"] d6").unwrap();
    assert_eq!(lasker[0].replay(None), Err(RecordError::UnknownVariant("Lasker Morris".to_owned())));
}

#[test]
fn every_post_is_read_as_its_whole_game() {
    let clean = replays(include_str!("data/records/nine-clean.pgn")).remove(0).game;
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/posts")).unwrap();
    let check = |file: fs::DirEntry| {
        let text = fs::read_to_string(file.path()).unwrap();
        let records = record::read(&text).unwrap();
        let Replay { game, fault, notices, .. } = records[0].replay(None).unwrap();
        assert_eq!((records.len(), fault, notices), (1, None, vec![]), "{file:?}");
        assert_eq!(game.position().setup(), clean.position().setup(), "{file:?}");
        assert!(clean.moves().ends_with(game.moves()) && game.ply() >= 19, "{file:?}");
    };
    assert_eq!(files.flatten().map(check).count(), 9);
}

#[test]
fn games_without_tags_or_numbers_are_parted_by_the_rules() {
    let [nine, twelve] =
        [include_str!("data/records/nine-clean.pgn"), include_str!("data/records/twelve-clean.pgn")]
            .map(|text| record::read(text).unwrap()[0].replay(None).unwrap().game.moves_text());
    let typed = include_str!("data/records/nine-typed.pgn");
    for (text, expected) in [
        (format!("{nine} {twelve}\n{nine}"), vec![&*nine, &twelve, &nine]),
        (format!("{typed}{twelve}\n\n{typed}"), vec![&nine, &twelve, &nine]),
        (format!("d2 b4 a1\n\n{nine}"), vec!["d2 b4 a1", &nine]),
        (nine.replace(' ', "\n\n"), vec![&nine]),
    ] {
        let moves = |record: &record::Record| {
            record.replay(None).or_else(|_| record.replay(Some(Variant::NINE))).unwrap().game.moves_text()
        };
        assert_eq!(Vec::from_iter(record::read(&text).unwrap().iter().map(moves)), expected, "{text}");
    }
}

#[test]
fn comments_glyphs_variations_and_tags_are_kept_and_written_again() {
    let text = "Club night\n[Event \"Final\"][Termination \"adjudication\"][Result \"1-0\"]\n\
        1. d6! $14 {a junction} a1 ({or} 1... f4?! 2. b4 (2. d2)) 2. b6 <- hm, g1? (weak)\ng1 1-0";
    let tree = replays(text).remove(0).tree;
    assert_eq!(
        record::write(&tree),
        "[Event \"Final\"]\n[Termination \"adjudication\"]\n[Result \"1-0\"]\n[Variant \"Nine Men's Morris\"]\n\n\
         {Club night} 1. d6! $14 {a junction} 1... a1 ({or} 1... f4?! 2. b4 (2. d2))\n\
         2. b6 {<- hm, g1? (weak)} 2... g1 1-0\n"
    );
}

#[test]
fn what_cannot_be_played_stays_as_a_comment_and_is_named() {
    let moves = |replay: &Replay| replay.tree.transcript().game.moves;
    let replay = replays("1. d6 a1 (1... f4 2. f4 g1) (1. d2) 2. d6 {again} g1").remove(0);
    assert_eq!(moves(&replay), "d6 a1 {1. d2 d6 again g1} ( f4 {f4 g1} )");
    assert!(matches!(&replay.notices[..], [Notice::Variation(fault)] if fault.text == "f4"));
    for text in ["1. 3x9x20", "1. d6 xa1 xb2"] {
        assert_eq!(replays(text)[0].fault.as_ref().unwrap().reason, MoveError::DoubleCapture);
    }
    let counted = replays("O*O@O*O@/@*@***@O/O@O@O@O* b m s 9 0 8 0 0 8 23").remove(0);
    assert_eq!(counted.notices, [Notice::Count(8)]);
}

#[test]
fn a_result_that_the_moves_contradict_is_reported_and_kept() {
    let won = "[Result \"0-1\"] [FEN \"WW.W..../...B...B/......B. w 0,0\"]\n1. g4-g7xc3";
    let replay = replays(won).remove(0);
    assert_eq!(replay.notices, [Notice::OtherResult { stated: "0-1".to_owned(), counted: "1-0".to_owned() }]);
    assert!(record::write(&replay.tree).starts_with("[StatedResult \"0-1\"]\n[Result \"1-0\"]"));
}

#[test]
fn a_game_is_named_in_any_language_and_case() {
    for (name, variant) in [
        ("ZWÖLFERMÜHLE", Variant::TWELVE),
        ("ON İKİ TAŞ", Variant::TWELVE),
        ("on ıkı tas", Variant::TWELVE),
        ("Neunermuehle", Variant::NINE),
        ("MU\u{308}HLE", Variant::NINE),
        ("ÜÇ TAŞ", Variant::THREE),
    ] {
        let text = format!("[Variant \"{name}\"]");
        assert_eq!(record::read(&text).unwrap()[0].replay(None).unwrap().game.variant(), variant, "{name}");
    }
}

#[test]
fn a_set_up_game_is_written_with_all_of_sanmills_fields() {
    let start = Position::parse(Variant::NINE, "..B...BB/WWBBBW.B/W.....WW b 0,0").unwrap();
    let text = record::write(&Tree::of(&Game::from_position(start), None));
    assert!(text.contains("[FEN \"*****OOO/O@@@O*@O/*@***@@* b m s 6 0 7 0 0 0 0 0 0 0 0 0 1\"]"), "{text}");
}
