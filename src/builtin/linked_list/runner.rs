//! Running one script, and finding the first call that goes wrong.

use anyhow::Result;

use super::class::{CallPositions, ListClass, Observer};
use super::operation::{Use, donor};
use super::reference::{List, ListCall, Order};
use super::ruling::{FlagTolerance, ListState, Transition};
use super::script::CallScript;
use crate::builtin::typed_calls::bracketed;
use crate::kinds::calls::{Batch, Caller, Fault};
use crate::model::{CallResult, Value};

pub enum ScriptResult {
    Right,
    /// It could not be set up, or the submission took a freedom after which it says nothing.
    Undecided,
    /// The list that it starts from came out wrong.
    Unbuilt(Fault),
    /// The call at this position went wrong.
    Wrong(usize, Use, Fault),
}

pub struct ScriptRunner {
    pub class: ListClass,
    pub tolerance: FlagTolerance,
    /// Whether a new list must have the right `size()`. If none can be built so, only changes in it count.
    pub minds_size: bool,
}

impl ScriptRunner {
    /// What a list holds and says when it has only been built.
    pub fn built(&self, caller: &mut Caller<'_>, values: &[i64]) -> Result<Option<ListState>> {
        let mut batch = Batch::default();
        let Some(list) = self.class.build(&mut batch, values) else { return Ok(None) };
        let look = self.class.look(&mut batch, &list, values.len());
        Ok(self.state(&caller.start(&batch.steps)?, look).ok())
    }

    /// Why `size()` or `sorted()` does not return on a new list whose nodes are right.
    pub fn observer_fault(
        &self,
        caller: &mut Caller<'_>,
        observer: &Observer,
        values: &[i64],
    ) -> Result<Option<Fault>> {
        let mut batch = Batch::default();
        let Some((list, method)) = self.class.build(&mut batch, values).zip(observer.method.as_ref()) else {
            return Ok(None);
        };
        let nodes = self.class.look_at_nodes(&mut batch, &list);
        batch.add(method.call(&list, &[]));
        let done = caller.start(&batch.steps)?;
        let is_built = |state: ListState| done.len() == batch.position() && state.holds(values);
        let fault = Fault::of_last(&done).filter(|_| self.nodes(&done, nodes).is_some_and(is_built));
        Ok(fault.map(|fault| fault.within(&format!("{}()", method.method.name))))
    }

    pub fn run(&self, caller: &mut Caller<'_>, script: &CallScript) -> Result<ScriptResult> {
        let mut batch = Batch::default();
        let Some((states, list)) = script.states().zip(self.class.build(&mut batch, &script.start)) else {
            return Ok(ScriptResult::Undecided);
        };
        let built = self.class.look(&mut batch, &list, script.start.len());
        let calls = script.calls.iter().zip(states.windows(2));
        let positions = calls.map(|(call, around)| {
            let positions = self.class.call(&mut batch, &list, &around[0], call, true)?;
            self.class.look(&mut batch, &list, around[1].values.len());
            Some(positions)
        });
        let Some(positions) = positions.collect::<Option<Vec<_>>>() else {
            return Ok(ScriptResult::Undecided);
        };
        let done = caller.start(&batch.steps)?;
        Ok(match self.state(&done, built) {
            Ok(seen) if self.is_built(&seen, &script.start) => {
                self.follow(script, &states, &positions, &done, seen)
            }
            Ok(seen) => {
                let detail = format!("a new list of {} is {seen}", bracketed(&script.start));
                ScriptResult::Unbuilt(Fault::wrong("a new list has the wrong nodes or size", detail))
            }
            Err(fault) => ScriptResult::Unbuilt(fault),
        })
    }

    fn is_built(&self, seen: &ListState, values: &[i64]) -> bool {
        seen.holds(values) && (!self.minds_size || seen.size_error() == 0)
    }

    fn follow(
        &self,
        script: &CallScript,
        states: &[List],
        positions: &[CallPositions],
        done: &[CallResult],
        mut seen: ListState,
    ) -> ScriptResult {
        for (position, ((call, list), at)) in script.calls.iter().zip(states).zip(positions).enumerate() {
            let used = Use::of(list, call);
            let needs_order = used.operation.needs_order();
            let seen_donor = at.donor.and_then(|look| self.state(done, look).ok());
            let donor_is_ready = donor(call).is_none_or(|donor| {
                let is_ready = |seen: &ListState| {
                    self.is_built(seen, &donor.values) && (!needs_order || seen.agrees_on_order(donor))
                };
                seen_donor.as_ref().is_some_and(is_ready)
            });
            let is_ready =
                donor_is_ready && seen.values == list.values && (!needs_order || seen.agrees_on_order(list));
            let Some(called) = done.get(at.call).filter(|_| is_ready) else { return ScriptResult::Undecided };
            let transition = Transition {
                list,
                flag: seen.flag.unwrap_or(list.flag()),
                size_errors: [seen.size_error(), seen_donor.map_or(0, |donor| donor.size_error())],
                call,
                tolerance: self.tolerance,
            };
            let result = match called.value {
                Value::Bool(result) => Some(result),
                _ => None,
            };
            match self
                .state(done, at.call + 1)
                .and_then(|after| transition.judge(&after, result).map(|()| after))
            {
                Ok(after) => seen = after,
                Err(fault) if may_refuse(list, call, &fault) => return ScriptResult::Undecided,
                Err(fault) => return ScriptResult::Wrong(position, used, fault),
            }
        }
        ScriptResult::Right
    }

    fn nodes(&self, done: &[CallResult], look: usize) -> Option<ListState> {
        let [head, nodes] = done.get(look..look + 2)? else { return None };
        Some(ListState::chain(&head.value, &nodes.heap, &self.class.fields))
    }

    /// What the look at this position saw, or why the batch did not get through it.
    fn state(&self, done: &[CallResult], look: usize) -> Result<ListState, Fault> {
        let stop = Fault::of_last(done).filter(|_| done.len() <= look + ListClass::LOOK_STEPS);
        let number = |offset: usize| done.get(look + offset)?.value.as_int();
        match (self.nodes(done, look), stop) {
            // A cycle explains a `size()` that never returns.
            (Some(seen), Some(_)) if seen.cycle.is_some() => Ok(seen),
            (_, Some(fault)) => Err(fault),
            (seen, None) => Ok(ListState { size: number(2), flag: number(3), ..seen.unwrap_or_default() }),
        }
    }
}

/// `addNodeSorted` need not work on a list that was never sorted, but a new empty list must not crash it.
fn may_refuse(list: &List, call: &ListCall, fault: &Fault) -> bool {
    matches!(call, ListCall::AddSorted(_))
        && list.order == Order::Plain
        && !(fault.is_crash() && list.values.is_empty())
}
