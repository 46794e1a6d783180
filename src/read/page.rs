//! The outputs of several runs of one program, side by side, which shows what never changes.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use super::number::numbers_below;
use super::words::{head, tail};
use super::{Number, Terminal, tidy};
use crate::model::{Made, Origin, Run, Stream, Transcript, pattern};

/// One run's tidied output.
#[derive(Clone, Debug)]
pub struct Page {
    pub text: String,
    pub numbers: Vec<Number>,
    origins: Vec<Origin>,
    /// Where each line starts, and where one after the last would.
    starts: Vec<usize>,
    /// For each number, whether every run prints it there: a banner, a row number, an index.
    pub(super) fixed: Vec<bool>,
    /// For each number, whether it belongs to a listing of the data.
    pub listed: Vec<bool>,
    /// What was typed or passed as arguments, in the same order for every run.
    pub inputs: Vec<f64>,
}

/// What a run printed on standard output, and with `has_errors` on standard error too.
pub fn pages_of<'a>(runs: impl IntoIterator<Item = &'a Run>, has_errors: bool, ceiling: f64) -> Vec<Page> {
    together(runs.into_iter().map(|run| shown(&run.transcript, has_errors)).collect(), ceiling)
}

/// The texts in which to look for a result, in turn: standard output, and then both streams if that is more.
pub fn outputs(run: &Run) -> Vec<String> {
    let mut texts = vec![run.transcript.out(), run.transcript.merged()];
    texts.dedup();
    texts
}

/// Reads outputs that have no origins together. `ceiling` is as for [`numbers`](super::numbers).
pub fn pages<S: AsRef<str>>(outputs: impl IntoIterator<Item = S>, ceiling: f64) -> Vec<Page> {
    together(outputs.into_iter().map(|output| (tidy(output.as_ref()), Vec::new())).collect(), ceiling)
}

/// The tidied text, with a line break wherever Enter was pressed after a prompt, and its origins.
fn shown(transcript: &Transcript, has_errors: bool) -> (String, Vec<Origin>) {
    let (mut terminal, mut origins) = (Terminal::default(), Vec::new());
    for chunk in transcript.chunks.iter().filter(|chunk| has_errors || chunk.stream != Stream::Err) {
        if chunk.stream == Stream::In {
            let is_mid_line = terminal.shown.text.ends_with(|last| last != '\n');
            terminal.feed(if is_mid_line { "\n" } else { "" });
            continue;
        }
        terminal.feed(&chunk.text[..chunk.origins.first().map_or(chunk.text.len(), |first| first.start)]);
        for (origin, text) in chunk.pieces() {
            // A backspace may have rubbed out the pieces before.
            let start = terminal.shown.text.len();
            origins.truncate(origins.partition_point(|earlier: &Origin| earlier.start < start));
            origins.push(Origin { start, ..origin });
            terminal.feed(text);
        }
    }
    (terminal.shown.text, origins)
}

/// A piece that was made from one number is one number, whatever its commas, and no other runs into it.
fn numbers_by_origin(text: &str, origins: &[Origin], ceiling: f64) -> Vec<Number> {
    static DECIMAL_COMMA: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^\s*-?[0-9]+,([0-9]{1,2}|[0-9]{4,})\s*$"));
    let mut plain = text.to_owned();
    let ends = origins.iter().skip(1).map(|next| next.start).chain([text.len()]);
    for (origin, end) in origins.iter().zip(ends).filter(|(origin, _)| origin.made != Made::Literal) {
        let piece = text.get(origin.start..end).unwrap_or_default();
        if let Some(comma) = piece.find(',').filter(|_| DECIMAL_COMMA.is_match(piece)) {
            plain.replace_range(origin.start + comma..=origin.start + comma, ".");
        }
        if origin.made == Made::Number && text.get(..origin.start).is_some_and(|before| before.ends_with(','))
        {
            plain.replace_range(origin.start - 1..origin.start, ";");
        }
    }
    let is_one = |at: usize| origin_at(origins, at).is_some_and(|origin| origin.made == Made::Number);
    numbers_below(&plain, |at| if is_one(at) { f64::MAX } else { ceiling })
}

fn origin_at(origins: &[Origin], at: usize) -> Option<Origin> {
    origins[..origins.partition_point(|origin| origin.start <= at)].last().copied()
}

