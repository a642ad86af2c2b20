//! The kernel for any processor and any frame.
//!
//! One node at a time, the processor would guess wrongly at every other branch and then wait for
//! memory. So a chunk is expanded in short passes that have no branches, and their reads overlap.

use alloc::vec;
use alloc::vec::Vec;

use super::node::Node;
use super::tree::{Reached, Tree};
use super::view::{PATTERN_COUNT, view_of};
use crate::backend::search::meter::{Halt, Meter};
use crate::layout::placement::Placement;

/// The nodes that are expanded together.
const CHUNK: usize = 64;

pub fn descend(tree: &Tree<'_>, root: &Node, bound: u32, meter: &mut Meter<'_>) -> Reached {
    let mut chunk = Chunk::new(tree);
    let mut stack = vec![*root];
    while let Some(first) = stack.last() {
        if u32::from(first.depth) == bound {
            return Ok(Some(first.path));
        }
        let start = stack.len().saturating_sub(CHUNK);
        let count = (stack.len() - start) as u64;
        meter.count(count, count)?;
        chunk.expand(&mut stack, start)?;
    }
    Ok(None)
}

/// The children that are within the bound, in tie order if their parents are.
pub fn children(tree: &Tree<'_>, parents: &[Node]) -> Result<Vec<Node>, Halt> {
    // A stack has the first node last.
    let mut chunk = Chunk::new(tree);
    let mut stack = Vec::new();
    for parents in parents.rchunks(CHUNK) {
        let start = stack.len();
        stack.extend(parents.iter().rev());
        chunk.expand(&mut stack, start)?;
    }
    stack.reverse();
    Ok(stack)
}

/// Room for a chunk's children. A byte can index it with no check.
const ROOM: usize = 4 * CHUNK;

/// What is left of no slack, once a move has spent some.
const OVERSPENT: u8 = u8::MAX;

/// What one view says of the children, for the pattern whose tile slid. Each field is a column, so
/// that the compiler can vectorise the arithmetic.
struct Turn {
    /// By the child's name, its index in the other columns.
    indices: [u8; ROOM],
    patterns: [u8; ROOM],
    /// The cells that the tile slides from and to, as the pattern's database sees them.
    from: [u8; ROOM],
    to: [u8; ROOM],
    placements: [Placement; ROOM],
    slack: [u8; ROOM],
}

impl Turn {
    const EMPTY: Turn = Turn {
        indices: [0; _],
        patterns: [0; _],
        from: [0; _],
        to: [0; _],
        placements: [Placement { layout: 0, order: 0 }; _],
        slack: [0; _],
    };
}

struct Chunk<'a> {
    tree: &'a Tree<'a>,
    parents: [Node; CHUNK],
    /// The `len` children that may be within the bound, last first, and then spare room. A child's
    /// *name* is four times its parent's index, plus its move's place in the tie order.
    names: [u8; ROOM + 4],
    len: u8,
    turns: [Turn; 2],
    /// For each child, the bit to read in this turn.
    entries: [u32; ROOM],
}

