//! Words around boards: titles, captions, labels and remarks.

use super::label::{Phrase, is_colon, label, names_goal, starts_as_goal, words};
use super::validate::{Found, Sink};
use crate::text::chars::{is_space, normal, spells, trimmed};
use crate::text::error::{Cure, ParseError};
use crate::text::names::Role;
use crate::text::note::{Note, NoteKind};

#[derive(Default)]
pub struct Prose {
    /// The last titles, as hashes of all but their numbers.
    titles: [u32; 4],
    has_labels: bool,
}

impl Prose {
    /// Reads the words before a board.
    pub fn read_label(&mut self, line: u64, text: &str, out: &mut Sink) {
        let (role, has_lost_goal) = label(text);
        if has_lost_goal {
            refuse_goal(line, text, None, out);
        }
        if let Some(role) = role {
            self.has_labels = true;
            out(Found::Label(role));
        }
    }

    /// Reads a line that is only words, and says whether it took a board's place.
    pub fn read_line(&mut self, line: u64, text: &str, has_started: bool, out: &mut Sink) -> bool {
        let is_decoration = |c| matches!(normal(c), ' ' | '\t' | '*' | ',' | ';' | '"');
        let ends_in_colon = text.trim_end_matches(is_decoration).ends_with(is_colon);
        let phrase = Phrase::of(text);
        // Between unlabelled boards, a bare `end` is a slip like any other word.
        let is_stray_end = !self.has_labels && words(text).all(|word| spells(word, "end"));
        let is_bare_label = phrase.whole.is_some() && !text.contains(is_colon) && !is_stray_end;
        let has_bad_start = !ends_in_colon
            && text.rsplit(is_colon).skip(1).any(|label| Phrase::of(label).has_start);

        if is_bare_label || (ends_in_colon && label(text).0.is_some()) {
            self.read_label(line, text, out);
        } else if names_goal(text) {
            if has_bad_start {
                refuse(line, text, Some(Role::Board), out);
            }
            refuse_goal(line, text, (!has_started).then_some(Cure::Skip(line)), out);
        } else if has_bad_start {
            refuse(line, text, Some(Role::Board), out);
            return true;
        } else if !has_started {
            self.titles = [hash(text), self.titles[0], self.titles[1], self.titles[2]];
            out(Found::Note(Note::new(line, NoteKind::Title, text)));
        } else if !ends_in_colon && !self.titles.contains(&hash(text)) {
            refuse(line, text, None, out);
        }
        false
    }
}

/// Reads the words after a line's last board.
pub fn read_remark(line: u64, text: &str, out: &mut Sink) {
    let ends_in_colon = trimmed(text).ends_with(is_colon);
    if ends_in_colon && label(text) == (Some(Role::Goal), false) {
        out(Found::Label(Role::Goal));
    } else if starts_as_goal(text) || names_goal(text) {
        refuse_goal(line, text, None, out);
    }
}

fn refuse(line: u64, text: &str, role: Option<Role>, out: &mut Sink) {
    role.into_iter().for_each(|role| out(Found::Label(role)));
    let error = ParseError::unrecognised("{text} is not a board or the name of one", text);
    out(Found::Invalid(error.at(line)));
}

/// Text that names a goal is never passed over.
fn refuse_goal(line: u64, text: &str, cure: Option<Cure>, out: &mut Sink) {
    let error = ParseError::unrecognised(
        "{text} speaks of a goal, but does not give one after a label such as \"Goal:\"",
        text,
    );
    out(Found::Label(Role::Goal));
    out(Found::Invalid(error.at(line).cured_by(cure)));
}

fn hash(title: &str) -> u32 {
    let letters = title.chars().map(normal).filter(|c| !c.is_ascii_digit() && !is_space(*c));
    letters.fold(1, |hash, c| (hash ^ c as u32).wrapping_mul(0x0100_0193))
}
