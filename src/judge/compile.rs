//! Compiles a student's work, and rules on the `compiles` check.

use anyhow::Result;

use crate::assignment::{Build, Built, CompileError, Lab, Sheet, Task};
use crate::model::Finding;
use crate::source;

const ERRORS_SHOWN: usize = 5;

/// Tries each way of laying the files out. If none compiles, the first one's errors are reported.
pub fn compile<'a>(task: &Task<'a>, sheet: &mut Sheet<'_>) -> Result<Option<Box<dyn Lab + 'a>>> {
    let mut first_errors = None;
    for units in source::plans(task.work) {
        let class_path = &task.manifest.program.class_path;
        match task.workshop.build(&Build {
            units: &units,
            class: &task.work.class,
            class_path,
            limits: task.manifest.limits,
        })? {
            Built::Ready(lab) => {
                sheet.pass("compiles");
                return Ok(Some(lab));
            }
            Built::Refused(errors) => drop(first_errors.get_or_insert(errors)),
        }
    }
    sheet.fail("compiles", finding(&first_errors.unwrap_or_default()));
    Ok(None)
}

fn finding(errors: &[CompileError]) -> Finding {
    let finding = Finding::new("the program does not compile");
    let Some(first) = errors.first() else { return finding };
    let describe = |error: &CompileError| match &error.location {
        Some(location) => format!("{location}: {}", error.message),
        None => error.message.clone(),
    };
    let mut shown: Vec<String> = errors.iter().take(ERRORS_SHOWN).map(describe).collect();
    shown
        .extend((errors.len() > ERRORS_SHOWN).then(|| format!("… and {} more", errors.len() - ERRORS_SHOWN)));
    let headline = first.message.lines().next().unwrap_or_default();
    let detail = first
        .location
        .as_ref()
        .map_or(headline.to_owned(), |location| format!("{headline} at line {}", location.line));
    let finding = finding.detail(detail).at(first.location.clone());
    if errors.len() == 1 && first.message == headline { finding } else { finding.output(shown.join("\n")) }
}
