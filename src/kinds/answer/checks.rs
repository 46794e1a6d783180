//! The checks with an `answer` or a `distribution`, as the loader sees them.

use anyhow::Result;

use super::answer_check::AnswerCheck;
use super::array::Shape;
use super::array_plan::{ARRAY, ArrayPlan};
use super::distribution::Histogram;
use super::draws_plan::{DRAWS, DrawsPlan};
use super::expression::Expression;
use crate::assignment::{Lab, Sheet, Task};
use crate::kinds::kind::{CheckKind, Checks, NewCheck, Recording, Spec};
use crate::kinds::oracle::Oracle;
use crate::kinds::snapshots::{Snapshots, input_hash};
use crate::manifest::schema::RandomData;
use crate::manifest::toml_path::TomlPath;
use crate::manifest::{Entry, names, schema};

/// How often the solution's simulation is run on each case.
const SOLUTION_RUNS: usize = 3000;
/// The observer follows no longer array.
const LONGEST_ARRAY: usize = 1000;

pub const KIND: CheckKind = CheckKind {
    description: "a check with an `answer` or a `distribution`",
    marks: &["answer", "distribution"],
    keys: &["what", "slips", "rivals", "whole-part-if"],
    entry: Entry::Main,
    is_java_only: true,
    rules_on_ends: true,
    open: |definition, _, top| Ok(Box::new(AnswerChecks::new(&definition.data, top.at("data"))?)),
};

struct AnswerChecks {
    array: Option<ArrayPlan>,
    draws: DrawsPlan,
    checks: Vec<AnswerCheck>,
    /// Those of `size`, `range` and `variety` that have been added.
    array_checks: Vec<String>,
    /// For each check, the solution's results on each case.
    histograms: Vec<Vec<Histogram>>,
    toml_path: TomlPath,
}

impl AnswerChecks {
    fn new(data: &RandomData, toml_path: TomlPath) -> Result<Self> {
        let draws = DrawsPlan { inputs: data.inputs.clone(), draws: data.draws.clone() };
        let is_even = data.inputs.iter().all(|input| input.values.len() == draws.case_count());
        toml_path.at("inputs").require(
            is_even && draws.case_count() > 0,
            "every input needs the same number of `values`, at least one",
        )?;
        if let Some(written) = &data.draws {
            toml_path
                .at("draws")
                .require(written.int[0] < written.int[1], "`int` is the lowest value and then the highest")?;
            let is_product = (0..draws.case_count()).all(|case| draws.draw_count(case).is_some());
            toml_path.at("draws").require(
                is_product,
                "`count` must be a product of whole numbers and inputs, such as `2 * n`",
            )?;
        }
        toml_path
            .at("steer")
            .require(data.steer.is_empty() || data.array.is_some(), "`steer` goes with `array`")?;
        let array = data.array.map(|array| {
            let (at, [low, top]) = (toml_path.at("array"), array.int);
            at.require(
                data.inputs.is_empty() && data.draws.is_none(),
                "`array` goes with neither `inputs` nor `draws`",
            )?;
            at.require(
                (5..=LONGEST_ARRAY).contains(&array.length),
                format!("`length` must be from 5 to {LONGEST_ARRAY}"),
            )?;
            at.require(low < top, "`int` is the lowest value and then the highest")?;
            let steer = data.steer.iter().map(|(name, call)| {
                names::require_name(name, &toml_path.at("steer"))?;
                Ok((name.clone(), Expression::parse(call, &[], &toml_path.at("steer").at(name))?))
            });
            let shape = Shape { count: array.length, low, top, inclusive: array.inclusive };
            anyhow::Ok(ArrayPlan { shape, steer: steer.collect::<Result<_>>()? })
        });
        Ok(Self {
            array: array.transpose()?,
            draws,
            checks: Vec::new(),
            array_checks: Vec::new(),
            histograms: Vec::new(),
            toml_path,
        })
    }

    /// The checks that an array brings, with their titles.
    fn titles(&self) -> Vec<(&'static str, String)> {
        let Some(ArrayPlan { shape: Shape { count, low, top, .. }, .. }) = self.array else {
            return Vec::new();
        };
        vec![
            ("size", format!("makes an array of {count} values")),
            ("range", format!("fills it with whole numbers from {low} to {top}")),
            ("variety", "draws new random values on each run".to_owned()),
        ]
    }

