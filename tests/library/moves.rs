//! Reading and writing moves.

use tilebase::{Board, Move, Notation, Solution, Solver, TieOrder};

const SAMPLE: &str = "23415x768";

#[test]
fn moves_read_as_people_type_them() {
    for text in [
        "ulDR",
        "Up, left; DOWN right.",
        "['Up', 'Left', 'Down', 'Right']",
        "UpLeftDownRight",
        "↑←↓→",
        "⬆️⬅️⬇️➡️",
        "上、左、下、右",
        "# u -> l -> d -> r",
        "ｕｌｄｒ",
    ] {
        assert_eq!(text.parse::<Solution>().unwrap().to_string(), "uldr", "{text}");
    }
    assert_eq!(
        ("RIGHT".parse(), "d l r u".parse::<TieOrder>().unwrap().to_string()),
        (Ok(Move::Right), "dlru".into())
    );
    assert!(
        ["", "ud"].iter().all(|text| text.parse::<Move>().is_err())
            && ["udl", "udll", "udlru"].iter().all(|text| text.parse::<TieOrder>().is_err())
    );
    assert!("Speed".parse::<Notation>().is_err());

    let check = |answer: &str, notation| {
        Solver::default().check(SAMPLE.parse().unwrap(), answer, notation, |_| {})
    };
    assert_eq!(
        [check("D R2 u12", Notation::Speed).length, check("432, 1", Notation::Tiles).length],
        [Some(15), Some(4)]
    );
    for (answer, notation, message) in [
        ("up lfet down", Notation::Words, r#""lfet" is not a move"#),
        ("ullddrurdllurdruldrq!", Notation::Letters, r#""q" is not a move"#),
        ("ullddrurdllurdruq", Notation::Letters, r#""ullddrurdllurdruq" is not a move"#),
        ("D0", Notation::Speed, r#""D0" is not a move"#),
        ("D1000", Notation::Speed, r#""D1000" is not a move"#),
        ("4 q", Notation::Tiles, r#""q" is not a tile"#),
    ] {
        assert_eq!(check(answer, notation).unreadable.unwrap().to_string(), message);
    }
    assert_eq!(
        Notation::Speed.display(Board::STANDARD, "ullddd".parse::<Solution>().unwrap()).to_string(),
        "DR2U3"
    );
    assert_eq!(
        Notation::Tiles.display(Board::STANDARD, [Move::Down, Move::Up, Move::Right]).to_string(),
        "? 6 ?"
    );
}
