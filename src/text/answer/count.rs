//! The counts of its moves that an answer states.

use super::atoms::Gap;
use super::items::Item;
use super::lead::Lead;
use super::part::Part;
use super::survey::Survey;
use super::words::{Class, ClassSet};
use crate::rules::Size;
use crate::text::chars::number;
use crate::text::error::ParseError;

/// What a bare number is, at the start of an answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    /// A tile or a cell, or else there is no number.
    Moves,
    Count(u64),
    /// `1 R`: one move of the blank, or tile 1 and its direction.
    CountOrTile,
}

pub fn opening(part: &Part<'_>, size: Size) -> Opening {
    const NAMING_TILE: ClassSet = ClassSet::OF_STEP.union(ClassSet::OF_TILE);
    let Item { lead, atom, .. } = &part.upcoming;
    let is_named = lead.last_word.is_some_and(|class| NAMING_TILE.has(class));
    // Tiles of one digit may be packed into a row, or into a whole board.
    let may_be_row = size.tile_digits() == 1 && atom.text.len() >= size.columns();
    let is_other = is_named || lead.is_entry || lead.is_bound || part.atoms().is_negative(atom);
    let Some(value) = number(atom.text) else { return Opening::Moves };
    if is_other || may_be_row {
        return Opening::Moves;
    }
    let mut rest = *part;
    rest.next();
    let second = &rest.upcoming;
    let is_count = if rest.is_over() {
        value == 0 || is_lone_count(part, &rest)
    } else if second.lead.gap == Gap::Line {
        !lists_tiles_by_line(rest, size)
    } else if second.atom.is_direction() && second.lead.gap != Gap::None {
        let survey = Survey::of(rest, size);
        match (survey.has_tiles(), survey.is_one_move()) {
            (false, true) if value == 1 => return Opening::CountOrTile,
            (has_tiles, is_one_move) => !has_tiles && !is_one_move,
        }
    } else {
        second.lead.has_colon && lead.words.meets(ClassSet::COUNTING)
    };
    if is_count { Opening::Count(value) } else { Opening::Moves }
}

/// `Moves: 8`, or a bare number before a labelled answer. `Moves: [8]` and `Answer: 8` are tiles.
fn is_lone_count(part: &Part<'_>, rest: &Part<'_>) -> bool {
    let Item { lead, atom, .. } = &part.upcoming;
    let is_in_list = part.text()[lead.end..atom.start].contains(['[']);
    let precedes_answer = lead.is_empty() && rest.upcoming.lead.words.has(Class::Heading);
    let precedes_moves = lead.is_empty() && rest.upcoming.atom.is_direction();
    let is_announced = lead.words.meets(ClassSet::COUNTING) && lead.count.is_none();
    !is_in_list && (is_announced || precedes_answer || precedes_moves)
}

/// Whether the second line too is a lone tile or cell, so that the first is no count.
fn lists_tiles_by_line(mut rest: Part<'_>, size: Size) -> bool {
    rest.next().is_some_and(|second| {
        !second.atom.is_direction()
            && !second.lead.is_entry
            && second.atom.text.len() <= size.tile_digits()
            && (rest.is_over() || rest.upcoming.lead.gap == Gap::Line)
    })
}

/// The different counts so far. Two may be true, one in each metric, so a third is enough to keep.
#[derive(Default)]
pub struct Counts([Option<u64>; 3]);

impl Counts {
    pub fn add(&mut self, count: u64) {
        if let Some(place) = self.0.iter_mut().find(|place| place.is_none_or(|kept| kept == count))
        {
            *place = Some(count);
        }
    }

    /// Adds the count of a label or a remark.
    ///
    /// # Errors
    ///
    /// If it may say how far one direction goes, as in `down, right 2 steps`.
    pub fn add_stated(&mut self, lead: &Lead, size: Size) -> Result<(), ParseError> {
        let Some(count) = lead.count else { return Ok(()) };
        let longest_side = size.rows().max(size.columns()) as u64;
        if lead.count_may_repeat && (2..longest_side).contains(&count) {
            let template = "{} may count all the moves, or repeat one";
            let error = ParseError::ambiguous(template);
            return Err(error.with_figures(&[count as usize]));
        }
        self.add(count);
        Ok(())
    }

    /// Refuses a count that is neither of the answer's `lengths`.
    pub fn require_true(&self, lengths: [usize; 2]) -> Result<(), ParseError> {
        for &count in self.0.iter().flatten() {
            let count = count.try_into().unwrap_or(usize::MAX);
            if !lengths.contains(&count) {
                let template = "the answer counts {} moves, but has {}";
                let error = ParseError::ambiguous(template);
                return Err(error.with_figures(&[count, lengths[0]]));
            }
        }
        Ok(())
    }
}
