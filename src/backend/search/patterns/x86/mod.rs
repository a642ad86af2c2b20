//! The search, compiled for the wider x86-64 vectors.
//!
//! Each file keeps its type of lanes private, and names it only to `kernel!`. So the type's methods
//! run only where the processor has that kernel's features.

#![allow(unsafe_code)]

/// Defines a function that gives a kernel, compiled for these features, if the processor has them.
macro_rules! kernel {
    ($name:ident, $descend:path: $($feature:tt),+) => {
        pub fn $name() -> Option<$crate::backend::search::patterns::tree::Kernel> {
            use $crate::backend::search::meter::Meter;
            use $crate::backend::search::patterns::node::Node;
            use $crate::backend::search::patterns::tree::{Reached, Tree};

            $(#[target_feature(enable = $feature)])+
            fn compiled(tree: &Tree<'_>, root: &Node, bound: u32, meter: &mut Meter<'_>) -> Reached {
                $descend(tree, root, bound, meter)
            }
            ($(std::is_x86_feature_detected!($feature))&&+).then_some(|tree, root, bound, meter| {
                // SAFETY: `compiled` needs only the features just detected.
                unsafe { compiled(tree, root, bound, meter) }
            })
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
mod words;

use super::tree::Kernel;
use crate::backend::embedded::batch::VectorPath;
use crate::layout::frame::Frame;

/// Those that can run here, fastest first. Only a narrow frame's nodes fit in lanes.
pub fn kernels(frame: Frame) -> impl Iterator<Item = (VectorPath, Kernel)> {
    let [avx512, early_avx512, avx2] = if frame.is_wide() {
        [None, None, scalar_kernel()]
    } else {
        [avx512::kernel(), avx512::early_kernel(), avx2::kernel()]
    };
    [(VectorPath::Avx512, avx512), (VectorPath::Avx512, early_avx512), (VectorPath::Avx2, avx2)]
        .into_iter()
        .filter_map(|(path, kernel)| Some((path, kernel?)))
}

// A slide counts bits and shifts them, which these do in one instruction each.
kernel!(scalar_kernel, super::scalar::descend: "avx2", "bmi1", "bmi2", "popcnt");
