//! A result that is a choice. It is read by contrast between the runs of its outcomes.

use std::collections::BTreeSet;

use super::contrast::{ChoiceRun, Contrast, DueOutcome};
use super::options::Options;
use super::screen::{NUMBER, varying};
use super::sequence;
use super::trial::OutputTrial;
use super::wanted::WantedResult;
use crate::kinds::output::compare::quoting::quoted;
use crate::manifest::schema::ResultKind;
use crate::model::{Finding, Verdict};

/// One that is made several times in some run is read as a sequence.
pub fn judge(wanted: &WantedResult, others: &[&WantedResult], trials: &[OutputTrial]) -> Vec<Verdict> {
    let options = Options::new(wanted.locator.templates.iter().map(|own| own.wording.as_str()));
    let outcomes = |trial: &'_ OutputTrial| wanted.locator.find(&trial.expected);
    let due: Vec<Vec<(usize, &str)>> = (trials.iter())
        .map(|trial| {
            outcomes(trial)
                .iter()
                .map(|own| (own.template, trial.expected.lines[own.line].text.trim()))
                .collect()
        })
        .collect();
    if due.iter().any(|outcomes| outcomes.len() > 1) {
        return sequence::judge(trials, &due, &options, &wanted.name);
    }
    let given =
        |trial: &OutputTrial| others.iter().filter(|other| other.position(&trial.expected).is_some()).count();
    let usual =
        trials.iter().zip(&due).filter(|(_, due)| due.is_empty()).map(|(trial, _)| given(trial)).min();
    let is_shape = others.iter().any(|other| other.kind == ResultKind::Shape);
    let lacks_others: Vec<bool> = trials.iter().map(|trial| is_shape || Some(given(trial)) < usual).collect();
    let choice = ChoiceReader {
        options: &options,
        name: &wanted.name,
        has_others: !others.is_empty(),
        lacks_others: &lacks_others,
        is_optional: wanted.is_optional,
    };
    choice.judge(trials, &due.iter().map(|outcomes| outcomes.first().copied()).collect::<Vec<_>>())
}

struct ChoiceReader<'a> {
    options: &'a Options,
    name: &'a str,
    /// Whether the grader has results of other kinds, and in which trials the solution gives fewer of them.
    has_others: bool,
    lacks_others: &'a [bool],
    /// Whether it is judged only in a program that uses the solution's words.
    is_optional: bool,
}

