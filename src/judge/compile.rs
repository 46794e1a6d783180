//! Compiles a student's work, and rules on the `compiles` check.

use anyhow::Result;

use crate::assignment::{Built, CompileError, Lab, Sheet, Task, build_first};
use crate::model::Finding;
use crate::source;

const ERRORS_SHOWN: usize = 5;

/// Tries each way of laying the files out. If none compiles, the first one's errors are reported.
pub fn compile<'a>(task: &Task<'a>, sheet: &mut Sheet<'_>) -> Result<Option<Box<dyn Lab + 'a>>> {
    match build_first(task.workshop, task.manifest, &task.work.class, source::plans(task.work))? {
        Built::Ready(lab) => {
            sheet.pass("compiles");
            Ok(Some(lab))
        }
        Built::Refused(errors) => {
            sheet.fail("compiles", finding(&errors));
            Ok(None)
        }
    }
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
