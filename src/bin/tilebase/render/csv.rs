//! CSV output. No cell of ours can hold a comma, a quote or a user's text, so only kept ones are quoted.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use anyhow::Result;

use crate::console::Console;
use crate::keep::Kept;

/// CSV output, whose kept columns are those of its first row.
pub struct Csv {
    ours: &'static str,
    columns: Option<Vec<String>>,
    /// It is slow to make, and most runs keep nothing.
    quoting: Option<Box<csv_core::Writer>>,
    has_noted_loss: bool,
}

impl Csv {
    /// `ours` is the header of the columns after the kept ones.
    pub fn new(ours: &'static str) -> Csv {
        Csv { ours, columns: None, quoting: None, has_noted_loss: false }
    }

    /// Prints the header, unless that has been done.
    pub fn head(&mut self, kept: &Kept, console: &mut Console) -> Result<()> {
        if self.columns.is_some() {
            return Ok(());
        }
        self.columns = Some(kept.cells().map(|(name, _)| name.into()).collect());
        kept.cells().for_each(|(name, _)| write_cell(&mut self.quoting, name, console));
        console.line(self.ours)
    }

    pub fn row(&mut self, kept: &Kept, ours: impl Display, console: &mut Console) -> Result<()> {
        self.head(kept, console)?;
        let columns = self.columns.as_deref().unwrap_or_default();
        let mut values: BTreeMap<_, _> = kept.cells().collect();
        let cells: Vec<_> =
            columns.iter().map(|name| values.remove(name.as_str()).unwrap_or_default()).collect();
        if let Some(lost) = values.keys().next()
            && !std::mem::replace(&mut self.has_noted_loss, true)
        {
            console.note(format_args!(
                "left out the field {lost:?}, which the first record lacks; name it in --keep"
            ))?;
        }
        cells.iter().for_each(|cell| write_cell(&mut self.quoting, cell, console));
        console.line(ours)
    }
}

/// Writes a cell and its comma. A spreadsheet would run a formula, so that gets a leading `'`.
fn write_cell(quoting: &mut Option<Box<csv_core::Writer>>, text: &str, console: &mut Console) {
    let is_number = text.parse::<f64>().is_ok() && !text.ends_with(char::is_alphabetic);
    let is_formula =
        text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    let cell = if is_formula && !is_number { &format!("'{text}") } else { text };
    let (writer, start) = (quoting.get_or_insert_default(), console.pending.len());
    // At worst each byte is a quote, and is doubled.
    console.pending.resize(start + 2 * cell.len() + 3, 0);
    let (_, _, field) = writer.field(cell.as_bytes(), &mut console.pending[start..]);
    let (_, comma) = writer.delimiter(&mut console.pending[start + field..]);
    console.pending.truncate(start + field + comma);
}

/// A cell that is empty for `None`.
pub struct Cell<T>(pub Option<T>);

impl<T: Display> Display for Cell<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_ref().map_or(Ok(()), |value| value.fmt(f))
    }
}
