//! What may stand around an answer's moves, or in their place.

use super::atoms::{Atom, Atoms, Sort};
use super::words::{self, Filler, Remark};
use crate::text::chars::{is_letter, normal, number, trimmed};
use crate::text::error::ParseError;

/// `text` without one element or code fence that holds all of it.
pub fn unwrapped(text: &str) -> &str {
    let text = trimmed(text);
    let element = || {
        let (name, rest) = text.strip_prefix('<')?.split_once(['>'])?;
        let inside = rest.strip_suffix('>')?.strip_suffix(name)?.strip_suffix("</")?;
        // The name is passed over, so it must be one word and no move.
        (name.chars().all(|c| is_letter(c) || c == '_') && !is_move(name)).then_some(inside)
    };
    let fence = || Some(without_language(text.strip_prefix("```")?.strip_suffix("```")?));
    element().or_else(fence).unwrap_or(text)
}

/// A code fence's text without the name of its language, which has the first line to itself.
pub fn without_language(fenced: &str) -> &str {
    let is_language = |name: &str| {
        name.chars().all(|c| c.is_ascii_alphabetic()) && !is_move(name) && !says_unsolvable(name)
    };
    match fenced.split_once(['\n']) {
        Some((name, rest)) if is_language(trimmed(name)) => rest,
        _ => fenced,
    }
}

fn is_move(word: &str) -> bool {
    words::after_moves(word).is_empty()
}

/// The first label, if there is one, and the text after it. Its words may be any that are no move
/// and no claim. `Step 1:` and its like are left, since they number a list.
pub fn split_label(text: &str) -> (&str, &str) {
    let (mut has_own_word, mut has_unlisted_word, mut names_tile) = (false, false, false);
    let (mut numbers, mut first_number, mut follows_number) = (0, None, false);
    let mut atoms = Atoms::new(text);
    while let Some(Atom { sort, text: word, start, end }) = atoms.next_said() {
        match sort {
            Sort::Colon => {
                let label = &text[..start];
                let ends_item =
                    |pair: &[u8]| matches!(pair, [b'\n' | b'\r', _] | [b'"' | b'\'', b',']);
                let is_one_item = !text.as_bytes()[..=start].windows(2).any(ends_item);
                let numbers_list =
                    !has_unlisted_word && first_number.is_some_and(|number| number <= 1);
                let may_hide_tile = numbers > 2 || (numbers > 0 && names_tile);
                let is_label = has_own_word && is_one_item && !numbers_list && !may_hide_tile;
                return if is_label && !says_unsolvable(label) {
                    (label, &text[end..])
                } else {
                    ("", text)
                };
            }
            Sort::Number if !follows_number && word.len() <= 6 => {
                (numbers, first_number) = (numbers + 1, first_number.or(number(word)));
            }
            Sort::Word if !word.split(['_']).any(|part| !part.is_empty() && is_move(part)) => {
                let filler = words::filler(word);
                names_tile |= filler == Some(Filler::OfTile);
                has_own_word |= filler.is_none();
                has_unlisted_word |= filler.is_none() && words::label(word).is_none();
            }
            _ => break,
        }
        follows_number = sort == Sort::Number;
    }
    ("", text)
}

/// The text before a closing remark, and the moves that the remark counts.
pub fn split_remark(text: &str) -> (&str, Option<usize>) {
    // The remark so far: where it starts, and its count.
    let mut remark: Option<(usize, Option<u64>)> = None;
    let mut atoms = Atoms::new(text);
    while let Some(atom) = atoms.next_said() {
        let mut after = atoms;
        let is_unit = |unit: Atom<'_>| words::remark(unit.text) == Some(Remark::Unit);
        let is_uncounted = remark.is_none_or(|(_, count)| count.is_none());
        remark = match atom.sort {
            Sort::Number if after.next_said().is_some_and(is_unit) => {
                atoms = after;
                let start = remark.filter(|_| is_uncounted).map_or(atom.start, |(start, _)| start);
                Some((start, number(atom.text).or(Some(u64::MAX))))
            }
            Sort::Word if words::remark(atom.text) == Some(Remark::Plain) => {
                remark.or(Some((atom.start, None)))
            }
            Sort::Colon => remark,
            _ => None,
        };
    }
    match remark.filter(|&(start, _)| Atoms::new(&text[..start]).next_said().is_some()) {
        Some((start, count)) => {
            (&text[..start], count.map(|count| count.try_into().unwrap_or(usize::MAX)))
        }
        None => (text, None),
    }
}

pub fn says_unsolvable(body: &str) -> bool {
    let said = || Atoms::new(body).filter(|atom| atom.sort != Sort::Mark);
    let mut plain = said().filter(|atom| !is_wrapper(atom));
    let is_minus_one = |atom: Atom<'_>| is_negative(body, atom) && number(atom.text) == Some(1);
    (plain.next().is_some_and(is_minus_one) && plain.next().is_none())
        || words::say_unsolvable(said().map(|atom| atom.text))
}

/// `\boxed` and its like.
fn is_wrapper(atom: &Atom<'_>) -> bool {
    atom.text.starts_with('\\') && words::filler(atom.text).is_some()
}

/// Whether a number has a minus sign, and not a dash between it and another.
pub fn is_negative(text: &str, atom: Atom<'_>) -> bool {
    let mut before = text[..atom.start].chars().rev().map(normal);
    before.next() == Some('-') && !before.next().is_some_and(|c| is_letter(c) || c.is_ascii_digit())
}

/// The distance that some text claims, or `None` if it claims that there is no solution.
pub fn distance(text: &str) -> Result<Option<u64>, ParseError> {
    if says_unsolvable(split_remark(text).0) {
        return Ok(None);
    }
    let is_idle = |atom: &Atom<'_>| {
        atom.sort == Sort::Mark || is_wrapper(atom) || words::remark(atom.text).is_some()
    };
    let mut said = Atoms::new(text).filter(|atom| !is_idle(atom));
    let only = said.next().filter(|&atom| said.next().is_none() && !is_negative(text, atom));
    let distance = only.and_then(|atom| number(atom.text));
    distance
        .map(Some)
        .ok_or_else(|| ParseError::unrecognised("{text} is not a distance, or -1", text))
}
