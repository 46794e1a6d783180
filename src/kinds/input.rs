//! What a program is given on a case.

use std::sync::LazyLock;

use anyhow::Result;
use regex::{Captures, Regex};
use serde::{Deserialize, Serialize};

use super::generate::{Draws, Values};
use crate::assignment::Lab;
use crate::dialogue::Replies;
use crate::manifest::schema::Exchange;
use crate::model::{Case, Run, pattern};

static PLACEHOLDER: LazyLock<Regex> = LazyLock::new(|| pattern(r"\{([A-Za-z_][A-Za-z0-9_-]*)\}"));

/// What a program is given on one run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Input {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub args: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub stdin: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dialogue: Vec<Exchange>,
}

impl Input {
    /// The last line of `stdin` is ended, if it is not.
    pub fn new(args: Vec<String>, mut stdin: String) -> Self {
        if !stdin.is_empty() && !stdin.ends_with('\n') {
            stdin.push('\n');
        }
        Self { args, stdin, dialogue: Vec::new() }
    }

    /// The arguments, the standard input and the replies.
    fn texts(&self) -> impl Iterator<Item = &String> {
        self.args.iter().chain([&self.stdin]).chain(self.dialogue.iter().map(|exchange| &exchange.reply))
    }

    /// The names that stand in braces.
    pub fn placeholders(&self) -> impl Iterator<Item = &str> {
        self.texts()
            .flat_map(|text| PLACEHOLDER.find_iter(text))
            .map(|found| found.as_str().trim_matches(['{', '}']))
    }

    /// This input with drawn values for its placeholders. A list alone in an argument makes several.
    pub fn filled(&self, draws: &Draws, values: &Values) -> Self {
        let drawn = |name: &str| draws.get(name).zip(values.get(name));
        let fill = |text: &str| {
            let typed = |found: &Captures<'_>| drawn(&found[1]).map(|(draw, value)| draw.typed(value));
            PLACEHOLDER
                .replace_all(text, |found: &Captures<'_>| typed(found).unwrap_or_default())
                .into_owned()
        };
        let spread = |arg: &String| {
            let (draw, value) = drawn(arg.strip_prefix('{')?.strip_suffix('}')?)?;
            let items = value.as_array().filter(|_| draw.separator.is_none())?;
            Some(items.iter().map(|item| draw.typed(item)).collect())
        };
        let exchange = |own: &Exchange| Exchange { asks: own.asks.clone(), reply: fill(&own.reply) };
        Self {
            args: self.args.iter().flat_map(|arg| spread(arg).unwrap_or_else(|| vec![fill(arg)])).collect(),
            stdin: fill(&self.stdin),
            dialogue: self.dialogue.iter().map(exchange).collect(),
        }
    }

    /// All that is typed, with the replies in their listed order.
    pub fn typed(&self) -> String {
        let replies = self.dialogue.iter().map(|exchange| format!("{}\n", exchange.reply));
        self.stdin.clone() + &replies.collect::<String>()
    }

    /// The arguments and the typing, for a person to read.
    pub fn shown(&self) -> String {
        let args = shlex::try_join(self.args.iter().map(String::as_str)).unwrap_or_default();
        let heading = if args.is_empty() { args } else { format!("arguments: {args}\n") };
        (heading + &self.typed()).trim_end().to_owned()
    }

    /// Each value that is given or typed.
    pub fn values(&self) -> impl Iterator<Item = &str> {
        self.texts().flat_map(|text| text.split_whitespace())
    }

    pub fn is_numeric(&self) -> bool {
        self.values().all(|value| value.parse::<f64>().is_ok())
    }

    /// Runs a case on this input, just as it stands.
    pub fn run(&self, case: &Case, lab: &mut dyn Lab) -> Result<Run> {
        // Snapshots of other languages than Java were taken with every reply given at once.
        let stdin = if lab.classes().is_empty() { self.typed() } else { self.stdin.clone() };
        let case = Case { stdin, honour_seeds: true, ..case.clone().with_args(&self.args) };
        let mut replies = Replies::new(self.dialogue.iter().map(|own| (&own.asks[..], own.reply.as_str())));
        lab.run_interactive(&case, &mut replies)
    }
}
