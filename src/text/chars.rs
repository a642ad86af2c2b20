//! The characters that stand for one another.

/// The ASCII character that `c` is a wide, typographic or invisible form of, or else `c`.
#[inline(always)]
pub fn normal(c: char) -> char {
    if matches!(c, '\t' | ' '..='~') { c } else { normal_of_other(c) }
}

fn normal_of_other(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '×' => 'x',
        '−' | '–' | '—' => '-',
        '、' => ',',
        '“' | '”' | '‘' | '’' | '「' | '」' => '"',
        '【' => '[',
        '】' => ']',
        '─'..='╿' => '|',
        // Ctrl-Z, a zero-width space, the emoji selector, and a byte-order mark.
        '\x1a' | '\u{200b}' | '\u{fe0f}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Whether the `#` that starts `text` starts a comment. A spreadsheet's error value is no comment:
/// it would hide a board.
pub fn starts_comment(text: &str) -> bool {
    const ERROR_VALUES: [&str; 7] =
        ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    !ERROR_VALUES.iter().any(|value| text.starts_with(value))
}

/// A line without its comment.
pub fn uncommented(line: &str) -> &str {
    let mut hashes = line.match_indices(['#', '＃']).map(|(at, _)| at);
    &line[..hashes.find(|&at| starts_comment(&line[at..])).unwrap_or(line.len())]
}

/// `text` without the spaces and quotes around it.
pub fn unquoted(text: &str) -> &str {
    text.trim_matches(|c| matches!(normal(c), ' ' | '\t' | '"' | '\''))
}

/// Whether `text` is `word` in any case and width. `word` is in lower case.
pub fn spells(text: &str, word: &str) -> bool {
    text.chars().map(|c| normal(c).to_ascii_lowercase()).eq(word.chars())
}

/// The lines of a string, which end at LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}
