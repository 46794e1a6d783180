//! Comparing the cells of two grids, and judging how a grid's columns line up.

use super::quoting::{excerpt, quoted};
use super::table::{Cells, TableBlock, TableCell, TableRow, counts_up};
use super::text::{ceiling, with_either_comma};
use super::tolerance::Tolerance;
use crate::manifest::schema::Side;
use crate::model::{Finding, Verdict};

pub struct GridComparison {
    pub cells: Cells,
    /// The columns that count, from 1. If there are none, all do.
    pub columns: Vec<usize>,
}

/// Rows, less the first `skipped` cells of each.
#[derive(Clone, Copy)]
struct GridView<'a> {
    rows: &'a [TableRow],
    skipped: usize,
}

impl<'a> GridView<'a> {
    /// What is surely the grid in the block with most cells, the last on a tie.
    fn of_largest(blocks: &'a [TableBlock]) -> Option<Self> {
        let largest =
            blocks.iter().max_by_key(|block| (block.rows.len() > 1, block.rows.len() * block.width()))?;
        Some(Self { rows: &largest.rows[largest.core()], skipped: 0 })
    }

    fn size(self) -> (usize, usize) {
        (self.rows.len(), self.rows[0].cells.len() - self.skipped)
    }

    fn cell(self, (row, column): (usize, usize)) -> &'a TableCell {
        &self.rows[row].cells[self.skipped + column]
    }

    /// Its lines around one of them.
    fn around(self, row: usize) -> String {
        let lines: Vec<&str> = self.rows.iter().map(|row| row.text.trim_end()).collect();
        excerpt(&lines.join("\n"), lines.iter().take(row).map(|line| line.len() + 1).sum())
    }
}

/// The ways of seeing a block as a grid of this size, with or without numbers on its rows and columns.
fn views(block: &TableBlock, (height, width): (usize, usize)) -> Vec<GridView<'_>> {
    let numbers_columns = |rows: &&[TableRow]| {
        let heads = rows[0].cells.iter().skip(block.width() - width.min(block.width()));
        is_numbering(heads)
    };
    let headless = block.cuts(height + 1).filter(numbers_columns).map(|rows| &rows[1..]);
    let sized = |rows| match block.width().checked_sub(width)? {
        0 => Some(GridView { rows, skipped: 0 }),
        1 if is_numbering(<[TableRow]>::iter(rows).map(|row| &row.cells[0])) => {
            Some(GridView { rows, skipped: 1 })
        }
        _ => None,
    };
    block.cuts(height).chain(headless).filter_map(sized).collect()
}

fn is_numbering<'a>(cells: impl Iterator<Item = &'a TableCell>) -> bool {
    counts_up(cells.map(|cell| cell.text.parse::<u32>().map_or(f64::NAN, f64::from)))
}

impl GridComparison {
    /// Whether the text has a grid with the columns that count.
    pub fn is_in(&self, text: &str) -> bool {
        let blocks = self.cells.blocks(text, ceiling(text));
        GridView::of_largest(&blocks)
            .is_some_and(|view| self.columns.iter().all(|column| *column <= view.size().1))
    }

    /// The student's grid is any of the size of the solution's largest. If several differ, and the
    /// solution has no such series, a person must say which was meant.
    pub fn cells(&self, expected: &str, actual: &str, tolerance: Tolerance) -> Verdict {
        with_either_comma(expected, |ceiling| self.cells_below(ceiling, expected, actual, tolerance))
    }

