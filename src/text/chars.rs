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

/// The spreadsheet's error value that starts `text`. It is no comment, since it stands for a board.
pub fn error_value(text: &str) -> Option<&'static str> {
    const VALUES: [&str; 7] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    VALUES.into_iter().find(|value| text.starts_with(value))
}

/// A line before its comment, and the comment with its `#`.
pub fn split_comment(line: &str) -> (&str, &str) {
    let mut hashes = line.match_indices(['#', '＃']).map(|(at, _)| at);
    line.split_at(hashes.find(|&at| error_value(&line[at..]).is_none()).unwrap_or(line.len()))
}

/// Text in a legacy encoding arrives as replacement characters, which count as letters.
pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER
}

/// The value of text that is only digits.
pub fn number(text: &str) -> Option<u64> {
    let value = text.chars().try_fold(0_u64, |value, c| {
        value.checked_mul(10)?.checked_add(normal(c).to_digit(10)?.into())
    });
    value.filter(|_| !text.is_empty())
}

/// `text` without the spaces and quotes around it.
#[cfg(feature = "records")]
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
