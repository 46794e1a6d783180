//! Decisions that give or take points: on checks, on a whole score, and by comments.

use anyhow::{Result, bail};

use super::Resolver;
use super::values::{files_digest, required};
use crate::batch::{Award, ClassMember, Decision, GroupKind};
use crate::cli::class::{lookup, upload};
use crate::model::{BadInput, Kind, LineComment, ManualItem, Points, Status};

/// A score this many times the maximum is a typing error.
const ABSURD_FACTOR: f64 = 2.0;

impl Resolver<'_> {
    pub(super) fn overriding(
        &self,
        member: &ClassMember,
        check: &str,
        award: Award,
        reason: &str,
    ) -> Result<Decision> {
        let (report, check) = lookup::check(&member.reports, check)?;
        let (student, id) = (member.id(), &check.id);
        let is_own = self.class.log.about(student).any(|made| {
            matches!(&made.decision, Decision::Override { assignment, check, .. } if *assignment == report.assignment && check == id)
        });
        match award {
            Award::Undo if !is_own => bail!(BadInput(format!("{student} has no override of {id} to undo"))),
            Award::Undo => {}
            _ if report.status == Status::Error => bail!(BadInput(format!(
                "{student} was not graded on {}, through a fault of ours. Run `fairmark regrade` first",
                report.assignment
            ))),
            Award::Points(points) if points > check.max_points => {
                bail!(BadInput(format!("{id} is worth at most {} points", check.max_points)))
            }
            _ => {}
        }
        Ok(Decision::Override {
            student: student.to_owned(),
            assignment: report.assignment.clone(),
            check: id.clone(),
            decision: award,
            out_of: matches!(award, Award::Points(_)).then_some(check.max_points),
            reason: if check.kind == Kind::Manual { reason.trim().to_owned() } else { required(reason)? },
            files: files_digest(member),
        })
    }

    pub(super) fn group(&self, group: &str, award: Award, reason: &str) -> Result<Decision> {
        let key = lookup::group(self.class, group)?;
        if key.kind == GroupKind::Slip {
            bail!(BadInput(format!("{group} is a group of slips. Use `fairmark accept-slips`")));
        } else if matches!(award, Award::Points(_)) {
            let why = "a group's checks differ in worth, so give pass, fail or a share such as 50%";
            return Err(BadInput::error(why));
        }
        Ok(key.decide(award, required(reason)?))
    }

    /// A new manual item goes with the last assignment of a set, unless it names another.
    pub(super) fn item(&self, typed: &str, points: Points) -> Result<Decision> {
        let reports = self.class.students.first().map_or(&[][..], |member| &member.reports);
        let (part, id) =
            typed.trim().split_once('/').map_or((None, typed.trim()), |(part, id)| (Some(part), id));
        let name = id
            .strip_prefix(ManualItem::PREFIX)
            .map(|name| name.split_whitespace().collect::<Vec<_>>().join("-"));
        let (assignment, check) =
            match (lookup::check(reports, typed), name.filter(|name| !name.is_empty()), reports.last()) {
                (Ok((report, check)), ..) => (report.assignment.as_str(), check.id.clone()),
                (Err(_), Some(name), Some(last)) => (
                    lookup::assignment(self.class, part.unwrap_or(&last.assignment))?,
                    format!("{}{name}", ManualItem::PREFIX),
                ),
                (Err(error), ..) => bail!(BadInput(format!("{error} (write manual.NAME to add an item)"))),
            };
        Ok(Decision::Item { assignment: assignment.to_owned(), check, points })
    }

    pub(super) fn adjustment(
        &self,
        student: String,
        by: Option<Points>,
        to: Option<Points>,
        reason: String,
        absent: bool,
    ) -> Result<Decision> {
        let class = self.class;
        let is_absent = class.student(&student).is_none()
            && (absent || upload::absentees(self.folder, class)?.contains(&student));
        let member = if is_absent { class.students.first() } else { Some(lookup::student(class, &student)?) };
        let most: Points =
            member.iter().flat_map(|member| &member.reports).map(|report| report.max_score).sum();
        match (by, to) {
            (Some(_), Some(_)) | (None, None) => {
                bail!(BadInput("give either the points to add (--by) or the score to set (--to)".to_owned()))
            }
            (_, Some(to)) if to < Points::ZERO => bail!(BadInput("a score cannot be below 0".to_owned())),
            (Some(points), _) | (_, Some(points))
                if most > Points::ZERO && points > most.scaled(ABSURD_FACTOR) =>
            {
                bail!(BadInput(format!("{points} is more than twice the maximum, which is {most}")))
            }
            _ => {}
        }
        let files = member.filter(|_| !is_absent).and_then(files_digest).unwrap_or_default();
        Ok(Decision::Adjustment {
            student,
            by,
            to,
            reason,
            absent: files.is_empty().then_some(true),
            files: Some(files),
        })
    }

    pub(super) fn comment(
        &self,
        member: &ClassMember,
        at: &str,
        text: &str,
        deduct: Option<Points>,
    ) -> Result<Decision> {
        let place =
            at.rsplit_once(':').and_then(|(file, line)| Some((file, line.trim().parse::<u32>().ok()?)));
        let (file, line) = place
            .ok_or_else(|| BadInput::error(format!("write `{at}` as FILE:LINE, such as Maze.java:22")))?;
        let files = member.files(self.folder)?;
        let file = lookup::file(&files, file)?;
        let Some(code) = (line as usize).checked_sub(1).and_then(|index| file.text.lines().nth(index)) else {
            bail!(BadInput(format!("{} has lines 1 to {}", file.path, file.text.lines().count())));
        };
        let usual =
            self.class.comment_bank().iter().find(|comment| comment.text == text).map(|comment| comment.cost);
        let charged = self.class.log.cost_of(text, usual.or(deduct));
        if text.is_empty() {
            bail!(BadInput("the comment is empty".to_owned()));
        } else if deduct.is_some_and(|deduct| deduct != charged) {
            bail!(BadInput(format!(
                "this comment costs others {charged}. Word it differently, or change its cost for everyone \
                 under Rubric, or with `fairmark comment-cost`"
            )));
        }
        Ok(Decision::Comment {
            student: member.id().to_owned(),
            file: file.path.clone(),
            line,
            text: text.to_owned(),
            deduct: Some(charged).filter(|cost| *cost > Points::ZERO),
            code: Some(LineComment::code_of(code)),
            files: files_digest(member),
        })
    }

    pub(super) fn comment_cost(&self, text: &str, deduct: Points) -> Result<Decision> {
        if self.class.comment_bank().iter().all(|comment| comment.text != text) {
            bail!(BadInput(format!("nobody has the comment `{text}`. `fairmark decisions` lists them")));
        }
        Ok(Decision::CommentCost { text: text.to_owned(), deduct })
    }
}
