//! When a series of runs has hung so often that more would only take time.

use crate::model::{Ending, Limit};

pub struct HangLimit {
    left: usize,
}

impl HangLimit {
    pub const fn new(most: usize) -> Self {
        Self { left: most }
    }

    /// Counts a run that ended so, if it met a limit.
    pub fn note(&mut self, ending: &Ending) {
        self.left = self.left.saturating_sub(usize::from(matches!(ending, Ending::Limit(_))));
    }

    /// The same, unless it met this limit.
    pub fn note_unless(&mut self, ending: &Ending, harmless: Limit) {
        if *ending != Ending::Limit(harmless) {
            self.note(ending);
        }
    }

    pub fn is_reached(&self) -> bool {
        self.left == 0
    }
}
