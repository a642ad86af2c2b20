//! The reader, which decides once whether text is boards, a table or JSON.

use std::boxed::Box;
use std::fmt;
use std::io::{self, Read};

use super::boards::{Boards, take_judge_lines};
#[cfg(feature = "search")]
use super::cell_lines::CellLines;
use super::convert::{Progress, Records};
use super::event::Event;
use super::format::{Detector, Format};
use super::goals::Goals;
use super::json::Json;
use super::options::Options;
use super::results::Results;
use super::table::Table;
use crate::text::error::{ParseError, ParseErrorKind};
use crate::text::grammar::Found;
use crate::text::lines::{Lines, fatal, text_of};
use crate::text::note::{Note, NoteKind};
use crate::value::Board;

/// The boards of any size in a stream of text or [records](crate::records).
///
/// The events do not depend on how the stream is split into reads, and a bad board spoils no other.
/// The reader looks one line or board ahead, since the next may be another row or a goal. To answer
/// a writer who waits, use [`next_ready`](Reader::next_ready) and [`pause`](Reader::pause).
///
/// An error is the last item. It is an I/O error, or else it holds a [`ParseError`]: a limit was
/// passed, a count was wrong, or a doubt could change the answers.
pub struct Reader<R> {
    lines: Lines<R>,
    options: Options,
    mode: Mode<R>,
    boards: Box<Boards>,
    records: Records,
    goals: Goals,
    results: Results,
    /// Once there are no more events: the error, until it is given out.
    end: Option<Option<io::Error>>,
}

