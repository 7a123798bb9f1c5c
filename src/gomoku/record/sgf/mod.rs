//! Smart Game Format: `(;SZ[15];B[hh](;W[ih])(;W[ig]))`. Reading takes one pass and no recursion.

mod builder;
mod property;
mod scanner;
mod writer;

pub use scanner::starts_game;
pub use writer::{Writing, write};

use super::draft::Draft;
use super::encoding::Texts;
use super::reading::{STEP, Source};
use super::{Cause, FileBytes};
use builder::{Builder, Fault};
use property::Property;
use scanner::Scanner;

pub struct Games {
    file: FileBytes,
    at: usize,
    /// The game that is being read.
    builder: Option<Builder>,
}

impl Games {
    pub fn new(file: FileBytes) -> Self {
        Self { file, at: 0, builder: None }
    }
}

impl Source for Games {
    fn read_ahead(&mut self, texts: &mut Texts) -> Result<bool, Cause> {
        if self.builder.is_none() {
            let Some(start) = (self.at..self.file.len()).find(|&at| starts_game(&self.file[at..])) else {
                return Ok(false);
            };
            self.at = start;
        }
        let builder = self.builder.get_or_insert_with(Builder::new);
        let mut scanner = Scanner::new(&self.file, self.at, texts.is_utf8);
        for _ in 0..2 * STEP {
            if scanner.eat(b';') {
                builder.end_node(texts)?;
            } else if scanner.eat(b'(') {
                builder.open_variation(texts)?;
            } else if !scanner.eat(b')') {
                read_property(&mut scanner, builder)?;
            } else if builder.close_variation(texts)? == 0 {
                self.at = scanner.offset();
                return Ok(false);
            }
        }
        self.at = scanner.offset();
        Ok(true)
    }

    fn next_game(&mut self, _: &mut Texts) -> Result<Option<Draft>, Cause> {
        Ok(self.builder.take().map(Builder::finish))
    }

    fn progress(&self) -> f32 {
        self.at as f32 / self.file.len() as f32
    }
}

fn read_property(scanner: &mut Scanner, builder: &mut Builder) -> Result<(), Cause> {
    let start = scanner.offset();
    let property = Property::named(scanner.name()?);
    loop {
        let value = scanner.value()?;
        match property.map_or(Ok(()), |property| builder.take(property, value)) {
            Ok(()) => {}
            Err(Fault::Limit(cause)) => return Err(cause),
            Err(Fault::Game(problem)) => builder.refuse(problem),
            Err(Fault::Unreadable) if builder.is_on_main_line() => return Err(scanner.unreadable(start).into()),
            Err(Fault::Unreadable) => builder.leave_out(|| scanner.unreadable(start)),
        }
        if !scanner.eat(b'[') {
            return Ok(());
        }
    }
}
