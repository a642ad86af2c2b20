//! A board that got no answer.

use anyhow::Result;
use serde::Serialize;

use crate::args::ReportFormat;
use crate::console::Console;
use crate::keep::Kept;

/// The JSON form of `invalid`.
#[derive(Serialize)]
pub struct Refusal {
    pub line: Option<u64>,
    pub error: String,
    #[serde(skip)]
    pub kept: Kept,
}

impl Refusal {
    pub fn print(&self, format: ReportFormat, console: &mut Console) -> Result<()> {
        match format {
            ReportFormat::Text => console.line("invalid"),
            ReportFormat::Json => self.kept.json(self, console),
        }
    }
}
