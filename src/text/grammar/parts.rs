//! A line to its parts, each of which is some words and then some cells.
//!
//! ```text
//! Case 12: start=283164705 goal=spiral (5 moves)
//! └─── words ───┘└─ run ─┘└words┘└name┘└ words ┘
//! ```

use super::cells::Layout;
use super::label::{is_colon, label, role_of};
use super::run::Tally;
use crate::text::chars::{is_letter, is_space};
use crate::text::lexer::{Kind, Lexer, Token};

/// A run of this many different cells is a board, good or bad, wherever it stands.
const SURELY_A_BOARD: usize = 7;

pub enum Body<'a> {
    Run(Lexer<'a>),
    Name(&'a str),
}

pub struct Parts<'a> {
    pub lexer: Lexer<'a>,
    pub layout: Layout,
    /// How many cells at the start of the line would finish a board, and whether any number would,
    /// since brackets are open.
    pub lacking: usize,
    pub is_in_brackets: bool,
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
    /// The next words, and what follows them. The words that end the line have nothing.
    pub fn next(&mut self) -> (&'a str, Option<Body<'a>>) {
        let (line, start, mut previous) = (self.lexer.text, self.lexer.at, None);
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
            (previous, self.is_in_brackets) = (Some(token.kind), false);
        }
    }

    /// A name is a board after a label, or where it has no words beside it.
    fn is_board_name(&self, words: &str, previous: Option<Kind>) -> bool {
        let is_last = !matches!(self.lexer.peek(), Kind::Word | Kind::Colon);
        match previous {
            Some(Kind::Colon | Kind::Sign) if words.contains(is_colon) => {
                is_last || label(words).0.is_some()
            }
            Some(Kind::Word) => is_last && label(words).0.is_some(),
            other => is_last && other.is_none(),
        }
    }

    /// Goes on while tokens are in the place of cells.
    fn run(&self, mut lexer: Lexer<'a>) -> Run {
        let (mut run, mut opened) = (Run::default(), 0);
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
                Kind::Close => (run.depth, opened) = ((run.depth + opened).saturating_sub(1), 0),
                Kind::Slash => run.tally.slashes += 1,
                _ if self.starts_words(&run, opened, token, lexer) => return run,
                _ => {
                    (run.depth, opened) = (run.depth + opened, 0);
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
        let ends_cell = || after.text[token.end..].starts_with([',', ']']);
        let is_in_row = (run.depth + opened > 1 || self.is_in_brackets) && ends_cell();
        let is_whole = || {
            let (cells, rows) = (run.tally.cells(self.layout.size), run.tally.slashes + 1);
            let is_row_open = self.lexer.text[..run.end].ends_with('/');
            let shows_shape = (run.deepest > 1 && run.depth == 0)
                || (rows > 1 && cells > 4 && cells.is_multiple_of(rows) && !is_row_open);
            shows_shape || self.layout.is_whole(cells)
        };
        match token.kind {
            Kind::Colon | Kind::Name => true,
            Kind::Word if is_in_row && role_of(text).is_none() => after.peek() == Kind::Colon,
            Kind::Word => {
                let goes_on = |kind: Kind| kind.is_cell_like() || kind == Kind::Slash;
                let cells_after =
                    (0..3).take_while(|_| goes_on(after.next_outlined().kind)).count();
                run.tally.chunks == 0
                    || cells_after < if is_whole() { 3 } else { 1 }
                    || role_of(text).is_some()
            }
            Kind::Odd if after.peek() == Kind::Colon => true,
            _ if run.tally.chunks == 0 => token.kind == Kind::Sign,
            Kind::Cell(_) if text.starts_with(|c: char| c.is_ascii_digit()) => false,
            // The sign of a remark: `<- easy`.
            _ => after.peek() == Kind::Word && token.kind != Kind::Digits && is_whole(),
        }
    }

    /// Whether a run that stands beside words is cells, and not a part of the words.
    fn is_cells(&self, run: &Run, words: &str, previous: Option<Kind>, first: Token) -> bool {
        let size = self.layout.size;
        let (cells, different) = (run.tally.cells(size), run.tally.different_cells(size));
        let is_row = cells == different && run.tally.chunks >= 3;
        let holds_most_tiles = different >= SURELY_A_BOARD.min(size.cell_count());
        let shows_rows = (run.tally.slashes > 0 && cells >= 4 && cells == different)
            || (run.deepest > 1 && cells > 1);
        let goes_on = run.ends_line && run.depth > 0;
        let finishes_board = self.lexer.text[..first.start].chars().rev().all(is_space)
            && (self.is_in_brackets && run.end > 0 || (cells > 0 && cells == self.lacking));
        let follows_label = previous == Some(Kind::Colon);
        let is_marked =
            (follows_label || first.kind == Kind::Open) && (is_row || cells == size.cell_count());
        let is_labelled_row = || {
            follows_label && run.ends_line && cells >= size.columns() && label(words).0.is_some()
        };
        holds_most_tiles
            || shows_rows
            || goes_on
            || finishes_board
            || is_marked
            || is_labelled_row()
    }
}

/// Whether a line in which no run is surely cells is text. If not, it is a row with a slip in it.
pub fn is_text(mut lexer: Lexer<'_>) -> bool {
    let (mut words, mut letters, mut cells) = (0, 0, 0);
    loop {
        let token = lexer.next_outlined();
        match token.kind {
            Kind::End => break,
            Kind::Colon => return true,
            Kind::Word | Kind::Name => words += 1,
            Kind::Odd if lexer.text_of(token).starts_with(is_letter) => letters += 1,
            kind => cells += usize::from(kind.is_cell_like()),
        }
    }
    // One letter may be the blank.
    if words == 0 && letters <= 1 {
        return false;
    }
    words + letters >= cells
}
