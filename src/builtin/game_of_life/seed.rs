//! Types the seed's coordinates, in the form that the prompts show.

use std::collections::VecDeque;
use std::sync::LazyLock;

use regex::Regex;

use super::setup::Setup;
use crate::assignment::Turn;
use crate::builtin::keyboard;
use crate::model::pattern;
use crate::read::Prompt;

/// What a program may offer for ending a list.
static TERMINATOR: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"-1\b|negative|\b(done|q|stop|end|go)\b|blank|empty|ctrl"));
/// A request for more than the glider's corner.
static SEVERAL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b(5|five|cells|pairs|(cell|point|coordinate) #?[01])\b"));
/// A pair that is read as one word.
static JOINED: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(x,y|row,col\w*|r,c)\b"));
static COMMA: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(x, ?y|row, ?col\w*|r, ?c|\d,\d|comma)"));

/// The coordinates that are still to be typed.
#[derive(Default)]
pub struct Coordinates(VecDeque<String>);

impl Coordinates {
    pub fn all(setup: Setup) -> Self {
        Self(setup.coordinates().into())
    }

    /// Those that suit the first prompt for the seed.
    pub fn asked_for(setup: Setup, turn: &Turn<'_>, prompt: &Prompt) -> Self {
        let mut left = Self::all(setup).0;
        let offers_default = prompt.mentions(&["default"])
            && keyboard::reads_line(turn)
            && matches!(terminator(&shown(turn)), Some("blank" | "empty"));
        if offers_default && !setup.is_varied {
            left.clear();
        } else if setup.is_varied && !takes_list(turn) && !SEVERAL.is_match(prompt.question()) {
            // The first pair serves as a corner, and the others follow if more are wanted.
            left.rotate_left(2);
        }
        Self(left)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The next coordinate or pair of them, and after the last whatever ends the list.
    pub fn reply(&mut self, turn: &Turn<'_>, prompt: &Prompt) -> Option<String> {
        let (shown, question) = (shown(turn), prompt.question());
        if self.is_empty() {
            return last_reply(turn, &shown);
        }
        let names_one = prompt.topics(&[(0, &["x", "row", "r"]), (1, &["y", "col", "c"])]).len() == 1;
        if names_one || !keyboard::reads_line(turn) && !JOINED.is_match(&shown) {
            return self.0.pop_front();
        }
        let wants_all = prompt.mentions(&["pairs", "all", "list"])
            && prompt.mentions(&["separated", "one"])
            && !question.contains("per line")
            && terminator(&shown).is_none();
        let comma = if COMMA.is_match(&shown) { "," } else { " " };
        let pair = || Some(format!("{}{comma}{}", self.0.pop_front()?, self.0.pop_front()?));
        let pairs: Vec<_> = std::iter::from_fn(pair).take(if wants_all { usize::MAX } else { 1 }).collect();
        Some(pairs.join(if question.contains("semicolon") { ";" } else { " " }))
    }
}

/// Whether the program takes cells until it is told to stop.
pub fn takes_list(turn: &Turn<'_>) -> bool {
    looks_ahead(turn) || terminator(&shown(turn)).is_some()
}

/// Whether the program asks if there is more input, as a loop over a list does.
pub fn looks_ahead(turn: &Turn<'_>) -> bool {
    turn.reader.starts_with("has") || turn.reader == "isEmpty"
}

/// The form of the list is often given once, before its first prompt.
fn shown(turn: &Turn<'_>) -> String {
    turn.transcript.merged().to_lowercase()
}

fn terminator(shown: &str) -> Option<&str> {
    TERMINATOR.find_iter(shown).last().map(|found| found.as_str())
}

/// The line that ends the list, or `None` to end the input.
fn last_reply(turn: &Turn<'_>, shown: &str) -> Option<String> {
    Some(match terminator(shown)? {
        "ctrl" => return None,
        "blank" | "empty" => String::new(),
        "-1" | "negative" if keyboard::reads_line(turn) && shown.contains("-1 -1") => "-1 -1".to_owned(),
        "-1" | "negative" => "-1".to_owned(),
        word => keyboard::prompt(turn).as_shown(word),
    })
}
