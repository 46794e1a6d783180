//! Grading answers about a program's own array.

use anyhow::Result;

use super::answer_check::AnswerCheck;
use super::array::Shape;
use super::expression::{Expression, Scope, argument};
use super::question::Question;
use crate::assignment::{Lab, Sheet, Task};
use crate::kinds::oracle::Oracle;
use crate::read;

pub const ARRAY: &str = "array";

pub struct ArrayPlan {
    pub shape: Shape,
    /// The calls that give arrays to steer towards, by case name.
    pub steer: Vec<(String, Expression)>,
}

impl ArrayPlan {
    pub fn grade(
        &self,
        checks: &[AnswerCheck],
        task: &Task<'_>,
        lab: &mut dyn Lab,
        oracle: &mut Oracle<'_>,
        sheet: &mut Sheet<'_>,
    ) -> Result<()> {
        let calls = || checks.iter().filter_map(|check| Some((check, check.answer.as_ref()?)));
        let mut arrays = if self.steer.is_empty() { self.shape.usual_arrays(task.seed) } else { Vec::new() };
        for (name, call) in &self.steer {
            arrays.push((name.clone(), call.evaluate(oracle, &[Vec::new()])?.concat()));
        }
        let runs = self.shape.run(task, lab, sheet, arrays, |values, page| {
            let mentions = read::mentions(std::slice::from_ref(page)).concat();
            let is_shown =
                |truth: &f64| mentions.iter().any(|one| !one.is_given && one.number.may_show(*truth));
            // The solution need not cope with an array that breaks the assignment's promise.
            let values: Vec<f64> = values
                .iter()
                .map(|value| value.clamp(self.shape.low as f64, self.shape.top as f64))
                .collect();
            calls()
                .map(|(_, call)| {
                    Ok(call
                        .evaluate(oracle, &[vec![(ARRAY, argument(&values))]])?
                        .concat()
                        .iter()
                        .any(is_shown))
                })
                .collect()
        })?;
        runs.judge(task, sheet, self.shape.top as f64, |pages, sheet| {
            let known = self.shape.examine(&runs.all, pages, sheet);
            let scopes: Vec<Scope<'_>> =
                known.data.iter().map(|data| vec![(ARRAY, argument(&data.values))]).collect();
            for (check, call) in calls() {
                let truths = match call.evaluate(oracle, &scopes) {
                    Ok(truths) => truths,
                    Err(_)
                        if ["size", "range"]
                            .iter()
                            .any(|check| sheet.outcome(check).is_some_and(|outcome| outcome.is_lost())) =>
                    {
                        sheet.block(&check.name);
                        continue;
                    }
                    Err(error) => return Err(error),
                };
                let question = Question::new(&check.name, &check.what, &known.runs, &known.pages);
                check.rule(task, oracle, sheet, question, (&scopes, &truths), |run| known.describe(run))?;
            }
            Ok(())
        })
    }
}
