//! The parent-move walk for 64 boards in step.
//!
//! Each quantity is an array with a byte for each board, and each loop over the lanes is free of
//! branches, so the compiler turns it into vector instructions that serve 16 to 64 boards apiece.
//! Only the table lookups stay scalar, and those overlap. Everything is `inline(always)` so that it
//! is compiled with the features of the function that calls it.

#![allow(clippy::needless_range_loop, reason = "one index runs across many arrays")]

use core::array;

use crate::backend::embedded::{ParentTable, byte_at, walk};
use crate::layout::parents::{self, BY_CENTRE, CENTRE, TARGET, VERTICAL};
use crate::rules::moves::Move;
use crate::value::board::Board;
use crate::value::solution::Solution;

const LANES: usize = 64;

/// A group costs the same however few of its lanes are used, and about as much as this many walks.
const FEWEST_WORTH_A_GROUP: usize = 16;

/// The longest solution is 15 strides of two moves, and the last move.
const STRIDES: usize = Solution::MAX_LEN / 2;

const UP: u8 = Move::Up as u8;
const DOWN: u8 = Move::Down as u8;
const LEFT: u8 = Move::Left as u8;
const RIGHT: u8 = Move::Right as u8;

/// [`solve_many`], as it was compiled for some width of vector.
pub type Kernel = fn(&ParentTable, &[Board], &mut [Option<Solution>]);

type Lanes<T = u8> = [T; LANES];

#[inline(always)]
pub fn solve_many(table: &ParentTable, boards: &[Board], solutions: &mut [Option<Solution>]) {
    for (boards, solutions) in boards.chunks(LANES).zip(solutions.chunks_mut(LANES)) {
        if boards.len() < FEWEST_WORTH_A_GROUP {
            for (board, solution) in boards.iter().zip(solutions) {
                *solution = walk::solve(table, board.0);
            }
            continue;
        }
        let mut group = Group::load(boards);
        group.move_to_edges(table);
        for stride in 0..STRIDES {
            if !group.stride(table, stride) {
                break;
            }
        }
        group.store(boards, solutions);
    }
}

#[repr(align(64))]
struct Group {
    /// By place in reading order, with the blank left out.
    tiles: [Lanes; 8],
    blank: Lanes,
    /// Until `move_to_edges`, the blank's nibble in the table; then its edge, which is the same.
    edge: Lanes,
    /// A mask of the solvable boards.
    solvable: Lanes,
    first_move: Lanes,
    /// The moves of the strides: a nibble each, and zero once a walk is over.
    moves: [Lanes; 8],
    strides: Lanes,
}

impl Group {
    #[inline(always)]
    fn load(boards: &[Board]) -> Group {
        let mut packed: Lanes<u32> = [walk::GOAL.tiles; LANES];
        let mut blank = [walk::GOAL.blank; LANES];
        for ((board, packed), blank) in boards.iter().zip(&mut packed).zip(&mut blank) {
            (*packed, *blank) = (board.0.tiles, board.0.blank);
        }
        let mut tiles = [[0; LANES]; 8];
        for pair in 0..4 {
            for lane in 0..LANES {
                let byte = (packed[lane] >> (8 * pair)) as u8;
                (tiles[2 * pair][lane], tiles[2 * pair + 1][lane]) = (byte & 15, byte >> 4);
            }
        }
        let zeros = [0; LANES];
        Group {
            tiles,
            blank,
            edge: zeros,
            solvable: zeros,
            first_move: zeros,
            moves: [zeros; 8],
            strides: zeros,
        }
    }

