use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use rules::{Game, GameText, Move, Outcome, Position, Side, Variant, record, tree::Tree};

fn variants() -> impl Strategy<Value = Variant> {
    prop::sample::select(Variant::ALL.to_vec())
}

fn games() -> impl Strategy<Value = Game> {
    (variants(), prop::collection::vec(any::<prop::sample::Index>(), 0..160)).prop_map(
        |(variant, choices)| {
            let mut game = Game::new(variant);
            for choice in choices {
                let legal = game.legal_moves();
                if !legal.is_empty() {
                    game.play(*choice.get(&legal)).unwrap();
                }
            }
            game
        },
    )
}

/// A game that may have been resigned, and edits to it.
fn trees() -> impl Strategy<Value = Tree> {
    let edits = prop::collection::vec(
        (any::<Index>(), any::<Index>(), 0..12u8, "[a-g1-7 .(){}\\[\"\n;%]{0,12}|\\PC"),
        0..40,
    );
    (games(), any::<bool>(), edits).prop_map(|(game, resigns, edits)| {
        let mut tree = Tree::of(&game, resigns.then(|| "1-0 resigned".parse().unwrap()));
        let mut latest = None;
        for (place, choice, kind, comment) in edits {
            let node = latest.take().filter(|_| kind % 4 > 0).unwrap_or(*place.get(&tree.nodes()));
            let legal = tree.game_at(node).legal_moves();
            match kind {
                0 => tree.remove(node),
                1 => tree.promote(node),
                2 | 3 => tree.set_comment(node, &comment),
                _ if legal.is_empty() => {}
                _ => latest = tree.play(node, *choice.get(&legal)).ok(),
            }
        }
        tree
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(12), failure_persistence: None, ..Default::default() })]

    #[test]
    fn pieces_are_conserved(game in games()) {
        for side in Side::BOTH {
            let turns = game.positions().iter().zip(game.moves());
            let lost = turns.filter(|(before, turn)| before.mover() != side && turn.capture().is_some()).count();
            prop_assert_eq!(game.position().strength(side) as usize + lost, game.variant().pieces as usize);
        }
        prop_assert!((game.position().pieces(Side::First) & game.position().pieces(Side::Second)).is_empty());
    }

    #[test]
    fn notation_round_trips(game in games()) {
        prop_assert_eq!(&Game::replay(*game.start(), &game.moves_text()).unwrap(), &game);
        let parsed = Position::parse(game.variant(), &game.position().to_string()).unwrap();
        prop_assert_eq!(parsed.setup(), game.position().setup());
        if let Some(outcome) = game.outcome() {
            prop_assert_eq!(outcome.to_string().parse::<Outcome>(), Ok(outcome));
        }
    }

    #[test]
    fn a_game_taken_back_forgets_its_later_positions(game in games(), kept in 0..160usize) {
        let kept = kept.min(game.ply());
        let moves = game.variant().board().moves_text(&game.moves()[..kept]);
        prop_assert_eq!(game.until(kept), Game::replay(*game.start(), &moves).unwrap());
    }

    #[test]
    fn symmetries_keep_the_move_count(game in games()) {
        let mut symmetries = game.variant().board().symmetries();
        symmetries.sort();
        symmetries.dedup();
        prop_assert_eq!(symmetries.len(), if game.variant() == Variant::THREE { 8 } else { 16 });
        for image in symmetries {
            let mut mirrored = Game::new(game.variant());
            for turn in game.moves() {
                let step = Move::new(turn.from().map(|from| image[from.index()]), image[turn.to().index()]);
                mirrored.play(turn.capture().map_or(step, |taken| step.taking(image[taken.index()]))).unwrap();
            }
            prop_assert_eq!(mirrored.position().perft(2), game.position().perft(2));
            prop_assert_eq!(mirrored.outcome(), game.outcome());
        }
    }

    #[test]
    fn the_check_accepts_exactly_the_generated_moves(game in games()) {
        let position = game.position();
        let points = Variant::NINE.board().points();
        let mut accepted = Vec::new();
        for from in points.into_iter().map(Some).chain([None]) {
            for step in points.into_iter().map(|to| Move::new(from, to)) {
                let turns = points.into_iter().map(|taken| step.taking(taken)).chain([step]);
                accepted.extend(turns.filter(|&turn| position.check(turn).is_ok()));
            }
        }
        let mut legal = position.legal_moves();
        legal.sort();
        accepted.sort();
        prop_assert_eq!(accepted, legal);
    }

    #[test]
    fn a_position_that_parses_is_playable(
        variant in variants(),
        text in "([WB.]{8}/[WB.]{8}/[.]{8}|[WB.]{3}/[WB.]{3}/[.]{3}|\\PC{0,30}) [wb] [0-9]{1,3},[0-9]",
    ) {
        if let Ok(position) = Position::parse(variant, &text) {
            prop_assert_eq!(position.legal_moves().is_empty(), position.outcome().is_some());
            for side in Side::BOTH {
                prop_assert!(position.strength(side) <= u32::from(variant.pieces));
            }
            // Whatever is accepted must lead only to positions that are accepted too.
            for next in position.legal_moves().into_iter().map(|turn| position.after(turn)) {
                prop_assert_eq!(next.setup().validate().map(|valid| valid.setup()), Ok(next.setup()));
            }
        }
    }

    #[test]
    fn records_round_trip(game in games(), from in 0..30usize, name in "\\PC{0,20}") {
        let from = from.min(game.ply());
        let start = game.positions()[from].setup().validate().unwrap();
        let game = Game::replay(start, &game.variant().board().moves_text(&game.moves()[from..])).unwrap();
        let text = record::write(&Tree::of(&game, None).tagged(&[("White", &name)])).repeat(2);
        let records = record::read(&text).unwrap();
        prop_assert_eq!(records.len(), 2);
        prop_assert_eq!(records[1].tag("White"), Some(name.trim()));
        let replay = records[1].replay(None).unwrap();
        prop_assert_eq!((replay.outcome, replay.fault, replay.game), (game.outcome(), None, game));
    }

    #[test]
    fn a_position_keeps_its_bars_and_its_count_in_a_shortened_game(game in games()) {
        let short = GameText::from(&game.shortened()).replay().unwrap();
        prop_assert_eq!(short.position(), game.position());
        prop_assert!(short.moves().iter().skip(2).all(|turn| turn.capture().is_none()));
    }

    #[test]
    fn a_tree_goes_whole_into_a_record_and_a_link(tree in trees()) {
        let transcript = tree.transcript();
        prop_assert_eq!(&transcript.open().unwrap().transcript(), &transcript);
        let text = record::write(&tree);
        let replay = record::read(&text).unwrap()[0].replay(None).unwrap();
        prop_assert_eq!((replay.tree.transcript(), replay.fault, replay.notices), (transcript, None, vec![]), "{}", text);
    }

    #[test]
    fn a_damaged_record_gives_an_error_or_a_tree_that_opens(
        tree in trees(),
        untagged in any::<bool>(),
        damage in prop::collection::vec((any::<Index>(), "[\\]\\[(){};:\"\\\\x. \r\n/$?*—（）0-9a-g-]{0,4}|\\PC"), 1..9),
    ) {
        let text = record::write(&tree);
        let mut letters: Vec<char> = text[if untagged { text.find("\n\n").unwrap() } else { 0 }..].chars().collect();
        for (place, inserted) in damage {
            let at = place.index(letters.len() + 1);
            letters.splice(at..letters.len().min(at + 1), inserted.chars());
        }
        let text = String::from_iter(letters);
        for record in record::read(&text).unwrap_or_default() {
            if let Ok(replay) = record.replay(None) {
                let rewritten = record::write(&replay.tree);
                let again = record::read(&rewritten).unwrap()[0].replay(None).unwrap();
                prop_assert_eq!(again.tree.transcript().game, replay.tree.transcript().game);
                prop_assert_eq!(again.game, replay.game);
            }
        }
    }
}
