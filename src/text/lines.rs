//! Bytes to lines.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, ErrorKind, Read};
use std::string::String;
use std::vec::Vec;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::error::{ParseError, ParseErrorKind};

/// The most bytes in a line or a record.
pub const MAX_LEN: usize = 64 << 20;
const READ_LEN: usize = 64 << 10;

/// The lines of a stream, decoded as [`Reader`](crate::records::Reader) decodes them: UTF-8 or, after a
/// byte-order mark, UTF-16, with any line ending. Use it for a file of answers.
///
/// Bytes that do not decode become U+FFFD. A line over 64 MiB is an error, and an error is the
/// last item.
///
/// ```
/// let lines = tilebase::text::Lines::new(&b"\xEF\xBB\xBFul\r\n\rdr"[..]);
/// assert_eq!(lines.collect::<Result<Vec<_>, _>>()?, ["ul", "", "dr"]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Lines<R> {
    source: Input<R>,
    /// UTF-8, of which `start..end` is unread and `start..searched` holds no line ending.
    buffer: Vec<u8>,
    start: usize,
    searched: usize,
    end: usize,
    /// A line is given out at its CR, so as not to wait for an LF that may never come.
    follows_cr: bool,
    has_ended: bool,
    /// The number of the last line given out.
    pub(crate) number: u64,
}

type Decoder<R> = DecodeReaderBytes<R, Vec<u8>>;

enum Input<R> {
    Utf8(R),
    /// The read is a pointer, so that a program that never decodes links no encoding's tables.
    Encoded(Decoder<R>, fn(&mut Decoder<R>, &mut [u8]) -> io::Result<usize>),
    Taken,
}

impl<R: Read> Lines<R> {
    /// Reads from `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Lines<R> {
        let decoder =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        Lines::of(Input::Encoded(decoder, Read::read))
    }

    pub(crate) fn of_utf8(source: R) -> Lines<R> {
        Lines::of(Input::Utf8(source))
    }

    /// Moves the lines out, and leaves none.
    pub(crate) fn move_out(&mut self) -> Lines<R> {
        std::mem::replace(self, Lines::of(Input::Taken))
    }

    fn of(source: Input<R>) -> Lines<R> {
        Lines {
            source,
            buffer: Vec::new(),
            start: 0,
            searched: 0,
            end: 0,
            follows_cr: false,
            has_ended: false,
            number: 0,
        }
    }

    /// The next line, if it has arrived whole. It stays unread.
    #[inline]
    pub(crate) fn peek(&mut self) -> Option<&[u8]> {
        self.find_ending().then(|| &self.buffer[self.start..self.searched])
    }

    /// Takes the rest of the next line, or as much as fits, with its ending as it is written.
    pub(crate) fn read_line_part(&mut self, part: &mut [u8]) -> io::Result<usize> {
        while self.start == self.end && !self.has_ended {
            self.fill()?;
        }
        let unread = &self.buffer[self.start..self.end.min(self.start + part.len())];
        let ending = memchr::memchr2(b'\n', b'\r', unread);
        let line = &unread[..ending.map_or(unread.len(), |at| at + 1)];
        part[..line.len()].copy_from_slice(line);
        let is_second_half = self.follows_cr && line == b"\n";
        let len = line.len();
        self.follows_cr = line.ends_with(b"\r");
        self.consume(len, usize::from(ending.is_some() && !is_second_half));
        Ok(len)
    }

    /// Passes over the line that was just found whole.
    pub(crate) fn pass_line(&mut self) {
        self.follows_cr = self.searched < self.end && self.buffer[self.searched] == b'\r';
        self.consume(self.end.min(self.searched + 1) - self.start, 1);
    }

    #[inline]
    fn find_ending(&mut self) -> bool {
        self.unread();
        let unsearched = &self.buffer[self.searched..self.end.min(self.start + MAX_LEN + 1)];
        let ending = memchr::memchr2(b'\n', b'\r', unsearched);
        self.searched += ending.unwrap_or(unsearched.len());
        ending.is_some() || (self.has_ended && self.start < self.end)
    }

    /// Passes over some of [`Lines::unread`], and counts its line endings.
    #[inline]
    pub(crate) fn pass(&mut self, len: usize) {
        let bytes = &self.buffer[self.start..self.start + len];
        let is_second_half = |at: usize| bytes[at] == b'\n' && bytes[..at].ends_with(b"\r");
        let lines = match bytes {
            [byte] => usize::from(matches!(byte, b'\n' | b'\r')),
            _ => {
                memchr::memchr2_iter(b'\n', b'\r', bytes).filter(|&at| !is_second_half(at)).count()
            }
        };
        self.follows_cr |= bytes.ends_with(b"\r");
        self.consume(len, lines);
    }

    /// The bytes from the start of the next line.
    pub(crate) fn unread(&mut self) -> &[u8] {
        if self.follows_cr && self.start < self.end {
            self.follows_cr = false;
            self.consume(usize::from(self.buffer[self.start] == b'\n'), 0);
        }
        &self.buffer[self.start..self.end]
    }

    /// Passes over whole lines at the start of [`Lines::unread`].
    pub(crate) fn consume(&mut self, bytes: usize, lines: usize) {
        self.start += bytes;
        self.searched = self.searched.max(self.start);
        self.number += lines as u64;
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Waits for more input. Call it only when what is buffered is of no use yet.
    pub(crate) fn fill(&mut self) -> io::Result<()> {
        self.read_once().inspect_err(|_| {
            *self = Lines { has_ended: true, number: self.number, ..Lines::of(Input::Taken) }
        })
    }

    fn read_once(&mut self) -> io::Result<()> {
        if self.end - self.start > MAX_LEN {
            return Err(fatal(past_limit("the line is longer than 64 MiB").at(self.number + 1)));
        }
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            self.searched -= self.start;
            self.end -= self.start;
            self.start = 0;
        }
        // Start small: a query of one board should not pay for pages that it never uses.
        let room = (4 * self.buffer.len()).clamp(1 << 10, READ_LEN);
        let room = if self.end < room / 2 { room - self.end } else { room };
        self.buffer.resize(self.buffer.len().max(self.end + room), 0);
        let len = loop {
            let free = &mut self.buffer[self.end..self.end + room];
            let outcome = match &mut self.source {
                Input::Utf8(source) => source.read(free),
                Input::Encoded(decoder, read) => read(decoder, free),
                Input::Taken => Ok(0),
            };
            match outcome {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                outcome => break outcome?,
            }
        };
        self.has_ended = len == 0;
        self.end += len;
        Ok(())
    }
}

/// `from_utf8` is several times quicker than the lossy form on valid text.
#[inline]
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
}

/// An error after which reading cannot go on. Its [inner error](io::Error::get_ref) has the cure.
pub fn fatal(error: ParseError) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, error)
}

pub fn past_limit(message: &'static str) -> ParseError {
    ParseError::new(ParseErrorKind::Limit, message)
}

impl<R: Read> Iterator for Lines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<io::Result<String>> {
        loop {
            if let Some(line) = self.peek().map(|line| text_of(line).into_owned()) {
                self.pass_line();
                return Some(Ok(line));
            }
            if self.has_ended {
                return None;
            }
            if let Err(error) = self.fill() {
                return Some(Err(error));
            }
        }
    }
}

impl<R> fmt::Debug for Lines<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lines").field("line", &self.number).finish_non_exhaustive()
    }
}
