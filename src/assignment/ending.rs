//! Words for a run that crashed or met a limit.

use super::crash_hints::hint;
use crate::model::{Ending, Finding, Limit, Run, Thrown};

/// Why the run did not end cleanly, or `None` if it did.
pub fn explain(run: &Run) -> Option<Finding> {
    let (cause, activity) = match &run.ending {
        Ending::Returned | Ending::Exited(_) | Ending::Stopped => return None,
        Ending::Threw(thrown) => crash(thrown),
        Ending::Limit(limit) => {
            let (cause, activity) = limit_words(*limit);
            (cause.to_owned(), activity.to_owned())
        }
    };
    let detail = match &run.location {
        Some(location) => format!("{activity} at line {}", location.line),
        None => activity,
    };
    let finding = Finding { hint: hint(&run.ending), ..Finding::new(cause) };
    Some(finding.detail(detail).at(run.location.clone()).on(run))
}

fn crash(thrown: &Thrown) -> (String, String) {
    let name = thrown.class.rsplit('.').next().unwrap_or_default();
    if thrown.needs_display() {
        return ("the program needs a display".to_owned(), "it opens a window".to_owned());
    }
    if name == "NoSuchMethodError" && thrown.message.contains("main(") {
        return ("the program has no main method".to_owned(), thrown.message.clone());
    }
    let activity = match thrown.message.lines().next() {
        _ if name == "StackOverflowError" => "the recursion does not stop".to_owned(),
        Some(message) => format!("{message}, thrown"),
        None => "thrown".to_owned(),
    };
    (format!("the program crashed with {name}"), activity)
}

fn limit_words(limit: Limit) -> (&'static str, &'static str) {
    match limit {
        Limit::Steps => ("the program does not finish", "still in the loop"),
        Limit::Memory => ("the program ran out of memory", "still asking for more"),
        Limit::Output => ("the program prints too much", "still printing"),
        Limit::Threads => ("the program starts too many threads", "still starting more"),
        Limit::Cpu => ("the program ran out of processor time", "still working"),
        Limit::Pauses => ("the program pauses for too long", "still pausing"),
        Limit::Stuck => ("the program waits for ever", "still waiting"),
        Limit::Wall => ("the clock ran out, perhaps because the machine was busy", "still running"),
        Limit::Files => ("the program uses a file outside its own folder, which the jail forbids", "refused"),
        Limit::SystemCalls => (
            "the program uses another program, the network or a system call that the jail forbids",
            "refused",
        ),
    }
}
