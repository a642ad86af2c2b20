//! What every kernel knows of one board's search.

use super::node::{self, Node};
use super::store::Store;
use super::view::View;
use crate::backend::search::automaton::Automaton;
use crate::backend::search::meter::{Halt, Meter};
use crate::rules::Size;
use crate::value::{Puzzle, TieOrder};

/// Searches below a node, within a bound. All kernels expand the same nodes.
pub type Kernel = fn(&Tree<'_>, &Node, u32, &mut Meter<'_>) -> Reached;

/// The first node at the depth of the bound.
pub type Reached = Result<Option<Node>, Halt>;

pub struct Tree<'a> {
    pub size: Size,
    pub views: [View; 2],
    pub automaton: Automaton,
    pub store: &'a dyn Store,
    /// As [`node::steps`] gives them.
    pub steps: [u32; 64],
}

impl<'a> Tree<'a> {
    pub fn new(
        board: &Puzzle,
        goal: &Puzzle,
        order: TieOrder,
        store: &'a dyn Store,
    ) -> Result<Tree<'a>, Halt> {
        let (size, automaton) = (board.size(), Automaton::new(order));
        let views = View::both(board, goal, store)?;
        Ok(Tree {
            size,
            steps: node::steps(size, automaton.moves, &views),
            views,
            automaton,
            store,
        })
    }
}
