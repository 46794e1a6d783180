//! Programs that show a board.

use super::Coded;

pub const ALL: &[Coded] = &[];
