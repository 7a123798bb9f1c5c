//! Plays two Gomocup engines against each other, each opening with both colours.

mod player;
mod statistics;

use clap::Parser;
use linkfive::base::Cell;
use linkfive::gomoku::{Game, Rule, Status, point_name};
use player::{Entry, Player};
use statistics::{Sprt, Tally};
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

/// Some engines print their move just before they start listening again, and drop a command that comes at once.
const SETTLING_TIME: Duration = Duration::from_millis(2);

#[derive(Parser)]
#[command(about = "Plays two Gomocup engines against each other, each opening with both colours")]
struct Options {
    /// The command that runs the first engine, whose results are shown
    first: String,
    /// The command that runs its opponent
    second: String,
    /// A file with one opening a line, as x,y offsets from the centre, Black first
    #[arg(long)]
    openings: PathBuf,
    /// An even number; by default, two for each opening
    #[arg(long)]
    games: Option<usize>,
    #[arg(long, default_value = "freestyle", value_parser = Rule::NAMES)]
    rule: String,
    #[arg(long, default_value_t = 15)]
    size: usize,
    /// Milliseconds a move
    #[arg(long, default_value_t = 100)]
    time: u64,
    /// An engine that is this many milliseconds late loses the game
    #[arg(long, default_value_t = 1000)]
    grace: u64,
    /// Call a game drawn when it has this many stones
    #[arg(long)]
    draw_after: Option<usize>,
    /// An INFO for the first engine, such as max_node=10000
    #[arg(long, value_name = "KEY=VALUE")]
    first_info: Vec<String>,
    /// An INFO for the second engine, such as timeout_turn=130
    #[arg(long, value_name = "KEY=VALUE")]
    second_info: Vec<String>,
    /// Stop when a sequential test can tell these two Elo differences apart
    #[arg(long, num_args = 2, value_names = ["ELO0", "ELO1"], allow_negative_numbers = true)]
    sprt: Option<Vec<f64>>,
    /// Add each game to this file: the first engine's colour, the winner, and the moves
    #[arg(long)]
    log: Option<PathBuf>,
}

struct Seat {
    entry: Entry,
    /// None after a fault, until the next game starts it again.
    player: Option<Player>,
    times: Vec<Duration>,
    faults: u32,
}

impl Seat {
    fn new(command: &str, info: &[String]) -> Result<Self, String> {
        if let Some(pair) = info.iter().find(|pair| !pair.contains('=')) {
            return Err(format!("{pair} is not key=value"));
        }
        Ok(Self {
            entry: Entry { command: command.into(), info: info.into() },
            player: None,
            times: Vec::new(),
            faults: 0,
        })
    }

    fn start(&mut self, game: &Game, options: &Options) -> Result<(), String> {
        let mut player = self.player.take().map_or_else(|| Player::launch(&self.entry), Ok)?;
        let started = player.start(&self.entry, game.size(), game.rule(), options.time);
        self.player = Some(player);
        started.map_err(|error| format!("{} {error}", self.entry.command))
    }

    fn play(&mut self, game: &mut Game, options: &Options) -> Result<(), String> {
        let (asked, patience) = (Instant::now(), Duration::from_millis(options.time.saturating_add(options.grace)));
        let cell = self.player.as_mut().ok_or("is not running")?.play(game.moves(), patience)?;
        self.times.push(asked.elapsed());
        std::thread::sleep(SETTLING_TIME);
        game.play(cell).map_err(|error| format!("played illegally: {error}"))
    }

    fn summary(&self) -> String {
        let mean = self.times.iter().sum::<Duration>() / self.times.len().max(1) as u32;
        let (mean, longest) = (mean.as_millis(), self.times.iter().max().map_or(0, Duration::as_millis));
        format!("{}: {mean} ms a move, {longest} ms at most, {} games forfeited", self.entry.command, self.faults)
    }
}

