//! The second layer: one line's tokens to cells.
//!
//! Some tokens mean what the rest of their line shows them to. `12` is two cells in `12/3x` and
//! one in `9 10 11 12`, and the last comma of `1,5,` is a blank only if the row lacks a cell.

use super::token::{self, Chunk, Token, tokens};
use super::window::Source;
use crate::rules::shape::Shape;
use crate::text::error::{Cause, ParseError};
use crate::value::grid::Grid;

#[derive(Clone, Copy)]
pub enum Item<'a> {
    /// A tile, or 0 for the blank.
    Cell(u8),
    /// Something that stands where a cell should.
    Stray(&'a str),
    Named(Grid),
    Slash,
    Open,
    Close,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Start,
    Finish,
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub source: Source<'a>,
    shape: Shape,
    /// The number of cells, strays included.
    pub cells: usize,
    pub highest_tile: u8,
    /// Whether at least half of it is words, and no chunk has the length of a board.
    pub is_wordy: bool,
    /// The line's one chunk, if it holds nothing else.
    pub lone_chunk: Option<&'a str>,
    /// The shortest packed chunk that is several cells.
    splits_from: usize,
    /// A tab delimits fields unless commas do.
    delimiter: Token<'a>,
    slashes_end_rows: bool,
    empty_blank: Option<End>,
}

