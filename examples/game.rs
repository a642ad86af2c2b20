//! A sliding puzzle in the terminal: `cargo run --example game`.

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::ops::RangeInclusive;

use tilebase::{Engine, Move, Puzzle, PuzzleSolution, Size};

const HELP: &str = "Type a tile in line with the gap to push it, or: hint, undo, scramble, easy, \
    a size up to 9x9, quit. A word's first letter is enough.";
const LONGEST_SIDE: usize = 9;
const EASY_MOVES: u32 = 12;

fn main() -> Result<(), Box<dyn Error>> {
    let random = RandomState::new();
    let mut game = Game::scrambled(Size::EIGHT_PUZZLE, random.hash_one(0))?;
    let mut message = HELP.to_owned();
    let mut lines = io::stdin().lines();
    for turn in 1.. {
        print!("\n{}\n{message}\n> ", game.picture());
        io::stdout().flush()?;
        match lines.next().transpose()?.as_deref().map(str::trim) {
            None | Some("q" | "quit") => break,
            Some(command) => message = game.obey(command, random.hash_one(turn))?,
        }
    }
    Ok(())
}

struct Game {
    board: Puzzle,
    /// It is found once, and then follows the player, so a hint costs nothing.
    solution: PuzzleSolution,
    /// What the scramble's distance lies between.
    best: RangeInclusive<u32>,
    history: Vec<Move>,
}

impl Game {
    fn scrambled(size: Size, seed: u64) -> Result<Game, Box<dyn Error>> {
        Game::new(Engine::new().scramble(&Puzzle::standard(size), .., seed)?)
    }

    fn new(board: Puzzle) -> Result<Game, Box<dyn Error>> {
        let goal = Puzzle::standard(board.size());
        // Above 4×4, a shortest solution is out of reach.
        let engine = Engine::new().quick(board.size().cell_count() > 16);
        let solution = engine.solve(&board, &goal)?.ok_or("a scramble can be solved")?;
        let best = match engine.finds_shortest(&goal) {
            true => solution.len() as u32..=solution.len() as u32,
            false => engine.bounds(&board, &goal)?.ok_or("a scramble has a distance")?,
        };
        Ok(Game { board, solution, best, history: Vec::new() })
    }

    /// Does what the player typed, and returns what to tell them.
    fn obey(&mut self, command: &str, seed: u64) -> Result<String, Box<dyn Error>> {
        let size = self.board.size();
        match (command, command.parse::<Size>(), command.parse::<u16>()) {
            ("h" | "hint", ..) => return Ok(self.hint()),
            ("u" | "undo", ..) => match self.history.pop() {
                Some(last) => self.make(last.opposite())?,
                None => return Ok("There is no move to undo.".into()),
            },
            ("s" | "scramble", ..) => *self = Game::scrambled(size, seed)?,
            ("e" | "easy", ..) => {
                *self = Game::new(Engine::new().walk(&Puzzle::standard(size), EASY_MOVES, seed))?;
            }
            (_, Ok(size), _) if size.rows().max(size.columns()) <= LONGEST_SIDE => {
                *self = Game::scrambled(size, seed)?;
            }
            (_, _, Ok(tile)) => {
                let Some(push) = self.board.push_of_tile(tile) else {
                    return Ok(format!("No tile {tile} is in line with the gap."));
                };
                for direction in push {
                    self.make(direction)?;
                    self.history.push(direction);
                }
            }
            _ => return Ok(HELP.into()),
        }
        Ok(self.score())
    }

    fn make(&mut self, direction: Move) -> Result<(), Box<dyn Error>> {
        self.board = self.board.apply([direction])?;
        self.solution.advance(direction);
        Ok(())
    }

    fn score(&self) -> String {
        let moves = self.history.len();
        match (self.best.start(), self.best.end()) {
            _ if !self.board.is_solved() => format!("Moves: {moves}."),
            (least, most) if least == most => format!("Solved in {moves}! The best was {least}."),
            (least, most) => format!("Solved in {moves}! The best was from {least} to {most}."),
        }
    }

    fn hint(&self) -> String {
        let after = self.solution.first().and_then(|direction| self.board.slide(direction));
        let gap = after.and_then(|after| after.place_of(0));
        match gap.and_then(|(row, column)| self.board.tile_at(row, column)) {
            Some(tile) if !self.board.is_solved() => format!("Slide {tile}."),
            _ => "It is solved already.".into(),
        }
    }

    fn picture(&self) -> String {
        let mut picture = String::new();
        for (count, tile) in (1..).zip(self.board.cells()) {
            picture += &if tile == 0 { "  .".into() } else { format!("{tile:3}") };
            if count % self.board.size().columns() == 0 {
                picture.push('\n');
            }
        }
        picture
    }
}

#[test]
fn hints_win_at_each_size_and_undo_goes_back_to_the_scramble() {
    let mut game = Game::scrambled(Size::EIGHT_PUZZLE, 1).unwrap();
    for start in ["4x4", "easy", "6x6", "3x3"] {
        game.obey(start, 2).unwrap();
        let scramble = game.board.clone();
        let (least, most) = game.best.clone().into_inner();
        let mut said = String::new();
        while let Some(tile) = game.obey("hint", 0).unwrap().strip_prefix("Slide ") {
            said = game.obey(tile.trim_end_matches('.'), 0).unwrap();
        }
        let best =
            if start == "6x6" { format!("from {least} to {most}") } else { most.to_string() };
        assert_eq!(said, format!("Solved in {most}! The best was {best}."));
        while game.obey("undo", 0).unwrap().starts_with("Moves") {}
        assert_eq!((&game.board, game.solution.len()), (&scramble, most as usize));
    }
    assert_eq!(game.obey("99", 0).unwrap(), "No tile 99 is in line with the gap.");
    assert_eq!(game.obey("-1", 0).unwrap(), HELP);
}
