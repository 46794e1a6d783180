//! The submission's `List`: its methods, and the steps and the Java that make a script's calls.

use std::collections::BTreeMap;

use anyhow::Result;

use super::operation::{Operation, donor};
use super::script::Script;
use crate::assignment::Manifest;
use crate::graders::calls::toolkit::{Batch, Callable, Fault, Lookup, constructor, required};
use crate::model::{Class, Step, Value};
use crate::reference::calls::linked_list::{Call, List};

/// A way to build a list from the one-node constructor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Builder {
    Append,
    InsertLast,
    InsertFirst,
    Merge,
}

impl Builder {
    pub const ALL: [Self; 4] = [Self::Append, Self::InsertLast, Self::InsertFirst, Self::Merge];

    pub fn operation(self) -> Operation {
        match self {
            Self::Append => Operation::Add,
            Self::InsertLast | Self::InsertFirst => Operation::AddAt,
            Self::Merge => Operation::Merge,
        }
    }

    /// The value for the constructor, and the calls that add the rest.
    fn plan(self, values: &[i64]) -> (Option<i64>, Vec<Call>) {
        let mut values = values.to_vec();
        if self == Self::InsertFirst {
            values.reverse();
        }
        let calls = values.iter().zip(0..).skip(1).map(|(&value, position)| match self {
            Self::Append => Call::Add(value),
            Self::InsertLast => Call::AddAt(position, value),
            Self::InsertFirst => Call::AddAt(0, value),
            Self::Merge => Call::Merge(List::plain(&[value])),
        });
        (values.first().copied(), calls.collect())
    }
}

/// Where in a batch a call and the looks round it lie. A look is four steps: the head, the nodes, `size()`
/// and `sorted()`.
pub struct Marks {
    pub donor: Option<usize>,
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

    pub fn look(&self, batch: &mut Batch, list: &Value) -> usize {
        // The list itself is not copied: it may keep a huge buffer.
        let head = batch.get(list, "headListNode");
        batch.add(Step::Inspect(head));
        batch.add(self.size.call(list, &[]));
        batch.add(self.sorted.call(list, &[]));
        batch.position() - 4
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

    /// Statements that run the script and print the list, even an empty or a cyclic one.
    pub fn snippet(&self, script: &Script) -> String {
        let mut lines = Vec::new();
        self.write(&mut lines, "list", script);
        let last = script.states().and_then(|mut states| states.pop()).unwrap_or_default().values;
        let (limit, size) = (last.len() + 3, last.len());
        lines.extend([
            "ListNode node = list.headListNode;".to_owned(),
            format!("for (int i = 0; node != null && i < {limit}; i++, node = node.next) System.out.print(node.val + \" \");"),
            "System.out.println(\"size \" + list.size() + \" sorted \" + list.sorted());".to_owned(),
            format!("// should begin: {}size {size}", last.iter().map(|value| format!("{value} ")).collect::<String>()),
        ]);
        lines.join("\n")
    }

    fn write(&self, lines: &mut Vec<String>, variable: &str, script: &Script) {
        let (first, building) = self.builder.plan(&script.start);
        lines.push(format!("{} {variable} = {};", self.name, self.construction(first)));
        let states = script.states().unwrap_or_default();
        let unknown = List::default();
        let calls = building.iter().map(|call| (call, &unknown)).chain(script.calls.iter().zip(&states));
        for (call, model) in calls {
            let args = match (call, donor(call).map(Script::making)) {
                (_, Some(making)) if making.start.len() < 2 && making.calls.is_empty() => {
                    vec![self.construction(making.start.first().copied())]
                }
                (_, Some(making)) => {
                    let other = format!("other{}", lines.len());
                    self.write(lines, &other, &making);
                    vec![other]
                }
                (Call::Add(value) | Call::AddSorted(value), _) => vec![new_node(*value)],
                (Call::AddAt(index, value), _) => vec![index.to_string(), new_node(*value)],
                (Call::DeleteAt(index), _) => vec![index.to_string()],
                (Call::DeleteNode(value), _) => vec![match model.position(*value) {
                    Some(position) => format!("{variable}.headListNode{}", ".next".repeat(position)),
                    None => new_node(*value),
                }],
                _ => Vec::new(),
            };
            let Some(callable) = self.methods[&Operation::of(call)].callable() else { continue };
            let java = format!("{variable}.{}", callable.java(&args));
            let deletes = matches!(call, Call::DeleteAt(_) | Call::DeleteNode(_));
            lines.push(match deletes.then(|| model.clone().apply(call)).flatten() {
                Some(result) if callable.method.returns == "boolean" => {
                    format!("System.out.println({java}); // should be {result}")
                }
                _ => format!("{java};"),
            });
        }
    }

    fn construction(&self, value: Option<i64>) -> String {
        format!("new {}({})", self.name, value.map(new_node).unwrap_or_default())
    }
}

fn new_node(value: i64) -> String {
    format!("new ListNode({value})")
}
