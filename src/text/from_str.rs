//! Parsing one board or size from a string.

use core::str::FromStr;

use super::chars::{lines, normal};
use super::error::{Cause, ParseError};
use super::grammar::{AnyBoard, Found, Grammar, Layout};
use super::lone_record;
use super::note::Note;
use crate::rules::{Shape, ShapeError, Size};
use crate::value::{Board, Grid};
#[cfg(feature = "alloc")]
use {super::error::ParseErrorKind, crate::value::puzzle::Puzzle};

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
        let board = parse(text, shape.size())?;
        #[cfg(feature = "alloc")]
        let board =
            Grid::try_from(&board).map_err(|error| ParseError::new(Cause::Shape(error), ""))?;
        Ok(board)
    }
}

#[cfg(feature = "alloc")]
impl Puzzle {
    /// Reads exactly one board, which has `size` unless the text shows another. [`str::parse`]
    /// does the same with a 3×3 default.
    ///
    /// # Errors
    ///
    /// If the text holds no board, several, or a bad one, or is a record that also has a goal.
    ///
    /// ```
    /// # use tilebase::{Puzzle, Size};
    /// let goal = Puzzle::standard(Size::FIFTEEN_PUZZLE);
    /// assert_eq!(Puzzle::parse("standard", Size::FIFTEEN_PUZZLE).as_ref(), Ok(&goal));
    /// assert_eq!("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 0".parse(), Ok(goal));
    /// ```
    pub fn parse(text: &str, size: Size) -> Result<Puzzle, ParseError> {
        let puzzle = parse(text, size)?;
        if text.contains([':', '\n', '\r']) && lone_record::has_goal(text) {
            let fault = "the record has a goal of its own, so give its board and its goal apart";
            return Err(ParseError::new(Cause::Stated(ParseErrorKind::Record, fault), ""));
        }
        Ok(puzzle)
    }
}

fn parse(text: &str, size: Size) -> Result<AnyBoard, ParseError> {
    #[cfg(feature = "std")]
    if size == Size::EIGHT_PUZZLE
        && let Some(board) = super::stream::judge_line::alone(text)
    {
        return Ok(board.into());
    }
    let layout = Layout { size, ..Layout::default() };
    let board = only_board(lone_record::board(text).unwrap_or(text), layout, None, &mut |_| {});
    board.map_err(|error| {
        let line = error.line.filter(|_| text.trim_end().contains(['\n', '\r']));
        ParseError { line, ..error }
    })
}

/// The one board in some text.
pub(super) fn only_board(
    text: &str,
    layout: Layout,
    blank: Option<char>,
    note: &mut dyn FnMut(Note),
) -> Result<AnyBoard, ParseError> {
    let (mut only, mut found, mut fault) = (None, 0, None);
    let out = &mut |event| match event {
        Found::Board(_, board) => (only, found) = (Some(board), found + 1),
        Found::Invalid(error, _) => fault = fault.or(Some(error)),
        Found::Note(remark) => note(remark),
        Found::Valid | Found::Label(_) => {}
    };
    let mut grammar = Grammar::new(layout, blank);
    for (number, line) in (1..).zip(lines(text)) {
        grammar.read(number, line, out);
    }
    grammar.finish(out);
    fault.map_or(Ok(()), Err)?;
    match (only, grammar.count()) {
        (None, _) => Err(ParseError::new(Cause::NotA("a board or the name of one"), text)),
        _ if found > 1 => Err(ParseError::new(Cause::SeveralBoards(found), "")),
        (_, Some((_, promised))) if promised != found => {
            Err(ParseError::new(Cause::WrongCount { promised, found }, ""))
        }
        (Some(board), _) => Ok(board),
    }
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

#[cfg(feature = "alloc")]
impl FromStr for Puzzle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Puzzle, ParseError> {
        Puzzle::parse(text, Size::EIGHT_PUZZLE)
    }
}

impl FromStr for Shape {
    type Err = ParseError;

    /// Reads rows by columns, as `3x4`.
    fn from_str(text: &str) -> Result<Shape, ParseError> {
        sides(text, Shape::new)
    }
}

impl FromStr for Size {
    type Err = ParseError;

    /// Reads rows by columns, as `3x4`.
    fn from_str(text: &str) -> Result<Size, ParseError> {
        sides(text, Size::new)
    }
}

fn sides<T>(text: &str, new: fn(usize, usize) -> Result<T, ShapeError>) -> Result<T, ParseError> {
    let sides = text.split_once(|c| matches!(normal(c), 'x' | 'X' | '*'));
    match sides.map(|(rows, columns)| (rows.trim().parse(), columns.trim().parse())) {
        Some((Ok(rows), Ok(columns))) => {
            new(rows, columns).map_err(|error| ParseError::new(Cause::Shape(error), ""))
        }
        _ => Err(ParseError::new(Cause::NotA("a size such as 3x4, rows by columns"), text)),
    }
}
