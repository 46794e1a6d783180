//! What a program is given on a case, and the person who answers its prompts.

use std::sync::LazyLock;

use anyhow::Result;
use regex::{Captures, Regex};

use crate::assignment::{InputSource, Lab, Reply, Turn};
use crate::kinds::generate::{Draws, Values};
pub use crate::kinds::snapshots::Input;
use crate::manifest::schema::Exchange;
use crate::model::{Case, Limits, Run, Seed, pattern};
use crate::read::Prompt;

/// A program that pauses more often than this is waiting in a loop.
const MOST_PAUSES: usize = 100;

static PLACEHOLDER: LazyLock<Regex> = LazyLock::new(|| pattern(r"\{([A-Za-z_][A-Za-z0-9_-]*)\}"));

impl Input {
    /// The names that stand in braces.
    pub fn placeholders(&self) -> impl Iterator<Item = &str> {
        let replies = self.dialogue.iter().map(|exchange| &exchange.reply);
        let texts = self.args.iter().chain([&self.stdin]).chain(replies);
        texts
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

    pub fn run(&self, name: &str, seed: Seed, limits: Limits, lab: &mut dyn Lab) -> Result<Run> {
        // Only Java says when it waits for input, so other languages get every reply at once.
        let can_talk = !lab.classes().is_empty();
        let stdin = if can_talk { self.stdin.clone() } else { self.typed() };
        let case = Case { stdin, honour_seeds: true, ..Case::new(name, seed, limits).with_args(&self.args) };
        lab.run_interactive(&case, &mut Typist::new(&self.dialogue))
    }
}

struct Typist<'a> {
    unsaid: Vec<&'a Exchange>,
    /// What the last prompt asked for, for a program that asks once and reads several times.
    prompt: Prompt,
    pauses_left: usize,
}

impl<'a> Typist<'a> {
    fn new(dialogue: &'a [Exchange]) -> Self {
        let pauses_left = if dialogue.is_empty() { 0 } else { MOST_PAUSES };
        Self { unsaid: dialogue.iter().collect(), prompt: Prompt::new(""), pauses_left }
    }

    /// The position of the reply that the prompt asks for first.
    fn asked_for(&self) -> Option<usize> {
        let cues: Vec<Vec<&str>> =
            self.unsaid.iter().map(|exchange| exchange.asks.iter().map(String::as_str).collect()).collect();
        let topics: Vec<(usize, &[&str])> = cues.iter().map(Vec::as_slice).enumerate().collect();
        self.prompt.topics(&topics).first().copied()
    }
}

impl InputSource for Typist<'_> {
    fn answer(&mut self, turn: &Turn<'_>) -> Reply {
        let prompt = Prompt::new(&turn.transcript.since_input().merged());
        let is_pause = prompt.is_pause() && self.unsaid.first().is_none_or(|next| !next.reply.is_empty());
        if is_pause && self.pauses_left > 0 {
            self.pauses_left -= 1;
            return Reply::Line(String::new());
        }
        if self.unsaid.is_empty() {
            return Reply::EndOfInput;
        }
        if !prompt.question().is_empty() {
            self.prompt = prompt;
        }
        Reply::Line(self.unsaid.remove(self.asked_for().unwrap_or(0)).reply.clone())
    }
}
