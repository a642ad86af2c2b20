//! Goals with free cells, equal tiles or names, and the boards that are written in those names.
//!
//! Any word may be a name, so nothing here is passed over: the text is cells and their separators.

mod board;
mod goal;
mod words;
