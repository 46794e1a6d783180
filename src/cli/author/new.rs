//! `fairmark new`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::course_flags::CourseFlags;
use super::files;
use super::snapshot::shortfalls;
use super::unfinished::{Unfinished, edited_files};
use super::{new_from, samples, summary};
use crate::author::{self, Files, ManifestDraft, Materials, Study};
use crate::cli::{Exit, out};
use crate::engine::Engine;
use crate::manifest::Manifest;
use crate::manifest::folder::{Folder, MANIFEST, SNAPSHOTS, SOLUTION};
use crate::manifest::handout::is_source;
use crate::manifest::schema::By;
use crate::model::{BadInput, SourceFile};
use crate::sandbox::Scratch;
use crate::{intake, kinds};

/// Make a grader's folder from your solution, with inputs or JUnit tests
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("source").args(["solution", "from"]).multiple(true))]
#[command(after_help = "\
Examples:
  fairmark new graders/stats --solution Stats.java --input small.txt large.txt
  fairmark new graders/stats --solution stats.py --input inputs/
  fairmark new graders/power --solution Power.java --args '2 10' --args '7 0'
  fairmark new graders/queue --solution Queue.java --junit QueueTest.java
  fairmark new graders/leap --from exercises/leap      a Maven, Gradle, Kattis or Classroom exercise
  fairmark new graders/tools --solution Tools.java     no main: calls its static methods
  fairmark new graders/stats                           finishes a folder whose solution failed")]
pub struct New {
    /// The folder to make; its name becomes the assignment's id
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Your solution, in Java, Python, C or C++
    #[arg(long, value_name = "FILE", num_args = 1..)]
    solution: Vec<PathBuf>,
    /// Files of standard input, or folders of them
    #[arg(long, value_name = "FILE", num_args = 1.., requires = "solution")]
    input: Vec<PathBuf>,
    /// The arguments of one run; give it again for each other run
    #[arg(long, value_name = "'A B'", allow_hyphen_values = true, requires = "solution")]
    args: Vec<String>,
    /// What of the output must be like the solution's
    #[arg(long, value_name = "WHAT", default_value = "results")]
    compare: CompareFlag,
    /// Add no inputs to yours
    #[arg(long)]
    no_added_inputs: bool,
    /// JUnit 4 or 5 test classes; each test becomes a check
    #[arg(long, value_name = "FILE", num_args = 1.., requires = "source")]
    junit: Vec<PathBuf>,
    /// Jars to copy into the grader, and to compile and run with [default: Debian's JUnit]
    #[arg(long, value_name = "FILE", num_args = 1.., requires = "source")]
    jar: Vec<PathBuf>,
    #[command(flatten)]
    course: CourseFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum CompareFlag {
    /// Its numbers, choices, texts and shapes, in any wording
    Results,
    /// Every word and number, in any spacing and letter case
    Tokens,
    /// Every character
    Exact,
}

/// A whole grader, which has not been written.
struct MadeGrader {
    files: Files,
    manifest: Manifest,
    study: Study,
    has_solution: bool,
}

impl New {
    pub fn run(mut self) -> Result<Exit> {
        let unfinished = Unfinished::find(&self.folder)?;
        let ours = unfinished.as_ref().map(|own| own.untouched(&self.folder));
        let typed = files::typed(&self.folder);
        let is_taken =
            self.folder.join(MANIFEST).exists() && !ours.iter().flatten().any(|name| name == MANIFEST);
        let refusal = match (&unfinished, self.solution.is_empty() && self.course.from.is_none()) {
            (Some(unfinished), true) => return self.resume(unfinished.has_checks),
            (Some(_), false) if is_taken => {
                format!("{typed} holds your edits; to finish it, run `fairmark new {typed}`")
            }
            (None, _) if is_taken => format!(
                "{} holds a grader already; after changing its solution, run `fairmark snapshot {typed}`",
                self.folder.display()
            ),
            (None, true) => "a grader is made from your solution; give it with --solution FILE".to_owned(),
            _ => return self.make(ours.as_deref()),
        };
        Err(BadInput::error(refusal))
    }

