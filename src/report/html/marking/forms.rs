//! Forms and links. A form's `data-requests` holds a request, or a list of them, in the JSON form of the
//! commands that decide. The script adds the form's fields to each, and posts the list.
//!
//! | attribute | of | means |
//! |---|---|---|
//! | `data-preview` | a form | show whom it would change, and ask first |
//! | `data-then` | a form | the page to go to once it is saved |
//! | `data-prefix` | a field | text to put before what is typed |
//! | `data-needed` | a field | required, unless the button that was pressed gives its value |
//! | `data-reason` | a button | the reason, if none is typed |

use maud::{Markup, html};
use serde_json::{Value, json};

use crate::batch::LoggedDecision;
use crate::report::{ACCEPTED, NOT_ACCEPTED, PARTLY_ACCEPTED, plain_line};

/// A button that records `requests` as they are.
pub(super) fn action(label: &str, requests: &Value) -> Markup {
    html! { form.action data-requests=(requests.to_string()) { button { (plain_line(label)) } } }
}

pub(super) fn undo(label: &str, id: &str) -> Markup {
    action(label, &json!({ "command": "undo", "id": id }))
}

/// What was decided on a group or a pair, and a button to take it back.
pub(super) fn standing_decision(made: &LoggedDecision) -> Markup {
    html! {
        div.decide {
            p.reason {
                b { (made.decision.value()) }
                @if let Some(reason) = made.decision.reason() { ": " (plain_line(reason)) }
                " " span.quiet { (plain_line(&made.signature())) }
            }
            (undo("Undo", &made.id))
        }
    }
}

/// The fields of a decision on checks. Enter presses the first button, so that one gives what was typed.
/// A doubt can be settled without a word of one's own, but to overrule the grader takes a reason.
pub(super) fn award_fields(is_doubt: bool, in_part: &str) -> Markup {
    let usual = |reason: &'static str| is_doubt.then_some(reason);
    html! {
        input.reason name="reason" required[!is_doubt] aria-label="Reason" placeholder="Reason, for the student";
        span.joined {
            input.points name="decision" data-needed aria-label="Credit in part" placeholder=(in_part);
            button data-reason=[usual(PARTLY_ACCEPTED)] { "Give" }
        }
        button.pass name="decision" value="pass" data-reason=[usual(ACCEPTED)] { "Pass" }
        button.fail name="decision" value="fail" data-reason=[usual(NOT_ACCEPTED)] { "Fail" }
    }
}

/// The fields of a decision on slips.
pub(super) fn slip_fields() -> Markup {
    html! {
        input.reason name="reason" aria-label="Reason" placeholder="Reason, if any";
        span.joined {
            input.points name="cost" inputmode="decimal" aria-label="Per cent off" placeholder="% off";
            button.pass { "Accept" }
        }
        button.fail name="cost" value="100" { "Turn down" }
    }
}

pub(super) fn address(route: &str, query: &[(&str, &str)]) -> String {
    format!("{route}?{}", form_urlencoded::Serializer::new(String::new()).extend_pairs(query).finish())
}

pub(super) fn student_address(id: &str) -> String {
    address("student", &[("student", id)])
}

pub(super) fn student_link(id: &str) -> Markup {
    html! { a href=(student_address(id)) { (plain_line(id)) } }
}
