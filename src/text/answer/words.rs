//! The word lists that answers are read by.

use core::cmp::Ordering;

use crate::rules::Move;
use crate::text::chars::normal;
use crate::text::names::{look_up, word_list};

static SPELLINGS: phf::Map<&str, Move> = word_list!("moves");

/// The sorts, and the words in order, each followed by the index of its sort as a control character.
static VOCABULARY: (&[Sort], &str) = {
    use crate::rules::Move::{Down, Left, Right, Up};
    use {Class::*, Sort::*};
    word_list!("answer_words")
};

/// The longest spelling of a move, in characters.
const LONGEST_SPELLING: usize = 5;

/// What a piece of an answer is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    /// One direction or several, in letters or words: `left`, `ldrr`.
    Moves,
    Arrow(Move),
    /// Digits, perhaps with a fraction of zeros.
    Number,
    /// `0.25`
    Decimal,
    /// A board's blank: `x`, `_`, `None`.
    Cell,
    /// A listed word that may stand beside moves.
    Word(Class),
    /// `nodes`, `seconds`
    Statistic,
    /// `json`, which may follow a code fence.
    Language,
    /// `\left`, which may stand before a bracket.
    Delimiter,
    /// `:` or `=`
    Colon,
    /// `\boxed`
    Boxed,
    /// The brace that closes a box, or a code fence.
    Boundary,
    /// `->`, `>`, `•`
    Sign,
    /// What changes only the look of text: `**`, `$`, `\textbf`, `\,`.
    Markup,
    Unknown,
    /// The end of the text.
    End,
}

/// The kinds of word that may stand beside moves. `data/answer_words.txt` explains them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Filler,
    Move,
    Step,
    Blank,
    Tile,
    Slide,
    Heading,
    Board,
    Plain,
    Count,
    Remark,
}

/// A set of classes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ClassSet(u16);

impl ClassSet {
    /// Those that may stand between two moves.
    pub const ANYWHERE: ClassSet = ClassSet::of(&[Class::Filler, Class::Blank])
        .union(ClassSet::OF_STEP)
        .union(ClassSet::OF_TILE);
    /// Those that name one move of many.
    pub const OF_STEP: ClassSet = ClassSet::of(&[Class::Move, Class::Step]);
    /// Those that say that a tile moves.
    pub const OF_TILE: ClassSet = ClassSet::of(&[Class::Tile, Class::Slide]);
    /// Those after which a lone number is a count.
    pub const COUNTING: ClassSet = ClassSet::of(&[Class::Count, Class::Remark]);

    pub const fn of(classes: &[Class]) -> ClassSet {
        match classes {
            [] => ClassSet(0),
            [first, rest @ ..] => ClassSet::of(rest).with(*first),
        }
    }

    pub const fn with(self, class: Class) -> ClassSet {
        ClassSet(self.0 | 1 << class as u16)
    }

    pub const fn without(self, class: Class) -> ClassSet {
        ClassSet(self.0 & !(1 << class as u16))
    }

    pub const fn union(self, other: ClassSet) -> ClassSet {
        ClassSet(self.0 | other.0)
    }

    pub const fn has(self, class: Class) -> bool {
        self.meets(ClassSet(0).with(class))
    }

    pub const fn meets(self, other: ClassSet) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn is_within(self, other: ClassSet) -> bool {
        self.0 & !other.0 == 0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

/// The sort of a word, whatever its case and width.
pub fn sort_of(word: &str) -> Sort {
    listed(word)
        .unwrap_or_else(|| if after_moves(word).is_empty() { Sort::Moves } else { Sort::Unknown })
}

/// A binary search of the vocabulary.
fn listed(word: &str) -> Option<Sort> {
    let (sorts, mut entries) = VOCABULARY;
    loop {
        let bytes = entries.as_bytes();
        let before = bytes[..bytes.len() / 2].iter().rposition(u8::is_ascii_control);
        let start = before.map_or(0, |index| index + 1);
        let end = start + bytes[start..].iter().position(u8::is_ascii_control)?;
        let folded = word.chars().map(|c| normal(c).to_ascii_lowercase());
        entries = match folded.cmp(entries[start..end].chars()) {
            Ordering::Less => &entries[..start],
            Ordering::Greater => &entries[end + 1..],
            Ordering::Equal => return Some(sorts[usize::from(bytes[end])]),
        };
    }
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

/// The move that is all of `word`.
pub fn only_move(word: &str) -> Option<Move> {
    match first_move(word)? {
        (direction, "") => Some(direction),
        _ => None,
    }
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
        let mut moves = [None; 256];
        let mut at = 0;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_listed_word_is_found_and_spells_no_moves() {
        let (sorts, entries) = VOCABULARY;
        for entry in entries.split_inclusive(|c: char| c.is_ascii_control()) {
            let (word, index) = entry.split_at(entry.len() - 1);
            assert_eq!(sort_of(&word.to_uppercase()), sorts[usize::from(index.as_bytes()[0])]);
            assert_eq!(sort_of(&[word, "q"].concat()), Sort::Unknown);
            assert_ne!(after_moves(word), "");
        }
    }
}
