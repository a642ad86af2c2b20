//! The kernel for any processor.
//!
//! One node at a time, the processor would guess wrongly at every other branch and then wait for
//! memory. So a chunk is expanded in short passes that have no branches, and their reads overlap.

use alloc::vec;
use alloc::vec::Vec;

use super::node::{BLANK, COUNTS, DEPTH, LEGAL, MOVES_PER_WORD, Node, PATH, STATE};
use super::slide::Slide;
use super::tree::{Reached, Tree};
use crate::backend::search::meter::{Halt, Meter};
use crate::layout::cells;
use crate::layout::databases::Database;
use crate::layout::placement::Placement;

/// The nodes that are expanded together.
const CHUNK: usize = 64;

pub fn descend(tree: &Tree<'_>, root: &Node, bound: u32, meter: &mut Meter<'_>) -> Reached {
    let (mut chunk, mut stack) = (Chunk::new(tree), vec![*root]);
    while let Some(first) = stack.last() {
        if first[COUNTS] >> DEPTH == bound {
            return Ok(Some(*first));
        }
        let start = stack.len().saturating_sub(CHUNK);
        let count = (stack.len() - start) as u64;
        meter.count(count, count)?;
        chunk.expand(&stack[start..])?;
        stack.truncate(start);
        chunk.push(&mut stack);
    }
    Ok(None)
}

/// The children that are within the bound, in tie order if their parents are.
pub fn children(tree: &Tree<'_>, parents: &[Node]) -> Result<Vec<Node>, Halt> {
    // A stack has the first node last.
    let (mut chunk, mut stack) = (Chunk::new(tree), Vec::new());
    for parents in Vec::from_iter(parents.iter().rev().copied()).chunks(CHUNK) {
        chunk.expand(parents)?;
        chunk.push(&mut stack);
    }
    stack.reverse();
    Ok(stack)
}

/// What is known of a child. Each array has an item for each *turn* at consulting a view.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Child {
    /// Its index in the tree's steps.
    step: u8,
    /// The pattern whose tile slid.
    slots: [u8; 2],
    placements: [Placement; 2],
    slack: [u8; 2],
}

