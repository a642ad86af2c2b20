//! The reader, which decides whether text is boards or records.

use std::boxed::Box;
use std::fmt;
use std::io::{self, Read};
use std::string::String;

use super::columns::Records;
use super::delimited::{Delimited, Header};
use super::event::{Event, Record};
use super::form::Form;
use super::json::{self, Json, Progress};
use super::judge_line;
use super::lines::{Lines, fatal};
use super::options::Options;
use super::queue::Queue;
use crate::rules::size::Size;
use crate::text::chars::{uncommented, unquoted};
use crate::text::error::Excerpt;
use crate::text::grammar::{Found, Grammar};
use crate::text::note::Remark;
use crate::value::board::Board;

/// The boards of any size in a stream of text or [records](crate::records), in constant memory.
///
/// A board is given out as soon as its last line has arrived, and a bad one spoils no other. An
/// error is the last item: it is an I/O error, a line or record over 64 MiB, or a chosen field that
/// the header lacks.
pub struct Reader<R> {
    lines: Lines<R>,
    pub(super) options: Options,
    mode: Mode,
    grammar: Box<Grammar>,
    form: Form,
    records: Records,
    queue: Queue,
    has_text: bool,
    is_finished: bool,
    error: Option<io::Error>,
}

enum Mode {
    Boards,
    /// A line, with its number, that the next will show to be a header or a title.
    Header(Box<Header>, u64, String),
    Delimited(Box<Delimited>),
    Json(Json),
}

impl<'a> Reader<&'a [u8]> {
    /// [`Reader::new`], for text that needs no decoding. A program that reads no other
    /// kind links no encoding's tables.
    ///
    /// ```
    /// # use tilebase::records::{Event, Options, Reader};
    /// let first = Reader::from_text("Start: sample\nGoal: spiral", Options::default()).next();
    /// assert!(matches!(first, Some(Ok(Event::Record(record))) if record.goal.is_some()));
    /// ```
    #[must_use]
    pub fn from_text(text: &'a str, options: Options) -> Reader<&'a [u8]> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        Reader::of(Lines::of_utf8(text.as_bytes()), options)
    }
}

impl<R: Read> Reader<R> {
    /// Reads from `source`, which needs no buffer of its own.
    pub fn new(source: R, options: Options) -> Reader<R> {
        Reader::of(Lines::new(source), options)
    }

    fn of(lines: Lines<R>, options: Options) -> Reader<R> {
        let mut queue = Queue::default();
        queue.takes_pairs = options.pairs;
        queue.explicit_size = options.is_size_explicit.then_some(options.size);
        Reader {
            lines,
            mode: Mode::Boards,
            grammar: Box::new(Grammar::new(options.layout(), options.blank)),
            form: Form::default(),
            records: Records::default(),
            queue,
            options,
            has_text: false,
            is_finished: false,
            error: None,
        }
    }

    pub(super) fn set_size(&mut self, size: Size) {
        self.options.size = size;
        *self.grammar = Grammar::new(self.options.layout(), self.options.blank);
    }

    pub(super) fn set_pairs(&mut self, pairs: bool) {
        (self.options.pairs, self.queue.takes_pairs) = (pairs, pairs);
    }

    /// The next event, if the text for it has already been read. It never waits for the source.
    ///
    /// `None` means that [`next`](Iterator::next) may block, so it is the time to flush answers.
    pub fn next_ready(&mut self) -> Option<Event> {
        while self.queue.peek().is_none() && self.advance() {}
        self.queue.pop()
    }

    /// Waits for the source once, after [`next_ready`](Self::next_ready) has found nothing.
    /// Returns whether there may be more events.
    ///
    /// # Errors
    ///
    /// What would be the iterator's last item.
    pub fn wait(&mut self) -> io::Result<bool> {
        if self.is_finished {
            return self.error.take().map_or(Ok(false), Err);
        }
        self.lines.fill().inspect_err(|_| self.is_finished = true).map(|()| true)
    }

    /// Whether the lines so far are part of a board, or a board that lacks its goal.
    #[must_use]
    pub fn is_within_board(&self) -> bool {
        self.grammar.is_waiting() || self.queue.awaits_goal()
    }