fn together(texts: Vec<(String, Vec<Origin>)>, ceiling: f64) -> Vec<Page> {
    let all: Vec<Vec<Number>> =
        texts.iter().map(|(text, origins)| numbers_by_origin(text, origins, ceiling)).collect();
    let mut places = Places::default();
    all.iter().for_each(|numbers| places.visit(numbers, |seen, _, value| seen.add(value)));
    let quorum = (all.len() / 2 + 1).max(2);
    let page = |((text, origins), numbers): ((String, Vec<Origin>), Vec<Number>)| {
        let mut fixed = vec![false; numbers.len()];
        places.visit(&numbers, |seen, at, _| fixed[at] |= !seen.differ && seen.runs >= quorum);
        let breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        let starts = [0].into_iter().chain(breaks).chain([text.len() + 1]).collect();
        Page { text, origins, starts, listed: vec![false; numbers.len()], numbers, fixed, inputs: Vec::new() }
    };
    texts.into_iter().zip(all).map(page).collect()
}

/// What the runs print at each place. A number is placed from the top, from the bottom, and along its own line.
#[derive(Default)]
struct Places {
    from_top: Vec<Sightings>,
    from_bottom: Vec<Sightings>,
    on_line: Vec<Vec<Sightings>>,
}

#[derive(Clone, Default)]
struct Sightings {
    last: f64,
    runs: usize,
    differ: bool,
}

impl Sightings {
    fn add(&mut self, value: f64) {
        self.differ |= self.runs > 0 && self.last != value;
        (self.last, self.runs) = (value, self.runs + 1);
    }
}

impl Places {
    /// Calls `action` at the three places of each number, with its position and its value.
    fn visit(&mut self, numbers: &[Number], mut action: impl FnMut(&mut Sightings, usize, f64)) {
        fn slot<T: Clone + Default>(all: &mut Vec<T>, at: usize) -> &mut T {
            all.resize(all.len().max(at + 1), T::default());
            &mut all[at]
        }
        let rows = numbers.chunk_by(|left, right| left.line == right.line);
        for (at, (turn, number)) in rows.flat_map(|row| row.iter().enumerate()).enumerate() {
            action(slot(&mut self.from_top, at), at, number.value);
            action(slot(&mut self.from_bottom, numbers.len() - at), at, number.value);
            action(slot(slot(&mut self.on_line, number.line), turn), at, number.value);
        }
    }
}

impl Page {
    /// The numbers that change from run to run.
    pub fn varying(&self) -> Vec<Number> {
        self.numbers
            .iter()
            .zip(&self.fixed)
            .filter(|(_, fixed)| !**fixed)
            .map(|(number, _)| *number)
            .collect()
    }

    /// The number as it was printed.
    pub fn spelling(&self, number: &Number) -> &str {
        &self.text[number.start..number.end]
    }

    /// Where the text at this place came from, if that is known.
    pub fn origin(&self, at: usize) -> Option<Origin> {
        origin_at(&self.origins, at)
    }

    /// Whether the number stands in the program's source.
    pub fn is_literal(&self, number: &Number) -> bool {
        self.origin(number.end - 1).is_some_and(|origin| origin.made == Made::Literal)
    }

    /// The numbers that do not stand in the program's source.
    pub fn computed(&self) -> impl Iterator<Item = &Number> {
        self.numbers.iter().filter(|number| !self.is_literal(number))
    }

    /// The line with this number, from 0.
    pub fn line(&self, line: usize) -> &str {
        &self.text[self.starts[line]..self.starts[line + 1] - 1]
    }

    /// What stands before the number on its line.
    pub fn before(&self, number: &Number) -> &str {
        &self.text[self.starts[number.line]..number.start]
    }

    /// What stands after the number on its line.
    pub fn after(&self, number: &Number) -> &str {
        &self.text[number.end..self.starts[number.line + 1] - 1]
    }

    /// The number's line, cut down to the part around it if the line is long.
    pub fn excerpt(&self, number: &Number) -> String {
        const REACH: usize = 90;
        let (before, after) = (self.before(number), self.after(number));
        let (near_before, near_after) = (tail(before, REACH), head(after, REACH));
        let cut = |near: &str, whole: &str| if near.len() < whole.len() { "…" } else { "" };
        let (opening, closing) = (cut(near_before, before), cut(near_after, after));
        format!("{opening}{near_before}{}{near_after}{closing}", self.spelling(number))
    }
}

/// The lines, trimmed, that all the pages have.
pub fn constant_lines(pages: &[&Page]) -> HashSet<String> {
    let lines = |page: &&Page| page.text.lines().map(|line| line.trim().to_owned()).collect();
    let common = pages.iter().map(lines).reduce(|common: HashSet<String>, lines| &common & &lines);
    common.filter(|_| pages.len() > 1).unwrap_or_default()
}
