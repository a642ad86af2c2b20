//! Reading answers. It is strict, since a false pass is far worse than `unreadable`: every word
//! must be a move or stand in a list of `data/`.
//!
//! ```text
//! Answer: 1. Left → 2. Down (2 moves)
//! └label┘ └──────── items ┘ └remark─┘      frame, then item, then slides
//! ```

mod frame;
mod item;
pub mod slides;
mod token;
pub mod words;