    fn cells_below(&self, ceiling: f64, expected: &str, actual: &str, tolerance: Tolerance) -> Verdict {
        let [wanted, given] = [expected, actual].map(|text| self.cells.blocks(text, ceiling));
        let Some(model) = GridView::of_largest(&wanted) else {
            return match GridView::of_largest(&given).filter(|seen| seen.rows.len() > 1) {
                Some(seen) => Verdict::Wrong(
                    Finding::new("a table is printed where none is due").output(seen.around(0)),
                ),
                None => Verdict::Right,
            };
        };
        let (height, width) = model.size();
        if self.agree_when_joined(&wanted, &given, width, tolerance) {
            return Verdict::Right;
        }
        let series: Vec<GridView<'_>> =
            wanted.iter().filter_map(|block| views(block, (height, width)).into_iter().next()).collect();
        let candidates: Vec<Vec<GridView<'_>>> = given
            .iter()
            .map(|block| views(block, (height, width)))
            .filter(|views| !views.is_empty())
            .collect();
        let shows = |views: &[GridView<'_>], due: &GridView<'_>| {
            views.iter().any(|seen| self.difference(*due, *seen, tolerance).is_none())
        };
        let stray = candidates.iter().rfind(|views| !series.iter().any(|due| shows(views, due)));
        let mut unread = candidates.as_slice();
        let missing = series.iter().find(|due| {
            let found = unread.iter().position(|views| shows(views, due));
            found.map(|at| unread = &unread[at + 1..]).is_none()
        });
        // The first grid that is missing is set against the one that stands in its place.
        let in_its_place = unread.iter().find(|views| !series.iter().any(|due| shows(views, due)));
        match (missing, in_its_place.filter(|_| missing.is_some() && series.len() > 1).or(stray)) {
            (None, None) => Verdict::Right,
            (None, Some(views)) => Verdict::Doubtful(
                Finding::new("the table could not be read with confidence")
                    .detail("there is a right one, but also another of its size")
                    .output(views[0].around(0)),
            ),
            (Some(due), Some(views)) => Verdict::Wrong(self.wrong_cell(*due, views[0], tolerance)),
            (Some(due), None) => Verdict::Wrong(wrong_size(*due, &given, actual)),
        }
    }

    /// Whether the rows of this width are the same, however headings and blank lines part them.
    fn agree_when_joined(
        &self,
        wanted: &[TableBlock],
        given: &[TableBlock],
        width: usize,
        tolerance: Tolerance,
    ) -> bool {
        let [wanted, given] = [wanted, given].map(|blocks| -> Vec<TableRow> {
            blocks
                .iter()
                .filter(|block| block.width() == width)
                .flat_map(|block| block.rows.clone())
                .collect()
        });
        let whole = |rows| GridView { rows, skipped: 0 };
        wanted.len() == given.len() && self.difference(whole(&wanted), whole(&given), tolerance).is_none()
    }

    /// The row and column of the first wrong cell.
    fn difference(
        &self,
        due: GridView<'_>,
        seen: GridView<'_>,
        tolerance: Tolerance,
    ) -> Option<(usize, usize)> {
        let (height, width) = due.size();
        let mut places = (0..height).flat_map(|row| self.counted(width).map(move |column| (row, column)));
        places.find(|place| !tolerance.admits_text(&due.cell(*place).text, &seen.cell(*place).text))
    }

    fn counted(&self, width: usize) -> impl Iterator<Item = usize> {
        (0..width).filter(|column| self.columns.is_empty() || self.columns.contains(&(column + 1)))
    }

    fn wrong_cell(&self, due: GridView<'_>, seen: GridView<'_>, tolerance: Tolerance) -> Finding {
        let place = self.difference(due, seen, tolerance).unwrap_or_default();
        let [due_text, seen_text] = [due, seen].map(|view| match view.cell(place).text.as_str() {
            "" => "nothing".to_owned(),
            text => quoted(text),
        });
        Finding::new("a row is wrong")
            .detail(format!("row {} has {seen_text} where {due_text} is expected", place.0 + 1))
            .diff(due.around(place.0), seen.around(place.0))
    }

    pub fn alignment(&self, expected: &str, actual: &str, side: Side) -> Verdict {
        let [wanted, given] = [expected, actual].map(|text| self.cells.blocks(text, ceiling(expected)));
        let Some(model) = GridView::of_largest(&wanted) else { return Verdict::Right };
        let sized = given.iter().flat_map(|block| views(block, model.size())).next();
        let Some(seen) = sized.or(GridView::of_largest(&given)) else {
            return Verdict::Wrong(wrong_size(model, &given, actual));
        };
        let (height, width) = seen.size();
        let (name, edge): (_, fn(&TableCell) -> usize) = match side {
            Side::Left => ("left", |cell| cell.edges.0),
            Side::Right => ("right", |cell| cell.edges.1),
        };
        let mut places = self.counted(width).flat_map(|column| (1..height).map(move |row| (row, column)));
        let ragged =
            places.find(|&(row, column)| edge(seen.cell((row, column))) != edge(seen.cell((0, column))));
        ragged.map_or(Verdict::Right, |(row, column)| {
            let [top, own] = [0, row].map(|row| quoted(&seen.cell((row, column)).text));
            Verdict::Wrong(
                Finding::new(format!("a column is not {name}-aligned"))
                    .detail(format!("{own} does not line up with {top} on the {name}"))
                    .diff(model.around(row.min(model.rows.len() - 1)), seen.around(row)),
            )
        })
    }
}

fn wrong_size(due: GridView<'_>, given: &[TableBlock], actual: &str) -> Finding {
    let Some(seen) = GridView::of_largest(given) else {
        return Finding::new("the output does not show the expected rows")
            .diff(due.around(0), excerpt(actual, 0));
    };
    let ((height, width), (due_height, due_width)) = (seen.size(), due.size());
    let finding = if width != due_width {
        Finding::new("the rows are of the wrong length")
            .detail(format!("each has {width} cells, and should have {due_width}"))
    } else if height != due_height {
        Finding::new("there are too few or too many rows")
            .detail(format!("there are {height}, and should be {due_height}"))
    } else {
        Finding::new("one of the expected tables is missing or out of order")
    };
    finding.diff(due.around(0), seen.around(0))
}
