//! A slip in words: whole for the staff, and for a student only as much as they may see.

use super::plain_line;
use crate::model::{CheckResult, Location, Points, Report, Slip, SlipEdit, SlipKind, listed};

/// How many edits are spelt out.
const EDITS_SHOWN: usize = 4;

/// For the staff alone: "with `<` for `<=` at line 22 this scores 20 of 20".
pub fn slip_for_staff(report: &Report) -> Option<String> {
    let slip = report.slip.as_ref()?;
    Some(format!("with {} this scores {} of {}", edits(report, slip), slip.score, report.max_score))
}

/// What was decided on it, if anything.
pub(super) fn slip_decision(slip: &Slip) -> Option<String> {
    let cost = slip.accepted.as_ref()?.cost;
    Some(if slip.is_accepted() { format!("accepted, less {cost}%") } else { "turned down".to_owned() })
}

/// What the student is told, if anything. Every format that they see takes it from here.
pub(super) fn slip_for_student(report: &Report) -> Option<String> {
    let slip = report.slip.as_ref()?;
    let score = format!("{} of {}", slip.score, report.max_score);
    let place = place(report, slip.edits.first()?);
    let found = match slip.kind {
        _ if !slip.is_shown() && !slip.hinted && !slip.is_accepted() => return None,
        _ if !slip.is_shown() => {
            format!("Look closely at {place}: one small change there would score {score}.")
        }
        SlipKind::Compile => format!("With {}, it compiles and would score {score}.", edits(report, slip)),
        SlipKind::Logic => format!("With {}, it would score {score}.", edits(report, slip)),
    };
    Some(what_counts(report, slip).map_or(found.clone(), |counts| format!("{found} {counts}")))
}

/// The same with its line, beside a check that the slip costs.
pub(super) fn slip_behind(report: &Report, check: &CheckResult) -> Option<(String, Location)> {
    let slip = report.slip.as_ref().filter(|slip| slip.mends(&check.id))?;
    slip_for_student(report).zip(slip.edits.first().map(SlipEdit::location))
}

fn what_counts(report: &Report, slip: &Slip) -> Option<String> {
    let (accepted, counted) = slip.accepted.as_ref().zip(report.score_with_slip())?;
    if counted <= report.earned() {
        return Some("Less its cost, that is no more than the program earns as it is.".to_owned());
    }
    let cost = match slip.score - counted {
        Points::ZERO => "at no cost".to_owned(),
        points => format!("less {}%, which is {points}", Points::from(accepted.cost)),
    };
    Some(format!("That score counts, {cost}. {}", plain_line(&accepted.reason)).trim_end().to_owned())
}

fn edits(report: &Report, slip: &Slip) -> String {
    let spelt = |edit: &SlipEdit| format!("{} at {}", plain_line(&edit.change()), place(report, edit));
    let mut parts: Vec<String> = slip.edits.iter().take(EDITS_SHOWN).map(spelt).collect();
    parts
        .extend((slip.edits.len() > EDITS_SHOWN).then(|| format!("{} more", slip.edits.len() - EDITS_SHOWN)));
    listed(&parts, "and")
}

fn place(report: &Report, edit: &SlipEdit) -> String {
    match report.files.len() {
        1 => format!("line {}", edit.line),
        _ => format!("line {} of {}", edit.line, plain_line(&edit.file)),
    }
}
