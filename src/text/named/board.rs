//! Reading a board in its goal's names. A slip must not turn it into another puzzle.

use alloc::borrow::Cow;
use alloc::collections::BTreeMap;
use alloc::string::ToString;
use alloc::vec::Vec;

use super::words;
use crate::text::error::{ParseError, ParseErrorKind};
use crate::value::named::name;
use crate::value::{Puzzle, Target, TileName};

impl Target {
    /// Reads one board for this goal. If the goal [has its own names](Target::has_own_names), the
    /// text is only cells, on a line or in rows.
    ///
    /// # Errors
    ///
    /// If the board has another size, lacks a tile that the goal needs, or has one for which the
    /// goal has no cell.
    ///
    /// ```
    /// # use tilebase::Target;
    /// let goal: Target = "A B C/D E _".parse()?;
    /// assert_eq!(goal.parse_board("ABC\nD_E")?.to_string(), "A B C/D _ E");
    /// let error = goal.parse_board("A B C/Q _ E").unwrap_err();
    /// assert_eq!(error.to_string(), r#""Q" is not a tile of the goal"#);
    /// # Ok::<(), tilebase::ParseError>(())
    /// ```
    pub fn parse_board(&self, text: &str) -> Result<Puzzle, ParseError> {
        let size = self.size();
        if !self.has_own_names() {
            return Puzzle::parse(text, size);
        }
        let rows = words::rows(text, &self.packing())?;
        if rows.len() > 1 {
            words::check_rows(&rows, size.columns())?;
        }
        let cells: Vec<Cow<'_, str>> = rows.into_iter().flatten().collect();
        if cells.len() != size.cell_count() {
            let template = "found {} cells, but the goal has {}";
            let error = ParseError::new(ParseErrorKind::CellCount, template);
            return Err(error.with_figures(&[cells.len(), size.cell_count()]));
        }
        let wanted = counts(self);
        let board = Puzzle::with_names(size, &cells, self.blank_among(&cells, &wanted)?);
        check_tiles(&counts(&board), &wanted)?;
        Ok(board)
    }

    /// The number of cells on a line of a board.
    #[cfg(feature = "records")]
    pub(crate) fn cells_in(&self, line: &str) -> usize {
        words::cells(line, &self.packing()).count()
    }

    /// Whether a word is several cells. Where a free tile may have a longer name than any of the
    /// goal's, only a whole row or board is.
    fn packing(&self) -> impl Fn(&str) -> bool + use<> {
        let size = self.size();
        let is_short = |name| match name {
            TileName::Number(number) => number < 10,
            TileName::Word(word) => word.chars().count() == 1,
            TileName::Blank | TileName::Free => true,
        };
        let can_pack = self.names().all(is_short);
        let has_free = self.names().any(|name| name == TileName::Free);
        move |word| {
            let fills = || [size.columns(), size.cell_count()].contains(&word.chars().count());
            can_pack && !matches!(word, "null" | "None") && (!has_free || fills())
        }
    }

    fn blank_among(
        &self,
        cells: &[Cow<'_, str>],
        wanted: &Counts<'_>,
    ) -> Result<usize, ParseError> {
        let is_on_board = |mark: &&str| cells.iter().any(|cell| cell == mark);
        let mut marks = words::blank_marks(self.blank.as_deref())
            .filter(|mark| !wanted.contains_key(&name(mark, false)))
            .filter(is_on_board);
        let mark = marks.next().ok_or_else(|| {
            ParseError::new(ParseErrorKind::Missing, "the board has no blank; write _ for it")
        })?;
        let goals_mark = self.spelling(0).to_string();
        if marks.any(|other| other != mark && other == goals_mark) {
            let template = "{text} is the goal's blank, but the board has another blank too";
            return Err(ParseError::ambiguous(template).quoting(&*goals_mark));
        }
        words::blank_cell(cells, mark)
    }
}

type Counts<'a> = BTreeMap<TileName<'a>, usize>;

fn counts(puzzle: &Puzzle) -> Counts<'_> {
    let mut counts = Counts::new();
    puzzle.names().for_each(|name| *counts.entry(name).or_default() += 1);
    counts
}

fn check_tiles(held: &Counts<'_>, wanted: &Counts<'_>) -> Result<(), ParseError> {
    let refuse = |kind, template, name: &TileName<'_>, figures: &[usize]| {
        Err(ParseError::new(kind, template).quoting(&*name.to_string()).with_figures(figures))
    };
    let has_free = wanted.contains_key(&TileName::Free);
    let tiles =
        || wanted.iter().filter(|(name, _)| !matches!(name, TileName::Free | TileName::Blank));

    let strangers =
        held.keys().filter(|&name| *name != TileName::Blank && !wanted.contains_key(name));
    for stranger in strangers {
        if !has_free || is_other_case(stranger, wanted) {
            return refuse(
                ParseErrorKind::Unrecognised,
                "{text} is not a tile of the goal",
                stranger,
                &[],
            );
        }
    }
    for (name, &needed) in tiles() {
        let found = held.get(name).copied().unwrap_or(0);
        if found < needed {
            let template = "the goal needs {} of the tile {text}, but the board has {}";
            return refuse(ParseErrorKind::Missing, template, name, &[needed, found]);
        }
    }
    let is_numbered =
        tiles().all(|(name, &count)| matches!(name, TileName::Number(_)) && count == 1);
    match held.iter().find(|&(name, &count)| matches!(name, TileName::Number(_)) && count > 1) {
        Some((name, &count)) if is_numbered => {
            refuse(ParseErrorKind::RepeatedTile, "the tile {text} appears {} times", name, &[count])
        }
        _ => Ok(()),
    }
}

/// Whether a name is one of the goal's, typed in the other case. It would pass for a free tile.
fn is_other_case(stranger: &TileName<'_>, wanted: &Counts<'_>) -> bool {
    let TileName::Word(word) = stranger else { return false };
    let mut capitalised = word.to_ascii_lowercase();
    if let Some(initial) = capitalised.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    let cases = [word.to_ascii_lowercase(), word.to_ascii_uppercase(), capitalised];
    cases.iter().any(|case| wanted.contains_key(&TileName::Word(case)))
}
