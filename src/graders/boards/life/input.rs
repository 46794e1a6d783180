//! The size, the speed and the seed, given as arguments and as the answers to whatever prompts appear.

use std::collections::VecDeque;
use std::sync::LazyLock;

use regex::Regex;

use super::wishes::Wishes;
use crate::assignment::Turn;
use crate::graders::boards::keyboard::{self, Menu, QUIT};
use crate::model::pattern;
use crate::read::{Prompt, words};

static NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d+(\.\d+)?"));
/// A variable that is set from an argument.
static ARGUMENT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(\w+)\s*=[^=;,][^;,]*?\barg\w*\s*\[\s*(\d)\s*\]"));

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Speed,
    Generations,
    Density,
    Size,
    Side,
    Place,
}

const TOPICS: &[(Topic, &[&str])] = &[
    (
        Topic::Speed,
        &[
            "speed", "delay", "pause", "fast", "slow", "milli", "ms", "second", "fps", "sleep", "wait",
            "rate", "interval", "tempo", "time",
        ],
    ),
    (Topic::Generations, &["gen", "step", "iteration", "round", "cycle", "tick", "turns", "frames"]),
    (Topic::Density, &["dens", "prob", "percent", "chance"]),
    (Topic::Size, &["size", "dim", "big", "large", "side", "n"]),
    (Topic::Side, &["rows", "columns", "cols", "width", "height", "wide", "tall", "length", "m", "w", "h"]),
    (
        Topic::Place,
        &[
            "coord", "x", "y", "row", "col", "r", "c", "position", "location", "where", "cell", "seed",
            "point", "pair", "glider", "start",
        ],
    ),
];

/// The arguments that the source reads, each by what its variable is called.
pub fn arguments(source: &str, wishes: Wishes) -> (Vec<String>, Vec<Topic>) {
    let mut topics = [None; 10];
    for found in ARGUMENT.captures_iter(source) {
        let at = found[2].parse::<usize>().unwrap_or(0);
        topics[at] =
            topics[at].or(Some(Prompt::new(&words(&found[1]).join(" ")).topics(TOPICS).first().copied()));
    }
    // A program that skips its first argument gets only that one, as it would from a person.
    let reads_first = topics[0].is_some() || source.contains("s[0]");
    let count = topics.iter().rposition(Option::is_some).filter(|_| reads_first).map_or(1, |last| last + 1);
    let mut typist = Typist::new(wishes, source);
    let topic = |at: usize| topics[at].flatten().unwrap_or(if at == 0 { Topic::Size } else { Topic::Speed });
    let places = (0..count).filter(|&at| topic(at) == Topic::Place).count();
    typist.coordinates = if places > 2 {
        wishes.coordinates().into()
    } else {
        wishes.corner().map(|at| at.to_string()).into()
    };
    let mut value = |topic: Topic| match topic {
        Topic::Place => typist.coordinates.pop_front().unwrap_or_else(|| "2".to_owned()),
        _ => typist.amount(topic, ""),
    };
    ((0..count).map(|at| value(topic(at))).collect(), (0..count).map(topic).collect())
}

/// Answers one run's prompts.
pub struct Typist<'a> {
    wishes: Wishes,
    source: &'a str,
    /// The coordinates still to be typed, once the program has begun to ask for them.
    coordinates: VecDeque<String>,
    /// What each answer was about.
    pub topics: Vec<Topic>,
    /// Whether the program lets us choose how many cells are live.
    pub takes_any_cells: bool,
    /// Whether a prompt was answered without knowing what it asked.
    pub has_guessed: bool,
}

