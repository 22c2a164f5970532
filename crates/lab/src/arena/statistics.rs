//! Scores, Elo and the sequential test. The two games of an opening are one observation, since
//! the opening sways both.

use std::fmt;

#[derive(Default)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub void: u32,
    /// For each opening, the points won and the games that counted.
    pairs: Vec<(f64, f64)>,
}

fn elo(score: f64) -> f64 {
    -400.0 * (1.0 / score.clamp(0.001, 0.999) - 1.0).log10()
}

fn score_at(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

impl Tally {
    /// Each game is 1, 0.5 or 0 for the first player, or `None` if it was void.
    pub fn add_pair(&mut self, games: [Option<f64>; 2]) {
        for game in games {
            *match game {
                None => &mut self.void,
                Some(1.0) => &mut self.wins,
                Some(0.0) => &mut self.losses,
                Some(_) => &mut self.draws,
            } += 1;
        }
        self.pairs.push((games.iter().flatten().sum(), games.iter().flatten().count() as f64));
    }

    fn games(&self) -> f64 {
        f64::from(self.wins + self.draws + self.losses).max(1.0)
    }

    pub fn score(&self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / self.games()
    }

    fn score_variance(&self) -> f64 {
        let squares = self.pairs.iter().map(|(points, games)| (points - games * self.score()).powi(2));
        squares.sum::<f64>() / self.games().powi(2)
    }

    /// Half the width of the score's 95% interval.
    pub fn margin(&self) -> f64 {
        1.96 * self.score_variance().sqrt()
    }

    /// Whether the first player is `gain` Elo stronger rather than equal, with both errors at 5%.
    /// `None` while the games cannot tell.
    pub fn sprt(&self, gain: f64) -> Option<bool> {
        const FEWEST_PAIRS: usize = 20;
        let hoped = score_at(gain);
        let log_likelihood_ratio =
            (hoped - 0.5) * (self.score() - (hoped + 0.5) / 2.0) / self.score_variance();
        (self.pairs.len() >= FEWEST_PAIRS && log_likelihood_ratio.abs() > 19f64.ln())
            .then_some(log_likelihood_ratio > 0.0)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let score = self.score();
        let margin = self.margin();
        write!(f, "+{} ={} -{} ({} void), ", self.wins, self.draws, self.losses, self.void)?;
        write!(f, "score {:.1}% ± {:.1}, ", 100.0 * score, 100.0 * margin)?;
        write!(f, "Elo {:+.0} [{:+.0}, {:+.0}]", elo(score), elo(score - margin), elo(score + margin))
    }
}

#[cfg(test)]
mod tests {
    use super::Tally;

    fn tally(pairs: &[([Option<f64>; 2], usize)]) -> Tally {
        let mut tally = Tally::default();
        pairs.iter().for_each(|&(pair, times)| (0..times).for_each(|_| tally.add_pair(pair)));
        tally
    }

    #[test]
    fn the_interval_is_taken_over_pairs() {
        let tally = tally(&[([Some(1.0), Some(1.0)], 50), ([Some(1.0), Some(0.0)], 50), ([None, None], 1)]);
        assert_eq!(tally.to_string(), "+150 =0 -50 (2 void), score 75.0% ± 4.9, Elo +191 [+148, +240]");
    }

    #[test]
    fn the_sequential_test_accepts_rejects_and_waits() {
        let won = [Some(1.0), Some(0.5)];
        let lost = [Some(0.0), Some(0.5)];
        assert_eq!(tally(&[(won, 150), (lost, 90)]).sprt(20.0), Some(true));
        assert_eq!(tally(&[(won, 300), (lost, 300)]).sprt(20.0), Some(false));
        assert_eq!(tally(&[(won, 12), (lost, 10)]).sprt(20.0), None);
    }
}