/// Plays on from `opening` with seat `black` as Black, and returns the first seat's half points.
fn play(opening: &Game, seats: &mut [Seat; 2], black: usize, options: &Options) -> Result<usize, String> {
    let mut game = opening.clone();
    seats.iter_mut().try_for_each(|seat| seat.start(&game, options))?;
    let mut status = game.status();
    while status == Status::Playing && options.draw_after.is_none_or(|stones| game.moves().len() < stones) {
        let seat = &mut seats[black ^ game.turn() as usize];
        status = match seat.play(&mut game, options) {
            Ok(()) => game.status(),
            Err(fault) => {
                eprintln!("{} {fault}", seat.entry.command);
                (seat.player, seat.faults) = (None, seat.faults + 1);
                Status::Won(game.turn().other())
            }
        };
    }
    let status = if status == Status::Playing { Status::Draw } else { status };
    if let Some(path) = &options.log {
        let moves: String = game.moves().iter().map(|&cell| point_name(cell, game.size())).collect();
        let file = std::fs::File::options().create(true).append(true).open(path);
        file.and_then(|mut file| writeln!(file, "{} {} {moves}", ["black", "white"][black], status.name()))
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    }
    Ok(if let Status::Won(winner) = status { 2 * usize::from(winner as usize == black) } else { 1 })
}

fn read_openings(options: &Options) -> Result<Vec<Game>, String> {
    let name = options.openings.display();
    let text = std::fs::read_to_string(&options.openings).map_err(|error| format!("cannot read {name}: {error}"))?;
    let empty = Game::new(options.size, Rule::from_name(&options.rule).unwrap_or_default())
        .map_err(|error| error.to_string())?;
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
    let lines = lines.filter(|(_, line)| !line.trim().is_empty() && !line.starts_with('#'));
    let read =
        |(number, line)| read_opening(line, empty.clone()).map_err(|error| format!("{name}, line {number}: {error}"));
    let openings: Vec<Game> = lines.map(read).collect::<Result<_, _>>()?;
    if openings.is_empty() { Err(format!("{name} has no openings")) } else { Ok(openings) }
}

fn read_opening(line: &str, mut game: Game) -> Result<Game, String> {
    let numbers = line.split([',', ' ', '\t']).filter(|word| !word.is_empty()).map(|word| word.parse::<i8>().ok());
    let numbers = numbers.collect::<Option<Vec<_>>>().filter(|numbers| numbers.len().is_multiple_of(2));
    let middle = game.size() as i16 / 2;
    for pair in numbers.ok_or("an opening is a list of x,y offsets")?.chunks(2) {
        game.play(Cell::new(middle, middle).offset(pair[1].into(), pair[0].into()))
            .map_err(|error| error.to_string())?;
    }
    Ok(game)
}

fn run(options: &Options) -> Result<(), String> {
    let openings = read_openings(options)?;
    let games = options.games.unwrap_or(2 * openings.len());
    let sprt = options.sprt.as_ref().map(|elos| Sprt { elo0: elos[0], elo1: elos[1] });
    if games == 0 || !games.is_multiple_of(2) {
        return Err(format!("--games must be even and above 0, not {games}"));
    } else if sprt.is_some_and(|sprt| sprt.elo0 >= sprt.elo1) {
        return Err("--sprt needs the lower Elo difference first".into());
    } else if games > 2 * openings.len() {
        eprintln!("The {} openings will repeat, so the error bars may be too narrow.", openings.len());
    }
    let mut seats =
        [Seat::new(&options.first, &options.first_info)?, Seat::new(&options.second, &options.second_info)?];
    let mut tally = Tally::default();
    for opening in openings.iter().cycle().take(games / 2) {
        tally.add_pair([play(opening, &mut seats, 0, options)?, play(opening, &mut seats, 1, options)?]);
        let Some(evidence) = sprt.map(|sprt| tally.evidence(sprt)) else {
            println!("{tally}");
            continue;
        };
        println!("{tally}, LLR {evidence:+.2} of ±{:.2}", Sprt::BOUND);
        if evidence.abs() >= Sprt::BOUND {
            println!("SPRT: the {} Elo difference is accepted", if evidence > 0.0 { "higher" } else { "lower" });
            break;
        }
    }
    seats.iter().for_each(|seat| println!("{}", seat.summary()));
    Ok(())
}

fn main() -> ExitCode {
    run(&Options::parse())
        .inspect_err(|error| eprintln!("arena: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
