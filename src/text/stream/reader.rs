//! The reader, which decides whether text is boards or records.

use std::boxed::Box;
use std::fmt;
use std::io::{self, Read};
use std::string::String;

use super::event::{Event, Record};
use super::form::Form;
use super::judge_line;
use super::lines::{Lines, fatal};
use super::options::Options;
use super::queue::Queue;
use super::records::delimited::Delimited;
use super::records::fields::{Records, Roles};
use super::records::header::{self, Header};
use super::records::json::{self, Json, Progress};
use crate::rules::Size;
use crate::text::chars::{uncommented, unquoted};
use crate::text::error::Excerpt;
use crate::text::grammar::{Found, Grammar};
use crate::text::moves::words;
use crate::text::note::Remark;
use crate::value::{Board, Solution};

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
        let mut taken = 0;
        loop {
            taken += self.take_plain_lines(&mut boards[taken..]);
            taken += self.take_plain_records(&mut boards[taken..], |records, texts| {
                records.plain_board(texts, goal)
            });
            let Some(slot) = boards.get_mut(taken) else { return taken };
            while self.queue.peek().is_none() && self.advance() {}
            match self.queue.peek() {
                Some(Event::Record(Record { board, goal: own, .. }))
                    if own.as_ref().is_none_or(|own| *own == goal.into()) =>
                {
                    let Ok(board) = board.try_into() else { return taken };
                    (*slot, taken) = (board, taken + 1);
                    self.queue.pop();
                }
                _ => return taken,
            }
        }
    }

    /// [`read_boards`](Self::read_boards), under [`Options::answers`], for the records whose answer
    /// is 1 to 31 of the letters `udlr`, in either case.
    ///
    /// ```
    /// # use tilebase::{Board, Solution, records::{Options, Reader}};
    /// let mut options = Options::default();
    /// options.answers = true;
    /// let text = "board,goal,answer\n1234567x8,12345678x,r\n1234x6758,12345678x,DR\n";
    /// let (mut reader, mut found) = (Reader::new(text.as_bytes(), options), [(Board::STANDARD, Solution::default()); 8]);
    /// reader.next();
    /// assert_eq!(reader.read_answers(&mut found, Board::STANDARD), 1);
    /// assert_eq!(found[0], ("1234x6758".parse()?, "dr".parse()?));
    /// # Ok::<(), tilebase::ParseError>(())
    /// ```
    pub fn read_answers(&mut self, answered: &mut [(Board, Solution)], goal: Board) -> usize {
        if !self.records.is_answer_settled() {
            return 0;
        }
        self.take_plain_records(answered, |records, texts @ [.., answer]| {
            Some((records.plain_board(texts, goal)?, words::letters(answer)?))
        })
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

    /// Takes the records that need no event, for as long as `read` makes something of them.
    fn take_plain_records<T>(
        &mut self,
        slots: &mut [T],
        read: impl Fn(&Records, Roles) -> Option<T>,
    ) -> usize {
        let Reader { lines, records, options, queue, .. } = self;
        let is_usual = options.size == Size::EIGHT_PUZZLE && options.blank.is_none();
        if !is_usual || self.is_finished || !records.is_quiet() || !queue.is_clear() {
            return 0;
        }
        let (columns, read) = (&records.columns, |texts: Roles| read(records, texts));
        let taken = match &mut self.mode {
            Mode::Delimited(table) => table.take_plain(lines, columns, slots, read),
            Mode::Json(json) => {
                let take =
                    |slot: &mut T| json.take_plain(lines, columns, read).map(|item| *slot = item);
                slots.iter_mut().map_while(take).count()
            }
            Mode::Boards | Mode::Header(..) => 0,
        };
        queue.boards += taken as u64;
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

    /// Takes a judge's line without the grammar, and says whether there is then an event.
    fn take_judge_line(&mut self) -> bool {
        let Some((board, len)) = judge_line::board(self.lines.unread()) else { return false };
        // Such a line shows that the one before it was no top row.
        self.grammar.pause(&mut |found| self.queue.take(found));
        if self.queue.peek().is_none() && self.takes_short_cuts() {
            self.lines.consume(len, 1);
            self.queue.take(Found::Board(self.lines.number, board.into()));
            self.queue.take(Found::Valid);
        }
        self.queue.peek().is_some()
    }

    fn take_line(&mut self) -> io::Result<bool> {
        if self.take_judge_line() {
            return Ok(true);
        }
        let (number, options) = (self.lines.number + 1, &self.options);
        let is_skipped = number <= options.skip;
        match json::starts(self.lines.unread()) {
            None if !is_skipped && !self.lines.has_ended() => return Ok(false),
            Some(true) if !is_skipped => return Ok(self.start_records(Mode::Json(Json::default()))),
            _ => {}
        }
        let Some(line) = self.lines.peek() else { return Ok(false) };
        self.has_text = self.has_text || !unquoted(&line).is_empty();
        let is_first = !self.grammar.has_started();
        if is_skipped {
            // It is passed over, whatever it holds.
        } else if let Some(header) = Header::of(&line, is_first, options) {
            if header.is_record(options) {
                return Ok(self.start_table(header.numbered()));
            }
            self.mode = Mode::Header(Box::new(header), number, line.into());
        } else if is_first && options.selectors().next().is_some() {
            pass_above_header(number, &line, options, &mut self.queue)?;
        } else {
            self.grammar.read(number, &line, &mut |found| self.queue.take(found));
        }
        self.lines.pass_line();
        Ok(true)
    }

    fn try_header(&mut self) -> io::Result<bool> {
        let (has_ended, next) = (self.lines.has_ended(), self.lines.peek());
        let Mode::Header(header, ..) = &mut self.mode else { return Ok(true) };
        let is_header = match next {
            None if !has_ended => return Ok(false),
            None => true,
            Some(next) => match header.heads(&next, &self.options) {
                is_header if next.trim().is_empty() || (next.starts_with('#') && !is_header) => {
                    self.lines.pass_line();
                    return Ok(true);
                }
                is_header => is_header,
            },
        };
        if let Mode::Header(header, number, text) = std::mem::replace(&mut self.mode, Mode::Boards)
        {
            let names = &header.columns.names;
            let absent = self.options.selectors().find(|field| field.find(names).is_none());
            match absent {
                Some(absent) => return Err(fatal(number, absent.absence())),
                None if is_header => return Ok(self.start_table(*header)),
                None => self.grammar.read(number, &text, &mut |found| self.queue.take(found)),
            }
        }
        Ok(true)
    }

    fn start_table(&mut self, header: Header) -> bool {
        self.records.columns = header.columns;
        self.start_records(Mode::Delimited(Box::new(Delimited::new(header.splitter))))
    }

    fn start_records(&mut self, mode: Mode) -> bool {
        self.grammar.interrupt(&mut |found| self.queue.take(found));
        (self.mode, self.has_text) = (mode, true);
        true
    }
}

/// Where the user chose a field, only titles and comments may come before the records.
fn pass_above_header(
    number: u64,
    line: &str,
    options: &Options,
    queue: &mut Queue,
) -> io::Result<()> {
    if unquoted(uncommented(line)).trim_matches([',', ';']).is_empty() {
        return Ok(());
    } else if header::is_title(line) {
        queue.note(number, Remark::Title(Excerpt::new(line)));
        return Ok(());
    }
    Err(match &options.board_field {
        Some(field) => fatal(number, field.absence()),
        None => {
            fatal(number, "a field was chosen, but no field here holds the board; choose that too")
        }
    })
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
