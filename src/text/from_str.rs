//! Parsing one value from a string.

use core::str::FromStr;

use super::chars::{normal, unquoted};
use super::error::{Cause, ParseError};
use super::grammar::{self, Grammar, Kind, Source, Window};
use super::moves::{Slide, Slides};
use super::notation::Notation;
use crate::rules::moves::Move;
use crate::rules::shape::Shape;
use crate::value::board::Board;
use crate::value::grid::Grid;
use crate::value::solution::Solution;
use crate::value::tie_order::TieOrder;

impl Grid {
    /// Reads exactly one board, which has `shape` unless the text shows another. [`str::parse`]
    /// does the same with a 3×3 default.
    ///
    /// # Errors
    ///
    /// If the text holds no board, several, or a bad one.
    ///
    /// ```
    /// # use tilebase::{Grid, Shape};
    /// let shape = Shape::new(3, 2)?;
    /// assert_eq!(Grid::parse("1 2 3 4 5 0", shape), Ok(Grid::standard(shape)));
    /// assert_eq!(Grid::parse("spiral", shape), Ok(Grid::spiral(shape)));
    /// # Ok::<(), tilebase::ShapeError>(())
    /// ```
    pub fn parse(text: &str, shape: Shape) -> Result<Grid, ParseError> {
        if let Some(goal) = Grid::named(shape, unquoted(text)) {
            return Ok(goal);
        }
        only_board(text, shape).map_err(|mut error| {
            error.line = error.line.filter(|_| text.trim_end().contains(['\n', '\r']));
            error
        })
    }
}

fn only_board(text: &str, shape: Shape) -> Result<Grid, ParseError> {
    let mut lines = sources(text);
    let mut grammar = Grammar::new(shape);
    let (mut only, mut found, mut count) = (None, 0, None);
    loop {
        let (mut last, mut boards) = (None, 0);
        let window = Window::new(lines.clone(), true);
        let Ok(Some(step)) =
            grammar.step(&window, &mut |_, grid| (last, boards) = (Some(grid), boards + 1))
        else {
            break;
        };
        match step.kind {
            Kind::Boards => (only, found) = (last, found + boards),
            Kind::Record { board, .. } => (only, found) = (Some(board), found + 1),
            Kind::Invalid { error, .. } | Kind::BadRecord(error) => return Err(error),
            Kind::Count(promised) => count = Some(promised),
            Kind::Title | Kind::Layout => {}
        }
        lines.nth(step.lines - 1);
    }
    match (only, count) {
        (None, _) => Err(ParseError::new(Cause::NotA("a board or the name of one"), text)),
        _ if found > 1 => Err(ParseError::new(Cause::SeveralBoards(found), "")),
        (_, Some(promised)) if promised != found => {
            Err(ParseError::new(Cause::WrongCount { promised, found }, ""))
        }
        (Some(board), _) => Ok(board),
    }
}

/// The lines that are not empty. A line ends at LF, CRLF or CR.
fn sources(text: &str) -> impl Iterator<Item = Source<'_>> + Clone {
    let lines =
        text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
    (1..).zip(lines).filter(|(_, text)| !grammar::is_empty(text)).scan(
        0,
        |previous, (number, text)| {
            let follows_gap = number > core::mem::replace(previous, number) + 1;
            Some(Source { text, number, follows_gap })
        },
    )
}

impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Grid, ParseError> {
        Grid::parse(text, Shape::EIGHT_PUZZLE)
    }
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Board, ParseError> {
        let grid: Grid = text.parse()?;
        grid.try_into().map_err(|error| ParseError::new(Cause::Board(error), ""))
    }
}

impl FromStr for Shape {
    type Err = ParseError;

    /// Reads rows by columns, as `3x4`.
    fn from_str(text: &str) -> Result<Shape, ParseError> {
        let sides = text.split_once(|c| matches!(normal(c), 'x' | 'X' | '*'));
        match sides.map(|(rows, columns)| (rows.trim().parse(), columns.trim().parse())) {
            Some((Ok(rows), Ok(columns))) => {
                Shape::new(rows, columns).map_err(|error| ParseError::new(Cause::Shape(error), ""))
            }
            _ => Err(ParseError::new(Cause::NotA("a size such as 3x4, rows by columns"), text)),
        }
    }
}

/// The moves of `text`, in letters or words.
pub(crate) fn directions(text: &str) -> Result<impl Iterator<Item = Move>, ParseError> {
    Ok(Slides::parse(text, Notation::Letters, Shape::EIGHT_PUZZLE)?.filter_map(
        |slide| match slide {
            Slide::Blank(direction) => Some(direction),
            Slide::Tile(_) => None,
        },
    ))
}

fn exactly<const N: usize>(text: &str) -> Option<[Move; N]> {
    let (mut moves, mut found) = (directions(text).ok()?, [Move::Up; N]);
    for slot in &mut found {
        *slot = moves.next()?;
    }
    moves.next().is_none().then_some(found)
}

impl FromStr for Move {
    type Err = ParseError;

    /// Reads a letter, a word or an arrow, in either case.
    fn from_str(text: &str) -> Result<Move, ParseError> {
        exactly(text)
            .map(|[direction]| direction)
            .ok_or_else(|| ParseError::new(Cause::NotA("a move"), text))
    }
}

impl FromStr for TieOrder {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<TieOrder, ParseError> {
        let error = || ParseError::new(Cause::NotA("an order of u, d, l and r, each once"), text);
        exactly(text).and_then(TieOrder::new).ok_or_else(error)
    }
}

impl FromStr for Solution {
    type Err = ParseError;

    /// Reads up to 31 moves, as letters, words or arrows.
    fn from_str(text: &str) -> Result<Solution, ParseError> {
        let error = || ParseError::new(Cause::Stated("a 3x3 solution has at most 31 moves"), text);
        Solution::from_moves(directions(text)?).ok_or_else(error)
    }
}

#[cfg(feature = "table-file")]
impl FromStr for crate::value::grid_solution::GridSolution {
    type Err = ParseError;

    /// Reads up to 82 moves, as letters, words or arrows.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let error =
            || ParseError::new(Cause::Stated("no shortest solution has so many moves"), text);
        Self::from_moves(directions(text)?).ok_or_else(error)
    }
}

impl FromStr for Notation {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Notation, ParseError> {
        let named = Notation::ALL.iter().find(|notation| notation.name() == text);
        named.copied().ok_or_else(|| {
            ParseError::new(Cause::NotA("one of letters, words, tiles and speed"), text)
        })
    }
}
