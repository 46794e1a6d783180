//! What every script relies on: the fields that hold the nodes, the constructors, `size()` and
//! `sorted()`, and a way to build a list.

use anyhow::Result;

use super::builder::Builder;
use super::cases;
use super::operation::Operation;
use super::ruling::NodeFields;
use super::runner::{ScriptResult, ScriptRunner};
use super::script::CallScript;
use crate::kinds::calls::{Caller, Fault, fields};

impl ScriptRunner {
    /// Finds fields that have been renamed by their types, and by which of them hold a new list's values.
    /// It says whether the nodes can be read.
    pub fn find_fields(&mut self, caller: &mut Caller<'_>) -> Result<bool> {
        let handout = NodeFields::default();
        let named = |class: &str, name: &str, kinds: &[&str]| {
            let mut found = fields(caller.classes(), class, name, |kind| kinds.contains(&kind));
            found.truncate(if found.first().is_some_and(|first| first == name) { 1 } else { 3 });
            found
        };
        let heads = named(&self.class.name, &handout.head, &["ListNode"]);
        let values = named("ListNode", &handout.value, &["int", "Integer", "long", "Object"]);
        let links = named("ListNode", &handout.next, &["ListNode"]);
        let mut choices = Vec::new();
        for (head, value) in heads.iter().flat_map(|head| values.iter().map(move |value| (head, value))) {
            choices.extend(links.iter().map(|next| NodeFields {
                head: head.clone(),
                value: value.clone(),
                next: next.clone(),
            }));
        }
        if choices == [handout] {
            return Ok(true);
        }
        let mut best = (0, None);
        for choice in choices {
            self.class.fields = choice.clone();
            let mut score = 0;
            let probes = Builder::ALL.map(|builder| (builder, &[5, 9, 7][..]));
            for (builder, values) in probes.into_iter().chain([(Builder::Append, &[7][..])]) {
                self.class.builder = builder;
                score += usize::from(self.built(caller, values)?.is_some_and(|seen| seen.holds(values)));
            }
            if score > best.0 {
                best = (score, Some(choice));
            }
        }
        Ok(best.1.map(|choice| self.class.fields = choice).is_some())
    }

    /// The faults of the constructors, `size()` and `sorted()`. Later scripts do without what has failed.
    pub fn try_constructors(&mut self, caller: &mut Caller<'_>) -> Result<Vec<(CallScript, Fault)>> {
        let mut faults = Vec::new();
        for at in 0..self.class.observers.len() {
            for start in [&[][..], &[7], &[1, 2]] {
                let observer = &self.class.observers[at];
                let is_worth_trying = start.len() < 2 || observer.shortest == 2;
                if is_worth_trying && let Some(fault) = self.observer_fault(caller, observer, start)? {
                    faults.push((CallScript::new(start, []), fault));
                    self.class.observers[at].shortest =
                        if start.len() < 2 { start.len() + 1 } else { usize::MAX };
                }
            }
        }
        for start in [&[][..], &[7]] {
            let script = CallScript::new(start, []);
            if let ScriptResult::Unbuilt(fault) = self.run(caller, &script)? {
                faults.push((script, fault));
                self.minds_size = false;
            }
        }
        Ok(faults)
    }

    /// If the one-node constructor is wrong, lists are built by adding to an empty one, where that works.
    pub fn avoid_wrong_constructor(&mut self, caller: &mut Caller<'_>) -> Result<()> {
        if self.minds_size {
            return Ok(());
        }
        self.minds_size = true;
        let one_node = CallScript::new(&[7], []);
        if !matches!(self.run(caller, &one_node)?, ScriptResult::Right) {
            for builder in [Builder::Append, Builder::InsertLast] {
                (self.class.builder, self.class.starts_empty) = (builder, true);
                if matches!(self.run(caller, &one_node)?, ScriptResult::Right) {
                    return Ok(());
                }
            }
        }
        (self.class.builder, self.class.starts_empty, self.minds_size) = (Builder::Append, false, false);
        Ok(())
    }

    /// Settles on the first way of building that works, and says whether there is one. Failing that, one
    /// will do that gets only `size()` wrong.
    pub fn choose_builder(
        &mut self,
        caller: &mut Caller<'_>,
        is_trusted: impl Fn(Operation) -> bool,
    ) -> Result<bool> {
        let trusted = Builder::ALL.into_iter().filter(|builder| is_trusted(builder.operation()));
        let strictly = trusted.map(|builder| (builder, self.minds_size)).collect::<Vec<_>>();
        'builders: for choice in strictly.into_iter().chain(Builder::ALL.map(|builder| (builder, false))) {
            (self.class.builder, self.minds_size) = choice;
            for values in cases::samples() {
                if !matches!(self.run(caller, &CallScript::new(&values, []))?, ScriptResult::Right) {
                    continue 'builders;
                }
            }
            self.tolerance.is_computed =
                self.built(caller, &[2, 1])?.is_some_and(|seen| seen.flag == Some(-1));
            return Ok(true);
        }
        Ok(false)
    }
}
