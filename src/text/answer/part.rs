//! The items of one answer. A text may hold several, each with its label or its box.

use super::atoms::Atoms;
use super::items::{Item, Items};
use super::lead::{Lead, Link};
use super::words::{ClassSet, Sort};
use crate::text::error::{Cure, ParseError};

/// A place in an answer. Each stage reads on from a copy of its own.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    /// The item that comes next. At the part's end, it is the first of the next part, or the end.
    pub upcoming: Item<'a>,
    /// The classes of the words in its label.
    pub label: ClassSet,
    /// Where the text starts that follows its label.
    pub start: usize,
    items: Items<'a>,
    is_over: bool,
}

impl<'a> Part<'a> {
    /// The first part of `text`, which has `label` before it.
    #[inline(never)]
    pub fn first(text: &'a str, label: &Lead) -> Part<'a> {
        let mut items = Items::new(Atoms::new(text));
        let upcoming = items.next_after(label);
        let mut part =
            Part { upcoming, label: ClassSet::default(), start: 0, items, is_over: true };
        part.advance();
        part
    }

    /// Goes on to the part that starts with the upcoming item, and says whether there is one.
    pub fn advance(&mut self) -> bool {
        self.label = self.upcoming.lead.words;
        self.start = self.upcoming.lead.end;
        self.is_over = self.upcoming.atom.sort == Sort::End;
        !self.is_over
    }

    /// Makes the first item, which is a count, a part of the label.
    pub fn drop_count(&mut self) {
        let end = self.upcoming.atom.end;
        self.next();
        self.start = end.max(self.upcoming.lead.end);
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn atoms(&self) -> &Atoms<'a> {
        &self.items.atoms
    }

    /// The whole text, of which this is a part.
    pub fn text(&self) -> &'a str {
        self.items.atoms.text
    }

    #[inline(never)]
    pub fn next(&mut self) -> Option<Item<'a>> {
        if self.is_over {
            return None;
        }
        let item = core::mem::replace(&mut self.upcoming, self.items.next());
        self.is_over = self.upcoming.atom.sort == Sort::End || self.upcoming.link == Link::Splits;
        Some(item)
    }

    /// Refuses a text that stops short, after a label or with only filler. It has been read to its end.
    pub fn require_whole(&self) -> Result<(), ParseError> {
        let Item { lead, previous, .. } = &self.upcoming;
        let is_whole = if *previous == Sort::End {
            // `Answer: []` says that no move is needed.
            let is_labelled = lead.is_open || lead.count.is_some();
            !lead.is_entry && (is_labelled || lead.words.is_empty())
        } else {
            !lead.is_open
        };
        if is_whole {
            return Ok(());
        }
        Err(self.refuse("found no move after {text}", &self.text()[lead.start..lead.end]))
    }

    /// The error for some words of the text. If they seem to stand around a marked answer, it has a cure.
    pub fn refuse(&self, template: &'static str, words: &str) -> ParseError {
        let has_mark = self.text().contains([':', '=', '\n', '<', '{', '`']);
        ParseError::unrecognised(template, words).cured_by(has_mark.then_some(Cure::Extract))
    }
}
