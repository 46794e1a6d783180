//! Imports those of Princeton's classes that a program names and that nothing else declares.
//!
//! `stdlib.jar` has them in the default package. There, ours would hide a student's own `Picture` or `Stopwatch`
//! that comes from a package.

use super::class_path::ClassPath;
use super::runtime;
use crate::model::Unit;
use crate::source::{Edits, Outline};

pub fn with_stand_ins(units: &[Unit], class_path: &ClassPath) -> Vec<Unit> {
    let is_declared = |name: &str| {
        class_path.has(name)
            || units.iter().any(|unit| unit.text.contains(name) && Outline::of(&unit.text).declares(name))
    };
    let import = |unit: &Unit| {
        let outline = Outline::of(&unit.text);
        let is_imported = |name: &str| {
            outline.imports.iter().any(|import| {
                let last = import.path.rsplit('.').next();
                last == Some(name)
                    || (last == Some("*") && !import.is_static && import.path.starts_with("edu.princeton."))
            })
        };
        let mut edits = Edits::default();
        for name in runtime::instance_stand_ins() {
            if outline.foreign_types.contains(name) && !is_imported(name) && !is_declared(name) {
                let start = outline.package.as_ref().map_or(0, |package| package.span.end);
                edits.insert(start, format!("import {}.{name}; ", runtime::ALGS4));
            }
        }
        Unit { path: unit.path.clone(), text: edits.apply(&unit.text) }
    };
    let may_need = |unit: &Unit| runtime::instance_stand_ins().any(|name| has_word(&unit.text, name));
    units.iter().map(|unit| if may_need(unit) { import(unit) } else { unit.clone() }).collect()
}

fn has_word(text: &str, word: &str) -> bool {
    text.match_indices(word).any(|(at, _)| {
        !text[..at].ends_with(char::is_alphanumeric)
            && !text[at + word.len()..].starts_with(char::is_alphanumeric)
    })
}
