//! Which stretches of the solution's lines repeat its input, and which are text that it works out.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::author::literals::Literals;
use crate::kinds::output::compare::results::screen::{RunScreen, has_word, is_ideograph, occurrences, words};

/// Words that take no more values than this, each of them often, are picked and not worked out.
const MOST_OUTCOMES: usize = 13;
/// Up to this many unlabelled lines, always as many, are different results.
pub const MOST_BARE_RESULTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpanKind {
    Echo,
    Text,
}

/// A screen, and a line on it.
pub type LineId = (usize, usize);
pub type MarkedSpans = BTreeMap<LineId, Vec<(Range<usize>, SpanKind)>>;

/// What one line has between two of its literals.
#[derive(Clone)]
struct Gap<'a> {
    id: LineId,
    screen: &'a RunScreen,
    span: Range<usize>,
}

impl<'a> Gap<'a> {
    fn text(&self) -> &'a str {
        &self.screen.lines[self.id.1].text[self.span.clone()]
    }

    fn narrowed(&self, start: usize, end: usize) -> Self {
        let text = &self.text()[start..end];
        let start = self.span.start + start + text.len() - text.trim_start().len();
        Self { span: start..start + text.trim().len(), ..self.clone() }
    }

    fn tokens(&self) -> Vec<&'a str> {
        self.screen.input.iter().flat_map(|line| line.split_whitespace()).collect()
    }
}

/// The marks on these lines. With `echoes_count`, repeated input is taken for a result.
pub fn marks(
    screens: &[RunScreen],
    lines: &[LineId],
    literals: &Literals,
    echoes_count: bool,
) -> MarkedSpans {
    let is_printed = |piece: &&String| {
        let lacks = |screen: &&RunScreen| {
            !screen.input.iter().any(|line| line.to_lowercase().contains(&piece.to_lowercase()))
        };
        screens.iter().filter(lacks).flat_map(|screen| &screen.lines).any(|line| line.text.contains(*piece))
    };
    let is_long = |piece: &&String| words(piece).map(|word| word.len()).sum::<usize>() > 1;
    let mut pieces: Vec<&String> = literals.pieces.iter().filter(is_long).filter(is_printed).collect();
    pieces.sort_by_key(|piece| std::cmp::Reverse(piece.len()));

    let mut groups: BTreeMap<(Vec<&str>, usize), Vec<Gap<'_>>> = BTreeMap::new();
    for &id in lines {
        let (screen, text) = (&screens[id.0], &screens[id.0].lines[id.1].text);
        let found = literal_spans(text, &pieces);
        let key: Vec<&str> = found.iter().map(|span| &text[span.clone()]).collect();
        let starts = std::iter::once(0).chain(found.iter().map(|span| span.end));
        let ends = found.iter().map(|span| span.start).chain([text.len()]);
        for (at, (start, end)) in starts.zip(ends).enumerate() {
            let gap = Gap { id, screen, span: 0..text.len() }.narrowed(start, end);
            groups.entry((key.clone(), at)).or_default().push(gap);
        }
    }
    let known: BTreeSet<String> = literals.pieces.iter().flat_map(|piece| words(piece)).collect();
    let mut marks = MarkedSpans::new();
    for ((key, _), gaps) in groups {
        for gaps in if key.is_empty() { bare_groups(gaps) } else { vec![gaps] } {
            for (gap, mark) in classify(&without_frame(gaps), &known, echoes_count) {
                marks.entry(gap.id).or_default().push((gap.span, mark));
            }
        }
    }
    marks
}

/// Where a line has literals, the longest first and none within a word.
fn literal_spans(text: &str, pieces: &[&String]) -> Vec<Range<usize>> {
    let is_letter = |letter: char| letter.is_alphabetic() && !is_ideograph(letter);
    let mut spans: Vec<Range<usize>> = Vec::new();
    for piece in pieces {
        for span in text.match_indices(piece.as_str()).map(|(at, _)| at..at + piece.len()) {
            let is_glued = (text[..span.start].ends_with(is_letter) && piece.starts_with(is_letter))
                || (text[span.end..].starts_with(is_letter) && piece.ends_with(is_letter));
            if !is_glued && spans.iter().all(|own| own.end <= span.start || span.end <= own.start) {
                spans.push(span);
            }
        }
    }
    spans.sort_by_key(|span| span.start);
    spans
}

