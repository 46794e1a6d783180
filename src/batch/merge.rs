//! Joins `--out` folders: the shards of a class, or copies of one folder that were marked apart.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::decisions::{DecisionLog, merge_logs};
use super::folder::{OutFolder, is_same_path};
use super::policy::{remember_policy, remembered_policy};
use super::record::Record;
use super::roster::{KeptGradebook, Roster, RosterEntry};
use super::similar::OtherCode;
use crate::model::BadInput;

/// Checks that the folders make one whole class, and only then opens `out` and copies them into it.
pub fn merge(
    paths: &[PathBuf],
    out: &Path,
    author: &str,
    on_wait: impl Fn(&Path),
) -> Result<(OutFolder, Roster)> {
    let is_whole =
        |path: &Path| Roster::load(&OutFolder::unlocked(path)).is_ok_and(|roster| roster.shard.is_none());
    let rosters = if paths.iter().all(|path| is_whole(path)) {
        let paths =
            Some(out).filter(|out| is_whole(out)).into_iter().chain(paths.iter().map(PathBuf::as_path));
        checked_copies(paths)?
    } else {
        checked_shards(paths, out, &on_wait)?
    };
    let folder = OutFolder::create(out, &on_wait)?;
    let (first_path, first) = &rosters[0];
    Roster::find(&folder)?.iter().try_for_each(|earlier| earlier.refuse_other(&first.grader, &folder))?;
    remember_policy(&folder, &remembered_policy(&OutFolder::unlocked(first_path))?)?;
    OtherCode::find(&OutFolder::unlocked(first_path))?.iter().try_for_each(|code| code.save(&folder))?;
    for (path, _) in &rosters {
        merge_logs(&folder, &DecisionLog::load(&OutFolder::unlocked(path))?, author)?;
    }
    let log = DecisionLog::load(&folder)?;
    let is_current = |entry: &RosterEntry| entry.graded_under == log.regrade_digest(&entry.student);
    let mut whole = Roster { shard: None, gradebook: None, entries: Vec::new(), ..first.clone() };
    let mut entries = BTreeMap::new();
    for (path, roster) in rosters {
        let source = match is_same_path(path, out) {
            true => OutFolder::unlocked(path),
            false => OutFolder::open(path, &on_wait)?,
        };
        for entry in roster.entries {
            // Of two copies of a student, the one that was graded with the edits and extensions that stand.
            if entries.get(&entry.student).is_none_or(|held| !is_current(held) && is_current(&entry)) {
                copy_records(&entry, &source, &folder)?;
                entries.insert(entry.student.clone(), entry);
            }
        }
        if let (Some(kept), None) = (&roster.gradebook, &whole.gradebook) {
            KeptGradebook::keep(&folder, &kept.file_name, &kept.column, &kept.read(&source)?)?;
            whole.gradebook = Some(kept.clone());
        }
        whole.junit |= roster.junit;
    }
    whole.entries = entries.into_values().collect();
    Ok((folder, whole))
}

fn copy_records(entry: &RosterEntry, from: &OutFolder, to: &OutFolder) -> Result<()> {
    entry.load_records(from)?.iter().try_for_each(|record| record.save(to))?;
    let others = entry.load_other_files(from)?;
    entry.other_files.iter().try_for_each(|key| to.write_checksummed(&Record::file_name(key), &others))
}

/// Whole folders that hold the same work, graded alike. There is at least one.
fn checked_copies<'a>(paths: impl Iterator<Item = &'a Path>) -> Result<Vec<(&'a Path, Roster)>> {
    let copies = paths.map(|path| Ok((path, finished_roster(&OutFolder::unlocked(path))?)));
    let copies = copies.collect::<Result<Vec<_>>>()?;
    let policy = |path| remembered_policy(&OutFolder::unlocked(path));
    let (first_path, first) = &copies[0];
    for (path, copy) in &copies[1..] {
        // Each may have granted extensions, and on a machine of its own.
        let (one, other) = (&first.terms, &copy.terms);
        let has_other_files = first
            .entries
            .iter()
            .zip(&copy.entries)
            .any(|(one, other)| one.graded_under == other.graded_under && one.files != other.files);
        let differences = [
            (first.grader != copy.grader, "assignment"),
            (one.seed != other.seed, "seed"),
            (one.graders != other.graders || one.manual != other.manual, "grader or its settings"),
            (policy(first_path)? != policy(path)?, "policy on lateness"),
            (one.class != other.class || has_other_files, "download"),
        ];
        if let Some((_, what)) = differences.into_iter().find(|(differs, _)| *differs) {
            return Err(BadInput::error(format!(
                "{} and {} were graded differently: the {what} is not the same. Grade both alike, which keeps \
                 their decisions, and merge again",
                first_path.display(),
                path.display()
            )));
        }
    }
    Ok(copies)
}

/// In order of shard. There is at least one.
fn checked_shards<'a>(
    paths: &'a [PathBuf],
    out: &Path,
    on_wait: impl Fn(&Path),
) -> Result<Vec<(&'a Path, Roster)>> {
    let mut rosters = BTreeMap::<u32, (&Path, Roster)>::new();
    let (mut count, mut faults) = (0, Vec::new());
    for path in paths {
        let name = path.display();
        if is_same_path(path, out) {
            return Err(BadInput::error(format!(
                "{name} is both a shard and --out. Merge into another folder"
            )));
        }
        let roster = match OutFolder::open(path, &on_wait).and_then(|folder| finished_roster(&folder)) {
            Ok(roster) => roster,
            Err(fault) => {
                faults.push(format!("{fault:#}"));
                continue;
            }
        };
        let Some(shard) = roster.shard else {
            return Err(BadInput::error(format!("{name} is not a shard: it was graded without --shard")));
        };
        if let Some((other_path, other)) = rosters.values().next()
            && let Some(what) = difference(&roster, other)
        {
            return Err(BadInput::error(format!(
                "shard {shard} in {name} and the one in {} were graded differently: the {what} is not the same",
                other_path.display()
            )));
        }
        count = shard.count;
        if let Some((twin, _)) = rosters.insert(shard.index, (path, roster)) {
            return Err(BadInput::error(format!(
                "shard {shard} is given twice: {} and {name}",
                twin.display()
            )));
        }
    }
    let missing = (1..=count).filter(|index| !rosters.contains_key(index));
    faults.splice(..0, missing.map(|index| format!("shard {index}/{count} is missing")));
    if !faults.is_empty() {
        return Err(BadInput::error(faults.join("; ")));
    }
    Ok(rosters.into_values().collect())
}

/// The first way in which two shards do not belong together, as a noun.
fn difference(one: &Roster, other: &Roster) -> Option<&'static str> {
    let count = |roster: &Roster| roster.shard.map(|shard| shard.count);
    let gradebooks = one.gradebook.as_ref().zip(other.gradebook.as_ref());
    ((count(one) != count(other)).then_some("number of shards"))
        .or(one.terms.difference(&other.terms))
        .or(gradebooks.is_some_and(|(one, other)| one != other).then_some("gradebook"))
}

fn finished_roster(folder: &OutFolder) -> Result<Roster> {
    if Roster::is_unfinished(folder) {
        return Err(BadInput::error(format!("the last run in {} did not finish", folder.root().display())));
    }
    Roster::load(folder)
}
