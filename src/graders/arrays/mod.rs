//! Programs that make an array or a stream of draws, and report on it.

use super::Coded;

pub const ALL: &[Coded] = &[];
