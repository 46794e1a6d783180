//! Where a grader records outcomes. It keeps each check's worst outcome and smallest failing case.
//!
//! A fail needs a witness, and that is enforced here: a failure on a run with a guessed reply is a review.

use anyhow::{Result, bail};

use super::case_tally::{CaseTally, is_about_running};
use super::{Lab, explain};
use crate::manifest::{Check, Entry, Manifest};
use crate::model::{CheckResult, Ending, Finding, Kind, Outcome, Points, Run};

/// After this many runs that a limit cut short before their answer, more would tell nothing new.
const HANGS_TO_GIVE_UP: usize = 3;
/// A `main` with no loop takes no more steps than this.
const IDLE_STEPS: u64 = 5;
/// How much of the student's output a finding quotes.
const QUOTED_LINES: usize = 30;
const QUOTED_WIDTH: usize = 600;

/// Is told of each ruling as it is made.
pub type SheetWatcher<'a> = dyn Fn(&Check, Outcome, Option<&Finding>) + 'a;

/// A check is named by its noun, as in `"counts"`, or by its whole id, as in `"rule.header"`.
pub struct Sheet<'a> {
    manifest: &'a Manifest,
    rulings: Vec<Option<(Outcome, Option<Finding>)>>,
    cases: CaseTally,
    notes: Vec<String>,
    undeclared: Option<String>,
    hung_cases: Vec<String>,
    /// The first guessed reply in any run that was ruled on.
    guess: Option<String>,
    /// The first check that would have failed, but for a guess.
    unwitnessed: Option<&'a Check>,
    /// Whether any run that was ruled on printed, read, drew a number or looped. `None` if there was no run.
    has_acted: Option<bool>,
    stop_at_first_failure: bool,
    watcher: Option<&'a SheetWatcher<'a>>,
    usage: Usage,
}

/// What grading took.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub runs: u32,
    /// Whether any run met the limit on wall time.
    pub met_wall: bool,
}

impl Usage {
    pub fn add(&mut self, lab: &dyn Lab) {
        self.runs += lab.runs();
        self.met_wall |= lab.met_wall();
    }
}

impl<'a> Sheet<'a> {
    pub fn new(manifest: &'a Manifest) -> Self {
        Self {
            manifest,
            rulings: vec![None; manifest.checks.len()],
            cases: CaseTally::new(manifest.checks.len()),
            notes: Vec::new(),
            undeclared: None,
            hung_cases: Vec::new(),
            guess: None,
            unwitnessed: None,
            has_acted: None,
            stop_at_first_failure: false,
            watcher: None,
            usage: Usage::default(),
        }
    }

    /// A sheet for a caller who asks only whether any behavior check is lost.
    pub fn stop_at_first_failure(manifest: &'a Manifest) -> Self {
        Self { stop_at_first_failure: true, ..Self::new(manifest) }
    }

    /// A sheet for a caller who follows the rulings, and reads no evidence.
    pub fn watched(manifest: &'a Manifest, watcher: &'a SheetWatcher<'a>) -> Self {
        Self { watcher: Some(watcher), ..Self::new(manifest) }
    }

    pub fn pass(&mut self, check: &str) {
        self.record(check, Outcome::Pass, None);
    }

    pub fn fail(&mut self, check: &str, finding: Finding) {
        self.record(check, Outcome::Fail, Some(finding));
    }

    pub fn review(&mut self, check: &str, finding: Finding) {
        self.record(check, Outcome::Review, Some(finding));
    }

    /// Records that another check's failure kept this one from being judged.
    pub fn block(&mut self, check: &str) {
        self.record(check, Outcome::Blocked, None);
    }

    /// Passes the check on `Ok` and fails it on `Err`.
    pub fn judge(&mut self, check: &str, verdict: Result<(), Finding>) {
        match verdict {
            Ok(()) => self.pass(check),
            Err(finding) => self.fail(check, finding),
        }
    }

