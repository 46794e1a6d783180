//! The course's policy on lateness and attempts, as `grade` is told it.

use std::collections::BTreeMap;
use std::str::FromStr;

use anyhow::Result;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::messages::unknown;
use crate::batch::{Deadline, Extension, digest, parse_time};
use crate::intake::{Download, Pick, Student};
use crate::model::{BadInput, count};

#[derive(clap::Args)]
#[command(next_help_heading = "Lateness and attempts")]
pub struct PolicyFlags {
    /// When the work was due, as 'YYYY-MM-DD HH:MM'
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    due: Option<DateTime>,
    /// The zone of --due, such as America/New_York [default: this machine's]
    #[arg(long, value_name = "ZONE", value_parser = parse_zone)]
    timezone: Option<TimeZone>,
    /// The percentage of the score that each started day late costs
    #[arg(long, value_name = "PERCENT", requires = "due", value_parser = parse_percent)]
    late_penalty: Option<f64>,
    /// More time for one student: a number of days, or their own due time. May be repeated
    #[arg(long, value_name = "STUDENT=DAYS|TIME", requires = "due", value_parser = parse_extension)]
    extension: Vec<(String, Extension)>,
    /// Which attempt counts, for all or for one student: latest, first, on-time, combined or a number.
    /// May be repeated [default: latest]
    #[arg(long, value_name = "[STUDENT=]WHICH", value_parser = for_student::<Pick>)]
    attempt: Vec<(Option<String>, Pick)>,
}

pub struct Policy {
    pub deadline: Option<Deadline>,
    pub late_penalty: f64,
    /// By student, with `None` for everyone else.
    picks: BTreeMap<Option<String>, Pick>,
}

impl PolicyFlags {
    /// Refuses a flag that names nobody in the class, since it is surely mistyped.
    pub fn resolve(&self, download: &Download) -> Result<Policy> {
        let student = |id: &str| -> Result<&Student> {
            let ids = download.students.iter().map(|student| student.id.as_str());
            let found = download.students.iter().find(|student| student.id == id);
            found.ok_or_else(|| unknown("submission by", id, ids))
        };
        for (id, _) in &self.extension {
            student(id)?;
        }
        for (id, pick) in &self.attempt {
            let made = id.as_deref().map(student).transpose()?.map(Student::attempt_count);
            match (pick, id.as_ref().zip(made)) {
                (Pick::OnTime, _) if self.due.is_none() => {
                    return Err(BadInput::error("--attempt on-time needs --due"));
                }
                (Pick::Number(number), Some((id, made))) if *number > made => {
                    return Err(BadInput::error(format!(
                        "the download has only {} by {id}",
                        count(made, "attempt")
                    )));
                }
                _ => {}
            }
        }
        let deadline = self.due.map(|due| Deadline {
            due,
            zone: self.timezone.clone().unwrap_or_else(TimeZone::system),
            extensions: self.extension.iter().cloned().collect(),
        });
        let late_penalty = self.late_penalty.unwrap_or_default();
        Ok(Policy { deadline, late_penalty, picks: self.attempt.iter().cloned().collect() })
    }

    /// This machine's zone, where `--due` relies on it.
    pub fn implied_zone(&self) -> Option<String> {
        let is_implied = self.due.is_some() && self.timezone.is_none();
        is_implied.then(|| TimeZone::system().iana_name().map(str::to_owned)).flatten()
    }
}

impl Policy {
    pub fn pick(&self, student: &str) -> Pick {
        let own = self.picks.get(&Some(student.to_owned()));
        own.or(self.picks.get(&None)).copied().unwrap_or(Pick::Latest)
    }

    pub fn digest(&self) -> String {
        let deadline = self
            .deadline
            .as_ref()
            .map(|deadline| (deadline.due, deadline.zone.iana_name(), &deadline.extensions));
        digest(&format!("{deadline:?} {:?}", self.picks))
    }

    /// A warning where the download does not tell what the policy needs.
    pub fn notice(&self, download: &Download) -> Option<String> {
        let untimed = download.students.iter().filter(|student| !student.is_timed()).count();
        (self.deadline.is_some() && untimed > 0).then(|| {
            format!(
                "--due was not applied to {}, as {} gives no time for them",
                count(untimed, "student"),
                download.kind
            )
        })
    }
}

fn parse_zone(name: &str) -> Result<TimeZone, String> {
    TimeZone::get(name)
        .map_err(|_| "give a zone's full name, such as America/New_York or Asia/Shanghai".to_owned())
}

fn parse_percent(text: &str) -> Result<f64, String> {
    let percent = text.trim_end_matches('%').trim().parse().ok();
    percent
        .filter(|percent| (0.0..=100.0).contains(percent))
        .ok_or_else(|| "give a number from 0 to 100".to_owned())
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
