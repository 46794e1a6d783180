//! `fairmark new`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::course_flags::CourseFlags;
use super::files::{self, Files};
use super::snapshot::shortfalls;
use crate::author;
use crate::author::Materials;
use crate::cli::{Exit, out};
use crate::engine::Engine;
use crate::manifest::folder::{MANIFEST, SNAPSHOTS};
use crate::model::{BadInput, SourceFile, count};
use crate::read::numbers;
use crate::report::plain_line;
use crate::sandbox::Scratch;
use crate::{intake, kinds};

/// Decimals this long come from printing a `double` whole.
const UNROUNDED_PLACES: i32 = 10;

/// Make a grader's folder from your solution, with inputs or JUnit tests
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  fairmark new graders/stats --solution Stats.java --input small.txt large.txt
  fairmark new graders/stats --solution stats.py --input inputs/
  fairmark new graders/queue --solution Queue.java --junit QueueTest.java
  fairmark new graders/tools --solution Tools.java     no main: calls its static methods")]
pub struct New {
    /// The folder to make; its name becomes the assignment's id
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Your solution, in Java, Python, C or C++
    #[arg(long, value_name = "FILE", required = true, num_args = 1..)]
    solution: Vec<PathBuf>,
    /// Files of standard input, or folders of them; each becomes a case and a check
    #[arg(long, value_name = "FILE", num_args = 1..)]
    input: Vec<PathBuf>,
    /// JUnit 4 or 5 test classes; each test becomes a check
    #[arg(long, value_name = "FILE", num_args = 1..)]
    junit: Vec<PathBuf>,
    /// Jars to copy into the grader, and to compile and run with [default: Debian's JUnit]
    #[arg(long, value_name = "FILE", num_args = 1..)]
    jar: Vec<PathBuf>,
    #[command(flatten)]
    course: CourseFlags,
}

impl New {
    pub fn run(mut self) -> Result<Exit> {
        if self.folder.join(MANIFEST).exists() {
            return Err(BadInput::error(format!(
                "{} holds a grader already; after changing its solution, run `fairmark snapshot {}`",
                self.folder.display(),
                files::typed(&self.folder)
            )));
        }
        self.course.take_data(&mut self.junit);
        let mut materials = self.materials()?;
        let beside: Vec<_> = self.solution.iter().chain(&self.junit).chain(&self.input).collect();
        let mut course =
            self.course.read(&self.folder, sources(&self.course.given)?, &mut materials, &beside)?;
        let engine = Engine::new(1)?;
        // It is made and tried elsewhere, so that a failure leaves nothing behind.
        let draft = Scratch::new()?;
        let mut files = course.amend(author::scaffold(&materials)?, &materials, &engine)?;
        files::write_all(draft.path(), &files)?;
        let update_snapshots = author::update_snapshots(draft.path(), &self.folder, &engine)?;
        let mut outputs = update_snapshots.changes.iter().filter_map(|change| change.after.as_deref());
        materials.is_tolerant =
            outputs.any(|text| numbers(text, 0.0).iter().any(|number| number.places >= UNROUNDED_PLACES));
        files = course.amend(author::scaffold(&materials)?, &materials, &engine)?;
        files.extend(
            (update_snapshots.count > 0).then(|| (SNAPSHOTS.to_owned(), update_snapshots.text.into_bytes())),
        );
        files::write_all(draft.path(), &files)?;
        let assignment = kinds::from_draft(draft.path(), &self.folder)?;
        let lost = shortfalls(&assignment, draft.path(), &engine)?;
        if !lost.is_empty() {
            return Err(BadInput::error(format!(
                "the solution itself does not pass, so nothing was written:\n  {}",
                lost.join("\n  ")
            )));
        }
        files::require_room(&self.folder, &files, &[])?;
        files::write_all(&self.folder, &files)?;

        course.warnings().for_each(|warning| out::remark("warning", &warning));
        update_snapshots.warnings.iter().for_each(|warning| out::remark("warning", warning));
        let manifest = &assignment.manifest;
        let (checks, points) = (count(manifest.checks.len(), "check"), manifest.max_score());
        let made = format!(
            "Made {} for {}: {checks}, {points} points.",
            self.folder.display(),
            manifest.program.file
        );
        out::print(&format!("{} The solution passes.\n{}", plain_line(&made), self.next_steps()))?;
        Ok(Exit::Success)
    }

    fn next_steps(&self) -> String {
        let folder = files::typed(&self.folder);
        format!(
            "Set points and hints in {}, then:\n  fairmark verify {folder} --mutants\n  \
             fairmark export {folder} --out for-students\n  fairmark grade CLASS -a {folder} --out results\n",
            plain_line(&self.folder.join(MANIFEST).display().to_string())
        )
    }

    fn materials(&self) -> Result<Materials> {
        let absolute = std::path::absolute(&self.folder).unwrap_or_default();
        let tests = sources(&self.junit)?;
        let mut solution = sources(&self.solution)?;
        solution.retain(|file| tests.iter().all(|test| test.text != file.text));
        let mut inputs = Vec::new();
        for path in &self.input {
            inputs.extend(read_all(path)?.into_iter().map(|(name, bytes)| (name, intake::decode(&bytes))));
        }
        let jars = self.jar.iter().map(|path| read_all(path)).collect::<Result<Vec<_>>>()?;
        let jars = jars.into_iter().flatten().collect();
        Ok(Materials { name: file_name(&absolute), solution, inputs, tests, jars, is_tolerant: false })
    }
}

/// The source files among these, headers included.
fn sources(paths: &[PathBuf]) -> Result<Vec<SourceFile>> {
    let mut found = Vec::new();
    for path in paths {
        let mut files = intake::submission(std::slice::from_ref(path))?.files;
        files.retain(|file| {
            crate::source::Language::of(&file.name).is_some()
                || file.name.ends_with(".h")
                || file.name.ends_with(".hpp")
        });
        if files.is_empty() {
            return Err(BadInput::error(format!(
                "{} holds no .java, .py, .c or .cpp source",
                path.display()
            )));
        }
        found.extend(files);
    }
    Ok(found)
}

/// A file, or the files of a folder less the answers that often lie beside inputs.
fn read_all(path: &Path) -> Result<Files> {
    let unreadable = |error| BadInput::error(format!("cannot read {}: {error}", path.display()));
    let mut paths = vec![path.to_owned()];
    if path.is_dir() {
        paths = fs::read_dir(path).map_err(unreadable)?.flatten().map(|entry| entry.path()).collect();
        let is_answer =
            |path: &Path| path.extension().is_some_and(|extension| extension == "ans" || extension == "out");
        paths.retain(|path| path.is_file() && !is_answer(path) && !file_name(path).starts_with('.'));
    }
    if paths.is_empty() {
        return Err(BadInput::error(format!("{} holds no files", path.display())));
    }
    paths.iter().map(|path| Ok((file_name(path), fs::read(path).map_err(unreadable)?))).collect()
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
