//! A choice that is made several times a run, such as one for each number.

use super::options::Options;
use super::screen::PrintedLine;
use super::trial::OutputTrial;
use crate::kinds::output::compare::quoting::quoted;
use crate::model::{Finding, Verdict};

/// How many of a run's lines that name an outcome are read.
const MOST_LINES: usize = 5000;

/// An outcome and the line that gives it.
type OutcomeLine<'a> = (usize, &'a str);

/// Whether a line, which names this many outcomes, counts.
type LineFilter<'a> = &'a dyn Fn(&PrintedLine, usize) -> bool;

/// `due` gives each trial's outcomes in order, with the solution's lines.
pub fn judge(
    trials: &[OutputTrial],
    due: &[Vec<OutcomeLine<'_>>],
    options: &Options,
    name: &str,
) -> Vec<Verdict> {
    let is_once_in_all = |line: &PrintedLine| {
        let uses =
            |trial: &OutputTrial| trial.actual.lines.iter().filter(|own| own.form == line.form).count();
        trials.iter().all(|trial| uses(trial) == 1 || !trial.is_whole)
    };
    // Titles, prompts and summaries may use the words too.
    let filters: [LineFilter<'_>; 5] = [
        &|_, _| true,
        &|line, _| !line.is_prompt,
        &|line, named| !line.is_prompt && named == 1,
        &|line, named| !line.is_prompt && (named > 2 || !is_once_in_all(line)),
        &|line, named| !line.is_prompt && named == 1 && !is_once_in_all(line),
    ];
    let named = |trial: &'_ OutputTrial| -> Vec<(usize, Vec<usize>)> {
        let lines = trial.actual.lines.iter().map(|line| options.all_named(&options.read(&line.form)));
        lines.enumerate().filter(|(_, named)| !named.is_empty()).take(MOST_LINES).collect()
    };
    let named: Vec<_> = trials.iter().map(named).collect();
    let read = |is_kept: &LineFilter<'_>| -> Vec<Vec<OutcomeLine<'_>>> {
        let of_trial = |at: usize| {
            let lines = named[at].iter().map(|(line, named)| (&trials[at].actual.lines[*line], named));
            let kept = lines.filter(|(line, named)| is_kept(line, named.len()));
            kept.flat_map(|(line, named)| named.iter().map(|own| (*own, line.text.trim()))).collect()
        };
        (0..trials.len()).map(of_trial).collect()
    };
    let agreed = |due: &[OutcomeLine<'_>], said: &[OutcomeLine<'_>]| {
        due.iter().zip(said).take_while(|(one, other)| one.0 == other.0).count()
    };
    let merit = |said: &Vec<Vec<OutcomeLine<'_>>>| {
        let runs = || due.iter().zip(said).map(|(due, said)| (agreed(due, said), due.len().max(said.len())));
        (
            runs().filter(|(agreed, length)| agreed == length).count(),
            runs().map(|(agreed, _)| agreed).sum::<usize>(),
        )
    };
    let said = filters.iter().rev().map(read).max_by_key(merit).unwrap_or_default();
    let is_used = |outcome: usize| said.iter().flatten().any(|(own, _)| *own == outcome);
    let unused = due.iter().flatten().find(|(outcome, _)| !is_used(*outcome));
    let has_other_words = unused.is_some() && has_unnamed_lines(trials, &named);
    let verdict = |((trial, due), said): ((&OutputTrial, &Vec<OutcomeLine<'_>>), &Vec<OutcomeLine<'_>>)| {
        let at = agreed(due, said);
        let detail = match (due.get(at), said.get(at)) {
            (None, None) => return Verdict::Right,
            _ if has_other_words => {
                let detail = format!("nothing reads like {}", quoted(unused.map_or("", |(_, line)| line)));
                return Verdict::Doubtful(
                    trial.quoted(Finding::new(format!("{name} is in other words")).detail(detail)),
                );
            }
            (Some(due), Some(own)) => {
                format!("it prints {} where the solution prints {}", quoted(own.1), quoted(due.1))
            }
            (Some(due), None) => format!("it lacks what the solution prints as {}", quoted(due.1)),
            (None, Some(own)) => format!("{} is one too many", quoted(own.1)),
        };
        Verdict::Wrong(trial.quoted(Finding::new(format!("{name} is wrong")).detail(detail)))
    };
    trials.iter().zip(due).zip(&said).map(verdict).collect()
}

/// Whether some line with words names no outcome, and comes more often in one run than in another.
fn has_unnamed_lines(trials: &[OutputTrial], named: &[Vec<(usize, Vec<usize>)>]) -> bool {
    let unnamed = |(trial, named): (&OutputTrial, &Vec<(usize, Vec<usize>)>)| {
        let lines =
            trial.actual.lines.iter().enumerate().filter(|(at, _)| named.iter().all(|(own, _)| own != at));
        let mut words: Vec<String> = lines
            .filter(|(_, line)| !line.is_prompt)
            .flat_map(|(_, line)| super::screen::words(&line.form))
            .collect();
        words.sort();
        words
    };
    let words: Vec<Vec<String>> = trials.iter().zip(named).map(unnamed).collect();
    let repeats = |words: &Vec<String>| words.windows(2).any(|pair| pair[0] == pair[1]);
    words.iter().any(|own| *own != words[0] || repeats(own))
}
