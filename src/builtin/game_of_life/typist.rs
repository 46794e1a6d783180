//! Answers a run's prompts, each by what it asks.

use std::sync::LazyLock;

use regex::Regex;

use super::seed::{self, Coordinates};
use super::setup::Setup;
use super::topic::Topic;
use crate::assignment::Turn;
use crate::builtin::keyboard;
use crate::model::pattern;
use crate::read::{Prompt, QUIT, words};

static NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d+(\.\d+)?"));

pub struct Typist<'a> {
    setup: Setup,
    source: &'a str,
    reads_arguments: bool,
    coordinates: Coordinates,
    /// What each answer was about.
    pub topics: Vec<Topic>,
    /// Whether the program lets us choose how many cells are live.
    pub takes_any_cells: bool,
    /// Whether a prompt was answered without knowing what it asked.
    pub has_guessed: bool,
}

impl<'a> Typist<'a> {
    pub fn new(setup: Setup, source: &'a str, reads_arguments: bool) -> Self {
        Self {
            setup,
            source,
            reads_arguments,
            coordinates: Coordinates::default(),
            topics: Vec::new(),
            takes_any_cells: false,
            has_guessed: false,
        }
    }

    /// The line to type, or `None` to end the input.
    pub fn reply(&mut self, turn: &Turn<'_>, has_started: bool) -> Option<String> {
        let prompt = keyboard::prompt(turn);
        let question = prompt.question();
        let has_placed = self.topics.contains(&Topic::Place);
        let offers_end = prompt.mentions(&["blank", "empty", "finish", "done"]) && !has_started;
        if prompt.is_pause() && !(offers_end || prompt.mentions(&["coord"])) || prompt.wants_name() {
            return keyboard::small_talk(turn, &prompt);
        }
        if prompt.yes_or_no(true).is_some() && !(prompt.mentions(&["x"]) && prompt.mentions(&["y"])) {
            return self.decide(turn, &prompt, has_started);
        }
        if let Some(choice) = self.choose(turn, &prompt).filter(|_| !has_placed) {
            return Some(choice);
        }
        if !has_placed && self.has_size() && asks_for_count(&prompt) {
            self.takes_any_cells = true;
            self.topics.push(Topic::Place);
            self.coordinates = Coordinates::all(self.setup);
            return Some(self.setup.cells().len().to_string());
        }
        match self.topic(turn, &prompt) {
            Some(Topic::Place) => self.place(turn, &prompt),
            Some(Topic::Speed) => {
                self.topics.push(Topic::Speed);
                Some(self.speed(turn, &prompt))
            }
            Some(topic) => {
                let both = keyboard::reads_line(turn)
                    && prompt.topics(&[(0, &["rows", "height"]), (1, &["col", "width"])]).len() == 2
                    && !prompt.mentions(&["size", "square"]);
                let first = self.amount(topic, question);
                Some(if both { format!("{first} {}", self.amount(Topic::Side, question)) } else { first })
            }
            None if has_started && keyboard::reads_line(turn) => Some(String::new()),
            None => {
                self.has_guessed = true;
                keyboard::small_talk(turn, &prompt).or(Some("1".to_owned()))
            }
        }
    }

    fn has_typed_size(&self) -> bool {
        self.topics.iter().any(|topic| topic.is_size())
    }

    fn has_size(&self) -> bool {
        self.reads_arguments || self.has_typed_size()
    }

    fn is_placing(&self) -> bool {
        self.topics.last() == Some(&Topic::Place)
    }

    fn topic(&self, turn: &Turn<'_>, prompt: &Prompt) -> Option<Topic> {
        let asked = Topic::all_in(&Prompt::new(prompt.question()));
        let Some(&first) = asked.first() else { return self.unnamed_topic(turn, prompt) };
        let size = asked.iter().copied().find(|topic| topic.is_size()).filter(|_| !self.has_typed_size());
        let (has_place, has_times) = (asked.contains(&Topic::Place), prompt.mentions(&["times"]));
        size.or(Some(match first {
            // "Delay between generations" and "how fast should each generation go" ask for a speed.
            _ if asked.contains(&Topic::Speed) && !has_times => Topic::Speed,
            Topic::Place if !self.has_size() && !prompt.mentions(&["coord", "x", "y", "glider", "seed"]) => {
                Topic::Size
            }
            Topic::Size if has_place => Topic::Place,
            Topic::Side if has_place && self.topics.len() > 1 => Topic::Place,
            _ if has_times => Topic::Generations,
            topic => topic,
        }))
    }

