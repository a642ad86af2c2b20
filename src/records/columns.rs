//! Which fields hold the board and the goal.

use std::borrow::Cow;
use std::ops::Range;
use std::string::{String, ToString};
use std::vec::Vec;

use super::fields::Fields;
use super::options::{Options, Selector};
use crate::text::error::ParseError;
use crate::text::grammar::Layout;
use crate::text::lines::text_of;
use crate::text::names::{LABEL_ONLY, Role, role};
use crate::text::skipped::Check;
use crate::value::sorting::sort_by_key;

/// The fields that hold one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub fields: Range<usize>,
    /// If they are numbered columns of a cell each, those in the order of their numbers.
    cells: Option<Vec<usize>>,
}

impl Place {
    pub fn new(fields: Range<usize>) -> Place {
        Place { fields, cells: None }
    }

    #[inline]
    pub fn text<'a>(&self, record: &'a impl Fields) -> Cow<'a, str> {
        let Some(cells) = &self.cells else { return record.joined(&self.fields) };
        cells.iter().map(|&at| record.text(at)).collect::<Vec<_>>().join(",").into()
    }

    /// The number of cells that the board must have, if its columns show it.
    pub fn cell_count(&self) -> Option<usize> {
        self.cells.as_ref().map(Vec::len)
    }
}

#[derive(Default)]
pub struct Columns {
    pub names: Vec<String>,
    /// The names as they are written, for kept fields. A column without one has its position.
    pub kept_names: Vec<Vec<u8>>,
    pub board: Option<Place>,
    /// The fields that may be the goal, the likeliest first, and whether each one's name may mean
    /// something else, as `end` may.
    pub goals: Vec<(Place, bool)>,
    /// The runs of numbered columns, other than the board's, that are as long as a board.
    pub other_runs: Vec<Place>,
    /// Whether each name may matter to the check.
    pub are_telling: Vec<bool>,
}

impl Columns {
    pub fn new<'a>(written: impl Iterator<Item = &'a [u8]> + Clone, options: &Options) -> Columns {
        let names: Vec<String> = written.clone().map(|name| text_of(name).into_owned()).collect();
        let kept_name = |(at, name): (usize, &[u8])| match name.trim_ascii() {
            [] if at == 0 => b"index".into(),
            [] => (at + 1).to_string().into_bytes(),
            name => name.into(),
        };
        // The fields that have a role by their names, with their ranks, the best first.
        let named = |wanted| {
            let ranks = names.iter().enumerate().filter_map(|(at, name)| {
                let (role, rank) = role(name)?;
                (role == wanted && rank != LABEL_ONLY).then_some((rank, at))
            });
            let ranks: Vec<_> = ranks.collect();
            let of_rank = |wanted| ranks.iter().filter(move |&&(rank, _)| rank == wanted);
            let places = (0..LABEL_ONLY)
                .flat_map(of_rank)
                .map(|&(rank, at)| (Place::new(at..at + 1), rank > 0));
            places.collect::<Vec<_>>().into_iter()
        };
        let is_goal =
            |run: &Place| matches!(role(stem(&names[run.fields.start])), Some((Role::Goal, _)));
        let mut other_runs = numbered(&names, options.layout());
        let board = match &options.board_field {
            Some(selector) => selector.find(&names).map(|fields| {
                let numbered = other_runs.iter().find(|run| run.fields == fields);
                numbered.cloned().unwrap_or(Place::new(fields))
            }),
            None => {
                let by_name = named(Role::Board).next().map(|(place, _)| place);
                by_name.or_else(|| other_runs.iter().find(|run| !is_goal(run)).cloned())
            }
        };
        let is_board = |place: &Place| board.as_ref().is_some_and(|own| own.fields == place.fields);
        other_runs.retain(|run| !is_board(run));
        let goal_runs = other_runs.iter().filter(|run| options.pairs || is_goal(run));
        let mut goals: Vec<_> = match &options.goal_field {
            Some(selector) => selector
                .find(&names)
                .map(|fields| (Place::new(fields), false))
                .into_iter()
                .collect(),
            None => named(Role::Goal).chain(goal_runs.map(|run| (run.clone(), false))).collect(),
        };
        goals.retain(|(place, _)| !is_board(place));
        Columns {
            kept_names: written.enumerate().map(kept_name).collect(),
            are_telling: names.iter().map(|name| Check::is_telling(name)).collect(),
            names,
            board,
            goals,
            other_runs,
        }
    }

    /// Whether numbered columns hold the board.
    #[inline]
    pub fn has_cell_columns(&self) -> bool {
        self.board.as_ref().is_some_and(|place| place.cells.is_some())
    }

    /// A row with fewer fields has lost a cell, whose place another field or the blank would take.
    #[inline]
    pub fn fewest_fields(&self) -> usize {
        match &self.board {
            Some(Place { cells: Some(_), .. }) => self.names.len(),
            Some(Place { fields, .. }) if fields.len() > 1 => fields.end,
            _ => 0,
        }
    }

    /// Refuses a name that stands twice, where it gives a role by itself or by the user's choice.
    pub fn require_unique(&self, options: &Options) -> Result<(), ParseError> {
        let by_name = |place: Option<&Place>, selector: &Option<Selector>| match selector {
            Some(Selector { positions: Some(_), .. }) => None,
            _ => place.map(|place| place.fields.clone()),
        };
        let board = by_name(self.board.as_ref(), &options.board_field);
        let goal = by_name(self.goals.first().map(|(place, _)| place), &options.goal_field);
        let answer = options.answer_field.as_ref().filter(|field| field.positions.is_none());
        let answer = answer.and_then(|field| field.find(&self.names));
        let is_repeated = |name: &&String| {
            self.names.iter().filter(|other| other.trim().eq_ignore_ascii_case(name.trim())).count()
                > 1
        };
        let singles = [board, goal, answer].into_iter().flatten().filter(|place| place.len() == 1);
        match singles.map(|place| &self.names[place.start]).find(is_repeated) {
            Some(name) => {
                Err(ParseError::ambiguous("two fields have the name {text}").quoting(&**name))
            }
            None => Ok(()),
        }
    }
}

