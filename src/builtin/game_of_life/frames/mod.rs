//! The generations of a Game of Life, from the strokes on a canvas or from printed text.
//!
//! Nothing says which colour or symbol is the live one, so each reader offers several takes.

mod film;
mod lattice;
mod stroke;
mod text;

pub use film::takes as drawn;
pub use stroke::{Colour, Kind, Stroke};
pub use text::takes as printed;

/// A row and a column, from any corner cell.
pub type Cell = [i32; 2];

/// The live cells at one moment, in order.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub live: Vec<Cell>,
    /// How far into the recording it is first seen, from 0 to 1.
    pub time: f64,
}

/// One reading of a whole run.
#[derive(Clone, Debug, Default)]
pub struct Take {
    /// Each differs from the one before. Some may be half drawn.
    pub frames: Vec<Frame>,
    /// Where the canvas starts and ends, down and across, where cell 0 lies from 0 to 1.
    pub room: [[f64; 2]; 2],
    /// The colours of the live cells. Text has none.
    pub colours: Vec<Colour>,
    /// When a cell took a colour that is neither a live one nor that of untouched cells.
    pub fades: Vec<(f64, Cell)>,
}

impl Take {
    /// Adds a frame, unless it shows what the last one did.
    fn show(&mut self, live: Vec<Cell>, time: f64) {
        if self.frames.last().map_or(&[][..], |frame| &frame.live) != live {
            self.frames.push(Frame { live, time });
        }
    }
}
