//! The pattern table's loader and search never panic, and a damaged table never gives a wrong or a
//! longer answer.
//!
//! The input is tried as a file, and as damage to a golden file of version 2 or 3. Half the time
//! the checksums are then mended, so that the code behind them is reached too.

#![no_main]

use std::ops::ControlFlow::{Break, Continue};

use tilebase::table::PatternTable;
use tilebase::{Engine, Move, Puzzle};

const PAGE_LEN: usize = 4096;

/// Each file, and where its header ends. The body starts on the second page.
const SOUND: [(&[u8], usize); 2] = [
    (include_bytes!("../../tests/golden/4x4-v2.table"), 20),
    (include_bytes!("../../tests/golden/3x4-v3.table"), 64),
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let _ = PatternTable::from_bytes(data);
    let Some((&[options, ref walk @ ..], edits)) = data.split_first_chunk::<13>() else { return };
    let (sound, header_end) = SOUND[usize::from(options >> 1 & 1)];
    let mut bytes = sound.to_vec();
    for &[part, low, high, len, value] in edits.as_chunks().0 {
        // The header and the directory are small, and would seldom be hit by chance.
        let at = match part {
            0..32 => usize::from(low),
            32..96 => PAGE_LEN + usize::from(low),
            // So are the databases of version 3, which end the file.
            96..128 => bytes.len() - 1 - usize::from(u16::from_le_bytes([low, high % 16])),
            _ => u32::from_le_bytes([low, high, part, 0]) as usize % bytes.len(),
        };
        bytes[at..]
            .iter_mut()
            .take(usize::from(len / 8).pow(2) + 1)
            .for_each(|byte| *byte ^= value);
    }
    let is_forged = options & 1 == 1;
    if is_forged {
        mend_checksums(&mut bytes, header_end);
    }
    // Proving a table that passes its checksums is slow.
    let is_worth_proving =
        !is_forged && bytes != sound || crc32fast::hash(data).is_multiple_of(1024);
    if is_worth_proving && PatternTable::from_bytes(&bytes).and_then(|table| table.verify()).is_ok()
    {
        assert!(is_forged || bytes == sound);
    }

    let engine = Engine::new()
        .with_watcher(|progress| if progress.nodes < 30_000 { Continue(()) } else { Break(()) });
    let Ok(engine) = engine.with_table(bytes) else { return };
    let goal = after(Puzzle::standard(engine.table_size().unwrap()), &[options & !3]);
    let board = after(goal.clone(), walk);
    if let Ok(solution) = engine.solve(&board, &goal) {
        assert_eq!(board.apply(solution.as_ref().unwrap().iter()).unwrap(), goal);
        assert!(is_forged || Ok(solution) == Engine::new().solve(&board, &goal));
    }
});

/// Makes the legal ones among four moves for each byte.
fn after(start: Puzzle, bytes: &[u8]) -> Puzzle {
    let moves = bytes
        .iter()
        .flat_map(|byte| [0, 2, 4, 6].map(|shift| Move::ALL[usize::from(byte >> shift & 3)]));
    moves.fold(start, |board, direction| board.slide(direction).unwrap_or(board))
}

fn mend_checksums(file: &mut [u8], header_end: usize) {
    let (start, body) = file.split_at_mut(PAGE_LEN);
    let header = crc32fast::hash(&[&start[..16], &start[20..header_end]].concat());
    start[16..20].copy_from_slice(&header.to_le_bytes());
    for ((number, page), stated) in
        (0..).zip(body.chunks(PAGE_LEN)).zip(start[header_end..].as_chunks_mut().0)
    {
        let mut hasher = crc32fast::Hasher::new_with_initial(header ^ number);
        hasher.update(page);
        *stated = hasher.finalize().to_le_bytes();
    }
}
