//! Turns the word lists in `data/` into the source of `phf` maps.

use std::fs;

/// Named boards. Each goes through `Board::new` as a constant, so a bad one fails the build.
pub fn boards() -> Result<String, String> {
    phf_map("data/boards.txt", |board| {
        let cells: Vec<u32> = board.chars().map(|cell| cell.to_digit(10).unwrap_or(0)).collect();
        format!("Board::constant({cells:?})")
    })
}

/// The spellings of moves.
pub fn moves() -> Result<String, String> {
    phf_map("data/moves.txt", |variant| format!("Move::{variant}"))
}

/// Each line of the file is a value, then the words that name it.
fn phf_map(path: &str, expression: impl Fn(&str) -> String) -> Result<String, String> {
    let text = fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let mut map = phf_codegen::Map::new();
    for line in text.lines() {
        let mut fields = line.split_whitespace().take_while(|field| !field.starts_with('#'));
        let Some(value) = fields.next() else { continue };
        for word in fields {
            map.entry(word, expression(value));
        }
    }
    Ok(map.build().to_string())
}
