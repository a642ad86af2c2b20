//! The real binary, run as a user runs it.

#![cfg(feature = "cli")]

mod check;
#[cfg(unix)]
mod docs;
mod formats;
mod games;
mod goals;
mod marking;
mod metric;
mod queries;
mod reading;
mod run;
mod search;
#[cfg(unix)]
mod snapshot;
mod solve;
mod tables;
#[cfg(target_os = "linux")]
mod terminal;
#[cfg(unix)]
mod transcript;
