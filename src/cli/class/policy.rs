//! The course's policy on lateness and attempts: from the flags, the settings and the `--out` folder.

use std::str::FromStr;

use anyhow::Result;
use jiff::ToSpan;
use jiff::tz::TimeZone;

use super::messages::unknown;
use crate::batch::{Decision, DecisionLog, deadline_of, decided_policy};
use crate::catalogue::{AttemptChoice, DueTime, Extension, LatePolicy, Percent, Zone};
use crate::intake::{Download, Pick, Submitted, UnreadStudent, first_few};
use crate::model::{BadInput, count};

/// A due time that lies this many days from every submission has the wrong year.
const WRONG_YEAR_DAYS: i64 = 300;
/// One that lies ahead costs nobody anything, so it is refused only beyond this.
const ABSURD_DAYS_AHEAD: i64 = 3650;

#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Lateness and attempts (the --out folder remembers these)")]
pub struct PolicyFlags {
    /// When the work was due, as 'YYYY-MM-DD HH:MM' or 'Oct 12 2026 11:59 pm'
    #[arg(long, value_name = "TIME")]
    due: Option<DueTime>,
    /// The zone of --due, such as America/New_York [default: this machine's]
    #[arg(long, value_name = "ZONE")]
    timezone: Option<Zone>,
    /// Work that is late by no more than this is on time
    #[arg(long, value_name = "MINUTES", alias = "grace")]
    grace_minutes: Option<u16>,
    /// The percentage of the score that each started day late costs
    #[arg(long, value_name = "PERCENT")]
    late_penalty: Option<Percent>,
    /// The most that lateness can cost, as a percentage of the score
    #[arg(long, value_name = "PERCENT")]
    late_cap: Option<Percent>,
    /// More time for one student: a number of days, or their own due time. May be repeated
    #[arg(long, value_name = "STUDENT=DAYS|TIME", value_parser = parse_extension)]
    extension: Vec<(String, Extension)>,
    /// Which attempt counts, for all or for one student: latest, first, best, on-time, combined or a
    /// number. May be repeated [default: latest]
    #[arg(long, value_name = "[STUDENT=]WHICH", value_parser = for_student::<AttemptChoice>)]
    attempt: Vec<(Option<String>, AttemptChoice)>,
}

pub struct CoursePolicy {
    /// All but what was decided for single students.
    pub standing: LatePolicy,
    /// What the flags give single students.
    granted: LatePolicy,
    /// The extensions that the LMS gave, which yield to any other.
    from_lms: LatePolicy,
}

impl PolicyFlags {
    /// Lays the flags over what is already `known`. Refuses one that names nobody who is in the download
    /// or `enrolled`, since it is surely mistyped.
    pub fn resolve(
        &self,
        known: LatePolicy,
        download: &Download,
        enrolled: &[String],
    ) -> Result<CoursePolicy> {
        let own = self.attempt.iter().filter_map(|(student, choice)| Some((student.clone()?, *choice)));
        let granted = LatePolicy {
            extensions: self.extension.iter().cloned().collect(),
            attempts: own.collect(),
            ..LatePolicy::default()
        };
        let typed = LatePolicy {
            due: self.due,
            timezone: self.timezone.clone(),
            grace_minutes: self.grace_minutes,
            late_penalty: self.late_penalty,
            late_cap: self.late_cap,
            attempt: self.attempt.iter().rfind(|(student, _)| student.is_none()).map(|(_, choice)| *choice),
            ..LatePolicy::default()
        };
        let standing = typed.or(known);
        let ids = || {
            download
                .students
                .iter()
                .map(|student| student.id.as_str())
                .chain(enrolled.iter().map(String::as_str))
        };
        for id in granted.extensions.keys().chain(granted.attempts.keys()) {
            if ids().all(|known| known != id) {
                return Err(unknown("submission by", id, ids()));
            }
        }
        for student in &download.students {
            if let Some(choice) = granted.attempts.get(&student.id) {
                refuse_missing_attempt(&student.id, *choice, student.attempt_count())?;
            }
        }
        refuse_unusable(&granted.clone().or(standing.clone()))?;
        if let Some(days) = days_from_submissions(&standing, download)
            && !(-WRONG_YEAR_DAYS..=ABSURD_DAYS_AHEAD).contains(&days)
        {
            return Err(BadInput::error(format!(
                "{}. Give the right one with --due",
                distance(&standing, days)
            )));
        }
        let extended = download.students.iter().filter_map(|student| {
            let time = student.extension.filter(|time| standing.due.is_some_and(|due| due.0 < *time))?;
            Some((student.id.clone(), Extension::Until(DueTime(time))))
        });
        let from_lms = LatePolicy { extensions: extended.collect(), ..LatePolicy::default() };
        Ok(CoursePolicy { standing, granted, from_lms })
    }
}

impl CoursePolicy {
    /// What the flags grant that the log does not hold yet.
    pub fn new_decisions(&self, log: &DecisionLog) -> Vec<Decision> {
        let LatePolicy { extensions, attempts, .. } = self.granted.clone();
        let extensions =
            extensions.into_iter().map(|(student, extension)| Decision::Extension { student, extension });
        let attempts = attempts.into_iter().map(|(student, attempt)| Decision::Attempt { student, attempt });
        extensions.chain(attempts).filter(|new| log.standing().all(|made| made.decision != *new)).collect()
    }

    pub fn with(&self, log: &DecisionLog) -> LatePolicy {
        decided_policy(log).or(self.standing.clone()).or(self.from_lms.clone())
    }

