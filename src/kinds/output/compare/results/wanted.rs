//! One result that a manifest asks for, and its values in the solution's output.

use anyhow::Result;

use super::screen::{RunScreen, words};
use super::template::{Located, Locator, Template};
use super::trial::{OutputTrial, TextPosition};
use super::value::{Comma, DueNumbers, Precision, PrintedNumber};
use crate::kinds::output::compare::settings::Settings;
use crate::kinds::output::compare::tolerance::Tolerance;
use crate::manifest::schema::ResultKind;

#[derive(Clone)]
pub struct WantedResult {
    pub kind: ResultKind,
    /// How findings speak of it: "the result `volume`".
    pub name: String,
    pub locator: Locator,
    /// The solution's words for it, in lower case.
    pub label: Vec<String>,
    pub symbols: String,
    pub is_optional: bool,
    pub is_exact: bool,
    /// The keys that say where it is.
    written: String,
    decimals: Option<i32>,
    tolerance: Tolerance,
}

impl WantedResult {
    pub fn new(settings: &Settings, check: &str, tolerance: Tolerance) -> Result<Self> {
        let compare = &settings.merged;
        let kind = settings.needs("result", &compare.result)?;
        let template = |key: &str, written: &str| {
            Template::new(written, kind == ResultKind::Number)
                .map_err(|error| settings.toml_path(key).error(error.to_string()))
        };
        let (lines, symbols) = match kind {
            ResultKind::Shape => (Vec::new(), settings.needs("symbols", &compare.symbols)?),
            _ => (settings.needs("line", &compare.line)?.all(), String::new()),
        };
        let templates: Vec<Template> =
            lines.iter().map(|line| template("line", line)).collect::<Result<_>>()?;
        let message = match kind {
            ResultKind::Choice => {
                "a choice's lines have no `{}`; write `{#}` for a number and `{*}` for other text"
            }
            _ => "each line needs `{}` where the solution prints the result",
        };
        let is_sound = templates.iter().all(|own| own.has_result != (kind == ResultKind::Choice));
        settings.toml_path("line").require(is_sound, message)?;
        settings.toml_path("nth").require(compare.nth != Some(0), "lines are counted from 1")?;
        let under = compare.under.as_deref().map(|line| template("under", line)).transpose()?;
        let label = match (&compare.label, templates.first()) {
            (Some(label), _) => label.join(" "),
            (None, own) => own.into_iter().chain(&under).map(|own| own.wording.clone() + " ").collect(),
        };
        let except =
            compare.except.iter().flat_map(|lines| lines.all()).map(|line| template("except", &line));
        Ok(Self {
            kind,
            name: format!("the result `{check}`"),
            locator: Locator { templates, except: except.collect::<Result<_>>()?, under, nth: compare.nth },
            label: words(&label).collect(),
            written: format!("{:?}", (&lines, &compare.under, compare.nth, &symbols)),
            symbols,
            is_optional: compare.optional == Some(true),
            is_exact: compare.case_sensitive != Some(false),
            decimals: compare.decimals.map(i32::from),
            tolerance,
        })
    }

    /// The keys of `compare` that its kind takes.
    pub fn keys(&self) -> &'static [&'static str] {
        match self.kind {
            ResultKind::Number => &[
                "result",
                "line",
                "except",
                "under",
                "nth",
                "label",
                "decimals",
                "tolerance",
                "relative-tolerance",
            ],
            ResultKind::Choice => &["result", "line", "except", "optional"],
            ResultKind::Text => &["result", "line", "except", "under", "nth", "label", "case-sensitive"],
            ResultKind::Shape => &["result", "symbols"],
        }
    }

    /// Whether two checks, perhaps on different cases, ask for one result.
    pub fn is_same(&self, other: &Self) -> bool {
        self.written == other.written
    }

    /// Its numbers in each trial. It has none unless it is a number.
    pub fn numbers(&self, trials: &[OutputTrial]) -> DueNumbers {
        let comma = Comma::meanings(trials.iter().map(|trial| &trial.expected))[0];
        let of_trial = |trial: &OutputTrial| -> Vec<PrintedNumber> {
            let found =
                self.locator.find(&trial.expected).into_iter().filter(|_| self.kind == ResultKind::Number);
            let within = |located: Located| {
                let mut values = PrintedNumber::on_line(&trial.expected, located.line, comma);
                values.retain(|own| {
                    located.spans.iter().any(|span| span.start < own.end() && own.position.start < span.end)
                });
                values
            };
            found.flat_map(within).collect()
        };
        let values: Vec<Vec<PrintedNumber>> = trials.iter().map(of_trial).collect();
        DueNumbers { precision: Precision::new(&values, self.decimals, self.tolerance), values }
    }

    /// Whether it is a number that can come several times in a run.
    pub fn is_list(&self, due: &DueNumbers) -> bool {
        self.locator.templates.iter().any(|own| own.is_series)
            || due.values.iter().any(|values| values.len() > 1)
    }

    /// Its texts on one of the solution's screens. It has none unless it is a text.
    pub fn texts(&self, screen: &RunScreen) -> Vec<String> {
        let found = self.locator.find(screen).into_iter().filter(|_| self.kind == ResultKind::Text);
        let texts = found
            .flat_map(|own| own.spans.into_iter().map(move |span| screen.lines[own.line].text[span].trim()));
        texts
            .filter(|text| text.contains(|letter: char| self.is_exact || letter.is_alphanumeric()))
            .map(str::to_owned)
            .collect()
    }

    /// Where the solution first prints it on a screen.
    pub fn position(&self, screen: &RunScreen) -> Option<TextPosition> {
        let first = self.locator.find(screen).into_iter().next()?;
        Some(TextPosition { line: first.line, start: first.spans.first().map_or(0, |span| span.start) })
    }
}