impl<'a> Chunk<'a> {
    fn new(tree: &'a Tree<'a>) -> Chunk<'a> {
        Chunk {
            tree,
            parents: [Node::default(); _],
            names: [0; _],
            len: 0,
            turns: [Turn::EMPTY; _],
            entries: [0; _],
        }
    }

    /// Replaces the nodes from `start` on by their children that are within the bound in both views.
    #[inline(always)]
    fn expand(&mut self, stack: &mut Vec<Node>, start: usize) -> Result<(), Halt> {
        self.list(&stack[start..]);
        stack.truncate(start);
        for turn in 0..2 {
            self.gather(turn);
            self.slide(turn);
            self.locate(turn);
            self.prune(turn)?;
        }
        self.push(stack);
        Ok(())
    }

    /// Names the moves that the parents allow.
    #[inline(always)]
    fn list(&mut self, parents: &[Node]) {
        self.parents[..parents.len()].copy_from_slice(parents);
        let mut len = 0;
        for (index, parent) in (0..).zip(parents) {
            let (places, count) = PLACES[usize::from(parent.state) % 16];
            let names = places + index * u32::from_le_bytes([4; 4]);
            self.names[usize::from(len)..][..4].copy_from_slice(&names.to_le_bytes());
            len += count;
        }
        self.len = len;
    }

    /// Finds each child's tile, and copies its pattern from the parent.
    #[inline(always)]
    fn gather(&mut self, turn_number: usize) {
        let turn = &mut self.turns[turn_number];
        for (at, &name) in self.names[..self.len.into()].iter().enumerate() {
            let parent = &self.parents[usize::from(name / 4)];
            // The view with less slack goes first, since it drops more children.
            let view = usize::from(parent.slack[1] < parent.slack[0]) ^ turn_number;
            let from = self.tree.neighbour(parent.blank, usize::from(name % 4));
            let owner = parent.tiles.owner(view, from);
            let pattern = &self.tree.views.patterns[owner];
            turn.indices[usize::from(name)] = at as u8;
            turn.patterns[at] = owner as u8;
            turn.from[at] = pattern.cell(from);
            turn.to[at] = pattern.cell(parent.blank);
            turn.placements[at] = parent.tiles.placements[owner];
            turn.slack[at] = parent.slack[view];
        }
    }

    #[inline(always)]
    fn slide(&mut self, turn_number: usize) {
        let turn = &mut self.turns[turn_number];
        for at in 0..usize::from(self.len) {
            turn.placements[at] = turn.placements[at].slide(turn.from[at], turn.to[at]);
        }
    }

    #[inline(always)]
    fn locate(&mut self, turn_number: usize) {
        let turn = &self.turns[turn_number];
        let patterns = &self.tree.views.patterns;
        for at in 0..usize::from(self.len) {
            let pattern = &patterns[usize::from(turn.patterns[at]) % PATTERN_COUNT];
            self.entries[at] = pattern.database.locate(turn.placements[at], turn.from[at]);
        }
    }

    /// Reads the entries, and drops the children that have spent more slack than they had.
    #[inline(always)]
    fn prune(&mut self, turn_number: usize) -> Result<(), Halt> {
        let entries = &mut self.entries[..self.len.into()];
        let store = self.tree.views.store;
        store.check(entries)?;
        let turn = &mut self.turns[turn_number];
        let bytes = store.bytes();
        for entry in entries.iter_mut() {
            *entry = u32::from(bytes[*entry as usize / 8]) >> (*entry % 8);
        }
        for (at, &entry) in entries.iter().enumerate() {
            let (placement, is_raised) = turn.placements[at].settle(entry & 1 == 1);
            turn.placements[at] = placement;
            turn.slack[at] = turn.slack[at].wrapping_sub(is_raised.into());
        }
        let mut len = 0;
        for at in 0..entries.len() {
            self.names[usize::from(len)] = self.names[at];
            len += u8::from(turn.slack[at] != OVERSPENT);
        }
        self.len = len;
        Ok(())
    }

    /// Copies each child's parent to the stack, and then makes the move there.
    #[inline(always)]
    fn push(&self, stack: &mut Vec<Node>) {
        let start = stack.len();
        let names = &self.names[..self.len.into()];
        stack.extend(names.iter().map(|&name| self.parents[usize::from(name / 4)]));
        for (&name, node) in names.iter().zip(&mut stack[start..]) {
            let place = usize::from(name % 4);
            let blank = self.tree.neighbour(node.blank, place);
            for turn in &self.turns {
                let at = usize::from(turn.indices[usize::from(name)]);
                let pattern = usize::from(turn.patterns[at]) % PATTERN_COUNT;
                node.tiles.placements[pattern] = turn.placements[at];
                node.slack[view_of(pattern)] = turn.slack[at];
            }
            node.tiles.move_owners(blank, node.blank);
            node.state = self.tree.on_board(self.tree.automaton.after(node.state, place), blank);
            node.path.set(node.depth.into(), place);
            node.blank = blank;
            node.depth += 1;
        }
    }
}

/// For each set of places, a byte for each member, last first; and their count.
static PLACES: [(u32, u8); 16] = {
    let (mut lists, mut set) = ([(0, 0); 16], 1_usize);
    while set < 16 {
        let (later, count) = lists[set & (set - 1)];
        lists[set] = (later | set.trailing_zeros() << (8 * count), count + 1);
        set += 1;
    }
    lists
};
