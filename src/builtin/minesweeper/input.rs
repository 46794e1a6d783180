//! The three inputs, given as arguments and as the answers to whatever prompts appear.

use std::collections::VecDeque;

use crate::assignment::{InputSource, Reply, Turn};
use crate::builtin::keyboard;
use crate::model::Size;
use crate::read::{Prompt, QUIT};

/// No program needs more answers than this for one board.
const MOST_TURNS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Input {
    pub size: Size,
    pub p: f64,
}

impl Input {
    pub fn args(&self) -> [String; 3] {
        [self.size.0.to_string(), self.size.1.to_string(), self.p.to_string()]
    }

    pub fn squares(&self) -> usize {
        self.size.0 * self.size.1
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Topic {
    Rows,
    Columns,
    Chance,
}

const ORDER: [Topic; 3] = [Topic::Rows, Topic::Columns, Topic::Chance];
const NAMES: &[(Topic, &[&str])] = &[
    (Topic::Rows, &["row", "height", "tall", "high", "lines"]),
    (Topic::Columns, &["col", "width", "wide"]),
    (Topic::Chance, &["prob", "chance", "dens", "percent", "likel", "odds", "fraction", "decimal"]),
];
const LETTERS: &[(Topic, &[&str])] =
    &[(Topic::Rows, &["m"]), (Topic::Columns, &["n"]), (Topic::Chance, &["p"])];
/// Words that people use for either side.
const VAGUE: &[&str] = &["length", "long", "x", "y"];

/// How a program wants its answers, where its prompts leave that open.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Manner {
    /// What goes between values that share a line; with `None`, each has its own.
    pub separator: Option<&'static str>,
    /// Whether a line holds all three values, whatever the prompt names.
    pub all_at_once: bool,
    /// Whether the side that a vague prompt asks for first is the number of columns.
    pub columns_first: bool,
}

impl Manner {
    /// The ways to fill a line, likeliest first.
    pub const LINES: [Self; 4] = [
        Self { separator: Some(" "), all_at_once: false, columns_first: false },
        Self { separator: None, all_at_once: false, columns_first: false },
        Self { separator: Some(" "), all_at_once: true, columns_first: false },
        Self { separator: Some(","), all_at_once: true, columns_first: false },
    ];
}

/// Answers one run's prompts.
pub struct Typist {
    input: Input,
    manner: Manner,
    /// What is still to be typed, in the order in which it was asked for.
    pending: VecDeque<Topic>,
    in_percent: bool,
    turns: usize,
    /// Whether the program read a whole line, so that another manner might suit it better.
    pub read_lines: bool,
    /// Whether a prompt did not say which side it meant.
    pub was_vague: bool,
}

impl Typist {
    pub fn new(input: Input, manner: Manner) -> Self {
        Self {
            input,
            manner,
            pending: ORDER.into(),
            in_percent: false,
            turns: 0,
            read_lines: false,
            was_vague: false,
        }
    }

    /// The pending topics that the prompt names, in its order.
    fn asked(&self, prompt: &Prompt) -> Vec<Topic> {
        let question = Prompt::new(prompt.question());
        let readings = [question.topics(NAMES), question.topics(LETTERS), prompt.topics(NAMES)];
        let mut pending = readings.map(|topics| {
            topics.into_iter().filter(|topic| self.pending.contains(topic)).collect::<Vec<_>>()
        });
        // "Enter m, n and the probability" names only its last value in full.
        if pending[0] == [Topic::Chance] && pending[1].len() > 1 && !prompt.mentions(&["by", "x"]) {
            pending[0].clear();
        }
        // An introduction that speaks of the chance of a bomb does not ask for it first.
        pending[2].retain(|&topic| topic != Topic::Chance);
        pending.into_iter().find(|topics| !topics.is_empty()).unwrap_or_default()
    }

    fn values(&mut self, turn: &Turn<'_>, prompt: &Prompt) -> String {
        let asked = self.asked(prompt);
        let first_side = self.pending.contains(&Topic::Rows) && self.pending.contains(&Topic::Columns);
        if first_side && prompt.mentions(VAGUE) && asked.len() < 2 {
            self.was_vague = true;
            if self.manner.columns_first {
                self.input.size = (self.input.size.1, self.input.size.0);
            }
        }
        self.pending.retain(|topic| !asked.contains(topic));
        asked.iter().rev().for_each(|&topic| self.pending.push_front(topic));
        let question = prompt.question();
        self.in_percent |= (asked.contains(&Topic::Chance) || self.pending.len() == 1)
            && !["0.", "decimal", "fraction"].iter().any(|hint| question.contains(hint))
            && ["100", "%", "percent"].iter().any(|hint| question.contains(hint));
        self.read_lines |= keyboard::reads_line(turn);
        let count = match self.manner.separator {
            Some(_) if self.manner.all_at_once => self.pending.len(),
            Some(_) if keyboard::reads_line(turn) => asked.len().max(1),
            _ => 1,
        };
        let topics: Vec<Topic> = self.pending.drain(..count).collect();
        let values: Vec<String> = topics.into_iter().map(|topic| self.value(topic)).collect();
        values.join(self.manner.separator.unwrap_or_default())
    }

    fn value(&self, topic: Topic) -> String {
        match topic {
            Topic::Rows => self.input.size.0.to_string(),
            Topic::Columns => self.input.size.1.to_string(),
            Topic::Chance if self.in_percent => (self.input.p * 100.0).round().to_string(),
            Topic::Chance => self.input.p.to_string(),
        }
    }
}

impl InputSource for Typist {
    fn answer(&mut self, turn: &Turn<'_>) -> Reply {
        self.turns += 1;
        let prompt = keyboard::prompt(turn);
        let is_closing =
            self.pending.is_empty() || (offers_more(&prompt) && prompt.yes_or_no(true).is_some());
        let line = if self.turns > MOST_TURNS {
            None
        } else if is_closing {
            closing_answer(turn, &prompt)
        } else if self.asked(&Prompt::new(prompt.question())).is_empty() {
            let aside =
                keyboard::small_talk(turn, &prompt).or_else(|| keyboard::yes_or_no(turn, &prompt, true));
            aside.or_else(|| Some(self.values(turn, &prompt)))
        } else {
            Some(self.values(turn, &prompt))
        };
        line.map_or(Reply::EndOfInput, Reply::Line)
    }
}

/// Whether the prompt is about another board, or about quitting.
fn offers_more(prompt: &Prompt) -> bool {
    prompt.mentions(&["again", "another", "more", "new"]) || prompt.mentions(QUIT)
}

/// Once the board is shown: yes to its solution and to quitting, and no to another.
fn closing_answer(turn: &Turn<'_>, prompt: &Prompt) -> Option<String> {
    let offers_solution = prompt.mentions(&["solution", "solve", "answer", "reveal", "see", "show", "ready"]);
    let asks_to_quit = prompt.mentions(QUIT) && !prompt.mentions(&["again", "another"]);
    let agrees = asks_to_quit || (offers_solution && !offers_more(prompt));
    let farewell = prompt.menu().key(QUIT).filter(|_| !offers_solution);
    farewell
        .or_else(|| keyboard::yes_or_no(turn, prompt, agrees))
        .or_else(|| keyboard::small_talk(turn, prompt))
}
