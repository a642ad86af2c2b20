//! The objects of the command's `--format json`, for any serde format. They may gain keys.
//!
//! ```
//! use tilebase::{Board, Engine, Notation, Puzzle, rows};
//!
//! let (board, goal): (Puzzle, Puzzle) = ("1234567x8".parse()?, Board::STANDARD.into());
//! let solution = Engine::new().solve(&board, &goal)?;
//! let row = serde_json::to_value(rows::solved(&board, &goal, solution.as_ref(), Notation::Words))?;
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
use crate::value::puzzle::Puzzle;
use crate::value::puzzle_solution::PuzzleSolution;

#[derive(Serialize)]
struct Row<'a, Fields> {
    board: &'a Puzzle,
    goal: &'a Puzzle,
    #[serde(flatten)]
    fields: Fields,
}

/// The object of `tilebase solve`.
pub fn solved<'a>(
    board: &'a Puzzle,
    goal: &'a Puzzle,
    solution: Option<&PuzzleSolution>,
    notation: Notation,
) -> impl Serialize {
    #[derive(Serialize)]
    struct Fields<Moves> {
        solvable: bool,
        length: Option<usize>,
        moves: Option<Moves>,
    }
    let fields = Fields {
        solvable: solution.is_some(),
        length: solution.map(PuzzleSolution::len),
        moves: solution.map(|moves| Displayed(notation.display_on(board, moves.iter()))),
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
    }
    let Judgement { ref board, ref goal, notation, report, .. } = *judgement;
    let wasted = Each(judgement.wasted().map(|wasted| wasted.at));
    let better = Each(judgement.wasted().map(move |wasted| {
        let better = wasted.better();
        Each(
            better.map(move |direction| Displayed(notation.display_on(&wasted.board, [direction]))),
        )
    }));
    Row { board, goal, fields: Fields { report, wasted, better } }
}
