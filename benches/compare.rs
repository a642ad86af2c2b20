//! `cargo bench`: Tilebase beside our own versions of the rival designs. `benches/peers` runs the
//! same suite with other people's crates added.

mod suite;

fn main() -> suite::Result<()> {
    suite::run(env!("CARGO_MANIFEST_DIR").as_ref(), |_| Vec::new())
}
