//! Puts the header's list of rare boards in the order of a sequence, without allocating.
//!
//! The result is what scanning the whole sequence would give, so a seed's boards do not depend on
//! which distances a file happens to list.

use super::error::TableError;

/// How many boards one pass over the list yields.
const BATCH: usize = 512;

#[derive(Clone)]
pub struct RareTurns<'a> {
    ranks: &'a [[u8; 4]],
    /// The next turns, the earliest last, in `..len`. The second half is room to select in.
    turns: [u32; 2 * BATCH],
    len: usize,
    /// The turn after the last one given out.
    from: u32,
}

impl<'a> RareTurns<'a> {
    pub fn new(ranks: &'a [[u8; 4]]) -> RareTurns<'a> {
        RareTurns { ranks, turns: [0; 2 * BATCH], len: 0, from: 0 }
    }

    /// The next turn in a sequence, given each rank's turn in it.
    pub fn next(
        &mut self,
        turn_of: impl Fn(u32) -> Option<u32>,
    ) -> Result<Option<u32>, TableError> {
        if self.len == 0 {
            self.refill(turn_of)?;
        }
        let Some(last) = self.len.checked_sub(1) else { return Ok(None) };
        self.len = last;
        self.from = self.turns[last] + 1;
        Ok(Some(self.turns[last]))
    }

    fn refill(&mut self, turn_of: impl Fn(u32) -> Option<u32>) -> Result<(), TableError> {
        let mut wanted = self.from..u32::MAX;
        for &rank in self.ranks {
            let turn = turn_of(u32::from_le_bytes(rank)).ok_or(TableError::Inconsistent)?;
            if wanted.contains(&turn) {
                self.turns[self.len] = turn;
                self.len += 1;
            }
            if self.len == self.turns.len() {
                self.turns.sort_unstable();
                self.len = BATCH;
                wanted.end = self.turns[BATCH];
            }
        }
        self.turns[..self.len].sort_unstable_by(|a, b| b.cmp(a));
        Ok(())
    }
}
