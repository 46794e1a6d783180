//! A finding as labelled rows of terminal text. Whatever a student wrote stands behind a gutter.

use anstyle::{AnsiColor, Style};

use super::diff::{self, DiffSide};
use super::fault::cause;
use super::slip::slip_behind;
use super::style::{BAD, FAINT, STRONG, paint};
use super::text::as_seen;
use super::{plain, plain_line, wrap};
use crate::model::{
    CheckResult, Diff, Figure, FigureStyle, Finding, Location, Report, SourceFile, clip, count,
};

const LABEL_WIDTH: usize = 8;
pub(super) const PROSE_WIDTH: usize = 70;
const MOST_LINES: usize = 60;
const MOST_COLUMNS: usize = 700;
const LONGEST_SOURCE_LINE: usize = 176;
/// Source lines shown on each side of the one at fault.
const SOURCE_CONTEXT: usize = 2;

/// A check's cause and everything that backs it.
pub fn evidence(check: &CheckResult, files: &[SourceFile]) -> String {
    format!("{}\n{}", paint(STRONG, cause(check)), support(check, files))
}

/// What backs a check's cause, from the input to the hint.
pub(super) fn support(check: &CheckResult, files: &[SourceFile]) -> String {
    let finding = check.finding.as_ref().map(|finding| finding_rows(finding, files));
    let hint = check.hint.as_ref().map(|hint| labelled("hint", wrap(hint, PROSE_WIDTH)));
    finding.into_iter().chain(hint).collect()
}

fn finding_rows(finding: &Finding, files: &[SourceFile]) -> String {
    let rows = [
        finding.input.as_deref().map(|input| labelled("input", behind_gutter(&plain(input)))),
        finding.diff.as_ref().map(|diff| labelled("diff", diff_lines(diff))),
        finding.output.as_deref().map(|output| labelled("output", behind_gutter(&as_seen(output)))),
        finding.detail.as_deref().map(detail),
        finding.cases.map(|cases| labelled("cases", [format!("{} of {} pass", cases.passed, cases.total)])),
        Some(labelled("picture", strips(&finding.figures))),
        finding
            .location
            .as_ref()
            .map(|location| labelled("source", excerpt(location, finding.column, files, SOURCE_CONTEXT))),
        // No gutter, so that it can be pasted.
        finding.snippet.as_deref().map(|java| labelled("try", plain(java).lines().map(str::to_owned))),
    ];
    rows.into_iter().flatten().collect()
}

pub(super) fn detail(detail: &str) -> String {
    match detail.trim_end().contains('\n') {
        true => labelled("found", behind_gutter(&plain(detail))),
        false => labelled("found", [clip(&plain_line(detail), MOST_COLUMNS)]),
    }
}

/// Lines set to the right of a label.
pub(super) fn labelled(label: &str, lines: impl IntoIterator<Item = String>) -> String {
    let mut text = String::new();
    for line in lines {
        let label = if text.is_empty() { label } else { "" };
        text += format!("  {}{line}", paint(FAINT, format!("{label:LABEL_WIDTH$}"))).trim_end();
        text.push('\n');
    }
    text
}

pub(super) fn gutter(line: &str) -> String {
    format!("{} {line}", paint(FAINT, '│'))
}

fn behind_gutter(text: &str) -> Vec<String> {
    let lines = text.trim_end().lines();
    let more = lines.clone().count().saturating_sub(MOST_LINES);
    let more = (more > 0).then(|| format!("… and {} more", count(more, "line")));
    lines
        .take(MOST_LINES)
        .map(|line| clip(line, MOST_COLUMNS))
        .chain(more)
        .map(|line| gutter(&line))
        .collect()
}

fn diff_lines(diff: &Diff) -> Vec<String> {
    const EXPECTED: Style = AnsiColor::Green.on_default();
    const ACTUAL: Style = AnsiColor::Red.on_default();
    let legend = format!("{}  {}", paint(EXPECTED, "- expected"), paint(ACTUAL, "+ yours"));
    let rows = diff::rows(diff).into_iter().map(|row| {
        let style = match row.side {
            DiffSide::Both => Style::new(),
            DiffSide::Expected => EXPECTED,
            DiffSide::Actual => ACTUAL,
            DiffSide::Gap => FAINT,
        };
        let piece =
            |(text, marked): &(String, bool)| paint(if *marked { style.invert() } else { style }, text);
        gutter(&format!(
            "{} {}",
            paint(style, row.side.sign()),
            row.pieces.iter().map(piece).collect::<String>()
        ))
    });
    std::iter::once(legend).chain(rows).collect()
}

