//! Many 3×3 boards at a time, without an event for each.

use std::io::Read;

use super::event::{Event, Record};
use super::reader::{Mode, Reader};
use crate::rules::Size;
use crate::text::judge_line;
use crate::text::lines::Lines;
use crate::value::Board;

impl<R: Read> Reader<R> {
    /// Takes many boards at once, for [`solve_many`](crate::solve_many), and returns how many.
    ///
    /// It takes only what [`next_ready`](Self::next_ready) would have given next, and only 3×3
    /// boards that have no goal but `goal`. It drops their lines and fields. It may take none.
    ///
    /// ```
    /// # use tilebase::{Board, records::{Options, Reader}};
    /// let text = "id,board\n1,12345678x\n2,1238x4765\n";
    /// let (mut reader, mut boards) = (Reader::new(text.as_bytes(), Options::default()), [Board::STANDARD; 8]);
    /// reader.next();
    /// assert_eq!(reader.read_boards(&mut boards, Board::STANDARD), 1);
    /// assert_eq!(boards[0], Board::SPIRAL);
    /// ```
    pub fn read_boards(&mut self, boards: &mut [Board], goal: Board) -> usize {
        let mut taken = 0;
        while taken < boards.len() {
            if matches!(self.mode, Mode::Boards) && self.is_passing() {
                taken += self.take_passing(&mut boards[taken..]);
            }
            let Some(slot) = boards.get_mut(taken) else { break };
            let Some(Some(Event::Record(Record { board, goal: own, .. }))) = self.peek() else {
                break;
            };
            let Ok(board) = Board::try_from(board) else { break };
            if own.as_ref().is_some_and(|own| Board::try_from(own) != Ok(goal)) {
                break;
            }
            (*slot, taken) = (board, taken + 1);
            self.goals.events.pop_front();
        }
        taken
    }

    /// Whether a 3×3 board would be the next event as soon as the grammar found it.
    fn is_passing(&self) -> bool {
        let is_usual = self.options.size == Size::EIGHT_PUZZLE && self.end.is_none();
        is_usual
            && self.goals.is_passing()
            && self.goals.counts[0] > 2
            && self.notes.waiting.is_empty()
    }

    /// Takes 3×3 boards straight from the grammar, for as long as it finds nothing else.
    fn take_passing(&mut self, boards: &mut [Board]) -> usize {
        let mut taken = 0;
        loop {
            taken += self.queue.take_boards(&mut boards[taken..]);
            if taken == boards.len() || !self.queue.is_empty() {
                break;
            }
            if self.grammar.holds_judge_line() && judge_line::board(self.lines.unread()).is_some() {
                self.finish_grammar();
                taken += self.queue.take_boards(&mut boards[taken..]);
                if !self.queue.is_empty() {
                    break;
                }
                taken += take_judge_lines(&mut self.lines, &mut boards[taken..]);
            }
            if !self.read_line() {
                break;
            }
        }
        self.goals.count_passed(taken);
        taken
    }
}

/// Takes a judge's lines without the grammar. The last is left to it, since the line after that may
/// show it to be the top row of a large grid.
fn take_judge_lines<R: Read>(lines: &mut Lines<R>, boards: &mut [Board]) -> usize {
    let unread = lines.unread();
    let (mut len, mut last_len, mut taken) = (0, 0, 0);
    for slot in boards {
        let Some((board, line_len)) = judge_line::board(&unread[len..]) else { break };
        (*slot, len, last_len, taken) = (board, len + line_len, line_len, taken + 1);
    }
    let taken = usize::saturating_sub(taken, 1);
    lines.consume(len - last_len, taken);
    taken
}
