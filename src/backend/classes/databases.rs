//! The pattern databases of one plan, and a board as they see it.

use alloc::vec;
use alloc::vec::Vec;
use core::{array, mem};

use super::breadth_first::{self, Digit};
use super::placements::{MAX_CELLS, Placements, edge};
use super::plan::{Group, MAX_VIEWS, Plan};
use super::search::Estimated;
use crate::backend::search::{Halt, Meter};
use crate::value::{Classes, Puzzle};

pub struct Databases {
    placements: Vec<Placements>,
    piece_of_tile: Vec<u8>,
    pieces: Vec<Role>,
    /// Every database, end to end, after a zero for each cell. Those stand for a missing view.
    distances: Vec<u8>,
    part_starts: Vec<u32>,
    view_starts: Lanes,
}

/// Where a piece appears in the databases.
#[derive(Clone, Copy, Default)]
struct Role {
    /// An index into [`Databases::placements`].
    kind: u8,
    part: u8,
    part_stride: u32,
    /// 0 for the views that leave it out.
    view_strides: Lanes,
}

/// A `u32` for each view, two to a word, so that one multiplication serves both.
#[derive(Clone, Copy, Default)]
struct Lanes([u64; MAX_VIEWS / 2]);

impl Lanes {
    /// The lane must be 0 so far.
    fn set(&mut self, view: usize, value: usize) {
        self.0[view / 2] |= (value as u64) << (view % 2 * 32);
    }

    #[inline(always)]
    fn get(self, view: usize) -> usize {
        (self.0[view / 2] >> (view % 2 * 32)) as u32 as usize
    }

    /// Each lane's result must be a `u32`. What one lane borrows from the next then cancels out.
    #[inline(always)]
    fn plus(self, strides: Lanes, times: i32) -> Lanes {
        let add = |at: usize| self.0[at].wrapping_add(strides.0[at].wrapping_mul(times as u64));
        Lanes(array::from_fn(add))
    }
}

impl Databases {
    pub fn build(classes: &Classes, plan: &Plan, meter: &mut Meter<'_>) -> Result<Databases, Halt> {
        let mut placements = Vec::new();
        for tiles in plan.tile_counts() {
            meter.report(0)?;
            placements.push(Placements::new(classes.size, tiles));
        }
        let mut piece_of_tile = vec![0; plan.cells];
        let mut pieces = Vec::new();
        for (index, piece) in plan.pieces.iter().enumerate() {
            for &tile in &piece.tiles {
                piece_of_tile[usize::from(tile)] = index as u8;
            }
            let kind = placements.partition_point(|kind| kind.tiles < piece.tiles.len());
            pieces.push(Role { kind: kind as u8, ..Role::default() });
        }

        let digits = |group: &Group, mut stride: usize, pieces: &[Role]| -> Vec<Digit<'_>> {
            let digit = |&piece: &usize| {
                let placements = &placements[usize::from(pieces[piece].kind)];
                let digit = Digit { piece: &plan.pieces[piece], placements, stride };
                stride *= placements.count;
                digit
            };
            group.iter().map(digit).collect()
        };
        let mut distances = Vec::with_capacity(plan.cells + plan.database_bytes() as usize);
        distances.resize(plan.cells, 0);
        let mut part_starts = Vec::new();
        for (part, group) in plan.parts.iter().enumerate() {
            let digits = digits(group, 1, &pieces);
            for (&piece, digit) in group.iter().zip(&digits) {
                pieces[piece].part = part as u8;
                pieces[piece].part_stride = digit.stride as u32;
            }
            part_starts.push(distances.len() as u32);
            breadth_first::append_part(&mut distances, classes, &digits, meter)?;
        }
        let mut view_starts = Lanes::default();
        for (view, group) in plan.views.iter().enumerate() {
            let digits = digits(group, plan.cells, &pieces);
            for (&piece, digit) in group.iter().zip(&digits) {
                pieces[piece].view_strides.set(view, digit.stride);
            }
            view_starts.set(view, distances.len());
            breadth_first::append_view(&mut distances, classes, &digits, meter)?;
        }
        Ok(Databases { placements, piece_of_tile, pieces, distances, part_starts, view_starts })
    }

    pub fn position(&self, board: &Puzzle) -> (Position<'_>, Totals) {
        let placements = |role: &Role| &self.placements[usize::from(role.kind)];
        let track =
            |role: &Role| Tracked { role: *role, across: &placements(role).across, rank: 0 };
        let mut position = Position {
            distances: &self.distances,
            edges: 2 * board.size().cell_count(),
            piece_at: [0; MAX_CELLS],
            pieces: self.pieces.iter().map(track).collect(),
            part_indexes: [0; MAX_CELLS],
        };
        let mut tiles_seen = [0; MAX_CELLS];
        for (cell, tile) in board.cells().enumerate().filter(|&(_, tile)| tile != 0) {
            let piece = self.piece_of_tile[usize::from(tile)];
            position.piece_at[cell] = piece;
            let seen: &mut u8 = &mut tiles_seen[usize::from(piece)];
            let piece = &mut position.pieces[usize::from(piece)];
            piece.rank += placements(&piece.role).term((*seen).into(), cell) as u16;
            *seen += 1;
        }

        let part_indexes = &mut position.part_indexes[..self.part_starts.len()];
        part_indexes.copy_from_slice(&self.part_starts);
        let mut view_indexes = self.view_starts;
        for &Tracked { role, rank, .. } in &position.pieces {
            part_indexes[usize::from(role.part)] += u32::from(rank) * role.part_stride;
            view_indexes = view_indexes.plus(role.view_strides, rank.into());
        }
        let sum = part_indexes.iter().map(|&index| u32::from(self.distances[index as usize])).sum();
        (position, Totals { sum, view_indexes })
    }
}

