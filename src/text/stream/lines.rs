//! Bytes to lines.

use std::borrow::Cow;
use std::io::{self, ErrorKind, Read};
use std::string::String;
use std::vec::Vec;
use std::{fmt, format};

use super::utf16::Utf16;

const MAX_LINE_MIB: usize = 64;
const READ_LEN: usize = 64 << 10;

/// The lines of a stream, decoded as [`Reader`](super::Reader) decodes them: UTF-8 or, after a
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
    source: R,
    /// UTF-8, of which `start..end` is unread and `start..searched` holds no line ending.
    buffer: Vec<u8>,
    start: usize,
    searched: usize,
    end: usize,
    encoding: Encoding,
    /// A line is given out at its CR, so as not to wait for an LF that may never come.
    follows_cr: bool,
    has_ended: bool,
    /// The number of the last line given out.
    pub(super) number: u64,
}

enum Encoding {
    Unknown,
    Utf8,
    Utf16(Utf16),
}

impl<R: Read> Lines<R> {
    /// Reads from `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Lines<R> {
        Lines {
            source,
            buffer: Vec::new(),
            start: 0,
            searched: 0,
            end: 0,
            encoding: Encoding::Unknown,
            follows_cr: false,
            has_ended: false,
            number: 0,
        }
    }

    /// The next line, if it has arrived whole.
    pub(super) fn next_buffered(&mut self) -> Option<Cow<'_, str>> {
        self.unread();
        let limit = self.end.min(self.start + (MAX_LINE_MIB << 20) + 1);
        let unsearched = &self.buffer[self.searched..limit];
        let ending = unsearched.iter().position(|&byte| byte == b'\n' || byte == b'\r');
        self.searched += ending.unwrap_or(unsearched.len());
        let mut line = &self.buffer[self.start..self.searched];
        if ending.is_some() {
            self.follows_cr = self.buffer[self.searched] == b'\r';
            self.searched += 1;
        } else if !self.has_ended || line.is_empty() {
            return None;
        }
        self.start = self.searched;
        self.number += 1;
        if self.number == 1 {
            line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        }
        Some(String::from_utf8_lossy(line))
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

    /// Waits for more input. Call it only when no whole line is buffered.
    pub(super) fn fill(&mut self) -> io::Result<()> {
        self.read_once().inspect_err(|_| {
            (self.has_ended, self.start, self.searched, self.end) = (true, 0, 0, 0)
        })
    }

    fn read_once(&mut self) -> io::Result<()> {
        if self.end - self.start > MAX_LINE_MIB << 20 {
            let message =
                format!("line {}: the line is longer than {MAX_LINE_MIB} MiB", self.number + 1);
            return Err(io::Error::new(ErrorKind::InvalidData, message));
        }
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.searched, self.end) =
                (0, self.searched - self.start, self.end - self.start);
        }
        // Start small: a query of one board should not pay for pages that it never uses.
        let room = (4 * self.buffer.len()).clamp(1 << 10, READ_LEN);
        self.buffer.resize(self.buffer.len().max(self.end + room), 0);
        let len = loop {
            match self.source.read(&mut self.buffer[self.end..self.end + room]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                outcome => break outcome?,
            }
        };
        self.has_ended = len == 0;
        self.decode(len);
        Ok(())
    }

    /// Takes in the `len` raw bytes after `end`.
    fn decode(&mut self, len: usize) {
        let mut raw = self.end..self.end + len;
        if matches!(self.encoding, Encoding::Unknown)
            && !matches!(self.buffer[..raw.end], [0xFE | 0xFF])
        {
            self.encoding =
                Utf16::from_mark(&self.buffer[..raw.end]).map_or(Encoding::Utf8, Encoding::Utf16);
            (raw.start, self.searched) = (0, 0);
        }
        self.end = raw.end;
        if let Encoding::Utf16(decoder) = &mut self.encoding {
            let text = decoder.decode(&self.buffer[raw.clone()]);
            self.end = raw.start + text.len();
            self.buffer.resize(self.buffer.len().max(self.end), 0);
            self.buffer[raw.start..self.end].copy_from_slice(&text);
        }
    }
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