enum Mode<R> {
    /// Before the first board or header.
    Undecided(Detector),
    Boards,
    #[cfg(feature = "search")]
    CellLines(CellLines),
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
            mode: Mode::Undecided(Detector::default()),
            boards: Box::new(Boards::new(&options)),
            records: Records::default(),
            goals: Goals::new(&options),
            results: Results::new(&options),
            options,
            end: None,
        }
    }

    /// The next event, if the text for it has been read. It waits for the source only to finish a
    /// row of CSV that has a line break within quotes.
    ///
    /// `None` means that [`next`](Iterator::next) may block, so it is the time to flush answers.
    pub fn next_ready(&mut self) -> Option<Event> {
        while !self.results.has_event() && self.step() {}
        self.results.pop()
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
        let mut taken = 0;
        while taken < boards.len() {
            if !self.results.has_event() {
                if !self.step() {
                    break;
                }
                continue;
            }
            let Some(board) = self.results.pop_board(goal) else { break };
            boards[taken] = board;
            taken += 1;
            if matches!(self.mode, Mode::Boards) {
                taken += self.read_judge_lines(&mut boards[taken..], goal);
            }
        }
        taken
    }

    /// Takes the board in hand and the lines after it, if they are a judge's and nothing else waits.
    #[inline]
    fn read_judge_lines(&mut self, slots: &mut [Board], goal: Board) -> usize {
        let Reader { lines, boards, goals, results, .. } = self;
        if !boards.holds_judge_line() || !goals.is_passing() || !results.is_clear() {
            return 0;
        }
        let Some((first, rest)) = slots.split_first_mut() else { return 0 };
        if !boards.end_judge_line(lines.unread(), &mut |found| goals.take(found, results)) {
            return 0;
        }
        let Some(board) = results.pop_board(goal) else { return 0 };
        *first = board;
        let passed = take_judge_lines(lines, rest);
        goals.count_passed(passed);
        results.count_passed(passed);
        1 + passed
    }

    /// Waits for the source, after [`next_ready`](Self::next_ready) has found nothing: for one read,
    /// or for the rest of a JSON record. Returns whether there may be more events.
    ///
    /// # Errors
    ///
    /// What would be the iterator's last item.
    pub fn wait(&mut self) -> io::Result<bool> {
        if let Some(error) = &mut self.end {
            return error.take().map_or(Ok(false), Err);
        }
        let outcome = match &mut self.mode {
            Mode::Json(json) => json.wait(&mut self.lines),
            _ => self.lines().fill(),
        };
        if let Err(error) = outcome {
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
            && (self.boards.holds_board()
                || (self.goals.can_release() && !self.boards.is_waiting()))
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
        self.boards.pause(&mut |found| self.goals.take(found, &mut self.results));
        if !self.boards.is_waiting() {
            self.goals.pause(&mut self.results);
        }
    }

    /// Whether the lines so far are part of a board, or a board that lacks its goal.
    #[must_use]
    pub fn is_within_board(&self) -> bool {
        match &self.mode {
            #[cfg(feature = "search")]
            Mode::CellLines(cells) => cells.is_waiting(),
            _ => self.boards.is_waiting() || self.goals.is_holding(),
        }
    }

    /// Under [`Options::answers`], the name of the field that answers come from, once a record has
    /// shown it.
    #[must_use]
    pub fn answer_field(&self) -> Option<&str> {
        self.records.answer_field()
    }

    fn lines(&mut self) -> &mut Lines<R> {
        match &mut self.mode {
            Mode::Table(table) => table.lines(),
            _ => &mut self.lines,
        }
    }

    /// Uses some more of what has arrived, and says whether there was any.
    #[inline]
    fn step(&mut self) -> bool {
        if self.end.is_some() {
            return false;
        }
        if let Some(&error) = self.results.error() {
            self.end = Some(Some(fatal(error)));
            return false;
        }
        if matches!(self.mode, Mode::Boards) && self.read_line() {
            return true;
        }
        self.read_other().unwrap_or_else(|error| {
            self.end = Some(Some(error));
            true
        })
    }

    /// Reads a line of boards, if one has arrived.
    #[inline]
    fn read_line(&mut self) -> bool {
        let number = self.lines.number + 1;
        let Some(line) = self.lines.peek() else { return false };
        self.boards
            .read(number, &text_of(line), &mut |found| self.goals.take(found, &mut self.results));
        self.lines.pass_line();
        true
    }

    fn read_other(&mut self) -> io::Result<bool> {
        let Reader { lines, records, options, results, .. } = self;
        let progress = match &mut self.mode {
            Mode::Undecided(detector) => {
                let format = detector.detect(lines, options).map_err(fatal)?;
                self.start(format).map_err(fatal)?
            }
            Mode::Boards => Progress::Starved,
            #[cfg(feature = "search")]
            Mode::CellLines(cells) => cells.step(lines, options, results),
            Mode::Table(table) => table.step(records, options, results)?,
            Mode::Json(json) => json.step(lines, records, options, results)?,
        };
        match progress {
            Progress::Event(event) => self.goals.take_record(event, &mut self.results),
            Progress::Passed => {}
            Progress::Starved if !self.lines().has_ended() => return Ok(false),
            Progress::Starved | Progress::Lost => self.finish(),
        }
        Ok(true)
    }

    /// Reads on in the format that the next line shows.
    fn start(&mut self, format: Format) -> Result<Progress, ParseError> {
        self.mode = match format {
            Format::Unknown => return Ok(Progress::Starved),
            Format::Skipped => return Ok(Progress::Passed),
            #[cfg(feature = "search")]
            Format::Text { .. } if self.options.target.is_some() => {
                self.options.require_no_selector(self.lines.number + 1)?;
                Mode::CellLines(CellLines::default())
            }
            Format::Text { is_sure } => return self.read_first_lines(is_sure),
            Format::Json(json) => Mode::Json(json),
            Format::Table(header) => {
                let delimiter = header.delimiter;
                header.start(
                    &mut self.lines,
                    &mut self.records,
                    &self.options,
                    &mut self.results,
                )?;
                Mode::Table(Box::new(Table::new(self.lines.move_out(), delimiter)))
            }
        };
        self.finish_boards();
        Ok(Progress::Passed)
    }

    /// Reads a line that may yet be a title. If it `is_sure` to be no header, its cells decide the format.
    fn read_first_lines(&mut self, is_sure: bool) -> Result<Progress, ParseError> {
        let number = self.lines.number + 1;
        let refusal = self.options.require_no_selector(number).err();
        let line = text_of(self.lines.peek().unwrap_or_default());
        self.boards.read(number, &line, &mut |found| match (found, refusal) {
            (Found::Board(_) | Found::Named { .. } | Found::Invalid(_), Some(_)) => {}
            (found, _) => self.goals.take(found, &mut self.results),
        });
        self.lines.pass_line();
        if self.boards.has_started() {
            refusal.map_or(Ok(()), Err)?;
            if is_sure {
                self.mode = Mode::Boards;
            }
        }
        Ok(Progress::Passed)
    }

    fn finish_boards(&mut self) {
        self.boards.finish(&mut |found| self.goals.take(found, &mut self.results));
    }

    fn finish(&mut self) {
        self.finish_boards();
        let line = self.lines().number.max(1);
        let Reader { boards, goals, results, options, .. } = self;
        goals.finish(line, results);
        results.finish();
        if let Err(error) = boards.grammar().check_count(results.count(), goals.count()) {
            results.stop(error);
        }
        // A count says how many boards are meant, be that two or none.
        if !boards.grammar().has_count() {
            let has_text = match &self.mode {
                Mode::Undecided(detector) => detector.has_text(),
                mode => matches!(mode, Mode::Boards),
            };
            match results.count() {
                0 if has_text => {
                    let error =
                        ParseError::new(ParseErrorKind::Missing, "the input ends without a board");
                    results.give(Event::Invalid(error.at(line), Default::default()));
                }
                0 => results.note(Note::new(line, NoteKind::Empty, "")),
                _ if options.is_goal_settled() || options.answers => {}
                _ => results.note_pair(),
            }
        }
        self.end = Some(results.error().map(|&error| fatal(error)));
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
