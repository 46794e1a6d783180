//! Limits that hold for one check, in place of the grader's.

use crate::manifest::schema::CheckLimits;
use crate::model::Limits;

pub fn amended(limits: Limits, own: &CheckLimits) -> Limits {
    Limits {
        steps: own.steps.map_or(limits.steps, u64::from),
        output_kb: own.output_kb.map_or(limits.output_kb, u32::from),
        cpu_seconds: own.cpu_seconds.unwrap_or(limits.cpu_seconds),
        wall_seconds: own.wall_seconds.unwrap_or(limits.wall_seconds),
        ..limits
    }
}

/// Limits under which whatever passes either of these passes.
pub fn widest(one: Limits, other: Limits) -> Limits {
    Limits {
        steps: one.steps.max(other.steps),
        output_kb: one.output_kb.max(other.output_kb),
        cpu_seconds: one.cpu_seconds.max(other.cpu_seconds),
        wall_seconds: one.wall_seconds.max(other.wall_seconds),
        ..one
    }
}