    /// `ours` are the files that an earlier try left and nobody has edited.
    fn make(&mut self, ours: Option<&[String]>) -> Result<Exit> {
        let exercise =
            new_from::read(&mut self.course, [&mut self.solution, &mut self.junit, &mut self.jar])?;
        self.course.take_data(&mut self.junit);
        let mut materials = self.materials()?;
        let beside: Vec<_> = self.solution.iter().chain(&self.junit).chain(&self.input).collect();
        let mut course =
            self.course.read(&self.folder, sources(&self.course.given)?, &mut materials, &beside)?;
        let engine = Engine::new(1)?;
        let (draft, has_checks) =
            match new_from::draft(&self.course, exercise.as_ref(), &mut course, &materials, &engine)? {
                Some(draft) => (draft, true),
                None => (course.amend(author::scaffold(&materials)?, &materials, &engine)?, false),
            };
        let make_room = |files: &Files| {
            files::require_room(&self.folder, files, ours.unwrap_or_default())?;
            ours.map_or(Ok(()), |ours| Unfinished::clear(&self.folder, ours))
        };
        let finished = match self.finish(draft.clone(), has_checks, &engine) {
            Err(error) if error.is::<BadInput>() => {
                make_room(&draft)?;
                Unfinished::leave(&self.folder, &draft, has_checks)?;
                let typed = files::typed(&self.folder);
                let advice = exercise.map_or(
                    "",
                    |_| "\nIf the exercise has only starter files, give a solution with --solution.",
                );
                return Err(BadInput::error(format!(
                    "{error:#}{advice}\n{typed} is unfinished. Mend the cause and run this command again, or edit the files \
                     there and run `fairmark new {typed}`."
                )));
            }
            finished => finished?,
        };
        make_room(&finished.files)?;
        course.warnings().for_each(|warning| out::remark("warning", &warning));
        summary::contradictions(&materials.inputs, &finished.study)
            .for_each(|warning| out::remark("warning", &warning));
        self.write(&finished)
    }

    fn resume(&self, has_checks: bool) -> Result<Exit> {
        let draft = edited_files(&self.folder)?;
        let finished = self.finish(draft.clone(), has_checks, &Engine::new(1)?)?;
        files::require_room(&self.folder, &finished.files, &Vec::from_iter(draft.into_keys()))?;
        Unfinished::clear(&self.folder, &[])?;
        self.write(&finished)
    }

    /// Adds all that takes running the solution. It is tried elsewhere, so that no half of it is left behind.
    fn finish(&self, draft: Files, has_checks: bool, engine: &Engine) -> Result<MadeGrader> {
        let (mut draft, scratch) = (ManifestDraft::of(draft)?, Scratch::new()?);
        let mut study = match has_checks {
            true => Study::default(),
            false => author::study(&mut draft, &self.folder, !self.no_added_inputs, engine)?,
        };
        let mut files = draft.files();
        files::write_all(scratch.path(), &files)?;
        let snapshots = author::update_snapshots(scratch.path(), &self.folder, engine)?;
        study.warnings.extend(snapshots.warnings);
        if snapshots.count > 0 {
            files::write(scratch.path(), SNAPSHOTS, snapshots.text.as_bytes())?;
            files.insert(SNAPSHOTS.to_owned(), snapshots.text.into_bytes());
        }
        let assignment = kinds::from_draft(scratch.path(), &self.folder)?;
        let has_solution = scratch.path().join(SOLUTION).is_dir();
        let lost = shortfalls(&assignment, scratch.path(), engine)?;
        if !lost.is_empty() {
            return Err(BadInput::error(format!(
                "the solution itself does not pass:\n  {}",
                lost.join("\n  ")
            )));
        }
        Ok(MadeGrader { files, manifest: assignment.manifest, study, has_solution })
    }

    fn write(&self, finished: &MadeGrader) -> Result<Exit> {
        files::write_all(&self.folder, &finished.files)?;
        finished.study.warnings.iter().for_each(|warning| out::remark("warning", warning));
        out::print(&summary::made(&self.folder, &finished.manifest, &finished.study, finished.has_solution))?;
        Ok(Exit::Success)
    }

    fn materials(&self) -> Result<Materials> {
        let absolute = std::path::absolute(&self.folder).unwrap_or_default();
        let tests = sources(&self.junit)?;
        let mut solution = sources(&self.solution)?;
        solution.retain(|file| tests.iter().all(|test| test.text != file.text));
        let jars = self.jar.iter().map(|path| read_all(path)).collect::<Result<Vec<_>>>()?;
        let compare = match self.compare {
            CompareFlag::Results => None,
            CompareFlag::Tokens => Some(By::Tokens),
            CompareFlag::Exact => Some(By::Exact),
        };
        let (inputs, jars) =
            (samples::samples(&self.input, &self.args)?, jars.into_iter().flatten().collect());
        Ok(Materials { name: file_name(&absolute), solution, inputs, tests, jars, compare })
    }
}

/// The source files among these, headers included.
fn sources(paths: &[PathBuf]) -> Result<Vec<SourceFile>> {
    let mut found = Vec::new();
    for path in paths {
        let mut files = intake::submission(std::slice::from_ref(path))?.files;
        files.retain(|file| is_source(&file.name));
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

/// A file, or the files of a folder.
fn read_all(path: &Path) -> Result<Files> {
    let paths = match path.is_dir() {
        true => Folder::on_disk(path, path).list("").iter().map(|name| path.join(name)).collect(),
        false => vec![path.to_owned()],
    };
    if paths.is_empty() {
        return Err(BadInput::error(format!("{} holds no files", path.display())));
    }
    paths.iter().map(|path| Ok((file_name(path), files::read(path)?))).collect()
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
