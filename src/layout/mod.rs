//! Where each table keeps what it knows of a board: one index for its writer and its reader.

#[cfg(feature = "search")]
pub mod automaton;
#[cfg(feature = "fifteen")]
pub mod cells;
#[cfg(feature = "fifteen")]
pub mod databases;
pub mod fold;
#[cfg(feature = "fifteen")]
pub mod frame;
pub mod parents;
pub mod phase;
#[cfg(feature = "fifteen")]
pub mod placement;
#[cfg(all(feature = "fast", feature = "multi-tile"))]
#[cfg_attr(any(not(fast), target_family = "wasm"), allow(dead_code, reason = "it is not embedded"))]
pub mod push_parents;
#[cfg(feature = "fifteen")]
pub mod ranks;
#[cfg(feature = "std")]
pub mod residues;
pub mod stages;
pub mod symmetry;
#[cfg(feature = "fifteen")]
pub mod zone_list;
