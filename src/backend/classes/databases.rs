//! The pattern databases of one plan, and a board as they see it.

use alloc::vec;
use alloc::vec::Vec;
use core::array;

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
    parts: Vec<Vec<u8>>,
    views: Vec<Vec<u8>>,
}

/// Where a piece appears in the databases.
#[derive(Clone, Copy, Default)]
struct Role {
    placements: usize,
    part: usize,
    part_stride: u32,
    /// 0 for the views that leave it out.
    view_strides: [u32; MAX_VIEWS],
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
            pieces.push(Role { placements: kind, ..Role::default() });
        }

        let digits = |group: &Group, mut stride: usize, pieces: &[Role]| -> Vec<Digit<'_>> {
            let digit = |&piece: &usize| {
                let placements = &placements[pieces[piece].placements];
                let digit = Digit { piece: &plan.pieces[piece], placements, stride };
                stride *= placements.count;
                digit
            };
            group.iter().map(digit).collect()
        };
        let mut parts = Vec::new();
        for (part, group) in plan.parts.iter().enumerate() {
            let digits = digits(group, 1, &pieces);
            for (&piece, digit) in group.iter().zip(&digits) {
                pieces[piece].part = part;
                pieces[piece].part_stride = digit.stride as u32;
            }
            parts.push(breadth_first::part(classes, &digits, meter)?);
        }
        let mut views = Vec::new();
        for (view, group) in plan.views.iter().enumerate() {
            let digits = digits(group, plan.cells, &pieces);
            for (&piece, digit) in group.iter().zip(&digits) {
                pieces[piece].view_strides[view] = digit.stride as u32;
            }
            views.push(breadth_first::view(classes, &digits, meter)?);
        }
        Ok(Databases { placements, piece_of_tile, pieces, parts, views })
    }

    pub fn position(&self, board: &Puzzle) -> Position<'_> {
        let track = |role: &Role| Tracked {
            role: *role,
            across: &self.placements[role.placements].across,
            distances: &self.parts[role.part],
            rank: 0,
        };
        let mut position = Position {
            views: &self.views,
            edges: 2 * board.size().cell_count(),
            piece_at: [0; MAX_CELLS],
            pieces: self.pieces.iter().map(track).collect(),
            part_indexes: [0; MAX_CELLS],
            totals: Totals { sum: 0, view_indexes: [0; MAX_VIEWS] },
        };
        let mut tiles_seen = [0; MAX_CELLS];
        for (cell, tile) in board.cells().enumerate().filter(|&(_, tile)| tile != 0) {
            let piece = self.piece_of_tile[usize::from(tile)];
            position.piece_at[cell] = piece;
            let seen: &mut u8 = &mut tiles_seen[usize::from(piece)];
            let piece = &mut position.pieces[usize::from(piece)];
            piece.rank += self.placements[piece.role.placements].term((*seen).into(), cell) as u32;
            *seen += 1;
        }
        for Tracked { role, rank, .. } in &position.pieces {
            position.part_indexes[role.part] += rank * role.part_stride;
            for (index, stride) in position.totals.view_indexes.iter_mut().zip(role.view_strides) {
                *index += rank * stride;
            }
        }
        let parts = self.parts.iter().zip(position.part_indexes);
        position.totals.sum = parts.map(|(part, index)| u32::from(part[index as usize])).sum();
        position
    }
}

#[derive(Clone)]
pub struct Position<'a> {
    views: &'a [Vec<u8>],
    edges: usize,
    /// The blank's cell keeps the piece that last left it.
    piece_at: [u8; MAX_CELLS],
    pieces: Vec<Tracked<'a>>,
    part_indexes: [u32; MAX_CELLS],
    totals: Totals,
}

/// A piece, and where it is.
#[derive(Clone)]
struct Tracked<'a> {
    role: Role,
    across: &'a [u16],
    /// Its part's database.
    distances: &'a [u8],
    rank: u32,
}

#[derive(Clone, Copy)]
struct Totals {
    /// Of the parts' distances.
    sum: u32,
    /// Each lacks the blank's cell.
    view_indexes: [u32; MAX_VIEWS],
}

/// What a move overwrote.
#[derive(Clone, Copy)]
pub struct Undo {
    rank: u32,
    part_index: u32,
    totals: Totals,
}

impl Estimated for Position<'_> {
    type Undo = Undo;

    fn estimate(&self, blank: usize) -> u32 {
        let views = self.views.iter().zip(self.totals.view_indexes);
        let distances = views.map(|(view, index)| u32::from(view[index as usize + blank]));
        distances.fold(self.totals.sum, u32::max)
    }

    #[inline(always)]
    fn slide_within(&mut self, blank: usize, to: usize, limit: u32) -> Option<Undo> {
        let moved = self.piece_at[to % MAX_CELLS];
        let piece = &mut self.pieces[usize::from(moved)];
        let rank = u32::from(piece.across[piece.rank as usize * self.edges + edge(blank, to)]);
        let change = rank.wrapping_sub(piece.rank);
        let changed = |index: u32, stride: u32| index.wrapping_add(change.wrapping_mul(stride));

        let part_index = &mut self.part_indexes[piece.role.part % MAX_CELLS];
        let undo = Undo { rank: piece.rank, part_index: *part_index, totals: self.totals };
        let new_index = changed(*part_index, piece.role.part_stride);
        let distance = |index: u32| u32::from(piece.distances[index as usize]);
        let sum = self.totals.sum + distance(new_index) - distance(*part_index);
        if sum > limit {
            return None;
        }

        let strides = &piece.role.view_strides;
        let view_indexes = array::from_fn(|at| changed(self.totals.view_indexes[at], strides[at]));
        let views = self.views.iter().zip(view_indexes);
        if views.fold(0, |most, (view, index)| view[index as usize + to].max(most)) as u32 > limit {
            return None;
        }

        piece.rank = rank;
        *part_index = new_index;
        self.totals = Totals { sum, view_indexes };
        self.piece_at[blank % MAX_CELLS] = moved;
        Some(undo)
    }

    #[inline(always)]
    fn undo(&mut self, blank: usize, to: usize, undo: Undo) {
        let moved = self.piece_at[blank % MAX_CELLS];
        self.piece_at[to % MAX_CELLS] = moved;
        let piece = &mut self.pieces[usize::from(moved)];
        piece.rank = undo.rank;
        self.part_indexes[piece.role.part % MAX_CELLS] = undo.part_index;
        self.totals = undo.totals;
    }
}