impl ChoiceReader<'_> {
    /// `due` gives each trial's outcome and the solution's line for it.
    fn judge(&self, trials: &[OutputTrial], due: &[Option<(usize, &str)>]) -> Vec<Verdict> {
        let whole: Vec<usize> = (0..trials.len()).filter(|at| trials[*at].is_whole).collect();
        let outcomes: BTreeSet<DueOutcome> = whole.iter().map(|at| due[*at].map(|(own, _)| own)).collect();
        let screens: Vec<_> = whole.iter().map(|at| &trials[*at].actual).collect();
        let mut lines = varying(&screens, |line| &line.form).into_iter();
        let said = |(at, trial): (usize, &'_ OutputTrial)| -> Vec<usize> {
            let own = whole.contains(&at).then(|| lines.next()).flatten().filter(|_| outcomes.len() > 1);
            own.unwrap_or_else(|| (0..trial.actual.lines.len()).collect())
        };
        let lines: Vec<Vec<usize>> = trials.iter().enumerate().map(said).collect();
        let all: Vec<ChoiceRun<'_>> = (trials.iter().zip(lines).enumerate())
            .map(|(at, (trial, lines))| ChoiceRun {
                trial,
                due: due[at].map(|(own, _)| own),
                expected: due[at].map_or("", |(_, line)| line.trim()),
                lacks_others: self.lacks_others[at],
                forms: lines.iter().map(|at| trial.actual.lines[*at].form.as_str()).collect(),
                lines: lines
                    .iter()
                    .map(|at| (*at, self.options.read(&trial.actual.lines[*at].form)))
                    .collect(),
            })
            .collect();
        let runs: Vec<&ChoiceRun<'_>> = whole.iter().map(|at| &all[*at]).collect();
        let contrast = Contrast { options: self.options, runs, outcomes: outcomes.into_iter().collect() };
        let is_right = contrast.outcomes.len() > 1 && contrast.is_right();
        let verdict = |said: &ChoiceRun<'_>| match said.trial.is_whole && contrast.outcomes.len() > 1 {
            true if is_right => Verdict::Right,
            true => self.by_contrast(&contrast, said),
            false => self.alone(said),
        };
        all.iter().map(verdict).collect()
    }

    /// With nothing to set a run against, only the solution's words can be recognised.
    fn alone(&self, said: &ChoiceRun<'_>) -> Verdict {
        let mut named = said.lines.iter().filter_map(|(at, terms)| Some((*at, self.options.named(terms)?)));
        match named.clone().next_back() {
            _ if self.is_optional || said.due.is_none() || named.any(|(_, own)| Some(own) == said.due) => {
                Verdict::Right
            }
            Some((line, _)) if !said.trial.actual.lines[line].precedes_read => self.wrong(said, Some(line)),
            _ if said.trial.actual.lines.is_empty() => self.wrong(said, None),
            _ => {
                Verdict::Doubtful(said.trial.quoted(Finding::new(format!("{} is in other words", self.name))))
            }
        }
    }

    fn by_contrast(&self, contrast: &Contrast<'_>, said: &ChoiceRun<'_>) -> Verdict {
        let misnamed = |said: &ChoiceRun<'_>| contrast.misnamed(said).or_else(|| contrast.inverted(said));
        if let Some(line) = misnamed(said) {
            return self.wrong(said, Some(line));
        }
        if self.is_optional || contrast.runs.iter().any(|run| misnamed(run).is_some()) {
            return Verdict::Right;
        }
        let is_silent = contrast.runs.iter().all(|run| run.forms.is_empty());
        let is_remark = self.has_others && contrast.outcomes.contains(&None);
        let ends_in_number = || {
            let last = said.trial.actual.lines.iter().filter(|line| !line.precedes_read);
            last.clone().any(|line| line.form.contains(NUMBER))
                && !last.clone().any(|line| self.options.named(&self.options.read(&line.form)).is_some())
        };
        let doubt = match contrast.is_indistinct(said) {
            // A statement need not ask for every remark that the solution makes.
            true if is_remark && !said.lacks_others && contrast.is_never_said(said.due) => "is not printed",
            true if is_remark && said.lacks_others && said.forms.is_empty() && !is_silent => "is not printed",
            true if is_silent && !self.has_others && ends_in_number() => "may be given as a number",
            true => return self.wrong(said, said.lines.last().map(|(line, _)| *line)),
            false if contrast.runs.iter().any(|run| contrast.is_indistinct(run)) => return Verdict::Right,
            false => {
                let cause = format!("{} is in other words: {}", self.name, contrast.wordings());
                return Verdict::Doubtful(said.trial.quoted(Finding::new(cause)));
            }
        };
        let finding = Finding::new(format!("{} {doubt}", self.name));
        Verdict::Doubtful(
            said.trial.quoted(finding.detail(format!("the solution prints {}", quoted(said.expected)))),
        )
    }

    fn wrong(&self, said: &ChoiceRun<'_>, line: Option<usize>) -> Verdict {
        let expected = if said.due.is_some() { quoted(said.expected) } else { "no such line".to_owned() };
        let finding = match line {
            Some(line) => Finding::new(format!("{} is wrong", self.name)).detail(format!(
                "it prints {} where the solution prints {expected}",
                quoted(said.trial.actual.lines[line].text.trim())
            )),
            None => Finding::new(format!("the output does not show {}", self.name))
                .detail(format!("the solution prints {expected}")),
        };
        Verdict::Wrong(said.trial.quoted(finding))
    }
}
