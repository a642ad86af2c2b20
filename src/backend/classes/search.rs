//! The depth-first search, over either estimate.
//!
//! The automaton refuses a string of moves only for an earlier one that moves every tile alike, so
//! it loses no first shortest solution, whatever the goal.

use alloc::vec::Vec;

use crate::backend::search::{Automaton, Bounded, Deepening, Found, Halt, Meter};
use crate::layout::automaton::START;
use crate::rules::{Move, Size};
use crate::value::{Classes, TieOrder};

/// A board that knows a lower bound on its distance. The search keeps the blank's cell.
pub trait Estimated: Clone + Sync {
    type Undo: Copy;

    /// It is 0 only if every tile is on a cell that accepts it.
    fn estimate(&self, blank: usize) -> u32;

    /// Moves the blank to a cell beside it, unless the estimate would then be above `limit`.
    fn slide_within(&mut self, blank: usize, to: usize, limit: u32) -> Option<Self::Undo>;

    /// Takes back the move from `blank` to `to`.
    fn undo(&mut self, blank: usize, to: usize, undo: Self::Undo);
}

/// What the searches for a goal need to know of its cells.
pub struct Ground {
    size: Size,
    /// For each cell, a bit for each move that stays on the board.
    legal_moves: Vec<u8>,
    takes_blank: Vec<bool>,
    /// The colour on a chessboard of all the cells that take the blank, if they have one colour.
    final_colour: Option<u32>,
}

impl Ground {
    pub fn new(classes: &Classes) -> Ground {
        let size = classes.size;
        let cells = 0..size.cell_count();
        let legal_moves = |cell| {
            let legal = Move::ALL.into_iter().filter(|&to| size.neighbour(cell, to).is_some());
            legal.map(|direction| 1 << direction as u8).sum()
        };
        let is_blank_wanted = classes.wanted.contains(&Some(0));
        let takes_blank = |cell: usize| classes.wanted[cell] == is_blank_wanted.then_some(0);
        let mut colours =
            cells.clone().filter(|&cell| takes_blank(cell)).map(|cell| colour(size, cell));
        let first = colours.next();
        Ground {
            size,
            legal_moves: cells.clone().map(legal_moves).collect(),
            takes_blank: cells.map(takes_blank).collect(),
            final_colour: first.filter(|&first| colours.all(|other| other == first)),
        }
    }

    /// The first shortest solution from `start`, whose blank is on the cell `blank`.
    pub fn search(
        &self,
        start: impl Estimated,
        blank: usize,
        order: TieOrder,
        deepening: &mut Deepening<'_>,
    ) -> Found {
        let mut estimate = start.estimate(blank).max((!self.takes_blank[blank]).into());
        let Some(last) = self.final_colour else {
            return deepening.run(&Search::<_, 1>::new(self, start, blank, estimate, order));
        };
        estimate += (estimate + colour(self.size, blank) + last) % 2;
        deepening.run(&Search::<_, 2>::new(self, start, blank, estimate, order))
    }
}

fn colour(size: Size, cell: usize) -> u32 {
    (cell / size.columns() + cell % size.columns()) as u32 % 2
}

struct Search<'a, P, const STRIDE: u32> {
    ground: &'a Ground,
    start: P,
    blank: usize,
    estimate: u32,
    automaton: Automaton,
    /// What the move in each place of the tie order adds to the blank's cell.
    steps: [isize; 4],
    /// For each set of moves, the set of their places.
    places: [u8; 16],
}

/// A node of the path.
#[derive(Clone, Copy)]
struct Node {
    blank: usize,
    /// The automaton's state.
    state: u16,
    /// A bit for each place whose move is still to be tried.
    untried: u8,
}

/// A move that has been made, and the node that it left.
struct Made<U> {
    from: Node,
    place: u8,
    undo: U,
}

/// A board, and the moves that led to it.
struct Walk<P: Estimated> {
    board: P,
    node: Node,
    path: Vec<Made<P::Undo>>,
}