struct Chunk<'a> {
    tree: &'a Tree<'a>,
    /// By view and then by pattern. A spare fourth saves checking the index.
    databases: [[Database<'a>; 4]; 2],
    /// By step and then by turn.
    slides: [[Slide; 2]; 64],
    parents: [Node; CHUNK],
    /// By *name*, which is four times the parent's index, plus the move's place in the tie order.
    children: [Child; 4 * CHUNK],
    /// The names of the `len` children that may be within the bound, last first. Then spare room.
    names: [u8; 4 * CHUNK + 4],
    len: u8,
    /// For each of those, the bit to read in this turn.
    entries: [u32; 4 * CHUNK],
}

// Each pass is compiled alone, so that its loop has all the registers.
impl<'a> Chunk<'a> {
    fn new(tree: &'a Tree<'a>) -> Chunk<'a> {
        let open = |view: usize| {
            [0, 1, 2, 2].map(|slot| tree.views[view].records[slot].open(tree.store.bytes()))
        };
        Chunk {
            tree,
            databases: [open(0), open(1)],
            slides: tree.steps.map(|step| Slide::pair(step, cells::all(tree.size))),
            parents: [[0; _]; _],
            children: [Child::default(); _],
            names: [0; _],
            len: 0,
            entries: [0; _],
        }
    }

    /// Finds the children that are within the bound in both views.
    fn expand(&mut self, parents: &[Node]) -> Result<(), Halt> {
        self.parents[..parents.len()].copy_from_slice(parents);
        self.list(parents);
        // A square board's views are transposes, so each move is sideways in one of them.
        if self.tree.size.rows() == self.tree.size.columns() {
            self.slide::<0, true>();
        } else {
            self.slide::<0, false>();
        }
        self.locate::<0>();
        self.prune::<0>()?;
        self.slide::<1, false>();
        self.locate::<1>();
        self.prune::<1>()
    }

    /// Names the moves that the parents allow.
    #[inline(never)]
    fn list(&mut self, parents: &[Node]) {
        let mut len = 0;
        for (index, parent) in (0..).zip(parents) {
            let (places, count) = PLACES[parent[STATE] as usize % 16];
            let names = places + index * u32::from_le_bytes([4; 4]);
            self.names[usize::from(len)..][..4].copy_from_slice(&names.to_le_bytes());
            len += count;
        }
        self.len = len;
    }

    #[inline(never)]
    fn slide<const TURN: usize, const SIDEWAYS: bool>(&mut self) {
        for &name in &self.names[..self.len.into()] {
            let parent = &self.parents[usize::from(name / 4)];
            let child = &mut self.children[usize::from(name)];
            if TURN == 0 {
                child.step = 4 * (parent[STATE] >> BLANK) as u8 + name % 4;
            }
            let slide = &self.slides[usize::from(child.step % 64)][TURN];
            (child.slots[TURN], child.placements[TURN]) = slide.make::<SIDEWAYS>(parent);
            child.slack[TURN] = (parent[COUNTS] >> (8 * slide.view())) as u8;
        }
    }

    #[inline(never)]
    fn locate<const TURN: usize>(&mut self) {
        for (&name, entry) in self.names[..self.len.into()].iter().zip(&mut self.entries) {
            let child = &self.children[usize::from(name)];
            let slide = &self.slides[usize::from(child.step % 64)][TURN];
            let database = &self.databases[slide.view()][usize::from(child.slots[TURN] % 4)];
            *entry = database.locate(child.placements[TURN], slide.from);
        }
    }

    /// Reads the entries, and drops the children that have spent more slack than they had.
    #[inline(never)]
    fn prune<const TURN: usize>(&mut self) -> Result<(), Halt> {
        let (entries, bytes) = (&mut self.entries[..self.len.into()], self.tree.store.bytes());
        self.tree.store.check(entries)?;
        for entry in entries.iter_mut() {
            *entry = u32::from(bytes[*entry as usize / 8]) >> (*entry % 8);
        }
        let mut len = 0;
        for (at, &entry) in entries.iter().enumerate() {
            let name = self.names[at];
            let child = &mut self.children[usize::from(name)];
            let (placement, is_raised) = child.placements[TURN].settle(entry & 1 == 1);
            let (slack, is_overspent) = child.slack[TURN].overflowing_sub(is_raised.into());
            (child.placements[TURN], child.slack[TURN]) = (placement, slack);
            self.names[usize::from(len)] = name;
            len += u8::from(!is_overspent);
        }
        self.len = len;
        Ok(())
    }

    /// Copies each child's parent to the stack, and then makes the move there.
    #[inline(never)]
    fn push(&self, stack: &mut Vec<Node>) {
        let (start, names) = (stack.len(), &self.names[..self.len.into()]);
        stack.extend(names.iter().map(|&name| self.parents[usize::from(name / 4)]));
        for (&name, node) in names.iter().zip(&mut stack[start..]) {
            let (child, place) = (&self.children[usize::from(name)], usize::from(name % 4));
            let (step, depth) = (usize::from(child.step % 64), node[COUNTS] >> DEPTH);

            let mut counts = (depth + 1) << DEPTH;
            for (turn, slide) in self.slides[step].iter().enumerate() {
                slide.record(node, child.slots[turn], child.placements[turn].order);
                counts |= u32::from(child.slack[turn]) << (8 * slide.view());
            }
            node[COUNTS] = counts;

            let (state, step) =
                (self.tree.automaton.after(node[STATE] as u16, place), self.tree.steps[step]);
            node[STATE] = u32::from(state) & (step >> LEGAL | 0xfff0) | step & 0xf << BLANK;

            let (word, at) = (depth as usize / MOVES_PER_WORD, depth as usize % MOVES_PER_WORD);
            node[PATH + word] |= (place as u32) << (2 * at);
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
