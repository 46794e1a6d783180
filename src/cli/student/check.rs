//! `fairmark check`: grades one student's work, and prints it in the format asked for.

use std::fs::OpenOptions;
use std::io::Write;
use std::path::{Component, Path};

use anyhow::Result;

use super::subject::{LoadedSubject, Subject};
use super::{browser, watch};
use crate::cli::{Exit, out};
use crate::engine::Engine;
use crate::judge::judge_and_mend;
use crate::model::{Outcome, RESULTS_FORMAT, Report, Results, Slip, Status};
use crate::report;

/// Grade one student's work, and say what to fix first
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  fairmark check                             everything in this folder
  fairmark check Minesweeper_KL.java         one program
  fairmark check hw1.zip -a homework-1       the zip that you will upload
  fairmark check --watch                     again on each save
  fairmark check --open                      in your browser too
  fairmark check --format junit > report.xml

Exits 0 if every check passed, 1 if one failed, 2 on unusable input, 3 if
something only needs review, and 4 on a fault of fairmark or the machine.")]
pub struct CheckCommand {
    #[command(flatten)]
    subject: Subject,
    /// What to print
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Check again whenever a file is saved, until Ctrl-C
    #[arg(long, conflicts_with = "format")]
    watch: bool,
    /// Also show the report as a page in your browser, with its pictures
    #[arg(long, conflicts_with = "watch")]
    open: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
    Junit,
    Github,
    Gradescope,
    /// The text, after a line for each fault that an editor can follow
    Editor,
}

impl CheckCommand {
    pub fn run(self) -> Result<Exit> {
        let checked = warm_engine().and_then(|engine| match self.watch {
            true => watch::repeat(&self.subject, || check(&self.subject, self.format, false, &engine)),
            false => check(&self.subject, self.format, self.open, &engine),
        });
        if let (Err(error), Format::Gradescope) = (&checked, self.format) {
            let is_our_fault = Exit::for_error(error) == Exit::Fault;
            out::print(&report::gradescope_failure(&format!("{error:#}"), is_our_fault))?;
        }
        checked
    }
}

/// An engine whose JVMs start while the files are being read.
pub fn warm_engine() -> Result<Engine> {
    let engine = Engine::new(1)?;
    engine.warm();
    Ok(engine)
}

/// Grades and prints. An error means that nothing was printed.
pub fn check(subject: &Subject, format: Format, in_browser: bool, engine: &Engine) -> Result<Exit> {
    let LoadedSubject { received, assignments, replay } = subject.load()?;
    assignments.iter().try_for_each(|own| engine.require_tools(&own.manifest.program))?;
    let seed = subject.seed.get();
    let manual = subject.manual_items(&assignments)?;
    let reports = assignments.iter().map(|assignment| {
        let mut report = judge_and_mend(assignment, &received.submission, seed, engine).report;
        report.slip = report.slip.take().and_then(Slip::for_student);
        received.excuse(&mut report);
        let has_work = report.status == Status::Graded;
        manual.iter().for_each(|item| item.add_to(&mut report, has_work));
        report
    });
    let guards = engine.guards().on.clone();
    let results = Results { format: RESULTS_FORMAT, seed, guards, submissions: reports.collect() };
    let (reports, files) = (&results.submissions, &received.submission.files);
    let exit = exit_for(reports);
    let nothing = (exit == Exit::BadInput)
        .then(|| subject.nothing_found(&report::Student { reports }.reasons(Status::Missing).join("; ")));
    match (nothing, format) {
        (Some(error), Format::Text | Format::Editor) => return Err(error),
        (Some(error), _) => out::remark("error", &error.to_string()),
        (None, _) => {}
    }
    out::print(&match format {
        Format::Text => report::terminal(reports, files, &replay),
        Format::Json => report::json(&results),
        Format::Junit => report::junit(&results, &replay),
        Format::Gradescope => report::gradescope(reports, files),
        Format::Editor => {
            let absolute = |file: &str| std::path::absolute(subject.on_disk(file)?).ok();
            report::editor(reports, files, &replay, |file| {
                absolute(file).map(|path| path.display().to_string())
            })
        }
        Format::Github => {
            add_to_job_summary(reports);
            report::github(reports, files, &replay, |file| subject.on_disk(file).as_deref().map(slashed))
        }
    })?;
    if in_browser {
        browser::show(&assignments, reports, files, &replay);
    }
    Ok(exit)
}

fn exit_for(reports: &[Report]) -> Exit {
    let checks = reports.iter().flat_map(|report| &report.checks);
    let counted = checks.filter(|check| check.is_required());
    match counted.map(|check| check.outcome).max() {
        _ if reports.iter().any(|report| report.status == Status::Error) => Exit::Fault,
        _ if reports.iter().all(|report| report.status == Status::Missing) => Exit::BadInput,
        Some(Outcome::Fail | Outcome::Blocked) => Exit::Failed,
        Some(Outcome::Review) => Exit::Review,
        Some(Outcome::Pass) | None => Exit::Success,
    }
}

fn slashed(path: &Path) -> String {
    let bare: std::path::PathBuf = path.components().filter(|part| *part != Component::CurDir).collect();
    bare.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

fn add_to_job_summary(reports: &[Report]) {
    let Some(path) = std::env::var_os("GITHUB_STEP_SUMMARY") else { return };
    let opened = OpenOptions::new().create(true).append(true).open(path);
    if let Err(error) = opened.and_then(|mut file| file.write_all(report::github_summary(reports).as_bytes()))
    {
        out::remark("warning", &format!("cannot write the job summary: {error}"));
    }
}
