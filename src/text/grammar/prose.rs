//! Text around boards: titles, captions, labels and comments.

use super::cells::{Found, Sink};
use super::line::Line;
use super::rows::More;
use super::settle::Plain;
use crate::text::error::Excerpt;
use crate::text::note::{Note, Remark};

#[derive(Default)]
pub struct Prose {
    /// The last titles, as hashes of all but their numbers.
    titles: [u32; 4],
    has_labels: bool,
}

impl Prose {
    /// Gives out the line's label, and says whether the whole line is to be passed over.
    pub fn takes(
        &mut self,
        number: u64,
        text: &str,
        line: &Line,
        plain: &mut Plain,
        out: &mut Sink,
    ) -> bool {
        let is_title = line.is_text && plain.is_in_preamble();
        let is_caption =
            line.is_text && (line.ends_in_colon() || self.titles.contains(&hash(text)));
        // Between unlabelled boards, a bare `end` or `start` is a mistake like any other word.
        let is_heading = line.is_text && line.role.is_some() && !line.goes_past_colon();
        let is_skipped = is_title || is_caption || (is_heading && self.has_labels);
        // `Goal: spirl` is a bad goal, and takes its start with it.
        let role = line.role.filter(|_| is_skipped == is_heading);
        if !is_skipped && role.is_none() {
            return false;
        }
        plain.settle(More::None, out);
        if is_title {
            self.titles = [hash(text), self.titles[0], self.titles[1], self.titles[2]];
            if role.is_none() || !line.ends_in_colon() {
                out(Found::Note(Note { line: number, remark: Remark::Title(Excerpt::new(text)) }));
            }
        }
        if let Some(role) = role {
            self.has_labels = true;
            out(Found::Label(role));
        }
        is_skipped
    }
}

fn hash(title: &str) -> u32 {
    let letters = title.chars().filter(|c| !c.is_ascii_digit() && !c.is_whitespace());
    letters.fold(1, |hash, c| (hash ^ c as u32).wrapping_mul(0x0100_0193))
}

/// Notices a `#` that may have been meant as the blank: it touches a digit, or hides every tile.
pub fn check_comment(line: u64, text: &str, comment: &str, plain: &mut Plain, out: &mut Sink) {
    let Some(hash) = comment.chars().next() else { return };
    let (before, after) = (&text[..text.len() - comment.len()], &comment[hash.len_utf8()..]);
    let is_digit = |c: char| c.is_ascii_digit();
    if before.ends_with(is_digit) || after.starts_with(is_digit) {
        plain.hash_line = Some(line);
    }
    let cells = plain.layout.size.cell_count();
    if cfg!(feature = "std") && before.trim().is_empty() && cells <= 10 {
        let tiles = after.chars().try_fold(0_u32, |seen, c| match c.to_digit(10) {
            Some(tile) if seen >> tile & 1 == 0 => Some(seen | 1 << tile),
            _ => matches!(c, ' ' | ',' | '\t').then_some(seen),
        });
        if tiles == Some((1 << cells) - 2) {
            out(Found::Note(Note { line, remark: Remark::HiddenBoard }));
        }
    }
}