    /// Adds a remark that costs nothing, once.
    pub fn note(&mut self, note: impl Into<String>) {
        let note = note.into();
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Counts a lab's runs, once it has done its last. The lab that a grader is given is counted for it.
    pub fn count(&mut self, lab: &dyn Lab) {
        self.usage.add(lab);
    }

    /// Counts the runs of labs that are gone.
    pub fn count_usage(&mut self, usage: Usage) {
        self.usage.runs += usage.runs;
        self.usage.met_wall |= usage.met_wall;
    }

    pub fn usage(&self) -> Usage {
        self.usage
    }

    /// Notes whether the run did anything. Call it with the whole run before one is ruled on without its data.
    pub fn note_activity(&mut self, run: &Run) {
        *self.has_acted.get_or_insert(false) |=
            !run.transcript.chunks.is_empty() || run.draw_count > 0 || run.steps > IDLE_STEPS;
    }

    /// Rules on the `ends` check for this run, and says whether it ended cleanly.
    pub fn ended(&mut self, run: &Run) -> bool {
        self.guess = self.guess.take().or_else(|| run.guess.clone());
        self.note_activity(run);
        if run.ending.is_clean() {
            self.pass("ends")
        } else {
            self.cut_short("ends", run)
        }
        run.ending.is_clean()
    }

    /// Fails the check for the run's crash or limit, or asks for review if the fault may be ours.
    pub fn cut_short(&mut self, check: &str, run: &Run) {
        if let Some(finding) = explain(run) {
            let shown = quote(&run.transcript.echoed());
            let finding = if shown.is_empty() { finding } else { finding.output(shown) };
            self.fail_unless_ours(check, &run.ending, finding);
        }
    }

    /// Fails the check for what came of a run that ended so, or asks for review if the fault may be ours.
    pub fn fail_unless_ours(&mut self, check: &str, ending: &Ending, finding: Finding) {
        if ending.may_be_our_fault() { self.review(check, finding) } else { self.fail(check, finding) }
    }

    /// Counts an input on which the program met a limit. After a few, the sheet is settled.
    pub fn count_hang(&mut self, input: &str) {
        if !self.hung_cases.iter().any(|known| known == input) {
            self.hung_cases.push(input.to_owned());
        }
    }

    /// Whether anyone will read a failure's evidence, so that it is worth shrinking.
    pub fn wants_evidence(&self) -> bool {
        !self.stop_at_first_failure && self.watcher.is_none()
    }

    /// Whether a check that has failed is worth trying on the rest of its cases, for partial credit.
    pub fn wants_every_case(&self) -> bool {
        self.manifest.scoring.partial_credit && self.wants_evidence()
    }

    /// Says how many cases the check has and passes. Without it, each ruling counts as one case.
    pub fn count_cases(&mut self, check: &str, passed: usize, total: usize) {
        self.position(check).into_iter().for_each(|position| self.cases.set(position, passed, total));
    }

    /// Fails the check because the output does not show `what` ("the largest value"), or blocks it
    /// if a crash or a limit came first.
    pub fn absent(&mut self, check: &str, run: &Run, what: &str) {
        self.unread(check, run, Outcome::Fail, Finding::new(format!("the output does not show {what}")));
    }

    /// As [`absent`](Self::absent), but asks for review: `what` cannot be read with confidence.
    pub fn ambiguous(&mut self, check: &str, run: &Run, what: &str, why: &str) {
        let finding = Finding::new(format!("{what} could not be read with confidence")).detail(why);
        self.unread(check, run, Outcome::Review, finding);
    }

    fn unread(&mut self, check: &str, run: &Run, outcome: Outcome, finding: Finding) {
        if run.ending.is_clean() {
            self.record(check, outcome, Some(finding.on(run).output(quote(&run.transcript.echoed()))));
        } else {
            self.unreached(check, run);
        }
    }

    /// Fails the check with a finding of one's own, or blocks it if a crash or a limit came first.
    pub fn fail_unless_cut_short(&mut self, check: &str, run: &Run, finding: Finding) {
        if run.ending.is_clean() { self.fail(check, finding.on(run)) } else { self.unreached(check, run) }
    }

    /// Rules on a check that a crash or a limit kept the run from reaching.
    fn unreached(&mut self, check: &str, run: &Run) {
        if run.ending.may_be_our_fault() {
            self.cut_short(check, run);
        } else {
            self.ended(run);
            self.block(check);
        }
        self.note_hang(run);
    }

    /// Counts the run, if a limit cut it short, towards [`is_settled`](Self::is_settled).
    pub fn note_hang(&mut self, run: &Run) {
        if matches!(run.ending, Ending::Limit(_)) {
            self.count_hang(&run.case);
        }
    }

    /// Whether the grader should stop running cases. Checks not yet ruled on are then blocked.
    pub fn is_settled(&self) -> bool {
        self.has_given_up() || (self.stop_at_first_failure && self.first(Outcome::Fail).is_some())
    }

    fn has_given_up(&self) -> bool {
        self.hung_cases.len() >= HANGS_TO_GIVE_UP
    }

    /// The check's outcome so far.
    pub fn outcome(&self, check: &str) -> Option<Outcome> {
        self.rulings[self.position(check)?].as_ref().map(|(outcome, _)| *outcome)
    }

    /// Every declared check with its points, and the notes. A check never ruled on is blocked by a
    /// failed one or waits on a doubtful one; with neither, the grader is at fault.
    pub fn finish(self) -> Result<(Vec<CheckResult>, Vec<String>)> {
        if let Some(check) = &self.undeclared {
            bail!("the grader ruled on `{check}`, which its manifest does not declare");
        }
        // What a guess may have kept from running is not charged to a failure elsewhere.
        let failed = self.first(Outcome::Fail).filter(|_| self.unwitnessed.is_none());
        let doubted = self.unwitnessed.or(self.first(Outcome::Review));
        let mut results = Vec::new();
        for (position, (check, ruling)) in self.manifest.checks.iter().zip(&self.rulings).enumerate() {
            if let Some(result) = unmet_need(check, ruling.as_ref().map(|(outcome, _)| *outcome), &results) {
                results.push(result);
                continue;
            }
            let (outcome, message) = match (ruling, failed, doubted) {
                (Some((Outcome::Pass, _)), ..) if check.id.ends_with(".ends") && self.is_idle() => {
                    (Outcome::Blocked, "not judged, because the program does nothing yet".to_owned())
                }
                (Some((Outcome::Pass, _)), ..) => (Outcome::Pass, String::new()),
                (Some((outcome, Some(finding))), ..) => (*outcome, finding.message()),
                (_, Some(cause), _) => (Outcome::Blocked, format!("not judged, because {} failed", cause.id)),
                (_, None, Some(cause)) => {
                    let outcome = if check.kind == Kind::Extra { Outcome::Blocked } else { Outcome::Review };
                    (outcome, format!("not judged, because {} needs review", cause.id))
                }
                (_, None, None) => bail!("the grader never ruled on `{}`", check.id),
            };
            let finding = ruling.clone().and_then(|(_, finding)| finding);
            let result = check.result(outcome, message);
            let own_hint = finding.as_ref().and_then(|finding| finding.hint.clone());
            let hint = own_hint.filter(|_| outcome == Outcome::Fail).or(result.hint.clone());
            let mut result = CheckResult { finding, hint, ..result };
            if self.manifest.scoring.partial_credit {
                self.cases.credit(position, self.has_given_up(), &mut result);
            }
            results.push(result);
        }
        Ok((results, self.notes))
    }

    /// Whether the program's runs showed nothing of the task, so that their ending is no merit.
    fn is_idle(&self) -> bool {
        let mut kept = self.manifest.checks.iter().zip(&self.rulings).filter(|(check, ruling)| {
            check.kind == Kind::Behavior && ruling.as_ref().is_some_and(|(outcome, _)| !outcome.is_lost())
        });
        self.manifest.program.entry == Entry::Main
            && self.has_acted == Some(false)
            && self.first(Outcome::Fail).is_some()
            && kept.all(|(check, _)| is_about_running(&check.id))
    }

    /// The first behavior check with this outcome; `compiles` and `ends` explain the others best.
    fn first(&self, wanted: Outcome) -> Option<&'a Check> {
        let ruled = self.manifest.checks.iter().zip(&self.rulings);
        ruled
            .filter(|(check, ruling)| {
                check.kind == Kind::Behavior && matches!(ruling, Some((outcome, _)) if *outcome == wanted)
            })
            .map(|(check, _)| check)
            .min_by_key(|check| !is_about_running(&check.id))
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.manifest.checks.iter().position(|check| {
            let noun = check.id.strip_prefix(&self.manifest.id).and_then(|rest| rest.strip_prefix('.'));
            check.id == name || noun == Some(name)
        })
    }

