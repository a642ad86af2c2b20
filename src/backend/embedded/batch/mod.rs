//! Many walks at once.
//!
//! [`lanes`] is the one algorithm, in safe code that the compiler vectorises. [`x86`] compiles it
//! again for wider vectors, and chooses at run time.

pub mod lanes;
#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod x86;

use lanes::Kernel;

use crate::backend::embedded::parent_table::ParentTable;
use crate::value::{Board, Solution};

/// The instructions with which [`solve_many`](crate::solve_many) works. All give the same answers.
///
/// `solve_many` takes the widest that the processor has, so this type is only for tests and
/// benchmarks that compare them.
///
/// ```
/// use tilebase::{Board, VectorPath};
///
/// let mut solutions = [None];
/// VectorPath::Portable.solve_many(&[Board::STANDARD], &mut solutions);
/// assert_eq!(solutions, [Board::STANDARD.solve()]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum VectorPath {
    /// Whatever the compile target always has.
    Portable,
    /// AVX2, on x86-64 with the `std` feature.
    Avx2,
    /// AVX-512 (F, BW and VL), on x86-64 with the `std` feature.
    Avx512,
}

impl VectorPath {
    /// The widest path that can run here.
    #[must_use]
    #[inline]
    pub fn widest() -> VectorPath {
        [VectorPath::Avx512, VectorPath::Avx2]
            .into_iter()
            .find(|path| path.is_available())
            .unwrap_or(VectorPath::Portable)
    }

    /// Whether this build and this processor can run the path.
    #[must_use]
    #[inline]
    pub fn is_available(self) -> bool {
        self.kernel().is_some()
    }

    /// [`solve_many`](crate::solve_many), on this path.
    ///
    /// # Panics
    ///
    /// If the path is not [available](Self::is_available), or the slices differ in length.
    #[track_caller]
    #[inline]
    pub fn solve_many(self, boards: &[Board], solutions: &mut [Option<Solution>]) {
        self.solve_from(ParentTable::STANDARD, boards, solutions);
    }

    #[track_caller]
    #[inline]
    pub(crate) fn solve_from(
        self,
        table: ParentTable,
        boards: &[Board],
        solutions: &mut [Option<Solution>],
    ) {
        assert_same_length(boards, solutions);
        self.kernel().expect("this vector path cannot run here")(table, boards, solutions);
    }

    #[inline]
    fn kernel(self) -> Option<Kernel> {
        match self {
            VectorPath::Portable => Some(lanes::solve_many),
            #[cfg(all(feature = "std", target_arch = "x86_64"))]
            VectorPath::Avx2 => x86::avx2(),
            #[cfg(all(feature = "std", target_arch = "x86_64"))]
            VectorPath::Avx512 => x86::avx512(),
            #[cfg(not(all(feature = "std", target_arch = "x86_64")))]
            _ => None,
        }
    }
}

#[track_caller]
pub fn assert_same_length(boards: &[Board], solutions: &[Option<Solution>]) {
    assert!(
        boards.len() == solutions.len(),
        "{} boards, but room for {} solutions",
        boards.len(),
        solutions.len()
    );
}
