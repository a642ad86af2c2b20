//! The objects of the command's `--format json`, for any serde format. They may gain keys.
//! It needs the `alloc` and `serde` features.
//!
//! ```
//! use tilebase::{Board, Engine, Notation, Puzzle, rows};
//!
//! let board: Puzzle = "1234567x8".parse()?;
//! let goal = Puzzle::from(Board::STANDARD);
//! let solution = Engine::new().solve(&board, &goal)?;
//! let row = serde_json::to_value(rows::solved(&board, &goal, solution.as_ref(), true, Notation::Words))?;
//! assert_eq!(row["moves"], "right");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use serde::{Serialize, Serializer};

#[cfg(feature = "search")]
pub use super::lessons::{shortened, stages};
use super::objects::{Each, HintFields, MoveFields};
use super::strings::Displayed;
#[cfg(feature = "search")]
use crate::engine::lessons::Stage;
use crate::query::hint::Hint;
use crate::query::judgement::Judgement;
use crate::query::report::Report;
use crate::text::notation::Notation;
use crate::value::{Metric, NamedGoal, Puzzle, PuzzleSolution};

#[derive(Serialize)]
struct Row<'a, Fields> {
    board: &'a Puzzle,
    goal: &'a Puzzle,
    #[serde(flatten)]
    fields: Fields,
}

#[cfg(feature = "search")]
#[derive(Serialize)]
struct Staged<Fields, Stages> {
    #[serde(flatten)]
    fields: Fields,
    stages: Stages,
}

/// The object of `tilebase solve`.
#[derive(Clone, Copy, Debug)]
pub struct Solved<'a> {
    board: &'a Puzzle,
    goal: &'a Puzzle,
    outcome: Outcome<'a>,
    metric: Metric,
    nodes: Option<u64>,
    #[cfg(feature = "search")]
    stages: Option<&'a [Stage]>,
}

#[derive(Clone, Copy, Debug)]
enum Outcome<'a> {
    Unsolvable,
    Moves { moves: &'a PuzzleSolution, is_shortest: bool, notation: Notation },
    Unknown { at_least: u32, at_most: Option<u32> },
}

/// The object for a board that was answered. For `is_shortest`, ask
/// [`Engine::finds_shortest`](crate::Engine::finds_shortest).
#[must_use]
pub fn solved<'a>(
    board: &'a Puzzle,
    goal: &'a Puzzle,
    solution: Option<&'a PuzzleSolution>,
    is_shortest: bool,
    notation: Notation,
) -> Solved<'a> {
    let outcome = solution.map_or(Outcome::Unsolvable, |moves| Outcome::Moves {
        moves,
        is_shortest,
        notation,
    });
    Solved::new(board, goal, outcome)
}

/// The object for a board whose search [gave up](crate::EngineError::GaveUp).
#[must_use]
pub fn unknown<'a>(board: &'a Puzzle, goal: &'a Puzzle, at_least: u32) -> Solved<'a> {
    Solved::new(board, goal, Outcome::Unknown { at_least, at_most: None })
}

impl<'a> Solved<'a> {
    fn new(board: &'a Puzzle, goal: &'a Puzzle, outcome: Outcome<'a>) -> Self {
        Solved {
            board,
            goal,
            outcome,
            metric: Metric::Single,
            nodes: None,
            #[cfg(feature = "search")]
            stages: None,
        }
    }

    /// Adds `stages`, if the solution is theirs. It needs the `search` feature.
    #[cfg(feature = "search")]
    #[must_use]
    pub fn stages(self, stages: Option<&'a [Stage]>) -> Self {
        Solved { stages, ..self }
    }

    /// Sets how `length` is counted.
    #[must_use]
    pub fn metric(self, metric: Metric) -> Self {
        Solved { metric, ..self }
    }

    /// Adds `nodes`, from [`Engine::solve_and_count`](crate::Engine::solve_and_count).
    #[must_use]
    pub fn nodes(self, nodes: Option<u64>) -> Self {
        Solved { nodes, ..self }
    }

    /// Adds `at_most`, if the search gave up.
    #[must_use]
    pub fn at_most(mut self, bound: Option<u32>) -> Self {
        if let Outcome::Unknown { at_most, .. } = &mut self.outcome {
            *at_most = bound;
        }
        self
    }
}

impl Serialize for Solved<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Answer<Moves> {
            solvable: bool,
            length: Option<usize>,
            moves: Option<Moves>,
            shortest: Option<bool>,
            #[serde(skip_serializing_if = "Option::is_none")]
            at_least: Option<u32>,
            #[serde(skip_serializing_if = "Option::is_none")]
            at_most: Option<u32>,
            #[serde(skip_serializing_if = "Option::is_none")]
            nodes: Option<u64>,
        }
        let Solved { board, goal, outcome, metric, nodes, .. } = *self;
        let solvable = !matches!(outcome, Outcome::Unsolvable);
        let bare = Answer {
            solvable,
            length: None,
            moves: None,
            shortest: None,
            at_least: None,
            at_most: None,
            nodes,
        };
        let fields = match outcome {
            Outcome::Unsolvable => bare,
            Outcome::Moves { moves, is_shortest, notation } => Answer {
                length: Some(metric.length(moves.iter())),
                moves: Some(Displayed(notation.display_on(board, moves.iter()))),
                shortest: Some(is_shortest || moves.is_empty()),
                ..bare
            },
            Outcome::Unknown { at_least, at_most } => {
                Answer { shortest: Some(false), at_least: Some(at_least), at_most, ..bare }
            }
        };
        #[cfg(feature = "search")]
        if let (Some(list), Outcome::Moves { notation, .. }) = (self.stages, outcome) {
            let fields = Staged { fields, stages: stages(board, list, notation) };
            return Row { board, goal, fields }.serialize(serializer);
        }
        Row { board, goal, fields }.serialize(serializer)
    }
}

/// The object of `tilebase hint`.
pub fn hinted<'a>(
    board: &'a Puzzle,
    goal: &'a Puzzle,
    hint: &Hint<u32, u16>,
    notation: Notation,
) -> impl Serialize {
    let moves = Each(hint.moves().map(move |legal| {
        let written = Displayed(notation.display_on(board, legal.push));
        MoveFields::new(legal, written, board.name_of(legal.tile))
    }));
    let Hint { distance, shortest_solutions, .. } = *hint;
    Row { board, goal, fields: HintFields { distance, shortest_solutions, moves } }
}

/// The object of `tilebase check`.
pub fn judged(judgement: &Judgement) -> impl Serialize {
    #[derive(Serialize)]
    struct Fields<Wasted, Better> {
        #[serde(flatten)]
        report: Report<u32>,
        wasted: Wasted,
        better: Better,
        multi_tile_length: Option<usize>,
        other_goal: Option<Displayed<NamedGoal>>,
        partial: bool,
    }
    let Judgement { ref board, ref goal, notation, report, .. } = *judgement;
    let wasted = Each(judgement.wasted().map(|wasted| wasted.at));
    let better = Each(judgement.wasted().map(move |wasted| {
        let better = wasted.better_pushes();
        Each(better.map(move |push| Displayed(notation.display_on(&wasted.board, push))))
    }));
    let multi_tile_length = report.length.map(|_| judgement.multi_tile_length);
    let other_goal = judgement.other_goal().map(Displayed);
    let partial = judgement.is_partial;
    Row {
        board,
        goal,
        fields: Fields { report, wasted, better, multi_tile_length, other_goal, partial },
    }
}
