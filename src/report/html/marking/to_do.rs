//! The first page: what waits for a person, and how the class stands.

use maud::{Markup, html};

use super::MarkingPages;
use super::forms::{student_address, student_link};
use super::groups::heading;
use crate::batch::{ClassMember, GroupKind, fault_groups};
use crate::model::{Report, clip, count};
use crate::report::html::attention::{LONGEST_MESSAGE, list, warnings};
use crate::report::html::statistics::statistics;
use crate::report::{Student, plain, plain_line};

impl MarkingPages<'_> {
    /// `notices` are sentences for the TA, such as which files were skipped.
    pub fn to_do(&self, notices: &[String]) -> String {
        let members = &self.class.students;
        let class: Vec<_> = members.iter().map(Student::of).collect();
        let waiting: Vec<_> = class.iter().filter(|student| student.needs_review()).collect();
        let unmarked = waiting.iter().filter(|student| student.unmarked().next().is_some()).count();
        let doubted = waiting.iter().filter(|student| student.has_doubts()).count();
        let said = |id: &str, words: &str| html! { (student_link(id)) span { (clip(&plain_line(words), LONGEST_MESSAGE)) } };
        let queries =
            members.iter().flat_map(|member| member.queries().map(|query| said(member.id(), &query.message)));
        let written = self.class.student_comments().into_iter();
        let written = written.map(|(id, text)| html! { (student_link(id)) span.written { (plain(text)) } });
        let gaps =
            class.iter().flat_map(|student| student.gaps().into_iter().map(|gap| said(student.id(), &gap)));
        let notices = notices.iter().map(|notice| html! { span.wide { (plain_line(notice)) } });
        let body = html! {
            div.sheet {
                div.lead {
                    @if let Some(first) = waiting.first() {
                        div {
                            h1 { (count(waiting.len(), "student")) " to go" }
                            p.quiet { (doubted) " to review, " (unmarked) " to mark by hand, of " (class.len()) }
                        }
                        a.button.primary href=(student_address(first.id())) { "Start marking " kbd { "n" } }
                    } @else {
                        div {
                            h1 { "Nothing is waiting" }
                            p.quiet { "To mark style or the like by hand, add an item to the " a href="rubric" { "rubric" } "." }
                        }
                        a.button.primary href="upload" { "Go to the upload" }
                    }
                }
                (warnings(&class))
                (self.open_reviews())
                (self.open_slips())
                (titled("Questions for you", queries))
                (titled("Students wrote", written))
                (self.pairs_to_do())
                (titled("Also worth a look", gaps.chain(notices)))
                section { h2 { "How the class did" } (statistics(&class)) }
            }
        };
        self.frame("./", "To do", &body)
    }

    fn open_reviews(&self) -> Markup {
        let is_doubted = |member: &&ClassMember| Student::of(member).has_doubts();
        let reports = self.class.students.iter().filter(is_doubted).flat_map(|member| &member.graded);
        let advice =
            "A check in doubt keeps its points until you decide. One decision can serve a whole group.";
        self.open_groups(GroupKind::Review, reports, advice)
    }

    fn open_slips(&self) -> Markup {
        let reports = self.class.students.iter().flat_map(|member| &member.graded);
        let advice = "A small edit mends these programs. No score changes until you accept it.";
        self.open_groups(GroupKind::Slip, reports.filter(|report| report.slip.is_some()), advice)
    }

    fn open_groups<'r>(
        &self,
        kind: GroupKind,
        reports: impl Iterator<Item = &'r Report>,
        advice: &str,
    ) -> Markup {
        let mut groups = fault_groups(reports);
        groups.retain(|group| group.key.kind == kind && self.undecided(group) > 0);
        html! {
            @if !groups.is_empty() {
                section { h2 { (heading(kind)) } p.quiet { (advice) } (self.group_rows(&groups)) }
            }
        }
    }
}

fn titled(title: &str, items: impl Iterator<Item = Markup>) -> Markup {
    let items: Vec<_> = items.collect();
    html! { @if !items.is_empty() { section { h2 { (title) } (list(&items)) } } }
}
