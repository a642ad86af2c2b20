//! Reading answers. It is strict, since a false pass is far worse than `unreadable`: every word must
//! be a move, or stand in a list of `data/`.
//!
//! ```text
//! <answer>My try: 1. Left → 2. Down (2 moves) Final answer: \boxed{LD}</answer>
//!         └─ lead ─┘                └──────────── lead ───────────┘
//!         └────────── part ───────┘ └───────────── part ─────────────┘
//! ```
//!
//! | Stage | Decides |
//! | --- | --- |
//! | `atoms`, by `words` | What each word, number and sign is |
//! | `items`, by `lead` and `list` | What is passed over: labels, filler, list numbers, statistics |
//! | `part` | Where one answer ends and another starts |
//! | `unsolvable`, `distance` | Whether the text is a claim, and has no moves |
//! | `count` | Whether a first number is a count or a tile, and whether counts are true |
//! | `survey` | The answer's form |
//! | `slides`, `boards` | The moves, in that form |
//! | `replay` | Where they lead |
//! | `agreement` | Whether all the answers say the same |

mod agreement;
mod atoms;
mod boards;
mod count;
mod distance;
mod element;
pub mod extract;
mod items;
mod lead;
mod list;
mod part;
mod replay;
mod slides;
mod survey;
mod unsolvable;
mod words;

pub use self::agreement::Task;
pub use self::replay::{AnswerForm, Replay};
#[cfg(feature = "records")]
pub use self::words::first_move;

use self::lead::Lead;
use self::part::Part;
use self::replay::Slide;
use super::error::ParseError;
use super::notation::Notation;
use crate::rules::Move;
use crate::value::Sliding;

/// What an answer says.
pub enum Answer<B> {
    Moves(Replay<B>),
    Unsolvable,
    /// Under [`Notation::Length`], the distance.
    Distance(u64),
}

/// Reads an answer, and gives `each` its legal moves. An error may come after some of those.
pub fn read<B: Sliding>(
    text: &str,
    task: &Task<'_, B>,
    each: &mut dyn FnMut(Move),
) -> Result<Answer<B>, ParseError> {
    // Most answers are only letters, and need no atoms.
    if cfg!(fast)
        && task.notation != Notation::Length
        && text.bytes().all(|byte| words::letter(byte).is_some())
    {
        let mut replay = Replay::new(task.start.clone());
        let named = text.bytes().filter_map(words::letter);
        named.filter_map(|named| replay.step(Some(task.notation.of_blank(named)))).for_each(each);
        return Ok(Answer::Moves(replay));
    }
    let mut opened = element::open(text);
    let part = opened.as_mut().map_err(|error| *error)?;
    if unsolvable::is_claimed(&part.upcoming, part.atoms()) {
        Ok(Answer::Unsolvable)
    } else if task.notation == Notation::Length {
        distance::read(part).map(Answer::Distance)
    } else {
        agreement::read(part, task, each).map(Answer::Moves)
    }
}

/// Gives `each` the moves of text that holds only the blank's directions.
pub fn directions(text: &str, each: &mut dyn FnMut(Move)) -> Result<(), ParseError> {
    slides::read_directions(Part::first(text, &Lead::default()), &mut |slide| {
        if let Slide::Blank(direction, times) = slide {
            (0..times).for_each(|_| each(direction));
        }
    })
}
