//! Moves, sizes, positions and ranks.
//!
//! `build.rs` mounts this folder, `layout` and `generate`, so the code that writes a table is the
//! code that reads it. That rules out target `cfg`s in them. Dependents run it at opt-level 0,
//! which is one reason for the `while` loops; `const fn` is the other.

pub mod figures;
pub mod lehmer;
pub mod moves;
pub mod pad;
pub mod position;
pub mod position_3x3;
pub mod position_4x4;
pub mod rng;
pub mod shape;
pub mod short_text;
pub mod size;

#[allow(unused_imports, reason = "which are used depends on the features")]
pub use self::{
    moves::Move,
    position::{Position, TileOrders},
    position_3x3::Position3x3,
    position_4x4::Position4x4,
    rng::Rng,
    shape::Shape,
    short_text::{ShortText, valid_start},
    size::{ShapeError, Size},
};
