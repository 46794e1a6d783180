//! How a program departs from the handout's two grids of `*`, `.` and counts, so that the rest can
//! still be graded.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::reference::{SAFE, board, bombs, oracle};
use crate::kinds::board::{BoardReader, Puzzle};
use crate::model::{Run, Size, Square, pattern};
use crate::read::grid::{Cut, GridPage, GridPair};
use crate::read::tidy;

pub const READER: BoardReader<'static> = BoardReader { symbols: "*.", oracle: &oracle };

/// Java's own words for a `boolean` are symbols too.
static SYMBOL: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i:true|false)|-1|\p{Ll}{2,}|\S"));

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MineNotation {
    /// Each of the program's own symbols, with the one that it stands for.
    symbols: BTreeMap<String, &'static str>,
    /// Whether it prints the solution alone.
    pub lacks_board: bool,
}

impl MineNotation {
    /// Learns from a run with bombs on about half of a board of this size, and from runs at p=0 and p=1.
    pub fn learn(mixed: &Run, [empty, full]: [&Run; 2], size: Size) -> Self {
        let [before, after] = [empty, full].map(counted);
        let gain = |symbol: &String| after.get(symbol).unwrap_or(&0) - before.get(symbol).unwrap_or(&0);
        let is_own = |symbol: &&String| !["*", ".", "0"].contains(&symbol.as_str());
        let changing = before.keys().chain(after.keys()).filter(is_own);
        let changing = changing.filter(|symbol| gain(symbol).unsigned_abs() >= size.0 * size.1 * 3 / 4);
        let by_contrast = changing.map(|symbol| (symbol.clone(), if gain(symbol) > 0 { "*" } else { "." }));
        // A program that ignores p shows no contrast, but its symbols are still the commonest.
        let counts = counted(mixed);
        let mut common: Vec<&String> =
            counts.keys().filter(is_own).filter(|symbol| symbol.parse::<u8>().is_err()).collect();
        common.sort_by_key(|symbol| Reverse(counts[*symbol]));
        let choices = || common.iter().take(3).map(|symbol| Some(*symbol)).chain([None]);
        let by_count = choices().flat_map(|bomb| choices().map(move |safe| [(bomb, "*"), (safe, ".")]));
        let by_count = by_count
            .map(|pair| pair.into_iter().filter_map(|(own, usual)| Some((own?.clone(), usual))).collect());
        let tables: Vec<BTreeMap<_, _>> = [by_contrast.collect()].into_iter().chain(by_count).collect();
        let likeliest = Self { symbols: tables[0].clone(), lacks_board: false };
        if likeliest.read(mixed, size).is_some_and(|puzzle| puzzle.result.is_some() && is_mixed(&puzzle)) {
            return likeliest;
        }
        let notations = [false, true].into_iter().flat_map(|lacks_board| {
            tables.iter().map(move |symbols| Self { symbols: symbols.clone(), lacks_board })
        });
        let demerit = |notation: &Self| {
            let puzzle = notation.read(mixed, size).filter(|puzzle| puzzle.board.size() == size);
            let faults = puzzle
                .filter(is_mixed)
                .map(|puzzle| (notation.lacks_board, puzzle.result.is_none(), puzzle.wrong.len()));
            (faults.is_none(), faults, notation.symbols != tables[0], notation.symbols.len())
        };
        notations.min_by_key(demerit).unwrap_or_default()
    }

    pub fn read(&self, run: &Run, size: Size) -> Option<Puzzle> {
        if self.lacks_board {
            return solution_alone(&self.translate(run.transcript.out()), size);
        }
        let puzzle = READER.read(run, size, |text| self.translate(text))?;
        if puzzle.result.is_some() {
            return Some(puzzle);
        }
        let filled = READER.read(run, size, |text| with_blanks_filled(&self.translate(text), &puzzle));
        let Some(filled) = filled.filter(|filled| filled.board == puzzle.board) else { return Some(puzzle) };
        let restored = |square: &Square| if *square == Square::Number(9) { SAFE } else { *square };
        Some(Puzzle { result: filled.result.map(|result| result.map(restored)), ..filled })
    }

    /// The text as it would be with the usual symbols.
    fn translate(&self, raw: String) -> String {
        if self.symbols.is_empty() {
            return raw;
        }
        let usual =
            |found: &Captures<'_>| self.symbols.get(&found[0]).map_or(&found[0], |usual| usual).to_owned();
        SYMBOL.replace_all(&tidy(&raw), usual).into_owned()
    }

    /// The program's own symbols in words: "`X` for `*`".
    pub fn own_symbols(&self) -> Option<String> {
        let pairs: Vec<String> =
            self.symbols.iter().map(|(own, usual)| format!("`{own}` for `{usual}`")).collect();
        (!pairs.is_empty()).then(|| pairs.join(" and "))
    }
}

fn is_mixed(puzzle: &Puzzle) -> bool {
    puzzle.board.cells().iter().any(|square| *square != puzzle.board.cells()[0])
}

fn counted(run: &Run) -> BTreeMap<String, isize> {
    let mut counts = BTreeMap::new();
    for symbol in SYMBOL.find_iter(&tidy(&run.transcript.out())) {
        *counts.entry(symbol.as_str().to_owned()).or_default() += 1;
    }
    counts
}

/// The grid of bombs and counts that best fits its own bombs, as the solution of those.
fn solution_alone(text: &str, size: Size) -> Option<Puzzle> {
    let grids = GridPage::new(text, "*.0").pairs(size).into_iter().filter(|pair| pair.result.is_none());
    let is_solution =
        |pair: &GridPair| pair.board.cells().iter().all(|square| *square != Square::Symbol('.'));
    let puzzles = grids.filter(is_solution).map(|pair| {
        READER.puzzle(GridPair {
            board: board(&bombs(&pair.board)),
            result: Some(pair.board.clone()),
            ..pair
        })
    });
    puzzles.min_by_key(|puzzle| puzzle.wrong.len())
}

/// The text with a 9, which is never a count, wherever a row below the board has a blank in place of a square.
fn with_blanks_filled(raw: &str, puzzle: &Puzzle) -> String {
    let text = tidy(raw);
    let cells = Cut::Symbols("*.").cells(text.lines().nth(puzzle.lines.start).unwrap_or_default());
    let end = cells.last().map_or(0, |cell| cell.end);
    let lines = text.lines().enumerate().map(|(at, line)| {
        let mut line = line.to_owned();
        if at >= puzzle.lines.end && line.len() >= end && !line.contains(char::is_alphabetic) {
            for cell in &cells {
                if line.get(cell.clone()) == Some(" ") {
                    line.replace_range(cell.clone(), "9");
                }
            }
        }
        line + "\n"
    });
    lines.collect()
}
