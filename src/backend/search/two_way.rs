//! Searching from whichever end is cheaper.
//!
//! The databases serve any goal, so a search may as well run from the goal to the board. On 5×5 one
//! way often has ten times the nodes of the other, and a round with a lower bound shows which.
//! Every choice here rests on counts of nodes, so it is the same on any machine.

use alloc::vec::Vec;
use core::iter;
use core::ops::ControlFlow::{Break, Continue};

use super::deepen::{Bounded, Deepening, Found};
use super::meter::{Halt, Meter, Progress};
use crate::rules::Move;
use crate::value::{Puzzle, PuzzleSolution, Sliding, TieOrder};

/// A round is expected to have at least this many times the work of a trial for it.
const TRIALS_PER_ROUND: u64 = 64;

/// A trial says too little if it has this many times less work than a branch. One that has this
/// many times more settles the matter.
const TRIAL_SPAN: u64 = 64;

/// A solution that was found backwards must still be put in tie order, which may double its cost.
const TIE_ORDER_HANDICAP: u64 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Forwards,
    Backwards,
}

/// The searches for one goal.
pub struct TwoWay<'a, F> {
    pub goal: &'a Puzzle,
    /// Makes the search from one board to another.
    pub new_search: F,
}

impl<S: Bounded, F: Fn(&Puzzle, &Puzzle) -> Result<S, Halt>> TwoWay<'_, F> {
    /// As [`Deepening::run`], but the solution may be any shortest one.
    pub fn any(&self, deepening: &mut Deepening<'_>, board: &Puzzle) -> Found {
        Ok(self.solve(deepening, board, 1)?.0)
    }

    /// As [`Deepening::run`], for searches that move one tile at a time and try moves in `order`.
    pub fn first(&self, deepening: &mut Deepening<'_>, board: &Puzzle, order: TieOrder) -> Found {
        match self.solve(deepening, board, TIE_ORDER_HANDICAP)? {
            (Some(known), Way::Backwards) => {
                self.put_in_order(deepening, board, &known, order).map(Some)
            }
            (first, _) => Ok(first),
        }
    }

    /// A shortest solution, and the way of the last round. Forwards, it is the first in tie order.
    fn solve(
        &self,
        deepening: &mut Deepening<'_>,
        board: &Puzzle,
        handicap: u64,
    ) -> Result<(Option<PuzzleSolution>, Way), Halt> {
        let mut race = Race::new(self, board, handicap)?;
        let found = deepening.raise_bound::<S>(race.forwards.estimate(), |deepening, round| {
            race.choose(deepening, round.bound)?;
            deepening.search_round(race.search(race.leader)?, round)
        })?;
        let reversed = |moves: PuzzleSolution| moves.iter().rev().map(Move::opposite).collect();
        Ok((if race.leader == Way::Forwards { found } else { found.map(reversed) }, race.leader))
    }

    /// The first shortest solution in tie order, given another.
    ///
    /// Move by move, it asks whether an earlier move leads nearer too, and each such question goes
    /// its own cheaper way. As soon as forwards is the cheaper, that gives all the rest.
    fn put_in_order(
        &self,
        deepening: &mut Deepening<'_>,
        board: &Puzzle,
        known: &PuzzleSolution,
        order: TieOrder,
    ) -> Result<PuzzleSolution, Halt> {
        let mut at = board.clone();
        let mut path = Vec::from_iter(known.iter());
        'moves: for made in 0..path.len() {
            let left = (path.len() - made) as u32;
            let mut race = Race::new(self, &at, 1)?;
            race.choose(deepening, left)?;
            if race.leader == Way::Forwards {
                deepening.lengths = left..=left;
                if let Some(rest) = deepening.run(&race.forwards)? {
                    path.splice(made.., rest.iter());
                }
                break;
            }
            deepening.lengths = left - 1..=left - 1;
            let planned = path[made];
            let back = path[..made].last().map(|last| last.opposite());
            let earlier = order.into_iter().take_while(|&direction| direction != planned);
            for direction in earlier.filter(|&direction| Some(direction) != back) {
                let Some(after) = at.slide(direction) else { continue };
                let (Some(rest), way) = self.solve(deepening, &after, 1)? else { continue };
                path.splice(made.., iter::once(direction).chain(rest.iter()));
                match way {
                    Way::Forwards => break 'moves,
                    Way::Backwards => break,
                }
            }
            at.make(path[made]);
        }
        Ok(path.into_iter().collect())
    }
}

