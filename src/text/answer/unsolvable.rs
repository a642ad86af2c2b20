//! The claim that a board has no solution. It is matched as whole sentences, since the words of
//! "There is no solution" are also those of "No, there is a solution".

use super::atoms::{Atom, Atoms, Gap};
use super::items::{Item, Items};
use super::words::{ClassSet, Sort};
use crate::text::chars::spells;
use crate::text::names::word_list;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Clause {
    Subject,
    Denial,
    Ending,
}

static PATTERNS: &[(Clause, &str)] = {
    use Clause::*;
    word_list!("unsolvable")
};

/// Whether the text is nothing but such claims, and their labels. `item` is its first, and `after`
/// has the atoms that follow that.
#[inline(never)]
pub fn is_claimed<'a>(item: &Item<'a>, after: &Atoms<'a>) -> bool {
    let mut claimed = after_claim(item, after);
    while let Some(rest) = claimed {
        let mut items = Items::new(rest);
        let item = items.next();
        if item.atom.sort == Sort::End {
            return item.lead.words.is_empty() && !item.lead.is_open;
        }
        claimed = after_claim(&item, &items.atoms);
    }
    false
}

/// The atoms after the claim that holds `item`, if one does.
fn after_claim<'a>(item: &Item<'a>, after: &Atoms<'a>) -> Option<Atoms<'a>> {
    let Item { lead, atom, .. } = item;
    if lead.count.is_some() || lead.is_bound || lead.words.meets(ClassSet::OF_STEP) {
        return None;
    }
    let mut sentence = Sentence { atoms: *after, has_begun: false };
    match atom.sort {
        Sort::Number if atom.text == "1" && after.is_negative(atom) => {}
        Sort::Unknown | Sort::Statistic => {
            sentence.atoms.at = lead.sentence.unwrap_or(atom.start);
            sentence.take(Clause::Subject);
            if !sentence.take(Clause::Denial) {
                return None;
            }
        }
        _ => return None,
    }
    // An ending may be in brackets, or follow a comma.
    sentence.has_begun = false;
    while sentence.take(Clause::Ending) {
        sentence.has_begun = false;
    }
    let next = sentence.atoms.peek_plain();
    let has_ended = next.gap >= Gap::Stop || matches!(next.sort, Sort::Sign | Sort::Boundary);
    has_ended.then_some(sentence.atoms)
}

#[derive(Clone, Copy)]
struct Sentence<'a> {
    atoms: Atoms<'a>,
    /// Whether a word has been taken, after which no punctuation may come.
    has_begun: bool,
}

/// A word that has been read but not taken. It is read once, and tried against many patterns.
#[derive(Clone, Copy)]
struct Word<'a> {
    atom: Atom<'a>,
    after: Atoms<'a>,
}

impl<'a> Sentence<'a> {
    /// Takes the first clause of a kind that comes next, and says whether there is one.
    fn take(&mut self, wanted: Clause) -> bool {
        let first = self.next_word();
        let mut patterns = PATTERNS.iter().filter(|(clause, _)| *clause == wanted);
        patterns.any(|(_, pattern)| self.take_pattern(pattern, &first))
    }

    fn take_pattern(&mut self, pattern: &str, first: &Word<'a>) -> bool {
        let mut rest = *self;
        let mut word = *first;
        for slot in pattern.split([' ']) {
            let choices = slot.strip_suffix('?');
            let is_joined = !rest.has_begun || word.atom.gap <= Gap::Space;
            let is_choice = |choice| spells(word.atom.text, choice);
            if is_joined && choices.unwrap_or(slot).split(['|']).any(is_choice) {
                rest = Sentence { atoms: word.after, has_begun: true };
                word = rest.next_word();
            } else if choices.is_none() {
                return false;
            }
        }
        *self = rest;
        true
    }

    fn next_word(&self) -> Word<'a> {
        let mut after = self.atoms;
        let mut atom = after.next_plain();
        if atom.sort == Sort::Boxed && atom.gap <= Gap::Space {
            atom = after.next_plain();
        }
        Word { atom, after }
    }
}
