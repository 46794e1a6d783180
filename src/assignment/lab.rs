//! How a grader runs a submission. An `Err` here is always our fault, never the student's.

use anyhow::{Context, Result};

use crate::model::{CallResult, Case, Class, DataFile, Location, Reads, Request, Run, Transcript, clip};

/// One compiled submission, ready to run. After a run has met a limit on time, later runs get a
/// fraction of their limits, so that a program that always hangs is still graded quickly.
pub trait Lab: Send {
    /// Runs the program from a fresh start. Once the case's own input is used up, `input_source`
    /// answers each read.
    fn run_interactive(&mut self, case: &Case, input_source: &mut dyn InputSource) -> Result<Run>;

    /// Runs the program from a fresh start on the case's input alone.
    fn run(&mut self, case: &Case) -> Result<Run> {
        self.run_interactive(case, &mut |_: &Turn<'_>| Reply::EndOfInput)
    }

    /// The classes that the submission compiled to. The one being graded comes first.
    fn classes(&self) -> &[Class];

    /// Starts the classes afresh for [`perform`](Self::perform). The case's draws and input run on
    /// across steps, and its limits hold for each step anew.
    fn open(&mut self, case: &Case) -> Result<()>;

    /// Does the steps in one round trip, and stops after the first that does not return. Objects
    /// stay usable after an exit, an exception or the step limit. After any other limit they may
    /// be gone, and each step then reports that limit again until the next `open`.
    fn perform(&mut self, steps: &[Request]) -> Result<Vec<CallResult>>;

    fn step(&mut self, step: Request) -> Result<CallResult> {
        self.perform(&[step])?.pop().context("a step had no result")
    }

    /// Where the program seeds a generator that it uses with a constant, if runs on two seeds have shown that.
    /// Such a generator is steered like any other, so its output varies here but not for the student.
    fn constant_seed(&self) -> Option<Location>;

    /// The literals that the code compares text with, which may be what it wants as an argument.
    fn compared_words(&self) -> &[String] {
        &[]
    }

    /// The files that the last run made or changed in its working folder.
    fn written(&self) -> Result<Vec<DataFile>> {
        Ok(Vec::new())
    }

    /// How many cases have been run or opened.
    fn runs(&self) -> u32;

    /// Whether any run met the limit on wall time, so that another try might end otherwise.
    fn met_wall(&self) -> bool;
}

/// A process of ours that died while it was needed. The work is worth one more try.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ProcessDied(String);

impl ProcessDied {
    pub fn new(process: &str, last_words: &str) -> Self {
        let separator = if last_words.is_empty() { "" } else { ": " };
        Self(format!("{process} stopped unexpectedly{separator}{last_words}"))
    }
}

/// What answers a program's reads, and watches its canvas.
pub trait InputSource {
    /// Called exactly when the program waits for input.
    fn answer(&mut self, turn: &Turn<'_>) -> Reply;

    /// Called with each block that the headless canvas sends. `false` stops the run.
    fn watch(&mut self, _drawing: &[u8]) -> bool {
        true
    }
}

impl<F: FnMut(&Turn<'_>) -> Reply> InputSource for F {
    fn answer(&mut self, turn: &Turn<'_>) -> Reply {
        self(turn)
    }
}

/// A program waiting for input.
pub struct Turn<'a> {
    /// Everything so far; the prompt is in [`Transcript::since_input`].
    pub transcript: &'a Transcript,
    /// The library method that the student called: `nextInt`, `nextLine`, `readDouble`, `read`.
    pub reader: &'a str,
    /// The student's line that called it.
    pub line: u32,
    /// How many random draws it has made.
    pub draws: u64,
    pub reads: &'a Reads,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Types this and presses Enter.
    Line(String),
    /// The same, though nothing has shown that the program wants it. Failures on this run go to review.
    Guess(String),
    /// Closes the input for the rest of the run.
    EndOfInput,
    /// Ends the run as [`Ending::Stopped`](crate::model::Ending::Stopped).
    Stop,
    /// The same, for want of an answer. Failures on this run go to review.
    GiveUp,
}

impl Reply {
    /// What a person is told of this reply, if it was a guess.
    pub fn as_guess(&self, turn: &Turn<'_>) -> Option<String> {
        let asked = || {
            let screen = turn.transcript.since_input().merged();
            match screen.lines().rfind(|line| !line.trim().is_empty()) {
                Some(prompt) => format!("\"{}\"", clip(prompt.trim(), 80)),
                None => format!("the read at line {}", turn.line),
            }
        };
        match self {
            Self::Guess(line) => Some(format!("the reply \"{line}\" to {} was a guess", asked())),
            Self::GiveUp => Some(format!("no reply was found to {}", asked())),
            _ => None,
        }
    }
}
