//! The person at the keyboard, who answers each prompt by what it asks.

use crate::assignment::{Partner, Reply, Turn};
use crate::read::{Prompt, any_of, words};

/// Enough to press Enter for every card of the longest collection.
const MOST_TURNS: usize = 5000;
const QUITTING: &[&str] = &["quit", "exit", "stop", "end", "finish", "done"];
const DRAWING: &[&str] = &["draw", "pick", "flip", "turn", "deal", "card", "continue", "keep"];
const REPEATING: &[&str] = &["again", "another", "repeat", "more", "new", "rerun", "restart", "replay"];
const WHOLE_RUN: &[&str] = &["play", "run", "deck", "simulat", "game", "collection", "try", "start", "round"];

/// A value that the program may ask for, with the words of a prompt that asks for it.
#[derive(Clone, Debug)]
pub struct Input {
    pub cues: &'static [&'static str],
    pub value: i64,
}

#[derive(Clone, Debug, Default)]
pub struct Operator {
    /// The values not yet typed, in the order for prompts that do not say.
    pending: Vec<Input>,
    /// Whether all the values go on one line.
    pub together: bool,
    /// Whether to say yes to another card.
    pub keeps_drawing: bool,
    /// The student's lines at which a value was typed.
    served: Vec<u32>,
    /// The yes-or-no questions answered so far.
    agreed: Vec<String>,
    menu_visits: usize,
    turns: usize,
}

impl Operator {
    pub fn new(inputs: Vec<Input>) -> Self {
        Self { pending: inputs, ..Self::default() }
    }

    fn reply(&mut self, turn: &Turn<'_>) -> Option<String> {
        let prompt = Prompt::new(&turn.transcript.since_input().merged());
        let wants_number =
            ["Int", "Long", "Double", "Float", "Short"].iter().any(|kind| turn.reader.contains(kind));
        let wants_token = wants_number || matches!(turn.reader, "next" | "hasNext" | "readString");
        let any_key = if wants_token { "1" } else { "" }.to_owned();
        if prompt.is_pause() && !wants_number {
            return Some(any_key);
        }
        if let Some(key) = prompt.key_to(&["start", "begin"]).filter(|key| key.parse::<u8>().is_ok()) {
            return Some(key);
        }
        if prompt.wants_name() && !wants_number {
            return Some("Sam".to_owned());
        }
        if let Some(key) = self.choose(&prompt) {
            return key;
        }
        if let Some(answer) =
            self.decide(&prompt).filter(|answer| !wants_number || answer.parse::<u8>().is_ok())
        {
            return Some(answer.to_owned());
        }
        if let Some(value) = self.supply(&prompt) {
            self.served.push(turn.line);
            return Some(value);
        }
        let another_card =
            prompt.key_to(DRAWING).filter(|_| self.keeps_drawing && !prompt.mentions(WHOLE_RUN));
        let is_idle =
            !wants_number && !self.served.contains(&turn.line) && !prompt.mentions(&["how", "number"]);
        another_card.or_else(|| prompt.key_to(QUITTING)).or(is_idle.then_some(any_key))
    }

    /// Goes through a menu's items in turn, and then quits.
    fn choose(&mut self, prompt: &Prompt) -> Option<Option<String>> {
        let (quitting, others): (Vec<_>, Vec<_>) =
            prompt.menu().into_iter().partition(|(_, action)| any_of(&words(action), QUITTING));
        // Numbered cards or parts above "Choose N" are no menu.
        let asks_for_value = self.pending.first().is_some_and(|input| prompt.mentions(input.cues));
        if others.is_empty()
            || (quitting.is_empty() && (asks_for_value || !prompt.mentions(&["option", "choice", "part"])))
        {
            return None;
        }
        self.menu_visits += 1;
        Some(others.into_iter().chain(quitting).nth(self.menu_visits - 1).map(|(key, _)| key))
    }

    /// Says yes to whatever leads on to the answer, and no to doing it all again.
    fn decide(&mut self, prompt: &Prompt) -> Option<&'static str> {
        prompt.yes_or_no(true)?;
        let question = prompt.question();
        let is_next_card = self.keeps_drawing && prompt.mentions(DRAWING) && !prompt.mentions(WHOLE_RUN);
        let goes_on = is_next_card || !(prompt.mentions(REPEATING) || self.agreed.contains(&question));
        let asks_to_quit = prompt.mentions(&["quit", "exit"]) && !prompt.mentions(REPEATING) && !is_next_card;
        self.agreed.extend((!is_next_card).then_some(question));
        prompt.yes_or_no(goes_on || asks_to_quit)
    }

    fn supply(&mut self, prompt: &Prompt) -> Option<String> {
        let topics: Vec<_> = self.pending.iter().map(|input| input.cues).enumerate().collect();
        let asked = prompt.topics(&topics).first().copied().unwrap_or(0);
        let mut values = vec![(asked < self.pending.len()).then(|| self.pending.remove(asked))?];
        if self.together {
            values.append(&mut self.pending);
        }
        Some(values.iter().map(|input| input.value.to_string()).collect::<Vec<_>>().join(" "))
    }
}

impl Partner for Operator {
    /// A program that asks for more than there is to give has said all that it will.
    fn answer(&mut self, turn: &Turn<'_>) -> Reply {
        self.turns += 1;
        self.reply(turn).filter(|_| self.turns <= MOST_TURNS).map_or(Reply::Stop, Reply::Line)
    }
}
