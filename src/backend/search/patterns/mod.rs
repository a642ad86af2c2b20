//! The search over pattern databases, for boards of up to 4×4.
//!
//! It goes depth first, but a chunk of nodes at a time. The stack stays in tie order with the first
//! node on top, and no node is deeper than one above it. So the first to reach the bound is the
//! answer, and there are never more than a chunk's children at one depth.

mod node;
mod scalar;
mod slide;
mod store;
mod tree;
mod view;
#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod x86;

use alloc::vec::Vec;

use node::Node;
pub use store::{EMBEDDED, Store};
pub use tree::Kernel;
use tree::Tree;
use view::MAX_DISTANCE;

use super::deepen::{Bounded, Found};
use super::meter::{Halt, Meter};
use crate::backend::embedded::batch::VectorPath;
use crate::value::{Puzzle, TieOrder};

/// The kernels that can run here, fastest first.
pub fn kernels() -> impl Iterator<Item = (VectorPath, Kernel)> {
    let all = [
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        (VectorPath::Avx512, x86::avx512::kernel()),
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        (VectorPath::Avx512, x86::avx512::early_kernel()),
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        (VectorPath::Avx2, x86::avx2::kernel()),
        (VectorPath::Portable, Some(scalar::descend as Kernel)),
    ];
    all.into_iter().filter_map(|(path, kernel)| Some((path, kernel?)))
}

/// The fastest that needs no wider vectors than these.
pub fn kernel(widest: Option<VectorPath>) -> Kernel {
    let is_allowed = |path| widest.is_none_or(|widest| path as u8 <= widest as u8);
    kernels().find(|&(path, _)| is_allowed(path)).expect("one kernel is portable").1
}

pub struct Search<'a> {
    board: &'a Puzzle,
    goal: &'a Puzzle,
    tree: Tree<'a>,
    kernel: Kernel,
}

impl<'a> Search<'a> {
    pub fn new(
        board: &'a Puzzle,
        goal: &'a Puzzle,
        order: TieOrder,
        store: &'a dyn Store,
        kernel: Kernel,
    ) -> Result<Search<'a>, Halt> {
        Ok(Search { board, goal, tree: Tree::new(board, goal, order, store)?, kernel })
    }
}

impl Bounded for Search<'_> {
    type Branch = Node;

    fn estimate(&self) -> u32 {
        self.tree.views[0].estimate.max(self.tree.views[1].estimate)
    }

    fn root(&self, bound: u32) -> Result<Node, Halt> {
        let Tree { size, automaton, views, store, .. } = &self.tree;
        if bound > MAX_DISTANCE {
            return Err(store.contradiction());
        }
        Ok(node::root(*size, self.board.blank(), automaton.moves, views, bound))
    }

    fn fork(&self, branches: &[Node], _: u32) -> Result<Vec<Node>, Halt> {
        scalar::children(&self.tree, branches)
    }

    fn explore(&self, branch: &Node, bound: u32, meter: &mut Meter<'_>) -> Found {
        let Some(node) = (self.kernel)(&self.tree, branch, bound, meter)? else { return Ok(None) };
        let moves = node::places(&node).map(|place| self.tree.automaton.moves[place]);
        // Its estimate is 0, which a forged file could say of any board.
        if self.board.apply(moves.clone()).as_ref() != Ok(self.goal) {
            return Err(self.tree.store.contradiction());
        }
        Ok(Some(moves.collect()))
    }
}
