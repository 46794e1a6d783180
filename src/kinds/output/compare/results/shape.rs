//! A figure made of a few symbols. Its spaces count, but for an indent that all its lines share.

use super::screen::RunScreen;
use super::trial::OutputTrial;
use crate::kinds::output::compare::quoting::excerpt;
use crate::model::{Finding, Verdict, count};
use crate::read::width;

/// A line of one symbol that is this long, and is in every run, rules off a title.
const RULE_WIDTH: usize = 8;

/// A line with its tabs as spaces, and its position on the screen.
type ShapeRow = (usize, String);

pub struct ShapeReader<'a> {
    pub symbols: &'a str,
    pub name: &'a str,
}

fn rows(screen: &RunScreen) -> Vec<ShapeRow> {
    let expanded = |text: &str| {
        let mut spaced = String::new();
        for piece in text.split_inclusive('\t') {
            let columns = width(&format!("{spaced}{piece}"));
            spaced += piece.trim_end_matches('\t');
            spaced += &" ".repeat(columns.saturating_sub(width(&spaced)));
        }
        spaced
    };
    let lines = screen.lines.iter().enumerate().filter(|(_, line)| !line.text.is_empty());
    lines.map(|(at, line)| (at, expanded(&line.text))).collect()
}

fn indent(row: &str) -> usize {
    row.len() - row.trim_start().len()
}

fn dedented(rows: &[ShapeRow]) -> Vec<&str> {
    let least = rows.iter().map(|(_, row)| indent(row)).min().unwrap_or(0);
    rows.iter().map(|(_, row)| &row[least..]).collect()
}

