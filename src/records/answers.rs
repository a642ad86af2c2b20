//! Which field holds the answer. Where two may, one is probably the key, and judging that would
//! pass every record.

use std::ops::Range;
use std::string::String;
use std::vec::Vec;

use serde_json::Value;

use super::fields::Fields;
use super::options::Options;
use crate::text::answer::{self, Answer, Task};
use crate::text::chars::{is_alphanumeric, is_letter, is_small_number, whole_part};
use crate::text::error::{Cure, ParseError};
use crate::text::names::{Role, folded, look_up, role, word_list};
use crate::text::notation::Notation;
use crate::value::{Metric, Puzzle};

#[derive(Clone, Copy, PartialEq, Eq)]
enum FieldWord {
    Answer,
    Moves,
    Chat,
    About,
    Identity,
}

static FIELD_WORDS: phf::Map<&str, FieldWord> = word_list!("answer_fields");

/// So many legal moves are no accident.
const SURELY_MOVES: usize = 3;

/// A word of so many directions' letters is hardly a name, as `Lu` and `url` are.
const SURELY_LETTERS: usize = 4;

#[derive(Default)]
pub struct Answers {
    /// The name of the field that is judged, which the first record settles.
    pub name: Option<String>,
    chosen: Option<Range<usize>>,
    /// What each field's name says.
    kinds: Vec<Option<FieldWord>>,
    /// Whether a field is called `moves`, which our own `stages` only repeat.
    has_moves: bool,
}

impl Answers {
    pub fn set_names(&mut self, names: &[String], options: &Options) {
        self.chosen = options.answer_field.as_ref().and_then(|field| field.find(names));
        self.kinds.clear();
        if options.answers {
            self.kinds.extend(names.iter().map(|name| kind_of(name)));
            self.has_moves = names.iter().any(|name| name == "moves");
        }
    }

    /// Whether a field is the one that is judged.
    pub fn is_judged(&self, at: usize, names: &[String]) -> bool {
        self.chosen
            .as_ref()
            .map_or(self.name.as_ref() == Some(&names[at]), |place| place.contains(&at))
    }

    /// The place of a record's answer, among the fields that are `free` of other roles.
    ///
    /// # Errors
    ///
    /// If there are two candidates.
    pub fn find(
        &mut self,
        fields: &impl Fields,
        names: &[String],
        free: impl Iterator<Item = usize>,
        board: &Puzzle,
        options: &Options,
    ) -> Result<Option<Range<usize>>, ParseError> {
        if let Some(selector) = &options.answer_field {
            self.name.get_or_insert_with(|| selector.text.clone());
            return Ok(self.chosen.clone());
        }
        let is_named = |at: usize| match self.kinds[at] {
            Some(FieldWord::Answer) => true,
            Some(FieldWord::Moves) => whole_part(&fields.text(at)).is_none(),
            _ => false,
        };
        let may_hold_reply = |at: usize| {
            let text = fields.text(at);
            match self.kinds[at] {
                Some(FieldWord::Chat) => true,
                Some(FieldWord::Identity) => !is_surname(&text) && holds_moves(&text, board),
                // Our own records have such a field, and the grammar is slow to refuse a word.
                _ if matches!(&*text, "true" | "false") => false,
                _ if self.has_moves && names[at] == "stages" => false,
                None if options.answers_are_lengths && is_small_number(&text) => {
                    !names[at].trim().is_empty()
                }
                _ if fields.is_json(at) && text.starts_with(['[', '{']) => {
                    holds_moves(&text, board) || nests_reply(&text)
                }
                _ => holds_moves(&text, board) || holds_directions(&text),
            }
        };
        let mut candidates = free.filter(|&at| is_named(at) || may_hold_reply(at));
        let first = candidates.next();
        if let Some((first, second)) = first.zip(candidates.next()) {
            let other = if role(&names[first]).is_some() { second } else { first };
            let template = "two fields may be the answer, of which one is {text}";
            let error = ParseError::ambiguous(template);
            return Err(error.quoting(&*names[other]).cured_by(Cure::AnswerField));
        }
        // A record that lacks the field of the earlier ones has only its key.
        let Some(only) = first.filter(|&at| is_named(at)) else { return Ok(None) };
        let name = self.name.get_or_insert_with(|| names[only].clone());
        Ok((*name == names[only]).then_some(only..only + 1))
    }
}

