//! The exact size of each embedded table, and that nothing allocates.

use std::hint::black_box;

use tilebase::{Board, Notation, Solution, Solver, tiny};

fn table(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/{name}.bin", env!("OUT_DIR"))).unwrap()
}

#[test]
fn tables_have_their_exact_sizes() {
    assert_eq!(
        ["parents", "corner", "edge", "centre"].map(|name| table(name).len()),
        [45_360, 8_064, 12_096, 8_064]
    );
}

#[test]
fn tables_have_the_same_bytes_on_every_host() {
    assert_eq!(
        ["parents", "corner", "edge", "centre"].map(|name| crc32fast::hash(&table(name))),
        [1_568_578_359, 454_435_496, 1_711_895_821, 2_304_496_519]
    );
}

#[cfg(feature = "fast")]
#[test]
fn the_fast_tables_are_the_same_on_every_host_and_within_their_budget() {
    let homes: Vec<Vec<u8>> = (0..9).map(|home| table(&format!("home{home}"))).collect();
    let sizes: Vec<usize> = homes.iter().map(Vec::len).collect();
    assert_eq!(sizes, [[65_536; 8].as_slice(), &[89_906]].concat());
    assert_eq!(crc32fast::hash(&homes.concat()), 1_888_562_142);
    let small = ["corner", "edge", "centre"].map(|name| table(name).len());
    assert!(sizes.iter().chain(&small).sum::<usize>() <= 640 * 1024);
}

#[test]
fn values_are_one_word() {
    assert_eq!([size_of::<Board>(), size_of::<Option<Solution>>()], [8, 8]);
}

#[test]
fn nothing_allocates() {
    let (boards, mut solutions) = ([Board::BLANK_FIRST; 100], [None; 100]);
    let usage = allocation_counter::measure(|| {
        let board: Board = black_box("[[8, 6, 7],\n [2, 5, 4],\n [3, 0, 1]]").parse().unwrap();
        let solver = Solver::new(black_box(Board::BLANK_FIRST));
        black_box((
            board.solve(),
            tiny::solve(board),
            board.solve_to(Board::BLANK_FIRST),
            solver.hint(board),
        ));
        black_box((
            solver.solutions(board).count(),
            solver.scrambles(20..25, 1).next(),
            solver.boards(3..4).count(),
        ));
        black_box(solver.check(board, "up left", Notation::Words, |wasted| _ = black_box(wasted)));
        tilebase::solve_many(&boards, &mut solutions);
        #[cfg(feature = "table-file")]
        {
            use tilebase::table::{GridSolver, Table};
            let solver = GridSolver::from(
                Table::from_bytes(include_bytes!("../golden/2x3-v1.table")).unwrap(),
            );
            let hardest = solver.scrambles(21.., 1).next().unwrap().unwrap();
            black_box((solver.solve(hardest).unwrap(), solver.hint(hardest).unwrap()));
        }
    });
    assert_eq!(usage.count_total, 0);
    assert_eq!(allocation_counter::measure(|| drop(black_box(vec![1]))).count_total, 1);
}