    /// Makes the first move of each board whose blank is not yet on an edge.
    #[inline(always)]
    fn move_to_edges(&mut self, table: &ParentTable) {
        for lane in 0..LANES {
            let code = lehmer_code(self.tiles_of(lane));
            self.solvable[lane] = mask(code.into_iter().fold(0, |odd, digit| odd ^ digit) & 1 == 0);
            // `parents::nibble_of`, by comparisons: the baseline vectors have no variable shift.
            let is = |a: u8, b: u8| mask(self.blank[lane] == a) | mask(self.blank[lane] == b);
            self.edge[lane] = is(2, 7) & 1 | is(3, 6) & 2 | is(5, 8) & 3;
        }
        let half_ranks = self.half_ranks();
        let mut indices = [0; LANES];
        for lane in 0..LANES {
            let in_centre = parents::CENTRE_START as u16 + half_ranks[lane] / 4;
            let elsewhere = nibble_index(half_ranks[lane], self.edge[lane]);
            indices[lane] = if self.blank[lane] == CENTRE { in_centre } else { elsewhere };
        }
        let bytes = gather(table, &indices);
        let quarters = half_ranks.map(|half_rank| half_rank as u8);

        for lane in 0..LANES {
            let (blank, nibble, quarter) = (self.blank[lane], self.edge[lane], quarters[lane]);
            let in_centre = mask(blank == CENTRE);
            let bits = half_of(bytes[lane], select(in_centre, quarter >> 1, nibble));
            let from_centre = select(mask(quarter & 1 == 1), bits >> 2, bits) & 3;
            let vertical = mask(bits & VERTICAL != 0);
            let from_corner = select(vertical, (nibble >> 1) ^ 1, (nibble & 1) ^ 3);
            let corner_edge = select(vertical, (nibble & 1) | 2, nibble >> 1);

            let direction = select(in_centre, from_centre, from_corner);
            let moving = mask(blank & 1 == 0);
            let (down, up) = (moving & mask(direction == DOWN), moving & mask(direction == UP));
            let tiles = rotate(
                self.tiles_of(lane),
                array::from_fn(|window| down & mask(blank == window as u8)),
                array::from_fn(|window| up & mask(blank == window as u8 + 3)),
            );
            self.set_tiles(lane, tiles);
            self.first_move[lane] = direction & moving;
            self.edge[lane] = select(moving, select(in_centre, from_centre, corner_edge), nibble);
        }
    }

    /// Makes two moves of each board that is more than one from the goal, and says if any was.
    #[inline(always)]
    fn stride(&mut self, table: &ParentTable, stride: usize) -> bool {
        let half_ranks = self.half_ranks();
        let mut indices = [0; LANES];
        for lane in 0..LANES {
            indices[lane] = nibble_index(half_ranks[lane], self.edge[lane]);
        }
        let bytes = gather(table, &indices);

        let mut pairs = [0; LANES];
        let mut any_moved = 0;
        for lane in 0..LANES {
            let from = self.edge[lane];
            let bits = half_of(bytes[lane], from);
            let to = bits & TARGET;
            let moving = mask(to != from) & self.solvable[lane];
            let by_centre = mask(bits & BY_CENTRE != 0);

            // The column in which the blank makes any vertical move, and the rows that it crosses.
            let touches = |side: u8| (mask(from == side) | mask(to == side)) & !by_centre;
            let columns = [touches(LEFT) & moving, by_centre & moving, touches(RIGHT) & moving];
            let (down, up) =
                ([mask(from == UP), mask(to == DOWN)], [mask(to == UP), mask(from == DOWN)]);
            let tiles = rotate(
                self.tiles_of(lane),
                array::from_fn(|window| down[window / 3] & columns[window % 3]),
                array::from_fn(|window| up[window / 3] & columns[window % 3]),
            );
            self.set_tiles(lane, tiles);

            pairs[lane] = parents::edge_moves(from, bits) & moving;
            self.edge[lane] = to;
            self.strides[lane] += moving & 1;
            any_moved |= moving;
        }
        let (moves, shift) = (&mut self.moves[stride / 2], 4 * (stride % 2));
        for lane in 0..LANES {
            moves[lane] |= pairs[lane] << shift;
        }
        any_moved != 0
    }