    /// Takes many boards at once, for [`solve_many`](crate::solve_many), and returns how many.
    ///
    /// It takes only what [`next_ready`](Self::next_ready) would have given next, and only 3×3
    /// boards that have no goal but `goal`. It drops their lines and fields. It may take none.
    ///
    /// ```
    /// # use tilebase::{Board, records::{Options, Reader}};
    /// let text = "id,board\n1,12345678x\n2,1238x4765\n";
    /// let (mut reader, mut boards) = (Reader::new(text.as_bytes(), Options::default()), [Board::STANDARD; 8]);
    /// reader.next();
    /// assert_eq!(reader.read_boards(&mut boards, Board::STANDARD), 1);
    /// assert_eq!(boards[0], Board::SPIRAL);
    /// ```
    pub fn read_boards(&mut self, boards: &mut [Board], goal: Board) -> usize {
        let (mut taken, goal) = (0, goal.into());
        loop {
            taken += self.take_plain_lines(&mut boards[taken..]);
            let Some(slot) = boards.get_mut(taken) else { return taken };
            while self.queue.peek().is_none() && self.advance() {}
            match self.queue.peek() {
                Some(Event::Record(Record { board, goal: own, .. }))
                    if own.as_ref().is_none_or(|own| *own == goal) =>
                {
                    let Ok(board) = board.try_into() else { return taken };
                    (*slot, taken) = (board, taken + 1);
                    self.queue.pop();
                }
                _ => return taken,
            }
        }
    }

    fn takes_short_cuts(&self) -> bool {
        matches!(self.mode, Mode::Boards)
            && self.grammar.is_at_rest()
            && self.options.blank.is_none()
    }

    /// Takes the boards that need no grammar: a judge's lines, or the form that the text repeats.
    pub(super) fn take_plain_lines(&mut self, boards: &mut [Board]) -> usize {
        if !self.takes_short_cuts() || !self.queue.is_clear() {
            return 0;
        }
        let unread = self.lines.unread();
        let (mut rest, mut taken) = (unread, 0);
        for slot in &mut *boards {
            let Some((board, len)) = judge_line::board(rest) else { break };
            (*slot, rest, taken) = (board, &rest[len..], taken + 1);
        }
        let mut lines = taken;
        // The second board's line may be wanted for a note.
        for slot in boards[taken..].iter_mut().take_while(|_| self.queue.boards > 1) {
            let Some((board, len)) =
                self.form.board(rest).filter(|&(_, len)| rest[len - 1] == b'\n')
            else {
                self.form.learn(rest, self.grammar.layout());
                break;
            };
            (*slot, rest, taken, lines) = (board, &rest[len..], taken + 1, lines + self.form.lines);
        }
        let bytes = unread.len() - rest.len();
        if self.queue.boards == 1 && taken > 0 {
            self.queue.see_second(self.lines.number + 1, &boards[0].into());
        }
        self.lines.consume(bytes, lines);
        self.queue.boards += taken as u64;
        taken
    }

    /// Uses some more of what has arrived, and says whether there was any.
    fn advance(&mut self) -> bool {
        if self.is_finished {
            return false;
        }
        match self.step() {
            Ok(true) => return true,
            Ok(false) if !self.lines.has_ended() => {
                self.grammar.pause(&mut |found| self.queue.take(found));
                return self.queue.peek().is_some();
            }
            Ok(false) => {
                self.grammar.finish(&mut |found| self.queue.take(found));
                if self.queue.peek().is_some() {
                    return true;
                }
                self.queue.finish(self.grammar.count(), self.has_text, self.lines.number.max(1));
            }
            Err(error) => self.error = Some(error),
        }
        self.is_finished = true;
        true
    }

    fn step(&mut self) -> io::Result<bool> {
        let Reader { lines, records, options, queue, .. } = self;
        match &mut self.mode {
            Mode::Boards => self.take_line(),
            Mode::Header(..) => self.try_header(),
            Mode::Delimited(table) => table.step(lines, records, options, queue),
            Mode::Json(json) => Ok(match json.step(lines, records, options, queue)? {
                Progress::Record => true,
                Progress::Starved => false,
                Progress::Lost => {
                    self.is_finished = true;
                    true
                }
                Progress::Left => {
                    self.mode = Mode::Boards;
                    true
                }
            }),
        }
    }

