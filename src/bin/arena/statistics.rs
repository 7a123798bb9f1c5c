//! What a match shows. The two games on an opening are not independent, so the unit is the pair.

use std::fmt;

/// The first engine's results.
#[derive(Default)]
pub struct Tally {
    /// Losses, draws and wins.
    games: [u32; 3],
    /// Pairs, by their half points.
    pairs: [u32; 5],
}

/// Wald's sequential test between two Elo differences, with both error rates at 5%.
#[derive(Clone, Copy)]
pub struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
}

impl Sprt {
    /// ln(0.95 / 0.05): the evidence at which the test stops.
    pub const BOUND: f64 = 2.944;
}

impl Tally {
    /// Each game is 0, 1 or 2 half points.
    pub fn add_pair(&mut self, games: [usize; 2]) {
        games.iter().for_each(|&game| self.games[game] += 1);
        self.pairs[games[0] + games[1]] += 1;
    }

    fn count(&self) -> f64 {
        self.pairs.iter().sum::<u32>().into()
    }

    fn share(&self) -> f64 {
        (0..5).map(|points| f64::from(self.pairs[points]) * points as f64 / 4.0).sum::<f64>() / self.count()
    }

    /// The variance of `share`. One imagined pair, half won and half lost, keeps a short even run from looking certain.
    fn variance(&self) -> f64 {
        let pairs = |points: usize| f64::from(self.pairs[points]) + if points.is_multiple_of(4) { 0.5 } else { 0.0 };
        let squares: f64 = (0..5).map(|points| pairs(points) * (points as f64 / 4.0 - self.share()).powi(2)).sum();
        squares / (self.count() + 1.0) / self.count()
    }

    /// The Elo difference, and the ends of its 95% interval.
    fn elo(&self) -> [f64; 3] {
        let margin = 1.96 * self.variance().sqrt();
        [0.0, -margin, margin]
            .map(|offset| -400.0 * (1.0 / (self.share() + offset).clamp(0.0, 1.0) - 1.0).log10() + 0.0)
    }

    /// The log of how much likelier the results are under `elo1` than under `elo0`, by the normal approximation.
    pub fn evidence(&self, sprt: Sprt) -> f64 {
        let [low, high] = [sprt.elo0, sprt.elo1].map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        (high - low) * (2.0 * self.share() - low - high) / (2.0 * self.variance())
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([losses, draws, wins], [elo, low, high]) = (self.games, self.elo());
        let (games, percent) = (losses + draws + wins, 100.0 * self.share());
        write!(f, "{games} games: +{wins} ={draws} -{losses}, {percent:.1}%, Elo {elo:+.0} ({low:+.0} to {high:+.0})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(pairs: &[([usize; 2], usize)]) -> Tally {
        let mut tally = Tally::default();
        pairs.iter().for_each(|&(games, count)| (0..count).for_each(|_| tally.add_pair(games)));
        tally
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        // The variance is (100 / 16 + (9 / 16 + 1 / 16) / 2) / 101 / 100, so the share is 0.75 ± 0.05.
        let tally = tally(&[([2, 2], 50), ([2, 0], 50)]);
        assert_eq!(tally.to_string(), "200 games: +150 =0 -50, 75.0%, Elo +191 (+147 to +241)");
    }

    #[test]
    fn the_sequential_test_waits_for_evidence() {
        let sprt = Sprt { elo0: 0.0, elo1: 20.0 };
        assert!(tally(&[([2, 2], 3)]).evidence(sprt) < Sprt::BOUND);
        assert!(tally(&[([2, 2], 100), ([2, 0], 100), ([0, 0], 50)]).evidence(sprt) > Sprt::BOUND);
        assert!(tally(&[([2, 2], 400), ([2, 0], 400), ([0, 0], 400)]).evidence(sprt) < -Sprt::BOUND);
    }
}
