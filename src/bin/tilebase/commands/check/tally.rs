//! How many answers got each verdict.

use std::fmt;

use tilebase::Verdict;

use crate::console::counted;

/// In order of first appearance. `None` is an invalid board or record.
#[derive(Default)]
pub struct Tally(Vec<(Option<Verdict>, u64)>);

impl Tally {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, verdict: Option<Verdict>) {
        match self.0.iter_mut().find(|(seen, _)| *seen == verdict) {
            Some((_, count)) => *count += 1,
            None => self.0.push((verdict, 1)),
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let answers: u64 = self.0.iter().map(|(_, count)| count).sum();
        write!(f, "checked {}", counted(answers, "answer"))?;
        self.0.iter().enumerate().try_for_each(|(at, (verdict, count))| {
            let gap = if at == 0 { ':' } else { ',' };
            match verdict {
                Some(verdict) => write!(f, "{gap} {count} {verdict}"),
                None => write!(f, "{gap} {count} invalid"),
            }
        })
    }
}
