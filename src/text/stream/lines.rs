//! Bytes to lines.

use std::borrow::Cow;
use std::io::{self, ErrorKind, Read};
use std::string::String;
use std::vec::Vec;
use std::{fmt, format};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The most bytes in a line or a record.
pub const MAX_LEN: usize = 64 << 20;
const READ_LEN: usize = 64 << 10;

/// The lines of a stream, decoded as [`Reader`](crate::text::Reader) decodes them: UTF-8 or, after a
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
    pub(super) number: u64,
}

type Decoder<R> = DecodeReaderBytes<Source<R>, Vec<u8>>;

enum Input<R> {
    Utf8(R),
    /// The read is a pointer, so that a program that never decodes links no encoding's tables.
    Encoded(Decoder<R>, fn(&mut Decoder<R>, &mut [u8]) -> io::Result<usize>),
}

/// Bytes on their way to the decoder, which would otherwise wait for a third byte after a short
/// first line, and take the Ctrl-Z with which `copy /a` closes a file for half a UTF-16 unit.
struct Source<R> {
    bytes: R,
    len: u64,
    /// Whether the first line has ended within two bytes, and whether the decoder has been told.
    short_line: Option<bool>,
    holds_ctrl_z: bool,
}

impl<R: Read> Read for Source<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.short_line == Some(false) {
            self.short_line = Some(true);
            return Ok(0);
        }
        let held = usize::from(self.holds_ctrl_z);
        let len = self.bytes.read(&mut buffer[held..])?;
        if len == 0 {
            return Ok(0);
        }
        self.len += len as u64;
        buffer[..held].fill(0x1A);
        let last = buffer[held + len - 1];
        if self.len < 3 && matches!(last, b'\n' | b'\r') {
            self.short_line.get_or_insert(false);
        }
        self.holds_ctrl_z = self.len > 3 && self.len % 2 == 1 && last == 0x1A;
        match held + len - usize::from(self.holds_ctrl_z) {
            0 => self.read(buffer),
            len => Ok(len),
        }
    }
}

impl<R: Read> Lines<R> {
    /// Reads from `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Lines<R> {
        let source = Source { bytes: source, len: 0, short_line: None, holds_ctrl_z: false };
        let decoder =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        Lines::of(Input::Encoded(decoder, Read::read))
    }

    pub(super) fn of_utf8(source: R) -> Lines<R> {
        Lines::of(Input::Utf8(source))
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
    pub(super) fn peek(&mut self) -> Option<Cow<'_, str>> {
        self.find_ending().then(|| text_of(&self.buffer[self.start..self.searched]))
    }

    /// The next line, if it has arrived whole.
    pub(super) fn next_buffered(&mut self) -> Option<Cow<'_, str>> {
        self.find_ending().then_some(())?;
        let line = self.start..self.searched;
        self.follows_cr = line.end < self.end && self.buffer[line.end] == b'\r';
        self.consume(self.end.min(line.end + 1) - line.start, 1);
        Some(text_of(&self.buffer[line]))
    }

    fn find_ending(&mut self) -> bool {
        self.unread();
        let unsearched = &self.buffer[self.searched..self.end.min(self.start + MAX_LEN + 1)];
        let ending = memchr::memchr2(b'\n', b'\r', unsearched);
        self.searched += ending.unwrap_or(unsearched.len());
        ending.is_some() || (self.has_ended && self.start < self.end)
    }

    /// Passes over some of [`Lines::unread`], and counts its line endings.
    pub(super) fn pass(&mut self, len: usize) {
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
    pub(super) fn unread(&mut self) -> &[u8] {
        if self.follows_cr && self.start < self.end {
            self.follows_cr = false;
            self.consume(usize::from(self.buffer[self.start] == b'\n'), 0);
        }
        &self.buffer[self.start..self.end]
    }

    /// Passes over whole lines at the start of [`Lines::unread`].
    pub(super) fn consume(&mut self, bytes: usize, lines: usize) {
        self.start += bytes;
        self.searched = self.searched.max(self.start);
        self.number += lines as u64;
    }

    pub(super) fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Waits for more input. Call it only when what is buffered is of no use yet.
    pub(super) fn fill(&mut self) -> io::Result<()> {
        self.read_once().inspect_err(|_| {
            (self.has_ended, self.start, self.searched, self.end) = (true, 0, 0, 0)
        })
    }

    fn read_once(&mut self) -> io::Result<()> {
        if self.end - self.start > MAX_LEN {
            return Err(fatal(self.number + 1, "the line is longer than 64 MiB"));
        }
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.searched, self.end) =
                (0, self.searched - self.start, self.end - self.start);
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
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
}

/// A fault after which the next board cannot be found.
pub fn fatal(line: u64, fault: impl fmt::Display) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, format!("line {line}: {fault}"))
}

impl<R: Read> Iterator for Lines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<io::Result<String>> {
        loop {
            if let Some(line) = self.next_buffered() {
                return Some(Ok(line.into_owned()));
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
