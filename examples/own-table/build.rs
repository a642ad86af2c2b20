//! Solves the 2×4 puzzle for the spiral goal.

use std::{env, error::Error, fs, path::Path};

use tilebase::{Grid, Shape, table};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let bytes = table::build(Grid::spiral(Shape::new(2, 4)?));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("spiral.table"), bytes)?)
}
