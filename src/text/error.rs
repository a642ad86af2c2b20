//! Why text was refused.

use core::fmt::{self, Write};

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
    pub(super) line: Option<u64>,
    pub(super) cause: Cause,
    pub(super) excerpt: Excerpt,
    pub(super) cure: Option<Cure>,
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
    /// Each board is followed by its goal.
    Pairs,
    /// Some other field holds the board.
    BoardField,
    /// Some other field holds the goal.
    GoalField,
    /// Some other field holds the answer.
    AnswerField,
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
}

impl<Tile, Sides> From<BoardError<Tile, Sides>> for ParseErrorKind {
    fn from(error: BoardError<Tile, Sides>) -> ParseErrorKind {
        match error {
            BoardError::CellCount { .. } => ParseErrorKind::CellCount,
            BoardError::OutOfRange { .. } => ParseErrorKind::TileOutOfRange,
            BoardError::Repeated { .. } => ParseErrorKind::RepeatedTile,
            BoardError::OtherShape { .. } => ParseErrorKind::Size,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// The excerpt is not one of these things.
    NotA(&'static str),
    /// A fault that needs no figures to describe.
    Stated(ParseErrorKind, &'static str),
    Board(BoardError),
    #[cfg(feature = "alloc")]
    Puzzle(crate::value::validate::PuzzleError),
    Shape(ShapeError),
    RaggedRow {
        row: usize,
        found: usize,
        first: usize,
    },
    AgainstSizeLine {
        found: usize,
        size: Size,
    },
    OtherSize {
        found: Size,
        wanted: Size,
    },
    NoSuchTile(u16, Size),
    /// The excerpt names a field that the record lacks.
    #[cfg(feature = "std")]
    NoField,
    #[cfg(feature = "std")]
    FieldCount {
        found: usize,
        header: usize,
    },
    SeveralBoards(u64),
    WrongCount {
        promised: u64,
        found: u64,
    },
}

impl ParseError {
    pub(super) fn new(cause: Cause, text: &str) -> ParseError {
        ParseError::quoting(cause, Excerpt::new(text))
    }

    pub(super) fn quoting(cause: Cause, excerpt: Excerpt) -> ParseError {
        ParseError { line: None, cause, excerpt, cure: None }
    }

    pub(super) fn at(self, line: u64) -> ParseError {
        ParseError { line: Some(line), ..self }
    }

    /// The sort of fault.
    ///
    /// ```
    /// use tilebase::{Board, text::ParseErrorKind};
    ///
    /// assert_eq!("1 2 3".parse::<Board>().unwrap_err().kind(), ParseErrorKind::CellCount);
    /// ```
    #[must_use]
    pub fn kind(&self) -> ParseErrorKind {
        match self.cause {
            Cause::NotA(_) => ParseErrorKind::Unrecognised,
            Cause::Stated(kind, _) => kind,
            Cause::Board(error) => error.into(),
            #[cfg(feature = "alloc")]
            Cause::Puzzle(error) => error.into(),
            Cause::Shape(_) | Cause::OtherSize { .. } => ParseErrorKind::Size,
            Cause::NoSuchTile(..) => ParseErrorKind::TileOutOfRange,
            #[cfg(feature = "std")]
            Cause::NoField | Cause::FieldCount { .. } => ParseErrorKind::Record,
            Cause::RaggedRow { .. } | Cause::AgainstSizeLine { .. } => ParseErrorKind::Rows,
            Cause::SeveralBoards(_) | Cause::WrongCount { .. } => ParseErrorKind::BoardCount,
        }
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

const WRITE_THE_GAP: &str = "write 0 or x for the gap";

struct Reason(ParseError);

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let excerpt = &self.0.excerpt;
        pad(f, &|f| match self.0.cause {
            Cause::NotA(thing) if excerpt.text().contains(['\0', char::REPLACEMENT_CHARACTER]) => {
                write!(
                    f,
                    "{excerpt} is not {thing}; text must be UTF-8, or UTF-16 with a byte-order mark"
                )
            }
            Cause::NotA(thing) => write!(f, "{excerpt} is not {thing}"),
            Cause::Stated(_, fault) => f.write_str(fault),
            Cause::Board(error @ BoardError::CellCount { missing: Some(0), .. }) => {
                write!(f, "{error}; {WRITE_THE_GAP}")
            }
            Cause::Board(error) => write!(f, "{error}"),
            #[cfg(feature = "alloc")]
            Cause::Puzzle(error @ BoardError::CellCount { missing: Some(0), .. }) => {
                write!(f, "{error}; {WRITE_THE_GAP}")
            }
            Cause::OtherSize { found, wanted } => write!(f, "the board is {found}, not {wanted}"),
            Cause::NoSuchTile(tile, size) => write!(f, "there is no tile {tile} on a {size} board"),
            #[cfg(feature = "std")]
            Cause::NoField => write!(f, "the record has no field {excerpt}"),
            #[cfg(feature = "std")]
            Cause::FieldCount { found, header } => write!(
                f,
                "the record has {found} fields, but the header has {header}; put quotes around a field that holds the delimiter"
            ),
            #[cfg(feature = "alloc")]
            Cause::Puzzle(error) => write!(f, "{error}"),
            Cause::Shape(error) => write!(f, "{error}"),
            Cause::RaggedRow { row, found, first } => {
                write!(f, "the rows differ in length: row 1 has {first}, and row {row} has {found}")
            }
            Cause::AgainstSizeLine { found, size } => {
                write!(f, "the size line says {size}, but this row's length is {found}")
            }
            Cause::SeveralBoards(found) => write!(f, "found {found} boards where one was expected"),
            Cause::WrongCount { promised, found } => {
                write!(f, "the count says {promised}, but the input holds {found}")
            }
        })
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &|f| {
            if let Some(line) = self.line {
                write!(f, "line {line}: ")?;
            }
            write!(f, "{}", self.reason())?;
            #[cfg(feature = "std")]
            if self.cause == Cause::NoField {
                return Ok(());
            }
            if !matches!(self.cause, Cause::NotA(_)) && !self.excerpt.text().is_empty() {
                write!(f, " (at {})", self.excerpt)?;
            }
            Ok(())
        })
    }
}

impl core::error::Error for ParseError {}

/// The start of some text, kept without an allocator. It displays quoted and escaped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Excerpt {
    bytes: [u8; Excerpt::CAPACITY],
    len: u8,
    is_cut: bool,
}

impl Excerpt {
    const CAPACITY: usize = 38;

    pub fn new(text: &str) -> Excerpt {
        let (text, mut bytes) = (text.trim(), [0; Excerpt::CAPACITY]);
        let len = (0..=Excerpt::CAPACITY.min(text.len())).rfind(|&len| text.is_char_boundary(len));
        let len = len.unwrap_or(0);
        bytes[..len].copy_from_slice(&text.as_bytes()[..len]);
        Excerpt { bytes, len: len as u8, is_cut: len < text.len() }
    }

    pub fn text(&self) -> &str {
        str::from_utf8(&self.bytes[..self.len.into()]).unwrap_or_default()
    }
}

impl Default for Excerpt {
    fn default() -> Excerpt {
        Excerpt::new("")
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for c in self.text().chars() {
            if c == '\'' { f.write_char(c) } else { c.escape_debug().fmt(f) }?;
        }
        f.write_str(if self.is_cut { "...\"" } else { "\"" })
    }
}

impl fmt::Debug for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
