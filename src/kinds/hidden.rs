//! Keeping hidden cases and checks out of students' feedback.

use crate::assignment::{Sheet, Task};
use crate::model::{Ending, Finding, Run, Transcript, Verdict};

/// The option that puts what is hidden from students into the findings.
pub const REVEAL: &str = "reveal";
/// Stands for a guessed reply's own description, whose prompt may repeat the input.
pub const HIDDEN_GUESS: &str = "a reply was a guess";

/// Whether it is hidden, and the settings do not reveal it.
pub fn is_concealed(is_hidden: bool, task: &Task<'_>) -> bool {
    is_hidden && !task.manifest.flag(REVEAL)
}

/// The finding, less all that would give a hidden input away. A visible failure is shown before it.
pub fn concealed(finding: Finding, is_hidden: bool, task: &Task<'_>) -> Finding {
    if !is_concealed(is_hidden, task) {
        return finding;
    }
    let bare = Finding { case: finding.case, location: finding.location, ..Finding::new(finding.cause) };
    bare.detail("the case is hidden").size(usize::MAX)
}

/// Records a check's verdict, with as much of its finding as students may see.
pub fn record(verdict: Verdict, check: &str, is_hidden: bool, task: &Task<'_>, sheet: &mut Sheet<'_>) {
    match verdict {
        Verdict::Right => sheet.pass(check),
        Verdict::Wrong(finding) => sheet.fail(check, concealed(finding, is_hidden, task)),
        Verdict::Doubtful(finding) => sheet.review(check, concealed(finding, is_hidden, task)),
    }
}

/// The run, or as much of it as students may see.
pub fn concealed_run(run: &Run, is_hidden: bool, task: &Task<'_>) -> Run {
    if is_concealed(is_hidden, task) { without_data(run) } else { run.clone() }
}

/// How and where the run ended, and nothing that its input could show through.
pub fn without_data(run: &Run) -> Run {
    let guess = run.guess.as_ref().map(|_| HIDDEN_GUESS.to_owned());
    let mut bare = Run { args: Vec::new(), transcript: Transcript::default(), guess, ..run.clone() };
    if let Ending::Threw(thrown) = &mut bare.ending {
        thrown.conceal();
    }
    bare
}
