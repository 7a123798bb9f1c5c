//! Prints balanced openings in the form that the arena reads.

use crate::Engine;
use linkfive::gomoku::engine::openings::{BALANCED, Balancer};

/// Gives up on a board where this many handfuls of stones in a row are all lopsided.
const MAX_TRIES: usize = 10_000;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 100)]
    count: u32,
    /// Nodes of the search that must find an opening even
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    #[command(flatten)]
    engine: Engine,
}

pub fn run(options: &Options) -> Result<(), String> {
    let mut searcher = options.engine.searcher()?;
    let middle = searcher.position.size() as i16 / 2;
    for index in 0..options.count {
        let seed = u64::from(options.seed) << 32 | u64::from(index);
        let mut balancer = Balancer::new(3 + index as usize % 4, options.nodes, seed);
        let mut try_another = |_| {
            balancer.try_another(&mut searcher);
            balancer.imbalance < 2 * BALANCED
        };
        (0..MAX_TRIES).any(&mut try_another).then_some(()).ok_or("no balanced opening was found")?;
        let cells = balancer.best.iter().map(|point| point.cell().offset(-middle, -middle));
        println!("{}", cells.map(|cell| format!("{},{}", cell.col, cell.row)).collect::<Vec<_>>().join(", "));
    }
    Ok(())
}
