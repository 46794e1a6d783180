//! How a program that is partly wrong is scored, as the TA's settings say.

use serde::Serialize;

use crate::model::{Report, SlipAcceptance};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Scoring {
    pub slip_search: bool,
    /// Whether students are pointed to the line of a slip in logic.
    pub slip_hints: bool,
    /// Accepts every slip, for this percentage of the mended copy's score.
    pub slip_cost: Option<f64>,
    /// Whether a check that fails earns the share of its cases that pass.
    pub partial_credit: bool,
}

impl Default for Scoring {
    fn default() -> Self {
        Self { slip_search: true, slip_hints: true, slip_cost: None, partial_credit: false }
    }
}

impl Scoring {
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    /// Without what changes no run of a program.
    pub fn unpriced(&self) -> Self {
        Self { slip_hints: true, slip_cost: None, ..self.clone() }
    }

    /// Gives the report's slip these terms, and says whether they differ from those that it had.
    pub fn price_slip(&self, report: &mut Report) -> bool {
        let Some(slip) = &mut report.slip else { return false };
        let terms =
            (self.slip_hints, self.slip_cost.map(|cost| SlipAcceptance { cost, reason: String::new() }));
        let differs = (slip.hinted, &slip.accepted) != (terms.0, &terms.1);
        (slip.hinted, slip.accepted) = terms;
        report.tally();
        differs
    }
}
