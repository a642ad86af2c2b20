//! Why text was refused.

use core::fmt;

use super::chars::has;
use super::excerpt::Excerpt;
use crate::rules::figures::{Figure, fill_quoting};
use crate::rules::pad::pad;
use crate::rules::{ShapeError, Size};
use crate::value::BoardError;

/// Text that does not read as a board, a move, a solution or a size.
///
/// It displays the place and the cause in the user's terms, with a short quotation in which control
/// characters are escaped.
///
/// ```
/// let error = "1 2 3\n4 q 6\n7 8 0".parse::<tilebase::Board>().unwrap_err();
/// assert_eq!(error.line(), Some(2));
/// assert_eq!(error.to_string(), r#"line 2: "q" is not a tile or a blank"#);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub(crate) line: Option<u64>,
    kind: ParseErrorKind,
    message: Message,
    excerpt: Excerpt,
    pub(crate) cure: Option<Cure>,
}

/// A setting of the reader under which the text would probably be read as its writer meant.
///
/// ```
/// use tilebase::{Board, text::Cure};
///
/// let error = "1 2\n0 3".parse::<Board>().unwrap_err();
/// assert_eq!(error.cure(), Some(Cure::Size("2x2".parse()?)));
/// # Ok::<(), tilebase::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cure {
    /// Boards have this size.
    Size(Size),
    /// This character is the blank.
    Blank(char),
    /// This many first lines are no boards.
    Skip(u64),
    /// This many first lines are no boards, or else one fewer.
    SkipOrRead(u64),
    /// Each board is followed by its goal.
    Pairs,
    /// One goal, given apart from the text, serves every board.
    Goal,
    /// Either each board is followed by its goal, or one goal that is given apart serves them all.
    PairsOrGoal,
    /// Some other field holds the board.
    BoardField,
    /// Some other field holds the goal.
    GoalField,
    /// Some other field holds the answer.
    AnswerField,
    /// Only a marked part of the text is the answer.
    Extract,
}

