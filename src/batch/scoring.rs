//! From the grader's reports to a student's final ones. The order is: items and their worth, decisions
//! on checks and slips, comments, lateness, and then adjustments. No program is run.

use super::decisions::{Award, Decision, DecisionLog};
use super::groups::{GroupKey, finding_behind};
use super::queries::open_queries;
use super::roster::{GradingTerms, RosterEntry};
use crate::model::{
    CheckResult, Kind, LineComment, Location, ManualItem, Outcome, Overridden, Points, Report,
    ScoreAdjustment, SlipAcceptance, Status,
};

/// `graded` has a report for each assignment.
pub fn final_reports(
    terms: &GradingTerms,
    entry: &RosterEntry,
    graded: &[Report],
    log: &DecisionLog,
) -> Vec<Report> {
    let mut reports = graded.to_vec();
    let has_work = graded.iter().any(|report| report.status == Status::Graded);
    for (report, graded) in reports.iter_mut().zip(graded) {
        set_worths(report, terms, log, has_work);
        decide_checks(report, graded, entry, log);
        decide_slip(report, entry, log);
    }
    for edit in &entry.edits {
        let part = part_with(&reports, &edit.file);
        reports[part].marking.edits.push(edit.clone());
    }
    add_comments(&mut reports, entry, log);
    reports.iter_mut().for_each(|report| charge_lateness(report, terms, entry));
    let is_final = adjust(&mut reports, entry, log);
    let queries = open_queries(&reports, entry, log, is_final);
    for report in &mut reports {
        report.needs_review = !is_final && report.checks.iter().any(CheckResult::is_open);
    }
    for (part, query) in queries {
        reports[part].needs_review = true;
        reports[part].marking.queries.push(query);
    }
    reports
}

/// Gives a check another worth. It earns the same share as before.
pub(super) fn set_worth(report: &mut Report, id: &str, worth: Points) {
    for check in report.checks.iter_mut().filter(|check| check.id == id) {
        let is_unmarked = check.kind == Kind::Manual && check.outcome == Outcome::Review;
        check.max_points = worth;
        check.points = if is_unmarked { Points::ZERO } else { check.outcome.earns(worth, check.cases()) };
    }
    let counted = report.checks.iter().filter(|check| check.kind != Kind::Extra);
    report.max_score = counted.map(|check| check.max_points).sum();
    report.tally();
}

fn set_worths(report: &mut Report, terms: &GradingTerms, log: &DecisionLog, has_work: bool) {
    terms.manual.iter().for_each(|item| item.add_to(report, has_work));
    for made in log.class_wide() {
        if let Decision::Item { assignment, check, points } = &made.decision
            && *assignment == report.assignment
        {
            if check.starts_with(ManualItem::PREFIX) {
                ManualItem { assignment: assignment.clone(), id: check.clone(), points: *points }
                    .add_to(report, has_work);
            }
            set_worth(report, check, *points);
        }
    }
}

/// A student's own override comes before a decision on their wording, and that before one on the cause.
fn decide_checks(report: &mut Report, graded: &Report, entry: &RosterEntry, log: &DecisionLog) {
    if report.status == Status::Error {
        return;
    }
    for (position, check) in report.checks.iter_mut().enumerate() {
        let own = log.about(&entry.student).find(|made| {
            matches!(&made.decision, Decision::Override { assignment, check: id, .. }
                if *assignment == graded.assignment && *id == check.id)
        });
        let made = own.or_else(|| {
            let as_graded = graded.checks.get(position)?;
            let cause = &finding_behind(graded, as_graded)?.cause;
            // Working out a wording is costly, so first see whether anything was decided on the cause.
            log.class_wide()
                .find(|made| matches!(&made.decision, Decision::Group { cause: of, .. } if of == cause))?;
            GroupKey::of(graded, as_graded)?.nearest_decision(log)
        });
        match made.map(|made| &made.decision) {
            Some(Decision::Override { decision, out_of, reason, files, .. }) => {
                award(check, *decision, *out_of, reason, entry.has_changed_since(files));
            }
            Some(Decision::Group { decision, reason, .. }) => award(check, *decision, None, reason, false),
            _ => {}
        }
    }
    let decided = || report.checks.iter().filter(|check| check.overridden.is_some());
    if decided().any(|check| check.kind != Kind::Manual) {
        count_as_graded(report);
    } else if decided().any(|check| check.points > Points::ZERO) {
        // A mark for style does not find a missing program, so the problem is still told.
        report.status = Status::Graded;
    }
    report.tally();
}

