//! An answer's items to moves, in whichever form it has.

use super::frame;
use super::item::Items;
use super::token::{self, Kind, Token};
use super::words::{self, Filler};
use crate::rules::{Move, Size};
use crate::text::chars::normal;
use crate::text::error::{Cause, ParseError};
use crate::text::notation::Notation;
use crate::value::Sliding;

/// The most digits in a count of speed notation. No row has more than 254 tiles to slide.
const COUNT_DIGITS: usize = 3;

/// A move as it was written: which way the blank goes, or which tile slides.
#[derive(Clone, Copy, Debug)]
pub enum Slide {
    Blank(Move),
    Tile(u16),
}

/// What stands for the moves of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnswerForm {
    /// Letters, words or arrows.
    Directions,
    /// The tiles that slide.
    Tiles,
    /// The boards passed through, with or without the start.
    Boards,
}

/// The moves of a written answer, or `None` if it says that there is no solution.
pub fn answer<'a>(
    text: &'a str,
    notation: Notation,
    start: &impl Sliding,
) -> Result<Option<Slides<'a>>, ParseError> {
    // Most answers are only letters, and need no survey.
    if text.bytes().all(|byte| words::letter(byte).is_some()) {
        return Ok(Some(Slides { held: text, ..Slides::new("", notation, start.size()) }));
    }
    if let Some(heading) = frame::heading_with_move(text) {
        return Err(ParseError::new(Cause::NotA("a move"), heading));
    }
    let body = frame::body(text);
    if frame::says_unsolvable(body) {
        return Ok(None);
    }
    let mut slides = Slides::new(body, notation, start.size()).surveyed(body)?;
    if slides.form == AnswerForm::Boards {
        let cells = (0..start.size().cell_count()).map(|cell| start.tile(cell));
        slides.repeats = slide_between(cells, slides.clone().cells()).map(|slide| (slide, 1));
    }
    Ok(Some(slides))
}

/// The moves of text that holds only the blank's directions.
pub fn directions(text: &str) -> Result<impl Iterator<Item = Move>, ParseError> {
    let slides = Slides::new(text, Notation::Letters, Size::EIGHT_PUZZLE).surveyed(text)?;
    if slides.form != AnswerForm::Directions {
        return Err(not_a_move(text, text));
    }
    Ok(slides.filter_map(|slide| match slide {
        Slide::Blank(direction) => Some(direction),
        Slide::Tile(_) => None,
    }))
}

/// The moves of text that is known to hold nothing else.
#[derive(Clone, Debug)]
pub struct Slides<'a> {
    pub form: AnswerForm,
    items: Items<'a>,
    /// The rest of the item in hand: letters, or digits with no gaps between their tiles.
    held: &'a str,
    size: Size,
    is_speed: bool,
    arrows_separate: bool,
    /// The last move, and how many more times it is made.
    repeats: Option<(Slide, u32)>,
}

/// What an item is, beside filler.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    Words,
    Arrow,
    Cells,
}

impl<'a> Slides<'a> {
    fn new(body: &'a str, notation: Notation, size: Size) -> Slides<'a> {
        Slides {
            form: AnswerForm::Directions,
            items: Items::new(body),
            held: "",
            size,
            is_speed: notation == Notation::Speed,
            arrows_separate: false,
            repeats: None,
        }
    }

    /// The blank's directions, if the answer is nothing but their letters. No move may have been taken.
    #[cfg(feature = "alloc")]
    pub fn letters(&self) -> Option<impl Iterator<Item = Move> + Clone + use<'a>> {
        (!self.is_speed && !self.held.is_empty())
            .then(|| self.held.bytes().filter_map(words::letter))
    }

    /// Reads every item of `body` once, to settle the form or find the fault.
    fn surveyed(mut self, body: &str) -> Result<Slides<'a>, ParseError> {
        let (mut filler, mut tile_filler, mut moving_arrow) = (None, None, None);
        let (mut written, mut previous, mut lone_arrow) = (None, None, None);
        for item in self.items.clone() {
            let sort = match (item.kind, words::filler(item.text)) {
                (_, Some(kind))
                    if kind == Filler::Nowhere
                        || (kind == Filler::NotAfterTiles && previous == Some(Sort::Cells)) =>
                {
                    return Err(not_a_move(body, item.text));
                }
                (_, Some(kind)) => {
                    filler = filler.or(Some(item));
                    tile_filler = tile_filler.or((kind == Filler::BesideTiles).then_some(item));
                    continue;
                }
                (Kind::Arrow, _) => Sort::Arrow,
                (Kind::Digits, _) if self.is_count(item, previous) => continue,
                (Kind::Digits, _) => Sort::Cells,
                (Kind::Word, _) if is_blank(item) => Sort::Cells,
                (Kind::Word, _) => match words::after_moves(item.text) {
                    "" => Sort::Words,
                    rest => return Err(not_a_move(body, rest)),
                },
            };
            // An arrow separates if it stands alone between two other items. Otherwise it moves.
            match (sort, previous) {
                (Sort::Arrow, Some(Sort::Words | Sort::Cells)) => lone_arrow = Some(item),
                (Sort::Arrow, _) => (moving_arrow, lone_arrow) = (Some(item), None),
                (Sort::Words, _) if written == Some(Sort::Cells) => {
                    return Err(ParseError::new(Cause::NotA("a tile"), item.text));
                }
                _ if *written.get_or_insert(sort) != sort => {
                    return Err(not_a_move(body, item.text));
                }
                _ => self.arrows_separate |= lone_arrow.take().is_some(),
            }
            previous = Some(sort);
        }

