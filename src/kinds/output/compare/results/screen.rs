//! A run's output as lines, and what in them is wording, going by all of one program's runs.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::kinds::input::Input;
use crate::kinds::output::compare::printed::Printed;
use crate::model::pattern;
use crate::read::{numbers, tidy};

/// In a form, a number and a repeated piece of input.
pub const NUMBER: char = '\u{1}';
pub const ECHO: char = '\u{2}';

/// How many lines of input are looked for whole in each line of output.
const MOST_ECHOES: usize = 50;

static WORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"\p{L}+"));
/// How Java, Python and C print a `double` that is no number.
pub static NOT_FINITE: LazyLock<Regex> = LazyLock::new(|| pattern(r"-?(?:\b(?:NaN|nan|Infinity|inf)\b|∞)"));
static SIGN_BEFORE_CURRENCY: LazyLock<Regex> = LazyLock::new(|| pattern(r"-(\p{Sc})([0-9])"));

#[derive(Clone, Debug)]
pub struct PrintedLine {
    /// Without trailing spaces.
    pub text: String,
    /// How many values had been typed when it was printed.
    pub turn: usize,
    /// Whether the program read input before it ended this line.
    pub is_prompt: bool,
    /// Whether the program read input after it.
    pub precedes_read: bool,
    /// The text with its numbers and echoes masked, which is the same whenever the same code prints it.
    pub form: String,
    /// Where it repeats a whole line of input that has words.
    pub echoes: Vec<Range<usize>>,
}

/// What one run was given and what it printed. Blank lines are kept.
#[derive(Clone, Debug)]
pub struct RunScreen {
    /// The arguments, and each line that was typed.
    pub input: Vec<String>,
    pub input_numbers: Vec<f64>,
    pub lines: Vec<PrintedLine>,
}

impl RunScreen {
    /// One program's screens.
    pub fn all<'a>(runs: impl IntoIterator<Item = (&'a Input, &'a Printed)>) -> Vec<Self> {
        let mut screens: Vec<Self> =
            runs.into_iter().map(|(input, printed)| Self::new(input, printed)).collect();
        let own = own_words(&screens, 1);
        for screen in &mut screens {
            let mut echoes = screen.input_words();
            echoes.retain(|word| !own.contains(word));
            let is_echo = |typed: &&String| words(typed).any(|word| echoes.contains(&word));
            let typed: Vec<&String> = screen.input.iter().filter(is_echo).take(MOST_ECHOES).collect();
            for line in &mut screen.lines {
                line.form = form(&line.text, &typed, &echoes);
                let span =
                    |typed: &&String| occurrences(&line.text, typed).next().map(|at| at..at + typed.len());
                line.echoes = typed.iter().filter_map(span).collect();
            }
        }
        screens
    }

    fn new(input: &Input, printed: &Printed) -> Self {
        let mut lines = Vec::new();
        for (stretch, turn, precedes_read) in printed.stretches() {
            let text = tidy(stretch);
            for line in text.split_inclusive('\n') {
                let is_prompt = precedes_read && !line.ends_with('\n');
                let text = SIGN_BEFORE_CURRENCY.replace_all(line.trim_end(), "$1-$2").into_owned();
                lines.push(PrintedLine {
                    text,
                    turn,
                    is_prompt,
                    precedes_read,
                    form: String::new(),
                    echoes: Vec::new(),
                });
            }
        }
        let typed = input.typed();
        let input = input.args.iter().map(String::as_str).chain(typed.lines());
        let input: Vec<String> =
            input.map(|line| line.trim().to_owned()).filter(|line| !line.is_empty()).collect();
        let input_numbers =
            input.iter().flat_map(|line| numbers(line, 0.0)).map(|number| number.value).collect();
        Self { input, input_numbers, lines }
    }

    /// In lower case.
    pub fn input_words(&self) -> HashSet<String> {
        self.input.iter().flat_map(|line| words(line)).collect()
    }

    /// For each line, the nearest above it that has a word, unless input was read in between.
    pub fn headings(&self) -> Vec<Option<&PrintedLine>> {
        let mut last: Option<&PrintedLine> = None;
        let mut headings = Vec::new();
        for line in &self.lines {
            headings.push(last.filter(|heading| heading.turn == line.turn));
            last = if has_word(&line.form) { Some(line) } else { last };
        }
        headings
    }

    pub fn text(&self) -> String {
        self.lines.iter().map(|line| format!("{}\n", line.text)).collect()
    }
}

