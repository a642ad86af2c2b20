//! The small public types: their constructors, traits and errors.

use tilebase::{
    Board, BoardError, Grid, Move, Notation, Shape, Solution, Solver, TieOrder, VectorPath,
};

fn shape(text: &str) -> Shape {
    text.parse().unwrap()
}

#[test]
fn a_solution_can_be_a_constant() {
    const SAMPLE: Solution = match Board::new([2, 3, 4, 1, 5, 0, 7, 6, 8]) {
        Ok(board) => board.solve().unwrap(),
        Err(_) => panic!(),
    };
    assert_eq!(SAMPLE.to_string(), "ullddrurdllurdruldr");
}

#[test]
fn bad_cells_name_the_cause() {
    for (cells, message) in [
        ([1, 2, 3, 4, 5, 5, 7, 8, 0], "tile 5 appears twice, and 6 is missing"),
        ([1, 2, 3, 4, 5, 6, 7, 8, 8], "tile 8 appears twice, and the blank is missing"),
        ([0, 2, 3, 0, 5, 6, 7, 8, 0], "the blank appears 3 times, and 1 is missing"),
        ([1, 2, 3, 4, 5, 6, 7, 8, 9], "there is no tile 9: a 3x3 board has tiles 1 to 8"),
        ([255; 9], "there is no tile 255: a 3x3 board has tiles 1 to 8"),
    ] {
        assert_eq!(Board::try_from(cells).unwrap_err().to_string(), message);
    }
    for (cells, message) in [
        (&[1][..], "found 1 cell, but a 2x2 board has 4"),
        (&[1, 2, 0], "found 3 cells, but a 2x2 board has 4, and 3 is missing"),
        (&[7; 1000], "found 1000 cells, but a 2x2 board has 4"),
    ] {
        assert_eq!(Grid::new(shape("2x2"), cells).unwrap_err().to_string(), message);
    }
    assert!(matches!(
        Board::try_from(Grid::standard(shape("2x3"))),
        Err(BoardError::OtherShape { .. })
    ));
}

#[test]
fn named_boards_are_what_they_claim() {
    let distance = |name| Board::named(name).unwrap().distance();
    assert_eq!(
        ["standard", "sample", "hardest-1", "hardest-2"].map(distance),
        [0, 19, 31, 31].map(Some)
    );
    assert_ne!(Board::named("hardest-1"), Board::named("hardest-2"));
    for (name, goal) in [
        ("standard", Board::STANDARD),
        ("blank-first", Board::BLANK_FIRST),
        ("spiral", Board::SPIRAL),
        ("snail", Board::SPIRAL),
    ] {
        assert_eq!(Board::named(name), Some(goal));
        assert_eq!(Grid::named(Shape::EIGHT_PUZZLE, name), Some(goal.into()));
    }
    assert_eq!((Board::named("other"), Grid::named(Shape::EIGHT_PUZZLE, "other")), (None, None));
}

#[test]
fn grids_display_their_shape() {
    assert_eq!(Grid::spiral(shape("3x4")).to_string(), "1 2 3 4/10 11 x 5/9 8 7 6");
    assert_eq!(Grid::spiral(shape("4x2")).to_string(), "12/x3/74/65");
    assert_eq!(Grid::standard(shape("2x5")).to_string(), "12345/6789x");
    assert_eq!(Grid::blank_first(shape("2x2")).to_string(), "x1/23");
    assert_eq!(Grid::from(Board::SPIRAL).inversions(), 7);
    assert!(!Grid::standard(shape("2x3")).can_reach(Grid::standard(shape("3x2"))));
}

#[test]
fn shapes_state_their_limits() {
    assert_eq!(shape(" 2 × 6 ").to_string(), "2x6");
    for (text, message) in [
        ("2x7", "2x7 is not supported: the limit is 12 cells"),
        ("1x5", "1x5 is not supported: a board needs at least 2 rows and 2 columns"),
        ("5x1", "5x1 is not supported: a board needs at least 2 rows and 2 columns"),
        ("3", "\"3\" is not a size such as 3x4, rows by columns"),
    ] {
        assert_eq!(text.parse::<Shape>().unwrap_err().to_string(), message);
    }
    assert!(Shape::new(usize::MAX, 2).is_err());
}

#[test]
fn solutions_iterate_from_both_ends() {
    let solution = Board::named("hardest-1").unwrap().solve().unwrap();
    let letters = solution.to_string();
    assert_eq!((solution.len(), solution.is_empty()), (Solution::MAX_LEN, false));
    assert!((&solution).into_iter().map(Move::letter).eq(letters.chars()));
    assert!(solution.into_iter().rev().map(Move::letter).eq(letters.chars().rev()));
    let mut moves = solution.iter();
    assert_eq!(
        (moves.next_back(), moves.nth(27).is_some(), moves.len()),
        (solution.iter().nth(30), true, 2)
    );
    assert!(Solution::default().is_empty() && Solution::default().iter().next_back().is_none());
    assert_eq!(letters.parse(), Ok(solution));
    assert!(
        (letters + "u").parse::<Solution>().unwrap_err().to_string().contains("at most 31 moves")
    );
}

