//! The solution's lines, sorted by their form: the wording, and the holes in it.

use std::collections::BTreeSet;
use std::ops::Range;

use super::marks::{LineId, MarkedSpans, SpanKind};
use crate::kinds::output::compare::results::screen::{PrintedLine, RunScreen, has_word, words};
use crate::kinds::output::compare::results::template::{OTHER_NUMBER, OTHER_TEXT, RESULT, SERIES};
use crate::kinds::output::compare::results::value::{Comma, PrintedNumber};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FormPart {
    Wording(String),
    Echo,
    Text,
    /// One number, or several with nothing but a separator between them.
    Series,
}

/// A line, and the numbers of each of its series.
pub struct Instance<'a> {
    pub id: LineId,
    pub line: &'a PrintedLine,
    pub series: Vec<Vec<PrintedNumber>>,
}

impl Instance<'_> {
    /// What stands between one number of a series and the next.
    fn gap_after(&self, series: usize, number: usize) -> &str {
        let numbers = &self.series[series];
        &self.line.text[numbers[number].end()..numbers[number + 1].position.start]
    }
}

pub struct LineForm<'a> {
    pub parts: Vec<FormPart>,
    /// The heading that tells it from the same form elsewhere on a screen.
    pub under: Option<String>,
    /// In the order of the runs, and of each one's lines.
    pub instances: Vec<Instance<'a>>,
}

/// What a template shows as its result: one part, or one number of a series.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hole {
    pub part: usize,
    pub number: Option<usize>,
}

pub fn forms<'a>(screens: &'a [RunScreen], lines: &[LineId], marks: &MarkedSpans) -> Vec<LineForm<'a>> {
    let comma = Comma::meanings(screens)[0];
    let mut forms: Vec<LineForm<'a>> = Vec::new();
    for &id in lines {
        let line = &screens[id.0].lines[id.1];
        let (parts, series) = parts(
            line,
            PrintedNumber::on_line(&screens[id.0], id.1, comma),
            marks.get(&id).map_or(&[], |own| own),
        );
        let instance = Instance { id, line, series };
        match forms.iter_mut().find(|form| form.parts == parts) {
            Some(form) => form.instances.push(instance),
            None => forms.push(LineForm { parts, under: None, instances: vec![instance] }),
        }
    }
    let mut headings: Vec<(LineId, String)> = Vec::new();
    for form in forms.iter().filter(|form| form.has_words()) {
        headings.extend(form.instances.iter().map(|own| (own.id, form.template(None))));
    }
    headings.sort();
    forms.into_iter().flat_map(by_signs).flat_map(|form| by_heading(form, &headings)).collect()
}

/// Splits a form whose lines in every run differ by the signs between their numbers, as `3 + 4` and `3 * 4` do.
fn by_signs(form: LineForm<'_>) -> Vec<LineForm<'_>> {
    let signs = |own: &Instance<'_>| -> Vec<String> {
        let all = own
            .series
            .iter()
            .enumerate()
            .flat_map(|(at, series)| (1..series.len()).map(move |next| (at, next - 1)));
        all.map(|(series, number)| own.gap_after(series, number).trim().to_owned()).collect()
    };
    let runs: BTreeSet<Vec<Vec<String>>> = form.runs().map(|run| run.iter().map(signs).collect()).collect();
    let has_fixed_lengths =
        (0..form.instances[0].series.len()).all(|series| form.length_of(series).is_some());
    if runs.len() > 1 || !has_fixed_lengths {
        return vec![form];
    }
    let mut split: Vec<LineForm<'_>> = Vec::new();
    for instance in form.instances {
        match split.iter_mut().find(|own| signs(&own.instances[0]) == signs(&instance)) {
            Some(own) => own.instances.push(instance),
            None => {
                split.push(LineForm { parts: form.parts.clone(), under: None, instances: vec![instance] })
            }
        }
    }
    split
}

