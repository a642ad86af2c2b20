//! Goals with equal tiles on 4×4, beside `slidy`'s solvers for labels.
//!
//! `slidy` builds one pattern database before its first answer, for the goal's own labels or for
//! coarser ones. Ours grow during a batch, so the fair measure is the whole time for so many boards.
//! Times are those of one core. With `--complete-rows`, `slidy` also builds its complete table for
//! rows, which takes minutes and a gigabyte.

use std::error::Error;
use std::num::NonZero;

use cpu_time::ProcessTime;
use slidy::algorithm::metric::Stm;
use slidy::puzzle::label::label::{Fringe, Label, Rows};
use slidy::puzzle::puzzle::Puzzle as SlidyPuzzle;
use slidy::puzzle::size::Size as SlidySize;
use slidy::puzzle::solvable::Solvable;
use slidy::solver::projection::solver::Solver as ProjectionSolver;
use slidy::solver::solver::Solver;
use tilebase::{Engine, Puzzle, Size, Target};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A board in each crate's own form.
struct Case {
    ours: Puzzle,
    slidy: SlidyPuzzle,
}

/// Gives the length of a shortest solution.
type Solve<'a> = Box<dyn FnMut(&Case) -> usize + 'a>;

/// A solver's name, the most boards that it is given, and what makes it ready.
type Entrant<'a> = (&'a str, usize, &'a dyn Fn() -> Solve<'a>);

const BATCHES: [usize; 5] = [1, 10, 100, 1_000, 10_000];

/// `L`'s labels, of which those from `LAST` on are one.
#[derive(Default)]
struct UpTo<L, const LAST: u64>(L);

impl<L: Label, const LAST: u64> Label for UpTo<L, LAST> {
    fn position_label(&self, size: SlidySize, position: (u64, u64)) -> u64 {
        self.0.position_label(size, position).min(LAST)
    }

    fn num_labels(&self, _: SlidySize) -> u64 {
        LAST + 1
    }
}

fn main() -> Result<()> {
    let fringe: Target = "A A A A/A B B B/A B C C/A B C _".parse()?;
    race(
        "Fringe",
        &cases(&fringe, Fringe)?,
        &[
            ("Tilebase", 10_000, &|| ours(&fringe)),
            ("slidy, first fringe", 100, &slidy::<Fringe, UpTo<Fringe, 1>>),
            ("slidy, complete table", 10_000, &slidy::<Fringe, Fringe>),
        ],
    )?;

    let rows: Target = "A A A A/B B B B/C C C C/D D D _".parse()?;
    let our_rows = || ours(&rows);
    let mut entrants: Vec<Entrant<'_>> = vec![
        ("Tilebase", 10_000, &our_rows),
        ("slidy, first two rows", 100, &slidy::<Rows, UpTo<Rows, 2>>),
    ];
    if std::env::args().any(|argument| argument == "--complete-rows") {
        entrants.push(("slidy, complete table", 10_000, &slidy::<Rows, Rows>));
    }
    race("Rows", &cases(&rows, Rows)?, &entrants)
}

fn ours(goal: &Target) -> Solve<'_> {
    let engine = Engine::new().with_threads(NonZero::<usize>::MIN);
    Box::new(move |case| {
        engine.solve(&case.ours, goal).expect("no limit").expect("a solution").len()
    })
}

fn slidy<'a, Goal, Table>() -> Solve<'a>
where
    Goal: Label + Solvable + Default + 'a,
    Table: Label + Default + 'a,
{
    let size = SlidySize::new(4, 4).expect("a size");
    let builder = ProjectionSolver::<SlidyPuzzle, Goal, Table, Stm>::builder().size(size);
    let mut solver = builder.build().expect("the table's labels are coarser");
    Box::new(move |case| solver.solve(&case.slidy).expect("a solution").len_stm() as usize)
}

/// Seeded random boards, whose tiles are named by the labels of their homes.
fn cases(goal: &Target, labels: impl Label) -> Result<Vec<Case>> {
    let size = SlidySize::new(4, 4)?;
    let name = |tile: u16| match u64::from(tile).checked_sub(1) {
        Some(home) => {
            ["A", "B", "C", "D"][labels.position_label(size, (home % 4, home / 4)) as usize]
        }
        None => "_",
    };
    let case = |board: Puzzle| -> Result<Case> {
        let names: Vec<&str> = board.cells().map(name).collect();
        let rows: Vec<String> = names.chunks(4).map(|row| row.join(" ")).collect();
        let slidy = board.to_string().replace('x', "0").parse()?;
        Ok(Case { ours: goal.parse_board(&rows.join("/"))?, slidy })
    };
    let engine = Engine::new();
    let standard = Puzzle::standard(Size::FIFTEEN_PUZZLE);
    let boards = engine.scrambles(&standard, 0..=255, 1)?.take(BATCHES[BATCHES.len() - 1]);
    boards.map(|board| case(board?)).collect()
}

/// Prints the seconds from cold until each solver has answered so many boards.
fn race(title: &str, cases: &[Case], entrants: &[Entrant<'_>]) -> Result<()> {
    let headings = BATCHES.map(|boards| format!(" {boards} |")).concat();
    println!(
        "\n| {title}: seconds for so many boards | Set-up |{headings} Each of the last half, µs |"
    );
    println!("| --- |{}", " ---: |".repeat(BATCHES.len() + 2));
    let mut agreed = Vec::new();
    for &(name, most, make) in entrants {
        let start = ProcessTime::now();
        let seconds = || start.elapsed().as_secs_f64();
        let mut solve = make();
        let mut times = vec![seconds()];
        for (at, case) in cases[..most].iter().enumerate() {
            let length = solve(case);
            times.push(seconds());
            if at == agreed.len() {
                agreed.push(length);
            } else if agreed[at] != length {
                return Err(format!("{name} finds another length for {}", case.ours).into());
            }
        }
        let cell = |boards| times.get(boards).map_or(" |".into(), |time| format!(" {time:.3} |"));
        let each = (times[most] - times[most / 2]) * 1e6 / (most / 2) as f64;
        println!("| {name} |{}{} {each:.0} |", cell(0), BATCHES.map(cell).concat());
    }
    Ok(())
}