/// The runs of letters, in lower case.
pub fn words(text: &str) -> impl Iterator<Item = String> {
    WORD.find_iter(text).map(|word| word.as_str().to_lowercase())
}

pub fn has_word(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

/// The words that are printed in at least this many runs whose input does not hold them.
pub fn own_words<'a>(screens: impl IntoIterator<Item = &'a RunScreen>, least: usize) -> HashSet<String> {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for screen in screens {
        let printed: HashSet<String> = screen.lines.iter().flat_map(|line| words(&line.text)).collect();
        for word in &printed - &screen.input_words() {
            *counts.entry(word).or_default() += 1;
        }
    }
    counts.into_iter().filter(|(_, count)| *count >= least).map(|(word, _)| word).collect()
}

/// For each screen, the positions of its lines but those that every screen has, by this key.
pub fn varying<'a>(screens: &[&'a RunScreen], key: impl Fn(&'a PrintedLine) -> &'a str) -> Vec<Vec<usize>> {
    let tally = |screen: &&'a RunScreen| {
        let mut counts: HashMap<&str, usize> = HashMap::new();
        screen.lines.iter().for_each(|line| *counts.entry(key(line)).or_default() += 1);
        counts
    };
    let common = screens.iter().map(tally).reduce(|mut common, counts| {
        common.iter_mut().for_each(|(key, count)| *count = counts.get(key).map_or(0, |own| *own.min(count)));
        common
    });
    let own = |screen: &&'a RunScreen| {
        let mut left = common.clone().unwrap_or_default();
        let mut is_common =
            |line| left.get_mut(key(line)).filter(|count| **count > 0).map(|count| *count -= 1);
        let lines = screen.lines.iter().enumerate().filter(|(_, line)| !line.text.is_empty());
        lines.filter(|(_, line)| is_common(line).is_none()).map(|(at, _)| at).collect()
    };
    screens.iter().map(own).collect()
}

/// Where `part` stands in the text, and not within a longer word or a longer run of one symbol.
pub fn occurrences<'a>(text: &'a str, part: &'a str) -> impl Iterator<Item = usize> {
    let joins = |one: Option<char>, other: Option<char>| {
        let is_spelt = |letter: char| letter.is_alphanumeric() && !is_ideograph(letter);
        one.zip(other).is_some_and(|(one, other)| one == other || (is_spelt(one) && is_spelt(other)))
    };
    text.match_indices(part).map(|(at, _)| at).filter(move |at| {
        !joins(text[..*at].chars().next_back(), part.chars().next())
            && !joins(part.chars().next_back(), text[at + part.len()..].chars().next())
    })
}

/// Whether it is of a script that puts no spaces between words.
pub fn is_ideograph(letter: char) -> bool {
    matches!(letter, '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}')
}

fn form(text: &str, typed: &[&String], echoes: &HashSet<String>) -> String {
    let mut text = NOT_FINITE.replace_all(text, "0").into_owned();
    for line in typed {
        let found = occurrences(&text, line).next();
        if let Some(at) = found {
            text.replace_range(at..at + line.len(), &ECHO.to_string());
        }
    }
    if !echoes.is_empty() {
        let masked = |word: &Captures<'_>| match echoes.contains(&word[0].to_lowercase()) {
            true => ECHO.to_string(),
            false => word[0].to_owned(),
        };
        text = WORD.replace_all(&text, masked).into_owned();
    }
    let (mut masked, mut done) = (String::new(), 0);
    for number in numbers(&text, f64::MAX) {
        masked += &text[done.min(number.start)..number.start];
        masked.push(NUMBER);
        done = number.end;
    }
    masked += &text[done..];
    // A series of any length has one form, and padding is no part of it.
    static SERIES: LazyLock<Regex> = LazyLock::new(|| pattern(r"([\x01\x02])(?:[,;]*[\x01\x02])+[,;]?"));
    static PADDING: LazyLock<Regex> = LazyLock::new(|| pattern(r"\s*([\x01\x02])\s*|\s+"));
    let unpadded = PADDING.replace_all(masked.trim(), |found: &Captures<'_>| {
        found.get(1).map_or(" ", |mask| mask.as_str()).to_owned()
    });
    SERIES.replace_all(&unpadded, "$1").into_owned()
}
