//! Our own versions of the other ways to solve the 8-puzzle.

use std::hint::black_box;

use tilebase::Board;

use super::calls::Contender;
use super::contest::{self, Cells, GOAL};
use super::heap::peak_heap;

pub fn all(boards: &[Board]) -> Vec<Contender> {
    let cells: Vec<Cells> = boards.iter().map(|board| board.cells()).collect();
    let (answers, bytes) = peak_heap(contest::search);
    let map = best_move_map(boards);
    let map_bytes = size_of_val(map.entries) + size_of_val(map.disps);
    vec![
        Contender::each("BFS at start, a string a board", bytes, cells.clone(), move |cells| {
            // Reading the answer is part of the lookup.
            let answer = answers[contest::cantor_rank(cells)].as_deref().unwrap_or_default();
            black_box(answer.bytes().last());
            answer.len()
        }),
        Contender::each("phf map keyed by board", map_bytes, cells.clone(), move |&cells| {
            walk_map(&map, cells)
        }),
        Contender::each("IDA*, Manhattan", 0, cells[..2_000].to_vec(), |&cells| ida_star(cells)),
    ]
}

/// What `phf_codegen` would emit for every board but the goal: the cell that the blank should go to.
fn best_move_map(boards: &[Board]) -> phf::Map<Cells, u8> {
    let entry =
        |board: &Board| Some((board.cells(), board.slide(board.best_move()?)?.blank() as u8));
    let (keys, targets): (Vec<Cells>, Vec<u8>) = boards.iter().filter_map(entry).unzip();
    let hash = phf_generator::generate_hash(&keys);
    let entries: Vec<_> = hash.map.iter().map(|&at| (keys[at], targets[at])).collect();
    phf::Map { key: hash.key, disps: hash.disps.leak(), entries: entries.leak() }
}

fn walk_map(map: &phf::Map<Cells, u8>, mut cells: Cells) -> usize {
    let mut blank = blank_of(&cells);
    let mut length = 0;
    while let Some(&target) = map.get(&cells) {
        cells.swap(blank, target.into());
        blank = target.into();
        length += 1;
    }
    length
}

fn ida_star(mut cells: Cells) -> usize {
    let blank = blank_of(&cells);
    let estimate = manhattan(&cells);
    (estimate..)
        .step_by(2)
        .find(|&budget| descend(&mut cells, blank, blank, estimate, budget))
        .unwrap_or(0)
}

fn descend(
    cells: &mut Cells,
    blank: usize,
    previous: usize,
    estimate: usize,
    budget: usize,
) -> bool {
    *cells == GOAL
        || contest::moves(blank).filter(|&(_, _, target)| target != previous).any(
            |(_, _, target)| {
                let estimate =
                    estimate + steps_home(cells[target], blank) - steps_home(cells[target], target);
                estimate < budget && {
                    cells.swap(blank, target);
                    let is_found = descend(cells, target, blank, estimate, budget - 1);
                    cells.swap(blank, target);
                    is_found
                }
            },
        )
}

pub fn blank_of(cells: &Cells) -> usize {
    cells.iter().position(|&tile| tile == 0).unwrap_or(0)
}

pub fn manhattan(cells: &Cells) -> usize {
    (0..9).filter(|&cell| cells[cell] != 0).map(|cell| steps_home(cells[cell], cell)).sum()
}

fn steps_home(tile: u8, cell: usize) -> usize {
    let home = usize::from(tile) - 1;
    (home / 3).abs_diff(cell / 3) + (home % 3).abs_diff(cell % 3)
}
