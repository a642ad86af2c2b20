//! The one sequence of moves on which all the answers in a text, and all its counts, agree.

use super::count::{self, Counts, Opening};
use super::part::Part;
use super::replay::{AnswerForm, Replay, Slide};
use super::slides;
use crate::rules::Move;
use crate::text::error::{Cure, ParseError};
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

/// Gives `each` the legal moves, once. An error may come after some of them.
pub fn read<B: Sliding>(
    part: &mut Part<'_>,
    task: &Task<'_, B>,
    each: &mut dyn FnMut(Move),
) -> Result<Replay<B>, ParseError> {
    let mut judged = Played::new(task);
    judged.play_all(part, task, each).map(|()| judged.replay)
}

impl<B: Sliding> Played<B> {
    #[inline(never)]
    fn new(task: &Task<'_, B>) -> Played<B> {
        Played { replay: Replay::new(task.start.clone()), hash: 0 }
    }

    /// Plays the first answer that has moves, and holds the others and the counts to it.
    #[inline(never)]
    fn play_all(
        &mut self,
        part: &mut Part<'_>,
        task: &Task<'_, B>,
        each: &mut dyn FnMut(Move),
    ) -> Result<(), ParseError> {
        let mut counts = Counts::default();
        loop {
            counts.add_stated(&part.upcoming.lead, task.start.size())?;
            // What came so far may be a count or the start's board, which makes no move.
            if self.replay.length == 0 {
                *self = Played::new(task);
                self.play_counted(part, task, &mut counts, each)?;
            } else {
                let mut other = Played::new(task);
                let has_moves = other.play_counted(part, task, &mut counts, &mut |_| {})?;
                if has_moves && !other.agrees_with(self) {
                    let error = ParseError::ambiguous("two answers in the text differ");
                    return Err(error.cured_by(Cure::Extract));
                }
            }
            if !part.advance() {
                break;
            }
        }
        part.require_whole()?;
        counts.add_stated(&part.upcoming.lead, task.start.size())?;
        let Replay { length, runs, .. } = self.replay;
        if !self.replay.is_legal() {
            return Ok(());
        }
        let may_count_runs = task.metric == Metric::Multi || task.notation == Notation::Speed;
        counts.require_true([length, if may_count_runs { runs } else { length }])
    }

    /// Reads a part to its end, and says whether it is more than a count.
    fn play_counted(
        &mut self,
        part: &mut Part<'_>,
        task: &Task<'_, B>,
        counts: &mut Counts,
        each: &mut dyn FnMut(Move),
    ) -> Result<bool, ParseError> {
        let mut whole = *part;
        let opening = count::opening(part, task.start.answer_size());
        if opening != Opening::Moves {
            part.drop_count();
        }
        let has_moves = !part.is_over();
        self.play(part, task, each)?;
        match opening {
            Opening::Moves => {}
            Opening::Count(count) => counts.add(count),
            Opening::CountOrTile => {
                let mut as_tile = Played::new(task);
                as_tile.play(&mut whole, task, &mut |_| {})?;
                if !(task.are_alike)(&self.replay, &as_tile.replay) {
                    return Err(ParseError::ambiguous(
                        "the 1 may be a count or a tile; put a count on a line of its own, \
                        or write \"tile 1\"",
                    ));
                }
            }
        }
        Ok(has_moves)
    }

    fn play(
        &mut self,
        part: &mut Part<'_>,
        task: &Task<'_, B>,
        each: &mut dyn FnMut(Move),
    ) -> Result<(), ParseError> {
        const FNV_PRIME: u64 = 0x100_0000_01b3;
        let Played { replay, hash } = self;
        let hashing = &mut |direction: Move| {
            *hash = (*hash ^ direction as u64).wrapping_mul(FNV_PRIME);
            each(direction);
        };
        let play = &mut |slide: Slide<'_>| replay.play(slide, task.metric, hashing);
        replay.form = match slides::read(part, task.notation, task.start.answer_size(), play)? {
            AnswerForm::Tiles | AnswerForm::TilesAndDirections if !task.start.is_numbered() => {
                let template = "these tiles have no numbers of their own, so give directions";
                return Err(ParseError::ambiguous(template));
            }
            AnswerForm::Tiles if task.metric == Metric::Multi => AnswerForm::Pushes,
            form => form,
        };
        let Some(moves) = replay.misshown_after else { return Ok(()) };
        let template = "the board after move {} is not the one that the moves give";
        Err(ParseError::ambiguous(template).with_figures(&[moves]))
    }

    /// Whatever the hashes, two that agree get one verdict.
    fn agrees_with(&self, other: &Played<B>) -> bool {
        let [one, two] = [&self.replay, &other.replay];
        self.hash == other.hash
            && (one.length, one.runs, one.illegal_at) == (two.length, two.runs, two.illegal_at)
            && one.at == two.at
    }
}
