//! Running one script, and finding the first call that goes wrong.

use anyhow::Result;

use super::class::{ListClass, Marks};
use super::operation::{Use, donor};
use super::reference::{Call, List, Order};
use super::ruling::{Claim, Seen, Tolerance};
use super::script::Script;
use crate::assignment::Lab;
use crate::builtin::typed_calls::bracketed;
use crate::kinds::calls::{Batch, Fault};
use crate::model::{CallResult, Case, Value};

pub enum Verdict {
    Right,
    /// It could not be set up, or the submission took a freedom after which it says nothing.
    Open,
    /// The list that it starts from came out wrong.
    Unbuilt(Fault),
    /// The call at this position went wrong.
    Wrong(usize, Use, Fault),
}

pub struct Bench<'a> {
    pub lab: &'a mut dyn Lab,
    pub class: ListClass,
    pub case: Case,
    pub tolerance: Tolerance,
}

impl Bench<'_> {
    pub fn open(&mut self, case: Case) -> Result<()> {
        self.case = case;
        self.lab.open(&self.case)
    }

    /// What `sorted()` says of a list that has only been built.
    pub fn flag_of(&mut self, values: &[i64]) -> Result<Option<i64>> {
        let mut batch = Batch::default();
        let Some(list) = self.class.build(&mut batch, values) else { return Ok(None) };
        let look = self.class.look(&mut batch, &list);
        let record = Record { done: self.lab.perform(&batch.steps)? };
        Ok(record.look(look).ok().map(|seen| seen.flag))
    }

    pub fn run(&mut self, script: &Script) -> Result<Verdict> {
        let mut batch = Batch::default();
        let Some(states) = script.states() else { return Ok(Verdict::Open) };
        let Some(list) = self.class.build(&mut batch, &script.start) else { return Ok(Verdict::Open) };
        let built = self.class.look(&mut batch, &list);
        let calls = script.calls.iter().zip(&states);
        let marks = calls.map(|(call, model)| self.class.call(&mut batch, &list, model, call, true));
        let Some(marks) = marks.collect::<Option<Vec<_>>>() else { return Ok(Verdict::Open) };
        let record = Record { done: self.lab.perform(&batch.steps)? };
        if record.stop().is_some_and(|fault| fault.is_costly()) {
            self.lab.open(&self.case)?;
        }
        Ok(match record.look(built) {
            Ok(seen) if seen.holds(&script.start) => self.follow(script, &states, &marks, &record, seen),
            Ok(seen) => {
                let (wanted, held) = (bracketed(&script.start), bracketed(&seen.values));
                let detail = format!("a new list of {wanted} holds {held}, and size() gives {}", seen.size);
                Verdict::Unbuilt(Fault::wrong("a new list has the wrong nodes or size", detail))
            }
            Err(fault) => Verdict::Unbuilt(fault),
        })
    }

    fn follow(
        &self,
        script: &Script,
        states: &[List],
        marks: &[Marks],
        record: &Record,
        mut seen: Seen,
    ) -> Verdict {
        for (position, ((call, list), marks)) in script.calls.iter().zip(states).zip(marks).enumerate() {
            let used = Use::of(list, call);
            let needs_order = used.operation.needs_order();
            let donor_is_ready = donor(call).zip(marks.donor).is_none_or(|(donor, look)| {
                record
                    .look(look)
                    .is_ok_and(|seen| seen.holds(&donor.values) && (!needs_order || seen.vouches_for(donor)))
            });
            let Some(done) = record.done.get(marks.call) else { return Verdict::Open };
            if !donor_is_ready || seen.values != list.values || (needs_order && !seen.vouches_for(list)) {
                return Verdict::Open;
            }
            let claim = Claim { list, flag: seen.flag, call, tolerance: self.tolerance };
            let result = match done.value {
                Value::Bool(result) => Some(result),
                _ => None,
            };
            match record.look(marks.call + 1).and_then(|after| claim.judge(&after, result).map(|()| after)) {
                Ok(after) => seen = after,
                Err(fault) if may_refuse(list, call, &fault) => return Verdict::Open,
                Err(fault) => return Verdict::Wrong(position, used, fault),
            }
        }
        Verdict::Right
    }
}

/// `addNodeSorted` need not work on a list that was never sorted, but a new empty list must not crash it.
fn may_refuse(list: &List, call: &Call, fault: &Fault) -> bool {
    matches!(call, Call::AddSorted(_))
        && list.order == Order::Plain
        && !(fault.is_crash() && list.values.is_empty())
}

/// What became of a batch.
struct Record {
    done: Vec<CallResult>,
}

impl Record {
    /// Why the batch stopped early.
    fn stop(&self) -> Option<Fault> {
        Fault::of(&self.done.last()?.run)
    }

    /// What the look at this position saw, or why the batch did not get through it.
    fn look(&self, position: usize) -> Result<Seen, Fault> {
        let unread = || {
            self.stop().unwrap_or_else(|| {
                Fault::wrong("the list cannot be read", "size() or sorted() gives no number")
            })
        };
        let Some([head, nodes]) = self.done.get(position..position + 2) else { return Err(unread()) };
        let seen = Seen::chain(&head.value, &nodes.heap);
        let number = |offset: usize| self.done.get(position + offset)?.value.as_int();
        match number(2).zip(number(3)) {
            Some((size, flag)) => Ok(Seen { size, flag, ..seen }),
            // A cycle explains a `size()` that never returns.
            None if seen.cycle.is_some() => Ok(seen),
            None => Err(unread()),
        }
    }
}
