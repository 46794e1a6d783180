//! Lateness. Days are counted on the course's wall clock, so a clock change adds none.

use std::collections::BTreeMap;
use std::str::FromStr;

use jiff::ToSpan;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use crate::intake::Submitted;

const SECONDS_A_DAY: u64 = 24 * 60 * 60;

pub struct Deadline {
    pub due: DateTime,
    pub zone: TimeZone,
    /// By student.
    pub extensions: BTreeMap<String, Extension>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extension {
    Days(u16),
    Until(DateTime),
}

impl Deadline {
    /// How many days were started after the student's own due time.
    pub fn late_days(&self, student: &str, submitted: Submitted) -> u32 {
        let time = match submitted {
            Submitted::Local(time) => time,
            Submitted::Instant(instant) => self.zone.to_datetime(instant),
            // All that a mark proves is that a first day was started.
            Submitted::Marked { late } => return u32::from(late && !self.extensions.contains_key(student)),
            Submitted::Unknown => return 0,
        };
        let overdue = u64::try_from(time.duration_since(self.due_for(student)).as_secs()).unwrap_or(0);
        u32::try_from(overdue.div_ceil(SECONDS_A_DAY)).unwrap_or(u32::MAX)
    }

    /// What a late student, or one with an extension, is told of the times.
    pub fn explain(&self, student: &str, submitted: Submitted) -> Option<String> {
        let due = self.due_for(student).strftime("%F %R");
        let extended = self.extensions.contains_key(student);
        match (self.late_days(student, submitted), submitted) {
            (0, _) => extended.then(|| format!("an extension moved the due time to {due}")),
            (_, Submitted::Marked { .. }) => {
                Some("Canvas marks this late but does not say by how much, so one day is counted".to_owned())
            }
            _ if extended => Some(format!("due {due} with an extension{submitted}")),
            _ => Some(format!("due {due}{submitted}")),
        }
    }

    fn due_for(&self, student: &str) -> DateTime {
        match self.extensions.get(student) {
            Some(Extension::Days(days)) => self.due.saturating_add(i64::from(*days).days()),
            Some(Extension::Until(time)) => *time,
            None => self.due,
        }
    }
}

impl FromStr for Extension {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().trim_end_matches('d').parse() {
            Ok(days) => Ok(Self::Days(days)),
            Err(_) => {
                parse_time(text).map(Self::Until).map_err(|why| format!("{why}, or give a number of days"))
            }
        }
    }
}

/// A date with a time of day. A date alone is refused, since it could mean either end of the day.
pub fn parse_time(text: &str) -> Result<DateTime, String> {
    let text = text.trim().replacen('T', " ", 1);
    let mut parsed =
        ["%Y-%m-%d %H:%M", "%Y-%m-%d %H:%M:%S"].into_iter().map(|form| DateTime::strptime(form, &text));
    parsed.find_map(Result::ok).ok_or_else(|| "write a real time as 'YYYY-MM-DD HH:MM'".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deadline(due: &str) -> Deadline {
        let zone = TimeZone::get("America/New_York").unwrap();
        Deadline { due: parse_time(due).unwrap(), zone, extensions: BTreeMap::new() }
    }

    fn local(time: &str) -> Submitted {
        Submitted::Local(parse_time(time).unwrap())
    }

    fn instant(time: &str) -> Submitted {
        Submitted::Instant(time.parse().unwrap())
    }

    #[test]
    fn each_started_day_counts() {
        let times = [
            ("2026-10-01 08:00", 0),
            ("2026-10-12 23:59:00", 0),
            ("2026-10-12 23:59:01", 1),
            ("2026-10-13 23:59:00", 1),
            ("2026-10-14 00:00", 2),
        ];
        for (time, days) in times {
            assert_eq!(deadline("2026-10-12 23:59").late_days("s", local(time)), days, "{time}");
        }
    }

    #[test]
    fn a_clock_change_neither_adds_nor_removes_a_day() {
        // 1 November has 25 hours, and 8 March has 23.
        let autumn = deadline("2026-10-31 23:59");
        assert_eq!(autumn.late_days("s", instant("2026-11-02T04:30:00Z")), 1);
        assert_eq!(autumn.late_days("s", instant("2026-11-02T05:00:00Z")), 2);
        assert_eq!(autumn.late_days("s", local("2026-11-01 23:30")), 1);
        assert_eq!(deadline("2026-03-07 23:59").late_days("s", instant("2026-03-09T04:10:00Z")), 2);
    }

    #[test]
    fn an_extension_is_for_one_student() {
        let mut deadline = deadline("2026-10-12 23:59");
        deadline.extensions.insert("days".to_owned(), "2".parse().unwrap());
        deadline.extensions.insert("until".to_owned(), "2026-10-15 12:00".parse().unwrap());
        let days =
            ["days", "until", "other"].map(|student| deadline.late_days(student, local("2026-10-15 09:00")));
        assert_eq!(days, [1, 0, 3]);
    }
}
