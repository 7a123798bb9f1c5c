//! A game with its variations, comments and labels.
//!
//! ```
//! use linkfive::base::Cell;
//! use linkfive::gomoku::tree::{Move, NodeId, Tree};
//!
//! let mut tree = Tree::default();
//! let first = tree.add(NodeId::ROOT, Move::Place(Cell::new(7, 7)));
//! let main = tree.add(first, Move::Place(Cell::new(6, 7)));
//! let other = tree.add(first, Move::Pass);
//! assert_eq!(tree.children(first).collect::<Vec<_>>(), [main, other]);
//! assert_eq!(tree.main_line().collect::<Vec<_>>(), [first, main]);
//! ```

mod header;
mod position;
mod setup;
mod study;
mod walk;

pub use header::{Header, Loss};
pub use position::{Beyond, Position};
pub use setup::{Impossible, check_setup};
pub use study::Study;
pub use walk::Visit;

use super::MAX_SIZE;
use crate::base::Cell;
use std::collections::BTreeMap;
use std::iter::successors;

/// The most moves in one line: a full board, with a pass for every stone.
pub const MAX_LINE: usize = 2 * MAX_SIZE * MAX_SIZE;

/// What a side does with its turn. Sides alternate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Place(Cell),
    Pass,
}

impl Move {
    pub fn cell(self) -> Option<Cell> {
        match self {
            Move::Place(cell) => Some(cell),
            Move::Pass => None,
        }
    }
}

/// Names a node of one tree. It stays valid however the tree is edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(u32);

impl NodeId {
    /// The starting position.
    pub const ROOT: NodeId = NodeId(0);

    /// The root is nobody's child, so in a link to a child it stands for none.
    fn unless_root(self) -> Option<NodeId> {
        (self != Self::ROOT).then_some(self)
    }
}

/// A short text on a point of the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub cell: Cell,
    pub text: String,
}

/// What is said about the position after a node's move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub comment: String,
    pub labels: Vec<Label>,
}

static NO_NOTES: Notes = Notes { comment: String::new(), labels: Vec::new() };

impl Notes {
    /// Adds `text` to the comment, on a line of its own.
    pub fn append(&mut self, text: &str) {
        if !self.comment.is_empty() && !text.is_empty() {
            self.comment.push('\n');
        }
        self.comment.push_str(text);
    }
}

/// A library has millions of these, so a node owns no list: its children form a ring, held by the last of them.
/// That reaches both the first child and the place for a new one in a step.
#[derive(Clone, Copy, Debug)]
struct Node {
    played: Move,
    parent: NodeId,
    last_child: NodeId,
    next_sibling: NodeId,
}

/// Nodes are kept in blocks of this many, so that a library is never copied whole as it grows.
const BLOCK_NODES: usize = 1 << 14;

/// The first child of each node is the main line. A tree knows no rule: libraries explore fouls, and play on after a five.
#[derive(Clone, Debug)]
pub struct Tree {
    pub header: Header,
    blocks: Vec<Vec<Node>>,
    notes: BTreeMap<NodeId, Notes>,
}

impl Default for Tree {
    fn default() -> Self {
        Self::new(Header::default())
    }
}

impl Tree {
    pub fn new(header: Header) -> Self {
        let root = NodeId::ROOT;
        let nodes = vec![Node { played: Move::Pass, parent: root, last_child: root, next_sibling: root }];
        Self { header, blocks: vec![nodes], notes: BTreeMap::new() }
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.blocks[id.0 as usize / BLOCK_NODES][id.0 as usize % BLOCK_NODES]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.blocks[id.0 as usize / BLOCK_NODES][id.0 as usize % BLOCK_NODES]
    }

    /// How many nodes were ever added, the root included.
    fn count_nodes(&self) -> usize {
        (self.blocks.len() - 1) * BLOCK_NODES + self.blocks.last().map_or(0, Vec::len)
    }

