//! `fairmark grade`: from a download to results, reports and a filled gradebook.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressStyle};

use super::inputs::Inputs;
use super::policy::PolicyFlags;
use super::upload::GradebookFlags;
use super::{publish, say_waiting, tally};
use crate::batch::{self, Batch, Entry, OutFolder, Overrides, Roll, Shard};
use crate::cli::flags::{ConfigFlag, JobsFlag, SeedFlag};
use crate::cli::{Exit, out};
use crate::engine::Engine;
use crate::intake::Student;
use crate::model::count;
use crate::report::{no_workflow_commands, plain_line};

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
    pub path: PathBuf,
    /// A built-in assignment, a set such as homework-1, or a grader's folder
    #[arg(long, short, value_name = "ASSIGNMENT")]
    pub assignment: String,
    /// The folder for results and reports. A later run there grades only what changed
    #[arg(long, short, value_name = "DIR")]
    pub out: PathBuf,
    #[command(flatten)]
    pub config: ConfigFlag,
    #[command(flatten)]
    pub seed: SeedFlag,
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
    pub junit: bool,
    /// Go on even where this machine lacks a guard of the jail
    #[arg(long)]
    allow_unjailed: bool,
    #[command(flatten)]
    pub gradebook: GradebookFlags,
    #[command(flatten)]
    pub policy: PolicyFlags,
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
