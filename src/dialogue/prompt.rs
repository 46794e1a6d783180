//! A read that waits: what its reader takes, what the code does with the reply, and the keys on the screen.

use std::sync::LazyLock;

use regex::Regex;

use crate::assignment::Turn;
use crate::model::{Handling, Stream, pattern};
use crate::read::{letters, tidy};

/// How far above the cursor a menu may start.
const MENU_LINES: usize = 12;
/// How many bytes before the cursor are read.
const SCREEN_BYTES: usize = 1500;
const MOST_KEYS: usize = 8;
const LONGEST_KEY: usize = 12;

static TOKEN: LazyLock<Regex> = LazyLock::new(|| pattern(r"-?[0-9]+(?:\.[0-9]+)?|[A-Za-zÀ-ɏ]+|\p{Han}+"));
/// A word that punctuation sets off as a key: `(y/n)`, `'again'`, `[P]lay`, `q = quit`, `a) Deal`.
static SET_OFF: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"(\p{L}{1,5}) ?/ ?(\p{L}{1,5})|['"(\[<“‘](\p{L}{1,8})['")\]>”’]|(?m:^|\s)(\p{L}) ?[).:=]"#)
});

/// What the library method that waits will take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ReaderKind {
    Whole,
    Decimal,
    Boolean,
    /// A whole line, which may hold several values or none.
    Line,
    /// It waits on past an empty line.
    Word,
}

impl ReaderKind {
    fn of(method: &str) -> Self {
        let is_for = |types: &[&str]| types.iter().any(|name| method.contains(name));
        if is_for(&["Int", "Long", "Short", "Byte"]) {
            Self::Whole
        } else if is_for(&["Double", "Float", "Decimal"]) {
            Self::Decimal
        } else if is_for(&["Boolean"]) {
            Self::Boolean
        } else if is_for(&["Line", "lines", "Dialog", "readln", "readChar"]) || method == "read" {
            Self::Line
        } else {
            Self::Word
        }
    }

    pub fn takes_number(self) -> bool {
        matches!(self, Self::Whole | Self::Decimal)
    }
}

/// Tells a read from the program's others, in any run.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PromptId {
    pub line: u32,
    pub reader: ReaderKind,
    /// The letters of the last line on the screen, which part the callers of one helper. `None` if
    /// nothing was printed since the last reply.
    pub wording: Option<String>,
    /// Counts reads that are alike in all of that, and each take an input.
    pub nth: usize,
}

pub struct Prompt<'a> {
    pub id: PromptId,
    /// The end of what was printed since the last reply.
    pub screen: String,
    /// What the code does just after this read, and what it does anywhere.
    pub own: &'a Handling,
    pub anywhere: &'a Handling,
}

impl<'a> Prompt<'a> {
    pub fn new(turn: &Turn<'a>) -> Self {
        static UNKNOWN: LazyLock<Handling> = LazyLock::new(Handling::default);
        let chunks = &turn.transcript.chunks;
        let start = chunks.iter().rposition(|chunk| chunk.stream == Stream::In).map_or(0, |at| at + 1);
        let raw: String = chunks[start..].iter().map(|chunk| chunk.text.as_str()).collect();
        let cut =
            (raw.len().saturating_sub(SCREEN_BYTES)..).find(|at| raw.is_char_boundary(*at)).unwrap_or(0);
        let screen = tidy(&raw[cut..]);
        let wording = question_line(&screen, char::is_alphabetic).map(letters);
        Self {
            id: PromptId { line: turn.line, reader: ReaderKind::of(turn.reader), wording, nth: 0 },
            own: turn.reads.by_line.get(&turn.line).unwrap_or(&UNKNOWN),
            anywhere: &turn.reads.anywhere,
            screen,
        }
    }

    /// The lines nearest to the cursor, from the top.
    pub fn last_lines(&self, most: usize) -> Vec<&str> {
        let mut lines: Vec<&str> = lines_upwards(&self.screen).take(most).collect();
        lines.reverse();
        lines
    }

    /// Whether the reply is sure to be made a number.
    pub fn wants_number(&self) -> bool {
        self.id.reader.takes_number() || self.own.parses_whole || self.own.parses_decimal
    }

    /// Whether the reply is thrown away.
    pub fn is_pause(&self) -> bool {
        self.own.is_discarded && !self.id.reader.takes_number()
    }

