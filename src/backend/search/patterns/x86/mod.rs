//! The search, compiled for the wider x86-64 vectors.
//!
//! Each file keeps its type of lanes private, and names it only to `kernel!`. So the type's methods
//! run only where the processor has that kernel's features.

#![allow(unsafe_code)]

/// Defines a function that gives the search in these lanes if the processor has these features.
macro_rules! kernel {
    ($name:ident, $lanes:ty: $($feature:tt),+) => {
        pub fn $name() -> Option<super::Kernel> {
            use super::{Chunks, Meter, Node, Reached, Tree};

            $(#[target_feature(enable = $feature)])+
            fn compiled(tree: &Tree<'_>, root: &Node, bound: u32, meter: &mut Meter<'_>) -> Reached {
                Chunks::new(tree).descend::<$lanes>(root, bound, meter)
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

pub mod avx2;
pub mod avx512;
mod chunks;
mod lanes;

use chunks::Chunks;

use super::node::Node;
use super::tree::{Kernel, Reached, Tree};
use crate::backend::search::meter::Meter;
