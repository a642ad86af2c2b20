//! Chooses the stops of a parent-move table, and packs their tails.

use std::cmp::Reverse;

use crate::distances::Distances;
use crate::layout::parents::{self, BY_CENTRE, ROW_LEN, ROWS, TAIL_LEN, TARGET};
use crate::rules::position_3x3::HALF_RANKS;
use crate::rules::{Position3x3, Shape, TileOrders};

const EMPTY_TAIL: u64 = 1;

/// A stop's column in its row, and its tail.
type Row = Vec<(usize, u64)>;

/// Marks the fewest stops that leave every edge board within `reach` strides of one.
pub fn append(table: &mut Vec<u8>, distances: &Distances, reach: usize) {
    let mut rows = vec![Row::new(); ROWS];
    // The most strides by which any walk comes to each board. Farther boards are settled first,
    // and a board becomes a stop only when some walk can go no further.
    let mut longest = vec![0; ROWS * ROW_LEN];
    for (distance, boards) in edge_boards(distances).into_iter().enumerate().rev() {
        for position in boards {
            let index = index_of(position);
            let edge = parents::nibble_of(position.blank);
            if longest[index] == reach || distance < 2 {
                let (byte, shift) = parents::locate_nibble(position.half_rank(), edge);
                table[byte] = table[byte] & !((BY_CENTRE | TARGET) << shift) | edge << shift;
                rows[index / ROW_LEN].push((index % ROW_LEN, tail(distances, position, distance)));
            } else {
                let halfway = position.slide(distances.best_move(position, distance as u8));
                let next =
                    index_of(halfway.slide(distances.best_move(halfway, distance as u8 - 1)));
                longest[next] = longest[next].max(longest[index] + 1);
            }
        }
    }
    let (first_slots, slots) = overlap(&rows);
    table.extend(first_slots.into_iter().flat_map(u16::to_le_bytes));
    for tail in slots {
        assert!(tail >> (8 * TAIL_LEN) == 0, "a tail is too long for its slot");
        table.extend(&tail.to_le_bytes()[..TAIL_LEN]);
    }
    table.resize(parents::PADDED_LEN.max(table.len() + 8 - TAIL_LEN), 0);
}

/// By distance.
fn edge_boards(distances: &Distances) -> Vec<Vec<Position3x3>> {
    let mut boards = vec![Vec::new(); distances.histogram.len()];
    for half_rank in 0..HALF_RANKS {
        let orders = TileOrders::new(Shape::EIGHT_PUZZLE, half_rank as u32);
        for blank in [1, 3, 5, 7] {
            boards[distances.by_rank[half_rank][blank as usize] as usize]
                .push(Position3x3::narrow(orders.position(blank, false)));
        }
    }
    boards
}

fn index_of(position: Position3x3) -> usize {
    parents::edge_index(position.half_rank(), parents::nibble_of(position.blank))
}

fn tail(distances: &Distances, position: Position3x3, distance: usize) -> u64 {
    if distance == 0 {
        return EMPTY_TAIL;
    }
    let direction = distances.best_move(position, distance as u8);
    tail(distances, position.slide(direction), distance - 1) << 2 | direction as u64
}

/// Puts each row at the first slot where it fits, the fullest rows first (Tarjan and Yao's row
/// displacement). Returns those slots, and the tail in every slot.
fn overlap(rows: &[Row]) -> (Vec<u16>, Vec<u64>) {
    let mut by_size: Vec<usize> = (0..ROWS).collect();
    by_size.sort_by_key(|&row| Reverse(rows[row].len()));
    let (mut first_slots, mut slots) = (vec![0; ROWS], Vec::new());
    // For each slot, a bit for each of the `ROW_LEN` from it on that is taken.
    let mut taken = vec![0_u64; ROWS * ROW_LEN];
    for row in by_size {
        let columns: u64 = rows[row].iter().map(|(column, _)| 1 << column).sum();
        let mut first = 0;
        while taken[first] & columns != 0 {
            first += 1;
        }
        first_slots[row] = u16::try_from(first).expect("there are few stops");
        slots.resize(slots.len().max(first + ROW_LEN), EMPTY_TAIL);
        for &(column, tail) in &rows[row] {
            let slot = first + column;
            slots[slot] = tail;
            for back in 0..ROW_LEN.min(slot + 1) {
                taken[slot - back] |= 1 << back;
            }
        }
    }
    (first_slots, slots)
}
