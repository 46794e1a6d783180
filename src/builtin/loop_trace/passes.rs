//! A trace of the bar graph's loop: a table, upright or on its side, or lines such as `i = 3`.

use std::sync::LazyLock;

use regex::Regex;

use super::columns::{Divider, TracedValue};
use super::reference::BarLabel;
use crate::model::pattern;
use crate::read::{head, numbers, tidy};

static COUNTER_HEADING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?:(?:outer|loop|index|counter|variable|value|of|int|pass|iteration|current|the)\W+)*\(?i\)?\s*=?:?(?:\s*\(.*\)|\s+(?:value|index|outer.*))?$",
    )
});
static INDEX_HEADING: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:index|idx|counter|outer loop)$"));
static ELEMENT_HEADING: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^[^<>]*(?:\[\s*i\s*\]|\ba\w*\(i\))[^<>?]*$"));
static VALUE_HEADING: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:array|value|element|count\b|frequency)[^<>.]*$"));
static OUTPUT_HEADING: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"output|print|display|console|screen|result|line"));
static COUNTER: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:^|[^\w\[])i\s*(?:=|:|is|->|→)\s*([0-9]+)"));
static ELEMENT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:\[\s*(?:i|[0-9]+)\s*\]|\bvalue)\s*(?:=|:|is|->|→|holds)\s*([0-9]+)"));
static TWO_NUMBERS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^\W*([0-9]+)[\s|│,;]+([0-9]+)(?:[\s|│,;]|$)"));
static RANGE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b([0-9]+)(?:[-‐-—]| [-‐-—] )([0-9]+)\b|\b([0-9]{2,}):|\b(100)\b"));
/// Stars that are no multiplication sign.
static STARS: LazyLock<Regex> = LazyLock::new(|| pattern(r"[\w)] ?\* ?[0-9(]|([*∗★](?: ?[*∗★])*)"));
static CODE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bfor\s*\(|//|system\.out|[{}]|/\*"));

/// Far more than a trace of every statement needs.
const MOST_LINES: usize = 5000;
const LONGEST_LINE: usize = 1000;

/// The rows for one value of i.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pass {
    pub counter: u32,
    /// The last value given for the element.
    pub element: Option<f64>,
    pub label: Option<BarLabel>,
    /// The stars on the last row with a label, and on each later row that has any.
    pub stars: Vec<usize>,
    /// Whether one of those later rows gives i again.
    pub restated: bool,
    /// The line of its last row with a counter, from 1.
    pub line: u32,
}

#[derive(Default)]
struct TracedRow {
    line: usize,
    counter: Option<u32>,
    element: Option<f64>,
    /// The texts that may hold the output, the likeliest first.
    outputs: Vec<String>,
}

/// The passes that a document traces, in order of first appearance.
pub fn passes(document: &str) -> Vec<Pass> {
    let text =
        tidy(document).to_lowercase().replace("&nbsp;", " ").replace("&#42;", "*").replace("&ast;", "*");
    let text = text.replace(['\\', '`'], "").replace("<br>", " ");
    let lines: Vec<&str> = text.lines().take(MOST_LINES).map(|line| head(line, LONGEST_LINE)).collect();
    let tables =
        Divider::ALL.into_iter().flat_map(|divider| [upright(&lines, divider), sideways(&lines, divider)]);
    let readings: Vec<Vec<Pass>> = tables.chain([labelled(&lines), headless(&lines)]).map(gather).collect();
    let merit = |passes: &Vec<Pass>| {
        passes
            .iter()
            .map(|pass| usize::from(pass.element.is_some()) + usize::from(pass.label.is_some()))
            .sum::<usize>()
    };
    // Headings are better evidence than position, so the first that reads most of it is taken.
    let best = readings.iter().map(merit).max().unwrap_or(0);
    readings.into_iter().find(|passes| merit(passes) + 1 >= best && merit(passes) > 0).unwrap_or_default()
}

/// The columns of a table with these headings: the counter's, the element's, and the others.
struct TraceColumns {
    counter: usize,
    element: Option<usize>,
    outputs: Vec<usize>,
}

