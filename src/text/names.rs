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

/// The rank of a name that is a label only. As a field's name it usually means something else.
pub const LABEL_ONLY: u8 = 9;

/// Whether a goal's name of this rank is `goal` or `target`, which mean a goal in any phrase.
pub fn is_certain_goal(rank: u8) -> bool {
    rank <= 1
}

/// Whether a board's name of this rank is `start` or `initial`, which mean a start in any phrase.
pub fn is_certain_start(rank: u8) -> bool {
    matches!(rank, 1 | 2)
}

/// Includes the map that `build.rs` made from a list in `data/`.
macro_rules! word_list {
    ($name:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $name, ".rs"))
    };
}
pub(crate) use word_list;

static NAMES: phf::Map<&str, (Role, u8)> = word_list!("names");

/// The characters that tell one name from another.
pub fn folded(name: &str) -> impl Iterator<Item = char> {
    let is_filler = |c: &char| matches!(c, ' ' | '\t' | '_' | '-' | '"' | '\'');
    name.chars().map(|c| normal(c).to_ascii_lowercase()).filter(move |c| !is_filler(c))
}

/// The role that a name has, and its rank among the names of that role.
pub fn role(name: &str) -> Option<(Role, u8)> {
    look_up(&NAMES, folded(name))
}

/// Looks a word up in a list, whatever its case and width.
pub fn look_up<T: Copy>(
    list: &phf::Map<&str, T>,
    mut word: impl Iterator<Item = char>,
) -> Option<T> {
    list.get(key(&mut word)?.as_str()).copied()
}

/// `None` if the word is longer than any in a list.
fn key(word: &mut dyn Iterator<Item = char>) -> Option<ShortText<24>> {
    let mut key = ShortText::new();
    for c in word {
        key.write_char(normal(c).to_ascii_lowercase()).ok()?;
    }
    Some(key)
}
