//! The trace of the bar graph's outer loop.

/// A bar's label: `60-69`, or `100` alone.
pub type BarLabel = (u32, Option<u32>);

/// The array that the bar graph draws.
pub const COUNTS: [usize; 11] = [0, 0, 0, 0, 0, 0, 1, 2, 4, 2, 1];

pub fn label(counter: u32) -> BarLabel {
    (counter * 10, (counter < 10).then_some(counter * 10 + 9))
}

/// A line of the chart.
pub fn bar(label: Option<BarLabel>, stars: usize) -> String {
    let label = match label {
        Some((low, Some(high))) => format!("{low:02}-{high:02}: "),
        Some((low, None)) => format!("{low}: "),
        None => String::new(),
    };
    format!("{label}{}", "*".repeat(stars)).trim_end().to_owned()
}

pub fn row(counter: impl ToString, element: impl ToString, output: &str) -> String {
    format!("{:<4}{:<11}{output}\n", counter.to_string(), element.to_string())
}

pub fn heading() -> String {
    row("i", "arrayA[i]", "output")
}

pub fn table() -> String {
    let rows =
        (0..).zip(COUNTS).map(|(counter, count)| row(counter, count, &bar(Some(label(counter)), count)));
    heading() + &rows.collect::<String>()
}
