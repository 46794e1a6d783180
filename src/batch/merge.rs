//! Joins the folders of shards into what one run would have left.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{KeptGradebook, OutFolder, Overrides, Roll, is_same_path};
use crate::model::BadInput;

/// Checks that the shards make one whole class, and only then opens `out` and copies them into it.
pub fn merge(shards: &[PathBuf], out: &Path, on_wait: impl Fn(&Path)) -> Result<(OutFolder, Roll)> {
    let rolls = checked_rolls(shards, out, &on_wait)?;
    let folder = OutFolder::create(out, || on_wait(out))?;
    let mut overrides = Overrides::load(&folder)?;
    let mut whole = Roll { shard: None, gradebook: None, entries: Vec::new(), ..rolls[0].1.clone() };
    for (path, roll) in rolls {
        let shard = OutFolder::open(path, || on_wait(path))?;
        for entry in &roll.entries {
            entry.load_records(&shard)?.iter().try_for_each(|record| record.save(&folder))?;
        }
        if let Some(kept) = &roll.gradebook {
            whole.gradebook =
                Some(KeptGradebook::keep(&folder, &kept.file_name, &kept.column, &kept.read(&shard)?)?);
        }
        let mut decided = Overrides::load(&shard)?.history().to_vec();
        decided.retain(|made| !overrides.history().contains(made));
        overrides.add(&folder, decided)?;
        whole.junit |= roll.junit;
        whole.entries.extend(roll.entries);
    }
    whole.entries.sort_by(|one, other| one.student.cmp(&other.student));
    Ok((folder, whole))
}

/// In order of shard. There is at least one.
fn checked_rolls<'a>(
    paths: &'a [PathBuf],
    out: &Path,
    on_wait: impl Fn(&Path),
) -> Result<Vec<(&'a Path, Roll)>> {
    let mut rolls = BTreeMap::<u32, (&Path, Roll)>::new();
    let (mut count, mut faults) = (0, Vec::new());
    for path in paths {
        let name = path.display();
        if is_same_path(path, out) {
            return Err(BadInput::error(format!(
                "{name} is both a shard and --out. Merge into another folder"
            )));
        }
        let roll = match OutFolder::open(path, || on_wait(path)).and_then(|folder| finished_roll(&folder)) {
            Ok(roll) => roll,
            Err(fault) => {
                faults.push(format!("{fault:#}"));
                continue;
            }
        };
        let Some(shard) = roll.shard else {
            return Err(BadInput::error(format!("{name} is not a shard: it was graded without --shard")));
        };
        if let Some((other_path, other)) = rolls.values().next()
            && let Some(what) = difference(&roll, other)
        {
            return Err(BadInput::error(format!(
                "shard {shard} in {name} and the one in {} were graded differently: the {what} is not the same",
                other_path.display()
            )));
        }
        count = shard.count;
        if let Some((twin, _)) = rolls.insert(shard.index, (path, roll)) {
            return Err(BadInput::error(format!(
                "shard {shard} is given twice: {} and {name}",
                twin.display()
            )));
        }
    }
    let missing = (1..=count).filter(|index| !rolls.contains_key(index));
    faults.splice(..0, missing.map(|index| format!("shard {index}/{count} is missing")));
    if !faults.is_empty() {
        return Err(BadInput::error(faults.join("; ")));
    }
    Ok(rolls.into_values().collect())
}

/// The first way in which two shards do not belong together, as a noun.
fn difference(one: &Roll, other: &Roll) -> Option<&'static str> {
    let count = |roll: &Roll| roll.shard.map(|shard| shard.count);
    let gradebooks = one.gradebook.as_ref().zip(other.gradebook.as_ref());
    (one.terms.difference(&other.terms))
        .or((count(one) != count(other)).then_some("number of shards"))
        .or(gradebooks.is_some_and(|(one, other)| one != other).then_some("gradebook"))
}

fn finished_roll(folder: &OutFolder) -> Result<Roll> {
    if Roll::is_unfinished(folder) {
        return Err(BadInput::error(format!("the last run in {} did not finish", folder.root().display())));
    }
    Roll::load(folder)
}
