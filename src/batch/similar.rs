//! Which programs of a graded class are alike. The answer is kept until the class's work changes.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::digest::digest;
use super::folder::{OutFolder, RECORDS};
use super::roster::Roster;
use crate::assignment::Assignment;
use crate::catalogue;
use crate::model::SourceFile;
use crate::similarity::{self, ComparedProgram, Ranking, SimilarPair};

const OTHER_CODE: &str = "other-code";
const RANKINGS: &str = "similar";

/// Code that is not the class's own, of which the folder keeps a copy.
#[derive(Default, Serialize, Deserialize)]
pub struct OtherCode {
    /// What each assignment hands out, by its id.
    pub handed_out: BTreeMap<String, Vec<SourceFile>>,
    /// What else counts for nothing.
    pub base: Vec<SourceFile>,
    pub past: Vec<ComparedProgram>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct SimilarPrograms {
    /// A digest of all that was compared.
    key: String,
    /// Only those with a notable pair.
    pub assignments: Vec<RankedAssignment>,
    /// Those that a fault of ours kept from being compared.
    pub failed: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct RankedAssignment {
    pub id: String,
    /// Only its notable pairs.
    pub ranking: Ranking,
    /// Those of the pairs that are explained.
    pub programs: Vec<ComparedProgram>,
}

impl OtherCode {
    pub fn of(assignments: &[Assignment]) -> Self {
        let handed_out = |assignment: &Assignment| {
            let starter = assignment.starter.iter().map(|(name, text)| SourceFile {
                name: name.clone(),
                text: text.clone(),
                ..SourceFile::default()
            });
            let given = assignment.manifest.program.given_files.iter().cloned();
            (assignment.manifest.id.clone(), starter.chain(given).collect())
        };
        Self { handed_out: assignments.iter().map(handed_out).collect(), ..Self::default() }
    }

    pub fn find(folder: &OutFolder) -> Result<Option<Self>> {
        folder.read_checksummed(OTHER_CODE)
    }

    pub fn save(&self, folder: &OutFolder) -> Result<()> {
        folder.write_checksummed(OTHER_CODE, self)
    }

    /// The first release kept none, but a built-in assignment's starter is still known.
    fn for_roster(folder: &OutFolder, roster: &Roster) -> Result<Self> {
        let built_in = || catalogue::select(&roster.grader, None).ok().filter(|_| !roster.custom_grader);
        Ok(Self::find(folder)?.unwrap_or_else(|| Self::of(&built_in().unwrap_or_default())))
    }
}

impl SimilarPrograms {
    /// A shard knows only some students, so it has none until the shards are merged.
    pub fn of(folder: &OutFolder, roster: &Roster, jobs: usize) -> Result<Self> {
        if roster.shard.is_some() {
            return Ok(Self::default());
        }
        let other = OtherCode::for_roster(folder, roster)?;
        let work =
            roster.entries.iter().map(|entry| (&entry.student, &entry.records, &entry.provenance.team));
        let key = digest(&(env!("CARGO_PKG_VERSION"), &other, work.collect::<Vec<_>>()));
        let kept = folder.read_checksummed::<Self>(RANKINGS)?;
        if let Some(kept) = kept.filter(|kept| kept.key == key && kept.failed.is_empty()) {
            return Ok(kept);
        }
        let mut found = Self { key, ..Self::default() };
        for (id, mut programs) in programs_by_assignment(folder, roster)? {
            programs.extend(other.past.iter().cloned());
            let base = other.handed_out.get(&id).into_iter().flatten().chain(&other.base).cloned().collect();
            let rank = || similarity::rank(&programs, &ComparedProgram::new("", base), jobs);
            match catch_unwind(AssertUnwindSafe(rank)) {
                Ok(ranking) if ranking.clusters.is_empty() => {}
                Ok(ranking) => found.assignments.push(RankedAssignment::notable(id, ranking, programs)),
                Err(_) => found.failed.push(id),
            }
        }
        folder.write_checksummed(RANKINGS, &found)?;
        Ok(found)
    }

    /// So that the class is compared again.
    pub fn forget(folder: &OutFolder) -> Result<()> {
        folder.remove(&format!("{RECORDS}/{RANKINGS}"))
    }

    pub fn pairs(&self) -> impl Iterator<Item = &SimilarPair> {
        self.assignments.iter().flat_map(|assignment| &assignment.ranking.pairs)
    }
}

impl RankedAssignment {
    fn notable(id: String, mut ranking: Ranking, mut programs: Vec<ComparedProgram>) -> Self {
        ranking.pairs.retain(SimilarPair::is_notable);
        let explained = ranking.pairs.iter().filter(|pair| pair.explanation.is_some());
        let shown: BTreeSet<&String> = explained.flat_map(|pair| [&pair.a, &pair.b]).collect();
        programs.retain(|program| shown.contains(&program.student));
        Self { id, ranking, programs }
    }
}

fn programs_by_assignment(
    folder: &OutFolder,
    roster: &Roster,
) -> Result<BTreeMap<String, Vec<ComparedProgram>>> {
    let mut programs = BTreeMap::<String, Vec<ComparedProgram>>::new();
    for entry in &roster.entries {
        for record in entry.load_records(folder)? {
            let mut program = ComparedProgram::new(&entry.student, record.files).graded(&record.report);
            program.team.clone_from(&entry.provenance.team);
            if !program.files.is_empty() {
                programs.entry(record.report.assignment).or_default().push(program);
            }
        }
    }
    Ok(programs)
}
