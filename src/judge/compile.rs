//! Compiles a student's work, and rules on the `compiles` check.

use anyhow::Result;

use super::{compile_hints, java_version};
use crate::assignment::{Built, CompileError, Lab, Sheet, Task, build_first};
use crate::locate::absent;
use crate::model::{Finding, Location, Unit, Work};
use crate::source::{self, Outline};

const ERRORS_SHOWN: usize = 5;

/// Tries each way of laying the files out. If none compiles, the first one's errors are reported.
pub fn compile<'a>(task: &Task<'a>, sheet: &mut Sheet<'_>) -> Result<Option<Box<dyn Lab + 'a>>> {
    match build(task, source::plans(task.work))? {
        Built::Ready(lab) => {
            sheet.pass("compiles");
            misnamed_classes(task.work).into_iter().for_each(|note| sheet.note(note));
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

/// Builds the task's program in the first of these layouts that compiles.
pub fn build<'a>(task: &Task<'a>, layouts: Vec<Vec<Unit>>) -> Result<Built<'a>> {
    build_first(task.workshop, task.manifest, &task.work.class, layouts, &task.work.data)
}

/// A note on each public class that is named unlike its file, which only we let pass.
fn misnamed_classes(work: &Work) -> Vec<String> {
    let files = source::own_files(work).into_iter().filter(|file| !file.pasted && !work.class.is_empty());
    let notes = files.filter_map(|file| {
        let outline = Outline::of(&file.text);
        let public = outline.nodes().next()?.parts().filter(|part| part.kind() != "method_declaration").find(|part| part.has_modifier("public"))?;
        let class = public.field("name")?.text();
        (class != source::stem(&file.name)).then(|| {
            format!(
                "Plain javac refuses {}, since its public class is called {class}. Give the file and the class \
                 the same name.",
                file.name
            )
        })
    });
    notes.collect()
}

fn finding(errors: &[CompileError], task: &Task<'_>) -> Finding {
    let is_missed = |file: &&str| {
        let mut words = errors.iter().flat_map(|error| error.message.split_whitespace());
        words.any(|word| word == source::stem(file))
    };
    let lacking = absent(task.manifest, task.work).into_iter().find(is_missed);
    let finding = Finding::new(match lacking {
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
    let (column, hint) = (Some(first.column).filter(|column| *column > 0), compile_hints::explain(first));
    let finding = Finding { column, hint: hint.filter(|_| lacking.is_none()), ..finding };
    let finding = finding.detail(detail).at(first.location.clone());
    if errors.len() == 1 && first.message == headline { finding } else { finding.output(shown.join("\n")) }
}
