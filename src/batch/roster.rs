//! The list of a graded class: who is in it, on what terms, and where their records are.

use std::collections::BTreeSet;
use std::fs;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::digest::digest_bytes;
use super::folder::RECORDS;
use super::{OutFolder, Overrides, Record, Shard};
use crate::model::{BadInput, Points, Report, Seed, Status};

const ROSTER: &str = "roll.record";
/// Present from the start of a run to its end.
const UNFINISHED: &str = "unfinished";

#[derive(Clone, Serialize, Deserialize)]
pub struct Roster {
    /// What `-a` named.
    pub grader: String,
    /// Whether that is a grader's folder. Its path is the TA's own, and is not kept.
    #[serde(default)]
    pub custom_grader: bool,
    /// Whether the TA's settings change how a case runs, which points alone do not.
    #[serde(default)]
    pub custom_settings: bool,
    /// The assignment's title in the LMS.
    pub title: Option<String>,
    pub terms: GradingTerms,
    /// Tells this very binary and JDK from any other, even of the same versions.
    pub build: String,
    pub shard: Option<Shard>,
    /// Remarks on the download as a whole.
    pub notices: Vec<String>,
    pub gradebook: Option<KeptGradebook>,
    /// Whether JUnit XML is written too.
    pub junit: bool,
    /// In order of student.
    pub entries: Vec<RosterEntry>,
}

/// What all the shards of a class must have in common.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GradingTerms {
    pub fairmark: String,
    pub jdk: String,
    /// The versions of Python and the C and C++ compilers, as far as the assignments admit them.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub toolchains: BTreeSet<String>,
    pub guards: Vec<String>,
    pub seed: Seed,
    /// Each assignment's id, and a digest of its grader and settings.
    pub graders: Vec<(String, String)>,
    /// The percentage of the score that each late day costs.
    pub late_penalty: f64,
    /// A digest of the due time, the zone, the extensions and the choice of attempts.
    pub policy: String,
    /// A digest of who is in the whole class.
    pub class: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct RosterEntry {
    pub student: String,
    pub name: Option<String>,
    pub aliases: Vec<String>,
    /// A digest of the student's files.
    pub files: String,
    pub late_days: u32,
    /// The times behind `late_days`.
    pub lateness: Option<String>,
    /// The keys of the records, one for each assignment.
    pub records: Vec<String>,
}

/// The TA's gradebook, of which a copy is kept so that it can be filled again.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct KeptGradebook {
    pub file_name: String,
    /// The header of the column to fill.
    pub column: String,
    digest: String,
}

impl GradingTerms {
    /// The first way in which two runs differ, as a noun.
    pub fn difference(&self, other: &Self) -> Option<&'static str> {
        let ids = |terms: &Self| terms.graders.iter().map(|(id, _)| id.clone()).collect::<Vec<_>>();
        let differences = [
            (ids(self) != ids(other), "assignment"),
            (self.seed != other.seed, "seed"),
            (self.graders != other.graders, "grader or its settings"),
            (self.fairmark != other.fairmark, "version of fairmark"),
            (self.jdk != other.jdk, "JDK"),
            (self.toolchains != other.toolchains, "version of Python or the C compiler"),
            (self.guards != other.guards, "set of guards"),
            (self.late_penalty != other.late_penalty, "late penalty"),
            (self.policy != other.policy, "due time, extension or choice of attempt"),
            (self.class != other.class, "list of students"),
        ];
        differences.into_iter().find_map(|(differs, what)| differs.then_some(what))
    }

    /// The report with the TA's decisions and the late penalty applied.
    pub fn final_report(&self, entry: &RosterEntry, mut report: Report, overrides: &Overrides) -> Report {
        overrides.apply(&mut report, &entry.files);
        report.late_days = entry.late_days;
        report.notes.extend(entry.lateness.clone());
        let lost = (self.late_penalty * f64::from(entry.late_days)).min(100.0);
        if let Some(earned) = report.score.filter(|_| lost > 0.0 && report.status == Status::Graded) {
            report.score = Some(earned.scaled(1.0 - lost / 100.0));
            let lost = Points::from(lost);
            report.notes.push(format!("lateness took {lost}% off the {earned} points earned"));
        }
        report
    }
}

impl RosterEntry {
    pub fn load_records(&self, folder: &OutFolder) -> Result<Vec<Record>> {
        self.records.iter().map(|key| Record::load(folder, key, &self.student)).collect()
    }
}

impl Roster {
    /// The last finished run's, unless there was none or it is damaged.
    pub fn find(folder: &OutFolder) -> Result<Option<Self>> {
        folder.read_checksummed(ROSTER)
    }

    pub fn load(folder: &OutFolder) -> Result<Self> {
        Self::find(folder)?.ok_or_else(|| {
            let path = folder.root().display();
            BadInput::error(format!(
                "{path} holds no finished run, or is damaged. Run `fairmark grade` again"
            ))
        })
    }

    /// Goes on filling an earlier run's gradebook, so that the copy never falls behind the results.
    pub fn inherit_gradebook(&mut self, earlier: Option<&Self>) {
        let same_work =
            earlier.filter(|earlier| earlier.grader == self.grader && earlier.title == self.title);
        self.gradebook = self.gradebook.take().or_else(|| same_work?.gradebook.clone());
    }

    /// Marks the folder's roster as out of date until the next one is committed.
    pub fn begin(folder: &OutFolder) -> Result<()> {
        folder.write(&format!("{RECORDS}/{UNFINISHED}"), b"")
    }

    pub fn is_unfinished(folder: &OutFolder) -> bool {
        folder.path(RECORDS).join(UNFINISHED).exists()
    }

    /// Makes this the folder's roster, and drops the records that it does not list.
    pub fn commit(&self, folder: &OutFolder) -> Result<()> {
        folder.write_checksummed(ROSTER, self)?;
        folder.remove(&format!("{RECORDS}/{UNFINISHED}"))?;
        let keys = self.entries.iter().flat_map(|entry| &entry.records);
        let keys = keys.chain(self.gradebook.iter().map(|gradebook| &gradebook.digest));
        let wanted: BTreeSet<String> = keys.map(|key| Record::file_name(key)).collect();
        folder.prune(|name| name == ROSTER || wanted.contains(name))
    }
}

impl KeptGradebook {
    pub fn keep(folder: &OutFolder, file_name: &str, column: &str, bytes: &[u8]) -> Result<Self> {
        let kept =
            Self { file_name: file_name.to_owned(), column: column.to_owned(), digest: digest_bytes(bytes) };
        folder.write(&kept.place(), bytes)?;
        Ok(kept)
    }

    pub fn read(&self, folder: &OutFolder) -> Result<Vec<u8>> {
        let bytes =
            fs::read(folder.path(&self.place())).ok().filter(|bytes| digest_bytes(bytes) == self.digest);
        bytes.ok_or_else(|| {
            BadInput::error(format!(
                "the copy of {} in {} is damaged. Run `fairmark grade` again with --gradebook",
                self.file_name,
                folder.root().display()
            ))
        })
    }

    fn place(&self) -> String {
        format!("{RECORDS}/{}", Record::file_name(&self.digest))
    }
}
