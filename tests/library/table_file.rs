//! The table file: its documented bytes, and what damage does.

use std::collections::HashSet;

use tilebase::table::{self, GridSolver, Table, TableError};
use tilebase::{Grid, Notation, Shape};

use crate::oracle::{Oracle, arrangements};

/// Written by format version 1. It must never be regenerated.
const GOLDEN: &[u8] = include_bytes!("../golden/2x3-v1.table");

const GOAL: [u8; 6] = [1, 2, 3, 4, 5, 0];

/// Where the golden file's fields are, by `docs/table-files.md`.
const HISTOGRAM: usize = 44;
const RARE_LIMIT: usize = HISTOGRAM + 22 * 4;
const RARE: usize = RARE_LIMIT + 16;
const BLOCKS: usize = 192;

fn grids() -> impl Iterator<Item = Grid> {
    (0..720).map(|rank| Grid::from_rank(Shape::new(2, 3).unwrap(), rank).unwrap())
}

fn word(bytes: &[u8], at: usize) -> u32 {
    u32::from_le_bytes(*bytes[at..].first_chunk().unwrap())
}

fn crc(start: u32, bytes: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(start);
    hasher.update(bytes);
    hasher.finalize()
}

/// The golden file after `edit`, with every checksum made to hold again.
fn forged(edit: impl FnOnce(&mut [u8])) -> Vec<u8> {
    let mut bytes = GOLDEN.to_vec();
    edit(&mut bytes);
    let rare = crc(0, &bytes[RARE..RARE + 28]);
    bytes[RARE_LIMIT + 4..][..4].copy_from_slice(&rare.to_le_bytes());
    seal(&mut bytes);
    bytes
}

/// Mends the checksums of the header and of the one block.
fn seal(bytes: &mut [u8]) {
    let header = crc(crc(0, &bytes[..16]), &bytes[20..20 + word(bytes, 12) as usize]);
    bytes[16..20].copy_from_slice(&header.to_le_bytes());
    let block = crc(header, &bytes[BLOCKS..BLOCKS + 60]);
    bytes[BLOCKS + 60..].copy_from_slice(&block.to_le_bytes());
}

/// The outcome of every kind of query, as text.
fn queries(table: Table<'_>) -> Vec<Result<String, TableError>> {
    let solver = GridSolver::from(table);
    let of_grids = grids().step_by(7).flat_map(|grid| {
        let report = solver.check(grid, "lur", Notation::Letters, |_| {});
        [
            solver.solve(grid).map(|found| format!("{found:?}")),
            solver.hint(grid).map(|found| format!("{found:?}")),
            report.map(|found| format!("{found:?}")),
        ]
    });
    let drawn = [0..=2, 21..=21, 9..=12].map(|distances| {
        solver.scrambles(distances, 1).map(|grid| Ok(grid?.to_string())).collect()
    });
    of_grids.chain(drawn).chain([Ok(format!("{table:?} {:?}", table.histogram()))]).collect()
}

fn fault(bytes: &[u8]) -> String {
    Table::from_bytes(bytes).and_then(|table| table.verify()).unwrap_err().to_string()
}

fn wrong_board(bytes: &[u8]) -> Grid {
    match Table::from_bytes(bytes).unwrap().verify() {
        Err(TableError::WrongEntry { board, .. }) => board,
        other => panic!("{other:?}"),
    }
}

fn entry_of(cells: &[u8]) -> usize {
    let blank = cells.iter().position(|&tile| tile == 0).unwrap();
    let tiles: Vec<u8> = cells.iter().copied().filter(|&tile| tile != 0).collect();
    let rank = (0..tiles.len()).fold(0, |rank, at| {
        rank * (tiles.len() - at) + tiles[at..].iter().filter(|&&later| later < tiles[at]).count()
    });
    rank / 2 * (cells.len() / 2) + blank / 2
}

fn phase(block: &[u8], entry: usize) -> u32 {
    u32::from(block[entry / 5]) * 3_u32.pow(entry as u32 % 5) % 256 * 3 / 256
}

fn add_to_entry(block: &mut [u8], entry: usize, step: u32) {
    let new = |own| (phase(block, own) + if own == entry { step } else { 0 }) % 3;
    let digits = (entry / 5 * 5..).take(5).fold(0, |digits, own| 3 * digits + new(own));
    block[entry / 5] = (digits * 256).div_ceil(243) as u8;
}

