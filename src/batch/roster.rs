//! The list of a graded class: who is in it, on what terms, and where their records are.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::time::SystemTime;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::digest::digest_bytes;
use super::folder::{OutFolder, RECORDS};
use super::invocation::Invocation;
use super::record::Record;
use super::shard::Shard;
use crate::catalogue::LatePolicy;
use crate::intake::Provenance;
use crate::model::{BadInput, ManualItem, Seed, SourceEdit, SourceFile};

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
    /// The assignments' own titles, by id.
    #[serde(default)]
    pub titles: BTreeMap<String, String>,
    /// The first release did not keep it.
    pub invocation: Option<Invocation>,
    /// What the settings last said of lateness and attempts, so that a change in them is noticed.
    #[serde(default)]
    pub settings_policy: LatePolicy,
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
    /// The most that lateness costs, as a percentage.
    pub late_cap: Option<f64>,
    #[serde(default)]
    pub manual: Vec<ManualItem>,
    /// A digest of the due time, the zone, the extensions and the choice of attempts.
    pub policy: String,
    /// A digest of who is in the whole class.
    pub class: String,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RosterEntry {
    pub student: String,
    pub name: Option<String>,
    pub aliases: Vec<String>,
    pub provenance: Provenance,
    /// A digest of the student's files.
    pub files: String,
    pub late_days: u32,
    /// The times behind `late_days`.
    pub lateness: Option<String>,
    /// The keys of the records, one for each assignment.
    pub records: Vec<String>,
    /// Those of attempts that were graded and do not count, which are kept for the next run.
    pub spare_records: Vec<String>,
    /// The key of the files that were handed in and not graded, if there are any.
    pub other_files: Option<String>,
    /// As the gradebook gives it.
    pub section: Option<String>,
    pub attempts: usize,
    /// What the student wrote to the staff when handing in.
    pub comments: Vec<String>,
    /// The files that only an earlier attempt has.
    pub lacks: Vec<String>,
    pub edits: Vec<SourceEdit>,
    /// See [`super::DecisionLog::regrade_digest`].
    pub graded_under: String,
}

/// The TA's gradebook, of which a copy is kept so that it can be filled again.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct KeptGradebook {
    pub file_name: String,
    /// The header of the column to fill.
    pub column: String,
    /// Whether the grades that people typed into this copy are to be replaced.
    #[serde(default)]
    pub replaces_grades: bool,
    digest: String,
}

impl GradingTerms {
    /// The first way in which two runs differ, as a noun.
    pub fn difference(&self, other: &Self) -> Option<&'static str> {
        let ids = |terms: &Self| terms.graders.iter().map(|(id, _)| id.clone()).collect::<Vec<_>>();
        let differences = [
            (ids(self) != ids(other), "assignment"),
            (self.seed != other.seed, "seed"),
            (self.graders != other.graders || self.manual != other.manual, "grader or its settings"),
            (self.fairmark != other.fairmark, "version of fairmark"),
            (self.jdk != other.jdk, "JDK"),
            (self.toolchains != other.toolchains, "version of Python or the C compiler"),
            (self.guards != other.guards, "set of guards"),
            ((self.late_penalty, self.late_cap) != (other.late_penalty, other.late_cap), "late penalty"),
            (self.policy != other.policy, "due time, extension or choice of attempt"),
            (self.class != other.class, "list of students"),
        ];
        differences.into_iter().find_map(|(differs, what)| differs.then_some(what))
    }

    /// The percentage of the score that so many days cost.
    pub(super) fn share_lost(&self, late_days: u32) -> f64 {
        (self.late_penalty * f64::from(late_days)).min(self.late_cap.unwrap_or(100.0))
    }
}

impl RosterEntry {
    /// Whether a decision that was made on `files` was made on others than these.
    pub(super) fn has_changed_since(&self, files: &Option<String>) -> bool {
        files.as_ref().is_some_and(|files| *files != self.files)
    }

    /// They are only for the staff to look at, so none is no error.
    pub(super) fn load_other_files(&self, folder: &OutFolder) -> Result<Vec<SourceFile>> {
        let Some(key) = &self.other_files else { return Ok(Vec::new()) };
        folder.read_checksummed(&Record::file_name(key)).map(Option::unwrap_or_default)
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = &String> {
        self.records.iter().chain(&self.spare_records).chain(&self.other_files)
    }

    pub fn load_records(&self, folder: &OutFolder) -> Result<Vec<Record>> {
        self.records.iter().map(|key| Record::load(folder, key, &self.student)).collect()
    }
}

impl Roster {
    /// The last finished run's, unless there was none or it is damaged.
    pub fn find(folder: &OutFolder) -> Result<Option<Self>> {
        folder.read_checksummed(ROSTER)
    }

    /// Changes whenever another run is committed.
    pub fn modified(folder: &OutFolder) -> Option<SystemTime> {
        folder.path(RECORDS).join(ROSTER).metadata().and_then(|file| file.modified()).ok()
    }

    /// The LMS's title, or else the assignment's own.
    pub fn heading(&self) -> &str {
        self.title.as_ref().or(self.titles.get(&self.grader)).unwrap_or(&self.grader)
    }

    pub fn load(folder: &OutFolder) -> Result<Self> {
        folder.require_records()?;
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
        let Some(old) = same_work.and_then(|earlier| earlier.gradebook.as_ref()) else { return };
        let new = self.gradebook.get_or_insert_with(|| old.clone());
        new.replaces_grades |= old.replaces_grades && old.digest == new.digest;
    }

    /// Refuses to let the results of `grader` take the place of these.
    pub fn refuse_other(&self, grader: &str, folder: &OutFolder) -> Result<()> {
        if self.grader == grader {
            return Ok(());
        }
        Err(BadInput::error(format!(
            "{} holds the results of another assignment, `{}`. Give --out a new folder for `{grader}`, \
             or grade with --replace to discard them",
            folder.root().display(),
            self.grader
        )))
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
        // A record may have changed under a roster that reads the same, and so was not written again.
        let file = File::options().write(true).open(folder.path(RECORDS).join(ROSTER));
        _ = file.and_then(|file| file.set_modified(SystemTime::now()));
        folder.remove(&format!("{RECORDS}/{UNFINISHED}"))?;
        let keys = self.entries.iter().flat_map(RosterEntry::keys);
        let keys = keys.chain(self.gradebook.iter().map(|gradebook| &gradebook.digest));
        let wanted: BTreeSet<String> = keys.map(|key| Record::file_name(key)).collect();
        folder.prune(|name| name == ROSTER || wanted.contains(name))
    }
}

impl KeptGradebook {
    pub fn keep(folder: &OutFolder, file_name: &str, column: &str, bytes: &[u8]) -> Result<Self> {
        let kept = Self {
            file_name: file_name.to_owned(),
            column: column.to_owned(),
            replaces_grades: false,
            digest: digest_bytes(bytes),
        };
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
