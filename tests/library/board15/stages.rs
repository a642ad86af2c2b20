//! The stages' tables, against a plain search that knows only their documented layout.

use std::collections::{HashMap, VecDeque};

use tilebase::Board15;

use crate::oracle::{Cells, Oracle, slide};

const TABLE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/stages.bin"));

/// Each stage's tiles.
const STAGES: [&[u8]; 3] = [&[1, 2], &[3, 4], &[5, 9, 13]];

/// Marks a tile of an earlier stage, and one of a later stage.
const FIXED: u8 = 100;
const OTHER: u8 = 200;

/// The fewest moves that take the stage's tiles home from each placing, and move no earlier tile.
fn distances(tiles: &[u8]) -> HashMap<Cells, usize> {
    let mark = |tile| match tile {
        _ if tiles.contains(&tile) => tile,
        _ if tile < tiles[0] => FIXED,
        _ => OTHER,
    };
    let home: Cells = (1..=16).map(mark).collect();
    let mut queue = VecDeque::new();
    for blank in (0..16).filter(|&cell| home[cell] == OTHER) {
        let mut goal = home.clone();
        goal[blank] = 0;
        queue.push_back((goal, 0));
    }
    let mut distances = HashMap::new();
    while let Some((cells, distance)) = queue.pop_front() {
        let fixed = usize::from(tiles[0] - 1);
        if cells[..fixed] == home[..fixed] && !distances.contains_key(&cells) {
            let neighbours = "udlr".chars().filter_map(|letter| slide(&cells, 4, letter));
            queue.extend(neighbours.map(|next| (next, distance + 1)));
            distances.insert(cells, distance);
        }
    }
    distances
}

fn cell_of(cells: &[u8], tile: u8) -> usize {
    cells.iter().position(|&found| found == tile).unwrap()
}

#[test]
fn every_entry_is_the_first_move_that_leads_nearer() {
    let mut stored = TABLE.iter().flat_map(|byte| [0, 2, 4, 6].map(|shift| byte >> shift & 3));
    for tiles in STAGES {
        let distances = distances(tiles);
        // Entries are in the order of the blank's cell, and then of each tile's.
        let mut placings = Vec::from_iter(distances.keys());
        placings.sort_by_cached_key(|cells| {
            Vec::from_iter([&[0], tiles].concat().into_iter().map(|tile| cell_of(cells, tile)))
        });
        placings.retain(|cells| tiles.len() == 2 || cell_of(cells, 0) < 12);
        for cells in placings {
            let leads_nearer = |letter| {
                let next = slide(cells, 4, letter).and_then(|next| distances.get(&next));
                next.is_some_and(|&distance| distance < distances[cells])
            };
            let wanted = "udlr".chars().position(leads_nearer).unwrap_or(0);
            assert_eq!(stored.next(), Some(wanted as u8), "{cells:?}");
        }
    }
    assert_eq!(stored.next(), None);
}

#[test]
fn the_longest_legs_add_up_to_the_promised_bound() {
    let stages = STAGES.map(|tiles| *distances(tiles).values().max().unwrap());
    let eight = Oracle::new(&[1, 2, 3, 4, 5, 6, 7, 8, 0], 3).histogram().len() - 1;
    assert_eq!((stages, eight), ([29, 32, 32], 31));
    assert_eq!(stages.iter().sum::<usize>() + eight, Board15::MAX_QUICK_LEN);
}

/// This holds the reader to the table, mirrored entries and all. Other views may only do better.
#[test]
fn from_every_placing_the_hints_need_no_more_than_its_stage_and_the_later_ones_allow() {
    for (tiles, later) in STAGES.into_iter().zip([95, 63, 31]) {
        for (placing, distance) in distances(tiles) {
            let board = solvable_board_with(&placing, tiles);
            let mut rest = board.quick_solution().unwrap();
            let reached = board.apply(rest.by_ref().take(distance)).unwrap();
            assert!(rest.count() <= later, "{board}");
            assert!(has_filled(reached, tiles), "{board} leads to {reached}");
        }
    }
}

/// Whether some view has as many tiles home as there are up to the end of this stage.
fn has_filled(board: Board15, tiles: &[u8]) -> bool {
    let wanted = if tiles.len() == 2 { usize::from(tiles[1]) } else { 7 };
    // A flipped view's goal has 11, 12 or 15 one cell from home.
    let is_placed = |&(home, tile): &(u8, u8)| match tile {
        11 | 12 | 15 => matches!(home, 11 | 12 | 15 | 16),
        _ => tile == home,
    };
    (1..).zip(board.cells()).filter(is_placed).count() >= wanted
}

fn solvable_board_with(placing: &[u8], tiles: &[u8]) -> Board15 {
    let mut unused = Vec::from_iter((tiles[0]..16).filter(|tile| !tiles.contains(tile)));
    let fill = |mut unused: Vec<u8>| {
        let tile = |(home, &mark): (u8, &u8)| match mark {
            FIXED => home,
            OTHER => unused.pop().unwrap(),
            _ => mark,
        };
        Board15::try_from(&Vec::from_iter((1..).zip(placing).map(tile))[..]).unwrap()
    };
    if !fill(unused.clone()).is_solvable() {
        unused.swap(0, 1);
    }
    fill(unused)
}
