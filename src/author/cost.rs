//! Limits that follow the solution's own cost, with room for a slower right program.

use std::time::Instant;

use anyhow::Result;

use crate::assignment::Lab;
use crate::kinds::input::Input;
use crate::model::{Case, Ending, Limit, Limits};

/// How many times the solution's cost a right program may take.
const ROOM: u32 = 10;
const MOST_OUTPUT_KB: u32 = 16 << 10;

/// What the solution is given while its cost is still unknown.
pub fn generous(usual: Limits) -> Limits {
    Limits {
        steps: usual.steps * 50,
        output_kb: MOST_OUTPUT_KB,
        cpu_seconds: 20.0,
        wall_seconds: 120.0,
        ..usual
    }
}

/// The limits less most of their room.
pub fn without_room(limits: Limits) -> Limits {
    Limits { steps: limits.steps / u64::from(ROOM), ..limits }
}

/// The usual limits, raised where the solution comes within a tenth of one. The lab waits less afterwards.
pub fn limits(usual: Limits, case: &Case, inputs: &[&Input], lab: &mut dyn Lab) -> Result<Limits> {
    let mut limits = usual;
    for input in inputs {
        let started = Instant::now();
        let run = input.run(case, lab)?;
        let seconds = started.elapsed().as_secs_f64();
        // A busy machine makes any run look slow, but seldom twice.
        if seconds * f64::from(ROOM) > limits.cpu_seconds {
            let started = Instant::now();
            input.run(case, lab)?;
            let seconds = seconds.min(started.elapsed().as_secs_f64());
            limits.cpu_seconds = limits.cpu_seconds.max((seconds * f64::from(ROOM)).ceil());
        }
        let output_kb = run.transcript.merged().len() as u32 >> 10;
        limits.output_kb = limits.output_kb.max(output_kb * ROOM).min(MOST_OUTPUT_KB);
    }
    limits.wall_seconds = usual.wall_seconds.max(limits.cpu_seconds * f64::from(ROOM));
    // The step limit comes down by tenths until a run meets it.
    let mut enough = case.limits.steps;
    'lowering: for steps in [usual.steps * u64::from(ROOM), usual.steps, usual.steps / u64::from(ROOM)] {
        for input in if lab.classes().is_empty() { &[] } else { inputs } {
            let case = Case { limits: Limits { steps, ..case.limits }, ..case.clone() };
            if input.run(&case, lab)?.ending == Ending::Limit(Limit::Steps) {
                break 'lowering;
            }
        }
        enough = steps;
    }
    Ok(Limits { steps: enough * u64::from(ROOM), ..limits })
}
