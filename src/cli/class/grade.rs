//! `fairmark grade`: from a download to results, reports and a filled gradebook.

use std::time::Instant;

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressStyle};

use super::grade_args::Grade;
use super::inputs::GradeInputs;
use super::messages::say_waiting;
use super::{policy, publish, tally};
use crate::batch::{
    self, ClassRun, DecisionLog, GradedClass, OutFolder, Roster, RosterEntry, SimilarPrograms, WrittenScores,
};
use crate::cli::{Exit, out};
use crate::engine::Engine;
use crate::intake::UnreadStudent;
use crate::model::count;
use crate::report::{no_workflow_commands, plain_line};

pub fn run(args: &Grade) -> Result<Exit> {
    let started = Instant::now();
    let inputs = GradeInputs::read(args)?;
    let engine = Engine::new(args.jobs.get())?;
    inputs.assignments.iter().try_for_each(|own| engine.require_tools(&own.manifest.program))?;
    require_guards(&engine, args.allow_unjailed)?;

    let folder = OutFolder::create(&args.out, say_waiting)?;
    let (earlier, earlier_results) = (Roster::find(&folder)?, folder.results());
    if inputs.replaces {
        WrittenScores::default().save(&folder)?;
        if let Some(name) = DecisionLog::set_aside(&folder)? {
            out::remark(
                "note",
                &format!("the other assignment's decisions are kept in {}", folder.path(&name).display()),
            );
        }
    }
    let mut log = DecisionLog::load(&folder)?;
    log.add(&folder, &args.author.get(), inputs.policy.new_decisions(&log))?;
    batch::remember_policy(&folder, &inputs.policy.standing)?;
    let policy = inputs.policy.with(&log);
    let mut roster = inputs.empty_roster(args, &policy, &engine)?;
    roster.gradebook =
        inputs.gradebook.as_ref().map(|(given, column)| given.keep(&folder, column)).transpose()?;
    roster.gradebook.iter_mut().for_each(|kept| kept.replaces_grades = args.gradebook.replace_grades);
    roster.inherit_gradebook(earlier.as_ref());
    Roster::begin(&folder)?;
    inputs.other_code.save(&folder)?;

    let in_shard = |student: &&UnreadStudent| args.shard.is_none_or(|shard| shard.holds(&student.id));
    let students: Vec<_> = inputs.download.students.iter().filter(in_shard).collect();
    let shard = args.shard.map(|shard| format!(", shard {shard}")).unwrap_or_default();
    let (size, kind) = (count(students.len(), "student"), inputs.download.kind);
    out::print(&no_workflow_commands(&format!(
        "Grading {} for {size} from {kind}{shard}\n",
        plain_line(&roster.grader)
    )))?;
    if let Some(words) = policy::describe(&policy) {
        out::print(&format!("Policy: {words}\n"))?;
    }
    let deadline = batch::deadline_of(&policy);
    let batch = ClassRun {
        assignments: &inputs.assignments,
        terms: &roster.terms,
        build: &roster.build,
        workshop: &engine,
        folder: &folder,
        deadline: deadline.as_ref(),
        policy: &policy,
        log: &log,
        reuse: !args.no_cache,
        jobs: args.jobs.get(),
    };
    let (entries, unchanged) = grade_showing_progress(&batch, &students)?;
    roster.entries = entries;
    inputs.gradebook.iter().for_each(|(given, _)| given.share_sections(&mut roster.entries));
    drop(engine);
    if args.no_cache {
        SimilarPrograms::forget(&folder)?;
    }
    // Here it has all the jobs, and publishing finds it done.
    SimilarPrograms::of(&folder, &roster, args.jobs.get())?;

    // This reads the decisions again, since people may have been marking meanwhile.
    let class = GradedClass::load(&folder, roster)?;
    let published = publish::replace(&folder, &class, earlier.as_ref())?;
    let comparable =
        earlier.as_ref().filter(|earlier| earlier.shard == class.roster.shard && !inputs.replaces);
    if let Some(before) = comparable.zip(earlier_results.as_ref()) {
        tally::print_score_changes(&batch::score_changes(before, (&class.roster, &published.results)))?;
    }
    let reused = if unchanged > 0 { format!(", {unchanged} unchanged") } else { String::new() };
    tally::print_summary(
        &args.out,
        &published,
        &format!(" ({:.1} s{reused})", started.elapsed().as_secs_f64()),
    )
}

pub fn require_guards(engine: &Engine, allow_unjailed: bool) -> Result<()> {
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
    batch: &ClassRun<'_>,
    students: &[&UnreadStudent],
) -> Result<(Vec<RosterEntry>, usize)> {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, about {eta} left")?;
    let progress = ProgressBar::new(students.len() as u64).with_style(style);
    let id_width = tally::id_width(students.iter().map(|student| student.id.as_str()));
    let (mut entries, mut unchanged) = (Vec::new(), 0);
    let outcome = batch.run(students, |graded| {
        unchanged += usize::from(graded.unchanged);
        entries.push(graded.entry);
        progress.inc(1);
        progress.suspend(|| out::print(&tally::student_line(&graded.reports, id_width)))
    });
    progress.finish_and_clear();
    outcome.map(|()| (entries, unchanged))
}
