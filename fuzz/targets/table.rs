//! The table loader never panics or hangs, and a damaged table never gives a wrong answer.
//!
//! The input is tried as a file, and as damage to the golden file. Half the time the checksums are
//! then mended, so that the code behind them is reached too.

#![no_main]

use tilebase::Grid;
use tilebase::table::{GridSolver, Table};

const GOLDEN: &[u8] = include_bytes!("../../tests/golden/2x3-v1.table");

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let _ = Table::from_bytes(data);
    let &[options, pick, ref edits @ ..] = data else { return };
    let mut bytes = GOLDEN.to_vec();
    for &[at, value] in edits.as_chunks::<2>().0 {
        bytes[usize::from(at)] = value;
    }
    let is_forged = options & 1 == 1;
    if is_forged {
        mend_checksums(&mut bytes);
    }
    let Ok(table) = Table::from_bytes(&bytes) else { return };
    let is_proven = table.verify().is_ok();
    assert!(!is_proven || is_forged || bytes == GOLDEN);

    let solver = GridSolver::from(table);
    let truth = GridSolver::from(Table::from_bytes(GOLDEN).unwrap());
    let Some(grid) = Grid::from_rank(table.goal().shape(), 3 * u32::from(pick)) else { return };
    let distances = options >> 3..=(options >> 3) + (options & 6);
    let drawn: Result<Vec<Grid>, _> = solver.scrambles(distances.clone(), 1).take(3).collect();
    if let Ok(Some(solution)) = solver.solve(grid) {
        assert_eq!(solution.into_iter().try_fold(grid, Grid::slide), Some(table.goal()));
    }
    let hint = solver.hint(grid);
    if !is_forged {
        assert!(hint.is_err() || hint == truth.hint(grid));
        assert!(drawn.is_err() || drawn == truth.scrambles(distances, 1).take(3).collect());
    }
});

/// Rewrites the checksums of the rare boards, the header and the golden file's one block.
fn mend_checksums(bytes: &mut [u8]) {
    let rare = crc32fast::hash(&bytes[148..176]);
    bytes[136..140].copy_from_slice(&rare.to_le_bytes());
    let checked_end = bytes.len().min(20 + usize::from(bytes[12]));
    let header = crc32fast::hash(&[&bytes[..16], &bytes[20..checked_end]].concat());
    bytes[16..20].copy_from_slice(&header.to_le_bytes());
    let mut block = crc32fast::Hasher::new_with_initial(header);
    block.update(&bytes[192..252]);
    bytes[252..].copy_from_slice(&block.finalize().to_le_bytes());
}