/// Splits a form without words, if on one screen it stands under several headings.
fn by_heading<'a>(form: LineForm<'a>, headings: &[(LineId, String)]) -> Vec<LineForm<'a>> {
    let heading = |id: LineId| {
        let above = headings[..headings.partition_point(|(own, _)| *own < id)].last();
        above.filter(|(own, _)| own.0 == id.0).map(|(_, heading)| heading.clone())
    };
    let is_titled =
        |text: &Option<String>| text.as_ref().is_some_and(|text| text.ends_with(':') || text.contains(' '));
    let splits = |run: &[Instance<'_>]| {
        let found: BTreeSet<_> = run.iter().map(|own| heading(own.id)).collect();
        found.len() > 1 && found.iter().all(is_titled)
    };
    if form.has_words() || !form.runs().any(splits) {
        return vec![form];
    }
    let mut split: Vec<LineForm<'a>> = Vec::new();
    for instance in form.instances {
        let under = heading(instance.id);
        match split.iter_mut().find(|own| own.under == under) {
            Some(own) => own.instances.push(instance),
            None => split.push(LineForm { parts: form.parts.clone(), under, instances: vec![instance] }),
        }
    }
    split
}

fn parts(
    line: &PrintedLine,
    numbers: Vec<PrintedNumber>,
    marks: &[(Range<usize>, SpanKind)],
) -> (Vec<FormPart>, Vec<Vec<PrintedNumber>>) {
    let is_marked = |own: &PrintedNumber| {
        marks.iter().any(|(span, _)| span.start < own.end() && own.position.start < span.end)
    };
    let numbers = numbers
        .into_iter()
        .filter(|own| !is_marked(own))
        .map(|own| (own.position.start..own.end(), FormPart::Series, Some(own)));
    let part = |mark: &SpanKind| if *mark == SpanKind::Echo { FormPart::Echo } else { FormPart::Text };
    let mut holes: Vec<_> =
        marks.iter().map(|(span, mark)| (span.clone(), part(mark), None)).chain(numbers).collect();
    holes.sort_by_key(|(span, ..)| span.start);
    let (mut parts, mut series, mut done) = (Vec::new(), Vec::<Vec<PrintedNumber>>::new(), 0);
    for (span, part, number) in holes {
        let gap = line.text.get(done..span.start).unwrap_or_default();
        done = span.end;
        let letters = gap.chars().filter(|letter| letter.is_alphabetic()).count();
        let joins = parts.last() == Some(&FormPart::Series) && letters <= 1 && !gap.contains([':', '=', '|']);
        match (number, series.last_mut()) {
            (Some(number), Some(last)) if joins => last.push(number),
            (number, _) => {
                let gap = if parts.is_empty() { gap.trim_start() } else { gap };
                parts.extend(wording(gap).into_iter().chain([part]));
                series.extend(number.map(|own| vec![own]));
            }
        }
    }
    let rest = &line.text[done..];
    let is_separator = parts.last() == Some(&FormPart::Series) && matches!(rest.trim(), "," | ";");
    parts.extend(wording(if parts.is_empty() { rest.trim_start() } else { rest }).filter(|_| !is_separator));
    (parts, series)
}

/// The text with single spaces. Padding after a sign such as `$` is dropped.
fn wording(text: &str) -> Option<FormPart> {
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let space = |is_there: bool| if is_there { " " } else { "" };
    let is_padded = words.ends_with(['$', '€', '£', '¥', '(', '[']);
    let (before, after) = (text.starts_with(char::is_whitespace), text.ends_with(char::is_whitespace));
    let spaced = format!("{}{words}{}", space(before), space(after && !words.is_empty() && !is_padded));
    (!spaced.is_empty()).then_some(FormPart::Wording(spaced))
}

impl<'a> LineForm<'a> {
    pub fn wordings(&self) -> impl Iterator<Item = &str> {
        self.parts
            .iter()
            .filter_map(|part| if let FormPart::Wording(text) = part { Some(text.as_str()) } else { None })
    }

