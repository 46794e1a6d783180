//! Generations that are printed as text.

use std::collections::{BTreeMap, BTreeSet};

use super::{CellReading, LiveCell};
use crate::read::Terminal;

/// A row of a grid, and how far into the output it is.
type TextRow = (f64, Vec<char>);

/// The readings of some output as grids of about `side` cells a side, with each symbol as the live one.
pub fn readings(raw: &str, side: usize) -> impl Iterator<Item = CellReading> {
    let text = screens(raw).join("\n\n").replace("true", "#").replace("false", ".");
    let total = text.lines().count();
    let rows: Vec<TextRow> = text
        .lines()
        .enumerate()
        .map(|(at, line)| (at as f64 / total as f64, line.chars().collect()))
        .collect();
    let is_row = |(_, line): &TextRow| {
        line.iter().filter(|letter| letter.is_alphabetic()).collect::<BTreeSet<_>>().len() < 3
            && line.len() > 4
    };
    let blocks: Vec<Vec<TextRow>> =
        rows.split(|row| !is_row(row)).filter(|block| block.len() > 2).map(<[TextRow]>::to_vec).collect();
    let mut counts: BTreeMap<char, usize> = BTreeMap::new();
    for symbol in blocks.iter().flatten().flat_map(|(_, line)| line).filter(|symbol| !symbol.is_whitespace())
    {
        *counts.entry(*symbol).or_default() += 1;
    }
    let mut symbols: Vec<char> = counts.keys().copied().collect();
    symbols.sort_by_key(|symbol| (symbol.is_ascii_digit() && *symbol != '1', counts[symbol]));
    // Grids that follow each other with no gap, or with only a rule, are parted by their height.
    let is_joined = blocks.iter().any(|block| block.len() > 4 * side);
    let heights = if is_joined { (side..side + 4).collect() } else { vec![usize::MAX] };
    let spacings = heights.into_iter().flat_map(|height| {
        [1, 2].into_iter().flat_map(move |down| [2, 1, 3, 4].map(|across| (height, [down, across])))
    });
    let ways: Vec<_> =
        spacings.flat_map(|spacing| symbols.iter().take(5).map(move |&symbol| (spacing, symbol))).collect();
    ways.into_iter().map(move |((height, pitch), symbol)| reading(&blocks, height, pitch, symbol))
}

/// The tidied output, cut wherever the screen is cleared.
fn screens(raw: &str) -> Vec<String> {
    let mut terminal = Terminal::default();
    terminal.feed(raw);
    let mut text = terminal.shown.text;
    // A backspace may have taken away the place of a clear.
    let cut = |at: &usize| text.is_char_boundary(*at).then(|| text.split_off(*at));
    let mut screens: Vec<String> = terminal.shown.clears.iter().rev().filter_map(cut).collect();
    screens.push(text);
    screens.reverse();
    screens
}

fn reading(blocks: &[Vec<TextRow>], height: usize, pitch: [usize; 2], symbol: char) -> CellReading {
    let grids: Vec<&[TextRow]> = blocks.iter().flat_map(|block| block.chunks(height)).collect();
    let mut heights: Vec<usize> = grids.iter().map(|grid| grid.len()).collect();
    heights.sort_unstable();
    let usual = heights.get(heights.len() / 2).copied().unwrap_or_default();
    let places = |grid: &[TextRow]| -> Vec<[usize; 2]> {
        let cells = grid.iter().enumerate().flat_map(|(row, (_, line))| {
            line.iter()
                .enumerate()
                .filter(|(_, shown)| **shown == symbol)
                .map(move |(column, _)| [row, column])
        });
        cells.collect()
    };
    let mut reading = CellReading::default();
    let mut left = None;
    // A grid that the limit on output cut short, or a banner, has another height.
    for grid in grids.into_iter().filter(|grid| grid.len() == usual) {
        let places = places(grid);
        left = left.or(places.first().map(|place| place[1] % pitch[1]));
        let cell = |[row, column]: [usize; 2]| -> LiveCell {
            [row / pitch[0], column.saturating_sub(left.unwrap_or(0)) / pitch[1]].map(|at| at as i32)
        };
        let mut live: Vec<LiveCell> = places.into_iter().map(cell).collect();
        live.dedup();
        let width = grid.iter().map(|(_, line)| line.len()).max().unwrap_or_default();
        reading.room = [
            [0.0, (usual / pitch[0]) as f64],
            [0.0, reading.room[1][1].max(width.div_ceil(pitch[1]) as f64)],
        ];
        reading.show(live, grid[0].0);
    }
    reading
}