fn stem(name: &str) -> &str {
    name.trim().trim_end_matches(|c: char| c.is_ascii_digit())
}

/// The runs of columns such as `c1` to `c9`, in any order, that are as long as a board.
fn numbered(names: &[String], layout: Layout) -> Vec<Place> {
    // Bare numbers are a board, unless there is an index or a named column beside them.
    let has_other = names.first().is_some_and(String::is_empty)
        || names.iter().any(|name| name.trim().starts_with(|c: char| !c.is_ascii_digit()));
    let number = |name: &str| name.trim()[stem(name).len()..].parse::<usize>().ok();
    let mut places = Vec::new();
    let mut end = 0;
    for run in
        names.chunk_by(|a, b| stem(a) == stem(b) && number(a).is_some() && number(b).is_some())
    {
        let fields = end..end + run.len();
        end = fields.end;
        let is_square = run.len().isqrt().pow(2) == run.len();
        if !has_other
            || !layout.is_whole(run.len())
            || !(is_square || run.len() == layout.size.cell_count())
        {
            continue;
        }
        let mut cells: Vec<usize> = fields.clone().collect();
        sort_by_key(&mut cells, |at| number(&names[at]).unwrap_or(0));
        let counts_from = |first: usize| {
            cells.iter().zip(first..).all(|(&at, due)| number(&names[at]) == Some(due))
        };
        if counts_from(0) || counts_from(1) {
            places.push(Place { fields, cells: Some(cells) });
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    fn columns(header: &str) -> Columns {
        Columns::new(header.split(',').map(str::as_bytes), &Options::default())
    }

    #[test]
    fn the_best_name_has_the_role() {
        let columns = columns("state,End,board,goal");
        let goals: Vec<_> =
            columns.goals.iter().map(|(place, doubt)| (place.fields.start, *doubt)).collect();
        assert_eq!(
            (columns.board, &goals[..]),
            (Some(Place::new(2..3)), &[(3, false), (1, true)][..])
        );
    }

    #[test]
    fn numbered_columns_are_taken_in_the_order_of_their_numbers() {
        let cells = |header| columns(header).board.and_then(|place| place.cells);
        assert_eq!(cells("c,c9,c8,c7,c6,c5,c4,c3,c2,c1"), Some((1..=9).rev().collect()));
        assert_eq!(cells("c1,c2,c3,c4,c5,c6,c7,c8,c8"), None);
    }
}