    pub fn has_words(&self) -> bool {
        self.wordings().any(has_word)
    }

    /// Its instances, a run at a time. A run without any is left out.
    pub fn runs(&self) -> impl Iterator<Item = &[Instance<'a>]> {
        self.instances.chunk_by(|one, other| one.id.0 == other.id.0)
    }

    pub fn count_in(&self, run: usize) -> usize {
        self.instances.iter().filter(|own| own.id.0 == run).count()
    }

    pub fn repeats(&self) -> bool {
        self.runs().any(|run| run.len() > 1)
    }

    /// Whether the other is the same sentence but for one word.
    pub fn differs_by_a_word(&self, other: &Self) -> bool {
        let differences = |(one, other): (&FormPart, &FormPart)| match (one, other) {
            (FormPart::Wording(one), FormPart::Wording(other))
                if words(one).count() == words(other).count() =>
            {
                words(one).zip(words(other)).filter(|(one, other)| one != other).count()
            }
            _ if one == other => 0,
            _ => 2,
        };
        self.parts.len() == other.parts.len()
            && self.parts.iter().zip(&other.parts).map(differences).sum::<usize>() == 1
    }

    /// Whether some run has both.
    pub fn meets(&self, other: &Self) -> bool {
        self.runs().any(|run| other.count_in(run[0].id.0) > 0)
    }

    pub fn precedes_read(&self) -> bool {
        self.instances.iter().any(|own| own.line.precedes_read)
    }

    /// The position among its series of one of its parts.
    pub fn series_of(&self, part: usize) -> usize {
        self.parts[..part].iter().filter(|own| **own == FormPart::Series).count()
    }

    /// How many numbers a series has, if always as many.
    pub fn length_of(&self, series: usize) -> Option<usize> {
        let length = self.instances[0].series[series].len();
        self.instances.iter().all(|own| own.series[series].len() == length).then_some(length)
    }

    /// The form as the manifest writes it.
    pub fn template(&self, result: Option<Hole>) -> String {
        let mut text = String::new();
        for (at, part) in self.parts.iter().enumerate() {
            let wanted = result.filter(|hole| hole.part == at).map(|hole| hole.number);
            text += &match (part, wanted) {
                (FormPart::Wording(wording), _) => wording.clone(),
                (FormPart::Text, Some(_)) => RESULT.to_owned(),
                (FormPart::Series, Some(None)) => SERIES.to_owned(),
                (FormPart::Series, _) if self.length_of(self.series_of(at)).is_some() => {
                    self.numbers(at, wanted.flatten())
                }
                _ => OTHER_TEXT.to_owned(),
            };
        }
        text
    }

    /// A series of fixed length, with its separators.
    fn numbers(&self, part: usize, wanted: Option<usize>) -> String {
        let first = &self.instances[0];
        let (numbers, mut text) = (&first.series[self.series_of(part)], String::new());
        for (at, own) in numbers.iter().enumerate() {
            text += if wanted == Some(at) { RESULT } else { OTHER_NUMBER };
            let end = numbers.get(at + 1).map(|next| next.position.start);
            let rest = first.line.text[own.end()..].trim();
            let varies = || {
                let gaps = self.instances.iter().map(|own| own.gap_after(self.series_of(part), at).trim());
                gaps.collect::<BTreeSet<_>>().len() > 1
            };
            match end.and_then(|end| wording(&first.line.text[own.end()..end])) {
                Some(FormPart::Wording(gap)) if varies() => text += &gap.replacen(gap.trim(), OTHER_TEXT, 1),
                Some(FormPart::Wording(gap)) => text += &gap,
                _ if part + 1 == self.parts.len() && matches!(rest, "," | ";") => text += OTHER_TEXT,
                _ => {}
            }
        }
        text
    }
}
