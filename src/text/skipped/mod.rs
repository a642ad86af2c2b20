//! The one check on text that the reader does not use.
//!
//! ```text
//! span ─┬─ read as cells
//!       ├─ refused
//!       └─ Check::pass ─ harmless, or a doubt that each board must settle
//! ```

mod goals;
#[cfg(feature = "alloc")]
mod sizes;
mod span;
mod words;

pub use self::span::Span;

use self::words::words;
use super::error::{Cure, ParseError};
#[cfg(feature = "alloc")]
use crate::rules::Size;
use crate::value::NamedGoal;

/// What the skipped text of one input has said so far.
pub struct Check {
    /// The goal of boards that bring none, if it has a name. That name changes no answer.
    default_goal: Option<NamedGoal>,
    is_goal_settled: bool,
    goal_doubt: Option<ParseError>,
    /// `None` if the user has settled the size.
    #[cfg(feature = "alloc")]
    sizes: Option<sizes::Claims>,
}

impl Check {
    #[inline]
    pub fn new(default_goal: Option<NamedGoal>) -> Check {
        Check {
            default_goal,
            is_goal_settled: false,
            goal_doubt: None,
            #[cfg(feature = "alloc")]
            sizes: Some(sizes::Claims::default()),
        }
    }

    /// For text that is itself a goal, and so may say so.
    #[cfg(feature = "search")]
    pub fn of_goal() -> Check {
        Check { is_goal_settled: true, ..Check::new(None) }
    }

    /// Takes a title, a comment, a label or a remark.
    pub fn pass(&mut self, span: Span<'_>) {
        let line = span.line();
        if let Some(mention) = self.scan(span, &|_| false) {
            let template = "{text} speaks of a goal, but the board is given none";
            let error = ParseError::ambiguous(template);
            self.goal_doubt = Some(error.quoting(mention).at(line).cured_by(Cure::Goal));
        }
    }

    /// Keeps the sizes in a span, and gives its mention of a goal, if that is the first to matter.
    /// `is_harmless` is asked about the text from a mention on.
    #[inline]
    fn scan<'a>(&mut self, span: Span<'a>, is_harmless: &dyn Fn(&str) -> bool) -> Option<&'a str> {
        #[cfg(feature = "alloc")]
        let line = span.line();
        let mut is_wanted = !self.is_goal_settled && self.goal_doubt.is_none();
        let mut mention = None;
        for word in words(span.into_checked()) {
            if is_wanted
                && goals::is_mention(word, self.default_goal)
                && !is_harmless(word.onward())
            {
                mention = Some(word.context());
                is_wanted = false;
            }
            #[cfg(feature = "alloc")]
            if let Some(sizes) = &mut self.sizes {
                sizes.see(word, line);
            }
        }
        mention
    }

    /// The error for a board that has no goal of its own, if skipped text has spoken of one.
    #[inline]
    pub fn goal_doubt(&self) -> Option<&ParseError> {
        self.goal_doubt.as_ref()
    }

    /// Holds a board, which ends on `last_line`, to the sizes that skipped text has given.
    #[cfg(feature = "alloc")]
    #[inline]
    pub fn require_size(&mut self, size: Size, last_line: u64) -> Result<(), ParseError> {
        self.sizes.as_mut().map_or(Ok(()), |sizes| sizes.require(size, last_line))
    }
}

#[cfg(feature = "records")]
impl Check {
    /// Says whether the coming text is beside a board whose goal is known for certain.
    #[inline]
    pub fn set_goal_settled(&mut self, is_settled: bool) {
        self.is_goal_settled = is_settled;
    }

    pub fn settle_size(&mut self) {
        self.sizes = None;
    }

    /// Whether a field's name may matter. It must then be passed with each value, as `"name": value`.
    pub fn is_telling(name: &str) -> bool {
        words(name).any(|word| goals::may_mention(word) || sizes::may_claim(word))
    }

    /// Whether a field's value is surely harmless, as most are: a number, or plain words. It then
    /// need not be decoded.
    #[inline]
    pub fn is_idle(value: &[u8]) -> bool {
        if value.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'-')) {
            return true;
        }
        // Without a digit there is no size, and no board after a label.
        let mut is_in_word = false;
        value.iter().all(|&byte| {
            let goes_on = core::mem::replace(&mut is_in_word, byte.is_ascii_alphabetic());
            match byte {
                b'a'..=b'z' if goes_on => true,
                b'a'..=b'z' | b'A'..=b'Z' => !goals::may_start_name(byte.to_ascii_lowercase()),
                _ => byte == b' ',
            }
        })
    }

    /// Takes a field that has no role.
    #[inline]
    pub fn pass_field(&mut self, name: &str, span: Span<'_>) {
        let line = span.line();
        if self.scan(span, &goals::is_numeric_target).is_some() {
            self.doubt_field("the field {text} has no role, but speaks of a goal", name, line);
        }
    }

    /// Takes the finding that a field with no role holds another board.
    pub fn pass_board_field(&mut self, name: &str, line: u64) {
        self.doubt_field(
            "the field {text} has no role, but holds what may be the goal",
            name,
            line,
        );
    }

    fn doubt_field(&mut self, template: &'static str, name: &str, line: u64) {
        let error = ParseError::ambiguous(template);
        self.goal_doubt.get_or_insert(error.quoting(name).at(line).cured_by(Cure::GoalField));
    }

    /// Lets the sizes up to a line go, since their board has been refused.
    pub fn excuse_sizes(&mut self, last_line: u64) {
        if let Some(sizes) = &mut self.sizes {
            sizes.excuse(last_line);
        }
    }

    /// Whether no doubt waits for a board.
    pub fn is_clear(&self) -> bool {
        self.goal_doubt.is_none() && self.sizes.as_ref().is_none_or(sizes::Claims::is_clear)
    }
}

