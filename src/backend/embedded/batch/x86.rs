//! The batch walk, compiled for the wider x86-64 vectors.

#![allow(unsafe_code)]

use std::is_x86_feature_detected;

use super::lanes::{self, Kernel};
use crate::backend::embedded::parent_table::ParentTable;
use crate::value::{Board, Solution};

/// Defines a function that gives the kernel for these features, if the processor has them.
macro_rules! kernel {
    ($name:ident: $($feature:tt),+) => {
        pub fn $name() -> Option<Kernel> {
            $(#[target_feature(enable = $feature)])+
            fn compiled(table: ParentTable, boards: &[Board], solutions: &mut [Option<Solution>]) {
                lanes::solve_many(table, boards, solutions);
            }
            ($(is_x86_feature_detected!($feature))&&+).then_some(|table, boards, solutions| {
                // SAFETY: `compiled` is safe code that needs only the features just detected.
                unsafe { compiled(table, boards, solutions) }
            })
        }
    };
}

kernel!(avx2: "avx2");
kernel!(avx512: "avx512f", "avx512bw", "avx512vl");
