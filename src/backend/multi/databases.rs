//! The distance of every coloured [class](super::classes) from a target class, in a bit each.
//!
//! Each crossing changes the axis, so a class's axis gives its distance modulo 2, and its neighbours
//! are one nearer or one farther. Those two differ in the distance's second bit, which is all that is
//! stored.

use alloc::collections::TryReserveError;
use alloc::vec::Vec;

#[cfg(feature = "rayon")]
use rayon::prelude::*;

use super::classes::{self, DATABASE_BITS, FULL_CENSUS, PLANE_BITS, Ranks, WORDS};
use crate::generate::buffer::{with_room, zeros};

/// A goal's blank is in an outer line or an inner one, and a flip makes that line 0 or 1. For each,
/// two colourings of the goal, with `|` between its lines.
const COLOURINGS: [[&str; 2]; 2] =
    [["001|0112|3122|3332", "012|0123|0123|1233"], ["0011|012|3122|3332", "0123|012|0123|1233"]];

const DATABASES: usize = 4;

/// The bytes of all the databases, end to end.
pub const SET_LEN: usize = DATABASES * DATABASE_BITS / 8;

/// The class that a database measures distances from.
#[derive(Clone, Copy)]
pub struct Target {
    pub line: u8,
    pub word: u32,
}

impl Target {
    pub fn of(database: usize) -> Target {
        let colours = COLOURINGS[database / 2][database % 2].bytes().filter(u8::is_ascii_digit);
        let word = colours.rev().fold(0, |word, colour| word << 2 | u32::from(colour - b'0'));
        Target { line: database as u8 / 2, word }
    }
}

/// Makes the set. Now and then, `progress` is given the entries done so far and the total. A board
/// whose `side` is less than 4 lies in a corner of the 4×4 one.
pub fn generate(side: u8, mut progress: impl FnMut(u32, u32)) -> Result<Vec<u8>, TryReserveError> {
    let generator = Generator::new()?;
    let mut set = zeros(SET_LEN)?;
    let mut done = 0;
    for (at, database) in set.chunks_mut(DATABASE_BITS / 8).enumerate() {
        generator.fill(database, Target::of(at), side, |entries| {
            done += entries;
            progress(done, (DATABASES * 8 * WORDS) as u32);
        })?;
    }
    Ok(set)
}

/// What making a database needs, whatever its target.
struct Generator {
    ranks: &'static Ranks,
    /// By rank.
    words: Vec<u32>,
}

const PLANE_LEN: usize = PLANE_BITS / 64;

impl Generator {
    fn new() -> Result<Generator, TryReserveError> {
        let mut lows = alloc::vec![Vec::new(); 0x900];
        (0..1 << 16).for_each(|low| lows[usize::from(classes::census(low))].push(low));
        let mut words = with_room(WORDS)?;
        for high in 0..1 << 14 {
            let lacking = FULL_CENSUS.checked_sub(classes::census(high));
            let lows = lacking.map_or(&[][..], |lacking| &lows[usize::from(lacking)]);
            words.extend(lows.iter().map(|low| high << 16 | low));
        }
        Ok(Generator { ranks: Ranks::shared(), words })
    }

    /// Searches back from `target`, and sets the bits of `database`. `found` hears how many classes each
    /// distance has.
    fn fill(
        &self,
        database: &mut [u8],
        target: Target,
        side: u8,
        mut found: impl FnMut(u32),
    ) -> Result<(), TryReserveError> {
        let mut seen = zeros::<u64>(DATABASE_BITS / 64)?;
        let mut frontier = zeros(4 * PLANE_LEN)?;
        let mut next = zeros(4 * PLANE_LEN)?;
        self.add(&mut frontier[usize::from(target.line) * PLANE_LEN..], target.word);
        for distance in 0_usize.. {
            let start = distance % 2 * 4 * PLANE_LEN;
            let stored = database[8 * start..].as_chunks_mut::<8>().0;
            let mut count = 0;
            for ((new, seen), stored) in frontier.iter_mut().zip(&mut seen[start..]).zip(stored) {
                *new &= !*seen;
                *seen |= *new;
                count += new.count_ones();
                if distance & 2 != 0 {
                    *stored = (u64::from_le_bytes(*stored) | *new).to_le_bytes();
                }
            }
            if count == 0 {
                break;
            }
            found(count);
            // One place at a time, so that the bits that are set stay in the cache.
            #[cfg(feature = "rayon")]
            let planes = next.par_chunks_mut(PLANE_LEN);
            #[cfg(not(feature = "rayon"))]
            let planes = next.chunks_mut(PLANE_LEN);
            planes
                .take(side.into())
                .enumerate()
                .for_each(|(place, plane)| self.cross_all(&frontier, place as u8, plane));
            core::mem::swap(&mut frontier, &mut next);
            next.fill(0);
        }
        Ok(())
    }

    fn cross_all(&self, frontier: &[u64], place: u8, next: &mut [u64]) {
        for (line, plane) in (0..).zip(frontier.chunks(PLANE_LEN)) {
            for (mut bits, words) in plane.iter().copied().zip(self.words.chunks(64)) {
                while bits != 0 {
                    let word = words[bits.trailing_zeros() as usize];
                    self.add(next, classes::cross(word, line, place));
                    bits &= bits - 1;
                }
            }
        }
    }

    #[inline(always)]
    fn add(&self, plane: &mut [u64], word: u32) {
        let rank = self.ranks.of(word) as usize;
        plane[rank / 64] |= 1 << (rank % 64);
    }
}
