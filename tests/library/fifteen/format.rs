//! Format version 2, read from `docs/table-files.md` alone.

use std::collections::{HashMap, VecDeque};

use super::small_file::BODY;

pub fn word(at: usize) -> usize {
    u32::from_le_bytes(*BODY[at..].first_chunk().unwrap()) as usize
}

/// The entry for a pattern whose tiles are on `cells`, tile 0 first.
fn entry(record: usize, cells: &[usize], blank: usize) -> bool {
    let [zones, rows, row_len] = [4, 8, 12].map(|offset| word(record + offset));
    let order: Vec<usize> =
        (0..16).filter_map(|cell| cells.iter().position(|&own| own == cell)).collect();
    let greater_before =
        |place: usize| order[..place].iter().filter(|&&tile| tile > order[place]).count();
    let row: usize =
        (0..order.len()).map(|place| greater_before(place) * (1..=place).product::<usize>()).sum();

    let layout: u32 = cells.iter().map(|cell| 1 << cell).sum();
    let lesser = (0..layout).filter(|other| other.count_ones() == layout.count_ones()).count();
    let half = word(zones + 8 * lesser + 4 * (blank / 8));
    let bit = row * row_len + half / 65_536 + (half >> (2 * (blank % 8))) % 4;
    BODY[rows + bit / 8] >> (bit % 8) & 1 == 1
}

/// The fewest moves of the tiles that take each arrangement home, as far as `limit`. The board is
/// some cells of a square with this side.
pub fn distances(
    (board, side): (&[usize], usize),
    homes: Vec<usize>,
    blank: usize,
    limit: u32,
) -> HashMap<(Vec<usize>, usize), u32> {
    let (mut found, mut queue) = (HashMap::new(), VecDeque::from([(homes, blank, 0)]));
    while let Some((cells, blank, distance)) = queue.pop_front() {
        if distance > limit || found.contains_key(&(cells.clone(), blank)) {
            continue;
        }
        let adjoins = |cell: &usize| {
            (cell / side).abs_diff(blank / side) + (cell % side).abs_diff(blank % side) == 1
        };
        for next in board.iter().copied().filter(adjoins) {
            let moved: Vec<usize> =
                cells.iter().map(|&cell| if cell == next { blank } else { cell }).collect();
            if moved == cells {
                queue.push_front((moved, next, distance));
            } else {
                queue.push_back((moved, next, distance + 1));
            }
        }
        found.insert((cells, blank), distance);
    }
    found
}

#[test]
fn the_entries_are_as_documented() {
    for (split, blank) in [10, 11, 14, 15].into_iter().enumerate() {
        for record in (0..3).map(|pattern| 48 * split + 16 * pattern) {
            let homes = (0..16).filter(|cell| word(record) >> cell & 1 == 1).collect();
            let found = distances((&Vec::from_iter(0..16), 4), homes, blank, 5);
            assert!(found.len() > 100);
            for ((cells, blank), distance) in found {
                assert_eq!(
                    entry(record, &cells, blank),
                    distance / 2 % 2 == 1,
                    "{cells:?} {blank}"
                );
            }
        }
    }
}

#[test]
fn the_embedded_databases_keep_their_size() {
    assert_eq!(include_bytes!(concat!(env!("OUT_DIR"), "/fifteen.bin")).len(), 3_006_528);
}
