//! Scores, for the side to move. An estimate is the log-odds of winning times [`PER_LOG_ODDS`].

use super::job::CERTAIN;

pub type Score = i32;

pub const PER_LOG_ODDS: Score = 200;
/// The scale of the chances shown to players, which `train calibrate` fits to the results of games.
pub const SHOWN_PER_LOG_ODDS: Score = 255;
/// No estimate goes beyond this.
pub const MAX_ESTIMATE: Score = 4000;
/// A proven win scores this, less the plies to the five.
pub const WIN: Score = 30_000;
pub const INFINITE: Score = WIN + 1;
const PROVEN: Score = WIN - 1000;

pub fn is_win(score: Score) -> bool {
    score > PROVEN
}

pub fn is_loss(score: Score) -> bool {
    score < -PROVEN
}

pub fn is_proven(score: Score) -> bool {
    score.abs() > PROVEN
}

/// The expected result out of [`CERTAIN`], which only a proof reaches.
pub fn chance(score: Score) -> u16 {
    if is_proven(score) {
        return if score > 0 { CERTAIN } else { 0 };
    }
    let expected = 1.0 / (1.0 + (-score as f32 / SHOWN_PER_LOG_ODDS as f32).exp());
    ((expected * f32::from(CERTAIN) + 0.5) as u16).clamp(1, CERTAIN - 1)
}