/// Lines without a literal may hold different things: by their order if they are few, else by their letters.
fn bare_groups(gaps: Vec<Gap<'_>>) -> Vec<Vec<Gap<'_>>> {
    let runs: Vec<&[Gap<'_>]> = gaps.chunk_by(|one, other| one.id.0 == other.id.0).collect();
    let count = runs[0].len();
    let is_reordering = count > 1 && gaps.iter().all(|gap| gap.tokens().contains(&gap.text()));
    if count <= MOST_BARE_RESULTS && !is_reordering && runs.iter().all(|run| run.len() == count) {
        return (0..count).map(|at| runs.iter().map(|run| run[at].clone()).collect()).collect();
    }
    let (worded, plain): (Vec<_>, Vec<_>) = gaps.into_iter().partition(|gap| has_word(gap.text()));
    [worded, plain].into_iter().filter(|gaps| !gaps.is_empty()).collect()
}

/// The gaps less the punctuation with which all begin or end, unless it is the input's.
fn without_frame(mut gaps: Vec<Gap<'_>>) -> Vec<Gap<'_>> {
    let is_mark = |gaps: &[Gap<'_>], mark: &char| {
        !mark.is_alphanumeric()
            && !gaps.iter().all(|gap| gap.screen.input.iter().any(|line| line.contains(*mark)))
            && !gaps.iter().any(|gap| gap.text().contains(&mark.to_string().repeat(3)))
    };
    while let Some(mark) = gaps[0].text().chars().next().filter(|mark| is_mark(&gaps, mark))
        && gaps.iter().all(|gap| gap.text().starts_with(mark))
    {
        gaps = gaps.iter().map(|gap| gap.narrowed(mark.len_utf8(), gap.span.len())).collect();
    }
    while let Some(mark) = gaps[0].text().chars().next_back().filter(|mark| is_mark(&gaps, mark))
        && gaps.iter().all(|gap| gap.text().ends_with(mark))
    {
        gaps = gaps.iter().map(|gap| gap.narrowed(0, gap.span.len() - mark.len_utf8())).collect();
    }
    gaps
}

/// `known` are the words of the solution's literals.
fn classify<'a>(gaps: &[Gap<'a>], known: &BTreeSet<String>, echoes_count: bool) -> Vec<(Gap<'a>, SpanKind)> {
    let all = |mark: SpanKind| gaps.iter().map(|gap| (gap.clone(), mark)).collect();
    if !gaps.iter().any(|gap| has_word(&without_exponents(gap.text()))) {
        return bars(gaps);
    }
    if is_echo(gaps) {
        return all(if echoes_count { SpanKind::Text } else { SpanKind::Echo });
    }
    // A word that is cut from a longer literal, such as a month's name, is picked too.
    let is_known = |gap: &Gap<'_>| {
        let own: Vec<String> = words(gap.text()).collect();
        matches!(&own[..], [word] if word.len() > 2 && known.contains(word) && !gap.screen.input_words().contains(word))
    };
    if gaps.iter().all(is_known) {
        return bars(gaps);
    }
    if let Some((echoes, rest)) = split_echo(gaps) {
        let marked = echoes.into_iter().map(|gap| (gap, SpanKind::Echo));
        return marked.chain(classify(&without_frame(rest), known, echoes_count)).collect();
    }
    if is_picked(gaps) {
        return bars(gaps);
    }
    without_typed_number(gaps).into_iter().map(|gap| (gap, SpanKind::Text)).collect()
}

/// The gaps less a number of the input with which all of them end, as the year in `March 2024`.
fn without_typed_number<'a>(gaps: &[Gap<'a>]) -> Vec<Gap<'a>> {
    let cut = |gap: &Gap<'a>| {
        let (text, last) = gap.text().rsplit_once(' ')?;
        let is_typed = last.parse::<f64>().is_ok() && gap.tokens().contains(&last);
        (is_typed && !text.contains(|own: char| own.is_ascii_digit())).then(|| gap.narrowed(0, text.len()))
    };
    gaps.iter().map(cut).collect::<Option<_>>().unwrap_or_else(|| gaps.to_vec())
}

fn without_exponents(text: &str) -> String {
    let mut text = text.to_owned();
    for number in crate::read::numbers(&text.clone(), 0.0).iter().rev() {
        text.replace_range(number.start..number.end, "0");
    }
    text
}

/// Whether the gaps' words are among a few, as a grade's letter or `true` and `false` are.
fn is_picked(gaps: &[Gap<'_>]) -> bool {
    let wording = |gap: &Gap<'_>| {
        let mut words: Vec<String> = words(&without_exponents(gap.text())).collect();
        words.dedup();
        words
    };
    let different = gaps.iter().map(wording).collect::<BTreeSet<_>>().len();
    let is_typed = |gap: &Gap<'_>| words(gap.text()).any(|word| gap.screen.input_words().contains(&word));
    let is_spelt_out = |gap: &Gap<'_>| {
        gap.text().contains(|letter: char| letter.is_ascii_digit()) && !gap.text().contains(' ')
    };
    (different == 1
        || (different <= MOST_OUTCOMES && 3 * different <= gaps.len() && !gaps.iter().any(is_spelt_out)))
        && !gaps.iter().all(is_typed)
}

