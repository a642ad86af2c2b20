//! The objects of the command's `--format json`, for any serde format. They may gain keys.
//!
//! ```
//! use tilebase::{Board, Engine, Notation, Puzzle, rows};
//!
//! let (board, goal): (Puzzle, Puzzle) = ("1234567x8".parse()?, Board::STANDARD.into());
//! let solution = Engine::new().solve(&board, &goal)?;
//! let row = serde_json::to_value(rows::solved(&board, &goal, solution.as_ref(), true, Notation::Words))?;
//! assert_eq!(row["moves"], "right");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use serde::Serialize;

use super::objects::{Each, HintFields, MoveFields};
use super::strings::Displayed;
use crate::query::hint::Hint;
use crate::query::judgement::Judgement;
use crate::query::report::Report;
use crate::text::notation::Notation;
use crate::value::{NamedGoal, Puzzle, PuzzleSolution};

#[derive(Serialize)]
struct Row<'a, Fields> {
    board: &'a Puzzle,
    goal: &'a Puzzle,
    #[serde(flatten)]
    fields: Fields,
}

#[derive(Serialize)]
struct Answer<Moves> {
    solvable: bool,
    length: Option<usize>,
    moves: Option<Moves>,
    shortest: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<u32>,
}

/// The object of `tilebase solve`. For `is_shortest`, ask
/// [`Engine::finds_shortest`](crate::Engine::finds_shortest).
pub fn solved<'a>(
    board: &'a Puzzle,
    goal: &'a Puzzle,
    solution: Option<&PuzzleSolution>,
    is_shortest: bool,
    notation: Notation,
) -> impl Serialize {
    let fields = Answer {
        solvable: solution.is_some(),
        length: solution.map(PuzzleSolution::len),
        moves: solution.map(|moves| Displayed(notation.display_on(board, moves.iter()))),
        shortest: solution.map(|moves| is_shortest || moves.is_empty()),
        at_least: None,
    };
    Row { board, goal, fields }
}

/// The object for a board whose search [gave up](crate::EngineError::GaveUp).
pub fn unknown<'a>(board: &'a Puzzle, goal: &'a Puzzle, at_least: u32) -> impl Serialize {
    let fields = Answer::<()> {
        solvable: true,
        length: None,
        moves: None,
        shortest: Some(false),
        at_least: Some(at_least),
    };
    Row { board, goal, fields }
}

/// The object of `tilebase hint`.
pub fn hinted<'a>(
    board: &'a Puzzle,
    goal: &'a Puzzle,
    hint: &Hint<u32, u16>,
    notation: Notation,
) -> impl Serialize {
    let moves = Each(hint.moves().map(move |legal| {
        MoveFields::new(legal, Displayed(notation.display_on(board, [legal.direction])))
    }));
    let Hint { distance, shortest_solutions, .. } = *hint;
    Row { board, goal, fields: HintFields { distance, shortest_solutions, moves } }
}

/// The object of `tilebase check`.
pub fn judged(judgement: &Judgement<'_>) -> impl Serialize {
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
        let better = wasted.better();
        Each(
            better.map(move |direction| Displayed(notation.display_on(&wasted.board, [direction]))),
        )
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