    /// A failure, or a review if its run had a guessed reply. One that names no run may rest on any.
    fn witnessed(&mut self, position: usize, mut finding: Finding) -> (Outcome, Option<Finding>) {
        let check = &self.manifest.checks[position];
        let of_any_run =
            self.guess.clone().filter(|_| finding.case.is_none() && check.kind == Kind::Behavior);
        let Some(guess) = finding.guess.take().or(of_any_run) else { return (Outcome::Fail, Some(finding)) };
        self.unwitnessed = self.unwitnessed.or(Some(check).filter(|check| check.kind == Kind::Behavior));
        let doubt = format!("this may be no fault of the program's, since {guess}");
        finding.detail = Some(finding.detail.map_or(doubt.clone(), |detail| format!("{detail}; {doubt}")));
        (Outcome::Review, Some(finding))
    }

    fn record(&mut self, check: &str, outcome: Outcome, finding: Option<Finding>) {
        let Some(position) = self.position(check) else {
            // A TA's settings can take a rule out of the manifest.
            if !check.starts_with("rule.") {
                self.undeclared = Some(check.to_owned());
            }
            return;
        };
        let (outcome, finding) = match finding {
            Some(finding) if outcome == Outcome::Fail => self.witnessed(position, finding),
            _ => (outcome, finding),
        };
        self.cases.note(position, outcome);
        if let Some(watcher) = self.watcher {
            watcher(&self.manifest.checks[position], outcome, finding.as_ref());
        }
        let size = |finding: &Option<Finding>| finding.as_ref().map_or(0, |finding| finding.size);
        let replaces = self.rulings[position].as_ref().is_none_or(|(held, evidence)| {
            outcome > *held || (outcome == *held && size(&finding) < size(evidence))
        });
        if replaces {
            self.rulings[position] = Some((outcome, finding));
        }
    }
}

