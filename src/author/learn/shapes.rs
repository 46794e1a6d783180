//! Finding a figure in the solution's output.

use std::collections::BTreeSet;

use super::marks::LineId;
use crate::kinds::output::compare::results::screen::{RunScreen, has_word};

/// Lines of only these rule off a table or a title.
const RULE_SYMBOLS: &str = "-=_+|~─═ ";

pub struct LearntShape {
    pub symbols: String,
    pub lines: BTreeSet<LineId>,
    /// Whether it is a result even if there are others.
    pub is_sure: bool,
}

/// Each stretch of neighbouring lines that pass the test, with its screen.
fn blocks<'a>(screens: &'a [RunScreen], is_row: &dyn Fn(&str) -> bool) -> Vec<Vec<(LineId, &'a str)>> {
    let mut rows = Vec::new();
    for (run, screen) in screens.iter().enumerate() {
        let lines =
            screen.lines.iter().enumerate().filter(|(_, line)| !line.is_prompt && !line.text.is_empty());
        rows.extend(
            lines.filter(|(_, line)| is_row(&line.text)).map(|(at, line)| ((run, at), line.text.as_str())),
        );
    }
    rows.chunk_by(|(one, _), (other, _)| (one.0, one.1 + 1) == *other).map(<[_]>::to_vec).collect()
}

pub fn figure(screens: &[RunScreen]) -> Option<LearntShape> {
    let is_lettered = |row: &str| {
        let kinds =
            |text: &str| text.chars().filter(|own| own.is_alphanumeric()).collect::<BTreeSet<_>>().len();
        !row.contains(|own: char| own.is_ascii_digit())
            && (row.split(' ').all(|word| kinds(word) <= 1) || (kinds(row) <= 2 && row.len() > 3))
    };
    let is_wide = |block: &Vec<(LineId, &str)>| {
        block.len() > 2
            && block.iter().any(|(_, row)| row.chars().filter(|own| own.is_alphabetic()).count() > 2)
    };
    let of_letters = Some(blocks(screens, &is_lettered)).filter(|blocks| blocks.iter().any(is_wide));
    let is_numeric = |row: &str| row.chars().all(|own| own.is_ascii_digit() || " *\t".contains(own));
    let of_digits = Some(blocks(screens, &is_numeric)).filter(|blocks| {
        let mut tall = blocks.iter().filter(|block| block.len() > 2).peekable();
        tall.peek().is_some()
            && tall.all(|block| is_triangle(block))
            && blocks.iter().flatten().any(|(_, row)| row.contains(char::is_numeric))
    });
    let is_sure = of_letters.is_some() || of_digits.is_some();
    let blocks = of_digits
        .or(of_letters)
        .unwrap_or_else(|| blocks(screens, &|row| !row.contains(char::is_alphanumeric)));
    let rows = || blocks.iter().flatten();
    let mut symbols: BTreeSet<char> =
        rows().flat_map(|(_, row)| row.chars()).filter(|own| !own.is_whitespace()).collect();
    if symbols.iter().any(char::is_ascii_digit) {
        symbols.extend('0'..='9');
    }
    let of_run =
        |run: usize| rows().filter(|(id, _)| id.0 == run).map(|(_, row)| *row).collect::<BTreeSet<_>>();
    let varies = (0..screens.len())
        .any(|run| of_run(run) != of_run(0) && !of_run(run).is_empty() && !of_run(0).is_empty())
        || (0..screens.len())
            .map(|run| rows().filter(|(id, _)| id.0 == run).count())
            .collect::<BTreeSet<_>>()
            .len()
            > 2;
    let is_tall = blocks.iter().any(|block| block.len() > 1);
    let is_rule = symbols.iter().all(|own| RULE_SYMBOLS.contains(*own))
        || rows().all(|(id, _)| screens[id.0].lines[id.1].precedes_read);
    let has_text = screens
        .iter()
        .flat_map(|screen| &screen.lines)
        .any(|line| !line.precedes_read && has_word(&line.text));
    (!symbols.is_empty() && (varies || is_tall || !has_text)).then(|| LearntShape {
        symbols: symbols.into_iter().collect(),
        lines: rows().map(|(id, _)| *id).collect(),
        is_sure: is_sure || (varies && (is_tall || !is_rule)),
    })
}

/// Whether the rows grow or shrink by a steady step, in numbers or in digits.
fn is_triangle(block: &[(LineId, &str)]) -> bool {
    let is_stepped = |length: &dyn Fn(&str) -> usize| {
        let steps: BTreeSet<usize> =
            block.windows(2).map(|pair| length(pair[0].1).abs_diff(length(pair[1].1))).collect();
        steps.len() == 1 && !steps.contains(&0)
    };
    is_stepped(&|row| row.split_whitespace().count()) || is_stepped(&|row| row.trim().len())
}
