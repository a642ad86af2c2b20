//! The parent-move walk for 64 boards in step.
//!
//! Each quantity is an array with a byte for each board, and each loop over the lanes is free of
//! branches, so the compiler turns it into vector instructions that serve 16 to 64 boards apiece.
//! Only the table lookups stay scalar, and those overlap. Everything is `inline(always)` so that it
//! is compiled with the features of the function that calls it. No function takes or gives one
//! lane's tiles as an array: the compiler would pack them into a word, and halve the speed.

#![allow(clippy::needless_range_loop, reason = "one index runs across many arrays")]

use crate::backend::embedded::parent_table::ParentTable;
use crate::backend::embedded::{byte_at, walk};
use crate::layout::parents::{self, BY_CENTRE, CENTRE, TARGET, VERTICAL};
use crate::rules::{Move, Position3x3};
use crate::value::{Board, Recorder, Solution};

pub const LANES: usize = 64;

/// A group costs the same however few of its lanes are used, and about as much as this many walks.
const FEWEST_WORTH_A_GROUP: usize = 16;

const MOVE_BYTES: usize = ParentTable::GREATEST_REACH.div_ceil(2);

const UP: u8 = Move::Up as u8;
const DOWN: u8 = Move::Down as u8;
const LEFT: u8 = Move::Left as u8;
const RIGHT: u8 = Move::Right as u8;

/// [`solve_many`], as it was compiled for some width of vector.
pub type Kernel = fn(ParentTable, &[Board], &mut [Option<Solution>]);

type Lanes<T = u8> = [T; LANES];

