//! Giving boards their goals, by their labels or in pairs.

use std::vec::Vec;

use super::event::{Event, Record};
use super::options::Options;
use super::results::Results;
use crate::text::error::{Cure, ParseError, ParseErrorKind};
use crate::text::grammar::{Draft, Found, Label};
use crate::value::{NamedGoal, Puzzle};

/// A board that waits for its goal, or a goal that waits for its board.
#[derive(Clone)]
struct Unpaired {
    record: Result<Record, ParseError>,
    /// If it was written as a name, then as a goal it takes the size of its board.
    name: Option<NamedGoal>,
}

impl Unpaired {
    fn line(&self) -> u64 {
        self.record.as_ref().map_or_else(|error| error.line().unwrap_or(0), |record| record.line)
    }
}

impl From<Result<Record, ParseError>> for Unpaired {
    fn from(record: Result<Record, ParseError>) -> Unpaired {
        Unpaired { record, name: None }
    }
}

/// Where the text puts its goals.
#[derive(Default)]
enum Order {
    #[default]
    Unknown,
    NoGoals,
    GoalAfter,
    /// A goal that holds until the next.
    GoalFirst {
        goal: Unpaired,
        is_used: bool,
    },
}

#[derive(Default)]
pub struct Goals {
    takes_pairs: bool,
    is_overridden: bool,
    order: Order,
    /// The labels of the next board, and of the last.
    label: Option<Label>,
    last_label: Option<Label>,
    /// A board whose goal may follow. It is the last that came.
    held: Option<Unpaired>,
    /// The lines of the last board that was given out, and of its goal.
    board_line: u64,
    goal_line: u64,
    /// How many boards have come, goals included.
    count: u64,
}

impl Goals {
    pub fn new(options: &Options) -> Goals {
        Goals {
            takes_pairs: options.pairs,
            is_overridden: options.is_goal_settled(),
            ..Goals::default()
        }
    }

    /// Takes what the grammar has found.
    #[inline]
    pub fn take(&mut self, found: Found<'_>, out: &mut Results) {
        match found {
            Found::Board(draft) => self.take_draft(&draft, out),
            Found::Named { line, goal, size } => {
                let record = Ok(Record::new(line, Puzzle::goal(size, goal)));
                self.add(Unpaired { record, name: Some(goal) }, out);
            }
            Found::Invalid(error) => self.take_error(error, out),
            Found::Label(label) => self.label = self.label.max(Some(label)),
            Found::Title(span) => out.skip_title(span),
            Found::Remark(span) => out.skip_remark(span),
            Found::Skipped(span) => out.check().pass(span),
            Found::Stop(error) => self.stop(error, out),
        }
    }

    #[inline]
    fn take_draft(&mut self, draft: &Draft<'_>, out: &mut Results) {
        let record = match draft.puzzle() {
            Ok(board) => Record::new(draft.place.line, board),
            Err(error) => return self.take_error(error, out),
        };
        if let Err(error) = out.check().require_size(draft.size, draft.last_line) {
            return self.stop(error, out);
        }
        if let Some(odd) = draft.odd {
            out.note_odd_blank(odd);
        }
        if self.is_passing() {
            self.count += 1;
            self.last_label = self.label.take();
            self.board_line = record.line;
            return out.give(Event::Record(record));
        }
        self.add(Ok(record).into(), out);
    }

    fn take_error(&mut self, error: ParseError, out: &mut Results) {
        out.check().excuse_sizes(error.line().unwrap_or(0));
        self.add(Err(error).into(), out);
    }

    /// Takes a record, whose goal is its own if it has one.
    #[inline]
    pub fn take_record(&mut self, event: Event, out: &mut Results) {
        let lends_goal = self.takes_pairs || matches!(self.order, Order::GoalFirst { .. });
        match event {
            Event::Record(record) if record.goal.is_none() && lends_goal => {
                self.add(Ok(record).into(), out);
            }
            event => {
                if self.held.is_some() {
                    self.release(out);
                }
                self.count += 1;
                out.give(event);
            }
        }
    }

