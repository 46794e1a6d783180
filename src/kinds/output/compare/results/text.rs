//! Text that a program works out. It must appear exactly, in whatever wording.

use std::collections::{HashMap, HashSet};

use super::screen::{self, RunScreen, occurrences, own_words, varying, words};
use super::trial::{Candidate, Numbering, OutputTrial, Reading, TextPosition, trusted};
use crate::kinds::output::compare::quoting::quoted;
use crate::model::{Finding, Verdict};

/// Fixed text that is this like the solution's may be a typing error.
const NEARLY: f64 = 0.8;
/// How far down the next text of a list is looked for.
const MOST_LINES_BETWEEN: usize = 12;

pub struct TextReader<'a> {
    pub trials: &'a [OutputTrial],
    /// The texts that are due in each trial, and those of the grader's other results.
    pub due: &'a [Vec<String>],
    pub others: &'a [Vec<String>],
    pub name: &'a str,
    /// If not, letter case, punctuation and spacing are the student's choice.
    pub is_exact: bool,
}

/// One program's screens, ready to be searched.
struct TextSearch<'a> {
    text: &'a TextReader<'a>,
    /// The words that the program prints whatever its input.
    wording: HashSet<String>,
    /// Each trial's lines that may hold a result, with their positions.
    lines: Vec<Vec<(usize, String)>>,
    /// The punctuation that most often touches a result, on each side.
    usual_frame: (String, String),
}

impl TextReader<'_> {
    fn spelt(&self, text: &str) -> String {
        let kept = text.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), " ");
        if self.is_exact { text.to_owned() } else { kept.split_whitespace().collect::<Vec<_>>().join(" ") }
    }

    pub fn judge(&self) -> Reading {
        let search = TextSearch::new(self);
        let is_list = self.due.iter().any(|due| due.len() > 1);
        let found: Vec<Result<Option<TextPosition>, usize>> =
            (0..self.trials.len()).map(|at| search.in_order(at)).collect();
        let mut reading = Reading::right(found.iter().map(|own| own.ok().flatten()).collect());
        for (at, agreed) in found.iter().enumerate().filter_map(|(at, own)| Some((at, own.err()?))) {
            reading.verdicts[at] = self.missing(&search, at, agreed);
        }
        if is_list || found.iter().any(Result::is_err) {
            return reading;
        }
        if let Some(positions) = search.by_place() {
            return Reading::right(positions);
        }
        let mut listed = (0..self.trials.len()).filter(|at| search.is_only_listed(*at)).peekable();
        if listed.peek().is_none() {
            let cause = format!("{} is printed, but not always in the same place", self.name);
            return Reading::doubt(self.trials, &Finding::new(cause));
        }
        for at in listed {
            let detail =
                format!("{} is expected, but is only among the repeated input", quoted(&self.due[at][0]));
            let finding = Finding::new(format!("{} is wrong or missing", self.name)).detail(detail);
            reading.verdicts[at] = Verdict::Wrong(self.trials[at].quoted(finding));
        }
        reading
    }

    /// Whether every trial has its one text right after the same letters, as in `0xFF` or `iscba`.
    fn follows_fixed_letters(&self, search: &TextSearch<'_>) -> bool {
        let prefixes = |(due, lines): (&Vec<String>, &Vec<(usize, String)>)| -> HashSet<String> {
            let [due] = &due[..] else { return HashSet::new() };
            let tokens = lines.iter().filter_map(|(_, line)| {
                let (start, _) = line.rmatch_indices(due.as_str()).next()?;
                let ends = !line[start + due.len()..].starts_with(char::is_alphanumeric);
                line[..start].rsplit(|own: char| !own.is_alphanumeric()).next().filter(|_| ends)
            });
            // `null` is what a string that was never set adds in Java.
            tokens.filter(|prefix| screen::has_word(prefix) && *prefix != "null").map(str::to_owned).collect()
        };
        let all = self.due.iter().zip(&search.lines).filter(|(due, _)| !due.is_empty()).map(prefixes);
        self.trials.len() > 1
            && all.reduce(|one, other| &one & &other).is_some_and(|common| !common.is_empty())
    }

    /// The verdict on a trial in which only the first few texts were found.
    fn missing(&self, search: &TextSearch<'_>, at: usize, agreed: usize) -> Verdict {
        let trial = &self.trials[at];
        let Some(due) = self.due[at].get(agreed) else {
            let finding = Finding::new(format!("{} has too many lines", self.name));
            return Verdict::Wrong(trial.quoted(finding.detail(format!("the solution prints {agreed}"))));
        };
        let all: String = search.lines[at].iter().map(|(_, line)| format!("{line}\n")).collect();
        let items: Vec<&str> = due.split([' ', ',', ';']).filter(|item| !item.is_empty()).collect();
        let listed = |gap: &&str| items.len() > 1 && occurrences(&all, &items.join(gap)).next().is_some();
        let is_like = |(_, line): &&(usize, String)| {
            strsim::normalized_damerau_levenshtein(line, &self.spelt(due)) >= NEARLY
        };
        let is_mistyped = || {
            !self.is_exact
                && agreed == 0
                && search.lines[at].iter().filter(is_like).count() == self.due[at].len()
        };
        let expected = format!("{} is expected", quoted(due));
        let squeezed = |text: &str| text.split_whitespace().collect::<String>();
        let (cause, is_doubt) = if [", ", ",", "\n"].iter().any(listed) && !all.contains(due.as_str()) {
            ("has other separators than the solution's", true)
        } else if self.follows_fixed_letters(search) {
            ("runs into the letters before it", true)
        } else if is_mistyped() {
            ("is spelt differently", true)
        } else if agreed == 0
            && !all.contains(due.as_str())
            && all.to_lowercase().contains(&due.to_lowercase())
        {
            ("is wrong in its letter case", false)
        } else if agreed == 0 && !all.contains(due.as_str()) && squeezed(&all).contains(&squeezed(due)) {
            ("is wrong in its spaces", false)
        } else {
            ("is wrong or missing", false)
        };
        let detail = if agreed == 0 { expected } else { format!("after {agreed} right, {expected}") };
        let finding = trial.quoted(Finding::new(format!("{} {cause}", self.name)).detail(detail));
        if is_doubt { Verdict::Doubtful(finding) } else { Verdict::Wrong(finding) }
    }
}

