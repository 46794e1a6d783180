//! The commands that record a decision, and then rewrite the reports.

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::messages::say_waiting;
use super::publish::publish;
use super::regrade::{Regrade, require_download};
use super::request::{MarkRequest, RequestPlace};
use super::resolve::Resolver;
use super::tally;
use crate::batch::{ClassMember, GradedClass, OutFolder};
use crate::cli::{Exit, out};
use crate::intake::decode;
use crate::model::{BadInput, count};
use crate::report::{no_workflow_commands, plain_line};

pub fn run(mut request: MarkRequest) -> Result<Exit> {
    if let MarkRequest::Edit { with: Some(path), text, .. } = &mut request {
        *text = decode(&fs::read(&*path).map_err(|cause| BadInput::cannot_read(path, cause))?);
    }
    let (RequestPlace { dir, author }, is_preview) = (request.place(), request.is_preview());
    let (folder, author) = (OutFolder::open(&dir, say_waiting)?, author.get());
    let mut class = GradedClass::open(&folder)?;
    let decisions = Resolver { class: &class, folder: &folder, author: &author }.decisions(vec![request])?;
    if is_preview {
        let changed = class.preview(&decisions);
        let width = tally::id_width(changed.iter().map(|(member, _)| member.id()));
        for (member, reports) in &changed {
            out::print(&format!("now   {}", tally::student_line(&member.reports, width)))?;
            out::print(&format!("then  {}", tally::student_line(reports, width)))?;
        }
        out::print(&format!("It would change {}. Nothing was recorded.\n", count(changed.len(), "student")))?;
        return Ok(Exit::Success);
    }
    let before = class.results();
    let added = class.log.add(&folder, &author, decisions)?;
    class.rescore();
    let is_touched = |member: &&ClassMember| {
        let first = before.submissions.partition_point(|report| report.student.as_str() < member.id());
        !member.awaits_regrade()
            && (!before.submissions[first..].starts_with(&member.reports)
                || added.iter().any(|made| made.decision.student() == Some(member.id())))
    };
    let touched: Vec<_> = class.students.iter().filter(is_touched).collect();
    let width = tally::id_width(touched.iter().map(|member| member.id()));
    touched.iter().try_for_each(|member| out::print(&tally::student_line(&member.reports, width)))?;
    for made in &added {
        out::print(&no_workflow_commands(&format!(
            "Recorded {}, {}\n",
            made.id,
            plain_line(&class.log.describe(made))
        )))?;
    }
    rewrite_reports(&dir, folder, &class)
}

/// Grades again first, if a decision waits for that and the download is at hand.
pub fn rewrite_reports(dir: &Path, folder: OutFolder, class: &GradedClass) -> Result<Exit> {
    if class.students.iter().any(ClassMember::awaits_regrade) && require_download(&class.roster, dir).is_ok()
    {
        drop(folder);
        return Regrade::of(dir).run();
    }
    // Another student's error is no failure of this command.
    tally::print_summary(dir, &publish(&folder, class)?, "").map(|_| Exit::Success)
}
