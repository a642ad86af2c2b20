//! The grammar, driven by a stream.

use std::collections::VecDeque;
use std::fmt;
use std::io::{self, Read};
use std::string::String;
use std::vec::Vec;

use super::event::Event;
use super::judge_line;
use super::lines::Lines;
use super::queue::Queue;
use crate::rules::shape::Shape;
use crate::text::chars;
use crate::text::grammar::{self, Grammar, Source, Window};
use crate::value::board::Board;

/// The boards in a stream of text, in [any form](crate::text) and in constant memory.
///
/// A board is given out as soon as its last line has arrived, and a bad one spoils no other. The
/// events do not depend on how the stream is split into reads. An I/O error, or a line over
/// 64 MiB, is the last item.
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
pub struct Reader<R> {
    lines: Lines<R>,
    grammar: Grammar,
    lines_to_skip: u64,
    /// The lines that the grammar has seen but not yet used, with their numbers.
    window: VecDeque<(u64, String)>,
    /// Whether the grammar has already asked for more than `window`.
    is_starved: bool,
    has_text: bool,
    is_finished: bool,
    queue: Queue,
}

impl<R: Read> Reader<R> {
    /// Reads from `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Reader<R> {
        Reader {
            lines: Lines::new(source),
            grammar: Grammar::new(Shape::EIGHT_PUZZLE),
            lines_to_skip: 0,
            window: VecDeque::new(),
            is_starved: true,
            has_text: false,
            is_finished: false,
            queue: Queue::default(),
        }
    }

    /// Sets the shape of boards that do not show their own. The default is 3×3.
    #[must_use]
    pub fn with_shape(self, shape: Shape) -> Reader<R> {
        Reader { grammar: Grammar::new(shape), ..self }
    }

    /// Sets whether each board is followed by its own [goal](super::Entry::goal).
    #[must_use]
    pub fn with_pairs(mut self, pairs: bool) -> Reader<R> {
        self.queue.takes_pairs = pairs;
        self
    }

    /// Passes over the first lines, whatever they hold.
    #[must_use]
    pub fn skip_lines(self, lines: u64) -> Reader<R> {
        Reader { lines_to_skip: lines, ..self }
    }

    /// The next event, if the text for it has already been read. It never waits for the source.
    ///
    /// `None` means that [`next`](Iterator::next) may block, so it is the time to flush answers.
    pub fn next_ready(&mut self) -> Option<Event> {
        while self.queue.events.is_empty() && !self.is_finished {
            if !self.is_starved {
                self.step();
            } else if !self.take_line() {
                if !self.lines.has_ended() {
                    break;
                }
                self.is_starved = false;
            }
        }
        self.queue.events.pop_front()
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
        if self.queue.takes_pairs || !self.queue.events.is_empty() {
            return 0;
        }
        let taken = self.take_judge_lines(boards);
        self.queue.boards += taken as u64;
        taken
    }

    fn take_judge_lines(&mut self, boards: &mut [Board]) -> usize {
        if !self.window.is_empty() || !self.grammar.takes_judge_lines() {
            return 0;
        }
        let unread = self.lines.unread();
        let (mut rest, mut taken) = (unread, 0);
        for slot in boards {
            let Some((board, len)) = judge_line::board(rest) else { break };
            (*slot, rest, taken) = (board, &rest[len..], taken + 1);
        }
        let bytes = unread.len() - rest.len();
        self.lines.consume(bytes, taken);
        taken
    }

    /// Takes in one more line, if one has arrived.
    fn take_line(&mut self) -> bool {
        let mut board = [Board::STANDARD];
        if self.take_judge_lines(&mut board) == 1 {
            self.queue.add_judge_line(self.lines.number, board[0].into());
            return true;
        }
        let number = self.lines.number + 1;
        let Some(line) = self.lines.next_buffered() else { return false };
        self.has_text = self.has_text || !chars::unquoted(&line).is_empty();
        if number > self.lines_to_skip && !grammar::is_empty(&line) {
            self.window.push_back((number, line.into_owned()));
            self.is_starved = false;
        }
        true
    }

    fn step(&mut self) {
        let first = self.window.front().map_or(0, |&(number, _)| number);
        let sources = self.window.iter().scan(first, |previous, &(number, ref text)| {
            Some(Source {
                text,
                number,
                follows_gap: number > std::mem::replace(previous, number) + 1,
            })
        });
        let is_complete = self.lines.has_ended() && self.lines.unread().is_empty();
        let mut boards = Vec::new();
        match self
            .grammar
            .step(&Window::new(sources, is_complete), &mut |line, board| boards.push((line, board)))
        {
            Ok(Some(step)) => {
                self.queue.add_step(&step, &self.window[0], &boards);
                self.window.drain(..step.lines);
                self.is_starved = self.window.is_empty();
            }
            Ok(None) => {
                self.queue.finish(self.has_text, self.lines.number);
                self.is_finished = true;
            }
            Err(grammar::NeedMore) => self.is_starved = true,
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Event>;

    fn next(&mut self) -> Option<io::Result<Event>> {
        loop {
            let event = self.next_ready();
            if event.is_some() || self.is_finished {
                return event.map(Ok);
            }
            if let Err(error) = self.lines.fill() {
                self.is_finished = true;
                return Some(Err(error));
            }
        }
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.lines.number).finish_non_exhaustive()
    }
}
