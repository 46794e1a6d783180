//! Running a card collector on given inputs, as arguments or at its prompts.

use std::collections::BTreeMap;

use anyhow::Result;

use super::stream::{Mapping, Stream};
use crate::assignment::{Lab, Sheet, Task};
use crate::builtin::answer::runs::Runs;
use crate::builtin::answer::typist::{Input, Typist};
use crate::model::{Case, Ending, HIGHEST_DRAW, LOWEST_DRAW, Limit, Run};
use crate::read::{Page, any_of, tidy, words};

const DRAW_LOG: usize = 60_000;
/// The handout's largest deck in its first part. A program may refuse more kinds than this.
pub const USUAL_KINDS: usize = 13;

#[rustfmt::skip]
const KINDS: &[&str] = &[
    "m", "card", "suit", "kind", "type", "value", "different", "deck", "face", "coupon", "unique", "distinct",
];
#[rustfmt::skip]
const TRIALS: &[&str] = &[
    "t", "trial", "trail", "time", "run", "simulation", "experiment", "repet", "repeat", "iteration", "round",
    "test", "sample", "attempt",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inputs {
    pub kinds: usize,
    pub trials: usize,
}

impl Inputs {
    fn swapped(self) -> Self {
        Self { kinds: self.trials, trials: self.kinds }
    }
}

/// The runs of one program, with the inputs of each.
pub struct Session<'a> {
    pub task: &'a Task<'a>,
    pub runs: Runs,
    pub inputs: Vec<Inputs>,
    /// The runs whose draws were steered, and so say nothing of chances.
    pub steered: Vec<usize>,
    /// Whether the number of trials is an input.
    pub repeats: bool,
    /// Whether the program reads both inputs from one line.
    together: bool,
    /// Whether each of its prompts asks for the input other than the one that it is taken for.
    crossed: bool,
}

impl<'a> Session<'a> {
    pub fn new(task: &'a Task<'a>, repeats: bool) -> Self {
        Self {
            task,
            runs: Runs::default(),
            inputs: Vec::new(),
            steered: Vec::new(),
            repeats,
            together: false,
            crossed: false,
        }
    }

    pub fn case(&self, inputs: Inputs, suffix: &str) -> Case {
        let Inputs { kinds, trials } = inputs;
        let (name, args) = if self.repeats {
            (format!("m{kinds}-t{trials}"), vec![kinds, trials])
        } else {
            (format!("m{kinds}"), vec![kinds])
        };
        Case { draw_log: DRAW_LOG, ..self.task.case(name + suffix).with_args(args) }
    }

    fn run(&self, lab: &mut dyn Lab, case: &Case, inputs: Inputs) -> Result<(Run, Typist)> {
        let Inputs { kinds, trials } = if self.crossed { inputs.swapped() } else { inputs };
        let mut wanted = vec![Input { cues: KINDS, value: kinds as i64 }];
        wanted.extend(self.repeats.then_some(Input { cues: TRIALS, value: trials as i64 }));
        let mut typist = Typist::new(wanted);
        (typist.together, typist.keeps_drawing) = (self.together, true);
        Ok((lab.run_interactive(case, &mut typist)?, typist))
    }

    /// Finds how the program takes its inputs, and returns the fewest trials that it accepts. The
    /// handout speaks of 1000 and more, and some programs insist on that.
    pub fn probe(&mut self, lab: &mut dyn Lab) -> Result<usize> {
        for (together, least) in [(false, 1), (true, 1), (false, 1000)] {
            self.together = together;
            let inputs = Inputs { kinds: 4, trials: least + 1 };
            let (run, typist) =
                self.run(lab, &self.case(inputs, if together { "-one-line" } else { "-probe" }), inputs)?;
            if run.draw_count > 0 || matches!(run.ending, Ending::Limit(_)) {
                self.crossed = typist.may_have_misread() && self.is_crossed(lab)?;
                return Ok(least);
            }
        }
        Ok(1)
    }

