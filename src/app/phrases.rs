//! The rules' terms in the player's words.

use std::time::Duration;

use rules::{
    BySide, IllegalMove, Move, MoveError, Outcome, Reason, ReplayError, SetupError, Side, Stage, Variant,
    clock::TimeControl,
    record::{self, Notice, RecordError},
};
use zen::Level;

use super::words::{self, keys};
use crate::{
    play::input::Refusal,
    wire::{Error, NAME_LENGTH, PASSWORD_LENGTH, Person, Pool, Standing},
};

pub fn side(variant: Variant, side: Side) -> String {
    match side {
        Side::First => t!(variant; side_first),
        Side::Second => t!(variant; side_second),
    }
}

pub fn stage(stage: Stage) -> String {
    match stage {
        Stage::Placing => t!(stage_placing),
        Stage::Sliding => t!(stage_sliding),
        Stage::Flying => t!(stage_flying),
    }
}

/// Easy, Medium and Hard.
pub const NAMED_LEVELS: [Level; 3] = [Level::Calm, Level::Keen, Level::Master];

pub fn difficulty(level: Level) -> String {
    match level {
        Level::Calm => t!(level_easy),
        Level::Keen => t!(level_medium),
        Level::Master => t!(level_hard),
        _ => t!(level_number, number = level.number()),
    }
}

/// A level in the list of them all.
pub fn rung(level: Level) -> String {
    let rung = t!(ranked, place = level.number(), name = level.name());
    if NAMED_LEVELS.contains(&level) { [rung, difficulty(level)].join(" · ") } else { rung }
}

pub fn refusal(variant: Variant, refusal: Refusal) -> String {
    match refusal {
        Refusal::Stuck => t!(variant; refused_stuck),
        Refusal::Illegal(reason) => illegal_move(variant, reason),
    }
}

pub fn illegal_move(variant: Variant, reason: IllegalMove) -> String {
    match reason {
        IllegalMove::GameOver => t!(refused_game_over),
        IllegalMove::MustPlace => t!(variant; refused_must_place),
        IllegalMove::HandEmpty | IllegalMove::NotOwnPiece => t!(variant; refused_not_own),
        IllegalMove::Occupied => t!(variant; refused_occupied),
        IllegalMove::NotNeighbour => t!(variant; refused_not_neighbour),
        IllegalMove::BarredMill => t!(refused_barred),
        IllegalMove::CaptureMissing | IllegalMove::NotEnemyPiece => t!(variant; refused_not_enemy),
        IllegalMove::NoMill => t!(refused_no_mill),
        IllegalMove::Protected => t!(variant; refused_protected),
    }
}

/// A move as a screen reader should say it.
pub fn spoken_move(variant: Variant, turn: Move) -> String {
    let name = |point| variant.board().name(point);
    let step = match turn.from() {
        None => t!(move_placed, to = name(turn.to())),
        Some(from) => t!(move_stepped, from = name(from), to = name(turn.to())),
    };
    turn.capture().map_or(step.clone(), |taken| t!(move_taking, step = step, taken = name(taken)))
}

/// How a game's end is told: by its players' names, and as "you" to the one who is looking.
pub struct Telling {
    pub variant: Variant,
    pub names: BySide<String>,
    pub viewer: Option<Side>,
}

impl Telling {
    pub fn by_colour(variant: Variant) -> Telling {
        Telling { variant, names: BySide::from_fn(|each| side(variant, each)), viewer: None }
    }

    pub fn verdict(&self, outcome: Outcome) -> String {
        let opponent = self.viewer.map(|viewer| &self.names[!viewer]);
        match outcome {
            Outcome::Win(winner, _) if self.viewer == Some(winner) => t!(you_win, name = self.names[!winner]),
            Outcome::Win(winner, _) => t!(wins, name = self.names[winner]),
            Outcome::Draw(_) => opponent.map_or_else(|| t!(draw), |name| t!(draw_with, name = name)),
            Outcome::Abandoned => t!(abandoned),
        }
    }

