//! What a line is by its characters alone.

use crate::rules::Size;
use crate::text::chars::{is_letter, normal, number, split, split_product, trimmed};
use crate::text::lexer::is_separator;
use crate::value::Board;

/// Fewer dashes may be blanks.
const SHORTEST_RULE: usize = 3;
/// The most bytes after one cell up to the next one's closing mark, as in `[1] [ 12]`.
const WIDEST_CELL: usize = 7;

/// Whether a line has anything but digits, the usual blanks, and what parts them.
#[inline]
pub fn has_words(line: &str, blank: Option<char>) -> bool {
    const PLAIN: &[u8] = b"0123456789xX ,;\t/|[](){}\"'";
    const IS_PLAIN: [bool; 256] = {
        let mut is_plain = [false; 256];
        let mut at = 0;
        while at < PLAIN.len() {
            is_plain[PLAIN[at] as usize] = true;
            at += 1;
        }
        is_plain
    };
    let blank = blank.filter(char::is_ascii).map_or(b'x', |blank| blank as u8);
    !line.bytes().all(|byte| IS_PLAIN[usize::from(byte)] || byte == blank)
}

/// Whether a line is empty, as a spreadsheet's empty row is too.
#[inline]
pub fn is_gap(line: &str) -> bool {
    line.chars().all(|c| matches!(normal(c), ' ' | '\t' | ',' | ';'))
}

/// Whether text says nothing: it is separators, a table's rule, or a code fence.
#[inline]
pub fn is_empty(text: &str) -> bool {
    match text.as_bytes().first() {
        None => true,
        Some(b'0'..=b'9' | b'[' | b'A'..=b'Z' | b'a'..=b'z') => false,
        Some(_) => is_decoration(text),
    }
}

fn is_rule(c: char) -> bool {
    matches!(normal(c), '-' | '=' | '+' | ':')
}

fn is_decoration(text: &str) -> bool {
    let is_gap = |c: char| {
        is_separator(normal(c))
            && !is_rule(c)
            && !matches!(normal(c), '[' | '(' | '{' | ']' | ')' | '}')
    };
    let has_rule = || split(text, |c| !is_rule(c)).any(|rule| rule.len() >= SHORTEST_RULE);
    let is_fence = || {
        trimmed(text)
            .strip_prefix("```")
            .is_some_and(|name| name.chars().all(is_letter) && Board::named(name).is_none())
    };
    text.chars().all(is_gap)
        || (text.chars().all(|c| is_gap(c) || is_rule(c)) && has_rule())
        || is_fence()
}

/// The length of the `1)`, `(1)`, `[1]` or `1.` that numbers a line, or of a number before a list in
/// brackets, or 0. It is a cell instead if its mark comes again, as in `[1] [2]` and NumPy's `1. 2.`.
#[inline]
pub fn list_number_len(line: &str, size: Size) -> usize {
    match line.as_bytes() {
        [b'0'..=b'9', b' ' | b',', b'0'..=b'9', ..] | [b'[', b'[', ..] if cfg!(fast) => 0,
        bytes => list_number_end(bytes, size).unwrap_or(0),
    }
}

fn list_number_end(line: &[u8], size: Size) -> Option<usize> {
    let start = line.iter().position(|byte| !matches!(byte, b' ' | b'\t' | b'(' | b'['))?;
    let digits = line[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let (&mark, rest) = line.get(start + digits..)?.split_first()?;
    let is_bare = line[..start].trim_ascii_start().is_empty();
    let text = rest.trim_ascii_start();
    let is_opening = |at| matches!(text.get(at), Some(b'[' | b'('));
    let closing = match mark {
        b')' | b']' => mark,
        b'.' if text.len() < rest.len() => mark,
        b' ' | b'\t' | b',' if is_bare && is_opening(0) => match text[0] {
            _ if is_opening(1) => 0,
            b'[' => b']',
            _ => b')',
        },
        _ => return None,
    };
    let is_cell = rest.iter().take(WIDEST_CELL).any(|&byte| byte == closing);
    // More digits may be a packed board that has lost one.
    let is_number = digits > 0 && digits + 1 < size.cell_count() && !is_cell;
    (is_number && rest.iter().any(u8::is_ascii_alphanumeric)).then_some(start + digits + 1)
}

/// The two numbers of a label such as `4x4:`.
pub fn game_size(label: &str) -> Option<[usize; 2]> {
    if !label.trim_ascii_start().as_bytes().first()?.is_ascii_digit() {
        return None;
    }
    let (first, second) = split_product(trimmed(label).strip_suffix(':')?)?;
    let side = |text| number(text)?.try_into().ok();
    Some([side(first)?, side(second)?])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_number_is_told_from_a_cell() {
        let number = |line: &'static str| &line[..list_number_len(line, Size::EIGHT_PUZZLE)];
        let numbered = [
            "1) 42356708",
            " 12. 1 2 3 0.",
            "(3) [1,2,3]",
            "[1] 1 2 0",
            "1) (1,2,3,0)",
            "5 [[1,2],",
        ];
        assert_eq!(numbered.map(number), ["1)", " 12.", "(3)", "[1]", "1)", "5 "]);
        for line in
            ["4 [0] 5", "1. 2. 3.", "1. . 3.", "[1] [2] [ ]", "(1)(2)", "8)", "1.0 2", "(1,2)"]
        {
            assert_eq!(number(line), "", "{line}");
        }
    }

    #[test]
    fn rules_and_fences_are_empty_and_blanks_are_not() {
        assert!(["", " ,; ", "+---+", "|:-:|", "```text"].into_iter().all(is_empty));
        assert!(!["-", "[ ]", "```sample", "x"].into_iter().any(is_empty));
    }
}
