//! A line to its parts, each of which is some words and then some cells.
//!
//! ```text
//! Case 12: start=283164705 goal=spiral (5 moves)
//! └─── words ───┘└─ run ─┘└words┘└name┘└ words ┘
//! ```

use core::mem::take;

use super::cells::Layout;
use super::found::Label;
use super::label::{Labelling, has_role, is_colon};
use super::run::Tally;
use super::shape::Expectation;
use crate::text::chars::{SURELY_A_BOARD, has, is_letter, is_space};
use crate::text::lexer::{Kind, Lexer, Token};
use crate::text::skipped::Span;

/// The cells of a 2×2 board.
const FEWEST_CELLS: usize = 4;
/// Two numbers after a label may be a time or a score, but so many are a row.
const SHORTEST_ROW: usize = 3;
/// So many single characters after a label are a board, whatever their values.
const SURE_SINGLES: usize = 6;

pub struct Part<'a> {
    pub words: Span<'a>,
    /// `None` after the words that end the line.
    pub body: Option<Body<'a>>,
}

pub enum Body<'a> {
    Run(Lexer<'a>),
    Name(&'a str),
}

pub struct Parts<'a> {
    line: u64,
    lexer: Lexer<'a>,
    layout: Layout,
    /// How many cells at the start of the line would finish a board, and whether any number would,
    /// since brackets are open.
    lacking: usize,
    is_in_brackets: bool,
}

/// A run of cells and of the brackets around them.
#[derive(Default)]
struct Run {
    tally: Tally,
    end: usize,
    /// The brackets that it opens and does not close, and the most that were open at once.
    depth: usize,
    deepest: usize,
    ends_line: bool,
}

impl<'a> Parts<'a> {
    pub fn new(line: u64, lexer: Lexer<'a>, expected: Expectation) -> Parts<'a> {
        let Expectation { layout, lacking, is_in_brackets } = expected;
        Parts { line, lexer, layout, lacking, is_in_brackets }
    }

    pub fn next(&mut self) -> Part<'a> {
        let (words, body) = self.split();
        Part { words: Span::new(self.line, words), body }
    }

    fn split(&mut self) -> (&'a str, Option<Body<'a>>) {
        let Lexer { text: line, at: start, .. } = self.lexer;
        let mut previous = None;
        loop {
            let before = self.lexer;
            let token = self.lexer.next_outlined();
            let words = &line[start..token.start];
            match token.kind {
                Kind::End => return (words, None),
                Kind::Name if self.is_board_name(words, previous) => {
                    return (words, Some(Body::Name(self.lexer.text_of(token))));
                }
                kind if kind.is_cell_like() || kind == Kind::Open || self.is_in_brackets => {
                    let run = self.run(before);
                    self.lexer.at = self.lexer.at.max(run.end);
                    if self.is_cells(&run, words, previous, token) {
                        let first = if before.at == 0 { 0 } else { token.start };
                        return (words, Some(Body::Run(before.within(first, run.end))));
                    }
                }
                _ => {}
            }
            previous = Some(token.kind);
            self.is_in_brackets = false;
        }
    }

    /// A name is a board after a label, or where it has no words beside it.
    fn is_board_name(&self, words: &str, previous: Option<Kind>) -> bool {
        let is_last = !matches!(self.lexer.peek(), Kind::Word | Kind::Colon);
        match previous {
            Some(Kind::Colon | Kind::Sign) if has(words, is_colon) => {
                is_last || has_named_label(words)
            }
            Some(Kind::Word) => is_last && has_named_label(words),
            other => is_last && other.is_none(),
        }
    }

    /// Goes on while tokens are in the place of cells.
    fn run(&self, mut lexer: Lexer<'a>) -> Run {
        let mut run = Run::default();
        // The brackets since the last cell.
        let mut opened = 0;
        loop {
            let token = lexer.next();
            match token.kind {
                Kind::End => {
                    return Run {
                        end: token.end,
                        depth: run.depth + opened,
                        ends_line: true,
                        ..run
                    };
                }
                // A bracket before words belongs to the words.
                Kind::Open => {
                    opened += 1;
                    continue;
                }
                Kind::Close => run.depth = (run.depth + take(&mut opened)).saturating_sub(1),
                Kind::Slash => run.tally.slashes += 1,
                _ if self.starts_words(&run, opened, token, lexer) => return run,
                _ => {
                    run.depth += take(&mut opened);
                    run.deepest = run.deepest.max(run.depth);
                    run.tally.add(&lexer, token, self.layout.size);
                }
            }
            run.end = token.end;
        }
    }

