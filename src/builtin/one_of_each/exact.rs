//! Holding a collector to the draws that it made.

use super::collector::{Collector, USUAL_KINDS};
use super::reference::{Inputs, count_line};
use super::stream::{Collections, Mapping};
use crate::assignment::Sheet;
use crate::kinds::answer::question::{Answers, Miss, Question, under_any};
use crate::model::{Finding, Run, joined};
use crate::read::Rounding;

/// The largest deck that is tried as the one that a program has built in.
const LARGEST_FIXED_DECK: usize = 365;
/// How many collections a program may show as examples before its trials.
const MOST_EXAMPLES: usize = 3;

/// One way of reading all the draws of a collector.
pub struct FollowedDraws<'a> {
    collector: &'a Collector<'a>,
    mapping: Mapping,
    /// The number of kinds that the program uses, whatever it is told.
    fixed: Option<usize>,
    /// How many collections come before the trials.
    examples: usize,
    streams: Vec<Collections>,
}

impl<'a> FollowedDraws<'a> {
    fn new(collector: &'a Collector<'a>, mapping: Mapping, fixed: Option<usize>) -> Self {
        let stream =
            |(run, inputs): (&Run, &Inputs)| Collections::of(run, fixed.unwrap_or(inputs.kinds), mapping);
        Self {
            collector,
            mapping,
            fixed,
            examples: 0,
            streams: collector.runs.all.iter().zip(&collector.inputs).map(stream).collect(),
        }
    }

    /// The reading that explains when the program stops drawing, if one does.
    pub fn by_stopping(collector: &'a Collector<'a>) -> Option<Self> {
        let fits = |(mapping, deck): &(Mapping, usize)| {
            collector.runs.all.len() > 3
                && collector.runs.all.iter().all(|run| Collections::of(run, *deck, *mapping).is_whole())
        };
        let mut decks = Mapping::FAIR
            .into_iter()
            .flat_map(|mapping| (2..=LARGEST_FIXED_DECK).map(move |deck| (mapping, deck)));
        if let Some((mapping, deck)) = decks.find(fits) {
            return Some(Self::new(collector, mapping, Some(deck)));
        }
        let readings = Mapping::ALL.map(|mapping| Self::new(collector, mapping, None));
        // With 13 kinds or more, draws read wrongly end like this about once in twenty runs.
        readings.into_iter().find(|reading| {
            let telling = reading
                .streams
                .iter()
                .zip(&collector.inputs)
                .filter(|(_, inputs)| inputs.kinds >= USUAL_KINDS);
            let fitting = telling.clone().filter(|(stream, _)| stream.ends_on_new && stream.missing <= 1);
            3 * fitting.count() >= 2 * telling.count().max(1)
        })
    }

    /// The reading under which every answer is right, though the program may draw on after it.
    pub fn by_answers(collector: &'a Collector<'a>, question: &Question<'_>) -> Option<Self> {
        let most = if collector.part.repeats { MOST_EXAMPLES } else { 0 };
        let ways = (0..=most).flat_map(|examples| Mapping::FAIR.map(|mapping| (examples, mapping)));
        let mut readings =
            ways.map(|(examples, mapping)| Self { examples, ..Self::new(collector, mapping, None) });
        readings.find(|reading| reading.answers(question).is_ok())
    }

    fn truth(&self, run: usize) -> Option<f64> {
        let inputs = self.collector.inputs[run];
        if self.fixed.unwrap_or(inputs.kinds) == 1 {
            Some(1.0)
        } else {
            self.streams[run].mean(self.examples, inputs.trials)
        }
    }

    fn answers(&self, question: &Question<'_>) -> Result<Answers, Miss> {
        let truths: Vec<Option<f64>> = (0..self.streams.len()).map(|run| self.truth(run)).collect();
        under_any(Rounding::ALL.into_iter().map(|rounding| {
            question.answers(|run, mention| {
                truths[run].is_some_and(|truth| mention.number.shows(truth, rounding))
            })
        }))
    }

