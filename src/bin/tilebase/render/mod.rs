//! The ways to show an answer.

pub mod answer;
pub mod chart;
mod judge_lines;
pub mod judgement;
pub mod printer;
pub mod progress;
pub mod refusal;
mod steps;
mod svg;
pub mod unsolvable;
