//! What the grammar has found, until it is asked for. One line may hold a million boards, so each
//! takes little room.

use std::boxed::Box;
use std::collections::VecDeque;

use crate::rules::{Shape, Size};
use crate::text::error::ParseError;
use crate::text::grammar::Found;
use crate::text::names::Role;
use crate::text::note::{Note, NoteKind};
use crate::value::{Board, Grid, NamedGoal, Puzzle};

pub enum Item {
    Board(u64, Puzzle),
    Named(u64, NamedGoal, Size),
    Invalid(Box<ParseError>),
    Label(Role),
    Note(Box<Note>),
    Stop(Box<ParseError>),
}

/// Past so many items, small boards are kept as their ranks.
const ROOMY_ITEMS: usize = 1024;

enum Entry {
    Item(Item),
    /// A line, and how many of the ranks are its boards.
    Ranks(u64, usize),
}

#[derive(Default)]
pub struct Queue {
    entries: VecDeque<Entry>,
    ranks: VecDeque<(Shape, u32)>,
    has_odd_blank: bool,
}

impl Queue {
    /// `size` is the size in force.
    #[inline]
    pub fn add(&mut self, found: Found<'_>, size: Size) {
        let item = match found {
            Found::Board(draft) => match draft.puzzle() {
                Ok(board) => {
                    if let Some(odd) =
                        draft.odd.filter(|_| !std::mem::replace(&mut self.has_odd_blank, true))
                    {
                        let note = Note::new(odd.line, NoteKind::OddBlank, odd.text);
                        self.entries.push_back(Entry::Item(Item::Note(note.into())));
                    }
                    if self.entries.len() >= ROOMY_ITEMS
                        && let Ok(grid) = Grid::try_from(&board)
                    {
                        return self.add_rank(draft.place.line, grid);
                    }
                    Item::Board(draft.place.line, board)
                }
                Err(error) => Item::Invalid(error.into()),
            },
            Found::Named(line, goal) => Item::Named(line, goal, size),
            Found::Invalid(error) => Item::Invalid(error.into()),
            Found::Label(role) => Item::Label(role),
            Found::Note(note) => Item::Note(note.into()),
            Found::Stop(error) => Item::Stop(error.into()),
        };
        self.entries.push_back(Entry::Item(item));
    }

    #[cold]
    fn add_rank(&mut self, line: u64, grid: Grid) {
        self.ranks.push_back((grid.shape(), grid.rank()));
        match self.entries.back_mut() {
            Some(Entry::Ranks(last, count)) if *last == line => *count += 1,
            _ => self.entries.push_back(Entry::Ranks(line, 1)),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Item> {
        match self.entries.pop_front()? {
            Entry::Item(item) => Some(item),
            Entry::Ranks(line, count) => {
                if count > 1 {
                    self.entries.push_front(Entry::Ranks(line, count - 1));
                }
                let (shape, rank) = self.ranks.pop_front()?;
                Some(Item::Board(line, Grid::from_rank(shape, rank)?.into()))
            }
        }
    }

    /// Takes the 3×3 boards at the front, with or without a start's label, and says how many.
    #[inline]
    pub fn take_boards(&mut self, boards: &mut [Board]) -> usize {
        let mut taken = 0;
        while taken < boards.len() {
            match self.entries.front() {
                Some(Entry::Item(Item::Board(_, board))) => match Board::try_from(board) {
                    Ok(board) => (boards[taken], taken) = (board, taken + 1),
                    Err(_) => break,
                },
                Some(Entry::Item(Item::Label(Role::Board))) => {}
                _ => break,
            }
            self.entries.pop_front();
        }
        taken
    }
}
