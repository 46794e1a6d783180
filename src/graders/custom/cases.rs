//! Running the cases, and ruling on the checks that compare their output.

use anyhow::Result;

use super::compare::{Comparison, Pair, Printed, Verdict, excerpt};
use super::definition;
use super::draw::Draws;
use super::folder::Folder;
use super::input::Input;
use super::plan::Plan;
use super::snapshots::recipe;
use super::spot::Spot;
use super::{REVEAL, concealed};
use crate::assignment::{Lab, Sheet, Task};
use crate::model::{Ending, Finding, Run, Seed, Stream, Transcript};

const USUAL_COUNT: usize = 10;

/// A case of the manifest's, which may stand for several runs.
pub struct CasePlan {
    pub name: String,
    pub is_hidden: bool,
    pub input: Input,
    pub stdin_file: Option<String>,
    pub draws: Option<Draws>,
    /// The expected output, where the manifest gives it.
    pub output: Option<String>,
    /// Changes whenever the runs would.
    pub recipe: String,
    pub spot: Spot,
}

/// One run's input, and the output that was accepted for it.
pub struct Accepted {
    pub name: String,
    /// Its position in the plan's cases.
    pub case: usize,
    pub input: Input,
    pub printed: Printed,
}

pub struct OutputCheck {
    pub id: String,
    pub is_hidden: bool,
    /// Positions in the plan's cases.
    pub cases: Vec<usize>,
    pub comparison: Comparison,
    pub spot: Spot,
}

impl CasePlan {
    pub fn new(case: definition::Case, seed: Seed, folder: &Folder, spot: Spot) -> Result<Self> {
        let sources = [case.stdin.is_some(), case.stdin_file.is_some(), !case.dialogue.is_empty()];
        let message = "a case has only one of `stdin`, `stdin-file` and `dialogue`";
        spot.require(sources.iter().filter(|given| **given).count() <= 1, message)?;
        let stdin_file =
            case.stdin_file.map(|file| folder.named(&file, &spot.at("stdin-file"))).transpose()?;
        let from_file = stdin_file.as_ref().map(|file| folder.text(file)).transpose()?.flatten();
        let mut stdin = from_file.or(case.stdin).unwrap_or_default();
        if !stdin.is_empty() && !stdin.ends_with('\n') {
            stdin.push('\n');
        }
        let mut input = Input { args: case.args, stdin, dialogue: case.dialogue };
        input
            .dialogue
            .iter_mut()
            .flat_map(|exchange| &mut exchange.asks)
            .for_each(|cue| *cue = cue.to_lowercase());
        let is_word = |cue: &String| !cue.is_empty() && cue.chars().all(char::is_alphabetic);
        let cues_are_words = input.dialogue.iter().flat_map(|exchange| &exchange.asks).all(is_word);
        spot.at("dialogue").require(cues_are_words, "each of `asks` is one word, of letters only")?;
        let recipe = recipe(&(&input, &case.draw, case.count, seed))?;
        let draws = if case.draw.is_empty() {
            spot.at("count").require(case.count.is_none(), "`count` goes with `draw`")?;
            None
        } else {
            spot.at("output").require(case.output.is_none(), "drawn inputs cannot share one `output`")?;
            spot.at("count").require(case.count != Some(0), "count is at least 1")?;
            let draws = Draws::new(case.draw, case.count.unwrap_or(USUAL_COUNT), &spot)?;
            let message = "no drawn value is used; write its name in braces, as in stdin = \"{n}\"";
            spot.at("draw").require(input.placeholders().next().is_some(), message)?;
            if let Some(name) = input.placeholders().find(|name| draws.get(name).is_none()) {
                let key = if input.stdin.contains(name) { "stdin" } else { "args" };
                return Err(spot.at(key).unknown("draw", name, draws.names()));
            }
            Some(draws)
        };
        Ok(Self {
            name: case.name,
            is_hidden: case.hidden,
            input,
            stdin_file,
            draws,
            output: case.output,
            recipe,
            spot,
        })
    }

    pub fn run_names(&self) -> Vec<String> {
        match &self.draws {
            Some(draws) => (1..=draws.count).map(|turn| format!("{}-{turn}", self.name)).collect(),
            None => vec![self.name.clone()],
        }
    }

    /// The input of its run number `turn`, from 0.
    pub fn input(&self, seed: Seed, turn: usize) -> Result<Input> {
        let Some(draws) = &self.draws else { return Ok(self.input.clone()) };
        Ok(self.input.filled(draws, &draws.roll(seed.derive(&self.name), turn)?.0))
    }
}

/// Refuses a check that finds nothing to compare in the accepted outputs, and so could never fail.
pub fn vet(plan: &Plan, accepted: &[Accepted]) -> Result<()> {
    plan.outputs.iter().try_for_each(|check| {
        let own = accepted.iter().filter(|run| check.covers(run));
        let pairs: Vec<Pair<'_>> = own.map(|run| run.pair(run.printed.clone(), true)).collect();
        check.comparison.objection(&pairs).map_or(Ok(()), |why| Err(check.spot.error(why)))
    })
}

