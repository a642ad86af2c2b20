//! An element around a whole answer: `<final_answer>…</final_answer>`.

use super::atoms::Atoms;
use super::lead::Lead;
use super::part::Part;
use super::words::Sort;
use crate::text::chars::trimmed;
use crate::text::error::{Cure, ParseError};

/// The first part of what the element holds, with its name as a label; or of text that has none.
///
/// # Errors
///
/// If the name is not made of listed words.
#[inline(never)]
pub fn open(text: &str) -> Result<Part<'_>, ParseError> {
    let text = trimmed(text);
    let Some((name, inside)) = split(text) else { return Ok(Part::first(text, &Lead::default())) };
    let mut label = Lead { has_colon: true, is_open: true, ..Lead::default() };
    let mut atoms = Atoms::new(name);
    loop {
        match atoms.next_plain().sort {
            Sort::Word(class) => label.words = label.words.with(class),
            Sort::End => return Ok(Part::first(inside, &label)),
            _ => {
                let template = "{text} is not a known name for an answer";
                return Err(ParseError::unrecognised(template, name).cured_by(Cure::Extract));
            }
        }
    }
}

fn split(text: &str) -> Option<(&str, &str)> {
    let (name, rest) = text.strip_prefix('<')?.split_once(['>'])?;
    Some((name, rest.strip_suffix('>')?.strip_suffix(name)?.strip_suffix("</")?))
}
