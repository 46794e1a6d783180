//! After a hang, a submission's later runs wait less for the same kind of hang.

use crate::model::{Ending, Limit, Limits};

const SHRINK: u32 = 10;
/// Enough for any ordinary case, however slow the machine.
const LEAST_STEPS: u64 = 1_000_000;
const LEAST_CPU_SECONDS: f64 = 0.3;
const STUCK_SECONDS: f64 = 1.0;

#[derive(Default)]
pub struct ReducedLimits {
    met: Vec<Limit>,
}

impl ReducedLimits {
    pub fn note(&mut self, ending: &Ending) {
        if let Ending::Limit(limit) = ending
            && !self.met.contains(limit)
        {
            self.met.push(*limit);
        }
    }

    pub fn limits(&self, full: Limits) -> Limits {
        Limits {
            steps: (full.steps / u64::from(self.divisor(Limit::Steps))).max(full.steps.min(LEAST_STEPS)),
            cpu_seconds: (full.cpu_seconds / f64::from(self.divisor(Limit::Cpu)))
                .max(full.cpu_seconds.min(LEAST_CPU_SECONDS)),
            wall_seconds: full.wall_seconds / f64::from(self.divisor(Limit::Wall)),
            ..full
        }
    }

    /// How long every thread must wait before the program counts as stuck.
    pub fn stuck_seconds(&self) -> f64 {
        STUCK_SECONDS / f64::from(self.divisor(Limit::Stuck))
    }

    /// Whether the clock ever ran out, which says more of the machine than of the program.
    pub fn met_wall(&self) -> bool {
        self.met.contains(&Limit::Wall)
    }

    fn divisor(&self, limit: Limit) -> u32 {
        if self.met.contains(&limit) { SHRINK } else { 1 }
    }
}
