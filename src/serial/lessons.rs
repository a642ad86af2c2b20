//! Stages and cuts, with their moves in any notation.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::Serialize;

use crate::engine::lessons::Stage;
use crate::query::shorten::{Cut, Shortened};
use crate::text::notation::Notation;
use crate::value::{Metric, Puzzle, PuzzleSolution, Sliding, TileName};

/// The list of `tilebase --stages`, for stages that start from `board`. It needs the `search` feature.
///
/// ```
/// use tilebase::{Board, Engine, Notation, rows};
///
/// let board = "23415x768".parse()?;
/// let stages = Engine::new().stages(&board, &Board::STANDARD.into())?.unwrap();
/// let list = serde_json::to_value(rows::stages(&board, &stages, Notation::Speed))?;
/// assert_eq!(list[0].to_string(), r#"{"moves":"DR2U","tiles":[1]}"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn stages<'a>(
    board: &'a Puzzle,
    stages: &[Stage],
    notation: Notation,
) -> impl Serialize + use<'a> {
    #[derive(Serialize)]
    struct Fields<'a> {
        tiles: Vec<TileName<'a>>,
        moves: String,
    }
    let mut reached = board.clone();
    let fields = |Stage { tiles, moves }: &Stage| {
        let written = notation.display_on(&reached, moves).to_string();
        moves.iter().for_each(|direction| _ = reached.make(direction));
        Fields { tiles: tiles.iter().map(|&tile| board.name_of(tile)).collect(), moves: written }
    };
    stages.iter().map(fields).collect::<Vec<_>>()
}

/// The object of `tilebase shorten`, for the moves that were `given`. It needs the `search` feature.
///
/// ```
/// use tilebase::{Engine, Metric, Notation, rows};
///
/// let (board, given) = ("123456x78".parse()?, "rudr".parse()?);
/// let shortened = Engine::new().shorten(&board, &given)?;
/// let row = rows::shortened(&board, &given, &shortened, Notation::Letters, Metric::Single);
/// assert_eq!(serde_json::to_value(row)?["cuts"][0]["before"], "ud");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn shortened<'a>(
    board: &'a Puzzle,
    given: &PuzzleSolution,
    shortened: &Shortened,
    notation: Notation,
    metric: Metric,
) -> impl Serialize + use<'a> {
    #[derive(Serialize)]
    struct Fields<'a> {
        board: &'a Puzzle,
        length: usize,
        saved: usize,
        moves: String,
        cuts: Vec<CutFields>,
    }
    #[derive(Serialize)]
    struct CutFields {
        at: usize,
        before: String,
        after: String,
    }
    let mut reached = board.clone();
    let mut unmade = (1..).zip(given).peekable();
    let fields = |cut: &Cut| {
        while let Some((_, direction)) = unmade.next_if(|&(at, _)| at < cut.at) {
            reached.make(direction);
        }
        let [before, after] =
            [&cut.before, &cut.after].map(|moves| notation.display_on(&reached, moves).to_string());
        CutFields { at: cut.at, before, after }
    };
    let length = metric.length(&shortened.moves);
    Fields {
        board,
        length,
        saved: metric.length(given).saturating_sub(length),
        moves: notation.display_on(board, &shortened.moves).to_string(),
        cuts: shortened.cuts.iter().map(fields).collect(),
    }
}
