//! One page for the instructor, which names no student and quotes none.

use std::collections::{BTreeMap, BTreeSet};

use maud::{Markup, html};

use super::frame::{Course, page};
use super::statistics::statistics;
use crate::model::{Kind, Outcome, Points, Report, Results, Status, count};
use crate::report::student::assignments;
use crate::report::{plain_line, students};

const ROWS: usize = 8;
/// A cause that is one student's alone could hold a name from their program.
const FEWEST_WITH_A_CAUSE: usize = 2;

pub fn class_summary(results: &Results, course: &Course<'_>) -> String {
    let class: Vec<_> = students(results).collect();
    let graded = || results.submissions.iter().filter(|report| report.status == Status::Graded);
    let graded_on =
        |part: &str| graded().filter(|report| report.assignment == part).collect::<Vec<&Report>>();
    let (mut lost, mut causes) = (BTreeMap::<_, BTreeSet<&str>>::new(), BTreeMap::<_, BTreeSet<&str>>::new());
    for report in graded() {
        for check in
            report.checks.iter().filter(|check| check.outcome == Outcome::Fail && check.kind != Kind::Extra)
        {
            lost.entry((report.assignment.as_str(), check.title.as_str()))
                .or_default()
                .insert(&report.student);
            if let Some(finding) = &check.finding {
                causes
                    .entry((report.assignment.as_str(), finding.cause.as_str()))
                    .or_default()
                    .insert(&report.student);
            }
        }
    }
    causes.retain(|_, students| students.len() >= FEWEST_WITH_A_CAUSE);
    let parts = assignments(results);
    let commonest = |heading: &str, rows: BTreeMap<(&str, &str), BTreeSet<&str>>| {
        let mut rows: Vec<_> = rows.into_iter().collect();
        rows.sort_by_key(|(_, students)| std::cmp::Reverse(students.len()));
        html! {
            @if !rows.is_empty() {
                section {
                    h2 { (heading) }
                    @for ((part, words), students) in rows.iter().take(ROWS) {
                        @let share = students.len() as f64 / graded_on(part).len() as f64;
                        @let words = html! { (plain_line(words)) @if parts.len() > 1 { " " span.quiet { (plain_line(course.part(part))) } } };
                        (row(share, "fail", &words, &count(students.len(), "student")))
                    }
                }
            }
        }
    };
    let body = html! {
        header { div { p.kicker { "Summary for the instructor" } h1 { (plain_line(course.title)) } } }
        (statistics(&class))
        @if parts.len() > 1 {
            section {
                h2 { "Mean score by part" }
                @for part in &parts {
                    @let reports = graded_on(&part.assignment);
                    @let mean = reports.iter().filter_map(|report| report.score).sum::<Points>().scaled(1.0 / reports.len().max(1) as f64);
                    @let words = html! { (plain_line(course.part(&part.assignment))) };
                    (row(f64::from(mean) / f64::from(part.max_score).max(0.01), "", &words, &format!("{mean} of {}", part.max_score)))
                }
            }
        }
        (commonest("The checks that most students failed", lost))
        (commonest("The commonest faults", causes))
        footer.quiet { "Shares are of the students who handed that part in. Nobody is named on this page." }
    };
    page(&format!("{}: summary", course.title), include_str!("index.css"), None, &body)
}

fn row(share: f64, tone: &str, words: &Markup, figure: &str) -> Markup {
    let percent = (share * 100.0).round();
    html! {
        div.measure.(tone) {
            b { (percent) "%" } span.meter { i style={ "width:" (percent.min(100.0)) "%" } {} } span { (words) } span.quiet { (figure) }
        }
    }
}
