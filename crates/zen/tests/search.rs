use std::{cell::Cell, collections::HashSet, time::Duration};

use fastrand::Rng;
use rules::{Game, Position, Variant};
use zen::{Engine, Level, Limits, Search, Verdict, novice};

fn game(variant: Variant, start: &str, moves: &str) -> Game {
    Game::replay(Position::parse(variant, start).unwrap(), moves).unwrap()
}

fn best(game: &Game, limits: Limits) -> (String, Verdict) {
    let line = Engine::new(5).think(game, Level::Master, limits)[0];
    (game.variant().board().move_text(line.turn), zen::verdict(line.score))
}

#[test]
fn every_level_answers_with_a_legal_move_even_with_no_time() {
    let mut engine = Engine::new(1);
    let mut rng = Rng::with_seed(1);
    for variant in Variant::ALL.repeat(4) {
        let mut game = Game::new(variant);
        while let Some(turn) = novice::choose(&game, &mut rng) {
            for (level, limits) in Level::ALL
                .into_iter()
                .flat_map(|level| [(level, Limits::time(Duration::ZERO)), (level, Limits::nodes(300))])
            {
                assert!(game.legal_moves().contains(&engine.think(&game, level, limits)[0].turn));
            }
            game.play(turn).unwrap();
        }
        assert_eq!(engine.think(&game, Level::Master, Limits::NONE), []);
    }
}

#[test]
fn a_forced_move_is_not_searched() {
    let mut engine = Engine::new(1);
    let forced = game(Variant::NINE, "WBWB.WBW/.B...B.B/........ w 0,0", "");
    let mut search = Search::new(&mut engine, &forced, Level::Master, Limits::NONE);
    assert!(!search.deepen(&mut engine, &|| false));
    assert_eq!([search.lines()[0].turn], *forced.legal_moves());
}

#[test]
fn a_search_in_slices_pauses_within_a_depth_and_finds_what_a_whole_one_finds() {
    let game = game(Variant::NINE, "B..WBB../.WBW.WW./B.W..... w 0,0", "");
    let mut engine = Engine::new(1);
    let mut search = Search::new(&mut engine, &game, Level::Master, Limits::depth(14));
    let polls = Cell::new(0);
    let every_other_poll = || polls.replace(polls.get() + 1) % 2 == 1;
    let mut depths_at_pauses = Vec::new();
    while search.deepen(&mut engine, &every_other_poll) {
        depths_at_pauses.push(search.depth());
    }
    assert!(depths_at_pauses.array_windows().any(|[one, next]| one == next), "{depths_at_pauses:?}");
    assert_eq!(zen::verdict(search.lines()[0].score), best(&game, Limits::depth(14)).1);
}

#[test]
fn several_lines_come_in_order_and_the_same_from_any_engine() {
    let mut one = Engine::new(1);
    let mut other = Engine::new(2);
    let game = Game::replay(Position::start(Variant::NINE), "d6 g7 b2 f4 g4").unwrap();
    for nodes in (1..40).map(|step| step * 1500) {
        let limits = Limits { lines: 3, ..Limits::nodes(nodes) };
        other.think(&game, Level::Keen, limits);
        let [lines, again] = [&mut one, &mut other].map(|engine| {
            engine.new_game();
            engine.think(&game, Level::Master, limits)
        });
        assert!(lines.len() == 3 && lines.is_sorted_by_key(|line| -line.score), "{lines:?}");
        assert_eq!(lines, again);
    }
}

#[test]
fn a_lost_side_takes_the_third_repetition_and_a_winning_side_avoids_it() {
    let start = "WW.W.W../.WW.W..B/B..B..B. w 0,0";
    let lost = game(Variant::TWELVE, start, "d1-a1 c3-d3 a1-d1 d3-c3 d1-a1 c3-d3 a1-d1");
    assert_eq!(best(&lost, Limits::depth(4)), ("d3-c3".to_owned(), Verdict::Estimate(0)));
    let winning =
        game(Variant::TWELVE, &start.replace(" w ", " b "), "c3-d3 d1-a1 d3-c3 a1-d1 c3-d3 d1-a1 d3-c3");
    let lines = Engine::new(1).think(&winning, Level::Master, Limits { lines: 99, ..Limits::depth(4) });
    let repeating = lines.iter().find(|line| winning.would_draw_by_repetition(line.turn)).unwrap();
    assert!(repeating.score == 0 && lines[0].score > 0);
}

#[test]
fn games_open_differently() {
    for (variant, level) in [Variant::TWELVE, Variant::NINE]
        .into_iter()
        .flat_map(|variant| Level::ALL.map(|level| (variant, level)))
    {
        let mut engine = Engine::new(9);
        let mut opening = || {
            let mut game = Game::new(variant);
            (0..4).for_each(|_| game.play(engine.think(&game, level, Limits::nodes(2000))[0].turn).unwrap());
            game.moves_text()
        };
        assert!((0..10).map(|_| opening()).collect::<HashSet<_>>().len() >= 7, "{variant} {level:?}");
    }
}

#[test]
fn a_share_of_the_clock_never_runs_it_out() {
    let mut remaining = Duration::from_secs(600);
    for _ in 0..500 {
        remaining -= Limits::share_of_clock(remaining);
    }
    assert!(remaining > Duration::from_millis(100));

    let left = Duration::from_millis(60);
    let increment = Duration::from_secs(1);
    assert_eq!(Limits::share_with(left, increment, Some(1)), left / 2);
    assert_eq!(Limits::share_with(Duration::from_secs(10), increment, Some(20)), increment * 3 / 2);
}
