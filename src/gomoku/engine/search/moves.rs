//! Trying a node's moves: which to skip, and how deeply to search the rest.

use super::frames::{Awaiting, Breadth, Frame, Purpose, Step};
use super::node::Node;
use super::table::{Bound, Finding};
use super::{PLY, Searcher};
use crate::gomoku::engine::lines::Threat;
use crate::gomoku::engine::ordering::{self, PER_LOG_CHANCE};
use crate::gomoku::engine::point::Point;
use crate::gomoku::engine::score::{self, Score, WIN};

const SINGULAR_DEPTH: i32 = 6 * PLY;

/// How far down the list a move is.
#[derive(Clone, Copy)]
pub struct Lateness {
    /// The moves searched before it.
    pub count: i32,
    /// How much less promising it is than the most promising.
    pub gap: i32,
}

impl Searcher {
    /// Starts on a position's moves. The table's move often refutes, and then the others need no ranking.
    pub(super) fn open(&mut self, node: Node, known: Option<Finding>, judged: Score) -> Step {
        let mut candidates = self.position.candidates();
        let first = known.and_then(|known| known.best);
        let first = first.filter(|&point| candidates.contains(point) && self.position.is_legal(point));
        first.inspect(|&point| candidates.remove(point));
        self.frames.push(Frame { candidates, judged, ..Frame::new(node, Purpose::Branch) });
        let Some((point, known)) = first.zip(known) else { return self.try_next() };
        self.choose(point);
        let Some(beta) = self.singular_bar(node, known) else { return self.try_in_full() };
        self.frame().awaiting = Awaiting::Rivals(beta);
        let rivals = Node { alpha: beta - 1, beta, depth: node.depth / 2, ..node };
        self.frames.push(Frame { candidates, ..Frame::new(rivals, Purpose::Rivals) });
        self.try_next()
    }

    /// The table's move is singular, and earns more depth, if a shallow search finds no other that reaches this.
    fn singular_bar(&self, node: Node, known: Finding) -> Option<Score> {
        let is_reliable = known.bound != Bound::Upper && known.depth >= node.depth - 3 * PLY;
        let is_open = !score::is_proven(known.score) && !self.position.is_threatened();
        (node.depth >= SINGULAR_DEPTH && is_reliable && is_open)
            .then(|| known.score - self.parameters.singular_margin * node.depth / PLY)
    }

    /// Makes `point` the top frame's move.
    pub(super) fn choose(&mut self, point: Point) {
        let cost = if self.position.is_threatened() {
            self.parameters.defence_cost
        } else if self.position.threat(point, self.position.to_move()) >= Threat::Three {
            self.parameters.threat_cost
        } else {
            PLY
        };
        let frame = self.frame();
        frame.point = point;
        frame.depth = frame.node.depth - cost;
    }

    #[inline(always)]
    fn descend(&mut self, awaiting: Awaiting, child: Node) -> Step {
        let frame = self.frame();
        frame.awaiting = awaiting;
        let point = frame.point;
        if child.depth > 0 || self.refinements.leaf_lookup > 0 {
            self.table.prefetch(self.position.hash_after(point));
        }
        self.position.play(point);
        Step::Enter(child)
    }

    pub(super) fn try_in_full(&mut self) -> Step {
        let frame = self.frame();
        let child = frame.node.child(frame.depth);
        self.descend(Awaiting::Full, child)
    }

    /// A late move must earn a full search by beating alpha: first at a reduced depth, then at the full one.
    pub(super) fn scout(&mut self, lateness: Lateness) -> Step {
        let &mut Frame { node, point, depth, .. } = self.frame();
        let rate = self.refinements.reduction_by_deficit;
        let behind = self.frame().by_deficit(rate);
        let reduction = if depth > 0 { self.reduction(point, node, lateness) + behind } else { 0 };
        if reduction > PLY / 4 {
            self.descend(Awaiting::Reduced, Node { expects_cut: true, ..node.scout(depth - reduction) })
        } else {
            self.descend(Awaiting::Scout, node.scout(depth))
        }
    }

    /// Takes the score that the top frame was waiting for.
    pub(super) fn receive(&mut self, returned: Score) -> Step {
        let &mut Frame { node, purpose, awaiting, depth, .. } = self.frame();
        let score = -returned;
        match awaiting {
            Awaiting::Rivals(bar)
                if self.refinements.multi_cut > 0 && returned >= bar.max(node.beta) && !node.is_principal() =>
            {
                self.frames.pop();
                return Step::Return(returned);
            }
            Awaiting::Rivals(bar) => {
                if returned < bar {
                    self.frame().depth += self.parameters.singular_extension;
                }
                return self.try_in_full();
            }
            Awaiting::Reduced if score > node.alpha => {
                self.frame().awaiting = Awaiting::Scout;
                return Step::Enter(node.scout(depth));
            }
            _ => self.position.undo(),
        }
        match purpose {
            Purpose::Root => {
                self.frames.pop();
                Step::Return(score)
            }
            Purpose::Block(_) => {
                let frame = self.frame();
                frame.score = frame.score.max(score);
                self.try_next_block()
            }
            _ if matches!(awaiting, Awaiting::Scout) && score > node.alpha && score < node.beta => self.try_in_full(),
            _ => {
                self.frame().record(score);
                if self.frame().is_cut() { self.close() } else { self.try_next() }
            }
        }
    }

