//! Parsing one board or size from a string. The rarer types' parsers are `#[inline]`, so that
//! only a dependent that calls one compiles it.

use core::str::FromStr;

use super::chars::{lines, split_product, trimmed};
use super::error::{ParseError, ParseErrorKind};
use super::grammar::{Draft, Found, Grammar, Label, Layout, Place, TokenStream};
use super::lexer::Lexer;
use super::skipped::{Check, Span};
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
    #[inline]
    fn from_draft(draft: &Draft<'_>) -> Result<Grid, ParseError> {
        draft.grid()
    }

    #[inline]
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
    #[inline]
    fn from_draft(draft: &Draft<'_>) -> Result<Board15, ParseError> {
        draft.of_size(Size::FIFTEEN_PUZZLE)?.build(Board15::new)
    }

    #[inline]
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
    #[inline]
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
        Puzzle::parse_under(Check::new(Some(NamedGoal::Standard)), text, size)
    }

    /// Skipped text may state a size, and only a puzzle's cells can show another by themselves.
    pub(super) fn parse_under(
        mut check: Check,
        text: &str,
        size: Size,
    ) -> Result<Puzzle, ParseError> {
        let puzzle: Puzzle = parse_with(text, size, &mut check)?;
        check.require_size(puzzle.size(), u64::MAX).map_err(|error| placed(&error, text))?;
        Ok(puzzle)
    }
}

pub(crate) fn parse<T: FromDraft>(text: &str, size: Size) -> Result<T, ParseError> {
    parse_with(text, size, &mut Check::new(Some(NamedGoal::Standard)))
}

#[inline]
fn parse_with<T: FromDraft>(text: &str, size: Size, check: &mut Check) -> Result<T, ParseError> {
    #[cfg(feature = "std")]
    if size == Size::EIGHT_PUZZLE
        && let Some(board) = super::judge_line::alone(text.as_bytes())
    {
        let cells = &board.cells().map(u16::from);
        let place = &Place::default();
        return T::from_draft(&Draft { size, cells, place, last_line: 1, odd: None });
    }
    let layout = Layout { size, ..Layout::default() };
    let only = only_board(text, layout, None, &mut |span| check.pass(span));
    match (&only, check.goal_doubt()) {
        (Ok(Only { is_goal: false, .. }), Some(error)) | (Err(error), _) => {
            Err(placed(error, text))
        }
        _ => only.map(|only| only.board),
    }
}

/// The error for text that is no file. A single line has no number.
#[inline(never)]
fn placed(error: &ParseError, text: &str) -> ParseError {
    let error = error.without_skip();
    if lines(trimmed(text)).nth(1).is_some() { error } else { error.without_line() }
}

/// The one board in some text.
pub(crate) struct Only<T> {
    pub board: T,
    /// Whether it is labelled as a goal, as in a file that holds one.
    is_goal: bool,
    /// What was read as the blank, if it was unusual.
    #[cfg(feature = "records")]
    pub odd: Option<Place>,
}

/// Reads the one board in some text, and gives the rest of the text to `skip`.
#[inline]
pub(crate) fn only_board<T: FromDraft>(
    text: &str,
    layout: Layout,
    blank: Option<char>,
    skip: &mut dyn FnMut(Span<'_>),
) -> Result<Only<T>, ParseError> {
    let mut outcome = None;
    let mut boards = 0;
    let mut has_goal_label = false;
    let mut is_goal = false;
    #[cfg(feature = "records")]
    let mut odd = None;
    let out = &mut |found: Found<'_>| {
        let board = match found {
            Found::Board(draft) => {
                #[cfg(feature = "records")]
                {
                    odd = draft.odd.copied();
                }
                T::from_draft(&draft)
            }
            Found::Named { goal, size, .. } => T::from_name(goal, size),
            Found::Invalid(error) | Found::Stop(error) => Err(error),
            Found::Label(label) => return has_goal_label |= label == Label::Goal,
            Found::Title(span) | Found::Remark(span) | Found::Skipped(span) => return skip(span),
        };
        boards += 1;
        is_goal = has_goal_label;
        if !matches!(outcome, Some(Err(_))) {
            outcome = Some(board);
        }
    };
    let mut grammar = Grammar::new(layout, blank);
    let mut stream = TokenStream::default();
    let is_stream = layout.size == Size::EIGHT_PUZZLE
        && lines(text).all(|line| stream.add(Lexer::new(line, blank)))
        && stream.lacking() == 0;
    if is_stream {
        out(stream.draft(&Place::default(), 1).into());
    } else {
        for (number, line) in (1..).zip(lines(text)) {
            grammar.read(number, line, out);
        }
        grammar.finish(out);
    }
    let board = outcome.unwrap_or_else(|| {
        Err(ParseError::unrecognised("{text} is not a board or the name of one", text))
    })?;
    if boards > 1 {
        let template = match has_goal_label {
            true => "the text also has a goal of its own, so give its board and its goal apart",
            false => "found {} boards where one was expected",
        };
        return Err(ParseError::new(ParseErrorKind::BoardCount, template).with_figures(&[boards]));
    }
    grammar.check_count(1, 1)?;
    Ok(Only {
        board,
        is_goal,
        #[cfg(feature = "records")]
        odd,
    })
}

/// The board that some text would be. This is only a trial, so the caller still accounts for the text.
#[cfg(feature = "records")]
pub(crate) fn try_board(text: &str, layout: Layout, blank: Option<char>) -> Option<Puzzle> {
    let mut unheeded = Check::new(None);
    only_board(text, layout, blank, &mut |span| unheeded.pass(span)).ok().map(|only| only.board)
}

impl FromStr for Grid {
    type Err = ParseError;

    #[inline]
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

    #[inline]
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
    #[inline]
    fn from_str(text: &str) -> Result<Shape, ParseError> {
        sides(text, Shape::new)
    }
}

impl FromStr for Size {
    type Err = ParseError;

    /// Reads rows by columns, as `3x4`.
    #[inline]
    fn from_str(text: &str) -> Result<Size, ParseError> {
        sides(text, Size::new)
    }
}

fn sides<T>(text: &str, new: fn(usize, usize) -> Result<T, ShapeError>) -> Result<T, ParseError> {
    let sides = split_product(text);
    match sides.map(|(rows, columns)| (trimmed(rows).parse(), trimmed(columns).parse())) {
        Some((Ok(rows), Ok(columns))) => Ok(new(rows, columns)?),
        _ => {
            Err(ParseError::unrecognised("{text} is not a size such as 3x4, rows by columns", text))
        }
    }
}
