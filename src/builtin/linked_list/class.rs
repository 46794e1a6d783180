//! The submission's `List`: its methods, and the steps that make a script's calls.

use std::collections::BTreeMap;

use anyhow::Result;

use super::builder::Builder;
use super::operation::Operation;
use super::reference::{Call, List};
use super::script::Script;
use crate::kinds::calls::{Batch, Callable, Fault, Lookup, constructor, required};
use crate::manifest::Manifest;
use crate::model::{Class, Request, Value};

/// Positions in a batch.
pub struct Marks {
    /// The look at the other list of a merge.
    pub donor: Option<usize>,
    /// The call itself, which a look at the list follows.
    pub call: usize,
}

pub struct ListClass {
    pub name: String,
    pub methods: BTreeMap<Operation, Lookup>,
    pub builder: Builder,
    new_node: Callable,
    new_list: Callable,
    new_empty: Lookup,
    size: Callable,
    sorted: Callable,
}

impl ListClass {
    /// Fails if the parts that the handout gives, and that every case needs, are not there.
    pub fn find(manifest: &Manifest, classes: &[Class]) -> Result<Result<Self, Fault>> {
        let name = classes.first().map_or("List", Class::simple_name);
        let given = [
            constructor(classes, "ListNode", &["int"]),
            constructor(classes, name, &["ListNode"]),
            required(manifest, classes, "size")?,
            required(manifest, classes, "sorted")?,
        ];
        let [new_node, new_list, size, sorted] = given.map(Lookup::exact);
        let method = |operation: Operation| Ok((operation, required(manifest, classes, operation.method())?));
        let methods = Operation::ALL.into_iter().map(method).collect::<Result<_>>()?;
        Ok(new_node.and_then(|new_node| {
            Ok(Self {
                name: name.to_owned(),
                methods,
                builder: Builder::Append,
                new_node,
                new_list: new_list?,
                new_empty: constructor(classes, name, &[]),
                size: size?,
                sorted: sorted?,
            })
        }))
    }

    pub fn empty_constructor_fault(&self) -> Option<&Fault> {
        self.new_empty.fault()
    }

    /// Adds the steps that build these values. It gives `None` if a method that they need is missing.
    pub fn build(&self, batch: &mut Batch, values: &[i64]) -> Option<Value> {
        let (first, calls) = self.builder.plan(values);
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

    /// Adds four steps, for the head, the nodes, `size()` and `sorted()`, and gives the first one's position.
    pub fn look(&self, batch: &mut Batch, list: &Value) -> usize {
        let position = batch.position();
        // The list itself is not copied: it may keep a huge buffer.
        let head = batch.get(list, "headListNode");
        batch.add(Request::Inspect(head));
        batch.add(self.size.call(list, &[]));
        batch.add(self.sorted.call(list, &[]));
        position
    }

    /// Adds a call on `list`, which holds what `model` does. If it is `watched`, a look at its donor
    /// goes before it and one at the list after it.
    pub fn call(
        &self,
        batch: &mut Batch,
        list: &Value,
        model: &List,
        call: &Call,
        watched: bool,
    ) -> Option<Marks> {
        let mut donor_look = None;
        let args = match *call {
            Call::Add(value) | Call::AddSorted(value) => vec![self.node(batch, value)],
            Call::AddAt(index, value) => vec![Value::Int(index), self.node(batch, value)],
            Call::DeleteAt(index) => vec![Value::Int(index)],
            Call::DeleteNode(value) => vec![match model.position(value) {
                Some(position) => {
                    let head = batch.get(list, "headListNode");
                    (0..position).fold(head, |node, _| batch.get(&node, "next"))
                }
                None => self.node(batch, value),
            }],
            Call::Merge(ref donor) | Call::MergeSorted(ref donor) => {
                let script = Script::making(donor);
                let other = self.build(batch, &script.start)?;
                for call in &script.calls {
                    self.call(batch, &other, donor, call, false)?;
                }
                donor_look = watched.then(|| self.look(batch, &other));
                vec![other]
            }
            _ => Vec::new(),
        };
        let marks = Marks { donor: donor_look, call: batch.position() };
        batch.add(self.methods[&Operation::of(call)].callable()?.call(list, &args));
        if watched {
            self.look(batch, list);
        }
        Some(marks)
    }

    fn node(&self, batch: &mut Batch, value: i64) -> Value {
        batch.add(self.new_node.call(&Value::Null, &[Value::Int(value)]))
    }
}