    /// A text about one side.
    pub fn of(&self, side: Side, key: &str) -> String {
        let who = if self.viewer == Some(side) { "you" } else { "other" };
        words::text(key, Some(self.variant), &[("name", &self.names[side]), ("who", &who)])
    }

    pub fn reason(&self, outcome: Outcome, turns: usize) -> String {
        let (Outcome::Win(_, reason) | Outcome::Draw(reason)) = outcome else { return t!(end_aborted) };
        let winner = outcome.winner().unwrap_or(Side::First);
        let moves_each = self.variant.move_limit.map_or(0, |limit| limit.turns / 2);
        match reason {
            Reason::TwoLeft => self.of(!winner, keys::end_two_left),
            Reason::Blocked => self.of(!winner, keys::end_blocked),
            Reason::Line => self.of(winner, keys::end_line),
            Reason::Resigned => self.of(!winner, keys::end_resigned),
            Reason::Time => self.of(!winner, keys::end_time),
            Reason::FullBoard => t!(end_full_board),
            Reason::Repetition => t!(end_repetition),
            Reason::MoveLimit if turns >= record::MAX_TURNS => t!(end_too_long, turns = turns),
            Reason::MoveLimit => t!(end_move_limit, moves = moves_each),
            Reason::Agreed => t!(end_agreed),
            Reason::Other => t!(end_other, score = outcome.score()),
        }
    }
}

/// In one word.
pub fn result_for(side: Side, outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(winner, _) if winner == side => t!(result_won),
        Outcome::Win(..) => t!(result_lost),
        Outcome::Draw(_) => t!(draw),
        Outcome::Abandoned => t!(result_abandoned),
    }
}

/// For a line of a list.
pub fn result_class(side: Side, outcome: Outcome) -> &'static str {
    outcome.winner().map_or("", |winner| if winner == side { "won" } else { "lost" })
}

pub fn minutes(time: TimeControl) -> String {
    t!(minutes, count = time.minutes())
}