/// The punctuation that touches a stretch of a line.
fn frame(line: &str, start: usize, end: usize) -> (String, String) {
    let is_mark = |letter: &char| !letter.is_alphanumeric() && !letter.is_whitespace();
    (
        line[..start].chars().rev().take_while(is_mark).collect(),
        line[end..].chars().take_while(is_mark).collect(),
    )
}

impl<'a> TextSearch<'a> {
    fn new(text: &'a TextReader<'a>) -> Self {
        let screens: Vec<&RunScreen> = text.trials.iter().map(|trial| &trial.actual).collect();
        let all = |screen: &&RunScreen| (0..screen.lines.len()).collect();
        let is_fixed =
            text.due.iter().any(|due| due.iter().any(|own| text.due.iter().all(|other| other.contains(own))));
        let kept =
            if is_fixed { screens.iter().map(all).collect() } else { varying(&screens, |line| &line.text) };
        let of_trial = |(screen, kept): (&&RunScreen, Vec<usize>)| {
            let lines = kept.into_iter().map(|at| (at, text.spelt(&screen.lines[at].text)));
            lines.filter(|(_, line)| !line.is_empty()).collect()
        };
        let lines: Vec<Vec<(usize, String)>> = screens.iter().zip(kept).map(of_trial).collect();
        let mut frames: HashMap<(String, String), usize> = HashMap::new();
        for (lines, due) in lines.iter().zip(text.due).filter_map(|(lines, due)| Some((lines, due.first()?)))
        {
            let found = lines
                .iter()
                .flat_map(|(_, line)| occurrences(line, due).map(|at| frame(line, at, at + due.len())));
            found.for_each(|frame| *frames.entry(frame).or_default() += 1);
        }
        let usual_frame =
            frames.into_iter().max_by_key(|(frame, count)| (*count, frame.clone())).unwrap_or_default().0;
        let least = screens.len().div_ceil(5).max(screens.len().min(2));
        Self { text, wording: own_words(screens, least), lines, usual_frame }
    }

    /// Where a line shows this text, and not as part of an echo or of a longer result.
    fn shows(&self, trial: usize, line: &str, due: &str) -> Vec<usize> {
        let screen = &self.text.trials[trial].actual;
        let known =
            || screen.input.iter().take(200).chain(&self.text.others[trial]).chain(&self.text.due[trial]);
        let stands_alone = |start: &usize| {
            let (start, end) = (*start, start + due.len());
            let within = |typed: &String| {
                typed.len() > due.len()
                    && occurrences(line, typed).any(|at| at <= start && end <= at + typed.len())
            };
            let (before, after) = (line[..start].trim_end(), line[end..].trim_start());
            let is_stray = |word: Option<&str>| {
                word.is_some_and(|word| {
                    screen::has_word(word)
                        && !word.contains(screen::is_ideograph)
                        && !words(word).all(|word| self.wording.contains(&word))
                })
            };
            let apart = |letter: char| !letter.is_alphanumeric();
            let (left, right) = frame(line, start, end);
            let is_typed =
                |marks: &str| marks.chars().any(|mark| screen.input.iter().any(|typed| typed.contains(mark)));
            !screen.input.iter().take(200).any(within)
                && (!is_stray(before.rsplit(apart).next())
                    || known().any(|own| before.ends_with(own.as_str())))
                && (!is_stray(after.split(apart).next())
                    || known().any(|own| after.starts_with(own.as_str())))
                && (left == self.usual_frame.0 || !is_typed(&left))
                && (right == self.usual_frame.1 || !is_typed(&right))
        };
        occurrences(line, due).filter(stands_alone).collect()
    }

