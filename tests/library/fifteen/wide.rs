//! Format version 3, read and written from `docs/table-files.md` alone, and the 5×5 table.

use tilebase::table::{PatternTable, Table, TableError};
use tilebase::{Engine, EngineError, Metric, Puzzle, Size, VectorPath};

use super::boards::{orders, random, walk};
use super::format::distances;
use super::threads::counted;
use super::{plain, solve};

/// A table for 3×4, whose patterns are the columns. It must never be made again.
const GOLDEN: &[u8] = include_bytes!("../../golden/3x4-v3.table");
const BODY: &[u8] = GOLDEN.split_at(4096).1;

fn standard(rows: usize, columns: usize) -> Puzzle {
    Puzzle::standard(Size::new(rows, columns).unwrap())
}

/// A goal for each home of the blank, with its tiles shuffled.
fn goals(rows: usize, columns: usize) -> impl Iterator<Item = Puzzle> {
    let boards = random(&standard(rows, columns), 300);
    let with_blank_at = move |home| boards.iter().find(|board| board.blank() == home).cloned();
    (0..rows * columns).map(with_blank_at).map(Option::unwrap)
}

/// The golden file after an edit, with its checksums mended.
fn forged(edit: impl FnOnce(&mut [u8])) -> Vec<u8> {
    let mut file = GOLDEN.to_vec();
    edit(&mut file);
    let header = crc32fast::hash(&[&file[..16], &file[20..64]].concat());
    file[16..20].copy_from_slice(&header.to_le_bytes());
    for page in 0..BODY.len().div_ceil(4096) {
        let mut hasher = crc32fast::Hasher::new_with_initial(header ^ page as u32);
        hasher.update(file[4096..].chunks(4096).nth(page).unwrap());
        file[64 + 4 * page..][..4].copy_from_slice(&hasher.finalize().to_le_bytes());
    }
    file
}

fn number(at: usize, len: usize) -> usize {
    BODY[at..][..len].iter().rev().fold(0_u64, |sum, &byte| sum << 8 | u64::from(byte)) as usize
}

/// The entry for a pattern whose tiles have these homes and stand on these cells.
fn entry(record: usize, homes: &[usize], cells: &[usize], blank: usize) -> bool {
    let [first, zones, rows, row_len] = [0, 4, 8, 12].map(|offset| number(record + offset, 4));
    let seen = |cell: usize| {
        let row = if first >> 28 & 1 == 1 { 2 - cell / 5 } else { cell / 5 };
        5 * row + if first >> 29 & 1 == 1 { 3 - cell % 5 } else { cell % 5 }
    };
    let mut tiles = Vec::from_iter(cells.iter().zip(homes).map(|(&on, &to)| (seen(on), seen(to))));
    tiles.sort_unstable();
    let greater_before = |at: usize| tiles[..at].iter().filter(|tile| tile.1 > tiles[at].1).count();
    let row: usize =
        (0..tiles.len()).map(|at| greater_before(at) * (1..=at).product::<usize>()).sum();

    let layout: usize = tiles.iter().map(|&(cell, _)| 1 << cell).sum();
    let high = zones + 16_384 + 8 * (layout / 8192);
    let rank = number(zones + 2 * (layout % 8192), 2) + number(high, 4);
    let word = u64::from_le_bytes(*BODY[zones + 49_152 + 8 * rank..].first_chunk().unwrap());
    let zone = number(high + 4, 4) + ((word >> 50) + (word >> (2 * seen(blank))) % 4) as usize;
    let bit = row * row_len + zone;
    BODY[rows + bit / 8] >> (bit % 8) & 1 == 1
}

#[test]
fn the_header_and_the_entries_are_as_documented() {
    assert!(forged(|_| {}) == GOLDEN);
    assert_eq!((&GOLDEN[8..12], &GOLDEN[20..24]), (&[3, 0, 0, 0][..], &[3, 4, 0, 0][..]));
    assert!((0..16).any(|record| number(16 * record, 4) >> 28 != 0), "some pattern is mirrored");
    let board = [0, 1, 2, 3, 5, 6, 7, 8, 10, 11, 12, 13];
    for (split, blank) in [0, 1, 5, 6].into_iter().enumerate() {
        for record in (0..4).map(|pattern| 64 * split + 16 * pattern) {
            let homes = Vec::from_iter((0..25).filter(|cell| number(record, 4) >> cell & 1 == 1));
            let found = distances((&board, 5), homes.clone(), blank, u32::MAX);
            assert!(found.len() > 1_000);
            for ((cells, blank), distance) in found {
                assert_eq!(entry(record, &homes, &cells, blank), distance / 2 % 2 == 1);
            }
        }
    }
}

#[test]
fn the_golden_file_verifies_and_serves_every_goal_of_its_size() {
    let table = PatternTable::from_bytes(GOLDEN).unwrap();
    assert_eq!((table.format_version(), table.verify()), (3, Ok(())));
    assert_eq!(Table::from_bytes(GOLDEN).unwrap_err(), TableError::IsPatternTable);

    let engine = Engine::new().with_table(GOLDEN).unwrap();
    assert_eq!(engine.table_size(), Size::new(3, 4).ok());
    for goal in goals(3, 4).chain([standard(4, 4), standard(4, 3)]) {
        let board = walk(&goal, 30, 1);
        assert_eq!(solve(&engine, &board, &goal), solve(&Engine::new(), &board, &goal));
    }
}