/// The line among `context` others on each side, with a caret under the column if there is one.
pub(super) fn excerpt(
    location: &Location,
    column: Option<u32>,
    files: &[SourceFile],
    context: usize,
) -> Vec<String> {
    let text = files.iter().find(|file| file.path == location.file).map_or("", |file| &file.text);
    let wanted = location.line as usize;
    let near = (1_usize..).zip(text.lines()).filter(|(number, _)| number.abs_diff(wanted) <= context);
    let lines = near.flat_map(|(number, line)| {
        let shown = format!("{number:>4}  {}", clip(&plain(line), LONGEST_SOURCE_LINE).replace('\t', "    "));
        let caret = column.filter(|_| number == wanted).and_then(|column| caret_line(line, column));
        let shown = match number == wanted {
            true => format!("{}{}", paint(BAD, '>'), paint(STRONG, shown.trim_end())),
            false => format!(" {shown}"),
        };
        [Some(shown), caret.map(|caret| format!("{:7}{}", "", paint(BAD, caret)))]
            .into_iter()
            .flatten()
            .map(|row| gutter(&row))
    });
    std::iter::once(plain_line(&location.to_string())).chain(lines).collect()
}

/// Spaces and a `^`, to stand under a line whose tabs are shown as four spaces.
pub(super) fn caret_line(line: &str, column: u32) -> Option<String> {
    let before: String = line.chars().take(column.saturating_sub(1) as usize).collect();
    let width = console::measure_text_width(&plain(&before).replace('\t', "    "));
    (width < LONGEST_SOURCE_LINE).then(|| format!("{:width$}^", ""))
}

/// The line of a slip and what the student is told of it, beside a check that it costs.
pub(super) fn slip_rows(report: &Report, check: &CheckResult, files: &[SourceFile]) -> String {
    let Some((words, location)) = slip_behind(report, check) else { return String::new() };
    let is_quoted =
        check.finding.as_ref().is_some_and(|finding| finding.location.as_ref() == Some(&location));
    let line = excerpt(&location, None, files, 0).into_iter().skip(1).filter(|_| !is_quoted);
    labelled("slip", wrap(&words, PROSE_WIDTH).into_iter().chain(line))
}

/// Figures side by side, as many to a strip as fit.
fn strips(figures: &[Figure]) -> Vec<String> {
    const GAP: usize = 4;
    let mut lines: Vec<String> = Vec::new();
    let (mut top, mut used) = (0, 0);
    for figure in figures {
        let drawn = if figure.style == FigureStyle::Picture { draw(&shrunk(figure)) } else { draw(figure) };
        let width = drawn.iter().map(|line| console::measure_text_width(line)).max().unwrap_or(0);
        if used > 0 && used + width > PROSE_WIDTH {
            (top, used) = (lines.len() + 1, 0);
        }
        lines.resize(lines.len().max(top + drawn.len()), String::new());
        for (line, part) in lines[top..].iter_mut().zip(drawn) {
            *line += &" ".repeat(used.saturating_sub(console::measure_text_width(line)));
            *line += &part;
        }
        used += width + GAP;
    }
    lines.iter().map(|line| gutter(line)).collect()
}

/// A picture at a size that a terminal has room for.
fn shrunk(figure: &Figure) -> Figure {
    const SCALE: usize = 5;
    let rows = figure.rows.iter().skip(SCALE / 2).step_by(SCALE);
    Figure {
        rows: rows.map(|row| row.chars().skip(SCALE / 2).step_by(SCALE).collect()).collect(),
        marked: figure.marked.iter().map(|(row, column)| (row / SCALE, column / SCALE)).collect(),
        ..figure.clone()
    }
}

/// The caption and the cells, with brackets round those that are marked.
fn draw(figure: &Figure) -> Vec<String> {
    let rows = figure.rows.iter().take(MOST_LINES).enumerate().map(|(row, cells)| {
        let is_marked = |column: usize| figure.marked.contains(&(row, column));
        let cells: Vec<char> = plain_line(cells).chars().take(MOST_LINES).collect();
        let mut line = String::new();
        for column in 0..=cells.len() {
            // Marked neighbours share one pair of brackets, so that the columns stay straight.
            line += &match (column > 0 && is_marked(column - 1), is_marked(column)) {
                (false, true) => paint(BAD, '['),
                (true, false) => paint(BAD, ']'),
                _ => " ".to_owned(),
            };
            line.extend(cells.get(column).map(|&cell| match cell {
                _ if is_marked(column) => paint(BAD, cell),
                '.' => paint(FAINT, cell),
                _ => cell.to_string(),
            }));
        }
        line
    });
    std::iter::once(plain_line(&figure.caption)).chain(rows).collect()
}