    /// The move that leads to `node`; none for the root.
    pub fn played(&self, node: NodeId) -> Option<Move> {
        node.unless_root().map(|node| self.node(node).played)
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        node.unless_root().map(|node| self.node(node).parent)
    }

    pub fn first_child(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).last_child.unless_root().map(|last| self.node(last).next_sibling)
    }

    pub fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        let is_last = self.node(self.parent(node)?).last_child == node;
        (!is_last).then_some(self.node(node).next_sibling)
    }

    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(self.first_child(node), |&child| self.next_sibling(child))
    }

    /// The first child of `node`, the first child of that, and so on.
    pub fn line_after(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(self.first_child(node), |&child| self.first_child(child))
    }

    pub fn main_line(&self) -> impl Iterator<Item = NodeId> + '_ {
        self.line_after(NodeId::ROOT)
    }

    /// The nodes from the first move to `node`.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = successors(node.unless_root(), |&node| self.parent(node)?.unless_root()).collect();
        path.reverse();
        path
    }

    /// Adds a last child to `parent`. The caller sees to it that the point is free.
    pub fn add(&mut self, parent: NodeId, played: Move) -> NodeId {
        let count = self.count_nodes();
        let child = NodeId(count as u32);
        if count.is_multiple_of(BLOCK_NODES) {
            self.blocks.push(Vec::with_capacity(BLOCK_NODES));
        }
        self.blocks[count / BLOCK_NODES].push(Node { played, parent, last_child: NodeId::ROOT, next_sibling: child });
        self.attach(parent, child);
        child
    }

    fn attach(&mut self, parent: NodeId, child: NodeId) {
        self.node_mut(child).next_sibling = self.first_child(parent).unwrap_or(child);
        if let Some(last) = self.node(parent).last_child.unless_root() {
            self.node_mut(last).next_sibling = child;
        }
        self.node_mut(parent).last_child = child;
    }

    /// Reorders the children of `parent`, leaves some out, or brings back some that were left out.
    pub(crate) fn set_children(&mut self, parent: NodeId, children: &[NodeId]) {
        self.node_mut(parent).last_child = NodeId::ROOT;
        for &child in children {
            self.attach(parent, child);
        }
    }

    pub(crate) fn set_played(&mut self, node: NodeId, played: Move) {
        self.node_mut(node).played = played;
    }

    pub fn notes(&self, node: NodeId) -> &Notes {
        self.notes.get(&node).unwrap_or(&NO_NOTES)
    }

    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        self.notes.entry(node).or_default()
    }

    /// Drops the labels that are off the board, and the memory that was kept for more moves.
    pub(crate) fn tidy(&mut self) {
        let size = self.header.size;
        for notes in self.notes.values_mut() {
            notes.labels.retain(|label| label.cell.is_within(size, size));
        }
        self.blocks.iter_mut().for_each(Vec::shrink_to_fit);
    }

    /// How many moves there are in all lines together.
    pub fn count_moves(&self) -> usize {
        self.walk().filter(|visit| matches!(visit, Visit::Enter(_))).count()
    }

    /// The line that ends at `node` as a tree of its own, with its notes.
    pub fn only_line(&self, node: NodeId) -> Tree {
        let mut tree = Tree::new(self.header.clone());
        let mut end = NodeId::ROOT;
        *tree.notes_mut(end) = self.notes(end).clone();
        for original in self.path(node) {
            end = tree.add(end, self.node(original).played);
            *tree.notes_mut(end) = self.notes(original).clone();
        }
        tree
    }
}

/// Trees are equal if they hold the same moves and notes in the same order, however they were built.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        fn content(tree: &Tree) -> impl Iterator<Item = Option<(Option<Move>, &Notes)>> {
            tree.walk().map(|visit| match visit {
                Visit::Enter(node) => Some((tree.played(node), tree.notes(node))),
                Visit::Leave(_) => None,
            })
        }
        self.header == other.header
            && self.notes(NodeId::ROOT) == other.notes(NodeId::ROOT)
            && content(self).eq(content(other))
    }
}

impl Eq for Tree {}
