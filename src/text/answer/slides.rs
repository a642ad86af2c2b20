//! An answer's items to moves, in whichever form it has.

use super::atoms::{Atom, Atoms, Sort};
use super::items::{Items, Meaning};
use super::replay::{AnswerForm, Slide};
use super::words::{self, Filler, Label};
use super::{boards, frame};
use crate::rules::{Move, Size};
use crate::text::chars::{is_space, normal, number};
use crate::text::error::{ParseError, ParseErrorKind};
use crate::text::notation::Notation;

/// The most moves that one count stands for. No row has more than 254 tiles to slide.
const MOST_REPEATS: u64 = 999;

type Play<'a> = dyn FnMut(Slide<'_>) + 'a;

/// Gives `each` the moves of text that holds only the blank's directions.
pub fn directions(text: &str, each: &mut dyn FnMut(Move)) -> Result<(), ParseError> {
    let survey = Survey::of(text);
    read_directions(text, Notation::Letters, &survey, &mut |slide| {
        if let Slide::Blank(direction) = slide {
            each(direction);
        }
    })
}

/// Plays the moves of `body`, which follows `label`.
pub fn read(
    label: &str,
    body: &str,
    notation: Notation,
    size: Size,
    play: &mut Play,
) -> Result<AnswerForm, ParseError> {
    let survey = Survey::of(body);
    if let Some(last) = survey.last.filter(|_| survey.ends_in_nothing) {
        return Err(not_a_move(body, last.start, last.end));
    }
    if survey.numbers == 0 || survey.starts_with_direction {
        return read_directions(body, notation, &survey, play).map(|()| AnswerForm::Directions);
    }
    if survey.words == 0 && survey.digits + 1 >= size.cell_count() {
        match boards::read(body, size, &mut |_| {}) {
            Ok(count) => {
                survey.require_separators(count)?;
                boards::read(body, size, &mut |cells| play(Slide::Board(cells)))?;
                return Ok(AnswerForm::Boards);
            }
            // No list of tiles has a blank.
            Err(error) if survey.has_blank => return Err(error),
            Err(_) => {}
        }
    }
    require_tile(label, body, &survey)?;
    read_tiles(body, size, &survey, play)
}

/// What one look at every item shows.
#[derive(Default)]
struct Survey<'a> {
    /// The words that are moves, the numbers and their digits, and the arrows that may separate.
    words: usize,
    numbers: usize,
    digits: usize,
    arrows: usize,
    /// An arrow that cannot be a separator.
    moving_arrow: Option<Atom<'a>>,
    last_arrow: Option<Atom<'a>>,
    starts_with_direction: bool,
    has_blank: bool,
    /// The last item that is no punctuation, and whether it is a label or filler that leads nowhere.
    last: Option<Atom<'a>>,
    ends_in_nothing: bool,
}

