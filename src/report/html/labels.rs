//! The small pieces by which every page shows a score, a check or a fault.

use maud::{Markup, html};

use super::frame::Course;
use crate::model::{CheckResult, Kind, Outcome, Points, Report};
use crate::report::fault::{SharedCause, Urgency};
use crate::report::wording::{is_unearned_extra, outcome_word};
use crate::report::{Student, plain_line};

/// The score of each assignment of a set.
pub fn parts(course: &Course<'_>, reports: &[Report]) -> Markup {
    let share =
        |report: &Report| f64::from(report.score.unwrap_or_default()) / f64::from(report.max_score).max(0.01);
    html! {
        div.parts {
            @for report in reports {
                div {
                    p { span { (plain_line(course.part(&report.assignment))) } b { (Student::part(report).mark()) } }
                    span.meter { i style={ "width:" ((share(report) * 100.0).min(100.0).round()) "%" } {} }
                }
            }
        }
    }
}

/// "−2" or "+2", and nothing for no change.
pub fn cost(change: Points) -> String {
    if change == Points::ZERO { String::new() } else { change.signed().replace('-', "−") }
}

pub fn tone(fault: &SharedCause<'_>) -> &'static str {
    match fault.urgency() {
        Urgency::Review => "review",
        Urgency::Extra => "extra",
        _ => "fail",
    }
}

pub fn named(check: &CheckResult) -> Markup {
    html! { (plain_line(&check.title)) " " span.id { (plain_line(&check.id)) } }
}

pub fn badge(check: &CheckResult) -> Markup {
    let (tone, word) = match check.outcome {
        _ if is_unearned_extra(check) => ("blocked", "not yet"),
        Outcome::Review if check.kind == Kind::Manual => ("review", "to mark"),
        Outcome::Fail if check.points > Points::ZERO => ("review", "in part"),
        outcome => (outcome_word(outcome), outcome_word(outcome)),
    };
    html! { span.badge.(tone) { (word) } }
}

/// What a fault costs, or why it costs nothing.
pub fn fault_cost(fault: &SharedCause<'_>) -> Markup {
    html! {
        span.cost {
            @match fault.urgency() { Urgency::Review => "review", Urgency::Extra => "extra", _ => (cost(-fault.cost())) }
        }
    }
}
