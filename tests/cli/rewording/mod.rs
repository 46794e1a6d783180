//! Verdicts do not rest on wording: every fixture is graded again with its names and words scrambled.

mod reword;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::support::{checkout, fairmark};
use reword::reword;

/// The share of right programs that must pass with no review.
const LEAST_PASSING: f64 = 0.9;
/// These are wrong in their words alone, so scrambling those leaves a right program.
const WRONG_IN_WORDS: [&str; 3] =
    ["closest-pair/called-largest-gap", "one-of-each-1/numbers-swapped", "one-of-each-2/inputs-swapped"];

/// `REWORDING_SEED` tries other words, and `REWORDING_ONLY` one assignment.
fn seed() -> u64 {
    std::env::var("REWORDING_SEED").map_or(1, |seed| seed.parse().unwrap())
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    entries.filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path).collect()
}

/// A class of the assignment's fixtures, reworded. A file that is not in UTF-8 stays as it is.
fn reworded_class(programs: &Path, keeps_members: bool) -> TempDir {
    let class = TempDir::new().unwrap();
    for program in fs::read_dir(programs).unwrap().map(|entry| entry.unwrap().path()) {
        let all = files(&program);
        for file in &all {
            let others: String = all
                .iter()
                .filter(|other| *other != file)
                .filter_map(|other| fs::read_to_string(other).ok())
                .collect();
            let target = class.path().join(file.strip_prefix(programs).unwrap());
            fs::create_dir_all(target.parent().unwrap()).unwrap();
            match fs::read_to_string(file) {
                Ok(source) if file.extension().is_some_and(|extension| extension == "java") => {
                    fs::write(target, reword(&source, &others, keeps_members, seed())).unwrap();
                }
                _ => drop(fs::copy(file, target).unwrap()),
            }
        }
    }
    class
}

/// Each reworded fixture that is plainly right or wrong: its name, whether it is right, and its checks that did not pass.
fn graded(assignment: &str, manifest: &toml::Table) -> Vec<(String, bool, Vec<Value>)> {
    let fixtures = checkout(&format!("fixtures/{assignment}"));
    let verdicts: toml::Table = fs::read_to_string(fixtures.join("verdicts.toml")).unwrap().parse().unwrap();
    let keeps_members = manifest["program"].get("entry").is_some_and(|entry| entry.as_str() == Some("class"));
    let (class, out) = (reworded_class(&fixtures.join("programs"), keeps_members), TempDir::new().unwrap());
    fairmark()
        .arg("grade")
        .arg(class.path())
        .args(["-a", assignment, "--out"])
        .arg(out.path())
        .assert()
        .success();
    let results: Value = serde_json::from_slice(&fs::read(out.path().join("results.json")).unwrap()).unwrap();
    let entry = |entry: &Value| {
        let (name, checks) = (entry["student"].as_str().unwrap(), entry["checks"].as_array().unwrap());
        let behavior = || checks.iter().filter(|check| check["kind"] == "behavior");
        let declares = |key: &str| {
            let ids =
                verdicts["programs"][name].get(key).and_then(toml::Value::as_array).into_iter().flatten();
            ids.into_iter().any(|id| behavior().any(|check| check["id"] == id.as_str().unwrap()))
        };
        let missed = behavior().filter(|check| check["outcome"] != "pass").cloned().collect();
        (declares("loses") || !declares("review"))
            .then(|| (format!("{assignment}/{name}"), !declares("loses"), missed))
    };
    results["submissions"].as_array().unwrap().iter().filter_map(entry).collect()
}

#[test]
fn a_right_program_never_fails_for_its_wording_and_a_wrong_one_never_passes() {
    let only = std::env::var("REWORDING_ONLY").unwrap_or_default();
    let mut programs = Vec::new();
    for manifest in files(&checkout("graders")).into_iter().filter(|file| file.ends_with("grader.toml")) {
        let manifest: toml::Table = fs::read_to_string(manifest).unwrap().parse().unwrap();
        let (id, file) = (manifest["id"].as_str().unwrap(), manifest["program"]["file"].as_str().unwrap());
        if file.ends_with(".java") && (only.is_empty() || only.split(',').any(|wanted| wanted == id)) {
            programs.extend(graded(id, &manifest));
        }
    }
    let (mut right, mut passing, mut misjudged) = (0, 0, Vec::new());
    for (name, is_right, missed) in &programs {
        let lost = missed.iter().find(|check| check["outcome"] != "review");
        (right, passing) =
            (right + u32::from(*is_right), passing + u32::from(*is_right && missed.is_empty()));
        match (is_right, lost, missed.first()) {
            (true, Some(check), _) => {
                misjudged.push(format!("{name} is right, and loses {}: {}", check["id"], check["message"]))
            }
            (true, None, Some(check)) => println!("{name} goes to review: {}", check["message"]),
            (false, _, None) if !WRONG_IN_WORDS.contains(&name.as_str()) => {
                misjudged.push(format!("{name} is wrong, and passes"))
            }
            _ => {}
        }
    }
    println!("{passing} of {right} reworded right programs pass, of {} programs in all", programs.len());
    assert!(misjudged.is_empty(), "{}", misjudged.join("\n"));
    assert!(
        right > 0 && f64::from(passing) >= LEAST_PASSING * f64::from(right),
        "only {passing} of {right} pass"
    );
}