#[test]
fn values_format_as_users_write_them() {
    let solution: Solution = "dr".parse().unwrap();
    let order: TieOrder = "dlru".parse().unwrap();
    let solver = Solver::new(Board::SPIRAL).prefer(order);
    assert_eq!(
        format!("{:>10}|{solution:3}|{:2}|{order}|{}", Board::default(), Move::Up, Notation::Speed),
        " 12345678x|dr |u |dlru|speed"
    );
    assert_eq!(
        format!("{solver:?} {solution:?} {:?} {:?}", solution.iter(), Grid::standard(shape("2x2"))),
        r#"Solver { goal: Board("1238x4765"), order: TieOrder("dlru"), .. } Solution("dr") [Down, Right] Grid("12/3x")"#
    );
    assert_eq!(
        (solver.goal(), solver.tie_order(), TieOrder::default()),
        (Board::SPIRAL, order, TieOrder::STANDARD)
    );
    assert_eq!(<[u8; 9]>::from(Board::SPIRAL), [1, 2, 3, 8, 0, 4, 7, 6, 5]);
    assert_eq!(Shape::default(), shape("3x3"));
}

#[test]
#[should_panic = "2 boards, but room for 1 solutions"]
fn solve_many_refuses_unequal_slices() {
    tilebase::solve_many(&[Board::STANDARD; 2], &mut [None]);
}

#[test]
#[should_panic = "1 boards, but room for 2 solutions"]
fn a_solver_refuses_unequal_slices() {
    Solver::new(Board::SPIRAL).solve_many(&[Board::STANDARD], &mut [None; 2]);
}

#[test]
fn public_types_cross_threads_and_errors_are_errors() {
    fn value<T: Copy + Send + Sync + std::fmt::Debug>(value: T) -> bool {
        !format!("{value:?}").is_empty()
    }
    fn error(error: impl std::error::Error + Send + Sync + 'static) -> bool {
        !error.to_string().is_empty()
    }
    assert!(value((
        Board::STANDARD,
        Solver::default(),
        Solver::default().hint(Board::SPIRAL),
        VectorPath::widest()
    )));
    assert!(
        error(Board::new([0; 9]).unwrap_err())
            && error("".parse::<Board>().unwrap_err())
            && error(Shape::new(0, 0).unwrap_err())
    );
}