        let moving_arrow = moving_arrow.or(lone_arrow);
        let stray = match (previous, written) {
            (None, _) => filler,
            (_, Some(Sort::Cells)) => {
                self.form = if self.are_boards() { AnswerForm::Boards } else { AnswerForm::Tiles };
                let blank = || self.items.clone().find(|&item| is_blank(item));
                moving_arrow.or_else(|| blank().filter(|_| self.form == AnswerForm::Tiles))
            }
            _ => tile_filler.or(moving_arrow.filter(|_| self.arrows_separate)),
        };
        match stray {
            Some(item) if item.kind == Kind::Arrow => Err(ParseError::new(
                Cause::NotA("between two moves, as a separator must be"),
                item.text,
            )),
            Some(item) => Err(not_a_move(body, item.text)),
            None => Ok(self),
        }
    }

    /// Whether some digits are the count of speed notation's `R3`.
    fn is_count(&self, digits: Token<'_>, previous: Option<Sort>) -> bool {
        self.is_speed
            && digits.gap.is_empty()
            && matches!(previous, Some(Sort::Words | Sort::Arrow))
            && matches!(token::number(digits.text, COUNT_DIGITS), (1.., ""))
    }

    /// Whether the cells make whole boards, each with one blank. No list of tiles has a blank.
    fn are_boards(&self) -> bool {
        let (mut cells, mut blanks, len) = (0_usize, 0, self.size.cell_count());
        let mut all = self.clone();
        while let Some(cell) = all.next_cell() {
            (cells, blanks) = (cells + 1, blanks + usize::from(cell == 0));
            if cells.is_multiple_of(len) && blanks != cells / len {
                return false;
            }
        }
        cells.is_multiple_of(len)
    }

    fn next_cell(&mut self) -> Option<u16> {
        while self.held.is_empty() {
            match self.items.next()? {
                item if item.kind == Kind::Digits => self.held = item.text,
                item if is_blank(item) => return Some(0),
                _ => {}
            }
        }
        let value;
        (value, self.held) = token::number(self.held, self.size.tile_digits());
        Some(value.try_into().unwrap_or(u16::MAX))
    }

    /// The cells of the next board.
    fn cells(mut self) -> impl Iterator<Item = u16> {
        (0..self.size.cell_count()).map_while(move |_| self.next_cell())
    }

    /// Goes past one board, and gives the move to the board after it.
    fn next_between_boards(&mut self) -> Option<Slide> {
        let before = self.clone().cells();
        for _ in 0..self.size.cell_count() {
            self.next_cell()?;
        }
        self.clone().next_cell()?;
        Some(slide_between(before, self.clone().cells()).unwrap_or(NO_TILE))
    }

    #[inline]
    fn next_direction(&mut self) -> Option<Slide> {
        while self.held.is_empty() {
            let item = self.items.next()?;
            match (item.kind, self.repeats) {
                (Kind::Digits, Some((slide, _))) => {
                    match token::number(item.text, COUNT_DIGITS).0 {
                        ..2 => {}
                        count => {
                            self.repeats = Some((slide, count - 2));
                            return Some(slide);
                        }
                    }
                }
                (Kind::Arrow, _) if self.arrows_separate => {}
                _ if words::filler(item.text).is_some() => {}
                _ => self.held = item.text,
            }
        }
        let direction;
        (direction, self.held) = words::first_move(self.held)?;
        let slide = Slide::Blank(if self.is_speed { direction.opposite() } else { direction });
        self.repeats = Some((slide, 0));
        Some(slide)
    }
}

impl Iterator for Slides<'_> {
    type Item = Slide;

    #[inline]
    fn next(&mut self) -> Option<Slide> {
        if let Some((slide, times @ 1..)) = &mut self.repeats {
            *times -= 1;
            return Some(*slide);
        }
        match self.form {
            AnswerForm::Directions => self.next_direction(),
            AnswerForm::Tiles => self.next_cell().map(Slide::Tile),
            AnswerForm::Boards => self.next_between_boards(),
        }
    }
}

/// A move that is never legal.
const NO_TILE: Slide = Slide::Tile(0);

/// The tile that traded places with the blank, or `None` if the boards are the same.
fn slide_between(
    before: impl Iterator<Item = u16>,
    after: impl Iterator<Item = u16>,
) -> Option<Slide> {
    let mut changes = before.zip(after).filter(|(old, new)| old != new);
    Some(match (changes.next()?, changes.next(), changes.next()) {
        ((0, tile), Some((old, 0)), None) | ((old, 0), Some((0, tile)), None) if old == tile => {
            Slide::Tile(tile)
        }
        _ => NO_TILE,
    })
}

fn is_blank(item: Token<'_>) -> bool {
    item.text.chars().all(|c| matches!(normal(c), 'x' | 'X' | '_'))
}

/// `fault` is a slice of `body`. Its whole word is quoted, unless the fault would then be cut off.
fn not_a_move(body: &str, fault: &str) -> ParseError {
    let at = fault.as_ptr().addr() - body.as_ptr().addr();
    let start = body[..at].trim_end_matches(|c: char| c.is_ascii_alphanumeric()).len();
    let quoted = if at - start > 16 { fault } else { &body[start..at + fault.len()] };
    ParseError::new(Cause::NotA("a move"), quoted)
}
