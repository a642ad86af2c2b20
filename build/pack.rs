//! Packs distances into the layouts that `model` describes.

use crate::distances::Distances;
use crate::model::fold::{Home, PLANE_CELLS};
use crate::model::moves::Move;
use crate::model::position::TileOrders;
use crate::model::shape::Shape;
use crate::model::square::{HALF_RANKS, Square};
use crate::model::{parents, phase};

pub fn parent_moves(distances: &Distances) -> Vec<u8> {
    let mut table = vec![0; parents::LEN];
    for half_rank in 0..HALF_RANKS {
        let orders = TileOrders::new(Shape::EIGHT_PUZZLE, half_rank as u32);
        for blank in 0..9 {
            let square = Square::narrow(orders.position(blank, false));
            let (byte, shift) = parents::locate(half_rank, blank);
            table[byte] |=
                parent_bits(distances, square, distances.by_rank[half_rank][blank as usize])
                    << shift;
        }
    }
    table
}

fn parent_bits(distances: &Distances, square: Square, distance: u8) -> u8 {
    match distance {
        0 => return 0,
        1 => return parents::nibble_of(square.blank),
        _ => {}
    }
    let first = best_move(distances, square, distance);
    if square.blank == parents::CENTRE {
        return first as u8;
    }
    if !square.is_on_edge() {
        return if first.is_vertical() { parents::VERTICAL } else { 0 };
    }
    let halfway = square.slide(first);
    let target = halfway.slide(best_move(distances, halfway, distance - 1));
    parents::nibble_of(target.blank)
        | if halfway.blank == parents::CENTRE { parents::BY_CENTRE } else { 0 }
}

/// The tie rule. The parent that a search happens to find first would not obey it.
fn best_move(distances: &Distances, square: Square, distance: u8) -> Move {
    let mut bits = 0;
    while bits < 4 {
        let direction = Move::from_bits(bits);
        if square.can_slide(direction) && distances.of(square.slide(direction)) < distance {
            return direction;
        }
        bits += 1;
    }
    unreachable!("every board but the goal has a nearer neighbour")
}

pub fn phases(distances: &Distances, home: Home) -> Vec<u8> {
    let (groups, _) = distances.by_rank.as_chunks::<{ phase::PER_BYTE }>();
    let plane = |&cell: &u8| {
        groups.iter().map(move |group| {
            phase::pack(group.map(|cells| phase::of_distance(cells[cell as usize])))
        })
    };
    PLANE_CELLS[..home.planes()].iter().flat_map(plane).collect()
}
