//! What a file's name and content say about which assignment it answers.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::naming::{self, NameFit};
use crate::manifest::embedded::WantedFile;
use crate::manifest::{Entry, Program, embedded};
use crate::model::SourceFile;
use crate::source::{Language, Outline, stem};

/// A clue counts 1, so it takes two of them, a required method or the assignment's own name.
const CONVINCING: usize = 2;
const METHOD_WEIGHT: usize = 2;
const NAME_WEIGHT: usize = 3;

/// The better of how the file's name and the names of its classes fit.
pub fn name_fit(program: &Program, file: &SourceFile) -> NameFit {
    let own = if file.pasted { NameFit::Unlike } else { naming::fit(program, stem(&file.name)) };
    // Few files are worth parsing.
    let mut words = file.text.split("class ").skip(1).filter_map(|rest| {
        rest.trim_start().split(|letter: char| !letter.is_alphanumeric() && letter != '_').next()
    });
    let may_declare = words.any(|word| naming::fit(program, word) > own);
    if own == NameFit::Allowed || !may_declare || Language::of(&program.file) != Some(Language::Java) {
        return own;
    }
    let outline = Outline::of(&file.text);
    let classes = outline.top_level_types().map(|declared| naming::fit(program, &declared.name));
    classes.fold(own, NameFit::max)
}

/// How strongly the content suggests the program.
pub fn weight(program: &Program, file: &SourceFile) -> usize {
    weigh(program, file, &lowered(file))
}

fn lowered(file: &SourceFile) -> String {
    format!("{}\n{}", file.name, file.text).to_lowercase()
}

fn weigh(program: &Program, file: &SourceFile, text: &str) -> usize {
    let clues = program.clues.iter().filter(|clue| text.contains(clue.as_str())).count();
    let is_named = naming::bases(program).any(|base| base.len() > 5 && text.contains(&base.to_lowercase()));
    // Any program may have a `max` or a `sort`, so a few of many required methods say nothing.
    let is_enough = |methods: &usize| *methods > 0 && methods * 3 >= program.signatures.len();
    let mentioned = required_names(program).filter(|name| text.contains(&name.to_lowercase())).count();
    let declared = || required_methods(program, &Outline::of(&file.text)).into_values().max();
    let methods = Some(mentioned).filter(is_enough).and_then(|_| declared()).filter(is_enough);
    if program.entry == Entry::Class && !program.signatures.is_empty() && methods.is_none() {
        return 0;
    }
    clues + usize::from(is_named) * NAME_WEIGHT + methods.unwrap_or(0) * METHOD_WEIGHT
}

fn required_names(program: &Program) -> impl Iterator<Item = &str> {
    let heads = program.signatures.iter().filter_map(|signature| signature.split('(').next());
    heads.filter_map(|head| head.split_whitespace().next_back())
}

/// How many of the required methods each class has, going by their names. One with none is left out.
pub fn required_methods<'a>(program: &Program, outline: &'a Outline) -> BTreeMap<&'a str, usize> {
    let mut counts = BTreeMap::new();
    for name in required_names(program) {
        let namesakes = outline.methods.iter().filter(|method| method.name.eq_ignore_ascii_case(name));
        for class in namesakes.filter_map(|method| method.owner.as_deref()).collect::<BTreeSet<_>>() {
            *counts.entry(class).or_default() += 1;
        }
    }
    counts
}

/// Whether the file is named for a built-in assignment or another of its set, more than for this one.
pub fn is_named_for_rival(wanted: &WantedFile, file: &SourceFile) -> bool {
    let own = name_fit(&wanted.program, file);
    own < NameFit::Tester && rivals(wanted).any(|rival| name_fit(rival, file) > own)
}

/// Whether the file's own name is one that such an assignment allows.
pub fn is_rivals_file_name(wanted: &WantedFile, file: &SourceFile) -> bool {
    !file.pasted && rivals(wanted).any(|rival| naming::keeps_rule(rival, &file.name))
}

/// Whether the content points to this assignment, and to no other as much.
pub fn is_convincing(wanted: &WantedFile, file: &SourceFile) -> bool {
    let text = lowered(file);
    // Of two equal and ample weights, the one from fewer clues says more.
    let strength = |program: &Program| {
        let weight = weigh(program, file, &text);
        (weight, Reverse(if weight > CONVINCING { program.clues.len() } else { 0 }))
    };
    let own = strength(&wanted.program);
    own.0 >= CONVINCING.min(wanted.program.clues.len().max(1))
        && rivals(wanted).all(|rival| strength(rival) < own)
}

fn rivals(wanted: &WantedFile) -> impl Iterator<Item = &Program> {
    let language = Language::of(&wanted.program.file);
    let others = embedded::wanted().iter().filter(|other| other.id != wanted.id);
    let siblings = wanted.program.siblings.iter().map(|(_, program)| program);
    others
        .map(|other| &other.program)
        .chain(siblings)
        .filter(move |other| Language::of(&other.file) == language)
}
