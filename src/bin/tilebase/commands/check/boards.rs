//! The boards to judge answers against. They are read once, however many files answer them.

use std::collections::VecDeque;

use anyhow::Result;

use crate::console::Console;
use crate::input::Input;
use crate::render::refusal::Refusal;
use crate::session::{Job, Session};

/// A board, or the refusal that stands in its place.
pub type Place = Result<Job, Refusal>;

pub struct Boards {
    pub session: Session,
    pub input: Input,
    /// Those that have been read, and not yet given out.
    ahead: VecDeque<Place>,
    /// Those that have been given out, if they will be wanted again.
    given: Option<Vec<Place>>,
}

impl Boards {
    pub fn new(session: Session, input: Input, are_reused: bool) -> Boards {
        Boards { session, input, ahead: VecDeque::new(), given: are_reused.then(Vec::new) }
    }

    pub fn next(&mut self, console: &mut Console) -> Result<Option<Place>> {
        let place = match self.ahead.pop_front() {
            Some(place) => Some(place),
            None => self.session.next_job(&mut self.input, console)?,
        };
        if let Some(given) = &mut self.given {
            given.extend(place.clone());
        }
        Ok(place)
    }

    /// Whether at least so many are still to come.
    pub fn has(&mut self, count: usize, console: &mut Console) -> Result<bool> {
        while self.ahead.len() < count
            && let Some(place) = self.session.next_job(&mut self.input, console)?
        {
            self.ahead.push_back(place);
        }
        Ok(self.ahead.len() >= count)
    }

    /// Goes back to the first board.
    pub fn rewind(&mut self) {
        for place in self.given.iter_mut().flat_map(|given| given.drain(..).rev()) {
            self.ahead.push_front(place);
        }
    }
}
