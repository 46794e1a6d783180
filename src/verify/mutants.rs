//! Mutation testing: a grader should notice each fault that is put into a right program.

use std::collections::BTreeMap;

use anyhow::{Context, Result};

use super::{FixtureProgram, GraderTrial};
use crate::judge;
use crate::locate::locate;
use crate::manifest::{Entry, Manifest};
use crate::model::{BadInput, Kind, Location, SourceFile, Submission};
use crate::source::{self, Outline, SourceChange, faults};

/// What became of the mutants that compile.
#[derive(Default)]
pub struct Mutation {
    pub caught: usize,
    /// How many survived and are declared harmless.
    pub harmless: usize,
    /// Those that survived and are not.
    pub survivors: Vec<Survivor>,
    /// Keys that are declared harmless but name no survivor, each with what became of it.
    pub stale: Vec<(String, &'static str)>,
}

pub struct Survivor {
    /// Its name in `harmless.toml`, which no change of layout or comments alters.
    pub key: String,
    pub location: Location,
}

impl Mutation {
    pub fn total(&self) -> usize {
        self.caught + self.harmless + self.survivors.len()
    }

    /// The percentage caught of all mutants.
    pub fn raw_rate(&self) -> f64 {
        percentage(self.caught, self.total())
    }

    /// The percentage caught of those that are not harmless.
    pub fn adjusted_rate(&self) -> f64 {
        percentage(self.caught, self.total() - self.harmless)
    }
}

fn percentage(part: usize, whole: usize) -> f64 {
    if whole == 0 { 100.0 } else { 100.0 * part as f64 / whole as f64 }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Refused,
    Caught,
    Survived,
}

struct FixtureMutant<'a> {
    program: &'a FixtureProgram,
    file: &'a SourceFile,
    fault: SourceChange,
    key: String,
}

/// Grades every mutant of the programs that are marked `mutate`.
pub fn mutate(trial: &GraderTrial<'_>) -> Result<Mutation> {
    let mut mutants = Vec::new();
    for program in &trial.fixtures.programs {
        if is_marked(program, &trial.assignment.manifest)? {
            mutants.extend(mutants_of(program, &trial.assignment.manifest));
        }
    }
    let fates = trial.each(&mutants, |mutant| {
        fate(trial, &mutant.submission()).with_context(|| format!("cannot grade the mutant `{}`", mutant.key))
    })?;
    let mut excused: BTreeMap<String, (&String, Option<Fate>)> =
        trial.fixtures.harmless.iter().map(|key| (unspaced(key), (key, None))).collect();
    let mut mutation = Mutation::default();
    for (mutant, fate) in mutants.into_iter().zip(fates) {
        let excuse = excused.get_mut(&unspaced(&mutant.key)).map(|(_, found)| found.insert(fate));
        match (fate, excuse) {
            (Fate::Refused, _) => {}
            (Fate::Caught, _) => mutation.caught += 1,
            (Fate::Survived, Some(_)) => mutation.harmless += 1,
            (Fate::Survived, None) => {
                let location = Location { file: mutant.file.path.clone(), line: mutant.fault.line };
                mutation.survivors.push(Survivor { key: mutant.key, location });
            }
        }
    }
    let stale = excused.into_values().filter_map(|(key, fate)| match fate {
        None => Some((key.clone(), "there is no such mutant")),
        Some(Fate::Refused) => Some((key.clone(), "it does not compile")),
        Some(Fate::Caught) => Some((key.clone(), "it is caught")),
        Some(Fate::Survived) => None,
    });
    Ok(Mutation { stale: stale.collect(), ..mutation })
}

/// Every mutant of a wrong program would count as caught, so none may be marked.
fn is_marked(program: &FixtureProgram, manifest: &Manifest) -> Result<bool> {
    let Some(declared) = program.declared.as_ref().filter(|declared| declared.mutate) else {
        return Ok(false);
    };
    let mut behavior = manifest.checks.iter().filter(|check| check.kind == Kind::Behavior);
    match behavior.find(|check| declared.loses.iter().any(|id| *id.get_ref() == check.id)) {
        Some(lost) => Err(BadInput::error(format!(
            "`{}` has `mutate = true` but loses {}; only a right program can be mutated",
            program.name, lost.id
        ))),
        None => Ok(true),
    }
}

fn mutants_of<'a>(program: &'a FixtureProgram, manifest: &Manifest) -> Vec<FixtureMutant<'a>> {
    let work = locate(manifest, &program.submission).filter(|work| !work.class.is_empty());
    let compiled = work.as_ref().map(source::own_files).unwrap_or_default();
    let files =
        program.submission.files.iter().filter(|file| compiled.iter().any(|own| own.path == file.path));
    let mut seen: BTreeMap<String, usize> = BTreeMap::new();
    let mut mutants = Vec::new();
    for file in files {
        let is_run = |fault: &SourceChange| manifest.program.entry != Entry::Class || fault.within != "main";
        for fault in faults(&Outline::of(&file.text)).into_iter().filter(is_run) {
            let key = format!("{}/{}: {}", program.name, fault.within, fault.change);
            let count = seen.entry(unspaced(&key)).and_modify(|count| *count += 1).or_insert(1);
            let key = if *count > 1 { format!("{key} #{count}") } else { key };
            mutants.push(FixtureMutant { program, file, fault, key });
        }
    }
    mutants
}

fn unspaced(key: &str) -> String {
    key.split_whitespace().collect()
}

impl FixtureMutant<'_> {
    fn submission(&self) -> Submission {
        let mut submission = self.program.submission.clone();
        for file in submission.files.iter_mut().filter(|file| file.path == self.file.path) {
            file.text = self.fault.put_into(&file.text);
        }
        submission
    }
}

fn fate(trial: &GraderTrial<'_>, submission: &Submission) -> Result<Fate> {
    let mut lost = judge::first_losses(trial.assignment, submission, trial.seed, trial.workshop)?;
    lost.retain(|check| check.kind == Kind::Behavior);
    Ok(match lost.iter().any(|check| check.id.ends_with(".compiles")) {
        true => Fate::Refused,
        false if lost.is_empty() => Fate::Survived,
        false => Fate::Caught,
    })
}
