//! What the game asks of the engine, and what it answers.
//!
//! Both travel as JSON text, so the host only pipes strings, and the screens link this file without the search.

use crate::base::{Cell, Field, FieldError, Value};
use crate::gomoku::{MAX_SIZE, MIN_SIZE, Rule, Stone};
use crate::map;

/// Levels run from 1, which a child can beat, to this one, full strength.
pub const MAX_LEVEL: u8 = 8;
/// The most moves one analysis ranks.
pub const MAX_LINES: u8 = 8;
/// A certain win in [`Line::chance`].
pub const CERTAIN: u16 = 1000;

const SIDES: [Stone; 2] = [Stone::Black, Stone::White];
const SIDE_NAMES: [&str; 2] = ["black", "white"];
const METHOD_NAMES: [&str; 3] = ["fours", "threats", "search"];
const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;

/// A position. The counts of stones need not match, so that puzzles and set-up boards fit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub size: usize,
    pub rule: Rule,
    pub black: Vec<Cell>,
    pub white: Vec<Cell>,
    pub to_move: Stone,
}

/// What to do with the position. Node budgets give the same answer on every device;
/// a desktop browser searches about a million nodes a second, and a phone a third of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Choose a move: [`Reply::best_move`]. Another `seed` may give another move.
    Play { level: u8, seed: u32 },
    /// Rank the best `lines` moves, with a reply at each depth, until either limit is met (0 is no limit)
    /// or every line is proven.
    Analyse { lines: u8, nodes: u32, milliseconds: u32 },
    /// Look for a forced win for the side to move: by fours, else by threats unless `fours_only`.
    /// The reply has one proven line, as short as the budget could make it, or none, which disproves nothing.
    Solve { nodes: u32, fours_only: bool },
    /// Defend against a forced win; asked after a move, it tells whether that move still wins.
    /// The reply has one line: a proven loss that starts with the longest defence, or else a move that may hold.
    Defend { nodes: u32 },
    /// Swap2, on an empty board: one line of three balanced stones, black, white, black.
    ProposeOpening { seed: u32 },
    /// Swap2, with three or five stones down: [`Reply::side`] is the colour the engine takes.
    /// With three it may instead answer with no side and one line of two more stones, white then black.
    ChooseSide { seed: u32 },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub setup: Setup,
    pub task: Task,
}

/// How a result was proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Continuous fours (VCF), or an immediate five.
    Fours,
    /// Continuous fours and threes (VCT).
    Threats,
    /// The main search, which also plays quiet moves.
    Search,
}

/// A forced result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    /// Whether the side to move is the winner.
    pub wins: bool,
    /// Stones of both colours still to be played, the winning one included.
    pub plies: u16,
    pub method: Method,
}

/// A move with the play expected to follow, judged for the side to move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// Never empty. A line of [`Task::Solve`] or [`Task::Defend`] that is proven runs to the five.
    pub moves: Vec<Cell>,
    /// In the engine's own units; show `chance` to players.
    pub score: i32,
    /// The expected result, from 0 to [`CERTAIN`]. Only proven lines reach either end.
    pub chance: u16,
    pub proof: Option<Proof>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reply {
    /// False for a progress report, true for the last reply to a request.
    pub finished: bool,
    pub depth: u16,
    pub nodes: u32,
    /// Best first. Empty when the side to move has no legal move.
    pub lines: Vec<Line>,
    /// The answer to [`Task::ChooseSide`].
    pub side: Option<Stone>,
    /// While the network's weights are on their way, the percentage that has come.
    pub loading: Option<u8>,
    /// The network should have judged this position, but could not be loaded, so the weaker patterns did.
    pub without_network: bool,
    /// Why the request was refused, in English; for example, the position already holds a five.
    pub error: Option<String>,
}

impl Setup {
    /// The position after `moves`, Black first.
    pub fn from_moves(size: usize, rule: Rule, moves: &[Cell]) -> Self {
        let mut setup = Self { size, rule, black: Vec::new(), white: Vec::new(), to_move: Stone::Black };
        moves.iter().for_each(|&cell| setup.play(cell));
        setup
    }

    /// Adds a stone for the side to move, unchecked, and passes the turn.
    pub fn play(&mut self, cell: Cell) {
        if self.to_move == Stone::Black { &mut self.black } else { &mut self.white }.push(cell);
        self.to_move = self.to_move.other();
    }
}

impl Proof {
    /// The N of "win in N": the winner's own moves.
    pub fn winning_moves(self) -> u16 {
        self.plies.div_ceil(2)
    }
}

impl Request {
    pub fn encode(&self) -> String {
        let Setup { size, rule, black, white, to_move } = &self.setup;
        let task = match self.task {
            Task::Play { level, seed } => map! { "task" => "play", "level" => level, "seed" => seed },
            Task::Analyse { lines, nodes, milliseconds } => {
                map! { "task" => "analyse", "lines" => lines, "nodes" => nodes, "milliseconds" => milliseconds }
            }
            Task::Solve { nodes, fours_only } => {
                map! { "task" => "solve", "nodes" => nodes, "foursOnly" => fours_only }
            }
            Task::Defend { nodes } => map! { "task" => "defend", "nodes" => nodes },
            Task::ProposeOpening { seed } => map! { "task" => "propose", "seed" => seed },
            Task::ChooseSide { seed } => map! { "task" => "choose", "seed" => seed },
        };
        let request = task.with("size", *size).with("rule", rule.name()).with("toMove", to_move.name());
        request.with("black", write_cells(black)).with("white", write_cells(white)).to_json()
    }

