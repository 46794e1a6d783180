//! Knows a starter file that was handed in with no code of the student's.

use crate::model::Work;
use crate::source::{Language, Outline, own_files};

/// Comments, spacing, imports and the name of the class, which takes the student's initials, do not count.
pub fn is_untouched(work: &Work, starter: &[(String, String)]) -> bool {
    own_files(work).iter().all(|file| {
        starter.iter().any(|(name, text)| match Language::of(name) {
            Some(Language::Java) => !work.class.is_empty() && is_same_code(&file.text, text),
            _ => file.text.split_whitespace().eq(text.split_whitespace()),
        })
    })
}

fn is_same_code(own: &str, starter: &str) -> bool {
    let [own, starter] = [own, starter].map(Outline::of);
    !own.has_errors() && !own.types.is_empty() && code(&own).eq(code(&starter))
}

fn code(outline: &Outline) -> impl Iterator<Item = &str> {
    let class = outline.types.first().map(|declared| declared.name.as_str());
    let parts = outline.nodes().take(1).flat_map(|root| root.parts());
    let code = parts.filter(|part| !matches!(part.kind(), "import_declaration" | "package_declaration"));
    code.flat_map(|part| part.tokens())
        .map(move |token| if Some(token.text()) == class { "" } else { token.text() })
}
