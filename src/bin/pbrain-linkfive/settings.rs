//! What `INFO` has told us, and the limits that follow from it.

use linkfive::gomoku::Rule;
use linkfive::gomoku::engine::search::{DEFAULT_TABLE_BYTES, MAX_DEPTH};

/// The memory used by everything but the transposition table, with room to spare.
const OTHER_BYTES: u64 = 8 << 20;
const MIN_TABLE_BYTES: u64 = 64 << 10;
/// Under a generous `max_memory` the table grows to this.
const MAX_TABLE_BYTES: u64 = 48 << 20;
/// A move may use this fraction of the time left for the match.
const MOVES_AHEAD: f64 = 16.0;

pub struct Settings {
    pub rule: Rule,
    /// Times are in milliseconds.
    turn_time: Option<i64>,
    match_time: Option<i64>,
    pub time_left: Option<i64>,
    max_memory: u64,
    pub max_nodes: Option<u64>,
    pub max_depth: u16,
}

impl Default for Settings {
    fn default() -> Self {
        let (rule, max_depth) = (Rule::Freestyle, MAX_DEPTH);
        Self { rule, turn_time: None, match_time: None, time_left: None, max_memory: 0, max_nodes: None, max_depth }
    }
}

impl Settings {
    /// `INFO` has no reply, so unknown keys and unreadable values are ignored.
    pub fn inform(&mut self, key: &str, value: &str) {
        let Ok(number) = value.parse::<i64>() else { return };
        let positive = u64::try_from(number).ok().filter(|&number| number > 0);
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => self.turn_time = Some(number),
            "timeout_match" => (self.match_time, self.time_left) = (Some(number), None),
            "time_left" => self.time_left = Some(number),
            "max_memory" => self.max_memory = positive.unwrap_or(0),
            "max_node" => self.max_nodes = positive,
            "max_depth" => self.max_depth = positive.map_or(MAX_DEPTH, |depth| depth.min(MAX_DEPTH.into()) as u16),
            "rule" if number >= 0 => {
                let rules = [(4, Rule::Renju), (8, Rule::Caro), (1, Rule::Standard)];
                self.rule =
                    rules.into_iter().find(|(bit, _)| number & bit != 0).map_or(Rule::Freestyle, |(_, rule)| rule);
            }
            _ => {}
        }
    }

    pub fn table_bytes(&self) -> usize {
        match self.max_memory {
            0 => DEFAULT_TABLE_BYTES,
            limit => (limit.saturating_sub(OTHER_BYTES) / 4 * 3).clamp(MIN_TABLE_BYTES, MAX_TABLE_BYTES) as usize,
        }
    }

    /// What is left of the match's time, if that is limited.
    fn match_left(&self) -> Option<i64> {
        if self.match_time == Some(0) { None } else { self.time_left.or(self.match_time) }
    }

    /// Keeps the match clock, for managers that do not send `time_left` before each move.
    pub fn spend(&mut self, milliseconds: f64) {
        self.time_left = self.match_left().map(|left| left.saturating_sub(milliseconds.ceil() as i64));
    }

    /// How long to think, leaving time for the reply to arrive.
    pub fn thinking_time(&self) -> f64 {
        let unstated = if self.max_nodes.is_some() { f64::INFINITY } else { 5000.0 };
        let turn = self.turn_time.map_or(unstated, |time| time as f64);
        let allowed = self.match_left().map_or(turn, |left| turn.min(left as f64 / MOVES_AHEAD));
        allowed - (4.0 + allowed / 25.0).min(200.0)
    }
}