    /// The line's words that are the program's own.
    fn key(&self, line: &str) -> Vec<String> {
        words(line).filter(|word| self.wording.contains(word)).collect()
    }

    /// Where a trial shows its first text, if it shows all in order and no more. Otherwise, how many it shows.
    fn in_order(&self, trial: usize) -> Result<Option<TextPosition>, usize> {
        let due: Vec<String> = self.text.due[trial].iter().map(|own| self.text.spelt(own)).collect();
        let lines = &self.lines[trial];
        let is_list = self.text.due.iter().any(|due| due.len() > 1);
        let from = |first: usize| {
            let (mut line, mut offset, mut found) = (first, 0, Vec::new());
            for own in &due {
                let shown = |at: usize| {
                    self.shows(trial, &lines[at].1, own)
                        .into_iter()
                        .find(|start| at > line || *start >= offset)
                };
                // One text follows another closely, or an echo of the input would supply those that are missing.
                let reach = if found.is_empty() { 1 } else { MOST_LINES_BETWEEN };
                let next = (line..lines.len().min(line + reach)).find_map(|at| Some((at, shown(at)?)));
                let (at, start) = next.ok_or(found.len())?;
                (line, offset) = (at, start + own.len());
                found.push((at, start));
            }
            let (first, last) = (found[0].0, line);
            let is_more = |at: usize, model: usize| {
                let Some((position, own)) = lines.get(at) else { return false };
                position.abs_diff(lines[model].0) <= 2
                    && self.key(own) == self.key(&lines[model].1)
                    && !self.text.others[trial].iter().any(|other| own.contains(other))
            };
            let on_lines: HashSet<usize> = found.iter().map(|(at, _)| *at).collect();
            let has_more = (first..last)
                .any(|at| !on_lines.contains(&at) && is_more(at, at - 1) && on_lines.contains(&(at - 1)))
                || (first < last && (is_more(last + 1, last) || (first > 0 && is_more(first - 1, first))))
                || due.last().is_some_and(|own| {
                    self.shows(trial, &lines[last].1, own).iter().any(|start| *start >= offset)
                });
            if is_list && has_more {
                Err(found.len())
            } else {
                Ok(TextPosition { line: lines[first].0, start: found[0].1 })
            }
        };
        if due.is_empty() {
            return Ok(None);
        }
        let mut best = 0;
        for first in 0..lines.len() {
            match from(first) {
                Ok(position) => return Ok(Some(position)),
                Err(agreed) => best = best.max(agreed),
            }
        }
        Err(best)
    }

    /// Whether a trial's text is part of its input, and only on lines of a kind that comes several times.
    fn is_only_listed(&self, trial: usize) -> bool {
        let (lines, Some(due)) = (&self.lines[trial], self.text.due[trial].first()) else { return false };
        let is_repeated =
            |line: &str| lines.iter().filter(|(_, other)| self.key(other) == self.key(line)).nth(1).is_some();
        let mut showing = lines.iter().filter(|(_, line)| !self.shows(trial, line, due).is_empty());
        self.text.trials[trial].actual.input.iter().any(|typed| occurrences(typed, due).next().is_some())
            && showing.all(|(_, line)| is_repeated(line))
    }

    /// Where each trial shows its one text, if lines that are never wrong show it in all.
    fn by_place(&self) -> Option<Vec<Option<TextPosition>>> {
        let (mut places, mut starts) = (Numbering::new(), Vec::new());
        let mut runs: Vec<Vec<Candidate<usize>>> = Vec::new();
        for (at, lines) in self.lines.iter().enumerate() {
            let due = self.text.due[at].first().map(|own| self.text.spelt(own));
            let found = lines.iter().filter_map(|(_, line)| Some(self.shows(at, line, due.as_ref()?).pop()));
            let found: Vec<Option<usize>> = found.collect();
            let candidate = |((_, line), start): (&(usize, String), &Option<usize>)| Candidate {
                place: places.of(self.key(line)),
                is_right: start.is_some(),
            };
            runs.push(lines.iter().zip(&found).map(candidate).collect());
            starts.push(found);
        }
        let of_trial = |(at, found): (usize, Vec<usize>)| {
            let position = found.last().and_then(|own| {
                Some(TextPosition { line: self.lines[at][*own].0, start: starts[at][*own]? })
            });
            (position.is_some() || self.text.due[at].is_empty()).then_some(position)
        };
        trusted(&runs).into_iter().enumerate().map(of_trial).collect()
    }
}