    /// Whether the draws show that the kinds were taken for the trials, and the trials for the kinds.
    fn is_crossed(&self, lab: &mut dyn Lab) -> Result<bool> {
        let inputs = Inputs { kinds: USUAL_KINDS, trials: 2 };
        let (run, _) = self.run(lab, &self.case(inputs, "-order"), inputs)?;
        let simulates = |Inputs { kinds, trials }| {
            let streams = Mapping::FAIR.map(|mapping| Stream::of(&run, kinds, mapping));
            streams.iter().any(|stream| stream.is_whole() && stream.collections.len() == trials)
        };
        Ok(simulates(inputs.swapped()) && !simulates(inputs))
    }

    /// Runs one more case and keeps it, unless it only asked too much of a right program.
    pub fn add(
        &mut self,
        lab: &mut dyn Lab,
        sheet: &mut Sheet<'_>,
        case: &Case,
        inputs: Inputs,
    ) -> Result<()> {
        if self.runs.are_enough(sheet) {
            return Ok(());
        }
        let (run, _) = self.run(lab, case, inputs)?;
        if !self.is_excused(&run, inputs) {
            self.steered.extend((!case.steer.is_empty()).then_some(self.inputs.len()));
            self.runs.keep(run, sheet);
            self.inputs.push(inputs);
        }
        Ok(())
    }

    /// Whether a right program could fail to show a number here: it refuses so many kinds, spells out
    /// "one card", or has too much to say. The first run is never excused for that, so some run is kept.
    fn is_excused(&self, run: &Run, inputs: Inputs) -> bool {
        let is_refused = inputs.kinds > USUAL_KINDS && run.draw_count == 0;
        let is_spelt_out = inputs.kinds == 1 && ends_with_one(&run.transcript.out());
        let is_large = inputs.kinds > USUAL_KINDS || inputs.trials > 100;
        let is_long_winded = match run.ending {
            Ending::Limit(Limit::Output | Limit::Pauses) => {
                self.runs.all.iter().all(|run| run.ending.is_clean())
            }
            Ending::Stopped => run.transcript.chunks.len() > 1000,
            _ => false,
        };
        (run.ending.is_clean() && (is_refused || is_spelt_out))
            || (is_large && is_long_winded && !self.runs.all.is_empty())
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
            self.add(lab, sheet, &self.case(*inputs, &suffix), *inputs)?;
        }
        let mut rng = self.task.seed.derive("plans").rng();
        let ends = BTreeMap::from([(0, HIGHEST_DRAW), (2, LOWEST_DRAW), (3, HIGHEST_DRAW), (5, LOWEST_DRAW)]);
        let long_wait = (0..300).map(|at| (at, 0.01 + 0.7 * rng.unit())).collect();
        for (suffix, steer) in [("-extremes", ends), ("-long-wait", long_wait)] {
            self.add(lab, sheet, &Case { steer, ..self.case(steered, suffix) }, steered)?;
        }
        Ok(())
    }

    /// Rules on the output, with each page knowing the inputs that it may echo.
    pub fn judge(&self, sheet: &mut Sheet<'_>, rule: impl Fn(&[Page], &mut Sheet<'_>)) {
        self.runs.judge(self.task, sheet, 1e9, |mut pages, sheet| {
            for (page, inputs) in pages.iter_mut().zip(&self.inputs) {
                page.inputs = vec![inputs.kinds as f64, inputs.trials as f64];
            }
            rule(&pages, sheet);
        });
    }
}

/// Whether the last line gives its answer as the word "one".
fn ends_with_one(output: &str) -> bool {
    let text = tidy(output);
    let line = text.trim_end().rsplit('\n').next().unwrap_or_default();
    !line.contains(char::is_numeric) && any_of(&words(line), &["one", "single"]) && !line.contains("of each")
}
