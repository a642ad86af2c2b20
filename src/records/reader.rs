//! The reader, which decides once whether text is boards, a table or JSON.

use std::boxed::Box;
use std::fmt;
use std::io::{self, Read};

use super::convert::Records;
use super::event::{Event, Record};
use super::fields::MAX_FIELDS;
use super::goals::{Goals, Half};
use super::header::{self, Header};
use super::json::{self, Json};
use super::notes::Notes;
use super::options::Options;
use super::queue::{Item, Queue};
use super::table::{Progress, Table};
use crate::text::chars::{split_comment, unquoted};
use crate::text::error::{Cure, ParseError, ParseErrorKind};
use crate::text::grammar::{Grammar, is_empty};
use crate::text::lines::{Lines, fatal, past_limit, text_of};
use crate::text::note::{Note, NoteKind};
use crate::value::NamedGoal;

/// The boards of any size in a stream of text or [records](crate::records).
///
/// The events do not depend on how the stream is split into reads, and a bad board spoils no other.
/// The reader looks one line or board ahead, since the next may be another row or a goal. To answer
/// a writer who waits, use [`next_ready`](Reader::next_ready) and [`pause`](Reader::pause).
///
/// An error is the last item. It is an I/O error, or else it holds a [`ParseError`]: a limit was
/// passed, a count was wrong, or a doubt could change the answers.
pub struct Reader<R> {
    pub(super) lines: Lines<R>,
    pub(super) options: Options,
    pub(super) mode: Mode<R>,
    pub(super) grammar: Box<Grammar>,
    pub(super) queue: Queue,
    pub(super) goals: Goals,
    records: Records,
    pub(super) notes: Notes,
    /// The doubt about a first line that may be a header, which holds if more text follows.
    header_doubt: Option<ParseError>,
    has_text: bool,
    /// Once there are no more events: the error, until it is given out.
    pub(super) end: Option<Option<io::Error>>,
}

