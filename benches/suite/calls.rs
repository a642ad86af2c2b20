//! Library calls: the mean time a board, over the solvable boards in random order.

use std::hint::black_box;
use std::time::Instant;

use tilebase::{Board, Solution, Solver, VectorPath, tiny};

use super::heap::peak_heap;
use super::rivals;

const ROUNDS: usize = 9;

pub struct Contender {
    pub name: String,
    /// The tables that it keeps, in flash or on the heap.
    pub bytes: usize,
    /// How many of the first boards it is timed on. The searches get only a sample.
    pub boards: usize,
    /// Solves that many, and returns the total of their lengths.
    pub solve: Box<dyn FnMut() -> usize>,
    /// Variants of a call, and calls that do more than solve, would only crowd the chart.
    pub is_charted: bool,
}

impl Contender {
    /// A contender that takes one input at a time, already in its own form, and gives a length.
    pub fn each<T: 'static>(
        name: &str,
        bytes: usize,
        inputs: Vec<T>,
        mut length: impl FnMut(&T) -> usize + 'static,
    ) -> Contender {
        let boards = inputs.len();
        let solve = Box::new(move || inputs.iter().map(|input| length(black_box(input))).sum());
        Contender { name: name.into(), bytes, boards, solve, is_charted: true }
    }
}

pub struct Row {
    pub name: String,
    pub bytes: usize,
    pub nanoseconds: f64,
    pub is_ours: bool,
    pub is_charted: bool,
}

pub fn run(boards: &'static [Board], peers: Vec<Contender>) -> Vec<Row> {
    let ours = ours(boards);
    let our_count = ours.len();
    let peer_count = peers.len();
    let mut contenders: Vec<Contender> =
        ours.into_iter().chain(rivals::all(boards)).chain(peers).collect();
    let mut rows = Vec::new();
    for (at, contender) in contenders.iter_mut().enumerate() {
        let (total, heap) = peak_heap(&mut contender.solve);
        let wanted: usize = boards[..contender.boards]
            .iter()
            .filter_map(|board| board.solve())
            .map(Solution::len)
            .sum();
        assert_eq!(total, wanted, "{} gave other lengths", contender.name);
        assert!(at >= our_count || heap == 0, "{} allocated", contender.name);
        let name = contender.name.clone();
        let bytes = contender.bytes + heap;
        rows.push(Row {
            name,
            bytes,
            nanoseconds: f64::MAX,
            is_ours: at < our_count,
            is_charted: contender.is_charted,
        });
    }
    // Each round times everyone, so that a slow spell on the machine falls on all alike.
    for _ in 0..ROUNDS {
        for (contender, row) in contenders.iter_mut().zip(&mut rows) {
            let start = Instant::now();
            black_box((contender.solve)());
            row.nanoseconds =
                row.nanoseconds.min(start.elapsed().as_secs_f64() * 1e9 / contender.boards as f64);
        }
    }

    let by_time = |a: &&Row, b: &&Row| a.nanoseconds.total_cmp(&b.nanoseconds);
    let baseline = rows[rows.len() - peer_count..].iter().min_by(by_time).unwrap_or(&rows[0]);
    println!(
        "\n| Call | Bytes | ns a board | Speed against {} |\n| --- | ---: | ---: | ---: |",
        baseline.name
    );
    for row in &rows {
        let ratio = baseline.nanoseconds / row.nanoseconds;
        println!(
            "| {} | {} | {:.1} | {ratio:.*}× |",
            row.name,
            row.bytes,
            row.nanoseconds,
            if ratio < 1.0 { 3 } else { 1 }
        );
    }
    rows
}

fn ours(boards: &'static [Board]) -> Vec<Contender> {
    let length = |solution: Option<Solution>| black_box(solution).map_or(0, Solution::len);
    // `tests/library/sizes.rs` holds the tables to these.
    let corner = 8_064;
    let edge = 12_096;
    let centre = 8_064;
    let (standard, other_home, other_homes) = if cfg!(feature = "fast") {
        (89_906, 65_536, 8 * 65_536)
    } else {
        (45_360, corner, corner + edge + centre)
    };
    let mut ours = vec![
        Contender::each("solve", standard, boards.to_vec(), move |board| length(board.solve())),
        Contender::each("tiny::solve", corner, boards.to_vec(), move |&board| {
            length(tiny::solve(board))
        }),
        // Distance is symmetric, so solving from the standard board keeps the lengths comparable,
        // while every call has a new goal.
        Contender::each("solve_to", standard + other_homes, boards.to_vec(), move |&goal| {
            length(black_box(Board::STANDARD).solve_to(goal))
        }),
        Contender {
            is_charted: false,
            ..Contender::each("Solver::hint", standard + corner, boards.to_vec(), |&board| {
                black_box(Solver::default().hint(board)).distance.map_or(0, usize::from)
            })
        },
    ];

    // A half turn keeps the lengths too, and makes a goal with another home and tiles to rename.
    let turned: &[Board] = boards.iter().copied().map(half_turn).collect::<Vec<_>>().leak();
    for (call, bytes, goal, boards) in [
        ("solve_many", standard, Board::STANDARD, boards),
        ("solve_many to another goal", other_home, half_turn(Board::STANDARD), turned),
    ] {
        for (path, name) in [
            (VectorPath::Portable, "portable"),
            (VectorPath::Avx2, "AVX2"),
            (VectorPath::Avx512, "AVX-512"),
        ] {
            let name = format!("{call}, {name}");
            if !path.is_available() {
                println!("Not measured on this processor: {name}.");
                continue;
            }
            let mut solutions = vec![None; boards.len()];
            let solve = Box::new(move || {
                Solver::new(black_box(goal)).solve_many_on(path, black_box(boards), &mut solutions);
                solutions.iter().flatten().map(|solution| solution.len()).sum()
            });
            let is_charted = goal == Board::STANDARD;
            ours.push(Contender { name, bytes, boards: boards.len(), solve, is_charted });
        }
    }
    ours
}

fn half_turn(board: Board) -> Board {
    let mut cells = board.cells();
    cells.reverse();
    Board::new(cells).expect("the same tiles")
}
