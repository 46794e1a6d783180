//! Boards and grids in printed output.

mod cells;
pub mod disks;
pub mod life;
pub mod mines;

pub use cells::{Grid, Place, Size};
