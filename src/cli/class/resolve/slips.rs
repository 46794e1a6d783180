//! Decisions that accept slips, or turn them down.

use anyhow::{Result, bail};

use super::Resolver;
use super::values::files_digest;
use crate::batch::{ClassMember, Decision, GroupKind};
use crate::catalogue::Percent;
use crate::cli::class::lookup;
use crate::model::{BadInput, Report};

impl Resolver<'_> {
    /// One for each of the student's slips, or for the one in `assignment`.
    pub(super) fn slips(
        &self,
        member: &ClassMember,
        assignment: Option<&str>,
        cost: Option<Percent>,
        reason: &str,
    ) -> Result<Vec<Decision>> {
        let wanted = assignment.map(|typed| lookup::assignment(self.class, typed)).transpose()?;
        let is_meant =
            |report: &&Report| report.slip.is_some() && wanted.is_none_or(|id| id == report.assignment);
        let accept = |report: &Report| Decision::Slip {
            student: member.id().to_owned(),
            assignment: report.assignment.clone(),
            cost: cost.or(cost_in_settings(report)).unwrap_or(Percent(0.0)),
            reason: reason.to_owned(),
            files: files_digest(member),
        };
        let decisions: Vec<Decision> = member.graded.iter().filter(is_meant).map(accept).collect();
        if decisions.is_empty() {
            bail!(BadInput(format!(
                "no slip was found for {}. To mend their program yourself, use `fairmark edit`",
                member.id()
            )));
        }
        Ok(decisions)
    }

    pub(super) fn slip_group(&self, group: &str, cost: Option<Percent>, reason: String) -> Result<Decision> {
        let key = lookup::group(self.class, group)?;
        if key.kind != GroupKind::Slip {
            bail!(BadInput(format!("{group} is not a group of slips. Use `fairmark decide`")));
        }
        let reports = self.class.students.iter().flat_map(|member| &member.graded);
        let usual = reports.filter(|report| report.assignment == key.assignment).find_map(cost_in_settings);
        Ok(key.accept_slips(cost.or(usual).unwrap_or(Percent(0.0)), reason))
    }
}

/// In a report as the grader left it, only the settings can have accepted a slip.
fn cost_in_settings(graded: &Report) -> Option<Percent> {
    Some(Percent(graded.slip.as_ref()?.accepted.as_ref()?.cost))
}