/// Whether each gap is the same part of its run's input, or the gaps go through the input in order.
fn is_echo(gaps: &[Gap<'_>]) -> bool {
    let runs: Vec<&[Gap<'_>]> = gaps.chunk_by(|one, other| one.id.0 == other.id.0).collect();
    let follows = |items: &dyn Fn(&Gap<'_>) -> Vec<String>| {
        let is_at = |first: usize, step: usize| {
            runs.iter().all(|run| {
                let items = items(&run[0]);
                run.iter()
                    .enumerate()
                    .all(|(at, gap)| items.get(first + at * step).is_some_and(|own| own == gap.text()))
            })
        };
        (0..items(&gaps[0]).len().min(12)).any(|first| (1..=6).any(|step| is_at(first, step)))
    };
    let is_last = |gap: &Gap<'_>| gap.screen.input.last().is_some_and(|line| line == gap.text());
    let is_latest = |gap: &Gap<'_>| {
        let line = &gap.screen.lines[gap.id.1];
        line.precedes_read && gap.tokens().get(line.turn.wrapping_sub(1)) == Some(&gap.text())
    };
    gaps.iter().all(is_last)
        || gaps.iter().all(is_latest)
        || follows(&|gap| gap.screen.input.clone())
        || (1..=3).any(|width| follows(&|gap| gap.tokens().windows(width).map(|own| own.join(" ")).collect()))
}

/// The echo with which every gap begins or ends, and the rest, if punctuation or plain numbers part them.
fn split_echo<'a>(gaps: &[Gap<'a>]) -> Option<(Vec<Gap<'a>>, Vec<Gap<'a>>)> {
    [true, false].into_iter().find_map(|is_first| {
        let split = |gap: &Gap<'a>| {
            let (text, tokens) = (gap.text(), gap.tokens());
            let typed = gap.screen.input.iter().map(String::as_str).chain(tokens).filter(|own| has_word(own));
            let at_edge = |own: &&str| {
                occurrences(text, own).any(|at| if is_first { at == 0 } else { at + own.len() == text.len() })
            };
            let length = typed.filter(at_edge).map(str::len).max().filter(|length| *length < text.len())?;
            let cut = if is_first { length } else { text.len() - length };
            let (one, other) = (gap.narrowed(0, cut), gap.narrowed(cut, text.len()));
            Some(if is_first { (one, other) } else { (other, one) })
        };
        let (echoes, rest): (Vec<_>, Vec<_>) =
            gaps.iter().map(split).collect::<Option<Vec<_>>>()?.into_iter().unzip();
        let edge =
            |gap: &Gap<'_>| if is_first { gap.text().chars().next() } else { gap.text().chars().next_back() };
        let is_parted = edge(&rest[0]).is_some_and(|mark| ":=->|".contains(mark))
            && rest.iter().all(|gap| edge(gap) == edge(&rest[0]));
        (is_parted || is_picked(&rest)).then_some((echoes, rest))
    })
}

/// The runs of one symbol whose length varies, as in a bar chart.
fn bars<'a>(gaps: &[Gap<'a>]) -> Vec<(Gap<'a>, SpanKind)> {
    let is_bar = |symbol: &char| {
        let lengths: BTreeSet<usize> = gaps.iter().map(|gap| gap.text().matches(*symbol).count()).collect();
        lengths.len() > 2 && gaps.iter().any(|gap| gap.text().contains(&symbol.to_string().repeat(3)))
    };
    let symbols = gaps
        .iter()
        .flat_map(|gap| gap.text().chars())
        .filter(|own| !own.is_alphanumeric() && !" \t-.".contains(*own));
    let Some(symbol) = symbols.collect::<BTreeSet<_>>().into_iter().find(is_bar) else { return Vec::new() };
    let bar = |gap: &Gap<'a>| {
        let (text, end) = (gap.text(), gap.span.len());
        let span =
            text.find(symbol).zip(text.rfind(symbol)).map(|(first, last)| (first, last + symbol.len_utf8()));
        let (start, end) = span.unwrap_or((end, end));
        (gap.narrowed(start, end), SpanKind::Text)
    };
    gaps.iter().map(bar).collect()
}
