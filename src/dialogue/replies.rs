//! Replies that a grader lists itself, each with the words by which a prompt may ask for it.

use super::prompt::Prompt;
use crate::assignment::{InputSource, Reply, Turn};
use crate::read::words;

/// A program that pauses more often than this is waiting in a loop.
const MOST_PAUSES: usize = 100;

pub struct Replies<'a> {
    unsaid: Vec<(&'a [String], &'a str)>,
    /// The words of the last question, for a program that asks once and reads several times.
    question: Vec<String>,
    pauses_left: usize,
}

impl<'a> Replies<'a> {
    pub fn new(replies: impl IntoIterator<Item = (&'a [String], &'a str)>) -> Self {
        let unsaid: Vec<_> = replies.into_iter().collect();
        Self { pauses_left: if unsaid.is_empty() { 0 } else { MOST_PAUSES }, unsaid, question: Vec::new() }
    }

    /// The position of the reply that the question asks for first.
    fn asked_for(&self) -> Option<usize> {
        let cues = |word: &String| {
            self.unsaid.iter().position(|(cues, _)| cues.iter().any(|cue| word.starts_with(cue)))
        };
        self.question.iter().find_map(cues)
    }
}

impl InputSource for Replies<'_> {
    fn answer(&mut self, turn: &Turn<'_>) -> Reply {
        let prompt = Prompt::new(turn);
        // An introduction may name every value, so the last sentence with a cue is the question.
        let lines = prompt.last_lines(2).join("\n");
        for sentence in lines.rsplit(['\n', '.', '!']).map(words).filter(|words| !words.is_empty()) {
            self.question = sentence;
            if self.asked_for().is_some() || prompt.is_pause() {
                break;
            }
        }
        let is_listed =
            self.asked_for().is_some() || self.unsaid.first().is_some_and(|(_, reply)| reply.is_empty());
        if prompt.is_pause() && !is_listed && self.pauses_left > 0 {
            self.pauses_left -= 1;
            return Reply::Line(String::new());
        }
        if self.unsaid.is_empty() {
            return Reply::EndOfInput;
        }
        Reply::Line(self.unsaid.remove(self.asked_for().unwrap_or(0)).1.to_owned())
    }
}