/// A decision on the student comes before one on their group, and that before the settings. One that was
/// made on other files is not used.
fn decide_slip(report: &mut Report, entry: &RosterEntry, log: &DecisionLog) {
    let Some(key) = GroupKey::of_slip(report) else { return };
    let own = log.about(&entry.student).find(|made| {
        matches!(&made.decision, Decision::Slip { assignment, files, .. }
            if *assignment == report.assignment && !entry.has_changed_since(files))
    });
    let decision = own.or_else(|| key.nearest_decision(log)).map(|made| &made.decision);
    if let Some(Decision::Slip { cost, reason, .. } | Decision::SlipGroup { cost, reason, .. }) = decision
        && let Some(slip) = &mut report.slip
    {
        slip.accepted = Some(SlipAcceptance { cost: cost.0, reason: reason.clone() });
        report.tally();
    }
}

fn award(check: &mut CheckResult, award: Award, out_of: Option<Points>, reason: &str, stale: bool) {
    check.overridden = Some(Overridden { was: check.outcome, reason: reason.to_owned(), stale });
    check.points = award.earns(check.max_points, out_of);
    check.outcome = if award.is_full(check.max_points, out_of) { Outcome::Pass } else { Outcome::Fail };
    if check.outcome == Outcome::Pass {
        check.hint = None;
    }
    if check.outcome == Outcome::Pass || check.finding.is_none() {
        reason.clone_into(&mut check.message);
    }
}

/// The staff have graded what we could not.
fn count_as_graded(report: &mut Report) {
    report.status = Status::Graded;
    report.notes.extend(report.problem.take());
    report.score.get_or_insert_default();
}

fn part_with(reports: &[Report], file: &str) -> usize {
    let has_it =
        |report: &Report| report.status == Status::Graded && report.files.iter().any(|path| path == file);
    reports.iter().position(has_it).unwrap_or(0)
}

fn add_comments(reports: &mut [Report], entry: &RosterEntry, log: &DecisionLog) {
    for made in log.about(&entry.student) {
        let Decision::Comment { file, line, text, deduct, code, .. } = &made.decision else { continue };
        let (part, deduction) = (part_with(reports, file), log.cost_of(text, *deduct));
        move_score(reports, part, -deduction);
        let location = Location { file: file.clone(), line: *line };
        reports[part].marking.comments.push(LineComment {
            location,
            code: code.clone(),
            text: text.clone(),
            deduction,
        });
    }
}

fn charge_lateness(report: &mut Report, terms: &GradingTerms, entry: &RosterEntry) {
    report.late_days = entry.late_days;
    report.notes.extend(entry.lateness.clone());
    let lost = terms.share_lost(entry.late_days);
    if let Some(earned) = report.score.filter(|_| lost > 0.0 && report.status == Status::Graded) {
        report.score = Some(earned.scaled(1.0 - lost / 100.0));
        report.notes.push(format!("lateness took {}% off the {earned} points earned", Points::from(lost)));
    }
}

/// Says whether the score was set outright on these very files, which leaves nothing to review.
fn adjust(reports: &mut [Report], entry: &RosterEntry, log: &DecisionLog) -> bool {
    let total = |reports: &[Report]| reports.iter().filter_map(|report| report.score).sum::<Points>();
    let mut is_final = false;
    for made in log.about(&entry.student) {
        let Decision::Adjustment { by, to, reason, files, .. } = &made.decision else { continue };
        if to.is_some() {
            is_final = !entry.has_changed_since(files);
            reports.iter_mut().filter(|report| report.status == Status::Error).for_each(count_as_graded);
            if reports.iter().all(|report| report.status == Status::Missing) {
                count_as_graded(&mut reports[0]);
            }
        }
        let before = total(reports);
        move_score(reports, 0, to.map_or(by.unwrap_or_default(), |to| to - before));
        let change = total(reports) - before;
        reports[0].marking.adjustments.push(ScoreAdjustment { change, to: *to, reason: reason.clone() });
    }
    is_final
}

/// Moves the sum of the scores, starting with the part at `first`. No part goes below zero, and only
/// that part above its maximum.
fn move_score(reports: &mut [Report], first: usize, mut left: Points) {
    let parts = (first..reports.len()).chain(0..first).map(|part| (part, false)).chain([(first, true)]);
    for (part, is_unbounded) in parts {
        let report = &mut reports[part];
        let Some(score) = report.score else { continue };
        let ceiling = if is_unbounded { score + left } else { report.max_score.max(score) };
        let moved = (score + left).min(ceiling).max(Points::ZERO);
        if moved > score {
            count_as_graded(report);
        }
        (report.score, left) = (Some(moved), left - (moved - score));
    }
}
