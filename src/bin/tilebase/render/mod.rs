//! The ways to show an answer.

pub mod answer;
pub mod batch;
pub mod chart;
pub mod judgement;
pub mod progress;
mod steps;
mod svg;
