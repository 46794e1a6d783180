//! A result that is a number: trying each way to read a program's numbers, and naming the doubt if only a
//! lenient one finds it.

use super::list::ListReader;
use super::screen::{PrintedLine, RunScreen};
use super::single::NumberReader;
use super::trial::{OutputTrial, Reading};
use super::value::{self, Comma, DueNumbers, PrintedNumber};
use super::wanted::WantedResult;
use crate::model::{Finding, Verdict};

pub fn read(wanted: &WantedResult, others: &[DueNumbers], trials: &[OutputTrial]) -> Reading {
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
    let is_list = wanted.is_list(due);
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
    let is_spaced_out = |(screen, due): (&&RunScreen, &Vec<PrintedNumber>)| {
        let spaced = |own: &PrintedNumber| own.text.chars().map(String::from).collect::<Vec<_>>().join(" ");
        let text = screen.text().split_whitespace().collect::<Vec<_>>().join(" ");
        due.iter().all(|own| text.contains(&spaced(own)))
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
