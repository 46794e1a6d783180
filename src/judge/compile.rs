//! Compiles a student's work, and rules on the `compiles` check.

use anyhow::Result;

use super::java_version;
use crate::assignment::{Built, CompileError, Lab, Sheet, Task, build_first};
use crate::locate::absent;
use crate::model::{Finding, Location};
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
            match java_version::doubt(&errors, task.work) {
                Some(doubt) => sheet.review("compiles", doubt),
                None => sheet.fail("compiles", finding(&errors, task)),
            }
            Ok(None)
        }
    }
}

fn finding(errors: &[CompileError], task: &Task<'_>) -> Finding {
    let is_missed = |file: &&str| {
        let mut words = errors.iter().flat_map(|error| error.message.split_whitespace());
        words.any(|word| word == source::stem(file))
    };
    let finding = Finding::new(match absent(task.manifest, task.work).into_iter().find(is_missed) {
        Some(file) => format!("{file} was not handed in, so the program does not compile"),
        None => "the program does not compile".to_owned(),
    });
    let Some(first) = errors.first() else { return finding };
    let describe = |error: &CompileError| match &error.location {
        Some(location) => format!("{location}: {}", error.message),
        None => error.message.clone(),
    };
    let mut shown: Vec<String> = errors.iter().take(ERRORS_SHOWN).map(describe).collect();
    shown
        .extend((errors.len() > ERRORS_SHOWN).then(|| format!("… and {} more", errors.len() - ERRORS_SHOWN)));
    let headline = first.message.lines().next().unwrap_or_default();
    let detail = match &first.location {
        Some(Location { file, line }) if *file == task.work.target.path && !source::is_given(file) => {
            format!("{headline} at line {line}")
        }
        Some(Location { file, line }) => format!("{headline} at line {line} of {file}"),
        None => headline.to_owned(),
    };
    let finding = finding.detail(detail).at(first.location.clone());
    if errors.len() == 1 && first.message == headline { finding } else { finding.output(shown.join("\n")) }
}
