//! `tilebase list`

use anyhow::Result;

use crate::args::{AnswerFormat, DataFormat, ListArgs, Selection};
use crate::console::Console;
use crate::keep::Kept;
use crate::render::boards::BoardPrinter;
use crate::render::printer::{BATCH_LEN, Printer};
use crate::setup::Setup;

pub fn run(args: ListArgs, console: &mut Console) -> Result<()> {
    let Selection { distance, format, layout, puzzle } = args.selection;
    let setup = Setup::new(puzzle, args.moves.prefer, Default::default())?;
    let mut plain = BoardPrinter::new(layout, setup.blank, format == DataFormat::Text, console)?;
    let engine = &setup.engine;
    let goal = &setup.default_goal();
    let explain = |error| setup.explain(error, goal);
    let distances = distance.unwrap_or(0..=u8::MAX);
    let farthest = engine.histogram(goal).map_err(explain)?.len() - 1;
    if usize::from(*distances.start()) > farthest {
        console
            .note(format_args!("no board is that far away: the greatest distance is {farthest}"))?;
    }
    let mut boards =
        engine.boards(goal, distances).map_err(explain)?.map(|board| board.map_err(explain));
    let format = match format {
        DataFormat::Text => return boards.try_for_each(|board| plain.print(&board?, console)),
        DataFormat::Csv => AnswerFormat::Csv,
        DataFormat::Json => AnswerFormat::Json,
    };

    let mut printer = Printer::new(format, args.moves.notation.of_moves()?, &setup);
    let kept = &Kept::default();
    loop {
        let pairs = boards.by_ref().take(BATCH_LEN).map(|board| Ok((board?, goal.clone())));
        let pairs = pairs.collect::<Result<Vec<_>>>()?;
        if pairs.is_empty() {
            return printer.finish(kept, console);
        }
        engine.solve_many(&pairs, |at, solution| {
            printer.answer(&pairs[at].0, goal, solution.map_err(explain)?.as_ref(), kept, console)
        })?;
    }
}