impl<'a> Survey<'a> {
    fn of(body: &'a str) -> Survey<'a> {
        let (mut survey, mut previous) = (Survey::default(), None);
        for (meaning, atom) in
            Items::new(body).filter(|(meaning, _)| *meaning != Meaning::Punctuation)
        {
            let is_dangling = match meaning {
                Meaning::Label => previous.is_some(),
                Meaning::Filler(_) => previous.is_none() && !atom.text.starts_with('\\'),
                _ => false,
            };
            (survey.last, survey.ends_in_nothing) = (Some(atom), is_dangling);
            if meaning != Meaning::Said {
                continue;
            }
            let is_move = match atom.sort {
                Sort::Number => {
                    (survey.numbers, survey.digits) =
                        (survey.numbers + 1, survey.digits + atom.text.len());
                    false
                }
                Sort::Arrow(way) if !is_listed(body, atom) => {
                    let is_separator = matches!(previous, Some(Sort::Word | Sort::Number))
                        && matches!(way, Move::Right | Move::Down)
                        && survey.last_arrow.is_none_or(|last| last.sort == atom.sort);
                    survey.moving_arrow = survey.moving_arrow.or((!is_separator).then_some(atom));
                    (survey.arrows, survey.last_arrow) = (survey.arrows + 1, Some(atom));
                    true
                }
                _ => {
                    let is_move =
                        atom.sort != Sort::Word || words::after_moves(atom.text).is_empty();
                    survey.words += usize::from(is_move);
                    is_move
                }
            };
            survey.has_blank |= matches!(atom.text, "0" | "x" | "X" | "_" | "null" | "None");
            survey.starts_with_direction |= is_move && previous.is_none();
            previous = Some(atom.sort);
        }
        if matches!(previous, Some(Sort::Arrow(_))) {
            survey.moving_arrow = survey.moving_arrow.or(survey.last_arrow);
        }
        survey
    }

    /// Beside other items, arrows only separate, and then one stands between every two items.
    fn require_separators(&self, items: usize) -> Result<(), ParseError> {
        match self.moving_arrow.or(self.last_arrow.filter(|_| self.arrows + 1 != items)) {
            Some(arrow) => Err(ParseError::unrecognised(
                "{text} may be a move or a separator; put one between every two moves, or none",
                arrow.text,
            )),
            None => Ok(()),
        }
    }
}

/// Whether an arrow is a list's item, and so surely a move.
fn is_listed(body: &str, arrow: Atom<'_>) -> bool {
    let is_mark = |c| matches!(normal(c), '"' | '\'' | ',');
    body[..arrow.start].chars().rfind(|&c| !is_space(c)).is_some_and(is_mark)
        || body[arrow.end..].chars().find(|&c| !is_space(c)).is_some_and(is_mark)
}

fn read_directions(
    body: &str,
    notation: Notation,
    survey: &Survey<'_>,
    play: &mut Play,
) -> Result<(), ParseError> {
    if survey.words > 0 {
        survey.require_separators(survey.words)?;
    }
    let contrary = if notation.names_tile() { Filler::OfBlank } else { Filler::OfTile };
    // The last move, and where its text ends.
    let mut last: Option<(Move, usize)> = None;
    for (meaning, atom) in Items::new(body) {
        let mut make = |named: Move| {
            play(Slide::Blank(notation.of_blank(named)));
            Some((named, atom.end))
        };
        match (meaning, atom.sort) {
            (Meaning::Said, Sort::Arrow(_)) if survey.words > 0 && !is_listed(body, atom) => {}
            (Meaning::Said, Sort::Arrow(named)) => last = make(named),
            (Meaning::Said, Sort::Number) => {
                let count = number(atom.text).filter(|count| (1..=MOST_REPEATS).contains(count));
                let repeated = last.filter(|&(_, end)| end == atom.start).zip(count);
                let ((named, _), count) =
                    repeated.ok_or_else(|| not_a_move(body, atom.start, atom.end))?;
                (1..count).for_each(|_| _ = make(named));
            }
            (Meaning::Said, _) => {
                let mut rest = atom.text;
                while !rest.is_empty() {
                    let error = || not_a_move(body, atom.end - rest.len(), atom.end);
                    let (named, after) = words::first_move(rest).ok_or_else(error)?;
                    (last, rest) = (make(named), after);
                }
            }
            _ if meaning == Meaning::Filler(contrary) => {
                return Err(not_a_move(body, atom.start, atom.end));
            }
            _ => {}
        }
    }
    Ok(())
}

/// Refuses a lone number that may be a count, as in `Moves: 8`.
fn require_tile(label: &str, body: &str, survey: &Survey<'_>) -> Result<(), ParseError> {
    let is_plain = |word| words::label(word) == Some(Label::Plain) || words::filler(word).is_some();
    let mut words =
        Atoms::new(label).chain(Atoms::new(body)).filter(|atom| atom.sort == Sort::Word);
    let is_lone = survey.numbers == 1 && survey.words == 0 && !body.contains(['[']);
    match words.find(|atom| is_lone && !is_plain(atom.text)) {
        Some(word) if !label.is_empty() || words::label(word.text).is_some() => {
            let template = "a lone number after {text} may be a count, and not a tile";
            Err(ParseError::new(ParseErrorKind::Ambiguous, template).quoting(word.text))
        }
        _ => Ok(()),
    }
}

fn read_tiles(
    body: &str,
    size: Size,
    survey: &Survey<'_>,
    play: &mut Play,
) -> Result<AnswerForm, ParseError> {
    let has_directions = survey.words > 0 || survey.arrows == survey.numbers;
    if !has_directions || survey.words > 0 {
        survey.require_separators(survey.numbers)?;
    }
    let not_a_tile = |atom: Atom<'_>| ParseError::unrecognised("{text} is not a tile", atom.text);
    let mut waiting = None;
    for (meaning, atom) in Items::new(body) {
        let way = match (meaning, atom.sort) {
            (Meaning::Filler(Filler::OfBlank), _) if has_directions => {
                return Err(not_a_tile(atom));
            }
            (Meaning::Said, Sort::Number) if frame::is_negative(body, atom) => {
                return Err(ParseError::unrecognised(
                    "{text} is not a tile",
                    &body
                        [body[..atom.start].trim_end_matches(|c| normal(c) == '-').len()..atom.end],
                ));
            }
            (Meaning::Said, Sort::Number) if !has_directions => {
                tiles(atom.text, size).for_each(|tile| play(Slide::Tile(tile, None)));
                continue;
            }
            (Meaning::Said, Sort::Number) => match waiting.replace(atom) {
                Some(bare) => return Err(lacks_direction(bare)),
                None => continue,
            },
            (Meaning::Said, Sort::Arrow(way))
                if has_directions && survey.words == 0 || is_listed(body, atom) =>
            {
                Some(way)
            }
            (Meaning::Said, Sort::Word) => {
                words::first_move(atom.text).filter(|(_, rest)| rest.is_empty()).map(|(way, _)| way)
            }
            _ => continue,
        };
        let (tile, way) = waiting.take().zip(way).ok_or_else(|| not_a_tile(atom))?;
        let tile = number(tile.text).and_then(|tile| tile.try_into().ok());
        play(Slide::Tile(tile.unwrap_or(u16::MAX), Some(way)));
    }
    match waiting {
        Some(bare) => Err(lacks_direction(bare)),
        None if has_directions => Ok(AnswerForm::TilesAndDirections),
        None => Ok(AnswerForm::Tiles),
    }
}

fn lacks_direction(tile: Atom<'_>) -> ParseError {
    ParseError::unrecognised("{text} has no direction after it, though other tiles have", tile.text)
}

/// The tiles of a number, which may be several with no gaps between them.
fn tiles(digits: &str, size: Size) -> impl Iterator<Item = u16> {
    let mut digits = digits.chars().filter_map(|c| normal(c).to_digit(10)).peekable();
    core::iter::from_fn(move || {
        digits.peek()?;
        let tile =
            digits.by_ref().take(size.tile_digits()).fold(0, |tile, digit| 10 * tile + digit);
        Some(tile.try_into().unwrap_or(u16::MAX))
    })
}

/// Quotes the whole word that holds the fault, unless the fault would then be cut off.
fn not_a_move(body: &str, start: usize, end: usize) -> ParseError {
    let word = body[..start].trim_end_matches(|c: char| c.is_ascii_alphanumeric()).len();
    ParseError::unrecognised(
        "{text} is not a move",
        &body[if start - word > 16 { start } else { word }..end],
    )
}
