//! Tilebase as a C library. The doc comments of public items become `include/tilebase.h`, so they
//! are written for C programmers.
//!
//! # Safety
//!
//! Every function has the same contract, stated at the top of the header: a pointer is null, or
//! valid for its stated size and free of data races for the length of the call.

#![no_std]
#![allow(clippy::missing_safety_doc, reason = "one contract covers every function")]

mod board;
mod output;
mod panic;
mod status;

// One module for each question, in the order of the header.
mod solve;

mod distance;

mod hint;

mod scrambles;

mod slide;

mod check;

mod batch;

mod fifteen;

use tilebase::{Board, Solver, tiny};

// These are constants so that each refers to its own tables only, and the linker drops the rest.
const STANDARD: &Solver = &Solver::new(Board::STANDARD);
const TINY: &Solver = &tiny::solver(Board::STANDARD);
const SPIRAL: &Solver = &tiny::solver(Board::SPIRAL);
const EDGE: &Solver = &tiny::solver(Board::STANDARD.slide(tilebase::Move::Left).unwrap());
