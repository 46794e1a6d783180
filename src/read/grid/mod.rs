//! Grids in printed output.
//!
//! A [`Cut`] finds the cells of a line, and [`blocks`] joins rows of one width. On these stand the two
//! ways to ask for a grid: a [`GridPage`] finds those of a known size and known symbols, and a [`Layout`]
//! is learnt from boards whose contents are known.

mod cut;
mod layout;
mod line;
mod page;
mod stack;
mod symbol;
#[cfg(test)]
mod tests;

pub use cut::{Cut, blocks};
pub use layout::Layout;
pub use page::{GridPage, GridPair};
pub use symbol::Symbol;