    fn simulations(&self) -> impl Iterator<Item = (&AnswerCheck, &Expression, Result<String>)> {
        self.checks.iter().filter_map(|check| {
            let (call, text) = check.distribution.as_ref()?;
            Some((check, call, input_hash(&(text, &self.draws.inputs))))
        })
    }
}

impl Checks for AnswerChecks {
    fn claims(&self, name: &str) -> bool {
        self.titles().iter().any(|(own, _)| *own == name)
    }

    fn add(&mut self, check: &NewCheck<'_>, spec: &Spec) -> Result<String> {
        let NewCheck { name, written, toml_path, .. } = *check;
        toml_path
            .at("hidden")
            .require(!written.hidden || !self.claims(name), "the checks on the array cannot be hidden")?;
        if let Some((_, title)) = self.titles().into_iter().find(|(own, _)| *own == name) {
            toml_path.require(
                written.answer.is_none(),
                format!("`{name}` is the id of a check on the array; choose another"),
            )?;
            self.array_checks.push(name.to_owned());
            return Ok(title);
        }
        let inputs: Vec<&str> = self.draws.inputs.iter().map(|input| input.name.as_str()).collect();
        let names = match (&self.array, &self.draws.draws) {
            (Some(_), _) => vec![ARRAY],
            (None, Some(_)) => [&inputs[..], &[DRAWS]].concat(),
            (None, None) => inputs.clone(),
        };
        let message = "without an `array` under [data], a check needs a `distribution`, for programs whose draws cannot be followed";
        toml_path.require(self.array.is_some() || written.distribution.is_some(), message)?;
        toml_path.at("distribution").require(
            self.array.is_none() || written.distribution.is_none(),
            "an array is checked exactly, by `answer`",
        )?;
        let has_data = self.array.is_some() || self.draws.draws.is_some();
        toml_path.at("answer").require(
            has_data || written.answer.is_none(),
            "`answer` needs `array` or `draws` under [data]",
        )?;
        let check = AnswerCheck::new(check, &spec.manifest, &names, &inputs)?;
        let title = format!("reports {}", check.what);
        self.checks.push(check);
        Ok(title)
    }

    fn implied(&self) -> Vec<(schema::CheckTable, TomlPath)> {
        let missing =
            self.titles().into_iter().filter(|(name, _)| self.array_checks.iter().all(|own| own != name));
        missing
            .map(|(name, _)| {
                (schema::CheckTable { id: name.to_owned(), ..Default::default() }, self.toml_path.clone())
            })
            .collect()
    }

    fn oracle_methods(&self, name: &str) -> Vec<String> {
        let steering = self.array.iter().flat_map(|array| &array.steer).map(|(_, call)| call);
        let own = self.checks.iter().filter(|check| check.name == name).flat_map(AnswerCheck::calls);
        own.chain(steering).map(|call| call.method.clone()).collect()
    }

    fn record(&self, spec: &Spec, recording: &mut Recording<'_>) -> Result<()> {
        let mut oracle = Oracle::open(spec, recording.workshop)?;
        for (check, call, hash) in self.simulations() {
            let sample = |case: usize| {
                Ok(Histogram::of(
                    &call.evaluate(&mut oracle, &vec![self.draws.scope(case); SOLUTION_RUNS])?.concat(),
                ))
            };
            let histograms: Vec<Histogram> =
                (0..self.draws.case_count()).map(sample).collect::<Result<_>>()?;
            recording.snapshots.add_calls(&check.name, &hash?, &histograms)?;
        }
        Ok(())
    }

    fn accept(&mut self, spec: &Spec, snapshots: &Snapshots) -> Result<()> {
        let stored = self.simulations().map(|(check, _, hash)| {
            snapshots.calls(&check.name, &hash?, &spec.folder, &check.toml_path.at("distribution"))
        });
        self.histograms = stored.collect::<Result<_>>()?;
        Ok(())
    }

    fn grade(&self, spec: &Spec, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let oracle = &mut Oracle::open(spec, task.workshop)?;
        match &self.array {
            Some(array) => array.grade(&self.checks, task, lab, oracle, sheet),
            None => self.draws.grade(&self.checks, &self.histograms, task, lab, oracle, sheet),
        }
    }
}
