//! The search over pattern databases, for boards of up to 4×4.

mod chunks;
mod lanes;
mod node;
mod store;
mod view;
#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod x86;

use chunks::{Chunks, Kernel};
use lanes::Portable;
use store::Store;
use view::{MAX_DISTANCE, View};

use super::automaton::Automaton;
use super::deepen::{Bounded, Halt, Meter};
use crate::value::{Puzzle, PuzzleSolution, TieOrder};

pub static EMBEDDED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/fifteen.bin"));

/// The kernels that can run here, fastest first.
pub fn kernels<S: Store>() -> impl Iterator<Item = Kernel<S>> {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    let vectors = [x86::avx512::kernel(), x86::avx512::early_kernel(), x86::avx2::kernel()];
    #[cfg(not(all(feature = "std", target_arch = "x86_64")))]
    let vectors = [None];
    vectors.into_iter().flatten().chain([Chunks::descend::<Portable> as Kernel<S>])
}

pub struct Search<'a, S> {
    board: &'a Puzzle,
    goal: &'a Puzzle,
    chunks: Chunks<S>,
    pub kernel: Kernel<S>,
}

impl<'a, S: Store> Search<'a, S> {
    pub fn new(
        board: &'a Puzzle,
        goal: &'a Puzzle,
        order: TieOrder,
        store: S,
    ) -> Result<Self, Halt> {
        let views = View::both(board, goal, &store)?;
        let kernel = kernels().next().expect("one kernel is portable");
        Ok(Search {
            board,
            goal,
            chunks: Chunks::new(board, views, Automaton::new(order), store),
            kernel,
        })
    }
}

impl<S: Store> Bounded for Search<'_, S> {
    fn estimate(&self) -> u32 {
        self.chunks.views[0].estimate.max(self.chunks.views[1].estimate)
    }

    fn attempt(
        &mut self,
        bound: u32,
        meter: &mut Meter<'_>,
    ) -> Result<Option<PuzzleSolution>, Halt> {
        if bound > MAX_DISTANCE {
            return Err(S::contradiction());
        }
        let Some(node) = (self.kernel)(&mut self.chunks, bound, meter)? else { return Ok(None) };
        let moves = node::places(&node).map(|place| self.chunks.automaton.moves[place]);
        // Its estimate is 0, which a forged file could say of any board.
        if self.board.apply(moves.clone()).as_ref() != Ok(self.goal) {
            return Err(S::contradiction());
        }
        Ok(Some(moves.collect()))
    }
}
