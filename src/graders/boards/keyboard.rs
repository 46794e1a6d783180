//! What the board programs ask that is beside the point, and how they read it.

use std::sync::LazyLock;

use regex::Regex;

use crate::assignment::Turn;
use crate::model::pattern;
use crate::read::{Prompt, tidy, words};

/// The cues with which a prompt speaks of ending the program.
pub const QUIT: &[&str] = &["quit", "exit", "stop", "end", "leave", "done", "finish"];
const START: &[&str] = &["start", "begin", "continue", "play", "see", "show", "reveal"];
const AGAIN: &[&str] =
    &["play", "again", "continue", "new", "another", "restart", "rematch", "replay", "keep", "go"];

/// The ways to offer a key for a purpose: "1 to play", "q = quit", "2) Quit", "[P]lay", "Yes (1)".
static OFFERS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
    [
        r#"(?i)(?:^|[\s(\[/,])['"<]?(?<key>-?\w+)['">)\]]? ?(?:to |for |if |= ?|-+>? )(?<purpose>[a-z]+(?: [a-z]{3,})*)"#,
        r"(?im)(?:^|[\s(\[])(?<key>\d|[a-z])(?:[.:)\]]|\s?-) ?(?<purpose>[a-z]{2,}(?: [a-z]{3,})*)",
        r"(?i)[(\[](?<purpose>(?<key>[a-z])[)\]][a-z]+)",
        r"(?i)(?<purpose>[a-z]{2,}(?: again)?) ?(?:[(\[]|= ?)(?<key>\d|[a-z])(?:[)\],\s]|$)",
    ]
    .map(pattern)
});

static CHOICES: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(\p{L}{1,4}) ?/ ?(n\p{L}{0,3})\b"));

/// The keys that a prompt offers, each with the words for what it does.
pub struct Menu(Vec<(String, Vec<String>)>);

impl Menu {
    pub fn new(turn: &Turn<'_>) -> Self {
        Self::read(&turn.transcript.since_input().merged())
    }

    fn read(raw: &str) -> Self {
        const MOST_LINES: usize = 6;
        const VERBS: [&str; 4] = ["type ", "enter ", "press ", "or "];
        let text = tidy(raw);
        let lines = text.lines().rev().filter(|line| line.contains(char::is_alphabetic)).take(MOST_LINES);
        let mut offers = Vec::new();
        for line in lines {
            for offer in OFFERS.iter().flat_map(|form| form.captures_iter(line)) {
                let (key, lower) = (&offer["key"], line.to_lowercase());
                let word = key.to_lowercase();
                let is_quoted =
                    ["'", "\""].iter().any(|quote| line.contains(&format!("{quote}{key}{quote}")));
                let is_ordered = VERBS.iter().any(|verb| lower.contains(&format!("{verb}{word} ")));
                let is_key = key.len() == 1 || key.parse::<i32>().is_ok() || is_quoted || is_ordered;
                if is_key && !["enter", "return", "anything", "any"].contains(&&*word) {
                    offers.push((key.to_owned(), words(&offer["purpose"].replace([')', ']'], ""))));
                }
            }
        }
        Self(offers)
    }

    pub fn is_about_quitting(&self) -> bool {
        self.key(QUIT).or_else(|| self.key(&["again", "rematch", "yes"])).is_some()
    }

    /// The key for a purpose that has one of these words, and does not deny it.
    pub fn key(&self, cues: &[&str]) -> Option<String> {
        let has = |purpose: &[String], cues: &[&str]| purpose.iter().any(|word| cues.contains(&&**word));
        let is_other = |purpose: &[String]| {
            cues != QUIT && (has(&purpose[..1], QUIT) || has(purpose, &["not", "how", "computer"]))
        };
        self.0
            .iter()
            .find(|(_, purpose)| has(purpose, cues) && !is_other(purpose))
            .map(|(key, _)| key.clone())
    }
}

pub fn prompt(turn: &Turn<'_>) -> Prompt {
    Prompt::new(&turn.transcript.since_input().merged())
}

/// Whether the program reads a whole line, which may hold several values or none.
pub fn reads_line(turn: &Turn<'_>) -> bool {
    turn.reader.contains("Line") || matches!(turn.reader, "read" | "readln" | "readChar" | "lines")
}

/// Whether the program will throw on anything but a number.
pub fn reads_number(turn: &Turn<'_>) -> bool {
    ["Int", "Long", "Short", "Byte", "Double", "Float"].iter().any(|kind| turn.reader.ends_with(kind))
}

/// The word in the letter case in which the prompt last shows it.
pub fn as_shown(turn: &Turn<'_>, word: &str) -> String {
    let text = tidy(&turn.transcript.since_input().merged());
    let mut shown = text.rsplit(|letter: char| !letter.is_alphanumeric());
    shown.find(|shown| shown.eq_ignore_ascii_case(word)).unwrap_or(word).to_owned()
}

/// The answer to a pause, to a request for a name, or to "type go to start".
pub fn small_talk(turn: &Turn<'_>, prompt: &Prompt) -> Option<String> {
    if prompt.is_pause() {
        let key = if reads_line(turn) { "" } else { "1" };
        Some(key.to_owned())
    } else if prompt.wants_name() && !reads_number(turn) {
        Some("Sam".to_owned())
    } else {
        Menu::read(&as_asked(turn, prompt)).key(START)
    }
}

