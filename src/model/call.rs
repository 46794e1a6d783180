//! Calling the student's methods: what their classes declare, and the values that pass to and fro.

use std::collections::BTreeMap;

use super::Run;

/// A compiled class of the student's.
#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    /// The binary name, such as `hw.Snake$pos`.
    pub name: String,
    pub parent: String,
    pub methods: Vec<Method>,
    pub fields: Vec<Field>,
}

impl Class {
    pub fn simple_name(&self) -> &str {
        simple_name(&self.name)
    }
}

/// A class's name without its package or enclosing class.
pub fn simple_name(class: &str) -> &str {
    class.rsplit(['.', '/', '$']).next().unwrap_or_default()
}

/// A method, or a constructor, whose name is `<init>`. It is called whatever its access.
#[derive(Clone, Debug, PartialEq)]
pub struct Method {
    /// The binary name of its class.
    pub class: String,
    pub name: String,
    /// Types by simple name: `int`, `int[][]`, `ListNode`, `String`.
    pub parameters: Vec<String>,
    pub returns: String,
    pub is_static: bool,
    /// The JVM's descriptor, which tells overloads apart.
    pub descriptor: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: String,
    /// Its type by simple name.
    pub kind: String,
    pub is_static: bool,
}

/// An object in the student's JVM. The same object keeps its handle until the next case opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Handle(pub u32);

/// A Java value. An argument is converted to the type that the parameter declares.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    /// Also the result of a `void` method.
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Char(char),
    /// A string, or the name of an enum constant.
    Text(String),
    /// A copy of an array, or of one of the library's collections.
    Array(Vec<Value>),
    Object(Handle),
    /// The very result of an earlier step of the same batch, by position. Never returned.
    Earlier(usize),
}

impl Value {
    pub fn ints(values: impl IntoIterator<Item = impl Into<i64>>) -> Self {
        Self::Array(values.into_iter().map(|value| Self::Int(value.into())).collect())
    }

    pub fn as_int(&self) -> Option<i64> {
        match self {
            Self::Int(value) => Some(*value),
            _ => None,
        }
    }

    pub fn as_array(&self) -> Option<&[Value]> {
        match self {
            Self::Array(items) => Some(items),
            _ => None,
        }
    }

    pub fn as_ints(&self) -> Option<Vec<i64>> {
        self.as_array()?.iter().map(Self::as_int).collect()
    }
}

/// One thing to do in the student's JVM.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Calls a method or constructor. The receiver is `Null` for a constructor or a static method.
    Call { method: Method, receiver: Value, args: Vec<Value> },
    /// Reads a field, inherited, private or static too. A missing one throws `NoSuchFieldException`.
    Get { object: Value, field: String },
    /// Copies every object of the student's classes that can be reached from this value.
    Inspect(Value),
}

/// The result of a [`Request`].
#[derive(Clone, Debug, Default)]
pub struct CallResult {
    /// Its output, draws and ending.
    pub run: Run,
    pub value: Value,
    /// A call's arguments afterwards, so that changes in place show.
    pub args: Vec<Value>,
    /// Filled by [`Request::Inspect`].
    pub heap: Heap,
}

/// Copies of objects, at most 4,096 of them.
pub type Heap = BTreeMap<Handle, Object>;

#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    /// The binary name of its class.
    pub class: String,
    /// Its own, inherited and static fields.
    pub fields: BTreeMap<String, Value>,
}