    /// Blocking a four uses no depth.
    pub(super) fn try_next_block(&mut self) -> Step {
        let frame = self.frame();
        if let Purpose::Block(blocks) = &mut frame.purpose
            && let Some(point) = blocks.next()
        {
            frame.point = point;
            return self.try_in_full();
        }
        let score = frame.score.max(frame.node.ply + 2 - WIN);
        self.frames.pop();
        Step::Return(score)
    }

    fn try_next(&mut self) -> Step {
        let &mut Frame { node, score, count, cursor, .. } = self.frame();
        let mut cursor = cursor.unwrap_or_else(|| self.list(self.first_breadth(node)));
        let rate = self.refinements.gap_by_deficit;
        let behind = self.frame().by_deficit(rate);
        while let Some(ranked) = ordering::best_below(&self.moves[cursor.start..], cursor.last) {
            if cursor.last.replace(ranked).is_none() {
                cursor.top = ranked.promise();
            }
            let point = ranked.point();
            let lateness = Lateness { count, gap: cursor.top - ranked.promise() };
            // Nothing is skipped until some move avoids a proven loss, so a loss is proven against every candidate.
            let skip =
                !score::is_loss(score) && self.is_too_late(node.depth, Lateness { gap: lateness.gap + behind, count });
            if skip && !self.position.is_threatened() {
                break;
            }
            if (!skip || self.is_direct_defence(point)) && self.position.is_legal(point) {
                self.frame().cursor = Some(cursor);
                self.choose(point);
                return if count == 0 { self.try_in_full() } else { self.scout(lateness) };
            }
        }
        if cursor.breadth == Breadth::Lively && score::is_loss(score) {
            self.moves.truncate(cursor.start);
            self.frame().cursor = Some(self.list(Breadth::Quiet));
            return self.try_next();
        }
        self.frame().cursor = Some(cursor);
        self.close()
    }

    pub(super) fn is_too_late(&self, depth: i32, lateness: Lateness) -> bool {
        let parameters = &self.parameters;
        10 * lateness.count >= parameters.count_base + parameters.count_slope * depth / PLY
            || lateness.gap > parameters.gap_base + parameters.gap_slope * depth / PLY
    }

    /// Whether the move answers an open three, rather than putting it off with a four.
    fn is_direct_defence(&self, point: Point) -> bool {
        self.position.is_threatened() && self.position.threat(point, self.position.to_move()) < Threat::Four
    }

    fn reduction(&self, point: Point, node: Node, lateness: Lateness) -> i32 {
        let parameters = &self.parameters;
        let log_depth = log(node.depth / PLY + 1);
        parameters.reduction_by_count * log_depth * log(lateness.count + 1) / (100 * 100)
            + parameters.reduction_by_gap * lateness.gap / PER_LOG_CHANCE
            + parameters.reduction_when_cut * i32::from(node.expects_cut)
            - parameters.principal_relief * i32::from(node.is_principal())
            - parameters.defence_relief * i32::from(self.is_direct_defence(point))
    }

    /// Ends the top frame, and keeps what it found.
    fn close(&mut self) -> Step {
        let &mut Frame { node, purpose, mut score, best, count, cursor, judged, .. } = self.frame();
        if count == 0 {
            // Every defence is forbidden, or there is none; or else Black has only forbidden points left.
            let is_lost = matches!(purpose, Purpose::Rivals) || self.position.defences().is_some();
            let plies = if self.position.is_threatened() { 4 } else { 6 };
            score = if is_lost { node.ply + plies - WIN } else { 0 };
        } else if score >= node.beta {
            self.learn();
        }
        if matches!(purpose, Purpose::Branch) {
            let bound = match best {
                None => Bound::Upper,
                Some(_) if score >= node.beta => Bound::Lower,
                Some(_) => Bound::Exact,
            };
            let finding = Finding { score, bound, depth: node.depth, best };
            self.table.put(self.position.hash(), node.ply, finding);
            if finding.settles(judged, judged) {
                self.correct(score - judged, node.depth);
            }
        }
        cursor.inspect(|cursor| self.moves.truncate(cursor.start));
        self.frames.pop();
        Step::Return(score)
    }
}

/// About a hundred times the natural logarithm: straight lines between the powers of two.
fn log(number: i32) -> i32 {
    let power = number.max(1).ilog2();
    69 * power as i32 + ((69 * number) >> power) - 69
}
