//! Events, until they are asked for. One line may hold a million boards, so those take little room.

use std::collections::VecDeque;

use super::event::{Event, Record};
use crate::rules::Shape;
use crate::value::{Board, Grid, Puzzle};

/// Past so many events, small boards are kept as their ranks.
const ROOMY_EVENTS: usize = 256;

enum Entry {
    Event(Event),
    /// So many records of one line, whose boards and goals are the next ranks.
    Ranks {
        line: u64,
        has_goals: bool,
        count: usize,
    },
}

#[derive(Default)]
pub struct Outbox {
    entries: VecDeque<Entry>,
    ranks: VecDeque<(Shape, u32)>,
}

impl Outbox {
    #[cfg_attr(fast, inline(always))]
    pub fn push(&mut self, event: Event) {
        if self.entries.len() < ROOMY_EVENTS || self.pack(&event).is_none() {
            self.entries.push_back(Entry::Event(event));
        }
    }

    #[cold]
    fn pack(&mut self, event: &Event) -> Option<()> {
        let Event::Record(Record { line, board, goal, answer: None, fields }) = event else {
            return None;
        };
        let rank = |board| Grid::try_from(board).ok().map(|grid| (grid.shape(), grid.rank()));
        let board = if fields.is_empty() { rank(board)? } else { return None };
        let goal = if let Some(goal) = goal { Some(rank(goal)?) } else { None };
        self.ranks.push_back(board);
        self.ranks.extend(goal);
        match self.entries.back_mut() {
            Some(Entry::Ranks { line: last, has_goals, count })
                if last == line && *has_goals == goal.is_some() =>
            {
                *count += 1;
            }
            _ => self.entries.push_back(Entry::Ranks {
                line: *line,
                has_goals: goal.is_some(),
                count: 1,
            }),
        }
        Some(())
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Event> {
        match self.entries.pop_front()? {
            Entry::Event(event) => Some(event),
            Entry::Ranks { line, has_goals, count } => self.unpack(line, has_goals, count),
        }
    }

    #[cold]
    fn unpack(&mut self, line: u64, has_goals: bool, count: usize) -> Option<Event> {
        if count > 1 {
            self.entries.push_front(Entry::Ranks { line, has_goals, count: count - 1 });
        }
        let mut next = || {
            let (shape, rank) = self.ranks.pop_front()?;
            Grid::from_rank(shape, rank).map(Puzzle::from)
        };
        let mut record = Record::new(line, next()?);
        if has_goals {
            record.goal = next();
        }
        Some(Event::Record(record))
    }

    /// Takes the next event, if it is a 3×3 board that has no goal but `goal`.
    #[cfg_attr(fast, inline(always))]
    pub fn pop_board(&mut self, goal: Board) -> Option<Board> {
        let Entry::Event(Event::Record(record)) = self.entries.front()? else { return None };
        let board = Board::try_from(&record.board).ok()?;
        if record.goal.as_ref().is_some_and(|own| Board::try_from(own) != Ok(goal)) {
            return None;
        }
        self.entries.pop_front();
        Some(board)
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;

    #[test]
    fn packed_events_come_out_as_they_went_in() {
        let event = |at: u32| {
            let mut record = Record::new((at / 300).into(), Board::from_rank(at).unwrap().into());
            record.goal = (at % 200 > 150).then(|| Board::SPIRAL.into());
            record.answer = at.is_multiple_of(97).then(|| "ul".into());
            Event::Record(record)
        };
        let mut outbox = Outbox::default();
        (0..1000).for_each(|at| outbox.push(event(at)));
        assert!(outbox.entries.len() < 2 * ROOMY_EVENTS);
        let popped: Vec<_> = core::iter::from_fn(|| outbox.pop()).collect();
        assert_eq!(popped, (0..1000).map(event).collect::<Vec<_>>());
    }
}
