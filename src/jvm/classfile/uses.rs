//! What a program's classes use of the JDK, which decides the short cuts that would show.

use std::collections::HashSet;

use anyhow::Result;

use super::pool::{Callee, Constant};
use super::{ClassFile, ENUM};

/// Parts of the names of what lets a program look at its own classes.
const REFLECTION: [&str; 9] = [
    "java/lang/reflect/",
    "ClassLoader",
    "ProtectionDomain",
    "java.class.path",
    "java/io/ObjectInputStream",
    "java/io/ObjectOutputStream",
    "java/lang/StackTraceElement",
    "java/lang/StackWalker",
    "java/beans/",
];
/// Parts of the JDK whose settings last as long as the JVM, and which the runtime does not put back.
const LASTING: [&str; 4] =
    ["java/util/logging/", "java/util/prefs/", "java/security/Security", "javax/swing/UIManager"];

#[derive(Default)]
pub struct Uses {
    pub reflection: bool,
    pub lasting_settings: bool,
    /// Whether it may change the system properties.
    pub properties: bool,
    /// Whether it asks a scanner for what only the JDK's can tell.
    pub scanner_state: bool,
    /// Whether it makes sets or maps whose order differs from one JVM to the next.
    pub salted_order: bool,
    /// Whether the order of a set or a map may follow the identity of the program's objects.
    pub identity_order: bool,
}

impl Uses {
    pub fn of<'a>(files: impl Iterator<Item = &'a ClassFile>) -> Result<Self> {
        let (mut uses, mut keys, mut unhashed) = (Self::default(), HashSet::new(), HashSet::new());
        let (mut hashes, mut collects, mut has_enum) = (false, false, false);
        for file in files {
            has_enum |= file.access & ENUM != 0;
            if !file.methods.iter().any(|method| file.pool.is_text(method.name, "hashCode")) {
                unhashed.insert(file.pool.class(file.this)?);
            }
            for (index, constant) in file.pool.constants.iter().enumerate() {
                if let Constant::Text(text) = constant {
                    uses.reflection |= REFLECTION.iter().any(|part| text.contains(part));
                    uses.lasting_settings |= LASTING.iter().any(|start| text.starts_with(start));
                    hashes |=
                        text.starts_with("java/util/") && text.contains("Hash") && !text.contains("Linked");
                    keys.extend(key_types(text));
                } else if let Some(Callee { owner, name, .. }) = file.pool.callee(index as u16) {
                    match (owner.as_str(), name.as_str()) {
                        (
                            "java/lang/System",
                            "setProperty" | "clearProperty" | "getProperties" | "setProperties",
                        )
                        | ("java/lang/invoke/MethodHandles", _) => uses.properties = true,
                        ("java/util/Scanner", "match") => uses.scanner_state = true,
                        ("java/util/Set" | "java/util/Map", "of" | "ofEntries" | "copyOf")
                        | (_, "toUnmodifiableSet" | "toUnmodifiableMap") => uses.salted_order = true,
                        ("java/util/stream/Collectors", "groupingBy" | "toSet" | "toMap") => collects = true,
                        _ => {}
                    }
                }
            }
        }
        let is_hashing = hashes || collects || uses.salted_order;
        uses.identity_order = (is_hashing && !keys.is_disjoint(&unhashed)) || (collects && has_enum);
        Ok(uses)
    }
}

/// The classes that a generic signature gives as the keys of sets and maps.
fn key_types(signature: &str) -> impl Iterator<Item = &str> {
    signature.match_indices("<L").filter_map(|(at, _)| {
        let is_keyed = ["Set", "Map", "Hashtable"].iter().any(|end| signature[..at].ends_with(end));
        signature[at + 2..].split([';', '<']).next().filter(|_| is_keyed)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn keys_are_read_from_a_signature_and_values_are_not() {
        let signature =
            "Ljava/util/Map<LTally$Suit;Ljava/util/List<LCard;>;>;Ljava/util/HashSet<LPair<TT;>;>;";
        assert_eq!(super::key_types(signature).collect::<Vec<_>>(), ["Tally$Suit", "Pair"]);
    }
}