    /// Ends the reading, after any board that nothing has put in doubt.
    pub fn stop(&mut self, error: ParseError, out: &mut Results) {
        self.pause(out);
        out.stop(error);
    }

    /// Whether the next board would be given out at once, and with no goal.
    #[inline]
    pub fn is_passing(&self) -> bool {
        matches!(self.order, Order::NoGoals)
            && self.label != Some(Label::Goal)
            && !self.is_mislabelled()
    }

    /// Whether the next board follows a start, and has a label that may be a goal's by another word.
    #[inline]
    fn is_mislabelled(&self) -> bool {
        self.label == Some(Label::Other) && self.last_label == Some(Label::Start)
    }

    /// Counts unlabelled boards that were given out past this stage, while it [was passing](Self::is_passing).
    pub fn count_passed(&mut self, boards: usize) {
        self.count += boards as u64;
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    /// Whether a board is held only in case a goal follows it, which nothing has suggested.
    pub fn can_release(&self) -> bool {
        let is_labelled = self.label.max(self.last_label) > Some(Label::Other);
        self.is_holding()
            && matches!(self.order, Order::Unknown)
            && !is_labelled
            && !self.takes_pairs
    }

    pub fn pause(&mut self, out: &mut Results) {
        if self.can_release() {
            self.release(out);
        }
    }

    fn add(&mut self, board: Unpaired, out: &mut Results) {
        self.count += 1;
        if self.takes_pairs {
            self.add_to_pair(board, out);
        } else if self.label == Some(Label::Goal) {
            self.add_goal(board, out);
        } else if self.is_mislabelled() && !self.is_overridden {
            let template = "this board follows a start, but its label names no start and no goal";
            let error = ParseError::ambiguous(template);
            out.stop(error.at(board.line()).cured_by(Cure::PairsOrGoal));
        } else {
            self.add_board(board, out);
        }
        self.last_label = self.label.take();
    }

    fn add_to_pair(&mut self, second: Unpaired, out: &mut Results) {
        // Where pairs share their lines, a board that is alone on one must not take the next.
        let share_lines = self.board_line > 0 && self.board_line == self.goal_line;
        if share_lines && self.held.as_ref().is_some_and(|first| first.line() != second.line()) {
            self.release(out);
        }
        match self.held.take() {
            None => self.held = Some(second),
            Some(goal) if self.last_label == Some(Label::Goal) => {
                self.give(second, Some(goal), out)
            }
            Some(board) => self.give(board, Some(second), out),
        }
    }

    fn add_board(&mut self, board: Unpaired, out: &mut Results) {
        self.release(out);
        match &mut self.order {
            Order::Unknown | Order::GoalAfter => self.held = Some(board),
            Order::NoGoals => self.give(board, None, out),
            Order::GoalFirst { goal, is_used } => {
                *is_used = true;
                let goal = goal.clone();
                self.give(board, Some(goal), out);
            }
        }
    }

    fn add_goal(&mut self, goal: Unpaired, out: &mut Results) {
        if let Some(board) = self.held.take() {
            self.order = Order::GoalAfter;
            return self.give(board, Some(goal), out);
        }
        let follows_on_line = self.board_line == goal.line() && self.goal_line != self.board_line;
        if (matches!(self.order, Order::NoGoals) || follows_on_line) && !self.is_overridden {
            let template = "a goal comes after boards that were answered without it; put it first, or after each board";
            let error = ParseError::ambiguous(template).at(goal.line());
            return out.stop(goal.record.err().unwrap_or(error).cured_by(Cure::Goal));
        }
        self.require_goal_used(out);
        self.order = Order::GoalFirst { goal, is_used: false };
    }

    /// Gives out the held board, which has proved to have no goal after it.
    fn release(&mut self, out: &mut Results) {
        let Some(board) = self.held.take() else { return };
        let lacks_goal = match self.order {
            _ if self.takes_pairs => Some("the board has no goal after it"),
            Order::GoalAfter if !self.is_overridden => {
                Some("the board has no goal after it, though an earlier one has")
            }
            Order::Unknown => {
                self.order = Order::NoGoals;
                None
            }
            _ => None,
        };
        let missing = |template| {
            Err(ParseError::new(ParseErrorKind::Missing, template).at(board.line())).into()
        };
        let goal = lacks_goal.map(missing);
        out.give(self.paired(board, goal));
    }

    fn give(&mut self, board: Unpaired, goal: Option<Unpaired>, out: &mut Results) {
        self.board_line = board.line();
        self.goal_line = goal.as_ref().map_or(0, Unpaired::line);
        out.give(self.paired(board, goal));
    }

    fn paired(&self, board: Unpaired, goal: Option<Unpaired>) -> Event {
        let mut record = match board.record {
            Ok(record) => record,
            Err(error) => return Event::Invalid(error, Vec::new()),
        };
        record.goal = match goal {
            Some(Unpaired { name: Some(name), .. }) => {
                Some(Puzzle::goal(record.board.size(), name))
            }
            Some(Unpaired { record: Ok(goal), .. }) => Some(goal.board),
            Some(Unpaired { record: Err(error), .. }) if !self.is_overridden => {
                return Event::Invalid(error, record.fields);
            }
            _ => None,
        };
        Event::Record(record)
    }

    fn require_goal_used(&mut self, out: &mut Results) {
        if let Order::GoalFirst { goal, is_used: false } = &self.order
            && !self.is_overridden
        {
            let unused = ParseError::new(ParseErrorKind::Missing, "the goal has no board after it");
            let error = goal.record.as_ref().err().copied().unwrap_or(unused.at(goal.line()));
            out.give(Event::Invalid(error, Vec::new()));
        }
    }

    /// `line` is the last of the text.
    pub fn finish(&mut self, line: u64, out: &mut Results) {
        if self.label == Some(Label::Goal) {
            let template = "no board follows the goal's label";
            self.add(Err(ParseError::new(ParseErrorKind::Missing, template).at(line)).into(), out);
        }
        self.release(out);
        self.require_goal_used(out);
    }
}

#[cfg(test)]
mod tests {
    use std::string::String;

