//! `tilebase hint`

use anyhow::Result;
use serde::Serialize;
use tilebase::{
    Engine, EngineError, Hint, Metric, Notation, Puzzle, PuzzleSolution, TileName, rows,
};

use crate::args::{HintArgs, ReportFormat};
use crate::console::{Console, counted};
use crate::input::Input;
use crate::session::{Job, Session};
use crate::setup::Setup;

/// A whole hint, or under `--quick` a solution whose first move is the hint.
enum Advice {
    Exact(Box<Hint<u32, u16>>),
    Quick(PuzzleSolution),
}

pub fn run(args: HintArgs, console: &mut Console) -> Result<()> {
    let setup = Setup::new(args.puzzle, args.moves.prefer, args.search.timeout)?
        .quick(args.search)
        .effort(args.effort);
    let mut input = Input::new(args.inputs, &setup, args.reading, console)?;
    let is_json = (args.format == ReportFormat::Json).then_some(true);
    let keys = ["distance", "shortest_solutions", "moves", "at_least", "at_most"];
    input.keep.prepare(is_json, "json", &keys)?;
    let metric = setup.metric;
    let notation = args.moves.notation.of_moves()?;
    let session = Session::new(setup);
    while let Some(job) = session.next_job(&mut input, console)? {
        let (Job { board, goal, kept, .. }, advice) =
            match session.ask(job, &input, console, advise)? {
                Ok(advised) => advised,
                Err(refusal) => {
                    match args.format {
                        ReportFormat::Text => refusal.text(console),
                        ReportFormat::Json => refusal.json(None, console),
                    }?;
                    continue;
                }
            };
        match (&advice, args.format) {
            (Advice::Exact(hint), ReportFormat::Json) => {
                kept.json(&rows::hinted(&board, &goal, hint, notation), console)
            }
            (Advice::Exact(hint), ReportFormat::Text) => {
                print(&board, &goal, hint, notation, console)
            }
            (Advice::Quick(solution), format) => {
                let hint = QuickHint::new(&board, &goal, solution, metric, notation)?;
                if format == ReportFormat::Json {
                    kept.json(&hint, console)
                } else {
                    hint.print(console)
                }
            }
        }?;
        session.answered(&board, &goal, board.can_reach(&goal), console)?;
    }
    session.unsolvable.borrow().finish(console)
}

fn advise(engine: &Engine, Job { board, goal, .. }: &Job) -> Result<Advice, EngineError> {
    match engine.hint(board, goal) {
        Err(EngineError::NotSearched) => {
            Ok(Advice::Quick(engine.solve(board, goal)?.unwrap_or_default()))
        }
        outcome => outcome.map(|hint| Advice::Exact(Box::new(hint))),
    }
}

/// It has a hint's keys, with `null` for what only a search could tell.
#[derive(Serialize)]
struct QuickHint<'a> {
    board: &'a Puzzle,
    goal: &'a Puzzle,
    distance: (),
    shortest_solutions: (),
    at_most: usize,
    moves: Vec<QuickMove<'a>>,
}

#[derive(Serialize)]
struct QuickMove<'a> {
    r#move: String,
    tile: TileName<'a>,
    distance: (),
    optimal: (),
}

impl<'a> QuickHint<'a> {
    fn new(
        board: &'a Puzzle,
        goal: &'a Puzzle,
        solution: &PuzzleSolution,
        metric: Metric,
        notation: Notation,
    ) -> Result<Self> {
        let mut moves = Vec::new();
        if let Some(push) = metric.pushes(solution.iter()).next() {
            let written = notation.display_on(board, push);
            let tile = board.names().nth(board.apply(push)?.blank()).unwrap_or(TileName::Blank);
            moves.push(QuickMove { r#move: written.to_string(), tile, distance: (), optimal: () });
        }
        let at_most = metric.length(solution.iter());
        Ok(QuickHint { board, goal, distance: (), shortest_solutions: (), at_most, moves })
    }

    fn print(&self, console: &mut Console) -> Result<()> {
        let length = counted(self.at_most, "move");
        console
            .line(format_args!("{} to {}: a quick solution has {length}", self.board, self.goal))?;
        self.moves.iter().try_for_each(|first| {
            console.line(format_args!("  {}  tile {}", first.r#move, first.tile))
        })
    }
}

fn print(
    board: &Puzzle,
    goal: &Puzzle,
    hint: &Hint<u32, u16>,
    notation: Notation,
    console: &mut Console,
) -> Result<()> {
    let describe = |distance: Option<u32>| {
        distance.map_or("unsolvable".into(), |distance| format!("distance {distance}"))
    };
    let solutions = counted(hint.shortest_solutions, "shortest solution");
    console.line(format_args!("{board} to {goal}: {}, {solutions}", describe(hint.distance)))?;
    let moves =
        hint.moves().map(|legal| (notation.display_on(board, legal.push).to_string(), legal));
    let width = moves.clone().map(|(written, _)| written.chars().count()).max().unwrap_or(0);
    let names = hint.moves().map(|legal| board.name_of(legal.tile).to_string());
    let name_width = names.map(|name| name.chars().count()).max().unwrap_or(0);
    for (written, legal) in moves {
        let distance = describe(legal.distance);
        let mark = if legal.optimal { "  optimal" } else { "" };
        console.line(format_args!(
            "  {written:width$}  tile {:>name_width$}  {distance}{mark}",
            board.name_of(legal.tile)
        ))?;
    }
    Ok(())
}