/// The question in its own letter case.
fn as_asked(turn: &Turn<'_>, prompt: &Prompt) -> String {
    let (text, question) = (tidy(&turn.transcript.since_input().merged()), prompt.question());
    text.lines().rfind(|line| line.to_lowercase().contains(&question)).map_or(question.clone(), str::to_owned)
}

/// Yes or no, in a form that both the prompt and the reading method take.
pub fn yes_or_no(turn: &Turn<'_>, prompt: &Prompt, yes: bool) -> Option<String> {
    let offered = prompt.yes_or_no(yes)?;
    let on_menu = Menu::new(turn).key(&[if yes { "yes" } else { "no" }]);
    let answer = match offered {
        _ if turn.reader.ends_with("Boolean") => yes.to_string(),
        "y" | "n" | "yes" | "no" if reads_number(turn) => {
            on_menu.unwrap_or_else(|| u8::from(yes).to_string())
        }
        _ => on_menu.unwrap_or_else(|| as_shown(turn, offered)),
    };
    Some(answer)
}

/// The answers that say "go on" or "stop" to a question that may ask either, likeliest first.
pub fn again(turn: &Turn<'_>, prompt: &Prompt, goes_on: bool) -> Vec<String> {
    let menu = Menu::new(turn);
    let question = prompt.question();
    let asked = question.split(['?', '(', '[']).next().unwrap_or_default();
    let asks_to_quit =
        Prompt::new(asked).mentions(QUIT) && !Prompt::new(asked).mentions(&["again", "another", "continu"]);
    let yes = goes_on != asks_to_quit;
    let (wanted, unwanted) = if goes_on { (AGAIN, QUIT) } else { (QUIT, AGAIN) };
    if let Some(key) = menu.key(wanted).or_else(|| menu.key(&[if yes { "yes" } else { "no" }])) {
        return vec![key];
    }
    // With only the other choice on offer, any different key makes this one.
    if let Some(other) = menu.key(unwanted).or_else(|| menu.key(&[if yes { "no" } else { "yes" }])) {
        let keys: &[&str] = match (other.parse::<i32>().is_ok(), goes_on) {
            (true, _) => &["1", "0", "2"],
            (false, true) if question.contains("enter to") && reads_line(turn) => &["", "y"],
            (false, true) => &["y", "yes"],
            (false, false) => &["n", "no"],
        };
        return keys
            .iter()
            .filter(|key| !key.eq_ignore_ascii_case(&other))
            .map(|key| (*key).to_owned())
            .collect();
    }
    // In another language, yes is still offered first: "(s/n)", "oui/non".
    let pair = CHOICES
        .captures(&question)
        .filter(|pair| !(pair[1].starts_with(['y', 'n', 't', 'f'])) && !reads_number(turn));
    if let Some(pair) = pair {
        return vec![as_shown(turn, &pair[if yes { 1 } else { 2 }])];
    }
    let forms: &[&str] = match (turn.reader.ends_with("Boolean"), reads_number(turn), yes) {
        (true, _, true) => &["true"],
        (true, _, false) => &["false"],
        (_, true, true) => &["1"],
        (_, true, false) => &["0", "2"],
        (_, _, true) => &["y", "yes", "Y"],
        (_, _, false) => &["n", "no", "N"],
    };
    let gives_hint = prompt.mentions(&["y", "n", "yes", "true"]) || question.contains(['0', '1']);
    match yes_or_no(turn, prompt, yes) {
        Some(answer)
            if gives_hint && prompt.mentions(&["n", "no", "false"]) || answer.parse::<u8>().is_ok() =>
        {
            let mut cases = vec![answer.clone(), answer.to_lowercase()];
            cases.dedup();
            cases
        }
        _ => forms.iter().map(|form| (*form).to_owned()).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Stream, Transcript};

    fn answers(text: &str, reader: &str) -> [String; 2] {
        let mut transcript = Transcript::default();
        transcript.push(Stream::Out, text);
        let turn = Turn { transcript: &transcript, reader, line: 1 };
        [true, false].map(|goes_on| again(&turn, &prompt(&turn), goes_on).remove(0))
    }

    #[test]
    fn the_question_about_another_game_is_answered_in_its_own_terms() {
        for (text, reader, expected) in [
            ("Do you want to play again?", "next", ["y", "n"]),
            ("Play again (Y/N)? ", "nextLine", ["Y", "N"]),
            ("Play again? Type yes or no", "nextLine", ["yes", "no"]),
            ("Play again, true or false? ", "readBoolean", ["true", "false"]),
            ("Enter 1 to play again or 0 to quit: ", "nextInt", ["1", "0"]),
            ("Enter 0 to play again or 1 to quit: ", "nextInt", ["0", "1"]),
            ("Play again? 1 = yes, 2 = no", "nextInt", ["1", "2"]),
            ("Another game? Yes (0) or No (1)", "nextInt", ["0", "1"]),
            ("Otra vez? (S/N)", "next", ["S", "N"]),
            ("Rematch? (1/0)", "nextInt", ["1", "0"]),
            ("Do you want to quit? (y/n)", "next", ["n", "y"]),
            ("Red wins!\n1) Play again\n2) Quit\nYour choice: ", "nextInt", ["1", "2"]),
            ("[P]lay again or [Q]uit?", "next", ["P", "Q"]),
            ("Type 'again' to play again, anything else to stop", "next", ["again", "n"]),
            ("Press Enter to play again, or q to quit", "nextLine", ["", "q"]),
        ] {
            assert_eq!(answers(text, reader), expected, "{text}");
        }
    }
}
