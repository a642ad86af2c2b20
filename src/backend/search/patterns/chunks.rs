//! Depth first, a chunk of nodes at a time.
//!
//! One node at a time, the processor would guess wrongly at every other branch and then wait for
//! memory. So the top of the stack is expanded in passes that have no branches, and their reads
//! overlap. The stack stays in tie order with the first node on top, and no node is deeper than
//! one above it. So the first to reach the bound is the answer, and there are never more than a
//! chunk's children at one depth.

use alloc::vec::Vec;
use core::array;

use super::store::Store;
use super::view::{MAX_DISTANCE, View};
use crate::backend::search::automaton::Automaton;
use crate::backend::search::deepen::{Bounded, Halt, Meter};
use crate::layout::automaton::START;
use crate::layout::placement::Placement;
use crate::value::puzzle::Puzzle;
use crate::value::puzzle_solution::PuzzleSolution;
use crate::value::tie_order::TieOrder;

/// The nodes that are expanded together. A byte can number their children.
const CHUNK: usize = 64;

#[derive(Clone, Copy, Default)]
struct Node {
    /// By view and pattern.
    placements: [[Placement; 3]; 2],
    /// Each move's place in the tie order, in two bits.
    path: [u64; 3],
    state: u16,
    blank: u8,
    depth: u8,
    /// For each view, how many more moves may raise its estimate. Each spends two of the bound.
    slack: [i8; 2],
}

/// A move of the blank.
#[derive(Clone, Copy, Default)]
struct Step {
    is_legal: bool,
    blank: u8,
    /// For each view, the cells that the tile slides from and to.
    slides: [[u8; 2]; 2],
}

/// How a node differs from its parent. The passes fill it in, a view at a time.
#[derive(Clone, Copy, Default)]
struct Child {
    parent: u8,
    /// The index of its [`Step`].
    step: u8,
    state: u16,
    /// The bit to read next.
    entry: u32,
    /// For each view, the pattern whose tile moved.
    slots: [u8; 2],
    placements: [Placement; 2],
    slack: [i8; 2],
}

pub struct Search<'a, S> {
    board: &'a Puzzle,
    goal: &'a Puzzle,
    store: S,
    views: [View<'a>; 2],
    automaton: Automaton,
    /// By the blank's cell, and then by place in the tie order.
    steps: [Step; 64],
    stack: Vec<Node>,
}

/// The chunk that is being expanded.
struct Chunk {
    parents: [Node; CHUNK],
    children: [Child; 256],
    /// The children that are still within the bound, in its first `living_count` places.
    living: [u8; 256],
    living_count: u8,
}

