//! What may stand before a board on its line: `Case 1:`, `b = np.array`, `start`.

use super::token::{Kind, Token};
use crate::text::chars::spells;
use crate::text::names::{self, Role};

pub struct Label {
    /// In tokens.
    pub len: usize,
    pub role: Option<Role>,
    /// Whether a colon or a call shows that it is a label, and not just words.
    pub is_marked: bool,
}

impl Label {
    /// Anything up to a colon or `=`, and then any words.
    pub fn of(head: &[Token], cells: usize) -> Label {
        let colon = colon(head, cells);
        let start = colon.map_or(0, |colon| colon + 1);
        let is_word = |token: &&Token| matches!(token.kind, Kind::Word | Kind::Call);
        let len = start + head[start..].iter().take_while(is_word).count();
        let is_call = head[..len].last().is_some_and(|token| token.kind == Kind::Call);
        Label {
            len,
            role: role(&head[..colon.unwrap_or(len)]),
            is_marked: colon.is_some() || is_call,
        }
    }
}

/// The last colon before the cells: one after them is part of a remark. A label is one number, or
/// starts with a word and holds up to three.
fn colon(head: &[Token], cells: usize) -> Option<usize> {
    let is_number =
        |token: &Token| matches!(token.kind, Kind::Cell(_) | Kind::Digits | Kind::Dashed);
    let first = head
        .iter()
        .position(|token| token.is_word() || is_number(token) || token.kind == Kind::Close)?;
    let most = if head[first].is_word() { head.len() } else { first + 2 };
    let (mut numbers, mut has_colon, mut follows_number) = (0, false, false);
    let before_cells = head.iter().take(most).take_while(|token| {
        // After one colon, a name or a row is the board, and no part of a longer label.
        let is_row = follows_number && (is_number(token) || token.kind == Kind::Slash);
        let is_board =
            token.is_packed_board(cells) || (has_colon && (is_row || token.kind == Kind::Name));
        (follows_number, has_colon) = (is_number(token), has_colon || token.kind == Kind::Colon);
        numbers += usize::from(follows_number);
        numbers <= 3 && !is_board
    });
    head[..before_cells.count()].iter().rposition(|token| token.kind == Kind::Colon)
}

/// The role that a label names, whatever its numbers: `Goal state`, `start2`, `int goal[3][3]`.
pub fn role(label: &[Token]) -> Option<Role> {
    let of = |tokens: &[Token]| {
        let words = tokens.iter().filter(|token| token.is_word());
        names::role(
            words.flat_map(|token| names::folded(token.text)).filter(|c| !c.is_ascii_digit()),
        )
    };
    let last = label.iter().rposition(Token::is_word)?;
    // Only a stream pairs its boards.
    let in_phrase = || if cfg!(feature = "std") { role_in_phrase(label) } else { None };
    let (role, _) = of(label).or_else(|| of(&label[last..])).or_else(in_phrase)?;
    Some(role).filter(|&role| role != Role::Answer)
}

/// The role in `The goal state is` or `start_node`: one name, among words that add nothing to it.
fn role_in_phrase(label: &[Token]) -> Option<(Role, u8)> {
    const IDLE: [&str; 11] = [
        "the",
        "is",
        "state",
        "configuration",
        "config",
        "position",
        "node",
        "matrix",
        "grid",
        "array",
        "arrangement",
    ];
    let words = label.iter().filter(|token| token.is_word());
    let mut names = words
        .flat_map(|token| token.text.split('_'))
        .filter(|word| !IDLE.iter().any(|idle| spells(word, idle)));
    names::role(names::folded(names.next()?)).filter(|_| names.next().is_none())
}
