//! `fairmark verify`.

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

use super::subjects::subjects;
use crate::cli::flags::{JobsFlag, SeedFlag};
use crate::cli::{Exit, out};
use crate::engine::Engine;
use crate::manifest::folder::HARMLESS;
use crate::manifest::toml_file;
use crate::model::count;
use crate::report::style::{BAD, DOUBT, FAINT, GOOD, paint};
use crate::report::{plain, plain_line};
use crate::verify::{self, GraderTrial, Mutation, ProgramVerdict};

/// A grader that catches a smaller percentage of the harmful mutants needs more cases.
const SOUND_RATE: f64 = 95.0;

/// Test graders on their own right and wrong programs
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairmark verify                          every grader in this checkout or course folder
  fairmark verify graders/lab3 --mutants   which faults in the solution go unnoticed?
  fairmark verify maze --actual            print what each program really loses")]
pub struct Verify {
    /// Assignments, sets or graders' folders
    #[arg(value_name = "A")]
    assignments: Vec<String>,
    /// Also put one fault at a time into the right programs, and list those that keep full marks
    #[arg(long)]
    mutants: bool,
    /// Print what each program loses as a verdicts.toml, instead of comparing it
    #[arg(long, conflicts_with = "mutants")]
    actual: bool,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    jobs: JobsFlag,
}

impl Verify {
    pub fn run(self) -> Result<Exit> {
        let subjects = subjects(&self.assignments)?;
        let engine = Engine::new(self.jobs.get())?;
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}")?;
        let mut failures = 0;
        for (assignment, fixtures) in &subjects {
            let id = &assignment.manifest.id;
            let bar = ProgressBar::no_length().with_style(style.clone()).with_message(id.clone());
            let progress = |done: usize, total: usize| {
                bar.set_length(total as u64);
                bar.set_position(done as u64);
            };
            let (seed, jobs) = (self.seed.get(), self.jobs.get());
            let trial =
                GraderTrial { assignment, fixtures, seed, workshop: &engine, jobs, progress: &progress };
            let outcome = if self.actual { actual(&trial) } else { test(&trial, self.mutants) };
            bar.finish_and_clear();
            let (text, is_sound) = outcome?;
            out::print(&text)?;
            failures += usize::from(!is_sound);
        }
        if subjects.len() > 1 && !self.actual {
            let passed = subjects.len() - failures;
            out::print(&format!("\n{passed} of {} are as declared\n", count(subjects.len(), "grader")))?;
        }
        Ok(if failures == 0 { Exit::Success } else { Exit::Failed })
    }
}

fn actual(trial: &GraderTrial<'_>) -> Result<(String, bool)> {
    let entries: Vec<String> = verify::judge_all(trial)?.iter().map(ProgramVerdict::as_toml).collect();
    Ok((plain(&format!("format = 1\n\n{}", entries.join("\n"))), true))
}

/// The report on one grader, and whether everything is as declared.
fn test(trial: &GraderTrial<'_>, with_mutants: bool) -> Result<(String, bool)> {
    let verdicts = verify::judge_all(trial)?;
    let mut details = String::new();
    let mut agreed = 0;
    for verdict in &verdicts {
        let surprises = verdict.surprises();
        agreed += usize::from(surprises.is_empty());
        let name = &verdict.program.name;
        details.extend(
            surprises.iter().map(|surprise| format!("     {}\n", plain_line(&format!("{name}: {surprise}")))),
        );
    }
    let mut is_sound = agreed == verdicts.len();
    // A mutant's losses mean nothing unless the program itself is graded as declared.
    if with_mutants && is_sound {
        let mutation = verify::mutate(trial)?;
        is_sound = mutation.stale.is_empty();
        details += &mutation_report(trial, &mutation);
    }
    let status = if is_sound { paint(GOOD, "ok  ") } else { paint(BAD, "FAIL") };
    let (id, total) = (plain_line(&trial.assignment.manifest.id), count(verdicts.len(), "program"));
    Ok((format!("{status} {id}: {agreed} of {total} graded as declared\n{details}"), is_sound))
}

fn mutation_report(trial: &GraderTrial<'_>, mutation: &Mutation) -> String {
    let harmless_file = plain_line(&trial.fixtures.folder.join(HARMLESS).display().to_string());
    let quoted = |key: &str| plain_line(&toml_file::value(key));
    let mut lines = vec![if mutation.total() == 0 {
        "no mutants: no Java program has `mutate = true`".to_owned()
    } else {
        let adjusted = mutation.adjusted_rate();
        format!(
            "{}: {} caught, {} harmless, {} survived; raw {:.1}%, adjusted {}",
            count(mutation.total(), "mutant"),
            mutation.caught,
            mutation.harmless,
            mutation.survivors.len(),
            mutation.raw_rate(),
            paint(if adjusted < SOUND_RATE { DOUBT } else { GOOD }, format!("{adjusted:.1}%")),
        )
    }];
    if !mutation.survivors.is_empty() {
        lines.push(format!("These kept full behavior marks. Add a case, or say in {harmless_file} why not:"));
    }
    for survivor in &mutation.survivors {
        let place = paint(FAINT, format!("# {}", plain_line(&survivor.location.to_string())));
        lines.push(format!("  {}, {place}", quoted(&survivor.key)));
    }
    if !mutation.stale.is_empty() {
        lines.push(format!("These entries of {harmless_file} are stale:"));
    }
    lines.extend(mutation.stale.iter().map(|(key, why)| format!("  {}: {why}", quoted(key))));
    lines.iter().map(|line| format!("     {line}\n")).collect()
}
