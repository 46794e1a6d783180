//! Running the solution on inputs, within a budget, and seeing how it reads them.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::assignment::{HangLimit, Lab, Reply, Turn};
use crate::dialogue::Prompt;
use crate::kinds::input::Input;
use crate::kinds::output::compare::Printed;
use crate::kinds::output::compare::results::screen::NOT_FINITE;
use crate::kinds::output::feeding::Feeding;
use crate::kinds::output::layout::InputLayout;
use crate::model::{Case, Ending, Run, Stream};
use crate::read::numbers;

pub const MOST_RUNS: usize = 400;
/// A slow solution gets fewer.
const MOST_TIME: Duration = Duration::from_secs(20);
const MOST_HANGS: usize = 2;

/// A run of the solution, and how it read its input.
pub struct Probe {
    /// The read that took each typed value.
    pub reads: Vec<usize>,
    /// How many lines were left, and whether it looked for more after the last.
    end: (usize, bool),
    pub output: String,
    run: Run,
}

pub struct Prober<'a> {
    lab: &'a mut dyn Lab,
    case: &'a Case,
    pub layout: InputLayout,
    reads: Vec<(u32, Option<String>)>,
    pub runs: usize,
    hangs: HangLimit,
    started: Instant,
}

impl<'a> Prober<'a> {
    pub fn new(lab: &'a mut dyn Lab, case: &'a Case) -> Self {
        let (layout, started) = (InputLayout::AsGiven, Instant::now());
        Self { lab, case, layout, reads: Vec::new(), runs: 0, hangs: HangLimit::new(MOST_HANGS), started }
    }

    /// Starts a new budget of runs and time.
    pub fn renew(&mut self) {
        (self.runs, self.started) = (0, Instant::now());
    }

    /// What the solution prints, if it reads the input as it read sample `at` and its output is like the samples'.
    pub fn printed(&mut self, input: &Input, samples: &[Probe], at: usize) -> Result<Option<Printed>> {
        if self.is_spent() {
            return Ok(None);
        }
        let run = match self.reads_alike(input, &samples[at])?.filter(|own| is_ordinary(&own.output, samples))
        {
            None => return Ok(None),
            Some(probe) if InputLayout::has_a_value_a_line(input) => probe.run,
            Some(_) => Feeding::as_given(self.lab, self.case, input)?,
        };
        Ok(Some(Printed::in_turns(&run, false, input)))
    }

    /// `None` if the solution does not end cleanly.
    fn run(&mut self, input: &Input) -> Result<Option<Probe>> {
        let (args, lines) = self.layout.arrange(input);
        let (mut lines, mut reads, mut wants_more) = (lines.into_iter(), Vec::new(), false);
        let mut answer = |turn: &Turn<'_>| {
            let id = Prompt::new(turn).id;
            // Java tells its reads by their lines, and other languages only by their prompts.
            let read = (id.line, id.wording.filter(|_| id.line == 0));
            let known = self.reads.iter().position(|own| *own == read).unwrap_or_else(|| {
                self.reads.push(read);
                self.reads.len() - 1
            });
            let line = lines.next();
            wants_more |= line.is_none();
            reads.extend(line.iter().flat_map(|line| line.split_whitespace()).map(|_| known));
            line.map_or(Reply::EndOfInput, Reply::Line)
        };
        let run = self.lab.run_interactive(&self.case.clone().with_args(args), &mut answer)?;
        self.runs += 1;
        self.hangs.note(&run.ending);
        let probe =
            Probe { reads, end: (lines.len(), wants_more), output: run.transcript.only(Stream::Out), run };
        Ok(matches!(probe.run.ending, Ending::Returned | Ending::Exited(0)).then_some(probe))
    }

    pub fn run_all(&mut self, inputs: &[&Input]) -> Result<Vec<Option<Probe>>> {
        inputs.iter().map(|input| self.run(input)).collect()
    }

    /// Whether the solution reads this input just as it read a sample.
    pub fn reads_alike(&mut self, input: &Input, sample: &Probe) -> Result<Option<Probe>> {
        Ok(self.run(input)?.filter(|own| own.end == sample.end && own.reads == sample.reads))
    }

    pub fn is_spent(&self) -> bool {
        self.runs >= MOST_RUNS || self.hangs.is_reached() || self.started.elapsed() > MOST_TIME
    }
}

/// Whether the output stays among numbers like the samples'. Beyond them lie overflow, and cases that no statement covers.
fn is_ordinary(output: &str, samples: &[Probe]) -> bool {
    let extremes = |text: &str| {
        numbers(text, f64::MAX)
            .iter()
            .fold((0.0, 0.0), |(low, high): (f64, f64), own| (low.min(own.value), high.max(own.value.abs())))
    };
    let all: String = samples.iter().map(|own| format!("{}\n", own.output)).collect();
    let ((low, high), (least, most)) = (extremes(output), extremes(&all));
    let ceiling =
        if most <= f64::from(i32::MAX) { (10.0 * most).clamp(1e4, f64::from(i32::MAX)) } else { most };
    !NOT_FINITE.is_match(output) && high <= ceiling && (low >= 0.0 || least < 0.0)
}
