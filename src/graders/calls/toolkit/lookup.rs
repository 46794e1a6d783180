//! Finding a required method among the student's classes.

use anyhow::{Context, Result};

use super::Fault;
use crate::assignment::Manifest;
use crate::model::{Class, Method, Step, Value};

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
    pub fn call(&self, receiver: &Value, args: &[Value]) -> Step {
        let receiver = if self.method.is_static { Value::Null } else { receiver.clone() };
        Step::Call { method: self.method.clone(), receiver, args: self.arrange(args) }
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

/// Looks in the graded class, which comes first, for one of the manifest's signatures. It is named as
/// `sort`, or among overloads as `addNode(int, ListNode)`.
pub fn required(manifest: &Manifest, classes: &[Class], name: &str) -> Result<Lookup> {
    let mut signatures = manifest.program.signatures.iter().filter_map(|text| Signature::parse(text));
    let signature = signatures.find(|signature| signature.name == name || signature.head() == name);
    let signature = signature.with_context(|| format!("the manifest has no signature for `{name}`"))?;
    Ok(signature.find(classes))
}

/// Looks in the graded class for a method as Java declares it: `boolean deleteNode(int index)`.
pub fn declared(classes: &[Class], declaration: &str) -> Result<Lookup> {
    let signature = Signature::parse(declaration);
    Ok(signature.with_context(|| format!("`{declaration}` does not declare a method"))?.find(classes))
}

/// The constructor with these parameter types, of the class with this simple name.
pub fn constructor(classes: &[Class], class: &str, parameters: &[&str]) -> Lookup {
    let methods = classes.iter().filter(|held| held.simple_name() == class).flat_map(|held| &held.methods);
    match methods.into_iter().find(|method| method.name == CONSTRUCTOR && method.parameters == parameters) {
        Some(method) => {
            Lookup::Exact(Callable { method: method.clone(), order: (0..parameters.len()).collect() })
        }
        None => Lookup::Missing(Fault::wrong(
            "a required constructor is missing",
            format!("there is no `{class}({})`", parameters.join(", ")),
        )),
    }
}

/// A method's declaration, with types by simple name.
#[derive(Clone, Debug, PartialEq)]
struct Signature {
    is_static: bool,
    returns: String,
    name: String,
    parameters: Vec<String>,
}

impl Signature {
    /// Reads `static int[] sample(int[] a, int k)`. A constructor gives `None`.
    fn parse(text: &str) -> Option<Self> {
        let mut depth = 0;
        let outside_generics = |letter: &char| {
            depth += i32::from(*letter == '<') - i32::from(*letter == '>');
            depth == 0 && *letter != '>'
        };
        let text: String =
            text.replace('>', "> ").replace("...", "[] ").chars().filter(outside_generics).collect();
        let (front, parameters) = text.split_once(')')?.0.split_once('(')?;
        let (returns, name) = type_and_name(front)?;
        let parameters = parameters.split(',').filter(|parameter| !parameter.trim().is_empty());
        let parameters = parameters.map(|text| Some(type_and_name(text)?.0)).collect::<Option<_>>()?;
        Some(Self {
            is_static: front.split_whitespace().any(|word| word == "static"),
            returns,
            name,
            parameters,
        })
    }

    fn of(method: &Method) -> Self {
        let Method { is_static, returns, name, parameters, .. } = method.clone();
        Self { is_static, returns, name, parameters }
    }

    fn head(&self) -> String {
        format!("{}({})", self.name, self.parameters.join(", "))
    }

    fn declaration(&self) -> String {
        format!("`{}{} {}`", if self.is_static { "static " } else { "" }, self.returns, self.head())
    }

    fn find(&self, classes: &[Class]) -> Lookup {
        let parent = |class: &&Class| classes.iter().find(|other| other.name == class.parent);
        let methods =
            std::iter::successors(classes.first(), parent).take(classes.len()).flat_map(|c| &c.methods);
        let namesakes: Vec<_> =
            methods.filter(|method| method.name.eq_ignore_ascii_case(&self.name)).collect();
        let callables = namesakes.iter().filter_map(|&method| {
            Some(Callable { method: method.clone(), order: self.order_of(&method.parameters)? })
        });
        let mismatch = |has: String| {
            let detail = format!("{} is required, and the class has {has}", self.declaration());
            Fault::wrong("a required method is missing or declared differently", detail)
        };
        match callables.max_by_key(|callable| self.is_kept_by(&callable.method)) {
            Some(callable) if self.is_kept_by(&callable.method) => Lookup::Exact(callable),
            Some(callable) => {
                let fault = mismatch(Self::of(&callable.method).declaration());
                Lookup::Misdeclared(callable, fault)
            }
            None if namesakes.is_empty() => Lookup::Missing(mismatch("no method of that name".to_owned())),
            None => {
                let others: Vec<_> = namesakes.iter().map(|method| Self::of(method).declaration()).collect();
                Lookup::Missing(mismatch(format!("only {}", others.join(" and "))))
            }
        }
    }

    /// A static method can be called on an object too.
    fn is_kept_by(&self, method: &Method) -> bool {
        *self == Self { is_static: self.is_static && method.is_static, ..Self::of(method) }
    }

    /// How these parameters rearrange the required ones, if that is all that they do.
    fn order_of(&self, parameters: &[String]) -> Option<Vec<usize>> {
        let mut unused: Vec<_> = (0..self.parameters.len()).collect();
        let mut take = |kind: &String| {
            let found = unused.iter().position(|&position| self.parameters[position] == *kind)?;
            Some(unused.remove(found))
        };
        let order = parameters.iter().map(&mut take).collect::<Option<_>>()?;
        unused.is_empty().then_some(order)
    }
}

/// The last two words of a declaration. Brackets belong to the type, wherever they stand.
fn type_and_name(declaration: &str) -> Option<(String, String)> {
    let mut words =
        declaration.split(|c: char| c.is_whitespace() || "[]".contains(c)).filter(|w| !w.is_empty());
    let name = words.next_back()?;
    let element = words.next_back().filter(|word| *word != "public")?.rsplit('.').next()?;
    Some((element.to_owned() + &"[]".repeat(declaration.matches('[').count()), name.to_owned()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn class(name: &str, parent: &str, declarations: &[&str]) -> Class {
        let method = |text: &&str| {
            let Signature { is_static, returns, name, parameters } = Signature::parse(text).unwrap();
            Method { class: String::new(), name, parameters, returns, is_static, descriptor: String::new() }
        };
        let methods = declarations.iter().map(method).collect();
        Class { name: name.into(), parent: parent.into(), methods, fields: Vec::new() }
    }

    fn find(signature: &str, classes: &[Class]) -> Lookup {
        Signature::parse(signature).unwrap().find(classes)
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

    proptest! {
        #![proptest_config(crate::seeded::cases(256))]

        #[test]
        fn spacing_generics_and_bracket_style_do_not_change_a_signature(
            text in "(public )?static +(java\\.util\\.)?Map<K, List<V>> ?f ?\\((final )?int( ?\\[\\] ?a| a\\[\\]|\\.\\.\\. ?a) ?, ?long b\\);?"
        ) {
            prop_assert_eq!(Signature::parse(&text).unwrap().declaration(), "`static Map f(int[], long)`");
        }

        #[test]
        fn text_without_parentheses_is_no_signature(text in "[^(]*") {
            prop_assert_eq!(Signature::parse(&text), None);
        }
    }
}
