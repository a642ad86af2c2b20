//! Turns the word lists in `data/` into Rust source.
//!
//! Each line of a list is a value, then its words. The library includes `data/NAME.txt` as
//! `NAME.rs`, in which each value is the Rust expression that the list gives.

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
    // A map or a sort would add to every dependent's build, which compiles this.
    let mut sorted: Vec<(&str, u8)> = Vec::new();
    let mut values = String::new();
    for (index, line) in (0..).zip(lines) {
        assert!(index < b' ', "the list has more lines than there are control characters");
        values += &format!("{},", line.value);
        for &word in &line.words {
            let Err(place) = sorted.binary_search_by(|entry| entry.0.cmp(word)) else {
                panic!("{word} is listed twice");
            };
            sorted.insert(place, (word, index));
        }
    }
    let mut entries = String::new();
    for (word, index) in sorted {
        entries += word;
        entries.push(index.into());
    }
    format!("(&[{values}], {entries:?})")
}

/// Each value, with its words as one string.
fn phrases(lines: &[Line<'_>]) -> String {
    let mut pairs = String::new();
    for Line { value, words } in lines {
        let mut phrase = String::new();
        for word in words {
            phrase += word;
            phrase.push(' ');
        }
        pairs += &format!("({value}, {:?}),", phrase.trim_end());
    }
    format!("&[{pairs}]")
}
