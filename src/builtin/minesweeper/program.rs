//! Runs the program on one input, in the way that it takes input, and reads what it printed.

use std::collections::BTreeMap;

use anyhow::Result;

use super::notation::MineNotation;
use super::reference::{Parameters, bombs};
use crate::assignment::{Lab, Task};
use crate::dialogue::{self, Fit, Needs, Script, WantedInput};
use crate::kinds::board::Puzzle;
use crate::kinds::board::sides::{self, Sides};
use crate::model::{Case, Ending, Finding, Grid, Run};
use crate::read::opposites::{Meaning, Opposites};

/// The board on which a program's ways are learnt.
const FIRST: Parameters = Parameters { size: (7, 7), p: 0.5 };
/// For a program whose reads a square board cannot tell apart.
const OBLONG: Parameters = Parameters { size: (6, 8), p: 0.5 };
/// The handout sets no largest board, so a program may refuse a side that is longer than this.
pub const SHORT_SIDE: usize = 10;
const PERCENT: Opposites = Opposites("percent- prozent- porcent- 百分", "decimal fraction dezimal- 小数");

/// One run, and the board in it, which may not be of the size asked for.
pub struct BoardRun {
    pub input: Parameters,
    pub run: Run,
    pub puzzle: Option<Puzzle>,
    pub bombs: Option<Grid<bool>>,
}

impl AsRef<Run> for BoardRun {
    fn as_ref(&self) -> &Run {
        &self.run
    }
}

impl BoardRun {
    fn new(input: Parameters, run: Run, notation: &MineNotation) -> Self {
        let puzzle = notation.read(&run, input.size);
        Self { input, run, bombs: puzzle.as_ref().map(|puzzle| bombs(&puzzle.board)), puzzle }
    }

    /// The puzzle, if it is of the size asked for.
    pub fn fitting(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref().filter(|puzzle| puzzle.board.size() == self.input.size)
    }

    /// Whether there are many squares of both kinds, as at p = 0.5.
    pub fn is_mixed(&self) -> bool {
        self.bombs.as_ref().is_some_and(|bombs| bombs.count().min(bombs.cells().len() - bombs.count()) >= 4)
    }

    /// Whether the program turned the input down, before it made any board.
    fn is_refused(&self) -> bool {
        self.run.is_refusal() && self.puzzle.is_none() && self.run.draw_count == 0
    }

    fn fit(&self) -> Fit {
        match self.fitting() {
            Some(puzzle) => Fit::showing(&[puzzle.result.is_some(), self.is_mixed()]),
            None => Fit::Unclear(usize::from(self.puzzle.is_some())),
        }
    }
}

pub struct MineProgram<'a> {
    task: &'a Task<'a>,
    pub lab: &'a mut dyn Lab,
    script: Script,
    pub notation: MineNotation,
    is_in_percent: bool,
    /// Whether the script's first input is the number of columns.
    is_transposed: bool,
    /// Whether it refuses large boards, and so is given none.
    pub is_limited: bool,
    /// Why the way in which it takes p is wrong.
    pub percent_fault: Option<Finding>,
    /// The checks that rest on a prompt whose words we do not know.
    pub doubts: Vec<(&'static str, Finding)>,
}

impl<'a> MineProgram<'a> {
    /// Finds out how the program takes its input and prints its grids. The trial that shows this has
    /// the program's draws and arrays.
    pub fn learn(task: &'a Task<'a>, lab: &'a mut dyn Lab) -> Result<(Self, BoardRun)> {
        let notation = MineNotation::default();
        let (script, mut first) = learn_script(task, lab, &notation, FIRST, false)?;
        let mut program = Self {
            task,
            lab,
            script,
            notation,
            is_in_percent: false,
            is_transposed: false,
            is_limited: false,
            percent_fault: None,
            doubts: Vec::new(),
        };
        let has_hung = matches!(first.run.ending, Ending::Limit(_));
        if !first.fitting().is_some_and(Puzzle::is_solved) && !has_hung {
            let [empty, full] =
                [0.0, 1.0].map(|p| program.trial(&format!("symbols-{p}"), Parameters { p, ..FIRST }));
            program.notation = MineNotation::learn(&first.run, [&empty?.run, &full?.run], FIRST.size);
            if program.notation != MineNotation::default() {
                (program.script, first) = learn_script(task, program.lab, &program.notation, FIRST, false)?;
            }
        }
        if first.fit() < Fit::Complete && !has_hung {
            first = program.try_percent(&first)?.unwrap_or(first);
        }
        if program.reads_of_sides() > 2 && first.fitting().is_some() {
            let (script, oblong) =
                learn_script(task, program.lab, &program.notation, OBLONG, program.is_in_percent)?;
            if oblong.fit() >= first.fit() {
                program.script = script;
            }
        }
        if program.reads_of_sides() == 2 {
            program.learn_sides()?;
        }
        Ok((program, first))
    }

