//! An engine in another process, spoken to over the Gomocup protocol.

use linkfive::base::Cell;
use linkfive::gomoku::Rule;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

const START_TIME: Duration = Duration::from_secs(20);

/// How to run an engine, and what to tell it.
pub struct Entry {
    pub command: String,
    /// `key=value`, each sent as `INFO` after the arena's own.
    pub info: Vec<String>,
}

pub struct Player {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    /// Whether it has been told this game's position.
    is_in_game: bool,
}

impl Player {
    pub fn launch(entry: &Entry) -> Result<Self, String> {
        let words = split_command(&entry.command);
        let (program, arguments) = words.split_first().ok_or("an engine's command is empty")?;
        let spawned = Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.map_err(|error| format!("cannot run {program}: {error}"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("the engine has no pipes")?;
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            let mut lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| {
                let line = String::from_utf8_lossy(&line).trim().to_string();
                let is_chatter =
                    line.is_empty() || ["MESSAGE", "DEBUG", "INFO"].iter().any(|word| line.starts_with(word));
                if is_chatter { Ok(()) } else { sender.send(line) }
            })
        });
        Ok(Self { child, input, lines, is_in_game: false })
    }

    pub fn start(&mut self, entry: &Entry, size: usize, rule: Rule, milliseconds: u64) -> Result<(), String> {
        let bits = [0, 1, 4, 9][rule as usize];
        let mut info = format!("INFO rule {bits}\nINFO timeout_match 0\nINFO timeout_turn {milliseconds}\n");
        info.extend(entry.info.iter().map(|pair| format!("INFO {}\n", pair.replacen('=', " ", 1))));
        self.is_in_game = false;
        // Some engines need the rule before START, and some forget it there.
        match self.ask(&format!("{info}START {size}\n"), START_TIME)?.as_str() {
            "OK" => self.send(&info),
            other => Err(format!("answered START with {other}")),
        }
    }

    /// Its move after `moves`.
    pub fn play(&mut self, moves: &[Cell], patience: Duration) -> Result<Cell, String> {
        let command = match moves.last() {
            None => "BEGIN\n".into(),
            Some(last) if self.is_in_game => format!("TURN {},{}\n", last.col, last.row),
            Some(_) => {
                let stone = |(index, cell): (usize, &Cell)| {
                    format!("{},{},{}\n", cell.col, cell.row, 1 + (moves.len() - index) % 2)
                };
                format!("BOARD\n{}DONE\n", moves.iter().enumerate().map(stone).collect::<String>())
            }
        };
        self.is_in_game = true;
        let reply = self.ask(&command, patience)?;
        let cell =
            reply.split_once(',').and_then(|(x, y)| Some(Cell::new(y.trim().parse().ok()?, x.trim().parse().ok()?)));
        cell.ok_or_else(|| format!("answered {reply}"))
    }

    fn send(&mut self, text: &str) -> Result<(), String> {
        self.input.write_all(text.as_bytes()).map_err(|_| "exited".into())
    }

    fn ask(&mut self, command: &str, patience: Duration) -> Result<String, String> {
        self.send(command)?;
        self.lines.recv_timeout(patience).map_err(|error| match error {
            RecvTimeoutError::Timeout => "ran out of time".into(),
            RecvTimeoutError::Disconnected => "exited".into(),
        })
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        _ = self.send("END\n");
        let asked = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && asked.elapsed() < Duration::from_millis(500) {
            std::thread::sleep(Duration::from_millis(5));
        }
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// Splits at spaces, except inside double quotes.
fn split_command(command: &str) -> Vec<String> {
    let mut is_quoted = false;
    let words = command.split(|letter| {
        is_quoted ^= letter == '"';
        letter == ' ' && !is_quoted
    });
    words.filter(|word| !word.is_empty()).map(|word| word.replace('"', "")).collect()
}

#[test]
fn quotes_keep_a_path_with_spaces_whole() {
    assert_eq!(split_command(r#""my engines/brain"  --level 3"#), ["my engines/brain", "--level", "3"]);
}
