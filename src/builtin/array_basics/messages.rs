//! The messages for a negative index and for one past the end.

use std::sync::LazyLock;

use regex::Regex;

use super::reference::{self, COUNT};
use crate::assignment::{Sheet, Task};
use crate::model::{Ending, Finding, Location, Run, SourceFile, pattern};
use crate::read::opposites::{Meaning, Opposites};
use crate::read::{self, letters, numbers};
use crate::source::{Node, Outline};

/// Java's own message, old or new, with the index.
static JAVA: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)index:? (-?[0-9]+),? (?:out.of.bounds|size)|boundsexception:? (-?[0-9]+)\b")
});
const SIDES: Opposites = Opposites("negativ- below 负", "beyond past exceed- 超 excede- jenseits");

/// Whether the message for a negative index is shown, and whether that for one past the end is.
type ShownMessage = [bool; 2];

fn of_indices(indices: impl Iterator<Item = f64> + Clone) -> ShownMessage {
    [indices.clone().any(|index| index < 0.0), indices.clone().any(|index| index >= COUNT as f64)]
}

fn quoted(text: &str) -> ShownMessage {
    let indices: Vec<f64> = JAVA
        .captures_iter(text)
        .filter_map(|found| found.iter().skip(1).flatten().next()?.as_str().parse().ok())
        .collect();
    of_indices(indices.into_iter())
}

/// What a run is known to show: by Java's words, by the exceptions that it caught, or by the one that ended it.
pub fn shown(run: &Run, trusts_handlers: bool) -> ShownMessage {
    let thrown = if let Ending::Threw(thrown) = &run.ending { thrown.message.as_str() } else { "" };
    let caught = if trusts_handlers { run.bad_indices.join("\n") } else { String::new() };
    quoted(&format!("{}\n{thrown}\n{caught}", read::tidy(&run.transcript.merged())))
}

/// `lines` are those that the program prints in every run.
pub fn rule(task: &Task<'_>, run: &Run, lines: &[&str], sheet: &mut Sheet<'_>) {
    let outline = Outline::of(&task.work.target.text);
    let is_silent = |body: Node<'_>| !body.text().contains('(') && !body.text().contains('=');
    let swallows = outline
        .nodes()
        .filter(|node| node.kind() == "catch_clause" && !node.text().contains("InterruptedException"))
        .any(|handler| handler.field("body").is_some_and(is_silent));
    let shown = shown(run, !swallows);
    let is_meant = |side: Meaning| lines.iter().any(|line| SIDES.meaning(line) == Some(side));
    let has_own_words = shown == [false; 2]
        && run.bad_indices.is_empty()
        && (has_twins(lines) || (is_meant(Meaning::Own) && is_meant(Meaning::Opposite)));
    let cause = match shown {
        [true, true] => return sheet.pass("messages"),
        _ if has_own_words => return sheet.pass("messages"),
        [true, false] => "the message for an index past the end is not shown",
        [false, true] => "the message for a negative index is not shown",
        [false, false] => "neither message about a bad index is shown",
    };
    if let Some(location) = commented(&task.work.target, &outline, shown) {
        let finding = Finding::new("a message about a bad index is given only in a comment");
        return sheet.review("messages", finding.at(location));
    }
    // A program that catches one bad index has shown how it gives its messages. Of any other, a line of plain text may be one.
    let is_text = |line: &&&str| {
        quoted(line) == [false; 2] && line.chars().filter(|letter| letter.is_alphabetic()).count() >= 4
    };
    let missing = shown.iter().filter(|is_shown| !**is_shown).count();
    if (run.bad_indices.is_empty() || swallows) && lines.iter().filter(is_text).count() >= missing {
        return sheet.ambiguous(
            "messages",
            run,
            "the messages about a bad index",
            "they may be among its lines of plain text",
        );
    }
    let text = read::tidy(&run.transcript.merged());
    let own: String = text
        .lines()
        .filter(|line| quoted(line) != [false; 2])
        .take(4)
        .map(|line| format!("{line}\n"))
        .collect();
    sheet.fail_unless_cut_short("messages", run, Finding::new(cause).diff(reference::messages(), own));
}

/// Whether two lines open alike, the one about a negative index and the other about one past the end.
fn has_twins(lines: &[&str]) -> bool {
    let sides = |line: &str| of_indices(numbers(line, 0.0).iter().take(1).map(|number| number.value));
    let opening = |line: &str| letters(line.split(char::is_numeric).next().unwrap_or_default());
    let mut negatives = lines.iter().filter(|line| sides(line)[0]);
    negatives.any(|one| lines.iter().any(|other| sides(other)[1] && opening(one) == opening(other)))
}

/// The first comment that quotes a message, if the comments may make up for what is not `shown`.
fn commented(file: &SourceFile, outline: &Outline, shown: ShownMessage) -> Option<Location> {
    let is_message = |text: &str| text.contains("OutOfBounds") || quoted(text) != [false; 2];
    let first = outline.comments.iter().find(|comment| is_message(&comment.text))?;
    let all: String = outline.comments.iter().map(|comment| format!("{}\n", comment.text)).collect();
    let makes_up = shown == [false; 2] || (0..2).all(|side| shown[side] || quoted(&all)[side]);
    makes_up.then(|| Location { file: file.path.clone(), line: first.line })
}