#[test]
fn the_golden_file_opens_whole() {
    let (table, oracle) = (Table::from_bytes(GOLDEN).unwrap(), Oracle::new(&GOAL, 3));
    assert_eq!((table.format_version(), table.histogram()), (1, &oracle.histogram()[..]));
    assert_eq!(format!("{table:?}"), r#"Table { goal: Grid("123/45x"), .. }"#);
    for grid in grids() {
        let solution =
            GridSolver::from(table).solve(grid).unwrap().map(|solution| solution.to_string());
        assert_eq!(solution, oracle.answer(&grid.cells().collect::<Vec<u8>>(), "udlr"));
    }
    let mut last = (0, 0);
    assert_eq!(table.verify_with_progress(|done, total| last = (done, total)), Ok(()));
    assert_eq!(last, (360, 360));
    assert_eq!(table::build(table.goal()), GOLDEN);
}

#[test]
fn the_bytes_are_as_documented() {
    let oracle = Oracle::new(&GOAL, 3);
    assert_eq!(
        (&GOLDEN[..8], word(GOLDEN, 8), word(GOLDEN, 12) as usize),
        (&b"TILEBASE"[..], 1, RARE - 20)
    );
    assert_eq!(
        GOLDEN[20..HISTOGRAM],
        [&[2, 3][..], &6_u64.to_le_bytes(), &GOAL, &88_u64.to_le_bytes()].concat()
    );
    assert!((HISTOGRAM..RARE_LIMIT).step_by(4).map(|at| word(GOLDEN, at)).eq(oracle.histogram()));
    assert_eq!((word(GOLDEN, RARE_LIMIT), &GOLDEN[RARE - 8..RARE]), (4, &28_u64.to_le_bytes()[..]));
    let rare = (RARE..RARE + 28)
        .step_by(4)
        .map(|at| oracle.distance(&arrangements(6)[word(GOLDEN, at) as usize]).unwrap());
    assert!(rare.eq([0, 1, 1, 2, 2, 2, 21]));
    assert_eq!(forged(|_| {}), GOLDEN);

    for (cells, distance) in &oracle.distances {
        let blank = cells.iter().position(|&tile| tile == 0).unwrap();
        let phase = phase(&GOLDEN[BLOCKS..], entry_of(cells));
        assert!(
            (blank / 3 + blank % 3) % 2 == 0 || phase == u32::from(distance / 2 % 3),
            "{cells:?}"
        );
    }
}

#[test]
fn no_flipped_byte_gives_a_wrong_answer() {
    let truth = queries(Table::from_bytes(GOLDEN).unwrap());
    assert!(truth.iter().all(Result::is_ok));
    for (at, flip) in (0..GOLDEN.len()).flat_map(|at| [(at, 0x01), (at, 0x80), (at, 0xFF)]) {
        let mut bytes = GOLDEN.to_vec();
        bytes[at] ^= flip;
        assert!(!fault(&bytes).contains("checksums hold"), "byte {at}");
        for (found, wanted) in
            Table::from_bytes(&bytes).map(queries).unwrap_or_default().iter().zip(&truth)
        {
            assert!(
                found == wanted || matches!(found, Err(TableError::Damaged { .. })),
                "byte {at}: {found:?}"
            );
        }
    }
}

#[test]
fn rare_boards_come_from_the_header_alone() {
    let mut bytes = GOLDEN.to_vec();
    bytes[BLOCKS] ^= 1;
    let solver = GridSolver::from(Table::from_bytes(&bytes).unwrap());
    assert!(solver.scrambles(21.., 1).eq([Ok("45x/123".parse().unwrap())]));
    assert!(matches!(solver.scrambles(20.., 1).next(), Some(Err(TableError::Damaged { .. }))));
}

#[test]
fn every_cut_is_refused_at_opening() {
    for len in 1..GOLDEN.len() {
        assert_eq!(
            Table::from_bytes(&GOLDEN[..len]).unwrap_err().to_string(),
            format!("the table is truncated: it ends after {len} bytes")
        );
    }
}

#[test]
fn each_fault_is_named() {
    let flipped = |at: usize| [&GOLDEN[..at], &[GOLDEN[at] ^ 3], &GOLDEN[at + 1..]].concat();
    for (bytes, message) in [
        (vec![], "not a tilebase table"),
        (b"PK\x03\x04".repeat(99), "not a tilebase table"),
        (flipped(8), "bytes 0..20 do not match"),
        (flipped(9), "format version 769, but this release reads up to 3"),
        ([GOLDEN, &[0]].concat(), "it has 257 bytes, but should have 256"),
        (flipped(50), "bytes 0..148 do not match"),
        (flipped(RARE), "bytes 148..176 do not match"),
        (flipped(180), "bytes 176..192 do not match"),
        (flipped(BLOCKS), "bytes 192..256 do not match"),
    ] {
        assert!(fault(&bytes).contains(message), "{} lacks {message}", fault(&bytes));
    }
}

#[test]
fn a_block_that_was_moved_or_borrowed_is_damage() {
    let mut bytes = table::build("1234/567x".parse().unwrap());
    let (other, last) = (table::build("2134/567x".parse().unwrap()), bytes.len() - 64);
    let message = format!("bytes {last}..{} do not match", last + 64);
    assert!(fault(&[&bytes[..last], &other[other.len() - 64..]].concat()).contains(&message));
    bytes.copy_within(last - 64..last, last);
    assert!(fault(&bytes).contains(&message));
}

#[test]
fn verify_finds_wrong_contents_under_good_checksums() {
    for edit in [
        // Entries 180 and up belong to no board.
        |bytes: &mut [u8]| bytes[BLOCKS + 36] ^= 0x80,
        // This reads as five zeros too, but is not how they are written.
        |bytes: &mut [u8]| bytes[BLOCKS + 36] = 1,
        |bytes: &mut [u8]| bytes.swap(HISTOGRAM + 20, HISTOGRAM + 24),
        |bytes: &mut [u8]| bytes[RARE] ^= 1,
    ] {
        assert!(fault(&forged(edit)).contains("cannot be right"));
    }
}

/// As if the builder had a bug: one entry is wrong, and the checksums are made over it.
#[test]
fn verify_names_the_board_of_any_one_wrong_entry() {
    let mut named = HashSet::new();
    for (entry, step) in (0..180).flat_map(|entry| [(entry, 1), (entry, 2)]) {
        let bytes = forged(|bytes| add_to_entry(&mut bytes[BLOCKS..], entry, step));
        let board = wrong_board(&bytes);
        assert_eq!(entry_of(&Vec::from_iter(board.cells())), entry);
        named.insert(board);
    }
    assert_eq!(named.len(), 180);
    assert!(named.iter().all(|board| board.can_reach("123/45x".parse().unwrap())));
}

/// Every entry is then one step on from a neighbour's, as in a sound table. Only the goal is not.
#[test]
fn verify_refuses_entries_that_agree_only_with_one_another() {
    let bytes =
        forged(|bytes| (0..180).for_each(|entry| add_to_entry(&mut bytes[BLOCKS..], entry, 1)));
    assert!(fault(&bytes).contains("its entry for 123/45x disagrees"));
}

#[test]
fn verify_finds_a_wrong_entry_in_any_part_of_a_larger_table() {
    let good = table::build("x12/345/678".parse().unwrap());
    assert_eq!(Table::from_bytes(&good).unwrap().verify(), Ok(()));
    let first = good.len() - 80_640_usize.div_ceil(300) * 64;
    for entry in [0, 299, 300, 40_001, 80_639] {
        let (mut bytes, block) = (good.clone(), entry / 300);
        let (data, checksum) = bytes[first + 64 * block..][..64].split_at_mut(60);
        add_to_entry(data, entry % 300, 1);
        checksum.copy_from_slice(&crc(word(&good, 16) ^ block as u32, data).to_le_bytes());
        assert_eq!(entry_of(&Vec::from_iter(wrong_board(&bytes).cells())), entry);
    }
}

#[test]
fn a_forged_header_is_refused_at_opening() {
    // A length that points past the end cannot be told from a cut.
    assert!(matches!(
        Table::from_bytes(&forged(|bytes| bytes[36] = 87)),
        Err(TableError::Truncated { .. })
    ));
    for (at, value) in [
        (20, 9),
        (21, 1),
        (30, 2),
        (HISTOGRAM + 40, 0),
        (RARE_LIMIT, 5),
        (RARE - 8, 24),
        (RARE - 1, 1),
        (12, 127),
    ] {
        assert_eq!(
            Table::from_bytes(&forged(|bytes| bytes[at] = value)).unwrap_err(),
            TableError::Inconsistent,
            "byte {at}"
        );
    }
}

#[test]
fn no_solution_is_longer_than_the_header_allows() {
    // The one board at distance 21 is counted at 20 instead, and so leaves the rare boards.
    let rare = &GOLDEN[RARE..RARE + 24];
    let fields =
        [&4_u32.to_le_bytes()[..], &crc(0, rare).to_le_bytes(), &24_u64.to_le_bytes(), rare];
    let mut bytes = [&GOLDEN[..RARE_LIMIT - 4], &fields.concat()].concat();
    bytes[12] -= 4;
    bytes[HISTOGRAM - 8] -= 4;
    bytes[RARE_LIMIT - 8] += 1;
    bytes.resize(BLOCKS, 0);
    bytes.extend(&GOLDEN[BLOCKS..]);
    seal(&mut bytes);

    let solver = GridSolver::from(Table::from_bytes(&bytes).unwrap());
    assert_eq!(solver.distance("4x5/123".parse().unwrap()), Ok(Some(20)));
    assert_eq!(solver.solve("45x/123".parse().unwrap()), Err(TableError::Inconsistent));
}

#[test]
fn forged_entries_end_in_an_error_and_not_a_hang() {
    for fill in [0, 37, 128, 200, 255] {
        let bytes = forged(|bytes| {
            bytes[BLOCKS..][..60]
                .iter_mut()
                .zip(1_u8..)
                .for_each(|(byte, at)| *byte = at.wrapping_mul(fill));
            bytes[RARE + 3] = 0xFF;
        });
        let table = Table::from_bytes(&bytes).unwrap();
        assert!(queries(table).contains(&Err(TableError::Inconsistent)));
        let solver = GridSolver::from(table);
        for grid in grids() {
            for solution in
                solver.solutions(grid).flatten().chain(solver.solve(grid).ok().flatten())
            {
                assert_eq!(solution.into_iter().try_fold(grid, Grid::slide), Some(table.goal()));
            }
        }
    }
}
