//! Tiles taken home one by one, as a person does it.

use alloc::vec::Vec;

use super::game::Game;
use super::window::Cell;
use crate::rules::Move;

/// The most moves that the blank needs to get nearer to a cell: round three sides of a tile.
const LONGEST_DETOUR: usize = 5;

/// Puts the tiles of one side of the window in place, from the end nearer the blank. The window is
/// not yet the last, so it is at least three lines deep from that side, which does not hold the
/// blank's home.
pub fn place(game: &mut Game) {
    let outward = game.window().far_side(game.blank_home());
    let inward = outward.opposite();
    let mut homes: Vec<Cell> = game.window().edge(outward).collect();
    if game.blank().distance(homes[0]) > game.blank().distance(homes[homes.len() - 1]) {
        homes.reverse();
    }
    let first = homes[0];
    let corner = homes.pop().expect("a line has cells");
    let onward = first.towards(corner).next().expect("a line has two ends");
    let back = onward.opposite();
    let is_placed_before = |next: Cell| {
        move |cell: Cell| {
            cell.0[outward.axis()] == first.0[outward.axis()]
                && cell.distance(first) < next.distance(first)
        }
    };

    for home in homes {
        bring(game, home, home, is_placed_before(home));
    }

    // The corner is a dead end, so its tile can enter only if the blank is there already. If not,
    // its neighbour has to make way. With the top row, in the last two columns:
    //
    //     1 .      1 2
    //     . 2  ->  . x
    //     . x      . .
    if game.place_of(corner) == corner {
        return;
    }
    let door = corner.step(inward);
    let is_placed = is_placed_before(corner);
    bring(game, corner, door, is_placed);
    if game.blank() != corner {
        walk(game, |cell| cell.distance(door.step(inward)), |cell| cell == door || is_placed(cell));
        game.play([outward, outward, back, inward, onward, inward, back, outward, outward, onward]);
    }
    game.play([inward]);
}

/// Solves a 2×2 window. Its tiles can only circle, so where one is right, all are.
pub fn turn_2x2(game: &mut Game) {
    let window = game.window();
    let blank_home = game.blank_home();
    let opposite = window.cell(3 - window.index(blank_home));
    bring(game, opposite, opposite, |_| false);
    walk(game, |cell| cell.distance(blank_home), |cell| cell == opposite);
}

/// Takes the tile that belongs at `home` to `target`. Each step is the one that the blank is
/// nearest to making, so the tile zigzags, at three moves a step and not five.
fn bring(game: &mut Game, home: Cell, target: Cell, is_placed: impl Fn(Cell) -> bool) {
    while game.place_of(home) != target {
        let tile = game.place_of(home);
        let mut steps = Move::ALL.into_iter().filter(|&direction| {
            let next = tile.step(direction);
            game.window().contains(next)
                && next.distance(target) < tile.distance(target)
                && !is_placed(next)
        });
        let one = steps.next().expect("placed tiles never bar both ways");
        let other = steps.next().unwrap_or(one);
        let ahead = [tile.step(one), tile.step(other)];
        walk(
            game,
            |cell| cell.distance(ahead[0]).min(cell.distance(ahead[1])),
            |cell| cell == tile || is_placed(cell),
        );
        game.play([if game.blank() == ahead[0] { one } else { other }.opposite()]);
    }
}

/// Takes the blank to where `distance` is 0, each time by the shortest way that lessens it.
fn walk(game: &mut Game, distance: impl Fn(Cell) -> usize, is_barred: impl Fn(Cell) -> bool) {
    let window = game.window();
    let is_open = |cell| window.contains(cell) && !is_barred(cell);
    let mut moves = [Move::Up; LONGEST_DETOUR];
    while let left @ 1.. = distance(game.blank()) {
        let is_nearer = |cell| distance(cell) < left;
        let len = (1..=LONGEST_DETOUR)
            .find(|&len| find_route(game.blank(), &mut moves[..len], &is_open, &is_nearer))
            .expect("the blank is never shut in");
        game.play(moves[..len].iter().copied());
    }
}

/// Fills `moves` with a route over open cells to an end, if there is one of just that length.
fn find_route(
    from: Cell,
    moves: &mut [Move],
    is_open: &impl Fn(Cell) -> bool,
    is_end: &impl Fn(Cell) -> bool,
) -> bool {
    let Some((first, rest)) = moves.split_first_mut() else { return is_end(from) };
    Move::ALL.into_iter().any(|direction| {
        *first = direction;
        let next = from.step(direction);
        is_open(next) && find_route(next, rest, is_open, is_end)
    })
}