    fn reads_of_sides(&self) -> usize {
        self.script.questions().iter().filter(|(input, _)| *input < 2).count()
    }

    /// Gives p in per cent from now on, if that works better. Only a prompt can make that right.
    fn try_percent(&mut self, first: &BoardRun) -> Result<Option<BoardRun>> {
        let (script, trial) = learn_script(self.task, self.lab, &self.notation, FIRST, true)?;
        if trial.fit() <= first.fit() || !trial.is_mixed() {
            return Ok(None);
        }
        let finding = Finding::new("p is taken in per cent").detail("it takes 50 for a half, and not 0.5");
        let question = script.questions().into_iter().find(|(input, _)| *input == 2);
        let meaning = question.map_or(Some(Meaning::Opposite), |(_, question)| match question {
            _ if question.contains('%') || question.contains("100") => Some(Meaning::Own),
            _ => PERCENT.meaning(question).or(question.contains("0.").then_some(Meaning::Opposite)),
        });
        match meaning {
            Some(Meaning::Own) => {}
            Some(Meaning::Opposite) => self.percent_fault = Some(finding.on(&trial.run)),
            None => self.doubts.push(("density", finding.on(&trial.run))),
        }
        (self.script, self.is_in_percent) = (script, true);
        Ok(Some(trial))
    }

    /// From now on the rows go where the prompts ask for them, whatever the program makes of them.
    fn learn_sides(&mut self) -> Result<()> {
        let trial = self.trial("sides", Parameters { size: (3, 4), p: 0.3 })?;
        let is_transposed = trial.bombs.is_some_and(|bombs| bombs.size() == (4, 3));
        let sides = sides::judge(&self.script, &trial.run, if is_transposed { [1, 0] } else { [0, 1] }, true);
        self.is_transposed = is_transposed != (sides == Sides::Swapped);
        if let Sides::Unclear(finding) = sides {
            self.doubts.push(("shapes", finding.on(&trial.run)));
        }
        Ok(())
    }

    pub fn trial(&mut self, purpose: &str, input: Parameters) -> Result<BoardRun> {
        self.steered(purpose, input, BTreeMap::new())
    }

    pub fn steered(
        &mut self,
        purpose: &str,
        input: Parameters,
        steer: BTreeMap<usize, f64>,
    ) -> Result<BoardRun> {
        let small = (input.size.0.min(SHORT_SIDE), input.size.1.min(SHORT_SIDE));
        let input = if self.is_limited { Parameters { size: small, ..input } } else { input };
        let mut values = values(input, self.is_in_percent);
        values.swap(0, usize::from(self.is_transposed));
        let case = Case { steer, ..case(self.task, purpose, input) };
        let trial = BoardRun::new(input, self.script.run(self.lab, &case, &values)?, &self.notation);
        if input.size == small || !trial.is_refused() {
            return Ok(trial);
        }
        self.is_limited = true;
        self.steered(purpose, input, case.steer)
    }
}

fn learn_script(
    task: &Task<'_>,
    lab: &mut dyn Lab,
    notation: &MineNotation,
    input: Parameters,
    in_percent: bool,
) -> Result<(Script, BoardRun)> {
    let chance = if in_percent { WantedInput::WHOLE } else { WantedInput::DECIMAL };
    let needs = Needs::new([WantedInput::WHOLE, WantedInput::WHOLE, chance], [vec![0, 1, 2]]);
    let purpose = if in_percent { "first-percent" } else { "first" };
    let case = Case { draw_log: 200, observe: true, ..case(task, purpose, input) };
    let values = values(input, in_percent);
    dialogue::learn_with(&needs, |typist| {
        let trial = BoardRun::new(input, typist.run(lab, &case, &values)?, notation);
        let fit = trial.fit();
        Ok((trial, fit))
    })
}

fn values(input: Parameters, in_percent: bool) -> [String; 3] {
    Parameters { p: if in_percent { (input.p * 100.0).round() } else { input.p }, ..input }.args()
}

/// A case whose name is its input and its purpose, as in `5x5-p0.5-lattice`.
fn case(task: &Task<'_>, purpose: &str, input: Parameters) -> Case {
    let [rows, columns, p] = input.args();
    task.case(format!("{rows}x{columns}-p{p}-{purpose}").trim_end_matches('-'))
}
