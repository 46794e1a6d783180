//! Finding a required method among the student's classes.

use anyhow::{Context, Result};

use super::fault::Fault;
use crate::manifest::Manifest;
use crate::model::{Class, Method, Request, Value};
use crate::source::{Declaration, signature};

const CONSTRUCTOR: &str = "<init>";

/// A method that can be called with the arguments of the required one.
#[derive(Clone, Debug)]
pub struct Callable {
    pub method: Method,
    /// For each of the student's parameters, the position of the required one that it stands for.
    order: Vec<usize>,
}

impl Callable {
    /// The receiver is `Null` for a constructor or a static method.
    pub fn call(&self, receiver: &Value, args: &[Value]) -> Request {
        let receiver = if self.method.is_static { Value::Null } else { receiver.clone() };
        Request::Call { method: self.method.clone(), receiver, args: self.arrange(args) }
    }

    /// The call as the student would write it, without its receiver.
    pub fn java(&self, args: &[String]) -> String {
        format!("{}({})", self.method.name, self.arrange(args).join(", "))
    }

    fn arrange<T: Clone>(&self, args: &[T]) -> Vec<T> {
        self.order.iter().filter_map(|&position| args.get(position).cloned()).collect()
    }
}

/// What a class has for a required method.
#[derive(Clone, Debug)]
pub enum Lookup {
    Exact(Callable),
    /// It differs in letter case, the order of its parameters, its result or `static`. That costs its
    /// own checks, but it can still set up the checks of other methods.
    Misdeclared(Callable, Fault),
    Missing(Fault),
}

impl Lookup {
    pub fn callable(&self) -> Option<&Callable> {
        match self {
            Self::Exact(callable) | Self::Misdeclared(callable, _) => Some(callable),
            Self::Missing(_) => None,
        }
    }

    /// The method, only if it is declared as required.
    pub fn exact(self) -> Result<Callable, Fault> {
        match self {
            Self::Exact(callable) => Ok(callable),
            Self::Misdeclared(_, fault) | Self::Missing(fault) => Err(fault),
        }
    }

    pub fn fault(&self) -> Option<&Fault> {
        match self {
            Self::Exact(_) => None,
            Self::Misdeclared(_, fault) | Self::Missing(fault) => Some(fault),
        }
    }
}

/// Looks in the graded class for one of the manifest's signatures. It is named as
/// `sort`, or among overloads as `addNode(int, ListNode)`.
pub fn required(manifest: &Manifest, classes: &[Class], name: &str) -> Result<Lookup> {
    let mut declarations = manifest.program.signatures.iter().filter_map(|text| Declaration::parse(text));
    let wanted = declarations.find(|wanted| wanted.name == name || wanted.name_and_types() == name);
    Ok(declared(classes, &wanted.with_context(|| format!("the manifest has no signature for `{name}`"))?))
}

/// The constructor with these parameter types, of the class with this simple name.
pub fn constructor(classes: &[Class], class: &str, parameters: &[&str]) -> Lookup {
    let mut methods =
        classes.iter().filter(|held| held.simple_name() == class).flat_map(|held| &held.methods);
    match methods.find(|method| method.name == CONSTRUCTOR && method.parameters == parameters) {
        Some(method) => {
            Lookup::Exact(Callable { method: method.clone(), order: (0..parameters.len()).collect() })
        }
        None => Lookup::Missing(Fault::wrong(
            "a required constructor is missing",
            format!("there is no `{class}({})`", parameters.join(", ")),
        )),
    }
}

/// The simple name of the class that is graded, which comes first.
pub fn graded_class(classes: &[Class]) -> &str {
    classes.first().map_or("", Class::simple_name)
}

/// The class and its ancestors.
fn lineage<'a>(classes: &'a [Class], class: Option<&'a Class>) -> impl Iterator<Item = &'a Class> {
    let parent = |class: &&Class| classes.iter().find(|other| other.name == class.parent);
    std::iter::successors(class, parent).take(classes.len())
}

