//! What the board programs ask that is beside the point, and how they read it.

use std::sync::LazyLock;

use regex::Regex;

use crate::assignment::Turn;
use crate::read::Prompt;

/// "Type go to start", "-1 to quit", "'q' quits".
static KEYWORD: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?:^|[\s(\['"])(-?\w+)['")\]]? (?:to |for |= ?)([a-z]+)"#).expect("the pattern is valid")
});

/// The cues with which a prompt speaks of ending the program.
pub const QUIT: &[&str] = &["quit", "exit", "stop", "end", "leave"];
const START: &[&str] = &["start", "begin", "continue", "play", "see", "show", "reveal"];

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

/// What the prompt says to type for one of these purposes.
pub fn keyword(prompt: &Prompt, purposes: &[&str]) -> Option<String> {
    const NO_KEYS: [&str; 12] =
        ["enter", "return", "key", "you", "like", "want", "wish", "ready", "else", "anything", "or", "how"];
    let question = prompt.question();
    let mut offers = KEYWORD.captures_iter(&question);
    let offer = offers.find(|offer| purposes.contains(&&offer[2]) && !NO_KEYS.contains(&&offer[1]))?;
    Some(offer[1].to_owned())
}

/// The answer to a pause, to a request for a name, or to "type go to start".
pub fn small_talk(turn: &Turn<'_>, prompt: &Prompt) -> Option<String> {
    if prompt.is_pause() {
        let key = if reads_line(turn) { "" } else { "1" };
        Some(key.to_owned())
    } else if prompt.wants_name() && !reads_number(turn) {
        Some("Sam".to_owned())
    } else {
        keyword(prompt, START).filter(|_| prompt.mentions(&["type", "press", "enter"]))
    }
}

/// Yes or no, in a form that both the prompt and the reading method take.
pub fn yes_or_no(turn: &Turn<'_>, prompt: &Prompt, yes: bool) -> Option<String> {
    let offered = prompt.yes_or_no(yes)?;
    let answer = match offered {
        _ if turn.reader.ends_with("Boolean") => yes.to_string(),
        "y" | "n" | "yes" | "no" if reads_number(turn) => u8::from(yes).to_string(),
        _ => offered.to_owned(),
    };
    Some(answer)
}
