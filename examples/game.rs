//! A sliding puzzle in the terminal: `cargo run --example game`.

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::mem;

use tilebase::{Engine, Puzzle, Size};

const HELP: &str = "Type a tile to slide it, or: hint, undo, scramble, 3x3, 4x4, quit. \
    A word's first letter is enough.";

fn main() -> Result<(), Box<dyn Error>> {
    let random = RandomState::new();
    let mut game = Game::new(Size::EIGHT_PUZZLE, random.hash_one(0))?;
    let (mut message, mut lines) = (HELP.to_owned(), io::stdin().lines());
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
    engine: Engine,
    board: Puzzle,
    /// The board before each move.
    history: Vec<Puzzle>,
}

impl Game {
    fn new(size: Size, seed: u64) -> Result<Game, Box<dyn Error>> {
        let engine = Engine::new();
        let board = engine.scramble(&Puzzle::standard(size), .., seed)?;
        Ok(Game { engine, board, history: Vec::new() })
    }

    /// Does what the player typed, and returns what to tell them.
    fn obey(&mut self, command: &str, seed: u64) -> Result<String, Box<dyn Error>> {
        match command {
            "h" | "hint" => return self.hint(),
            "u" | "undo" => match self.history.pop() {
                Some(before) => self.board = before,
                None => return Ok("There is no move to undo.".into()),
            },
            "s" | "scramble" => *self = Game::new(self.board.size(), seed)?,
            "3x3" | "4x4" => *self = Game::new(command.parse()?, seed)?,
            _ => {
                let Ok(tile) = command.parse() else { return Ok(HELP.into()) };
                match self.board.slide_tile(tile) {
                    Some(after) => self.history.push(mem::replace(&mut self.board, after)),
                    None => return Ok(format!("No tile {tile} is next to the gap.")),
                }
            }
        }
        let solved = if self.board.is_solved() { " Solved!" } else { "" };
        Ok(format!("Moves: {}.{solved}", self.history.len()))
    }

    fn hint(&self) -> Result<String, Box<dyn Error>> {
        let best = self.engine.best_move(&self.board, &Puzzle::standard(self.board.size()))?;
        let after = best.and_then(|direction| self.board.slide(direction));
        // The tile that slides ends where the gap is now.
        Ok(match after.and_then(|after| after.cells().nth(self.board.blank())) {
            Some(tile) => format!("Slide {tile}."),
            None => "It is solved already.".into(),
        })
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
fn hints_win_at_both_sizes_and_undo_goes_back_to_the_scramble() {
    let mut game = Game::new(Size::EIGHT_PUZZLE, 1).unwrap();
    for size in ["4x4", "3x3"] {
        game.obey(size, 2).unwrap();
        let scramble = game.board.clone();
        let distance = game.engine.distance(&scramble, &Puzzle::standard(size.parse().unwrap()));
        let mut said = String::new();
        while let Some(tile) = game.obey("hint", 0).unwrap().strip_prefix("Slide ") {
            said = game.obey(tile.trim_end_matches('.'), 0).unwrap();
        }
        assert_eq!(said, format!("Moves: {}. Solved!", distance.unwrap().unwrap()));
        while game.obey("undo", 0).unwrap().starts_with("Moves") {}
        assert_eq!(game.board, scramble);
    }
    assert_eq!(game.obey("99", 0).unwrap(), "No tile 99 is next to the gap.");
    assert_eq!(game.obey("-1", 0).unwrap(), HELP);
}