    /// The least that gets past it.
    pub fn enter(&self) -> &'static str {
        if self.id.reader == ReaderKind::Word { "x" } else { "" }
    }

    /// The numbers in the question itself.
    pub fn numbers(&self) -> Vec<String> {
        let numbers =
            self.last_lines(1).into_iter().flat_map(tokens).filter(|token| token.parse::<f64>().is_ok());
        distinct(
            numbers
                .filter(|number| self.id.reader == ReaderKind::Decimal || !number.contains('.'))
                .map(str::to_owned),
        )
    }

    /// The keys of a numbered menu: numbers that count up from 0 or 1, in the question or one a line above it.
    pub fn menu(&self) -> Vec<String> {
        let lines = self.last_lines(MENU_LINES);
        let worded = lines.iter().filter(|line| line.contains(char::is_alphabetic));
        let firsts: Vec<&str> =
            worded.filter_map(|line| tokens(line).find(|token| token.parse::<i32>().is_ok())).collect();
        let in_line = lines.iter().rev().take(2).map(|line| tokens(line).collect::<Vec<_>>());
        let counted = |shown: Vec<&str>| {
            let keys = (1..=9).map(|key| key.to_string()).take_while(|key| shown.contains(&key.as_str()));
            let mut keys: Vec<String> = keys.collect();
            keys.extend((!keys.is_empty() && shown.contains(&"0")).then(|| "0".to_owned()));
            (keys.len() >= 2).then_some(keys)
        };
        in_line.chain([firsts]).find_map(counted).unwrap_or_default()
    }

    /// The words that the code compares replies with, if it does so after this read or the screen shows them.
    pub fn compared(&self) -> Vec<String> {
        let near = self.last_lines(MENU_LINES).join("\n").to_lowercase();
        let offered = self.offered();
        let is_shown = |key: &&String| {
            let key = key.to_lowercase();
            offered.iter().any(|word| word.to_lowercase() == key)
                || (key.len() > 1 && tokens(&near).any(|token| token == key))
        };
        let shown = self.anywhere.keys.iter().filter(is_shown);
        distinct(self.own.keys.iter().chain(shown).filter(|key| is_key(key)).cloned())
    }

    /// The words that the screen sets off as keys.
    pub fn offered(&self) -> Vec<String> {
        let near = self.last_lines(MENU_LINES).join("\n");
        let found =
            SET_OFF.captures_iter(&near).flat_map(|found| found.iter().skip(1).flatten().collect::<Vec<_>>());
        found.map(|word| word.as_str().to_owned()).collect()
    }

    /// The replies worth trying where no input is wanted. Those likeliest to say "no more" come first.
    pub(super) fn keys(&self) -> Vec<String> {
        let words = |words: &[&str]| words.iter().map(|word| (*word).to_owned()).collect::<Vec<_>>();
        let menu = self.menu();
        if self.id.reader == ReaderKind::Boolean {
            return words(&["false", "true"]);
        }
        if self.wants_number() && self.own.keys.is_empty() {
            return if menu.is_empty() {
                distinct([self.numbers(), words(&["1", "0", "2"])].concat())
            } else {
                menu
            };
        }
        let elsewhere = self.anywhere.keys.iter().filter(|key| is_key(key)).cloned();
        let compared = self.compared();
        let is_one_key = compared.len() < 2 && menu.is_empty();
        let mut keys = distinct(compared.into_iter().chain(self.offered()).chain(menu).chain(elsewhere));
        keys.truncate(MOST_KEYS - 2);
        keys.sort_by_key(|key| !(key.starts_with(['n', 'N']) && key.len() <= 4));
        // With one key only, anything else is the other choice.
        let at = if is_one_key { 0 } else { keys.len() };
        keys.insert(at, "n".to_owned());
        distinct([keys, words(&["y"])].concat())
    }

    /// The [keys](Self::keys), and then an empty line where that is a reply too.
    pub fn replies(&self) -> Vec<String> {
        let enter = (self.id.reader == ReaderKind::Line && !self.wants_number()).then(String::new);
        self.keys().into_iter().chain(enter).collect()
    }
}

fn lines_upwards(screen: &str) -> impl Iterator<Item = &str> {
    screen.lines().rev().filter(|line| !line.trim().is_empty())
}

/// The last line, or the one above it if only that has such a character: a bare `>` may stand below the question.
pub(super) fn question_line(screen: &str, is_text: fn(char) -> bool) -> Option<&str> {
    lines_upwards(screen).take(2).find(|line| line.contains(is_text)).or(lines_upwards(screen).next())
}

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    TOKEN.find_iter(text).map(|token| token.as_str())
}

fn is_key(text: &str) -> bool {
    (1..=LONGEST_KEY).contains(&text.chars().count())
        && text.chars().all(|letter| letter.is_alphanumeric() || letter == '-')
}

fn distinct(keys: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut kept = Vec::new();
    for key in keys {
        if !kept.contains(&key) && kept.len() < 2 * MOST_KEYS {
            kept.push(key);
        }
    }
    kept
}
