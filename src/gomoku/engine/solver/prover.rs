//! Victory by continuous threats (VCT), by depth-first proof-number search: always work on the line that is
//! closest to being settled, however deep it is.
//!
//! A threat is any move after which the attacker would win by fours if the defender passed.

use super::numbers::{NEVER, Numbers, Table};
use crate::gomoku::Stone;
use crate::gomoku::engine::fours::{Effort, FourSearch};
use crate::gomoku::engine::limits::Budget;
use crate::gomoku::engine::lines::{Pattern, Threat};
use crate::gomoku::engine::point::{MAX_STONES, Point, PointSet};
use crate::gomoku::engine::position::Position;

/// The longest win by threats that is looked for.
pub const MAX_THREAT_PLIES: usize = 81;
/// The longest run of fours that ends such a win or makes a move a threat.
const FOUR_PLIES: u16 = 17;

/// The attacking moves that are tried. Each scope is far quicker to search than the next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    Fours,
    /// Also moves that threaten an open four or a four-three.
    Threes,
    /// Every threat.
    Threats,
}

fn xp(n: &'static str) -> bool {
    thread_local!(static X: String = std::env::var("X").unwrap_or_default());
    X.with(|x| x.contains(n))
}

fn xn(i: usize) -> i32 {
    thread_local!(static X: Vec<i32> = std::env::var("Y").unwrap().split(',').map(|x| x.parse().unwrap()).collect());
    X.with(|x| x[i])
}
pub struct Prover {
    attacker: Stone,
    /// The stones on the board at the root, where a defender has to answer even if nothing is threatened.
    root: usize,
    /// The five must come by the time there are this many stones. It may only fall, which keeps failures valid.
    pub horizon: usize,
    scope: Scope,
    pub budget: Budget,
    table: Table,
    fours: FourSearch,
    /// The move lists of the current line, end to end.
    children: Vec<(Point, Numbers)>,
}

/// The moves of a position that is not settled at a glance.
struct Choices {
    first: PointSet,
    /// Whether every other empty point has to be refuted too, once those are.
    is_partial: bool,
    /// The length of the win against the moves that are left out.
    plies: u16,
}

impl Prover {
    /// A prover of wins by fours.
    pub fn new(position: &Position, attacker: Stone, nodes: u64) -> Self {
        Self {
            attacker,
            root: position.count(),
            horizon: MAX_STONES + 2,
            scope: Scope::Fours,
            budget: Budget::unlimited(),
            table: Table::for_nodes(nodes),
            fours: FourSearch::new(Effort::Thorough),
            children: Vec::with_capacity((MAX_THREAT_PLIES + 1) * MAX_STONES),
        }
    }

    pub fn scope(&self) -> Scope {
        self.scope
    }

    pub fn widen(&mut self) {
        self.scope = if self.scope == Scope::Fours { Scope::Threes } else { Scope::Threats };
        self.horizon = self.horizon.min(self.root + MAX_THREAT_PLIES);
        self.table.clear();
        if xp("q") {
            self.fours = FourSearch::new(if self.scope == Scope::Threes { Effort::Quick } else { Effort::Thorough });
        }
    }

    /// Works until the position is settled or the budget is spent.
    pub fn prove(&mut self, position: &mut Position) -> Numbers {
        let known = self.recall(position.hash(), self.plies_left(position)).filter(|known| known.proof == 0);
        known.unwrap_or_else(|| self.visit(position, Numbers::open(NEVER, NEVER)))
    }

    fn plies_left(&self, position: &Position) -> u16 {
        self.horizon.saturating_sub(position.count()) as u16
    }

    fn recall(&self, hash: u64, plies_left: u16) -> Option<Numbers> {
        self.table.get(hash).filter(|known| known.plies <= plies_left)
    }

    /// Works on the position until one of its numbers reaches its limit.
    fn visit(&mut self, position: &mut Position, limits: Numbers) -> Numbers {
        let attacking = position.to_move() == self.attacker;
        let choices = if attacking { self.attacks(position) } else { self.defences(position) };
        // A search for fours that was cut short says nothing.
        if self.budget.is_spent() {
            return Numbers::open(1, 1);
        }
        let numbers = choices.map_or_else(|settled| settled, |choices| self.expand(position, &choices, limits));
        self.table.put(position.hash(), numbers);
        numbers
    }

    fn attacks(&mut self, position: &mut Position) -> Result<Choices, Numbers> {
        let left = self.plies_left(position);
        let four_plies = if self.scope == Scope::Fours { left } else { left.min(FOUR_PLIES) };
        if let Some(win) = self.fours.find(position, four_plies, &mut self.budget) {
            return Err(Numbers::won(win.plies, Some(win.first)));
        } else if self.scope == Scope::Fours || left < 5 {
            return Err(Numbers::failed(None));
        }
        let first = if position.must_block() {
            position.blocks().collect()
        } else {
            let points = position.defences().unwrap_or(position.empty_points()).into_iter();
            let is_free = !position.tally(self.attacker.other()).reaches(Threat::FourThree);
            // A forced defence is worth trying even if it builds nothing, because an earlier threat may still stand.
            let least = if self.scope == Scope::Threats {
                Pattern::NarrowTwo
            } else if xp("t") {
                Pattern::NarrowThree
            } else {
                Pattern::Three
            };
            points.filter(|&point| !is_free || position.pattern_reaches(point, self.attacker, least)).collect()
        };
        Ok(Choices { first, is_partial: false, plies: 0 })
    }

