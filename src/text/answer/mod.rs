//! Reading answers. It is strict, since a false pass is far worse than `unreadable`: after the first
//! label, every word must be a move or stand in a list of `data/`.
//!
//! ```text
//! <answer>My try: 1. Left → 2. Down (2 moves)</answer>
//! └ wrap ┘└label┘ └──── items ────┘ └remark─┘
//!
//! frame ─ atoms ─ items ─┬─ slides: directions or tiles ─┬─ replay
//!                        └─ boards, by their grammar ────┘
//! ```

mod atoms;
mod boards;
pub mod extract;
mod frame;
mod items;
mod replay;
mod slides;
mod words;

pub use self::replay::{AnswerForm, Replay, Slide};
pub use self::slides::directions;

use super::error::{ParseError, ParseErrorKind};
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
    notation: Notation,
    start: &B,
    mut each: impl FnMut(Move),
) -> Result<Answer<B>, ParseError> {
    let mut replay = Replay::new(start.clone());
    // Most answers are only letters, and need no lexer.
    if cfg!(fast)
        && notation != Notation::Length
        && text.bytes().all(|byte| words::letter(byte).is_some())
    {
        let moves = text.bytes().filter_map(words::letter).map(|named| notation.of_blank(named));
        moves.filter_map(|direction| replay.play(Slide::Blank(direction))).for_each(each);
        return Ok(Answer::Moves(replay));
    }
    let (label, text) = frame::split_label(frame::unwrapped(text));
    if notation == Notation::Length {
        return frame::distance(text)
            .map(|claim| claim.map_or(Answer::Unsolvable, Answer::Distance));
    }
    let (body, count) = frame::split_remark(text);
    if count.is_none() && frame::says_unsolvable(body) {
        return Ok(Answer::Unsolvable);
    }
    let play = &mut |slide: Slide<'_>| replay.play(slide).into_iter().for_each(&mut each);
    let form = slides::read(label, body, notation, start.size(), play)?;
    replay.form = form;
    // In `right (2 steps)` the count may be a repeat, so it must be the answer's own.
    let is_true = |count| [replay.length, replay.runs].contains(&count);
    match count.filter(|&count| replay.illegal_at.is_none() && !is_true(count)) {
        Some(count) => {
            let template = "the remark counts {} moves, but the answer has {}";
            let error = ParseError::new(ParseErrorKind::Ambiguous, template);
            Err(error.with_figures(&[count, replay.length]))
        }
        None => Ok(Answer::Moves(replay)),
    }
}
