//! Comparing results and not wording. A manifest says where the solution prints each result. A student's
//! is then found by setting their runs against each other, from the text alone, so in any language.

mod choice;
mod contrast;
mod labels;
mod list;
mod number;
mod options;
pub mod screen;
mod sequence;
mod shape;
mod single;
pub mod template;
mod text;
mod trial;
pub mod value;
mod wanted;

pub use wanted::WantedResult;

use self::screen::RunScreen;
use self::shape::ShapeReader;
use self::text::TextReader;
use self::trial::{OutputTrial, Reading};
use super::pair::Pair;
use crate::manifest::schema::ResultKind;
use crate::model::Verdict;

/// The check on one result.
pub struct ResultCheck {
    pub wanted: WantedResult,
    /// The grader's other results, which a program may print in the same place or under this one's label.
    pub others: Vec<WantedResult>,
}

fn trials(pairs: &[Pair<'_>]) -> Vec<OutputTrial> {
    let expected = RunScreen::all(pairs.iter().map(|pair| (pair.input, pair.expected)));
    let actual = RunScreen::all(pairs.iter().map(|pair| (pair.input, &pair.actual)));
    let screens = expected.into_iter().zip(actual).zip(pairs);
    screens
        .map(|((expected, actual), pair)| OutputTrial { expected, actual, is_whole: pair.is_whole })
        .collect()
}

impl ResultCheck {
    /// Whether the solution prints the result on any of these runs.
    pub fn is_printed(&self, pairs: &[Pair<'_>]) -> bool {
        let (wanted, trials) = (&self.wanted, trials(pairs));
        match wanted.kind {
            ResultKind::Shape => ShapeReader { symbols: &wanted.symbols, name: "" }
                .due(&trials)
                .iter()
                .any(|due| !due.is_empty()),
            _ => trials.iter().any(|trial| wanted.position(&trial.expected).is_some()),
        }
    }

    pub fn judge(&self, pairs: &[Pair<'_>]) -> Vec<Verdict> {
        let trials = trials(pairs);
        let all: Vec<&WantedResult> = std::iter::once(&self.wanted).chain(&self.others).collect();
        let mut reading = read(&all, 0, &trials);
        if reading.positions.iter().any(Option::is_some) {
            for other in (1..all.len()).filter(|other| all[*other].kind == self.wanted.kind) {
                let positions = read(&all, other, &trials).positions;
                labels::amend(&mut reading, [&self.wanted, all[other]], &positions, &trials);
            }
        }
        reading.verdicts
    }
}

/// Looks for one of a grader's results.
fn read(all: &[&WantedResult], own: usize, trials: &[OutputTrial]) -> Reading {
    let (wanted, name) = (all[own], all[own].name.as_str());
    let others = || all.iter().enumerate().filter(|(at, _)| *at != own).map(|(_, other)| *other);
    match wanted.kind {
        ResultKind::Number => {
            number::read(wanted, &others().map(|other| other.numbers(trials)).collect::<Vec<_>>(), trials)
        }
        ResultKind::Choice => Reading::of(choice::judge(wanted, &others().collect::<Vec<_>>(), trials)),
        ResultKind::Shape => Reading::of(ShapeReader { symbols: &wanted.symbols, name }.judge(trials)),
        ResultKind::Text => {
            let due: Vec<_> = trials.iter().map(|trial| wanted.texts(&trial.expected)).collect();
            let of_others =
                |trial: &OutputTrial| others().flat_map(|other| other.texts(&trial.expected)).collect();
            let others: Vec<_> = trials.iter().map(of_others).collect();
            TextReader { trials, due: &due, others: &others, name, is_exact: wanted.is_exact }.judge()
        }
    }
}
