//! Parsing one board or size from a string.

use core::str::FromStr;

use super::chars::{normal, unquoted};
use super::error::{Cause, ParseError};
use super::grammar::{self, Grammar, Kind, Source, Window};
use crate::rules::shape::Shape;
use crate::rules::size::{ShapeError, Size};
use crate::value::board::Board;
use crate::value::grid::Grid;
#[cfg(feature = "alloc")]
use crate::value::puzzle::Puzzle;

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

#[cfg(feature = "alloc")]
impl FromStr for Puzzle {
    type Err = ParseError;

    /// Reads whatever a [`Grid`] reads, and any larger puzzle as it displays.
    fn from_str(text: &str) -> Result<Puzzle, ParseError> {
        let rows = text.split('/').count();
        let cells =
            text.split(['/', ' ']).map(|cell| if cell == "x" { Ok(0) } else { cell.parse() });
        match cells.collect::<Result<alloc::vec::Vec<u16>, _>>() {
            Ok(cells) if rows > 1 && cells.len() > Shape::MAX_CELLS => {
                let size = Size::new(rows, cells.len() / rows).map_err(Cause::Shape);
                size.and_then(|size| Puzzle::new(size, &cells).map_err(Cause::Puzzle))
                    .map_err(|cause| ParseError::new(cause, text))
            }
            _ => text.parse::<Grid>().map(Puzzle::from),
        }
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
