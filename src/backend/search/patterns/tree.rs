//! What every kernel knows of one board's search.

use super::node::{Node, Path};
use super::pattern::CELL_ROOM;
use super::view::Views;
use crate::backend::search::automaton::Automaton;
use crate::backend::search::meter::{Halt, Meter};
use crate::layout::automaton::ROW_START;

/// Searches below a node, within a bound. All kernels expand the same nodes.
pub type Kernel = fn(&Tree<'_>, &Node, u32, &mut Meter<'_>) -> Reached;

/// The path to the first node at the depth of the bound.
pub type Reached = Result<Option<Path>, Halt>;

pub struct Tree<'a> {
    pub views: Views<'a>,
    pub automaton: Automaton,
    /// By the blank's cell and then by place in the tie order, its next cell.
    neighbours: [[u8; 4]; CELL_ROOM],
    /// By the blank's cell, a mask that takes the moves off the board out of an automaton's state.
    legal: [u16; CELL_ROOM],
}

impl<'a> Tree<'a> {
    pub fn new(views: Views<'a>, automaton: Automaton) -> Tree<'a> {
        let size = views.store.frame().size;
        let (mut neighbours, mut legal) = ([[0; 4]; CELL_ROOM], [!0 << ROW_START; CELL_ROOM]);
        for blank in 0..size.cell_count() {
            for (place, direction) in automaton.moves.into_iter().enumerate() {
                if let Some(cell) = size.neighbour(blank, direction) {
                    neighbours[blank][place] = cell as u8;
                    legal[blank] |= 1 << place;
                }
            }
        }
        Tree { views, automaton, neighbours, legal }
    }

    /// Where a legal move takes the blank.
    #[inline(always)]
    pub fn neighbour(&self, blank: u8, place: usize) -> u8 {
        self.neighbours[usize::from(blank) % CELL_ROOM][place]
    }

    /// An automaton's state, less any move that would take the blank off the board.
    #[inline(always)]
    pub fn on_board(&self, state: u16, blank: u8) -> u16 {
        state & self.legal[usize::from(blank) % CELL_ROOM]
    }
}