    pub fn decode(text: &str) -> Result<Self, FieldError> {
        let value = parse("request", text)?;
        let field = Field::new("request", &value);
        let size = field.get("size").integer(MIN_SIZE as i64, MAX_SIZE as i64)? as usize;
        let setup = Setup {
            size,
            rule: Rule::ALL[field.get("rule").choice(&Rule::NAMES)?],
            black: read_cells(&field.get("black"), size)?,
            white: read_cells(&field.get("white"), size)?,
            to_move: SIDES[field.get("toMove").choice(&SIDE_NAMES)?],
        };
        Ok(Self { setup, task: read_task(&field)? })
    }
}

fn read_task(field: &Field) -> Result<Task, FieldError> {
    let number = |key| field.get(key).unsigned();
    let up_to = |key, max: u8| field.get(key).integer(1, max.into()).map(|count| count as u8);
    Ok(match field.get("task").choice(&["play", "analyse", "solve", "defend", "propose", "choose"])? {
        0 => Task::Play { level: up_to("level", MAX_LEVEL)?, seed: number("seed")? },
        1 => {
            let (nodes, milliseconds) = (number("nodes")?, number("milliseconds")?);
            Task::Analyse { lines: up_to("lines", MAX_LINES)?, nodes, milliseconds }
        }
        2 => Task::Solve { nodes: number("nodes")?, fours_only: field.get("foursOnly").flag()? },
        3 => Task::Defend { nodes: number("nodes")? },
        4 => Task::ProposeOpening { seed: number("seed")? },
        _ => Task::ChooseSide { seed: number("seed")? },
    })
}

impl Reply {
    pub fn best_move(&self) -> Option<Cell> {
        self.lines.first()?.moves.first().copied()
    }

    pub fn encode(&self) -> String {
        let reply = map! {
            "finished" => self.finished,
            "depth" => self.depth,
            "nodes" => self.nodes,
            "lines" => Value::list(self.lines.iter().map(write_line)),
            "side" => self.side.map(Stone::name),
            "loading" => self.loading,
            "withoutNetwork" => self.without_network,
            "error" => self.error.clone(),
        };
        reply.to_json()
    }

    pub fn decode(text: &str) -> Result<Self, FieldError> {
        let value = parse("reply", text)?;
        let field = Field::new("reply", &value);
        let mut reply = Self {
            finished: field.get("finished").flag()?,
            depth: field.get("depth").unsigned()? as u16,
            nodes: field.get("nodes").unsigned()?,
            lines: Vec::new(),
            side: field.optional("side").map(|side| side.choice(&SIDE_NAMES)).transpose()?.map(|side| SIDES[side]),
            loading: field.get("loading").integer(0, 100).ok().map(|percent| percent as u8),
            without_network: field.get("withoutNetwork").flag().unwrap_or(false),
            error: value.get("error").as_text().map(String::from),
        };
        for line in field.get("lines").list(MAX_LINES.into())? {
            reply.lines.push(read_line(&line)?);
        }
        Ok(reply)
    }
}

fn write_line(line: &Line) -> Value {
    let proof = line.proof.map(|proof| {
        map! { "wins" => proof.wins, "plies" => proof.plies, "method" => METHOD_NAMES[proof.method as usize] }
    });
    map! { "moves" => write_cells(&line.moves), "score" => line.score, "chance" => line.chance, "proof" => proof }
}

fn read_line(field: &Field) -> Result<Line, FieldError> {
    let read_proof = |proof: Field| {
        Ok(Proof {
            wins: proof.get("wins").flag()?,
            plies: proof.get("plies").unsigned()? as u16,
            method: [Method::Fours, Method::Threats, Method::Search][proof.get("method").choice(&METHOD_NAMES)?],
        })
    };
    Ok(Line {
        moves: read_cells(&field.get("moves"), MAX_SIZE)?,
        score: field.get("score").integer(i32::MIN.into(), i32::MAX.into())? as i32,
        chance: field.get("chance").integer(0, CERTAIN.into())? as u16,
        proof: field.optional("proof").map(read_proof).transpose()?,
    })
}

fn parse(name: &str, text: &str) -> Result<Value, FieldError> {
    Value::from_json(text).map_err(|error| FieldError(format!("the {name} is {error}")))
}

fn write_cells(cells: &[Cell]) -> Value {
    Value::list(cells.iter().copied())
}

fn read_cells(field: &Field, size: usize) -> Result<Vec<Cell>, FieldError> {
    let mut cells = Vec::new();
    for item in field.list(MAX_CELLS)? {
        cells.push(item.cell(size, size)?);
    }
    Ok(cells)
}
