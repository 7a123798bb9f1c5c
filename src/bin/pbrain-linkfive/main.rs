//! The Gomoku engine as a Gomocup brain: commands on standard input, replies on standard output.

mod brain;
mod options;
mod protocol;
mod settings;

use options::Options;
use protocol::Session;
use std::io::{BufRead, Read, Write};
use std::process::ExitCode;

/// Longer lines are cut here, and the rest is dropped.
const MAX_LINE_BYTES: u64 = 4096;

fn main() -> ExitCode {
    let options = match Options::parse(std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned())) {
        Ok(Some(options)) => options,
        Ok(None) => {
            println!("{}", options::USAGE);
            return ExitCode::SUCCESS;
        }
        Err(error) => {
            eprintln!("pbrain-linkfive: {error}\n\n{}", options::USAGE);
            return ExitCode::from(2);
        }
    };
    let (mut session, mut input, mut output) = (Session::new(options), std::io::stdin().lock(), std::io::stdout());
    while let Some(line) = read_line(&mut input) {
        if line.trim().eq_ignore_ascii_case("END") {
            break;
        }
        if let Some(reply) = session.answer(&line)
            && writeln!(output, "{reply}").and_then(|()| output.flush()).is_err()
        {
            break;
        }
    }
    ExitCode::SUCCESS
}

fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    input.take(MAX_LINE_BYTES).read_until(b'\n', &mut line).ok().filter(|&length| length > 0)?;
    if !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').into())
}
