//! Turns the word lists in `data/` into Rust source.
//!
//! Each line of a list is a value, then its words. The library includes `data/NAME.txt` as
//! `NAME.rs`, in which each value is the Rust expression that the list gives.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

struct Line<'a> {
    value: &'a str,
    words: Vec<&'a str>,
}

pub fn write(out: &Path) -> io::Result<()> {
    // Cargo tracks the mounted sources by itself.
    println!("cargo::rerun-if-changed=data");
    for entry in fs::read_dir("data")? {
        let file = entry?.file_name();
        let Some(name) = file.to_str().and_then(|file| file.strip_suffix(".txt")) else { continue };
        let list = fs::read_to_string(Path::new("data").join(&file))?;
        let lines: Vec<Line<'_>> = list.lines().filter_map(line).collect();
        let source = match name {
            "answer_words" => sorted_string(&lines),
            "unsolvable" => phrases(&lines),
            _ => phf_map(&lines),
        };
        fs::write(out.join(name).with_extension("rs"), source)?;
    }
    Ok(())
}

fn line(text: &str) -> Option<Line<'_>> {
    let mut fields = text.split_whitespace().take_while(|field| !field.starts_with('#'));
    Some(Line { value: fields.next()?, words: fields.collect() })
}

fn phf_map(lines: &[Line<'_>]) -> String {
    let mut map = phf_codegen::Map::new();
    for Line { value, words } in lines {
        for word in words {
            map.entry(*word, *value);
        }
    }
    map.build().to_string()
}

/// The values, and one string of the words in order. After each word is the index of its value, as
/// a control character. So a word costs one byte beside its own, where a map's entry costs a dozen.
fn sorted_string(lines: &[Line<'_>]) -> String {
    let mut indices = BTreeMap::new();
    for (index, line) in (0..).zip(lines) {
        assert!(index < b' ', "the list has more lines than there are control characters");
        for word in &line.words {
            assert!(indices.insert(word, index).is_none(), "{word} is listed twice");
        }
    }
    let values: Vec<&str> = lines.iter().map(|line| line.value).collect();
    let entries = indices.iter().map(|(word, &index)| format!("{word}{}", char::from(index)));
    format!("(&[{}], {:?})", values.join(", "), entries.collect::<String>())
}

/// Each value, with its words as one string.
fn phrases(lines: &[Line<'_>]) -> String {
    let pair = |line: &Line<'_>| format!("({}, {:?}),", line.value, line.words.join(" "));
    format!("&[{}]", lines.iter().map(pair).collect::<String>())
}