    fn defences(&mut self, position: &mut Position) -> Result<Choices, Numbers> {
        let (defender, left) = (position.to_move(), self.plies_left(position));
        let is_root = position.count() == self.root;
        if self.scope < Scope::Threats && !is_root && !position.tally(self.attacker).reaches(Threat::FourThree) {
            return Err(Numbers::failed(None));
        } else if let Some(win) = self.fours.find(position, FOUR_PLIES, &mut self.budget) {
            return Err(Numbers::failed(Some(win.first)));
        }
        let exact = if position.must_block() {
            Some((position.blocks().collect(), 2))
        } else {
            position.defences().map(|defences| (defences, if position.is_threatened() { 4 } else { 6 }))
        };
        if let Some((first, plies)) = exact {
            return if plies <= left {
                Ok(Choices { first, is_partial: false, plies })
            } else {
                Err(Numbers::failed(None))
            };
        }
        self.fours.used = PointSet::default();
        position.set_to_move(self.attacker);
        let threat = self.fours.find(position, FOUR_PLIES, &mut self.budget);
        position.set_to_move(defender);
        if threat.is_none() && !is_root {
            return Err(Numbers::failed(None));
        }
        Ok(Choices { first: self.fours.used | position.fours(defender), is_partial: true, plies: 0 })
    }

    fn expand(&mut self, position: &mut Position, choices: &Choices, limits: Numbers) -> Numbers {
        let start = self.children.len();
        self.list(position, choices.first);
        let mut numbers = self.work(position, start, limits);
        if numbers.proof == 0 && choices.is_partial {
            let mut rest = position.empty_points();
            choices.first.into_iter().for_each(|point| rest.remove(point));
            self.list(position, rest);
            numbers = self.work(position, start, limits);
            if self.children.len() == start {
                // With no legal move at all, the game is drawn.
                numbers = Numbers::failed(None);
            }
        }
        self.children.truncate(start);
        if numbers.proof == 0 { Numbers { plies: numbers.plies.max(choices.plies), ..numbers } } else { numbers }
    }

    fn list(&mut self, position: &mut Position, points: PointSet) {
        let left = self.plies_left(position).saturating_sub(1);
        for point in points {
            if position.is_legal(point) {
                let numbers =
                    self.recall(position.hash_after(point), left).unwrap_or_else(|| self.guess(position, point));
                self.children.push((point, numbers));
            }
        }
    }

    /// The numbers of a move not yet tried: the more it builds, the sooner it is.
    fn guess(&self, position: &Position, point: Point) -> Numbers {
        let mover = position.to_move();
        let promise = |stone| i32::from(position.meaning(point, stone).promise[mover as usize]);
        let doubt = ((900 - promise(mover) - promise(mover.other())) / 100).clamp(1, 16) as u32;
        let score = crate::gomoku::engine::evaluation::Evaluator::Patterns.evaluate(position)
            * if mover == self.attacker { 1 } else { -1 };
        let base =
            ((xn(0) - score) / xn(1)).clamp(1, 30) as u32 + ((position.count() - self.root) as i32 * xn(2) / 4) as u32;
        if mover != self.attacker {
            Numbers::open(base + xn(3) as u32, doubt.div_ceil(2))
        } else if position.threat(point, mover) >= Threat::Three {
            Numbers::open(base + doubt * xn(4) as u32 / 2, 2)
        } else {
            Numbers::open(2 * base + doubt * xn(4) as u32, 1)
        }
    }

    fn work(&mut self, position: &mut Position, start: usize, limits: Numbers) -> Numbers {
        let attacking = position.to_move() == self.attacker;
        let (own_limit, other_limit) = limits.for_side(attacking);
        loop {
            let (numbers, index, runner_up) = combine(&self.children[start..], attacking);
            let (own, other) = numbers.for_side(attacking);
            if own >= own_limit || other >= other_limit || self.budget.check(position.nodes()) {
                return numbers;
            }
            let (point, child) = self.children[start + index];
            // Staying a little past the runner-up saves switching back and forth between the two.
            let own_limit = own_limit.min(runner_up + runner_up / 4 + 1);
            let other_limit = other_limit - other + child.for_side(attacking).1;
            position.play(point);
            self.children[start + index].1 = self.visit(position, Numbers::of_side(attacking, own_limit, other_limit));
            position.undo();
        }
    }
}

/// A position's numbers from its children's: the mover needs only one move to work, and the opponent must beat all.
/// Also gives the most hopeful child, and the mover's number for the second most.
fn combine(children: &[(Point, Numbers)], attacking: bool) -> (Numbers, usize, u32) {
    let (mut index, mut least, mut runner_up, mut total) = (0, NEVER, NEVER, 0);
    for (at, (_, child)) in children.iter().enumerate() {
        let (own, other) = child.for_side(attacking);
        total = (total + other).min(NEVER - 1);
        runner_up = runner_up.min(own.max(least));
        if own < least {
            (index, least) = (at, own);
        }
    }
    if xp("w") && total < NEVER - 1 {
        let o = children.iter().map(|c| c.1.for_side(attacking).1);
        total = (o.clone().max().unwrap_or(0) + o.filter(|&x| x > 0).count() as u32).saturating_sub(1);
    }
    let mut numbers = Numbers::of_side(attacking, least, if least == 0 { NEVER } else { total });
    numbers.best = children.get(index).map(|&(point, _)| point);
    if numbers.proof == 0 {
        let won = children.iter().filter(|(_, child)| child.proof == 0);
        let best = won.max_by_key(|(_, child)| if attacking { -i32::from(child.plies) } else { child.plies.into() });
        numbers = Numbers::won(best.map_or(0, |(_, child)| child.plies + 1), best.map(|&(point, _)| point));
    }
    (numbers, index, runner_up)
}
