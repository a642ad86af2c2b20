//! Solves the 8-puzzle: searches back from each goal, packs what it finds, and writes it to
//! `OUT_DIR` for the library to embed. Tables are plain bytes, the same on every host.

#[allow(dead_code, reason = "the library uses the rest")]
#[path = "src/model/mod.rs"]
mod model;
#[path = "src/search.rs"]
mod search;

#[path = "build/distances.rs"]
mod distances;
#[path = "build/pack.rs"]
mod pack;
#[path = "build/words.rs"]
mod words;

use std::{env, error::Error, fs, path::PathBuf};

use distances::Distances;
use model::fold::Home;

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo tracks the mounted sources by itself.
    println!("cargo::rerun-if-changed=data/boards.txt");
    println!("cargo::rerun-if-changed=data/moves.txt");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);

    for (home, name) in [(Home::Corner, "corner"), (Home::Edge, "edge"), (Home::Centre, "centre")] {
        let distances = Distances::to(home.goal());
        if home == Home::Corner {
            fs::write(out.join("parents.bin"), pack::parent_moves(&distances))?;
        }
        fs::write(out.join(format!("{name}.bin")), pack::phases(&distances, home))?;
        fs::write(out.join(format!("{name}_histogram.rs")), format!("{:?}", distances.histogram))?;
    }

    fs::write(out.join("boards.rs"), words::boards()?)?;
    fs::write(out.join("moves.rs"), words::moves()?)?;
    Ok(())
}
