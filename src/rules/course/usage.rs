//! Ruling on what a program must and must not use.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::call_graph::CallGraph;
use super::feature::{LanguageFeature, Sureness};
use crate::manifest::{CourseRule, Entry};
use crate::model::{Finding, Location};
use crate::rules::{Code, Verdict};
use crate::source::{DeclaredMethod, Outline};

/// Methods by their positions in the graph. `None` is the code outside any.
type MethodScope = BTreeSet<Option<usize>>;

pub fn judge(rule: &CourseRule, code: &Code<'_>) -> Verdict {
    let graph = CallGraph::of(code);
    let mut verdicts = Vec::new();
    if rule.within.is_empty() {
        let run = graph.reach(starts(code, &graph), false);
        // Where a class is called, its `main` is the student's own way to try it out.
        let is_trial =
            |method: &DeclaredMethod| code.manifest.program.entry == Entry::Class && method.is_main();
        let written = graph
            .methods
            .iter()
            .enumerate()
            .filter(|(_, (file, own))| !is_trial(own) && file.is_live(own.span.start));
        let written: MethodScope = written.map(|(at, _)| Some(at)).chain(run.iter().copied()).collect();
        verdicts.extend(rule.requires.iter().map(|name| required(name, "the program", &run, code, &graph)));
        verdicts
            .extend(rule.forbids.iter().map(|name| forbidden(name, "the program", &written, code, &graph)));
    }
    for method in &rule.within {
        let scope = graph.reach(positions(&graph, |own| own.name == *method), false);
        if scope.is_empty() {
            verdicts.push(lacking(Finding::new(format!("there is no method {method}")), code));
        }
        verdicts.extend(rule.requires.iter().map(|name| required(name, method, &scope, code, &graph)));
        verdicts.extend(rule.forbids.iter().map(|name| forbidden(name, method, &scope, code, &graph)));
    }
    verdicts.into_iter().min_by_key(|verdict| Reverse(verdict.outcome())).unwrap_or(Verdict::Right)
}

fn positions(graph: &CallGraph<'_>, is_it: impl Fn(&DeclaredMethod) -> bool) -> Vec<Option<usize>> {
    (0..graph.methods.len()).filter(|at| is_it(graph.methods[*at].1)).map(Some).collect()
}

/// The methods that the grader, the course's code or the library calls, and the code outside any.
fn starts(code: &Code<'_>, graph: &CallGraph<'_>) -> Vec<Option<usize>> {
    let program = &code.manifest.program;
    let mut called: BTreeSet<String> = program.tested.iter().cloned().collect();
    for file in &program.given_files {
        called.extend(Outline::of(&file.text).calls.iter().map(|call| call.name.clone()));
    }
    let is_start = |method: &DeclaredMethod| match method.is_main() {
        true => program.entry == Entry::Main,
        false => {
            called.contains(&method.name)
                || program.signatures.iter().any(|own| own.contains(&format!(" {}(", method.name)))
                || ["toString", "equals", "compareTo", "run"].contains(&method.name.as_str())
                || method.returns.is_empty()
                || !method.annotations.is_empty()
        }
    };
    [positions(graph, is_start), vec![None]].concat()
}

/// The first of the surest uses that `is_in_scope` admits.
fn find(
    name: &str,
    counts_own: bool,
    is_in_scope: impl Fn(Option<usize>) -> bool,
    code: &Code<'_>,
    graph: &CallGraph<'_>,
) -> Option<(Sureness, Location)> {
    let feature = LanguageFeature::parse(name)?;
    let nodes = code.files.iter().flat_map(|file| file.outline.nodes().map(move |node| (file, node)));
    let uses = nodes.filter_map(|(file, node)| {
        let sureness = feature.used_at(node, file, graph, counts_own)?;
        // An import on demand cannot be tied to the method that relies on it.
        let is_import = node.kind() == "import_declaration";
        match is_in_scope(graph.holder(file, node)) {
            true => Some((sureness, file.at(node.line()))),
            false => is_import.then(|| (Sureness::Perhaps, file.at(node.line()))),
        }
    });
    uses.min_by_key(|(sureness, _)| Reverse(*sureness))
}

fn required(name: &str, user: &str, scope: &MethodScope, code: &Code<'_>, graph: &CallGraph<'_>) -> Verdict {
    let program = &code.manifest.program;
    let knows_calls = !program.signatures.is_empty()
        || graph.methods.iter().any(|(_, own)| program.tested.contains(&own.name));
    let finding = Finding::new(format!("{user} does not use {}", shown(name)));
    match find(name, true, |method| scope.contains(&method), code, graph) {
        Some((Sureness::Surely, _)) => Verdict::Right,
        Some((Sureness::Perhaps, at)) => Verdict::Doubtful(unclear(name, user).at(at)),
        None => match find(name, true, |_| scope.contains(&None), code, graph) {
            // A test may call it by reflection.
            Some((_, at)) if program.entry == Entry::Class && !knows_calls => {
                Verdict::Doubtful(unclear(name, user).at(at))
            }
            Some((_, at)) => Verdict::Wrong(finding.detail("only code that is never called does").at(at)),
            None => lacking(finding, code),
        },
    }
}

fn forbidden(name: &str, user: &str, scope: &MethodScope, code: &Code<'_>, graph: &CallGraph<'_>) -> Verdict {
    match find(name, false, |method| scope.contains(&method), code, graph) {
        Some((Sureness::Surely, at)) => {
            Verdict::Wrong(Finding::new(format!("{user} uses {}", shown(name))).at(at))
        }
        Some((Sureness::Perhaps, at)) => Verdict::Doubtful(unclear(name, user).at(at)),
        None => Verdict::Right,
    }
}

/// What is not found is lacking, unless a syntax error may hide it.
fn lacking(finding: Finding, code: &Code<'_>) -> Verdict {
    let finding = finding.at(code.class_location());
    match code.files.iter().any(|file| file.outline.has_errors()) {
        true => Verdict::Doubtful(finding.detail("a syntax error may hide it")),
        false => Verdict::Wrong(finding),
    }
}

fn unclear(name: &str, user: &str) -> Finding {
    Finding::new(format!("the source does not show for certain whether {user} uses {}", shown(name)))
}

fn shown(name: &str) -> String {
    match name {
        "recursion" => name.to_owned(),
        "loop" => "a loop".to_owned(),
        _ => format!("`{name}`"),
    }
}
