//! The smallest piece of code round an edit that can be chosen while the program runs.

use std::ops::Range;

use crate::mend::Patch;
use crate::mend::types::Types;
use crate::source::{Edits, Node};

/// Each edit repeats its host, and a method holds only 64 KB of code.
const LONGEST_HOST: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HostForm {
    Statement,
    /// An expression in the head of a `for`, whose value is not used.
    Step,
    Value,
}

pub struct Host {
    pub span: Range<usize>,
    pub form: HostForm,
    /// Its text with the edit made, on one line.
    pub edited: String,
    /// Where the method or field that holds it starts.
    pub member: usize,
}

impl Host {
    /// `whole` holds the patch, and keeps its type under it.
    pub(super) fn of(whole: Node<'_>, patch: &Patch, text: &str, types: &Types<'_>) -> Option<Self> {
        let (node, form) = find(whole)?;
        let span = node.span();
        let binds = |part: Node<'_>| part.kind() == "class_body" || part.kind() == "instanceof_expression";
        let is_fixed =
            |holder: Node<'_>| holder.kind() == "switch_label" || holder.kind().ends_with("annotation");
        if span.len() > LONGEST_HOST
            || node.text().contains("\"\"\"")
            || node.subtree().any(binds)
            || node.ancestors().any(is_fixed)
            || is_narrowed(node, types)
        {
            return None;
        }
        let local = |own: Range<usize>| own.start - span.start..own.end - span.start;
        let mut edits = Edits::default();
        edits.replace(&local(patch.span.clone()), patch.spaced(text));
        for comment in node.subtree().filter(|part| part.is_comment()) {
            edits.replace(&local(comment.span()), " ");
        }
        let member =
            node.ancestors().find(|holder| holder.parent().is_some_and(|own| own.kind() == "class_body"));
        let edited = edits.apply(node.text()).replace('\n', " ");
        Some(Self { edited, form, member: member.map_or(0, |member| member.span().start), span })
    }
}

/// The largest expression that holds the node.
pub(super) fn outermost(node: Node<'_>) -> Node<'_> {
    let is_part = |holder: &Node<'_>| is_expression(*holder) || holder.kind() == "argument_list";
    node.ancestors().take_while(is_part).filter(|holder| is_expression(*holder)).last().unwrap_or(node)
}

fn find(whole: Node<'_>) -> Option<(Node<'_>, HostForm)> {
    for node in std::iter::once(whole).chain(whole.ancestors()) {
        let parent = node.parent()?;
        let is_call = node.kind() == "method_invocation";
        match node.kind() {
            "expression_statement" if parent.kind() == "switch_rule" => {
                let is_statement = parent.parent()?.parent()?.parent()?.kind() == "block";
                return is_statement.then_some((node, HostForm::Statement));
            }
            "expression_statement" | "return_statement" | "break_statement" | "continue_statement" => {
                return Some((node, HostForm::Statement));
            }
            "argument_list" => {}
            _ if !is_expression(node) => return None,
            _ if parent.kind() == "for_statement" && node.role() != Some("condition") => {
                return (!is_call).then_some((node, HostForm::Step));
            }
            _ if parent.kind() == "lambda_expression" && is_call => return None,
            _ if matches!(parent.kind(), "expression_statement" | "update_expression") => {}
            _ if matches!(node.role(), Some("field" | "name")) => {}
            _ if parent.kind() == "assignment_expression" && node.role() == Some("left") => {}
            _ => return Some((node, HostForm::Value)),
        }
    }
    None
}

fn is_expression(node: Node<'_>) -> bool {
    let kind = node.kind();
    (kind.ends_with("_expression") && !matches!(kind, "lambda_expression" | "switch_expression"))
        || kind.ends_with("_literal")
        || matches!(
            kind,
            "identifier" | "true" | "false" | "method_invocation" | "field_access" | "array_access"
        )
}

/// Whether it may be part of a constant that fits a `char` or a `byte` only for being constant.
fn is_narrowed(node: Node<'_>, types: &Types<'_>) -> bool {
    let is_arithmetic = |holder: &Node<'_>| {
        matches!(holder.kind(), "binary_expression" | "unary_expression" | "parenthesized_expression")
    };
    let value = node.ancestors().take_while(is_arithmetic).last().unwrap_or(node);
    types
        .wanted(value)
        .is_some_and(|kind| matches!(kind.as_str(), "char" | "byte" | "short") && !types.is(value, &kind))
}