fn kind_of(name: &str) -> Option<FieldWord> {
    if matches!(role(name), Some((Role::Answer, _))) {
        return Some(FieldWord::Answer);
    }
    let mut spaced = String::new();
    for c in name.chars() {
        if c.is_ascii_uppercase() && spaced.ends_with(|last: char| last.is_ascii_lowercase()) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    let kind = |word: &str| {
        let singular = || look_up(&FIELD_WORDS, word.strip_suffix(['s', 'S'])?.chars());
        look_up(&FIELD_WORDS, word.chars()).or_else(singular)
    };
    let kinds: Vec<FieldWord> = spaced.split(|c| !is_letter(c)).filter_map(kind).collect();
    let holds_answer = folded(name).collect::<String>().contains("answer");
    [FieldWord::Identity, FieldWord::About, FieldWord::Answer, FieldWord::Moves, FieldWord::Chat]
        .into_iter()
        .find(|kind| kinds.contains(kind))
        .or(holds_answer.then_some(FieldWord::Answer))
}

/// Whether text is moves that start legally, for the blank or for the tile, or a sentence that claims
/// that there are none. A bare number is not, since many an id would be tiles by chance.
fn holds_moves(text: &str, board: &Puzzle) -> bool {
    let starts_legally = |notation| {
        let mut legal = 0;
        let task = Task { start: board, notation, metric: Metric::Single, are_alike: &|_, _| true };
        let read = answer::read(text, &task, &mut |_| legal += 1);
        read.map(|answer| match answer {
            Answer::Moves(_) => legal >= SURELY_MOVES,
            // A lone `unsolvable` or `-1` may only sort the boards.
            _ => text.trim().contains(' '),
        })
    };
    !text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
        && starts_legally(Notation::Letters)
            .is_ok_and(|is_legal| is_legal || starts_legally(Notation::TileLetters) == Ok(true))
}

/// `Durr` and `Rudd` spell moves too.
fn is_surname(text: &str) -> bool {
    let rest = text.trim().strip_prefix(|c: char| c.is_ascii_uppercase());
    rest.is_some_and(|rest| rest.bytes().all(|byte| byte.is_ascii_lowercase()))
}

/// Whether text is wholly directions, or has a direction's word, a run of their letters, or a box.
fn holds_directions(text: &str) -> bool {
    let mut has_move = false;
    let is_whole = answer::directions(text, &mut |_| has_move = true).is_ok();
    let mut letters_in_a_row = 0;
    let is_telling = |word: &str| {
        let is_letter = word.len() == 1 && answer::first_move(word).is_some();
        letters_in_a_row = if is_letter { letters_in_a_row + 1 } else { 0 };
        letters_in_a_row >= SURELY_MOVES || spells_directions(word) || word == "boxed"
    };
    (is_whole && has_move)
        || text.contains(['←', '↑', '↓'])
        || text.split(|c| !is_alphanumeric(c)).filter(|word| !word.is_empty()).any(is_telling)
}

/// `up` or `LDRU`, but not the `dddd` of a hexadecimal id.
fn spells_directions(word: &str) -> bool {
    let mut rest = word;
    let mut moves = 0;
    while let Some((_, after)) = answer::first_move(rest) {
        moves += 1;
        rest = after;
    }
    let is_word = moves == 1 && word.len() > 1;
    let is_run = moves >= SURELY_LETTERS && !word.bytes().all(|byte| byte.is_ascii_hexdigit());
    rest.is_empty() && (is_word || is_run)
}

/// Whether a string at any depth holds directions, or has an answer's name. JSON that is too deep
/// or too odd to look into may.
fn nests_reply(json: &str) -> bool {
    fn is_reply(value: &Value) -> bool {
        let is_named = |name| kind_of(name) == Some(FieldWord::Answer);
        match value {
            Value::String(text) => holds_directions(text),
            Value::Array(items) => items.iter().any(is_reply),
            Value::Object(members) => members
                .iter()
                .any(|(name, value)| (value.is_string() && is_named(name)) || is_reply(value)),
            _ => false,
        }
    }
    serde_json::from_str(json).ok().as_ref().is_none_or(is_reply)
}