    #[inline(always)]
    fn store(&self, boards: &[Board], solutions: &mut [Option<Solution>]) {
        let mut words: [Lanes<u32>; 2] = [[0; LANES]; 2];
        for (word, bytes) in words.iter_mut().zip(self.moves.as_chunks::<4>().0) {
            for lane in 0..LANES {
                word[lane] = u32::from_le_bytes([
                    bytes[0][lane],
                    bytes[1][lane],
                    bytes[2][lane],
                    bytes[3][lane],
                ]);
            }
        }
        for (lane, (board, solution)) in (0..LANES).zip(boards.iter().zip(solutions)) {
            let (strided, opening) =
                (2 * u32::from(self.strides[lane]), u32::from(!board.0.is_on_edge()));
            let moves = u64::from(words[0][lane])
                | u64::from(words[1][lane]) << 32
                | u64::from(parents::last_move(self.edge[lane])) << (2 * strided);
            let moves = moves << (2 * opening) | u64::from(self.first_move[lane]);
            let found = Solution::from_bits(moves, opening + strided + 1);
            let found = if board.0 == walk::GOAL { Solution::default() } else { found };
            *solution = (self.solvable[lane] != 0).then_some(found);
        }
    }

    #[inline(always)]
    fn half_ranks(&self) -> Lanes<u16> {
        // Digits are paired up while they still fit in bytes, which take half the instructions.
        let mut pairs = [[0; LANES]; 3];
        for lane in 0..LANES {
            let code = lehmer_code(self.tiles_of(lane));
            pairs[0][lane] = code[0] * 7 + code[1];
            pairs[1][lane] = code[2] * 5 + code[3];
            pairs[2][lane] = code[4] * 3 + code[5];
        }
        let mut half_ranks = [0; LANES];
        for lane in 0..LANES {
            half_ranks[lane] =
                pairs[0][lane] as u16 * 360 + pairs[1][lane] as u16 * 12 + pairs[2][lane] as u16;
        }
        half_ranks
    }

    #[inline(always)]
    fn tiles_of(&self, lane: usize) -> [u8; 8] {
        array::from_fn(|place| self.tiles[place][lane])
    }

    #[inline(always)]
    fn set_tiles(&mut self, lane: usize, tiles: [u8; 8]) {
        for place in 0..8 {
            self.tiles[place][lane] = tiles[place];
        }
    }
}

#[inline(always)]
fn gather(table: &ParentTable, indices: &Lanes<u16>) -> Lanes {
    let mut bytes = [0; LANES];
    for lane in 0..LANES {
        bytes[lane] = byte_at(table, indices[lane].into());
    }
    bytes
}

#[inline(always)]
fn nibble_index(half_rank: u16, nibble: u8) -> u16 {
    2 * half_rank + u16::from(nibble >> 1)
}

/// The low or the high nibble, by the lowest bit of `which`.
#[inline(always)]
fn half_of(byte: u8, which: u8) -> u8 {
    select(mask(which & 1 == 1), byte >> 4, byte)
}

#[inline(always)]
fn lehmer_code(tiles: [u8; 8]) -> [u8; 7] {
    let mut code = [0; 7];
    for place in 0..7 {
        for later in place + 1..8 {
            // Signed, because that is the comparison that the baseline vectors have.
            code[place] += u8::from((tiles[later] as i8) < tiles[place] as i8);
        }
    }
    code
}

/// The vertical moves between cells `w` and `w + 3`, for each window `w` whose mask is set.
/// Either way the window's ends swap, and then its middle swaps with one of them.
#[inline(always)]
fn rotate(mut tiles: [u8; 8], down: [u8; 6], up: [u8; 6]) -> [u8; 8] {
    let mut swap = |a: usize, b: usize, mask: u8| {
        let difference = (tiles[a] ^ tiles[b]) & mask;
        tiles[a] ^= difference;
        tiles[b] ^= difference;
    };
    for window in 0..6 {
        swap(window, window + 2, down[window] | up[window]);
    }
    swap(0, 1, up[0]);
    for place in 1..6 {
        swap(place, place + 1, down[place - 1] | up[place]);
    }
    swap(6, 7, down[5]);
    tiles
}

#[inline(always)]
fn mask(condition: bool) -> u8 {
    u8::from(condition).wrapping_neg()
}

#[inline(always)]
fn select(mask: u8, if_set: u8, if_clear: u8) -> u8 {
    if_set & mask | if_clear & !mask
}