    use super::*;
    use crate::rules::Size;

    /// `b` is a board, `s`, `g` and `o` are labels, and a space starts a line. Each result is `b`
    /// for a board alone, `p` for a pair, or `!`, and a stop is `.`.
    fn results(found: &str, pairs: bool) -> String {
        let options = Options { pairs, ..Options::default() };
        let mut goals = Goals::new(&options);
        let out = &mut Results::new(&options);
        for (line, text) in (1..).zip(found.split(' ')) {
            for letter in text.chars() {
                let found = match letter {
                    's' => Found::Label(Label::Start),
                    'g' => Found::Label(Label::Goal),
                    'o' => Found::Label(Label::Other),
                    _ => Found::Named { line, goal: NamedGoal::Spiral, size: Size::default() },
                };
                goals.take(found, out);
            }
        }
        goals.finish(9, out);
        let stop = out.error().map(|_| '.');
        let letter = |event| match event {
            Event::Record(Record { goal: None, .. }) => 'b',
            Event::Record(_) => 'p',
            _ => '!',
        };
        core::iter::from_fn(|| out.pop()).map(letter).chain(stop).collect()
    }

    #[test]
    fn labels_pair_boards_or_are_refused() {
        for (found, wanted) in [
            ("b ob ob", "bbb"),
            ("sb gb sbgb", "pp"),
            ("gb b ob sb", "ppp"),
            ("gb b sb ob", "pp."),
            ("sb gb sb", "p!"),
            ("b b gb", "bb."),
            ("sb ob", "."),
            ("gb", "!"),
            ("b g", "!"),
        ] {
            assert_eq!(results(found, false), wanted, "{found}");
        }
    }

    #[test]
    fn pairs_stay_aligned() {
        assert_eq!(results("sb ob b", true), "p!");
        assert_eq!(results("bb b bb", true), "p!p");
    }
}
