//! An `answer` or `distribution` check, from its manifest to its verdict on one set of runs.

use anyhow::Result;

use super::expression::{Expression, Scope};
use super::question::{Answers, Miss, Question, under_any};
use super::rivals::{Rival, UsualPlace};
use crate::assignment::{Sheet, Task};
use crate::kinds::kind::NewCheck;
use crate::kinds::oracle::Oracle;
use crate::manifest::Manifest;
use crate::manifest::schema::RivalAnswer;
use crate::manifest::toml_path::TomlPath;
use crate::model::Finding;
use crate::read::opposites::Opposites;
use crate::read::{Number, Rounding};

pub struct AnswerCheck {
    pub name: String,
    pub what: String,
    pub answer: Option<Expression>,
    /// The simulation, as parsed and as written.
    pub distribution: Option<(Expression, String)>,
    slips: Vec<(String, Expression)>,
    rivals: Vec<(RivalAnswer, Expression)>,
    whole_part_if: Option<String>,
    pub toml_path: TomlPath,
}

impl AnswerCheck {
    /// `names` are what its calls may take as arguments, and `inputs` those that a simulation may.
    pub fn new(check: &NewCheck<'_>, manifest: &Manifest, names: &[&str], inputs: &[&str]) -> Result<Self> {
        let NewCheck { name, written, toml_path, .. } = *check;
        let parse = |text: &String, key: &str| Expression::parse(text, names, &toml_path.at(key));
        if let Some(option) =
            written.whole_part_if.as_ref().filter(|option| !manifest.options.contains_key(*option))
        {
            return Err(toml_path.at("whole-part-if").unknown(
                "option",
                option,
                manifest.options.keys().map(String::as_str),
            ));
        }
        let simulation = |text: &String| {
            Expression::parse(text, inputs, &toml_path.at("distribution")).map(|call| (call, text.clone()))
        };
        let slips = written.slips.iter().map(|(cause, call)| Ok((cause.clone(), parse(call, "slips")?)));
        let rivals = written.rivals.iter().map(|rival| Ok((rival.clone(), parse(&rival.answer, "rivals")?)));
        Ok(Self {
            name: name.to_owned(),
            what: written.what.clone().unwrap_or_else(|| "the answer".to_owned()),
            answer: written.answer.as_ref().map(|text| parse(text, "answer")).transpose()?,
            distribution: written.distribution.as_ref().map(simulation).transpose()?,
            slips: slips.collect::<Result<_>>()?,
            rivals: rivals.collect::<Result<_>>()?,
            whole_part_if: written.whole_part_if.clone(),
            toml_path: toml_path.clone(),
        })
    }

    /// The calls that grading makes.
    pub fn calls(&self) -> impl Iterator<Item = &Expression> {
        let others = self.slips.iter().map(|(_, call)| call).chain(self.rivals.iter().map(|(_, call)| call));
        self.answer.iter().chain(others)
    }

    /// The slots that show one of `truths` in each run: rounded, or cut after at least one place, the same way throughout.
    pub fn answers(
        &self,
        task: &Task<'_>,
        question: &Question<'_>,
        truths: &[Vec<f64>],
    ) -> Result<Answers, Miss> {
        let may_drop_fraction = self.whole_part_if.as_ref().is_some_and(|option| task.manifest.flag(option));
        let is_count = truths.iter().flatten().all(|truth| truth.fract() == 0.0);
        under_any(Rounding::ALL.into_iter().map(|rounding| {
            question.answers(|run, mention| {
                truths[run].iter().any(|truth| {
                    // Cut to one place, 500.07 reads as 500; beyond that, the fraction was lost.
                    let drops_fraction =
                        rounding == Rounding::Down && mention.number.places == 0 && truth.fract() >= 0.1;
                    if is_count {
                        mention.number.value == *truth
                    } else {
                        mention.number.shows(*truth, rounding) && (may_drop_fraction || !drops_fraction)
                    }
                })
            })
        }))
    }

    /// Rules on the runs of these `scopes`, of which `describe` gives one's data for a person to read.
    pub fn rule<'a>(
        &'a self,
        task: &Task<'_>,
        oracle: &mut Oracle<'_>,
        sheet: &mut Sheet<'_>,
        mut question: Question<'a>,
        (scopes, truths): (&[Scope<'_>], &[Vec<f64>]),
        describe: impl Fn(usize) -> String,
    ) -> Result<()> {
        for (rival, call) in &self.rivals {
            question.rivals.push(Rival {
                what: &rival.what,
                values: call.evaluate(oracle, scopes)?,
                words: Opposites(&rival.words[0], &rival.words[1]),
                place: if rival.follows { UsualPlace::After } else { UsualPlace::Unknown },
            });
        }
        let answers = self.answers(task, &question, truths);
        let mut cause = format!("the number reported is not {}", self.what);
        if let Err(Miss { shown: Some(shown), .. }) = answers {
            // A slip explains a slot only if it does so in every run.
            for (slip, call) in &self.slips {
                let results = call.evaluate(oracle, scopes)?;
                let mut own = question
                    .mentions
                    .iter()
                    .zip(&results)
                    .flat_map(|(all, results)| all.iter().map(move |one| (one, results)));
                if own.all(|(one, results)| {
                    one.slot != shown.slot
                        || results.iter().any(|result| one.number.shows(*result, Rounding::Nearest))
                }) {
                    cause.clone_from(slip);
                }
            }
            if shown.is_given {
                cause = format!("what is reported as {} does not depend on the data", self.what);
            }
        }
        question.rule(sheet, answers, |run, shown: &Number| {
            let truth = (truths[run].first().copied().unwrap_or_default() * 1e4).round() / 1e4;
            let finding =
                Finding::new(&cause).detail(format!("it shows {}, where {truth} is right", shown.value));
            (finding.input(describe(run)), format!("{} is {truth}", self.what))
        });
        Ok(())
    }
}