/// The sort of fault that a [`ParseError`] reports. Match on this, since messages may be reworded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// A word or a sign is not the tile, move, size or name that should stand there.
    Unrecognised,
    /// A board has too many cells, or too few.
    CellCount,
    /// A tile's number is too high for its board.
    TileOutOfRange,
    /// A tile appears more than once.
    RepeatedTile,
    /// The size is not supported, or is not the one that was wanted.
    Size,
    /// The rows, or the brackets around them, do not fit together.
    Rows,
    /// A board or a goal is missing.
    Missing,
    /// There are more boards than were wanted, or not as many as a count said.
    BoardCount,
    /// A record is malformed.
    Record,
    /// There are more moves than the type holds.
    TooManyMoves,
    /// The text can be read in two ways, which give different answers.
    Ambiguous,
    /// A line or a record is past a stated limit.
    Limit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Message {
    /// Each `{}` stands for the next figure, and `{text}` for the excerpt.
    Template(&'static str, [u32; 4]),
    Board(BoardError<u16, Size>),
    Shape(ShapeError),
}

impl<Tile: Into<u16>, Sides: Into<Size>> From<BoardError<Tile, Sides>> for ParseError {
    #[inline(never)]
    fn from(error: BoardError<Tile, Sides>) -> ParseError {
        use BoardError::{CellCount, OtherShape, OutOfRange, Repeated};
        let (kind, error) = match error {
            CellCount { found, shape, missing } => (
                ParseErrorKind::CellCount,
                CellCount { found, shape: shape.into(), missing: missing.map(Tile::into) },
            ),
            OutOfRange { tile, shape } => (
                ParseErrorKind::TileOutOfRange,
                OutOfRange { tile: tile.into(), shape: shape.into() },
            ),
            Repeated { tile, times, missing } => (
                ParseErrorKind::RepeatedTile,
                Repeated { tile: tile.into(), times, missing: missing.into() },
            ),
            OtherShape { found, wanted } => {
                (ParseErrorKind::Size, OtherShape { found: found.into(), wanted: wanted.into() })
            }
        };
        ParseError { message: Message::Board(error), ..ParseError::new(kind, "") }
    }
}

impl From<ShapeError> for ParseError {
    fn from(error: ShapeError) -> ParseError {
        ParseError { message: Message::Shape(error), ..ParseError::new(ParseErrorKind::Size, "") }
    }
}

// A copy of these at each of the grammar's refusals would add kilobytes to a small program.
impl ParseError {
    #[inline(never)]
    pub(crate) fn new(kind: ParseErrorKind, template: &'static str) -> ParseError {
        let message = Message::Template(template, [0; 4]);
        ParseError { line: None, kind, message, excerpt: Excerpt::default(), cure: None }
    }

    /// The error for `text`, which the template says is not what should stand there.
    #[inline(never)]
    pub(crate) fn unrecognised(template: &'static str, text: &str) -> ParseError {
        ParseError::new(ParseErrorKind::Unrecognised, template).quoting(text)
    }

    #[inline(never)]
    pub(crate) fn ambiguous(template: &'static str) -> ParseError {
        ParseError::new(ParseErrorKind::Ambiguous, template)
    }

    #[inline(never)]
    pub(crate) fn with_figures(mut self, given: &[usize]) -> ParseError {
        if let Message::Template(_, figures) = &mut self.message {
            for (figure, &given) in figures.iter_mut().zip(given) {
                *figure = given.try_into().unwrap_or(u32::MAX);
            }
        }
        self
    }

    #[inline(never)]
    pub(crate) fn quoting(self, text: impl Into<Excerpt>) -> ParseError {
        ParseError { excerpt: text.into(), ..self }
    }

    #[inline(never)]
    pub(crate) fn at(self, line: u64) -> ParseError {
        ParseError { line: Some(line), ..self }
    }

    /// For text that is no file, of which lines could be skipped.
    pub(crate) fn without_skip(self) -> ParseError {
        match self.cure {
            Some(Cure::Skip(_)) if cfg!(feature = "records") => ParseError { cure: None, ..self },
            _ => self,
        }
    }

    #[inline(never)]
    pub(crate) fn of_kind(self, kind: ParseErrorKind) -> ParseError {
        ParseError { kind, ..self }
    }

    #[inline(never)]
    pub(crate) fn without_line(self) -> ParseError {
        ParseError { line: None, ..self }
    }

    #[inline(never)]
    pub(crate) fn cured_by(self, cure: impl Into<Option<Cure>>) -> ParseError {
        ParseError { cure: self.cure.or(cure.into()), ..self }
    }

    /// The sort of fault.
    ///
    /// ```
    /// use tilebase::{Board, text::ParseErrorKind};
    ///
    /// assert_eq!("1 2 3".parse::<Board>().unwrap_err().kind(), ParseErrorKind::CellCount);
    /// ```
    #[must_use]
    pub const fn kind(&self) -> ParseErrorKind {
        self.kind
    }

    /// The line of the fault, counted from 1. Text of a single line, parsed by itself, has none.
    #[must_use]
    pub const fn line(&self) -> Option<u64> {
        self.line
    }

    /// The setting that would probably mend it. The message does not name it.
    #[must_use]
    pub const fn cure(&self) -> Option<Cure> {
        self.cure
    }

    /// The cause alone, without the line's number or its text.
    ///
    /// ```
    /// let error = "1 2 3 4 5 5 7 8 x".parse::<tilebase::Board>().unwrap_err();
    /// assert_eq!(error.reason().to_string(), "tile 5 appears twice, and 6 is missing");
    /// ```
    #[must_use]
    pub fn reason(&self) -> impl fmt::Display + use<> {
        Reason(*self)
    }
}

struct Reason(ParseError);

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ParseError { kind, message, excerpt, .. } = &self.0;
        pad(f, &|f| match *message {
            Message::Template(template, figures) => {
                fill_quoting(f, template, &figures.map(|figure| figure as usize), excerpt)?;
                let is_garbled =
                    has(excerpt.text(), |c| matches!(c, '\0' | char::REPLACEMENT_CHARACTER));
                if is_garbled && *kind == ParseErrorKind::Unrecognised {
                    f.write_str("; text must be UTF-8, or UTF-16 with a byte-order mark")?;
                }
                Ok(())
            }
            Message::Board(error @ BoardError::CellCount { missing: Some(0), .. }) => {
                write!(f, "{error}; write 0 or x for the gap")
            }
            Message::Board(error) => write!(f, "{error}"),
            Message::Shape(error) => write!(f, "{error}"),
        })
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_quoted = matches!(self.message, Message::Template(template, _)
            if template.split(['{']).any(|rest| rest.starts_with("text}")));
        pad(f, &|f| {
            if let Some(line) = self.line {
                write!(f, "line {}: ", Figure(line))?;
            }
            write!(f, "{}", self.reason())?;
            if !is_quoted && !self.excerpt.text().is_empty() {
                write!(f, " (at {})", self.excerpt)?;
            }
            Ok(())
        })
    }
}

impl core::error::Error for ParseError {}
