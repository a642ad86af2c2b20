//! Atoms to items. Each is something that the answer says, after all that is passed over to reach it.

use super::atoms::{Atom, Atoms, Gap};
use super::lead::{Lead, Link};
use super::list::{self, Entry, List};
use super::words::{Class, ClassSet, Sort};
use crate::text::chars::{is_space, normal, number, spells};

/// The most digits in the number of a case or a try. More may be a board.
const LONGEST_ORDINAL: usize = 6;

#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub lead: Lead,
    pub link: Link,
    /// A move, a cell, something that is not understood, or the end.
    pub atom: Atom<'a>,
    /// The sort of the item before it, which is [`Sort::End`] if there is none.
    pub previous: Sort,
}

#[derive(Clone, Copy)]
pub struct Items<'a> {
    pub atoms: Atoms<'a>,
    list: List,
    previous: Sort,
}

impl<'a> Items<'a> {
    pub fn new(atoms: Atoms<'a>) -> Items<'a> {
        Items { atoms, list: List::default(), previous: Sort::End }
    }

    pub fn next(&mut self) -> Item<'a> {
        self.next_after(&Lead::default())
    }

    /// The next item, whose lead starts as `label`.
    pub fn next_after(&mut self, label: &Lead) -> Item<'a> {
        let mut lead = *label;
        let mut entry = None;
        let mut atom = loop {
            let mut atom = self.atoms.next();
            if atom.gap == Gap::Line
                && let Some(end) = end_of_statistics(atom, self.atoms)
            {
                self.atoms.at = end;
                lead.pass(&Atom { sort: Sort::Markup, end, ..atom });
                continue;
            }
            lead.reach(&atom);
            let is_passed = match atom.sort {
                Sort::Number => self.passes_number(&mut atom, &mut lead, &mut entry),
                Sort::Word(Class::Blank) => !self.is_cell(&lead),
                Sort::Word(_) | Sort::Colon | Sort::Sign | Sort::Markup => true,
                Sort::Boxed | Sort::Boundary => true,
                _ => false,
            };
            if !is_passed {
                break atom;
            }
            lead.pass(&atom);
        };
        if atom.sort == Sort::Word(Class::Blank) {
            atom.sort = Sort::Cell;
        }
        let mut link = Link::Joins;
        if self.list.has_said && atom.sort != Sort::End {
            let labels_step = lead.has_colon && lead.words.meets(ClassSet::OF_STEP);
            lead.has_boundary |= entry == Some(Entry::Starts)
                || (self.list.is_unlabelled && labels_step && atom.sort == Sort::Moves);
            link = lead.link(entry == Some(Entry::Continues), &atom);
        }
        if link == Link::Splits {
            self.list.restart(lead.is_entry);
        }
        self.list.hear(&atom, &lead);
        let previous = core::mem::replace(&mut self.previous, atom.sort);
        Item { lead, link, atom, previous }
    }

    /// Whether a number is a count, a list's number or a part of a name, and so no tile or cell.
    fn passes_number(
        &mut self,
        atom: &mut Atom<'a>,
        lead: &mut Lead,
        entry: &mut Option<Entry>,
    ) -> bool {
        let Some(value) = number(atom.text) else { return false };
        if self.atoms.is_negative(atom) {
            return false;
        }
        let mut after = self.atoms;
        let next = after.next_plain();
        if next.gap <= Gap::Space && self.is_count(value, atom, lead, &next) {
            let follows_direction = matches!(self.previous, Sort::Moves | Sort::Arrow(_))
                && lead.gap <= Gap::Space
                && lead.words.is_within(ClassSet::ANYWHERE);
            lead.count_may_repeat = follows_direction || runs_into_direction(after);
            lead.count = Some(value);
            lead.is_open = false;
            return true;
        }
        if next.gap <= Gap::Space && is_in_name(atom, lead, &next) {
            return true;
        }
        let Some(found) = self.list.enter(value, atom, lead, self.atoms) else { return false };
        entry.get_or_insert(found);
        atom.end += list::marker(self.atoms.text, atom);
        lead.is_entry = true;
        lead.is_open = true;
        true
    }

    /// `4 moves`, `1 step`, `a 4-move solution`
    fn is_count(&self, value: u64, number: &Atom<'_>, lead: &Lead, next: &Atom<'_>) -> bool {
        const NUMBERED: ClassSet = ClassSet::OF_STEP.union(ClassSet::OF_TILE);
        let is_singular = value == 1 || self.atoms.text[number.end..].starts_with('-');
        let has_unit = match next.sort {
            Sort::Word(Class::Count) => true,
            Sort::Word(Class::Move | Class::Step) => is_singular,
            _ => false,
        };
        let is_repeat = self.previous == Sort::Moves && lead.gap == Gap::None;
        has_unit
            && !is_repeat
            && !lead.is_bound
            && !lead.last_word.is_some_and(|class| NUMBERED.has(class))
            && lead.count.is_none_or(|earlier| earlier == value)
    }

    /// Whether the `blank` that was just read is a board's cell, and does not say what moves.
    fn is_cell(&self, lead: &Lead) -> bool {
        let next = self.atoms.peek_plain();
        let follows_cell = self.previous == Sort::Number && next.gap >= Gap::Stop;
        lead.last_word.is_none() && (follows_cell || next.sort == Sort::Number)
    }
}

