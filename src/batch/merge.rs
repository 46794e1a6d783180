//! Joins the folders of shards into what one run would have left.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{KeptGradebook, OutFolder, Overrides, Roster, is_same_path};
use crate::model::BadInput;

/// Checks that the shards make one whole class, and only then opens `out` and copies them into it.
pub fn merge(shards: &[PathBuf], out: &Path, on_wait: impl Fn(&Path)) -> Result<(OutFolder, Roster)> {
    let rosters = checked_rosters(shards, out, &on_wait)?;
    let folder = OutFolder::create(out, || on_wait(out))?;
    let mut overrides = Overrides::load(&folder)?;
    let mut whole = Roster { shard: None, gradebook: None, entries: Vec::new(), ..rosters[0].1.clone() };
    for (path, roster) in rosters {
        let shard = OutFolder::open(path, || on_wait(path))?;
        for entry in &roster.entries {
            entry.load_records(&shard)?.iter().try_for_each(|record| record.save(&folder))?;
        }
        if let Some(kept) = &roster.gradebook {
            whole.gradebook =
                Some(KeptGradebook::keep(&folder, &kept.file_name, &kept.column, &kept.read(&shard)?)?);
        }
        let mut decided = Overrides::load(&shard)?.history().to_vec();
        decided.retain(|made| !overrides.history().contains(made));
        overrides.add(&folder, decided)?;
        whole.junit |= roster.junit;
        whole.entries.extend(roster.entries);
    }
    whole.entries.sort_by(|one, other| one.student.cmp(&other.student));
    Ok((folder, whole))
}

/// In order of shard. There is at least one.
fn checked_rosters<'a>(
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
        let roster = match OutFolder::open(path, || on_wait(path)).and_then(|folder| finished_roster(&folder))
        {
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
    (one.terms.difference(&other.terms))
        .or((count(one) != count(other)).then_some("number of shards"))
        .or(gradebooks.is_some_and(|(one, other)| one != other).then_some("gradebook"))
}

fn finished_roster(folder: &OutFolder) -> Result<Roster> {
    if Roster::is_unfinished(folder) {
        return Err(BadInput::error(format!("the last run in {} did not finish", folder.root().display())));
    }
    Roster::load(folder)
}
