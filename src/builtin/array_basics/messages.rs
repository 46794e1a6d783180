//! The messages for a negative index and for one past the end.

use super::reference as basics;
use super::reference::COUNT;
use crate::assignment::{Sheet, Task};
use crate::builtin::answer::runs::fail_unless_cut_short;
use crate::model::{Ending, Finding, Location, Run, SourceFile};
use crate::read::{self, BoundsMessages};
use crate::source::Outline;

pub fn rule(task: &Task<'_>, run: &Run, sheet: &mut Sheet<'_>) {
    let mut text = run.transcript.merged();
    if let Ending::Threw(thrown) = &run.ending {
        text += &format!("\n{}: {}", thrown.class, thrown.message);
    }
    let shown = BoundsMessages::read(&text, COUNT);
    let cause = match (shown.negative, shown.past_end) {
        (true, true) => return sheet.pass("messages"),
        (true, false) => "the message for an index past the end is not shown",
        (false, true) => "the message for a negative index is not shown",
        (false, false) => "neither message about a bad index is shown",
    };
    if let Some(location) = commented(&task.work.target, shown) {
        let finding = Finding::new("a message about a bad index is given only in a comment");
        return sheet.review("messages", finding.at(location));
    }
    let text = read::tidy(&text);
    let lines: String =
        text.lines().filter(|line| quotes_java(line)).take(4).map(|line| format!("{line}\n")).collect();
    fail_unless_cut_short(sheet, "messages", run, Finding::new(cause).diff(basics::messages(), lines));
}

/// The first comment that quotes a message, if the comments may make up for what is not `shown`.
fn commented(file: &SourceFile, shown: BoundsMessages) -> Option<Location> {
    let outline = Outline::of(&file.text);
    let is_message =
        |text: &str| quotes_java(text) && (text.contains("Exception") || text.contains("for length"));
    let first = outline.comments.iter().find(|comment| is_message(&comment.text))?;
    let all: String = outline.comments.iter().map(|comment| format!("{}\n", comment.text)).collect();
    let makes_up = shown.count() == 0 || shown.or(BoundsMessages::read(&all, COUNT)).count() == 2;
    makes_up.then(|| Location { file: file.path.clone(), line: first.line })
}

fn quotes_java(text: &str) -> bool {
    text.to_lowercase().replace([' ', '-'], "").contains("outofbound")
}
