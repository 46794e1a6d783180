//! Tables of numbers, less their row and column headings.

use crate::read::grid::blocks;
use crate::read::{Number, Page, width};

/// Lines in a row that each hold the same count of changing numbers.
#[derive(Clone, Debug)]
pub struct Table {
    pub rows: Vec<Vec<Number>>,
}

impl Table {
    /// Every table on the page, down to a single line.
    pub fn all(page: &Page) -> Vec<Self> {
        let varying = page.varying();
        let rows = varying.chunk_by(|left, right| left.line == right.line).map(|row| Some(row.to_vec()));
        blocks(rows, Vec::len).into_iter().map(|rows| Self { rows }).collect()
    }

    pub fn width(&self) -> usize {
        self.rows[0].len()
    }

    pub fn cells(&self) -> Vec<Number> {
        self.rows.concat()
    }

    /// The first column whose cells line up neither on the left nor on the right.
    pub fn ragged_column(&self, page: &Page) -> Option<usize> {
        (0..self.width()).find(|column| {
            let edges: Vec<_> = self.rows.iter().map(|row| edges(page, &row[*column])).collect();
            edges.iter().any(|edge| edge.0 != edges[0].0) && edges.iter().any(|edge| edge.1 != edges[0].1)
        })
    }
}

/// The screen columns at which a number starts and ends.
fn edges(page: &Page, number: &Number) -> (usize, usize) {
    let left = width(page.before(number));
    (left, left + number.end - number.start)
}