#[inline(always)]
pub fn solve_many(table: ParentTable, boards: &[Board], solutions: &mut [Option<Solution>]) {
    for (boards, solutions) in boards.chunks(LANES).zip(solutions.chunks_mut(LANES)) {
        if boards.len() < FEWEST_WORTH_A_GROUP {
            for (board, solution) in boards.iter().zip(solutions) {
                *solution = walk::solve(table, board.0);
            }
            continue;
        }
        let mut group = Group::load(boards);
        if !table.goal().is_sorted() {
            group.rename_for(table.goal());
        }
        group.move_to_edges(table);
        for stride in 0..table.reach() {
            if !group.stride(table, stride) {
                break;
            }
        }
        group.store(table, solutions);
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
    /// A mask of the boards that are the goal.
    solved: Lanes,
    first_move: Lanes,
    /// The moves of the strides: a nibble each, and zero once a walk is over.
    moves: [Lanes; MOVE_BYTES],
    strides: Lanes,
}

impl Group {
    #[inline(always)]
    fn load(boards: &[Board]) -> Group {
        let mut packed: Lanes<u32> = [Board::STANDARD.0.tiles; LANES];
        let mut blank = [Board::STANDARD.0.blank; LANES];
        for ((board, packed), blank) in boards.iter().zip(&mut packed).zip(&mut blank) {
            *packed = board.0.tiles;
            *blank = board.0.blank;
        }
        let mut tiles = [[0; LANES]; 8];
        for pair in 0..4 {
            for lane in 0..LANES {
                let byte = (packed[lane] >> (8 * pair)) as u8;
                tiles[2 * pair][lane] = byte & 15;
                tiles[2 * pair + 1][lane] = byte >> 4;
            }
        }
        let zeros = [0; LANES];
        Group {
            tiles,
            blank,
            edge: zeros,
            solvable: zeros,
            solved: zeros,
            first_move: zeros,
            moves: [zeros; MOVE_BYTES],
            strides: zeros,
        }
    }

    /// [`Position3x3::renamed_for`], by comparisons.
    #[inline(always)]
    fn rename_for(&mut self, goal: Position3x3) {
        let wanted = |place: u8| (goal.tiles >> (4 * place)) as u8 & 7;
        for tile in self.tiles.as_flattened_mut() {
            *tile = (1..8).fold(0, |name, place| name | mask(*tile == wanted(place)) & place);
        }
    }

    /// Makes the first move of each board whose blank is not yet on an edge.
    #[inline(always)]
    fn move_to_edges(&mut self, table: ParentTable) {
        for lane in 0..LANES {
            let mut inversions = 0;
            for place in 0..7 {
                inversions += self.lehmer_digit(lane, place);
            }
            self.solvable[lane] = mask(inversions & 1 == 0);
            self.solved[lane] =
                mask(inversions == 0) & mask(self.blank[lane] == table.goal().blank);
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
            let blank = self.blank[lane];
            let nibble = self.edge[lane];
            let quarter = quarters[lane];
            let in_centre = mask(blank == CENTRE);
            let bits = half_of(bytes[lane], select(in_centre, quarter >> 1, nibble));
            let from_centre = select(mask(quarter & 1 == 1), bits >> 2, bits) & 3;
            let vertical = mask(bits & VERTICAL != 0);
            let from_corner = select(vertical, (nibble >> 1) ^ 1, (nibble & 1) ^ 3);
            let corner_edge = select(vertical, (nibble & 1) | 2, nibble >> 1);

            let direction = select(in_centre, from_centre, from_corner);
            let moving = mask(blank & 1 == 0);
            let down = moving & mask(direction == DOWN);
            let up = moving & mask(direction == UP);
            self.rotate(
                lane,
                |window| down & mask(blank == window as u8),
                |window| up & mask(blank == window as u8 + 3),
            );
            self.first_move[lane] = direction & moving;
            self.edge[lane] = select(moving, select(in_centre, from_centre, corner_edge), nibble);
        }
    }

    /// Makes two moves of each board that is not at a stop, and says if there was any.
    #[inline(always)]
    fn stride(&mut self, table: ParentTable, stride: usize) -> bool {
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
            let down = [mask(from == UP), mask(to == DOWN)];
            let up = [mask(to == UP), mask(from == DOWN)];
            self.rotate(
                lane,
                |window| down[window / 3] & columns[window % 3],
                |window| up[window / 3] & columns[window % 3],
            );

            pairs[lane] = parents::edge_moves(from, bits) & moving;
            self.edge[lane] = to;
            self.strides[lane] += moving & 1;
            any_moved |= moving;
        }
        let moves = &mut self.moves[stride / 2];
        let shift = 4 * (stride % 2);
        for lane in 0..LANES {
            moves[lane] |= pairs[lane] << shift;
        }
        any_moved != 0
    }

    #[inline(always)]
    fn store(&self, table: ParentTable, solutions: &mut [Option<Solution>]) {
        let (half_ranks, mut tails) = (self.half_ranks(), [0; LANES]);
        for lane in 0..LANES {
            tails[lane] = table.tail(half_ranks[lane].into(), self.edge[lane]);
        }
        let mut found = [None; LANES];
        for lane in 0..LANES {
            let mut walked = 0;
            for byte in 0..MOVE_BYTES {
                walked |= u64::from(self.moves[byte][lane]) << (8 * byte);
            }
            let opening = !self.blank[lane] & 1;
            let solution = Recorder::with(
                walked << (2 * opening) | u64::from(self.first_move[lane]),
                (opening + 2 * self.strides[lane]).into(),
            )
            .finish_with(tails[lane]);
            let solution = if self.solved[lane] != 0 { Solution::default() } else { solution };
            found[lane] = (self.solvable[lane] != 0).then_some(solution);
        }
        solutions.copy_from_slice(&found[..solutions.len()]);
    }

    #[inline(always)]
    fn half_ranks(&self) -> Lanes<u16> {
        // Digits are paired up while they still fit in bytes, which take half the instructions.
        let mut pairs = [[0; LANES]; 3];
        for lane in 0..LANES {
            pairs[0][lane] = self.lehmer_digit(lane, 0) * 7 + self.lehmer_digit(lane, 1);
            pairs[1][lane] = self.lehmer_digit(lane, 2) * 5 + self.lehmer_digit(lane, 3);
            pairs[2][lane] = self.lehmer_digit(lane, 4) * 3 + self.lehmer_digit(lane, 5);
        }
        let mut half_ranks = [0; LANES];
        for lane in 0..LANES {
            half_ranks[lane] =
                pairs[0][lane] as u16 * 360 + pairs[1][lane] as u16 * 12 + pairs[2][lane] as u16;
        }
        half_ranks
    }

    /// How many of the tiles after `place` are smaller than the one there.
    #[inline(always)]
    fn lehmer_digit(&self, lane: usize, place: usize) -> u8 {
        let mut digit = 0;
        for later in place + 1..8 {
            // Signed, because that is the comparison that the baseline vectors have.
            digit += u8::from((self.tiles[later][lane] as i8) < self.tiles[place][lane] as i8);
        }
        digit
    }

    /// The vertical moves between cells `w` and `w + 3`, for each window `w` whose mask is set.
    /// Either way the window's ends swap, and then its middle swaps with one of them.
    #[inline(always)]
    fn rotate(&mut self, lane: usize, down: impl Fn(usize) -> u8, up: impl Fn(usize) -> u8) {
        for window in 0..6 {
            self.swap(lane, window, window + 2, down(window) | up(window));
        }
        self.swap(lane, 0, 1, up(0));
        for place in 1..6 {
            self.swap(lane, place, place + 1, down(place - 1) | up(place));
        }
        self.swap(lane, 6, 7, down(5));
    }

    #[inline(always)]
    fn swap(&mut self, lane: usize, a: usize, b: usize, mask: u8) {
        let difference = (self.tiles[a][lane] ^ self.tiles[b][lane]) & mask;
        self.tiles[a][lane] ^= difference;
        self.tiles[b][lane] ^= difference;
    }
}

#[inline(always)]
fn gather(table: ParentTable, indices: &Lanes<u16>) -> Lanes {
    let mut bytes = [0; LANES];
    for lane in 0..LANES {
        bytes[lane] = byte_at(table.moves(), indices[lane].into());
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
fn mask(condition: bool) -> u8 {
    u8::from(condition).wrapping_neg()
}

#[inline(always)]
fn select(mask: u8, if_set: u8, if_clear: u8) -> u8 {
    if_set & mask | if_clear & !mask
}