impl<'a, S: Store<'a>> Search<'a, S> {
    pub fn new(
        board: &'a Puzzle,
        goal: &'a Puzzle,
        order: TieOrder,
        store: S,
    ) -> Result<Self, Halt> {
        let (views, automaton) = (View::both(board, goal, store)?, Automaton::new(order));
        let steps = array::from_fn(|index| {
            let (to, direction) =
                (index / 4 % board.size().cell_count(), automaton.moves[index % 4]);
            board.size().neighbour(to, direction).map_or_else(Step::default, |from| Step {
                is_legal: true,
                blank: from as u8,
                slides: views.each_ref().map(|view| [view.cells[from], view.cells[to]]),
            })
        });
        Ok(Search { board, goal, store, views, automaton, steps, stack: Vec::new() })
    }

    /// The first node at depth `bound`.
    #[inline(always)]
    fn descend(&mut self, bound: u32, meter: &mut Meter<'_>) -> Result<Option<Node>, Halt> {
        let mut chunk = Chunk {
            parents: [Node::default(); CHUNK],
            children: [Child::default(); 256],
            living: [0; 256],
            living_count: 0,
        };
        self.stack.clear();
        self.stack.push(Node {
            placements: self.views.each_ref().map(|view| view.start),
            state: START,
            blank: self.board.blank() as u8,
            slack: self.views.each_ref().map(|view| ((bound - view.estimate) / 2) as i8),
            ..Node::default()
        });
        let mut len = 1;
        while let Some(top) = self.stack[..len].last() {
            if u32::from(top.depth) == bound {
                return Ok(Some(*top));
            }
            let count = len.min(CHUNK);
            meter.count(count, count)?;
            len -= count;
            chunk.parents[..count].copy_from_slice(&self.stack[len..][..count]);
            self.list_children(&mut chunk, count);
            self.locate::<0>(&mut chunk);
            self.prune::<0>(&mut chunk)?;
            self.locate::<1>(&mut chunk);
            self.prune::<1>(&mut chunk)?;
            len = self.push(&chunk, len);
        }
        Ok(None)
    }

    #[inline(always)]
    fn list_children(&self, chunk: &mut Chunk, parent_count: usize) {
        let mut count = 0_u8;
        for (parent, node) in (0..).zip(&chunk.parents[..parent_count]) {
            for place in (0..4).rev() {
                let (step, next) =
                    (node.blank % 16 * 4 + place, self.automaton.next(node.state, place.into()));
                let child = &mut chunk.children[usize::from(count)];
                (child.parent, child.step, child.state) = (parent, step, next.unwrap_or(START));
                count += u8::from(next.is_some() & self.steps[usize::from(step)].is_legal);
            }
        }
        (chunk.living, chunk.living_count) = (const { every_index() }, count);
    }

    #[inline(always)]
    fn locate<const VIEW: usize>(&self, chunk: &mut Chunk) {
        for &index in &chunk.living[..chunk.living_count.into()] {
            let child = &mut chunk.children[usize::from(index)];
            let parent = &chunk.parents[usize::from(child.parent) % CHUNK];
            let [from, to] = self.steps[usize::from(child.step) % 64].slides[VIEW];
            let placements = &parent.placements[VIEW];
            let slot = placements[1].count_on(from) + 2 * placements[2].count_on(from);
            let placement = placements[slot].slide(from, to);
            child.entry = self.views[VIEW].databases[slot].locate(placement, from);
            (child.slots[VIEW], child.placements[VIEW]) = (slot as u8, placement);
            child.slack[VIEW] = parent.slack[VIEW];
        }
    }

    #[inline(always)]
    fn prune<const VIEW: usize>(&self, chunk: &mut Chunk) -> Result<(), Halt> {
        let mut count = 0_u8;
        for at in 0..usize::from(chunk.living_count) {
            let index = chunk.living[at];
            let child = &mut chunk.children[usize::from(index)];
            let (placement, is_further) =
                child.placements[VIEW].settle(self.store.entry(child.entry)?);
            child.placements[VIEW] = placement;
            child.slack[VIEW] -= i8::from(is_further);
            chunk.living[usize::from(count)] = index;
            count += u8::from(child.slack[VIEW] >= 0);
        }
        chunk.living_count = count;
        Ok(())
    }

    /// Puts the living children on a stack of `len` nodes, and returns its new length.
    #[inline(always)]
    fn push(&mut self, chunk: &Chunk, len: usize) -> usize {
        let end = len + usize::from(chunk.living_count);
        if self.stack.len() < end {
            self.stack.resize(end, Node::default());
        }
        for (node, &index) in self.stack[len..end].iter_mut().zip(&chunk.living) {
            let child = &chunk.children[usize::from(index)];
            let parent = &chunk.parents[usize::from(child.parent) % CHUNK];
            *node = *parent;
            for view in 0..2 {
                node.placements[view][usize::from(child.slots[view])] = child.placements[view];
            }
            let (word, shift) = (usize::from(parent.depth / 32), parent.depth % 32 * 2);
            node.path[word] = parent.path[word] | u64::from(child.step % 4) << shift;
            node.blank = self.steps[usize::from(child.step) % 64].blank;
            (node.state, node.depth, node.slack) = (child.state, parent.depth + 1, child.slack);
        }
        end
    }
}

const fn every_index() -> [u8; 256] {
    let (mut indices, mut at) = ([0; 256], 0);
    while at < 256 {
        indices[at] = at as u8;
        at += 1;
    }
    indices
}

impl<'a, S: Store<'a>> Bounded for Search<'a, S> {
    fn estimate(&self) -> u32 {
        self.views[0].estimate.max(self.views[1].estimate)
    }

    fn attempt(
        &mut self,
        bound: u32,
        meter: &mut Meter<'_>,
    ) -> Result<Option<PuzzleSolution>, Halt> {
        if bound > MAX_DISTANCE {
            return Err(S::contradiction());
        }
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        let found = super::x86::with_bit_instructions(
            #[inline(always)]
            || self.descend(bound, meter),
        );
        #[cfg(not(all(feature = "std", target_arch = "x86_64")))]
        let found = self.descend(bound, meter);
        let Some(Node { path, .. }) = found? else { return Ok(None) };
        let place = |depth: usize| (path[depth / 32] >> (depth % 32 * 2)) as usize % 4;
        let moves = (0..bound as usize).map(|depth| self.automaton.moves[place(depth)]);
        // Its estimate is 0, which a forged file could say of any board.
        if self.board.apply(moves.clone()).as_ref() != Ok(self.goal) {
            return Err(S::contradiction());
        }
        Ok(Some(moves.collect()))
    }
}
