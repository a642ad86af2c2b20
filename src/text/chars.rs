//! The characters that stand for one another.

/// A run of this many different cells is a board, good or bad, wherever it stands.
pub const SURELY_A_BOARD: usize = 7;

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
    if cfg!(fast) && line.is_ascii() && !line.as_bytes().contains(&b'#') {
        return (line, "");
    }
    let is_comment =
        |&(at, c): &(usize, char)| matches!(c, '#' | '＃') && error_value(&line[at..]).is_none();
    line.split_at(line.char_indices().find(is_comment).map_or(line.len(), |(at, _)| at))
}

// Each type of pattern gets its own copy of `str`'s searcher, which a small program cannot afford.
// These have one type, or need no searcher.

#[inline]
pub fn split(text: &str, is_gap: fn(char) -> bool) -> core::str::Split<'_, fn(char) -> bool> {
    text.split(is_gap)
}

#[inline]
pub fn has(text: &str, is_wanted: fn(char) -> bool) -> bool {
    text.chars().any(is_wanted)
}

/// The text on each side of the only `x` in `2x3`.
pub fn split_product(text: &str) -> Option<(&str, &str)> {
    let mut sides = split(text, |c| matches!(normal(c), 'x' | 'X' | '*'));
    let product = (sides.next()?, sides.next()?);
    sides.next().is_none().then_some(product)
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

pub fn is_alphanumeric(c: char) -> bool {
    is_letter(c) || normal(c).is_ascii_digit()
}

/// The value of text that is only digits.
pub fn number(text: &str) -> Option<u64> {
    let value = text.chars().try_fold(0_u64, |value, c| {
        value.checked_mul(10)?.checked_add(normal(c).to_digit(10)?.into())
    });
    if text.is_empty() { None } else { value }
}

/// A bit for each ASCII digit that text holds.
pub fn digit_set(text: &str) -> u16 {
    text.bytes().filter(u8::is_ascii_digit).fold(0, |set, digit| set | 1 << (digit - b'0'))
}

/// The size of a decimal number, without its sign or its fraction.
#[cfg(feature = "records")]
pub fn whole_part(text: &str) -> Option<u64> {
    let text = trimmed(text).trim_start_matches(['-', '+']);
    let (whole, fraction) = text.split_once(['.']).unwrap_or((text, ""));
    if fraction.bytes().all(|byte| byte.is_ascii_digit()) { number(whole) } else { None }
}

/// Whether text is a number with too few digits to be a packed board.
#[cfg(feature = "records")]
pub fn is_small_number(text: &str) -> bool {
    whole_part(text).is_some_and(|number| number < 1000)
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
    let mut rest = Some(text);
    core::iter::from_fn(move || {
        let text = rest?;
        let len = text.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(text.len());
        let (line, ending) = text.split_at(len);
        rest = ending.strip_prefix("\r\n").or(ending.get(1..));
        Some(line)
    })
}
