//! CSV output. No cell of ours, and no tile's name, can hold a comma or a quote, so only kept cells
//! are quoted.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::rc::Rc;

use anyhow::Result;
use csv::{QuoteStyle, Terminator, WriterBuilder};
use tilebase::Puzzle;

use crate::console::Console;
use crate::keep::{Kept, Names};

/// CSV output, whose kept columns are those of its first row.
pub struct Csv {
    ours: &'static str,
    columns: Option<Names>,
    has_noted_loss: bool,
}

impl Csv {
    /// `ours` is the header of the columns after the kept ones.
    pub fn new(ours: &'static str) -> Csv {
        Csv { ours, columns: None, has_noted_loss: false }
    }

    /// Prints the header, unless that has been done.
    pub fn head(&mut self, kept: &Kept, console: &mut Console) -> Result<()> {
        if self.columns.is_some() {
            return Ok(());
        }
        self.columns = Some(kept.names.clone());
        if kept.has_byte_order_mark {
            console.pending.extend("\u{feff}".as_bytes());
        }
        kept.names.iter().try_for_each(|name| write_cell(name, console))?;
        console.line(self.ours)
    }

    pub fn row(&mut self, kept: &Kept, ours: impl Display, console: &mut Console) -> Result<()> {
        self.start_row(kept, console)?;
        console.line(ours)
    }

    /// Writes the kept cells of a row.
    pub fn start_row(&mut self, kept: &Kept, console: &mut Console) -> Result<()> {
        self.head(kept, console)?;
        let Some(columns) = self
            .columns
            .as_ref()
            .filter(|columns| !Rc::ptr_eq(columns, &kept.names) && **columns != kept.names)
        else {
            return kept.cells().try_for_each(|cell| write_cell(&cell, console));
        };
        let mut values: BTreeMap<_, _> = kept.names.iter().zip(kept.cells()).collect();
        let cells: Vec<_> =
            columns.iter().map(|name| values.remove(name).unwrap_or_default()).collect();
        if let Some(lost) = values.keys().next()
            && !std::mem::replace(&mut self.has_noted_loss, true)
        {
            let lost = String::from_utf8_lossy(lost);
            console.note(format_args!(
                "left out the field {lost:?}, which the first record lacks; name it in --keep"
            ))?;
        }
        cells.iter().try_for_each(|cell| write_cell(cell, console))
    }
}

/// Writes a cell and its comma.
fn write_cell(cell: &[u8], console: &mut Console) -> Result<()> {
    let cell = if is_formula(cell) { &[b"'", cell].concat() } else { cell };
    // In many countries a spreadsheet parts cells at `;`, and at a tab when text is pasted.
    if cell.iter().any(|byte| matches!(byte, b',' | b';' | b'\t' | b'"' | b'\r' | b'\n')) {
        let mut quoting = WriterBuilder::new();
        quoting
            .quote_style(QuoteStyle::Always)
            .terminator(Terminator::Any(b','))
            .buffer_capacity(256);
        return Ok(quoting.from_writer(&mut console.pending).write_record([cell])?);
    }
    console.pending.extend(cell);
    console.pending.push(b',');
    Ok(())
}

/// Whether a spreadsheet would run the cell, unless it had a leading `'`.
fn is_formula(cell: &[u8]) -> bool {
    if cell.first().is_none_or(u8::is_ascii_alphanumeric) {
        return false;
    }
    let text = String::from_utf8_lossy(cell);
    let is_number = text.parse::<f64>().is_ok() && !text.ends_with(char::is_alphabetic);
    let has_sign = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    !is_number && (has_sign || text.starts_with(['\t', '\r']))
}

/// A cell of ours that may start with a tile's name, which is a user's text.
pub struct Text<'a, T>(pub T, pub &'a Puzzle);

impl<'a> Text<'a, &'a Puzzle> {
    pub fn board(board: &'a Puzzle) -> Self {
        Text(board, board)
    }
}

impl<T: Display> Display for Text<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Text(text, board) = self;
        if board.has_names() && is_formula(text.to_string().as_bytes()) {
            f.write_str("'")?;
        }
        text.fmt(f)
    }
}

/// A cell that is empty for `None`.
pub struct Cell<T>(pub Option<T>);

impl<T: Display> Display for Cell<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_ref().map_or(Ok(()), |value| value.fmt(f))
    }
}
