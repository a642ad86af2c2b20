//! A histogram as a bar chart.

const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

pub fn draw(histogram: &[u32], width: usize) -> String {
    let most = histogram.iter().copied().max().unwrap_or(1);
    let digits = most.to_string().len().max("boards".len());
    let room = width.min(100).saturating_sub("distance  ".len() + digits + 2).max(1);
    let row = |(distance, &boards): (usize, &u32)| {
        format!("\n{distance:8}  {boards:digits$}  {}", bar(boards, most, room))
    };
    format!("distance  {:>digits$}", "boards")
        + &histogram.iter().enumerate().map(row).collect::<String>()
}

/// A bar that fills `room` columns when `part` is `whole`. It rounds up, so that only zero is empty.
pub fn bar(part: u32, whole: u32, room: usize) -> String {
    let eighths = (8 * room as u64 * u64::from(part)).div_ceil(whole.into()) as usize;
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}
