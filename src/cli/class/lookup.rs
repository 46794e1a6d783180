//! Finds what a person named, or says what there is instead.

use anyhow::Result;

use super::messages::unknown;
use crate::batch::{ClassMember, GradedClass, GroupKey};
use crate::model::{BadInput, CheckResult, Report, SourceFile};

pub fn student<'a>(class: &'a GradedClass, typed: &str) -> Result<&'a ClassMember> {
    class.student(typed).ok_or_else(|| unknown("student", typed, class.students.iter().map(ClassMember::id)))
}

pub fn check<'a>(reports: &'a [Report], typed: &str) -> Result<(&'a Report, &'a CheckResult)> {
    let all: Vec<_> =
        reports.iter().flat_map(|report| report.checks.iter().map(move |check| (report, check))).collect();
    let full_name = |(report, check): &(&Report, &CheckResult)| format!("{}/{}", report.assignment, check.id);
    let found: Vec<_> = all.iter().filter(|pair| pair.1.id == typed || full_name(pair) == typed).collect();
    match found.as_slice() {
        [only] => Ok(**only),
        [] => {
            let name = |pair| if typed.contains('/') { full_name(pair) } else { pair.1.id.clone() };
            let names: Vec<_> = all.iter().map(name).collect();
            Err(unknown("check", typed, names.iter().map(String::as_str)))
        }
        several => {
            let names: Vec<_> = several.iter().map(|pair| full_name(pair)).collect();
            Err(BadInput::error(format!(
                "several assignments have `{typed}`. Write one of {}",
                names.join(", ")
            )))
        }
    }
}

pub fn assignment<'a>(class: &'a GradedClass, typed: &str) -> Result<&'a str> {
    let ids = || class.roster.terms.graders.iter().map(|(id, _)| id.as_str());
    ids().find(|id| *id == typed).ok_or_else(|| unknown("assignment", typed, ids()))
}

/// By its path within the submission, or by its name where only one file has that.
pub fn file<'a>(files: &'a [SourceFile], typed: &str) -> Result<&'a SourceFile> {
    let typed = typed.replace('\\', "/");
    let is_named = |file: &&SourceFile| file.name == typed || file.path.ends_with(&format!("/{typed}"));
    let named: Vec<_> = files.iter().filter(is_named).collect();
    match (files.iter().find(|file| file.path == typed), named.as_slice()) {
        (Some(file), _) | (None, &[file]) => Ok(file),
        _ => {
            let paths: Vec<_> = files.iter().map(|file| file.path.as_str()).collect();
            let held = if paths.is_empty() { "none".to_owned() } else { paths.join(", ") };
            Err(BadInput::error(format!("`{typed}` is not one of this student's files, which are: {held}")))
        }
    }
}

pub fn group(class: &GradedClass, typed: &str) -> Result<GroupKey> {
    let groups = class.groups();
    let mut keys =
        groups.iter().flat_map(|group| std::iter::once(group).chain(&group.wordings)).map(|group| &group.key);
    let found = keys.find(|key| key.id() == typed).cloned();
    found.ok_or_else(|| BadInput::error(format!("there is no group `{typed}`. `fairmark groups` lists them")))
}
