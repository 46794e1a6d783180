//! Which branches of a solution its inputs reach.

use std::collections::BTreeSet;

use anyhow::Result;

use super::literals::Literals;
use crate::assignment::Workshop;
use crate::kinds::input::Input;
use crate::kinds::kind::Spec;
use crate::kinds::output::compare::Printed;
use crate::kinds::solution;
use crate::model::{Case, SourceFile, Stream, clip};
use crate::source::{self, Edits, Language, Node, Outline};

/// Begins the line of standard error that says a branch was reached.
const MARK: &str = "\u{1}reached ";
const QUOTED_LETTERS: usize = 60;
/// A shorter literal is seldom a message.
const MESSAGE_LETTERS: usize = 8;

#[derive(Default)]
pub struct Coverage {
    /// Each branch's file, line and first words.
    branches: Vec<String>,
    /// For each input, the branches that it reaches.
    pub reached: Vec<BTreeSet<usize>>,
}

impl Coverage {
    /// Runs a copy of a Java solution that reports each branch. In other languages it finds none.
    pub fn measure(spec: &Spec, workshop: &dyn Workshop, case: &Case, inputs: &[&Input]) -> Result<Self> {
        let mut coverage = Self::default();
        let mut work = solution::work(spec)?;
        let files = std::iter::once(&mut work.target).chain(&mut work.helpers);
        files.filter(|file| !source::is_given(&file.path)).for_each(|file| coverage.instrument(file));
        if coverage.branches.is_empty() {
            return Ok(coverage);
        }
        // The copy may not compile, as when a branch ends a constructor's first call.
        let Ok(mut lab) = solution::build_work(&work, spec, workshop) else { return Ok(Self::default()) };
        for input in inputs {
            let errors = input.run(case, lab.as_mut())?.transcript.only(Stream::Err);
            coverage.reached.push(
                errors.split(MARK).skip(1).filter_map(|rest| rest.lines().next()?.parse().ok()).collect(),
            );
        }
        Ok(coverage)
    }

    fn instrument(&mut self, file: &mut SourceFile) {
        let outline = Outline::of(&file.text);
        if Language::of(&file.name) != Some(Language::Java) || outline.is_compact() {
            return;
        }
        let (mut edits, class) = (Edits::default(), format!("Reached{}", self.branches.len()));
        let branches: Vec<Node<'_>> = outline.nodes().filter(|node| is_branch(*node)).collect();
        for node in &branches {
            let call = format!("{class}.at({})", self.branches.len());
            let (before, after) = match node.parent().map(Node::kind) {
                Some("ternary_expression") => {
                    (format!("({call} ? "), format!(" : {})", node.text().replace('\n', " ")))
                }
                Some("switch_block_statement_group") => (format!("{call}; "), String::new()),
                _ => (format!("{{ {call}; "), " }".to_owned()),
            };
            edits.insert(node.span().start, before);
            edits.insert(node.span().end, after);
            let words = node.text().trim_start_matches('{').split_whitespace().collect::<Vec<_>>().join(" ");
            self.branches.push(format!("{}:{} (`{}`)", file.name, node.line(), clip(&words, QUOTED_LETTERS)));
        }
        if !branches.is_empty() {
            let count = self.branches.len();
            file.text = edits.apply(&file.text)
                + &format!(
                    "\nclass {class} {{ static boolean[] seen = new boolean[{count}]; static boolean at(int n) {{ \
                     if (!seen[n]) System.err.println(\"{MARK}\" + n); return seen[n] = true; }} }}\n"
                );
        }
    }

    /// A warning for each branch that none of these inputs reaches. Without branches to go by, one for each
    /// message that is never printed.
    pub fn warnings(&self, kept: &[usize], literals: &Literals, printed: &[&Printed]) -> Vec<String> {
        let advice = "add an input that does, if students must handle it";
        if self.reached.is_empty() {
            let is_message = |piece: &&String| piece.len() >= MESSAGE_LETTERS && piece.contains(' ');
            let unseen = literals
                .pieces
                .iter()
                .filter(is_message)
                .filter(|piece| !printed.iter().any(|own| own.text.contains(*piece)));
            return unseen
                .map(|piece| {
                    format!("no input makes the solution print `{}`; {advice}", clip(piece, QUOTED_LETTERS))
                })
                .collect();
        }
        let missed = (0..self.branches.len())
            .filter(|branch| !kept.iter().any(|at| self.reached[*at].contains(branch)));
        missed
            .map(|branch| format!("no input reaches the branch at {}; {advice}", self.branches[branch]))
            .collect()
    }
}

fn is_branch(node: Node<'_>) -> bool {
    let Some(parent) = node.parent() else { return false };
    let is_arm = matches!(node.role(), Some("consequence" | "alternative"));
    let is_statement = node.kind().ends_with("_statement") || node.kind() == "block";
    match parent.kind() {
        "if_statement" => is_arm && node.kind() != "if_statement",
        "ternary_expression" => is_arm && node.kind() != "ternary_expression",
        "catch_clause" => node.kind() == "block",
        "switch_block_statement_group" => parent
            .parts()
            .find(|part| part.kind() != "switch_label")
            .is_some_and(|first| first.span() == node.span()),
        "switch_rule" => is_statement && node.kind() != "expression_statement",
        _ => false,
    }
}
