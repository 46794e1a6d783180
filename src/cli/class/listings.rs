//! `fairmark groups` and `fairmark decisions`, which list what the commands that decide refer to.

use std::path::PathBuf;

use anyhow::Result;

use super::lookup;
use crate::batch::{FaultGroup, GradedClass, OutFolder};
use crate::cli::{Exit, out};
use crate::intake::first_few;
use crate::model::{clip, count};
use crate::report::style::{FAINT, STRONG, paint};
use crate::report::{no_workflow_commands, plain_line};

const WIDEST_WORDING: usize = 90;

/// List a class's reviews, slips and failures by cause, and by what the programs printed
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairmark groups hw1")]
pub struct Groups {
    /// The --out folder of `fairmark grade`
    dir: PathBuf,
}

/// List the decisions that a folder holds, with their authors and times
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairmark decisions hw1
  fairmark decisions hw1 student03")]
pub struct Decisions {
    /// The --out folder of `fairmark grade`
    dir: PathBuf,
    /// Only those on this student
    student: Option<String>,
}

impl Groups {
    pub fn run(self) -> Result<Exit> {
        let class = GradedClass::open(&OutFolder::unlocked(&self.dir))?;
        let who = |group: &FaultGroup<'_>| {
            let ids: Vec<String> = group.members.iter().map(|member| member.report.student.clone()).collect();
            let decided =
                group.key.decision(&class.log).map(|made| format!("; decided: {}", made.decision.value()));
            paint(
                FAINT,
                plain_line(&format!(
                    "{}: {}{}",
                    count(ids.len(), "student"),
                    first_few(&ids),
                    decided.unwrap_or_default()
                )),
            )
        };
        let mut text = String::new();
        for group in class.groups() {
            let key = &group.key;
            let cause = plain_line(&format!("{}: {}", key.assignment, key.cause));
            text += &format!(
                "{}  {:7}  {cause}\n{:17}{}\n",
                paint(STRONG, key.id()),
                key.kind.noun(),
                "",
                who(&group)
            );
            for same in group.shared_wordings(&class.log) {
                let wording =
                    plain_line(&clip(same.key.wording.as_deref().unwrap_or_default(), WIDEST_WORDING));
                text += &format!(
                    "  {}         \"{wording}\"\n{:17}{}\n",
                    paint(STRONG, same.key.id()),
                    "",
                    who(same)
                );
            }
        }
        out::print(&no_workflow_commands(if text.is_empty() {
            "Nothing failed or needs review.\n"
        } else {
            &text
        }))?;
        Ok(Exit::Success)
    }
}

impl Decisions {
    pub fn run(self) -> Result<Exit> {
        let class = GradedClass::open(&OutFolder::unlocked(&self.dir))?;
        let student =
            self.student.map(|id| lookup::student(&class, &id).map(|member| member.id())).transpose()?;
        let mut text = String::new();
        for made in
            class.log.history().iter().filter(|made| student.is_none() || made.decision.student() == student)
        {
            let reason = made.decision.reason().map(|reason| format!(" ({reason})")).unwrap_or_default();
            let undone = if class.log.is_undone(&made.id) { ", taken back" } else { "" };
            let what = plain_line(&format!("{}{reason}", class.log.describe(made)));
            let signature = paint(FAINT, plain_line(&format!("[{}{undone}]", made.signature())));
            text += &format!("{}  {what} {signature}\n", paint(STRONG, plain_line(&made.id)));
        }
        out::print(&no_workflow_commands(if text.is_empty() {
            "Nothing has been decided.\n"
        } else {
            &text
        }))?;
        Ok(Exit::Success)
    }
}
