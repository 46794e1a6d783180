//! Who decided what, and when.

use maud::{Markup, html};

use super::MarkingPages;
use super::forms::{student_link, undo};
use crate::batch::{Decision, LoggedDecision};
use crate::model::count;
use crate::report::{plain, plain_line};

const MOST_ROWS: usize = 300;

impl MarkingPages<'_> {
    pub fn history(&self) -> String {
        let all = self.class.log.history();
        let latest: Vec<_> = all.iter().rev().take(MOST_ROWS).collect();
        let body = html! {
            div.sheet {
                h1 { "History" }
                p.quiet {
                    (count(all.len(), "decision")) ", kept in " code { "overrides.toml" } "."
                    @if all.len() > MOST_ROWS { " These are the latest, and " code { "fairmark decisions" } " lists all." }
                }
                (self.decision_rows(&latest, true))
            }
        };
        self.frame("history", "History", &body)
    }

    pub(super) fn decision_rows(&self, decisions: &[&LoggedDecision], with_links: bool) -> Markup {
        let log = &self.class.log;
        html! {
            ul.decisions {
                @for made in decisions {
                    @let member = made.decision.student().and_then(|id| self.class.student(id)).filter(|_| with_links);
                    li.undone[log.is_undone(&made.id)] {
                        div {
                            p.what { (plain_line(&log.explain_conflict(made).unwrap_or_else(|| log.describe(made)))) }
                            @if let Some(reason) = made.decision.reason() { p.written { "“" (plain(reason)) "”" } }
                            p.facts.quiet { span { (plain_line(&made.signature())) } @if let Some(member) = member { (student_link(member.id())) } }
                        }
                        @if !log.is_undone(&made.id) {
                            (undo(if matches!(made.decision, Decision::Undo { .. }) { "Redo" } else { "Undo" }, &made.id))
                        }
                    }
                }
            }
        }
    }
}
