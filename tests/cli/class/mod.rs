//! A TA's commands. Most tests grade `loop-trace`, which is a document and so starts no JVM.

mod decisions;
mod faults;
mod grading;
mod keeping;
mod marking;
mod open;
mod reruns;
mod returns;
mod sample;
mod shards;
mod similar;
mod slips;
mod systems;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{fairmark, folder};

const RIGHT: &str = "i,arrayA[i],output\n0,0,00-09:\n1,0,10-19:\n2,0,20-29:\n3,0,30-39:\n4,0,40-49:\n5,0,50-59:\n\
                     6,1,60-69: *\n7,2,70-79: **\n8,4,80-89: ****\n9,2,90-99: **\n10,1,100: *\n";
/// The check that [`wrong`] loses.
const CHECK: &str = "loop-trace.stars";
const GRADEBOOK: &str = "Username,HW [Total Pts: 100] |1\ns1,\ns2,\ns3,old\n";

fn wrong() -> String {
    RIGHT.replace("****", "***")
}

/// A TA's working folder, with the submissions in `class/`.
struct Desk(TempDir);

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        Self(folder(files))
    }

    /// `s1` is right and `s2` is wrong, and `s3` is only in `gc.csv`.
    fn usual() -> Self {
        Self::with(&[("class/s1/trace.csv", RIGHT), ("class/s2/trace.csv", &wrong()), ("gc.csv", GRADEBOOK)])
    }

    /// Students `s0`, `s1` and so on, of whom every third is wrong.
    fn of_size(size: usize) -> Self {
        let desk = Self::with(&[("gc.csv", GRADEBOOK)]);
        for number in 0..size {
            desk.write(
                &format!("class/s{number}/trace.csv"),
                &if number % 3 == 2 { wrong() } else { RIGHT.to_owned() },
            );
        }
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// `fairmark` with these arguments, which are split as a shell would.
    fn command(&self, line: &str) -> Command {
        let mut command = fairmark();
        command.current_dir(self.0.path()).args(shlex::split(line).unwrap());
        command
    }

    fn run(&self, line: &str) -> Assert {
        self.command(line).assert()
    }

    /// Grades `class/` into `out/`, unless the flags name another folder.
    fn grade(&self, flags: &str) -> Assert {
        self.run(&format!("grade class -a loop-trace --out out {flags}"))
    }

    /// The student's entries in `out/results.json`.
    fn results(&self, student: &str) -> Vec<Value> {
        let results: Value = serde_json::from_str(&self.read("out/results.json")).unwrap();
        results["submissions"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|entry| entry["student"] == student)
            .cloned()
            .collect()
    }

    fn result(&self, student: &str) -> Value {
        self.results(student).remove(0)
    }

    fn score(&self, student: &str) -> f64 {
        self.result(student)["score"].as_f64().unwrap()
    }

    fn files_in(&self, folder: &str) -> Vec<PathBuf> {
        let entries =
            walkdir::WalkDir::new(self.path(folder)).sort_by_file_name().into_iter().map(Result::unwrap);
        entries.filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path).collect()
    }

    /// Every file of an `--out` folder that people read.
    fn published(&self, out: &str) -> BTreeMap<PathBuf, Vec<u8>> {
        let within = |path: &Path| path.strip_prefix(self.path(out)).unwrap().to_owned();
        let files = self.files_in(out).into_iter().filter(|path| !within(path).starts_with("records"));
        files.map(|path| (within(&path), fs::read(path).unwrap())).collect()
    }

    fn assert_same(&self, one: &str, other: &str) {
        let (one, other) = (self.published(one), self.published(other));
        assert_eq!(one.keys().collect::<Vec<_>>(), other.keys().collect::<Vec<_>>());
        assert!(one.contains_key(Path::new("results.json")));
        // Decisions bear their times.
        let timeless = one.iter().filter(|(name, _)| !name.ends_with("overrides.toml"));
        timeless.for_each(|(name, bytes)| assert!(other[name] == *bytes, "{} differs", name.display()));
    }
}
