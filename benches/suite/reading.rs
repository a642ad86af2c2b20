//! The command on each form of input, against plain judge lines. Ten times the boards show whether
//! time is linear, and memory constant.

use tilebase::Board;

use super::Result;
use super::process::{Job, Programs, compare};

const FORMS: [Form; 10] = [
    Form::new("Plain judge lines", "? ? ? ? ? ? ? ? ?\n"),
    Form::new("Commas", "?,?,?,?,?,?,?,?,?\n"),
    Form::new("Python lists", "[[?, ?, ?], [?, ?, ?], [?, ?, ?]]\n"),
    Form::new("Three-line grids", "? ? ?\n? ? ?\n? ? ?\n\n"),
    CSV,
    Form::new("JSON Lines", "{\"id\":@,\"board\":\"?????????\",\"level\":\"easy\"}\n"),
    Form {
        around: ["[", "{\"board\":\"sample\"}]"],
        ..Form::new("A JSON array", "{\"id\":@,\"board\":[?,?,?,?,?,?,?,?,?]},")
    },
    Form {
        options: &["--blank", "@"],
        blank: '@',
        ..Form::new("Commas, under --blank", "?,?,?,?,?,?,?,?,?\n")
    },
    Form::new("Labelled lines", "Case @: ? ? ? ? ? ? ? ? ?\n"),
    Form { name: "CSV, under --keep", options: &["--keep", "id", "--format", "csv"], ..CSV },
];

const CSV: Form =
    Form { around: ["id,board,level\n", ""], ..Form::new("CSV records", "@,?????????,easy\n") };

struct Form {
    name: &'static str,
    /// Each `?` stands for a cell, and `@` for the board's number.
    record: &'static str,
    /// The text before the first record, and after the last.
    around: [&'static str; 2],
    options: &'static [&'static str],
    blank: char,
}

impl Form {
    const fn new(name: &'static str, record: &'static str) -> Form {
        Form { name, record, around: [""; 2], options: &[], blank: '0' }
    }
}

pub fn run(programs: &Programs, boards: &[Board]) -> Result<()> {
    for (title, times, rounds) in [("181,440", 1, 11), ("1.8 million", 10, 3)] {
        let mut jobs = Vec::new();
        for (at, Form { name, record, around: [start, end], options, blank }) in
            FORMS.into_iter().enumerate()
        {
            let text: String = boards
                .iter()
                .enumerate()
                .map(|(id, &board)| written(record, blank, id, board))
                .collect();
            let file = programs
                .file(&format!("form-{at}.txt"), &[start, &text.repeat(times), end].concat())?;
            jobs.push(Job::new(name, &programs.tilebase, options, &file));
        }
        compare(&format!("{title} boards, by form"), rounds, &jobs)?;
    }
    Ok(())
}

fn written(form: &str, blank: char, id: usize, board: Board) -> String {
    let mut cells = board
        .cells()
        .into_iter()
        .map(|tile| if tile == 0 { blank } else { char::from(b'0' + tile) });
    let fill = |c: char| if c == '?' { cells.next().unwrap_or(c) } else { c };
    form.replace('@', &id.to_string()).chars().map(fill).collect()
}
