//! The ways of comparing a program's output with the solution's.

mod answer;
mod grid;
mod interactive;
mod label;
mod matches;
mod pair;
mod printed;
mod quoting;
pub mod results;
mod settings;
mod table;
#[cfg(test)]
pub mod tests;
mod text;
mod tolerance;
mod validator;

use anyhow::Result;
use regex::Regex;

pub use pair::Pair;
pub use printed::Printed;
pub use quoting::excerpt;
pub use settings::Settings;
pub use table::counts_up;
pub use text::tokens;
pub use tolerance::Tolerance;

use self::answer::Answer;
use self::grid::GridComparison;
use self::label::stems;
use self::results::{ResultCheck, WantedResult};
use self::validator::Validator;
use crate::manifest::folder::Folder;
use crate::manifest::schema::{By, Compare, Side};
use crate::model::Verdict;

const TOLERANCES: [&str; 2] = ["tolerance", "relative-tolerance"];

pub struct Comparison {
    way: Way,
    tolerance: Tolerance,
    ignores_prompts: Option<bool>,
}

enum Way {
    Result(Box<ResultCheck>),
    Tokens,
    Exact,
    Lines,
    Numbers,
    Answer(Answer),
    Grid(GridComparison),
    Alignment(GridComparison, Side),
    Regex(Regex),
    Validator(Box<Validator>),
}

impl Comparison {
    /// `check` is the name of its check.
    pub fn new(settings: &Settings, check: &str, folder: &Folder) -> Result<Self> {
        let compare = &settings.merged;
        let implied = match compare {
            Compare { result: Some(_), .. } => By::Result,
            Compare { validator: Some(_), .. } => By::Validator,
            Compare { label: Some(_), .. } => By::Answer,
            Compare { symbols: Some(_), .. } => By::Grid,
            Compare { pattern: Some(_), .. } => By::Regex,
            _ => By::Tokens,
        };
        let by = compare.by.unwrap_or(implied);
        let tolerance = Tolerance {
            absolute: compare.tolerance,
            relative: compare.relative_tolerance,
            minds_case: compare.case_sensitive.unwrap_or(matches!(by, By::Exact | By::Lines)),
        };
        let (way, keys): (Way, &[&[&str]]) = match by {
            By::Result => {
                let wanted = WantedResult::new(settings, check, tolerance)?;
                let keys = wanted.keys();
                (Way::Result(Box::new(ResultCheck { wanted, others: Vec::new() })), &[keys])
            }
            By::Tokens => (Way::Tokens, &[&TOLERANCES, &["case-sensitive"]]),
            By::Exact => (Way::Exact, &[]),
            By::Lines => (Way::Lines, &[&["case-sensitive"]]),
            By::Numbers => (Way::Numbers, &[&TOLERANCES]),
            By::Answer => {
                let label = settings.needs("label", &compare.label)?;
                let cues: Vec<String> = label.iter().flat_map(|words| stems(words)).collect();
                settings.toml_path("label").require(!cues.is_empty(), "a label needs a word")?;
                let name = label[0].clone();
                (Way::Answer(Answer { name, cues, opposites: Vec::new() }), &[&TOLERANCES, &["label"]])
            }
            By::Grid => (
                Way::Grid(settings.grid()?),
                &[&TOLERANCES, &["case-sensitive", "pattern", "symbols", "columns"]],
            ),
            By::Alignment => (
                Way::Alignment(settings.grid()?, compare.side.unwrap_or_default()),
                &[&["case-sensitive", "pattern", "symbols", "columns", "side"]],
            ),
            By::Regex => (Way::Regex(settings.regex()?), &[&TOLERANCES, &["case-sensitive", "pattern"]]),
            By::Validator => {
                let toml_path = settings.toml_path("validator");
                let path = folder.named(&settings.needs("validator", &compare.validator)?, &toml_path)?;
                let validator = Validator::new(path, compare, folder, &toml_path)?;
                (
                    Way::Validator(Box::new(validator)),
                    &[&["validator", "interpreter", "flags", "seconds", "interactive"]],
                )
            }
        };
        let purpose = format!("a comparison by {}", serde_json::to_string(&by)?);
        settings.allow(&[&keys.concat()[..], &["by", "ignore-prompts"]].concat(), &purpose)?;
        Ok(Self { way, tolerance, ignores_prompts: compare.ignore_prompts })
    }

