//! Filling a database, by a breadth-first search from every entry that meets the goal.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::placements::{MAX_CELLS, Placements, edge};
use super::plan::Piece;
use crate::backend::search::{Halt, Meter};
use crate::rules::Move;
use crate::value::Classes;

/// It also serves as a lower bound for any entry that is farther.
const UNREACHED: u8 = u8::MAX;

/// The entries that are expanded between two counts on the meter.
const CHUNK: usize = 1 << 10;

/// A piece, as one digit of an index.
pub struct Digit<'a> {
    pub piece: &'a Piece,
    pub placements: &'a Placements,
    pub stride: usize,
}

/// The database of a part: the fewest moves of its own tiles, each to any cell that it leaves empty.
pub fn append_part(
    distances: &mut Vec<u8>,
    classes: &Classes,
    digits: &[Digit<'_>],
    meter: &mut Meter<'_>,
) -> Result<(), Halt> {
    let mut goals = Vec::new();
    each_goal(classes, digits, 0, &mut [false; MAX_CELLS], &mut |index, _| {
        goals.push(index as u32)
    });
    let exits = exits(classes);
    let tiles: usize = digits.iter().map(|digit| digit.placements.tiles).sum();
    let mut ranks = vec![0; digits.len()];
    // The index of the last entry that had a tile on each cell.
    let mut taken_in = [usize::MAX; MAX_CELLS];
    fill(distances, entries(digits), goals, 4 * tiles, meter, |index, layer| {
        let mut rest = index as u32;
        for (digit, rank) in digits.iter().zip(&mut ranks) {
            *rank = take_digit(&mut rest, digit.placements.count);
            for &cell in digit.placements.cells(*rank) {
                taken_in[usize::from(cell)] = index;
            }
        }
        for (&Digit { placements, stride, .. }, &rank) in digits.iter().zip(&ranks) {
            for &cell in placements.cells(rank) {
                for Exit { to, edge } in exits[usize::from(cell)] {
                    let moved = if taken_in[usize::from(to)] == index {
                        rank
                    } else {
                        placements.after(rank, edge.into())
                    };
                    layer.reach(index - rank * stride + moved * stride);
                }
            }
        }
    })
}

/// The database of a view: the fewest moves of the blank, whose cell is the lowest digit.
pub fn append_view(
    distances: &mut Vec<u8>,
    classes: &Classes,
    digits: &[Digit<'_>],
    meter: &mut Meter<'_>,
) -> Result<(), Halt> {
    let cells = classes.size.cell_count();
    let mut goals = Vec::new();
    each_goal(classes, digits, 0, &mut [false; MAX_CELLS], &mut |index, is_taken| {
        let blanks = (0..cells).filter(|&cell| !is_taken[cell] && classes.accepts(cell, 0));
        goals.extend(blanks.map(|blank| (index + blank) as u32));
    });
    let exits = exits(classes);
    fill(distances, cells * entries(digits), goals, 4, meter, |index, layer| {
        let mut rest = index as u32;
        let exits = exits[take_digit(&mut rest, cells)];
        let mut reached = exits.map(|exit| usize::from(exit.to));
        for &Digit { placements, stride, .. } in digits {
            let rank = take_digit(&mut rest, placements.count);
            for (index, exit) in reached.iter_mut().zip(exits) {
                *index += placements.after(rank, exit.edge.into()) * stride;
            }
        }
        for index in reached {
            layer.reach(index);
        }
    })
}

fn entries(digits: &[Digit<'_>]) -> usize {
    digits.iter().map(|digit| digit.placements.count).product()
}

#[inline(always)]
fn take_digit(rest: &mut u32, base: usize) -> usize {
    let digit = *rest % base as u32;
    *rest /= base as u32;
    digit as usize
}

/// A way out of a cell.
#[derive(Clone, Copy)]
struct Exit {
    to: u8,
    edge: u16,
}

/// Each cell's four exits. To spare a branch, one that would leave the board changes nothing: it
/// leads back to its cell, over the edge below the last cell, which no tile crosses.
fn exits(classes: &Classes) -> Vec<[Exit; 4]> {
    let size = classes.size;
    let exit = |cell: usize, direction| match size.neighbour(cell, direction) {
        Some(to) => Exit { to: to as u8, edge: edge(cell, to) as u16 },
        None => Exit { to: cell as u8, edge: 2 * size.cell_count() as u16 - 1 },
    };
    (0..size.cell_count()).map(|cell| Move::ALL.map(|direction| exit(cell, direction))).collect()
}

/// Visits each placement of the pieces that a board that meets the goal could have, with its index
/// and the cells that it takes.
fn each_goal(
    classes: &Classes,
    digits: &[Digit<'_>],
    index: usize,
    is_taken: &mut [bool; MAX_CELLS],
    visit: &mut dyn FnMut(usize, &[bool; MAX_CELLS]),
) {
    let [Digit { piece, placements, stride }, rest @ ..] = digits else {
        return visit(index, is_taken);
    };
    for rank in 0..placements.count {
        let cells = placements.cells(rank).iter().map(|&cell| usize::from(cell));
        let fits = |cell: usize| !is_taken[cell] && classes.accepts(cell, piece.tiles[0]);
        let wanted = cells.clone().filter(|&cell| classes.wanted[cell].is_some());
        if cells.clone().all(fits) && wanted.count() >= piece.wanted {
            cells.clone().for_each(|cell| is_taken[cell] = true);
            each_goal(classes, rest, index + rank * stride, is_taken, visit);
            cells.for_each(|cell| is_taken[cell] = false);
        }
    }
}

/// The entries at one distance, as they are found.
struct Layer<'a> {
    distances: &'a mut [u8],
    distance: u8,
    found: &'a mut [u32],
    count: usize,
}

impl Layer<'_> {
    /// Whether an entry is new cannot be predicted, so this has no branch on it.
    #[inline(always)]
    fn reach(&mut self, index: usize) {
        let before = self.distances[index];
        self.distances[index] = before.min(self.distance);
        self.found[self.count] = index as u32;
        self.count += usize::from(before == UNREACHED);
    }
}

/// Appends each entry's distance from `goals`. `expand` reaches at most `degree` neighbours of an entry.
#[inline(always)]
fn fill(
    all: &mut Vec<u8>,
    entries: usize,
    goals: Vec<u32>,
    degree: usize,
    meter: &mut Meter<'_>,
    mut expand: impl FnMut(usize, &mut Layer<'_>),
) -> Result<(), Halt> {
    let start = all.len();
    all.resize(start + entries, UNREACHED);
    let distances = &mut all[start..];
    for &goal in &goals {
        distances[goal as usize] = 0;
    }
    let mut found = vec![0; degree * CHUNK.min(entries)];
    let mut frontier = goals;
    let mut next = Vec::new();
    for distance in 1..UNREACHED {
        for chunk in frontier.chunks(CHUNK) {
            let mut layer = Layer { distances, distance, found: &mut found, count: 0 };
            for &index in chunk {
                expand(index as usize, &mut layer);
            }
            next.extend_from_slice(&layer.found[..layer.count]);
            meter.count(0, (chunk.len() * degree / 4) as u64)?;
        }
        mem::swap(&mut frontier, &mut next);
        next.clear();
    }
    Ok(())
}
