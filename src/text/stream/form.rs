//! The short cut for a file that repeats one form: text that differs from an earlier 3×3 board's
//! only in the order of its cells is a board too. The grammar vouches for each form.

use std::vec::Vec;

use super::judge_line;
use crate::rules::Size;
use crate::text::chars::lines;
use crate::text::grammar::{Found, Grammar, Layout};
use crate::value::Board;

const MAX_LEN: usize = 200;

#[derive(Default)]
pub struct Form {
    len: usize,
    /// For each eight bytes: where they start, their value, and a mask of those that are no cells.
    words: Vec<(usize, u64, u64)>,
    places: [usize; 9],
    pub lines: usize,
    misses: u64,
}

impl Form {
    /// The board at the start of `bytes`, and the length of its text.
    #[inline]
    pub fn board(&self, bytes: &[u8]) -> Option<(Board, usize)> {
        let bytes = bytes.get(..self.len).filter(|bytes| !bytes.is_empty())?;
        let differences = self
            .words
            .iter()
            .fold(0, |all, &(at, text, mask)| all | (word(bytes, at) ^ text) & mask);
        let cells =
            self.places[..8].iter().rfold(0, |cells, &at| cells << 8 | u64::from(bytes[at]));
        let position = judge_line::position(cells, bytes[self.places[8]])?;
        (differences == 0).then_some((Board(position), bytes.len()))
    }

    /// The board that `bytes` are, packed or in this form.
    #[inline]
    pub fn only_board(&self, bytes: &[u8]) -> Option<Board> {
        match bytes.as_chunks::<8>() {
            (&[cells], &[last]) => judge_line::position(u64::from_le_bytes(cells), last).map(Board),
            _ => self.board(bytes).filter(|&(_, len)| len == bytes.len()).map(|(board, _)| board),
        }
    }

    /// Takes the form of the lines that start `bytes`, if they have one. It tries ever less often,
    /// so that text of many forms does not pay twice.
    pub fn learn(&mut self, bytes: &[u8], layout: Layout) {
        self.misses += 1;
        if self.misses > 1
            && (self.misses.is_power_of_two() || self.misses.is_multiple_of(251))
            && let Some(form) = Form::of(&bytes[..bytes.len().min(MAX_LEN)], layout)
        {
            *self = Form { misses: self.misses, ..form };
        }
    }

    fn of(bytes: &[u8], layout: Layout) -> Option<Form> {
        let is_cell = |byte: &u8| matches!(byte, b'0'..=b'8' | b'x' | b'X');
        let places: Vec<usize> =
            (0..bytes.len()).filter(|&at| is_cell(&bytes[at])).take(9).collect();
        let places: [usize; 9] = places.try_into().ok()?;
        let ending = bytes[places[8]..].iter().position(|&byte| byte == b'\n');
        let text = &bytes[..ending.map_or(bytes.len(), |at| places[8] + at + 1)];
        let (source, is_mark) =
            (str::from_utf8(text).ok()?, |byte: &u8| b" ,;\t[](){}'\"|/\r\n".contains(byte));
        // Other groups of digits may be read by their values, as `08` is.
        let mut groups = text.split(is_mark).map(<[u8]>::len).filter(|&len| len > 0);
        let group = groups.next().filter(|len| [1, 3, 9].contains(len))?;
        let is_regular = groups.all(|len| len == group)
            && text.iter().filter(|byte| !is_mark(byte)).count() == 9
            && lines(source).all(|line| [0, 3, 9].contains(&line.bytes().filter(is_cell).count()));
        let mask: Vec<u8> =
            text.iter().map(|byte| if is_cell(byte) { 0 } else { u8::MAX }).collect();
        let starts = (0..text.len()).step_by(8).map(|at| at.min(text.len() - 8));
        let form = Form {
            len: text.len(),
            words: starts.map(|at| (at, word(text, at), word(&mask, at))).collect(),
            places,
            lines: lines(source).count() - 1,
            misses: 0,
        };
        let (board, _) =
            form.board(text).filter(|_| is_regular && layout.size == Size::EIGHT_PUZZLE)?;

        let (mut grammar, mut found) = (Grammar::new(layout, None), Vec::new());
        grammar.read(0, "12345678x", &mut |_| {});
        lines(source).for_each(|line| grammar.read(0, line, &mut |event| found.push(event)));
        let agrees =
            matches!(&found[..], [Found::Board(_, read), Found::Valid] if *read == board.into());
        (agrees && grammar.is_at_rest()).then_some(form)
    }
}

#[inline(always)]
fn word(bytes: &[u8], at: usize) -> u64 {
    bytes[at..].first_chunk().map_or(0, |&word| u64::from_le_bytes(word))
}
