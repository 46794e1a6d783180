//! Calling one static method many times, and showing a call that went wrong.

use anyhow::Result;

use super::reference::{show, show_call};
use crate::assignment::Task;
use crate::kinds::calls::{Batch, Callable, Caller, Fault};
use crate::model::{CallResult, Case, Value, clip, literal};

/// How much of a value a message quotes.
const QUOTED: usize = 200;

pub struct RepeatedCalls<'a> {
    pub task: &'a Task<'a>,
    pub caller: Caller<'a>,
    pub method: Callable,
    pub check: &'a str,
}

impl RepeatedCalls<'_> {
    pub fn case(&self, purpose: &str) -> Case {
        self.task.case(format!("{}{purpose}", self.check))
    }

    /// Makes each call in this case, until one does not return or `judge` faults it.
    pub fn first_fault(
        &mut self,
        case: Case,
        calls: &[&[Value]],
        mut judge: impl FnMut(&[Value], &CallResult) -> Result<(), Fault>,
    ) -> Result<Option<Fault>> {
        self.caller.begin(case);
        let add = |args: &&[Value], batch: &mut Batch| {
            batch.add(self.method.call(&Value::Null, args));
            Ok(())
        };
        let judge =
            |args: &&[Value], done: &CallResult| Ok(Fault::of(&done.run).or_else(|| judge(args, done).err()));
        Ok(self.caller.first_fault(calls, add, judge)?.map(|(at, fault)| self.shown(fault, calls[at])))
    }

    /// Adds the case, the call, and Java that makes it.
    pub fn shown(&self, fault: Fault, args: &[Value]) -> Fault {
        let method = &self.method.method;
        let passed: Vec<String> =
            args.iter().zip(&method.parameters).map(|(arg, kind)| literal(arg, kind)).collect();
        let class = &self.task.work.class;
        let java = match method.returns.as_str() {
            "void" => format!("int[] a = {};\n{class}.{}(a);", passed.concat(), method.name),
            _ => format!("var result = {class}.{};", self.method.java(&passed)),
        };
        self.caller
            .in_case(fault)
            .with(|finding| finding.input(clip(&show_call(&method.name, args), QUOTED)).snippet(java))
    }
}

/// A value, cut short if it is long.
pub fn quote(value: &Value) -> String {
    clip(&show(value), QUOTED)
}
