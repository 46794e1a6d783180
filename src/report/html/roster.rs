//! The tables of students by checks. They hold outcomes and no evidence, so a large class stays light.

use maud::{Markup, html};

use super::pages::Pages;
use crate::model::{CheckResult, Outcome, Report, Results, Status, count};
use crate::report::student::assignments;
use crate::report::wording::{outcome_word, status_word};
use crate::report::{Student, plain_line};

/// One table for one assignment. A set has a table of totals, then a folded one for each part,
/// which leaves out those who handed in nothing at all.
pub(super) fn tables(results: &Results, class: &[Student<'_>], pages: &Pages) -> Markup {
    let parts = assignments(results);
    html! {
        section #students {
            h2 { "Students" }
            div.tools {
                input #search type="search" placeholder="Search by name or status" aria-label="Search students";
                p.quiet {
                    @for outcome in [Outcome::Pass, Outcome::Fail, Outcome::Review, Outcome::Blocked] {
                        span.key { (symbol(outcome)) " " (outcome_word(outcome)) }
                    }
                    span.key { u { (symbol(Outcome::Pass)) } " overridden" }
                }
            }
            @if let [only] = parts[..] { (by_check(class.iter(), only, pages)) }
            @else {
                (by_assignment(class, &parts, pages))
                @for part in &parts {
                    @let handed_in = class.iter().filter(|student| student.status() != Status::Missing);
                    details.more { summary { (part.assignment) ", check by check" } (by_check(handed_in, part, pages)) }
                }
            }
        }
    }
}

fn by_assignment(class: &[Student<'_>], parts: &[&Report], pages: &Pages) -> Markup {
    let heads = html! { @for part in parts { th.number { button { (part.assignment) } } } };
    let row = |student: &Student<'_>| {
        let on = |part: &Report| student.report_on(&part.assignment);
        html! { tr { (lead(*student, pages)) @for part in parts { (score(on(part).map(Student::part))) } } }
    };
    table(&heads, class.iter().map(row))
}

fn by_check<'a>(class: impl Iterator<Item = &'a Student<'a>>, first: &Report, pages: &Pages) -> Markup {
    let noun = |id: &str| plain_line(id.strip_prefix(&format!("{}.", first.assignment)).unwrap_or(id));
    let heads = html! {
        @for check in &first.checks { th.check title=(plain_line(&check.title)) { button { (noun(&check.id)) } } }
    };
    let row = |report: &Report| {
        html! {
            tr {
                (lead(Student::part(report), pages))
                @for check in &report.checks { @if report.status == Status::Graded { (cell(check)) } @else { td {} } }
            }
        }
    };
    table(&heads, class.filter_map(|student| student.report_on(&first.assignment)).map(row))
}

fn table(heads: &Markup, rows: impl Iterator<Item = Markup>) -> Markup {
    html! {
        div.scroll {
            table.roster {
                thead { tr {
                    th { button { "Student" } } th.number { button { "Score" } } th { button { "Status" } } (heads)
                } }
                tbody { @for row in rows { (row) } }
            }
        }
    }
}

fn lead(student: Student<'_>, pages: &Pages) -> Markup {
    let late = student.late_days() as usize;
    let states = [
        (student.status() != Status::Graded).then(|| status_word(student.status()).to_owned()),
        student.needs_review().then(|| "review".to_owned()),
        (late > 0).then(|| format!("{} late", count(late, "day"))),
    ];
    html! {
        th { (pages.link(student.id())) " " (plain_line(student.name().unwrap_or_default())) }
        (score(Some(student)))
        td.state { (states.into_iter().flatten().collect::<Vec<_>>().join(", ")) }
    }
}

fn score(student: Option<Student<'_>>) -> Markup {
    html! { td.number { @if let Some(score) = student.and_then(Student::score) { (score) } } }
}

fn cell(check: &CheckResult) -> Markup {
    let class = (check.outcome != Outcome::Pass).then(|| outcome_word(check.outcome));
    let symbol = symbol(check.outcome);
    html! { td class=[class] { @if check.overridden.is_some() { u { (symbol) } } @else { (symbol) } } }
}

fn symbol(outcome: Outcome) -> char {
    match outcome {
        Outcome::Pass => '✓',
        Outcome::Review => '?',
        Outcome::Blocked => '–',
        Outcome::Fail => '✗',
    }
}
