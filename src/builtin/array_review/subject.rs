//! One static method under test: calling it, and showing a call that went wrong.

use anyhow::Result;

use super::reference::{show, show_call};
use crate::assignment::{Lab, Task};
use crate::kinds::calls::{Callable, Fault};
use crate::model::{CallResult, Case, Value, braces, clip, literal};

/// How many calls go in one round trip.
const BATCH: usize = 500;
/// How much of a value a message quotes.
const QUOTED: usize = 200;

pub struct Subject<'a> {
    pub task: &'a Task<'a>,
    pub lab: &'a mut dyn Lab,
    pub method: Callable,
    pub check: &'a str,
}

impl Subject<'_> {
    pub fn name(&self) -> String {
        self.method.method.name.clone()
    }

    pub fn case(&self, purpose: &str) -> Case {
        self.task.case(format!("{}{purpose}", self.check))
    }

    /// Makes each call until one does not return or `judge` faults it, and gives that call's position.
    pub fn first_fault<'v>(
        &mut self,
        calls: impl IntoIterator<Item = &'v [Value]>,
        mut judge: impl FnMut(&[Value], &CallResult) -> Result<(), Fault>,
    ) -> Result<Option<(usize, Fault)>> {
        let calls: Vec<_> = calls.into_iter().collect();
        for (round, calls) in calls.chunks(BATCH).enumerate() {
            let steps: Vec<_> = calls.iter().map(|args| self.method.call(&Value::Null, args)).collect();
            for (position, (args, done)) in calls.iter().zip(self.lab.perform(&steps)?).enumerate() {
                if let Some(fault) = Fault::of(&done.run).or_else(|| judge(args, &done).err()) {
                    let mut fault = self.shown(fault, args);
                    fault.finding.case = Some(done.run.case);
                    return Ok(Some((round * BATCH + position, fault)));
                }
            }
        }
        Ok(None)
    }

    /// Adds the call, and Java that makes it.
    pub fn shown(&self, fault: Fault, args: &[Value]) -> Fault {
        let method = &self.method.method;
        let (mut lines, mut passed) = (Vec::new(), Vec::new());
        for (arg, kind) in args.iter().zip(&method.parameters) {
            if kind == "int[]" {
                lines.push(format!("int[] a = {};", braces(arg)));
            }
            passed.push(if kind == "int[]" { "a".to_owned() } else { literal(arg, kind) });
        }
        let call = format!("{}.{}", self.task.work.class, self.method.java(&passed));
        let print_array = |array: &str| format!("System.out.println(java.util.Arrays.toString({array}));");
        let takes_array = !lines.is_empty();
        lines.push(match method.returns.as_str() {
            "void" => format!("{call};"),
            "int[]" => print_array(&call),
            _ => format!("System.out.println({call});"),
        });
        lines.extend(takes_array.then(|| print_array("a")));
        fault.with(|finding| {
            finding.input(clip(&show_call(&method.name, args), QUOTED)).snippet(lines.join("\n"))
        })
    }
}

/// A value, cut short if it is long.
pub fn quote(value: &Value) -> String {
    clip(&show(value), QUOTED)
}