    /// This machine's zone, where the due time relies on it.
    pub fn implied_zone(&self) -> Option<String> {
        let is_implied = self.standing.due.is_some() && self.standing.timezone.is_none();
        is_implied.then(|| TimeZone::system().iana_name().map(str::to_owned)).flatten()
    }

    /// Warnings where the policy and the download do not fit.
    pub fn notices(&self, download: &Download, enrolled: &[String]) -> Vec<String> {
        let policy = &self.standing;
        let untimed = download.students.iter().filter(|student| !student.is_timed()).count();
        let untimed = (policy.due.is_some() && untimed > 0).then(|| {
            format!(
                "--due was not applied to {}, as {} gives no time for them",
                count(untimed, "student"),
                download.kind
            )
        });
        let is_marked =
            |student: &&UnreadStudent| student.times().last() == Some(Submitted::Marked { late: true });
        let marked: Vec<String> =
            download.students.iter().filter(is_marked).map(|late| late.id.clone()).collect();
        let marked = (policy.due.is_none() && !marked.is_empty())
            .then(|| format!("marked late by the LMS, which counts only with --due: {}", first_few(&marked)));
        let far = days_from_submissions(policy, download).filter(|days| *days > WRONG_YEAR_DAYS);
        let is_known = |id: &&String| {
            enrolled.contains(id) || download.students.iter().any(|student| student.id == **id)
        };
        let strangers = policy.extensions.keys().chain(policy.attempts.keys()).filter(|id| !is_known(id));
        let strangers = strangers.map(|id| format!("the settings name `{id}`, who is not in this download"));
        let extended = self.from_lms.extensions.iter();
        let extended = extended.map(|(id, until)| format!("the worksheet gives {id} an extension: {until}"));
        untimed
            .into_iter()
            .chain(marked)
            .chain(extended)
            .chain(far.map(|days| distance(policy, days)))
            .chain(strangers)
            .collect()
    }
}

/// The policy in a few words, unless it says nothing.
pub fn describe(policy: &LatePolicy) -> Option<String> {
    let some = |number: usize, noun| (number > 0).then(|| count(number, noun));
    let parts = [
        policy.due.map(|due| format!("due {due}")),
        policy.timezone.as_ref().map(Zone::to_string),
        policy.grace_minutes.map(|minutes| format!("{} of grace", count(minutes.into(), "minute"))),
        policy.late_penalty.map(|penalty| format!("{penalty} off a day")),
        policy.late_cap.map(|cap| format!("at most {cap}")),
        policy.attempt.map(|choice| format!("attempt: {choice}")),
        some(policy.extensions.len(), "extension"),
        some(policy.attempts.len(), "chosen attempt"),
    ];
    Some(parts.into_iter().flatten().collect::<Vec<_>>().join(", ")).filter(|words| !words.is_empty())
}

pub fn refuse_missing_attempt(student: &str, choice: AttemptChoice, made: usize) -> Result<()> {
    match choice {
        AttemptChoice::Picked(Pick::Number(number)) if number > made => {
            Err(BadInput::error(format!("the download has only {} by {student}", count(made, "attempt"))))
        }
        _ => Ok(()),
    }
}

/// Refuses what needs a due time that there is not, and an extension that cannot be meant.
pub fn refuse_unusable(policy: &LatePolicy) -> Result<()> {
    let Some(DueTime(due)) = policy.due else {
        let is_on_time = |choice: &AttemptChoice| *choice == AttemptChoice::Picked(Pick::OnTime);
        let needs = [
            (policy.late_penalty.is_some() || policy.late_cap.is_some(), "a late penalty"),
            (policy.grace_minutes.is_some(), "a grace period"),
            (!policy.extensions.is_empty(), "an extension"),
            (policy.attempt.iter().chain(policy.attempts.values()).any(is_on_time), "--attempt on-time"),
        ];
        let need = needs.into_iter().find(|(is_given, _)| *is_given);
        return need.map_or(Ok(()), |(_, what)| {
            Err(BadInput::error(format!("{what} needs --due, or `due` in the settings")))
        });
    };
    for (student, extension) in &policy.extensions {
        if let Extension::Until(time) = extension
            && !(due..=due.saturating_add(WRONG_YEAR_DAYS.days())).contains(&time.0)
        {
            return Err(BadInput::error(format!(
                "the extension for {student} ends at {time}, which is not in the months after the due time, {}",
                DueTime(due)
            )));
        }
    }
    Ok(())
}

/// How many days the due time lies after the submission that is nearest to it.
fn days_from_submissions(policy: &LatePolicy, download: &Download) -> Option<i64> {
    let deadline = deadline_of(policy)?;
    let times = download
        .students
        .iter()
        .flat_map(UnreadStudent::times)
        .filter_map(|time| deadline.on_our_clock(time));
    times.map(|time| deadline.due.duration_since(time).as_hours() / 24).min_by_key(|days| days.abs())
}

fn distance(policy: &LatePolicy, days: i64) -> String {
    let due = policy.due.map(|due| due.to_string()).unwrap_or_default();
    format!(
        "the due time, {due}, is {} days or more {} every submission",
        days.abs(),
        if days < 0 { "before" } else { "after" }
    )
}

fn for_student<T: FromStr<Err = String>>(text: &str) -> Result<(Option<String>, T), String> {
    match text.rsplit_once('=') {
        Some((student, value)) => Ok((Some(student.trim().to_owned()), value.trim().parse()?)),
        None => Ok((None, text.parse()?)),
    }
}

fn parse_extension(text: &str) -> Result<(String, Extension), String> {
    if !text.contains('=') {
        return Err("name the student, as in student01=2 or 'student01=2026-10-15 23:59'".to_owned());
    }
    for_student(text).map(|(student, extension)| (student.unwrap_or_default(), extension))
}
