//! Python's values, as the library's.

use std::borrow::Cow;

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyMemoryView, PySequence, PyString};
use tilebase::{Puzzle, Size, Target};

use crate::error::Error;

type Value<'py> = Bound<'py, PyAny>;

/// A board as text, cells or rows of cells. It has size `usual` unless it shows another.
pub fn board(value: &Value<'_>, usual: Size) -> Result<Puzzle, Error> {
    if let Some(text) = text(value) {
        return Ok(Puzzle::parse(&text, usual)?);
    }
    let outer = items(value)?.ok_or_else(|| not_a("a board is text, a list or an array", value))?;
    let first_row = outer.first().map(items).transpose()?.flatten();
    let (size, cells) = match first_row {
        Some(first) => {
            let size = Size::new(outer.len(), first.len()).map_err(Error::input)?;
            (size, joined(&outer, size)?)
        }
        None => (flat_size(outer.len(), usual), outer),
    };
    if cells.iter().any(|cell| cell.is_instance_of::<PyString>()) {
        return Ok(Puzzle::parse(&spelled(&cells)?, size)?);
    }
    let tiles: Vec<u16> = cells.iter().map(tile).collect::<Result<_, _>>()?;
    Puzzle::new(size, &tiles).map_err(Error::input)
}

/// A goal: a board, or cells of which some are free, equal or named.
pub fn goal(value: &Value<'_>, usual: Size) -> Result<Target, Error> {
    if let Some(text) = text(value) {
        return Ok(Target::parse(&text, usual, None)?);
    }
    board(value, usual)
        .map(Target::from)
        .or_else(|error| Target::parse(&names(value)?, usual, None).map_err(|_| error))
}

/// Text, cells or rows of cells, as the text of a board in a goal's own names.
pub fn names<'a>(value: &'a Value<'_>) -> Result<Cow<'a, str>, Error> {
    if let Some(text) = text(value) {
        return Ok(text);
    }
    let name = |cell: &Value<'_>| match text(cell) {
        Some(word) if word.trim().is_empty() => Ok("_".into()),
        Some(word) => Ok(word.into_owned()),
        None if cell.is_none() => Ok("_".into()),
        None => tile(cell).map(|tile| tile.to_string()),
    };
    let outer = items(value)?.ok_or_else(|| not_a("a board is text, a list or an array", value))?;
    let written = outer.iter().map(|item| match items(item)? {
        Some(row) => Ok(row.iter().map(name).collect::<Result<Vec<_>, _>>()?.join(" ") + "/"),
        None => name(item),
    });
    Ok(written.collect::<Result<Vec<_>, Error>>()?.join(" ").into())
}

/// A size as `"3x4"` or `(3, 4)`.
pub fn size(value: &Value<'_>) -> Result<Size, Error> {
    if let Some(text) = text(value) {
        return text.parse().map_err(Error::input);
    }
    let sides = value.extract().map_err(|_| not_a("a size is like \"3x4\" or (3, 4)", value));
    let [rows, columns] = sides?;
    Size::new(rows, columns).map_err(Error::input)
}

/// The size of so many cells in one row: `usual` if they fill it, or else a square if they fill that.
pub fn flat_size(cells: usize, usual: Size) -> Size {
    let square = Size::new(cells.isqrt(), cells.isqrt()).ok();
    square.filter(|size| size.cell_count() == cells && usual.cell_count() != cells).unwrap_or(usual)
}

/// An answer as text: itself, a list of its moves or boards, a distance, or a missing value.
pub fn answer<'a>(value: &'a Value<'_>, size: Size) -> Result<Cow<'a, str>, Error> {
    if let Some(text) = text(value) {
        return Ok(text);
    }
    let Some(steps) = items(value)? else {
        // pandas's missing value is told by its name, so that pandas need not be imported.
        if value.get_type().name()? == "NAType" {
            return Ok("None".into());
        }
        // None and NaN are missing answers too, which the library finds unreadable.
        let is_scalar = value.is_none() || value.extract::<f64>().is_ok();
        let text = is_scalar
            .then(|| value.str())
            .ok_or_else(|| not_a("moves are text or a list", value))??;
        return Ok(text.to_string_lossy().into_owned().into());
    };
    let written = (1..).zip(&steps).map(|(at, step)| match items(step)? {
        Some(_) => {
            let board = board(step, size).map_err(|error| error.of(format_args!("step {at}")))?;
            Ok(board.to_string())
        }
        None => Ok(step.str()?.to_string_lossy().into_owned()),
    });
    // Quotes set each item apart.
    Ok(format!("[\"{}\"]", written.collect::<Result<Vec<_>, Error>>()?.join("\", \"")).into())
}

pub fn text<'a>(value: &'a Value<'_>) -> Option<Cow<'a, str>> {
    let text = value.cast::<PyString>().ok()?;
    Some(text.to_cow().unwrap_or_else(|_| text.to_string_lossy()))
}

/// The items of a sequence that is not text, or of an array from any library.
fn items<'py>(value: &Value<'py>) -> PyResult<Option<Vec<Value<'py>>>> {
    let is_sequence = |value: &Value<'_>| {
        // A memory view with several dimensions is a sequence that cannot be iterated.
        value.is_instance_of::<PySequence>()
            && !value.is_instance_of::<PyString>()
            && !value.is_instance_of::<PyMemoryView>()
    };
    let listed = match is_sequence(value) {
        true => Some(value.clone()),
        false => {
            let tolist = value.getattr_opt(intern!(value.py(), "tolist"))?;
            tolist.map(|tolist| tolist.call0()).transpose()?.filter(is_sequence)
        }
    };
    listed.map(|list| list.try_iter()?.collect()).transpose()
}

fn joined<'py>(rows: &[Value<'py>], size: Size) -> Result<Vec<Value<'py>>, Error> {
    let mut cells = Vec::with_capacity(size.cell_count());
    for row in rows {
        let row = items(row)?.ok_or_else(|| not_a("each row is a list of cells", row))?;
        if row.len() != size.columns() {
            let first = size.columns();
            let other = row.len();
            return Err(Error::input(format_args!(
                "the rows differ in length: the first has {first} cells, and another has {other}"
            )));
        }
        cells.extend(row);
    }
    Ok(cells)
}

/// Cells of which some are text, for the reader that knows every way to write a blank.
fn spelled(cells: &[Value<'_>]) -> Result<String, Error> {
    let words = cells.iter().map(|cell| match text(cell) {
        Some(word) if word.trim().is_empty() => Ok("0".into()),
        Some(word) => Ok(word.into_owned()),
        None => tile(cell).map(|tile| tile.to_string()),
    });
    Ok(words.collect::<Result<Vec<_>, _>>()?.join(" "))
}

fn tile(cell: &Value<'_>) -> Result<u16, Error> {
    let tile = cell.extract::<Option<u16>>().map(|tile| tile.unwrap_or(0));
    tile.map_err(|_| not_a("a cell is an integer: a tile's number, or 0 for the blank", cell))
}

fn not_a(rule: &str, found: &Value<'_>) -> Error {
    match found.repr() {
        Ok(found) => Error::input(format_args!("found {:.60}, but {rule}", found.to_string())),
        Err(error) => error.into(),
    }
}