    fn take_line(&mut self) -> io::Result<bool> {
        let number = self.lines.number + 1;
        if let Some((board, len)) = judge_line::board(self.lines.unread()) {
            // Such a line shows that the one before it was no top row.
            self.grammar.pause(&mut |found| self.queue.take(found));
            if self.queue.peek().is_some() {
                return Ok(true);
            } else if self.takes_short_cuts() {
                self.lines.consume(len, 1);
                self.queue.take(Found::Board(number, board.into()));
                self.queue.take(Found::Valid);
                return Ok(true);
            }
        }
        let is_skipped = number <= self.options.skip;
        match json::starts(self.lines.unread()).or(self.lines.has_ended().then_some(false)) {
            _ if is_skipped => {}
            None => return Ok(false),
            Some(true) => return Ok(self.start_records(Mode::Json(Json::default()))),
            Some(false) => {}
        }
        let Some(line) = self.lines.peek() else { return Ok(false) };
        self.has_text = self.has_text || !unquoted(&line).is_empty();
        let (is_first, options) = (!self.grammar.has_started(), &self.options);
        match (!is_skipped).then(|| Header::of(&line, is_first, options)) {
            None => {}
            Some(Some(mut header)) if header.is_record(options) => {
                header
                    .columns
                    .names
                    .iter_mut()
                    .zip(1_u32..)
                    .for_each(|(name, at)| *name = std::format!("{at}"));
                self.records.columns = header.columns;
                return Ok(self.start_records(Mode::Delimited(Box::new(header.table))));
            }
            Some(Some(header)) => self.mode = Mode::Header(Box::new(header), number, line.into()),
            Some(None) => match options.selectors().next().filter(|_| is_first) {
                None => self.grammar.read(number, &line, &mut |found| self.queue.take(found)),
                Some(_) if unquoted(uncommented(&line)).trim_matches([',', ';']).is_empty() => {}
                Some(_) if is_title(&line) => {
                    self.queue.note(number, Remark::Title(Excerpt::new(&line)))
                }
                Some(field) if options.board_field.is_some() => {
                    return Err(fatal(number, field.absence(number).reason()));
                }
                Some(_) => {
                    return Err(fatal(
                        number,
                        "a field was chosen, but no field here holds the board; choose that too",
                    ));
                }
            },
        }
        self.lines.next_buffered();
        Ok(true)
    }

    fn try_header(&mut self) -> io::Result<bool> {
        let has_ended = self.lines.has_ended();
        let next = self.lines.peek();
        if next.is_none() && !has_ended {
            return Ok(false);
        }
        let Mode::Header(header, ..) = &mut self.mode else { return Ok(true) };
        let is_header = next.as_deref().is_none_or(|next| header.heads(next, &self.options));
        if next.is_some_and(|next| next.trim().is_empty() || (next.starts_with('#') && !is_header))
        {
            self.lines.next_buffered();
        } else if let Mode::Header(header, number, text) =
            std::mem::replace(&mut self.mode, Mode::Boards)
        {
            if !is_header {
                self.grammar.read(number, &text, &mut |found| self.queue.take(found));
            } else if let Some(field) =
                self.options.selectors().find(|field| field.find(&header.columns.names).is_none())
            {
                return Err(fatal(number, field.absence(number).reason()));
            } else {
                self.records.columns = header.columns;
                self.start_records(Mode::Delimited(Box::new(header.table)));
            }
        }
        Ok(true)
    }

    fn start_records(&mut self, mode: Mode) -> bool {
        self.grammar.interrupt(&mut |found| self.queue.take(found));
        (self.mode, self.has_text) = (mode, true);
        true
    }
}

/// Whether a line above a header is words in one field.
fn is_title(line: &str) -> bool {
    let title = line.trim_end_matches([',', ';', '\t']);
    !title.contains([',', ';', '\t']) && title.chars().filter(|c| c.is_alphabetic()).count() > 1
        || title.starts_with("sep=")
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Event>;

    fn next(&mut self) -> Option<io::Result<Event>> {
        loop {
            if let Some(event) = self.next_ready() {
                return Some(Ok(event));
            }
            match self.wait() {
                Ok(true) => {}
                outcome => return outcome.err().map(Err),
            }
        }
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.lines.number).finish_non_exhaustive()
    }
}
