//! One student's work as the command line names it, and the assignments that it answers.

use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::WalkDir;

use crate::assignment::Assignment;
use crate::cli::flags::{ConfigFlag, SeedFlag};
use crate::cli::out;
use crate::intake::{self, Received};
use crate::manifest::folder::MANIFEST;
use crate::model::{BadInput, ManualItem, SourceFile, Submission};
use crate::source::Language;
use crate::{catalogue, report};

#[derive(Clone, clap::Args)]
pub struct Subject {
    /// Source files, a folder or an archive [default: the current folder]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// An assignment's id, a set such as homework-1, or a grader's folder [default: found from the files]
    #[arg(short, long, value_name = "ASSIGNMENT")]
    pub assignment: Option<String>,
    #[command(flatten)]
    pub seed: SeedFlag,
    #[command(flatten)]
    config: ConfigFlag,
}

pub struct LoadedSubject {
    pub received: Received,
    pub assignments: Vec<Assignment>,
    pub replay: report::Replay,
}

impl Subject {
    pub fn paths(&self) -> Vec<PathBuf> {
        if self.paths.is_empty() { vec![PathBuf::from(".")] } else { self.paths.clone() }
    }

    /// What a result depends on beside the work: the settings, and a grader's folder that was named.
    pub fn grader_paths(&self) -> Vec<PathBuf> {
        let folder = self.assignment.as_deref().and_then(catalogue::folder_of);
        folder.into_iter().chain([self.config.path()]).map(Path::to_owned).collect()
    }

    /// The same settings for other files.
    pub fn at(&self, path: &Path) -> Self {
        Self { paths: vec![path.to_owned()], assignment: self.named_assignment(), ..self.clone() }
    }

    pub fn load(&self) -> Result<LoadedSubject> {
        let paths = self.paths();
        refuse_a_class(&paths)?;
        let mut received = intake::receive(&paths)?;
        let submission = &mut received.submission;
        if let [folder] = paths.as_slice() {
            set_aside_copies(folder, submission);
        }
        let named = self.named_assignment();
        if let (None, Some(folder)) = (&self.assignment, &named) {
            out::remark("note", &format!("using the grader in {folder}"));
        }
        let assignments = match &named {
            Some(name) => catalogue::select(name, self.config.get())?,
            None if submission.files.is_empty() => {
                return Err(self.nothing_found(&submission.problems.join("; ")));
            }
            None => catalogue::detect(submission, self.config.get())?,
        };
        if assignments.is_empty() {
            return Err(BadInput::error(
                "cannot tell which assignment this is; name it with -a (see `fairmark list`)",
            ));
        }
        let folders = named.as_deref().and_then(catalogue::folder_of).map(catalogue::graders_in);
        let members = assignments.iter().zip(folders.filter(|own| own.len() > 1).unwrap_or_default());
        let replay = report::Replay {
            members: members
                .map(|(own, folder)| (own.manifest.id.clone(), folder.display().to_string()))
                .collect(),
            paths: paths.iter().map(|path| path.display().to_string()).collect(),
            grader: named.filter(|name| catalogue::folder_of(name).is_some()),
            seed: self.seed.get(),
            config: self.config.named().map(|path| path.display().to_string()),
        };
        Ok(LoadedSubject { received, assignments, replay })
    }

    pub fn manual_items(&self, assignments: &[Assignment]) -> Result<Vec<ManualItem>> {
        catalogue::manual_items(self.config.get(), assignments)
    }

    pub fn nothing_found(&self, why: &str) -> anyhow::Error {
        let paths: Vec<String> = self.paths().iter().map(|path| path.display().to_string()).collect();
        let place = if self.paths.is_empty() { "this folder".to_owned() } else { paths.join(", ") };
        let why = if why.is_empty() { "there is no source file" } else { why };
        BadInput::error(format!("found nothing to check in {place}: {why}"))
    }

    /// Where a file of the submission is on disk, unless it is in an archive.
    pub fn on_disk(&self, file: &str) -> Option<PathBuf> {
        let paths = self.paths();
        let candidate = |path: &PathBuf| match path.parent() {
            _ if paths.len() == 1 && path.is_dir() => Some(path.join(file)),
            Some(parent) => Some(parent.join(file)).filter(|found| found.starts_with(path)),
            None => None,
        };
        paths.iter().filter_map(candidate).find(|found| found.is_file())
    }

    /// A grader's folder is picked up unasked only in the student's own folder, and never from
    /// a path, which may be someone else's submission.
    fn named_assignment(&self) -> Option<String> {
        if self.assignment.is_some() || !self.paths.is_empty() {
            return self.assignment.clone();
        }
        let nearby = WalkDir::new(".").min_depth(1).max_depth(1).into_iter().flatten();
        let graders: Vec<_> = nearby.filter(|entry| entry.path().join(MANIFEST).is_file()).collect();
        if let [only] = graders.as_slice() { Some(only.path().display().to_string()) } else { None }
    }
}

/// An LMS's download of several students would be read as the work of one.
fn refuse_a_class(paths: &[PathBuf]) -> Result<()> {
    let [path] = paths else { return Ok(()) };
    match intake::lms_class(path) {
        Some(download) if download.students.len() > 1 => Err(BadInput::error(format!(
            "{} is a class download: {} of {} students. Use `fairmark grade`, or give one student's files",
            path.display(),
            download.kind,
            download.students.len()
        ))),
        _ => Ok(()),
    }
}

/// In a project folder, a grader's own sources are not the student's, and an archive beside loose
/// files is an older copy of them.
fn set_aside_copies(folder: &Path, submission: &mut Submission) {
    if !folder.is_dir() {
        return;
    }
    let within = |file: &SourceFile, is_it: fn(&Path) -> bool| {
        let mut parents = file.path.match_indices('/').map(|(at, _)| &file.path[..at]);
        parents.find(|parent| is_it(&folder.join(parent))).map(str::to_owned)
    };
    submission.files.retain(|file| within(file, |parent| parent.join(MANIFEST).is_file()).is_none());
    let is_program = |file: &SourceFile| Language::of(&file.name).is_some();
    let loose = submission.files.iter().filter(|file| within(file, Path::is_file).is_none());
    let loose_kinds: Vec<bool> = loose.map(is_program).collect();
    submission
        .files
        .retain(|file| within(file, Path::is_file).is_none() || !loose_kinds.contains(&is_program(file)));
}
