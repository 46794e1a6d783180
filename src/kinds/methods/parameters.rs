//! The values that a required method's parameters take.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Deserialize;
use serde_json::Value as Json;

use crate::manifest::schema::DrawTable;
use crate::manifest::toml_path::TomlPath;
use crate::model::Value;
use crate::source::Parameter;

const LISTS: [&str; 5] = ["List", "ArrayList", "LinkedList", "Collection", "Iterable"];

/// The values that can be passed, alone or in arrays and lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scalar {
    /// With this many bits.
    Whole(u32),
    Decimal,
    Truth,
    Letter,
    Text,
    /// A whole number or a string, for a generic class.
    Any,
}

/// The `written` draws that these parameters need, and one to suit the type of each that has none.
/// `toml_path` is where they are declared.
pub fn draws_for(
    parameters: &[Parameter],
    written: &BTreeMap<String, DrawTable>,
    toml_path: &TomlPath,
) -> Result<BTreeMap<String, DrawTable>> {
    let mut draws = BTreeMap::new();
    for parameter in parameters {
        let Parameter { name, written: kind, .. } = parameter;
        toml_path.require(!draws.contains_key(name), format!("two parameters are named `{name}`"))?;
        let message = format!("`{kind}` cannot be passed; test this method with JUnit");
        let usual = parameter.usual_draw().ok_or_else(|| toml_path.error(message))?;
        let usual = DrawTable::deserialize(toml::de::ValueDeserializer::parse(&usual)?)?;
        draws.insert(name.clone(), written.get(name).cloned().unwrap_or(usual));
    }
    while let Some((name, draw)) =
        written.iter().find(|(name, _)| !draws.contains_key(*name) && is_mentioned(name, &draws))
    {
        draws.insert(name.clone(), draw.clone());
    }
    Ok(draws)
}

fn is_mentioned(name: &str, draws: &BTreeMap<String, DrawTable>) -> bool {
    draws.values().any(|draw| draw.mentions().any(|own| own == name))
}

/// Refuses a draw that is for no parameter, and that no other draw mentions.
pub fn refuse_idle_draws(
    written: &BTreeMap<String, DrawTable>,
    parameters: &[Parameter],
    toml_path: &TomlPath,
) -> Result<()> {
    let names = || parameters.iter().map(|parameter| parameter.name.as_str());
    let idle = written.keys().find(|name| names().all(|own| own != *name) && !is_mentioned(name, written));
    idle.map_or(Ok(()), |idle| Err(toml_path.at(idle).unknown("parameter", idle, names())))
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
            "Object" | "Comparable" if depth == 0 => Scalar::Any,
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
            Scalar::Whole(_) | Scalar::Any => "int = [-20, 20]",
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
        Scalar::Any => convert(value, Scalar::Whole(32), 0).or_else(|| convert(value, Scalar::Text, 0)),
        Scalar::Decimal => value.as_f64().map(Value::Float),
        Scalar::Truth => value.as_bool().map(Value::Bool),
        Scalar::Letter => value.as_str()?.parse().ok().map(Value::Char),
        Scalar::Text => value.as_str().map(|text| Value::Text(text.to_owned())),
    }
}
