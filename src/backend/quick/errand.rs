//! Visits to the few misplaced tiles of a large window.
//!
//! A search will not cross a wide stretch of finished tiles, since each step disturbs one. So the
//! blank's home is carried along with the blank: the tiles that it passes are then at home where they
//! land, and the walk back at the end puts them all right.

use alloc::vec;
use core::mem;

use super::game::Game;
use super::window::{Cell, Window};
use crate::backend::search::Halt;

/// The finished lines that a search gets round the misplaced tiles, to move in.
const MARGIN: u8 = 1;

/// How many lines a swap is handed on at a time.
const STRIDE: u8 = 4;

/// Has `solve` put one small part of the window in order after another, until the window is solved or
/// the next part would be all of it.
pub fn run_all(
    game: &mut Game,
    mut solve: impl FnMut(&mut Game) -> Result<(), Halt>,
) -> Result<(), Halt> {
    while let Some(direction) = game.blank().towards(game.blank_home()).next() {
        game.play([direction]);
    }
    while let Some(nearest) = nearest_misplaced(game, |_| true) {
        let mut part = go_to(game, entrance(game, nearest));
        while !is_even(game, part) {
            part = hand_on_swap(game, part, &mut solve)?;
        }
        if part == game.window() {
            break;
        }
        game.within(part, &mut solve)?;
    }
    Ok(())
}

/// An odd part can only be solved with another. So it is solved but for two tiles, a little way towards
/// the nearest other misplaced ones. The result is the next part, which may have reached those.
fn hand_on_swap(
    game: &mut Game,
    part: Window,
    solve: impl FnOnce(&mut Game) -> Result<(), Halt>,
) -> Result<Window, Halt> {
    let whole = game.window();
    let other = nearest_misplaced(game, |cell| !part.contains(cell));
    let other = other.expect("the whole window is even");
    let next = whole.around(part.nearest(other), STRIDE).nearest(other);
    let part = closed(game, part.union(whole.around(next, MARGIN)));
    if is_even(game, part) {
        return Ok(part);
    }
    let beside = part.neighbours(next).find(|&(_, cell)| cell != game.blank());
    let (_, beside) = beside.expect("a cell has two neighbours");
    game.swap_homes([next, beside]);
    game.within(part, solve)?;
    game.swap_homes([next, beside]);
    Ok(go_to(game, next))
}

fn nearest_misplaced(game: &Game, is_wanted: impl Fn(Cell) -> bool) -> Option<Cell> {
    let cells = game.window().cells().filter(|&cell| game.home_at(cell) != cell && is_wanted(cell));
    cells.min_by_key(|cell| cell.distance(game.blank()))
}

/// Where to start on the cluster of the misplaced tile on `first`.
///
/// A blank that went round a loop has left each tile one cell from home, but for one that is two away,
/// where it came in and out. Only from there does going round the other way put them all back. A tile
/// where the loop crosses itself is two away as well, but has a misplaced one on its way home.
fn entrance(game: &Game, first: Cell) -> Cell {
    let gap = |cell: Cell| cell.distance(game.home_at(cell));
    let is_entrance = |&cell: &Cell| {
        let home = game.home_at(cell);
        [game.place_of(cell), cell, home].map(gap) == [1, 2, 1]
            && cell.towards(home).all(|direction| gap(cell.step(direction)) == 0)
    };
    let cluster = closed(game, game.window().around(first, MARGIN));
    let entrances = cluster.cells().filter(is_entrance);
    entrances.min_by_key(|cell| cell.distance(game.blank())).unwrap_or(first)
}

/// Takes the blank and its home near to `target`, and returns the part of the window round them.
fn go_to(game: &mut Game, target: Cell) -> Window {
    let near = game.window().around(target, 1);
    loop {
        let blank = game.blank();
        // Misplaced tiles are best left alone, and a step back shortens the walk home.
        let harm = |&direction: &_| {
            let next = blank.step(direction);
            (game.home_at(next) != next, Some(direction) != game.way_back())
        };
        match blank.towards(near.nearest(blank)).min_by_key(harm) {
            Some(direction) => game.carry_home(direction),
            None => return closed(game, game.window().around(blank, MARGIN + 1)),
        }
    }
}

/// The part, grown until it has the homes of all its tiles, and a margin round the misplaced ones.
fn closed(game: &Game, mut part: Window) -> Window {
    loop {
        let misplaced = part.cells().filter(|&cell| game.home_at(cell) != cell);
        let needed = misplaced.flat_map(|cell| [cell, game.home_at(cell)]);
        let grown = needed.map(|cell| game.window().around(cell, MARGIN)).fold(part, Window::union);
        if grown == part {
            return part;
        }
        part = grown;
    }
}

/// Whether an even number of swaps would put a closed part in order.
fn is_even(game: &Game, part: Window) -> bool {
    let mut is_seen = vec![false; part.cell_count()];
    let mut swaps = 0_usize;
    for first in part.cells() {
        let mut cell = first;
        while !mem::replace(&mut is_seen[part.index(cell)], true) {
            cell = game.home_at(cell);
            swaps += usize::from(cell != first);
        }
    }
    swaps.is_multiple_of(2)
}
