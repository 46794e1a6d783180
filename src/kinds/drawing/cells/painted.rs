//! Replays the strokes to see each cell's colour over time, and offers each colour as the live one.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::lattice::{self, Axis};
use super::{CellReading, LiveCell};
use crate::kinds::drawing::{Colour, Stroke, StrokeKind, Viewer};

/// The most work, in cells painted, that one reading may take.
const MOST_PAINT: usize = 40_000_000;

/// Which strokes give a cell its colour.
#[derive(Clone, Copy, PartialEq)]
enum Layers {
    Fills,
    /// As `Fills`, but a panel that hides a few cells, such as one behind a counter, is seen through.
    CellsAndGround,
    /// Outlines, texts and pictures too, for a program that fills no cell.
    Marks,
}

/// The cells that changed colour since the canvas was last seen.
struct Repaint {
    time: f64,
    changes: Vec<(usize, Colour)>,
}

struct CellHistory {
    axes: [Axis; 2],
    repaints: Vec<Repaint>,
}

/// The readings of a drawing, likeliest first. Later ones are worked out only when asked for.
pub fn readings(strokes: &[Stroke]) -> impl Iterator<Item = CellReading> {
    let is_new = |layers: &Layers| {
        *layers == Layers::Fills
            || strokes.iter().any(|stroke| layers.paints(stroke) != Layers::Fills.paints(stroke))
    };
    let histories = [Layers::Fills, Layers::CellsAndGround, Layers::Marks]
        .into_iter()
        .filter(is_new)
        .flat_map(move |layers| {
            let lattices = lattice::find(strokes.iter().filter(|stroke| layers.paints(stroke)));
            lattices.into_iter().map(move |axes| CellHistory::new(strokes, layers, axes))
        });
    histories.flat_map(|cells| cells.palettes().into_iter().map(move |live| cells.reading(&live)))
}

impl Layers {
    fn paints(self, stroke: &Stroke) -> bool {
        let [down, across] = stroke.half;
        match (stroke.kind, self) {
            (StrokeKind::Mark, _) => self == Self::Marks && stroke.may_be_cell(),
            (StrokeKind::Box | StrokeKind::Oval, Self::CellsAndGround) => {
                is_ground(stroke) || stroke.may_be_cell() && down.max(across) < 1.5 * down.min(across)
            }
            _ => stroke.is_paint(),
        }
    }
}

impl CellHistory {
    fn new(strokes: &[Stroke], layers: Layers, axes: [Axis; 2]) -> Self {
        // With no pause, show or clear to part the generations, the canvas is seen after each stroke.
        let breaks = strokes.iter().filter(|stroke| {
            matches!(stroke.kind, StrokeKind::Pause | StrokeKind::Show) || is_ground(stroke)
        });
        let is_unbroken = breaks.count() < 8;
        let mut painter = Painter::new(axes);
        let mut repaints = Vec::new();
        let mut viewer = Viewer::default();
        for (at, stroke) in strokes.iter().enumerate() {
            if viewer.sees_before(stroke, is_unbroken || is_ground(stroke)) {
                repaints.extend(painter.repaint(at as f64 / strokes.len() as f64));
            }
            if painter.work > MOST_PAINT {
                break;
            } else if layers.paints(stroke) {
                painter.paint(stroke);
            }
        }
        Self { axes, repaints }
    }

    /// The sets of colours that may be the live ones.
    fn palettes(&self) -> Vec<BTreeSet<Colour>> {
        let mut now = vec![Colour::WHITE; self.axes[0].cells * self.axes[1].cells];
        let mut since = vec![0; now.len()];
        let (mut shown, mut painted) = (BTreeMap::<Colour, usize>::new(), BTreeMap::<Colour, usize>::new());
        for (number, repaint) in self.repaints.iter().enumerate() {
            for &(cell, colour) in &repaint.changes {
                *shown.entry(now[cell]).or_default() += number - since[cell];
                *painted.entry(colour).or_default() += 1;
                (now[cell], since[cell]) = (colour, number);
            }
        }
        for (colour, since) in now.into_iter().zip(since) {
            *shown.entry(colour).or_default() += self.repaints.len() - since;
        }
        // On a lattice no larger than the glider, the commonest colour may be the live one.
        let is_roomy = self.axes.iter().all(|axis| axis.cells > 4);
        let ground =
            shown.into_iter().max_by_key(|(_, time)| *time).map(|(colour, _)| colour).filter(|_| is_roomy);
        let mut colours: Vec<Colour> =
            painted.keys().copied().filter(|&colour| Some(colour) != ground).collect();
        colours.sort_by_key(|colour| Reverse(painted[colour]));
        let mut palettes: Vec<Vec<Colour>> = colours.iter().take(12).map(|&colour| vec![colour]).collect();
        // Live cells of many colours, beside a few faded ones that are common or near the ground.
        palettes.extend((0..4).filter_map(|faded| Some(colours.get(faded..)?.to_vec())));
        if colours.len() <= 6 {
            let subset = |bits: usize| {
                (0..colours.len()).filter(|at| bits >> at & 1 == 1).map(|at| colours[at]).collect()
            };
            palettes.extend((1..1 << colours.len()).map(subset));
        } else {
            let ground = ground.unwrap_or(Colour::WHITE).rgb;
            let contrast = |colour: &Colour| {
                (0..3).map(|part| colour.rgb[part].abs_diff(ground[part])).max().unwrap_or(0)
            };
            let stronger =
                |least: u8| colours.iter().copied().filter(|colour| contrast(colour) >= least).collect();
            palettes.extend((1..16).map(|sixteenths| stronger(16 * sixteenths)));
        }
        let mut seen = BTreeSet::new();
        let palettes = palettes.into_iter().map(BTreeSet::from_iter);
        palettes
            .filter(|palette| !palette.is_empty() && seen.insert(palette.clone()))
            .chain(ground.map(|ground| [ground].into()))
            .collect()
    }

