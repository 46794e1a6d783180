//! Holding a collector to the draws that it made.

use super::Part;
use super::reference::count_line;
use super::session::{Inputs, Session, USUAL_KINDS};
use super::stream::{Mapping, Stream};
use crate::assignment::Sheet;
use crate::builtin::answer::question::{Miss, Question, miss, under_any};
use crate::builtin::answer::runs::fail_unless_cut_short;
use crate::builtin::arrays::joined;
use crate::model::{Finding, Run};
use crate::read::{self, Mention, Page, Rounding};

/// The largest deck that is tried as the one that a program has built in.
const LARGEST_FIXED_DECK: usize = 100;

/// One way of reading all the draws of a session.
pub struct Reading<'a> {
    session: &'a Session<'a>,
    mapping: Mapping,
    /// The number of kinds that the program uses, whatever it is told.
    fixed: Option<usize>,
    streams: Vec<Stream>,
}

impl<'a> Reading<'a> {
    fn new(session: &'a Session<'a>, mapping: Mapping, fixed: Option<usize>) -> Self {
        let stream = |(run, inputs): (&Run, &Inputs)| Stream::of(run, fixed.unwrap_or(inputs.kinds), mapping);
        Self {
            session,
            mapping,
            fixed,
            streams: session.runs.all.iter().zip(&session.inputs).map(stream).collect(),
        }
    }

    /// The reading that explains when the program stops drawing, if one does.
    pub fn by_stopping(session: &'a Session<'a>) -> Option<Self> {
        let fits = |deck: &usize| {
            session.runs.all.len() > 3
                && session.runs.all.iter().all(|run| Stream::of(run, *deck, Mapping::Scaled).is_whole())
        };
        if let Some(deck) = (2..=LARGEST_FIXED_DECK).find(fits) {
            return Some(Self::new(session, Mapping::Scaled, Some(deck)));
        }
        let readings = [Mapping::Scaled, Mapping::Remainder, Mapping::Rounded]
            .map(|mapping| Self::new(session, mapping, None));
        // With 13 kinds or more, draws read wrongly end like this about once in twenty runs.
        readings.into_iter().find(|reading| {
            let telling =
                reading.streams.iter().zip(&session.inputs).filter(|(_, inputs)| inputs.kinds >= USUAL_KINDS);
            let fitting = telling.clone().filter(|(stream, _)| stream.ends_on_new && stream.missing <= 1);
            3 * fitting.count() >= 2 * telling.count().max(1)
        })
    }

    /// The reading under which every answer is right, though the program may draw on after it.
    pub fn by_answers(session: &'a Session<'a>, part: &Part, pages: &[Page]) -> Option<Self> {
        let offers = read::offered(pages, part.label);
        Mapping::FAIR
            .into_iter()
            .map(|mapping| Self::new(session, mapping, None))
            .find(|reading| reading.miss(&offers).is_none())
    }

    fn truth(&self, run: usize) -> Option<f64> {
        let inputs = self.session.inputs[run];
        if self.fixed.unwrap_or(inputs.kinds) == 1 {
            Some(1.0)
        } else {
            self.streams[run].mean(inputs.trials)
        }
    }

    fn miss(&self, offers: &[Vec<Mention>]) -> Option<Miss> {
        under_any([Rounding::Nearest, Rounding::Down].map(|rounding| {
            miss(offers, |run, number| self.truth(run).is_some_and(|truth| number.shows(truth, rounding)))
        }))
    }

    /// Rules on every check of the part.
    pub fn rule(&self, part: &Part, pages: &[Page], sheet: &mut Sheet<'_>) {
        let runs: Vec<&Run> = self.session.runs.all.iter().collect();
        let ignored = self.fixed.map(|deck| {
            Finding::new("the number of kinds is fixed in the program")
                .detail(format!("it always collects {deck}"))
        });
        sheet.judge("input", ignored.map_or(Ok(()), |finding| Err(finding.on(runs[0]))));
        let uneven = Finding::new("the kinds are not equally likely")
            .detail("rounding gives the first and the last half the chance of the others");
        let is_even = self.mapping != Mapping::Rounded;
        sheet.judge("kinds", is_even.then_some(()).ok_or_else(|| uneven.on(runs[runs.len() - 1])));

        let missed = self.miss(&read::offered(pages, part.label));
        let wrong_stop =
            missed.as_ref().and_then(|_| (0..runs.len()).find_map(|run| Some((run, self.wrong_stop(run)?))));
        if let Some((run, finding)) = wrong_stop {
            fail_unless_cut_short(sheet, part.simulation, runs[run], finding.input(self.describe(run)));
            return sheet.block(part.answer);
        }
        sheet.pass(part.simulation);
        let question = Question { check: part.answer, what: part.what, runs: &runs, pages };
        question.rule(sheet, missed, |run, shown| self.explain(part, run, shown.value));
    }

    /// The finding for a wrong answer, and the right line.
    fn explain(&self, part: &Part, run: usize, shown: f64) -> (Finding, String) {
        let truth = self.truth(run).unwrap_or_default();
        let cause = match shown - truth {
            1.0 => format!("{} is one too high", part.what),
            -1.0 => format!("{} is one too low", part.what),
            _ => format!("the number reported is not {}", part.what),
        };
        let right = (truth * 1000.0).round() / 1000.0;
        let finding = Finding::new(cause).detail(format!("it shows {shown}, but its own draws give {right}"));
        let line = if self.session.repeats { right.to_string() } else { count_line(truth as u64) };
        (finding.input(self.describe(run)), line)
    }

    /// How the draws of a run differ from the collections that were asked for.
    fn wrong_stop(&self, run: usize) -> Option<Finding> {
        let (stream, inputs) = (&self.streams[run], self.session.inputs[run]);
        let (done, drawn) = (stream.collections.len(), self.session.runs.all[run].draw_count);
        if inputs.kinds == 1 || (stream.is_whole() && done == inputs.trials) {
            return None;
        }
        let (cause, detail) = if self.session.repeats && stream.is_whole() {
            (
                "the wrong number of trials is simulated",
                format!("its draws complete {done}, not {}", inputs.trials),
            )
        } else if done < inputs.trials {
            let detail = format!("{} still missing after draw {drawn}", stream.missing);
            ("drawing stops before every kind has come up", detail)
        } else {
            let needed: usize = stream.collections[..inputs.trials].iter().sum();
            let detail = format!("{needed} draws were enough, but it made {drawn}");
            ("drawing goes on after every kind has come up", detail)
        };
        Some(Finding::new(cause).detail(detail))
    }

    fn describe(&self, run: usize) -> String {
        const SHOWN: usize = 60;
        let (Inputs { kinds, trials }, cards) = (self.session.inputs[run], &self.streams[run].cards);
        let asked = if self.session.repeats {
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
