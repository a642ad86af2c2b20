//! Reading a goal.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::str::FromStr;

use super::words::{self, Rows};
use crate::rules::Size;
use crate::text::chars::{is_letter, lines, normal, split_comment};
use crate::text::error::{Cure, ParseError, ParseErrorKind};
use crate::text::skipped::Check;
use crate::value::named::FREE;
use crate::value::target::is_tile_number;
use crate::value::{Puzzle, Target};

impl Target {
    /// Reads a goal, which has `size` unless the text shows another. It may also be an ordinary
    /// board in [any form](crate::text). [`str::parse`] does the same with a 3×3 default.
    ///
    /// The blank is `blank`, which may be a number; or else the first of `_ . - * 0 x` that the goal
    /// has. A `*` that appears more than once is a free cell.
    ///
    /// # Errors
    ///
    /// If the cells do not make a rectangle, there is not one blank and no free cell for it, or a
    /// name is longer than [`Target::LONGEST_NAME`].
    ///
    /// ```
    /// use tilebase::{Size, Target};
    ///
    /// let goal = Target::parse("012345678", Size::EIGHT_PUZZLE, Some("8"))?;
    /// assert_eq!(goal.parse_board("012385647")?.blank(), 4);
    /// # Ok::<(), tilebase::ParseError>(())
    /// ```
    pub fn parse(text: &str, size: Size, blank: Option<&str>) -> Result<Target, ParseError> {
        let goal = match blank.is_some_and(is_tile_number) {
            true => named_goal(text, size, blank),
            false => likelier_goal(text, size, blank),
        }?;
        Ok(Target { goal, blank: blank.map(Into::into) })
    }
}

impl FromStr for Target {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Target, ParseError> {
        Target::parse(text, Size::EIGHT_PUZZLE, None)
    }
}

/// Chooses between the ordinary reading and the one by names, or between their errors.
fn likelier_goal(text: &str, size: Size, blank: Option<&str>) -> Result<Puzzle, ParseError> {
    let ordinary = Puzzle::parse_under(Check::of_goal(), text, size);
    let may_be_name =
        |c| matches!(normal(c), '?' | '*') || (is_letter(c) && !matches!(c, 'x' | 'X'));
    if ordinary.is_ok() && (!text.contains(may_be_name) || has_title_or_comment(text)) {
        return ordinary;
    }
    match (ordinary, named_goal(text, size, blank)) {
        // The ordinary reading has passed over some of the cells, as a label or a remark.
        (Ok(ordinary), Ok(named)) if named.size().cell_count() > ordinary.size().cell_count() => {
            Ok(named)
        }
        (Ok(goal), _) | (_, Ok(goal)) => Ok(goal),
        (Err(ordinary), Err(named)) => {
            // One word that makes no square is likelier a mistyped name of a goal.
            let has_names = text.contains(may_be_name)
                && named.kind() != ParseErrorKind::CellCount
                && ordinary.kind() != ParseErrorKind::BoardCount;
            let is_sure = text.contains('?') || named.kind() == ParseErrorKind::Ambiguous;
            Err(if has_names || is_sure { named } else { ordinary })
        }
    }
}

/// Whether words beside an ordinary board are about it, and no tiles.
fn has_title_or_comment(text: &str) -> bool {
    let first = lines(text.trim_start()).next().unwrap_or_default();
    let is_title = first.contains(is_letter) && !first.contains(|c: char| c.is_ascii_digit());
    is_title || !split_comment(first).1.is_empty()
}

/// Refuses to take `0` or `x` for the blank, where one other cell looks more like it.
fn require_plain_blank(cells: &[Cow<'_, str>], mark: &str) -> Result<(), ParseError> {
    let is_sign = |cell: &&Cow<'_, str>| {
        *cell == "-1"
            || (cell.len() == 1 && *cell != FREE && cell.as_bytes()[0].is_ascii_punctuation())
    };
    let mut signs = cells.iter().filter(is_sign);
    match (signs.next(), signs.next()) {
        (Some(sign), None) if words::MAY_BE_NAMES.contains(&mark) => {
            let template =
                "{text} may be the goal's blank, and so may another cell; write _ for it";
            let cure = sign.parse().ok().map(Cure::Blank);
            Err(ParseError::ambiguous(template).quoting(&**sign).cured_by(cure))
        }
        _ => Ok(()),
    }
}

