//! Pattern tables: their answers, and what damage does.

use tilebase::table::{self, PatternTable, Table, TableError};
use tilebase::{Engine, EngineError, Puzzle};

use super::boards::{goals, standard, walk};
use super::format::word;
use super::small_file::{BODY, file_of};
use super::solve;

/// Where the body starts in the small file.
const BODY_START: usize = 4096;

/// One of the 17 boards that need 80 moves, from Princeton's assignment.
pub fn hardest() -> Puzzle {
    Puzzle::new(standard().size(), &[0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 5, 6, 4, 8, 2, 1]).unwrap()
}

fn fault(bytes: &[u8]) -> TableError {
    PatternTable::from_bytes(bytes).and_then(|table| table.verify()).unwrap_err()
}

fn flipped(bytes: &[u8], at: usize) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    bytes[at] ^= 0xff;
    bytes
}

/// The first byte of the first database.
fn index_len() -> usize {
    (0..12).map(|record| word(16 * record + 8)).min().unwrap()
}

#[test]
fn a_sound_file_verifies_and_gives_the_embedded_answers() {
    let (file, mut reports) = (file_of(BODY), Vec::new());
    let table = PatternTable::from_bytes(&file).unwrap();
    assert_eq!(table.verify_with_progress(|done, total| reports.push((done, total))), Ok(()));
    assert!(reports.is_sorted() && reports.last().is_some_and(|(done, total)| done == total));
    assert_eq!(table.format_version(), 2);

    let engine = Engine::new().with_table(file).unwrap();
    for goal in goals() {
        let board = walk(&goal, 60, 1);
        assert_eq!(solve(&engine, &board, &goal), solve(&Engine::new(), &board, &goal));
    }
}

#[test]
fn each_kind_of_table_names_the_other() {
    assert_eq!(Table::from_bytes(&file_of(BODY)).unwrap_err(), TableError::IsPatternTable);
    assert_eq!(fault(&table::build("12/3x".parse().unwrap())), TableError::IsCompleteTable);
}

#[test]
fn each_fault_is_named() {
    let file = file_of(BODY);
    for (bytes, message) in [
        (flipped(&file, 0), "not a tilebase table"),
        (flipped(&file, 8), "format version 253, but this release reads up to 3"),
        (flipped(&file, 12), "bytes 0..20 do not match"),
        (flipped(&file, 20), "bytes 4096..8192 do not match"),
        (flipped(&file, BODY_START - 1), "bytes 696..4096 do not match"),
        (flipped(&file, file.len() - 1), "bytes 692224..695872 do not match"),
        ([&file[..], &[0]].concat(), "it has 695873 bytes, but should have 695872"),
        (file_of(&[]), "its contents cannot be right"),
        (file_of(&flipped(BODY, BODY.len() / 2)), "its contents cannot be right"),
    ] {
        assert!(fault(&bytes).to_string().contains(message), "{} lacks {message}", fault(&bytes));
    }
    for len in (1..40).chain([BODY_START, file.len() - 1]) {
        assert!(matches!(
            PatternTable::from_bytes(&file[..len]),
            Err(TableError::Truncated { .. })
        ));
    }
}

#[test]
fn damage_to_the_index_is_refused_at_opening() {
    let mut file = file_of(BODY);
    for at in (0..24).chain((BODY_START..BODY_START + index_len()).step_by(97)) {
        file[at] ^= 1;
        assert!(PatternTable::from_bytes(&file).is_err(), "{at}");
        file[at] ^= 1;
    }
}

#[test]
fn damage_gives_an_error_or_the_same_answer() {
    let (file, goal, mut refused) = (file_of(BODY), standard(), 0);
    let board = walk(&goal, 70, 3);
    let wanted = solve(&Engine::new(), &board, &goal);
    let starts =
        (BODY_START + index_len().next_multiple_of(4096)..file.len() - 4096).step_by(2 * 4096);
    for start in starts.clone() {
        let mut damaged = file.clone();
        damaged[start..][..4096].iter_mut().for_each(|byte| *byte ^= 0xff);
        match Engine::new().with_table(damaged).unwrap().solve(&board, &goal) {
            Err(EngineError::Table(TableError::Damaged { start: named, .. })) if named == start => {
                refused += 1
            }
            outcome => assert_eq!(outcome.unwrap().unwrap().to_string(), wanted),
        }
    }
    assert!(0 < refused && refused < starts.count(), "{refused}");
}

#[test]
fn a_forgery_gives_an_error_or_a_solution_that_reaches_the_goal() {
    let (goal, mut outcomes) = (standard(), [0; 2]);
    let board = walk(&goal, 30, 4);
    for at in (3 * 48..4 * 48).chain((192..BODY.len()).step_by(11_003)) {
        let mut body = flipped(BODY, at);
        if at >= 192 {
            body[at..].iter_mut().take(20_000).for_each(|byte| *byte = !*byte);
        }
        let engine = Engine::new().with_table(file_of(&body)).map_err(EngineError::Table);
        let outcome = engine.and_then(|engine| engine.solve(&board, &goal));
        outcomes[usize::from(outcome.is_ok())] += 1;
        match outcome {
            Ok(solution) => assert_eq!(board.apply(solution.unwrap().iter()).unwrap(), goal),
            Err(error) => assert_eq!(error, EngineError::Table(TableError::Inconsistent)),
        }
    }
    assert!(!outcomes.contains(&0), "{outcomes:?}");
}
