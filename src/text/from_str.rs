//! Parsing one board or size from a string.

use core::str::FromStr;

use super::chars::{lines, normal, trimmed};
use super::error::{ParseError, ParseErrorKind};
use super::grammar::{Draft, Found, Grammar, Layout};
use super::names::Role;
use super::note::{Note, NoteKind};
use crate::rules::{Shape, ShapeError, Size};
#[cfg(feature = "alloc")]
use crate::value::Puzzle;
use crate::value::{Board, Board15, Grid, NamedGoal};

/// A type that the grammar's boards can become.
pub(crate) trait FromDraft: Sized {
    fn from_draft(draft: &Draft<'_>) -> Result<Self, ParseError>;

    fn from_name(goal: NamedGoal, size: Size) -> Result<Self, ParseError>;
}

impl FromDraft for Grid {
    fn from_draft(draft: &Draft<'_>) -> Result<Grid, ParseError> {
        draft.grid()
    }

    fn from_name(goal: NamedGoal, size: Size) -> Result<Grid, ParseError> {
        Ok(Grid::goal(size.try_into()?, goal))
    }
}

impl FromDraft for Board {
    fn from_draft(draft: &Draft<'_>) -> Result<Board, ParseError> {
        draft.of_size(Size::EIGHT_PUZZLE)?.build(Board::new)
    }

    fn from_name(goal: NamedGoal, _: Size) -> Result<Board, ParseError> {
        Ok(Board::goal(goal))
    }
}

impl FromDraft for Board15 {
    fn from_draft(draft: &Draft<'_>) -> Result<Board15, ParseError> {
        draft.of_size(Size::FIFTEEN_PUZZLE)?.build(Board15::new)
    }

    fn from_name(goal: NamedGoal, _: Size) -> Result<Board15, ParseError> {
        let mut cells = goal.cells(Size::FIFTEEN_PUZZLE);
        Ok(Board15::new([(); 16].map(|()| cells.next().unwrap_or(0) as u8))?)
    }
}

#[cfg(feature = "alloc")]
impl FromDraft for Puzzle {
    fn from_draft(draft: &Draft<'_>) -> Result<Puzzle, ParseError> {
        draft.puzzle()
    }

    fn from_name(goal: NamedGoal, size: Size) -> Result<Puzzle, ParseError> {
        Ok(Puzzle::goal(size, goal))
    }
}

impl Grid {
    /// Reads exactly one board, which has `shape` unless the text shows another. [`str::parse`]
    /// does the same with a 3×3 default.
    ///
    /// # Errors
    ///
    /// If the text holds no board, several, or a bad one, or also gives a goal.
    ///
    /// ```
    /// # use tilebase::{Grid, Shape};
    /// let shape = Shape::new(3, 2)?;
    /// assert_eq!(Grid::parse("1 2 3 4 5 0", shape), Ok(Grid::standard(shape)));
    /// assert_eq!(Grid::parse("spiral", shape), Ok(Grid::spiral(shape)));
    /// # Ok::<(), tilebase::ShapeError>(())
    /// ```
    pub fn parse(text: &str, shape: Shape) -> Result<Grid, ParseError> {
        parse(text, shape.size())
    }
}

#[cfg(feature = "alloc")]
impl Puzzle {
    /// Reads exactly one board, which has `size` unless the text shows another. [`str::parse`]
    /// does the same with a 3×3 default.
    ///
    /// # Errors
    ///
    /// If the text holds no board, several, or a bad one, or also gives a goal.
    ///
    /// ```
    /// # use tilebase::{Puzzle, Size};
    /// let goal = Puzzle::standard(Size::FIFTEEN_PUZZLE);
    /// assert_eq!(Puzzle::parse("standard", Size::FIFTEEN_PUZZLE).as_ref(), Ok(&goal));
    /// assert_eq!("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 0".parse(), Ok(goal));
    /// ```
    pub fn parse(text: &str, size: Size) -> Result<Puzzle, ParseError> {
        parse(text, size)
    }
}

pub(crate) fn parse<T: FromDraft>(text: &str, size: Size) -> Result<T, ParseError> {
    #[cfg(feature = "std")]
    if size == Size::EIGHT_PUZZLE
        && let Some(board) = super::judge_line::alone(text.as_bytes())
    {
        let (cells, place) = (&board.cells().map(u16::from), &Default::default());
        return T::from_draft(&Draft { size, cells, place, odd: None });
    }
    let layout = Layout { size, ..Layout::default() };
    only_board(text, layout, None, &mut |_| {}).map_err(|mut error| {
        error.line = error.line.filter(|_| trimmed(text).contains(['\n', '\r']));
        error
    })
}

/// The one board in some text. A board that is labelled as a goal may stand alone, as in a file
/// that holds one.
#[inline]
pub(crate) fn only_board<T: FromDraft>(
    text: &str,
    layout: Layout,
    blank: Option<char>,
    note: &mut impl FnMut(Note),
) -> Result<T, ParseError> {
    let (mut outcome, mut found, mut has_goal) = (None, 0, false);
    let out = &mut |event: Found<'_>| {
        let board = match event {
            Found::Board(draft) => {
                draft
                    .odd
                    .into_iter()
                    .for_each(|odd| note(Note::new(odd.line, NoteKind::OddBlank, odd.text)));
                T::from_draft(&draft)
            }
            Found::Named(_, goal) => T::from_name(goal, layout.size),
            Found::Invalid(error) | Found::Stop(error) => Err(error),
            Found::Label(role) => return has_goal |= role == Role::Goal,
            Found::Note(_) => return,
        };
        found += 1;
        if !matches!(outcome, Some(Err(_))) {
            outcome = Some(board);
        }
    };
    let mut grammar = Grammar::new(layout, blank);
    for (number, line) in (1..).zip(lines(text)) {
        grammar.read(number, line, out);
    }
    grammar.finish(out);
    let board = outcome.unwrap_or_else(|| {
        Err(ParseError::unrecognised("{text} is not a board or the name of one", text))
    })?;
    if found > 1 {
        let template = match has_goal {
            true => "the text also has a goal of its own, so give its board and its goal apart",
            false => "found {} boards where one was expected",
        };
        return Err(ParseError::new(ParseErrorKind::BoardCount, template).with_figures(&[found]));
    }
    grammar.check_count([1; 2]).map(|()| board)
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
        parse(text, Size::EIGHT_PUZZLE)
    }
}

impl FromStr for Board15 {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Board15, ParseError> {
        parse(text, Size::FIFTEEN_PUZZLE)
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
    match sides.map(|(rows, columns)| (trimmed(rows).parse(), trimmed(columns).parse())) {
        Some((Ok(rows), Ok(columns))) => Ok(new(rows, columns)?),
        _ => {
            Err(ParseError::unrecognised("{text} is not a size such as 3x4, rows by columns", text))
        }
    }
}