impl<'a> Typist<'a> {
    pub fn new(wishes: Wishes, source: &'a str) -> Self {
        Self {
            wishes,
            source,
            coordinates: VecDeque::new(),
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
        let is_count = prompt.mentions(&["many", "number", "amount"])
            && prompt.mentions(&["cells", "points", "coord", "seed", "pairs", "live", "alive"]);
        match self.topic(turn, &prompt) {
            _ if is_count
                && self.has_size()
                && !has_placed
                && !prompt.mentions(&["gen", "wide", "tall", "side"]) =>
            {
                self.takes_any_cells = true;
                self.topics.push(Topic::Place);
                self.coordinates = self.wishes.coordinates().into();
                Some(self.wishes.cells().len().to_string())
            }
            Some(Topic::Place) => self.place(turn, &prompt),
            Some(Topic::Speed) => {
                self.topics.push(Topic::Speed);
                Some(self.speed(turn, &prompt))
            }
            Some(topic) => {
                let both = keyboard::reads_line(turn)
                    && prompt.topics(&[(0, &["rows", "height"]), (1, &["col", "width"])]).len() == 2
                    && !prompt.mentions(&["size", "square"]);
                let first = self.amount(topic, &question);
                Some(if both { format!("{first} {}", self.amount(Topic::Side, &question)) } else { first })
            }
            None if has_started && keyboard::reads_line(turn) => Some(String::new()),
            None => {
                self.has_guessed = true;
                keyboard::small_talk(turn, &prompt).or(Some("1".to_owned()))
            }
        }
    }

    fn has_size(&self) -> bool {
        self.topics.iter().any(|topic| matches!(topic, Topic::Size | Topic::Side))
            || ARGUMENT.is_match(self.source)
    }

    /// What is asked for: by the prompt, else by the variable that takes the answer, else by order.
    fn topic(&self, turn: &Turn<'_>, prompt: &Prompt) -> Option<Topic> {
        let line = self.source.lines().nth((turn.line as usize).saturating_sub(1)).unwrap_or_default();
        let variable =
            Prompt::new(&words(line.split('=').next().unwrap_or_default()).pop().unwrap_or_default());
        let asked = Prompt::new(&prompt.question()).topics(TOPICS);
        let was_sized = self.topics.iter().any(|topic| matches!(topic, Topic::Size | Topic::Side));
        let is_placing = self.topics.last() == Some(&Topic::Place);
        let is_sized = |topic: &Topic| matches!(topic, Topic::Size | Topic::Side);
        let is_new = |topic: &Topic| *topic == Topic::Place || !self.topics.contains(topic);
        match asked.first() {
            // "Delay between generations" and "how fast should each generation go" ask for a speed.
            _ if asked.contains(&Topic::Speed)
                && !prompt.mentions(&["times"])
                && (was_sized || !asked.iter().any(is_sized)) =>
            {
                Some(Topic::Speed)
            }
            _ if !was_sized && asked.iter().any(is_sized) => asked.into_iter().find(is_sized),
            Some(Topic::Place)
                if !self.has_size() && !prompt.mentions(&["coord", "x", "y", "glider", "seed"]) =>
            {
                Some(Topic::Size)
            }
            Some(Topic::Size) if asked.contains(&Topic::Place) => Some(Topic::Place),
            Some(Topic::Side) if self.topics.len() > 1 && asked.contains(&Topic::Place) => Some(Topic::Place),
            Some(_) if prompt.mentions(&["times"]) => Some(Topic::Generations),
            Some(topic) => Some(*topic),
            None if is_placing && !self.coordinates.is_empty() => Some(Topic::Place),
            None => {
                let by_name = variable
                    .topics(TOPICS)
                    .first()
                    .copied()
                    .or(prompt.topics(TOPICS).into_iter().find(is_new));
                let is_list = turn.reader.starts_with("has") || turn.reader == "isEmpty" || is_placing;
                by_name.or((!self.has_size()).then_some(Topic::Size)).or(is_list.then_some(Topic::Place))
            }
        }
    }

    fn amount(&mut self, topic: Topic, question: &str) -> String {
        let sides = self.topics.iter().filter(|topic| matches!(topic, Topic::Size | Topic::Side)).count();
        self.topics.push(topic);
        match topic {
            Topic::Size if question.contains("pixel") && sides > 0 => {
                if question.contains("cell") { "12" } else { "600" }.to_owned()
            }
            Topic::Size | Topic::Side => self.wishes.size[sides.min(1)].to_string(),
            Topic::Generations => self.wishes.generations(),
            Topic::Density => "0".to_owned(),
            Topic::Speed | Topic::Place => if self.wishes.is_varied { "3" } else { "1" }.to_owned(),
        }
    }

    /// One end or the other of whatever the prompt offers.
    fn speed(&self, turn: &Turn<'_>, prompt: &Prompt) -> String {
        let (question, at) = (prompt.question(), usize::from(self.wishes.is_varied));
        let word = ["fast", "slow"][at];
        let mut offered: Vec<&str> = NUMBER
            .find_iter(&question)
            .map(|number| number.as_str())
            .filter(|number| *number != "0")
            .collect();
        offered.dedup();
        if let Some(key) = Menu::new(turn).key(&[word, ["faster", "slower"][at], ["fastest", "slowest"][at]])
        {
            key
        } else if let [first, .., last] = offered[..] {
            [first, last][at].to_owned()
        } else if prompt.mentions(&["slow"])
            && prompt.mentions(&["fast"])
            && !keyboard::reads_number(turn)
            && !prompt.mentions(&["milli", "ms", "number"])
        {
            keyboard::as_shown(turn, if prompt.mentions(&["f"]) { &word[..1] } else { word })
        } else if prompt.mentions(&["milli", "ms", "delay", "pause"]) && !prompt.mentions(&["seconds"]) {
            ["100", "300"][at].to_owned()
        } else {
            ["1", "3"][at].to_owned()
        }
    }

    /// The next coordinate or pair of them, and after the last whatever ends the list.
    fn place(&mut self, turn: &Turn<'_>, prompt: &Prompt) -> Option<String> {
        let shown = turn.transcript.merged().to_lowercase();
        let question = prompt.question();
        let ending = pattern(r#"(-1\b|negative|\bdone\b|\bq\b|\bstop\b|\bend\b|\bgo\b|blank|empty|ctrl)"#)
            .find_iter(&shown)
            .last()
            .map(|found| found.as_str());
        if !self.topics.contains(&Topic::Place) {
            let is_list = ending.is_some() || turn.reader.starts_with("has") || turn.reader == "isEmpty";
            let is_corner = !is_list
                && !pattern(r"\b(5|five|cells|pairs|(cell|point|coordinate) #?[01])\b").is_match(&question);
            let is_default = is_list && prompt.mentions(&["default"]) && !self.wishes.is_varied;
            self.takes_any_cells |= is_list;
            self.coordinates = self.wishes.coordinates().into();
            if is_corner && self.coordinates.len() > 2 {
                // The first pair serves as a corner, and the others follow if more are wanted.
                self.coordinates.make_contiguous().rotate_left(2 * usize::from(self.wishes.is_varied));
            }
            if is_default && keyboard::reads_line(turn) && matches!(ending, Some("blank" | "empty")) {
                self.coordinates.clear();
            }
        }
        self.topics.push(Topic::Place);
        if self.coordinates.is_empty() {
            return match ending {
                Some("blank" | "empty") => Some(String::new()),
                Some("-1" | "negative") if keyboard::reads_line(turn) && shown.contains("-1 -1") => {
                    Some("-1 -1".to_owned())
                }
                Some("-1" | "negative") => Some("-1".to_owned()),
                Some("ctrl") | None => None,
                Some(word) => Some(keyboard::as_shown(turn, word)),
            };
        }
        let names_one = prompt.topics(&[(0, &["x", "row", "r"]), (1, &["y", "col", "c"])]).len() == 1;
        if !keyboard::reads_line(turn) && !pattern(r"\b(x,y|row,col\w*|r,c)\b").is_match(&shown) || names_one
        {
            return self.coordinates.pop_front();
        }
        let comma =
            if pattern(r"\b(x, ?y|row, ?col\w*|r, ?c|\d,\d|comma)").is_match(&shown) { "," } else { " " };
        let is_all = prompt.mentions(&["pairs", "all", "list"])
            && prompt.mentions(&["separated", "one"])
            && !question.contains("per line")
            && ending.is_none();
        let pairs = if is_all { self.coordinates.len() / 2 } else { 1 };
        let mut pair =
            || Some(format!("{}{comma}{}", self.coordinates.pop_front()?, self.coordinates.pop_front()?));
        Some((0..pairs).filter_map(|_| pair()).collect::<Vec<_>>().join(if question.contains("semicolon") {
            ";"
        } else {
            " "
        }))
    }

    /// Answers a yes-or-no question: for the glider, for going on, and against anything random.
    fn decide(&mut self, turn: &Turn<'_>, prompt: &Prompt, has_started: bool) -> Option<String> {
        let is_placing = self.topics.last() == Some(&Topic::Place);
        let yes = if is_placing && prompt.mentions(&["another", "more", "add"]) {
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
            self.wishes.is_varied
        } else if prompt.mentions(&["default", "glider"]) {
            self.takes_any_cells = true;
            !self.wishes.is_varied
        } else {
            !prompt.mentions(&["random", "instruction", "rules"])
        };
        keyboard::yes_or_no(turn, prompt, yes)
    }

    /// Picks the glider from a list of patterns, or in a varied run the choice of one's own.
    fn choose(&mut self, turn: &Turn<'_>, prompt: &Prompt) -> Option<String> {
        let menu = Menu::new(turn);
        let own = menu.key(&["own", "custom", "coordinates", "manual", "manually"]);
        self.takes_any_cells |= own.is_some();
        let by_name = prompt.mentions(&["glider"])
            && prompt.mentions(&["pattern", "random", "blinker", "custom"])
            && !keyboard::reads_number(turn);
        let glider = menu
            .key(&["glider", "default"])
            .filter(|_| !prompt.mentions(&["size", "coord", "row", "col", "delay", "speed"]));
        let glider = glider.or_else(|| by_name.then(|| keyboard::as_shown(turn, "glider")))?;
        Some(own.filter(|_| self.wishes.is_varied).unwrap_or(glider))
    }
}
