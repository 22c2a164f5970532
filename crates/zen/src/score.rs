//! A score is the mover's view. An estimate is [`PER_LOGIT`] times the log-odds of the expected result.

pub type Score = i32;

pub const PER_LOGIT: f32 = 100.0;
pub const MAX_ESTIMATE: Score = 5_000;
/// A win that the tables promise after one more capture, less the turns until that capture.
pub const TABLE_WIN: Score = 20_000;
/// A won game, less the turns until it is won.
pub const WIN: Score = 30_000;
pub const INFINITE: Score = WIN + 1;

#[inline]
pub fn is_proven(score: Score) -> bool {
    score.abs() > MAX_ESTIMATE
}

/// The mover's expected score, from 0 to 1.
pub fn chances(score: Score) -> f32 {
    1.0 / (1.0 + (-score as f32 / PER_LOGIT).exp())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Estimate(Score),
    /// Turns until the game ends or, in an ending of seven pieces, until the deciding capture.
    WinIn(u32),
    LossIn(u32),
}

pub fn verdict(score: Score) -> Verdict {
    let ceiling = if score.abs() > TABLE_WIN { WIN } else { TABLE_WIN };
    match score {
        _ if !is_proven(score) => Verdict::Estimate(score),
        1.. => Verdict::WinIn(ceiling.abs_diff(score)),
        _ => Verdict::LossIn(ceiling.abs_diff(-score)),
    }
}

/// Where the score says how long the game has to go.
pub fn turns_to_end(score: Score) -> Option<u32> {
    (score.abs() > TABLE_WIN).then(|| WIN.abs_diff(score.abs()))
}
