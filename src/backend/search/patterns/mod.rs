//! The search over pattern databases, for boards of up to 5×5.
//!
//! It goes depth first, but a chunk of nodes at a time. The stack stays in tie order with the first
//! node on top, and no node is deeper than one above it. So the first to reach the bound is the
//! answer, and there are never more than a chunk's children at one depth.

mod estimates;
mod node;
mod pattern;
mod scalar;
pub mod store;
mod tree;
pub(super) mod view;
#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod x86;

use alloc::vec::Vec;

pub use estimates::Estimates;
use node::{Node, Path};
pub use store::{Store, embedded};
pub use tree::Kernel;
use tree::Tree;
use view::{Tiles, Views};

use super::automaton::Automaton;
use super::deepen::{Bounded, Found};
use super::meter::{Halt, Meter};
use crate::backend::embedded::batch::VectorPath;
use crate::layout::automaton::START;
use crate::layout::frame::Frame;
use crate::value::{Puzzle, TieOrder};

/// Within a lower bound, a tree has too few nodes to pay for the 32 columns of a wide frame's vectors.
const LEAST_WIDE_KERNEL_BOUND: u32 = 36;

/// The kernels that can run here, fastest first.
pub fn kernels(frame: Frame) -> impl Iterator<Item = (VectorPath, Kernel)> {
    x86::kernels(frame).chain([(VectorPath::Portable, scalar::descend as Kernel)])
}

#[cfg(not(all(feature = "std", target_arch = "x86_64")))]
mod x86 {
    pub fn kernels<T>(_: super::Frame) -> impl Iterator<Item = T> {
        core::iter::empty()
    }
}

pub struct Search<'a> {
    board: Puzzle,
    goal: Puzzle,
    tree: Tree<'a>,
    tiles: Tiles,
    /// By view.
    estimates: [u32; 2],
    kernel: Kernel,
    /// Rounds with a lower bound take the scalar kernel.
    least_kernel_bound: u32,
}

impl<'a> Search<'a> {
    /// With the fastest kernels that need no wider vectors than these.
    pub fn fastest(
        board: &Puzzle,
        goal: &Puzzle,
        order: TieOrder,
        store: &'a dyn Store,
        widest: Option<VectorPath>,
    ) -> Result<Search<'a>, Halt> {
        let is_allowed = |path| widest.is_none_or(|widest| path as u8 <= widest as u8);
        let mut kernels = kernels(store.frame());
        let (_, kernel) = kernels.find(|&(path, _)| is_allowed(path)).expect("one is portable");
        let least_kernel_bound = if store.frame().is_wide() { LEAST_WIDE_KERNEL_BOUND } else { 0 };
        Ok(Search { least_kernel_bound, ..Search::new(board, goal, order, store, kernel)? })
    }

    /// The boards must have the store's size.
    pub fn new(
        board: &Puzzle,
        goal: &Puzzle,
        order: TieOrder,
        store: &'a dyn Store,
        kernel: Kernel,
    ) -> Result<Search<'a>, Halt> {
        let views = Views::new(goal, store);
        let (tiles, estimates) = views.see(board)?;
        Ok(Search {
            board: board.clone(),
            goal: goal.clone(),
            tree: Tree::new(views, Automaton::new(order)),
            tiles,
            estimates,
            kernel,
            least_kernel_bound: 0,
        })
    }
}

impl Bounded for Search<'_> {
    type Branch = Node;

    fn estimate(&self) -> u32 {
        self.estimates[0].max(self.estimates[1])
    }

    fn root(&self, bound: u32) -> Result<Node, Halt> {
        let store = self.tree.views.store;
        let blank = self.board.blank() as u8;
        if bound > store.frame().max_distance() {
            return Err(store.contradiction());
        }
        Ok(Node {
            tiles: self.tiles,
            slack: self.estimates.map(|estimate| ((bound - estimate) / 2) as u8),
            state: self.tree.on_board(START, blank),
            blank,
            depth: 0,
            path: Path::default(),
        })
    }

    fn fork(&self, branches: &[Node], _: u32) -> Result<Vec<Node>, Halt> {
        scalar::children(&self.tree, branches)
    }

    fn explore(&self, branch: &Node, bound: u32, meter: &mut Meter<'_>) -> Found {
        let kernel = if bound < self.least_kernel_bound { scalar::descend } else { self.kernel };
        let Some(path) = kernel(&self.tree, branch, bound, meter)? else { return Ok(None) };
        let moves = (0..bound as usize).map(|at| self.tree.automaton.moves[path.get(at)]);
        // Its estimate is 0, which a forged file could say of any board.
        if self.board.apply(moves.clone()).as_ref() != Ok(&self.goal) {
            return Err(self.tree.views.store.contradiction());
        }
        Ok(Some(moves.collect()))
    }
}
