//! The pictures that strokes make. Texts and images are left out, as wording is.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Colour, Stroke, StrokeKind, Viewer};
use crate::model::{Grid, hex};

/// A picture's side, in pixels.
pub const SIDE: usize = 160;
/// The radius of the thinnest line that has no gaps, as a share of the canvas.
const HAIRLINE: f64 = 0.6 / SIDE as f64;
/// The most pixels that the strokes of one run may visit.
const MOST_WORK: usize = 100_000_000;

pub type Rgb = [u8; 3];
pub type Picture = Grid<Rgb>;
/// Down and across, as shares of the canvas.
type Point = [f64; 2];

/// The different pictures that are seen, in order, less a blank canvas at the start. If there are
/// more than `most`, the last one replaces all the further ones.
pub fn pictures(strokes: &[Stroke], most: usize) -> Vec<Picture> {
    let blank = Grid::from_fn((SIDE, SIDE), |_| Colour::WHITE.rgb);
    let mut canvas = Raster { pixels: blank, pen: HAIRLINE, edges: Vec::new(), work: 0 };
    let (mut viewer, mut seen, mut work_seen) = (Viewer::default(), Vec::<Picture>::new(), 0);
    for stroke in strokes {
        if viewer.sees_before(stroke, stroke.kind == StrokeKind::Clear) && canvas.work > work_seen {
            work_seen = canvas.work;
            let pixels = canvas.pixels.cells();
            let is_new = seen.last().map_or_else(
                || pixels.iter().any(|pixel| *pixel != pixels[0]),
                |last| *last != canvas.pixels,
            );
            if is_new {
                seen.truncate(most - 1);
                seen.push(canvas.pixels.clone());
            }
        }
        if canvas.work < MOST_WORK {
            canvas.paint(stroke);
        }
    }
    if seen.is_empty() {
        // A canvas of one colour is a picture too, if that is all there is. One that is never shown stays white.
        let is_plain = canvas.pixels.cells().iter().all(|pixel| *pixel == canvas.pixels.cells()[0]);
        seen.push(if is_plain { canvas.pixels } else { canvas.pixels.map(|_| Colour::WHITE.rgb) });
    }
    seen
}

struct Raster {
    pixels: Picture,
    pen: f64,
    /// The ends of each edge of the line or polygon that comes next.
    edges: Vec<[Point; 2]>,
    work: usize,
}

impl Raster {
    fn paint(&mut self, stroke: &Stroke) {
        let (Stroke { centre, half, .. }, pen) = (*stroke, self.pen);
        let from = |at: Point| [0, 1].map(|axis| (at[axis] - centre[axis]).abs());
        let is_in_oval =
            |at: Point, half: Point| (from(at)[0] / half[0]).powi(2) + (from(at)[1] / half[1]).powi(2) <= 1.0;
        let [inner, outer] = [-pen, pen].map(|by| half.map(|half| (half + by).max(0.0)));
        let edges = if stroke.is_paint() { std::mem::take(&mut self.edges) } else { Vec::new() };
        match stroke.kind {
            StrokeKind::Pen => self.pen = half[0].max(HAIRLINE),
            StrokeKind::Edge => {
                self.edges.push([-1.0, 1.0].map(|way| [0, 1].map(|axis| centre[axis] + way * half[axis])))
            }
            StrokeKind::Box if !edges.is_empty() => {
                self.fill(stroke, centre, half, edges.len(), |at| is_inside(&edges, at));
            }
            StrokeKind::Clear | StrokeKind::Box => self.fill(stroke, centre, half, 1, |_| true),
            StrokeKind::Oval => {
                let half = half.map(|half| half.max(0.75 / SIDE as f64));
                self.fill(stroke, centre, half, 1, |at| is_in_oval(at, half));
            }
            StrokeKind::Mark if !edges.is_empty() => edges.iter().for_each(|edge| {
                let middle = [0, 1].map(|axis| edge[0][axis].midpoint(edge[1][axis]));
                let reach = [0, 1].map(|axis| (edge[1][axis] - middle[axis]).abs() + pen);
                self.fill(stroke, middle, reach, 1, |at| distance(edge, at) <= pen);
            }),
            StrokeKind::Mark if stroke.colour.look == Colour::RECTANGLE => {
                self.fill(stroke, centre, outer, 1, |at| (0..2).any(|axis| from(at)[axis] >= inner[axis]));
            }
            StrokeKind::Mark if stroke.colour.look == Colour::ELLIPSE => {
                self.fill(stroke, centre, outer, 1, |at| is_in_oval(at, outer) && !is_in_oval(at, inner));
            }
            _ => {}
        }
    }

