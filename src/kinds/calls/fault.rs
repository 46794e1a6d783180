//! A call that went wrong, and what it costs.

use std::mem::discriminant;

use crate::assignment::{Lab, Sheet, explain};
use crate::model::{CallResult, Ending, Finding, Limit, Run, Verdict};

#[derive(Clone, Debug)]
pub struct Fault {
    pub finding: Finding,
    /// How the call ended; `Returned` for a wrong result.
    pub ending: Ending,
}

impl Fault {
    /// A call that returned, with the wrong result.
    pub fn wrong(cause: impl Into<String>, detail: impl Into<String>) -> Self {
        Finding::new(cause).detail(detail).into()
    }

    /// Why the call did not return, or `None` if it did.
    pub fn of(run: &Run) -> Option<Self> {
        let finding = match run.ending {
            Ending::Exited(status) => Finding::new("the method ends the program instead of returning")
                .detail(format!("it calls System.exit({status})"))
                .at(run.location.clone()),
            _ => explain(run)?,
        };
        Some(Self { finding, ending: run.ending.clone() })
    }

    /// Why a batch stopped early, if it did.
    pub fn of_last(done: &[CallResult]) -> Option<Self> {
        Self::of(&done.last()?.run)
    }

    /// Says where it arose, where a check calls more than one method.
    pub fn within(mut self, method: &str) -> Self {
        self.finding.cause = format!("in {method}, {}", self.finding.cause);
        self
    }

    /// Adds to the evidence.
    pub fn with(self, add: impl FnOnce(Finding) -> Finding) -> Self {
        Self { finding: add(self.finding), ..self }
    }

    pub fn met_limit(&self) -> bool {
        matches!(self.ending, Ending::Limit(_))
    }

    /// Whether it came from a `throw` in the student's own code.
    pub fn is_own_throw(&self) -> bool {
        matches!(&self.ending, Ending::Threw(thrown) if thrown.deliberate)
    }

    /// Whether it is a limit, or an exception that the student did not mean.
    pub fn is_crash(&self) -> bool {
        matches!(self.ending, Ending::Threw(_) | Ending::Limit(_)) && !self.is_own_throw()
    }

    /// Whether showing it again would cost seconds, or a new JVM.
    pub fn is_costly(&self) -> bool {
        self.met_limit() && self.ending != Ending::Limit(Limit::Steps)
    }

    /// Whether a smaller input's fault can be shown in place of one that ended so. One that ends in another
    /// way is another fault, which could cost another check.
    pub fn can_stand_for(&self, ending: &Ending) -> bool {
        discriminant(&self.ending) == discriminant(ending) && !self.is_costly()
    }

    /// It is only a doubt if the fault may be the machine's.
    pub fn verdict(self) -> Verdict {
        if self.ending.may_be_our_fault() {
            Verdict::Doubtful(self.finding)
        } else {
            Verdict::Wrong(self.finding)
        }
    }

    /// Fails the check, or asks for review if the fault may be the machine's.
    pub fn record(&self, sheet: &mut Sheet<'_>, check: &str) {
        sheet.fail_unless_ours(check, &self.ending, self.finding.clone());
    }

    /// Charges one method of many. An exception costs its check alone; a call that never comes
    /// back costs `ends` too.
    pub fn charge(&self, sheet: &mut Sheet<'_>, check: &str) {
        self.record(sheet, check);
        if matches!(self.ending, Ending::Limit(_) | Ending::Exited(_)) {
            self.record(sheet, "ends");
        }
    }
}

impl From<Finding> for Fault {
    fn from(finding: Finding) -> Self {
        Self { finding, ending: Ending::Returned }
    }
}

/// The doubt that a generator with a constant seed raises, once runs on two seeds have shown one.
pub fn constant_seed(lab: &dyn Lab) -> Option<Finding> {
    let cause = "the random numbers come from a constant seed, so every run is the same";
    lab.constant_seed().map(|location| Finding::new(cause).at(location))
}
