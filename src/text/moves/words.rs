//! The word lists that answers are read by.

use core::fmt::Write;

use crate::rules::{Move, ShortText};
use crate::text::chars::normal;
#[cfg(feature = "std")]
use crate::value::solution::Solution;

macro_rules! list {
    ($name:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $name, ".rs"))
    };
}

static SPELLINGS: phf::Map<&str, Move> = list!("moves");
static FILLER: phf::Map<&str, Filler> = list!("filler");
static LABELS: phf::Map<&str, ()> = list!("answer_labels");
static UNSOLVABLE: phf::Map<&str, ()> = list!("unsolvable");

/// The longest spelling of a move, in characters.
const LONGEST_SPELLING: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Filler {
    Anywhere,
    BesideTiles,
    NotAfterTiles,
    /// Anywhere but in a remark, where more moves may follow it.
    Continuing,
    Nowhere,
}

pub fn filler(word: &str) -> Option<Filler> {
    look_up(&FILLER, word.chars())
}

pub fn is_label(word: &str) -> bool {
    word.split('_').all(|part| look_up(&LABELS, part.chars()).is_some())
}

pub fn say_unsolvable<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    look_up(&UNSOLVABLE, words.flat_map(|word| ['_'].into_iter().chain(word.chars())).skip(1))
        .is_some()
}

/// The move whose spelling is the longest that starts `word`, and the text after it.
#[inline]
pub fn first_move(word: &str) -> Option<(Move, &str)> {
    // No longer spelling starts with two of these, so a run of them needs no lookup.
    if let [first, rest @ ..] = word.as_bytes()
        && let Some(direction) = letter(*first)
        && rest.first().is_none_or(|&next| letter(next).is_some())
    {
        return Some((direction, &word[1..]));
    }
    let ends = word.char_indices().map(|(at, c)| at + c.len_utf8()).take(LONGEST_SPELLING);
    ends.filter_map(|end| Some((look_up(&SPELLINGS, word[..end].chars())?, &word[end..]))).last()
}

/// What is left of `word` after the moves that start it.
pub fn after_moves(mut word: &str) -> &str {
    while let Some((_, rest)) = first_move(word) {
        word = rest;
    }
    word
}

/// The moves of text that is only their letters, unless there are none, or too many for one word.
#[cfg(feature = "std")]
#[inline]
pub fn letters(text: &[u8]) -> Option<Solution> {
    let moves = text.iter().map_while(|&byte| letter(byte));
    Solution::from_moves(moves).filter(|moves| !moves.is_empty() && moves.len() == text.len())
}

#[inline]
pub fn letter(byte: u8) -> Option<Move> {
    // A table, since no processor can predict which move comes next.
    const MOVES: [Option<Move>; 256] = {
        let (mut moves, mut at) = ([None; 256], 0);
        while at < Move::ALL.len() {
            let letter = Move::ALL[at].letter() as u8;
            moves[letter as usize] = Some(Move::ALL[at]);
            moves[letter.to_ascii_uppercase() as usize] = Some(Move::ALL[at]);
            at += 1;
        }
        moves
    };
    MOVES[usize::from(byte)]
}

fn look_up<V: Copy>(list: &phf::Map<&str, V>, mut word: impl Iterator<Item = char>) -> Option<V> {
    let mut lowered = ShortText::<32>::new();
    word.try_for_each(|c| lowered.write_char(normal(c).to_ascii_lowercase())).ok()?;
    list.get(lowered.as_str()).copied()
}
