//! Values that read alike from a flag and from a file: times, zones, shares and choices of attempt.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::LazyLock;

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use regex::Regex;

use crate::intake::Pick;
use crate::model::pattern;

const YEARS: RangeInclusive<i16> = 2000..=2099;
const MOST_DAYS: u16 = 365;

/// A date with a time of day. A date alone is refused, since it could mean either end of the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DueTime(pub DateTime);

#[derive(Clone, Debug, PartialEq)]
pub struct Zone(pub TimeZone);

/// From 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Percent(pub f64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extension {
    Days(u16),
    Until(DueTime),
}

/// Which of a student's attempts counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptChoice {
    /// The one with the highest score after lateness, for which all are graded.
    Best,
    Picked(Pick),
}

/// Stores each type as the text that a person would type, and reads any TOML value as such text.
macro_rules! stored_as_text {
    ($($type:ty),*) => {$(
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let value = toml::Value::deserialize(deserializer)?;
                let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    )*};
}

stored_as_text!(DueTime, Zone, Percent, Extension, AttemptChoice);

impl FromStr for DueTime {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        static NOISE: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|\b(?:at|of)\b|(\d)(?:st|nd|rd|th)\b|(\d)t|[-/.,]",
            )
        });
        static HALF_DAY: LazyLock<Regex> = LazyLock::new(|| pattern(r"\s*([ap])\.?m\.?$"));
        let lower = text.trim().to_lowercase().replace("sept ", "sep ");
        let words = NOISE.replace_all(&HALF_DAY.replace(&lower, " ${1}m"), "$1$2 ").into_owned();
        let words = words.split_whitespace().collect::<Vec<_>>().join(" ");
        let dates = ["%Y %m %d", "%m %d %Y", "%d %m %Y", "%b %d %Y", "%B %d %Y", "%d %b %Y", "%d %B %Y"];
        let times = ["%H:%M", "%H:%M:%S", "%I:%M %p", "%I:%M:%S %p", "%I %p"];
        let forms = dates.iter().flat_map(|date| times.map(|time| format!("{date} {time}")));
        let readings = forms.filter_map(|form| DateTime::strptime(form, &words).ok());
        let mut readings: Vec<_> = readings.filter(|time| YEARS.contains(&time.year())).map(Self).collect();
        readings.dedup();
        match readings[..] {
            [only] => Ok(only),
            [one, other, ..] => Err(format!("that may be '{one}' or '{other}'. Write the one that you mean")),
            [] => Err("write a real date with all four digits of its year, and a time of day, as in \
                       'YYYY-MM-DD HH:MM' or 'Oct 12 2026 11:59 pm'"
                .to_owned()),
        }
    }
}

impl fmt::Display for DueTime {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.strftime(if self.0.second() == 0 { "%F %R" } else { "%F %T" }).fmt(formatter)
    }
}

impl FromStr for Zone {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let advice = "give a zone's full name, such as America/New_York or Asia/Shanghai";
        TimeZone::get(name.trim()).map(Self).map_err(|_| advice.to_owned())
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.0.iana_name().unwrap_or("UTC"))
    }
}

impl FromStr for Percent {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let percent = text.trim().trim_end_matches('%').trim().replace(',', ".").parse().ok();
        let percent = percent.filter(|percent| (0.0..=100.0).contains(percent));
        percent.map(Self).ok_or_else(|| "give a number from 0 to 100".to_owned())
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}%", self.0)
    }
}

impl FromStr for Extension {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = ["days", "day", "d"].iter().find_map(|unit| text.trim().strip_suffix(unit));
        match number.unwrap_or(text).trim().parse() {
            Ok(days @ ..=MOST_DAYS) => Ok(Self::Days(days)),
            Ok(_) => Err(format!("an extension is at most {MOST_DAYS} days")),
            Err(_) => text.parse().map(Self::Until).map_err(|why| format!("{why}, or give a number of days")),
        }
    }
}

impl fmt::Display for Extension {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Days(days) => formatter.write_str(&crate::model::count(usize::from(*days), "day")),
            Self::Until(time) => time.fmt(formatter),
        }
    }
}

impl FromStr for AttemptChoice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(Self::Picked(match (text.trim().to_lowercase().as_str(), text.trim().parse()) {
            ("best", _) => return Ok(Self::Best),
            ("latest" | "last", _) => Pick::Latest,
            ("first", _) => Pick::Number(1),
            ("on-time", _) => Pick::OnTime,
            ("combined", _) => Pick::Combined,
            (_, Ok(number @ 1..)) => Pick::Number(number),
            _ => {
                return Err(format!(
                    "`{text}` is not latest, first, best, on-time, combined or an attempt's number"
                ));
            }
        }))
    }
}

impl fmt::Display for AttemptChoice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Best => formatter.write_str("best"),
            Self::Picked(Pick::Latest) => formatter.write_str("latest"),
            Self::Picked(Pick::OnTime) => formatter.write_str("on-time"),
            Self::Picked(Pick::Combined) => formatter.write_str("combined"),
            Self::Picked(Pick::Number(number)) => number.fmt(formatter),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_read_as_people_type_it() {
        let typed = [
            "2026-10-13 23:59",
            "2026-10-13T23:59:00",
            " 2026/10/13  11:59 PM",
            "10/13/2026 11:59pm",
            "13.10.2026 23:59",
            "Oct 13 2026 11:59 p.m.",
            "Tuesday, October 13th, 2026 at 11:59 PM",
            "Tue 13 Oct 2026, 23:59",
        ];
        for text in typed {
            assert_eq!(text.parse::<DueTime>().map(|time| time.to_string()), Ok("2026-10-13 23:59".into()));
        }
        assert_eq!("Aug 1st 2026 5pm".parse::<DueTime>().unwrap().to_string(), "2026-08-01 17:00");
    }

    #[test]
    fn a_share_may_have_a_decimal_comma_as_points_may() {
        assert_eq!(["7.5", "7,5 %"].map(str::parse), [Ok(Percent(7.5)), Ok(Percent(7.5))]);
    }

    #[test]
    fn an_absurd_or_ambiguous_time_is_refused() {
        for text in ["10-12-26 23:59", "2026-10-12", "2026-02-30 10:00", "0026-10-12 23:59", "soon"] {
            assert!(text.parse::<DueTime>().unwrap_err().contains("YYYY-MM-DD"), "{text}");
        }
        let ambiguous = "10/12/2026 23:59".parse::<DueTime>().unwrap_err();
        assert!(ambiguous.contains("'2026-10-12 23:59' or '2026-12-10 23:59'"), "{ambiguous}");
    }
}
