//! `loop-trace`: a table of what each pass of the bar graph's outer loop does.

mod columns;
pub(super) mod passes;
pub mod reference;

use anyhow::Result;

use self::passes::Pass;
use self::reference::COUNTS;
use super::console::counts;
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::model::{Finding, Location, joined};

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

/// A pass of the loop, with the element that it should show.
type Traced<'a> = (&'a Pass, usize);
/// The document's line, if one is at fault, and what is wrong.
type Mismatch = (Option<u32>, String);

pub struct Trace;

impl Grader for Trace {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        let [] = counts(console, [])?;
        Ok(write!(console.output, "{}", reference::table())?)
    }

    fn inspect(&self, task: &Task<'_>, sheet: &mut Sheet<'_>) {
        let document = &task.work.target;
        let mut passes = passes::passes(&document.text);
        // The loop's test is made once more, with i at 11, but that pass does nothing.
        passes.retain(|pass| pass.counter as usize != COUNTS.len() || pass.label.is_some());
        let traced: Vec<Traced<'_>> =
            passes.iter().filter_map(|pass| Some((pass, *COUNTS.get(pass.counter as usize)?))).collect();
        let numbered = document.text.lines().filter(|line| line.contains(char::is_numeric)).count();
        if traced.is_empty() && numbered >= COUNTS.len() && document.text.contains('*') {
            return sheet
                .review("passes", Finding::new("the document may hold a trace, but it could not be read"));
        }
        if traced.is_empty() {
            return sheet
                .fail("passes", Finding::new("the document holds no table of i, arrayA[i] and the output"));
        }
        let wrong_stars =
            |stars: fn(&Pass) -> usize| traced.iter().filter(move |(pass, count)| stars(pass) != *count);
        let stars =
            STAR_COUNTS.into_iter().min_by_key(|stars| wrong_stars(*stars).count()).unwrap_or(STAR_COUNTS[0]);
        let wrong_label = traced.iter().find(|(pass, _)| pass.label != Some(reference::label(pass.counter)));
        for (check, cause, fault) in [
            ("passes", "the trace does not run from i = 0 to i = 10", wrong_span(&passes)),
            ("elements", "a value of arrayA[i] is wrong", wrong_element(&traced)),
            ("labels", "a bar's label is wrong or missing", wrong_label.map(right_line)),
            ("stars", "a bar has the wrong number of stars", wrong_stars(stars).next().map(right_line)),
        ] {
            let finding = |(line, detail): Mismatch| {
                let location = line.map(|line| Location { file: document.path.clone(), line });
                Finding::new(cause)
                    .detail(detail)
                    .at(location)
                    .diff(reference::table(), understood(&passes, stars))
            };
            sheet.judge(check, fault.map(finding).map_or(Ok(()), Err));
        }
    }

    fn grade(&self, _task: &Task<'_>, _lab: &mut dyn Lab, _sheet: &mut Sheet<'_>) -> Result<()> {
        anyhow::bail!("loop-trace is a document, and cannot be run")
    }
}

fn wrong_span(passes: &[Pass]) -> Option<Mismatch> {
    let is_missing = |counter: &usize| passes.iter().all(|pass| pass.counter as usize != *counter);
    let missing: Vec<usize> = (0..COUNTS.len()).filter(is_missing).collect();
    if !missing.is_empty() {
        return Some((None, format!("there is no row for i = {}", joined(&missing, ", "))));
    }
    let extra = passes.iter().find(|pass| pass.counter as usize >= COUNTS.len() && pass.label.is_some())?;
    Some((Some(extra.line), format!("the loop has ended before i is {}", extra.counter)))
}

fn wrong_element(traced: &[Traced<'_>]) -> Option<Mismatch> {
    let (pass, count) = traced.iter().find(|(pass, count)| pass.element != Some(*count as f64))?;
    Some((
        Some(pass.line),
        format!("arrayA[{}] is {count}, and the trace has {}", pass.counter, element(pass)),
    ))
}

fn right_line((pass, count): &Traced<'_>) -> Mismatch {
    let bar = reference::bar(Some(reference::label(pass.counter)), *count);
    (Some(pass.line), format!("pass {} prints \"{bar}\"", pass.counter))
}

/// The trace as it was read, in the reference's layout.
fn understood(passes: &[Pass], stars: fn(&Pass) -> usize) -> String {
    let row = |pass: &Pass| {
        reference::row(pass.counter, element(pass), &reference::bar(pass.label, stars(pass).min(40)))
    };
    reference::heading() + &passes.iter().take(40).map(row).collect::<String>()
}

fn element(pass: &Pass) -> String {
    pass.element.map_or("nothing".to_owned(), |element| element.to_string())
}
