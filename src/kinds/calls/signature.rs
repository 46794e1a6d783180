//! A method's declaration, and which methods meet it.

use crate::model::Method;

/// Its types are by simple name.
#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub is_static: bool,
    pub returns: String,
    pub name: String,
    pub parameters: Vec<String>,
}

impl Signature {
    /// Reads `static int[] sample(int[] a, int k)`. A constructor gives `None`.
    pub fn parse(text: &str) -> Option<Self> {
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

    pub fn of(method: &Method) -> Self {
        let Method { is_static, returns, name, parameters, .. } = method.clone();
        Self { is_static, returns, name, parameters }
    }

    pub fn head(&self) -> String {
        format!("{}({})", self.name, self.parameters.join(", "))
    }

    pub fn declaration(&self) -> String {
        format!("`{}{} {}`", if self.is_static { "static " } else { "" }, self.returns, self.head())
    }

    /// A static method can be called on an object too.
    pub fn is_kept_by(&self, method: &Method) -> bool {
        *self == Self { is_static: self.is_static && method.is_static, ..Self::of(method) }
    }

    /// How these parameters rearrange the required ones, if that is all that they do.
    pub fn order_of(&self, parameters: &[String]) -> Option<Vec<usize>> {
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
