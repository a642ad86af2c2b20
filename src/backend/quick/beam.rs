//! A breadth-first search that keeps only the most promising boards at each depth.

use alloc::vec;
use alloc::vec::Vec;

use super::game::Game;
use super::window::{Cell, Window, axis};
use crate::rules::Move;

/// The cells of all the boards kept at one depth: 1,000 boards of 5×5, or fewer larger ones.
const CELLS: usize = 25_000;

/// The depth at which the search gives up.
const MAX_DEPTH: usize = 400;

/// The cost of two tiles that are in their home line in the wrong order. Found by trial.
const CONFLICT: i32 = 10;

/// A board, as a move from one at the depth before. Its cost and hash are relative to the start's.
#[derive(Clone, Copy, Default)]
struct Node {
    cost: i32,
    hash: u32,
    blank: Cell,
    parent: u16,
    last: Option<Move>,
}

/// Moves that reach the goal, unless the search gives up. It does not stop at a 3×3 window: the
/// first that it meets may be farther from the goal than the board that it began with.
pub fn search(game: &Game) -> Option<Vec<Move>> {
    let window = game.window();
    let len = window.cell_count();
    let mut layers = vec![vec![Node { blank: game.blank(), ..Node::default() }]];
    // The boards of the deepest layer, best first and end to end, each as the homes of its tiles.
    let mut boards: Vec<Cell> = window.cells().map(|cell| game.home_at(cell)).collect();
    for depth in 0..MAX_DEPTH {
        if window.cells().eq(boards[..len].iter().copied()) {
            return Some(moves_to_best(&layers));
        }

        let mut children = children(game, &layers[depth], &boards);
        // A stable sort has only one result, whatever the machine or the compiler.
        children.sort_by_key(|node| (i64::from(node.cost) << 32) + i64::from(node.hash));
        children.dedup_by_key(|node| node.hash);
        children.truncate(CELLS.div_ceil(len));
        children.shrink_to_fit();

        let mut next = Vec::with_capacity(children.len() * len);
        for node in &children {
            let (parent, start) = (usize::from(node.parent), next.len());
            next.extend_from_slice(&boards[parent * len..][..len]);
            next[start..].swap(window.index(layers[depth][parent].blank), window.index(node.blank));
        }
        boards = next;
        layers.push(children);
    }
    None
}

/// Every move from a layer's boards, except those that go straight back.
fn children(game: &Game, layer: &[Node], boards: &[Cell]) -> Vec<Node> {
    let window = game.window();
    let mut children = Vec::with_capacity(3 * layer.len());
    for ((parent, node), board) in (0..).zip(layer).zip(boards.chunks(window.cell_count())) {
        for direction in Move::ALL {
            let (from, to) = (node.blank.step(direction), node.blank);
            if window.contains(from) && node.last != Some(direction.opposite()) {
                let home = board[window.index(from)];
                let cost = |cell| cost(window, board, node.blank, home, cell, axis(direction));
                children.push(Node {
                    cost: node.cost + cost(to) - cost(from),
                    hash: node.hash ^ hash(home, to) ^ hash(home, from),
                    blank: from,
                    parent,
                    last: Some(direction),
                });
            }
        }
    }
    children
}

/// What it costs, along one axis, for the tile that belongs at `home` to be at `cell`. The cost
/// grows faster than the gap, since a straggler would have to cross tiles that are already home.
fn cost(window: Window, board: &[Cell], blank: Cell, home: Cell, cell: Cell, axis: usize) -> i32 {
    let gap = i32::from(cell.0[axis].abs_diff(home.0[axis]));
    if gap > 0 {
        return gap * (gap + 2);
    }
    let is_before = |one: Cell, other: Cell| one.0[1 - axis] < other.0[1 - axis];
    let conflicts = window.line(axis, cell.0[axis]).filter(|&other| {
        let other_home = board[window.index(other)];
        other != blank
            && other_home.0[axis] == home.0[axis]
            && is_before(other, cell) != is_before(other_home, home)
    });
    CONFLICT * conflicts.count() as i32
}

/// A tile's share of a board's hash. A collision only drops a board from the beam.
fn hash(home: Cell, cell: Cell) -> u32 {
    let bits = u64::from_le_bytes([home.0[0], home.0[1], cell.0[0], cell.0[1], 1, 0, 0, 0]);
    let bits = bits.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((bits ^ (bits >> 32)).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 32) as u32
}

/// The moves that lead to the first board of the deepest layer.
fn moves_to_best(layers: &[Vec<Node>]) -> Vec<Move> {
    let (mut moves, mut at) = (Vec::new(), 0);
    for layer in layers.iter().rev() {
        moves.extend(layer[at].last);
        at = usize::from(layer[at].parent);
    }
    moves.reverse();
    moves
}
