//! A method's declaration in a manifest, and the values that its parameters take.

use serde_json::Value as Json;

use crate::model::Value;
use crate::source::{Node, Outline};

const LISTS: [&str; 5] = ["List", "ArrayList", "LinkedList", "Collection", "Iterable"];

#[derive(Clone, Debug)]
pub struct Declaration {
    pub name: String,
    /// By simple name. Empty for a constructor.
    pub returns: String,
    pub is_static: bool,
    pub parameters: Vec<Parameter>,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    /// As it is declared: `List<Integer>`.
    pub written: String,
    /// Without type arguments, as a compiled class has it: `List`.
    pub erased: String,
}

/// The values that can be passed, alone or in arrays and lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scalar {
    /// With this many bits.
    Whole(u32),
    Decimal,
    Truth,
    Letter,
    Text,
}

impl Declaration {
    /// What to say of a heading that cannot be read.
    pub const ADVICE: &str = "declare it as Java does: `static int max(int[] a)`";

    /// Reads a method's or a constructor's heading.
    pub fn parse(text: &str) -> Option<Self> {
        let outline = Outline::of(&format!("class Holder {{ {} {{}} }}", text.trim().trim_end_matches(';')));
        let mut declared = outline.methods.iter().chain(&outline.constructors);
        let method = declared.next().filter(|_| !outline.has_errors() && declared.next().is_none())?;
        Self::of(&outline, method)
    }

    pub fn of(outline: &Outline, method: &crate::source::Method) -> Option<Self> {
        let node =
            outline.nodes().find(|node| node.span() == method.span && node.field("parameters").is_some())?;
        let is_parameter = |part: &Node<'_>| matches!(part.kind(), "formal_parameter" | "spread_parameter");
        let parameter = |(node, erased): (Node<'_>, &String)| {
            let name = node.tokens().filter(|token| token.kind() == "identifier").last()?.text().to_owned();
            let element = node.field("type")?.squeezed();
            let element = element.trim_end_matches(['[', ']']).replace("java.util.", "");
            Some(Parameter {
                name,
                written: element + &"[]".repeat(erased.matches('[').count()),
                erased: erased.clone(),
            })
        };
        let parameters = node.field("parameters")?.parts().filter(is_parameter).zip(&method.parameters);
        Some(Self {
            name: method.name.clone(),
            returns: method.returns.clone(),
            is_static: method.is_static,
            parameters: parameters.map(parameter).collect::<Option<_>>()?,
        })
    }

    /// The heading of a static method.
    pub fn heading(&self) -> String {
        let parameters: Vec<String> =
            self.parameters.iter().map(|own| format!("{} {}", own.written, own.name)).collect();
        format!("static {} {}({})", self.returns, self.name, parameters.join(", "))
    }
}

impl Parameter {
    /// What it holds, and in how many levels of arrays or lists. `None` if it cannot be passed.
    fn shape(&self) -> Option<(Scalar, usize)> {
        let (mut inner, mut depth) = (self.written.as_str(), 0);
        loop {
            let listed = || {
                LISTS.iter().find_map(|list| inner.strip_prefix(list)?.strip_prefix('<')?.strip_suffix('>'))
            };
            let Some(element) = inner.strip_suffix("[]").or_else(listed) else { break };
            (inner, depth) = (element, depth + 1);
        }
        let is_listed = self.written.contains('<');
        let scalar = match inner {
            "int" | "Integer" => Scalar::Whole(32),
            "double" | "Double" => Scalar::Decimal,
            "boolean" | "Boolean" => Scalar::Truth,
            "char" | "Character" => Scalar::Letter,
            "String" => Scalar::Text,
            // The engine fills a list without knowing the type of its items.
            _ if is_listed => return None,
            "long" | "Long" => Scalar::Whole(64),
            "short" | "Short" => Scalar::Whole(16),
            "byte" | "Byte" => Scalar::Whole(8),
            "float" | "Float" => Scalar::Decimal,
            _ => return None,
        };
        Some((scalar, depth))
    }

    /// Whether a method can change what it is given.
    pub fn is_mutable(&self) -> bool {
        self.shape().is_some_and(|(_, depth)| depth > 0)
    }

    /// The draw that suits its type, as a manifest writes it.
    pub fn usual_draw(&self) -> Option<String> {
        let (scalar, depth) = self.shape()?;
        let item = match scalar {
            Scalar::Whole(_) if depth == 0 => "int = [1, 20]",
            Scalar::Whole(_) => "int = [-20, 20]",
            Scalar::Decimal if depth == 0 => "decimal = [0.01, 100]",
            Scalar::Decimal => "decimal = [-100, 100]",
            Scalar::Truth => "one-of = [false, true]",
            Scalar::Letter => r#"one-of = ["a", "b", "e", "z"]"#,
            Scalar::Text => r#"letters = "abez""#,
        };
        let lengths = ["", ", length = [1, 8]", ", rows = [1, 4], length = [1, 4]"];
        Some(format!("{{ {item}{} }}", lengths.get(depth)?))
    }

    /// The argument for this parameter, if the value is of its type.
    pub fn argument(&self, value: &Json) -> Option<Value> {
        let (scalar, depth) = self.shape()?;
        convert(value, scalar, depth)
    }
}

fn convert(value: &Json, scalar: Scalar, depth: usize) -> Option<Value> {
    if depth > 0 {
        let items = value.as_array()?.iter().map(|item| convert(item, scalar, depth - 1));
        return items.collect::<Option<_>>().map(Value::Array);
    }
    match scalar {
        Scalar::Whole(bits) => {
            value.as_i64().filter(|number| matches!(number >> (bits - 1), 0 | -1)).map(Value::Int)
        }
        Scalar::Decimal => value.as_f64().map(Value::Float),
        Scalar::Truth => value.as_bool().map(Value::Bool),
        Scalar::Letter => value.as_str()?.parse().ok().map(Value::Char),
        Scalar::Text => value.as_str().map(|text| Value::Text(text.to_owned())),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Declaration;

    proptest! {
        #![proptest_config(crate::seeded::cases(48))]

        #[test]
        fn a_declaration_reads_back(kind in "(int|long|String|List<Integer>)(\\[\\]){0,2}", junk in "\\PC{0,12}") {
            let heading = format!("static void f({kind} first, char second)");
            prop_assert_eq!(Declaration::parse(&format!("public {heading};")).unwrap().heading(), heading);
            prop_assert!(Declaration::parse(&junk).is_none_or(|found| junk.contains(&found.name)));
        }
    }
}
