//! What each command can print.

use clap::ValueEnum;

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum AnswerFormat {
    /// The moves, or `unsolvable`
    #[default]
    Moves,
    /// The number of moves, or -1
    Length,
    /// The boards, drawn side by side
    Steps,
    /// An animated picture, for one board
    Svg,
    /// A JSON object a line
    Json,
    /// A header, then a row a board
    Csv,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum ReportFormat {
    #[default]
    Text,
    Json,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum DataFormat {
    #[default]
    Text,
    Csv,
    Json,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum CheckFormat {
    /// A line for a person, which starts with the verdict
    #[default]
    Text,
    /// That line, and then the answer's boards, with its wasted moves marked
    Steps,
    /// A JSON object a line
    Json,
    /// A header, then a row an answer
    Csv,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum ApplyFormat {
    /// The board reached
    #[default]
    Board,
    /// The boards passed through, drawn side by side
    Steps,
    /// An animated picture
    Svg,
}
