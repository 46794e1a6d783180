//! Running a card collector on given inputs, as arguments or at its prompts.

use std::collections::BTreeMap;

use anyhow::Result;

use super::reference::{Inputs, is_plausible};
use super::stream::{Collections, Mapping};
use crate::assignment::{Lab, Sheet, Task};
use crate::dialogue::{self, Fit, Needs, WantedInput};
use crate::kinds::answer::question::Question;
use crate::kinds::answer::rivals::{Rival, UsualPlace};
use crate::kinds::answer::runs::{self, Runs};
use crate::model::{Case, Ending, Finding, HIGHEST_DRAW, LOWEST_DRAW, Limit, Run};
use crate::read::Page;
use crate::read::opposites::{Meaning, Opposites};

const DRAW_LOG: usize = 60_000;
/// The handout's largest deck in its first part. A program may refuse more kinds than this.
pub const USUAL_KINDS: usize = 13;
/// Enough to press Enter for every card of the longest collection.
const MOST_PAUSES: usize = 5000;
/// The trials of each experiment in turn: few enough to follow, enough for the mean alone to tell, and the
/// handout's 1000, on which some programs insist.
const PROBED_TRIALS: [usize; 3] = [5, 400, 1000];

const KINDS_OR_TRIALS: Opposites =
    Opposites("kind- suit- card- 种 牌 tipo- carta- karte-", "trial- times runs 次 prueba- veces versuch-");
const DRAWS_OR_KINDS: Opposites = Opposites("draws tries 次 intentos züge", "suits kinds 种 tipos sorten");

/// What differs between the two assignments.
pub struct CollectorVariant {
    /// Whether the number of trials is an input.
    pub repeats: bool,
    /// The check on when drawing stops.
    pub simulation: &'static str,
    /// The check on the number reported, and what that number is.
    pub answer: &'static str,
    pub what: &'static str,
}

/// The runs of one program, with the inputs of each.
pub struct Collector<'a> {
    pub task: &'a Task<'a>,
    pub part: &'a CollectorVariant,
    pub runs: Runs,
    pub inputs: Vec<Inputs>,
    /// The runs whose draws were steered, and so say nothing of chances.
    pub steered: Vec<usize>,
    /// The fewest trials that the program accepts.
    pub least_trials: usize,
    /// Whether a few trials already took it to a limit while it was drawing.
    pub overruns: bool,
}

impl CollectorVariant {
    pub fn case(&self, task: &Task<'_>, Inputs { kinds, trials }: Inputs, suffix: &str) -> Case {
        let name = if self.repeats { format!("m{kinds}-t{trials}") } else { format!("m{kinds}") };
        Case { draw_log: DRAW_LOG, origins: true, ..task.case(name + suffix) }
    }
}

pub fn typed(inputs: Inputs) -> [String; 2] {
    [inputs.kinds, inputs.trials].map(|input| input.to_string())
}

/// Understood where the draws are whole collections of so many kinds, or a long run's mean is theirs.
fn fit(run: &Run, inputs: Inputs) -> Fit {
    let page = runs::page(run);

    if inputs.trials > PROBED_TRIALS[0] && page.computed().any(|number| is_plausible(number, inputs)) {
        return Fit::Complete;
    }
    let readings = Mapping::ALL.map(|mapping| Collections::of(run, inputs.kinds, mapping));
    let Some(whole) = readings.iter().find(|collections| collections.is_whole()) else {
        return Fit::Unclear(
            usize::from(run.draw_count >= inputs.kinds as u64) + usize::from(run.draw_count > 0),
        );
    };
    let mean = whole.mean(0, inputs.trials).unwrap_or(f64::NAN);
    let is_shown = page.computed().any(|number| number.may_show(mean));
    Fit::showing(&[whole.lengths.len() == inputs.trials, is_shown])
}

impl<'a> Collector<'a> {
    /// Finds how the program takes its inputs.
    pub fn learn(task: &'a Task<'a>, part: &'a CollectorVariant, lab: &mut dyn Lab) -> Result<Self> {
        let orders = if part.repeats { vec![vec![0, 1], vec![1, 0]] } else { vec![vec![0]] };
        let needs = Needs {
            most_repeats: MOST_PAUSES,
            takes_all: true,
            ..Needs::new(vec![WantedInput::WHOLE; orders[0].len()], orders)
        };
        let mut probe = |trials: usize| {
            let inputs = Inputs { kinds: USUAL_KINDS, trials };
            dialogue::learn(lab, &part.case(task, inputs, "-probe"), &needs, &typed(inputs), |run| {
                fit(run, inputs)
            })
        };
        let (mut script, first) = probe(if part.repeats { PROBED_TRIALS[0] } else { 1 })?;
        let mut least_trials = 1;
        if part.repeats && script.fit < Fit::Understood(0) && !matches!(first.ending, Ending::Limit(_)) {
            let is_refused = first.draw_count == 0;
            let (other, run) = probe(PROBED_TRIALS[if is_refused { 2 } else { 1 }])?;
            if other.fit > script.fit {
                (script, least_trials) =
                    (other, if is_refused && run.draw_count > 0 { PROBED_TRIALS[2] } else { 1 });
            }
        }
        Ok(Self {
            task,
            part,
            runs: Runs::new(script),
            inputs: Vec::new(),
            steered: Vec::new(),
            least_trials,
            overruns: matches!(first.ending, Ending::Limit(Limit::Steps | Limit::Cpu))
                && first.draw_count > DRAW_LOG as u64,
        })
    }

