//! The submission's `List`: its methods, and the steps that make a script's calls.

use std::collections::BTreeMap;

use anyhow::Result;

use super::builder::Builder;
use super::operation::Operation;
use super::reference::{List, ListCall};
use super::ruling::NodeFields;
use super::script::CallScript;
use crate::assignment::Sheet;
use crate::kinds::calls::{Batch, Callable, Lookup, constructor, required};
use crate::manifest::Manifest;
use crate::model::{Class, Request, Value};

/// Positions in a batch.
pub struct CallPositions {
    /// The look at the other list of a merge.
    pub donor: Option<usize>,
    /// The call itself, which a look at the list follows.
    pub call: usize,
}

/// `size()` or `sorted()`.
pub struct Observer {
    pub method: Option<Callable>,
    /// It is not asked about shorter lists, on which it has failed.
    pub shortest: usize,
}

pub struct ListClass {
    pub name: String,
    pub methods: BTreeMap<Operation, Lookup>,
    pub builder: Builder,
    /// Whether lists are built from the empty one, because the one-node constructor is wrong.
    pub starts_empty: bool,
    pub fields: NodeFields,
    pub observers: [Observer; 2],
    new_node: Callable,
    new_list: Callable,
    new_empty: Lookup,
}

impl ListClass {
    /// How many steps [`look`](Self::look) adds.
    pub const LOOK_STEPS: usize = 4;

    /// Charges what is missing or misdeclared. It gives `None` if not even a list of one node can be made.
    pub fn find(manifest: &Manifest, classes: &[Class], sheet: &mut Sheet<'_>) -> Result<Option<Self>> {
        let name = classes.first().map_or("List", Class::simple_name);
        let given = [
            constructor(classes, "ListNode", &["int"]),
            constructor(classes, name, &["ListNode"]),
            constructor(classes, name, &[]),
            required(manifest, classes, "size")?,
            required(manifest, classes, "sorted")?,
        ];
        given.iter().filter_map(Lookup::fault).for_each(|fault| fault.record(sheet, "constructors"));
        let mut methods = BTreeMap::new();
        for operation in Operation::ALL {
            let lookup = required(manifest, classes, operation.method())?;
            lookup.fault().inspect(|fault| fault.record(sheet, operation.check(false)));
            methods.insert(operation, lookup);
        }
        let [new_node, new_list, new_empty, size, sorted] = given;
        Ok(new_node.exact().ok().zip(new_list.exact().ok()).map(|(new_node, new_list)| Self {
            name: name.to_owned(),
            methods,
            builder: Builder::Append,
            starts_empty: false,
            fields: NodeFields::default(),
            observers: [size, sorted].map(|lookup| Observer { method: lookup.exact().ok(), shortest: 0 }),
            new_node,
            new_list,
            new_empty,
        }))
    }

    /// Adds the steps that build these values. It gives `None` if a method that they need is missing.
    pub fn build(&self, batch: &mut Batch, values: &[i64]) -> Option<Value> {
        let (first, calls) = self.builder.plan(values, self.starts_empty);
        let list = match first {
            Some(value) => {
                let node = self.node(batch, value);
                batch.add(self.new_list.call(&Value::Null, &[node]))
            }
            None => batch.add(self.new_empty.callable()?.call(&Value::Null, &[])),
        };
        for call in &calls {
            self.call(batch, &list, &List::default(), call, false)?;
        }
        Some(list)
    }

    /// Adds two steps, for the head and the nodes, and gives the first one's position.
    pub fn look_at_nodes(&self, batch: &mut Batch, list: &Value) -> usize {
        let position = batch.position();
        // The list itself is not copied: it may keep a huge buffer.
        let head = batch.get(list, &self.fields.head);
        batch.add(Request::Inspect(head));
        position
    }

    /// The same, and then a step each for `size()` and `sorted()`, on a list that should have this length.
    pub fn look(&self, batch: &mut Batch, list: &Value, length: usize) -> usize {
        let position = self.look_at_nodes(batch, list);
        for observer in &self.observers {
            let method = observer.method.as_ref().filter(|_| length >= observer.shortest);
            batch.add(method.map_or(Request::Inspect(Value::Null), |method| method.call(list, &[])));
        }
        position
    }

    /// Adds a call on `list`, which holds what `model` does. If it is `watched`, a look at its donor
    /// goes before it.
    pub fn call(
        &self,
        batch: &mut Batch,
        list: &Value,
        model: &List,
        call: &ListCall,
        watched: bool,
    ) -> Option<CallPositions> {
        let mut donor_look = None;
        let args = match *call {
            ListCall::Add(value) | ListCall::AddSorted(value) => vec![self.node(batch, value)],
            ListCall::AddAt(index, value) => vec![Value::Int(index), self.node(batch, value)],
            ListCall::DeleteAt(index) => vec![Value::Int(index)],
            ListCall::DeleteNode(value) => vec![match model.position(value) {
                Some(position) => {
                    let head = batch.get(list, &self.fields.head);
                    (0..position).fold(head, |node, _| batch.get(&node, &self.fields.next))
                }
                None => self.node(batch, value),
            }],
            ListCall::Merge(ref donor) | ListCall::MergeSorted(ref donor) => {
                let script = CallScript::making(donor);
                let other = self.build(batch, &script.start)?;
                for call in &script.calls {
                    self.call(batch, &other, donor, call, false)?;
                }
                donor_look = watched.then(|| self.look(batch, &other, donor.values.len()));
                vec![other]
            }
            _ => Vec::new(),
        };
        let positions = CallPositions { donor: donor_look, call: batch.position() };
        batch.add(self.methods[&Operation::of(call)].callable()?.call(list, &args));
        Some(positions)
    }

    fn node(&self, batch: &mut Batch, value: i64) -> Value {
        batch.add(self.new_node.call(&Value::Null, &[Value::Int(value)]))
    }
}
