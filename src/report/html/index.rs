//! The class page: what needs doing, how the class did, and why points were lost.

use std::collections::{BTreeMap, BTreeSet};

use maud::{Markup, html};

use super::attention;
use super::frame::{Course, page};
use super::pages::Pages;
use super::roster;
use super::statistics::statistics;
use crate::model::{Outcome, Results, count};
use crate::report::fault::cause;
use crate::report::{Student, plain_line, students};

/// Any further causes are folded away.
const COMMON_CAUSES: usize = 10;

/// What the class page shows beyond the results.
pub struct Overview<'a> {
    pub course: &'a Course<'a>,
    /// Sentences for the TA, such as which files were skipped.
    pub notices: &'a [String],
    /// Each student who wrote something when handing in, and what.
    pub student_comments: &'a [(&'a str, &'a str)],
    /// Further sections, which follow those that ask something of the TA.
    pub sections: &'a [Markup],
}

pub fn index(results: &Results, overview: &Overview<'_>) -> String {
    let class: Vec<Student<'_>> = students(results).collect();
    let pages = &Pages::of(class.iter().map(|student| student.id()));
    let body = html! {
        header { div {
            p.kicker { "Class report" }
            h1 { (plain_line(overview.course.title)) }
        } }
        (attention::to_do(&class, overview.student_comments.len()))
        (attention::warnings(&class))
        (attention::review_queue(&class, pages))
        (attention::slips(&class, pages))
        (attention::student_comments(overview.student_comments, pages))
        (attention::gaps_and_notices(&class, overview.notices, pages))
        @for section in overview.sections { (section) }
        section { h2 { "How the class did" } (statistics(&class)) }
        (causes(&class, pages))
        (roster::tables(results, &class, pages))
        footer.quiet {
            "Graded by fairmark with seed " (results.seed.0) ". Guards: "
            @if results.guards.is_empty() { "none" } @else { (results.guards.join(", ")) } "."
        }
    };
    page(overview.course.title, include_str!("index.css"), Some(include_str!("index.js")), &body)
}

#[derive(Default)]
struct Cause<'a> {
    checks: BTreeSet<&'a str>,
    students: BTreeSet<&'a str>,
}

fn causes(class: &[Student<'_>], pages: &Pages) -> Markup {
    let mut causes: BTreeMap<(&str, String), Cause<'_>> = BTreeMap::new();
    for (report, check) in class.iter().flat_map(|student| student.checks()) {
        if check.outcome == Outcome::Fail && check.is_required() {
            let entry = causes.entry((&report.assignment, cause(check))).or_default();
            entry.checks.insert(&check.id);
            entry.students.insert(&report.student);
        }
    }
    let mut causes: Vec<_> = causes.into_iter().collect();
    causes.sort_by_key(|(_, cause)| std::cmp::Reverse(cause.students.len()));
    let (common, rare) = causes.split_at(causes.len().min(COMMON_CAUSES));
    let is_set = class.iter().any(|student| student.reports.len() > 1);
    let rows = |causes: &[((&str, String), Cause<'_>)]| {
        html! {
            @for ((assignment, words), cause) in causes {
                details.cause {
                    summary {
                        b { (cause.students.len()) }
                        span.share { i style={ "width:" (cause.students.len() * 100 / class.len()) "%" } {} }
                        span { (words) " " @if is_set { span.id { (assignment) } } }
                    }
                    p.quiet { (cause.checks.iter().copied().collect::<Vec<_>>().join(", ")) }
                    p.names { @for student in &cause.students { (pages.link(student)) " " } }
                }
            }
        }
    };
    html! {
        @if !causes.is_empty() {
            section #causes {
                h2 { "Failures by cause" }
                (rows(common))
                @if !rare.is_empty() { details.more { summary { (count(rare.len(), "rarer cause")) } (rows(rare)) } }
            }
        }
    }
}