    /// Rules on every check of the part.
    pub fn rule(&self, question: &Question<'_>, sheet: &mut Sheet<'_>) {
        let part = self.collector.part;
        let runs: Vec<&Run> = self.collector.runs.all.iter().collect();
        let ignored = self.fixed.map(|deck| {
            Finding::new("the number of kinds is fixed in the program")
                .detail(format!("it always collects {deck}"))
        });
        sheet.judge("input", ignored.map_or(Ok(()), |finding| Err(finding.on(runs[0]))));
        if self.collector.never_ends() {
            return ["kinds", part.simulation, part.answer].into_iter().for_each(|check| sheet.block(check));
        }
        let uneven = Finding::new("the kinds are not equally likely")
            .detail("rounding gives the first and the last half the chance of the others");
        let is_even = self.mapping != Mapping::Rounded;
        sheet.judge("kinds", is_even.then_some(()).ok_or_else(|| uneven.on(runs[runs.len() - 1])));

        let answers = self.answers(question);
        let wrong_stop = answers
            .as_ref()
            .err()
            .and_then(|_| (0..runs.len()).find_map(|run| Some((run, self.wrong_stop(run)?))));
        if let Some((run, finding)) = wrong_stop {
            sheet.fail_unless_cut_short(part.simulation, runs[run], finding.input(self.describe(run)));
            return if self.averages_its_own(question) {
                sheet.pass(part.answer)
            } else {
                sheet.block(part.answer)
            };
        }
        sheet.pass(part.simulation);
        question.rule(sheet, answers, |run, shown| self.explain(run, shown.value));
    }

    /// Whether it reports the mean of the trials that it did make, however many those are.
    fn averages_its_own(&self, question: &Question<'_>) -> bool {
        let runs = &self.collector.runs.all;
        let is_followed = |run: usize| runs[run].draws.len() as u64 == runs[run].draw_count;
        let shows = |rounding| {
            question.answers(|run, mention| {
                let stream = &self.streams[run];
                let mean = stream.mean(0, stream.lengths.len()).filter(|_| stream.is_whole());
                !is_followed(run)
                    || runs[run].draw_count == 0
                    || mean.is_some_and(|mean| mention.number.shows(mean, rounding))
            })
        };
        self.collector.part.repeats && under_any(Rounding::ALL.map(shows)).is_ok()
    }

    /// The finding for a wrong answer, and the right line.
    fn explain(&self, run: usize, shown: f64) -> (Finding, String) {
        let part = self.collector.part;
        let truth = self.truth(run).unwrap_or_default();
        let cause = match shown - truth {
            1.0 => format!("{} is one too high", part.what),
            -1.0 => format!("{} is one too low", part.what),
            _ => format!("the number reported is not {}", part.what),
        };
        let right = (truth * 1000.0).round() / 1000.0;
        let finding = Finding::new(cause).detail(format!("it shows {shown}, but its own draws give {right}"));
        let line = if self.collector.part.repeats { right.to_string() } else { count_line(truth as u64) };
        (finding.input(self.describe(run)), line)
    }

    /// How the draws of a run differ from the collections that were asked for.
    fn wrong_stop(&self, run: usize) -> Option<Finding> {
        let (stream, inputs) = (&self.streams[run], self.collector.inputs[run]);
        let (done, drawn) = (stream.lengths.len(), self.collector.runs.all[run].draw_count);
        if inputs.kinds == 1 || (stream.is_whole() && done == inputs.trials) {
            return None;
        }
        let (cause, detail) = if self.collector.part.repeats && stream.is_whole() {
            (
                "the wrong number of trials is simulated",
                format!("its draws complete {done}, not {}", inputs.trials),
            )
        } else if done < inputs.trials {
            let detail = format!("{} still missing after draw {drawn}", stream.missing);
            ("drawing stops before every kind has come up", detail)
        } else {
            let needed: usize = stream.lengths[..inputs.trials].iter().sum();
            let detail = format!("{needed} draws were enough, but it made {drawn}");
            ("drawing goes on after every kind has come up", detail)
        };
        Some(Finding::new(cause).detail(detail))
    }

    fn describe(&self, run: usize) -> String {
        const SHOWN: usize = 60;
        let (Inputs { kinds, trials }, cards) = (self.collector.inputs[run], &self.streams[run].cards);
        let asked = if self.collector.part.repeats {
            format!("M = {kinds}, trials = {trials}")
        } else {
            format!("M = {kinds}")
        };
        let more = if cards.len() > SHOWN { " …" } else { "" };
        if cards.is_empty() {
            asked
        } else {
            format!(
                "{asked}; the kinds drawn, from 0: {}{more}",
                joined(&cards[..cards.len().min(SHOWN)], " ")
            )
        }
    }
}
