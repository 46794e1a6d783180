//! The boards that a student pasted into a closing comment.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::notation::READER;
use super::reference::bombs;
use super::slips::{wrong_bombs, wrong_squares};
use crate::kinds::board::Puzzle;
use crate::model::{Finding, Location, SourceFile};
use crate::source::Outline;

const FEWEST_BOARDS: usize = 3;
/// Rows of bombs alone can be read as boards of every height, so the squares tried are limited.
const MOST_SQUARES: usize = 3_000_000;

pub fn judge(file: &SourceFile) -> Result<(), Finding> {
    let at = |line: usize| Location { file: file.path.clone(), line: line as u32 };
    let comments = closing_comments(&file.text);
    let Some(&(first_line, _)) = comments.first() else {
        let last_line = file.text.lines().count().max(1);
        return Err(Finding::new("no block comment closes the file").at(at(last_line)));
    };
    let puzzles: Vec<Puzzle> =
        comments.iter().flat_map(|(line, text)| boards_in_comment(*line, text)).collect();
    if let Some(puzzle) = puzzles.iter().find(|puzzle| !puzzle.is_solved()) {
        let finding = wrong_squares("a pasted solution does not fit its board", puzzle, &puzzle.wrong);
        return Err(finding.at(at(puzzle.lines.start)));
    }
    let sizes: BTreeSet<_> = puzzles.iter().map(|puzzle| puzzle.board.size()).collect();
    let finding = match sizes.first() {
        _ if puzzles.len() < FEWEST_BOARDS => {
            Finding::new("the closing comment has fewer than 3 solved boards")
                .detail(format!("it has {}", puzzles.len()))
        }
        Some((rows, columns)) if sizes.len() == 1 => Finding::new("the pasted boards are all of one size")
            .detail(format!("each is {rows} by {columns}")),
        _ => return Ok(()),
    };
    Err(finding.at(at(first_line)))
}

/// The first line and the text of each block comment that only braces and comments follow.
fn closing_comments(source: &str) -> Vec<(usize, String)> {
    let mut end = source.len();
    let mut closing = Vec::new();
    for comment in Outline::of(source).comments.iter().rev() {
        if source[comment.span.end..end].contains(|letter: char| letter != '}' && !letter.is_whitespace()) {
            break;
        }
        end = comment.span.start;
        if let Some(text) = comment.text.strip_prefix("/*") {
            closing.push((comment.line as usize, text.trim_end_matches("*/").to_owned()));
        }
    }
    closing.reverse();
    closing
}

/// The puzzles in a comment that starts on this line of the file, with or without a gutter.
fn boards_in_comment(line: usize, text: &str) -> Vec<Puzzle> {
    let solved = |puzzles: &Vec<Puzzle>| {
        puzzles.iter().filter(|puzzle| puzzle.is_solved() && safe_count(puzzle) > 0).count()
    };
    let readings = [Some(text.to_owned()), without_gutter(text)].into_iter().flatten();
    let puzzles = readings.map(|text| boards(&text)).max_by_key(solved).unwrap_or_default();
    let in_file =
        |puzzle: Puzzle| Puzzle { lines: line + puzzle.lines.start..line + puzzle.lines.end, ..puzzle };
    puzzles.into_iter().map(in_file).collect()
}

/// The puzzles in a text, in order. Where two readings share a line, the better one is kept.
fn boards(text: &str) -> Vec<Puzzle> {
    let page = READER.page(text);
    let mut squares = 0;
    let smallest_first = page.sizes().into_iter().rev().flat_map(|size| page.pairs(size));
    let affordable = smallest_first.take_while(|pair| {
        squares += pair.board.cells().len();
        squares <= MOST_SQUARES
    });
    let mut readings: Vec<Puzzle> = affordable
        .filter(|pair| pair.result.is_some())
        .map(|pair| READER.puzzle(pair))
        .filter(is_credible)
        .collect();
    readings.sort_by_cached_key(|puzzle| {
        let is_mismatched = !wrong_bombs(puzzle).is_empty() || 2 * puzzle.wrong.len() > safe_count(puzzle);
        let (squares, rows) = (Reverse(puzzle.board.cells().len()), puzzle.board.size().0);
        (safe_count(puzzle) == 0, is_mismatched, squares, puzzle.wrong.len(), puzzle.lines.len(), rows)
    });
    let mut kept: Vec<Puzzle> = Vec::new();
    for puzzle in readings {
        if kept
            .iter()
            .all(|other| other.lines.end <= puzzle.lines.start || puzzle.lines.end <= other.lines.start)
        {
            kept.push(puzzle);
        }
    }
    kept.sort_by_key(|puzzle| puzzle.lines.start);
    kept
}

fn safe_count(puzzle: &Puzzle) -> usize {
    puzzle.board.cells().len() - bombs(&puzzle.board).count()
}

/// Whether it is more than a banner, an ellipsis or stray numbers.
fn is_credible(puzzle: &Puzzle) -> bool {
    /// Room for headings and frames between a board and its solution.
    const MOST_BETWEEN: usize = 10;
    let (rows, columns) = puzzle.board.size();
    let is_solid = rows > 1 && columns > 1;
    let is_near = puzzle.lines.len() <= 4 * rows + MOST_BETWEEN;
    let is_plain = match (puzzle.is_solved(), safe_count(puzzle)) {
        (true, 0) => is_solid,
        (true, _) => true,
        (false, 0) => false,
        (false, _) => {
            is_solid
                || rows * columns > 3 && wrong_bombs(puzzle).is_empty() && bombs(&puzzle.board).count() > 0
        }
    };
    is_near && is_plain
}

/// The text without the ` * ` that editors put before each line of a comment, if its lines have one.
fn without_gutter(text: &str) -> Option<String> {
    let has_gutter = |line: &str| line.trim_start().starts_with('*');
    let worded: Vec<&str> = text
        .lines()
        .skip(1)
        .filter(|line| line.contains(|letter: char| letter.is_alphanumeric() || letter == '.'))
        .collect();
    if worded.iter().filter(|line| has_gutter(line)).count() * 4 < worded.len() * 3 {
        return None;
    }
    let bare = text.lines().map(|line| line.trim_start().strip_prefix('*').unwrap_or(line));
    Some(bare.collect::<Vec<_>>().join("\n"))
}
