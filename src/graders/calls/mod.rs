//! Classes whose methods are called and compared with a model.

use super::Coded;

pub const ALL: &[Coded] = &[];