#[derive(Clone)]
pub struct Position<'a> {
    distances: &'a [u8],
    edges: usize,
    /// The blank's cell keeps the piece that last left it.
    piece_at: [u8; MAX_CELLS],
    pieces: Vec<Tracked<'a>>,
    part_indexes: [u32; MAX_CELLS],
}

/// A piece, and where it is.
#[derive(Clone)]
struct Tracked<'a> {
    role: Role,
    across: &'a [u16],
    rank: u16,
}

#[derive(Clone, Copy)]
pub struct Totals {
    /// Of the parts' distances.
    sum: u32,
    /// Each lacks the blank's cell.
    view_indexes: Lanes,
}

/// The rank of the piece that moves, and the index of its part.
#[derive(Clone, Copy, Default)]
pub struct Change {
    rank: u16,
    part_index: u32,
}

impl Estimated for Position<'_> {
    type Totals = Totals;
    type Change = Change;

    #[inline(always)]
    fn estimate(&self, totals: Totals, blank: usize) -> u32 {
        let distance = |view| u32::from(self.distances[totals.view_indexes.get(view) + blank]);
        (0..MAX_VIEWS).map(distance).fold(totals.sum, u32::max)
    }

    #[inline(always)]
    fn foresee(&self, totals: Totals, blank: usize, to: usize) -> (Totals, Change) {
        let piece = &self.pieces[usize::from(self.piece_at[to % MAX_CELLS])];
        let rank = piece.across[usize::from(piece.rank) * self.edges + edge(blank, to)];
        let gain = i32::from(rank) - i32::from(piece.rank);
        let before = self.part_indexes[usize::from(piece.role.part)];
        let part_index = before.wrapping_add_signed(gain * piece.role.part_stride as i32);
        let distance = |index: u32| u32::from(self.distances[index as usize]);
        let totals = Totals {
            sum: totals.sum + distance(part_index) - distance(before),
            view_indexes: totals.view_indexes.plus(piece.role.view_strides, gain),
        };
        (totals, Change { rank, part_index })
    }

    #[inline(always)]
    fn slide(&mut self, blank: usize, to: usize, change: Change) -> Change {
        let moved = self.piece_at[to % MAX_CELLS];
        self.piece_at[blank % MAX_CELLS] = moved;
        let piece = &mut self.pieces[usize::from(moved)];
        let part_index = &mut self.part_indexes[usize::from(piece.role.part)];
        Change {
            rank: mem::replace(&mut piece.rank, change.rank),
            part_index: mem::replace(part_index, change.part_index),
        }
    }
}
