//! What one run may use.

use std::time::Duration;

use serde::{Deserialize, Serialize};

const MOST_OUTPUT_KB: u32 = 16 << 10;

/// The limits on one run of a program, or on one call of a method.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Limits {
    /// Method calls and loop passes in the student's own code.
    pub steps: u64,
    /// The heap, in MiB. It holds for the whole submission, not for a case.
    pub memory_mb: u32,
    /// Standard output and standard error together, in KiB, up to 16,384.
    pub output_kb: u32,
    /// Threads alive at once.
    pub threads: u32,
    /// Processor time, in seconds.
    pub cpu_seconds: f64,
    /// Time on the clock, in seconds.
    pub wall_seconds: f64,
    /// The sum of the program's pauses, in seconds. They take no real time.
    pub pause_seconds: f64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            steps: 100_000_000,
            memory_mb: 128,
            output_kb: 1024,
            threads: 64,
            cpu_seconds: 3.0,
            wall_seconds: 30.0,
            pause_seconds: 600.0,
        }
    }
}

impl Limits {
    pub fn output_bytes(&self) -> usize {
        (self.output_kb.min(MOST_OUTPUT_KB) as usize) << 10
    }

    /// The wall limit, with time on top for a process to start and to report.
    pub fn deadline(&self) -> Duration {
        Duration::try_from_secs_f64(self.wall_seconds * 2.0 + 10.0).unwrap_or(Duration::MAX)
    }
}

/// The limit that ended a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Steps,
    Memory,
    Output,
    Threads,
    Cpu,
    Pauses,
    /// Every thread waits for something that will not come.
    Stuck,
    /// The clock ran out first. A busy machine can cause this, so it is never cached.
    Wall,
    /// The jail kept a file from it.
    Files,
    /// The jail kept it from a process, the network or another service of the system's.
    SystemCalls,
}
