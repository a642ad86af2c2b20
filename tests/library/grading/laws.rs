//! What holds of every answer, on seeded walks.

use proptest::prelude::*;
use tilebase::{
    Board, BoardLayout, Engine, Move, NamedGoal, Notation, Puzzle, Size, Solver, Verdict,
};

use crate::seeded;

/// A board, its goal, and a legal walk that solves it, with detours.
fn walks() -> impl Strategy<Value = (Puzzle, Puzzle, Vec<Move>)> {
    let sizes = prop::sample::select(&[(3, 3), (2, 3), (4, 4), (3, 5)][..]);
    (sizes, prop::collection::vec(0..4_usize, 1..16)).prop_map(|((rows, columns), choices)| {
        let goal = Puzzle::goal(Size::new(rows, columns).unwrap(), NamedGoal::Spiral);
        let (mut board, mut walk) = (goal.clone(), Vec::new());
        for choice in choices {
            let direction = board.legal_moves().cycle().nth(choice).unwrap();
            board = board.slide(direction).unwrap();
            walk.insert(0, direction.opposite());
        }
        (board, goal, walk)
    })
}

/// Every way to write the moves. Tiles and boards can be written only for legal ones.
fn forms(board: &Puzzle, moves: &[Move]) -> Vec<String> {
    let each = |notation: Notation| -> Vec<String> {
        let all = notation.display_on(board, moves.iter().copied()).to_string();
        all.split(' ').filter(|item| !item.is_empty()).map(String::from).collect()
    };
    let arrows = moves.iter().map(|&direction| ["↑", "↓", "←", "→"][direction as usize].to_owned());
    let mut lists = vec![
        each(Notation::Words),
        moves.iter().map(|step| step.to_string().to_uppercase()).collect(),
    ];
    if board.apply(moves.iter().copied()).is_ok() {
        let boards: Vec<_> = (0..=moves.len())
            .map(|len| board.apply(moves[..len].iter().copied()).unwrap())
            .collect();
        lists.push(each(Notation::Tiles));
        let shown = each(Notation::Words).into_iter().zip(&boards[1..]);
        lists.push(shown.map(|(word, board)| format!("{word}\n{board}")).collect());
        lists.push(boards.iter().map(Puzzle::to_string).collect());
        lists.push(
            boards[1..].iter().map(|board| BoardLayout::Grid.display(board).to_string()).collect(),
        );
    }
    let mut forms = vec![arrows.collect::<String>()];
    for items in lists.iter().filter(|items| !items.is_empty()) {
        forms.extend([" ", ", ", "\n", " → ", " -> ", " then "].map(|gap| items.join(gap)));
        forms
            .push((1..).zip(items).map(|(at, item)| format!("Step {at}: move {item}\n")).collect());
        forms.push(format!("Answer: \\boxed{{{}}} ({} moves)", items.join(", "), moves.len()));
        // A lone tile under its count looks like two tiles.
        if items.len() > 1 {
            forms.push(format!("<answer>{}\n{}</answer>", moves.len(), items.join(" ")));
        }
        forms.push(format!("Solution: {0}\nFinal answer: {0}\nNodes: 7", items.join(" ")));
        forms.push(format!("path = {items:?}").replace("\\n", " "));
    }
    forms
}

/// A word that no list of `data/` has, and that spells no moves: one that would turn an answer's
/// meaning, or any letters.
fn unlisted_words() -> impl Strategy<Value = String> {
    const LISTS: [&str; 2] = [
        include_str!("../../../data/answer_words.txt"),
        include_str!("../../../data/unsolvable.txt"),
    ];
    let is_unlisted = |word: &String| {
        let lines =
            LISTS.iter().flat_map(|list| list.lines()).filter(|line| !line.starts_with('#'));
        let mut listed = lines.flat_map(|line| line.split([' ', '|', '?']));
        let letters = ["left", "right", "down", "up"]
            .iter()
            .fold(word.to_lowercase(), |rest, spelling| rest.replace(spelling, ""));
        !listed.any(|known| known.eq_ignore_ascii_case(word))
            && letters.contains(|c| !"udlr".contains(c))
    };
    let turning = ["Wrong", "never", "undo", "twice", "reversed", "or", "but", "\\neg", "错"];
    prop_oneof![prop::sample::select(turning.to_vec()).prop_map(String::from), "[a-zA-Z]{1,7}"]
        .prop_filter("the word is listed", is_unlisted)
}

