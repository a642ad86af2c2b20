//! The search, compiled for the wider x86-64 vectors.
//!
//! Each file keeps its type of lanes private, and names it only to `kernel!`. So the type's methods
//! run only where the processor has that kernel's features.

#![allow(unsafe_code)]

/// Defines `kernel`, which gives the search in these lanes if the processor has these features.
macro_rules! kernel {
    ($lanes:ty: $($feature:tt),+) => {
        use super::{Chunks, Found, Kernel, Meter, Store};

        pub fn kernel<S: Store>() -> Option<Kernel<S>> {
            $(#[target_feature(enable = $feature)])+
            fn compiled<S: Store>(chunks: &mut Chunks<S>, bound: u32, meter: &mut Meter<'_>) -> Found {
                chunks.descend::<$lanes>(bound, meter)
            }
            ($(std::is_x86_feature_detected!($feature))&&+).then_some(|chunks, bound, meter| {
                // SAFETY: `compiled` needs only the features just detected.
                unsafe { compiled(chunks, bound, meter) }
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
    ($lanes:ty: $($operator:ident $method:ident $intrinsic:ident;)*) => {$(
        impl core::ops::$operator for $lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(in_registers!($intrinsic(self.0, other.0)))
            }
        }
    )*};
}

pub mod avx2;
pub mod avx512;

use super::chunks::{Chunks, Found, Kernel};
use super::store::Store;
use crate::backend::search::deepen::Meter;
