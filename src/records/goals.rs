//! Giving boards their goals, by their labels or in pairs.

use std::collections::VecDeque;
use std::vec::Vec;

use super::event::{Event, Record};
use super::options::Options;
use crate::rules::Size;
use crate::text::error::{Cure, ParseError, ParseErrorKind};
use crate::text::names::Role;
use crate::value::{NamedGoal, Puzzle};

/// A board or a goal, good or bad.
#[derive(Clone)]
pub enum Half {
    Board(Record),
    /// A goal's name, with the size that it has if it stands for a board.
    Named(u64, NamedGoal, Size),
    Bad(ParseError),
}

impl Half {
    fn line(&self) -> u64 {
        match self {
            Half::Board(Record { line, .. }) | Half::Named(line, ..) => *line,
            Half::Bad(error) => error.line.unwrap_or(0),
        }
    }

    fn into_record(self) -> Result<Record, ParseError> {
        match self {
            Half::Board(record) => Ok(record),
            Half::Named(line, name, size) => Ok(Record::new(line, Puzzle::goal(size, name))),
            Half::Bad(error) => Err(error),
        }
    }
}

/// Where the text puts its goals.
#[derive(Default)]
enum Order {
    #[default]
    Unknown,
    NoGoals,
    GoalAfter,
    /// A goal that holds until the next, and whether a board has had it.
    GoalFirst(Half, bool),
}

#[derive(Default)]
pub struct Goals {
    takes_pairs: bool,
    is_overridden: bool,
    order: Order,
    pub label: Option<Role>,
    /// A board whose goal may follow, and its label.
    held: Option<(Half, Option<Role>)>,
    /// The lines of the last board and of the last goal.
    last_lines: [u64; 2],
    /// How many halves have come, and how many results they have given.
    pub counts: [u64; 2],
    pub events: VecDeque<Event>,
}

impl Goals {
    pub fn new(options: &Options) -> Goals {
        Goals {
            takes_pairs: options.pairs,
            is_overridden: options.is_goal_overridden,
            ..Goals::default()
        }
    }

    /// Whether the next board would be given out at once, and with no goal.
    #[inline]
    pub fn is_passing(&self) -> bool {
        matches!(self.order, Order::NoGoals)
            && self.label != Some(Role::Goal)
            && self.events.is_empty()
    }

    /// Counts boards that were given out without coming here, while it [was passing](Goals::is_passing).
    #[inline]
    pub fn count_passed(&mut self, boards: usize) {
        self.counts = self.counts.map(|count| count + boards as u64);
    }