    /// Tells each result, and each labelled answer, of the grader's others, which must not be taken for it.
    pub fn link<'a>(comparisons: impl Iterator<Item = &'a mut Self>) {
        let (mut results, mut answers) = (Vec::new(), Vec::new());
        for comparison in comparisons {
            match &mut comparison.way {
                Way::Result(check) => results.push(check),
                Way::Answer(answer) => answers.push(answer),
                _ => {}
            }
        }
        let wanted: Vec<WantedResult> = results.iter().map(|check| check.wanted.clone()).collect();
        for check in results {
            check.others = wanted.iter().filter(|other| !other.is_same(&check.wanted)).cloned().collect();
        }
        let cues: Vec<String> = answers.iter().flat_map(|answer| answer.cues.clone()).collect();
        for answer in answers {
            answer.opposites = cues.iter().filter(|word| !answer.cues.contains(word)).cloned().collect();
        }
    }

    /// The path of its validator, and of every file that belongs to it.
    pub fn validator(&self) -> Option<(&str, &[String])> {
        match &self.way {
            Way::Validator(validator) => Some((&validator.path, &validator.files)),
            _ => None,
        }
    }

    pub fn interactive(&self) -> Option<&Validator> {
        match &self.way {
            Way::Validator(validator) if validator.is_interactive => Some(validator),
            _ => None,
        }
    }

    pub fn reads_results(&self) -> bool {
        matches!(self.way, Way::Result(_))
    }

    /// Whether it looks for something in the output, and lets the rest be.
    pub fn searches(&self) -> bool {
        matches!(
            self.way,
            Way::Result(_) | Way::Answer(_) | Way::Grid(_) | Way::Alignment(..) | Way::Regex(_)
        )
    }

    /// Why it could not rule on these runs, going by the solution's output alone.
    pub fn objection(&self, pairs: &[Pair<'_>]) -> Option<String> {
        let texts = || pairs.iter().map(|pair| self.texts(pair).0);
        let nowhere = |what: &str| format!("the solution's output has {what} on any of this check's cases");
        match &self.way {
            Way::Result(check) => (!check.is_printed(pairs)).then(|| nowhere("no such line")),
            Way::Answer(answer) => answer.objection(pairs),
            Way::Grid(grid) | Way::Alignment(grid, _) => {
                (!texts().any(|text| grid.is_in(&text))).then(|| nowhere("no such grid"))
            }
            Way::Regex(regex) => (!texts().any(|text| matches::is_in(regex, &text)))
                .then(|| nowhere("no match for the pattern")),
            Way::Numbers => {
                let has_digit = |text: String| text.contains(|letter: char| letter.is_ascii_digit());
                (!texts().any(has_digit)).then(|| nowhere("no number"))
            }
            _ => None,
        }
    }

    /// Whether one run alone shows the output to be right.
    pub fn is_plainly_right(&self, pair: &Pair<'_>) -> bool {
        matches!(self.judge(std::slice::from_ref(pair), false).as_deref(), Ok([Verdict::Right]))
    }

    /// A verdict for each run. `reveals` adds what is meant for staff alone.
    pub fn judge(&self, pairs: &[Pair<'_>], reveals: bool) -> Result<Vec<Verdict>> {
        let tolerance = self.tolerance;
        let each = |judge: &dyn Fn(&str, &str) -> Verdict| {
            let texts = pairs.iter().map(|pair| self.texts(pair));
            texts.map(|(expected, actual)| judge(&expected, &actual)).collect()
        };
        Ok(match &self.way {
            Way::Result(check) => check.judge(pairs),
            Way::Tokens => each(&|expected, actual| tokens(expected, actual, tolerance)),
            Way::Exact => each(&|expected, actual| text::exact(expected, actual, tolerance)),
            Way::Lines => each(&|expected, actual| text::lines(expected, actual, tolerance)),
            Way::Numbers => each(&|expected, actual| text::numbers(expected, actual, tolerance)),
            Way::Regex(regex) => each(&|expected, actual| matches::judge(regex, expected, actual, tolerance)),
            Way::Grid(grid) => each(&|expected, actual| grid.cells(expected, actual, tolerance)),
            Way::Alignment(grid, side) => each(&|expected, actual| grid.alignment(expected, actual, *side)),
            Way::Answer(answer) => answer.judge(pairs, tolerance),
            Way::Validator(validator) => {
                let judge = |pair| validator.judge(pair, self.texts(pair), reveals);
                pairs.iter().map(judge).collect::<Result<_>>()?
            }
        })
    }

    /// The solution's text and the student's, in the form that this comparison reads.
    fn texts(&self, pair: &Pair<'_>) -> (String, String) {
        let by_default = !pair.input.dialogue.is_empty() && !self.searches();
        let form = |printed: &Printed| match self.ignores_prompts.unwrap_or(by_default) {
            true => printed.without_prompts(),
            false if self.searches() => printed.screen(),
            false => printed.text.clone(),
        };
        (form(pair.expected), form(&pair.actual))
    }
}
