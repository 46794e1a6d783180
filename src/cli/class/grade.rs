//! `fairmark grade`: from a download to results, reports and a filled gradebook.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, bail};
use indicatif::{ProgressBar, ProgressStyle};

use super::policy::{Policy, PolicyFlags};
use super::upload::{Given, GradebookFlags};
use super::{publish, say_waiting, tally};
use crate::assignment::{self, Assignment};
use crate::batch::{self, Batch, Entry, OutFolder, Overrides, Roll, Shard, Terms, digest, is_same_path};
use crate::cli::flags::{ConfigFlag, JobsFlag, SeedFlag};
use crate::cli::{Exit, out};
use crate::engine::Engine;
use crate::graders;
use crate::intake::{Download, Expected, Student};
use crate::model::BadInput;
use crate::report::{count, no_workflow_commands, plain_line};

/// Grade a class: a folder with an entry for each student, or an LMS download
#[derive(clap::Parser)]
#[command(
    args_override_self = true,
    after_help = "Examples:
  fairmark grade submissions/ -a minesweeper --out out
  fairmark grade gradebook_CS1.zip -a homework-1 --gradebook gc_CS1.xls --out hw1"
)]
pub struct Grade {
    /// A folder or archive of students, or a Blackboard, Canvas, Moodle or Gradescope download
    path: PathBuf,
    /// A built-in assignment, a set such as homework-1, or a grader's folder
    #[arg(long, short, value_name = "ASSIGNMENT")]
    assignment: String,
    /// The folder for results and reports. A later run there grades only what changed
    #[arg(long, short, value_name = "DIR")]
    pub out: PathBuf,
    #[command(flatten)]
    config: ConfigFlag,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    jobs: JobsFlag,
    /// Grade everyone again, reusing no earlier result
    #[arg(long)]
    no_cache: bool,
    /// Grade only part I of N, counted from 1. `fairmark merge` joins the parts
    #[arg(long, value_name = "I/N")]
    pub shard: Option<Shard>,
    /// Also write DIR/junit.xml
    #[arg(long)]
    junit: bool,
    /// Go on even where this machine lacks a guard of the jail
    #[arg(long)]
    allow_unjailed: bool,
    #[command(flatten)]
    gradebook: GradebookFlags,
    #[command(flatten)]
    pub policy: PolicyFlags,
}

/// Everything that the command line names, read and checked before anything is graded.
pub struct Inputs<'a> {
    assignments: Vec<Assignment>,
    download: Download,
    policy: Policy,
    /// With the header of the column to fill.
    gradebook: Option<(Given<'a>, String)>,
}

impl Grade {
    pub fn run(self) -> Result<Exit> {
        let started = Instant::now();
        let inputs = Inputs::read(&self)?;
        let engine = Engine::new(self.jobs.get())?;
        require_guards(&engine, self.allow_unjailed)?;

        let folder = OutFolder::create(&self.out, || say_waiting(&self.out))?;
        let overrides = Overrides::load(&folder)?;
        let (earlier, earlier_results) = (Roll::find(&folder)?, folder.results());
        let mut roll = inputs.empty_roll(&self, &engine)?;
        roll.gradebook =
            inputs.gradebook.as_ref().map(|(given, column)| given.keep(&folder, column)).transpose()?;
        roll.inherit_gradebook(earlier.as_ref());
        Roll::begin(&folder)?;

        let in_shard = |student: &&Student| self.shard.is_none_or(|shard| shard.holds(&student.id));
        let students: Vec<_> = inputs.download.students.iter().filter(in_shard).collect();
        let shard = self.shard.map(|shard| format!(", shard {shard}")).unwrap_or_default();
        let (size, kind) = (count(students.len(), "student"), inputs.download.kind);
        out::print(&no_workflow_commands(&format!(
            "Grading {} for {size} from {kind}{shard}\n",
            plain_line(&roll.grader)
        )))?;
        let batch = Batch {
            assignments: &inputs.assignments,
            terms: &roll.terms,
            build: &roll.build,
            workshop: &engine,
            folder: &folder,
            deadline: inputs.policy.deadline.as_ref(),
            pick: &|student| inputs.policy.pick(student),
            reuse: !self.no_cache,
            jobs: self.jobs.get(),
        };
        let (entries, unchanged) = grade_showing_progress(&batch, &students, &overrides)?;
        roll.entries = entries;
        drop(engine);

        let published = publish::replace(&folder, &roll, earlier.as_ref(), &overrides)?;
        if let Some(before) =
            earlier.as_ref().zip(earlier_results.as_ref()).filter(|(earlier, _)| earlier.shard == roll.shard)
        {
            tally::print_moves(&batch::moves(before, (&roll, &published.results)))?;
        }
        let reused = if unchanged > 0 { format!(", {unchanged} unchanged") } else { String::new() };
        tally::print_summary(
            &self.out,
            &published,
            &format!(" ({:.1} s{reused})", started.elapsed().as_secs_f64()),
        )
    }
}

