//! Comparing what a regular expression finds in two outputs.

use regex::Regex;

use super::quoting::{excerpt, quoted};
use super::text::{Piece, in_turn};
use super::tolerance::Tolerance;
use crate::model::{Finding, Verdict};
use crate::read::tidy;

pub fn is_in(regex: &Regex, text: &str) -> bool {
    regex.is_match(&tidy(text))
}

/// With groups, they must capture the same in both. Without, it must match both or neither.
pub fn judge(regex: &Regex, expected: &str, actual: &str, tolerance: Tolerance) -> Verdict {
    let (expected, actual) = (tidy(expected), tidy(actual));
    let finding = match (regex.find(&expected), regex.find(&actual)) {
        (Some(due), None) => Finding::new("the output lacks something that it should have")
            .detail(format!("nothing in it is like {}", quoted(due.as_str().trim())))
            .diff(excerpt(&expected, due.start()), excerpt(&actual, 0)),
        (None, Some(seen)) => Finding::new("the output has something that it should not")
            .detail(format!("it has {}", quoted(seen.as_str().trim())))
            .diff(excerpt(&expected, 0), excerpt(&actual, seen.start())),
        _ => {
            let spaced = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
            let same = |one: &str, other: &str| tolerance.admits_text(&spaced(one), &spaced(other));
            return in_turn(
                (&expected, &captured(regex, &expected)),
                (&actual, &captured(regex, &actual)),
                same,
            );
        }
    };
    Verdict::Wrong(finding)
}

fn captured<'a>(regex: &Regex, text: &'a str) -> Vec<Piece<'a>> {
    let groups =
        regex.captures_iter(text).flat_map(|found| found.iter().skip(1).flatten().collect::<Vec<_>>());
    groups.map(|group| (group.start(), group.as_str())).collect()
}
