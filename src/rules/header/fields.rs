//! Which of the four fields the lines of a header give.

use super::stamps::{Stamped, has_year, is_short_date};
use super::words::{self, Class, Label, Title, Word, weight};

/// A line of this many words that has no full stop probably runs on into the next.
const WRAPPED_WORDS: usize = 8;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Given {
    #[default]
    No,
    Perhaps,
    Yes,
}

impl Given {
    fn raise(&mut self, to: Self, condition: bool) {
        if condition {
            *self = to.max(*self);
        }
    }
}

#[derive(Default)]
pub struct Header {
    pub author: Given,
    pub description: Given,
    pub date: Given,
    pub version: Given,
}

impl Header {
    pub fn read(lines: &[&str], title: &Title) -> Self {
        let mut header = Self::default();
        let mut is_mid_sentence = false;
        for line in join_bare_labels(lines) {
            let stamped = Stamped::of(&line);
            header.date.raise(Given::Yes, stamped.has_date);
            header.version.raise(Given::Yes, stamped.has_version);
            let mut label = None;
            for part in parts(&stamped.rest) {
                let (own_label, value) = split_label(&part);
                label = own_label.or(label).filter(|_| part != "|");
                if value.contains(char::is_alphanumeric) {
                    is_mid_sentence = header.read_part(label.take(), value, title, is_mid_sentence);
                }
            }
            is_mid_sentence &= line.split_whitespace().count() >= WRAPPED_WORDS && !line.ends_with('.');
        }
        header
    }

    /// Takes in one phrase, and says whether it was part of a description.
    fn read_part(&mut self, label: Option<Label>, value: &str, title: &Title, is_mid_sentence: bool) -> bool {
        let words = Word::all(value, title);
        let is_filled = words.iter().any(|word| word.class != Class::Frame) && !value.starts_with(['<', '[']);
        let has_digit = value.contains(|letter: char| letter.is_ascii_digit());
        self.date.raise(Given::Yes, is_short_date(value) || (label == Some(Label::Date) && has_digit));
        self.date.raise(Given::Perhaps, has_year(value));
        match label {
            Some(Label::Author) => self.author.raise(Given::Yes, is_filled && !title.is(value)),
            Some(Label::Description) => self.description.raise(Given::Yes, is_filled),
            Some(Label::Title) => {
                self.description.raise(Given::Perhaps, is_filled);
                self.description.raise(Given::Yes, describes(&words));
            }
            None if words.iter().all(|word| word.class != Class::Teacher) => {
                return self.read_unlabelled(&words, is_mid_sentence || value.ends_with('.'));
            }
            _ => {}
        }
        matches!(label, Some(Label::Description | Label::Title))
    }

    fn read_unlabelled(&mut self, words: &[Word], is_in_sentence: bool) -> bool {
        let is_bare_name = words::is_bare_name(words) && (words[0].is_capitalised || !is_in_sentence);
        let name = if is_bare_name { Some(0..words.len()) } else { words::name_within(words) };
        let rest = name.clone().map(|name| [&words[..name.start], &words[name.end..]].concat());
        let is_description = match rest {
            // Once the author is known, proper nouns among other words belong to the description.
            Some(rest) if self.author == Given::Yes && weight(&rest, &[Class::Frame]) < rest.len() => true,
            Some(rest) => describes(&rest),
            None => describes(words),
        };
        // A second phrase like a name may be a description in two words.
        self.description.raise(
            Given::Perhaps,
            is_bare_name && self.author == Given::Yes && words.len() == 2 && !words[1].is_capitalised,
        );
        self.description.raise(Given::Yes, is_description);
        self.author.raise(Given::Yes, name.is_some());
        let runs_on = words.iter().skip(1).any(|word| word.class != Class::Frame && !word.is_capitalised);
        is_description || (name.is_none() && (is_in_sentence || runs_on))
    }
}

/// A title alone is no description.
fn describes(words: &[Word]) -> bool {
    let own = weight(words, &[Class::Common, Class::Unknown]);
    own >= 1 && own + weight(words, &[Class::Title]) >= 2
}

/// Joins a line that is only a label to the next, unless that has a label of its own.
fn join_bare_labels(lines: &[&str]) -> Vec<String> {
    let mut joined: Vec<String> = Vec::new();
    for line in lines {
        match joined.last_mut() {
            Some(last) if words::label(last).is_some() && split_label(line).0.is_none() => {
                *last = format!("{}: {line}", last.trim_end_matches(':'));
            }
            _ => joined.push((*line).to_owned()),
        }
    }
    joined
}

/// The phrases of a line. Each `|` that stands for a date or a version is a phrase of its own.
fn parts(line: &str) -> Vec<String> {
    let spaced = line.replace('|', ",|,").replace(" @", ",@");
    let spaced = [" - ", " -- ", " / ", "\t"].iter().fold(spaced, |line, gap| line.replace(gap, ","));
    let mut parts = Vec::new();
    for phrase in spaced.split([',', ';', '–', '—', '·', '•', '(', ')', '，']) {
        let mut part = String::new();
        for word in phrase.split_whitespace() {
            let is_label = |text: &str| word.ends_with(':') && words::label(text).is_some();
            if is_label(word) && !is_label(&format!("{part}{word}")) {
                parts.push(std::mem::take(&mut part));
            }
            part.extend([if part.is_empty() { "" } else { " " }, word]);
            // A full stop ends the author's name, unless it follows an initial or a title.
            if word.len() > 4 && word.ends_with('.') && split_label(&part).0 == Some(Label::Author) {
                parts.push(std::mem::take(&mut part));
            }
        }
        parts.push(part);
    }
    parts
}

/// A known label, and what follows it.
fn split_label(part: &str) -> (Option<Label>, &str) {
    let (first, rest) = part.split_once(' ').unwrap_or((part, ""));
    let needs_no_colon = first.starts_with('@')
        || ["author", "name", "description", "date", "by"]
            .iter()
            .any(|word| first.eq_ignore_ascii_case(word));
    let forms = [part.split_once([':', '=']), needs_no_colon.then_some((first, rest))];
    let labelled =
        forms.into_iter().flatten().find_map(|(label, value)| Some((words::label(label)?, value.trim())));
    labelled.map_or((None, part), |(label, value)| (Some(label), value))
}