    /// Whether a run ends before `token`. One word amid cells is a slip, and does not end it.
    #[inline]
    fn starts_words(&self, run: &Run, opened: usize, token: Token, mut after: Lexer<'a>) -> bool {
        let text = after.text_of(token);
        let ends_cell = || matches!(after.text.as_bytes().get(token.end), Some(b',' | b']'));
        let is_in_row = (run.depth + opened > 1 || self.is_in_brackets) && ends_cell();
        let is_whole = || {
            let cells = run.tally.cells(self.layout.size);
            let rows = run.tally.slashes + 1;
            let is_row_open = self.lexer.text[..run.end].ends_with('/');
            let shows_shape = (run.deepest > 1 && run.depth == 0)
                || (rows > 1 && cells > FEWEST_CELLS && cells.is_multiple_of(rows) && !is_row_open);
            shows_shape || self.layout.is_whole(cells)
        };
        match token.kind {
            Kind::Colon | Kind::Name => true,
            Kind::Word if is_in_row && !has_role(text) => after.peek() == Kind::Colon,
            Kind::Word => {
                if run.tally.chunks == 0 {
                    return true;
                }
                let goes_on = |kind: Kind| kind.is_cell_like() || kind == Kind::Slash;
                let cells_after =
                    (0..SHORTEST_ROW).take_while(|_| goes_on(after.next_outlined().kind)).count();
                cells_after < if is_whole() { SHORTEST_ROW } else { 1 } || has_role(text)
            }
            Kind::Odd if after.peek() == Kind::Colon => true,
            _ if run.tally.chunks == 0 => token.kind == Kind::Sign,
            Kind::Cell(_) if text.as_bytes().first().is_some_and(u8::is_ascii_digit) => false,
            // The sign of a remark: `<- easy`.
            _ => after.peek() == Kind::Word && token.kind != Kind::Digits && is_whole(),
        }
    }

    /// Whether a run that stands beside words is cells, and not a part of the words.
    fn is_cells(&self, run: &Run, words: &str, previous: Option<Kind>, first: Token) -> bool {
        let size = self.layout.size;
        let tally = &run.tally;
        let cells = tally.cells(size);
        let different = tally.different_cells(size);
        let is_row = cells == different && tally.chunks >= SHORTEST_ROW;
        let holds_most_tiles = different >= SURELY_A_BOARD.min(size.cell_count());
        // A date or a score has slashes too, so a run with a repeated cell must look more like rows.
        let has_blank = || {
            has(&self.lexer.text[first.start..run.end.max(first.start)], |c| {
                matches!(c, 'x' | 'X' | '_')
            })
        };
        let is_tiles = cells == different || tally.singles >= FEWEST_CELLS || has_blank();
        let has_rows =
            tally.slashes > 0 && ((cells >= FEWEST_CELLS && is_tiles) || tally.are_packed_rows());
        let shows_rows = has_rows || (run.deepest > 1 && cells > 1);
        let goes_on = run.ends_line && run.depth > 0;
        let finishes_board = self.lexer.text[..first.start].chars().rev().all(is_space)
            && (self.is_in_brackets && run.end > 0 || (cells > 0 && cells == self.lacking));
        let follows_label = previous == Some(Kind::Colon);
        let is_marked = (follows_label || first.kind == Kind::Open)
            && (is_row || cells == size.cell_count() || tally.singles >= SURE_SINGLES);
        let is_labelled_row =
            || follows_label && run.ends_line && cells >= size.columns() && has_named_label(words);
        holds_most_tiles
            || shows_rows
            || goes_on
            || finishes_board
            || is_marked
            || is_labelled_row()
    }
}

/// Whether words name a start or a goal.
fn has_named_label(words: &str) -> bool {
    Labelling::of(words).label != Label::Other
}

/// Whether a line in which no run is surely cells is text. If not, it is a row with a slip in it.
pub fn is_text(mut lexer: Lexer<'_>) -> bool {
    let [mut words, mut letters, mut cells] = [0; 3];
    loop {
        let token = lexer.next_outlined();
        match token.kind {
            Kind::End => break,
            Kind::Colon => return true,
            Kind::Word | Kind::Name => words += 1,
            Kind::Odd if has(lexer.text_of(token), is_letter) => letters += 1,
            kind => cells += usize::from(kind.is_cell_like()),
        }
    }
    // One letter may be the blank.
    if words == 0 && letters <= 1 {
        return false;
    }
    words + letters >= cells
}

#[cfg(all(test, feature = "std"))]
mod tests {
    use std::string::String;

    use super::*;

    /// The line, with `<>` around each body.
    fn marked(line: &str) -> String {
        let expected = Expectation { layout: Layout::default(), lacking: 0, is_in_brackets: false };
        let mut parts = Parts::new(1, Lexer::new(line, None), expected);
        let mut marked = String::new();
        loop {
            let Part { words, body } = parts.next();
            marked += words.into_cells(None).text;
            match body {
                Some(Body::Run(run)) => marked.extend(["<", &run.text[run.at..], ">"]),
                Some(Body::Name(name)) => marked.extend(["<", name, ">"]),
                None => return marked,
            }
        }
    }

    #[test]
    fn a_line_is_parted_with_nothing_lost() {
        for wanted in [
            "Case 12: start=<283164705> goal=<spiral> (5 moves)",
            "Ann Lee <12345x78>, late",
            "<1 2 3 oops 5 6 7 8 0>",
            "Case 1: <2 4 x/1 4 3>",
            "Case 1: <240/143>",
            "Case 1: <1 1 2 2 4 5 5 x>",
            "Due 12/21/2026, 100/100 marks, class of 2025/2026",
        ] {
            assert_eq!(marked(&wanted.replace(['<', '>'], "")), wanted);
        }
    }
}
