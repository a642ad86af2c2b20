//! The one sequence of moves on which all the answers in a text, and all its counts, agree.

use super::count::{self, Counts, Opening};
use super::part::Part;
use super::replay::{AnswerForm, Replay, Slide};
use super::slides;
use crate::rules::Move;
use crate::text::error::{Cure, ParseError, ParseErrorKind};
use crate::text::notation::Notation;
use crate::value::{Metric, Sliding};

/// What an answer is read against.
pub struct Task<'a, B> {
    pub start: &'a B,
    pub notation: Notation,
    pub metric: Metric,
    /// Whether two readings of one text get one verdict, so that it does not matter which was meant.
    pub are_alike: &'a dyn Fn(&Replay<B>, &Replay<B>) -> bool,
}

/// An answer's replay, and a hash of its legal moves, since there is no allocator to keep them.
struct Played<B> {
    replay: Replay<B>,
    hash: u64,
}

impl<B: Sliding> Played<B> {
    /// Whatever the hashes, two that agree get one verdict.
    fn agrees_with(&self, other: &Played<B>) -> bool {
        let [one, two] = [&self.replay, &other.replay];
        self.hash == other.hash
            && (one.length, one.runs, one.illegal_at) == (two.length, two.runs, two.illegal_at)
            && one.at == two.at
    }
}

/// Gives `each` the legal moves, once. An error may come after some of them.
pub fn read<B: Sliding>(
    mut part: Part<'_>,
    task: &Task<'_, B>,
    each: &mut dyn FnMut(Move),
) -> Result<Replay<B>, ParseError> {
    let size = task.start.size();
    let mut counts = Counts::default();
    let mut judged = Played { replay: Replay::new(task.start.clone()), hash: 0 };
    loop {
        counts.add_stated(&part.upcoming.lead, size)?;
        // What came so far may be a count or the start's board, which makes no move.
        if judged.replay.length == 0 {
            judged = play_counted(&mut part, task, &mut counts, each)?.unwrap_or(judged);
        } else if let Some(other) = play_counted(&mut part, task, &mut counts, &mut |_| {})?
            && !other.agrees_with(&judged)
        {
            let error =
                ParseError::new(ParseErrorKind::Ambiguous, "two answers in the text differ");
            return Err(error.cured_by(Cure::Extract));
        }
        let Some(following) = part.following() else { break };
        part = following;
    }
    part.require_whole()?;
    counts.add_stated(&part.upcoming.lead, size)?;
    let replay = judged.replay;
    if replay.is_legal() {
        let may_count_runs = task.metric == Metric::Multi || task.notation == Notation::Speed;
        counts.require_true([
            replay.length,
            if may_count_runs { replay.runs } else { replay.length },
        ])?;
    }
    Ok(replay)
}

/// Reads a part to its end. It gives `None` if the part is only a count.
fn play_counted<B: Sliding>(
    part: &mut Part<'_>,
    task: &Task<'_, B>,
    counts: &mut Counts,
    each: &mut dyn FnMut(Move),
) -> Result<Option<Played<B>>, ParseError> {
    let whole = *part;
    let opening = count::opening(part, task.start.answer_size());
    if opening != Opening::Moves {
        part.drop_count();
    }
    let has_moves = !part.is_over();
    let played = play(part, task, each)?;
    match opening {
        Opening::Moves => {}
        Opening::Count(count) => counts.add(count),
        Opening::CountOrTile => {
            let as_tile = play(&mut { whole }, task, &mut |_| {})?;
            if !(task.are_alike)(&played.replay, &as_tile.replay) {
                let template = "the 1 may be a count or a tile; put a count on a line of its own, \
                    or write \"tile 1\"";
                return Err(ParseError::new(ParseErrorKind::Ambiguous, template));
            }
        }
    }
    Ok(has_moves.then_some(played))
}

fn play<B: Sliding>(
    part: &mut Part<'_>,
    task: &Task<'_, B>,
    each: &mut dyn FnMut(Move),
) -> Result<Played<B>, ParseError> {
    const FNV_PRIME: u64 = 0x100_0000_01b3;
    let mut replay = Replay::new(task.start.clone());
    let mut hash = 0_u64;
    let hashing = &mut |direction: Move| {
        hash = (hash ^ direction as u64).wrapping_mul(FNV_PRIME);
        each(direction);
    };
    let play = &mut |slide: Slide<'_>| replay.play(slide, task.metric, hashing);
    replay.form = match slides::read(part, task.notation, task.start.answer_size(), play)? {
        AnswerForm::Tiles | AnswerForm::TilesAndDirections if !task.start.is_numbered() => {
            let template = "these tiles have no numbers of their own, so give directions";
            return Err(ParseError::new(ParseErrorKind::Ambiguous, template));
        }
        AnswerForm::Tiles if task.metric == Metric::Multi => AnswerForm::Pushes,
        form => form,
    };
    if let Some(moves) = replay.misshown_after {
        let template = "the board after move {} is not the one that the moves give";
        return Err(ParseError::new(ParseErrorKind::Ambiguous, template).with_figures(&[moves]));
    }
    Ok(Played { replay, hash })
}
