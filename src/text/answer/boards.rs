//! The boards that an answer shows, alone or among its moves. The grammar of boards reads them.

use super::atoms::Gap;
use super::items::Item;
use super::part::Part;
use super::words::Sort;
use crate::rules::Size;
use crate::text::chars::{lines, trimmed};
use crate::text::error::{ParseError, ParseErrorKind};
use crate::text::grammar::{Found, Layout, Shaper, Sink, Tally};
use crate::text::lexer::{Kind, Lexer};

/// What comes next in an answer.
pub enum Shown<'s, 'a> {
    Board(&'s [u16]),
    /// An item that is no cell.
    Other(&'s Item<'a>),
}

pub type Viewer<'v, 'a> = dyn FnMut(Shown<'_, 'a>) -> Result<(), ParseError> + 'v;

/// Whether a number touches the direction before it, as in `R2`.
pub fn is_repeat(item: &Item<'_>) -> bool {
    item.previous == Sort::Moves && item.lead.gap == Gap::None
}

/// Whether an item of an answer with boards is a cell, or several. `rest` follows it.
pub fn is_cell(item: &Item<'_>, rest: &Part<'_>, size: Size) -> bool {
    match item.atom.sort {
        Sort::Number => !is_repeat(item) && !is_tile(item, &rest.upcoming, size),
        Sort::Cell => true,
        // The grammar takes any one odd character for the blank.
        Sort::Unknown => item.atom.text.parse::<char>().is_ok() && !rest.upcoming.lead.has_colon,
        _ => false,
    }
}

/// `5 right`, or `Slide 5` before a board.
fn is_tile(item: &Item<'_>, next: &Item<'_>, size: Size) -> bool {
    let Item { lead, atom, .. } = item;
    let is_labelled = !lead.words.is_empty() || lead.is_entry;
    let is_first = is_labelled || lead.gap == Gap::Line;
    let is_last = next.lead.gap == Gap::Line || next.lead.has_colon;
    let has_direction = next.atom.sort == Sort::Moves && next.lead.gap != Gap::Line;
    atom.text.len() <= size.tile_digits()
        && ((is_first && has_direction) || (is_labelled && is_last))
}

/// How many boards there are, or `None` if one is faulty.
pub fn count(mut part: Part<'_>, size: Size) -> Option<usize> {
    let mut boards = 0;
    let view = &mut |shown: Shown<'_, '_>| {
        boards += usize::from(matches!(shown, Shown::Board(_)));
        Ok(())
    };
    read(&mut part, size, view).ok()?;
    Some(boards)
}

/// Shows `view` each board and each other item, in order, until either finds a fault.
pub fn read<'a>(
    part: &mut Part<'a>,
    size: Size,
    view: &mut Viewer<'_, 'a>,
) -> Result<(), ParseError> {
    let text = part.text();
    let mut shaper = Shaper::new(Layout { size, is_explicit: true, is_declared: false });
    // Where the cells start that have not been read. A blank may be punctuation, as `.` is, so they
    // take in all the text between other atoms.
    let mut start = part.start;
    while let Some(item) = part.next() {
        if !is_cell(&item, part, size) {
            view(Shown::Other(&item))?;
            start = item.atom.end.max(part.upcoming.lead.end);
            continue;
        }
        let next = part.upcoming;
        let mut after = *part;
        let is_followed = after.next().is_some() && is_cell(&next, &after, size);
        if is_followed && next.lead.is_empty() {
            continue;
        }
        let end = if next.lead.is_empty() { next.atom.start } else { next.lead.start };
        let mut outcome = Ok(());
        let out = &mut |found: Found<'_>| {
            outcome = outcome.and_then(|()| view(Shown::Board(cells_of(&found, size)?)));
        };
        read_span(&mut shaper, &text[start..end], out);
        if !is_followed {
            shaper.close(out);
        }
        outcome?;
        start = next.lead.end;
    }
    Ok(())
}

fn cells_of<'f>(found: &Found<'f>, size: Size) -> Result<&'f [u16], ParseError> {
    match found {
        Found::Board(draft) if draft.size == size && draft.cells.contains(&0) => Ok(draft.cells),
        Found::Invalid(error) => Err(error.without_line()),
        _ => Err(ParseError::new(
            ParseErrorKind::Size,
            "a board of the answer has another size, or no blank",
        )),
    }
}

/// Reads text that is only cells, a board at a time, which needs no allocator.
fn read_span(shaper: &mut Shaper, span: &str, out: &mut Sink) {
    let size = shaper.layout().size;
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
        let mut lexer = Lexer::new(line, None);
        let mut tally = Tally::default();
        let mut start = 0;
        loop {
            let token = lexer.next_outlined();
            let due = Some(shaper.lacking()).filter(|&lacking| lacking > 1);
            let is_full =
                token.kind.is_cell_like() && tally.cells(size) >= due.unwrap_or(size.cell_count());
            if is_full || token.kind == Kind::End {
                shaper.read(1, lexer.within(start, token.start), out);
                tally = Tally::default();
                start = token.start;
            }
            if token.kind == Kind::End {
                break;
            }
            tally.add(&lexer, token, size);
        }
    }
}
