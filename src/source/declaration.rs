//! The heading of a method or a constructor that an assignment requires.

use super::outline::Outline;
use super::parts::DeclaredMethod;
use super::syntax::Node;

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

impl Declaration {
    /// What to say of a heading that cannot be read.
    pub const ADVICE: &str = "declare it as Java does: `static int max(int[] a)`";

    pub fn parse(text: &str) -> Option<Self> {
        let outline = Outline::of(&format!("class Holder {{ {} {{}} }}", text.trim().trim_end_matches(';')));
        let mut declared = outline.methods.iter().chain(&outline.constructors);
        let method = declared.next().filter(|_| !outline.has_errors() && declared.next().is_none())?;
        Self::of(&outline, method)
    }

    pub fn of(outline: &Outline, method: &DeclaredMethod) -> Option<Self> {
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

    pub fn is_constructor(&self) -> bool {
        self.returns.is_empty()
    }

    /// The parameters' types, as a compiled class has them.
    pub fn types(&self) -> Vec<&str> {
        self.parameters.iter().map(|parameter| parameter.erased.as_str()).collect()
    }

    /// What tells it from its overloads: `addNode(int, ListNode)`.
    pub fn name_and_types(&self) -> String {
        format!("{}({})", self.name, self.types().join(", "))
    }

    /// As messages show it.
    pub fn signature(&self) -> String {
        signature(self.is_static, &self.returns, &self.name, &self.types())
    }

    /// Whether a method so declared is the required one. A static method can be called on an object too,
    /// and a constructor has whatever name its class has.
    pub fn is_met_by(&self, is_static: bool, returns: &str, name: &str, types: &[String]) -> bool {
        (name == self.name || self.is_constructor())
            && types == self.types()
            && returns == self.returns
            && (is_static || !self.is_static)
    }

    /// As a manifest gives it.
    pub fn heading(&self) -> String {
        let parameters: Vec<String> =
            self.parameters.iter().map(|own| format!("{} {}", own.written, own.name)).collect();
        signature(self.is_static, &self.returns, &self.name, &parameters)
    }
}

/// A method as messages show it: `static int max(int[])`.
pub fn signature(is_static: bool, returns: &str, name: &str, parameters: &[impl AsRef<str>]) -> String {
    let parameters: Vec<&str> = parameters.iter().map(AsRef::as_ref).collect();
    let text =
        format!("{}{returns} {name}({})", if is_static { "static " } else { "" }, parameters.join(", "));
    text.trim_start().to_owned()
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

        #[test]
        fn spacing_generics_and_bracket_style_do_not_change_a_signature(
            text in "(public )?static +(java\\.util\\.)?Map<K, List<V>> ?f ?\\((final )?int( ?\\[\\] ?a| a\\[\\]|\\.\\.\\. ?a) ?, ?long b\\);?"
        ) {
            prop_assert_eq!(Declaration::parse(&text).unwrap().signature(), "static Map f(int[], long)");
        }
    }
}
