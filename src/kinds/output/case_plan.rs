//! Turning the manifest's cases into runs.

use std::collections::BTreeSet;

use anyhow::Result;

use crate::kinds::generate::Draws;
use crate::kinds::input::Input;
use crate::kinds::snapshots::input_hash;
use crate::manifest::folder::Folder;
use crate::manifest::names::{require_name, slug};
use crate::manifest::schema::CaseTable;
use crate::manifest::toml_path::TomlPath;
use crate::model::Seed;

const USUAL_COUNT: usize = 10;

/// A case of the manifest's, which may stand for several runs.
pub struct CasePlan {
    pub name: String,
    /// The name by which checks know it. The cases of one folder share it.
    pub listed_as: String,
    pub is_hidden: bool,
    pub is_doubtful: bool,
    pub input: Input,
    /// The files in the grader's folder that hold its input.
    pub input_files: Vec<String>,
    pub draws: Option<Draws>,
    /// The expected output, where the manifest gives it.
    pub output: Option<String>,
    /// Changes whenever the runs would.
    pub input_hash: String,
    pub toml_path: TomlPath,
}

/// `toml_path` is the array that holds the cases.
pub fn plan_cases(
    written: &[CaseTable],
    seed: Seed,
    folder: &Folder,
    toml_path: &TomlPath,
) -> Result<Vec<CasePlan>> {
    let mut cases = Vec::new();
    let mut taken = Vec::new();
    let plans = written.iter().enumerate().map(|(at, case)| match &case.folder {
        Some(path) => plan_folder(case, path, seed, folder, &toml_path.at(at)),
        None => Ok(vec![CasePlan::new(case, seed, folder, toml_path.at(at))?]),
    });
    for case in plans.collect::<Result<Vec<_>>>()?.into_iter().flatten() {
        require_name(&case.name, &case.toml_path.at("name"))?;
        let names = [case.run_names(), vec![case.name.clone()]].concat();
        let is_new = names.iter().all(|name| !taken.contains(name));
        case.toml_path
            .at("name")
            .require(is_new, "another case has this name, or the name of one of its runs")?;
        taken.extend(names);
        cases.push(case);
    }
    Ok(cases)
}

/// A case for each `.in` file in a folder, and for each `.args` file, which holds a line of arguments.
fn plan_folder(
    case: &CaseTable,
    path: &str,
    seed: Seed,
    folder: &Folder,
    toml_path: &TomlPath,
) -> Result<Vec<CasePlan>> {
    let has_more = case.stdin.is_some() || case.stdin_file.is_some() || case.output.is_some();
    let message = "a case with a `folder` has no other input, and no `output`";
    toml_path.require(!has_more && case.dialogue.is_empty() && case.draw.is_empty(), message)?;
    let files = folder.list(&folder.named(path, &toml_path.at("folder"))?);
    let stems: BTreeSet<&str> =
        files.iter().filter_map(|file| file.strip_suffix(".in").or(file.strip_suffix(".args"))).collect();
    toml_path.at("folder").require(!stems.is_empty(), "this folder holds no .in or .args file")?;
    let plan = |stem: &str| {
        let [stdin_file, args_file] =
            ["in", "args"].map(|kind| Some(format!("{stem}.{kind}")).filter(|file| files.contains(file)));
        let mut own = CaseTable {
            name: format!("{}-{}", case.name, slug(stem.rsplit('/').next().unwrap_or(stem))),
            stdin_file,
            ..case.clone()
        };
        if let Some(file) = &args_file {
            let words = shlex::split(folder.text(file)?.unwrap_or_default().trim());
            own.args = words.ok_or_else(|| {
                toml_path.at("folder").error(format!("{file} has a quote that is not closed"))
            })?;
        }
        let mut plan = CasePlan::new(&own, seed, folder, toml_path.clone())?;
        plan.listed_as = case.name.clone();
        plan.input_files.extend(args_file);
        Ok(plan)
    };
    stems.into_iter().map(plan).collect()
}

impl CasePlan {
    fn new(case: &CaseTable, seed: Seed, folder: &Folder, toml_path: TomlPath) -> Result<Self> {
        let sources = [case.stdin.is_some(), case.stdin_file.is_some(), !case.dialogue.is_empty()];
        let message = "a case has only one of `stdin`, `stdin-file` and `dialogue`";
        toml_path.require(sources.iter().filter(|given| **given).count() <= 1, message)?;
        let stdin_file = case
            .stdin_file
            .as_ref()
            .map(|file| folder.named(file, &toml_path.at("stdin-file")))
            .transpose()?;
        let from_file = stdin_file.as_ref().map(|file| folder.text(file)).transpose()?.flatten();
        let input = input(case, from_file, &toml_path)?;
        Ok(Self {
            input_hash: input_hash(&(&input, &case.draw, case.count, seed))?,
            draws: draws(case, &input, &toml_path)?,
            name: case.name.clone(),
            is_hidden: case.hidden,
            is_doubtful: case.doubtful,
            input,
            listed_as: case.name.clone(),
            input_files: stdin_file.into_iter().collect(),
            output: case.output.clone(),
            toml_path,
        })
    }

    pub fn run_names(&self) -> Vec<String> {
        match &self.draws {
            Some(draws) => (1..=draws.count).map(|turn| format!("{}-{turn}", self.name)).collect(),
            None => vec![self.name.clone()],
        }
    }

    /// The input of its run number `turn`, from 0.
    pub fn input(&self, seed: Seed, turn: usize) -> Result<Input> {
        let Some(draws) = &self.draws else { return Ok(self.input.clone()) };
        Ok(self.input.filled(draws, &draws.roll(seed.derive(&self.name), turn)?.0))
    }
}

fn input(case: &CaseTable, from_file: Option<String>, toml_path: &TomlPath) -> Result<Input> {
    let mut dialogue = case.dialogue.clone();
    for cue in dialogue.iter_mut().flat_map(|exchange| &mut exchange.asks) {
        *cue = cue.to_lowercase();
        let is_word = !cue.is_empty() && cue.chars().all(char::is_alphabetic);
        toml_path.at("dialogue").require(is_word, "each of `asks` is one word, of letters only")?;
    }
    Ok(Input {
        dialogue,
        ..Input::new(case.args.clone(), from_file.or(case.stdin.clone()).unwrap_or_default())
    })
}

fn draws(case: &CaseTable, input: &Input, toml_path: &TomlPath) -> Result<Option<Draws>> {
    if case.draw.is_empty() {
        toml_path.at("count").require(case.count.is_none(), "`count` goes with `draw`")?;
        return Ok(None);
    }
    toml_path.at("output").require(case.output.is_none(), "drawn inputs cannot share one `output`")?;
    toml_path.at("count").require(case.count != Some(0), "count is at least 1")?;
    let draws = Draws::new(case.draw.clone(), case.count.unwrap_or(USUAL_COUNT), toml_path)?;
    let message = "no drawn value is used; write its name in braces, as in stdin = \"{n}\"";
    toml_path.at("draw").require(input.placeholders().next().is_some(), message)?;
    if let Some(name) = input.placeholders().find(|name| draws.get(name).is_none()) {
        let key = if input.stdin.contains(name) { "stdin" } else { "args" };
        return Err(toml_path.at(key).unknown("draw", name, draws.names()));
    }
    Ok(Some(draws))
}
