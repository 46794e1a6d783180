//! The class as the script needs it, for the list of students and the bank of comments.

use serde::Serialize;

use super::MarkingPages;
use crate::batch::ClassMember;
use crate::model::{Points, Status};
use crate::report::{Student, plain_line};

#[derive(Serialize)]
pub struct ClassListing<'a> {
    /// The id and title of each assignment.
    parts: Vec<(&'a str, &'a str)>,
    students: Vec<ListedStudent<'a>>,
    /// Each comment and its cost, the most used first.
    bank: Vec<(&'a str, Points)>,
}

#[derive(Serialize)]
struct ListedStudent<'a> {
    id: &'a str,
    /// The id, fit to show.
    label: String,
    name: String,
    section: &'a str,
    score: Option<Points>,
    /// Why they need attention, if they do.
    state: &'static str,
    graded: bool,
    late: bool,
    slip: bool,
    /// The parts that wait for a person.
    open: Vec<&'a str>,
}

impl MarkingPages<'_> {
    pub fn listing(&self) -> ClassListing<'_> {
        let parts = self.class.roster.terms.graders.iter().map(|(id, _)| (id.as_str(), self.course.part(id)));
        ClassListing {
            parts: parts.collect(),
            students: self.class.students.iter().map(listed).collect(),
            bank: self.class.comment_bank().iter().map(|comment| (comment.text, comment.cost)).collect(),
        }
    }
}

fn listed(member: &ClassMember) -> ListedStudent<'_> {
    let student = Student::of(member);
    let open = member.reports.iter().filter(|report| report.needs_review);
    ListedStudent {
        id: member.id(),
        label: plain_line(member.id()),
        name: plain_line(student.name().unwrap_or_default()),
        section: member.entry.section.as_deref().unwrap_or_default(),
        score: student.score(),
        state: match student.status() {
            Status::Error => "error",
            _ if student.has_doubts() => "review",
            _ if student.needs_review() => "to mark",
            Status::Missing => "missing",
            Status::Graded => "",
        },
        graded: student.status() == Status::Graded,
        late: student.late_days() > 0,
        slip: member.reports.iter().any(|report| report.slip.is_some()),
        open: open.map(|report| report.assignment.as_str()).collect(),
    }
}
