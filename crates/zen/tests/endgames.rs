use fastrand::Rng;
use rules::{BySide, Game, Outcome, Points, Position, Reason, Setup, Side, Variant, symmetry::subsets};
use zen::{
    Engine, Level, Limits,
    endgame::{Tables, Value},
};

fn position(variant: Variant, mover: Points, other: Points) -> Position {
    Setup { variant, pieces: BySide([mover, other]), hand: BySide([0, 0]), mover: Side::First }
        .validate()
        .unwrap()
}

fn random_ending(variant: Variant, rng: &mut Rng) -> Position {
    let mut points = Vec::from_iter(variant.board().points());
    rng.shuffle(&mut points);
    let (mover, other) = rng.choice([(3, 3), (4, 3), (3, 4)]).unwrap();
    position(
        variant,
        points[..mover].iter().copied().collect(),
        points[mover..][..other].iter().copied().collect(),
    )
}

fn value(tables: &Tables, position: &Position) -> Value {
    match position.outcome() {
        Some(outcome) => outcome.winner().map_or(Value::Draw, |_| Value::Loss(0)),
        None => tables.probe(position).unwrap(),
    }
}

#[test]
fn nines_tables_have_the_published_counts() {
    let mut engine = Engine::new(0);
    let tables = engine.tables(Variant::NINE).unwrap();
    for (mover, other, expected) in [
        (3, 3, [2_232_160, 4_112, 455_648]),
        (4, 3, [1_201_560, 10_863_360, 48_720]),
        (3, 4, [1_629_336, 10_484_304, 0]),
    ] {
        let mut counts = [0; 3];
        for mover in subsets(24, mover) {
            for other in subsets(24, other).filter(|&other| (other & mover).is_empty()) {
                counts[match value(tables, &position(Variant::NINE, mover, other)) {
                    Value::Win(_) => 0,
                    Value::Draw => 1,
                    Value::Loss(_) => 2,
                }] += 1;
            }
        }
        assert_eq!(counts, expected, "{mover} v {other}");
    }
}

/// The random quiet turns run the move limit down, which the values must follow exactly.
#[test]
fn each_value_follows_from_those_a_turn_later_and_master_keeps_it() {
    for variant in [Variant::TWELVE, Variant::NINE] {
        let mut engine = Engine::new(0);
        let mut rng = Rng::with_seed(1);
        for _ in 0..300 {
            let mut position = random_ending(variant, &mut rng);
            while position.outcome().is_none()
                && position.turns_left() > Some(if variant == Variant::NINE { 90 } else { 0 })
            {
                let tables = engine.tables(variant).unwrap();
                let for_mover = |tables: &Tables, turn: rules::Move| match (
                    value(tables, &position.after(turn)),
                    turn.capture(),
                ) {
                    (Value::Loss(turns), capture) => Value::Win(capture.map_or(turns + 1, |_| 1)),
                    (Value::Win(turns), capture) => Value::Loss(capture.map_or(turns + 1, |_| 1)),
                    (Value::Draw, _) => Value::Draw,
                };
                let merit = |value: &Value| match *value {
                    Value::Win(turns) => 1000 - i32::from(turns),
                    Value::Draw => 0,
                    Value::Loss(turns) => i32::from(turns) - 1000,
                };
                let best = position
                    .legal_moves()
                    .into_iter()
                    .map(|turn| for_mover(tables, turn))
                    .max_by_key(merit)
                    .unwrap();
                assert_eq!(tables.probe(&position), Some(best), "{position}");

                let chosen =
                    engine.think(&Game::from_position(position), Level::Master, Limits::NONE)[0].turn;
                assert_eq!(for_mover(engine.tables(variant).unwrap(), chosen), best, "{position}");
                let quiet: Vec<_> =
                    position.legal_moves().into_iter().filter(|turn| turn.capture().is_none()).collect();
                let Some(turn) = rng.choice(quiet) else { break };
                position = position.after(turn);
            }
        }
    }
}

#[test]
fn master_converts_long_wins_against_perfect_defence() {
    for variant in [Variant::TWELVE, Variant::NINE] {
        let mut engine = Engine::new(0);
        let mut rng = Rng::with_seed(2);
        let mut converted = 0;
        while converted < 20 {
            let mut game = Game::from_position(random_ending(variant, &mut rng));
            if matches!(value(engine.tables(variant).unwrap(), game.position()), Value::Win(9..)) {
                while let Some(line) = engine.think(&game, Level::Master, Limits::NONE).first() {
                    game.play(line.turn).unwrap();
                }
                assert_eq!(
                    game.outcome(),
                    Some(Outcome::Win(Side::First, Reason::TwoLeft)),
                    "{}",
                    game.start()
                );
                converted += 1;
            }
        }
    }
}

#[test]
fn in_a_drawn_ending_master_leaves_the_most_ways_to_go_wrong() {
    let mut engine = Engine::new(0);
    let mut rng = Rng::with_seed(3);
    let mut checked = 0;
    while checked < 50 {
        let position = random_ending(Variant::NINE, &mut rng);
        engine.tables(Variant::NINE);
        let chosen = engine.think(&Game::from_position(position), Level::Master, Limits::NONE)[0].turn;
        let tables = engine.tables(Variant::NINE).unwrap();
        let losing_share = |next: Position| {
            let loses = |reply: &&rules::Move| matches!(value(tables, &next.after(**reply)), Value::Win(_));
            1000 * next.legal_moves().iter().filter(loses).count() / next.legal_moves().len()
        };
        if value(tables, &position) == Value::Draw {
            let drawn = position
                .legal_moves()
                .into_iter()
                .map(|turn| position.after(turn))
                .filter(|next| value(tables, next) == Value::Draw);
            assert_eq!(
                drawn.map(losing_share).max(),
                Some(losing_share(position.after(chosen))),
                "{position}"
            );
            checked += 1;
        }
    }
}
