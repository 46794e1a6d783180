//! The evidence behind a lost or doubtful check.

use serde::{Deserialize, Serialize};

use super::{CaseCount, Location, Outcome, Run, Stream};

/// What was given, what was expected and what was seen. Any text in it may be the student's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Finding {
    /// The fault in words that fit every student who made it: "rows and columns are swapped".
    pub cause: String,
    /// This student's instance of it: "row 2, column 3 shows 4, but it has 3 neighbouring bombs".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub location: Option<Location>,
    /// Where in that line the compiler points, in characters from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<u32>,
    /// The case to replay.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub case: Option<String>,
    /// The input, for a person to read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diff: Option<Diff>,
    /// The part of the output that matters, where there is nothing to compare it with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output: Option<String>,
    /// Java that shows the fault when it is pasted into a `main`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub snippet: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub figures: Vec<Figure>,
    /// For partial credit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cases: Option<CaseCount>,
    /// What to try for this cause. It takes the place of the check's own hint.
    #[serde(skip)]
    pub hint: Option<String>,
    /// How large the input is. Of a check's findings the smallest is kept, the first on a tie.
    #[serde(skip)]
    pub size: usize,
    /// The reply that was a guess, if its run had one.
    #[serde(skip)]
    pub guess: Option<String>,
}

/// What a rule or a comparison concludes.
#[derive(Debug)]
pub enum Verdict {
    Right,
    Wrong(Finding),
    Doubtful(Finding),
}

impl Verdict {
    pub fn outcome(&self) -> Outcome {
        match self {
            Self::Right => Outcome::Pass,
            Self::Wrong(_) => Outcome::Fail,
            Self::Doubtful(_) => Outcome::Review,
        }
    }
}

impl Finding {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), ..Self::default() }
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }

    pub fn at(self, location: impl Into<Option<Location>>) -> Self {
        Self { location: location.into(), ..self }
    }

    /// Names the case and the input of `run`: what it read, or else its arguments.
    pub fn on(self, run: &Run) -> Self {
        let typed = run.transcript.only(Stream::In);
        let input = if typed.is_empty() { run.args.join(" ") } else { typed.trim_end().to_owned() };
        let input = self.input.clone().or((!input.is_empty()).then_some(input));
        Self { case: Some(run.case.clone()), input, guess: run.guess.clone(), ..self }
    }

    pub fn input(self, input: impl Into<String>) -> Self {
        Self { input: Some(input.into()), ..self }
    }

    /// Adds the canonical result for the student's own data, and what they printed.
    pub fn diff(self, expected: impl Into<String>, actual: impl Into<String>) -> Self {
        Self { diff: Some(Diff { expected: expected.into(), actual: actual.into() }), ..self }
    }

    pub fn output(self, output: impl Into<String>) -> Self {
        Self { output: Some(output.into()), ..self }
    }

    pub fn snippet(self, java: impl Into<String>) -> Self {
        Self { snippet: Some(java.into()), ..self }
    }

    pub fn figure(mut self, figure: Figure) -> Self {
        self.figures.push(figure);
        self
    }

    pub fn size(self, size: usize) -> Self {
        Self { size, ..self }
    }

    /// The cause and its detail, as one line.
    pub fn message(&self) -> String {
        match &self.detail {
            Some(detail) => format!("{}: {detail}", self.cause),
            None => self.cause.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diff {
    pub expected: String,
    pub actual: String,
}

/// A small picture of a grid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub caption: String,
    pub style: FigureStyle,
    /// One character a cell, top row first.
    pub rows: Vec<String>,
    /// The cells to point at, as (row, column) from 0.
    pub marked: Vec<(usize, usize)>,
    /// For a picture, the colour of each of [`PICTURE_SYMBOLS`](Self::PICTURE_SYMBOLS), as `#rrggbb`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub colours: Vec<String>,
}

impl Figure {
    /// The characters for a picture's colours, from the commonest down.
    pub const PICTURE_SYMBOLS: &str = ".#o+xabcdefghijklmnpqrst";

    pub fn new(caption: &str, style: FigureStyle, rows: Vec<String>, marked: Vec<(usize, usize)>) -> Self {
        Self { caption: caption.to_owned(), style, rows, marked, colours: Vec::new() }
    }
}

/// What a figure's characters mean. `.` is always an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FigureStyle {
    /// `*` is a bomb, and a digit a count.
    Mines,
    /// `#` is a wall, `o` the path, `S` the start and `E` the end.
    Maze,
    /// `R` and `Y` are the first and the second player's disks.
    Disks,
    /// `#` is a live cell. Several in a row make a filmstrip.
    Life,
    /// `H` is the head, `o` the body, `F` food and `#` a stone.
    Snake,
    /// A canvas. Each character stands for one of the figure's `colours`.
    Picture,
}
