//! An answer that shows the boards passed through. The grammar of boards reads them.

use super::atoms::Sort;
use super::items::{Items, Meaning};
use super::words::Filler;
use crate::rules::Size;
use crate::text::chars::{lines, trimmed};
use crate::text::error::{ParseError, ParseErrorKind};
use crate::text::grammar::{Found, Layout, Shaper, Sink, Tally};
use crate::text::lexer::{Kind, Lexer};

/// Gives `each` the cells of every board, and says how many boards there are.
pub fn read(body: &str, size: Size, each: &mut dyn FnMut(&[u16])) -> Result<usize, ParseError> {
    let mut outcome = Ok(0);
    let out = &mut |found: Found<'_>| {
        outcome = outcome.and_then(|boards| match found {
            Found::Board(draft) if draft.size == size && draft.cells.contains(&0) => {
                each(draft.cells);
                Ok(boards + 1)
            }
            Found::Invalid(error) => Err(ParseError::without_line(error)),
            _ => Err(ParseError::new(
                ParseErrorKind::Size,
                "a board of the answer has another size, or no blank",
            )),
        });
    };
    let mut shaper = Shaper::default();
    shaper.plain.layout = Layout { size, is_explicit: true, is_declared: false };
    let mut start = 0;
    for (meaning, atom) in Items::new(body) {
        let is_cell = matches!(meaning, Meaning::Said | Meaning::Filler(Filler::OfBlank));
        if !is_cell || matches!(atom.sort, Sort::Arrow(_)) {
            read_span(&mut shaper, &body[start..atom.start.max(start)], out);
            start = atom.end.max(start);
        }
    }
    read_span(&mut shaper, &body[start..], out);
    shaper.close(out);
    outcome
}

/// Reads text that is only cells, a board at a time, which needs no allocator.
fn read_span(shaper: &mut Shaper, span: &str, out: &mut Sink) {
    let size = shaper.plain.layout.size;
    let cells_in = |text| Tally::of(Lexer::new(text, None), size).cells(size);
    for line in lines(span) {
        let unbulleted =
            trimmed(line).strip_prefix(['-', '*']).filter(|rest| rest.starts_with(' '));
        let line = unbulleted
            .filter(|rest| cells_in(rest).is_multiple_of(size.cell_count()))
            .unwrap_or(line);
        if trimmed(line) == "." {
            continue;
        }
        let (mut lexer, mut tally, mut start) = (Lexer::new(line, None), Tally::default(), 0);
        loop {
            let token = lexer.next_outlined();
            let due = Some(shaper.plain.lacking()).filter(|&lacking| lacking > 1);
            let is_full =
                token.kind.is_cell_like() && tally.cells(size) >= due.unwrap_or(size.cell_count());
            if is_full || token.kind == Kind::End {
                shaper.read(1, lexer.within(start, token.start), out);
                (tally, start) = (Tally::default(), token.start);
            }
            if token.kind == Kind::End {
                break;
            }
            tally.add(&lexer, token, size);
        }
    }
}
