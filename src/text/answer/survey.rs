//! One look at every item of an answer, which shows its form.

use super::atoms::Atom;
use super::boards;
use super::lead::Link;
use super::part::Part;
use super::replay::AnswerForm;
use super::words::{self, ClassSet, Sort};
use crate::rules::{Move, Size};
use crate::text::error::ParseError;

/// The most characters of moves that a message quotes before the fault in their word.
const LONGEST_CONTEXT: usize = 16;

#[derive(Default)]
pub struct Survey<'a> {
    /// The classes of the words in its label, among its moves, and in a closing remark.
    pub words: ClassSet,
    pub boards: usize,
    /// The items that are surely directions, the numbers, and the arrows that may separate.
    pub directions: usize,
    numbers: usize,
    arrows: usize,
    /// An arrow that cannot be a separator.
    moving_arrow: Option<&'a str>,
    last_arrow: Option<Atom<'a>>,
    /// The first item that is no board's cell.
    first: Option<Atom<'a>>,
    /// The numbers that do not touch the direction before them.
    loose_numbers: usize,
    /// The digits and blanks, which may be enough for a board.
    cells: usize,
    has_blank: bool,
    ends_in_board: bool,
    ends_in_arrow: bool,
    /// The first words that are not listed, or not in their place.
    unknown: Option<&'a str>,
}

impl<'a> Survey<'a> {
    pub fn of(part: Part<'a>, size: Size) -> Survey<'a> {
        let survey = Survey::without_boards(part);
        if survey.cells + 1 < size.cell_count() {
            return survey;
        }
        // A faulty board is still a board if it has a blank, which no list of tiles has.
        match boards::count(part, size).unwrap_or(usize::from(survey.has_blank)) {
            0 => survey,
            boards => Survey { boards, ..Survey::take(part, Some(size)) },
        }
    }

    pub fn without_boards(part: Part<'a>) -> Survey<'a> {
        Survey::take(part, None)
    }

    /// With `boards`, the cells of boards of that size are left out.
    #[inline(never)]
    fn take(mut part: Part<'a>, boards: Option<Size>) -> Survey<'a> {
        let mut survey = Survey { words: part.label, ..Survey::default() };
        let mut may_separate = false;
        while let Some(item) = part.next() {
            let atom = item.atom;
            survey.words = survey.words.union(item.lead.words);
            if item.link == Link::Misplaced || (item.link == Link::Shows && boards.is_none()) {
                survey.unknown.get_or_insert(&part.text()[item.lead.start..item.lead.end]);
            }
            survey.has_blank |= atom.sort == Sort::Cell || atom.text == "0";
            survey.ends_in_board = boards.is_some_and(|size| boards::is_cell(&item, &part, size));
            survey.ends_in_arrow = false;
            match atom.sort {
                _ if survey.ends_in_board => {}
                Sort::Number => survey.add_number(&atom, boards::is_repeat(&item)),
                Sort::Arrow(way) if !item.is_listed_arrow(part.text()) => {
                    survey.add_arrow(atom, may_separate && matches!(way, Move::Right | Move::Down));
                }
                Sort::Moves | Sort::Arrow(_) => survey.directions += 1,
                _ => {
                    survey.cells += 1;
                    survey.unknown.get_or_insert_with(|| fault_in(atom.text));
                }
            }
            if !survey.ends_in_board {
                survey.first.get_or_insert(atom);
            }
            may_separate = !matches!(atom.sort, Sort::Arrow(_));
        }
        if part.upcoming.atom.sort == Sort::End {
            survey.words = survey.words.union(part.upcoming.lead.words);
        }
        survey
    }

    fn add_number(&mut self, number: &Atom<'_>, is_repeat: bool) {
        self.numbers += 1;
        if !is_repeat {
            self.loose_numbers += 1;
            self.cells += number.text.len();
        }
    }

    fn add_arrow(&mut self, arrow: Atom<'a>, may_separate: bool) {
        if !may_separate || self.last_arrow.is_some_and(|last| last.sort != arrow.sort) {
            self.moving_arrow.get_or_insert(arrow.text);
        }
        self.arrows += 1;
        self.last_arrow = Some(arrow);
        self.ends_in_arrow = true;
    }

    pub fn has_tiles(&self) -> bool {
        self.loose_numbers > 0
    }

    pub fn is_one_move(&self) -> bool {
        let is_single =
            |first: Atom<'_>| first.sort != Sort::Moves || words::only_move(first.text).is_some();
        self.directions + self.arrows == 1 && self.numbers == 0 && self.first.is_some_and(is_single)
    }

    /// # Errors
    ///
    /// If it has an unknown word, or an arrow that may be a move or a separator.
    pub fn form(&self, part: &Part<'_>) -> Result<AnswerForm, ParseError> {
        let starts_with_tile = self.first.is_some_and(|first| first.sort == Sort::Number);
        if let Some(words) = self.unknown {
            let template =
                if starts_with_tile { "{text} is not a tile" } else { "{text} is not a move" };
            return Err(part.refuse(template, words));
        }
        let are_arrows_moves = self.directions == 0;
        let (form, moves) = if !starts_with_tile {
            let may_be_boards = self.moving_arrow.is_none() || self.ends_in_arrow;
            match are_arrows_moves {
                true if self.boards > 0 && may_be_boards => (AnswerForm::Boards, 0),
                true => return Ok(AnswerForm::Directions),
                false => (AnswerForm::Directions, self.directions),
            }
        } else if !are_arrows_moves {
            (AnswerForm::TilesAndDirections, self.numbers)
        } else if self.arrows == self.numbers {
            return Ok(AnswerForm::TilesAndDirections);
        } else {
            (AnswerForm::Tiles, self.numbers)
        };
        // A last board shows whether any arrow was meant as a move.
        let is_checked = self.ends_in_board && form != AnswerForm::Boards;
        self.require_separators(is_checked || self.arrows + 1 == moves + self.boards).map(|()| form)
    }

    /// Beside other items, arrows only separate, and then one stands between every two items.
    fn require_separators(&self, are_enough: bool) -> Result<(), ParseError> {
        let doubtful = match self.last_arrow {
            Some(last) if self.ends_in_arrow || !are_enough => Some(last.text),
            _ => None,
        };
        match self.moving_arrow.or(doubtful) {
            Some(arrow) => Err(ParseError::unrecognised(
                "{text} may be a move or a separator; put one between every two moves, or none",
                arrow,
            )),
            None => Ok(()),
        }
    }
}

/// The whole word that holds a fault, unless a message would then cut the fault off.
fn fault_in(word: &str) -> &str {
    let rest = words::after_moves(word);
    if word.len() - rest.len() > LONGEST_CONTEXT { rest } else { word }
}
