//! The entries for what programs print and draw.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::bundle;
use crate::author::{self, Literals};
use crate::builtin;
use crate::kinds::drawing::{self, Likeness, Stroke};
use crate::kinds::game::{EMPTY, Next, ScreenReader};
use crate::kinds::input::Input;
use crate::kinds::output::compare::results::screen::RunScreen;
use crate::kinds::output::compare::{Comparison, Pair, Printed, Settings};
use crate::manifest::folder::Folder;
use crate::manifest::schema::{Colours, Compare};
use crate::manifest::toml_file::TomlFile;
use crate::manifest::toml_path::TomlPath;
use crate::model::{Grid, SourceFile};
use crate::read::{self, grid};

const MOST_RUNS: usize = 8;

/// A run of the solution's and of a student's, on one input.
struct TwinRun {
    input: Input,
    expected: Printed,
    actual: Printed,
}

/// The outputs of several runs, with NUL between them.
pub fn output(bytes: &[u8]) -> Result<()> {
    let text = String::from_utf8_lossy(bytes);
    let outputs: Vec<&str> = text.split('\0').take(MOST_RUNS).collect();
    let pages = read::pages(&outputs, 1000.0);
    read::mentions(&pages);
    builtin::read_with_all(&pages);
    for page in &pages {
        page.longest_listing();
    }
    for output in outputs {
        drawing::cells::printed(output, 6).for_each(drop);
        let screen = grid::GridPage::new(output, "*.");
        screen.sizes().into_iter().for_each(|size| drop(screen.pairs(size)));
    }
    Ok(())
}

/// A bundle: one or more `compare` tables, and an `input`, an `expected` and an `actual` for each run.
pub fn comparison(bytes: &[u8]) -> Result<()> {
    let files = bundle::files(bytes);
    let tables = bundle::texts(&files, "compare").into_iter().map(toml::from_str);
    judge(&tables.collect::<Result<Vec<_>, _>>()?, &runs(&files))
}

/// A bundle: a solution's source, and runs as for [`comparison`]. The inputs are varied, the solution's results
/// are learnt, and the student's output is held to them.
pub fn learning(bytes: &[u8]) -> Result<()> {
    let files = bundle::files(bytes);
    let (literals, runs) = (Literals::of(files.first()), runs(&files));
    ensure!(!runs.is_empty(), "there is no run");
    author::vary(runs.iter().map(|run| &run.input), &literals);
    let screens = RunScreen::all(runs.iter().map(|run| (&run.input, &run.expected)));
    let learnt = author::learn(&screens, &literals).results;
    judge(&learnt.into_iter().map(|result| result.compare).collect::<Vec<_>>(), &runs)
}

/// A bundle: the screens of a game on three rows of three, which X and O fill in turn from the top left.
pub fn game(bytes: &[u8]) -> Result<()> {
    let screens: Vec<String> = bundle::files(bytes).into_iter().take(9).map(|file| file.text).collect();
    let board = |moves: usize| {
        let mark = |at: usize| if at < moves { ['X', 'O'][at % 2] } else { EMPTY };
        Grid::from_fn((3, 3), |(row, column)| mark(3 * row + column))
    };
    let boards: Vec<_> = (1..=screens.len()).map(board).collect();
    let (last, due) = screens.last().zip(boards.last()).context("there is no screen")?;
    let mut reader = ScreenReader::learn(&screens, &boards, 2);
    ensure!(reader.read(last, Next::Move).shows(due), "the board is not read");
    Ok(())
}

/// The strokes that a program left on the canvas. The first half of them are taken for the solution's.
pub fn drawing(bytes: &[u8]) -> Result<()> {
    let strokes: Vec<_> = Stroke::decode(bytes).collect();
    drawing::cells::drawn(&strokes).for_each(drop);
    let [due, shown] = [&strokes[..strokes.len() / 2], &strokes].map(|strokes| drawing::pictures(strokes, 3));
    Likeness { colours: Colours::Any, reach: 1 }.fault(&due, &shown);
    Ok(())
}

/// A `|>` in an output is a read.
fn runs(files: &[SourceFile]) -> Vec<TwinRun> {
    let printed = |text: &str| {
        let mut printed = Printed { typed: vec![0], ..Printed::default() };
        for stretch in text.split("|>") {
            if printed.reads.last().unwrap_or(&0) < &printed.text.len() {
                printed.reads.push(printed.text.len());
                printed.typed.push(printed.reads.len());
            }
            printed.text += stretch;
        }
        printed
    };
    let [inputs, expected, actual] = ["input", "expected", "actual"].map(|name| bundle::texts(files, name));
    let run = |((stdin, expected), actual): ((&str, &str), &str)| TwinRun {
        input: Input { stdin: stdin.to_owned(), ..Input::default() },
        expected: printed(expected),
        actual: printed(actual),
    };
    inputs.into_iter().zip(expected).zip(actual).take(MOST_RUNS).map(run).collect()
}

fn judge(tables: &[Compare], runs: &[TwinRun]) -> Result<()> {
    ensure!(!tables.is_empty() && !runs.is_empty(), "there is nothing to compare");
    ensure!(tables.iter().all(|table| table.validator.is_none()), "a validator is a program, and is not run");
    let (top, folder) =
        (TomlPath::top(TomlFile::new("", "")), Folder::on_disk(Path::new("."), Path::new(".")));
    let comparison =
        |table| Comparison::new(&Settings::new(table, None, [top.clone(), top.clone()])?, "check", &folder);
    let mut comparisons = tables.iter().map(comparison).collect::<Result<Vec<_>>>()?;
    Comparison::link(comparisons.iter_mut());
    let pairs = runs.iter().map(|TwinRun { input, expected, actual }| Pair {
        name: "case",
        input,
        expected,
        actual: actual.clone(),
        is_whole: true,
    });
    let pairs: Vec<_> = pairs.collect();
    for comparison in comparisons {
        // The loader refuses such a check, so none is ever judged.
        comparison.objection(&pairs).map_or(Ok(()), |objection| Err(anyhow::Error::msg(objection)))?;
        comparison.judge(&pairs, true)?;
    }
    Ok(())
}
