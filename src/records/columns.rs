//! Which fields hold the board and the goal.

use std::ops::Range;
use std::string::{String, ToString};
use std::vec::Vec;

use super::options::{Options, Selector};
use crate::text::error::{ParseError, ParseErrorKind};
use crate::text::grammar::Layout;
use crate::text::lines::text_of;
use crate::text::names::{LABEL_ONLY, Role, role};

#[derive(Default)]
pub struct Columns {
    pub names: Vec<String>,
    /// The names as they are written, for kept fields. A column without one has its position.
    pub kept_names: Vec<Vec<u8>>,
    pub board: Option<Range<usize>>,
    /// The fields that may be the goal, the likeliest first, and whether each one's name may mean
    /// something else, as `end` may.
    pub goals: Vec<(Range<usize>, bool)>,
    /// The runs of numbered columns, other than the board's, that are as long as a board.
    pub other_runs: Vec<Range<usize>>,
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
            let places =
                (0..LABEL_ONLY).flat_map(of_rank).map(|&(rank, at)| (at..at + 1, rank > 0));
            places.collect::<Vec<_>>().into_iter()
        };
        let is_goal =
            |run: &Range<usize>| matches!(role(stem(&names[run.start])), Some((Role::Goal, _)));
        let mut other_runs: Vec<_> = numbered(&names, options.layout()).collect();
        let board = match &options.board_field {
            Some(selector) => selector.find(&names),
            None => {
                let by_name = named(Role::Board).next().map(|(place, _)| place);
                by_name.or_else(|| other_runs.iter().find(|run| !is_goal(run)).cloned())
            }
        };
        other_runs.retain(|run| Some(run) != board.as_ref());
        let goal_runs = other_runs.iter().filter(|run| options.pairs || is_goal(run));
        let mut goals: Vec<_> = match &options.goal_field {
            Some(selector) => {
                selector.find(&names).map(|place| (place, false)).into_iter().collect()
            }
            None => named(Role::Goal).chain(goal_runs.map(|run| (run.clone(), false))).collect(),
        };
        goals.retain(|(place, _)| Some(place) != board.as_ref());
        Columns {
            kept_names: written.enumerate().map(kept_name).collect(),
            names,
            board,
            goals,
            other_runs,
        }
    }

    /// Refuses a name that stands twice, where it gives a role by itself or by the user's choice.
    pub fn require_unique(&self, options: &Options) -> Result<(), ParseError> {
        let is_placed = |field: &Option<Selector>| {
            field.as_ref().is_some_and(|field| field.positions.is_some())
        };
        let board = self.board.clone().filter(|_| !is_placed(&options.board_field));
        let goal = self
            .goals
            .first()
            .map(|(place, _)| place.clone())
            .filter(|_| !is_placed(&options.goal_field));
        let answer = options.answer_field.as_ref().filter(|field| field.positions.is_none());
        let answer = answer.and_then(|field| field.find(&self.names));
        let is_repeated = |name: &&String| {
            self.names.iter().filter(|other| other.trim().eq_ignore_ascii_case(name.trim())).count()
                > 1
        };
        let singles = [board, goal, answer].into_iter().flatten().filter(|place| place.len() == 1);
        match singles.map(|place| &self.names[place.start]).find(is_repeated) {
            Some(name) => {
                Err(ParseError::new(ParseErrorKind::Ambiguous, "two fields have the name {text}")
                    .quoting(&**name))
            }
            None => Ok(()),
        }
    }
}

fn stem(name: &str) -> &str {
    name.trim().trim_end_matches(|c: char| c.is_ascii_digit())
}

/// The runs of columns such as `c1` to `c9` that are as long as a board.
fn numbered(names: &[String], layout: Layout) -> impl Iterator<Item = Range<usize>> {
    let number = |name: &str| name.trim()[stem(name).len()..].parse::<u32>().ok().map(u64::from);
    let follows = move |a: &String, b: &String| {
        stem(a) == stem(b) && number(a).is_some_and(|a| Some(a + 1) == number(b))
    };
    let runs = names
        .chunk_by(follows)
        .scan(0, |end, run| Some(std::mem::replace(end, *end + run.len())..*end));
    // Bare numbers are a board, unless there is an index or a named column beside them.
    let has_other = names.first().is_some_and(String::is_empty)
        || names.iter().any(|name| name.trim().starts_with(|c: char| !c.is_ascii_digit()));
    runs.filter(move |run| {
        let is_one_board = layout.is_whole(run.len())
            && (run.len() == layout.size.cell_count() || run.len().isqrt().pow(2) == run.len());
        has_other && is_one_board && number(&names[run.start]) <= Some(1)
    })
}
