//! Ruling on a student's class by the accepted sequences, and shrinking the first that fails.

use anyhow::{Context, Result};

use super::check::{FoundClass, Sequence, SequenceCall, SequenceCheck, observer_call};
use super::recording::{DrawnCall, SolutionClass, smaller};
use super::snippet::snippet;
use crate::assignment::Lab;
use crate::kinds::calls::{Batch, Callable, Caller, Fault};
use crate::kinds::methods::{RecordedCall, RequiredMethod};
use crate::model::{Class, Value};

/// One check on one submission.
pub struct SequenceJudge<'a> {
    pub check: &'a SequenceCheck,
    pub found: FoundClass,
    pub classes: &'a [Class],
    pub accepted: &'a [Sequence],
}

/// A call of a sequence, or an observer's after it.
struct DueCall<'a> {
    /// The position in the sequence of the call that it is, or follows.
    position: usize,
    method: &'a RequiredMethod,
    callable: &'a Callable,
    is_observer: bool,
    call: RecordedCall,
}

impl SequenceJudge<'_> {
    /// The first sequence that goes wrong.
    pub fn first_failure(&self, caller: &mut Caller<'_>) -> Result<Option<(&Sequence, Fault)>> {
        for sequence in self.accepted {
            if let Some(fault) = self.attempt(&sequence.calls, caller)? {
                return Ok(Some((sequence, caller.in_case(fault))));
            }
        }
        Ok(None)
    }

    /// How many sequences go right. Those after one that hangs are not tried.
    pub fn count_passes(&self, caller: &mut Caller<'_>) -> Result<usize> {
        let mut passed = 0;
        for sequence in self.accepted {
            match self.attempt(&sequence.calls, caller)? {
                Some(fault) if fault.met_limit() => break,
                found => passed += usize::from(found.is_none()),
            }
        }
        Ok(passed)
    }

    /// The solution says what is right for each smaller sequence. It is trusted only if it still gives the
    /// accepted one, so the verdict never depends on it.
    pub fn smallest(
        &self,
        (sequence, fault): (&Sequence, Fault),
        solution: Option<&mut dyn Lab>,
        caller: &mut Caller<'_>,
    ) -> Result<Fault> {
        let check = self.check;
        let mut solution = solution.and_then(|lab| {
            let found = check.find(lab.classes()).ok()?;
            Some(SolutionClass { check, found, caller: Caller::new(lab, caller.case().clone()) })
        });
        let again = solution.as_mut().and_then(|solution| solution.draw(sequence.turn).ok());
        let drawn = again.filter(|again| again.calls == sequence.calls).map(|again| again.drawn);
        let ending = fault.ending.clone();
        let fails = |caller: &mut Caller<'_>, drawn: &Vec<DrawnCall>| {
            let calls = match solution.as_mut().filter(|_| !drawn.is_empty()) {
                Some(solution) => solution.replay(drawn)?.calls,
                None => sequence.calls.clone(),
            };
            Ok(self.attempt(&calls, caller)?.filter(|found| found.can_stand_for(&ending)))
        };
        let (name, start) = (format!("{}-smallest", check.name), (drawn.unwrap_or_default(), fault));
        Ok(caller.smallest(&name, start, |drawn| smaller(check, drawn), fails)?.1)
    }

    fn attempt(&self, calls: &[SequenceCall], caller: &mut Caller<'_>) -> Result<Option<Fault>> {
        let due = self.due_calls(calls)?;
        let Some((first, rest)) = due.split_first() else { return Ok(None) };
        let request = |due: &DueCall<'_>, object: &Value| -> Result<_> {
            Ok(due.callable.call(object, &due.method.arguments(&due.call.args).map_err(anyhow::Error::msg)?))
        };
        let made = caller.last_result(&[request(first, &Value::Null)?])?;
        let difference =
            |due: &DueCall<'_>, done: &_| due.method.difference(&due.call, done, self.classes, false);
        let add = |due: &DueCall<'_>, batch: &mut Batch| {
            request(due, &made.value).map(|request| drop(batch.add(request)))
        };
        let failure = match difference(first, &made) {
            Some(fault) => Some((first, fault)),
            None => caller
                .first_fault(rest, add, |due, done| Ok(difference(due, done)))?
                .map(|(at, fault)| (&rest[at], fault)),
        };
        Ok(failure.map(|(due, fault)| {
            let member = calls[due.position].member;
            let last = if member == 0 { "the constructor" } else { self.check.members[member].method.name() };
            let place = if due.is_observer {
                format!("{}() after {last}", due.method.name())
            } else {
                last.to_owned()
            };
            let observed = due.is_observer.then_some((due.method, &due.call));
            fault.within(&place).with(|finding| {
                finding.snippet(snippet(self.check, &self.found.name, &calls[..=due.position], observed))
            })
        }))
    }

    fn due_calls(&self, calls: &[SequenceCall]) -> Result<Vec<DueCall<'_>>> {
        let (check, mut due) = (self.check, Vec::new());
        for (position, own) in calls.iter().enumerate() {
            let member = check.members.get(own.member).zip(self.found.members.get(own.member));
            let (member, callable) = member.context("a snapshot names a method that its check lacks")?;
            due.push(DueCall {
                position,
                method: &member.method,
                callable,
                is_observer: false,
                call: own.call.clone(),
            });
            due.extend(check.observed.iter().zip(&own.then).filter_map(|(at, observation)| {
                let (method, callable) = (&check.observers[*at], self.found.observers[*at].as_ref()?);
                Some(DueCall {
                    position,
                    method,
                    callable,
                    is_observer: true,
                    call: observer_call(observation),
                })
            }));
        }
        Ok(due)
    }
}
