use rules::{Game, GameText, Outcome, Reason, Side, Variant, clock::Timestamp};
use zen::Level;
use zen2play::{
    play::{
        daily::{Day, streak},
        finished::{self, Finished, KEPT},
        journal::{Fact, Journal},
        ladder::{self, Ending, Rung},
    },
    wire::{Facts, ProgressNews, ZenGame},
};

use crate::memory::Memory;

const HOUR: i64 = 3_600_000;

fn fact(name: &str, value: i64) -> Fact {
    (name.to_owned(), value)
}

#[test]
fn the_ladder_goes_up_after_a_win_and_down_after_two_losses() {
    use Level::*;
    let mut facts = Facts::default();
    for (key, (level, result, next)) in (0..).zip([
        (Calm, "won", Steady),
        (Steady, "helped", Steady),
        (Steady, "lost", Steady),
        (Master, "lost", Steady),
        (Steady, "lost", Calm),
        (Calm, "lost", Calm),
        (Calm, "drawn", Calm),
        (Calm, "lost", Calm),
        (Keen, "won", Sharp),
        (Gentle, "won", Sharp),
        (Master, "won", Master),
    ]) {
        let outcome = match result {
            "drawn" => Outcome::Draw(Reason::MoveLimit),
            "lost" => Outcome::Win(Side::Second, Reason::Resigned),
            _ => Outcome::Win(Side::First, Reason::Blocked),
        };
        let game = ZenGame {
            key,
            game: (&Game::new(Variant::NINE)).into(),
            outcome,
            side: Side::First,
            level,
            minutes: None,
            // The device's clock runs backwards.
            ended_at: Timestamp(1000 - key as i64),
            assisted: result == "helped",
            account: None,
        };
        ladder::facts_of(&facts, &game).iter().for_each(|(name, value)| _ = facts.raise(name, *value));
        assert_eq!(Rung::of(&facts, Variant::NINE).unwrap().next, next, "game {key}");
    }
    let count = |ending: Ending| ending.count(&facts, Variant::NINE, Steady);
    assert_eq!([Ending::Won, Ending::WonWithHelp, Ending::Lost].map(count), [0, 1, 2]);
    assert_eq!(Rung::of(&facts, Variant::TWELVE), None);
}

#[test]
fn a_streak_survives_midnight_and_travel_but_not_a_missed_day() {
    // Hours since a midnight in London, and hours east of it.
    let day = |(hours, east): (i64, i64)| Day::at(Timestamp((20_000 * 24 + hours) * HOUR), east * 60);
    for (story, solved, now, expected) in [
        ("either side of midnight", vec![(23, 0), (24, 0)], (25, 0), 2),
        ("today is still open", vec![(0, 0), (47, 0)], (71, 0), 2),
        ("yesterday was missed", vec![(0, 0), (47, 0)], (72, 0), 0),
        ("a gap", vec![(0, 0), (48, 0), (72, 0)], (73, 0), 2),
        ("a gap over the change to summer time", vec![(12, 0), (60, 1)], (61, 1), 1),
        ("Los Angeles to Sydney skips a date", vec![(28, -8), (46, 11)], (47, 11), 2),
        ("Sydney to Los Angeles repeats one", vec![(0, 11), (14, 11), (28, -8)], (29, -8), 2),
        ("a clock that was a year ahead", vec![(0, 0), (24, 0), (9000, 0)], (25, 0), 2),
    ] {
        let days = Facts(solved.into_iter().map(|when| day(when).solved()).collect());
        assert_eq!(streak(&days, day(now)), expected, "{story}");
    }
}

#[test]
fn a_visitors_progress_moves_into_the_account_and_is_sent_until_confirmed() {
    let storage = Memory::default();
    let many = Vec::from_iter((0..Facts::PER_CALL).map(|number| fact(&format!("days/{number}"), 5)));
    Journal::of(None).record(&storage, &many).unwrap();
    Journal::of(None).record(&storage, &[fact("lessons/a", 1)]).unwrap();
    let mut journal = Journal::of(Some(7));
    journal.adopt_visitor(&storage);
    assert_eq!(Journal::of(None).topic(&storage, "days"), &Facts::default());

    let (sent, since) = journal.unsent(&storage);
    assert_eq!((sent.0.len(), since), (Facts::PER_CALL, 0));
    // Another tab raises one while the call is under way, and another device had raised a second.
    Journal::of(Some(7)).record(&storage, &[fact("days/0", 6)]).unwrap();
    let facts = Facts([fact("days/0", 5), fact("days/1", 9), fact("later/topic", 1)].into());
    assert!(!journal.settle(&storage, &sent, ProgressNews { facts, revision: 3, has_more: false }));
    assert_eq!(journal.unsent(&storage), (Facts([fact("days/0", 6), fact("lessons/a", 1)].into()), 3));
    assert_eq!(journal.topic(&storage, "days").under("days/")[..2], [("0", 6), ("1", 9)]);
    assert_eq!(journal.topic(&storage, "later").0.len(), 1);

    Journal::of(Some(7)).erase(&storage);
    assert!(storage.0.borrow().is_empty(), "{:?}", storage.0);
}

#[test]
fn the_latest_finished_games_are_kept_and_none_twice() {
    let storage = Memory::default();
    let game = |time| Finished {
        game: GameText::from_usual_start(Variant::NINE, "d6 d2".to_owned()),
        outcome: Outcome::Win(Side::First, Reason::Resigned),
        against: None,
        played_at: Some(Timestamp(time)),
    };
    for time in 0..KEPT as i64 + 5 {
        game(time).keep(&storage);
        game(time).keep(&storage);
    }
    assert_eq!(finished::latest(&storage, usize::MAX), Vec::from_iter((5..KEPT as i64 + 5).rev().map(game)));
}
