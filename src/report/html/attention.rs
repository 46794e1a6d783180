//! The parts of the class page that ask something of the TA.

use maud::{Markup, html};

use super::finding::with_code;
use super::pages::Pages;
use crate::model::{Outcome, Report, Status, clip, count};
use crate::report::fault::faults;
use crate::report::slip::slip_decision;
use crate::report::{Student, plain, plain_line, slip_for_staff};

/// When this share of a class fails one check, the check or the handout may be what is wrong.
const NEARLY_EVERYONE_PERCENT: usize = 80;
const SMALLEST_CLASS: usize = 5;
/// A longer list is folded away after this many items.
const UNFOLDED: usize = 12;
pub(super) const LONGEST_MESSAGE: usize = 400;

pub(super) fn to_do(class: &[Student<'_>], comments: usize) -> Markup {
    let those = |test: fn(Student<'_>) -> bool| class.iter().filter(|student| test(**student)).count();
    let tasks = [
        (those(|student| student.has_doubts()), "#reviews", "Review", "student"),
        (
            those(|student| student.needs_review() && student.unmarked().next().is_some()),
            "#students",
            "Mark by hand",
            "student",
        ),
        (comments, "#comments", "Read", "comment"),
        (those(|student| !student.gaps().is_empty()), "#notices", "See what is missing for", "student"),
    ];
    let tasks: Vec<_> = tasks.into_iter().filter(|(number, ..)| *number > 0).collect();
    html! {
        section.to-do {
            h2 { "To do" }
            @if !tasks.is_empty() {
                ul { @for (number, place, verb, noun) in tasks { li { a href=(place) { (verb) " " (count(number, noun)) } } } }
            }
            p.quiet {
                @if class.iter().all(|student| !student.needs_review()) { "Nothing needs review. " }
                "To mark and comment in your browser, run " code { "fairmark open" } " on this folder."
            }
        }
    }
}

pub(super) fn student_comments(comments: &[(&str, &str)], pages: &Pages) -> Markup {
    let item =
        |(student, text): &(&str, &str)| html! { (pages.link(student)) span.written { (plain(text)) } };
    html! {
        @if !comments.is_empty() {
            section #comments { h2 { "Students wrote" } (list(&comments.iter().map(item).collect::<Vec<_>>())) }
        }
    }
}

pub(super) fn warnings(class: &[Student<'_>]) -> Markup {
    let mut warnings = Vec::new();
    for first in class.iter().take(1).flat_map(|student| student.reports) {
        let is_graded =
            |report: &&Report| report.assignment == first.assignment && report.status == Status::Graded;
        let graded: Vec<&Report> =
            class.iter().flat_map(|student| student.reports).filter(is_graded).collect();
        for check in first.checks.iter().filter(|check| check.is_required()) {
            let all = graded.iter().flat_map(|report| &report.checks);
            let failed = all.filter(|other| other.id == check.id && other.outcome == Outcome::Fail).count();
            if graded.len() >= SMALLEST_CLASS && failed * 100 >= graded.len() * NEARLY_EVERYONE_PERCENT {
                warnings.push(html! {
                    p.callout.review.warning {
                        b { "Nearly everyone fails " (check.id) } " in " (first.assignment) ": " (failed) " of "
                        (graded.len()) " students. Before you hand out grades, make sure that your handout asks "
                        "for it: “" (plain_line(&check.title)) "”."
                    }
                });
            }
        }
    }
    html! { @for warning in warnings { (warning) } }
}

pub(super) fn review_queue(class: &[Student<'_>], pages: &Pages) -> Markup {
    let mut items = Vec::new();
    for student in class.iter().filter(|student| student.needs_review()) {
        for fault in faults(*student).iter().filter(|fault| fault.first.outcome == Outcome::Review) {
            let checks: Vec<&str> = fault.checks().map(|check| check.id.as_str()).collect();
            let message = clip(&plain_line(&fault.first.message), LONGEST_MESSAGE);
            items.push(
                html! { (pages.link(student.id())) span { (message) " " span.id { (checks.join(", ")) } } },
            );
        }
        for query in student.reports.iter().flat_map(|report| &report.marking.queries) {
            items.push(html! { (pages.link(student.id())) span { (clip(&plain_line(&query.message), LONGEST_MESSAGE)) } });
        }
        for (_, check) in student.checks().filter(|(_, check)| check.is_stale()) {
            let message = "The files have changed since you decided this check.";
            items.push(html! { (pages.link(student.id())) span { (message) " " span.id { (check.id) } } });
        }
    }
    html! {
        @if !items.is_empty() {
            section #reviews {
                h2 { "Review queue" }
                p.quiet { "A check in doubt keeps its points until you decide." }
                (list(&items))
            }
        }
    }
}

pub(super) fn slips(class: &[Student<'_>], pages: &Pages) -> Markup {
    let mut items = Vec::new();
    for report in class.iter().flat_map(|student| student.reports) {
        let Some((slip, words)) = report.slip.as_ref().zip(slip_for_staff(report)) else { continue };
        let state = slip_decision(slip).unwrap_or_else(|| format!("now {}", Student::part(report).mark()));
        items.push(
            html! { (pages.link(&report.student)) span { (with_code(&words)) " " span.id { (state) } } },
        );
    }
    html! {
        @if !items.is_empty() {
            section #slips {
                h2 { "Slips" }
                p.quiet {
                    "A small edit mends each of these programs. No score changes until you accept it, with "
                    code { "fairmark accept-slip" } " for one student or " code { "slip-cost" } " in the settings for all."
                }
                (list(&items))
            }
        }
    }
}

/// Submissions without a grade, and the run's own notices.
pub(super) fn gaps_and_notices(class: &[Student<'_>], notices: &[String], pages: &Pages) -> Markup {
    let mut items = Vec::new();
    for student in class {
        for sentence in student.gaps() {
            items.push(html! { (pages.link(student.id())) span { (clip(&sentence, LONGEST_MESSAGE)) } });
        }
    }
    let notices: Vec<Markup> =
        notices.iter().map(|notice| html! { span.wide { (plain_line(notice)) } }).collect();
    html! {
        @if !items.is_empty() || !notices.is_empty() {
            section #notices { h2 { "Also worth a look" } (list(&items)) (list(&notices)) }
        }
    }
}

pub(super) fn list(items: &[Markup]) -> Markup {
    let (shown, folded) = items.split_at(items.len().min(UNFOLDED));
    let rows = |items: &[Markup]| html! { ul.rows { @for item in items { li { (item) } } } };
    html! {
        (rows(shown))
        @if !folded.is_empty() { details.more { summary { (count(folded.len(), "more item")) } (rows(folded)) } }
    }
}
