//! Comparing results and not wording. A manifest says where the solution prints each result. A student's
//! is then found by setting their runs against each other, from the text alone, so in any language.

mod choice;
mod contrast;
mod labels;
mod list;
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

pub use list::counts_up;
pub use wanted::WantedResult;

use self::choice::ChoiceReader;
use self::labels::{LabelledResult, Labelling, labelling};
use self::list::ListReader;
use self::options::Options;
use self::screen::{PrintedLine, RunScreen};
use self::shape::ShapeReader;
use self::single::NumberReader;
use self::text::TextReader;
use self::trial::{OutputTrial, Reading, TextPosition};
use self::value::{Comma, DueNumbers};
use super::verdict::{Pair, Verdict};
use crate::manifest::schema::ResultKind;
use crate::model::Finding;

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
                mind_labels(&mut reading, [&self.wanted, all[other]], &positions, &trials);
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
            number(wanted, &others().map(|other| other.numbers(trials)).collect::<Vec<_>>(), trials)
        }
        ResultKind::Choice => Reading::of(choice(wanted, &others().collect::<Vec<_>>(), trials)),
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

fn number(wanted: &WantedResult, others: &[DueNumbers], trials: &[OutputTrial]) -> Reading {
    let (due, name) = (&wanted.numbers(trials), wanted.name.as_str());
    let screens: Vec<&RunScreen> = trials.iter().map(|trial| &trial.actual).collect();
    let mut readings: Vec<_> = Comma::meanings(screens.iter().copied())
        .into_iter()
        .map(|comma| value::shown(&screens, comma))
        .collect();
    let undashed = value::without_label_dashes(&screens, readings[0].clone());
    let is_dashed_label = |line: &PrintedLine| {
        line.text
            .split(":-")
            .skip(1)
            .any(|rest| !rest.starts_with(|own: char| own.is_ascii_digit() || own == '.'))
    };
    if screens.iter().flat_map(|screen| &screen.lines).any(is_dashed_label) {
        readings.insert(0, undashed.clone());
    }
    let is_list = wanted.is_list(trials);
    let list = |shown| ListReader { trials, shown, due, others, name, skips_start: false };
    let single =
        |shown| NumberReader { trials, shown, due, others, label: &wanted.label, name, skips_zero: false };
    let find_in = |shown, precision| match is_list {
        true => list(shown).find(precision).map(|found| list(shown).confirm(&found)),
        false => single(shown).find(precision).map(|positions| single(shown).confirm(positions)),
    };
    let find = |precision| readings.iter().find_map(|shown| find_in(shown, precision));
    if let Some(reading) = find(due.precision) {
        return reading;
    }
    let is_spaced_out = |(screen, due): (&&RunScreen, &Vec<value::PrintedNumber>)| {
        let spaced =
            |own: &value::PrintedNumber| own.text.chars().map(String::from).collect::<Vec<_>>().join(" ");
        due.iter()
            .all(|own| screen.text().split_whitespace().collect::<Vec<_>>().join(" ").contains(&spaced(own)))
    };
    let has_long = due.values.iter().flatten().any(|own| own.text.len() > 2);
    let doubt = if find(due.precision.lenient()).is_some() {
        "is close, but rounded otherwise than the solution's"
    } else if !is_list && has_long && screens.iter().zip(&due.values).all(is_spaced_out) {
        "has its digits apart"
    } else if find_in(&undashed, due.precision).is_some() {
        "is right only if the `-` before it is no sign"
    } else if is_list
        && (ListReader { skips_start: true, ..list(&readings[0]) }).find(due.precision).is_some()
    {
        "starts with a value that the solution leaves out"
    } else if !is_list
        && (NumberReader { skips_zero: true, ..single(&readings[0]) })
            .find(due.precision)
            .is_some_and(|found| found.iter().any(Option::is_some))
    {
        "is left out where it is 0"
    } else {
        let reading = if is_list { list(&readings[0]).explain() } else { single(&readings[0]).explain() };
        if reading.verdicts.iter().any(|verdict| !matches!(verdict, Verdict::Right)) {
            return reading;
        }
        "could not be read with confidence"
    };
    Reading::doubt(trials, &Finding::new(format!("{name} {doubt}")))
}

fn choice(wanted: &WantedResult, others: &[&WantedResult], trials: &[OutputTrial]) -> Vec<Verdict> {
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

/// Amends the verdicts on one result where it and another, which is at `positions`, have changed labels.
fn mind_labels(
    reading: &mut Reading,
    [own, other]: [&WantedResult; 2],
    positions: &[Option<TextPosition>],
    trials: &[OutputTrial],
) {
    let are_together =
        reading.positions.iter().zip(positions).any(|(one, other)| one.is_some() && other.is_some());
    // Two results of different branches are never on one screen.
    let elsewhere = positions.iter().position(Option::is_some).filter(|_| !are_together);
    let mut found = Vec::new();
    for (at, trial) in trials.iter().enumerate() {
        let partner = elsewhere.unwrap_or(at);
        let Some((one, two)) =
            reading.positions[at].zip(positions[partner]).filter(|(one, two)| partner != at || one != two)
        else {
            continue;
        };
        let first = LabelledResult { label: &own.label, screen: &trial.actual, position: one };
        let second = LabelledResult { label: &other.label, screen: &trials[partner].actual, position: two };
        let is_reordered =
            partner == at && (one < two) != (own.position(&trial.expected) < other.position(&trial.expected));
        found.push((at, labelling(&first, &second), is_reordered));
    }
    let is_ever_right = found.iter().any(|(_, labelling, _)| *labelling == Labelling::Right);
    // A list is not mistaken for a single number, wherever it stands.
    let is_order_free =
        (!own.label.is_empty() && own.label == other.label) || own.is_list(trials) != other.is_list(trials);
    let is_always_reordered = found.iter().all(|(.., is_reordered)| *is_reordered);
    for (at, labelling, _) in found {
        let finding = |cause: &str| {
            let finding = Finding::new(format!("{} and {} {cause}", own.name, other.name));
            trials[at].quoted_at(finding, reading.positions[at].map_or(0, |own| own.line))
        };
        let verdict = match labelling {
            Labelling::Swapped => Verdict::Wrong(finding("have each other's labels")),
            Labelling::Doubtful => Verdict::Doubtful(finding("may have each other's labels")),
            Labelling::Unknown if is_always_reordered && !is_ever_right && !is_order_free => {
                Verdict::Doubtful(finding("come in the other order, under no label of the solution's"))
            }
            _ => continue,
        };
        if !matches!(reading.verdicts[at], Verdict::Wrong(_)) {
            reading.verdicts[at] = verdict;
        }
    }
}
