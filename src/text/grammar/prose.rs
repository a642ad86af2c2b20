//! Words around boards: titles, captions, labels and remarks. Each gives a label, is refused, or
//! goes on to the check.

use super::found::{Found, Label, Sink};
use super::label::{Labelling, Phrase, has_goal_label, is_colon, phrases, starts_as_goal};
use crate::text::chars::{has, is_letter, is_space, normal, split};
use crate::text::error::Cure;
use crate::text::skipped::Span;

const REMEMBERED_TITLES: usize = 4;

#[derive(Default)]
pub struct Prose {
    /// The last titles, as hashes of all but their numbers.
    titles: [u32; REMEMBERED_TITLES],
    has_labelled_start: bool,
}

impl Prose {
    #[cfg(feature = "records")]
    pub fn has_labelled_start(&self) -> bool {
        self.has_labelled_start
    }

    /// Reads the words before a board.
    pub fn read_label(&mut self, words: Span<'_>, out: &mut Sink) {
        self.read_between(false, words, out);
    }

    /// The same, on a line of several boards. After one that had no label, words that name no start
    /// and no goal are that board's remark.
    pub fn read_between(&mut self, follows_bare_board: bool, words: Span<'_>, out: &mut Sink) {
        let Labelling { label, has_lost_goal } = Labelling::of(words.text());
        if has_lost_goal {
            refuse_goal(words, out);
        } else if follows_bare_board && label == Label::Other {
            out(Found::Remark(words));
        } else {
            out(Found::Skipped(words));
        }
        self.has_labelled_start |= label == Label::Start;
        out(Found::Label(label));
    }

    /// Reads a [`Remark::Goal`].
    pub fn read_goal_remark(&mut self, words: Span<'_>, out: &mut Sink) {
        if is_goal_label(words.text()) {
            self.read_label(words, out)
        } else {
            refuse_goal(words, out)
        }
    }

    /// Reads a line that is only words, and says whether it took a start's place.
    pub fn read_line(&mut self, words: Span<'_>, has_started: bool, out: &mut Sink) -> bool {
        let text = words.text();
        let ends_in_colon = ends_in_colon(text);
        let is_label = match ends_in_colon {
            true => has_started || Labelling::of(text).label != Label::Other,
            false => !has(text, is_colon) && Phrase::of(text).whole().is_some(),
        };
        if is_label {
            self.read_label(words, out);
            return false;
        }
        let has_bad_start =
            !ends_in_colon && phrases(text).skip(1).any(|label| Phrase::of(label).has_start);
        let is_two_words = || split(text, is_space).filter(|part| !part.is_empty()).count() == 2;
        if has_bad_start {
            out(Found::Label(Label::Start));
            refuse(Span::new(words.line(), text), out);
        }
        if has_goal_label(text) || (starts_as_goal(text) && is_two_words()) {
            refuse_goal(words, out);
        } else if has_bad_start || (has_started && self.repeats_title(text)) {
            out(Found::Skipped(words));
        } else if has_started {
            refuse(words, out);
        } else {
            self.remember_title(text);
            out(Found::Title(words));
        }
        has_bad_start
    }

    // One board has no captions, so a program that reads no streams needs neither of these.
    fn remember_title(&mut self, text: &str) {
        if cfg!(feature = "records") {
            self.titles.copy_within(..REMEMBERED_TITLES - 1, 1);
            self.titles[0] = hash(text);
        }
    }

    fn repeats_title(&self, text: &str) -> bool {
        cfg!(feature = "records") && self.titles.contains(&hash(text))
    }
}

/// What follows a line's last board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// Nothing, or only signs.
    Signs,
    /// Numbers without words, which may be the next board's.
    Cells,
    Words,
    /// A goal's label, with no goal after it on this line.
    Goal,
}

impl Remark {
    #[inline]
    pub fn of(text: &str) -> Remark {
        if !has(text, is_letter) {
            let has_digit = text.bytes().any(|byte| byte.is_ascii_digit());
            return if has_digit { Remark::Cells } else { Remark::Signs };
        }
        let is_goal = is_goal_label(text) || starts_as_goal(text) || has_goal_label(text);
        if is_goal { Remark::Goal } else { Remark::Words }
    }
}

fn ends_in_colon(text: &str) -> bool {
    let is_decoration = |c: &char| matches!(normal(*c), ' ' | '\t' | '*' | ',' | ';' | '"');
    text.chars().rfind(|c| !is_decoration(c)).is_some_and(is_colon)
}

fn is_goal_label(text: &str) -> bool {
    ends_in_colon(text) && Labelling::of(text).label == Label::Goal
}

fn refuse(words: Span<'_>, out: &mut Sink) {
    out(Found::Invalid(words.refuse("{text} is not a board or the name of one")));
}

/// A goal's label that has no board is a bad goal, so that no earlier goal stands in for it.
fn refuse_goal(words: Span<'_>, out: &mut Sink) {
    let error = words.refuse("{text} has a goal's label, but no goal that can be read");
    out(Found::Label(Label::Goal));
    out(Found::Invalid(error.cured_by(Cure::Goal)));
}

/// FNV-1a, over all but digits and spaces.
fn hash(title: &str) -> u32 {
    let letters = title.chars().map(normal).filter(|c| !c.is_ascii_digit() && !is_space(*c));
    letters.fold(1, |hash, c| (hash ^ c as u32).wrapping_mul(0x0100_0193))
}

#[cfg(all(test, feature = "records"))]
mod tests {
    use super::super::found::record;
    use super::*;

    #[test]
    fn a_line_of_words_is_a_title_first_and_later_a_caption_or_an_error() {
        let mut prose = Prose::default();
        let mut read = |text, has_started| {
            record(|out| _ = prose.read_line(Span::new(1, text), has_started, out))
        };
        assert_eq!(read("Round 1", false), ["title Round 1"]);
        assert_eq!(read("Round 2", true), ["skipped Round 2"]);
        assert_eq!(read("Next:", true), ["skipped Next:", "Other"]);
        assert_eq!(read("no idea", true), ["Unrecognised"]);
        assert_eq!(read("Goal state", false), ["skipped Goal state", "Goal"]);
        assert_eq!(read("Goal: spirl", false), ["Goal", "Unrecognised"]);
    }

    #[test]
    fn remarks_are_sorted() {
        let remarks = ["", "<-", "(5)", "<- easy", "goal unknown", "to spirl", "Goal:"];
        let [signs, cells, words, goal] =
            [Remark::Signs, Remark::Cells, Remark::Words, Remark::Goal];
        assert_eq!(remarks.map(Remark::of), [signs, signs, cells, words, words, goal, goal]);
    }
}
