//! A grader's test programs, with what is declared about them in `verdicts.toml` and `harmless.toml`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Deserialize;
use toml::Spanned;

use crate::intake;
use crate::manifest::Manifest;
use crate::manifest::folder::{HARMLESS, PROGRAMS, SOLUTION, VERDICTS};
use crate::manifest::toml_file::TomlFile;
use crate::model::{BadInput, Submission};

pub struct Fixtures {
    pub folder: PathBuf,
    /// In order of name.
    pub programs: Vec<FixtureProgram>,
    /// The keys of the mutants that are declared harmless.
    pub harmless: Vec<String>,
}

pub struct FixtureProgram {
    pub name: String,
    pub submission: Submission,
    /// `None` if `verdicts.toml` does not mention it.
    pub declared: Option<DeclaredVerdict>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeclaredVerdict {
    #[serde(default)]
    pub what: String,
    /// The checks that fail or are blocked.
    #[serde(default)]
    pub loses: Vec<Spanned<String>>,
    #[serde(default)]
    pub review: Vec<Spanned<String>>,
    #[serde(default)]
    pub mutate: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct VerdictsFile {
    #[serde(rename = "format")]
    _format: u32,
    #[serde(default)]
    programs: BTreeMap<Spanned<String>, DeclaredVerdict>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HarmlessFile {
    #[serde(rename = "format")]
    _format: u32,
    #[serde(default)]
    harmless: Vec<Excuse>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Excuse {
    why: Spanned<String>,
    mutants: Vec<String>,
}

impl Fixtures {
    /// Reads `fixtures/<id>/` of a checkout, or a grader's own folder.
    pub fn read(folder: &Path, manifest: &Manifest) -> Result<Self> {
        let paths = program_paths(folder);
        if paths.is_empty() {
            return Err(BadInput::error(format!(
                "{} has no programs to test `{}` on; put each in a folder of its own under programs/",
                folder.display(),
                manifest.id
            )));
        }
        let mut declared = read_verdicts(&folder.join(VERDICTS), &paths, manifest)?;
        // The TA's own solution is right unless it is declared otherwise.
        if paths.contains_key(SOLUTION) {
            let what = "the solution".to_owned();
            declared.entry(SOLUTION.to_owned()).or_insert(DeclaredVerdict {
                what,
                mutate: true,
                ..DeclaredVerdict::default()
            });
        }
        let program = |(name, path): (String, PathBuf)| {
            Ok(FixtureProgram {
                declared: declared.remove(&name),
                submission: intake::submission(&[path])?,
                name,
            })
        };
        Ok(Self {
            folder: folder.to_owned(),
            programs: paths.into_iter().map(program).collect::<Result<_>>()?,
            harmless: read_harmless(&folder.join(HARMLESS))?,
        })
    }
}

fn program_paths(folder: &Path) -> BTreeMap<String, PathBuf> {
    let listed =
        fs::read_dir(folder.join(PROGRAMS)).into_iter().flatten().flatten().map(|entry| entry.path());
    let paths = listed.chain(Some(folder.join(SOLUTION)).filter(|path| path.is_dir()));
    let named = paths.filter_map(|path| Some((path.file_name()?.to_string_lossy().into_owned(), path)));
    named.filter(|(name, _)| !name.starts_with('.')).collect()
}

fn read_verdicts(
    path: &Path,
    programs: &BTreeMap<String, PathBuf>,
    manifest: &Manifest,
) -> Result<BTreeMap<String, DeclaredVerdict>> {
    if !path.exists() {
        return Ok(BTreeMap::new());
    }
    let file = TomlFile::read(path)?;
    let verdicts: VerdictsFile = file.parse()?;
    let checks = || manifest.checks.iter().map(|check| check.id.as_str());
    for (name, declared) in &verdicts.programs {
        if !programs.contains_key(name.get_ref()) {
            let known = programs.keys().map(String::as_str);
            return Err(file.unknown(name.span().start, "program", name.get_ref(), known));
        }
        let mut ids = declared.loses.iter().chain(&declared.review);
        if let Some(id) = ids.find(|id| checks().all(|known| known != id.get_ref())) {
            return Err(file.unknown(id.span().start, "check", id.get_ref(), checks()));
        }
    }
    Ok(verdicts.programs.into_iter().map(|(name, declared)| (name.into_inner(), declared)).collect())
}

fn read_harmless(path: &Path) -> Result<Vec<String>> {
    if !path.exists() {
        return Ok(Vec::new());
    }
    let file = TomlFile::read(path)?;
    let excuses = file.parse::<HarmlessFile>()?.harmless;
    match excuses.iter().find(|excuse| excuse.why.get_ref().trim().is_empty()) {
        Some(bare) => Err(file.error(bare.why.span().start, "say why these mutants are harmless")),
        None => Ok(excuses.into_iter().flat_map(|excuse| excuse.mutants).collect()),
    }
}
