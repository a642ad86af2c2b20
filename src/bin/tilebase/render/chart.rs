//! A histogram as a bar chart.

const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

pub fn draw(histogram: &[u32], width: usize) -> String {
    let most = histogram.iter().copied().max().unwrap_or(1);
    let digits = most.to_string().len().max("boards".len());
    let room = width.min(100).saturating_sub("distance  ".len() + digits + 2).max(1) as u64;
    let bar = |(distance, &boards): (usize, &u32)| {
        // Rounded up, so that no distance looks empty.
        let eighths = (8 * room * u64::from(boards)).div_ceil(most.into()) as usize;
        format!(
            "\n{distance:8}  {boards:digits$}  {}{}",
            "█".repeat(eighths / 8),
            EIGHTHS[eighths % 8]
        )
    };
    format!("distance  {:>digits$}", "boards")
        + &histogram.iter().enumerate().map(bar).collect::<String>()
}
