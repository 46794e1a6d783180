//! `rule.signatures`: each required method has the name, parameters and return type that it is given.

use super::{Code, File, Verdict};
use crate::locate::naming::folded;
use crate::model::Finding;
use crate::source::{Declaration, DeclaredMethod, signature};

/// How many classes up a method may be inherited from.
const LONGEST_LINEAGE: usize = 8;

pub fn judge(code: &Code<'_>) -> Verdict {
    let required: Vec<Declaration> =
        code.manifest.program.signatures.iter().filter_map(|text| Declaration::parse(text)).collect();
    let declared = members(code);
    let is_spare = |method: &DeclaredMethod| !required.iter().any(|wanted| fulfils(method, wanted));
    let mut mismatches = Vec::new();
    for wanted in required.iter().filter(|wanted| !declared.iter().any(|(_, method)| fulfils(method, wanted)))
    {
        let spare = declared.iter().filter(|(_, method)| is_spare(method));
        let alike = spare.filter_map(|(file, method)| Some((unlikeness(method, wanted)?, file, method)));
        mismatches.push(match alike.min_by_key(|(unlikeness, ..)| *unlikeness) {
            Some((_, file, method)) => (
                format!("`{}` should be `{}`", spelt(method), wanted.signature()),
                Some(file.at(method.line)),
            ),
            None => (format!("`{}` is missing", wanted.signature()), None),
        });
    }
    if mismatches.is_empty() {
        return Verdict::Right;
    }
    let location = mismatches.iter().find_map(|(_, location)| location.clone());
    let is_hidden = location.is_none() && code.target().outline.has_errors();
    let detail = mismatches.into_iter().map(|(words, _)| words).collect::<Vec<_>>().join("; ");
    let finding =
        |cause| Finding::new(cause).detail(detail).at(location.unwrap_or_else(|| code.class_location()));
    if is_hidden && required.iter().all(|wanted| code.target().outline.identifiers.contains(&wanted.name)) {
        Verdict::Doubtful(finding("a syntax error may hide a required method"))
    } else {
        Verdict::Wrong(finding("a method is not declared as the assignment gives it"))
    }
}

/// The constructors and methods of the class that is graded, with those that it inherits.
fn members<'a>(code: &'a Code<'a>) -> Vec<(&'a File<'a>, &'a DeclaredMethod)> {
    let parent = |class: &&str| {
        let mut types = code.files.iter().flat_map(|file| &file.outline.types);
        types.find(|declared| declared.name == *class)?.parent.as_deref()
    };
    // A missing brace leaves methods outside any class.
    let mut lineage: Vec<&str> =
        std::iter::successors(Some(code.class), parent).take(LONGEST_LINEAGE).collect();
    lineage.push("");
    let all = code.files.iter().flat_map(|file| {
        file.outline.constructors.iter().chain(&file.outline.methods).map(move |method| (file, method))
    });
    all.filter(|(_, method)| method.owner.as_deref().is_some_and(|owner| lineage.contains(&owner))).collect()
}

fn fulfils(method: &DeclaredMethod, wanted: &Declaration) -> bool {
    wanted.is_met_by(method.is_static, &method.returns, &method.name, &method.parameters)
}

/// How far a method is from the required one, if it could be an attempt at it.
fn unlikeness(method: &DeclaredMethod, wanted: &Declaration) -> Option<(usize, bool, usize)> {
    let spelling = strsim::damerau_levenshtein(&folded(&method.name), &folded(&wanted.name));
    let arity = method.parameters.len().abs_diff(wanted.parameters.len());
    (spelling <= wanted.name.len() / 4).then_some((spelling, method.parameters != wanted.types(), arity))
}

fn spelt(method: &DeclaredMethod) -> String {
    signature(method.is_static, &method.returns, &method.name, &method.parameters)
}
