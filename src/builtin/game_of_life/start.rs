//! Finds by experiment the replies and the arguments with which a program shows a glider.

use anyhow::Result;

use super::inputs::{
    ARGUMENTS, CELL_FORMATS, FirstValue, OPTIONAL_FIVES, OPTIONAL_OTHERS, OWN_SEED, Setup, TYPED_SEED, WORD,
    WORD_ARGUMENTS, needs,
};
use super::recording::{LifeRecorder, LifeRecording};
use super::reference::GLIDER;
use crate::dialogue::{self, Fit, NAMES, Script};
use crate::kinds::drawing::cells::FollowEnd;
use crate::model::{Ending, Stream};

const GLIDER_SHOWN: Fit = Fit::Understood(1);
pub const GLIDING: Fit = Fit::Understood(2);
/// More generations than there are keys to try, so that a key which ends the run is not taken for one that goes on.
const LONG_ENOUGH: usize = 12;
const MOST_LIST_ENDS: usize = 5;
const MOST_WORDS: usize = 12;

/// One way to start the program, and the short run that it gave.
pub struct Start {
    pub script: Script,
    pub setup: Setup,
    pub probe: LifeRecording,
}

pub fn fit(probe: &LifeRecording) -> Fit {
    match &probe.history {
        // A size that is a mere guess can hide a crash, which is no reason to prefer it.
        None => Fit::Unclear(usize::from(probe.run.guess.is_none())),
        Some(_) if !probe.shows_glider() => Fit::Understood(0),
        Some(history) if !history.is_gliding() => GLIDER_SHOWN,
        Some(history) if history.end != FollowEnd::Complete && history.generations.len() < LONG_ENOUGH => {
            GLIDING
        }
        Some(_) => Fit::Complete,
    }
}

impl Start {
    /// The size alone is tried first, then more arguments or a typed seed, and then optional arguments.
    pub fn find(recorder: &mut LifeRecorder<'_>, side: usize) -> Result<Self> {
        let setup = Setup::new(OWN_SEED, side, CELL_FORMATS[0]);
        let mut start = Self::learn(recorder, setup.clone(), &[&[0]], &fit)?;
        if fit(&start.probe) < GLIDER_SHOWN && start.typed().is_empty() {
            let other = Self::learn(recorder, setup.clone(), ARGUMENTS, &fit)?;
            if fit(&other.probe) > fit(&start.probe).max(Fit::Unclear(1)) || other.is_further_than(&start) {
                start = other;
            }
        }
        if fit(&start.probe) < GLIDER_SHOWN && start.typed().is_empty() {
            start = Self::with_word(recorder, &setup)?.unwrap_or(start);
        }
        if fit(&start.probe) < GLIDER_SHOWN && !start.probe.run.transcript.only(Stream::In).is_empty() {
            start = start.with_typed_seed(recorder, &|_| true)?.unwrap_or(start);
        }
        start.part_arguments(recorder)?;
        if fit(&start.probe) >= GLIDING && start.setup.samples == OWN_SEED && start.typed().is_empty() {
            start.add_optional_arguments(recorder)?;
        }
        Ok(start)
    }

    /// The inputs that the program asks for.
    pub fn typed(&self) -> Vec<usize> {
        self.script.questions().into_iter().map(|(input, _)| input).collect()
    }

    /// Whether the first number that the program asks for got a value that is no likely size.
    pub fn withholds_side(&self) -> bool {
        self.typed().first().is_some_and(|input| self.setup.samples[*input] != FirstValue::Side)
    }

    /// Keeps an argument from sharing its input with a prompt: it goes if it is not needed, or else gets its own.
    fn part_arguments(&mut self, recorder: &mut LifeRecorder<'_>) -> Result<()> {
        let (mut used, mut bare) = (self.typed(), self.script.clone());
        let (typed, arguments) = (used.clone(), std::mem::take(&mut bare.arguments));
        if self.probe.history.is_none() || !arguments.iter().any(|input| typed.contains(input)) {
            return Ok(());
        }
        let probe = recorder.probe(&mut bare.typist(), &self.setup)?;
        if outline(&probe) == outline(&self.probe) && probe.run.transcript == self.probe.run.transcript {
            (self.script, self.probe) = (bare, probe);
            return Ok(());
        }
        used.extend(arguments);
        for input in self.script.arguments.iter_mut().filter(|input| typed.contains(input)) {
            let samples = self.setup.samples;
            *input = (0..samples.len())
                .find(|at| samples[*at] == samples[*input] && !used.contains(at))
                .unwrap_or(*input);
            used.push(*input);
        }
        Ok(())
    }

    /// Whether it gets past a crash for want of arguments, if only to crash further on.
    fn is_further_than(&self, other: &Self) -> bool {
        let (own, others) = (&self.probe, &other.probe);
        others.history.is_none()
            && !others.has_painted
            && (own.has_painted || !self.typed().is_empty() || lacks_argument(others) && !lacks_argument(own))
    }

