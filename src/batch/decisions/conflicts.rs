//! Joins the decisions that two people made apart, and records where they disagree.

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;

use super::kinds::Decision;
use super::log::DecisionLog;
use super::stored::LoggedDecision;
use crate::batch::folder::OutFolder;

/// Adds to the folder's log all that it lacks of `theirs`. Merging again adds nothing.
pub fn merge_logs(folder: &OutFolder, theirs: &DecisionLog, author: &str) -> Result<()> {
    let merge = |ours: &DecisionLog| {
        let (our_ids, their_ids) = (ids(ours), ids(theirs));
        let mut added = theirs.history().to_vec();
        added.retain(|made| !our_ids.contains(made.id.as_str()));
        let our_unseen = unseen_by_subject(ours, &their_ids);
        for (about, their) in unseen_by_subject(theirs, &our_ids) {
            let is_adjustment = matches!(their.decision, Decision::Adjustment { by: Some(_), .. });
            // Two deductions add up even if they agree, and may be for one and the same thing.
            let disagrees =
                |our: &&&LoggedDecision| is_adjustment || our.decision.value() != their.decision.value();
            if let Some(our) = our_unseen.get(&about).filter(disagrees) {
                let student = their.decision.student().map(str::to_owned);
                let conflict =
                    Decision::Conflict { student, about, between: [our.id.clone(), their.id.clone()] };
                added.push(LoggedDecision::new(conflict, author, added.len()));
            }
        }
        added
    };
    DecisionLog::default().append(folder, merge).map(drop)
}

fn ids(log: &DecisionLog) -> HashSet<&str> {
    log.history().iter().map(|made| made.id.as_str()).collect()
}

/// The decisions that stand in a log and that the other side has not seen.
fn unseen_by_subject<'a>(log: &'a DecisionLog, seen: &HashSet<&str>) -> BTreeMap<String, &'a LoggedDecision> {
    let subject = |made: &LoggedDecision| match &made.decision {
        Decision::Adjustment { student, .. } => Some(format!("the score of {student}")),
        other => other.subject(),
    };
    let unseen = log.standing().filter(|made| !seen.contains(made.id.as_str()));
    unseen.filter_map(|made| Some((subject(made)?, made))).collect()
}

impl DecisionLog {
    /// A sentence on a conflict, with what each side decided. `None` for any other decision.
    pub fn explain_conflict(&self, made: &LoggedDecision) -> Option<String> {
        let Decision::Conflict { about, between, .. } = &made.decision else { return None };
        let sides = between.iter().filter_map(|id| self.find(id));
        let sides: Vec<_> = sides
            .map(|side| format!("{} ({}, id {})", side.decision.value(), side.signature(), side.id))
            .collect();
        Some(format!("conflict over {about}: {}", sides.join(" against ")))
    }
}
