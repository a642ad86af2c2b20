//! The word lists that answers are read by.

use crate::rules::Move;
use crate::text::names::{look_up, word_list};

static SPELLINGS: phf::Map<&str, Move> = word_list!("moves");
static FILLER: phf::Map<&str, Filler> = word_list!("filler");
static LABELS: phf::Map<&str, Label> = word_list!("answer_labels");
static REMARKS: phf::Map<&str, Remark> = word_list!("remarks");
static CLAIMS: phf::Map<&str, Claim> = word_list!("unsolvable");

/// The longest spelling of a move, in characters.
const LONGEST_SPELLING: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filler {
    Anywhere,
    OfBlank,
    OfTile,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    Plain,
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Remark {
    Unit,
    Plain,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Claim {
    Unsolvable,
    Idle,
}

pub fn filler(word: &str) -> Option<Filler> {
    look_up(&FILLER, word.chars())
}

pub fn label(word: &str) -> Option<Label> {
    look_up(&LABELS, word.chars())
}

pub fn remark(word: &str) -> Option<Remark> {
    look_up(&REMARKS, word.chars())
}

/// Whether these words, all of them, say that there is no solution.
pub fn say_unsolvable<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let said = words.filter(|word| look_up(&CLAIMS, word.chars()) != Some(Claim::Idle));
    let mut joined = said.flat_map(|word| ['_'].into_iter().chain(word.chars()));
    joined.next();
    look_up(&CLAIMS, joined) == Some(Claim::Unsolvable)
}

/// The move whose spelling is the longest that starts `word`, and the text after it.
pub fn first_move(word: &str) -> Option<(Move, &str)> {
    // No longer spelling starts with two of these, so a run of them needs no lookup.
    if cfg!(fast)
        && let [first, rest @ ..] = word.as_bytes()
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