    /// Paints those pixels of a box whose centres the shape `covers`, at this `cost` for each.
    fn fill(
        &mut self,
        stroke: &Stroke,
        centre: Point,
        half: Point,
        cost: usize,
        covers: impl Fn(Point) -> bool,
    ) {
        let span = |axis: usize| -> Range<usize> {
            let pixel = |at: f64| ((at * SIDE as f64).round() as usize).min(SIDE);
            // Rounding must leave no seam between two boxes that touch.
            pixel(centre[axis] - half[axis] - 1e-6)..pixel(centre[axis] + half[axis] + 1e-6)
        };
        let (rows, columns) = (span(0), span(1));
        self.work += 1 + rows.len() * columns.len() * cost;
        for place in rows.flat_map(|row| columns.clone().map(move |column| (row, column))) {
            if covers([(place.0 as f64 + 0.5) / SIDE as f64, (place.1 as f64 + 0.5) / SIDE as f64]) {
                self.pixels[place] = stroke.over(Colour { rgb: self.pixels[place], look: 0 }).rgb;
            }
        }
    }
}

fn distance([start, end]: &[Point; 2], at: Point) -> f64 {
    let (along, away) = ([end[0] - start[0], end[1] - start[1]], [at[0] - start[0], at[1] - start[1]]);
    let square = (along[0] * along[0] + along[1] * along[1]).max(f64::MIN_POSITIVE);
    let share = ((away[0] * along[0] + away[1] * along[1]) / square).clamp(0.0, 1.0);
    ((away[0] - share * along[0]).powi(2) + (away[1] - share * along[1]).powi(2)).sqrt()
}

/// Whether the edges wind round the point, which is how Java fills a polygon.
fn is_inside(edges: &[[Point; 2]], at: Point) -> bool {
    let crossing = edges.iter().filter(|[start, end]| {
        (start[0] <= at[0]) != (end[0] <= at[0])
            && at[1] < start[1] + (at[0] - start[0]) / (end[0] - start[0]) * (end[1] - start[1])
    });
    crossing.map(|[start, end]| if start[0] < end[0] { 1 } else { -1 }).sum::<i32>() != 0
}

/// A picture as it is stored: runs of like rows, each of them runs of like pixels, as in `80xff0000 80xffffff`.
#[derive(Serialize, Deserialize)]
pub struct StoredPicture(Vec<(usize, String)>);

impl StoredPicture {
    pub fn new(picture: &Picture) -> Self {
        let run = |run: &[Rgb]| format!("{}x{}", run.len(), hex(&run[0]));
        let row = |row: &[Rgb]| row.chunk_by(PartialEq::eq).map(run).collect::<Vec<_>>().join(" ");
        let rows: Vec<&[Rgb]> = picture.rows().collect();
        Self(rows.chunk_by(PartialEq::eq).map(|rows| (rows.len(), row(rows[0]))).collect())
    }

    pub fn picture(&self) -> Option<Picture> {
        let mut pixels = Vec::new();
        for row in self.0.iter().flat_map(|(count, row)| std::iter::repeat_n(row, *count)).take(SIDE) {
            for run in row.split(' ') {
                let (count, colour) = run.split_once('x')?;
                let [_, rgb @ ..] = u32::from_str_radix(colour, 16).ok()?.to_be_bytes();
                pixels.extend(std::iter::repeat_n(rgb, count.parse::<u8>().ok()?.into()));
            }
        }
        (pixels.len() == SIDE * SIDE)
            .then(|| Grid::from_fn((SIDE, SIDE), |(row, column)| pixels[row * SIDE + column]))
    }
}
