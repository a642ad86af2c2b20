//! Boards by themselves, in a layout.

use anyhow::{Result, bail};
use tilebase::{Board, BoardLayout, Puzzle};

use super::direct;
use crate::args::LayoutOption;
use crate::console::Console;

pub struct BoardPrinter {
    layout: BoardLayout,
    has_printed: bool,
}

impl BoardPrinter {
    /// `is_text` is whether the format prints boards by themselves.
    pub fn new(
        LayoutOption { layout }: LayoutOption,
        blank: Option<char>,
        is_text: bool,
        console: &mut Console,
    ) -> Result<BoardPrinter> {
        if blank.is_some_and(|blank| {
            !is_text && !blank.is_alphanumeric() && !matches!(blank, '_' | '.' | '*')
        }) {
            bail!("in CSV or JSON, --blank takes a letter, 0, or one of _ . *");
        }
        console.blank = blank;
        if layout.is_some() && !is_text {
            bail!("--layout is for plain boards, so it cannot go with that --format");
        }
        Ok(BoardPrinter { layout: layout.unwrap_or_default(), has_printed: false })
    }

    #[inline]
    pub fn print(&mut self, board: &Puzzle, console: &mut Console) -> Result<()> {
        if let (BoardLayout::Packed, Ok(board)) = (self.layout, Board::try_from(board)) {
            console.pending.extend(direct::cells(board));
            console.pending.push(b'\n');
            return console.flush_if_full();
        }
        if std::mem::replace(&mut self.has_printed, true) && self.layout == BoardLayout::Grid {
            console.line("")?;
        }
        console.line(self.layout.display(board))
    }
}
