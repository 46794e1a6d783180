//! The TA's inputs, from `--input` and `--args`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::files;
use crate::author::Sample;
use crate::intake;
use crate::kinds::input::Input;
use crate::manifest::folder::Folder;
use crate::manifest::names::free_name;
use crate::model::BadInput;

/// What lies beside inputs in a Kattis package and its like.
const ANSWERS: [&str; 4] = ["ans", "out", "expected", "output"];
const NOTES: [&str; 6] = ["desc", "hint", "md", "yaml", "interaction", "png"];
/// Kattis's folder for the inputs that contestants do not see.
const SECRET: &str = "secret";

/// Each input with each line of arguments, or in pairs if there are as many of each.
pub fn samples(paths: &[PathBuf], lines: &[String]) -> Result<Vec<Sample>> {
    let (mut samples, arguments) =
        (inputs(paths)?, lines.iter().map(|line| split(line)).collect::<Result<Vec<_>>>()?);
    if samples.len() == arguments.len() {
        samples.iter_mut().zip(arguments).for_each(|(sample, args)| sample.input.args = args);
    } else if !arguments.is_empty() {
        samples.extend(samples.is_empty().then(|| Sample { name: "args".to_owned(), ..Sample::default() }));
        let with = |own: &Sample, args: &Vec<String>| Sample {
            input: Input { args: args.clone(), ..own.input.clone() },
            ..own.clone()
        };
        samples = samples.iter().flat_map(|own| arguments.iter().map(|args| with(own, args))).collect();
    }
    let mut taken = BTreeSet::new();
    for sample in &mut samples {
        sample.name = free_name(&sample.name, "case", |name| taken.insert(name.to_lowercase()));
    }
    Ok(samples)
}

fn split(line: &str) -> Result<Vec<String>> {
    shlex::split(line.trim())
        .ok_or_else(|| BadInput::error(format!("the arguments `{line}` have a quote that is not closed")))
}

fn inputs(paths: &[PathBuf]) -> Result<Vec<Sample>> {
    let mut files: Vec<PathBuf> = Vec::new();
    for path in paths {
        let found = if path.is_dir() { inputs_below(path) } else { vec![path.clone()] };
        if found.is_empty() {
            return Err(BadInput::error(format!("{} holds no input", path.display())));
        }
        files.extend(found);
    }
    // A shell's `*` names the answers and the notes too.
    let belongs_to = |file: &PathBuf, input: &PathBuf| {
        let is_beside = file.with_extension("") == input.with_extension("")
            && (is_aside(file) || has_extension(file, &["args"]));
        file != input && !is_aside(input) && (is_beside || answer_paths(input).contains(file))
    };
    files
        .iter()
        .filter(|file| !files.iter().any(|input| belongs_to(file, input)))
        .map(|file| sample(file))
        .collect()
}

/// The `.in` and `.args` files in and below a folder. If it has none, all its files but answers and notes.
fn inputs_below(folder: &Path) -> Vec<PathBuf> {
    let all: Vec<PathBuf> =
        Folder::on_disk(folder, folder).list("").iter().map(|file| folder.join(file)).collect();
    let is_marked = |file: &PathBuf| has_extension(file, &["in", "args"]);
    let is_litter = |file: &PathBuf| {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.starts_with("readme") || name.ends_with('~') || ["thumbs.db", "desktop.ini"].contains(&&*name)
    };
    let has_marked = all.iter().any(is_marked);
    all.into_iter()
        .filter(|file| if has_marked { is_marked(file) } else { !is_aside(file) && !is_litter(file) })
        .collect()
}

fn has_extension(file: &Path, any: &[&str]) -> bool {
    file.extension().is_some_and(|own| any.iter().any(|one| own.eq_ignore_ascii_case(one)))
}

fn is_aside(file: &Path) -> bool {
    has_extension(file, &ANSWERS) || has_extension(file, &NOTES)
}

/// Where an input's expected output may be: `a.ans` for `a.in`, and `output1.txt` for `input1.txt`.
fn answer_paths(input: &Path) -> Vec<PathBuf> {
    let name = input.file_name().unwrap_or_default().to_string_lossy();
    let renamed = [("input", "output"), ("input", "expected"), ("in", "out")]
        .map(|(old, new)| input.with_file_name(name.replacen(old, new, 1)));
    ANSWERS
        .iter()
        .map(|extension| input.with_extension(extension))
        .chain(renamed)
        .filter(|path| path != input)
        .collect()
}

fn sample(file: &Path) -> Result<Sample> {
    let read = |path: &Path| files::read(path).map(|bytes| intake::decode(&bytes));
    let (beside, text) = (file.with_extension("args"), read(file)?);
    let args = if beside.is_file() { split(&read(&beside)?)? } else { Vec::new() };
    let stdin = if beside == file { String::new() } else { text };
    let answer = answer_paths(file).into_iter().find(|path| path.is_file());
    Ok(Sample {
        name: file.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        input: Input::new(args, stdin),
        answer: answer.map(|path| anyhow::Ok((path.display().to_string(), read(&path)?))).transpose()?,
        is_hidden: file.iter().rev().skip(1).take(3).any(|folder| folder == SECRET),
    })
}
