//! Checks a request against the class, and makes of it the decisions to record.

mod points;
mod regrading;
mod slips;
mod values;

use anyhow::{Result, bail};

use self::values::{files_digest, optional, parse, parse_optional, required, unsigned_points};
use super::lookup;
use super::regrade::require_download;
use super::request::MarkRequest;
use crate::batch::{
    ClassMember, Decision, GradedClass, OutFolder, PairVerdict, REGRADE_DUE, SimilarPrograms,
};
use crate::model::BadInput;

pub struct Resolver<'a> {
    pub class: &'a GradedClass,
    pub folder: &'a OutFolder,
    pub author: &'a str,
}

impl Resolver<'_> {
    /// The decisions of all the requests, or an error if any is refused.
    pub fn decisions(&self, requests: Vec<MarkRequest>) -> Result<Vec<Decision>> {
        let mut decisions = Vec::new();
        for request in requests {
            decisions.extend(self.resolve(request)?);
        }
        let needs_regrade = |decision: &Decision| match decision {
            Decision::Undo { of } => {
                self.class.log.find(of).is_some_and(|made| made.decision.needs_regrade())
            }
            other => other.needs_regrade(),
        };
        if decisions.iter().any(needs_regrade) {
            require_download(&self.class.roster, self.folder.root())?;
        }
        Ok(decisions)
    }

    fn resolve(&self, request: MarkRequest) -> Result<Vec<Decision>> {
        let member = |student: &str| lookup::student(self.class, student);
        let decision = match request {
            MarkRequest::Override { student, check, decision, reason, .. } => {
                self.overriding(member(&student)?, &check, parse(&decision)?, &optional(reason))
            }
            MarkRequest::Decide { group, decision, reason, .. } => {
                self.group(&group, parse(&decision)?, &reason)
            }
            MarkRequest::Item { check, points, .. } => self.item(&check, unsigned_points(&points)?),
            MarkRequest::Adjust { student, by, to, reason, absent, .. } => {
                self.adjustment(student, parse_optional(by)?, parse_optional(to)?, required(&reason)?, absent)
            }
            MarkRequest::Comment { student, at, text, deduct, .. } => {
                let deduct = deduct.as_deref().map(unsigned_points).transpose()?;
                self.comment(member(&student)?, &at, text.trim(), deduct)
            }
            MarkRequest::CommentCost { text, points, .. } => {
                self.comment_cost(text.trim(), unsigned_points(&points)?)
            }
            MarkRequest::AcceptSlip { student, assignment, cost, reason, .. } => {
                let cost = parse_optional(cost.filter(|typed| !typed.trim().is_empty()))?;
                return self.slips(member(&student)?, assignment.as_deref(), cost, &optional(reason));
            }
            MarkRequest::AcceptSlips { group, cost, reason, .. } => {
                self.slip_group(&group, parse_optional(cost)?, optional(reason))
            }
            MarkRequest::Edit { student, file, text, reason, .. } => {
                self.edit(member(&student)?, &file, &text, &reason)
            }
            MarkRequest::GradeAs { student, file, assignment, .. } => {
                self.grade_as(member(&student)?, &file, &assignment)
            }
            MarkRequest::Extend { student, extension } => {
                self.extension(member(&student)?, parse(&extension)?)
            }
            MarkRequest::Attempt { student, attempt } => self.attempt(member(&student)?, parse(&attempt)?),
            MarkRequest::Confirm { student, query, .. } => {
                return confirmations(member(&student)?, query.as_deref());
            }
            MarkRequest::Pair { a, b, verdict, reason, .. } => self.pair(a, b, verdict, optional(reason)),
            MarkRequest::Undo { id, .. } => self.undo(id.as_deref()),
        };
        Ok(vec![decision?])
    }

    fn pair(&self, a: String, b: String, verdict: PairVerdict, reason: String) -> Result<Decision> {
        // One of a listed pair may be of an earlier year, and so not in the class.
        let similar = SimilarPrograms::of(self.folder, &self.class.roster, 1)?;
        let is_listed =
            similar.pairs().any(|pair| [[&pair.a, &pair.b], [&pair.b, &pair.a]].contains(&[&a, &b]));
        if !is_listed && lookup::student(self.class, &a)?.id() == lookup::student(self.class, &b)?.id() {
            return Err(BadInput::error("a pair is two different students"));
        }
        Ok(Decision::Pair { a, b, verdict, reason })
    }

    fn undo(&self, id: Option<&str>) -> Result<Decision> {
        let log = &self.class.log;
        let mut live = log.history().iter().rev().filter(|made| !log.is_undone(&made.id));
        let made = live.find(|made| match id {
            Some(id) => made.id == id,
            None => {
                made.author.as_deref() == Some(self.author)
                    && !matches!(made.decision, Decision::Undo { .. } | Decision::Conflict { .. })
            }
        });
        made.map(|made| Decision::Undo { of: made.id.clone() }).ok_or_else(|| {
            BadInput::error(id.map_or_else(
                || format!("{} has no decision to take back", self.author),
                |id| format!("there is no decision `{id}` to take back. `fairmark decisions` lists them"),
            ))
        })
    }
}

fn confirmations(member: &ClassMember, wanted: Option<&str>) -> Result<Vec<Decision>> {
    let open =
        member.queries().filter(|query| query.id != REGRADE_DUE && wanted.is_none_or(|id| id == query.id));
    let confirm = |id: &String| Decision::Confirmation {
        student: member.id().to_owned(),
        query: id.clone(),
        files: files_digest(member),
    };
    let decisions: Vec<_> = open.map(|query| confirm(&query.id)).collect();
    if decisions.is_empty() {
        bail!(BadInput(format!(
            "{} has nothing of the kind to confirm. Decide a check with `fairmark override`",
            member.id()
        )));
    }
    Ok(decisions)
}
