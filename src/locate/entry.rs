//! Where a program starts: the class that is run or called.

use std::cmp::Reverse;

use super::evidence::required_methods;
use super::naming::{self, NameFit};
use crate::manifest::{Entry, Program};
use crate::model::SourceFile;
use crate::source::{self, Language, Outline, is_test_name, stem};

/// Whether a file holds what the assignment starts from: a `main`, or some required method.
pub fn is_entry(program: &Program, file: &SourceFile) -> bool {
    match (program.entry, Language::of(&program.file)) {
        (Entry::Main, Some(Language::Java)) if program.driver.is_none() => Outline::of(&file.text).has_main(),
        (Entry::Main, Some(Language::C | Language::Cpp)) => source::defines_main(file),
        (Entry::Class, _) if !program.signatures.is_empty() => has_methods(program, file),
        _ => !file.text.trim().is_empty(),
    }
}

pub fn has_methods(program: &Program, file: &SourceFile) -> bool {
    !required_methods(program, &Outline::of(&file.text)).is_empty()
}

pub fn class_to_run(program: &Program, file: &SourceFile) -> String {
    let outline = Outline::of(&file.text);
    let best = outline.mains().min_by_key(|main| {
        let class = main.owner.as_deref().unwrap_or_default();
        let is_allowed = naming::fit(program, class) == NameFit::Allowed;
        (!main.has_statements, !class.is_empty(), !is_allowed, is_test_name(class), class != stem(&file.name))
    });
    match best.and_then(|main| main.owner.clone()) {
        Some(class) if class.is_empty() => class_of_file(file),
        Some(class) => class,
        None => class_to_call(program, file),
    }
}

pub fn class_to_call(program: &Program, file: &SourceFile) -> String {
    let outline = Outline::of(&file.text);
    let required = required_methods(program, &outline);
    let best = outline.types.iter().min_by_key(|class| {
        let is_allowed = naming::fit(program, &class.name) == NameFit::Allowed;
        let methods = required.get(class.name.as_str());
        (!is_allowed, Reverse(methods), !class.is_top_level, class.name != stem(&file.name))
    });
    best.filter(|_| !outline.is_compact()).map_or_else(|| class_of_file(file), |class| class.name.clone())
}

/// The name of a compact file's class.
fn class_of_file(file: &SourceFile) -> String {
    let name: String =
        stem(&file.name).chars().filter(|letter| letter.is_alphanumeric() || *letter == '_').collect();
    if name.starts_with(char::is_alphabetic) { name } else { "Main".to_owned() }
}
