//! Fills the gradebook each time results are written, and says whose cells were left alone.

use anyhow::Result;

use super::given_gradebook::{GivenGradebook, person, upload_path};
use super::messages::typed;
use crate::batch::{ClassMember, GradedClass, KeptGradebook, OutFolder, WrittenScores};
use crate::gradebook::{Gradebook, Mark};
use crate::model::{Status, count};
use crate::report::{self, Student};

/// A gradebook that has been filled.
pub struct Upload {
    pub headline: String,
    /// Whose cells were left alone, and why.
    pub notices: Vec<String>,
}

/// Those whom the gradebook lists and the class does not.
pub fn absentees(folder: &OutFolder, class: &GradedClass) -> Result<Vec<String>> {
    let Some(kept) = &class.roster.gradebook else { return Ok(Vec::new()) };
    let blank = |member| Mark { score: None, ..mark(member, false) };
    let marks: Vec<_> = class.students.iter().map(blank).collect();
    Ok(GivenGradebook::kept(folder, kept)?.gradebook.fill(&kept.column, &marks)?.absent)
}

fn mark(member: &ClassMember, with_feedback: bool) -> Mark<'_> {
    let student = Student::of(member);
    Mark {
        person: person(&member.entry),
        score: student.score().filter(|_| why_held(student).is_none()),
        max_score: student.max_score(),
        feedback: if with_feedback { report::summary(student.reports) } else { String::new() },
    }
}

/// Takes out of `marks` those that would replace a grade that a person typed, and says whose they are.
fn keep_typed_grades(
    folder: &OutFolder,
    kept: &KeptGradebook,
    gradebook: &Gradebook,
    marks: &mut [Mark<'_>],
) -> Result<Vec<String>> {
    let mut written = WrittenScores::find(folder)?.unwrap_or_else(|| {
        // A folder of the first release has no list, but its results tell what it wrote last.
        let mut written = WrittenScores::default();
        let last = folder.results().filter(|_| folder.path(&upload_path(&kept.file_name)).exists());
        for student in last.iter().flat_map(report::students) {
            written.add(student.id(), (student.score().unwrap_or_default(), student.max_score()));
        }
        written
    });
    let people = marks.iter().map(|mark| {
        (mark.person, (mark.score.unwrap_or_default(), mark.max_score), written.of(mark.person.id))
    });
    let held = gradebook.held_grades(&kept.column, &people.collect::<Vec<_>>());
    let (mut left, mut replaced) = (Vec::new(), Vec::new());
    for (mark, held) in marks.iter_mut().zip(held) {
        let (id, Some(score)) = (mark.person.id, mark.score) else { continue };
        match held {
            Some(held) if !held.is_ours && !kept.replaces_grades => {
                left.push(format!("{id} ({} there, {score} of {} here)", held.cell, mark.max_score));
                mark.score = None;
                continue;
            }
            Some(held) => replaced.push(format!("{id} (was {})", held.cell)),
            None => {}
        }
        written.add(id, (score, mark.max_score));
    }
    written.save(folder)?;
    let lists = [
        ("grade kept, as a person entered it (--replace-grades replaces it)", left),
        ("grade replaced", replaced),
    ];
    Ok(lists
        .into_iter()
        .filter(|(_, ids)| !ids.is_empty())
        .map(|(what, ids)| format!("{what}: {}", ids.join(", ")))
        .collect())
}

/// `link` gives the address of a student's feedback on the web.
pub fn fill(
    folder: &OutFolder,
    kept: &KeptGradebook,
    class: &GradedClass,
    link: &dyn Fn(&str) -> Option<String>,
) -> Result<Upload> {
    let gradebook = GivenGradebook::kept(folder, kept)?.gradebook;
    let students: Vec<_> = class.students.iter().map(Student::of).collect();
    let mut marks: Vec<_> = class.students.iter().map(|member| mark(member, true)).collect();
    for mark in &mut marks {
        // The words after it keep the sentence's full stop out of the address.
        let sentence =
            link(mark.person.id).map(|link| format!("\nYour whole report is at {link} and is for you alone"));
        mark.feedback.extend(sentence);
    }
    let typed_grades = keep_typed_grades(folder, kept, &gradebook, &mut marks)?;
    let filled = gradebook.fill(&kept.column, &marks)?;
    let place = upload_path(&kept.file_name);
    folder.write(&place, &filled.bytes)?;

    let held = |why: &str| -> Vec<String> {
        let held = students.iter().filter(|student| why_held(**student) == Some(why));
        held.map(|student| student.id().to_owned()).collect()
    };
    let kept_cells = HOLDS.into_iter().map(|why| (why, held(why)));
    let kept_cells = kept_cells
        .chain([("no submission", filled.absent), ("excused", filled.excused)])
        .chain(filled.withheld);
    let lists = kept_cells.map(|(why, ids)| (format!("cell left as it was, {why}"), ids));
    let lists = lists.chain([("not in the gradebook".to_owned(), filled.unmatched)]);
    let lists =
        lists.filter(|(_, ids)| !ids.is_empty()).map(|(what, ids)| format!("{what}: {}", ids.join(", ")));
    let headline =
        format!("{} has {} in `{}`", typed(&folder.path(&place)), count(filled.count, "grade"), filled.title);
    Ok(Upload { headline, notices: typed_grades.into_iter().chain(lists).chain(filled.warnings).collect() })
}

pub const NOTHING_GRADABLE: &str = "nothing gradable";
const HOLDS: [&str; 3] = ["review open", NOTHING_GRADABLE, "not graded through a fault of ours"];

/// Why their score does not go into the gradebook, if it does not.
pub fn why_held(student: Student<'_>) -> Option<&'static str> {
    let [review, missing, error] = HOLDS;
    match student.status() {
        Status::Error => Some(error),
        _ if student.needs_review() => Some(review),
        Status::Missing => Some(missing),
        Status::Graded => None,
    }
}
