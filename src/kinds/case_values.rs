//! Cases that are lists of values, which a program may take as arguments or ask for in any words.

use std::collections::BTreeSet;

use anyhow::Result;
use serde_json::Value as Json;

use crate::assignment::{Sheet, Task};
use crate::dialogue::{self, Fit, Needs, Typist, WantedInput};
use crate::kinds::hidden::{concealed, concealed_run};
use crate::kinds::kind::NewCheck;
use crate::manifest::schema::Length;
use crate::manifest::toml_path::TomlPath;
use crate::model::{Case, Finding, Run, Size};

const LONGEST_SIDE: usize = 100;

/// One check's cases, and how its faults on them are recorded.
pub struct CaseValues {
    pub id: String,
    /// The check's id less the assignment's.
    pub name: String,
    is_hidden: bool,
    /// The values of each case, as they are typed. There is at least one case.
    pub cases: Vec<Vec<String>>,
    pub needs: Needs,
}

impl CaseValues {
    /// With no cases written, there is one without input.
    pub fn new(check: &NewCheck<'_>, written: &[Vec<Json>], toml_path: &TomlPath) -> Result<Self> {
        let count = written.first().map_or(0, Vec::len);
        let mut cases = Vec::new();
        for (at, values) in written.iter().enumerate() {
            toml_path
                .at(at)
                .require(values.len() == count, "every case must have as many values as the first")?;
            let typed = values.iter().map(|value| match value {
                Json::String(text) => Ok(text.clone()),
                Json::Number(number) => Ok(number.to_string()),
                _ => Err(toml_path.at(at).error("a value is a number or a string")),
            });
            cases.push(typed.collect::<Result<Vec<String>>>()?);
        }
        cases.resize(cases.len().max(1), Vec::new());
        let input = |at: usize| match written {
            _ if written.iter().all(|values| values[at].is_i64()) => WantedInput::WHOLE,
            _ if written.iter().all(|values| values[at].is_number()) => WantedInput::DECIMAL,
            _ => WantedInput::TEXT,
        };
        let needs = Needs::new((0..count).map(input).collect::<Vec<_>>(), [(0..count).collect()]);
        let (id, name, is_hidden) = (check.id.to_owned(), check.name.to_owned(), check.written.hidden);
        Ok(Self { id, name, is_hidden, cases, needs })
    }

    /// The position of the case that best shows which value went where: the last whose values differ most.
    pub fn most_telling(&self) -> usize {
        let variety = |at: &usize| self.cases[*at].iter().collect::<BTreeSet<_>>().len();
        (0..self.cases.len()).max_by_key(variety).unwrap_or(0)
    }

    /// Learns the program's reads on the most telling case, and then gives what `view` sees in each case in turn.
    /// A case is run only when it is asked for.
    pub fn view_each<T: AsRef<Run>>(
        &self,
        mut view: impl FnMut(&mut Typist<'_>, usize) -> Result<(T, Fit)>,
    ) -> Result<impl Iterator<Item = Result<T>>> {
        let telling = self.most_telling();
        let (script, learnt) = dialogue::learn_with(&self.needs, |typist| view(typist, telling))?;
        let mut learnt = Some(learnt);
        Ok((0..self.cases.len()).map(move |at| match learnt.take_if(|_| at == telling) {
            Some(seen) => Ok(seen),
            None => Ok(view(&mut script.typist(), at)?.0),
        }))
    }

    /// The name of a case, which gives none of its values away.
    pub fn case_name(&self, at: usize) -> String {
        format!("{}-{}", self.name, at + 1)
    }

    pub fn case(&self, at: usize, task: &Task<'_>) -> Case {
        task.case(self.case_name(at))
    }

    /// The size of a grid in each case. `inputs` names a case's values, and a side may be one of those.
    pub fn sizes(&self, inputs: &[String], sides: [&Length; 2], toml_path: &TomlPath) -> Result<Vec<Size>> {
        let is_named = inputs.len() == self.needs.inputs.len();
        toml_path.require(is_named, "each of the `cases` needs one value for each name in `inputs`")?;
        let length = |key: &str, side: &Length, case: &[String]| {
            let text = match side {
                Length::Number(number) => number.to_string(),
                Length::Name(name) => {
                    let unknown =
                        || toml_path.at(key).unknown("input", name, inputs.iter().map(String::as_str));
                    case[side.position_in(inputs).ok_or_else(unknown)?].clone()
                }
            };
            let why = format!("a side is a whole number from 1 to {LONGEST_SIDE} in every case");
            let length = text.parse::<usize>().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
            length.ok_or_else(|| toml_path.at(key).error(why))
        };
        self.cases
            .iter()
            .map(|case| Ok((length("rows", sides[0], case)?, length("columns", sides[1], case)?)))
            .collect()
    }

    /// Rules on how a run ended and on its fault, if it has one, and says whether it was right.
    pub fn judge(&self, run: &Run, fault: Option<Finding>, task: &Task<'_>, sheet: &mut Sheet<'_>) -> bool {
        let run = &concealed_run(run, self.is_hidden, task);
        let is_clean = sheet.ended(run);
        let Some(finding) = fault else { return true };
        if is_clean {
            let guess = run.guess.clone();
            sheet.fail(&self.id, Finding { guess, ..concealed(finding.on(run), self.is_hidden, task) });
        } else {
            sheet.absent(&self.id, run, "its result");
        }
        false
    }
}
