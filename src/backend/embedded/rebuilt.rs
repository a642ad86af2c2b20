//! Small tables made at run time, byte for byte as `build.rs` makes them, with no allocator.

use crate::layout::fold::{Home, PLANE_CELLS, PLANE_LEN};
use crate::layout::phase;
use crate::rules::position_3x3::HALF_RANKS;
use crate::rules::{Move, Position3x3};

const UNSEEN: u8 = u8::MAX;

/// `LEN` is the home's [`Home::table_len`].
pub fn phases<const LEN: usize>(home: Home) -> [u8; LEN] {
    let mut table = [0; LEN];
    fill(&mut table, home);
    table
}

#[inline(never)]
fn fill(table: &mut [u8], home: Home) {
    // By the blank's cell and then by half rank. `tiles` undoes a half rank.
    let (mut distances, mut tiles) = ([[UNSEEN; HALF_RANKS]; 9], [0; HALF_RANKS]);
    let goal = home.goal();
    distances[usize::from(goal.blank)][goal.half_rank()] = 0;
    tiles[goal.half_rank()] = goal.tiles;
    for distance in 0..super::histogram(home).len() as u8 {
        // Each move takes the blank to a cell of the other colour.
        for blank in (0..9).filter(|blank| (blank ^ goal.blank ^ distance) & 1 == 0) {
            for half_rank in 0..HALF_RANKS {
                if distances[usize::from(blank)][half_rank] != distance {
                    continue;
                }
                let position = Position3x3 { tiles: tiles[half_rank], blank };
                for direction in Move::ALL {
                    if position.can_slide(direction) {
                        let next = position.slide(direction);
                        let known = &mut distances[usize::from(next.blank)][next.half_rank()];
                        *known = (distance + 1).min(*known);
                        tiles[next.half_rank()] = next.tiles;
                    }
                }
            }
        }
    }
    for (at, byte) in table.iter_mut().enumerate() {
        let plane = &distances[usize::from(PLANE_CELLS[at / PLANE_LEN])];
        let first = at % PLANE_LEN * phase::PER_BYTE;
        *byte = phase::pack(core::array::from_fn(|place| phase::of_distance(plane[first + place])));
    }
}

#[cfg(test)]
mod tests {
    use super::super::{CENTRE, EDGE};
    use super::{Home, phases};

    #[test]
    fn they_are_the_embedded_tables() {
        assert!(phases(Home::Edge) == EDGE && phases(Home::Centre) == CENTRE);
    }
}