    /// A goal's label holds for the next board even under another label, as in `Goal:` over `Board 1:`.
    pub fn set_label(&mut self, role: Role) {
        self.label = self.label.filter(|&label| label == Role::Goal).or(Some(role));
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    /// Whether a board is held only in case a goal follows it, which nothing has suggested.
    pub fn can_release(&self) -> bool {
        matches!((&self.order, &self.held, self.label), (Order::Unknown, Some((_, None)), None))
            && !self.takes_pairs
    }

    pub fn pause(&mut self) {
        if self.can_release() {
            self.release();
        }
    }

    /// # Errors
    ///
    /// If it is a goal, and boards that it may be meant for have been given out without it.
    pub fn add(&mut self, half: Half) -> Result<(), ParseError> {
        self.counts[0] += 1;
        match self.label.take() {
            label if self.takes_pairs => self.add_to_pair(half, label),
            Some(Role::Goal) => return self.add_goal(half),
            label => self.add_board(half, label),
        }
        Ok(())
    }

    /// Adds a record, whose goal is its own if it has one.
    #[inline]
    pub fn add_record(&mut self, event: Event) -> Result<(), ParseError> {
        match event {
            Event::Record(record)
                if record.goal.is_none()
                    && (self.takes_pairs || matches!(self.order, Order::GoalFirst(..))) =>
            {
                self.add(Half::Board(record))
            }
            event => {
                if self.held.is_some() {
                    self.release();
                }
                self.count_passed(1);
                self.events.push_back(event);
                Ok(())
            }
        }
    }

    fn add_to_pair(&mut self, half: Half, label: Option<Role>) {
        // Where pairs share their lines, a board that is alone on one must not take the next.
        let [last_board, last_goal] = self.last_lines;
        let is_alone = |(first, _): &(Half, _)| {
            last_board > 0 && last_board == last_goal && first.line() != half.line()
        };
        if self.held.as_ref().is_some_and(is_alone) {
            self.release();
        }
        match self.held.take() {
            None => self.held = Some((half, label)),
            Some((goal, Some(Role::Goal))) => self.give(half, Some(goal)),
            Some((board, _)) => self.give(board, Some(half)),
        }
    }

    fn add_board(&mut self, board: Half, label: Option<Role>) {
        self.release();
        match &mut self.order {
            Order::Unknown | Order::GoalAfter => self.held = Some((board, label)),
            Order::NoGoals => self.give(board, None),
            Order::GoalFirst(goal, is_used) => {
                *is_used = true;
                let goal = goal.clone();
                self.give(board, Some(goal));
            }
        }
    }

    fn add_goal(&mut self, goal: Half) -> Result<(), ParseError> {
        if let Some((board, _)) = self.held.take() {
            self.order = Order::GoalAfter;
            self.give(board, Some(goal));
            return Ok(());
        }
        let [last_board, last_goal] = self.last_lines;
        let follows_on_line = last_board == goal.line() && last_goal != last_board;
        if (matches!(self.order, Order::NoGoals) || follows_on_line) && !self.is_overridden {
            let template = "a goal comes after boards that were answered without it; put it first, or after each board";
            let error = ParseError::new(ParseErrorKind::Ambiguous, template).at(goal.line());
            return Err(goal.into_record().err().unwrap_or(error).cured_by(Cure::Goal));
        }
        self.require_goal_used();
        self.order = Order::GoalFirst(goal, false);
        Ok(())
    }

    /// Gives out the held board, which has proved to have no goal after it.
    fn release(&mut self) {
        let Some((board, _)) = self.held.take() else { return };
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
        let error = lacks_goal
            .map(|template| ParseError::new(ParseErrorKind::Missing, template).at(board.line()));
        let last_lines = self.last_lines;
        self.give(board, error.map(Half::Bad));
        self.last_lines = last_lines;
    }

    fn give(&mut self, board: Half, goal: Option<Half>) {
        self.last_lines = [board.line(), goal.as_ref().map_or(0, Half::line)];
        self.counts[1] += 1;
        let (mut record, mut error) = match board.into_record() {
            Ok(record) => (record, None),
            Err(error) => return self.events.push_back(Event::Invalid(error, Vec::new())),
        };
        match goal {
            Some(Half::Board(goal)) => record.goal = Some(goal.board),
            Some(Half::Named(_, name, _)) => {
                record.goal = Some(Puzzle::goal(record.board.size(), name))
            }
            Some(Half::Bad(bad)) if !self.is_overridden => error = Some(bad),
            _ => {}
        }
        self.events.push_back(match error {
            Some(error) => Event::Invalid(error, record.fields),
            None => Event::Record(record),
        });
    }

    fn require_goal_used(&mut self) {
        if let (Order::GoalFirst(goal, false), false) = (&self.order, self.is_overridden) {
            let unused = ParseError::new(ParseErrorKind::Missing, "the goal has no board after it")
                .at(goal.line());
            let error = goal.clone().into_record().err().unwrap_or(unused);
            self.counts[1] += 1;
            self.events.push_back(Event::Invalid(error, Vec::new()));
        }
    }

    /// Says whether that gave more events. `line` is the last of the text.
    pub fn finish(&mut self, line: u64) -> Result<bool, ParseError> {
        if self.label == Some(Role::Goal) {
            let error =
                ParseError::new(ParseErrorKind::Missing, "no board follows the goal's label");
            self.add(Half::Bad(error.at(line)))?;
        }
        self.release();
        self.require_goal_used();
        self.order = Order::NoGoals;
        Ok(!self.events.is_empty())
    }
}