#[cfg(feature = "serde")]
#[test]
fn serde_uses_the_displayed_strings_and_validates_them() {
    type Values = (Board, Solution, Move, Grid, Shape, TieOrder, Notation);
    let json = r#"["23415x768","ull","r","1 2 3 4/5 6 7 8/9 10 x 11","2x3","dlru","tiles"]"#;
    let values: Values = serde_json::from_str(json).unwrap();
    assert_eq!(values.0.distance(), Some(19));
    assert_eq!(serde_json::to_string(&values).unwrap(), json);
    assert_eq!(serde_json::from_reader::<_, Values>(json.as_bytes()).unwrap(), values);

    let refusal = |json| serde_json::from_str::<Board>(json).unwrap_err().to_string();
    assert!(refusal(r#""11345678x""#).contains("tile 1 appears twice"));
    assert!(refusal("7").contains(r#"expected a string such as "23415x768""#));
    assert!(serde_json::from_str::<Solution>(r#""uq""#).is_err());
}

#[test]
fn a_game_can_play_by_tile_cell_or_sequence() {
    let board = Board::try_from(&[1, 2, 3, 4, 0, 6, 7, 5, 8][..]).unwrap();
    assert_eq!(
        (board.move_of_tile(5), board.move_of_cell(7)),
        (Some(Move::Down), Some(Move::Down))
    );
    assert_eq!(
        (board.move_of_tile(1), board.move_of_cell(4), board.move_of_cell(99)),
        (None, None, None)
    );
    assert!(!board.is_solved() && board.apply([Move::Down, Move::Right]).unwrap().is_solved());
    let error = board.apply([Move::Down, Move::Down]).unwrap_err();
    assert_eq!((error.at, error.direction), (2, Move::Down));
    assert!(matches!(Board::try_from(&[1, 0][..]), Err(BoardError::CellCount { found: 2, .. })));

    let grid: Grid = "123/4x5".parse().unwrap();
    assert_eq!((grid.move_of_tile(2), grid.move_of_cell(5)), (Some(Move::Up), Some(Move::Right)));
    assert!(!grid.is_solved() && grid.apply([Move::Right]).unwrap().is_solved());
    assert_eq!(Solution::from_moves([Move::Up; 31]).map(Solution::len), Some(31));
    assert_eq!(Solution::from_moves([Move::Up; 32]), None);
}

#[test]
fn a_goal_has_its_names_everywhere_and_in_any_case() {
    for (name, board) in [
        ("STANDARD", Board::STANDARD),
        ("Blank-First", Board::BLANK_FIRST),
        ("SPIRAL", Board::SPIRAL),
        ("snail", Board::SPIRAL),
    ] {
        assert_eq!((Board::named(name), name.parse()), (Some(board), Ok(board)));
        assert_eq!(Grid::named(Shape::EIGHT_PUZZLE, name), Some(board.into()));
    }
}

#[test]
fn parse_errors_have_kinds() {
    use tilebase::text::ParseErrorKind::*;
    for (text, kind) in [
        ("1 2 3 4 5 6 7 qq x", Unrecognised),
        ("1 2 3 4 5 6 7 x", CellCount),
        ("1 2 3 4 5 6 7 44 x", TileOutOfRange),
        ("11345678x", RepeatedTile),
        ("123/45x", Size),
        ("123/45/678x", Rows),
        ("12345678x 12345678x", BoardCount),
    ] {
        assert_eq!(text.parse::<Board>().unwrap_err().kind(), kind, "{text}");
    }
    assert_eq!("u".repeat(32).parse::<Solution>().unwrap_err().kind(), TooManyMoves);
}

#[test]
fn every_display_takes_a_width() {
    let error = "1 2\n3 é".parse::<Board>().unwrap_err();
    let values: &[&dyn std::fmt::Display] = &[
        &Board::SPIRAL,
        &Move::Up,
        &shape("2x3"),
        &TieOrder::STANDARD,
        &Notation::Words.display(Board::SPIRAL, Move::ALL),
        &Shape::new(1, 1).unwrap_err(),
        &Board::new([0; 9]).unwrap_err(),
        &Board::STANDARD.apply([Move::Down]).unwrap_err(),
        &error,
        &error.reason(),
        #[cfg(feature = "alloc")]
        &tilebase::Puzzle::standard(tilebase::Size::FIFTEEN_PUZZLE),
        #[cfg(feature = "alloc")]
        &tilebase::PuzzleSolution::from_iter([Move::Up; 40]),
        #[cfg(feature = "table-file")]
        &tilebase::table::TableError::Inconsistent,
    ];
    for value in values {
        let padded = |value: &dyn std::fmt::Display| {
            format!("{value:150}|{value:>150}|{value:*^151}|{value:1}")
        };
        assert_eq!(padded(value), padded(&value.to_string()));
    }
}

#[test]
#[cfg(feature = "serde")]
fn hints_and_reports_serialise() {
    use serde_json::json;
    let (solver, board) = (Solver::default(), "12x453786".parse().unwrap());
    let moves = json!([
        {"move": "d", "tile": 3, "distance": 1, "optimal": true},
        {"move": "l", "tile": 2, "distance": 3, "optimal": false},
    ]);
    assert_eq!(
        json!(solver.hint(board)),
        json!({"distance": 2, "shortest_solutions": 1, "moves": moves})
    );
    let report = json!({
        "verdict": "unfinished", "length": 1, "distance": 2, "excess": null, "remaining": 1, "at": null,
        "passes_reversed": false, "error": null,
    });
    assert_eq!(json!(solver.check(board, "d", Notation::Letters, |_| {})), report);
}

/// Both have a short cut that checks every cell at once. `Grid::new` has none, and a comment keeps
/// text from it.
#[test]
fn short_cuts_agree_on_a_board_with_any_byte_in_any_cell() {
    for (blank, at) in (0..9).flat_map(|blank| (0..9).map(move |at| (blank, at))) {
        let mut sound = [0, 3, 1, 8, 5, 2, 7, 4, 6];
        sound.rotate_right(blank);
        for byte in 0..=u8::MAX {
            let mut cells = sound;
            cells[at] = byte;
            assert_eq!(Board::new(cells).map(Grid::from), Grid::new(shape("3x3"), &cells));

            let digits = cells.map(|tile| char::from(tile.wrapping_add(b'0')).to_string());
            for text in [digits.concat(), digits.join(" "), digits.join(",")] {
                let by_grammar = format!("{text}\n# the end").parse::<Board>();
                assert_eq!(text.parse::<Board>().ok(), by_grammar.ok(), "{text:?}");
            }
        }
    }
}