impl TraceColumns {
    fn of(headings: &[&str]) -> Option<Self> {
        let find = |heading: &Regex| headings.iter().position(|text| heading.is_match(text));
        let counter = find(&COUNTER_HEADING).or_else(|| find(&INDEX_HEADING))?;
        let is_value = |at: &usize| *at != counter && VALUE_HEADING.is_match(headings[*at]);
        let element = find(&ELEMENT_HEADING).or_else(|| (0..headings.len()).find(is_value));
        let mut outputs: Vec<usize> =
            (0..headings.len()).rev().filter(|at| *at != counter && Some(*at) != element).collect();
        outputs
            .sort_by_key(|at| (!headings[*at].contains("output"), !OUTPUT_HEADING.is_match(headings[*at])));
        (element.is_some() || outputs.iter().any(|at| OUTPUT_HEADING.is_match(headings[*at])))
            .then_some(Self { counter, element, outputs })
    }

    fn row(&self, line: usize, cells: &[String]) -> TracedRow {
        let counter =
            cells[self.counter].trim_start_matches(['i', '=', ' ']).trim_end_matches(['.', ':', ')']);
        // A spreadsheet may save 3 as 3.0.
        let counter = counter.split([' ', '(']).next().and_then(|digits| digits.parse::<f64>().ok());
        let counter =
            counter.filter(|counter| *counter >= 0.0 && counter.fract() == 0.0).map(|counter| counter as u32);
        let element = self
            .element
            .map(|at| &cells[at])
            .filter(|cell| !cell.contains("star") || cell.starts_with(char::is_numeric));
        let element = element.and_then(|cell| Some(numbers(cell.rsplit('=').next()?, 0.0).first()?.value));
        TracedRow {
            line,
            counter,
            element,
            outputs: self.outputs.iter().map(|at| cells[*at].clone()).collect(),
        }
    }
}

fn upright(lines: &[&str], divider: Divider) -> Vec<TracedRow> {
    let mut table: Option<(Vec<TracedValue>, TraceColumns)> = None;
    let mut rows = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let cells = divider.split(line);
        if let Some(columns) =
            TraceColumns::of(&cells.iter().map(|cell| cell.text.as_str()).collect::<Vec<_>>())
        {
            table = Some((cells, columns));
        } else if let Some((headings, columns)) = &table {
            let row = columns.row(at, &divider.columns(headings, line));
            let is_prose = cells.len() < 2 && !line.starts_with([' ', '\t']);
            // Only a row of a pass may restate the element; an inner row's numbers may be anything.
            rows.extend((!is_prose).then_some(TracedRow { element: row.counter.and(row.element), ..row }));
        }
    }
    rows
}

fn sideways(lines: &[&str], divider: Divider) -> Vec<TracedRow> {
    let split = lines.iter().map(|line| divider.split(line)).enumerate();
    let long: Vec<(usize, Vec<TracedValue>)> = split.filter(|(_, cells)| cells.len() > 5).collect();
    let headings: Vec<&str> = long.iter().map(|(_, cells)| cells[0].text.as_str()).collect();
    let Some(columns) = TraceColumns::of(&headings) else { return Vec::new() };
    let (line, counters) = &long[columns.counter];
    let across: Vec<Vec<String>> = long.iter().map(|(at, _)| divider.columns(counters, lines[*at])).collect();
    let turned = |turn: usize| across.iter().map(|cells| cells[turn].clone()).collect::<Vec<_>>();
    (1..counters.len()).map(|turn| columns.row(*line, &turned(turn))).collect()
}

fn labelled(lines: &[&str]) -> Vec<TracedRow> {
    let row = |(line, text): (usize, &&str)| {
        let (counter, element) = (COUNTER.captures(text), ELEMENT.captures(text));
        let output = COUNTER.replace(&ELEMENT.replace_all(text, " "), " ").into_owned();
        let output = output.trim_start().trim_start_matches("* ").replace("** **", "");
        let counter = counter.and_then(|found| found[1].parse().ok());
        TracedRow {
            line,
            counter,
            element: element.and_then(|found| found[1].parse().ok()),
            outputs: vec![output],
        }
    };
    lines.iter().enumerate().filter(|(_, text)| !CODE.is_match(text)).map(row).collect()
}

