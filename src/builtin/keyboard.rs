//! Answers to what the board programs ask that is beside the point.

use std::sync::LazyLock;

use regex::Regex;

use crate::assignment::Turn;
use crate::model::pattern;
use crate::read::{Prompt, QUIT, Reader};

const START: &[&str] = &["start", "begin", "continue", "play", "see", "show", "reveal"];
const AGAIN: &[&str] =
    &["play", "again", "continue", "new", "another", "restart", "rematch", "replay", "keep", "go"];

static CHOICES: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(\p{L}{1,4}) ?/ ?(n\p{L}{0,3})\b"));

pub fn prompt(turn: &Turn<'_>) -> Prompt {
    Prompt::new(&turn.transcript.since_input().merged())
}

pub fn reads_line(turn: &Turn<'_>) -> bool {
    Reader::of(turn.reader) == Reader::Line
}

pub fn reads_number(turn: &Turn<'_>) -> bool {
    Reader::of(turn.reader) == Reader::Number
}

/// The answer to a pause, to a request for a name, or to "type go to start".
pub fn small_talk(turn: &Turn<'_>, prompt: &Prompt) -> Option<String> {
    if prompt.is_pause() {
        Some(Reader::of(turn.reader).any_key().to_owned())
    } else if prompt.wants_name() && !reads_number(turn) {
        Some("Sam".to_owned())
    } else {
        prompt.key_to(START)
    }
}

pub fn yes_or_no(turn: &Turn<'_>, prompt: &Prompt, yes: bool) -> Option<String> {
    prompt.yes_or_no_for(Reader::of(turn.reader), yes)
}

/// The answers that say "go on" or "stop" to a question that may ask either, likeliest first.
pub fn again(turn: &Turn<'_>, prompt: &Prompt, goes_on: bool) -> Vec<String> {
    let (menu, reader, question) = (prompt.menu(), Reader::of(turn.reader), prompt.question());
    let asked = Prompt::new(question.split(['?', '(', '[']).next().unwrap_or_default());
    let asks_to_quit = asked.mentions(QUIT) && !asked.mentions(&["again", "another", "continu"]);
    let yes = goes_on != asks_to_quit;
    let key = |goes_on: bool, yes: bool| {
        menu.key(if goes_on { AGAIN } else { QUIT }).or_else(|| menu.key(&[if yes { "yes" } else { "no" }]))
    };
    if let Some(key) = key(goes_on, yes) {
        return vec![key];
    }
    // With only the other choice on offer, any different key makes this one.
    let Some(other) = key(!goes_on, !yes) else { return forms(prompt, reader, yes) };
    let keys: &[&str] = match (other.parse::<i32>().is_ok(), goes_on) {
        (true, _) => &["1", "0", "2"],
        (false, true) if question.contains("enter to") && reader == Reader::Line => &["", "y"],
        (false, true) => &["y", "yes"],
        (false, false) => &["n", "no"],
    };
    keys.iter().filter(|key| !key.eq_ignore_ascii_case(&other)).map(|key| (*key).to_owned()).collect()
}

/// The ways to say yes or no to a question that has no menu, likeliest first.
fn forms(prompt: &Prompt, reader: Reader, yes: bool) -> Vec<String> {
    let question = prompt.question();
    // In another language, yes is still offered first: "(s/n)", "oui/non".
    if let Some(pair) = CHOICES.captures(question)
        && !pair[1].starts_with(['y', 'n', 't', 'f'])
        && reader != Reader::Number
    {
        return vec![prompt.as_shown(&pair[if yes { 1 } else { 2 }])];
    }
    let shows_yes = prompt.mentions(&["y", "n", "yes", "true"]) || question.contains(['0', '1']);
    if let Some(answer) = prompt.yes_or_no_for(reader, yes)
        && (shows_yes && prompt.mentions(&["n", "no", "false"]) || answer.parse::<u8>().is_ok())
    {
        let mut cases = vec![answer.clone(), answer.to_lowercase()];
        cases.dedup();
        return cases;
    }
    let usual: &[&str] = match (reader, yes) {
        (Reader::Boolean, true) => &["true"],
        (Reader::Boolean, false) => &["false"],
        (Reader::Number, true) => &["1"],
        (Reader::Number, false) => &["0", "2"],
        (_, true) => &["y", "yes", "Y"],
        (_, false) => &["n", "no", "N"],
    };
    usual.iter().map(|form| (*form).to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Stream, Transcript};

    fn answers(text: &str, reader: &str) -> [String; 2] {
        let mut transcript = Transcript::default();
        transcript.push(Stream::Out, text);
        let turn = Turn { transcript: &transcript, reader, line: 1, draws: 0, reads: &Default::default() };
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
