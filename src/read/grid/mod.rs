//! Boards and grids in printed output.
