//! Measures the difficulty of each Lianliankan level, and can put the file in that order.

use clap::Parser;
use linkfive::link::difficulty::{Difficulty, measure};
use linkfive::link::{Config, levels};
use std::{error::Error, fs, path::PathBuf, process::ExitCode};

/// Plays each level with a simulated player and prints how hard it was.
#[derive(Parser)]
struct Arguments {
    #[arg(default_value = "src/link/levels.txt")]
    file: PathBuf,
    /// Rewrite the file, easiest level first. Only the comments at its top are kept.
    #[arg(long)]
    sort: bool,
}

struct Level<'a> {
    lines: Vec<&'a str>,
    config: Config,
    difficulty: Difficulty,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{}: {error}", arguments.file.display());
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let text = fs::read_to_string(&arguments.file)?;
    let mut measured = Vec::new();
    for (lines, number) in levels::blocks(&text).into_iter().zip(1..) {
        let config = levels::parse(&lines, number)?;
        let difficulty = measure(&config).map_err(|error| format!("level {number}: {error}"))?;
        measured.push(Level { lines, config, difficulty });
    }
    if arguments.sort {
        measured.sort_by(|a, b| a.difficulty.pressure.total_cmp(&b.difficulty.pressure));
        let comments: Vec<_> = text.lines().take_while(|line| line.starts_with("//")).collect();
        let blocks: Vec<_> = measured.iter().map(|level| level.lines.join("\n")).collect();
        fs::write(&arguments.file, format!("{}\n\n{}\n", comments.join("\n"), blocks.join("\n\n")))?;
    }
    println!("level  tiles  movement          choices  dead ends  seconds  pressure");
    for (level, number) in measured.iter().zip(1..) {
        let layout = level.config.setup(0, 0)?.layout;
        let (tiles, movement) = (layout.tile_count(), layout.rules().movement.name());
        let Difficulty { choices, dead_ends, seconds, pressure } = level.difficulty;
        println!("{number:5}  {tiles:5}  {movement:16}  {choices:7.1}  {dead_ends:9.2}  {seconds:7.0}  {pressure:8.3}");
    }
    Ok(())
}
