//! The claim that a board has no solution. It is matched as whole sentences, since the words of
//! "There is no solution" are also those of "No, there is a solution".

use super::atoms::{Atoms, Gap};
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

impl Sentence<'_> {
    /// Takes the first clause of a kind that comes next, and says whether there is one.
    fn take(&mut self, wanted: Clause) -> bool {
        let mut patterns = PATTERNS.iter().filter(|(clause, _)| *clause == wanted);
        patterns.any(|(_, pattern)| self.take_pattern(pattern))
    }

    fn take_pattern(&mut self, pattern: &str) -> bool {
        let mut rest = *self;
        for slot in pattern.split([' ']) {
            let choices = slot.strip_suffix('?');
            if !rest.take_word(choices.unwrap_or(slot)) && choices.is_none() {
                return false;
            }
        }
        *self = rest;
        true
    }

    fn take_word(&mut self, choices: &str) -> bool {
        let mut atoms = self.atoms;
        let mut word = atoms.next_plain();
        if word.sort == Sort::Boxed && word.gap <= Gap::Space {
            word = atoms.next_plain();
        }
        let is_joined = !self.has_begun || word.gap <= Gap::Space;
        let is_taken = is_joined && choices.split(['|']).any(|choice| spells(word.text, choice));
        if is_taken {
            *self = Sentence { atoms, has_begun: true };
        }
        is_taken
    }
}
