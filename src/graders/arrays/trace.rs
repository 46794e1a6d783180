//! `loop-trace`: a table of what each pass of the bar graph's outer loop does.

use anyhow::Result;

use super::console::counts;
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::model::{Finding, Location};
use crate::read::{self, Pass};
use crate::reference::arrays::joined;
use crate::reference::arrays::trace::{self, COUNTS};

/// How many stars a pass prints, by each way of tracing the inner loop: its rows only comment on
/// the finished line, or each shows the line so far, or each shows what it adds.
const STAR_COUNTS: [fn(&Pass) -> usize; 3] = [
    |pass| match pass.stars.split_first() {
        Some((line, [.., last])) if pass.restated && pass.stars.iter().sum::<usize>() != 2 * line => *last,
        first => first.map_or(0, |(line, _)| *line),
    },
    |pass| pass.stars.last().copied().unwrap_or(0),
    |pass| pass.stars.iter().sum(),
];

pub struct Trace;

impl Grader for Trace {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        let [] = counts(console, [])?;
        Ok(write!(console.output, "{}", trace::table())?)
    }

    fn inspect(&self, task: &Task<'_>, sheet: &mut Sheet<'_>) {
        let document = &task.work.target;
        let mut passes = read::passes(&document.text);
        // The loop's test is made once more, with i at 11, but that pass does nothing.
        passes.retain(|pass| pass.counter as usize != COUNTS.len() || pass.label.is_some());
        let traced: Vec<(&Pass, usize)> =
            passes.iter().filter_map(|pass| Some((pass, *COUNTS.get(pass.counter as usize)?))).collect();
        if traced.is_empty() {
            return sheet
                .fail("passes", Finding::new("the document holds no table of i, arrayA[i] and the output"));
        }
        let wrong_stars =
            |stars: fn(&Pass) -> usize| traced.iter().filter(move |(pass, count)| stars(pass) != *count);
        let stars =
            STAR_COUNTS.into_iter().min_by_key(|stars| wrong_stars(*stars).count()).unwrap_or(STAR_COUNTS[0]);
        let element = |pass: &Pass| pass.element.map_or("nothing".to_owned(), |element| element.to_string());
        let rows = passes.iter().take(40).map(|pass| {
            trace::row(pass.counter, element(pass), &trace::bar(pass.label, stars(pass).min(40)))
        });
        let understood = trace::heading() + &rows.collect::<String>();
        let mut rule = |check: &str, cause: &str, fault: Option<(Option<&Pass>, String)>| {
            let finding = |(pass, detail): (Option<&Pass>, String)| {
                let location = pass.map(|pass| Location { file: document.path.clone(), line: pass.line });
                Finding::new(cause).detail(detail).at(location).diff(trace::table(), &understood)
            };
            sheet.judge(check, fault.map(finding).map_or(Ok(()), Err));
        };

        let missing: Vec<usize> = (0..COUNTS.len())
            .filter(|counter| passes.iter().all(|pass| pass.counter as usize != *counter))
            .collect();
        let lacking = (!missing.is_empty())
            .then(|| (None, format!("there is no row for i = {}", joined(&missing, ", "))));
        let extra = passes.iter().find(|pass| pass.counter as usize >= COUNTS.len() && pass.label.is_some());
        let extra =
            extra.map(|pass| (Some(pass), format!("the loop has ended before i is {}", pass.counter)));
        rule("passes", "the trace does not run from i = 0 to i = 10", lacking.or(extra));

        let wrong = traced.iter().find(|(pass, count)| pass.element != Some(*count as f64));
        let wrong = wrong.map(|(pass, count)| {
            (Some(*pass), format!("arrayA[{}] is {count}, and the trace has {}", pass.counter, element(pass)))
        });
        rule("elements", "a value of arrayA[i] is wrong", wrong);

        let right_line = |(pass, count): &(&'_ Pass, usize)| {
            format!(
                "pass {} prints \"{}\"",
                pass.counter,
                trace::bar(Some(trace::label(pass.counter)), *count)
            )
        };
        let wrong = traced.iter().find(|(pass, _)| pass.label != Some(trace::label(pass.counter)));
        rule("labels", "a bar's label is wrong or missing", wrong.map(|row| (Some(row.0), right_line(row))));
        rule(
            "stars",
            "a bar has the wrong number of stars",
            wrong_stars(stars).next().map(|row| (Some(row.0), right_line(row))),
        );
    }

    fn grade(&self, _task: &Task<'_>, _lab: &mut dyn Lab, _sheet: &mut Sheet<'_>) -> Result<()> {
        anyhow::bail!("loop-trace is a document, and cannot be run")
    }
}
