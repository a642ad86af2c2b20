//! The real binary, run as a user runs it.

#![cfg(feature = "cli")]

mod check;
#[cfg(unix)]
mod docs;
mod formats;
mod queries;
mod reading;
#[cfg(unix)]
mod released;
mod run;
mod search;
mod solve;
mod tables;
#[cfg(target_os = "linux")]
mod terminal;
#[cfg(unix)]
mod transcript;