#[test]
fn every_damaged_byte_is_found() {
    let mut file = GOLDEN.to_vec();
    for at in (0..200).chain((200..file.len()).step_by(499)).chain([file.len() - 1]) {
        file[at] ^= 1;
        assert!(PatternTable::from_bytes(&file).and_then(|table| table.verify()).is_err(), "{at}");
        file[at] ^= 1;
    }
    for len in (1..70).chain([4096, file.len() - 1]) {
        let error = PatternTable::from_bytes(&file[..len]).unwrap_err();
        assert!(matches!(error, TableError::Truncated { .. }), "{len}");
    }
}

#[test]
fn another_metric_or_size_is_refused() {
    for (at, value) in [(20, 6), (21, 1), (22, 1), (63, 1)] {
        let error = PatternTable::from_bytes(&forged(|file| file[at] = value)).unwrap_err();
        assert_eq!(error, TableError::UnknownKind, "{at}");
    }
    let error =
        PatternTable::build_for(Size::new(4, 5).unwrap(), Metric::Single, |_, _| {}).unwrap_err();
    assert!(error.to_string().starts_with("there are no such pattern databases for 4x5: only for"));
}

#[test]
fn a_forgery_gives_an_error_or_a_solution_that_reaches_the_goal() {
    let (goal, mut outcomes) = (standard(3, 4), [0; 2]);
    let board = walk(&goal, 20, 4);
    for at in (0..64).chain((256..BODY.len()).step_by(1_009)).chain(BODY.len() - 50..BODY.len()) {
        let len = if at < 256 { 1 } else { 2_000 };
        let file = forged(|file| file[4096 + at..].iter_mut().take(len).for_each(|it| *it ^= 0x55));
        let engine = Engine::new().with_table(file).map_err(EngineError::Table);
        let outcome = engine.and_then(|engine| engine.solve(&board, &goal));
        outcomes[usize::from(outcome.is_ok())] += 1;
        match outcome {
            Ok(solution) => assert_eq!(board.apply(solution.unwrap().iter()).unwrap(), goal),
            Err(error) => assert_eq!(error, EngineError::Table(TableError::Inconsistent)),
        }
    }
    assert!(!outcomes.contains(&0), "{outcomes:?}");
}

#[test]
fn a_search_that_gives_up_names_the_table_only_if_there_is_one() {
    let engine = Engine::new().with_timeout(Some(std::time::Duration::ZERO));
    let message = |goal: Puzzle| engine.solve(&walk(&goal, 99, 1), &goal).unwrap_err().to_string();
    assert!(message(standard(5, 5)).contains("the 5x5 pattern table"));
    assert!(!message(standard(5, 6)).contains("table"));
}

#[test]
#[ignore = "slow: CI runs it"]
fn the_5x5_table_serves_every_goal_and_reports_damage() {
    let file = PatternTable::build_for(Size::new(5, 5).unwrap(), Metric::Single, |_, _| {})
        .unwrap()
        .leak();
    assert_eq!(file.len(), 137_353_184);
    let mut damaged = file.to_vec();
    let file = &*file;

    for (goal, first_seed) in goals(5, 5).zip((0..).step_by(100)) {
        for (order, seed) in orders().iter().zip(first_seed..) {
            let path = [VectorPath::Portable, VectorPath::Avx2][seed as usize % 2];
            let engine = Engine::new().prefer(order.parse().unwrap()).with_vector_path(path);
            let (engine, board) = (engine.with_table(file).unwrap(), walk(&goal, 32, seed));
            let wanted = plain::solutions(&board, &goal, order);
            assert_eq!(solve(&engine, &board, &goal), wanted[0], "{board} to {goal}, {order}");
        }
    }

    // Korf and Felner's instance 40.
    let goal = Puzzle::goal(Size::new(5, 5).unwrap(), tilebase::NamedGoal::BlankFirst);
    let board = "2 17 4 13 7 12 10 3 0 16 21 24 8 5 18 20 15 19 14 9 22 11 6 1 23".parse().unwrap();
    assert_eq!(Engine::new().with_table(file).unwrap().distance(&board, &goal), Ok(Some(82)));

    // From that goal to that board, backwards is the cheaper way. The moves are those of a search
    // that went forwards only.
    let first =
        "rrdddluulurdrdluldrurrddrdluruuldldldrurulldruuuldldrdldrrurdlurrululurrdllurrddlu";
    let paths = [(VectorPath::Portable, 2), (VectorPath::Avx2, 7), (VectorPath::Avx512, 1)];
    let answers = paths.map(|(path, threads)| {
        let engine = super::on_threads(threads).with_vector_path(path).with_table(file).unwrap();
        counted(&engine, &[(goal.clone(), board.clone())]).remove(0)
    });
    assert_eq!(answers.each_ref(), [&(first.to_owned(), answers[0].1); 3]);

    let quick_total = |engine: Engine| -> usize {
        let (engine, mut total) = (engine.quick(true), 0);
        for board in engine.scrambles(&goal, 0..=255, 1).unwrap().take(30).map(Result::unwrap) {
            let solution = engine.solve(&board, &goal).unwrap().unwrap();
            assert_eq!(board.apply(solution.iter()).as_ref(), Ok(&goal));
            total += solution.len();
        }
        total
    };
    assert!(quick_total(Engine::new().with_table(file).unwrap()) < quick_total(Engine::new()));

    // One bit in each page of the databases, none of which is read at opening.
    damaged.iter_mut().skip(2_000_000).step_by(4096).for_each(|byte| *byte ^= 1);
    let outcome = Engine::new().with_table(damaged).unwrap().distance(&board, &goal);
    assert!(matches!(outcome, Err(EngineError::Table(TableError::Damaged { .. }))));
}
