//! An answer that gives only the number of moves.

use super::items::Item;
use super::part::Part;
use super::words::{Class, ClassSet, Sort};
use crate::text::chars::number;
use crate::text::error::ParseError;

/// The number that the text states, once or several times.
#[inline(never)]
pub fn read(part: &mut Part<'_>) -> Result<u64, ParseError> {
    let mut stated = None;
    let mut agrees = |figure: Option<u64>| figure.is_none_or(|it| *stated.get_or_insert(it) == it);
    let is_sound = loop {
        let Item { lead, atom, .. } = part.upcoming;
        if !agrees(lead.count) {
            break false;
        }
        if atom.sort == Sort::End {
            break part.require_whole().is_ok();
        }
        let figure = figure(part);
        part.next();
        if figure.is_none() || !agrees(figure) || !part.is_over() {
            break false;
        }
        part.advance();
    };
    match stated {
        Some(distance) if is_sound => Ok(distance),
        _ => Err(part.refuse("{text} is not a distance, or -1", part.text())),
    }
}

/// The number that comes next, unless its sign or its label makes it something else: `>4`, `tile 4`.
fn figure(part: &Part<'_>) -> Option<u64> {
    let Item { lead, atom, .. } = &part.upcoming;
    let is_filler = !lead.words.is_empty() && lead.words.is_within(ClassSet::ANYWHERE);
    let is_other = is_filler || lead.words.has(Class::Tile) || lead.is_bound;
    if is_other || part.atoms().is_negative(atom) { None } else { number(atom.text) }
}