#[cfg(all(test, feature = "records"))]
mod tests {
    use super::*;

    fn after(text: &str, default_goal: Option<NamedGoal>) -> Check {
        let mut check = Check::new(default_goal);
        check.pass(Span::new(1, text));
        check
    }

    #[test]
    fn a_goals_word_or_name_is_a_doubt() {
        let is_doubt = |text| after(text, Some(NamedGoal::Standard)).goal_doubt().is_some();
        for text in [
            "goal",
            "# GOALS",
            "my_target2",
            "theGoalState",
            "goalstate",
            "ｇｏａｌ",
            "to the snail",
            "Blank first",
            "blankFirst",
            "final: 123804765",
            "to [[1,2,3],[8,0,4],[7,6,5]]",
        ] {
            assert!(is_doubt(text), "{text}");
        }
        for text in [
            "goalkeeper",
            "standard",
            "blank, first",
            "1 to 8",
            "end 2026-10-13 09:45:58",
            "end 1735689640",
            "final 0.12345678",
        ] {
            assert!(!is_doubt(text), "{text}");
        }
    }

    #[test]
    fn no_word_that_speaks_of_a_goal_is_idle() {
        let listed = include_str!("../../../data/names.txt").split_whitespace();
        let names = NamedGoal::ALL.iter().flat_map(|goal| goal.names()).copied();
        let mut doubts = 0;
        for word in listed.chain(names) {
            for text in [word.into(), std::format!("my{}", word.to_uppercase())] {
                if after(&text, None).goal_doubt().is_some() {
                    assert!(!Check::is_idle(text.as_bytes()), "{text}");
                    doubts += 1;
                }
            }
        }
        assert!(doubts >= 12 && Check::is_idle(b"Very easy") && !Check::is_idle(b"2x8"));
    }

    #[test]
    fn the_default_goals_name_is_harmless() {
        assert!(after("snail", Some(NamedGoal::Spiral)).goal_doubt().is_none());
        assert!(after("standard", Some(NamedGoal::Spiral)).goal_doubt().is_some());
    }

    #[test]
    fn a_numeric_target_is_an_ordinary_field() {
        let is_doubt = |text| {
            let mut check = Check::new(None);
            check.pass_field("meta", Span::new(1, text));
            check.goal_doubt().is_some()
        };
        assert!(!is_doubt(r#"{"target": 12, "target_cost":-0.5}"#));
        assert!(is_doubt(r#"{"target": 123804765}"#) && is_doubt(r#"{"target": [1,2,3,0]}"#));
        assert!(is_doubt(r#"{"goal": 1}"#) && is_doubt(r#"["target", {"a": 1}]"#));
    }

    #[test]
    fn a_size_must_be_the_boards() {
        let fits = |text| after(text, None).require_size(Size::FIFTEEN_PUZZLE, 1).is_ok();
        for text in [
            "2x8",
            "Size: 2 × 8",
            "(2*8), 30 moves",
            "2 by 8",
            "3x3",
            "rows = 2",
            "8 columns",
            r#""shape": [2, 8]"#,
            "board_2x8.txt",
            "puzzle2x8",
            "2-by-8",
            "rows 2",
            "NROWS: 2",
        ] {
            assert!(!fits(text), "{text}");
        }
        for text in [
            "4x4",
            "4 rows",
            "100 rows",
            "size: 15",
            "1920x1080",
            "0x12",
            "2x faster",
            "23415x768",
            "1 5 x 7 6",
            "123 4x5 786",
            "1234/56x7",
            "a3x7f",
            "qk3x7",
        ] {
            assert!(fits(text), "{text}");
        }
    }

    #[test]
    fn a_size_stands_for_later_boards_of_as_many_cells() {
        let mut check = after("2x8", None);
        let sizes = [(2, 8), (3, 3), (4, 4)].map(|(rows, columns)| Size::new(rows, columns));
        assert_eq!(
            sizes.map(|size| check.require_size(size.unwrap(), 2).is_ok()),
            [true, true, false]
        );
    }
}
