//! Runs the program on one input, in the manner that it wants, and reads what it printed.

use std::collections::BTreeMap;

use anyhow::Result;

use super::input::{Input, Manner, Typist};
use super::puzzle::{Puzzle, page};
use super::symbols::Symbols;
use super::validate::{fairest, is_solved, of_any_size};
use crate::assignment::{Lab, Task};
use crate::model::Grid;
use crate::model::{Case, Ending, Run};

/// One run, and the board in it, which may not be of the size asked for.
pub struct Trial {
    pub input: Input,
    pub run: Run,
    pub puzzle: Option<Puzzle>,
}

impl Trial {
    /// The puzzle, if it is of the size asked for.
    pub fn fitting(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref().filter(|puzzle| puzzle.bombs.size() == self.input.size)
    }

    pub fn bombs(&self) -> Option<&Grid<bool>> {
        self.fitting().map(|puzzle| &puzzle.bombs)
    }

    fn is_complete(&self) -> bool {
        self.fitting().is_some_and(|puzzle| puzzle.solution.is_some())
    }
}

pub struct Bench<'a> {
    task: &'a Task<'a>,
    pub lab: &'a mut dyn Lab,
    manner: Manner,
    pub symbols: Symbols,
}

impl<'a> Bench<'a> {
    pub fn new(task: &'a Task<'a>, lab: &'a mut dyn Lab) -> Self {
        Self { task, lab, manner: Manner::LINES[0], symbols: Symbols::default() }
    }

    /// Finds out how the program takes its input and which symbols it prints. The trial that shows
    /// this has the program's draws and arrays.
    pub fn probe(&mut self) -> Result<Trial> {
        let input = Input { size: (7, 7), p: 0.5 };
        let case =
            |bench: &Self, name: &str| Case { draw_log: 200, observe: true, ..bench.case(name, input) };
        let (mut first, typist) = self.run_interactive(&case(self, "first"), input)?;
        if !first.is_complete() && typist.read_lines {
            for (number, manner) in (2..).zip(&Manner::LINES[1..]) {
                self.manner = *manner;
                let (other, _) = self.run_interactive(&case(self, &format!("first-{number}")), input)?;
                if other.fitting().is_some() {
                    first = other;
                    break;
                }
                self.manner = Manner::LINES[0];
            }
        }
        let has_hung = matches!(first.run.ending, Ending::Limit(_));
        if !first.fitting().is_some_and(is_solved) && !has_hung {
            let mut printed = |name: &str, p: f64| -> Result<String> {
                Ok(self.trial(name, Input { p, ..input }, BTreeMap::new())?.run.transcript.out())
            };
            self.symbols =
                Symbols::learn(&printed("symbols-0", 0.0)?, &printed("symbols-1", 1.0)?, input.squares());
            first = self.read(input, first.run);
        }
        if typist.was_vague {
            let oblong = Input { size: (3, 4), p: 0.3 };
            self.manner.columns_first = self.trial("sides", oblong, BTreeMap::new())?.fitting().is_none();
        }
        Ok(first)
    }

    /// Runs a case whose name is its input and its purpose, as in `5x5-p0.5-lattice`.
    pub fn trial(&mut self, purpose: &str, input: Input, steer: BTreeMap<usize, f64>) -> Result<Trial> {
        Ok(self.run_interactive(&Case { steer, ..self.case(purpose, input) }, input)?.0)
    }

    fn case(&self, purpose: &str, input: Input) -> Case {
        let [rows, columns, p] = input.args();
        let name = format!("{rows}x{columns}-p{p}-{purpose}");
        self.task.case(name.trim_end_matches('-')).with_args(input.args())
    }

    fn run_interactive(&mut self, case: &Case, input: Input) -> Result<(Trial, Typist)> {
        let mut typist = Typist::new(input, self.manner);
        let run = self.lab.run_interactive(case, &mut typist)?;
        Ok((self.read(input, run), typist))
    }

    fn read(&self, input: Input, run: Run) -> Trial {
        let page = |text: String| page(&self.symbols.translate(&text));
        let out = page(run.transcript.out());
        let mut puzzle = fairest(&out, input.size);
        if puzzle.as_ref().is_none_or(|puzzle| puzzle.solution.is_none()) {
            let merged = page(run.transcript.merged());
            puzzle = fairest(&merged, input.size).or(puzzle);
            if puzzle.is_none() && run.ending.is_clean() {
                puzzle = of_any_size(&out).or_else(|| of_any_size(&merged));
            }
        }
        Trial { input, run, puzzle }
    }
}
