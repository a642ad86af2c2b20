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
pub use store::{EMBEDDED, Store};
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

/// The fastest that needs no wider vectors than these.
pub fn kernel(frame: Frame, widest: Option<VectorPath>) -> Kernel {
    let is_allowed = |path| widest.is_none_or(|widest| path as u8 <= widest as u8);
    kernels(frame).find(|&(path, _)| is_allowed(path)).expect("one kernel is portable").1
}

pub struct Search<'a> {
    board: &'a Puzzle,
    goal: &'a Puzzle,
    tree: Tree<'a>,
    tiles: Tiles,
    /// By view.
    estimates: [u32; 2],
    kernel: Kernel,
}

impl<'a> Search<'a> {
    /// The boards must have the store's size.
    pub fn new(
        board: &'a Puzzle,
        goal: &'a Puzzle,
        order: TieOrder,
        store: &'a dyn Store,
        kernel: Kernel,
    ) -> Result<Search<'a>, Halt> {
        let views = Views::new(goal, store);
        let (tiles, estimates) = views.see(board)?;
        Ok(Search {
            board,
            goal,
            tree: Tree::new(views, Automaton::new(order)),
            tiles,
            estimates,
            kernel,
        })
    }
}

impl Bounded for Search<'_> {
    type Branch = Node;

    fn estimate(&self) -> u32 {
        self.estimates[0].max(self.estimates[1])
    }

    fn root(&self, bound: u32) -> Result<Node, Halt> {
        let (store, blank) = (self.tree.views.store, self.board.blank() as u8);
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
        let Some(path) = (self.kernel)(&self.tree, branch, bound, meter)? else { return Ok(None) };
        let moves = (0..bound as usize).map(|at| self.tree.automaton.moves[path.get(at)]);
        // Its estimate is 0, which a forged file could say of any board.
        if self.board.apply(moves.clone()).as_ref() != Ok(self.goal) {
            return Err(self.tree.views.store.contradiction());
        }
        Ok(Some(moves.collect()))
    }
}