impl Item<'_> {
    /// Whether it is an arrow that a comma or a quote sets apart, and so surely a move.
    pub fn is_listed_arrow(&self, text: &str) -> bool {
        let is_mark = |c| matches!(normal(c), '"' | '\'' | ',');
        let is_shown = |&c: &char| !is_space(c);
        let before = || text[..self.atom.start].chars().rfind(is_shown);
        let after = || text[self.atom.end..].chars().find(is_shown);
        matches!(self.atom.sort, Sort::Arrow(_))
            && (before().is_some_and(is_mark) || after().is_some_and(is_mark))
    }
}

/// `Case 7:`, `Puzzle 2 solution`, `8-puzzle`
fn is_in_name(number: &Atom<'_>, lead: &Lead, next: &Atom<'_>) -> bool {
    let is_ordinal = lead.last_word == Some(Class::Heading)
        && matches!(next.sort, Sort::Colon | Sort::Word(Class::Heading));
    number.text.len() <= LONGEST_ORDINAL && (is_ordinal || spells(next.text, "puzzle"))
}

/// Whether only filler stands before a direction, as after the count in `2 steps to the right`.
fn runs_into_direction(mut atoms: Atoms<'_>) -> bool {
    loop {
        let atom = atoms.next_plain();
        if atom.gap > Gap::Space || atom.sort != Sort::Word(Class::Filler) {
            return atom.gap <= Gap::Space && atom.is_direction();
        }
    }
}

/// Where the line that starts at `first` ends, if it is only statistics: `Nodes expanded: 10`.
fn end_of_statistics(first: Atom<'_>, mut after: Atoms<'_>) -> Option<usize> {
    let mut atom = first;
    let mut has_statistic = false;
    let mut has_count = false;
    let mut numbers = 0;
    loop {
        match atom.sort {
            Sort::Statistic => has_statistic = true,
            Sort::Number | Sort::Decimal => numbers += 1,
            Sort::Word(class) => has_count |= class == Class::Count || class == Class::Heading,
            Sort::Colon | Sort::Sign | Sort::Markup => {}
            _ => return None,
        }
        let end = atom.end;
        atom = after.next();
        if atom.gap == Gap::Line {
            // In `Moves: 5, nodes: 17` a count or an answer would go unjudged.
            return (has_statistic && (numbers == 1 || (numbers > 1 && !has_count))).then_some(end);
        }
    }
}
