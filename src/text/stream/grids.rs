//! The reader for boards of up to 12 cells, whose events are `Copy`.

use std::fmt;
use std::io::{self, Read};

use super::options::Options;
use super::{event, reader};
use crate::rules::Shape;
use crate::text::error::{Cause, ParseError};
use crate::text::note::{Note, Remark};
use crate::value::{Board, Grid};

/// One thing that a [`Reader`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A board.
    Board(Entry),
    /// Text in the place of one board, or of one pair. Reading goes on after it.
    Invalid(ParseError),
    /// Something that the writer should know, but that takes no board's place.
    Note(Note),
}

/// A board, and what the text said about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The line on which it starts, counted from 1.
    pub line: u64,
    /// The board. [`Board::try_from`](crate::Board::try_from) narrows a 3×3 one.
    pub board: Grid,
    /// Its own goal: the second of a pair, or a record's `goal` field.
    pub goal: Option<Grid>,
}

/// The boards in a stream of text, in [any form](crate::text) and in constant memory.
///
/// A board is given out as soon as its last line has arrived, and a bad one spoils no other. The
/// events do not depend on how the stream is split into reads. An I/O error, or a line over
/// 64 MiB, is the last item. [`records::Reader`](crate::records::Reader) reads any size, and a
/// record's other fields.
///
/// ```
/// use tilebase::text::{Event, Reader};
///
/// let mut report = Vec::new();
/// for event in Reader::new("Boards\n1 2 3\n4 5 6\n7 0 8\n11345678x\n".as_bytes()) {
///     report.push(match event? {
///         Event::Board(entry) => entry.board.to_string(),
///         Event::Invalid(error) => error.reason().to_string(),
///         _ => continue,
///     });
/// }
/// assert_eq!(report, ["1234567x8", "tile 1 appears twice, and 2 is missing"]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Reader<R>(reader::Reader<R>);

impl<R: Read> Reader<R> {
    /// Reads from `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Reader<R> {
        Reader(reader::Reader::new(source, Options::default()))
    }

    /// Sets the shape of boards that do not show their own. The default is 3×3.
    #[must_use]
    pub fn with_shape(mut self, shape: Shape) -> Reader<R> {
        self.0.set_size(shape.size());
        self
    }

    /// Sets whether each board is followed by its own [goal](Entry::goal).
    #[must_use]
    pub fn with_pairs(mut self, pairs: bool) -> Reader<R> {
        self.0.set_pairs(pairs);
        self
    }

    /// Passes over the first lines, whatever they hold.
    #[must_use]
    pub fn skip_lines(mut self, lines: u64) -> Reader<R> {
        self.0.options.skip = lines;
        self
    }

    /// The next event, if the text for it has already been read. It never waits for the source.
    ///
    /// `None` means that [`next`](Iterator::next) may block, so it is the time to flush answers.
    pub fn next_ready(&mut self) -> Option<Event> {
        std::iter::from_fn(|| self.0.next_ready()).find_map(narrow)
    }

    /// Takes many boards at once, for [`solve_many`](crate::solve_many), and returns how many.
    ///
    /// It takes only what [`next_ready`](Self::next_ready) would have given next, and only 3×3
    /// boards in the judges' plain forms. So it may take none: call it between other calls.
    ///
    /// ```
    /// # use tilebase::{Board, text::Reader};
    /// let mut reader = Reader::new("12345678x\n1238x4765\n".as_bytes());
    /// reader.next();
    /// let mut boards = [Board::STANDARD; 64];
    /// assert_eq!(reader.read_plain_boards(&mut boards), 1);
    /// assert_eq!(boards[0], Board::SPIRAL);
    /// ```
    pub fn read_plain_boards(&mut self, boards: &mut [Board]) -> usize {
        self.0.take_plain_lines(boards)
    }
}

fn narrow(event: event::Event) -> Option<Event> {
    Some(match event {
        event::Event::Record(event::Record { line, board, goal, .. }) => {
            match (Grid::try_from(&board), goal.as_ref().map(Grid::try_from).transpose()) {
                (Ok(board), Ok(goal)) => Event::Board(Entry { line, board, goal }),
                (Err(error), _) | (_, Err(error)) => {
                    Event::Invalid(ParseError::new(Cause::Shape(error), "").at(line))
                }
            }
        }
        event::Event::Invalid(error, _) => Event::Invalid(error),
        // The entries themselves show these.
        event::Event::Note(Note {
            remark: Remark::Empty | Remark::MayBeGoal | Remark::NoGoal,
            ..
        }) => return None,
        event::Event::Note(note) => Event::Note(note),
    })
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Event>;

    fn next(&mut self) -> Option<io::Result<Event>> {
        self.0.find_map(|event| event.map(narrow).transpose())
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
