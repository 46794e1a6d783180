//! Tells a student whose program fails of code in it that compiles, but that nobody means.

use crate::mend::pitfalls;
use crate::model::{Kind, Outcome, Report, Work};
use crate::source::own_files;

/// A pitfall that is known to be the cause replaces the hints of the checks that it costs. Any other goes
/// before the hint of the first check that fails.
pub fn add_hints(report: &mut Report, work: &Work) {
    let Report { checks, slip, .. } = report;
    let mut failed: Vec<_> = checks
        .iter_mut()
        .filter(|check| check.kind == Kind::Behavior && check.outcome == Outcome::Fail)
        .collect();
    if failed.is_empty() || work.class.is_empty() || failed[0].is_compiles() {
        return;
    }
    let found: Vec<_> = own_files(work).into_iter().flat_map(pitfalls).collect();
    let cause = found
        .iter()
        .find(|(at, _)| slip.iter().flat_map(|slip| &slip.edits).any(|edit| edit.location() == *at));
    if let Some(((_, hint), slip)) = cause.zip(slip.as_ref()) {
        failed.retain(|check| slip.mends(&check.id));
        failed.into_iter().for_each(|check| check.hint = Some(hint.clone()));
    } else if let Some((_, hint)) = found.first() {
        failed.retain(|check| !slip.as_ref().is_some_and(|slip| slip.mends(&check.id)));
        if let Some(check) = failed.first_mut() {
            check.hint = Some(check.hint.as_ref().map_or(hint.clone(), |own| format!("{hint} Also: {own}")));
        }
    }
}
