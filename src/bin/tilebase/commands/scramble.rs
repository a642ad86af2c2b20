//! `tilebase scramble`

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use anyhow::{Result, bail};
use serde::Serialize;
use tilebase::{EngineError, Puzzle, TieOrder};

use crate::args::{DataFormat, ScrambleArgs, Selection};
use crate::console::{Console, Status, counted};
use crate::render::boards::BoardPrinter;
use crate::render::csv::Cell;
use crate::setup::Setup;

const ANY_DISTANCE: RangeInclusive<u8> = 0..=u8::MAX;

pub fn run(args: ScrambleArgs, console: &mut Console) -> Result<()> {
    let Selection { distance, format, layout, puzzle } = args.selection;
    let plain = BoardPrinter::new(layout, format == DataFormat::Text, console)?;
    let mut setup = Setup::new(puzzle, TieOrder::STANDARD, args.search.timeout)?;
    // Only a search can tell that a board is at a distance.
    if distance.is_none() {
        setup = setup.quick(args.search);
    }
    let (engine, goal) = (&setup.engine, &setup.default_goal());
    let histogram = engine.histogram(goal).ok();
    let groups = groups(distance.unwrap_or(ANY_DISTANCE), args.each, histogram.as_deref())?;
    if let Some(histogram) = &histogram {
        groups.iter().try_for_each(|group| require(args.count, group, histogram))?;
    }

    if histogram.is_none() {
        groups.iter().try_for_each(|group| require_walkable(group, &setup, goal, console))?;
    }

    // The standard library keys its hashers from the system's randomness.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    if format == DataFormat::Csv {
        console.line("board,goal,distance")?;
    }
    let mut output = Output { setup: &setup, goal, format, plain, console };
    if args.unsolvable {
        return output.print(engine.unsolvable_scrambles(goal, seed).map(Ok), args.count, None);
    }
    groups.into_iter().try_for_each(|group| {
        let known = (group.len() == 1).then(|| u32::from(*group.start()));
        let boards =
            engine.scrambles(goal, group, seed).map_err(|error| setup.explain(error, goal))?;
        output.print(boards, args.count, known)
    })
}

/// The ranges from each of which to draw.
fn groups(
    distances: RangeInclusive<u8>,
    is_each: bool,
    histogram: Option<&[u32]>,
) -> Result<Vec<RangeInclusive<u8>>> {
    if !is_each {
        return Ok(vec![distances]);
    }
    let last = match (*distances.end(), histogram) {
        (u8::MAX, Some(histogram)) => (histogram.len() - 1) as u8,
        (u8::MAX, None) => {
            bail!("--each needs both ends of --distance at this size, such as 10..20")
        }
        (last, _) => last,
    };
    Ok((*distances.start()..=last.max(*distances.start())).map(|at| at..=at).collect())
}

/// Refuses before anything is printed, if there are too few boards.
fn require(count: usize, distances: &RangeInclusive<u8>, histogram: &[u32]) -> Result<()> {
    let available: u32 = distances.clone().filter_map(|at| histogram.get(usize::from(at))).sum();
    let (asked, farthest) = (counted(count, "board"), histogram.len() - 1);
    match (available, distances.len()) {
        _ if count <= available as usize => Ok(()),
        (0, _) => bail!(
            "asked for {asked}, but found 0 that far away: the greatest distance is {farthest}"
        ),
        _ if *distances == ANY_DISTANCE => {
            bail!("asked for {asked}, but there are only {available}")
        }
        (_, 1) => {
            bail!("asked for {asked}, but distance {} has only {available}", distances.start())
        }
        _ => bail!("asked for {asked}, but those distances have only {available}"),
    }
}

/// Refuses a distance that no board has, and says why a range is not drawn from in full.
fn require_walkable(
    distances: &RangeInclusive<u8>,
    setup: &Setup,
    goal: &Puzzle,
    console: &mut Console,
) -> Result<()> {
    let (first, last) = setup.engine.scramble_distances(goal, distances.clone()).into_inner();
    if first > last {
        bail!("no {} board is {first} moves away: the greatest distance is {last}", goal.size());
    }
    if last < *distances.end() && *distances != ANY_DISTANCE {
        console.note(format_args!(
            "drawing from {first}..{last}, since farther boards are slow to prove; ask for one distance to get those"
        ))?;
    }
    Ok(())
}

struct Output<'a> {
    setup: &'a Setup,
    goal: &'a Puzzle,
    format: DataFormat,
    plain: BoardPrinter,
    console: &'a mut Console,
}

#[derive(Serialize)]
struct Scramble<'a> {
    board: &'a Puzzle,
    goal: &'a Puzzle,
    distance: Option<u32>,
}

impl Output<'_> {
    /// Prints `count` boards, whose distance may be `known`.
    fn print(
        &mut self,
        mut boards: impl Iterator<Item = Result<Puzzle, EngineError>>,
        count: usize,
        known: Option<u32>,
    ) -> Result<()> {
        let goal = self.goal;
        for found in 0..count {
            self.setup.flush_if_slow(goal, self.console)?;
            let board = &match boards.next() {
                Some(Ok(board)) => board,
                Some(Err(EngineError::GaveUp { at_least, .. })) => {
                    let cures = self.setup.cures(goal);
                    return self.give_up(format_args!(
                        "the search for a board gave up at distance {at_least}; {cures}"
                    ));
                }
                Some(Err(error)) => return Err(self.setup.explain(error, goal)),
                None => {
                    let place =
                        known.map_or(String::new(), |distance| format!(" at distance {distance}"));
                    bail!("asked for {}{place}, but found only {found}", counted(count, "board"))
                }
            };
            if self.format == DataFormat::Text {
                self.plain.print(board, self.console)?;
                continue;
            }
            let distance = match known
                .map_or_else(|| self.setup.engine.distance(board, goal), |at| Ok(Some(at)))
            {
                Ok(distance) => distance,
                Err(EngineError::NotSearched) => None,
                Err(error @ EngineError::GaveUp { .. }) => {
                    self.give_up(self.setup.explain(error, goal))?;
                    None
                }
                Err(error) => return Err(self.setup.explain(error, goal)),
            };
            match self.format {
                DataFormat::Json => self.console.json(&Scramble { board, goal, distance }),
                _ => self.console.line(format_args!("{board},{goal},{}", Cell(distance))),
            }?;
        }
        Ok(())
    }

    fn give_up(&mut self, reason: impl std::fmt::Display) -> Result<()> {
        self.console.raise(Status::GaveUp);
        self.console.note(reason)
    }
}
