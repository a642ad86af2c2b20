//! An answer's items to its slides, once its form is known.

use super::atoms::{Atom, Gap};
use super::boards::{self, Shown};
use super::items::Item;
use super::part::Part;
use super::replay::{AnswerForm, Slide};
use super::survey::Survey;
use super::words::{self, Class, ClassSet, Sort};
use crate::rules::{Move, Size};
use crate::text::chars::{normal, number};
use crate::text::error::{ParseError, ParseErrorKind};
use crate::text::notation::Notation;

/// The most moves that one count stands for. No row has more than 254 tiles to slide.
const MOST_REPEATS: u64 = 999;

pub type Play<'p> = dyn FnMut(Slide<'_>) + 'p;

/// Plays the slides of one answer, to its end, and gives its form.
pub fn read(
    rest: &mut Part<'_>,
    notation: Notation,
    size: Size,
    play: &mut Play,
) -> Result<AnswerForm, ParseError> {
    let part = *rest;
    let survey = Survey::of(part, size);
    let form = survey.form(&part)?;
    require_mover(survey.words, form, notation)?;
    let mut reader = Reader::new(part, &survey, notation, play);
    let view = &mut |shown: Shown<'_, '_>| match (shown, form) {
        (Shown::Board(cells), AnswerForm::Boards) => reader.board(Slide::Board(cells)),
        (Shown::Board(cells), _) => reader.board(Slide::Reached(cells)),
        (Shown::Other(item), AnswerForm::Directions) => reader.direction(item),
        (Shown::Other(item), AnswerForm::Tiles) => reader.tiles(&item.atom, size),
        (Shown::Other(item), AnswerForm::TilesAndDirections) => reader.tile_and_direction(item),
        (Shown::Other(_), _) => Ok(()),
    };
    if survey.boards > 0 {
        boards::read(rest, size, view)?;
    } else {
        while let Some(item) = rest.next() {
            view(Shown::Other(&item))?;
        }
    }
    reader.require_direction().map(|()| form)
}

/// Plays an answer that may hold only the blank's directions, and so needs no board.
pub fn read_directions(mut part: Part<'_>, play: &mut Play) -> Result<(), ParseError> {
    let survey = Survey::without_boards(part);
    survey.form(&part)?;
    if part.upcoming.lead.count.is_some() {
        return Err(not_a_move(part.text()));
    }
    require_mover(survey.words, AnswerForm::Directions, Notation::Letters)?;
    let mut reader = Reader::new(part, &survey, Notation::Letters, play);
    while let Some(item) = part.next() {
        reader.direction(&item)?;
    }
    let Item { lead, previous, .. } = part.upcoming;
    let is_filler = lead.words.is_within(ClassSet::ANYWHERE) && lead.count.is_none();
    let has_remark = previous != Sort::End && !is_filler;
    if part.advance() || has_remark {
        return Err(not_a_move(&part.text()[lead.start..lead.end]));
    }
    part.require_whole()
}

/// Refuses directions whose words say that the tile moves where the blank does, or the other way round.
fn require_mover(words: ClassSet, form: AnswerForm, notation: Notation) -> Result<(), ParseError> {
    let names_tile = match form {
        AnswerForm::Directions => notation.names_tile(),
        AnswerForm::TilesAndDirections => true,
        _ => return Ok(()),
    };
    let template = if names_tile && words.has(Class::Blank) {
        "the answer says that the blank moves, but its directions are read as the tile's"
    } else if !names_tile && words.meets(ClassSet::OF_TILE) {
        "the answer says that a tile moves, but its directions are read as the blank's"
    } else {
        return Ok(());
    };
    Err(ParseError::ambiguous(template))
}

/// Has a method for the items of each form.
struct Reader<'a, 'r, 'p> {
    part: Part<'a>,
    notation: Notation,
    play: &'r mut Play<'p>,
    /// Whether every arrow is a move, since no word is.
    are_arrows_moves: bool,
    /// The blank's last direction, while a number may still repeat it.
    repeatable: Option<Move>,
    /// A tile whose direction is still to come.
    waiting: Option<u16>,
}

impl<'a, 'r, 'p> Reader<'a, 'r, 'p> {
    fn new(
        part: Part<'a>,
        survey: &Survey<'_>,
        notation: Notation,
        play: &'r mut Play<'p>,
    ) -> Self {
        let are_arrows_moves = survey.directions == 0;
        Reader { part, notation, play, are_arrows_moves, repeatable: None, waiting: None }
    }