    fn learn(
        recorder: &mut LifeRecorder<'_>,
        setup: Setup,
        arguments: &[&[usize]],
        fit: &dyn Fn(&LifeRecording) -> Fit,
    ) -> Result<Self> {
        let (script, probe) = dialogue::learn_with(&needs(setup.samples, arguments), |typist| {
            let probe = recorder.probe(typist, &setup)?;
            let fit = fit(&probe);
            Ok((probe, fit))
        })?;
        Ok(Self { script, setup, probe })
    }

    /// A start that shows a glider when an argument is one of the words that the code looks for.
    fn with_word(recorder: &mut LifeRecorder<'_>, setup: &Setup) -> Result<Option<Self>> {
        let words: Vec<String> = recorder.lab.compared_words().iter().take(MOST_WORDS).cloned().collect();
        for word in words {
            let start = Self::learn(recorder, setup.with(WORD, word), WORD_ARGUMENTS, &fit)?;
            if fit(&start.probe) >= GLIDER_SHOWN {
                return Ok(Some(start));
            }
        }
        Ok(None)
    }

    /// A start at which a glider is typed in, or any other that shows one and `is_wanted`.
    pub fn with_typed_seed(
        &self,
        recorder: &mut LifeRecorder<'_>,
        is_wanted: &dyn Fn(&LifeRecording) -> bool,
    ) -> Result<Option<Self>> {
        let nearness = |probe: &LifeRecording| match fit(probe) {
            fit if fit >= GLIDER_SHOWN && is_wanted(probe) => fit,
            _ => Fit::Unclear(probe.coordinates),
        };
        let arguments = [0, 4, 5].get(..self.script.arguments.len()).unwrap_or(&[0]);
        let mut splits = self.probe.splits;
        for format in CELL_FORMATS {
            let setup = Setup::new(TYPED_SEED, self.setup.side, format);
            let mut start = Self::learn(recorder, setup.clone(), &[arguments], &nearness)?;
            for list_end in 1..MOST_LIST_ENDS {
                let setup = Setup { list_end, ..setup.clone() };
                let may_help = start.script.fit < GLIDER_SHOWN && start.probe.coordinates >= 2 * GLIDER.len();
                // Only the learnt reads are answered, so one that follows the list stops the run.
                let is_taken = |probe: LifeRecording| {
                    probe.shows_glider() || probe.run.ending.is_clean() && !start.probe.run.ending.is_clean()
                };
                if may_help && is_taken(recorder.probe(&mut start.script.typist(), &setup)?) {
                    start = Self::learn(recorder, setup, &[arguments], &nearness)?;
                }
            }
            splits |= start.probe.splits;
            if start.script.fit >= GLIDER_SHOWN {
                return Ok(Some(start));
            } else if !splits {
                break;
            }
        }
        Ok(None)
    }

    /// Adds the first further arguments that change the run, and leave its glider whole.
    fn add_optional_arguments(&mut self, recorder: &mut LifeRecorder<'_>) -> Result<()> {
        let mut takes_more = false;
        for (at, more) in OPTIONAL_FIVES.into_iter().chain(OPTIONAL_OTHERS).enumerate() {
            if at == OPTIONAL_FIVES.len() && !takes_more {
                break;
            }
            let mut script = self.script.clone();
            script.arguments.extend(more.iter().filter(|input| !self.script.arguments.contains(input)));
            let probe = recorder.probe(&mut script.typist(), &self.setup)?;
            if outline(&probe) != outline(&self.probe) {
                takes_more = true;
                if fit(&probe) >= GLIDING {
                    (self.script, self.probe) = (script, probe);
                    break;
                }
            }
        }
        Ok(())
    }
}

/// Enough of a run to tell it from one that took other input.
fn outline(probe: &LifeRecording) -> impl PartialEq + use<> {
    let first =
        probe.history.as_ref().map(|history| (history.reading.room, history.generations[0].live.clone()));
    (first, probe.generations(), probe.strokes, probe.run.paused_ms)
}

/// Whether the run crashed on an argument that it was not given.
pub fn lacks_argument(probe: &LifeRecording) -> bool {
    let (count, Ending::Threw(thrown)) = (probe.run.args.len(), &probe.run.ending) else { return false };
    count > 0 && thrown.message == format!("Index {count} out of bounds for length {count}")
}

/// Whether the run crashed on opening a file that one of our numbers was taken to name.
pub fn lacks_file(probe: &LifeRecording) -> bool {
    let Ending::Threw(thrown) = &probe.run.ending else { return false };
    [".FileNotFoundException", ".NoSuchFileException"].iter().any(|class| thrown.class.ends_with(class))
        && (thrown.message.starts_with(|letter: char| letter.is_ascii_digit())
            || NAMES.iter().any(|name| thrown.message.starts_with(name)))
}