fn headless(lines: &[&str]) -> Vec<TracedRow> {
    let row = |(line, text): (usize, &&str)| {
        let found = TWO_NUMBERS.captures(text)?;
        let outputs = vec![text[found[0].len()..].to_owned()];
        Some(TracedRow { line, counter: found[1].parse().ok(), element: found[2].parse().ok(), outputs })
    };
    lines.iter().enumerate().filter_map(row).collect()
}

fn gather(rows: Vec<TracedRow>) -> Vec<Pass> {
    let (mut passes, mut current) = (Vec::<Pass>::new(), None);
    for row in rows {
        if let Some(counter) = row.counter {
            let at = passes.iter().position(|pass| pass.counter == counter).unwrap_or(passes.len());
            passes.extend((at == passes.len()).then(|| Pass { counter, ..Pass::default() }));
            passes[at].line = row.line as u32 + 1;
            current = Some(at);
        }
        let Some(pass) = current.map(|at| &mut passes[at]) else { continue };
        let (label, stars) = output(&row.outputs);
        // The whole chart, pasted below the trace, belongs to no pass.
        if row.counter.is_none()
            && label
                .is_some_and(|label| pass.label.map_or(label.0 == 0 && pass.counter > 0, |own| own != label))
        {
            current = None;
            continue;
        }
        pass.element = row.element.or(pass.element);
        if label.is_some() {
            (pass.label, pass.stars, pass.restated) = (label, vec![stars], false);
        } else if stars > 0 {
            pass.stars.push(stars);
            pass.restated |= row.counter.is_some();
        }
    }
    passes
}

/// The label on a row, and its stars: those after the label, or else those in another column.
fn output(cells: &[String]) -> (Option<BarLabel>, usize) {
    let stars = |text: &str| {
        let run = STARS.captures_iter(text).find_map(|found| found.get(1))?;
        Some(run.as_str().chars().filter(|star| *star != ' ').count())
    };
    let labelled = |cell: &String| {
        let found = RANGE.captures_iter(cell).max_by_key(|found| found.get(4).is_none())?;
        let mut bounds = found.iter().skip(1).flatten().filter_map(|bound| bound.as_str().parse().ok());
        Some(((bounds.next()?, bounds.next()), stars(&cell[found.get(0)?.end()..])))
    };
    let found = cells.iter().find_map(labelled);
    let elsewhere = || cells.iter().filter(|cell| labelled(cell).is_none()).find_map(|cell| stars(cell));
    (found.map(|(label, _)| label), found.and_then(|(_, stars)| stars).or_else(elsewhere).unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use super::passes;
    use crate::builtin::loop_trace::reference::{COUNTS, label, table};

    #[test]
    fn the_reference_reads_back_with_any_divider_and_headings() {
        for (divider, output) in
            [(" | ", "output"), (",", "输出"), (";", "Ausgabe"), ("\t", "salida"), ("    ", "")]
        {
            let cells =
                |line: &str| [&line[..4], &line[4..15], &line[15..]].map(str::trim).join(divider) + "\r\n";
            let typed: String = table().replace("output", output).lines().map(cells).collect();
            let found: Vec<_> = passes(&typed)
                .iter()
                .map(|pass| (pass.counter, pass.element, pass.label, pass.stars[0]))
                .collect();
            let traced = (0..)
                .zip(COUNTS)
                .map(|(counter, count)| (counter, Some(count as f64), Some(label(counter)), count));
            assert_eq!(found, traced.collect::<Vec<_>>(), "{typed}");
        }
    }

    #[test]
    fn a_trace_is_read_after_a_flood_and_beside_text_of_no_width() {
        let table = "i  a[i]  output\n\u{301}  x\n6  1     60-69: *\n";
        let passes = passes(&format!("{}\n{table}", "x  ".repeat(50_000)));
        assert_eq!(
            passes.iter().map(|pass| (pass.counter, pass.element)).collect::<Vec<_>>(),
            [(6, Some(1.0))]
        );
    }
}
