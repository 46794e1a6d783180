//! Setting the runs of a choice's outcomes against each other, to see what a student's lines stand for.

use std::collections::BTreeSet;

use super::options::Options;
use super::trial::OutputTrial;
use crate::kinds::output::compare::quoting::quoted;

/// An outcome, or `None` where the solution prints none.
pub type DueOutcome = Option<usize>;

/// One trial: the outcome that is due, and the student's lines that are not in every run.
pub struct ChoiceRun<'a> {
    pub trial: &'a OutputTrial,
    pub due: DueOutcome,
    /// The solution's line.
    pub expected: &'a str,
    pub lacks_others: bool,
    pub forms: BTreeSet<&'a str>,
    pub lines: Vec<(usize, Vec<String>)>,
}

impl ChoiceRun<'_> {
    fn has(&self, phrase: &[String]) -> bool {
        self.count(phrase) > 0
    }

    fn count(&self, phrase: &[String]) -> usize {
        self.lines
            .iter()
            .flat_map(|(_, terms)| terms.windows(phrase.len()))
            .filter(|own| *own == phrase)
            .count()
    }

    fn form(&self, line: usize) -> &str {
        &self.trial.actual.lines[line].form
    }
}

/// One program's whole runs, among which at least two outcomes are due.
pub struct Contrast<'a> {
    pub options: &'a Options,
    pub runs: Vec<&'a ChoiceRun<'a>>,
    pub outcomes: Vec<DueOutcome>,
}

