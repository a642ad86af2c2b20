//! A goal's tables, which grow as its searches need them.

use alloc::vec::Vec;
#[cfg(not(feature = "std"))]
use core::cell::OnceCell as OnceLock;
use core::ops::ControlFlow::{Break, Continue};
use core::ops::RangeInclusive;
use core::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
#[cfg(feature = "std")]
use std::sync::OnceLock;

use super::boxes::Boxes;
use super::databases::Databases;
use super::placements::MAX_CELLS;
use super::plan::Plan;
use super::search::Ground;
use crate::backend::search::{Deepening, Found, Halt, Meter, Progress};
use crate::value::{Classes, Puzzle, TieOrder};

/// For all the levels together, since a search may still be using an earlier one.
const MAX_BYTES: u64 = 64_000_000;

/// The budgets that are tried, as powers of two. The last takes a second or so.
const BUDGET_POWERS: RangeInclusive<u32> = 15..=23;

/// Each level costs at least this many times the one before, so little is built in vain.
const LEVEL_RATIO: u64 = 4;

/// The first databases are so much better than none that they come early.
const FIRST_STEPS_PER_NODE: u64 = 64;

/// Steps are quicker than nodes while the databases stay in the cache.
const CACHE_BYTES: u64 = 8_000_000;
const CACHED_STEPS_PER_NODE: u64 = 4;

/// What the searches for one goal share. No thread ever waits for another: while one builds, the
/// rest search with what there is.
pub struct Tables {
    classes: Classes,
    ground: Ground,
    boxes: Boxes,
    levels: Vec<Level>,
    /// The nodes since the last build. A count that is lost in a race only delays the next.
    nodes: AtomicUsize,
    is_building: AtomicBool,
}

struct Level {
    plan: Plan,
    /// The nodes that must be searched before the plan is worth building.
    price: usize,
    databases: OnceLock<Databases>,
}

impl Level {
    fn new((index, plan): (usize, Plan)) -> Level {
        let steps_per_node = match index {
            0 => FIRST_STEPS_PER_NODE,
            _ if plan.bytes() <= CACHE_BYTES => CACHED_STEPS_PER_NODE,
            _ => 1,
        };
        let price = (plan.steps() / steps_per_node) as usize;
        Level { plan, price, databases: OnceLock::new() }
    }
}

impl Tables {
    /// It builds no database yet.
    pub fn new(classes: &Classes) -> Tables {
        Tables {
            classes: classes.clone(),
            ground: Ground::new(classes),
            boxes: Boxes::new(classes),
            levels: plans(classes).into_iter().enumerate().map(Level::new).collect(),
            nodes: AtomicUsize::new(0),
            is_building: AtomicBool::new(false),
        }
    }

    fn built(&self) -> usize {
        self.levels.iter().take_while(|level| level.databases.get().is_some()).count()
    }

    fn count(&self, nodes: u64) {
        let nodes = usize::try_from(nodes).unwrap_or(usize::MAX);
        self.nodes.store(self.nodes.load(Relaxed).saturating_add(nodes), Relaxed);
    }

    /// The next level, if the searches have paid for it and no one is building it.
    fn due(&self) -> Option<&Level> {
        let next = self.levels.get(self.built())?;
        (self.nodes.load(Relaxed) >= next.price && !self.is_building.load(Relaxed)).then_some(next)
    }

    fn grow(&self, meter: &mut Meter<'_>) -> Result<(), Halt> {
        let Some(level) = self.due() else { return Ok(()) };
        if self.is_building.swap(true, Relaxed) {
            return Ok(());
        }
        let built = Databases::build(&self.classes, &level.plan, meter);
        let outcome = built.map(|databases| _ = level.databases.set(databases));
        // A build that was stopped must be paid for again, or it could stop every board of a batch.
        self.nodes.store(0, Relaxed);
        self.is_building.store(false, Relaxed);
        outcome
    }

    /// Searches with the best of so many levels.
    fn search(
        &self,
        built: usize,
        board: &Puzzle,
        order: TieOrder,
        deepening: &mut Deepening<'_>,
    ) -> Found {
        let blank = board.blank();
        match self.levels[..built].last().and_then(|level| level.databases.get()) {
            Some(databases) => {
                self.ground.search(databases.position(board), blank, order, deepening)
            }
            None => {
                let start = self.boxes.position(board, &self.classes);
                self.ground.search(start, blank, order, deepening)
            }
        }
    }
}

/// The goal's plans, from the cheapest up.
pub fn plans(classes: &Classes) -> Vec<Plan> {
    let mut plans: Vec<Plan> = Vec::new();
    if classes.size.cell_count() > MAX_CELLS {
        return plans;
    }
    let mut bytes = 0;
    for power in BUDGET_POWERS.rev() {
        let plan = Plan::new(classes, 1 << power);
        let is_cheaper = plans.last().is_none_or(|next| plan.steps() * LEVEL_RATIO <= next.steps());
        if is_cheaper && bytes + plan.bytes() <= MAX_BYTES {
            bytes += plan.bytes();
            plans.push(plan);
        }
    }
    plans.reverse();
    plans
}

/// The first shortest solution in tie order, if it has one of the deepening's lengths. The goal must
/// be within reach.
pub fn shortest(
    board: &Puzzle,
    tables: &Tables,
    order: TieOrder,
    deepening: &mut Deepening<'_>,
) -> Found {
    let (mut at_least, at_most) = deepening.lengths.clone().into_inner();
    let meter = &mut deepening.meter;
    loop {
        tables.grow(meter)?;
        let built = tables.built();
        let mut counted = 0;
        let mut is_outgrown = false;
        let mut watch = |progress: Progress| {
            tables.count(progress.nodes.saturating_sub(counted));
            counted = counted.max(progress.nodes);
            meter.progress.at_least = progress.at_least;
            if meter.report(progress.nodes).is_err() {
                return Break(());
            }
            is_outgrown = tables.built() > built || tables.due().is_some();
            if is_outgrown { Break(()) } else { Continue(()) }
        };
        let mut attempt = Deepening {
            lengths: at_least..=at_most,
            meter: Meter::new(&mut watch),
            branch_work: deepening.branch_work,
            #[cfg(feature = "std")]
            threads: deepening.threads,
        };
        let found = tables.search(built, board, order, &mut attempt);
        let nodes = attempt.meter.progress.nodes;
        tables.count(nodes.saturating_sub(counted));
        meter.progress.nodes += nodes;
        if !is_outgrown {
            return found;
        }
        at_least = meter.progress.at_least;
    }
}
