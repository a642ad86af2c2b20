//! Solves the 8-puzzle and, with `fifteen`, parts of the 15-puzzle: searches back from each goal,
//! packs what it finds, and writes it to `OUT_DIR` for the library to embed. Tables are plain
//! bytes, the same on every host.

#![allow(dead_code, reason = "the library uses the rest of the modules that it shares")]

#[path = "src/generate/mod.rs"]
mod generate;
#[path = "src/layout/mod.rs"]
mod layout;
#[path = "src/rules/mod.rs"]
mod rules;

#[cfg(feature = "search")]
#[path = "build/automata.rs"]
mod automata;
#[path = "build/distances.rs"]
mod distances;
#[path = "build/eight.rs"]
mod eight;
#[cfg(feature = "fifteen")]
#[path = "build/fifteen.rs"]
mod fifteen;
#[cfg(feature = "multi-tile")]
#[path = "build/pushes.rs"]
mod pushes;
#[path = "build/stages.rs"]
mod stages;
#[path = "build/words.rs"]
mod words;

use std::{env, error::Error, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    if cfg!(feature = "fast") && !is_firmware() {
        println!("cargo::rustc-cfg=fast");
    }
    eight::write(&out)?;
    stages::write(&out)?;
    words::write(&out)?;
    #[cfg(feature = "search")]
    automata::write(&out)?;
    #[cfg(feature = "fifteen")]
    fifteen::write(&out)?;
    #[cfg(feature = "multi-tile")]
    pushes::write(&out)?;
    Ok(())
}

/// Any crate in a build can turn a feature on for all the others. So `fast`, which spends flash and
/// stack, does nothing on a chip with no operating system or with a real-time one.
fn is_firmware() -> bool {
    let systems = ["none", "espidf", "nuttx", "rtems", "uefi"];
    env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| systems.contains(&system.as_str()))
}
