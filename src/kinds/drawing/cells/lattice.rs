//! Where the cells of a drawn grid lie, found from the places at which small shapes are painted.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use crate::kinds::drawing::Stroke;

/// Places closer than this part of the canvas are one.
const GRAIN: f64 = 1.0 / 2048.0;
const MOST_CELLS: usize = 400;

/// A shape's half sides, colour and centre, in grains.
type CellShape = ([i32; 2], [u8; 3], [i32; 2]);

/// Evenly spaced rows, or columns.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    first: f64,
    pitch: f64,
    pub cells: usize,
}

/// The lattices that the cells may lie on, as rows and columns, likeliest first.
pub fn find<'a>(strokes: impl Iterator<Item = &'a Stroke>) -> Vec<[Axis; 2]> {
    const MOST_LOOKS: usize = 3;
    let grains =
        |lengths: [f64; 2]| [(lengths[0] / GRAIN).round() as i32, (lengths[1] / GRAIN).round() as i32];
    let cells = strokes.filter(|stroke| stroke.may_be_cell());
    // An animation paints the same few shapes many times, so repeats go before the sorting.
    let distinct: HashSet<CellShape> =
        cells.map(|stroke| (grains(stroke.half), stroke.colour.rgb, grains(stroke.centre))).collect();
    let mut shapes = Vec::from_iter(distinct);
    shapes.sort_unstable();
    let places =
        |shapes: &[CellShape]| shapes.iter().map(|(.., centre)| *centre).collect::<BTreeSet<_>>().len();
    // The cells are most often the shapes of one size that are painted at the most places. Where
    // each has a shadow or a face, they are the largest shapes of some one colour.
    let commonest = shapes.chunk_by(|one, other| one.0 == other.0).max_by_key(|shapes| places(shapes));
    let looks = shapes
        .chunk_by(|one, other| (one.0, one.1) == (other.0, other.1))
        .rev()
        .filter(|shapes| shapes.len() >= 5);
    let used = [0, 1].map(|axis| along(&shapes, axis));
    let mut lattices: Vec<[Axis; 2]> = Vec::new();
    for cells in commonest.into_iter().chain(looks.take(MOST_LOOKS)) {
        let axis = |axis: usize| {
            Axis::through(&along(cells, axis), 2.0 * f64::from(cells[0].0[axis]) * GRAIN)?
                .widened(&used[axis])
        };
        if let (Some(rows), Some(columns)) = (axis(0), axis(1))
            && !lattices.iter().any(|known| known[0].holds(&rows) && known[1].holds(&columns))
        {
            lattices.push([rows, columns]);
        }
    }
    lattices
}

/// The places of the shapes along one axis, in order.
fn along(shapes: &[CellShape], axis: usize) -> Vec<f64> {
    let grains: BTreeSet<i32> = shapes.iter().map(|(.., centre)| centre[axis]).collect();
    let mut places: Vec<f64> = grains.into_iter().map(|at| f64::from(at) * GRAIN).collect();
    places.dedup_by(|next, last| *next - *last < 1.5 * GRAIN);
    places
}

impl Axis {
    /// The axis through the longest run of evenly spaced places, which leaves out a legend.
    fn through(places: &[f64], side: f64) -> Option<Self> {
        let mut gaps: Vec<f64> = places.windows(2).map(|pair| pair[1] - pair[0]).collect();
        gaps.sort_by(f64::total_cmp);
        let usual = gaps.get(gaps.len().saturating_sub(1) / 2).copied().unwrap_or(side.max(GRAIN));
        let steps = |from: f64, to: f64| (to - from) / usual;
        let is_even = |from: &f64, to: &f64| {
            steps(*from, *to) > 0.5 && (steps(*from, *to) - steps(*from, *to).round()).abs() < 0.25
        };
        let run = places.chunk_by(is_even).max_by_key(|run| run.len())?;
        let count: f64 = run.windows(2).map(|pair| steps(pair[0], pair[1]).round()).sum();
        let pitch = if count > 0.0 { (run[run.len() - 1] - run[0]) / count } else { usual };
        Some(Self { first: run[0], pitch, cells: count as usize + 1 })
    }

    /// Takes in the next rows on either side, as long as shapes of other sizes are painted there.
    fn widened(mut self, places: &[f64]) -> Option<Self> {
        let is_used = |at: f64| places.iter().any(|place| (place - at).abs() < 0.15 * self.pitch);
        while self.cells <= MOST_CELLS && is_used(self.first - self.pitch) {
            self.first -= self.pitch;
            self.cells += 1;
        }
        while self.cells <= MOST_CELLS && is_used(self.first + self.cells as f64 * self.pitch) {
            self.cells += 1;
        }
        (self.cells <= MOST_CELLS).then_some(self)
    }

    /// Whether the other axis is a stretch of this one.
    fn holds(&self, other: &Self) -> bool {
        let offset = (other.first - self.first) / self.pitch;
        (other.pitch / self.pitch - 1.0).abs() < 0.02
            && (offset - offset.round()).abs() < 0.05
            && other.cells <= self.cells
    }

    pub fn centre(&self, cell: usize) -> f64 {
        self.first + cell as f64 * self.pitch
    }

    /// The cells whose centres lie within a shape. A small shape covers the cell that it is centred
    /// on, and a shape that only reaches a neighbour's centre does not cover that.
    pub fn covered(&self, centre: f64, half: f64) -> Range<usize> {
        let (at, reach) = ((centre - self.first) / self.pitch, half / self.pitch);
        let reach = if (at - at.round()).abs() < 0.12 { (reach - 0.1).max(0.12) } else { reach + 0.01 };
        let cell = |at: f64| (at.max(0.0) as usize).min(self.cells);
        cell((at - reach).ceil())..cell((at + reach).floor() + 1.0)
    }

    /// Where the canvas starts and ends, in cells.
    pub fn room(&self) -> [f64; 2] {
        [0.0, 1.0].map(|edge| (edge - self.first) / self.pitch + 0.5)
    }
}
