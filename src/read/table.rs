//! Tables of numbers, less their row and column headings.

use super::{Number, Page, width};

/// Lines in a row that each hold the same count of changing numbers.
#[derive(Clone, Debug)]
pub struct Table {
    pub rows: Vec<Vec<Number>>,
}

impl Table {
    pub fn width(&self) -> usize {
        self.rows[0].len()
    }

    pub fn cells(&self) -> Vec<Number> {
        self.rows.concat()
    }

    /// The first column whose cells line up neither on the left nor on the right.
    pub fn ragged_column(&self, page: &Page) -> Option<usize> {
        (0..self.width()).find(|column| {
            let edges: Vec<_> = self.rows.iter().map(|row| page.edges(&row[*column])).collect();
            edges.iter().any(|edge| edge.0 != edges[0].0) && edges.iter().any(|edge| edge.1 != edges[0].1)
        })
    }
}

impl Page {
    /// Every table on the page, down to a single line.
    pub fn tables(&self) -> Vec<Table> {
        let varying = self.varying();
        let rows: Vec<_> =
            varying.chunk_by(|left, right| left.line == right.line).map(<[_]>::to_vec).collect();
        rows.chunk_by(|upper, lower| upper.len() == lower.len())
            .map(|rows| Table { rows: rows.to_vec() })
            .collect()
    }

    /// The screen columns at which a number starts and ends.
    fn edges(&self, number: &Number) -> (usize, usize) {
        let left = width(self.before(number));
        (left, left + number.end - number.start)
    }
}
