//! Choosing one of the boards that meet a goal, near to a given board.

use alloc::vec;
use alloc::vec::Vec;

use crate::rules::Size;
use crate::value::sorting::sort_by_key;
use crate::value::{Classes, Puzzle, Sliding};

/// How many of the pairs after it a pair may trade cells with.
const TRADING_RANGE: usize = 32;

/// Later rounds of trades gain little.
const TRADING_ROUNDS: usize = 4;

/// Below either of these, the whole solver does not work line by line, and a near blank serves best.
const LARGE_CELLS: usize = 1024;
const MANY_WRONG_CELLS: usize = 16;

/// A row and a column.
type Point = [u8; 2];

fn point(size: Size, cell: usize) -> Point {
    [(cell / size.columns()) as u8, (cell % size.columns()) as u8]
}

fn cell(size: Size, [row, column]: Point) -> usize {
    usize::from(row) * size.columns() + usize::from(column)
}

fn distance(from: Point, to: Point) -> i32 {
    i32::from(from[0].abs_diff(to[0])) + i32::from(from[1].abs_diff(to[1]))
}

/// A board that meets the goal, and that `board` can reach. The goal must be within reach.
pub fn near_end(board: &Puzzle, classes: &Classes) -> Puzzle {
    if classes.is_rigid() {
        return classes.rigid_end(board).expect("the goal is within reach");
    }
    let size = classes.size;
    let mut tiles = vec![Vec::new(); classes.count()];
    let mut homes = vec![Vec::new(); classes.count()];
    let mut free_cells = Vec::new();
    let mut end: Vec<u16> = board.cells().collect();
    for (cell, &tile) in end.iter().enumerate() {
        let class = classes.of_tile[usize::from(tile)];
        if classes.wanted[cell] != Some(class) {
            tiles[usize::from(class)].push(point(size, cell));
            match classes.wanted[cell] {
                Some(wanted) => homes[usize::from(wanted)].push(point(size, cell)),
                None => free_cells.push(point(size, cell)),
            }
        }
    }

    let mut is_spare = vec![false; size.cell_count()];
    let mut send = |tiles: &[Point], homes: &[Point]| {
        for (&from, &to) in tiles.iter().zip(homes) {
            end[cell(size, to)] = board.tile(cell(size, from));
        }
    };
    let mut displaced = Vec::new();
    for (tiles, homes) in tiles.iter_mut().zip(&mut homes) {
        pair_up(tiles, homes);
        send(tiles, homes);
        for &spare in &tiles[homes.len()..] {
            match classes.wanted[cell(size, spare)] {
                Some(_) => displaced.push(spare),
                None => is_spare[cell(size, spare)] = true,
            }
        }
    }
    // A spare tile on a free cell stays there.
    free_cells.retain(|&free| !is_spare[cell(size, free)]);
    pair_up(&mut displaced, &mut free_cells);
    send(&displaced, &free_cells);

    if size.cell_count() >= LARGE_CELLS && !classes.wanted.contains(&Some(0)) {
        send_blank_away(&mut end, board, classes);
    }
    let puzzle = |cells: &[u16]| Puzzle::of_valid(size, cells);
    if !board.can_reach(&puzzle(&end)) {
        swap_equal_tiles(&mut end, board, classes);
    }
    puzzle(&end)
}

/// Gives the blank the free cell that is farthest from the wrong ones, if they are many. The whole
/// solver starts far from the blank's home, so it then meets the goal before it sorts the free tiles.
fn send_blank_away(end: &mut [u16], board: &Puzzle, classes: &Classes) {
    let size = classes.size;
    let is_wrong = |&cell: &usize| !classes.accepts(cell, board.tile(cell));
    let wrong: Vec<Point> = (0..end.len()).filter(is_wrong).map(|cell| point(size, cell)).collect();
    if wrong.len() < MANY_WRONG_CELLS {
        return;
    }
    let total = |axis: usize| wrong.iter().map(|point| usize::from(point[axis])).sum::<usize>();
    let centre = [0, 1].map(|axis| (total(axis) / wrong.len()) as u8);
    let free = (0..end.len()).filter(|&cell| classes.wanted[cell].is_none());
    let far = free.max_by_key(|&cell| distance(point(size, cell), centre));
    let blank = end.iter().position(|&tile| tile == 0).expect("a board has a blank");
    end.swap(blank, far.expect("the blank ends on a free cell"));
}

/// Orders both lists so that each home is near the tile at its index. Spare tiles come last.
fn pair_up(tiles: &mut [Point], homes: &mut [Point]) {
    let Some(&middle) = homes.get(homes.len() / 2) else { return };
    sort_by_key(tiles, |tile| distance(tile, middle));
    bisect(&mut tiles[..homes.len()], homes);
    for _ in 0..TRADING_ROUNDS {
        for first in 0..homes.len() {
            for second in (first + 1..tiles.len()).take(TRADING_RANGE) {
                // Squares favour two middling trips over a short one and a long one.
                let cost = |tile: usize, home: usize| {
                    homes.get(home).map_or(0, |&home| distance(tiles[tile], home).pow(2))
                };
                if cost(first, second) + cost(second, first)
                    < cost(first, first) + cost(second, second)
                {
                    tiles.swap(first, second);
                }
            }
        }
    }
}

/// Halves both lists across the homes' longer side, and pairs the halves.
fn bisect(tiles: &mut [Point], homes: &mut [Point]) {
    if homes.len() < 2 {
        return;
    }
    let extent = |axis: usize| {
        let lines = homes.iter().map(|home| home[axis]);
        lines.clone().max().unwrap_or(0) - lines.min().unwrap_or(0)
    };
    let axis = usize::from(extent(1) > extent(0));
    let along_axis = |point: Point| u32::from(u16::from_be_bytes([point[axis], point[1 - axis]]));
    sort_by_key(tiles, along_axis);
    sort_by_key(homes, along_axis);
    let half = homes.len() / 2;
    bisect(&mut tiles[..half], &mut homes[..half]);
    bisect(&mut tiles[half..], &mut homes[half..]);
}

/// Changes the parity of `end`, by the swap that adds the least travel.
fn swap_equal_tiles(end: &mut [u16], board: &Puzzle, classes: &Classes) {
    let size = classes.size;
    let mut starts = vec![[0; 2]; end.len()];
    for (cell, tile) in board.cells().enumerate() {
        starts[usize::from(tile)] = point(size, cell);
    }
    let travel = |tile: u16, cell: usize| distance(starts[usize::from(tile)], point(size, cell));
    let cost = |&(first, second): &(usize, usize)| {
        let after = travel(end[first], second) + travel(end[second], first);
        let before = travel(end[first], first) + travel(end[second], second);
        (after - before, travel(0, first))
    };
    let mut last_of_class = vec![None; classes.count()];
    let pairs = end.iter().enumerate().filter_map(|(cell, &tile)| {
        let class = classes.of_tile[usize::from(tile)];
        Some((last_of_class[usize::from(class)].replace(cell)?, cell))
    });
    let (first, second) = pairs.min_by_key(cost).expect("two tiles are equal");
    end.swap(first, second);
}
