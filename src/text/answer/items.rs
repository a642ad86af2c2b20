//! An answer's atoms, with its labels and the numbers of its list set apart.

use super::atoms::{Atom, Atoms, Sort};
use super::words::{self, Filler};
use crate::text::chars::{normal, number};

/// The most words in a label inside an answer.
const LONGEST_LABEL: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    /// A move, a cell, or something that is not understood.
    Said,
    Filler(Filler),
    /// `After move 2:`, or `2.`
    Label,
    Punctuation,
}

#[derive(Clone)]
pub struct Items<'a> {
    atoms: Atoms<'a>,
    /// The number that the list's next entry has, once the answer is a numbered list.
    entry: Option<u64>,
    has_said: bool,
}

impl<'a> Items<'a> {
    pub fn new(body: &'a str) -> Items<'a> {
        Items { atoms: Atoms::new(body), entry: None, has_said: false }
    }

    /// Passes over listed words and the entry's number, if they make a label that starts here.
    fn skip_label(&mut self) -> Option<usize> {
        let mut atoms = self.atoms;
        for _ in 0..=LONGEST_LABEL {
            let atom = atoms.next_said()?;
            let is_listed = |word| {
                words::label(word).is_some()
                    || words::filler(word).is_some_and(|filler| filler != Filler::OfTile)
            };
            match atom.sort {
                Sort::Word if is_listed(atom.text) => continue,
                Sort::Colon => {}
                Sort::Number => self.entry = Some(self.entry_number(atom, atoms)? + 1),
                _ => return None,
            }
            self.atoms = atoms;
            let mark =
                atoms.text()[atom.end..].chars().next().filter(|&c| matches!(normal(c), '.' | ')'));
            return Some(
                atom.end + mark.filter(|_| atom.sort == Sort::Number).map_or(0, char::len_utf8),
            );
        }
        None
    }

    /// The value of `3.`, `3)` or `3:`, if it is the number that is due. A list starts at 0 or 1,
    /// with an entry that holds something: in `1. 2. 3.` the points only separate tiles.
    fn entry_number(&self, atom: Atom<'a>, mut after: Atoms<'a>) -> Option<u64> {
        let text = after.text();
        let is_marked = |atom: Atom<'_>| {
            atom.sort == Sort::Number
                && text[atom.end..].starts_with(|c| matches!(normal(c), '.' | ')' | ':'))
        };
        let value = number(atom.text).filter(|_| is_marked(atom))?;
        if self.has_said {
            return (self.entry == Some(value)).then_some(value);
        }
        let is_held = |held: &Atom<'_>| {
            held.sort != Sort::Mark
                && held.sort != Sort::Colon
                && words::filler(held.text).is_none()
        };
        let has_colon = text[atom.end..].starts_with(|c| normal(c) == ':');
        let holds_something = after.find(is_held).is_some_and(|held| has_colon || !is_marked(held));
        (value <= 1 && holds_something).then_some(value)
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = (Meaning, Atom<'a>);

    fn next(&mut self) -> Option<(Meaning, Atom<'a>)> {
        let mut after = self.atoms;
        let atom = after.next()?;
        if matches!(atom.sort, Sort::Word | Sort::Number)
            && let Some(end) = self.skip_label()
        {
            return Some((Meaning::Label, Atom { end, ..atom }));
        }
        self.atoms = after;
        let meaning = match (atom.sort, words::filler(atom.text)) {
            (Sort::Mark | Sort::Colon, _) => Meaning::Punctuation,
            (_, Some(filler)) => Meaning::Filler(filler),
            // `The answer is left` needs no colon.
            _ if !self.has_said && words::label(atom.text).is_some() => {
                Meaning::Filler(Filler::Anywhere)
            }
            _ => Meaning::Said,
        };
        self.has_said |= meaning == Meaning::Said;
        Some((meaning, atom))
    }
}
