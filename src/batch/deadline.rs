//! Lateness. Days are counted on the course's wall clock, so a clock change adds none.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use crate::catalogue::Extension;
use crate::intake::Submitted;

const SECONDS_A_DAY: u64 = 24 * 60 * 60;

pub struct Deadline {
    pub due: DateTime,
    pub zone: TimeZone,
    /// Work that is late by no more than this is on time.
    pub grace_minutes: u16,
    /// By student.
    pub extensions: BTreeMap<String, Extension>,
}

impl Deadline {
    /// How many days were started after the student's own due time.
    pub fn late_days(&self, student: &str, submitted: Submitted) -> u32 {
        // All that a mark proves is that a first day was started.
        let Some(time) = self.on_our_clock(submitted) else {
            return u32::from(submitted == Submitted::Marked { late: true } && !self.is_extended(student));
        };
        let overdue = u64::try_from(time.duration_since(self.due_for(student)).as_secs()).unwrap_or(0);
        if overdue <= u64::from(self.grace_minutes) * 60 {
            return 0;
        }
        u32::try_from(overdue.div_ceil(SECONDS_A_DAY)).unwrap_or(u32::MAX)
    }

    pub fn on_our_clock(&self, submitted: Submitted) -> Option<DateTime> {
        match submitted {
            Submitted::Local(time) => Some(time),
            Submitted::Instant(instant) => Some(self.zone.to_datetime(instant)),
            Submitted::Marked { .. } | Submitted::Unknown => None,
        }
    }

    /// What a late student, or one with an extension, is told of the times.
    pub fn explain(&self, student: &str, submitted: Submitted) -> Option<String> {
        let due = self.due_for(student).strftime("%F %R");
        let extended = self.is_extended(student);
        match (self.late_days(student, submitted), submitted) {
            (0, _) => extended.then(|| format!("an extension moved the due time to {due}")),
            (_, Submitted::Marked { .. }) => {
                Some("the LMS marks this late but does not say by how much, so one day is counted".to_owned())
            }
            _ if extended => Some(format!("due {due} with an extension{submitted}")),
            _ => Some(format!("due {due}{submitted}")),
        }
    }

    fn is_extended(&self, student: &str) -> bool {
        self.due_for(student) != self.due
    }

    fn due_for(&self, student: &str) -> DateTime {
        match self.extensions.get(student) {
            Some(Extension::Days(days)) => self.due.saturating_add(i64::from(*days).days()),
            Some(Extension::Until(time)) => time.0,
            None => self.due,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deadline(due: &str) -> Deadline {
        let zone = TimeZone::get("America/New_York").unwrap();
        Deadline { due: due.parse().unwrap(), zone, grace_minutes: 0, extensions: BTreeMap::new() }
    }

    fn local(time: &str) -> Submitted {
        Submitted::Local(time.parse().unwrap())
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
    fn grace_minutes_forgive_only_the_start_of_the_first_day() {
        let deadline = Deadline { grace_minutes: 10, ..deadline("2026-10-12 23:59") };
        let times = ["2026-10-13 00:09:00", "2026-10-13 00:09:01", "2026-10-14 00:05"];
        assert_eq!(times.map(|time| deadline.late_days("s", local(time))), [0, 1, 2]);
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