impl Contrast<'_> {
    fn of(&self, outcome: DueOutcome) -> impl Iterator<Item = &&ChoiceRun<'_>> {
        self.runs.iter().filter(move |run| run.due == outcome)
    }

    /// Whether one of the phrases comes more often in every run of one outcome than in any of the other's.
    fn marks(&self, phrases: &[&[String]], with: DueOutcome, without: DueOutcome) -> bool {
        phrases.iter().any(|phrase| {
            let most = self.of(without).map(|run| run.count(phrase)).max().unwrap_or(0);
            // Only what every run has is wording. Anything else names the outcome where it is not due.
            (most == 0 || self.runs.iter().all(|run| run.count(phrase) >= most))
                && self.of(with).all(|run| run.count(phrase) > most)
        })
    }

    /// Whether each run of the outcome has a line that no run of another has.
    fn has_own_lines(&self, outcome: DueOutcome) -> bool {
        self.of(outcome).all(|run| run.forms.iter().any(|form| self.is_own(form, outcome)))
    }

    fn is_own(&self, form: &str, outcome: DueOutcome) -> bool {
        self.runs.iter().all(|run| run.due == outcome || !run.forms.contains(form))
    }

    pub fn is_never_said(&self, outcome: DueOutcome) -> bool {
        !self.of(outcome).any(|run| run.forms.iter().any(|form| self.is_own(form, outcome)))
    }

    /// For how many of two outcomes the solution's words mark the right runs, and for how many the other's.
    fn votes(&self, one: usize, other: usize) -> (usize, usize) {
        let count = |is_crossed: bool| {
            let marks = |(own, rest): &(usize, usize)| {
                let (with, without) = if is_crossed { (*rest, *own) } else { (*own, *rest) };
                self.marks(&self.options.phrases(*own, Some(*rest)), Some(with), Some(without))
            };
            [(one, other), (other, one)].iter().filter(|pair| marks(pair)).count()
        };
        (count(false), count(true))
    }

    /// Whether the student's words for every outcome are known, by the solution's or because no other is left.
    pub fn is_right(&self) -> bool {
        let worded: Vec<usize> = self.outcomes.iter().flatten().copied().collect();
        let is_shown = |own: usize, other: usize| {
            let (keys, phrases) =
                (self.options.keys(own, Some(other)), self.options.phrases(own, Some(other)));
            let is_unused =
                || !self.of(Some(other)).any(|run| keys.iter().any(|key| run.has(std::slice::from_ref(key))));
            let is_last_left = worded.len() == 2 || self.options.stands_apart(own);
            self.marks(&phrases, Some(own), Some(other))
                || (keys.is_empty() && self.of(Some(own)).all(|run| !run.forms.is_empty()))
                || (is_last_left && is_unused() && self.has_own_lines(Some(own)))
        };
        let is_denied = |own: usize, other: usize| {
            let nouns = self.options.nouns(own);
            self.options.keys(own, Some(other)).is_empty()
                && self.marks(&nouns, Some(own), Some(other))
                && !self.marks(&nouns, Some(other), Some(own))
        };
        let are_apart = |one: usize, other: usize| {
            let (right, crossed) = self.votes(one, other);
            is_shown(one, other)
                && (right > crossed || (crossed == 0 && (is_denied(one, other) || is_denied(other, one))))
        };
        let is_remarked = |own: usize| {
            self.has_own_lines(Some(own)) || self.marks(&self.options.phrases(own, None), Some(own), None)
        };
        worded.iter().all(|one| {
            worded.iter().all(|other| one == other || are_apart(*one, *other))
                && (!self.outcomes.contains(&None) || is_remarked(*one))
        })
    }

    /// A line that names another outcome, and that the program also prints where that one is due.
    pub fn misnamed(&self, said: &ChoiceRun<'_>) -> Option<usize> {
        let is_wrong = |(line, terms): &&(usize, Vec<String>)| {
            let named = self.options.named(terms).filter(|own| Some(*own) != said.due);
            named.is_some() && self.of(named).any(|run| run.forms.contains(said.form(*line)))
        };
        said.lines.iter().find(is_wrong).map(|(line, _)| *line)
    }

    /// A line that names another outcome, whose words mark this one's runs and not its own.
    /// Where none is due, the solution's very words for one are enough.
    pub fn inverted(&self, said: &ChoiceRun<'_>) -> Option<usize> {
        let is_wrong = |(_, terms): &&(usize, Vec<String>)| match (self.options.named(terms), said.due) {
            (Some(named), Some(due)) if named != due => {
                let (right, crossed) = self.votes(named, due);
                crossed > right
            }
            (Some(named), None) => {
                let is_whole = self.options.core(named).iter().all(|term| terms.contains(term));
                *terms == self.options.terms[named]
                    || (is_whole && self.marks(&self.options.phrases(named, None), None, Some(named)))
            }
            _ => false,
        };
        said.lines.iter().find(is_wrong).map(|(line, _)| *line)
    }

    /// Whether the run says nothing, or only what is said at least as often where another outcome is due.
    pub fn is_indistinct(&self, said: &ChoiceRun<'_>) -> bool {
        let alike = |outcome: DueOutcome| self.of(outcome).filter(|run| run.forms == said.forms).count();
        let share = |outcome: DueOutcome| alike(outcome) as f64 / self.of(outcome).count() as f64;
        let is_named =
            said.lines.iter().any(|(_, terms)| said.due.is_some() && self.options.named(terms) == said.due);
        match said.due {
            Some(_) if said.forms.is_empty() => true,
            None if said.forms.is_empty() => false,
            _ => {
                !is_named
                    && self.outcomes.iter().any(|other| {
                        *other != said.due
                            && (share(*other) > share(said.due)
                                || (said.due.is_some() && share(*other) == share(said.due)))
                    })
            }
        }
    }

    /// The student's words for each outcome. All who use the same get the same finding.
    pub fn wordings(&self) -> String {
        let wording = |outcome: &DueOutcome| {
            let forms = || self.of(*outcome).flat_map(|run| &run.forms);
            let form = forms().find(|form| self.is_own(form, *outcome)).or(forms().next())?;
            let words = form
                .split(|letter: char| letter.is_control() || letter == ' ')
                .filter(|word| !word.is_empty());
            Some(quoted(&words.collect::<Vec<_>>().join(" ")))
        };
        self.outcomes
            .iter()
            .filter(|outcome| outcome.is_some())
            .filter_map(wording)
            .collect::<Vec<_>>()
            .join(", ")
    }
}
