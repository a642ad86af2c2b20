//! What the words around a board say about it.

use crate::text::chars::{is_letter, is_space, normal, spells};
use crate::text::lexer::{Kind, Lexer};
use crate::text::names::{self, LABEL_ONLY, Role, look_up, word_list};
use crate::value::NamedGoal;

static IDLE: phf::Map<&str, ()> = word_list!("idle");

/// The words of some text, without their digits: `start_node2` is `start` and `node`.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c| !is_letter(c)).filter(|word| !word.is_empty())
}

pub fn is_colon(c: char) -> bool {
    matches!(normal(c), ':' | '=')
}

/// The role of one word.
pub fn role_of(word: &str) -> Option<Role> {
    names::role(word).map(|(role, _)| role).filter(|&role| role != Role::Answer)
}

/// What one phrase names, which holds no colon.
#[derive(Clone, Copy, Default)]
pub struct Phrase {
    /// The role of a name that has only idle words beside it: `The final state`.
    pub whole: Option<Role>,
    /// The role of the last word that is not idle: `const start`.
    last: Option<Role>,
    /// Whether it holds `goal`, whether it holds `start` or `initial`, and how many words it has.
    pub has_goal: bool,
    pub has_start: bool,
    len: usize,
    /// Whether it is the header of two columns, such as `from, to`.
    is_header: bool,
}

impl Phrase {
    pub fn of(text: &str) -> Phrase {
        let (mut phrase, mut idle_role) = (Phrase::default(), None);
        for word in words(text) {
            let name = names::role(word).filter(|&(role, _)| role != Role::Answer);
            let role = name.map(|(role, _)| role);
            if look_up(&IDLE, word.chars()).is_some() {
                idle_role = idle_role.or(role);
                continue;
            }
            phrase.has_goal |= name == Some((Role::Goal, 0));
            phrase.has_start |= matches!(name, Some((Role::Board, 1 | 2)));
            phrase.is_header =
                phrase.len == 1 && (phrase.last, role) == (Some(Role::Board), Some(Role::Goal));
            (phrase.last, phrase.len) = (role, phrase.len + 1);
        }
        if phrase.len == 0 {
            phrase.last = idle_role;
        }
        Phrase { whole: phrase.last.filter(|_| phrase.len <= 1), ..phrase }
    }

    /// The role that it gives to a board after it.
    pub fn role(self) -> Option<Role> {
        if self.has_goal { Some(Role::Goal) } else { self.last }
    }

    /// Whether it names both a start and a goal, so that either may come first.
    pub fn is_ambiguous(self) -> bool {
        (self.has_goal && self.has_start) || self.is_header
    }
}

/// The role that `text` gives to the board after it, and whether it also names a goal that has no
/// board, as `Goal: spirl, start:` does.
pub fn label(text: &str) -> (Option<Role>, bool) {
    let mut phrases = text.rsplit(is_colon).map(Phrase::of);
    // Words may follow the label's colon: `start = np.array`.
    let own = phrases.by_ref().take(2).find(|phrase| phrase.role().is_some());
    let has_lost_goal = phrases.any(|phrase| phrase.role() == Some(Role::Goal));
    match own {
        Some(phrase) if phrase.is_ambiguous() => (None, true),
        _ => (own.and_then(Phrase::role), has_lost_goal),
    }
}

/// Whether text starts with `to`, `target` or their like.
pub fn starts_as_goal(text: &str) -> bool {
    words(text).next().is_some_and(|word| {
        names::role(word) == Some((Role::Goal, LABEL_ONLY)) || spells(word, "target")
    })
}

/// Whether text with no board after it names a goal: `Goal: spirl`, `to spirl`, `spiral boards`.
pub fn names_goal(text: &str) -> bool {
    let is_other_goal = |name: &str| {
        NamedGoal::from_name(name.trim_end_matches(['.']))
            .is_some_and(|goal| goal != NamedGoal::Standard)
    };
    let mut lexer = Lexer::new(text, None);
    loop {
        let token = lexer.next_outlined();
        match token.kind {
            Kind::End => break,
            Kind::Name if is_other_goal(lexer.text_of(token)) => return true,
            _ => {}
        }
    }
    let mut phrases = text.rsplit(is_colon);
    let last = phrases.next().map(Phrase::of).unwrap_or_default();
    let is_goal_label = |phrase: &str| {
        let key = phrase.rsplit(['(', '{', ',']).next().unwrap_or(phrase);
        Phrase::of(phrase).has_goal || Phrase::of(key).whole == Some(Role::Goal)
    };
    let is_label_and_word =
        starts_as_goal(text) && text.split(is_space).filter(|part| !part.is_empty()).count() == 2;
    last.has_goal || last.is_header || is_label_and_word || phrases.any(is_goal_label)
}
