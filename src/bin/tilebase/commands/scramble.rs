//! `tilebase scramble`

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use anyhow::{Result, bail};
use serde::Serialize;
use tilebase::{EngineError, Puzzle, Size};

use crate::args::{DataFormat, Prefer, ScrambleArgs, Selection};
use crate::console::{Console, Status, counted};
use crate::render::boards::BoardPrinter;
use crate::render::csv::{Cell, Text};
use crate::setup::Setup;

const ANY_DISTANCE: RangeInclusive<u8> = 0..=u8::MAX;

pub fn run(args: ScrambleArgs, console: &mut Console) -> Result<()> {
    let Selection { distance, format, layout, puzzle } = args.selection;
    let mut setup = Setup::new(puzzle, Prefer::default(), args.search.timeout)?;
    let plain = BoardPrinter::new(layout, setup.blank, format == DataFormat::Text, console)?;
    // Only a search can tell that a board is at a distance.
    if distance.is_none() {
        let is_large = setup.size.cell_count() > Size::FIFTEEN_PUZZLE.cell_count();
        let mut search = args.search;
        search.quick |= args.walk.is_some() && is_large;
        setup = setup.quick(search);
    }
    let engine = &setup.engine;
    let goal = &setup.default_goal();
    let histogram = engine.histogram(goal).ok();
    let groups = groups(distance.unwrap_or(ANY_DISTANCE), args.each, histogram.as_deref())?;
    for group in &groups {
        match &histogram {
            Some(histogram) => require(args.count, args.each, group, histogram),
            None => require_reachable(group, &setup, goal, console),
        }?;
    }

    // The standard library keys its hashers from the system's randomness.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let draw = |group: &RangeInclusive<u8>| engine.scrambles(goal, group.clone(), seed);
    let draws: Result<Vec<_>, _> = groups.iter().map(draw).collect();
    let draws = draws.map_err(|error| setup.explain(error, goal))?;
    if format == DataFormat::Csv {
        console.line("board,goal,distance")?;
    }
    let mut output = Output {
        setup: &setup,
        goal,
        count: args.count,
        takes_fewer: args.each,
        format,
        plain,
        console,
    };
    if args.unsolvable {
        return output.print(engine.unsolvable_scrambles(goal, seed).map(Ok), &ANY_DISTANCE);
    }
    if let Some(moves) = args.walk {
        return output.print(engine.walks(goal, moves, seed).map(Ok), &ANY_DISTANCE);
    }
    draws.into_iter().zip(&groups).try_for_each(|(boards, group)| output.print(boards, group))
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
fn require(
    count: usize,
    takes_fewer: bool,
    distances: &RangeInclusive<u8>,
    histogram: &[u32],
) -> Result<()> {
    let available: u32 = distances.clone().filter_map(|at| histogram.get(usize::from(at))).sum();
    let asked = counted(count, "board");
    let farthest = histogram.len() - 1;
    match (available, distances.len()) {
        _ if count <= available as usize => Ok(()),
        (0, _) => bail!(
            "asked for {asked}, but found 0 that far away: the greatest distance is {farthest}"
        ),
        _ if takes_fewer => Ok(()),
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
fn require_reachable(
    distances: &RangeInclusive<u8>,
    setup: &Setup,
    goal: &Puzzle,
    console: &mut Console,
) -> Result<()> {
    let (first, last) = setup.engine.scramble_distances(goal, distances.clone()).into_inner();
    if first > last {
        bail!("no {} board is {first} moves away: none needs more than {last}", goal.size());
    }
    // The engine refuses some ranges that it would cut, and then that is all there is to say.
    if last < *distances.end() && setup.engine.scrambles(goal, distances.clone(), 0).is_ok() {
        console.note(format_args!(
            "drawing from {first}..{last}, since farther boards are slow to prove; for those, ask for one distance, or pass --walk"
        ))?;
    }
    Ok(())
}

struct Output<'a> {
    setup: &'a Setup,
    goal: &'a Puzzle,
    count: usize,
    /// Whether a distance that has too few boards gives them all.
    takes_fewer: bool,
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
    /// Prints the boards that were asked for, which lie at these distances.
    fn print(
        &mut self,
        mut boards: impl Iterator<Item = Result<Puzzle, EngineError>>,
        distances: &RangeInclusive<u8>,
    ) -> Result<()> {
        let known = (distances.len() == 1).then(|| u32::from(*distances.start()));
        for found in 0..self.count {
            self.setup.flush_if_slow(self.goal, self.console)?;
            match boards.next() {
                Some(Ok(board)) => self.print_board(&board, known)?,
                Some(Err(EngineError::GaveUp { at_least, .. })) => {
                    let cures = self.setup.cures(self.goal);
                    return self.give_up(format_args!(
                        "the search for a scramble gave up at distance {at_least}; pass --walk in place of --distance, or {cures}"
                    ));
                }
                Some(Err(error)) => return Err(self.setup.explain(error, self.goal)),
                None => return self.run_out(found, distances),
            }
        }
        Ok(())
    }

    fn run_out(&mut self, found: usize, distances: &RangeInclusive<u8>) -> Result<()> {
        let nearest = distances.start();
        let place = match (nearest, distances.end()) {
            _ if distances.len() == 1 => format!(" at distance {nearest}"),
            (1.., &u8::MAX) => {
                format!(" that can be proved to need {nearest} moves; --walk needs no proof")
            }
            _ => String::new(),
        };
        if self.takes_fewer && found > 0 {
            return self
                .console
                .note(format_args!("found only {}{place}", counted(found, "board")));
        }
        bail!("asked for {}, but found only {found}{place}", counted(self.count, "board"))
    }

    fn print_board(&mut self, board: &Puzzle, known: Option<u32>) -> Result<()> {
        if self.format == DataFormat::Text {
            return self.plain.print(board, self.console);
        }
        let goal = self.goal;
        let distance = if known.is_some() { known } else { self.distance(board)? };
        match self.format {
            DataFormat::Json => self.console.json(&Scramble { board, goal, distance }),
            _ => self.console.line(format_args!(
                "{},{},{}",
                Text::board(board),
                Text::board(goal),
                Cell(distance)
            )),
        }
    }

    fn distance(&mut self, board: &Puzzle) -> Result<Option<u32>> {
        match self.setup.engine.distance(board, self.goal) {
            Ok(distance) => Ok(distance),
            Err(EngineError::NotSearched) => Ok(None),
            Err(EngineError::GaveUp { .. }) => {
                self.give_up("left a scramble's distance empty, since its search gave up; allow longer with --timeout SECONDS, or pass --quick to leave them all empty")?;
                Ok(None)
            }
            Err(error) => Err(self.setup.explain(error, self.goal)),
        }
    }

    fn give_up(&mut self, reason: impl std::fmt::Display) -> Result<()> {
        self.console.raise(Status::GaveUp);
        self.console.note(reason)
    }
}
