//! One thing that `fairmark review` asks: how it is shown, and what each key makes of it.

use anyhow::Result;

use super::keys::Keys;
use super::request::{MarkRequest, RequestPlace};
use crate::batch::{ClassMember, GradedClass, MISNAMED, OutFolder, REGRADE_DUE, SLIP};
use crate::cli::out;
use crate::model::{CheckResult, Kind, Report, SourceFile, StaffQuery};
use crate::report::style::{DOUBT, FAINT, STRONG, paint};
use crate::report::{
    self, ACCEPTED, NOT_ACCEPTED, PARTLY_ACCEPTED, no_workflow_commands, outcome_word, plain_line,
};

#[derive(Clone)]
pub struct ReviewQuestion<'a> {
    member: &'a ClassMember,
    report: &'a Report,
    about: Matter<'a>,
    files: Vec<SourceFile>,
}

#[derive(Clone)]
enum Matter<'a> {
    /// Every check that one doubt holds up. There is at least one.
    Checks(Vec<&'a CheckResult>),
    Query(&'a StaffQuery),
}

pub enum ReviewAnswer {
    /// At least one.
    Record(Vec<MarkRequest>),
    /// Asks about each check alone.
    Each,
    Skip,
    Back,
    Quit,
}

pub fn open_questions<'a>(class: &'a GradedClass, folder: &OutFolder) -> Result<Vec<ReviewQuestion<'a>>> {
    let mut questions = Vec::new();
    for member in &class.students {
        for report in member.reports.iter().filter(|report| report.needs_review) {
            let mut open: Vec<_> = report.checks.iter().filter(|check| check.is_open()).collect();
            // The checks with evidence explain those that only wait on them.
            open.sort_by_key(|check| check.finding.is_none());
            let mut doubts: Vec<Vec<&CheckResult>> = Vec::new();
            for check in open {
                match doubts.iter_mut().find(|doubt| is_same_doubt(doubt[0], check)) {
                    Some(doubt) => doubt.push(check),
                    None => doubts.push(vec![check]),
                }
            }
            let mut files = member.files(folder)?;
            files.retain(|file| report.files.contains(&file.path));
            let queries =
                report.marking.queries.iter().filter(|query| query.id != REGRADE_DUE).map(Matter::Query);
            let matters = queries.chain(doubts.into_iter().map(Matter::Checks));
            questions.extend(matters.map(|about| ReviewQuestion {
                member,
                report,
                about,
                files: files.clone(),
            }));
        }
    }
    Ok(questions)
}

fn is_same_doubt(one: &CheckResult, other: &CheckResult) -> bool {
    one.message == other.message
        && one.kind != Kind::Manual
        && one.overridden.is_none()
        && other.overridden.is_none()
}

