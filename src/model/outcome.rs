//! How a check came out.

use serde::{Deserialize, Serialize};

use super::Points;

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Pass,
    /// A person should decide. It earns its points until then.
    Review,
    /// An earlier failure kept it from being judged.
    Blocked,
    Fail,
}

/// How many of a check's cases a program passes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CaseCount {
    pub passed: u32,
    pub total: u32,
}

impl Outcome {
    pub fn is_lost(self) -> bool {
        self >= Self::Blocked
    }

    /// All or nothing, unless a failure's cases were counted for partial credit.
    pub fn earns(self, worth: Points, cases: Option<CaseCount>) -> Points {
        match (self, cases) {
            (Self::Fail, Some(CaseCount { passed, total })) => {
                worth.scaled(f64::from(passed) / f64::from(total.max(1)))
            }
            _ if self.is_lost() => Points::ZERO,
            _ => worth,
        }
    }
}
