//! Checks a request against the class, and makes of it the decisions to record.

use std::str::FromStr;

use anyhow::{Result, bail};

use super::policy::{refuse_missing_attempt, refuse_unusable};
use super::regrade::require_download;
use super::request::MarkRequest;
use super::{lookup, upload};
use crate::batch::{
    Award, ClassMember, Decision, GradedClass, GroupKind, OutFolder, REGRADE_DUE, SimilarPrograms,
    remembered_policy,
};
use crate::catalogue::{LatePolicy, Percent};
use crate::model::{BadInput, Kind, ManualItem, Points, Status};

/// A score this many times the maximum is a typing error.
const ABSURD_FACTOR: f64 = 2.0;

pub struct Resolver<'a> {
    pub class: &'a GradedClass,
    pub folder: &'a OutFolder,
    pub author: &'a str,
}

impl Resolver<'_> {
    pub fn decisions(&self, request: MarkRequest) -> Result<Vec<Decision>> {
        let decisions = self.unchecked(request)?;
        let taken_back = |decision: &Decision| match decision {
            Decision::Undo { of } => {
                self.class.log.find(of).is_some_and(|made| made.decision.needs_regrade())
            }
            _ => false,
        };
        if decisions.iter().any(|decision| decision.needs_regrade() || taken_back(decision)) {
            require_download(&self.class.roster, self.folder.root())?;
        }
        Ok(decisions)
    }

    fn unchecked(&self, request: MarkRequest) -> Result<Vec<Decision>> {
        let member = |student: &str| lookup::student(self.class, student);
        let decision = match request {
            MarkRequest::Override { student, check, decision, reason, .. } => {
                self.overriding(member(&student)?, &check, parse(&decision)?, &reason.unwrap_or_default())?
            }
            MarkRequest::Adjust { student, by, to, reason, absent, .. } => {
                let [by, to] = [by, to].map(|points| points.as_deref().map(parse).transpose());
                self.adjustment(student, by?, to?, required(&reason)?, absent)?
            }
            MarkRequest::Comment { student, at, text, deduct, .. } => {
                self.comment(member(&student)?, &at, text.trim(), deduct.as_deref().map(cost).transpose()?)?
            }
            MarkRequest::CommentCost { text, points, .. } => {
                if self.class.comment_bank().iter().all(|comment| comment.text != text.trim()) {
                    bail!(BadInput(format!(
                        "nobody has the comment `{text}`. `fairmark decisions` lists them"
                    )));
                }
                Decision::CommentCost { text: text.trim().to_owned(), deduct: cost(&points)? }
            }
            MarkRequest::Item { check, points, .. } => self.item(&check, cost(&points)?)?,
            MarkRequest::Decide { group, decision, reason, .. } => {
                match (lookup::group(self.class, &group)?, parse(&decision)?) {
                    (key, _) if key.kind == GroupKind::Slip => {
                        bail!(BadInput(format!("{group} is a group of slips. Use `fairmark accept-slips`")))
                    }
                    (_, Award::Points(_)) => bail!(BadInput(
                        "a group's checks differ in worth, so give pass, fail or a share such as 50%"
                            .to_owned()
                    )),
                    (key, award) => key.decide(award, required(&reason)?),
                }
            }
            MarkRequest::AcceptSlips { group, cost, reason, .. } => self.slip_group(
                &group,
                cost.as_deref().map(parse).transpose()?,
                reason.unwrap_or_default().trim(),
            )?,
            MarkRequest::Edit { student, file, text, reason, .. } => {
                let (member, text) = (member(&student)?, text.replace("\r\n", "\n"));
                let files = member.files(self.folder)?;
                let file = lookup::file(&files, &file)?;
                if file.text.trim_end() == text.trim_end() {
                    bail!(BadInput(format!("this copy is the same as {}", file.path)));
                }
                Decision::Edit {
                    student,
                    file: file.path.clone(),
                    reason: required(&reason)?,
                    files: digest_of(member),
                    text,
                }
            }
            MarkRequest::AcceptSlip { student, assignment, cost, reason, .. } => {
                let assignment =
                    assignment.map(|typed| lookup::assignment(self.class, &typed)).transpose()?;
                let cost = cost.filter(|typed| !typed.trim().is_empty()).as_deref().map(parse).transpose()?;
                return slips(member(&student)?, assignment, cost, reason.unwrap_or_default().trim());
            }
            MarkRequest::GradeAs { student, file, assignment, .. } => {
                let file = lookup::file(&member(&student)?.files(self.folder)?, &file)?.path.clone();
                Decision::GradeAs {
                    student,
                    assignment: lookup::assignment(self.class, &assignment)?.to_owned(),
                    file,
                }
            }
            MarkRequest::Confirm { student, query, .. } => {
                return confirmations(member(&student)?, query.as_deref());
            }
            MarkRequest::Pair { a, b, verdict, reason, .. } => {
                // One of them may be of an earlier year.
                let similar = SimilarPrograms::of(self.folder, &self.class.roster, 1)?;
                let is_listed =
                    similar.pairs().any(|pair| [[&pair.a, &pair.b], [&pair.b, &pair.a]].contains(&[&a, &b]));
                if !is_listed && member(&a)?.id() == member(&b)?.id() {
                    bail!(BadInput("a pair is two different students".to_owned()));
                }
                Decision::Pair { a, b, verdict, reason: reason.unwrap_or_default().trim().to_owned() }
            }
            MarkRequest::Undo { id, .. } => self.undo(id.as_deref())?,
            MarkRequest::Extend { student, extension } => {
                let extension = parse(&extension)?;
                let extensions = [(member(&student)?.id().to_owned(), extension)].into();
                refuse_unusable(&LatePolicy { extensions, ..remembered_policy(self.folder)? })?;
                Decision::Extension { student, extension }
            }
            MarkRequest::Attempt { student, attempt } => {
                let attempt = parse(&attempt)?;
                refuse_missing_attempt(&student, attempt, member(&student)?.entry.attempts)?;
                refuse_unusable(&LatePolicy { attempt: Some(attempt), ..remembered_policy(self.folder)? })?;
                Decision::Attempt { student, attempt }
            }
        };
        Ok(vec![decision])
    }

    pub fn overriding(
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
            files: digest_of(member),
        })
    }

    fn slip_group(&self, group: &str, cost: Option<Percent>, reason: &str) -> Result<Decision> {
        let key = lookup::group(self.class, group)?;
        if key.kind != GroupKind::Slip {
            bail!(BadInput(format!("{group} is not a group of slips. Use `fairmark decide`")));
        }
        let reports = self.class.students.iter().flat_map(|member| &member.graded);
        let usual = reports
            .filter(|report| report.assignment == key.assignment)
            .find_map(|report| report.slip.as_ref()?.accepted.as_ref());
        let usual = Percent(usual.map_or(0.0, |accepted| accepted.cost));
        Ok(key.accept_slips(cost.unwrap_or(usual), reason.to_owned()))
    }

    fn adjustment(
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
        let files = member.filter(|_| !is_absent).and_then(digest_of).unwrap_or_default();
        Ok(Decision::Adjustment {
            student,
            by,
            to,
            reason,
            absent: files.is_empty().then_some(true),
            files: Some(files),
        })
    }

    fn comment(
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
            code: Some(crate::model::clip(code.trim(), 200)),
            files: digest_of(member),
        })
    }

    /// A new manual item goes with the last assignment of a set, unless it names another.
    fn item(&self, typed: &str, points: Points) -> Result<Decision> {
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

fn slips(
    member: &ClassMember,
    wanted: Option<&str>,
    cost: Option<Percent>,
    reason: &str,
) -> Result<Vec<Decision>> {
    let parts = member.graded.iter().filter(|report| wanted.is_none_or(|id| id == report.assignment));
    let decisions = parts.filter_map(|report| {
        let usual = report.slip.as_ref()?.accepted.as_ref().map_or(0.0, |accepted| accepted.cost);
        Some(Decision::Slip {
            student: member.id().to_owned(),
            assignment: report.assignment.clone(),
            cost: cost.unwrap_or(Percent(usual)),
            reason: reason.to_owned(),
            files: digest_of(member),
        })
    });
    let decisions: Vec<Decision> = decisions.collect();
    if decisions.is_empty() {
        bail!(BadInput(format!(
            "no slip was found for {}. To mend their program yourself, use `fairmark edit`",
            member.id()
        )));
    }
    Ok(decisions)
}

fn confirmations(member: &ClassMember, wanted: Option<&str>) -> Result<Vec<Decision>> {
    let open =
        member.queries().filter(|query| query.id != REGRADE_DUE && wanted.is_none_or(|id| id == query.id));
    let confirm = |id: &String| Decision::Confirmation {
        student: member.id().to_owned(),
        query: id.clone(),
        files: digest_of(member),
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

fn digest_of(member: &ClassMember) -> Option<String> {
    Some(member.entry.files.clone())
}

fn parse<T: FromStr<Err = String>>(text: &str) -> Result<T> {
    text.parse().map_err(BadInput::error)
}

fn cost(text: &str) -> Result<Points> {
    Some(parse(text)?)
        .filter(|points| *points >= Points::ZERO)
        .ok_or_else(|| BadInput::error("give points of 0 or more"))
}

fn required(reason: &str) -> Result<String> {
    let reason = Some(reason.trim().to_owned()).filter(|reason| !reason.is_empty());
    reason.ok_or_else(|| BadInput::error("--reason is empty. Say why, in words for the student"))
}
