//! A textbook IDA* that shares nothing with the library: Manhattan distance, and no pruning but
//! for the move that undoes the last.

use tilebase::Puzzle;

struct Plain<'a> {
    cells: Vec<usize>,
    /// By tile.
    homes: Vec<usize>,
    columns: usize,
    order: &'a str,
    found: Vec<String>,
}

/// Every shortest solution, in the tie order.
pub fn solutions(board: &Puzzle, goal: &Puzzle, order: &str) -> Vec<String> {
    let cells: Vec<usize> = board.cells().map(usize::from).collect();
    let mut homes = vec![0; cells.len()];
    goal.cells().enumerate().for_each(|(cell, tile)| homes[usize::from(tile)] = cell);
    let mut plain =
        Plain { cells, homes, columns: goal.size().columns(), order, found: Vec::new() };
    let tiles = (0..plain.cells.len()).filter(|&cell| cell != board.blank());
    let estimate = tiles.map(|cell| plain.steps_home(plain.cells[cell], cell)).sum();
    let mut bound = estimate;
    while plain.found.is_empty() {
        plain.descend(&mut String::new(), [board.blank(); 2], estimate, bound);
        bound += 1;
    }
    plain.found
}

impl Plain<'_> {
    fn steps_home(&self, tile: usize, cell: usize) -> usize {
        let (home, columns) = (self.homes[tile], self.columns);
        (home / columns).abs_diff(cell / columns) + (home % columns).abs_diff(cell % columns)
    }

    fn descend(
        &mut self,
        path: &mut String,
        [before, blank]: [usize; 2],
        estimate: usize,
        bound: usize,
    ) {
        if path.len() + estimate > bound {
            return;
        } else if estimate == 0 {
            return self.found.push(path.clone());
        }
        for letter in self.order.chars() {
            let next = match letter {
                'u' if blank >= self.columns => blank - self.columns,
                'd' if blank + self.columns < self.cells.len() => blank + self.columns,
                'l' if blank % self.columns > 0 => blank - 1,
                'r' if blank % self.columns + 1 < self.columns => blank + 1,
                _ => continue,
            };
            if next != before {
                let tile = self.cells[next];
                let estimate =
                    estimate + self.steps_home(tile, blank) - self.steps_home(tile, next);
                self.cells.swap(blank, next);
                path.push(letter);
                self.descend(path, [blank, next], estimate, bound);
                path.pop();
                self.cells.swap(blank, next);
            }
        }
    }
}
