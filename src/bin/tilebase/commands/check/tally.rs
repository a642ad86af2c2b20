//! How many answers got each verdict.

use crate::console::counted;

/// Each verdict, `invalid` or `unknown`, in order of first appearance, with its count.
#[derive(Default)]
pub struct Tally(Vec<(&'static str, u64)>);

impl Tally {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, outcome: &'static str) {
        match self.0.iter_mut().find(|(seen, _)| *seen == outcome) {
            Some((_, count)) => *count += 1,
            None => self.0.push((outcome, 1)),
        }
    }

    /// `fields` are those that the answers came from.
    pub fn summary(&self, fields: &[String]) -> String {
        let answers = counted(self.0.iter().map(|(_, count)| count).sum::<u64>(), "answer");
        let fields: Vec<String> = fields.iter().map(|name| format!("{name:?}")).collect();
        let source = if fields.is_empty() {
            String::new()
        } else {
            format!(" from {}", fields.join(" and "))
        };
        let counts: Vec<String> =
            self.0.iter().map(|(outcome, count)| format!("{count} {outcome}")).collect();
        format!("checked {answers}{source}: {}", counts.join(", "))
    }
}
