//! A board in any layout, learnt from how the output changes as the board does.

use std::collections::BTreeSet;

use super::Cut;
use super::symbol::{Coloured, Detail, Symbol};
use crate::model::{Grid, Size};

/// How much of a screen is searched. A line's length is in bytes, with its colour codes.
const MOST_LINES: usize = 300;
const LONGEST_LINE: usize = 2400;
/// How many layouts are tried for one way of cutting lines. Each is held to every line.
const MOST_LAYOUTS: usize = 2000;
/// The most pieces from one cell to the next, and before the first.
const LONGEST_STRIDE: usize = 8;
const WIDEST_MARGIN: usize = 40;

/// Where the cells of a board are on a screen, and which symbol stands for which `T`.
#[derive(Clone, Debug)]
pub struct Layout<T> {
    cut: Cut<'static>,
    detail: Detail,
    /// Which piece of a line is the first cell, and how many lie from one cell to the next.
    start: usize,
    stride: usize,
    /// The empty cell comes first.
    symbols: Vec<(T, Symbol)>,
    /// The row that it was learnt from, as pieces and as printed, and what that row holds.
    model: (Vec<Symbol>, String, Vec<T>),
    /// The columns of that row that ever changed.
    columns: (usize, usize),
    due: Size,
    /// How many lines look like rows, for others may pad the board or stand under it.
    lines: usize,
    /// Which of those is the top row, and how many lie from one row to the next, if they can be told.
    rows: Option<(usize, usize)>,
    /// The pieces that are not a cell's symbol in every row, as a row's number is not.
    labels: BTreeSet<usize>,
}

impl<T: Copy + Eq> Layout<T> {
    /// The layout that best explains the screens, where each should show the board that is `due` on it.
    /// It goes by the one row that changes most, so that a program with a fault is read too.
    pub fn learn(screens: &[&str], due: &[Grid<T>], empty: T) -> Option<Self> {
        let size = due.first()?.size();
        let stages = |row: usize| {
            let mut stages: Vec<&[T]> = due.iter().filter_map(|board| board.rows().nth(row)).collect();
            stages.dedup();
            stages.retain(|stage| stage.iter().any(|cell| *cell != empty));
            stages
        };
        let row = (0..size.0).max_by_key(|&row| stages(row).len())?;
        let mut layout = Self::of_row(screens, &stages(row), empty, size)?;
        let shown = screens.iter().zip(due).rev().map(|(screen, board)| (layout.rows_in(screen), board));
        let mut shown = shown.filter(|(rows, _)| rows.iter().flatten().any(|cell| *cell != Some(empty)));
        if let Some((rows, board)) = shown.next() {
            layout.place_rows(&rows, board, row);
            let lines =
                screens.iter().flat_map(|screen| screen.lines()).filter(|line| layout.row(line).is_some());
            layout.labels = lines.flat_map(|line| layout.unknown_pieces(line)).collect();
        }
        Some(layout)
    }

    fn of_row(screens: &[&str], stages: &[&[T]], empty: T, due: Size) -> Option<Self> {
        let is_used = |column: &usize| stages.iter().any(|stage| stage[*column] != empty);
        let columns = ((0..due.1).find(is_used)?, (0..due.1).rfind(is_used)?);
        let kinds = |stage: &[T]| {
            let cells = &stage[columns.0..=columns.1];
            (0..cells.len()).filter(|&at| !cells[..at].contains(&cells[at])).count()
        };
        let model = *stages
            .iter()
            .max_by_key(|stage| (stage[columns.0..=columns.1].contains(&empty), kinds(stage)))?;
        let lines = screens.iter().flat_map(|screen| screen.lines().take(MOST_LINES));
        let lines: BTreeSet<&str> = lines.filter(|line| line.len() < LONGEST_LINE).collect();
        let lines: Vec<(&str, Coloured)> =
            lines.into_iter().map(|line| (line, Coloured::new(line))).collect();
        let ways =
            Detail::ALL.map(|detail| [Cut::Walls, Cut::Spaces, Cut::Characters].map(|cut| (cut, detail)));
        let mut best: Option<((bool, usize), Self)> = None;
        for (cut, detail) in ways.into_iter().flatten() {
            let rows: Vec<Vec<Symbol>> = lines.iter().map(|(_, line)| line.pieces(cut, detail)).collect();
            let layouts = rows.iter().zip(&lines).flat_map(|(pieces, (printed, _))| {
                let starts = move |stride: usize| {
                    (0..pieces.len().saturating_sub(columns.1 * stride).min(WIDEST_MARGIN))
                        .map(move |start| (start, stride))
                };
                (1..=LONGEST_STRIDE).flat_map(starts).filter_map(move |(start, stride)| {
                    let cells = (columns.0..=columns.1).map(|at| (model[at], &pieces[start + at * stride]));
                    let symbols = symbols_of(cells, empty)?;
                    let model = (pieces.clone(), (*printed).to_owned(), model.to_vec());
                    Some(Self {
                        cut,
                        detail,
                        start,
                        stride,
                        symbols,
                        model,
                        columns,
                        due,
                        lines: 0,
                        rows: None,
                        labels: BTreeSet::new(),
                    })
                })
            });
            for layout in layouts.take(MOST_LAYOUTS) {
                let seen = stages.iter().filter(|stage| rows.iter().any(|row| layout.shows(row, stage)));
                let merit = (layout.tells_apart(), seen.count());
                let is_credible = merit.1 >= if merit.0 { 2 } else { stages.len().max(4) - 1 };
                if is_credible && best.as_ref().is_none_or(|(held, _)| merit > *held) {
                    best = Some((merit, layout));
                }
            }
        }
        best.map(|(_, layout)| layout)
    }

