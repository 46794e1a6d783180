//! What a person gives a check.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::catalogue::Percent;
use crate::model::Points;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "toml::Value", into = "toml::Value")]
pub enum Award {
    Pass,
    Fail,
    /// Goes back to the grader's outcome.
    Undo,
    Points(Points),
    Share(Percent),
}

impl Award {
    /// What it gives a check that is now `worth` so much. Points that were given `out_of` another
    /// worth keep their share.
    pub fn earns(self, worth: Points, out_of: Option<Points>) -> Points {
        let earned = match (self, out_of.filter(|out_of| *out_of > Points::ZERO)) {
            (Self::Pass, _) => worth,
            (Self::Fail | Self::Undo, _) => Points::ZERO,
            (Self::Share(share), _) => worth.scaled(share.0 / 100.0),
            (Self::Points(points), Some(out_of)) => worth.scaled(f64::from(points) / f64::from(out_of)),
            (Self::Points(points), None) => points,
        };
        earned.min(worth)
    }

    /// Whether it passes the check, which may be worth nothing.
    pub fn is_full(self, worth: Points, out_of: Option<Points>) -> bool {
        match self {
            Self::Pass => true,
            Self::Fail | Self::Undo => false,
            Self::Share(share) => share.0 >= 100.0,
            Self::Points(points) => points >= out_of.unwrap_or(worth),
        }
    }
}

impl FromStr for Award {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match (text.trim().to_lowercase().as_str(), text.parse::<Points>()) {
            ("pass", _) => Ok(Self::Pass),
            ("fail", _) => Ok(Self::Fail),
            ("undo", _) => Ok(Self::Undo),
            (share, _) if share.ends_with('%') => share.parse().map(Self::Share),
            (_, Ok(points)) if points >= Points::ZERO => Ok(Self::Points(points)),
            _ => {
                Err("give pass, fail, undo, a number of points such as 2.5, or a share such as 50%"
                    .to_owned())
            }
        }
    }
}

impl TryFrom<toml::Value> for Award {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, String> {
        value.as_str().map_or_else(|| value.to_string().parse(), str::parse)
    }
}

impl From<Award> for toml::Value {
    fn from(award: Award) -> Self {
        match award {
            Award::Points(points) => f64::from(points).into(),
            other => other.to_string().into(),
        }
    }
}

impl fmt::Display for Award {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pass => formatter.write_str("pass"),
            Self::Fail => formatter.write_str("fail"),
            Self::Undo => formatter.write_str("undo"),
            Self::Points(points) => write!(formatter, "{points} points"),
            Self::Share(share) => share.fmt(formatter),
        }
    }
}
