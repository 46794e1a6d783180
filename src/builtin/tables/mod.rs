//! The two programs whose output is fixed: the table of an array, and the bar graph of grades.

#[cfg(test)]
mod tests;

use anyhow::Result;

use super::loop_trace::reference as trace;
use crate::assignment::{Console, Grader};

const VALUES: [u32; 5] = [87, 56, 78, 99, 102];

/// Prints what a right program prints. The manifest does all the grading.
pub struct TableGrader(pub fn() -> String);

impl Grader for TableGrader {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        Ok(console.output.write_all(self.0().as_bytes())?)
    }
}

pub fn printf_table() -> String {
    let rows = VALUES.iter().enumerate().map(|(index, value)| format!("{index:5}{value:5}\n"));
    "Index  Value\n".to_owned() + &rows.collect::<String>()
}

pub fn bar_graph() -> String {
    let bars = (0..).zip(trace::COUNTS).map(|(counter, stars)| {
        let indent = if counter == 10 { "  " } else { "" };
        format!("{indent}{}\n", trace::bar(Some(trace::label(counter)), stars))
    });
    "Grade distribution:\n".to_owned() + &bars.collect::<String>()
}
