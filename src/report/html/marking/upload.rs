//! The last page: the filled gradebook, whom it leaves out, and the other files to take away.

use maud::html;
use serde_json::json;

use super::MarkingPages;
use super::forms::address;
use crate::model::count;
use crate::report::{Student, plain, plain_line};

/// What the folder holds, now that its reports have been written.
pub struct UploadState<'a> {
    /// A sentence on the filled gradebook, and whose cells were left alone.
    pub gradebook: Option<(&'a str, &'a [String])>,
    /// Sentences on the feedback that is ready to go back, and on who gets none.
    pub returned: &'a [String],
    /// The paths within the folder that can be downloaded, the gradebook first.
    pub files: &'a [String],
    /// Those whom only the gradebook lists.
    pub absentees: &'a [String],
    pub regrade_output: &'a str,
}

impl MarkingPages<'_> {
    pub fn upload(&self, state: &UploadState<'_>) -> String {
        let waiting = self.class.students.iter().filter(|member| Student::of(member).needs_review()).count();
        let body = html! {
            div.sheet {
                h1 { "Upload" }
                @match state.gradebook {
                    Some((headline, _)) => p.quiet { (plain_line(headline)) "." },
                    None => p.quiet { "To have your LMS's gradebook filled, run " code { "fairmark regrade DIR --gradebook FILE" } "." },
                }
                @if waiting > 0 {
                    p.callout.review { "No grade is uploaded for the " (count(waiting, "student")) " still " a href="./" { "to do" } "." }
                }
                p.downloads {
                    @for (place, path) in state.files.iter().enumerate() {
                        @let name = path.rsplit('/').next().unwrap_or(path);
                        a.button.primary[place == 0] href=(address("download", &[("name", path)])) download=(name) { "↓ " (plain_line(name)) }
                    }
                    a.button href="summary" target="_blank" { "Summary for the instructor" }
                }
                @if let Some((_, notices @ [_, ..])) = state.gradebook {
                    section { h2 { "Before you upload" } ul.rows { @for notice in notices { li { span.wide { (plain_line(notice)) } } } } }
                }
                section {
                    h2 { "Feedback" }
                    ul.rows { @for line in state.returned { li { span.wide { (plain_line(line)) } } } }
                    p.quiet { "Each student's page is in " code { "feedback/" } ". To have them as e-mails or private links, run " code { "fairmark feedback" } "." }
                }
                @if !state.absentees.is_empty() {
                    section {
                        h2 { "Handed in nothing" }
                        @for id in state.absentees {
                            form.decide data-requests=(json!({ "command": "adjust", "student": id, "absent": true }).to_string()) {
                                b { (plain_line(id)) }
                                input.points name="to" required inputmode="decimal" aria-label="Score" placeholder="Score";
                                input.reason name="reason" required aria-label="Reason" placeholder="Reason, for the student";
                                button { "Save" }
                            }
                        }
                    }
                }
                section {
                    h2 { "Grade again" }
                    form.decide #regrade data-requests="[]" {
                        p.reason.quiet { "Reads the download, the gradebook and the settings again, and grades what has changed." }
                        button { "Grade again" }
                    }
                    @if !state.regrade_output.is_empty() { pre { (plain(state.regrade_output)) } }
                }
            }
        };
        self.frame("upload", "Upload", &body)
    }
}