    fn reading(&self, palette: &BTreeSet<Colour>) -> CellReading {
        /// Keeps the frames of a wrong palette, such as that of the ground, from filling the memory.
        const MOST_KEPT: usize = 2_000_000;
        let columns = self.axes[1].cells;
        let place = |cell: usize| -> LiveCell { [(cell / columns) as i32, (cell % columns) as i32] };
        let mut reading = CellReading {
            room: self.axes.map(|axis| axis.room()),
            colours: Vec::from_iter(palette.clone()),
            ..CellReading::default()
        };
        let (mut live, mut ever_live) = (BTreeSet::new(), BTreeSet::new());
        let (mut plain, mut tinted) = (BTreeSet::from([Colour::WHITE]), Vec::new());
        let mut kept = 0;
        for repaint in &self.repaints {
            let mut has_changed = false;
            for &(cell, colour) in &repaint.changes {
                if palette.contains(&colour) {
                    has_changed |= live.insert(cell);
                    ever_live.insert(cell);
                } else if ever_live.contains(&cell) {
                    has_changed |= live.remove(&cell);
                    tinted.push((repaint.time, cell, colour));
                } else {
                    plain.insert(colour);
                }
            }
            if has_changed && kept < MOST_KEPT {
                kept += live.len();
                reading.show(live.iter().map(|&cell| place(cell)).collect(), repaint.time);
            }
        }
        let fades = tinted.into_iter().filter(|(.., colour)| !plain.contains(colour));
        CellReading { fades: fades.map(|(time, cell, _)| (time, place(cell))).collect(), ..reading }
    }
}

/// Whether the stroke covers enough of the canvas to start a new picture.
fn is_ground(stroke: &Stroke) -> bool {
    matches!(stroke.kind, StrokeKind::Clear | StrokeKind::Box) && stroke.half[0] > 0.2 && stroke.half[1] > 0.2
}

/// The colour at the centre of each cell, on the canvas and as last seen.
struct Painter {
    axes: [Axis; 2],
    painted: Vec<Colour>,
    seen: Vec<Colour>,
    touched: Vec<usize>,
    work: usize,
}

impl Painter {
    fn new(axes: [Axis; 2]) -> Self {
        let blank = vec![Colour::WHITE; axes[0].cells * axes[1].cells];
        Self { axes, painted: blank.clone(), seen: blank, touched: Vec::new(), work: 0 }
    }

    fn paint(&mut self, stroke: &Stroke) {
        let covered = |axis: usize| match stroke.kind {
            StrokeKind::Clear => 0..self.axes[axis].cells,
            _ if is_ground(stroke)
                && stroke.half[axis] >= 0.5
                && (stroke.centre[axis] - 0.5).abs() <= stroke.half[axis] - 0.499 =>
            {
                0..self.axes[axis].cells
            }
            _ => self.axes[axis].covered(stroke.centre[axis], stroke.half[axis]),
        };
        let (rows, columns) = (covered(0), covered(1));
        let is_round = stroke.kind == StrokeKind::Oval && rows.len() * columns.len() > 1;
        self.work += rows.len() * columns.len();
        for row in rows {
            for column in columns.clone() {
                let away = |axis: usize, cell: usize| {
                    (self.axes[axis].centre(cell) - stroke.centre[axis]) / stroke.half[axis]
                };
                let cell = row * self.axes[1].cells + column;
                let colour = stroke.over(self.painted[cell]);
                if colour != self.painted[cell]
                    && !(is_round && away(0, row).powi(2) + away(1, column).powi(2) > 1.0)
                {
                    self.painted[cell] = colour;
                    self.touched.push(cell);
                }
            }
        }
    }

    fn repaint(&mut self, time: f64) -> Option<Repaint> {
        let mut changes = Vec::new();
        for cell in self.touched.drain(..) {
            if self.seen[cell] != self.painted[cell] {
                self.seen[cell] = self.painted[cell];
                changes.push((cell, self.painted[cell]));
            }
        }
        (!changes.is_empty()).then_some(Repaint { time, changes })
    }
}