/// The names of a class's fields whose type `fits`, inherited ones too. The one with the handout's name
/// comes first, and static ones last.
pub fn fields(classes: &[Class], class: &str, name: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let own = lineage(classes, classes.iter().find(|own| own.simple_name() == class));
    let mut fields: Vec<_> = own.flat_map(|class| &class.fields).filter(|field| fits(&field.kind)).collect();
    fields.sort_by_key(|field| (field.name != name, field.is_static));
    fields.into_iter().map(|field| field.name.clone()).collect()
}

/// Looks in the graded class, which comes first, and in its ancestors.
pub fn declared(classes: &[Class], wanted: &Declaration) -> Lookup {
    let methods = lineage(classes, classes.first()).flat_map(|class| &class.methods);
    let namesakes: Vec<_> = methods.filter(|method| method.name.eq_ignore_ascii_case(&wanted.name)).collect();
    let callables = namesakes.iter().filter_map(|&method| {
        Some(Callable { method: method.clone(), order: order_of(&method.parameters, &wanted.types())? })
    });
    let is_exact = |Callable { method, .. }: &Callable| {
        wanted.is_met_by(method.is_static, &method.returns, &method.name, &method.parameters)
    };
    let quoted = |method: &Method| {
        format!("`{}`", signature(method.is_static, &method.returns, &method.name, &method.parameters))
    };
    let mismatch = |has: String| {
        let detail = format!("`{}` is required, and the class has {has}", wanted.signature());
        Fault::wrong("a required method is missing or declared differently", detail)
    };
    match callables.max_by_key(is_exact) {
        Some(callable) if is_exact(&callable) => Lookup::Exact(callable),
        Some(callable) => {
            let fault = mismatch(quoted(&callable.method));
            Lookup::Misdeclared(callable, fault)
        }
        None if namesakes.is_empty() => Lookup::Missing(mismatch("no method of that name".to_owned())),
        None => {
            let others: Vec<_> = namesakes.into_iter().map(quoted).collect();
            Lookup::Missing(mismatch(format!("only {}", others.join(" and "))))
        }
    }
}

/// How these parameters rearrange the wanted ones, if that is all that they do.
fn order_of(parameters: &[String], wanted: &[&str]) -> Option<Vec<usize>> {
    let mut unused: Vec<_> = (0..wanted.len()).collect();
    let mut take = |kind: &String| {
        let found = unused.iter().position(|&position| wanted[position] == kind)?;
        Some(unused.remove(found))
    };
    let order = parameters.iter().map(&mut take).collect::<Option<_>>()?;
    unused.is_empty().then_some(order)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn class(name: &str, parent: &str, declarations: &[&str]) -> Class {
        let method = |text: &&str| {
            let Declaration { is_static, returns, name, parameters } = Declaration::parse(text).unwrap();
            let parameters = parameters.into_iter().map(|parameter| parameter.erased).collect();
            Method { class: String::new(), name, parameters, returns, is_static, descriptor: String::new() }
        };
        let methods = declarations.iter().map(method).collect();
        Class { name: name.into(), parent: parent.into(), methods, fields: Vec::new() }
    }

    fn find(signature: &str, classes: &[Class]) -> Lookup {
        declared(classes, &Declaration::parse(signature).unwrap())
    }

    #[test]
    fn an_inherited_method_is_found() {
        let classes = [class("List", "Base", &[]), class("Base", "Object", &["void sort()"])];
        assert!(find("void sort()", &classes).fault().is_none());
    }

    #[test]
    fn swapped_parameters_are_named_and_can_still_be_called() {
        let classes = [class("List", "", &["void add(Node n)", "void add(Node n, int i)"])];
        let lookup = find("void add(int index, Node node)", &classes);
        assert!(lookup.fault().unwrap().finding.message().ends_with("has `void add(Node, int)`"));
        assert_eq!(lookup.callable().unwrap().java(&["0".into(), "node".into()]), "add(node, 0)");
    }

    #[test]
    fn another_overload_does_not_stand_in() {
        let classes = [class("List", "", &["boolean delete(Node n)"])];
        assert!(find("boolean delete(int index)", &classes).callable().is_none());
    }

    #[test]
    fn a_method_that_must_be_static_is_held_to_it() {
        let classes = [class("Review", "", &["int min(int[] a)"])];
        assert!(find("static int min(int... a)", &classes).fault().is_some());
    }
}
