//! A goal as the back ends see it: which tiles are equal, and what each cell must show.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::puzzle::Puzzle;
use super::sliding::Sliding;
use crate::rules::{Move, Size};

/// A goal that many boards may meet. The boards are ordinary puzzles, whose tiles differ.
///
/// A class has at least as many tiles as there are cells that want it. The tiles that no cell wants
/// share one class.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Classes {
    pub size: Size,
    /// Each tile's class. They count from 0 without gaps, and the blank is alone in class 0.
    pub of_tile: Box<[u16]>,
    /// The class that each cell must show. A free cell takes any tile, or the blank.
    pub wanted: Box<[Option<u16>]>,
}

impl Classes {
    /// The number of classes, the blank's included.
    pub fn count(&self) -> usize {
        self.of_tile.iter().max().map_or(0, |&last| usize::from(last) + 1)
    }

    pub fn tiles_of(&self, class: u16) -> impl Iterator<Item = u16> {
        (0..)
            .zip(&self.of_tile)
            .filter(move |&(_, &of_tile)| of_tile == class)
            .map(|(tile, _)| tile)
    }

    pub fn cells_that_want(&self, class: u16) -> impl Iterator<Item = usize> {
        (0..self.wanted.len()).filter(move |&cell| self.wanted[cell] == Some(class))
    }

    /// Whether `tile` may end on `cell`.
    pub fn accepts(&self, cell: usize, tile: u16) -> bool {
        self.wanted[cell].is_none_or(|class| class == self.of_tile[usize::from(tile)])
    }

    pub fn is_met_by(&self, board: &Puzzle) -> bool {
        board.size() == self.size
            && board.cells().enumerate().all(|(cell, tile)| self.accepts(cell, tile))
    }

    /// Whether moves can take `board` to a board that meets the goal.
    pub fn can_be_met_from(&self, board: &Puzzle) -> bool {
        board.size() == self.size && (!self.is_rigid() || self.rigid_end(board).is_some())
    }

    /// Whether the goal may be out of a board's reach. Beyond 2×2 only parity stands in the way, and
    /// swapping two equal tiles changes it.
    pub fn is_rigid(&self) -> bool {
        self.size.cell_count() == 4 || self.count() == self.size.cell_count()
    }

    /// A board that meets a [rigid](Classes::is_rigid) goal, and that `board` can reach.
    pub fn rigid_end(&self, board: &Puzzle) -> Option<Puzzle> {
        if self.size.cell_count() == 4 {
            circuit(board).find(|reached| self.is_met_by(reached))
        } else {
            self.boards_of_different_tiles().find(|end| board.can_reach(end))
        }
    }

    /// The boards that meet a goal with no equal tiles. At most one tile and the blank are then
    /// free, so there are one or two.
    fn boards_of_different_tiles(&self) -> impl Iterator<Item = Puzzle> {
        let mut unplaced = vec![None; self.of_tile.len()];
        for (tile, &class) in (0..).zip(&self.of_tile) {
            unplaced[usize::from(class)] = Some(tile);
        }
        let place = |wanted: &Option<u16>| unplaced[usize::from((*wanted)?)].take();
        let placed: Vec<Option<u16>> = self.wanted.iter().map(place).collect();
        let free: Vec<u16> = unplaced.into_iter().flatten().collect();
        (0..free.len().max(1)).map(move |first| {
            let mut free = free.iter().copied().cycle().skip(first);
            let cells: Vec<u16> =
                placed.iter().filter_map(|tile| tile.or_else(|| free.next())).collect();
            Puzzle::of_valid(self.size, &cells)
        })
    }
}

/// The 12 boards that a 2×2 board can reach, as its blank goes three times round.
fn circuit(board: &Puzzle) -> impl Iterator<Item = Puzzle> {
    const CLOCKWISE: [Move; 4] = [Move::Right, Move::Down, Move::Up, Move::Left];
    let mut board = board.clone();
    (0..12).map(move |_| {
        board.make(CLOCKWISE[board.blank()]);
        board.clone()
    })
}
