//! Bytes against time, on logarithmic axes.

use super::calls::Row;

const WIDTH: f64 = 760.0;
const HEIGHT: f64 = 440.0;
const LEFT: f64 = 70.0;
const BOTTOM: f64 = HEIGHT - 54.0;

pub fn draw(rows: &[Row]) -> String {
    // Designs without a table stand at the left edge.
    let x = |bytes: f64| LEFT + (bytes.max(100.0).log10() - 2.0) / 6.0 * (WIDTH - LEFT - 30.0);
    let y = |nanoseconds: f64| BOTTOM - (nanoseconds.log10() - 0.5) / 5.5 * (BOTTOM - 40.0);
    let text = |x: f64, y: f64, anchor: &str, words: &str| {
        format!(r#"<text x="{x:.0}" y="{y:.0}" text-anchor="{anchor}">{words}</text>"#)
    };
    let rule = |path: String| format!(r##"<path d="{path}" stroke="#dde2ea"/>"##);

    let mut parts = vec![
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" role="img" font-family="system-ui, sans-serif" font-size="13" fill="#25324a">"##
        ),
        "<title>Bytes of data against time a board, for Tilebase and each rival</title>".into(),
        r##"<rect width="100%" height="100%" rx="8" fill="#fff"/>"##.into(),
        text(LEFT - 50.0, 22.0, "start", "Time a board"),
        text(
            (WIDTH + LEFT) / 2.0,
            HEIGHT - 12.0,
            "middle",
            "Tables and heap. Lower and further left is better; green is Tilebase.",
        ),
    ];
    for (power, label) in (2..).zip(["none", "1 kB", "10 kB", "100 kB", "1 MB", "10 MB", "100 MB"])
    {
        let x = x(10_f64.powi(power));
        parts.extend([
            rule(format!("M{x:.0} 40V{BOTTOM}")),
            text(x, BOTTOM + 18.0, "middle", label),
        ]);
    }
    for (power, label) in (1..).zip(["10 ns", "100 ns", "1 µs", "10 µs", "100 µs", "1 ms"]) {
        let y = y(10_f64.powi(power));
        parts.extend([
            rule(format!("M{LEFT} {y:.0}H{}", WIDTH - 30.0)),
            text(LEFT - 8.0, y + 4.0, "end", label),
        ]);
    }
    let mut labels: Vec<(f64, f64, bool)> = Vec::new();
    for row in rows.iter().filter(|row| row.is_charted) {
        let (x, y) = (x(row.bytes as f64), y(row.nanoseconds));
        let colour = if row.is_ours { "#12875a" } else { "#b4541a" };
        parts.push(format!(r#"<circle cx="{x:.0}" cy="{y:.0}" r="5" fill="{colour}"/>"#));
        let is_free = |is_left: bool| {
            labels.iter().all(|&(other_x, other_y, other_is_left)| {
                other_is_left != is_left
                    || (other_x - x).abs() >= 60.0
                    || (other_y - y).abs() >= 13.0
            })
        };
        let goes_left = !is_free(false) || row.name.starts_with("tiny");
        // A third point in one place would only hide the others' names.
        if !is_free(goes_left) {
            continue;
        }
        // Near the right edge there is room only for the start of a name.
        let name = match row.name.split_once(',') {
            Some((start, _)) if x > 0.8 * WIDTH => start,
            _ => &row.name,
        };
        parts.push(if goes_left {
            text(x - 9.0, y + 4.0, "end", name)
        } else {
            text(x + 9.0, y + 4.0, "start", name)
        });
        labels.push((x, y, goes_left));
    }
    parts.join("\n") + "\n</svg>\n"
}
