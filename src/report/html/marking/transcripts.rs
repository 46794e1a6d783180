//! All that a student's program was given and printed, a case at a time.

use maud::{Markup, html};

use super::MarkingPages;
use super::forms::{address, student_address};
use super::student::heading;
use crate::batch::ClassMember;
use crate::model::{Finding, Run, Stream};
use crate::report::plain_line;
use crate::report::text::as_seen;
use crate::report::transcript::ending;

pub struct CaseTranscript {
    name: String,
    is_clean: bool,
    told: Markup,
}

impl CaseTranscript {
    /// Each run comes with why it did not end cleanly, if it did not.
    pub fn new<'a>(name: String, runs: impl Iterator<Item = (&'a Run, Option<Finding>)>) -> Self {
        let runs: Vec<_> = runs.collect();
        let told = html! {
            @for (run, trouble) in &runs {
                dl {
                    @if !run.args.is_empty() { dt { "Given" } dd { code { (plain_line(&run.args.join(" "))) } } }
                    dt { "Screen" }
                    dd { pre.screen { span {} @for chunk in &run.transcript.chunks {
                        @match chunk.stream {
                            Stream::In => b.staff { (as_seen(&chunk.text)) },
                            Stream::Err => span.fail { (as_seen(&chunk.text)) },
                            Stream::Out => (as_seen(&chunk.text)),
                        }
                    } } }
                    dt { "Ending" } dd { (ending(run, trouble.as_ref())) }
                }
            }
        };
        Self { name, is_clean: runs.iter().all(|(_, trouble)| trouble.is_none()), told }
    }
}

impl MarkingPages<'_> {
    /// Shows the first case unless one is named.
    pub fn transcripts(
        &self,
        member: &ClassMember,
        assignment: &str,
        cases: &[CaseTranscript],
        case: &str,
    ) -> String {
        let id = member.id();
        let shown = cases.iter().find(|known| case.is_empty() || known.name == case);
        let body = html! {
            div.sheet data-student=(id) {
                (heading(member, &html! { a href=(student_address(id)) { "Back" } }))
                div.cases {
                    nav.panel aria-label="Cases" {
                        @for known in cases {
                            a.fail[!known.is_clean] aria-current=[shown.filter(|shown| shown.name == known.name).map(|_| "page")]
                                href=(address("transcripts", &[("student", id), ("assignment", assignment), ("case", &known.name)])) { (plain_line(&known.name)) }
                        }
                    }
                    div {
                        @if let Some(shown) = shown {
                            h2 { (plain_line(self.course.part(assignment))) ", case " (plain_line(&shown.name)) }
                            p.quiet { "The program was run again for this. What the grader typed or called is in bold." }
                            (shown.told)
                        } @else {
                            p { "When the program was run again, there was no such case." }
                        }
                    }
                }
            }
        };
        self.frame("", id, &body)
    }
}
