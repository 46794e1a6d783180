//! Students whose programs are alike, and the staff's verdict on each pair.

use maud::{Markup, html};
use serde_json::{Value, json};

use super::MarkingPages;
use super::forms::{address, standing_decision, student_link};
use crate::batch::LoggedDecision;
use crate::model::count;
use crate::report::html::pairs::one_pair;
use crate::report::plain_line;
use crate::report::similar::{CAUTION, RankedClass};
use crate::similarity::SimilarPair;

type PairInPart<'a> = (RankedClass<'a>, &'a SimilarPair);

impl<'a> MarkingPages<'a> {
    pub fn pairs(&self) -> String {
        let pairs: Vec<_> = self.shown_pairs().collect();
        let unshown = self.similar.pairs().count() - pairs.len();
        let body = html! {
            div.sheet {
                h1 { "Similar programs" }
                p.quiet { @if pairs.is_empty() { "No pair is alike enough to be worth a look." } @else { (CAUTION) } }
                @for found in pairs { (self.pair_row(found)) }
                @if unshown > 0 { p.quiet { code { "fairmark similar" } " lists " (count(unshown, "more pair")) "." } }
            }
        };
        self.frame("similar", "Similar programs", &body)
    }

    /// `None` if the two are not listed as alike in that assignment.
    pub fn pair(&self, assignment: &str, a: &str, b: &str) -> Option<String> {
        let is_it =
            |(part, pair): &PairInPart<'_>| part.assignment == assignment && pair.a == a && pair.b == b;
        let (part, pair) = self.shown_pairs().find(is_it)?;
        let next = self.open_pairs().find(|(_, other)| !(other.a == a && other.b == b));
        let in_class = |id: &&str| self.class.student(id).is_some();
        let adjust = |id: &str| json!({ "command": "adjust", "student": id });
        let adjustments: Value = [a, b].into_iter().filter(in_class).map(adjust).collect();
        let name = |id: &str| html! { @if self.class.student(id).is_some() { (student_link(id)) } @else { (plain_line(id)) } };
        let (made, request) = (self.verdict(pair), json!({ "command": "pair", "a": a, "b": b }));
        let then = next.map_or_else(|| "similar".to_owned(), pair_address);
        let body = html! {
            div.sheet.pair {
                p.kicker { "Alike · " (format!("{:.2}", pair.rounded())) " · " (plain_line(self.course.part(assignment))) }
                h1 { (name(a)) " and " (name(b)) }
                p.quiet { (CAUTION) }
                @if let Some(made) = made { (standing_decision(made)) }
                form.decide.doubt[made.is_none()] data-requests=(request.to_string()) data-then=(then) {
                    // Enter presses the first button, and neither verdict should be given by accident.
                    button hidden disabled {}
                    input.reason name="reason" aria-label="Note" placeholder="A note, for the staff only";
                    button.pass name="verdict" value="dismissed" { "Dismiss" }
                    button.fail name="verdict" value="confirmed" { "Confirm" }
                }
                (one_pair(part, pair))
                form.decide data-preview data-requests=(adjustments.to_string()) {
                    input.reason name="reason" required aria-label="Reason" placeholder="Reason, for the students";
                    input.points name="to" required inputmode="decimal" aria-label="Score" placeholder="Score";
                    button { "Set their scores" }
                }
            }
        };
        Some(self.frame("similar", &format!("{a} and {b}"), &body))
    }

    /// For the first page.
    pub(super) fn pairs_to_do(&self) -> Markup {
        let open = self.open_pairs().count();
        html! {
            @if open > 0 {
                section { h2 { "Similar programs" } p { a href="similar" { (count(open, "pair")) " worth a look" } } }
            }
        }
    }

    /// For a student's page.
    pub(super) fn pairs_with(&self, student: &str) -> Markup {
        let own: Vec<_> =
            self.shown_pairs().filter(|(_, pair)| pair.a == student || pair.b == student).collect();
        html! {
            @if !own.is_empty() {
                details.fold #alike {
                    summary { b { "Similar programs" } span.quiet { (count(own.len(), "pair")) } }
                    @for found in own { (self.pair_row(found)) }
                }
            }
        }
    }

    fn pair_row(&self, found: PairInPart<'_>) -> Markup {
        let (part, pair) = found;
        html! {
            a.group href=(pair_address(found)) data-part=(part.assignment) {
                b { (format!("{:.2}", pair.rounded())) }
                span.meter { i style=(format!("width:{:.0}%", pair.rounded() * 100.0)) {} }
                span { (plain_line(&format!("{} and {}", pair.a, pair.b))) @if self.is_set() { " " span.id { (plain_line(part.assignment)) } } }
                @match self.verdict(pair) {
                    Some(made) => span.badge.staff { (made.decision.value()) },
                    None => span.badge.review { "open" },
                }
            }
        }
    }

    /// Those whose source the folder keeps for showing, the closest of each assignment first.
    fn shown_pairs(&self) -> impl Iterator<Item = PairInPart<'a>> + use<'a> {
        let similar = self.similar;
        similar.assignments.iter().flat_map(|each| {
            let part = RankedClass::of(each);
            part.notable().filter(|pair| pair.explanation.is_some()).map(move |pair| (part, pair))
        })
    }

    fn open_pairs(&self) -> impl Iterator<Item = PairInPart<'a>> {
        self.shown_pairs().filter(|(_, pair)| self.verdict(pair).is_none())
    }

    fn verdict(&self, pair: &SimilarPair) -> Option<&'a LoggedDecision> {
        self.class.log.on_pair(&pair.a, &pair.b)
    }
}

fn pair_address((part, pair): PairInPart<'_>) -> String {
    address("pair", &[("assignment", part.assignment), ("a", &pair.a), ("b", &pair.b)])
}