impl<'a> Line<'a> {
    pub fn new(source: Source<'a>, shape: Shape) -> Line<'a> {
        let census = Census::of(source.text);
        // In `02,` the comma shows that the row has a second field.
        let is_padded_field =
            census.zero_led_pairs == census.chunks && (census.has_commas || census.has_tabs);
        let rows_are_pairs = census.slashes > 0
            || (shape.columns() == 2 && shape.cell_count() <= 10 && !is_padded_field);
        let mut line = Line {
            source,
            shape,
            cells: 0,
            highest_tile: 0,
            is_wordy: census.words > 0
                && 2 * census.words >= census.chunks
                && census.longest_packed != shape.cell_count(),
            lone_chunk: census.last_chunk.filter(|_| census.chunks == 1 && !census.has_brackets),
            splits_from: match census.single_cells {
                0 if rows_are_pairs && census.zero_led_pairs < 2 => 2,
                0 => 3,
                _ => 4,
            },
            delimiter: if census.has_commas { Token::Comma } else { Token::Tab },
            slashes_end_rows: false,
            empty_blank: None,
        };

        let (mut cells, mut blanks, mut highest_tile) = (0, 0, 0);
        let empty_ends = line.walk(|item| match item {
            Item::Cell(tile) => {
                (cells, blanks, highest_tile) =
                    (cells + 1, blanks + usize::from(tile == 0), highest_tile.max(tile))
            }
            Item::Stray(_) => cells += 1,
            Item::Named(grid) => (cells, blanks) = (cells + grid.shape().cell_count(), blanks + 1),
            _ => {}
        });
        let is_one_short =
            cells + 1 == shape.columns() || (cells + 1).is_multiple_of(shape.cell_count());
        if is_one_short && blanks <= cells / shape.cell_count() && !census.has_brackets {
            line.empty_blank = match empty_ends {
                [true, false] => Some(End::Start),
                [false, true] => Some(End::Finish),
                // With an empty field at both ends, the blank could be either.
                _ => None,
            };
        }
        line.cells = cells + usize::from(line.empty_blank.is_some());
        line.highest_tile = highest_tile;
        line.lone_chunk = line.lone_chunk.filter(|_| line.empty_blank.is_none());
        line.slashes_end_rows = census.slashes + 1 < cells;
        line
    }

    /// Gives `each` the line's items. `in_brackets` says that an earlier line left one open.
    pub fn items(&self, in_brackets: bool, mut each: impl FnMut(Item<'a>)) {
        let empty_blank = self.empty_blank.filter(|_| !in_brackets);
        if empty_blank == Some(End::Start) {
            each(Item::Cell(0));
        }
        self.walk(&mut each);
        if empty_blank == Some(End::Finish) {
            each(Item::Cell(0));
        }
    }

    /// Whether it is one chunk as long as a row, like `123` or the mistyped `1b3`.
    pub fn is_packed_row(&self) -> bool {
        self.lone_chunk.is_some_and(|chunk| chunk.chars().count() == self.shape.columns())
    }

    pub fn error(&self, cause: Cause) -> ParseError {
        self.source.error(cause)
    }

    /// Gives `each` the items between the line's ends, and says which ends have empty fields.
    fn walk(&self, mut each: impl FnMut(Item<'a>)) -> [bool; 2] {
        let mut starts_empty = false;
        let (mut previous, mut delimiters, mut quotes) = (None, 0_usize, 0);
        for token in tokens(self.source.text) {
            match token {
                _ if token == self.delimiter => {
                    // A list may start with a quoted empty cell: ['', 1, 2].
                    let is_quoted_blank =
                        previous == Some(Token::Open) && delimiters == 0 && quotes >= 2;
                    (delimiters, quotes) = (delimiters + 1 + usize::from(is_quoted_blank), 0);
                    continue;
                }
                Token::Quote => {
                    quotes += 1;
                    continue;
                }
                Token::Tab | Token::Comma => continue,
                Token::Close if quotes >= 2 => delimiters += 1,
                _ => {}
            }
            match previous {
                None => starts_empty = delimiters > 0,
                Some(_) => (1..delimiters).for_each(|_| each(Item::Cell(0))),
            }
            (previous, delimiters, quotes) = (Some(token), 0, 0);
            match token {
                Token::Chunk(text) => self.walk_chunk(text, &mut each),
                Token::EmptyCell => each(Item::Cell(0)),
                Token::Slash if self.slashes_end_rows => each(Item::Slash),
                Token::Open => each(Item::Open),
                Token::Close => each(Item::Close),
                _ => {}
            }
        }
        [starts_empty, delimiters > 0]
    }

    fn walk_chunk(&self, text: &'a str, each: &mut impl FnMut(Item<'a>)) {
        match Chunk::of(text) {
            Chunk::Cell(tile) => each(Item::Cell(tile)),
            Chunk::Packed { len } if len >= self.splits_from => {
                text.chars().filter_map(token::cell_of).for_each(|tile| each(Item::Cell(tile)));
            }
            Chunk::Packed { .. } => {
                each(token::tile_number(text).map_or(Item::Stray(text), Item::Cell))
            }
            Chunk::Named(board) => {
                each(Item::Named(Grid::named(self.shape, text).unwrap_or(board.into())))
            }
            Chunk::Word | Chunk::Stray => each(Item::Stray(text)),
        }
    }
}

/// What a line is made of.
#[derive(Default)]
struct Census<'a> {
    chunks: usize,
    last_chunk: Option<&'a str>,
    words: usize,
    single_cells: usize,
    /// Chunks like `02`. Two of them would be two blanks, so they must be padded numbers.
    zero_led_pairs: usize,
    longest_packed: usize,
    slashes: usize,
    has_commas: bool,
    has_tabs: bool,
    has_brackets: bool,
}

impl<'a> Census<'a> {
    fn of(line: &'a str) -> Census<'a> {
        let mut census = Census::default();
        for token in tokens(line) {
            match token {
                Token::Chunk(text) => census.add(text),
                Token::EmptyCell => census.add("x"),
                Token::Comma => census.has_commas = true,
                Token::Slash => census.slashes += 1,
                Token::Open | Token::Close => census.has_brackets = true,
                Token::Tab => census.has_tabs = true,
                Token::Quote => {}
            }
        }
        census
    }

    fn add(&mut self, text: &'a str) {
        self.chunks += 1;
        self.last_chunk = Some(text);
        match Chunk::of(text) {
            Chunk::Cell(_) => self.single_cells += 1,
            Chunk::Packed { len: 2 } if token::number(text).is_some_and(|value| value < 10) => {
                self.zero_led_pairs += 1
            }
            Chunk::Packed { len } => self.longest_packed = self.longest_packed.max(len),
            Chunk::Word => self.words += 1,
            _ => {}
        }
    }
}