impl<'a, P: Estimated, const STRIDE: u32> Search<'a, P, STRIDE> {
    fn new(ground: &'a Ground, start: P, blank: usize, estimate: u32, order: TieOrder) -> Self {
        let automaton = Automaton::new(order);
        let columns = ground.size.columns() as isize;
        let steps = automaton.moves.map(|to| [-columns, columns, -1, 1][to as usize]);
        let places = core::array::from_fn(|moves| {
            (0..4).map(|place| (moves as u8 >> automaton.moves[place] as u8 & 1) << place).sum()
        });
        Search { ground, start, blank, estimate, automaton, steps, places }
    }

    #[inline(always)]
    fn node(&self, blank: usize, state: u16) -> Node {
        let legal = self.places[usize::from(self.ground.legal_moves[blank] % 16)];
        Node { blank, state, untried: legal & state as u8 }
    }

    fn walk(&self, bound: u32) -> Walk<P> {
        let path = Vec::with_capacity(bound.min(256) as usize);
        Walk { board: self.start.clone(), node: self.node(self.blank, START), path }
    }

    fn go_to(&self, walk: &mut Walk<P>, branch: &[u8]) {
        let shared =
            walk.path.iter().zip(branch).take_while(|(made, place)| made.place == **place).count();
        while walk.path.len() > shared {
            walk.retreat();
        }
        for &place in &branch[shared..] {
            walk.node.untried = 1 << place;
            assert!(self.advance(walk, u32::MAX), "a branch's moves are legal");
        }
    }

    /// Makes the first untried move that keeps within the bound, if there is one.
    #[inline(always)]
    fn advance(&self, walk: &mut Walk<P>, bound: u32) -> bool {
        let limit = bound - walk.path.len() as u32 - 1;
        let node = &mut walk.node;
        while node.untried != 0 {
            let place = node.untried.trailing_zeros() as usize % 4;
            node.untried &= node.untried - 1;
            let to = node.blank.wrapping_add_signed(self.steps[place]);
            if let Some(undo) = walk.board.slide_within(node.blank, to, limit) {
                walk.path.push(Made { from: *node, place: place as u8, undo });
                *node = self.node(to, self.automaton.after(node.state, place));
                return true;
            }
        }
        false
    }
}

impl<P: Estimated> Walk<P> {
    #[inline(always)]
    fn retreat(&mut self) {
        let Made { from, undo, .. } = self.path.pop().expect("a move was made");
        self.board.undo(from.blank, self.node.blank, undo);
        self.node = from;
    }
}

impl<P: Estimated, const STRIDE: u32> Bounded for Search<'_, P, STRIDE> {
    /// Each move's place in the tie order.
    type Branch = Vec<u8>;

    const STRIDE: u32 = STRIDE;
    const GROWTH: u64 = 2u64.pow(STRIDE);

    fn estimate(&self) -> u32 {
        self.estimate
    }

    fn root(&self, _: u32) -> Result<Vec<u8>, Halt> {
        Ok(Vec::new())
    }

    fn fork(&self, branches: &[Vec<u8>], bound: u32) -> Result<Vec<Vec<u8>>, Halt> {
        let mut walk = self.walk(bound);
        let mut longer = Vec::new();
        for branch in branches {
            self.go_to(&mut walk, branch);
            while self.advance(&mut walk, bound) {
                longer.push(walk.path.iter().map(|made| made.place).collect());
                walk.retreat();
            }
        }
        Ok(longer)
    }

    fn explore(&self, branch: &Vec<u8>, bound: u32, meter: &mut Meter<'_>) -> Found {
        let mut walk = self.walk(bound);
        self.go_to(&mut walk, branch);
        loop {
            if walk.path.len() == bound as usize {
                if self.ground.takes_blank[walk.node.blank] {
                    let direction = |made: &Made<_>| self.automaton.moves[usize::from(made.place)];
                    return Ok(Some(walk.path.iter().map(direction).collect()));
                }
            } else if self.advance(&mut walk, bound) {
                meter.count(1, 1)?;
                continue;
            }
            if walk.path.len() == branch.len() {
                return Ok(None);
            }
            walk.retreat();
        }
    }
}
