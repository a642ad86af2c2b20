//! Turns the word lists in `data/` into the source of `phf` maps.
//!
//! Each line of a list is a value, then the words that name it. The library includes
//! `data/NAME.txt` as `NAME.rs`, in which each value is the Rust expression that the list gives.

use std::path::Path;
use std::{fs, io};

pub fn write(out: &Path) -> io::Result<()> {
    // Cargo tracks the mounted sources by itself.
    println!("cargo::rerun-if-changed=data");
    for entry in fs::read_dir("data")? {
        let list = entry?.path();
        if let Some(name) = list.file_name().filter(|_| list.extension() == Some("txt".as_ref())) {
            fs::write(out.join(name).with_extension("rs"), phf_map(&fs::read_to_string(&list)?))?;
        }
    }
    Ok(())
}

fn phf_map(list: &str) -> String {
    let mut map = phf_codegen::Map::new();
    for line in list.lines() {
        let mut fields = line.split_whitespace().take_while(|field| !field.starts_with('#'));
        let Some(value) = fields.next() else { continue };
        for word in fields {
            map.entry(word, value);
        }
    }
    map.build().to_string()
}