    /// The direction of an arrow that is no separator.
    fn arrow(&self, item: &Item<'_>) -> Option<Move> {
        let Sort::Arrow(way) = item.atom.sort else { return None };
        (self.are_arrows_moves || item.is_listed_arrow(self.part.text())).then_some(way)
    }

    fn board(&mut self, board: Slide<'_>) -> Result<(), ParseError> {
        (self.play)(board);
        self.require_direction()
    }

    /// `ldrr`, `left`, `←`, or the count of `R2`.
    fn direction(&mut self, item: &Item<'_>) -> Result<(), ParseError> {
        let last = self.repeatable.take();
        match item.atom.sort {
            Sort::Number => return self.repeat(last, item),
            Sort::Moves => {
                let mut rest = item.atom.text;
                while let Some((named, after)) = words::first_move(rest) {
                    self.make(named);
                    rest = after;
                }
            }
            _ => self.arrow(item).into_iter().for_each(|named| self.make(named)),
        }
        Ok(())
    }

    fn make(&mut self, named: Move) {
        let direction = self.notation.of_blank(named);
        (self.play)(Slide::Blank(direction, 1));
        self.repeatable = Some(direction);
    }

    fn repeat(
        &mut self,
        last: Option<Move>,
        Item { lead, atom, .. }: &Item<'_>,
    ) -> Result<(), ParseError> {
        match (last, number(atom.text)) {
            (Some(direction), Some(times @ 1..=MOST_REPEATS)) if lead.gap == Gap::None => {
                (self.play)(Slide::Blank(direction, times as usize - 1));
                Ok(())
            }
            _ => {
                let text = self.part.text();
                let before = text[..atom.start].strip_suffix(|c: char| c.is_ascii_alphabetic());
                Err(not_a_move(&text[before.map_or(atom.start, str::len)..atom.end]))
            }
        }
    }

    /// `5`, or several tiles with no gaps between them.
    fn tiles(&mut self, atom: &Atom<'_>, size: Size) -> Result<(), ParseError> {
        self.require_unsigned(atom)?;
        let mut digits = atom.text.chars().filter_map(|c| normal(c).to_digit(10)).peekable();
        while digits.peek().is_some() {
            let digits = digits.by_ref().take(size.tile_digits());
            let tile = digits.fold(0, |tile, digit| 10 * tile + digit);
            (self.play)(Slide::Tile(tile.try_into().unwrap_or(u16::MAX), None));
        }
        Ok(())
    }

    /// The `5` or the `right` of `5 right`.
    fn tile_and_direction(&mut self, item: &Item<'_>) -> Result<(), ParseError> {
        let atom = &item.atom;
        let way = match atom.sort {
            Sort::Number => {
                self.require_unsigned(atom)?;
                self.require_direction()?;
                let tile = number(atom.text).and_then(|tile| tile.try_into().ok());
                self.waiting = Some(tile.unwrap_or(u16::MAX));
                return Ok(());
            }
            Sort::Moves => words::only_move(atom.text),
            _ if self.arrow(item).is_none() => return Ok(()),
            _ => self.arrow(item),
        };
        let (tile, way) = self.waiting.take().zip(way).ok_or_else(|| not_a_tile(atom.text))?;
        (self.play)(Slide::Tile(tile, Some(way)));
        Ok(())
    }

    fn require_unsigned(&self, atom: &Atom<'_>) -> Result<(), ParseError> {
        if atom.sort != Sort::Number || !self.part.atoms().is_negative(atom) {
            return Ok(());
        }
        let text = self.part.text();
        let sign = text[..atom.start].trim_end_matches(|c| normal(c) == '-').len();
        Err(not_a_tile(&text[sign..atom.end]))
    }

    fn require_direction(&self) -> Result<(), ParseError> {
        let Some(tile) = self.waiting else { return Ok(()) };
        let template = "tile {} has no direction after it, though other tiles have";
        Err(ParseError::new(ParseErrorKind::Unrecognised, template).with_figures(&[tile.into()]))
    }
}

fn not_a_move(text: &str) -> ParseError {
    ParseError::unrecognised("{text} is not a move", text)
}

fn not_a_tile(text: &str) -> ParseError {
    ParseError::unrecognised("{text} is not a tile", text)
}