impl OutputCheck {
    fn covers(&self, run: &Accepted) -> bool {
        self.cases.contains(&run.case)
    }
}

impl Accepted {
    fn pair(&self, actual: Printed, is_whole: bool) -> Pair<'_> {
        Pair { name: &self.name, input: &self.input, expected: &self.printed, actual, is_whole }
    }
}

type Ran<'a> = (&'a Accepted, Run);

pub fn grade(
    plan: &Plan,
    accepted: &[Accepted],
    task: &Task<'_>,
    lab: &mut dyn Lab,
    sheet: &mut Sheet<'_>,
) -> Result<()> {
    let mut order: Vec<&Accepted> = accepted.iter().collect();
    order.sort_by_cached_key(|case| (plan.cases[case.case].is_hidden, case.input.shown().len()));
    let mut open: Vec<&OutputCheck> = plan.outputs.iter().collect();
    let mut runs: Vec<Ran<'_>> = Vec::new();
    for case in order {
        if sheet.is_settled() {
            return Ok(());
        }
        if !open.iter().any(|check| check.covers(case)) {
            continue;
        }
        let run = case.input.run(&case.name, plan.seed, task.manifest.limits, lab)?;
        let is_hidden = plan.cases[case.case].is_hidden && !task.manifest.flag(REVEAL);
        sheet.ended(&if is_hidden { without_data(&run) } else { run.clone() });
        // A hang settles a check, so its other cases would only cost time.
        if matches!(run.ending, Ending::Limit(_)) {
            let pair = case.pair(Printed::of(&run, false), false);
            open.retain(|check| !check.covers(case) || check.comparison.is_plainly_right(&pair));
        }
        runs.push((case, run));
    }
    for check in &plan.outputs {
        let own: Vec<&Ran<'_>> = runs.iter().filter(|(case, _)| check.covers(case)).collect();
        let is_cut_short = own.len() < accepted.iter().filter(|case| check.covers(case)).count();
        if is_cut_short && !own.iter().any(|(_, run)| run.ending.may_be_our_fault()) {
            sheet.block(&check.id);
        }
        rule(plan, check, &own, task, sheet)?;
    }
    Ok(())
}

fn rule(
    plan: &Plan,
    check: &OutputCheck,
    runs: &[&Ran<'_>],
    task: &Task<'_>,
    sheet: &mut Sheet<'_>,
) -> Result<()> {
    for ((case, run), verdict) in runs.iter().zip(verdicts(check, runs, task)?) {
        let is_hidden = check.is_hidden || plan.cases[case.case].is_hidden;
        let placed = |finding: Finding| {
            let input = case.input.shown();
            let finding = Finding { case: Some(case.name.clone()), ..finding.size(input.len()) };
            let finding = if input.is_empty() { finding } else { finding.input(excerpt(&input, 0)) };
            concealed(finding, is_hidden, task)
        };
        match verdict {
            Verdict::Right => sheet.pass(&check.id),
            _ if run.ending.may_be_our_fault() => sheet.cut_short(&check.id, &without_data(run)),
            _ if !run.ending.is_clean() => sheet.block(&check.id),
            Verdict::Wrong(finding) => sheet.fail(&check.id, placed(finding)),
            Verdict::Doubtful(finding) => sheet.review(&check.id, placed(finding)),
        }
    }
    Ok(())
}

/// Standard output is read first. Comparisons that search it may then find standard error right too.
fn verdicts(check: &OutputCheck, runs: &[&Ran<'_>], task: &Task<'_>) -> Result<Vec<Verdict>> {
    let judge = |with_errors: bool| {
        let pairs =
            runs.iter().map(|(case, run)| case.pair(Printed::of(run, with_errors), run.ending.is_clean()));
        check.comparison.judge(&pairs.collect::<Vec<_>>(), task.manifest.flag(REVEAL))
    };
    let first = judge(false)?;
    let has_errors = runs.iter().any(|(_, run)| !run.transcript.only(Stream::Err).is_empty());
    if !(has_errors && check.comparison.searches()) {
        return Ok(first);
    }
    let better = |(first, merged)| if matches!(merged, Verdict::Right) { merged } else { first };
    Ok(first.into_iter().zip(judge(true)?).map(better).collect())
}

/// How and where the run ended, and nothing that its input could show through.
fn without_data(run: &Run) -> Run {
    let mut bare = Run { args: Vec::new(), transcript: Transcript::default(), ..run.clone() };
    if let Ending::Threw(thrown) = &mut bare.ending
        && !thrown.needs_display()
    {
        thrown.message.clear();
    }
    bare
}
