//! The generations of a grid of live and dead cells, from the strokes on a canvas or from printed text.
//!
//! Nothing says which colour or symbol is the live one, so each reader offers several readings.

mod follow;
mod lattice;
mod painted;
mod text;

pub use follow::{FollowEnd, Follower};
pub use painted::readings as drawn;
pub use text::readings as printed;

use super::Colour;

/// A row and a column, from any corner cell.
pub type LiveCell = [i32; 2];

/// Whether a generation, whose cells are in order, has this one.
pub fn holds(live: &[LiveCell], cell: &LiveCell) -> bool {
    live.binary_search(cell).is_ok()
}

pub fn holds_all(live: &[LiveCell], cells: &[LiveCell]) -> bool {
    cells.iter().all(|cell| holds(live, cell))
}

/// The live cells at one moment, in order.
#[derive(Clone, Debug, PartialEq)]
pub struct CellFrame {
    pub live: Vec<LiveCell>,
    /// How far into the recording it is first seen, from 0 to 1.
    pub time: f64,
}

/// One reading of a whole run.
#[derive(Clone, Debug, Default)]
pub struct CellReading {
    /// Each differs from the one before. Some may be half drawn.
    pub frames: Vec<CellFrame>,
    /// Where the canvas starts and ends, down and across, where cell 0 lies from 0 to 1.
    pub room: [[f64; 2]; 2],
    /// The colours of the live cells. Text has none.
    pub colours: Vec<Colour>,
    /// When a cell took a colour that is neither a live one nor that of untouched cells.
    pub fades: Vec<(f64, LiveCell)>,
}

impl CellReading {
    /// Adds a frame, unless it shows what the last one did.
    fn show(&mut self, live: Vec<LiveCell>, time: f64) {
        if self.frames.last().map_or(&[][..], |frame| &frame.live) != live {
            self.frames.push(CellFrame { live, time });
        }
    }
}
