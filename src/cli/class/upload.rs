//! The TA's gradebook: checked before the class is graded, and filled each time results are written.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::messages::typed;
use crate::batch::{KeptGradebook, OutFolder, Roster, is_same_path};
use crate::gradebook::{Gradebook, Mark, Person, Wanted};
use crate::intake::Download;
use crate::model::{BadInput, Results, Status, count};
use crate::report::{self, Student};

pub const FOLDER: &str = "upload";

#[derive(clap::Args)]
#[command(next_help_heading = "Gradebook")]
pub struct GradebookFlags {
    /// Your Blackboard, Canvas or Moodle gradebook. A filled copy is written to DIR/upload/
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    /// The column to fill, by its title or number [default: the download's title]
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    column: Option<String>,
}

/// The gradebook that the TA named.
pub struct GivenGradebook<'a> {
    path: &'a Path,
    column: Option<&'a str>,
    bytes: Vec<u8>,
    pub gradebook: Gradebook,
}

/// A gradebook that has been filled.
pub struct Upload {
    pub headline: String,
    /// Whose cells were left alone, and why.
    pub notices: Vec<String>,
}

impl GradebookFlags {
    pub fn read(&self) -> Result<Option<GivenGradebook<'_>>> {
        let Some(path) = &self.gradebook else { return Ok(None) };
        let bytes = fs::read(path).map_err(|cause| unusable(path, &format!("cannot be read: {cause}")))?;
        let gradebook = Gradebook::parse(&bytes).map_err(|why| unusable(path, &why))?;
        Ok(Some(GivenGradebook { path, column: self.column.as_deref(), bytes, gradebook }))
    }
}

impl GivenGradebook<'_> {
    /// The header of the column to fill. `aliases` are the assignment's own names.
    pub fn column_for(&self, download: &Download, aliases: &[String]) -> Result<&str> {
        let wanted = Wanted { named: self.column, title: download.title.as_deref(), aliases };
        let column = self.gradebook.choose(wanted).map_err(|why| unusable(self.path, &why))?;
        let people = people(download);
        if self.gradebook.rows_of(&people).iter().all(Vec::is_empty) {
            let why =
                format!("lists none of these students, such as `{}`. Is it this course's?", people[0].id);
            return Err(unusable(self.path, &why));
        }
        Ok(column)
    }

    /// Moodle's download has no times, but its worksheet does.
    pub fn share_times(&self, download: &mut Download) {
        let rows = self.gradebook.rows_of(&people(download));
        for (student, rows) in download.students.iter_mut().zip(rows) {
            if let Some(time) = rows.first().and_then(|&row| self.gradebook.submitted_at(row)) {
                student.learn_time(time);
            }
        }
    }

    pub fn keep(&self, folder: &OutFolder, column: &str) -> Result<KeptGradebook> {
        let file_name = self.path.file_name().unwrap_or_default().to_string_lossy();
        if is_same_path(self.path, &folder.path(&place(&file_name))) {
            return Err(unusable(
                self.path,
                "is where the filled copy goes. Give the file that you downloaded",
            ));
        }
        KeptGradebook::keep(folder, &file_name, column, &self.bytes)
    }
}

fn people(download: &Download) -> Vec<Person<'_>> {
    let students = download.students.iter();
    students
        .map(|student| Person { id: &student.id, name: student.name.as_deref(), aliases: &student.aliases })
        .collect()
}

fn unusable(path: &Path, why: &str) -> anyhow::Error {
    BadInput::error(format!("the gradebook {} {why}", path.display()))
}

/// Where the filled copy goes within the `--out` folder.
pub fn place(file_name: &str) -> String {
    format!("{FOLDER}/{}", Path::new(file_name).file_name().unwrap_or_default().display())
}

pub fn fill(folder: &OutFolder, kept: &KeptGradebook, roster: &Roster, results: &Results) -> Result<Upload> {
    let gradebook =
        Gradebook::parse(&kept.read(folder)?).map_err(|why| unusable(Path::new(&kept.file_name), &why))?;
    let students: Vec<Student<'_>> = report::students(results).collect();
    let marks = students.iter().zip(&roster.entries).map(|(student, entry)| Mark {
        person: Person { id: &entry.student, name: entry.name.as_deref(), aliases: &entry.aliases },
        score: student.score().filter(|_| why_held(*student).is_none()),
        max_score: student.max_score(),
        feedback: report::summary(student.reports),
    });
    let filled = gradebook.fill(&kept.column, &marks.collect::<Vec<_>>())?;
    let place = place(&kept.file_name);
    folder.write(&place, &filled.bytes)?;

    let held = |why: &str| -> Vec<String> {
        let held = students.iter().filter(|student| why_held(**student) == Some(why));
        held.map(|student| student.id().to_owned()).collect()
    };
    let kept_cells = HOLDS.into_iter().map(|why| (why, held(why)));
    let kept_cells = kept_cells.chain([("no submission", filled.absent), ("excused", filled.excused)]);
    let lists = kept_cells.map(|(why, ids)| (format!("cell left as it was, {why}"), ids));
    let lists = lists.chain([("not in the gradebook".to_owned(), filled.unmatched)]);
    let lists =
        lists.filter(|(_, ids)| !ids.is_empty()).map(|(what, ids)| format!("{what}: {}", ids.join(", ")));
    let headline =
        format!("{} has {} in `{}`", typed(&folder.path(&place)), count(filled.count, "grade"), filled.title);
    Ok(Upload { headline, notices: lists.chain(filled.warnings).collect() })
}

const HOLDS: [&str; 3] = ["review open", "nothing gradable", "not graded through a fault of ours"];

fn why_held(student: Student<'_>) -> Option<&'static str> {
    let [review, missing, error] = HOLDS;
    match student.status() {
        Status::Error => Some(error),
        _ if student.needs_review() => Some(review),
        Status::Missing => Some(missing),
        Status::Graded => None,
    }
}
