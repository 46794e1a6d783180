//! Decisions that take effect when the student is graded again.

use anyhow::{Result, bail};

use super::Resolver;
use super::values::{files_digest, required};
use crate::batch::{ClassMember, Decision, remembered_policy};
use crate::catalogue::{AttemptChoice, Extension, LatePolicy};
use crate::cli::class::lookup;
use crate::cli::class::policy::{refuse_missing_attempt, refuse_unusable};
use crate::model::BadInput;

impl Resolver<'_> {
    pub(super) fn edit(
        &self,
        member: &ClassMember,
        file: &str,
        text: &str,
        reason: &str,
    ) -> Result<Decision> {
        let (files, text) = (member.files(self.folder)?, text.replace("\r\n", "\n"));
        let file = lookup::file(&files, file)?;
        if file.text.trim_end() == text.trim_end() {
            bail!(BadInput(format!("this copy is the same as {}", file.path)));
        }
        Ok(Decision::Edit {
            student: member.id().to_owned(),
            file: file.path.clone(),
            reason: required(reason)?,
            files: files_digest(member),
            text,
        })
    }

    pub(super) fn grade_as(&self, member: &ClassMember, file: &str, assignment: &str) -> Result<Decision> {
        let file = lookup::file(&member.files(self.folder)?, file)?.path.clone();
        let assignment = lookup::assignment(self.class, assignment)?.to_owned();
        Ok(Decision::GradeAs { student: member.id().to_owned(), assignment, file })
    }

    pub(super) fn extension(&self, member: &ClassMember, extension: Extension) -> Result<Decision> {
        let student = member.id().to_owned();
        let extensions = [(student.clone(), extension)].into();
        refuse_unusable(&LatePolicy { extensions, ..remembered_policy(self.folder)? })?;
        Ok(Decision::Extension { student, extension })
    }

    pub(super) fn attempt(&self, member: &ClassMember, attempt: AttemptChoice) -> Result<Decision> {
        refuse_missing_attempt(member.id(), attempt, member.entry.attempts)?;
        refuse_unusable(&LatePolicy { attempt: Some(attempt), ..remembered_policy(self.folder)? })?;
        Ok(Decision::Attempt { student: member.id().to_owned(), attempt })
    }
}
