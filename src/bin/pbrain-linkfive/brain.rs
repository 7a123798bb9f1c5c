//! Choosing moves within the manager's limits.

use crate::options::Options;
use crate::settings::Settings;
use linkfive::base::{Cell, Random};
use linkfive::gomoku::engine::Service;
use linkfive::gomoku::engine::evaluation::Evaluator;
use linkfive::gomoku::engine::job::{Request, Setup, Task};
use linkfive::gomoku::engine::limits::{Budget, Clock};
use linkfive::gomoku::engine::network;
use linkfive::gomoku::engine::openings::{BALANCED, Balancer};
use linkfive::gomoku::engine::position::Position;
use linkfive::gomoku::engine::score::Score;
use linkfive::gomoku::engine::search::Searcher;
use linkfive::gomoku::engine::tables::Tables;
use linkfive::gomoku::{Rule, point_name};
use std::rc::Rc;
use std::time::{Instant, SystemTime};

const SEED_NOISE: Score = 12;
const BALANCE_TRIES: usize = 300;
/// Well under what any machine searches, so that one try at a balanced opening is a small part of the turn.
const BALANCE_NODES_PER_MILLISECOND: f64 = 50.0;

pub struct Choice {
    pub cell: Cell,
    pub score: Score,
    /// A `MESSAGE` about the search, for people watching.
    pub message: String,
}

pub struct Brain {
    options: Options,
    pub settings: Settings,
    clock: Clock,
    /// Kept from move to move, with the rule, board size and table size that it was made for.
    searcher: Option<(Searcher, (Rule, usize, usize))>,
    service: Service,
    random: Random,
}

impl Brain {
    pub fn new(options: Options) -> Self {
        let start = Instant::now();
        let now = move || start.elapsed().as_secs_f64() * 1000.0;
        let time = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64);
        let random = Random::new(if options.seed == 0 { time } else { options.seed.into() });
        Self {
            options,
            settings: Settings::default(),
            clock: Rc::new(now),
            searcher: None,
            service: Service::new(now),
            random,
        }
    }

    pub fn now(&self) -> f64 {
        (self.clock)()
    }

    /// Does the set-up for a new game, so that the first move does not pay for it.
    pub fn new_game(&mut self, size: usize) {
        self.settings.time_left = None;
        if let Some((searcher, _)) = &mut self.searcher {
            searcher.clear();
        }
        if self.options.level.is_none() {
            self.searcher(size);
        }
    }

    fn searcher(&mut self, size: usize) -> &mut Searcher {
        let wanted = (self.settings.rule, size, self.settings.table_bytes());
        // The old table is freed before a new one is made.
        self.searcher.take_if(|(_, made_for)| *made_for != wanted);
        let (searcher, _) = self.searcher.get_or_insert_with(|| {
            let (rule, size, table_bytes) = wanted;
            let mut searcher = Searcher::new(Position::new(Rc::new(Tables::new(rule)), size), table_bytes);
            let network = self.options.network.as_ref().filter(|_| network::is_stronger(size));
            searcher.evaluator = Evaluator::new(network, searcher.position.tables());
            searcher.parameters = self.options.parameters.clone();
            (searcher, wanted)
        });
        searcher
    }

    fn show(&mut self, setup: &Setup) -> Result<&mut Searcher, String> {
        let searcher = self.searcher(setup.size);
        searcher.position.set_up(setup)?;
        Ok(searcher)
    }

    /// The move to play, found by the time the clock reads `deadline`.
    pub fn choose(&mut self, setup: &Setup, deadline: f64) -> Result<Choice, String> {
        const NO_MOVE: &str = "there is no legal move";
        if let Some(level) = self.options.level {
            let task = Task::Play { level, seed: self.random.next_u32() };
            let reply = self.service.run(&Request { setup: setup.clone(), task });
            let line = reply.lines.first().ok_or_else(|| reply.error.clone().unwrap_or(NO_MOVE.into()))?;
            return Ok(Choice { cell: line.moves[0], score: line.score, message: format!("MESSAGE level {level}") });
        }
        if setup.black.is_empty() && setup.white.is_empty() {
            let middle = setup.size as i16 / 2;
            return Ok(Choice { cell: Cell::new(middle, middle), score: 0, message: "MESSAGE centre".into() });
        }
        let (clock, depth, nodes) = (self.clock.clone(), self.settings.max_depth, self.settings.max_nodes);
        let (noise, mut random) =
            (if self.options.seed == 0 { 0 } else { SEED_NOISE }, Random::new(self.random.next_u32().into()));
        let searcher = self.show(setup)?;
        let first_node = searcher.position.nodes();
        let budget = Budget::until_node(first_node.saturating_add(nodes.unwrap_or(u64::MAX)));
        let mut analysis = searcher.analyse(1).up_to_depth(depth).with_whims(noise, &mut random);
        searcher.run(&mut analysis, budget.with_deadline(&clock, deadline), |so_far| !so_far.is_forced());
        let (best, nodes) = (*analysis.best().first().ok_or(NO_MOVE)?, searcher.position.nodes() - first_node);
        let line: Vec<String> =
            searcher.line(best.point).iter().map(|point| point_name(point.cell(), setup.size)).collect();
        let message =
            format!("MESSAGE depth {} score {} nodes {nodes} line {}", analysis.depth(), best.score, line.join(" "));
        Ok(Choice { cell: best.point.cell(), score: best.score, message })
    }

    /// `stones` more stones that leave the position about even; none if there is no room.
    pub fn balance(&mut self, setup: &Setup, stones: usize, deadline: f64) -> Result<Vec<Cell>, String> {
        let (clock, time) = (self.clock.clone(), (deadline - self.now()).min(5000.0));
        let mut balancer =
            Balancer::new(stones, (time * BALANCE_NODES_PER_MILLISECOND) as u64, self.random.next_u32().into());
        let searcher = self.show(setup)?;
        for _ in 0..BALANCE_TRIES {
            balancer.try_another(searcher);
            if balancer.imbalance < BALANCED / 2 || clock() + time / 4.0 >= deadline && !balancer.best.is_empty() {
                break;
            }
        }
        Ok(balancer.best.iter().map(|point| point.cell()).collect())
    }
}
