//! Proving a complete table, by a walk that shares no search and no indexing with the builder.
//!
//! A phase is only a remainder, so wrong entries could agree all the way round a loop of moves. The
//! proof therefore goes outwards from the goal, a ring of boards at a time, and holds each entry to
//! the neighbours that are already proved.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::vec::Vec;
use std::{array, iter, vec};

use super::blocks::{self, DATA_LEN, ENTRIES_PER_BLOCK};
use super::chunks::{CHUNK, map_chunks};
use super::error::TableError;
use super::table::Table;
use crate::generate::buffer;
use crate::layout::phase;
use crate::rules::{Move, Position};
use crate::value::Grid;

impl Table<'_> {
    /// Checks every byte against its checksum. Then it goes outwards from the goal and holds each
    /// entry to its neighbours, and the histogram and the rare boards to what it meets. It does not
    /// run the [builder](crate::table::build()), so it would catch a fault there too. For 12 cells
    /// that takes tens of seconds and about 125 MB.
    ///
    /// # Errors
    ///
    /// The first fault found, or [`TableError::OutOfMemory`].
    ///
    /// ```
    /// use tilebase::table::{self, Table};
    ///
    /// let mut bytes = table::build("123/45x".parse()?);
    /// assert!(Table::from_bytes(&bytes)?.verify().is_ok());
    /// *bytes.last_mut().unwrap() ^= 1;
    /// assert!(Table::from_bytes(&bytes)?.verify().is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn verify(&self) -> Result<(), TableError> {
        self.verify_with_progress(|_, _| {})
    }

    /// [`Table::verify`], which now and then gives `progress` the boards done so far and the total.
    ///
    /// # Errors
    ///
    /// The first fault found, or [`TableError::OutOfMemory`].
    pub fn verify_with_progress(
        &self,
        mut progress: impl FnMut(u32, u32),
    ) -> Result<(), TableError> {
        self.check_bytes()?;
        let goal = self.goal().0;
        let rings = Rings::around(goal)?;
        let mut done = 0;
        // The histogram counts every board, so if each ring matches it then none was missed.
        for (distance, &stated) in (0..).zip(self.histogram()) {
            let listed = self.rare_ranks(&(distance..=distance));
            let parts = map_chunks(&mut vec![(); rings.words.len()], CHUNK, |chunk, _| {
                let mut count = 0;
                let mut ranks = Vec::new();
                for rank in rings.take(chunk, distance) {
                    self.prove(Position::unrank(goal.shape, rank).0, distance, &rings)?;
                    count += 1;
                    ranks.extend(listed.map(|_| rank.to_le_bytes()));
                }
                Ok((count, ranks))
            });
            let (counts, ranks): (Vec<u32>, Vec<_>) =
                parts.into_iter().collect::<Result<_, _>>()?;
            let count: u32 = counts.iter().sum();
            if count == 0 || count != stated || ranks.concat() != listed.unwrap_or(&[]) {
                return Err(TableError::Inconsistent);
            }
            done += stated;
            progress(done, Position::solvable_count(goal.shape));
        }
        if self.has_no_stray_bits() { Ok(()) } else { Err(TableError::Inconsistent) }
    }

    fn check_bytes(&self) -> Result<(), TableError> {
        self.check_rare_ranks()?;
        if self.padding.iter().any(|&byte| byte != 0) {
            return Err(TableError::Damaged {
                start: self.blocks.start - self.padding.len(),
                end: self.blocks.start,
            });
        }
        (0..self.blocks.all.len()).try_for_each(|index| self.blocks.checked(index).map(drop))
    }

    /// Checks the entry of a board whose nearest neighbour is one short of `distance`, and passes
    /// the proof on to its other neighbours.
    #[inline(always)]
    fn prove(&self, at: Position, distance: u8, rings: &Rings) -> Result<(), TableError> {
        if at.shape.is_dark(at.blank)
            && self.blocks.unchecked_phase(blocks::entry_of(at)) != phase::of_distance(distance)
        {
            return Err(TableError::WrongEntry { board: Grid(at) });
        }
        for next in Move::ALL.into_iter().filter_map(|direction| at.slide(direction)) {
            rings.add(next.rank(), distance + 1);
        }
        Ok(())
    }

    /// Whether what no query reads is as the format says: bytes are rounded up, and spare entries 0.
    fn has_no_stray_bits(&self) -> bool {
        let is_rounded: [bool; 256] = array::from_fn(|byte| {
            phase::pack(array::from_fn(|place| phase::unpack(byte as u8, place))) == byte as u8
        });
        let mut bytes = self.blocks.all.iter().flat_map(|block| &block[..DATA_LEN]);
        let mut spare =
            blocks::entry_count(self.goal().shape())..self.blocks.all.len() * ENTRIES_PER_BLOCK;
        bytes.all(|&byte| is_rounded[usize::from(byte)])
            && spare.all(|entry| self.blocks.unchecked_phase(entry) == 0)
    }
}

const RANKS_PER_WORD: u32 = 16;

/// Two marks for each arrangement's rank. The low half of a word marks boards that wait in an even
/// ring, and the high half those in an odd ring. A board that is done has both marks.
struct Rings {
    words: Vec<AtomicU32>,
}

impl Rings {
    fn around(goal: Position) -> Result<Rings, TableError> {
        let len = (2 * Position::solvable_count(goal.shape)).div_ceil(RANKS_PER_WORD) as usize;
        let mut rings = Rings { words: buffer::with_room(len).or(Err(TableError::OutOfMemory))? };
        rings.words.resize_with(len, AtomicU32::default);
        rings.add(goal.rank(), 0);
        Ok(rings)
    }

    /// Puts a board in the ring at `distance`, unless it is done.
    #[inline(always)]
    fn add(&self, rank: u32, distance: u8) {
        let word = &self.words[(rank / RANKS_PER_WORD) as usize];
        let mark = 1 << (rank % RANKS_PER_WORD) << half(distance);
        if word.load(Relaxed) & mark == 0 {
            word.fetch_or(mark, Relaxed);
        }
    }

    /// The ranks of the ring at `distance`, in one chunk of words, in order. They become done.
    fn take(&self, chunk: usize, distance: u8) -> impl Iterator<Item = u32> {
        let own = half(distance);
        let other = half(distance + 1);
        let first = chunk * CHUNK;
        (first as u32..).zip(&self.words[first..]).take(CHUNK).flat_map(move |(index, word)| {
            let marks = word.load(Relaxed);
            let mut waiting = marks >> own & !(marks >> other) & 0xffff;
            if waiting != 0 {
                word.fetch_or(waiting << other, Relaxed);
            }
            iter::from_fn(move || {
                let rank = index * RANKS_PER_WORD + waiting.trailing_zeros();
                waiting &= waiting.checked_sub(1)?;
                Some(rank)
            })
        })
    }
}

/// Where a ring's marks start in a word.
fn half(distance: u8) -> u32 {
    RANKS_PER_WORD * u32::from(distance % 2)
}
