//! Whether a word of skipped text speaks of a goal.

use super::words::Word;
use crate::rules::pad::char_count;
use crate::text::names::{self, Role, folded};
use crate::value::NamedGoal;

/// How many bytes after a label such as `final` may hold the first tiles of its board.
const LABEL_REACH: usize = 48;
/// Those of a 3×3 board.
const MOST_PACKED_DIGITS: u32 = 9;

/// Whether it is `goal` or `target`, the name of a goal that is not the default, or a weaker label
/// with a board after it.
#[inline]
pub fn is_mention(word: Word<'_>, default_goal: Option<NamedGoal>) -> bool {
    match word.initial {
        's' | 'b' => named_goal(word).is_some_and(|goal| Some(goal) != default_goal),
        'g' | 't' | 'f' | 'e' | 'd' => is_goal_label(word),
        _ => false,
    }
}

/// Whether a word with this first letter may be a mention with no board after it.
#[cfg(feature = "records")]
#[inline]
pub fn may_start_name(initial: u8) -> bool {
    matches!(initial, b's' | b'b' | b'g' | b't')
}

/// Whether it is a mention, or would be one before a board.
#[cfg(feature = "records")]
pub fn may_mention(word: Word<'_>) -> bool {
    is_mention(word, None) || matches!(names::role(word.text()), Some((Role::Goal, _)))
}

fn is_goal_label(word: Word<'_>) -> bool {
    let text = word.text();
    let singular = text.strip_suffix(['s', 'S']).unwrap_or(text);
    let may_be_certain = matches!(word.initial, 'g' | 't') && text.len() >= "goal".len();
    let has_board = starts_board(word.after());
    // The look-up costs far more than those tests.
    (may_be_certain || has_board)
        && matches!(names::role(singular), Some((Role::Goal, rank)) if has_board || names::is_certain_goal(rank))
}

/// Whether a board's tiles come soon. A time, a fraction or a hash may have as many digits, but
/// has other signs among them, or more in a row.
fn starts_board(text: &str) -> bool {
    let mut seen = 0_u16;
    let mut in_a_row = 0;
    for byte in text.bytes().take(LABEL_REACH) {
        match byte {
            b'0'..=b'9' if in_a_row == MOST_PACKED_DIGITS => return false,
            b'0'..=b'9' => {
                seen |= 1 << (byte - b'0');
                in_a_row += 1;
            }
            b'-' | b':' | b'.' | b'a'..=b'w' if seen != 0 => break,
            _ => in_a_row = 0,
        }
    }
    seen.count_ones() >= MOST_PACKED_DIGITS - 1
}

/// The goal whose name starts with this word. A name's parts may be joined in any way.
fn named_goal(word: Word<'_>) -> Option<NamedGoal> {
    // If the word is shorter than the name, the name ends in the next word.
    let is_called = |name: &&str| {
        let mut written = folded(word.onward());
        char_count(word.text()) <= name.len() && folded(name).all(|due| written.next() == Some(due))
    };
    NamedGoal::ALL.iter().copied().find(|goal| goal.names().iter().any(is_called))
}

/// Whether text starts as `target": 12` does, in a field that counts something.
#[cfg(feature = "records")]
pub fn is_numeric_target(text: &str) -> bool {
    use crate::text::chars::is_small_number;

    const LONGEST_KEY: usize = 64;

    let Some(end) = text.bytes().take(LONGEST_KEY).position(|byte| byte == b'"') else {
        return false;
    };
    let (key, rest) = (&text[..end], &text[end + 1..]);
    let is_target = key.to_ascii_lowercase().starts_with("target")
        && !key.bytes().any(|byte| byte.is_ascii_digit());
    let value = rest.trim_start().strip_prefix(':');
    let value = value.and_then(|value| value.split([',', '}']).next());
    is_target && value.is_some_and(|value| value.trim().is_empty() || is_small_number(value))
}