/// `text` with `word` at each place where a word may start or end, bare and as a label.
fn insertions<'a>(text: &'a str, word: &'a str) -> impl Iterator<Item = String> + 'a {
    let is_in_word = |at: usize| {
        text[..at].ends_with(char::is_alphanumeric) && text[at..].starts_with(char::is_alphanumeric)
    };
    let places = (0..=text.len()).filter(move |&at| text.is_char_boundary(at) && !is_in_word(at));
    places.flat_map(move |at| {
        let (before, after) = text.split_at(at);
        [" ", ": ", "\n"].map(|end| format!("{before} {word}{end}{after}"))
    })
}

proptest! {
    #![proptest_config(seeded::cases(200))]

    #[test]
    fn no_unlisted_word_leaves_moves_passing(
        (board, goal, moves) in walks(),
        form: prop::sample::Index,
        word in unlisted_words(),
    ) {
        let read = |text: &str| board.read_moves(text, Notation::Letters);
        let forms = forms(&board, &moves);
        let form = form.get(&forms);
        prop_assert_eq!(board.apply(read(form).unwrap().iter()), Ok(goal));
        for text in insertions(form, &word) {
            prop_assert!(read(&text).is_err(), "{}", text);
        }
    }

    #[test]
    fn no_unlisted_word_leaves_a_claim_passing(
        (board, notation, claim) in prop::sample::select(&[
            ("21345678x", Notation::Letters, "Answer: This puzzle is unsolvable (odd parity)."),
            ("21345678x", Notation::Letters, "<answer>There is no solution</answer>"),
            ("21345678x", Notation::Length, "Case 1: \\boxed{-1}"),
            ("1235x6478", Notation::Length, "The shortest solution is **4** moves.\nTime: 2 s"),
        ][..]),
        word in unlisted_words(),
    ) {
        let board: Board = board.parse().unwrap();
        let verdict = |text: &str| Solver::default().check(board, text, notation, |_| {}).verdict;
        prop_assert_eq!(verdict(claim), Verdict::Optimal);
        for text in insertions(claim, &word) {
            prop_assert_eq!(verdict(&text), Verdict::Unreadable, "{}", text);
        }
    }
}

proptest! {
    #![proptest_config(seeded::cases(150))]

    #[test]
    fn every_form_gets_the_verdict_of_the_letters(
        (board, goal, mut moves) in walks(),
        slip in prop::option::of((any::<prop::sample::Index>(), prop::option::of(0..4_usize))),
    ) {
        match slip {
            Some((at, Some(other))) => *at.get_mut(&mut moves) = Move::ALL[other],
            Some((at, None)) => _ = moves.remove(at.index(moves.len())),
            None => {}
        }
        let engine = Engine::new();
        let letters: String = moves.iter().map(|step| step.letter()).collect();
        let judged = |text: &str| {
            let found = engine.check(&board, &goal, text, Notation::Letters).unwrap();
            let wasted: Vec<usize> = found.wasted().map(|wasted| wasted.at).collect();
            (found.report.verdict, found.report.length, found.report.excess, wasted, found.end)
        };
        let wanted = judged(&letters);
        prop_assert_eq!(wanted.0.passes(), board.apply(moves.iter().copied()).as_ref() == Ok(&goal));
        if let Some(excess) = wanted.2 {
            prop_assert_eq!(2 * wanted.3.len(), excess);
        }
        for form in forms(&board, &moves) {
            prop_assert_eq!(&judged(&form), &wanted, "{}", form);
        }
    }

    #[test]
    fn no_added_word_or_move_is_passed_over(
        (board, goal, moves) in walks(),
        place: prop::sample::Index,
    ) {
        // After a lone tile, a direction may be that tile's own.
        prop_assume!(moves.len() > 1);
        let engine = Engine::new();
        let passes = |text: &str| {
            engine.check(&board, &goal, text, Notation::Letters).unwrap().report.verdict.passes()
        };
        let false_count = if moves.len() == 2 { "3" } else { "2" };
        let added = ["up", "L", "←", false_count, "not", "undo", "twice", "?"];
        for form in forms(&board, &moves) {
            prop_assert!(passes(&form), "{}", form);
            // A number in a label may be the number of a try, and one in statistics is passed over.
            let body = form.find([':', '=']).unwrap_or(0)..form.find("\nFinal").unwrap_or(form.len());
            let gaps = form.match_indices([' ', '\n']).map(|(at, _)| at).filter(|at| body.contains(at));
            let gaps: Vec<usize> = gaps.chain([body.end]).collect();
            let (before, after) = form.split_at(*place.get(&gaps));
            // Where arrows part tiles, one more makes each the direction of its tile.
            for word in added.into_iter().filter(|&word| word != "←" || !form.contains('→')) {
                // One more move changes the blank's colour on a chessboard, so it cannot end at the goal.
                let text = format!("{before} {word}{after}");
                prop_assert!(!passes(&text), "{}", text);
            }
        }
    }
}
