//! The names of fields, which are also the labels of boards.

use core::fmt::Write;

use super::chars::normal;
use crate::rules::ShortText;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Board,
    Goal,
    Answer,
}

static NAMES: phf::Map<&str, (Role, u8)> = include!(concat!(env!("OUT_DIR"), "/names.rs"));

/// The characters that tell one name from another.
pub fn folded(name: &str) -> impl Iterator<Item = char> {
    let is_filler = |c: &char| matches!(c, ' ' | '\t' | '_' | '-' | '"' | '\'');
    name.chars().map(|c| normal(c).to_ascii_lowercase()).filter(move |c| !is_filler(c))
}

/// The role that a name has, and its rank among the names of that role.
pub fn role(name: impl Iterator<Item = char>) -> Option<(Role, u8)> {
    look_up(&NAMES, name)
}

/// Looks in a list of short words.
pub fn look_up<T: Copy>(
    list: &phf::Map<&str, T>,
    mut word: impl Iterator<Item = char>,
) -> Option<T> {
    let mut key = ShortText::<16>::new();
    word.try_for_each(|c| key.write_char(c)).ok()?;
    list.get(key.as_str()).copied()
}
