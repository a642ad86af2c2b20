//! The search, compiled for the wider x86-64 vectors.
//!
//! Each file keeps its type of lanes private, and names it only to `kernel!`. So the type's methods
//! run only where the processor has that kernel's features.

#![allow(unsafe_code)]

/// Defines a function that gives a frame's kernel in these lanes, if the processor has the features.
macro_rules! kernel {
    ($name:ident, $lanes:ty: $($feature:tt),+) => {
        pub fn $name(frame: super::Frame) -> Option<super::Kernel> {
            use super::packing::Packing;
            use $crate::backend::search::meter::Meter;
            use $crate::backend::search::patterns::node::Node;
            use $crate::backend::search::patterns::tree::{Reached, Tree};

            $(#[target_feature(enable = $feature)])+
            fn compiled<P: Packing<WORDS>, const WORDS: usize>(
                tree: &Tree<'_>,
                root: &Node,
                bound: u32,
                meter: &mut Meter<'_>,
            ) -> Reached {
                super::chunks::descend::<$lanes, P, WORDS>(tree, root, bound, meter)
            }
            if !($(std::is_x86_feature_detected!($feature))&&+) {
                return None;
            }
            match frame.is_wide() {
                // SAFETY: `compiled` needs only the features just detected.
                false => Some(|tree, root, bound, meter| unsafe {
                    compiled::<super::narrow::Narrow, _>(tree, root, bound, meter)
                }),
                // SAFETY: as above.
                #[cfg(feature = "table-file")]
                true => Some(|tree, root, bound, meter| unsafe {
                    compiled::<super::wide::Wide, _>(tree, root, bound, meter)
                }),
                #[cfg(not(feature = "table-file"))]
                true => None,
            }
        }
    };
}

/// Calls intrinsics that touch no memory, from a method of some lanes.
macro_rules! in_registers {
    ($call:expr) => {
        // SAFETY: they need only the features that the lanes' kernel has detected.
        unsafe { $call }
    };
}

macro_rules! operators {
    ($generics:tt $lanes:ty: $($operator:ident $method:ident $intrinsic:ident;)*) => {
        $(operators!($generics $lanes, $operator $method $intrinsic);)*
    };
    ([$($generics:tt)*] $lanes:ty, $operator:ident $method:ident $intrinsic:ident) => {
        impl<$($generics)*> core::ops::$operator for $lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(in_registers!($intrinsic(self.0, other.0)))
            }
        }
    };
}

mod avx2;
mod avx512;
mod chunks;
mod lanes;
mod narrow;
mod packing;
// Only a file has a wide frame.
#[cfg(feature = "table-file")]
mod wide;

use super::tree::Kernel;
use crate::backend::embedded::batch::VectorPath;
use crate::layout::frame::Frame;

/// Those that can run here, fastest first.
pub fn kernels(frame: Frame) -> impl Iterator<Item = (VectorPath, Kernel)> {
    let kernels = [
        (VectorPath::Avx512, avx512::kernel(frame)),
        (VectorPath::Avx512, avx512::early_kernel(frame)),
        (VectorPath::Avx2, avx2::kernel(frame)),
    ];
    kernels.into_iter().filter_map(|(path, kernel)| Some((path, kernel?)))
}
