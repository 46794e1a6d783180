//! Edits of one comparison, bound, operator, constant, cast or name.
//!
//! Each has a weight: how likely it is to be the mend, before any run has said where the fault lies.
//! Undoing something unusual, such as `<= a.length`, weighs much, and spoiling an idiom next to nothing.

mod constants;
mod host;
mod known;
mod names;
mod operators;
mod pitfalls;
mod proposer;
mod shapes;

use std::collections::BTreeSet;
use std::rc::Rc;

pub use self::host::{Host, HostForm};
use self::known::KnownConstants;
pub use self::pitfalls::pitfalls;
pub use self::proposer::LogicEdit;
use self::proposer::Proposer;
use super::types::Types;
use crate::model::{Location, SourceFile};
use crate::source::Outline;

/// The likeliest first. `statement` is the assignment's, and `crash` is where the program went wrong.
pub fn logic_edits(files: &[SourceFile], statement: &str, crash: Option<&Location>) -> Vec<LogicEdit> {
    let outlines: Vec<Rc<Outline>> = files.iter().map(|file| Outline::of(&file.text)).collect();
    let constants = KnownConstants::of(&outlines, statement);
    let mut all = Vec::new();
    for (file, outline) in files.iter().zip(&outlines) {
        let types = Types::new(outline, &outlines);
        let mut proposer = Proposer { file, outline, types, constants: &constants, edits: Vec::new() };
        for node in outline.nodes() {
            proposer.operators(node);
            proposer.constants(node);
            proposer.names(node);
        }
        if let Some(crash) = crash.filter(|crash| crash.file == file.path) {
            proposer.favour(crash.line);
        }
        all.extend(proposer.edits);
    }
    all.sort_by(|one, other| other.weight.total_cmp(&one.weight));
    let mut seen = BTreeSet::new();
    all.retain(|LogicEdit { patch, .. }| {
        seen.insert((patch.path.clone(), patch.span.start, patch.span.end, patch.now.clone()))
    });
    all
}