    /// Finds the board among the lines that look like rows, by the row that was learnt from.
    fn place_rows(&mut self, shown: &[Vec<Option<T>>], board: &Grid<T>, row: usize) {
        let (empty, due) = (self.symbols[0].0, board.rows().collect::<Vec<_>>());
        let likeness = |line: &[Option<T>], row: usize| {
            line.iter().zip(due[row]).filter(|(shown, due)| **due != empty && **shown == Some(**due)).count()
        };
        let Some(last) = (0..shown.len()).max_by_key(|&at| likeness(&shown[at], row)) else { return };
        // A cell that is several lines tall repeats its row, and so does a board that is shown twice.
        let is_copy = |at: &usize| shown[*at] == shown[last] && shown.get(at + 1) != Some(&shown[last]);
        let twins = due.iter().filter(|other| **other == due[row]).count();
        self.lines = shown.len() / ((0..shown.len()).filter(is_copy).count() / twins).max(1);
        let (anchor, shown) =
            (last.saturating_sub(shown.len() - self.lines), &shown[shown.len() - self.lines..]);
        let is_rule = ["-", "_", "="].contains(&&*self.symbols[0].1.text);
        let fitting = (1..=4).rev().filter_map(|step: usize| {
            let top = anchor.checked_sub(row * step)?;
            let spare = if is_rule { 2 } else { step - 1 };
            (top + (due.len() - 1) * step < self.lines && self.lines <= due.len() * step + spare)
                .then_some((top, step))
        });
        self.rows = fitting.max_by_key(|(top, step)| {
            (0..due.len()).map(|row| likeness(&shown[top + row * step], row)).sum::<usize>()
        });
    }

    fn shows(&self, pieces: &[Symbol], stage: &[T]) -> bool {
        let is_shown = |column: usize| {
            let known = self.symbols.iter().find(|(cell, _)| *cell == stage[column]);
            known.is_none_or(|(_, symbol)| *symbol == pieces[self.start + column * self.stride])
        };
        self.is_framed(pieces) && (self.columns.0..=self.columns.1).all(is_shown)
    }

    /// Whether the pieces between the cells are those of the row that was learnt from.
    fn is_framed(&self, pieces: &[Symbol]) -> bool {
        let model = &self.model.0;
        let between = (self.columns.0 * self.stride..self.columns.1 * self.stride)
            .filter(|at| !at.is_multiple_of(self.stride))
            .map(|at| self.start + at);
        let is_wall = |at: &usize| !matches!(self.cut, Cut::Characters) || !model[*at].text.is_empty();
        pieces.len() == model.len() && between.filter(is_wall).all(|at| pieces[at].text == model[at].text)
    }

    /// Whether no two kinds of cell look the same.
    pub fn tells_apart(&self) -> bool {
        (0..self.symbols.len())
            .all(|at| self.symbols[..at].iter().all(|(_, symbol)| *symbol != self.symbols[at].1))
    }