    /// Rules on whether each input is used as what the program, or the handout, says that it is.
    pub fn rule_on_order(&self, sheet: &mut Sheet<'_>) {
        let script = &self.runs.script;
        let is_miscalled = |(input, question): &(usize, &str)| {
            KINDS_OR_TRIALS.meaning(question)
                == Some(if *input == 0 { Meaning::Opposite } else { Meaning::Own })
        };
        if script.questions().len() == 2 && script.questions().iter().all(is_miscalled) {
            sheet.fail(
                "input",
                Finding::new("the number of kinds and the number of trials are each used as the other")
                    .on(&self.runs.all[0]),
            );
        } else if script.arguments == [1, 0] && script.questions().is_empty() {
            sheet.review(
                "input",
                Finding::new("the arguments are the trials and then M, and the handout shows M first"),
            );
        }
    }

    /// Whether every run with several kinds met a limit. One kind takes one draw whatever the program
    /// does, so the other runs show nothing of how it draws, stops or counts.
    pub fn never_ends(&self) -> bool {
        let mut telling = self.runs.all.iter().zip(&self.inputs).filter(|(_, inputs)| inputs.kinds > 1);
        telling.all(|(run, _)| matches!(run.ending, Ending::Limit(_)))
    }

    /// Runs one more case and keeps it, unless it only asked too much of a right program.
    pub fn add(
        &mut self,
        lab: &mut dyn Lab,
        sheet: &mut Sheet<'_>,
        case: &Case,
        inputs: Inputs,
    ) -> Result<()> {
        if sheet.is_settled() {
            return Ok(());
        }
        let run = self.runs.script.run(lab, case, &typed(inputs))?;
        if !self.is_excused(&run, inputs) {
            self.steered.extend((!case.steer.is_empty()).then_some(self.inputs.len()));
            self.runs.keep(run, sheet);
            self.inputs.push(inputs);
        }
        Ok(())
    }

    /// Whether a right program could fail to show a number here: it refuses so many kinds, or has too
    /// much to say. The first run is never excused, so some run is kept.
    fn is_excused(&self, run: &Run, inputs: Inputs) -> bool {
        let is_refused = inputs.kinds > USUAL_KINDS && run.draw_count == 0 && run.ending.is_clean();
        let is_large = inputs.kinds > USUAL_KINDS || inputs.trials > 100;
        let is_long_winded = match run.ending {
            Ending::Limit(Limit::Output | Limit::Pauses) => {
                self.runs.all.iter().all(|run| run.ending.is_clean())
            }
            Ending::Stopped => run.transcript.chunks.len() > 1000,
            _ => false,
        };
        (is_refused || (is_large && is_long_winded)) && !self.runs.all.is_empty()
    }

    /// Runs the cases, and then two steered ones: the ends of the range, and one kind that stays away.
    pub fn add_all(
        &mut self,
        lab: &mut dyn Lab,
        sheet: &mut Sheet<'_>,
        all: &[Inputs],
        steered: Inputs,
    ) -> Result<()> {
        for (at, inputs) in all.iter().enumerate() {
            let earlier = all[..at].iter().filter(|other| *other == inputs).count();
            let suffix = if earlier == 0 { String::new() } else { format!("-{}", earlier + 1) };
            self.add(lab, sheet, &self.part.case(self.task, *inputs, &suffix), *inputs)?;
        }
        let mut rng = self.task.seed.derive("plans").rng();
        let ends = BTreeMap::from([(0, HIGHEST_DRAW), (2, LOWEST_DRAW), (3, HIGHEST_DRAW), (5, LOWEST_DRAW)]);
        let long_wait = (0..300).map(|at| (at, 0.01 + 0.7 * rng.unit())).collect();
        for (suffix, steer) in [("-extremes", ends), ("-long-wait", long_wait)] {
            self.add(lab, sheet, &Case { steer, ..self.part.case(self.task, steered, suffix) }, steered)?;
        }
        Ok(())
    }

    /// Rules on the output, as a question for this check.
    pub fn judge(
        &self,
        check: &str,
        what: &str,
        sheet: &mut Sheet<'_>,
        mut rule: impl FnMut(&Question<'_>, &mut Sheet<'_>),
    ) -> Result<()> {
        let runs: Vec<&Run> = self.runs.all.iter().collect();
        self.runs.judge(self.task, sheet, 1e9, |mut pages: Vec<Page>, sheet| {
            for (page, inputs) in pages.iter_mut().zip(&self.inputs) {
                page.inputs = vec![inputs.kinds as f64, inputs.trials as f64];
            }
            let mut question = Question::new(check, what, &runs, &pages);
            let values = self.inputs.iter().map(|inputs| vec![inputs.kinds as f64]).collect();
            question.rivals.push(Rival {
                what: "the number of kinds",
                values,
                words: DRAWS_OR_KINDS,
                place: UsualPlace::Anywhere,
            });
            rule(&question, sheet);
            Ok(())
        })
    }
}
