//! How many of each check's cases pass, and the partial credit that follows.

use crate::model::{CaseCount, CheckResult, Finding, Kind, Outcome};

/// By the position of the check.
pub struct CaseTally {
    rulings: Vec<CaseCount>,
    /// What the grader itself counted, which comes before the rulings.
    told: Vec<Option<CaseCount>>,
}

impl CaseTally {
    pub fn new(checks: usize) -> Self {
        Self { rulings: vec![CaseCount::default(); checks], told: vec![None; checks] }
    }

    pub fn note(&mut self, position: usize, outcome: Outcome) {
        self.rulings[position].passed += u32::from(outcome == Outcome::Pass);
        self.rulings[position].total += u32::from(outcome != Outcome::Review);
    }

    pub fn set(&mut self, position: usize, passed: usize, total: usize) {
        self.told[position] = Some(CaseCount { passed: passed as u32, total: total as u32 });
    }

    /// Gives a lost check its share. If the grader `gave_up`, its rulings do not show how many cases there were.
    pub fn credit(&self, position: usize, gave_up: bool, result: &mut CheckResult) {
        let counted = self.told[position].or((!gave_up).then_some(self.rulings[position]));
        let has_cases = result.kind != Kind::Rule && !is_about_running(&result.id);
        let cases = counted.filter(|cases| has_cases && (1..cases.total).contains(&cases.passed));
        if cases.is_some() && result.outcome.is_lost() {
            let finding = result
                .finding
                .get_or_insert_with(|| Finding::new("some of its cases did not run to their end"));
            (finding.cases, result.message, result.outcome) = (cases, finding.message(), Outcome::Fail);
            result.points = Outcome::Fail.earns(result.max_points, cases);
        }
    }
}

/// Whether the check is one of the two that every program has: that it compiles, and that it ends.
pub fn is_about_running(id: &str) -> bool {
    id.ends_with(".compiles") || id.ends_with(".ends")
}