impl<'a> Inputs<'a> {
    pub fn read(args: &'a Grade) -> Result<Self> {
        let assignments = graders::select(&args.assignment, args.config.get())?;
        if is_same_path(&args.path, &args.out) {
            return Err(BadInput::error(
                "--out is the folder of submissions. Give the results a folder of their own",
            ));
        }
        let given = args.gradebook.read()?;
        let expected = Expected {
            extensions: assignments.iter().flat_map(extensions).collect(),
            roster: given.as_ref().map(|given| given.gradebook.usernames()).unwrap_or_default(),
            out: Some(args.out.clone()),
        };
        let mut download = Download::open(&args.path, &expected)?;
        given.iter().for_each(|given| given.share_times(&mut download));
        let mut names = vec![args.assignment.clone()];
        if let [only] = assignments.as_slice() {
            names.extend([only.manifest.id.clone(), only.manifest.title.clone()]);
        }
        let column =
            given.as_ref().map(|given| given.column_for(&download, &names).map(str::to_owned)).transpose()?;
        Ok(Self {
            policy: args.policy.resolve(&download)?,
            assignments,
            download,
            gradebook: given.zip(column),
        })
    }

    fn empty_roll(&self, args: &Grade, engine: &Engine) -> Result<Roll> {
        let Download { title, students, skipped, .. } = &self.download;
        let grader = |assignment: &Assignment| {
            (assignment.manifest.id.clone(), digest(&(&assignment.manifest, &assignment.fingerprint)))
        };
        let terms = Terms {
            fairmark: env!("CARGO_PKG_VERSION").to_owned(),
            jdk: engine.jdk().version.to_string(),
            toolchains: (self.assignments.iter().flat_map(file_names))
                .filter_map(|file| engine.toolchain_version(file))
                .collect(),
            guards: engine.guards().on.clone(),
            seed: args.seed.get(),
            graders: self.assignments.iter().map(grader).collect(),
            late_penalty: self.policy.late_penalty,
            policy: self.policy.digest(),
            class: digest(&students.iter().map(|student| &student.id).collect::<Vec<_>>()),
        };
        let skipped = (!skipped.is_empty())
            .then(|| format!("skipped, as no student's submission: {}", skipped.join(", ")));
        Ok(Roll {
            grader: match self.assignments.as_slice() {
                [only] => only.manifest.id.clone(),
                _ => args.assignment.clone(),
            },
            title: title.clone(),
            terms,
            build: digest(&(this_binary()?, engine.identity())),
            shard: args.shard,
            notices: skipped.into_iter().chain(self.policy.notice(&self.download)).collect(),
            gradebook: None,
            junit: args.junit,
            entries: Vec::new(),
        })
    }
}

/// The names under which the assignment may be handed in, which tell its languages.
fn file_names(assignment: &Assignment) -> impl Iterator<Item = &String> {
    let program = &assignment.manifest.program;
    program.aliases.iter().chain([&program.file])
}

/// The extensions of a lone file that could answer the assignment.
fn extensions(assignment: &Assignment) -> Vec<String> {
    if assignment.manifest.program.entry == assignment::Entry::Document {
        return ["txt", "md", "markdown", "csv"].map(str::to_owned).into();
    }
    let extension = |name: &String| {
        Path::new(name).extension().map_or("java".into(), |found| found.to_string_lossy().to_lowercase())
    };
    file_names(assignment).map(extension).collect()
}

/// Changes with every build, and costs far less than a hash of the whole binary.
fn this_binary() -> Result<String> {
    let stamp = || {
        let metadata = std::env::current_exe()?.metadata()?;
        std::io::Result::Ok(format!(
            "{} {} {:?}",
            env!("CARGO_PKG_VERSION"),
            metadata.len(),
            metadata.modified()?
        ))
    };
    stamp().context("cannot find fairmark's own binary")
}

fn require_guards(engine: &Engine, allow_unjailed: bool) -> Result<()> {
    let missing = engine.guards().missing.join("; ");
    match (missing.is_empty(), allow_unjailed) {
        (true, _) => {}
        (false, true) => {
            out::remark("warning", &format!("students' code runs without these guards: {missing}"))
        }
        (false, false) => bail!(
            "this machine lacks guards that keep students' code from your files and the network: {missing}. \
             `fairmark doctor` tells more. To grade all the same, add --allow-unjailed"
        ),
    }
    Ok(())
}

/// The students' entries, and how many of them were unchanged.
fn grade_showing_progress(
    batch: &Batch<'_>,
    students: &[&Student],
    overrides: &Overrides,
) -> Result<(Vec<Entry>, usize)> {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, about {eta} left")?;
    let progress = ProgressBar::new(students.len() as u64).with_style(style);
    let id_width = tally::id_width(students.iter().map(|student| student.id.as_str()));
    let (mut entries, mut unchanged) = (Vec::new(), 0);
    let outcome = batch.run(students, |graded| {
        let settle = |report| batch.terms.settle(&graded.entry, report, overrides);
        let reports: Vec<_> = graded.reports.into_iter().map(settle).collect();
        unchanged += usize::from(graded.unchanged);
        entries.push(graded.entry);
        progress.inc(1);
        progress.suspend(|| out::print(&tally::student_line(&reports, id_width)))
    });
    progress.finish_and_clear();
    outcome.map(|()| (entries, unchanged))
}
