//! Compares the winning chances that players see with how games really ended.

use crate::samples;
use linkfive::gomoku::engine::job::CERTAIN;
use linkfive::gomoku::engine::score::{self, SHOWN_PER_LOG_ODDS, Score};
use std::path::PathBuf;

const BINS: usize = 10;

#[derive(clap::Args)]
pub struct Options {
    /// Files of samples that the network was not trained on
    #[arg(required = true)]
    samples: Vec<PathBuf>,
}

pub fn run(options: &Options) -> Result<(), String> {
    let estimates = samples::read_files(&options.samples)?.into_iter().filter(|sample| !score::is_proven(sample.score));
    let outcomes: Vec<(Score, f64)> =
        estimates.filter_map(|sample| Some((sample.score, f64::from(sample.result?) / 2.0))).collect();
    if outcomes.is_empty() {
        return Err("the files hold no estimate with a result".into());
    }
    let mut bins = [(0, 0.0, 0.0); BINS];
    for &(score, result) in &outcomes {
        let shown = f64::from(score::chance(score)) / f64::from(CERTAIN);
        let (count, shown_sum, result_sum) = &mut bins[(shown * BINS as f64) as usize];
        (*count, *shown_sum, *result_sum) = (*count + 1, *shown_sum + shown, *result_sum + result);
    }
    println!("positions  shown  scored");
    for (count, shown, result) in bins.into_iter().filter(|bin| bin.0 > 0) {
        println!("{count:9} {:5.0}% {:6.0}%", 100.0 * shown / f64::from(count), 100.0 * result / f64::from(count));
    }
    println!("SHOWN_PER_LOG_ODDS is {SHOWN_PER_LOG_ODDS}; {} fits best", best_scale(&outcomes));
    Ok(())
}

/// The score for each unit of log-odds that makes the results likeliest.
fn best_scale(outcomes: &[(Score, f64)]) -> Score {
    let surprise = |scale: Score| {
        let each = outcomes.iter().map(|&(score, result)| {
            let log_odds = f64::from(score) / f64::from(scale);
            log_odds.exp().ln_1p() - result * log_odds
        });
        each.sum::<f64>()
    };
    let scales = (50..=1000).step_by(5).map(|scale| (surprise(scale), scale));
    scales.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |(_, scale)| scale)
}

#[test]
fn a_score_that_wins_three_games_in_four_is_ln_3_units() {
    assert_eq!(best_scale(&[(330, 1.0), (330, 1.0), (-330, 0.0), (-330, 1.0)]), 300);
}