impl ReviewQuestion<'_> {
    /// How many decisions it takes.
    pub fn size(&self) -> usize {
        if let Matter::Checks(checks) = &self.about { checks.len() } else { 1 }
    }

    pub fn parted(self) -> Vec<Self> {
        let Matter::Checks(checks) = &self.about else { return vec![self] };
        checks.iter().map(|check| Self { about: Matter::Checks(vec![check]), ..self.clone() }).collect()
    }

    pub fn describe(&self, number: usize, total: usize) -> String {
        let name = self.member.entry.name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
        let who = paint(STRONG, plain_line(&format!("{}{name}", self.member.id())));
        let mut text = format!(
            "\n{} {who}, {}\n",
            paint(DOUBT, format!("[{number}/{total}]")),
            plain_line(&self.report.assignment)
        );
        let checks = match &self.about {
            Matter::Query(query) => {
                let slip = report::slip_for_staff(self.report).filter(|_| self.is_slip());
                let slip = slip.map(|words| format!("  {words}\n")).unwrap_or_default();
                return no_workflow_commands(&format!("{text}  {}\n{slip}", plain_line(&query.message)));
            }
            Matter::Checks(checks) => checks,
        };
        for check in checks {
            text += &plain_line(&format!("  {}, worth {}: {}", check.id, check.max_points, check.title));
            text.push('\n');
        }
        let check = checks[0];
        if let Some(made) = &check.overridden {
            let (yours, ours, reason) =
                (outcome_word(check.outcome), outcome_word(made.was), plain_line(&made.reason));
            text += &format!(
                "The files have changed since you decided {yours} ({reason}). The grader now says {ours}.\n"
            );
        }
        if check.finding.is_some() || check.overridden.is_none() {
            text += &report::evidence(check, &self.files);
        }
        no_workflow_commands(&text)
    }

    pub fn ask(&self, keys: &mut Keys) -> Result<ReviewAnswer> {
        let (place, student) = (RequestPlace::default, || self.member.id().to_owned());
        let mut reason = None;
        loop {
            out::print(&format!(
                "{}\n",
                paint(STRONG, format!("{}  [v]iew source  [s]kip  [b]ack  [q]uit", self.own_keys()))
            ))?;
            let requests = match (keys.key()?, &self.about) {
                (key @ ('p' | 'f' | 'm'), Matter::Checks(checks)) => {
                    let (decision, usual) = match key {
                        'p' => ("pass".to_owned(), ACCEPTED),
                        'f' => ("fail".to_owned(), NOT_ACCEPTED),
                        _ => (prompt(keys, "Points, or a share such as 50%: ")?, PARTLY_ACCEPTED),
                    };
                    let decide = |check: &&CheckResult| MarkRequest::Override {
                        place: place(),
                        student: student(),
                        check: format!("{}/{}", self.report.assignment, check.id),
                        decision: decision.clone(),
                        reason: reason.clone().or((check.kind != Kind::Manual).then(|| usual.to_owned())),
                    };
                    checks.iter().map(decide).collect()
                }
                ('a', Matter::Query(_)) if self.is_slip() => vec![MarkRequest::AcceptSlip {
                    place: place(),
                    student: student(),
                    assignment: Some(self.report.assignment.clone()),
                    cost: Some(prompt(keys, "What share of the score does it cost? Enter for none: ")?),
                    reason: None,
                }],
                ('g', Matter::Query(_)) if self.is_misnamed() => {
                    let file = match &self.report.files[..] {
                        [only] => only.clone(),
                        _ => prompt(keys, "Which file? ")?,
                    };
                    vec![MarkRequest::GradeAs {
                        place: place(),
                        student: student(),
                        file,
                        assignment: self.report.assignment.clone(),
                    }]
                }
                (key @ ('c' | 'f'), Matter::Query(query)) if (key == 'f') == self.is_misnamed() => {
                    vec![MarkRequest::Confirm {
                        place: place(),
                        student: student(),
                        query: Some(query.id.clone()),
                    }]
                }
                ('r', Matter::Checks(_)) => {
                    reason = Some(prompt(keys, "Reason, for the student: ")?).filter(|line| !line.is_empty());
                    continue;
                }
                ('v', _) => {
                    out::print(&self.source())?;
                    continue;
                }
                ('e', _) => return Ok(ReviewAnswer::Each),
                ('s', _) => return Ok(ReviewAnswer::Skip),
                ('b', _) => return Ok(ReviewAnswer::Back),
                ('q', _) => return Ok(ReviewAnswer::Quit),
                _ => continue,
            };
            return Ok(ReviewAnswer::Record(requests));
        }
    }

    fn is_misnamed(&self) -> bool {
        matches!(self.about, Matter::Query(query) if query.id.starts_with(MISNAMED))
    }

    fn is_slip(&self) -> bool {
        matches!(self.about, Matter::Query(query) if query.id == format!("{SLIP}{}", self.report.assignment))
    }

    fn own_keys(&self) -> String {
        match &self.about {
            _ if self.is_misnamed() => {
                let file = if let [only] = &self.report.files[..] { only } else { "one of them" };
                plain_line(&format!("[g]rade {file} as {}  [f]ail: it is not that", self.report.assignment))
            }
            _ if self.is_slip() => "[a]ccept the slip  [c]onfirm the score as it is".to_owned(),
            Matter::Query(_) => "[c]onfirm the score as it is".to_owned(),
            Matter::Checks(checks) => {
                format!(
                    "[p]ass  [f]ail  [m]ark in part  [r]eason{}",
                    if checks.len() > 1 { "  [e]ach check alone" } else { "" }
                )
            }
        }
    }

    fn source(&self) -> String {
        let listing = |file: &SourceFile| {
            let lines = file.text.lines().zip(1..);
            let lines = lines.map(|(line, number)| {
                format!("{} {}\n", paint(FAINT, format!("{number:>4}")), report::plain(line))
            });
            format!("{}\n{}", paint(STRONG, plain_line(&file.path)), lines.collect::<String>())
        };
        no_workflow_commands(&self.files.iter().map(listing).collect::<String>())
    }
}

fn prompt(keys: &mut Keys, question: &str) -> Result<String> {
    out::print(question).and_then(|()| keys.line())
}