/// The two searches for one board, and which has done better in trials.
struct Race<'a, S, F> {
    two_way: &'a TwoWay<'a, F>,
    board: &'a Puzzle,
    forwards: S,
    /// An easy board never needs it.
    backwards: Option<S>,
    leader: Way,
    /// How many times fewer nodes backwards must have.
    handicap: u64,
    /// The bound of the next trial, until the matter is settled.
    next_trial: Option<u32>,
}

impl<'a, S: Bounded, F: Fn(&Puzzle, &Puzzle) -> Result<S, Halt>> Race<'a, S, F> {
    fn new(two_way: &'a TwoWay<'a, F>, board: &'a Puzzle, handicap: u64) -> Result<Self, Halt> {
        let forwards = (two_way.new_search)(board, two_way.goal)?;
        let leader = Way::Forwards;
        let next_trial = Some(forwards.estimate());
        Ok(Race { two_way, board, forwards, backwards: None, leader, handicap, next_trial })
    }

    fn search(&mut self, way: Way) -> Result<&S, Halt> {
        Ok(match (way, &mut self.backwards) {
            (Way::Forwards, _) => &self.forwards,
            (Way::Backwards, Some(search)) => search,
            (Way::Backwards, none) => {
                none.insert((self.two_way.new_search)(self.two_way.goal, self.board)?)
            }
        })
    }

    /// Makes the trials that a round with this bound is worth.
    fn choose(&mut self, deepening: &mut Deepening<'_>, bound: u32) -> Result<(), Halt> {
        let lag = S::STRIDE * (TRIALS_PER_ROUND.ilog(S::GROWTH) + 1);
        let branch_work = deepening.branch_work;
        let meter = &mut deepening.meter;
        while let Some(trial) = self.next_trial.filter(|trial| trial + lag <= bound) {
            let nodes = nodes_up_to(u64::MAX, self.search(self.leader)?, trial, meter)?;
            self.next_trial = (nodes < branch_work * TRIAL_SPAN).then_some(trial + S::STRIDE);
            if nodes > branch_work / TRIAL_SPAN {
                let (other, to_beat) = match self.leader {
                    Way::Forwards => (Way::Backwards, nodes / self.handicap),
                    Way::Backwards => (Way::Forwards, nodes * self.handicap),
                };
                if nodes_up_to(to_beat, self.search(other)?, trial, meter)? < to_beat {
                    self.leader = other;
                }
            }
        }
        Ok(())
    }
}

/// The nodes of a round that has no solution. It stops counting soon after `most`.
fn nodes_up_to(
    most: u64,
    search: &impl Bounded,
    bound: u32,
    meter: &mut Meter<'_>,
) -> Result<u64, Halt> {
    if bound < search.estimate() {
        return Ok(0);
    }
    let mut told = Ok(());
    let mut watch = |Progress { nodes, .. }| {
        told = meter.report(nodes);
        if told.is_ok() && nodes < most { Continue(()) } else { Break(()) }
    };
    let mut trial = Meter::new(&mut watch);
    trial.report_by(most);
    let outcome = search.explore(&search.root(bound)?, bound, &mut trial);
    let nodes = trial.progress.nodes;
    let work = trial.work;
    told?;
    meter.count(nodes, work)?;
    match outcome {
        Ok(_) | Err(Halt::Stopped { .. }) => Ok(nodes),
        Err(damage) => Err(damage),
    }
}
