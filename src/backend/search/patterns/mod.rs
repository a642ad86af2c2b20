//! The search over pattern databases, for boards of up to 4×4.

mod chunks;
mod store;
mod view;
#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod x86;

pub use chunks::Search;

pub static EMBEDDED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/fifteen.bin"));
