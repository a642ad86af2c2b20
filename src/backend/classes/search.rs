//! The depth-first search, over either estimate.
//!
//! The automaton refuses a string of moves only for an earlier one that moves every tile alike, so
//! it loses no first shortest solution, whatever the goal.

use alloc::vec::Vec;

use crate::backend::search::{Automaton, Bounded, Deepening, Found, Halt, Meter};
use crate::layout::automaton::START;
use crate::rules::{Move, Size};
use crate::value::{Classes, TieOrder};

/// A node here takes about as long as two of the quickest.
const NODE_WORK: u64 = 2;

/// A path seldom needs room for more nodes.
const USUAL_DEPTH: usize = 128;

/// A board that knows a lower bound on its distance. The search keeps the blank's cell.
pub trait Estimated: Clone + Sync {
    /// What is cheaper to keep for each node than to take back.
    type Totals: Copy + Sync;

    /// What a move does to the rest.
    type Change: Copy + Default;

    /// It is 0 only if every tile is on a cell that accepts it.
    fn estimate(&self, totals: Self::Totals, blank: usize) -> u32;

    /// What would come of moving the blank to a cell beside it.
    fn foresee(
        &self,
        totals: Self::Totals,
        blank: usize,
        to: usize,
    ) -> (Self::Totals, Self::Change);

    /// Makes that move, and gives the change for the move back.
    fn slide(&mut self, blank: usize, to: usize, change: Self::Change) -> Self::Change;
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

    /// The first shortest solution from a board whose blank is on the cell `blank`.
    pub fn search<P: Estimated>(
        &self,
        (board, totals): (P, P::Totals),
        blank: usize,
        order: TieOrder,
        deepening: &mut Deepening<'_>,
    ) -> Found {
        let mut estimate = board.estimate(totals, blank).max((!self.takes_blank[blank]).into());
        let walker = Walker::new(self, board, totals, blank, order);
        let Some(last) = self.final_colour else {
            return deepening.run(&Search::<_, 1> { walker, estimate });
        };
        estimate += (estimate + colour(self.size, blank) + last) % 2;
        deepening.run(&Search::<_, 2> { walker, estimate })
    }
}

fn colour(size: Size, cell: usize) -> u32 {
    (cell / size.columns() + cell % size.columns()) as u32 % 2
}

/// The stride is 2 if the blank's last cell fixes the parity of a solution.
struct Search<'a, P: Estimated, const STRIDE: u32> {
    walker: Walker<'a, P>,
    estimate: u32,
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
        let mut longer = Vec::new();
        for branch in branches {
            let (board, node) = self.walker.follow(branch);
            for place in (0..4).filter(|place| node.untried >> place & 1 == 1) {
                let to = self.walker.step(&node, place);
                let (totals, _) = board.foresee(node.totals, node.blank, to);
                if branch.len() as u32 + board.estimate(totals, to) < bound {
                    longer.push([branch, &[place as u8][..]].concat());
                }
            }
        }
        Ok(longer)
    }

    fn explore(&self, branch: &Vec<u8>, bound: u32, meter: &mut Meter<'_>) -> Found {
        let direction = |&place: &u8| self.walker.automaton.moves[usize::from(place)];
        let rest = self.walker.finish(branch, bound as usize - branch.len(), meter)?;
        Ok(rest.map(|rest| branch.iter().chain(&rest).map(direction).collect()))
    }
}

/// Makes moves from one board.
struct Walker<'a, P: Estimated> {
    ground: &'a Ground,
    board: P,
    totals: P::Totals,
    blank: usize,
    automaton: Automaton,
    /// What the move in each place of the tie order adds to the blank's cell.
    steps: [isize; 4],
    /// For each set of moves, the set of their places.
    places: [u8; 16],
}

struct Node<P: Estimated> {
    totals: P::Totals,
    /// Of the move back to the node before.
    undo: P::Change,
    blank: usize,
    /// The automaton's state.
    state: u16,
    /// A bit for each place whose move is still to be tried.
    untried: u8,
    /// Of the move that led here.
    place: u8,
}

impl<'a, P: Estimated> Walker<'a, P> {
    fn new(ground: &'a Ground, board: P, totals: P::Totals, blank: usize, order: TieOrder) -> Self {
        let automaton = Automaton::new(order);
        let columns = ground.size.columns() as isize;
        let steps = automaton.moves.map(|to| [-columns, columns, -1, 1][to as usize]);
        let places = core::array::from_fn(|moves| {
            (0..4).map(|place| (moves as u8 >> automaton.moves[place] as u8 & 1) << place).sum()
        });
        Walker { ground, board, totals, blank, automaton, steps, places }
    }

    /// A bit for each place whose move is legal, and makes no duplicate.
    #[inline(always)]
    fn choices(&self, blank: usize, state: u16) -> u8 {
        self.places[usize::from(self.ground.legal_moves[blank] % 16)] & state as u8
    }

    #[inline(always)]
    fn step(&self, node: &Node<P>, place: usize) -> usize {
        node.blank.wrapping_add_signed(self.steps[place])
    }

    /// Makes the move in this place, if the estimate is then below `left`.
    #[inline(always)]
    fn child(&self, board: &mut P, node: &Node<P>, place: usize, left: usize) -> Option<Node<P>> {
        let blank = self.step(node, place);
        let (totals, change) = board.foresee(node.totals, node.blank, blank);
        if board.estimate(totals, blank) as usize >= left {
            return None;
        }
        let undo = board.slide(node.blank, blank, change);
        let state = self.automaton.after(node.state, place);
        let untried = self.choices(blank, state);
        Some(Node { totals, undo, blank, state, untried, place: place as u8 })
    }

    fn follow(&self, branch: &[u8]) -> (P, Node<P>) {
        let mut board = self.board.clone();
        let mut node = Node {
            totals: self.totals,
            undo: P::Change::default(),
            blank: self.blank,
            state: START,
            untried: self.choices(self.blank, START),
            place: 0,
        };
        for &place in branch {
            node =
                self.child(&mut board, &node, place.into(), usize::MAX).expect("there is no bound");
        }
        (board, node)
    }

    /// The places of the first `length` moves after the branch that meet the goal.
    fn finish(
        &self,
        branch: &[u8],
        length: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<u8>>, Halt> {
        let (mut board, start) = self.follow(branch);
        let mut path = Vec::with_capacity(length.min(USUAL_DEPTH) + 1);
        path.push(start);
        loop {
            let left = length + 1 - path.len();
            let Some(node) = path.last_mut() else { return Ok(None) };
            if left == 0 && self.ground.takes_blank[node.blank] {
                return Ok(Some(path[1..].iter().map(|node| node.place).collect()));
            }
            if node.untried != 0 {
                let place = node.untried.trailing_zeros() as usize % 4;
                node.untried &= node.untried - 1;
                if let Some(child) = self.child(&mut board, node, place, left) {
                    path.push(child);
                    meter.count(1, NODE_WORK)?;
                }
            } else {
                if let [.., before, node] = &path[..] {
                    board.slide(node.blank, before.blank, node.undo);
                }
                path.pop();
            }
        }
    }
}
