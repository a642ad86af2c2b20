//! The command on each form of input, against plain judge lines. Ten times the boards show whether
//! time is linear, and memory constant.

use tilebase::Board;

use super::Result;
use super::process::{Job, Programs, compare};

/// A name, the text before the boards, a board with `?` for each cell and `@` for its number, and
/// the text after the boards. The last form has no short cut, so it shows the grammar's own speed.
const FORMS: [(&str, &str, &str, &str); 8] = [
    ("Plain judge lines", "", "? ? ? ? ? ? ? ? ?\n", ""),
    ("Commas", "", "?,?,?,?,?,?,?,?,?\n", ""),
    ("Python lists", "", "[[?, ?, ?], [?, ?, ?], [?, ?, ?]]\n", ""),
    ("Three-line grids", "", "? ? ?\n? ? ?\n? ? ?\n\n", ""),
    ("CSV records", "id,board,level\n", "@,?????????,easy\n", ""),
    ("JSON Lines", "", "{\"id\":@,\"board\":\"?????????\",\"level\":\"easy\"}\n", ""),
    ("A JSON array", "[", "{\"id\":@,\"board\":[?,?,?,?,?,?,?,?,?]},", "{\"board\":\"sample\"}]"),
    ("Labelled lines", "", "Case @: ? ? ? ? ? ? ? ? ?\n", ""),
];

pub fn run(programs: &Programs, boards: &[Board]) -> Result<()> {
    for (title, times, rounds) in [("181,440", 1, 11), ("1.8 million", 10, 3)] {
        let mut jobs = Vec::new();
        for (at, (name, start, form, end)) in FORMS.into_iter().enumerate() {
            let text: String =
                boards.iter().enumerate().map(|(id, &board)| written(form, id, board)).collect();
            let file = programs
                .file(&format!("form-{at}.txt"), &[start, &text.repeat(times), end].concat())?;
            jobs.push(Job::new(name, &programs.tilebase, &[], &file));
        }
        compare(&format!("{title} boards, by form"), rounds, &jobs)?;
    }
    Ok(())
}

fn written(form: &str, id: usize, board: Board) -> String {
    let mut cells = board.cells().into_iter().map(|tile| char::from(b'0' + tile));
    let fill = |c: char| if c == '?' { cells.next().unwrap_or(c) } else { c };
    form.replace('@', &id.to_string()).chars().map(fill).collect()
}