pub fn minutes_and_seconds(time: Duration) -> String {
    let seconds = (time.as_millis() as u32).div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn rated(is_rated: bool) -> String {
    if is_rated { t!(rated) } else { t!(unrated) }
}

pub fn pool(pool: Pool) -> String {
    [t!(pool.variant; game_short_name), minutes(pool.minutes)].join(" · ")
}

pub fn terms(pool: Pool, is_rated: bool) -> String {
    [t!(pool.variant; game_name), minutes(pool.minutes), rated(is_rated)].join(" · ")
}

/// Never 0 or 100, which only what is known deserves.
pub fn percent(chances: f32) -> u32 {
    ((chances * 100.0).round() as u32).clamp(1, 99)
}

pub fn signed(change: i32) -> String {
    format!("{}{}", ["−", "±", "+"][(change.signum() + 1) as usize], change.abs())
}

pub fn tally(standing: &Standing) -> String {
    t!(tally, wins = standing.wins, draws = standing.draws, losses = standing.losses)
}

/// The words for a guest and a deleted account hold brackets, which no username can.
pub fn person(person: &Person) -> String {
    match person {
        Person::Account(name) => name.clone(),
        Person::Guest => t!(guest),
        Person::Deleted => t!(deleted_player),
        Person::Zen(level) => level.name(),
    }
}

pub fn error(error: Error) -> String {
    match error {
        Error::Unavailable => t!(error_unavailable),
        Error::Malformed
        | Error::CrossOrigin
        | Error::NotOffered
        | Error::NotConnected
        | Error::HostIsAway => t!(error_refused),
        Error::Outdated => t!(error_outdated),
        Error::TooManyRequests => t!(error_too_many),
        Error::NotFound => t!(no_such_game),
        Error::SignInNeeded => t!(error_sign_in),
        Error::NameLength => t!(error_name_length, fewest = NAME_LENGTH.start(), most = NAME_LENGTH.end()),
        Error::NameCharacters => t!(error_name_characters),
        Error::NameReserved => t!(error_name_reserved),
        Error::NameTaken => t!(error_name_taken),
        Error::PasswordLength => {
            t!(error_password_length, fewest = PASSWORD_LENGTH.start(), most = PASSWORD_LENGTH.end())
        }
        Error::PasswordCommon => t!(error_password_common),
        Error::OfferTooSoon => t!(error_offer_too_soon),
        Error::GameTooLong => t!(error_game_too_long, turns = record::MAX_TURNS),
        Error::HistoryFull => t!(error_history_full),
        Error::ProgressFull => t!(error_progress_full),
        Error::WrongPassword => t!(error_wrong_password),
        Error::WrongRecoveryCode => t!(error_wrong_code),
        Error::AlreadyPlaying => t!(error_already_playing),
        Error::OpponentIsPlaying => t!(error_opponent_playing),
        Error::OwnInvitation => t!(error_own_invitation),
        Error::TermsChanged => t!(error_terms_changed),
        Error::NotYourGame => t!(error_not_your_game),
        Error::NotYourTurn | Error::WrongTurn => t!(error_wrong_turn),
        Error::Illegal(reason) => illegal_move(Variant::NINE, reason),
    }
}

pub fn impossible(variant: Variant, error: SetupError) -> String {
    let reason = match error {
        SetupError::Malformed | SetupError::WrongBoard => t!(setup_unreadable),
        SetupError::TooManyPieces => t!(setup_too_many, count = variant.pieces),
        SetupError::TooFewPieces => t!(variant; setup_too_few),
        SetupError::TwoWinners => t!(setup_two_winners),
        SetupError::HandsOutOfStep => {
            t!(setup_hands, first = side(variant, Side::First), second = side(variant, Side::Second))
        }
    };
    t!(impossible_position, reason = reason)
}

pub fn bad_move(variant: Variant, fault: &ReplayError) -> String {
    let reason = match fault.reason {
        MoveError::Unreadable => t!(move_unreadable),
        MoveError::OutOfSequence => t!(move_out_of_sequence),
        MoveError::DoubleCapture => t!(move_double_capture),
        MoveError::Illegal(IllegalMove::HandEmpty) => t!(move_hand_empty),
        MoveError::Illegal(IllegalMove::NotOwnPiece) => t!(move_not_own),
        MoveError::Illegal(IllegalMove::CaptureMissing) => t!(move_capture_missing),
        MoveError::Illegal(IllegalMove::NotEnemyPiece) => t!(move_not_enemy),
        MoveError::Illegal(IllegalMove::Protected) => t!(move_protected),
        MoveError::Illegal(reason) => illegal_move(variant, reason),
    };
    t!(bad_move, number = fault.number(), text = fault.text, reason = reason)
}

pub fn bad_record(error: &RecordError) -> String {
    match error {
        RecordError::TooLarge => t!(record_too_large, megabytes = record::MAX_BYTES >> 20),
        RecordError::TooDeep { line } => t!(record_too_deep, line = line, most = record::MAX_NESTING),
        RecordError::TooLong { line } => t!(record_too_long, line = line, most = record::MAX_TURNS),
        RecordError::Unmatched { line, bracket } => {
            t!(record_unmatched, line = line, bracket = bracket.to_string())
        }
        RecordError::NotText => t!(record_not_text),
        RecordError::Empty => t!(record_empty),
        RecordError::UnknownVariant(name) => t!(record_unknown_variant, name = name),
        RecordError::Start(variant, error) => impossible(*variant, *error),
        RecordError::Ambiguous(_) => t!(fits_several),
    }
}

pub fn notice(variant: Variant, notice: &Notice) -> String {
    match notice {
        Notice::OtherResult { stated, counted } => t!(notice_result, stated = stated, counted = counted),
        Notice::Variation(fault) => t!(notice_variation, fault = bad_move(variant, fault)),
        Notice::Count(turns) => t!(notice_count, turns = turns),
    }
}