impl Check {
    /// This check's entry in a report, without evidence.
    pub fn result(&self, outcome: Outcome, message: String) -> CheckResult {
        CheckResult {
            id: self.id.clone(),
            kind: self.kind,
            outcome,
            points: if outcome.is_lost() { Points::ZERO } else { self.points },
            max_points: self.points,
            message,
            title: self.title.clone(),
            hint: self.hint.clone().filter(|_| outcome == Outcome::Fail),
            finding: None,
            overridden: None,
        }
    }
}

/// The result of a check that needs a lost one, or that has not passed while one it needs is in doubt.
fn unmet_need(check: &Check, own: Option<Outcome>, earlier: &[CheckResult]) -> Option<CheckResult> {
    let needed = earlier.iter().filter(|result| check.needs.contains(&result.id));
    let worst = needed.max_by_key(|result| result.outcome)?;
    let (outcome, message) = match worst.outcome {
        Outcome::Fail => (Outcome::Blocked, format!("not judged, because {} failed", worst.id)),
        Outcome::Blocked => (Outcome::Blocked, worst.message.clone()),
        Outcome::Review if own != Some(Outcome::Pass) && check.kind != Kind::Extra => {
            (Outcome::Review, format!("not judged, because {} needs review", worst.id))
        }
        _ => return None,
    };
    Some(check.result(outcome, message))
}

/// The end of some output, which is where answers and crashes are.
fn quote(output: &str) -> String {
    let lines: Vec<&str> = output.trim_end().lines().collect();
    let skipped = lines.len().saturating_sub(QUOTED_LINES);
    let shown = lines[skipped..].iter().map(|line| match line.char_indices().nth_back(QUOTED_WIDTH) {
        Some((cut, _)) => format!("…{}", &line[cut..]),
        None => (*line).to_owned(),
    });
    let omission = (skipped > 0).then(|| format!("… {skipped} earlier lines"));
    omission.into_iter().chain(shown).collect::<Vec<_>>().join("\n")
}
