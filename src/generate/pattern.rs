//! The reverse breadth-first search behind one pattern database.
//!
//! It keeps a set of orders for each zone. A slide leads from one zone to another and changes every
//! order in the same way, so whole sets move at once. Dependents run this at opt-level 0, where
//! the inner loops are several times faster with `while` than with iterators.

use std::collections::TryReserveError;
use std::vec::Vec;
use std::{mem, vec};

use super::buffer;
use super::zones::Zones;
use crate::layout::cells::{self, Cells};
use crate::layout::placement::{self, MAX_TILES, Placement, reorder};
use crate::layout::ranks::order_rank;

/// Does a job on every zone, in any order and on any threads.
pub type Spread = fn(&mut [Zone], &Job<'_>) -> Result<(), TryReserveError>;

pub type Job<'a> = dyn Fn(&mut Zone) -> Result<(), TryReserveError> + Sync + 'a;

pub fn on_this_thread(zones: &mut [Zone], job: &Job<'_>) -> Result<(), TryReserveError> {
    zones.iter_mut().try_for_each(job)
}

/// A bit for each order's rank. An empty set may have no words.
type Orders = Vec<u64>;

/// What is known of one zone so far.
pub struct Zone {
    /// The zones that are one slide away, each with the [`reorderings`] index of the slide from it.
    sources: Vec<(usize, usize)>,
    seen: Orders,
    unseen_count: u32,
    /// Those that were found at the latest distance.
    newest: Orders,
    entries: Orders,
}

/// Fills `rows` with the database for the tiles of `homes`, with the blank's home at `blank`.
/// `found` is told how many entries lie at each distance.
pub fn fill(
    rows: &mut [u8],
    zones: &Zones,
    (homes, blank): (Cells, u8),
    spread: Spread,
    found: &mut dyn FnMut(u32),
) -> Result<(), TryReserveError> {
    let reorderings = reorderings(zones);
    let mut frontier: Vec<Orders> = buffer::with_room(zones.all.len())?;
    let mut states = unsearched(zones)?;
    let goal = &mut states[zones.numbers().number(homes, blank) as usize];
    let mut first = buffer::zeros(goal.seen.len())?;
    first[0] = 1;
    goal.record(first, 0);

    let mut unseen_before = (states.len() * zones.order_count()) as u32;
    for distance in 1.. {
        let unseen = states.iter().map(|zone| zone.unseen_count).sum();
        if unseen == unseen_before {
            break;
        }
        found(mem::replace(&mut unseen_before, unseen) - unseen);
        frontier.clear();
        frontier.extend(states.iter_mut().map(|zone| mem::take(&mut zone.newest)));
        spread(&mut states, &|zone| zone.advance(&frontier, &reorderings, distance))?;
    }
    write_rows(rows, zones.row_bytes(), &states);
    Ok(())
}

fn unsearched(zones: &Zones) -> Result<Vec<Zone>, TryReserveError> {
    let frame = zones.frame;
    let numbers = zones.numbers();
    let order_count = zones.order_count();
    let mut states = buffer::with_room(zones.all.len())?;
    for &(layout, region) in &zones.all {
        let source = |(from, to): (u8, u8)| {
            let slid = layout ^ 1 << from ^ 1 << to;
            let old = cells::count_before(slid, to);
            let new = cells::count_before(layout, from);
            (numbers.number(slid, from) as usize, old as usize * MAX_TILES + new as usize)
        };
        let mut sources = buffer::with_room(frame.slides(layout, region).count())?;
        sources.extend(frame.slides(layout, region).map(source));
        states.push(Zone {
            sources,
            seen: buffer::zeros(order_count.div_ceil(64))?,
            unseen_count: order_count as u32,
            newest: Vec::new(),
            entries: buffer::zeros(order_count.div_ceil(64))?,
        });
    }
    Ok(states)
}

/// For each old and new place of a tile, the rank that each rank becomes. It is empty if the
/// places are the same, or further apart than a slide can take a tile.
fn reorderings(&Zones { frame, tile_count, .. }: &Zones) -> Vec<Vec<u16>> {
    let mut orders = vec![Placement::new(0, []).order];
    for last in 1..tile_count {
        let with_last_at = |place| orders.iter().map(move |&order| reorder(order, last, place));
        orders = (0..=last).rev().flat_map(with_last_at).collect();
    }
    for order in orders.clone() {
        orders[order_rank(order) as usize] = order;
    }
    let reordering = |index: u32| {
        let old = index / MAX_TILES as u32;
        let new = index % MAX_TILES as u32;
        if old.max(new) >= tile_count || !(1..frame.side.into()).contains(&old.abs_diff(new)) {
            return Vec::new();
        }
        orders.iter().map(|&order| order_rank(reorder(order, old, new)) as u16).collect()
    };
    (0..MAX_TILES.pow(2) as u32).map(reordering).collect()
}

impl Zone {
    /// Finds the orders at `distance`, from every zone's orders at the distance before.
    fn advance(
        &mut self,
        frontier: &[Orders],
        reorderings: &[Vec<u16>],
        distance: u32,
    ) -> Result<(), TryReserveError> {
        if self.unseen_count == 0 {
            return Ok(());
        }
        let mut reached = Vec::new();
        for &(source, reordering) in &self.sources {
            if !frontier[source].is_empty() {
                if reached.is_empty() {
                    reached = buffer::zeros(self.seen.len())?;
                }
                add_reordered(&mut reached, &frontier[source], &reorderings[reordering]);
            }
        }
        self.record(reached, distance);
        Ok(())
    }

    fn record(&mut self, mut reached: Orders, distance: u32) {
        let entry = if placement::entry_of(distance) { u64::MAX } else { 0 };
        let len = reached.len();
        let new = &mut reached[..];
        let seen = &mut self.seen[..len];
        let entries = &mut self.entries[..len];
        let mut count = 0;
        let mut at = 0;
        while at < len {
            new[at] &= !seen[at];
            seen[at] |= new[at];
            entries[at] |= new[at] & entry;
            count += new[at].count_ones();
            at += 1;
        }
        if count > 0 {
            self.newest = reached;
            self.unseen_count -= count;
        }
    }
}

fn add_reordered(sum: &mut [u64], orders: &[u64], reordering: &[u16]) {
    let mut at = 0;
    let len = orders.len();
    if reordering.is_empty() {
        let sum = &mut sum[..len];
        while at < len {
            sum[at] |= orders[at];
            at += 1;
        }
    }
    while at < len {
        let mut word = orders[at];
        while word != 0 {
            let rank = reordering[64 * at + word.trailing_zeros() as usize] as usize;
            sum[rank / 64] |= 1 << (rank % 64);
            word &= word - 1;
        }
        at += 1;
    }
}

/// Turns a set of orders for each zone into a row of zones for each order.
fn write_rows(rows: &mut [u8], row_bytes: usize, zones: &[Zone]) {
    for (word, rows) in rows.chunks_mut(64 * row_bytes).enumerate() {
        for (column, zones) in zones.chunks(64).enumerate() {
            let mut square = [0; 64];
            for (line, zone) in square.iter_mut().zip(zones) {
                *line = zone.entries[word];
            }
            transpose(&mut square);
            for (row, line) in rows.chunks_mut(row_bytes).zip(square) {
                row[8 * column..][..8].copy_from_slice(&line.to_le_bytes());
            }
        }
    }
}

/// Swaps the two off-diagonal quarters of a square of bits, then those of each quarter, and so on.
fn transpose(square: &mut [u64; 64]) {
    let mut side = 32;
    let mut mask = u64::MAX >> 32;
    while side > 0 {
        let mut line = 0;
        while line < 64 {
            let differing = (square[line] >> side ^ square[line + side]) & mask;
            square[line] ^= differing << side;
            square[line + side] ^= differing;
            line = (line + side + 1) & !side;
        }
        side /= 2;
        mask ^= mask << side;
    }
}
