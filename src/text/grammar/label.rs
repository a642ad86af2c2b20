//! What the words around a board call it.

use super::found::Label;
use crate::text::chars::{is_letter, normal, split};
use crate::text::names::{self, LABEL_ONLY, Role, look_up, word_list};

static IDLE: phf::Map<&str, ()> = word_list!("idle");

/// The words of some text, without their digits: `start_node2` is `start` and `node`.
fn words(text: &str) -> impl Iterator<Item = &str> {
    split(text, |c| !is_letter(c)).filter(|word| !word.is_empty())
}

/// The parts between colons, from the last to the first.
pub fn phrases(text: &str) -> impl Iterator<Item = &str> {
    split(text, is_colon).rev()
}

pub fn is_colon(c: char) -> bool {
    matches!(normal(c), ':' | '=')
}

/// Whether one word names a start or a goal.
pub fn has_role(word: &str) -> bool {
    matches!(names::role(word), Some((Role::Board | Role::Goal, _)))
}

/// What one phrase names, which holds no colon.
#[derive(Clone, Copy, Default)]
pub struct Phrase {
    /// The label of the last word that is not idle: `const start`.
    last: Option<Label>,
    /// The number of words that are not idle.
    len: usize,
    /// Whether it holds `goal` or `target`.
    has_goal: bool,
    /// Whether it holds `start` or `initial`.
    pub has_start: bool,
    /// Whether it is the header of two columns, such as `from, to`.
    is_header: bool,
}

impl Phrase {
    pub fn of(text: &str) -> Phrase {
        let mut phrase = Phrase::default();
        let mut idle_label = None;
        for word in words(text) {
            let name = names::role(word);
            let label = match name {
                Some((Role::Board, _)) => Some(Label::Start),
                Some((Role::Goal, _)) => Some(Label::Goal),
                _ => None,
            };
            if look_up(&IDLE, word.chars()).is_some() {
                idle_label = idle_label.or(label);
                continue;
            }
            phrase.has_goal |=
                matches!(name, Some((Role::Goal, rank)) if names::is_certain_goal(rank));
            phrase.has_start |=
                matches!(name, Some((Role::Board, rank)) if names::is_certain_start(rank));
            phrase.is_header =
                phrase.len == 1 && phrase.last == Some(Label::Start) && label == Some(Label::Goal);
            phrase.last = label;
            phrase.len += 1;
        }
        if phrase.len == 0 {
            phrase.last = idle_label;
        }
        phrase
    }

    /// Its label, if that has only idle words beside it: `The final state`.
    pub fn whole(self) -> Option<Label> {
        if self.len <= 1 { self.last } else { None }
    }

    /// The label that it gives to a board after it.
    fn label(self) -> Option<Label> {
        if self.has_goal { Some(Label::Goal) } else { self.last }
    }

    /// Whether it names both a start and a goal, so that either may come first.
    fn is_ambiguous(self) -> bool {
        (self.has_goal && self.has_start) || self.is_header
    }
}

/// What the words before a board say.
#[derive(Debug, PartialEq, Eq)]
pub struct Labelling {
    pub label: Label,
    /// Whether they also label a goal that has no board, as `Goal: spirl, start:` does.
    pub has_lost_goal: bool,
}

impl Labelling {
    pub fn of(text: &str) -> Labelling {
        let mut phrases = phrases(text).map(Phrase::of);
        // Words may follow the label's colon: `start = np.array`.
        let own = phrases.by_ref().take(2).find(|phrase| phrase.label().is_some());
        let has_lost_goal = phrases.any(|phrase| phrase.label() == Some(Label::Goal));
        match own {
            Some(phrase) if phrase.is_ambiguous() => {
                Labelling { label: Label::Other, has_lost_goal: true }
            }
            _ => Labelling {
                label: own.and_then(Phrase::label).unwrap_or(Label::Other),
                has_lost_goal,
            },
        }
    }
}

/// Whether text starts with `to` or its like.
pub fn starts_as_goal(text: &str) -> bool {
    words(text).next().is_some_and(|word| names::role(word) == Some((Role::Goal, LABEL_ONLY)))
}

/// Whether text that holds no board has a goal's label: `Goal: spirl`, or `from, to`.
pub fn has_goal_label(text: &str) -> bool {
    let mut phrases = phrases(text);
    let is_header = phrases.next().is_some_and(|last| Phrase::of(last).is_header);
    let is_goal_key = |phrase: &str| {
        let key = split(phrase, |c| matches!(c, '(' | '{' | ',')).next_back().unwrap_or(phrase);
        Phrase::of(key).whole() == Some(Label::Goal)
    };
    is_header || phrases.any(is_goal_key)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_label_a_start_a_goal_or_neither() {
        for (text, label) in [
            ("const start_node = np.array", Label::Start),
            ("Puzzle 1:", Label::Start),
            ("The final state is:", Label::Goal),
            ("Target puzzle:", Label::Goal),
            ("Final exam:", Label::Other),
            ("Gaol:", Label::Other),
        ] {
            assert_eq!(Labelling::of(text), Labelling { label, has_lost_goal: false }, "{text}");
        }
    }

    #[test]
    fn a_goals_label_with_no_board_is_seen() {
        assert!(
            ["Goal: spirl, start:", "start and goal:"]
                .map(Labelling::of)
                .iter()
                .all(|words| words.has_lost_goal)
        );
        assert!(has_goal_label("(id: 3, target: spirl)") && has_goal_label("from, to"));
        assert!(!has_goal_label("moves to goal: 5"));
    }
}