impl ShapeReader<'_> {
    fn is_drawn(&self, row: &str) -> bool {
        row.chars().all(|letter| letter == ' ' || self.symbols.contains(letter))
    }

    /// The solution's figures in each trial. Where they vary, one that is in every run is a decoration.
    pub fn due(&self, trials: &[OutputTrial]) -> Vec<Vec<Vec<ShapeRow>>> {
        let figures = |trial: &OutputTrial| -> Vec<Vec<ShapeRow>> {
            let mut rows = rows(&trial.expected);
            rows.retain(|(at, row)| self.is_drawn(row) && !trial.expected.lines[*at].is_prompt);
            rows.chunk_by(|one, other| one.0 + 1 == other.0).map(<[ShapeRow]>::to_vec).collect()
        };
        let all: Vec<Vec<Vec<ShapeRow>>> = trials.iter().map(figures).collect();
        let is_fixed = |figure: &Vec<ShapeRow>| {
            all.iter().all(|run| run.iter().any(|own| dedented(own) == dedented(figure)))
        };
        if all.iter().flatten().all(is_fixed) {
            return all;
        }
        all.iter().map(|run| run.iter().filter(|figure| !is_fixed(figure)).cloned().collect()).collect()
    }

    pub fn judge(&self, trials: &[OutputTrial]) -> Vec<Verdict> {
        let (due, all): (_, Vec<Vec<ShapeRow>>) =
            (self.due(trials), trials.iter().map(|trial| rows(&trial.actual)).collect());
        let verdict = |at: usize| {
            let widest = due[at].iter().flatten().map(|(_, row)| row.trim().len()).max().unwrap_or(0);
            let is_rule = |row: &str| {
                row.trim().len() >= RULE_WIDTH
                    && (due.iter().any(|other| *other != due[at]) || row.trim().len() > widest + 2)
                    && all.iter().all(|run| run.iter().any(|(_, own)| own == row))
                    && !due.iter().all(|run| run.iter().flatten().any(|(_, own)| own.trim() == row.trim()))
            };
            self.judge_one(&trials[at], &due[at], &all[at], &is_rule)
        };
        (0..trials.len()).map(verdict).collect()
    }

    fn judge_one(
        &self,
        trial: &OutputTrial,
        due: &[Vec<ShapeRow>],
        rows: &[ShapeRow],
        is_rule: &dyn Fn(&str) -> bool,
    ) -> Verdict {
        let is_more =
            |row: Option<&ShapeRow>| row.is_some_and(|(_, row)| self.is_drawn(row) && !is_rule(row));
        let shows = |is_same: &dyn Fn(&[ShapeRow], &[ShapeRow]) -> bool| {
            let mut used = vec![false; rows.len()];
            for figure in due {
                let free = used.iter().rposition(|is_used| *is_used).map_or(0, |at| at + 1);
                let mut starts = free..(rows.len() + 1).saturating_sub(figure.len());
                let Some(start) = starts.find(|at| is_same(figure, &rows[*at..at + figure.len()])) else {
                    return false;
                };
                used[start..start + figure.len()].fill(true);
            }
            let touches =
                |at: usize| (at > 0 && used[at - 1]) || used.get(at + 1) == Some(&true) || due.is_empty();
            !(0..rows.len()).any(|at| !used[at] && touches(at) && is_more(rows.get(at)))
        };
        let has_digits = self.symbols.contains(|letter: char| letter.is_ascii_digit());
        let pairs = |one: &[ShapeRow], other: &[ShapeRow], is_same: &dyn Fn(&str, &str) -> bool| {
            let slope = |rows: &[ShapeRow]| {
                rows.windows(2).map(|pair| indent(&pair[0].1).cmp(&indent(&pair[1].1))).collect::<Vec<_>>()
            };
            one.iter().zip(other).all(|(one, other)| is_same(&one.1, &other.1)) && slope(one) == slope(other)
        };
        let same_numbers = |one: &str, other: &str| one.split_whitespace().eq(other.split_whitespace());
        let same_digits = |one: &str, other: &str| one.replace(' ', "") == other.replace(' ', "");
        let outline = |rows: &[ShapeRow]| -> Vec<String> {
            dedented(rows).iter().map(|row| row.replace(|letter: char| letter != ' ', "*")).collect()
        };
        let is_redrawn = |one: &[ShapeRow], other: &[ShapeRow]| {
            self.symbols.chars().count() == 1
                && outline(one) == outline(other)
                && !other.iter().any(|(_, row)| row.contains(self.symbols))
        };
        if shows(&|one, other| dedented(one) == dedented(other))
            || (has_digits && shows(&|one, other| pairs(one, other, &same_numbers)))
        {
            return Verdict::Right;
        }
        let drawn: Vec<ShapeRow> = rows.iter().filter(|row| is_more(Some(row))).cloned().collect();
        let [expected, actual] = [&due.concat(), &drawn].map(|rows| dedented(rows).join("\n") + "\n");
        let offset = expected.bytes().zip(actual.bytes()).take_while(|(one, other)| one == other).count();
        let shown = |cause: &str| {
            let finding = Finding::new(format!("{} {cause}", self.name));
            if drawn.is_empty() {
                trial.quoted(finding)
            } else {
                finding.diff(excerpt(&expected, offset), excerpt(&actual, offset))
            }
        };
        if has_digits && shows(&|one, other| pairs(one, other, &same_digits)) {
            Verdict::Doubtful(shown("has other spaces between its numbers"))
        } else if drawn.is_empty() && !due.is_empty() && shows(&is_redrawn) {
            Verdict::Doubtful(shown("is drawn with another symbol"))
        } else if drawn.is_empty() {
            Verdict::Wrong(shown("is missing"))
        } else if drawn.len() != due.concat().len() {
            let detail =
                format!("it has {}, and should have {}", count(drawn.len(), "row"), due.concat().len());
            Verdict::Wrong(shown("has too few or too many rows").detail(detail))
        } else if expected.replace(' ', "") == actual.replace(' ', "") {
            Verdict::Wrong(shown("has its spaces in the wrong places"))
        } else {
            Verdict::Wrong(shown("is wrong"))
        }
    }
}
