//! Reading moves.

use super::chars::{normal, spells, uncommented, unquoted};
use super::error::{Cause, ParseError};
use super::notation::Notation;
use crate::rules::moves::Move;
use crate::rules::size::Size;

static SPELLINGS: phf::Map<&str, Move> = include!(concat!(env!("OUT_DIR"), "/moves.rs"));

/// Room for the longest spelling, in bytes.
const LONGEST_SPELLING: usize = 8;

/// A move as it was written: which way the blank goes, or which tile slides.
#[derive(Clone, Copy, Debug)]
pub enum Slide {
    Blank(Move),
    Tile(u16),
}

pub enum Answer<'a> {
    Unsolvable,
    Slides(Slides<'a>),
}

impl<'a> Answer<'a> {
    pub fn parse(text: &'a str, notation: Notation, size: Size) -> Result<Answer<'a>, ParseError> {
        let claim = unquoted(uncommented(text)).trim_end_matches('.');
        if spells(claim, "unsolvable") || spells(claim, "-1") {
            return Ok(Answer::Unsolvable);
        }
        Slides::parse(text, notation, size).map(Answer::Slides)
    }
}

/// The moves of text that is known to hold nothing else.
#[derive(Clone, Debug)]
pub struct Slides<'a> {
    rest: &'a str,
    notation: Notation,
    /// How many digits a tile may have. With only one, tiles need no gaps between them.
    tile_digits: usize,
    repeats: Option<(Slide, u16)>,
}

impl<'a> Slides<'a> {
    pub fn parse(text: &'a str, notation: Notation, size: Size) -> Result<Slides<'a>, ParseError> {
        let tile_digits = (size.cell_count() - 1).ilog10() as usize + 1;
        let slides = Slides { rest: uncommented(text), notation, tile_digits, repeats: None };
        let mut trial = slides.clone();
        while trial.read().is_some() {}
        if trial.rest.is_empty() {
            return Ok(slides);
        }
        let read = &slides.rest[..slides.rest.len() - trial.rest.len()];
        let word = &slides.rest[read.trim_end_matches(|c| !is_gap(c)).len()..];
        let thing = if notation == Notation::Tiles { "a tile" } else { "a move" };
        // Quote the whole word, unless it is so long that the fault would be cut off.
        let word = if word.len() - trial.rest.len() > 16 { trial.rest } else { word };
        Err(ParseError::new(Cause::NotA(thing), word.split(is_gap).next().unwrap_or(word)))
    }

    /// The next move and how many times it is made. At a fault, `rest` is left there.
    fn read(&mut self) -> Option<(Slide, u16)> {
        self.rest = self.rest.trim_start_matches(is_gap);
        let (found, rest) = match self.notation {
            Notation::Letters | Notation::Words => {
                let (direction, rest) = spelling(self.rest)?;
                ((Slide::Blank(direction), 1), rest)
            }
            Notation::Tiles => {
                let (tile, rest) = digits(self.rest, self.tile_digits)?;
                ((Slide::Tile(tile), 1), rest)
            }
            Notation::Speed => {
                let (direction, rest) = spelling(self.rest)?;
                let (times, rest) =
                    digits(rest, 2).filter(|&(times, _)| times > 0).unwrap_or((1, rest));
                ((Slide::Blank(direction.opposite()), times), rest)
            }
        };
        self.rest = rest;
        Some(found)
    }
}

impl Iterator for Slides<'_> {
    type Item = Slide;

    fn next(&mut self) -> Option<Slide> {
        let (slide, times) = self.repeats.take().or_else(|| self.read())?;
        self.repeats = (times > 1).then(|| (slide, times - 1));
        Some(slide)
    }
}

fn is_gap(c: char) -> bool {
    " \t,;.|/->\"'`[](){}".contains(normal(c))
}

/// The move whose spelling is the longest that starts `text`, and the text after it.
fn spelling(text: &str) -> Option<(Move, &str)> {
    let mut lowered = [0; LONGEST_SPELLING];
    let (mut len, mut longest) = (0, None);
    for (at, c) in text.char_indices().take_while(|&(_, c)| !is_gap(c)) {
        let lower = normal(c).to_ascii_lowercase();
        let Some(room) = lowered.get_mut(len..len + lower.len_utf8()) else { break };
        len += lower.encode_utf8(room).len();
        if let Some(&direction) = SPELLINGS.get(str::from_utf8(&lowered[..len]).ok()?) {
            longest = Some((direction, &text[at + c.len_utf8()..]));
        }
    }
    longest
}

/// The number of up to `most` digits that starts `text`, and the text after it.
fn digits(text: &str, most: usize) -> Option<(u16, &str)> {
    let mut found = None;
    for (at, c) in text.char_indices().take(most) {
        let Some(digit) = normal(c).to_digit(10) else { break };
        found = Some((
            found
                .map_or(0, |(value, _): (u16, _)| value.saturating_mul(10))
                .saturating_add(digit as u16),
            &text[at + c.len_utf8()..],
        ));
    }
    found
}
