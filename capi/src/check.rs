//! Judging an answer.

use core::ffi::c_char;

use tilebase::{Notation, Report, Verdict};

use crate::board::{TilebaseBoard, read_board, with_goal};
use crate::output::Output;
use crate::status::TilebaseStatus;

/// What an answer amounts to. The numbers never change.
#[repr(i32)]
#[allow(clippy::enum_variant_names, reason = "in C they share one namespace with the program")]
pub enum TilebaseVerdict {
    /// A shortest solution, or a true "unsolvable".
    TilebaseVerdictOptimal = 0,
    /// A solution, but not a shortest one.
    TilebaseVerdictLonger = 1,
    /// Legal moves that do not end at the goal.
    TilebaseVerdictUnfinished = 2,
    /// Moves of which one cannot be made.
    TilebaseVerdictIllegal = 3,
    /// A false "unsolvable", or moves for an unsolvable board.
    TilebaseVerdictWrong = 4,
    /// Text that is neither moves nor "unsolvable".
    TilebaseVerdictUnreadable = 5,
}

/// The judgement of one answer. Positions are counted from 1, and 0 means that there is none.
#[repr(C)]
pub struct TilebaseReport {
    /// The number of moves in the answer.
    pub length: usize,
    /// The position of the first move that led away from the goal.
    pub wasted_at: usize,
    /// The position of the first move that cannot be made.
    pub illegal_at: usize,
    /// What the answer amounts to.
    pub verdict: TilebaseVerdict,
    /// The length of a shortest solution, or -1 if the board is unsolvable.
    pub distance: i8,
    /// The distance that is left after an unfinished answer, and otherwise 0.
    pub remaining: u8,
    /// Whether a judge that takes any solution would accept the answer.
    pub passes: bool,
}

impl TilebaseReport {
    fn new(report: Report, wasted_at: Option<usize>) -> TilebaseReport {
        use TilebaseVerdict::*;
        TilebaseReport {
            length: report.length.unwrap_or(0),
            wasted_at: wasted_at.unwrap_or(0),
            illegal_at: report.illegal_at.unwrap_or(0),
            verdict: match report.verdict {
                Verdict::Optimal => TilebaseVerdictOptimal,
                Verdict::Longer => TilebaseVerdictLonger,
                Verdict::Unfinished => TilebaseVerdictUnfinished,
                Verdict::Illegal => TilebaseVerdictIllegal,
                Verdict::Wrong => TilebaseVerdictWrong,
                _ => TilebaseVerdictUnreadable,
            },
            distance: report.distance.map_or(-1, u8::cast_signed),
            remaining: report.remaining.unwrap_or(0),
            passes: report.verdict.passes(),
        }
    }
}

/// Judges `answer`, a NUL-terminated string, for any goal, and writes the judgement to `*report`.
///
/// It reads answers as the command does: "ldrr", "Left, Down", the tiles moved, the boards passed
/// through, or "unsolvable". A bad answer is a verdict and no failure, even if it is not UTF-8.
///
/// Fails with TILEBASE_NULL_POINTER, TILEBASE_INVALID_BOARD or TILEBASE_INVALID_GOAL.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilebase_check(
    board: *const TilebaseBoard,
    goal: *const TilebaseBoard,
    answer: *const c_char,
    report: *mut TilebaseReport,
) -> TilebaseStatus {
    let judge = |solver: &tilebase::Solver| {
        // SAFETY: each pointer is null or valid: two for one value, and one up to its NUL.
        let (board, output, answer) =
            unsafe { (read_board(board)?, Output::new(report, 1)?, read_text(answer)?) };
        let mut wasted_at = None;
        let found = solver.check(board, answer, Notation::Letters, |wasted| {
            _ = wasted_at.get_or_insert(wasted.at)
        });
        output.fill([TilebaseReport::new(found, wasted_at)]);
        Ok(())
    };
    // SAFETY: the header's contract for pointers is passed on unchanged.
    unsafe { with_goal(goal, |solver| TilebaseStatus::of(|| judge(solver))) }
}

/// # Safety
///
/// `text` is null, or points to bytes and a NUL that stay unchanged while the result is in use.
unsafe fn read_text<'a>(text: *const c_char) -> Result<&'a str, TilebaseStatus> {
    if text.is_null() {
        return Err(TilebaseStatus::TilebaseNullPointer);
    }
    // Not `CStr::from_ptr`, which calls `strlen`: firmware may have no C library. A plain loop
    // would be compiled into the same call.
    // SAFETY: no byte after the NUL is read.
    let len = (0..).take_while(|&at| unsafe { text.add(at).read_volatile() } != 0).count();
    // SAFETY: those bytes were just read, and the caller keeps them unchanged.
    let bytes = unsafe { core::slice::from_raw_parts(text.cast(), len) };
    Ok(str::from_utf8(bytes).unwrap_or("\u{fffd}"))
}
