//! Which fields hold the board, the goal and the answer.

use std::ops::Range;
use std::string::String;
use std::vec::Vec;

use crate::text::grammar::Layout;
use crate::text::names::{Role, folded, role};
use crate::text::stream::options::{Options, Selector};

/// Enough for a cell each of the largest board and its goal.
pub const MAX_FIELDS: usize = 1 << 17;

#[derive(Default)]
pub struct Columns {
    pub names: Vec<String>,
    pub board: Option<Range<usize>>,
    pub goal: Option<Range<usize>>,
    pub answer: Option<Range<usize>>,
    /// Whether the goal's name, such as `end`, may mean something else, and it has held no board.
    pub is_goal_in_doubt: bool,
    /// Where no answer field was chosen, the rank of the name that was taken for it.
    pub answer_rank: u8,
}

impl Columns {
    pub fn new(names: Vec<String>, options: &Options) -> Columns {
        // The rank and the place of the best name for a role.
        let named = |wanted| {
            let roles =
                names.iter().enumerate().filter_map(|(at, name)| Some((role(folded(name))?, at)));
            roles.filter(|((role, _), _)| *role == wanted).map(|((_, rank), at)| (rank, at)).min()
        };
        let find = |selector: &Option<Selector>, wanted, cells: Option<Range<usize>>| match selector
        {
            Some(selector) => selector.find(&names),
            None => named(wanted).map(|(_, at)| at..at + 1).or(cells),
        };
        let is_goal = |cells: &Range<usize>| {
            matches!(role(folded(stem(&names[cells.start]))), Some((Role::Goal, _)))
        };
        let runs = || numbered(&names, options.layout());
        let board = find(&options.board_field, Role::Board, runs().find(|cells| !is_goal(cells)));
        let is_other = |cells: &Range<usize>| Some(cells) != board.as_ref();
        let goal_cells = runs().filter(is_other).find(|cells| options.pairs || is_goal(cells));
        let goal = find(&options.goal_field, Role::Goal, goal_cells).filter(is_other);
        let answer = find(&options.answer_field, Role::Answer, None)
            .filter(|_| options.answers || options.answer_field.is_some());
        let is_goal_in_doubt =
            options.goal_field.is_none() && named(Role::Goal).is_some_and(|(rank, _)| rank > 0);
        let answer_rank = named(Role::Answer)
            .filter(|_| options.answer_field.is_none())
            .map_or(0, |(rank, _)| rank);
        Columns { names, board, goal, answer, is_goal_in_doubt, answer_rank }
    }

    /// A field such as `Student answer`, beside which a `solution` is more likely the key.
    pub fn likelier_answer(&self) -> Option<&String> {
        let mentions_answer = |name: &&String| {
            name.as_bytes().windows(6).any(|word| word.eq_ignore_ascii_case(b"answer"))
        };
        self.names.iter().filter(|_| self.answer_rank > 0).find(mentions_answer)
    }

    /// The fields such as `response`, beside which the one that was taken for the answer may be the key.
    pub fn other_answers(&self) -> impl Iterator<Item = usize> {
        const ENDINGS: [&str; 8] = [
            "answer",
            "solution",
            "moves",
            "response",
            "prediction",
            "completion",
            "output",
            "reply",
        ];
        (0..self.names.len()).filter(|&at| {
            let name: String = folded(&self.names[at]).collect();
            let is_key = self.answer_rank == 0 && name == "solution";
            !self.has_role(at) && !is_key && ENDINGS.iter().any(|ending| name.ends_with(ending))
        })
    }

    /// The fields of the board, the goal and the answer.
    #[inline]
    pub fn roles(&self) -> [Option<&Range<usize>>; 3] {
        [self.board.as_ref(), self.goal.as_ref(), self.answer.as_ref()]
    }

    pub fn has_role(&self, at: usize) -> bool {
        let goal = self.goal.as_ref().filter(|_| !self.is_goal_in_doubt);
        let roles = [self.board.as_ref(), goal, self.answer.as_ref()];
        roles.into_iter().flatten().any(|range| range.contains(&at))
    }
}

fn stem(name: &str) -> &str {
    name.trim().trim_end_matches(|c: char| c.is_ascii_digit())
}

/// The runs of columns such as `c1` to `c9` that are as long as a board.
pub fn numbered(names: &[String], layout: Layout) -> impl Iterator<Item = Range<usize>> {
    let number = |name: &str| name.trim()[stem(name).len()..].parse::<u32>().ok().map(u64::from);
    let follows = move |a: &String, b: &String| {
        stem(a) == stem(b) && number(a).is_some_and(|a| Some(a + 1) == number(b))
    };
    let runs = names
        .chunk_by(follows)
        .scan(0, |end, run| Some(std::mem::replace(end, *end + run.len())..*end));
    // Bare numbers are a board, unless there is an index or a named column beside them.
    let has_other = names.first().is_some_and(String::is_empty)
        || names.iter().any(|name| !stem(name).is_empty());
    runs.filter(move |run| {
        has_other && layout.size_of(run.len()).is_some() && number(&names[run.start]) <= Some(1)
    })
}
