//! The 8-puzzle's tables: distances, packed as `layout` describes.

#[cfg(feature = "fast")]
mod tails;

use std::path::Path;
use std::{fs, io};

use crate::distances::Distances;
use crate::layout::fold::{Home, PLANE_CELLS};
use crate::layout::{parents, phase};
use crate::rules::position_3x3::HALF_RANKS;
use crate::rules::{Position3x3, Shape, TileOrders};

pub fn write(out: &Path) -> io::Result<()> {
    for (home, name) in [(Home::Corner, "corner"), (Home::Edge, "edge"), (Home::Centre, "centre")] {
        let distances = Distances::to(home.goal());
        if home == Home::Corner {
            fs::write(out.join("parents.bin"), parent_moves(&distances))?;
        }
        fs::write(out.join(format!("{name}.bin")), phases(&distances, home))?;
        fs::write(out.join(format!("{name}_histogram.rs")), format!("{:?}", distances.histogram))?;
    }
    #[cfg(feature = "fast")]
    for blank in 0..9 {
        let distances = Distances::to(Position3x3::sorted(blank));
        let mut table = parent_moves(&distances);
        tails::append(&mut table, &distances, parents::REACH[blank as usize]);
        fs::write(out.join(format!("home{blank}.bin")), table)?;
    }
    Ok(())
}

fn parent_moves(distances: &Distances) -> Vec<u8> {
    let mut table = vec![0; parents::LEN];
    for half_rank in 0..HALF_RANKS {
        let orders = TileOrders::new(Shape::EIGHT_PUZZLE, half_rank as u32);
        for blank in 0..9 {
            let position = Position3x3::narrow(orders.position(blank, false));
            let (byte, shift) = parents::locate(half_rank, blank);
            table[byte] |=
                parent_bits(distances, position, distances.by_rank[half_rank][blank as usize])
                    << shift;
        }
    }
    table
}

fn parent_bits(distances: &Distances, position: Position3x3, distance: u8) -> u8 {
    match distance {
        0 | 1 if position.is_on_edge() => return parents::nibble_of(position.blank),
        0 => return 0,
        _ => {}
    }
    let first = distances.best_move(position, distance);
    if position.blank == parents::CENTRE {
        return first as u8;
    }
    if !position.is_on_edge() {
        return if first.is_vertical() { parents::VERTICAL } else { 0 };
    }
    let halfway = position.slide(first);
    let target = halfway.slide(distances.best_move(halfway, distance - 1));
    parents::nibble_of(target.blank)
        | if halfway.blank == parents::CENTRE { parents::BY_CENTRE } else { 0 }
}

fn phases(distances: &Distances, home: Home) -> Vec<u8> {
    let (groups, _) = distances.by_rank.as_chunks::<{ phase::PER_BYTE }>();
    let plane = |&cell: &u8| {
        groups.iter().map(move |group| {
            phase::pack(group.map(|cells| phase::of_distance(cells[cell as usize])))
        })
    };
    PLANE_CELLS[..home.planes()].iter().flat_map(plane).collect()
}