fn named_goal(text: &str, usual: Size, stated_blank: Option<&str>) -> Result<Puzzle, ParseError> {
    let rows = rows(text, stated_blank)?;
    let size = size(&rows, usual)?;
    let mut cells: Vec<Cow<'_, str>> = rows.into_iter().flatten().collect();
    if stated_blank != Some("*") && cells.iter().filter(|&cell| cell == "*").count() > 1 {
        cells.iter_mut().filter(|cell| *cell == "*").for_each(|cell| *cell = FREE.into());
    }
    let free: Vec<usize> = (0..cells.len()).filter(|&cell| cells[cell] == FREE).collect();
    // The stated blank may be in a free cell, and then `F O X/? ? ?` has three names.
    let is_name = |mark: &str| {
        !free.is_empty()
            && stated_blank.is_some_and(|stated| stated != mark)
            && words::MAY_BE_NAMES.contains(&mark)
    };
    let mut marks = words::blank_marks(stated_blank).filter(|mark| !is_name(mark));
    let blank = match (marks.find(|&mark| cells.iter().any(|cell| cell == mark)), &free[..]) {
        (Some(mark), _) => {
            if stated_blank != Some(mark) {
                require_plain_blank(&cells, mark)?;
            }
            words::blank_cell(&cells, mark)?
        }
        (None, &[only]) => {
            cells[only] = stated_blank.unwrap_or("_").into();
            only
        }
        (None, &[.., last]) => last,
        (None, []) => {
            let template = "the goal has no blank; write _ for it, or ? for a free cell";
            return Err(ParseError::new(ParseErrorKind::Missing, template));
        }
    };
    let goal = Puzzle::with_names(size, &cells, blank);
    if stated_blank.is_some_and(is_tile_number) {
        return Ok(goal);
    }
    Ok(goal.as_ordinary().unwrap_or(goal))
}

/// A goal has a blank or a free cell, so if no word is one, its cells are packed.
fn rows<'a>(text: &'a str, stated_blank: Option<&str>) -> Result<Rows<'a>, ParseError> {
    let is_mark = |word: &str| {
        let mut marks = words::blank_marks(stated_blank).chain([FREE]);
        marks.any(|mark| word.chars().map(normal).eq(mark.chars()))
    };
    let words = words::words(text);
    if words.clone().any(is_mark) {
        return words::rows(text, &|_| false);
    }
    let rows = words::rows(text, &|_| true)?;
    let count = words.clone().count();
    let lengths = words.map(|word| word.chars().count());
    if count == rows.len() {
        return Ok(rows);
    }
    // Spaces part packed rows, as in `RATE YOUR MIND PAL_`. Any other words are names.
    match (&rows[..], lengths.min()) {
        ([cells], Some(columns @ 2..)) if cells.len() == count * columns => {
            Ok(cells.chunks(columns).map(Vec::from).collect())
        }
        _ => words::rows(text, &|_| false),
    }
}

fn size(rows: &Rows<'_>, usual: Size) -> Result<Size, ParseError> {
    if let [first, _, ..] = &rows[..] {
        words::check_rows(rows, first.len())?;
        return Ok(Size::new(rows.len(), first.len())?);
    }
    let count = rows.first().map_or(0, Vec::len);
    let square = Size::new(count.isqrt(), count.isqrt());
    let mut sizes = [usual].into_iter().chain(square);
    sizes.find(|size| size.cell_count() == count).ok_or_else(|| {
        let template = "the goal's {} cells make no square; part its rows with /";
        ParseError::new(ParseErrorKind::CellCount, template).with_figures(&[count])
    })
}
