//! Which numbers only number a list: `1.`, `2)`, `Step 3:`. To mistake a tile for one would hide it.

use super::atoms::{Atom, Atoms, Gap};
use super::lead::Lead;
use super::words::{Class, ClassSet, Sort};
use crate::text::chars::normal;

/// A longer number before a point may be a board.
const MOST_ANSWERS: u64 = 1000;

/// How far an answer has come, as its numbering sees it.
#[derive(Clone, Copy, Default)]
pub struct List {
    /// The number of the last entry, once the answer is a numbered list.
    last: Option<u64>,
    pub has_said: bool,
    has_direction: bool,
    /// Whether its first direction had no step's label, so that such a label starts another answer.
    pub is_unlabelled: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    Continues,
    /// The first entry of a list that is an answer by itself.
    Starts,
}

impl List {
    pub fn hear(&mut self, said: &Atom<'_>, lead: &Lead) {
        self.has_said = true;
        if said.sort == Sort::Moves && !self.has_direction {
            self.has_direction = true;
            self.is_unlabelled = !lead.words.meets(ClassSet::OF_STEP) && !lead.is_entry;
        }
    }

    /// Forgets the last answer. `is_entry` is whether the next one has been numbered already.
    pub fn restart(&mut self, is_entry: bool) {
        *self = List { last: if is_entry { self.last } else { None }, ..List::default() };
    }

    /// Takes `number` as an entry's, if it is one. `after` has the atoms that follow it.
    pub fn enter(
        &mut self,
        value: u64,
        number: &Atom<'_>,
        lead: &Lead,
        after: Atoms<'_>,
    ) -> Option<Entry> {
        let next = after.peek_plain();
        let has_colon = next.sort == Sort::Colon && next.gap <= Gap::Space;
        let is_step = match lead.last_word {
            Some(Class::Step) => true,
            Some(Class::Move) => lead.words.has(Class::Board),
            Some(Class::Tile | Class::Slide) => return None,
            _ => false,
        };
        let is_labelled = has_colon || is_step;
        let is_marked = is_labelled || marker(after.text, number) > 0;
        if !is_marked || (lead.is_entry && !is_step) {
            return None;
        }
        // A move and the board after it may have one number.
        let labels_board = has_colon && lead.words.has(Class::Board);
        let is_due = |last| last + 1 == value || (last == value && labels_board);
        let is_fresh = !self.has_said
            || lead.has_boundary
            || lead.words.has(Class::Heading)
            || lead.words.has(Class::Count);
        // Only a count or the start's board has come so far.
        let follows_preamble = self.last.is_none()
            && !self.has_direction
            && (is_labelled || (number.gap == Gap::Line && next.gap != Gap::Line));
        let is_bare = !lead.words.meets(ClassSet::COUNTING);
        // A sheet numbers its answers. But `5: right` is a tile and its direction.
        let numbers_answer = !self.has_said
            && value < MOST_ANSWERS
            && if is_step { has_colon } else { is_bare && (!has_colon || precedes_number(after)) };
        let is_first = value <= 1 || numbers_answer;
        let entry = if self.last.is_some_and(is_due) {
            Entry::Continues
        } else if !is_first || !(is_labelled || holds_something(after)) {
            return None;
        } else if is_fresh {
            Entry::Starts
        } else if follows_preamble {
            Entry::Continues
        } else {
            return None;
        };
        self.last = Some(value);
        Some(entry)
    }
}

/// The length of the `.` or `)` after a number, or 0.
pub fn marker(text: &str, number: &Atom<'_>) -> usize {
    match text[number.end..].chars().next() {
        Some(c) if matches!(normal(c), '.' | ')') => c.len_utf8(),
        _ => 0,
    }
}

fn precedes_number(mut from_colon: Atoms<'_>) -> bool {
    from_colon.next_plain();
    from_colon.next_plain().sort == Sort::Number
}

/// Whether a list's first entry has content. In `1. 2. 3.` the points only separate tiles.
fn holds_something(mut after: Atoms<'_>) -> bool {
    const WITHIN_ENTRY: ClassSet = ClassSet::ANYWHERE.with(Class::Board).with(Class::Remark);
    loop {
        let held = after.next_plain();
        match held.sort {
            Sort::Word(class) if WITHIN_ENTRY.has(class) => {}
            Sort::Sign | Sort::Colon | Sort::Boxed => {}
            Sort::Word(_) | Sort::Boundary | Sort::End => return false,
            sort => return sort != Sort::Number || marker(after.text, &held) == 0,
        }
    }
}
