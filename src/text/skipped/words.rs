//! The words of skipped text, each with what stands around it.

use crate::text::chars::normal;

/// A message quotes a text from its start only if the word is within so many bytes.
const NEAR_START: usize = 24;

#[derive(Clone, Copy)]
pub struct Word<'a> {
    whole: &'a str,
    start: usize,
    end: usize,
    /// The first letter, in lower case. It rules out most words at once.
    pub initial: char,
}

impl<'a> Word<'a> {
    pub fn text(self) -> &'a str {
        &self.whole[self.start..self.end]
    }

    #[cfg(feature = "alloc")]
    pub fn before(self) -> &'a str {
        &self.whole[..self.start]
    }

    pub fn after(self) -> &'a str {
        &self.whole[self.end..]
    }

    /// The word, and all that follows it.
    pub fn onward(self) -> &'a str {
        &self.whole[self.start..]
    }

    /// The text by which a message shows the word.
    pub fn context(self) -> &'a str {
        if self.start < NEAR_START { self.whole } else { self.onward() }
    }
}

/// The runs of Latin letters, parted at capitals too: `myGoal_2x8` has `my`, `Goal` and `x`.
/// A `*` is a word, since it may stand for that `x`.
#[inline]
pub fn words(whole: &str) -> impl Iterator<Item = Word<'_>> {
    let mut at = 0;
    core::iter::from_fn(move || {
        if cfg!(fast) {
            let is_no_start = |byte: &&u8| matches!(byte, b' ' | b'+'..=b'@');
            at += whole.as_bytes()[at..].iter().take_while(is_no_start).count();
        }
        let mut word = None;
        let mut previous = ' ';
        for written in whole[at..].chars() {
            let c = normal(written);
            let goes_on = || {
                let is_next_word = previous.is_ascii_lowercase() && c.is_ascii_uppercase();
                c.is_ascii_alphabetic() && previous != '*' && !is_next_word
            };
            match word {
                Some(_) if !goes_on() => break,
                None if c.is_ascii_alphabetic() || c == '*' => word = Some((at, c)),
                _ => {}
            }
            previous = c;
            at += written.len_utf8();
        }
        let (start, initial) = word?;
        Some(Word { whole, start, end: at, initial: initial.to_ascii_lowercase() })
    })
}
