//! The characters that stand for one another.

/// The ASCII character that `c` is a wide, typographic or invisible form of, or else `c`.
#[inline]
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
        '\n'..='\r' | '\u{85}' | '\u{a0}' | '\u{1680}' | '\u{2000}'..='\u{200a}' => ' ',
        '\u{2028}' | '\u{2029}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => ' ',
        _ => c,
    }
}

pub fn is_space(c: char) -> bool {
    matches!(normal(c), ' ' | '\t')
}

/// `text` without the spaces around it, seen or unseen.
pub fn trimmed(text: &str) -> &str {
    text.trim_matches(is_space)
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

/// Beyond ASCII, all is a letter but the blocks of signs, which needs no Unicode table. So are the
/// replacement characters that text in a legacy encoding arrives as.
pub fn is_letter(c: char) -> bool {
    match normal(c) {
        c @ ..'À' => c.is_ascii_alphabetic(),
        '÷' | '\u{2000}'..'\u{3040}' | '\u{fe00}'..'\u{fe70}' | '\u{1f000}'..'\u{20000}' => false,
        _ => true,
    }
}

/// The value of text that is only digits.
pub fn number(text: &str) -> Option<u64> {
    let value = text.chars().try_fold(0_u64, |value, c| {
        value.checked_mul(10)?.checked_add(normal(c).to_digit(10)?.into())
    });
    value.filter(|_| !text.is_empty())
}

/// The size of a decimal number, without its sign or its fraction.
#[cfg(feature = "records")]
pub fn whole_part(text: &str) -> Option<u64> {
    let text = trimmed(text).trim_start_matches(['-', '+']);
    let (whole, fraction) = text.split_once(['.']).unwrap_or((text, ""));
    number(whole).filter(|_| fraction.bytes().all(|byte| byte.is_ascii_digit()))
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
    text.split(['\n']).flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split(['\r']))
}