    /// How a kind of cell is printed, with its case and colours.
    pub fn symbol(&self, cell: T) -> Option<Symbol> {
        let column = (self.columns.0..=self.columns.1).find(|&column| self.model.2[column] == cell)?;
        Coloured::new(&self.model.1)
            .pieces(self.cut, Detail::Colours)
            .get(self.start + column * self.stride)
            .cloned()
    }

    /// The size of the board as it is printed. Where blanks are known only by their position, its width
    /// is taken as the one that is due.
    pub fn size(&self) -> Size {
        let (pieces, width) = (&self.model.0, self.due.1);
        let is_blank = self.symbols[0].1 == Symbol::default();
        let is_cell = |at: &usize| {
            let is_outside = is_blank && (*at == 0 || *at + 1 == pieces.len());
            let is_beside = *at < self.start || *at >= self.start + width * self.stride;
            let is_label = (self.detail == Detail::NumbersAlike && *at < self.start)
                || (is_beside && self.labels.contains(at));
            self.symbols.iter().any(|(_, symbol)| *symbol == pieces[*at]) && !is_outside && !is_label
        };
        let found = (self.start % self.stride..pieces.len()).step_by(self.stride).filter(is_cell).count();
        let has_room = self.start + (width - 1) * self.stride < pieces.len();
        let is_open = is_blank && has_room && (found < width || !matches!(self.cut, Cut::Walls));
        (if self.rows.is_some() { self.due.0 } else { self.lines }, if is_open { width } else { found })
    }

    /// Whether [`size`](Self::size) could not count the columns.
    pub fn may_be_wider(&self) -> bool {
        self.symbols[0].1 == Symbol::default() && !matches!(self.cut, Cut::Walls)
    }

    /// The line's cells, if it is a row of the board. `None` is any other symbol, such as one that
    /// marks a winning line.
    pub fn row(&self, line: &str) -> Option<Vec<Option<T>>> {
        let pieces = Coloured::new(line).pieces(self.cut, self.detail);
        let piece = |column: usize| pieces.get(self.start + column * self.stride);
        let known = |column| self.symbols.iter().find(|(_, symbol)| Some(symbol) == piece(column));
        let row: Vec<Option<T>> = (0..self.due.1).map(|column| Some(known(column)?.0)).collect();
        let unknown = (0..row.len()).filter(|&column| row[column].is_none());
        // Only a line's marks can be unknown, and they are all alike but for their colour.
        let marks: BTreeSet<&str> =
            unknown.clone().filter_map(|column| Some(&*piece(column)?.text)).collect();
        (self.is_framed(&pieces) && unknown.count() + 2 <= row.len().max(2) && marks.len() <= 1)
            .then_some(row)
    }

    fn unknown_pieces(&self, line: &str) -> Vec<usize> {
        let pieces = Coloured::new(line).pieces(self.cut, self.detail);
        (0..pieces.len()).filter(|&at| self.symbols.iter().all(|(_, symbol)| *symbol != pieces[at])).collect()
    }

    fn rows_in(&self, screen: &str) -> Vec<Vec<Option<T>>> {
        screen.lines().filter_map(|line| self.row(line)).collect()
    }

    /// The last board on a screen.
    #[cfg(test)]
    pub fn board(&self, screen: &str) -> Option<Grid<Option<T>>> {
        self.board_of(&self.rows_in(screen))
    }

    /// The last board among a screen's [rows](Self::row).
    pub fn board_of(&self, rows: &[Vec<Option<T>>]) -> Option<Grid<Option<T>>> {
        let rows = &rows[rows.len().checked_sub(self.lines)?..];
        let (top, step) = self.rows.unwrap_or((0, 1));
        (top + (self.due.0 - 1) * step < rows.len())
            .then(|| Grid::from_fn(self.due, |(row, column)| rows[top + row * step][column]))
    }
}

/// The symbol of each kind of cell, if like cells look alike and no other looks empty.
fn symbols_of<'a, T: Copy + Eq>(
    cells: impl Iterator<Item = (T, &'a Symbol)> + Clone,
    empty: T,
) -> Option<Vec<(T, Symbol)>> {
    let mut symbols = vec![cells.clone().find(|(cell, _)| *cell == empty)?];
    for (cell, symbol) in cells {
        match symbols.iter().find(|(known, _)| *known == cell) {
            Some((_, known)) if *known == symbol => {}
            None if symbol != symbols[0].1 => symbols.push((cell, symbol)),
            _ => return None,
        }
    }
    Some(symbols.into_iter().map(|(cell, symbol)| (cell, symbol.clone())).collect())
}
