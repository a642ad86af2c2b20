//! A judge's token stream: exactly nine cells, however their lines are broken.

use super::cells::holds;
use super::validate::{Draft, Place};
use crate::rules::Size;
use crate::text::error::ParseError;
use crate::text::lexer::{Kind, Lexer};

const CELLS: usize = Size::EIGHT_PUZZLE.cell_count();

/// The cells of an input so far. They all differ, so no reading with a size line fits them.
#[derive(Clone, Default)]
pub struct TokenStream {
    cells: [u16; CELLS],
    len: usize,
}

impl TokenStream {
    /// Takes a line, and says whether the input may still be a token stream.
    pub fn add(&mut self, mut line: Lexer<'_>) -> bool {
        loop {
            let token = line.next_outlined();
            let (taken, free) = self.cells.split_at_mut(self.len);
            match (token.kind, free.first_mut()) {
                _ if token.delimiters > 0 => return false,
                (Kind::End, _) => return true,
                (Kind::Cell(tile), Some(cell))
                    if usize::from(tile) < CELLS && !holds(taken, tile) =>
                {
                    *cell = tile;
                }
                _ => return false,
            }
            self.len += 1;
        }
    }

    /// How many more cells it needs.
    pub fn lacking(&self) -> usize {
        CELLS - self.len
    }

    /// The board, once no cell is lacking.
    pub fn draft<'a>(
        &'a mut self,
        place: &'a Place,
        last_line: u64,
    ) -> Result<Draft<'a>, ParseError> {
        Draft::settle(Size::EIGHT_PUZZLE, &mut self.cells, place, last_line, None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lacking(text: &str) -> Option<usize> {
        let mut stream = TokenStream::default();
        text.lines().all(|line| stream.add(Lexer::new(line, None))).then(|| stream.lacking())
    }

    #[test]
    fn it_is_different_single_cells_between_spaces() {
        assert_eq!(lacking("2 3 4 1\n5 x 7\n\n6 8"), Some(0));
        assert_eq!(lacking("2\n3 4"), Some(6));
        for text in ["2\n1 2", "1\n2345678x", "1,2", "1 2 3 4 5 6 7 8 0 1", "[1 2]"] {
            assert_eq!(lacking(text), None, "{text}");
        }
    }
}
