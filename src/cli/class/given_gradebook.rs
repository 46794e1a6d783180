//! The TA's gradebook as they gave it, which is checked against the download before the class is graded.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::messages::unknown;
use crate::batch::{KeptGradebook, OutFolder, Roster, RosterEntry, is_same_path};
use crate::gradebook::{Gradebook, Person, WantedColumn};
use crate::intake::Download;
use crate::model::BadInput;

pub const UPLOAD_FOLDER: &str = "upload";

#[derive(clap::Args)]
#[command(next_help_heading = "Gradebook")]
pub struct GradebookFlags {
    /// The gradebook, as your LMS exports it. A filled copy is written to DIR/upload/
    #[arg(long, value_name = "FILE")]
    pub gradebook: Option<PathBuf>,
    /// The column to fill, by its title or number [default: the download's title]
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    column: Option<String>,
    /// Replace the grades that people typed into this gradebook, which are otherwise kept and listed
    #[arg(long)]
    pub replace_grades: bool,
    /// Whom the gradebook knows a student of the download as, where two share a name. May be repeated
    #[arg(long = "match", value_name = "ID=USERNAME", value_parser = parse_match)]
    pub matches: Vec<(String, String)>,
}

pub fn parse_match(text: &str) -> Result<(String, String), &'static str> {
    let (id, username) = text.split_once('=').ok_or("write both, as in 1001=student01")?;
    Ok((id.trim().to_owned(), username.trim().trim_start_matches('#').to_owned()))
}

/// The gradebook that the TA named, now or in an earlier run.
pub struct GivenGradebook {
    path: PathBuf,
    column: Option<String>,
    bytes: Vec<u8>,
    pub gradebook: Gradebook,
}

impl GradebookFlags {
    pub fn read(&self) -> Result<Option<GivenGradebook>> {
        let Some(path) = &self.gradebook else { return Ok(None) };
        let bytes = fs::read(path).map_err(|cause| unusable(path, &format!("cannot be read: {cause}")))?;
        let gradebook = Gradebook::parse(&bytes).map_err(|why| unusable(path, &why))?;
        Ok(Some(GivenGradebook { path: path.clone(), column: self.column.clone(), bytes, gradebook }))
    }
}

impl GivenGradebook {
    /// The copy that an earlier run kept.
    pub fn kept(folder: &OutFolder, kept: &KeptGradebook) -> Result<Self> {
        let (path, bytes) = (PathBuf::from(&kept.file_name), kept.read(folder)?);
        let gradebook = Gradebook::parse(&bytes).map_err(|why| unusable(&path, &why))?;
        Ok(Self { path, column: Some(kept.column.clone()), bytes, gradebook })
    }

    pub fn share_sections(&self, entries: &mut [RosterEntry]) {
        let sections = self.gradebook.sections(&entries.iter().map(person).collect::<Vec<_>>());
        entries.iter_mut().zip(sections).for_each(|(entry, section)| entry.section = section);
    }

    /// The header of the column to fill. `aliases` are the assignment's own names.
    pub fn column_for(&self, download: &Download, aliases: &[String]) -> Result<&str> {
        let wanted =
            WantedColumn { named: self.column.as_deref(), title: download.title.as_deref(), aliases };
        let column = self.gradebook.choose(wanted).map_err(|why| unusable(&self.path, &why))?;
        let people = people(download);
        if self.gradebook.rows_of(&people).iter().all(Vec::is_empty) {
            let why =
                format!("lists none of these students, such as `{}`. Is it this course's?", people[0].id);
            return Err(unusable(&self.path, &why));
        }
        Ok(column)
    }

    /// Notes whom the TA has said, now or `earlier`, that each student is. Asks where that is still in doubt.
    pub fn match_students(
        &self,
        download: &mut Download,
        matches: &[(String, String)],
        earlier: Option<&Roster>,
    ) -> Result<()> {
        let usernames = self.gradebook.usernames();
        let ids = || download.students.iter().map(|student| student.id.as_str());
        for (id, username) in matches {
            if ids().all(|known| known != id) {
                return Err(unknown("submission by", id, ids()));
            } else if !usernames.contains(username) {
                return Err(unknown(
                    "row of the gradebook for",
                    username,
                    usernames.iter().map(String::as_str),
                ));
            }
        }
        let remembered = earlier.into_iter().flat_map(|roster| &roster.entries);
        let remembered =
            remembered.filter_map(|entry| Some((&entry.student, entry.provenance.matched_to.as_ref()?)));
        let all: BTreeMap<&String, &String> =
            remembered.chain(matches.iter().map(|(id, name)| (id, name))).collect();
        let mut taken = BTreeMap::new();
        for student in &mut download.students {
            let Some(&username) = all.get(&student.id) else { continue };
            if let Some(other) = taken.insert(username, student.id.clone()) {
                let id = &student.id;
                return Err(BadInput::error(format!(
                    "{other} and {id} are both matched to {username}. Give each a --match"
                )));
            }
            student.provenance.matched_to = Some(username.clone());
        }
        self.gradebook.question(&people(download)).map_or(Ok(()), |why| Err(unusable(&self.path, &why)))
    }

    /// Moodle's download has no times or extensions, but its worksheet does.
    pub fn share_times(&self, download: &mut Download) {
        let rows = self.gradebook.rows_of(&people(download));
        for (student, rows) in download.students.iter_mut().zip(rows) {
            if let Some(time) = rows.first().and_then(|&row| self.gradebook.submitted_at(row)) {
                student.learn_time(time);
            }
            student.extension = rows.iter().filter_map(|&row| self.gradebook.extended_to(row)).max();
        }
    }

    pub fn keep(&self, folder: &OutFolder, column: &str) -> Result<KeptGradebook> {
        let file_name = self.path.file_name().unwrap_or_default().to_string_lossy();
        if is_same_path(&self.path, &folder.path(&upload_path(&file_name))) {
            return Err(unusable(
                &self.path,
                "is where the filled copy goes. Give the file that you downloaded",
            ));
        }
        KeptGradebook::keep(folder, &file_name, column, &self.bytes)
    }
}

fn people(download: &Download) -> Vec<Person<'_>> {
    let students = download.students.iter();
    students
        .map(|student| Person {
            id: &student.id,
            name: student.name.as_deref(),
            aliases: &student.aliases,
            provenance: Some(&student.provenance),
        })
        .collect()
}

pub fn person(entry: &RosterEntry) -> Person<'_> {
    Person {
        id: &entry.student,
        name: entry.name.as_deref(),
        aliases: &entry.aliases,
        provenance: Some(&entry.provenance),
    }
}

fn unusable(path: &Path, why: &str) -> anyhow::Error {
    BadInput::error(format!("the gradebook {} {why}", path.display()))
}

/// Where the filled copy goes within the `--out` folder.
pub fn upload_path(file_name: &str) -> String {
    format!("{UPLOAD_FOLDER}/{}", Path::new(file_name).file_name().unwrap_or_default().display())
}