    /// Where the question does not say: by the variable that takes the answer, else by the lines above
    /// the question, else by order.
    fn unnamed_topic(&self, turn: &Turn<'_>, prompt: &Prompt) -> Option<Topic> {
        if self.is_placing() && !self.coordinates.is_empty() {
            return Some(Topic::Place);
        }
        let line = self.source.lines().nth((turn.line as usize).saturating_sub(1)).unwrap_or_default();
        let variable = words(line.split('=').next().unwrap_or_default()).pop().unwrap_or_default();
        let is_new = |topic: &Topic| *topic == Topic::Place || !self.topics.contains(topic);
        Topic::of_name(&variable)
            .or_else(|| Topic::all_in(prompt).into_iter().find(is_new))
            .or((!self.has_size()).then_some(Topic::Size))
            .or((seed::looks_ahead(turn) || self.is_placing()).then_some(Topic::Place))
    }

    fn amount(&mut self, topic: Topic, question: &str) -> String {
        let amount = if topic == Topic::Size && question.contains("pixel") && self.has_typed_size() {
            if question.contains("cell") { "12" } else { "600" }.to_owned()
        } else {
            self.setup.amount(topic, &self.topics)
        };
        self.topics.push(topic);
        amount
    }

    /// One end or the other of whatever the prompt offers.
    fn speed(&self, turn: &Turn<'_>, prompt: &Prompt) -> String {
        let (question, at) = (prompt.question(), usize::from(self.setup.is_varied));
        let word = ["fast", "slow"][at];
        let mut offered: Vec<&str> = NUMBER
            .find_iter(question)
            .map(|number| number.as_str())
            .filter(|number| *number != "0")
            .collect();
        offered.dedup();
        if let Some(key) = prompt.menu().key(&[word, ["faster", "slower"][at], ["fastest", "slowest"][at]]) {
            key
        } else if let [first, .., last] = offered[..] {
            [first, last][at].to_owned()
        } else if prompt.mentions(&["slow"])
            && prompt.mentions(&["fast"])
            && !keyboard::reads_number(turn)
            && !prompt.mentions(&["milli", "ms", "number"])
        {
            prompt.as_shown(if prompt.mentions(&["f"]) { &word[..1] } else { word })
        } else if prompt.mentions(&["milli", "ms", "delay", "pause"]) && !prompt.mentions(&["seconds"]) {
            ["100", "300"][at].to_owned()
        } else {
            ["1", "3"][at].to_owned()
        }
    }

    fn place(&mut self, turn: &Turn<'_>, prompt: &Prompt) -> Option<String> {
        if !self.topics.contains(&Topic::Place) {
            self.takes_any_cells |= seed::takes_list(turn);
            self.coordinates = Coordinates::asked_for(self.setup, turn, prompt);
        }
        self.topics.push(Topic::Place);
        self.coordinates.reply(turn, prompt)
    }

    /// Answers a yes-or-no question: for the glider, for going on, and against anything random.
    fn decide(&mut self, turn: &Turn<'_>, prompt: &Prompt, has_started: bool) -> Option<String> {
        let yes = if self.is_placing() && prompt.mentions(&["another", "more", "add"]) {
            self.takes_any_cells = true;
            !self.coordinates.is_empty()
        } else if has_started {
            !prompt.mentions(&["again", "restart", "change", "speed"])
                && (!prompt.mentions(QUIT) || prompt.mentions(&["continu", "next"]))
        } else if prompt
            .mentions(&["own", "custom", "coord", "yourself", "manual", "choose", "place", "enter"])
            && !prompt.mentions(&["default", "speed"])
        {
            self.takes_any_cells = true;
            self.setup.is_varied
        } else if prompt.mentions(&["default", "glider"]) {
            self.takes_any_cells = true;
            !self.setup.is_varied
        } else {
            !prompt.mentions(&["random", "instruction", "rules"])
        };
        keyboard::yes_or_no(turn, prompt, yes)
    }

    /// Picks the glider from a list of patterns, or in a varied run the choice of one's own.
    fn choose(&mut self, turn: &Turn<'_>, prompt: &Prompt) -> Option<String> {
        let menu = prompt.menu();
        let own = menu.key(&["own", "custom", "coordinates", "manual", "manually"]);
        self.takes_any_cells |= own.is_some();
        let by_name = prompt.mentions(&["glider"])
            && prompt.mentions(&["pattern", "random", "blinker", "custom"])
            && !keyboard::reads_number(turn);
        let glider = menu
            .key(&["glider", "default"])
            .filter(|_| !prompt.mentions(&["size", "coord", "row", "col", "delay", "speed"]));
        let glider = glider.or_else(|| by_name.then(|| prompt.as_shown("glider")))?;
        Some(own.filter(|_| self.setup.is_varied).unwrap_or(glider))
    }
}

/// Whether it asks how many cells are live.
fn asks_for_count(prompt: &Prompt) -> bool {
    prompt.mentions(&["many", "number", "amount"])
        && prompt.mentions(&["cells", "points", "coord", "seed", "pairs", "live", "alive"])
        && !prompt.mentions(&["gen", "wide", "tall", "side"])
}
