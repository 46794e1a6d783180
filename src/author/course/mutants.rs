//! A grader for students' own tests: a check for each of some mutants that the TA's tests catch.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use toml_edit::value;

use crate::assignment::{Task, Workshop};
use crate::author::draft::ManifestDraft;
use crate::kinds::junit::{Catch, Mutant, OwnTests, mutants};
use crate::kinds::solution;
use crate::model::{BadInput, Seed};

/// How many mutants are tried for each that is wanted.
const TRIES: usize = 4;

/// The draft's solution is the TA's tests, and its given source is what they test. Only a mutant that those
/// tests catch is taken, since another may be harmless, and none of a `spared` file. This gives the keys of
/// the mutants that they miss.
pub fn add_mutants(
    draft: &mut ManifestDraft,
    wanted: usize,
    spared: &[String],
    name: &Path,
    workshop: &dyn Workshop,
) -> Result<Vec<String>> {
    draft.add_check("tests-pass", 1.0)["own-tests-pass"] = value(true);
    let (plan, _scratch) = draft.plan(name)?;
    let (manifest, work) = (&plan.spec.manifest, solution::work(&plan.spec)?);
    let task = Task { manifest, work: &work, seed: Seed::DEFAULT, workshop };
    let mut tests = OwnTests::try_out(&task)?;
    let (mut taken, mut missed) = (0, Vec::new());
    let mut all = mutants(&manifest.program.given_files);
    all.retain(|mutant| !spared.contains(&mutant.name));
    for mutant in spread(all).iter().take(wanted * TRIES) {
        if taken == wanted {
            break;
        }
        match tests.catch(mutant)? {
            Catch::Caught => {
                taken += 1;
                let check = draft.add_check(&mutant.within, 1.0);
                check["mutant"] = value(&mutant.key);
                check["hidden"] = value(true);
            }
            Catch::Missed => missed.push(mutant.key.clone()),
            Catch::Perhaps | Catch::Refused => {}
        }
    }
    if taken == 0 && tests.unsound.is_empty() {
        return Err(BadInput::error(
            "your tests catch no mutant of the solution, so there is nothing to grade by",
        ));
    }
    Ok(missed)
}

/// One of each method's in turn, and within a method ever finer steps from its middle.
fn spread(mut all: Vec<Mutant>) -> Vec<Mutant> {
    let mut by_method: BTreeMap<(String, String), Vec<String>> = BTreeMap::new();
    for mutant in &all {
        by_method.entry((mutant.name.clone(), mutant.within.clone())).or_default().push(mutant.key.clone());
    }
    let mut turns = BTreeMap::new();
    for keys in by_method.values() {
        let mut order: Vec<usize> = (0..keys.len()).collect();
        order.sort_by_key(|at| (at + 1).reverse_bits());
        turns.extend(order.into_iter().enumerate().map(|(turn, at)| (keys[at].clone(), turn)));
    }
    all.sort_by_key(|mutant| turns[&mutant.key]);
    all
}
