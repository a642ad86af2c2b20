//! The ways to show an answer.

pub mod boards;
pub mod chart;
pub mod csv;
mod direct;
pub mod judgement;
pub mod pictures;
pub mod printer;
pub mod progress;
pub mod refusal;
mod stages;
pub mod steps;
pub mod unsolvable;
