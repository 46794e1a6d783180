//! Collects the edits of one file, each with its weight and its host.

use std::collections::BTreeSet;

use super::host::{self, Host};
use super::known::KnownConstants;
use crate::mend::Patch;
use crate::mend::types::Types;
use crate::model::SourceFile;
use crate::source::{Node, Outline};

/// The weights of what is nearly always a slip, of a common slip, and so on down.
pub(super) const SURE: f64 = 100.0;
pub(super) const COMMON: f64 = 10.0;
pub(super) const FAIR: f64 = 4.0;
pub(super) const RARE: f64 = 1.5;
pub(super) const REMOTE: f64 = 0.4;

pub struct LogicEdit {
    pub patch: Patch,
    pub weight: f64,
    /// `None` if it cannot be switched on and off, and must be compiled by itself.
    pub host: Option<Host>,
}

impl LogicEdit {
    pub fn is_remote(&self) -> bool {
        self.weight <= REMOTE
    }

    pub fn is_sure(&self) -> bool {
        self.weight >= SURE
    }
}

/// Collects one file's edits.
pub(super) struct Proposer<'a> {
    pub file: &'a SourceFile,
    pub outline: &'a Outline,
    pub types: Types<'a>,
    pub constants: &'a KnownConstants,
    pub edits: Vec<LogicEdit>,
}

impl Proposer<'_> {
    /// Proposes other text for a node, of the same type.
    pub fn replace(&mut self, node: Node<'_>, now: impl Into<String>, weight: f64) {
        self.within(node, node.span(), now, weight);
    }

    /// Proposes other text for a span, which leaves the type of `whole` as it is.
    pub fn within(
        &mut self,
        whole: Node<'_>,
        span: std::ops::Range<usize>,
        now: impl Into<String>,
        weight: f64,
    ) {
        let patch = Patch::new(self.file, span, now);
        if self.file.text[patch.span.clone()] == patch.now || patch.now.contains('\n') {
            return;
        }
        if self.is_needed_as_constant(whole) {
            self.edits.push(LogicEdit { patch, weight: weight.min(FAIR), host: None });
        } else if let Some(host) = Host::of(whole, &patch, &self.file.text, &self.types) {
            self.edits.push(LogicEdit { patch, weight, host: Some(host) });
        }
    }

    /// Proposes other text for a node, which may change its type and that of the expression round it.
    pub fn retype(&mut self, node: Node<'_>, now: impl Into<String>, weight: f64) {
        self.within(host::outermost(node), node.span(), now, weight);
    }

    pub fn unswitched(&mut self, node: Node<'_>, now: &str, weight: f64) {
        self.edits.push(LogicEdit { patch: Patch::new(self.file, node.span(), now), weight, host: None });
    }

    /// Whether it is in the value of a constant that a `case` names.
    fn is_needed_as_constant(&self, node: Node<'_>) -> bool {
        let declarator = node.ancestors().find(|holder| holder.kind() == "variable_declarator");
        declarator.and_then(|own| own.field("name")).is_some_and(|name| self.constants.is_label(name.text()))
    }

    /// Raises the edits on the line of a crash, in the tests that lead to it, and where its variables are set.
    pub fn favour(&mut self, line: u32) {
        let on_line = || self.outline.nodes().filter(move |node| node.line() == line);
        let names: BTreeSet<&str> =
            on_line().filter(|node| node.kind() == "identifier").map(Node::text).collect();
        let mut spans: Vec<_> =
            on_line().filter(|node| node.last_line() == line).map(|node| (node.span(), 4.0)).collect();
        for node in self.outline.nodes() {
            let target = match node.kind() {
                "variable_declarator" => node.field("name"),
                "assignment_expression" => node.field("left"),
                "update_expression" => node.parts().next(),
                _ => None,
            };
            let is_head = matches!(node.role(), Some("condition" | "init" | "update"));
            if is_head && node.parent().is_some_and(|own| (own.line()..=own.last_line()).contains(&line)) {
                spans.push((node.span(), 4.0));
            } else if target.is_some_and(|target| names.contains(target.text())) {
                spans.push((node.span(), 2.5));
            }
        }
        for edit in self.edits.iter_mut().filter(|edit| edit.host.is_some()) {
            let near = spans.iter().filter(|(span, _)| span.contains(&edit.patch.span.start));
            edit.weight *= near.map(|(_, factor)| *factor).fold(1.0, f64::max);
        }
    }
}
