//! What each item, check and shared comment is worth.

use maud::{Markup, html};
use serde_json::{Value, json};

use super::MarkingPages;
use crate::model::{CheckResult, Kind, ManualItem, Points, Report, count};
use crate::report::html::labels::named;
use crate::report::{plain, plain_line};

impl MarkingPages<'_> {
    pub fn rubric(&self) -> String {
        let bank = self.class.comment_bank();
        let body = html! {
            div.sheet {
                h1 { "Rubric" }
                p.quiet { "A change here reprices everyone, and runs no program again. Marks keep their share." }
                @for report in self.class.students.iter().take(1).flat_map(|member| &member.reports) { (self.part(report)) }
                section {
                    h2 { "Comments" }
                    @if bank.is_empty() { p.quiet { "Those that you leave on students' lines gather here, with what they cost." } }
                    @for comment in &bank {
                        @let words = html! { span.written { (plain(comment.text)) } " " span.id { (count(comment.uses, "use")) } };
                        (price(&words, comment.cost, &json!({ "command": "comment-cost", "text": comment.text })))
                    }
                }
            }
        };
        self.frame("rubric", "Rubric", &body)
    }

    fn part(&self, report: &Report) -> Markup {
        let part = &report.assignment;
        let (manual, automatic): (Vec<_>, Vec<_>) =
            report.checks.iter().partition(|check| check.kind == Kind::Manual);
        let row = |check: &CheckResult| {
            price(
                &named(check),
                check.max_points,
                &json!({ "command": "item", "check": format!("{part}/{}", check.id) }),
            )
        };
        html! {
            section {
                h2 { (plain_line(self.course.part(part))) " " span.quiet { (report.max_score) " points" } }
                @for check in manual { (row(check)) }
                // The part tells this form's draft from the next one's; the field replaces it.
                form.decide.new-item data-requests=(json!({ "command": "item", "check": part }).to_string()) {
                    input.reason name="check" required data-prefix={ (part) "/" (ManualItem::PREFIX) }
                        aria-label="New item" placeholder="An item to mark by hand, such as style";
                    input.points name="points" required inputmode="decimal" aria-label="Points" placeholder="Points";
                    button { "Add" }
                }
                details.fold id={ "checks-" (part) } {
                    summary { b { "The grader's checks" } span.quiet { (count(automatic.len(), "check")) } }
                    @for check in automatic { (row(check)) }
                }
            }
        }
    }
}

fn price(words: &Markup, points: Points, request: &Value) -> Markup {
    html! {
        form.price data-preview data-requests=(request.to_string()) {
            span { (words) }
            span.joined { input.points name="points" required inputmode="decimal" value=(points) aria-label="Points"; button { "Change" } }
        }
    }
}