pub enum Mode<R> {
    /// Before the first board or header.
    Preamble,
    Boards,
    Table(Box<Table<R>>),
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
        Reader {
            lines,
            mode: Mode::Preamble,
            grammar: Box::new(Grammar::new(options.layout(), options.blank)),
            queue: Queue::default(),
            goals: Goals::new(&options),
            records: Records::default(),
            notes: Notes::default(),
            options,
            header_doubt: None,
            has_text: false,
            end: None,
        }
    }

    /// The next event, if the text for it has been read. It waits for the source only to finish a
    /// row of CSV that has a line break within quotes.
    ///
    /// `None` means that [`next`](Iterator::next) may block, so it is the time to flush answers.
    pub fn next_ready(&mut self) -> Option<Event> {
        self.peek()?;
        match self.notes.waiting.pop_front() {
            Some(note) => Some(Event::Note(note)),
            None => self.goals.events.pop_front(),
        }
    }

    /// Waits for the source once, after [`next_ready`](Self::next_ready) has found nothing.
    /// Returns whether there may be more events.
    ///
    /// # Errors
    ///
    /// What would be the iterator's last item.
    pub fn wait(&mut self) -> io::Result<bool> {
        if let Some(error) = &mut self.end {
            return error.take().map_or(Ok(false), Err);
        }
        if let Err(error) = self.lines().fill() {
            self.pause();
            self.end = Some(Some(error));
        }
        Ok(true)
    }

    /// Whether a whole board waits only for the look ahead, so that [`pause`](Self::pause) would
    /// give it out.
    #[must_use]
    pub fn holds_board(&self) -> bool {
        self.end.is_none()
            && (self.grammar.holds_board()
                || (self.goals.can_release() && !self.grammar.is_waiting()))
    }

    /// Gives out such a board without the look ahead. Call it when a pipe or a terminal has gone
    /// silent. If the next line then proves to belong to that board, reading ends with an error.
    ///
    /// ```
    /// use std::io::{self, Read};
    /// use tilebase::records::{Options, Reader};
    ///
    /// let open_pipe = "2 3 4 1 5 x 7 6 8\n".as_bytes().chain(io::stdin());
    /// let mut reader = Reader::new(open_pipe, Options::default());
    /// while reader.next_ready().is_none() {
    ///     if reader.holds_board() { reader.pause() } else { _ = reader.wait()? }
    /// }
    /// # Ok::<(), io::Error>(())
    /// ```
    pub fn pause(&mut self) {
        let size = self.grammar.layout().size;
        self.grammar.pause(&mut |found| self.queue.add(found, size));
        while self.advance_queue() {}
        if !self.grammar.is_waiting() {
            self.goals.pause();
        }
    }

    /// Whether the lines so far are part of a board, or a board that lacks its goal.
    #[must_use]
    pub fn is_within_board(&self) -> bool {
        self.grammar.is_waiting() || self.goals.is_holding()
    }

    /// Under [`Options::answers`], the name of the field that answers come from, once a record has
    /// shown it.
    #[must_use]
    pub fn answer_field(&self) -> Option<&str> {
        self.records.answers.name.as_deref()
    }

    /// Reads on until there is an event, and gives it unless it is a note.
    #[inline]
    pub(super) fn peek(&mut self) -> Option<Option<&Event>> {
        while self.goals.events.is_empty() && self.notes.waiting.is_empty() {
            if self.end.is_some() {
                return None;
            }
            match self.step() {
                Ok(true) => {}
                Ok(false) => return None,
                Err(error) => self.end = Some(Some(error)),
            }
        }
        Some(self.goals.events.front().filter(|_| self.notes.waiting.is_empty()))
    }

    fn lines(&mut self) -> &mut Lines<R> {
        match &mut self.mode {
            Mode::Table(table) => table.lines(),
            _ => &mut self.lines,
        }
    }

    /// Uses some more of what has arrived, and says whether there was any.
    #[inline]
    fn step(&mut self) -> io::Result<bool> {
        if self.advance_queue() {
            return Ok(true);
        }
        let Reader { lines, records, options, notes, .. } = self;
        let progress = match &mut self.mode {
            Mode::Preamble => self.read_preamble()?,
            Mode::Boards => {
                if self.read_line() {
                    Progress::Passed
                } else {
                    Progress::Starved
                }
            }
            Mode::Table(table) => table.step(records, options, &mut notes.waiting)?,
            Mode::Json(json) if json.is_lost => return self.finish(),
            Mode::Json(json) => json.step(lines, records, options, &mut notes.waiting)?,
        };
        match progress {
            Progress::Event(event) => {
                self.notes.see_record(&event, &self.options);
                self.goals.add_record(event).map_err(fatal)?;
            }
            Progress::Passed => {}
            Progress::Starved if self.lines().has_ended() => return self.finish(),
            Progress::Starved => return Ok(false),
        }
        Ok(true)
    }

    /// Gives the grammar a line, if one has arrived.
    #[inline]
    pub(super) fn read_line(&mut self) -> bool {
        let (number, size) = (self.lines.number + 1, self.grammar.layout().size);
        let Some(line) = self.lines.peek() else { return false };
        self.grammar.read(number, &text_of(line), &mut |found| self.queue.add(found, size));
        self.lines.pass_line();
        true
    }

    /// Passes the grammar's next finding on, and says whether there was one.
    #[inline]
    fn advance_queue(&mut self) -> bool {
        let Some(item) = self.queue.pop().filter(|_| self.end.is_none()) else { return false };
        let outcome = match item {
            Item::Board(line, board) => {
                let is_second =
                    self.goals.counts[0] == 1 && self.goals.label.is_none() && !self.options.pairs;
                let is_named =
                    || NamedGoal::ALL.iter().any(|goal| goal.cells(board.size()).eq(board.cells()));
                if is_second && is_named() {
                    self.notes.second_is_goal = Some(line);
                }
                self.notes.see_size(line, board.size(), &self.options);
                self.goals.add(Half::Board(Record::new(line, board)))
            }
            Item::Named(line, goal, size) => self.goals.add(Half::Named(line, goal, size)),
            Item::Invalid(error) => self.goals.add(Half::Bad(*error)),
            Item::Stop(error) => Err(*error),
            Item::Label(role) => {
                self.goals.set_label(role);
                Ok(())
            }
            Item::Note(note) => {
                self.notes.waiting.push_back(*note);
                Ok(())
            }
        };
        if let Err(error) = outcome {
            self.end = Some(Some(fatal(error)));
        }
        true
    }

    fn read_preamble(&mut self) -> io::Result<Progress> {
        let number = self.lines.number + 1;
        let is_skipped = number <= self.options.skip;
        if !is_skipped && !self.grammar.has_started() {
            match json::starts(self.lines.unread()) {
                None if !self.lines.has_ended() => return Ok(Progress::Starved),
                Some(true) => return Ok(self.start_records(Mode::Json(Json::default()))),
                _ => {}
            }
        }
        let Some(line) = self.lines.peek() else { return Ok(Progress::Starved) };
        let text = text_of(line);
        self.has_text |= !unquoted(&text).is_empty();
        if is_skipped {
            self.lines.pass_line();
            return Ok(Progress::Passed);
        }
        let refuse = |error: ParseError| error.at(number).cured_by(Cure::SkipOrRead(number));
        if let Some(doubt) = self.header_doubt {
            if !is_empty(split_comment(&text).0) {
                return Err(fatal(doubt));
            }
        } else if let Some(header) =
            Header::of(line, &self.options).map_err(|error| fatal(refuse(error)))?
        {
            if header.columns.names.len() > MAX_FIELDS || line.len() > header::MAX_LEN {
                return Err(fatal(
                    past_limit("the header has more than 131,072 fields, or 4 MiB").at(number),
                ));
            }
            self.records
                .set_columns(header.columns, &self.options)
                .map_err(|error| fatal(error.at(number)))?;
            if !header.is_record {
                self.lines.pass_line();
            }
            let table = Table::new(self.lines.move_out(), header.delimiter);
            return Ok(self.start_records(Mode::Table(Box::new(table))));
        } else {
            self.header_doubt = header::require_no_header(&text, &self.options).err().map(refuse);
        }
        self.read_line();
        if self.grammar.has_started() && self.header_doubt.is_none() {
            self.require_no_selector(number)?;
            self.mode = Mode::Boards;
        }
        Ok(Progress::Passed)
    }

    /// Refuses text that has no fields, where the user chose one.
    fn require_no_selector(&mut self, line: u64) -> io::Result<()> {
        let error = match (&self.options.board_field, self.options.selectors().next()) {
            (Some(field), _) => field.absence(),
            (None, Some(_)) => ParseError::new(
                ParseErrorKind::Record,
                "a field was chosen, but no field here holds the board",
            )
            .cured_by(Cure::BoardField),
            (None, None) => return Ok(()),
        };
        Err(fatal(error.at(line)))
    }

    fn start_records(&mut self, mode: Mode<R>) -> Progress {
        self.finish_grammar();
        self.mode = mode;
        Progress::Passed
    }

    pub(super) fn finish_grammar(&mut self) {
        let size = self.grammar.layout().size;
        self.grammar.finish(&mut |found| self.queue.add(found, size));
    }

    fn finish(&mut self) -> io::Result<bool> {
        self.finish_grammar();
        if !self.queue.is_empty() {
            return Ok(true);
        }
        let line = self.lines().number.max(1);
        if self.goals.finish(line).map_err(fatal)? {
            return Ok(true);
        }
        let [halves, results] = self.goals.counts;
        self.grammar.check_count([results, halves]).map_err(fatal)?;
        let has_records = matches!(self.mode, Mode::Table(_) | Mode::Json(_));
        if results == 0 && !self.grammar.has_count() {
            if self.has_text && !has_records {
                let error =
                    ParseError::new(ParseErrorKind::Missing, "the input ends without a board");
                return self.goals.add(Half::Bad(error.at(line))).map(|()| true).map_err(fatal);
            }
            self.notes.waiting.push_back(Note::new(line, NoteKind::Empty, ""));
        }
        if let Some(line) =
            self.notes.second_is_goal.filter(|_| results == 2 && !self.grammar.has_count())
        {
            self.notes.waiting.push_back(Note::new(line, NoteKind::MayBeGoal, ""));
        }
        self.end = Some(None);
        Ok(true)
    }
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
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}
