//! What each of a program's inputs does, which shows when its value is changed.

use anyhow::Result;

use super::history::History;
use super::inputs::{FIVE, FirstValue, Setup};
use super::recording::{LifeRecorder, LifeRecording};
use super::reference::gliders;
use super::seed::coordinates;
use super::start::{GLIDING, Start, fit};
use crate::kinds::drawing::cells::{FollowEnd, LiveCell};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputEffect {
    Size,
    Generations,
    Speed,
    /// It moves the seed.
    Place,
    /// A short run shows none. It may still be a side, of which the program takes the shorter.
    Hidden,
    /// The program refuses other values, or shows nothing with them.
    Unknown,
}

pub struct Controls {
    pub start: Start,
    /// The inputs that the program takes, in order.
    effects: Vec<(usize, InputEffect)>,
}

impl Controls {
    pub fn learn(recorder: &mut LifeRecorder<'_>, mut start: Start) -> Result<Self> {
        let mut effects: Vec<(usize, InputEffect)> = Vec::new();
        for input in start.script.arguments.iter().copied().chain(start.typed()) {
            if effects.iter().all(|(known, _)| *known != input) {
                effects.push((input, effect_of(recorder, &start, input)?));
            }
        }
        // A side that was given some other number leaves too little room to see what the rest do.
        let sides = effects.iter().filter(|(_, effect)| *effect == InputEffect::Size);
        let setup = sides.fold(start.setup.clone(), |setup, (input, _)| setup.with(*input, setup.side));
        if setup.values != start.setup.values {
            let probe = recorder.probe(&mut start.script.typist(), &setup)?;
            if probe.history.is_some() {
                (start.setup, start.probe) = (setup, probe);
                return Self::learn(recorder, start);
            }
        }
        // On a canvas with room to spare, the size shows only in a long run.
        if effects.iter().all(|(_, effect)| *effect != InputEffect::Size) {
            let may_be_side = |(input, effect): &&mut (usize, InputEffect)| {
                start.setup.samples[*input] != FirstValue::Cells && *effect != InputEffect::Speed
            };
            let likeliest = effects
                .iter_mut()
                .filter(may_be_side)
                .min_by_key(|(_, effect)| *effect == InputEffect::Generations);
            likeliest.into_iter().for_each(|(_, effect)| *effect = InputEffect::Size);
        }
        Ok(Self { start, effects })
    }

    pub fn count(&self, wanted: InputEffect) -> usize {
        self.effects.iter().filter(|(_, effect)| *effect == wanted).count()
    }

    pub fn takes_cells(&self) -> bool {
        self.effects.contains(&(self.start.setup.cells_input(), InputEffect::Place))
    }

    /// Whether the program wants a first argument, and then runs the same with any number or word there.
    pub fn skips_first_argument(&self, recorder: &mut LifeRecorder<'_>) -> Result<bool> {
        let Start { script, setup, probe } = &self.start;
        let [first, _, ..] = script.arguments[..] else { return Ok(false) };
        if !self.effects.contains(&(first, InputEffect::Hidden)) || !recorder.lab.compared_words().is_empty()
        {
            return Ok(false);
        }
        let other = recorder.probe(&mut script.typist(), &setup.with(first, "x"))?;
        Ok(fit(&other) == fit(probe) && other.run.transcript == probe.run.transcript)
    }

    /// The inputs for a grid of this many rows and columns. A program that asks for one side gets the rows.
    pub fn setup(&self, [rows, columns]: [usize; 2], is_crowded: bool) -> Setup {
        let mut setup = Setup { side: rows, is_crowded, ..self.start.setup.clone() };
        let (mut side, cells) = (rows, coordinates(&setup).len() / 2);
        for &(input, effect) in &self.effects {
            let value = match (effect, setup.samples[input]) {
                (InputEffect::Size, _) => std::mem::replace(&mut side, columns),
                (InputEffect::Hidden, FirstValue::Side) => rows,
                (InputEffect::Generations, _) => generations_asked(rows),
                (InputEffect::Place, FirstValue::Side) => 3,
                (InputEffect::Unknown, FIVE) if is_crowded => cells,
                _ => continue,
            };
            setup.values[input] = value.to_string();
        }
        setup
    }

    pub fn record(&self, recorder: &mut LifeRecorder<'_>, side: usize) -> Result<LifeRecording> {
        let mut setup = self.setup([side; 2], false);
        let mut recording = recorder.record(&self.start.script, "", &setup)?;
        // A program may have a limit on generations. It is then given round numbers below ours.
        let limited = self.effects.iter().find(|(_, effect)| *effect == InputEffect::Generations);
        for most in [100, 50].into_iter().filter(|most| *most < generations_asked(side)) {
            let Some((input, _)) = limited.filter(|_| recording.history.is_none()) else { break };
            setup.values[*input] = most.to_string();
            recording = recorder.record(&self.start.script, "", &setup)?;
        }
        Ok(recording)
    }

    /// For a program that asks now and then whether to go on: keeps to the reply that shows the most.
    pub fn prolong(&mut self, recorder: &mut LifeRecorder<'_>, recording: &mut LifeRecording) -> Result<()> {
        for script in self.start.script.variants() {
            if !recording.ends_early() {
                break;
            }
            let usual = std::mem::replace(&mut self.start.script, script);
            let other = self.record(recorder, recording.side)?;
            if other.generations() > recording.generations() && other.shows_glider() {
                *recording = other;
            } else {
                self.start.script = usual;
            }
        }
        Ok(())
    }
}

/// Enough for the glider to cross the grid.
pub fn generations_asked(side: usize) -> usize {
    5 * side
}

fn effect_of(recorder: &mut LifeRecorder<'_>, start: &Start, input: usize) -> Result<InputEffect> {
    let mut effect = InputEffect::Unknown;
    for value in start.setup.other_values(input) {
        if effect == InputEffect::Unknown {
            effect = effect_with(recorder, start, input, &value)?;
        }
    }
    // A count of generations shows only when it is small.
    if matches!(effect, InputEffect::Unknown | InputEffect::Hidden) {
        let lowered = effect_with(recorder, start, input, "3")?;
        effect = if matches!(lowered, InputEffect::Unknown | InputEffect::Hidden) { effect } else { lowered };
    }
    Ok(effect)
}

fn effect_with(
    recorder: &mut LifeRecorder<'_>,
    start: &Start,
    input: usize,
    value: &str,
) -> Result<InputEffect> {
    let (one, Some(before)) = (&start.probe, &start.probe.history) else { return Ok(InputEffect::Unknown) };
    let other = &recorder.probe(&mut start.script.typist(), &start.setup.with(input, value))?;
    let Some(after) = &other.history else { return Ok(InputEffect::Unknown) };
    let number = |text: &str| text.parse::<f64>().unwrap_or_default();
    let change = number(value) - number(&start.setup.values[input]);
    let length =
        |history: &History, axis: usize| history.reading.room[axis][1] - history.reading.room[axis][0];
    let is_moved = is_elsewhere(before, after, <[LiveCell]>::to_vec);
    Ok(if (0..2).any(|axis| (length(after, axis) - length(before, axis)) / change > 0.4) {
        InputEffect::Size
    } else if is_moved {
        // Where there are random cells, the input may set only how many.
        let is_seed = (one.run.draw_count == 0
            || is_elsewhere(before, after, |live| gliders(live).collect()))
            && (other.shows_glider() || !one.shows_glider() && one.run.draw_count == 0);
        if is_seed { InputEffect::Place } else { InputEffect::Unknown }
    } else if before.end == FollowEnd::Unfinished && other.generations() != one.generations() {
        InputEffect::Generations
    } else if is_paced(one, other) {
        InputEffect::Speed
    } else if fit(other) >= fit(one).min(GLIDING) {
        InputEffect::Hidden
    } else {
        InputEffect::Unknown
    })
}

/// Whether two runs show the same, with other pauses.
pub fn is_paced(one: &LifeRecording, other: &LifeRecording) -> bool {
    let frames = |probe: &LifeRecording| probe.history.as_ref().map(|history| history.reading.frames.len());
    let [short, long] = [u64::min, u64::max].map(|pick| pick(one.run.paused_ms, other.run.paused_ms));
    // Text is cut off by its length, which may leave one pause more or less.
    let slack = if one.has_painted { 0 } else { long / 20 };
    (one.strokes, frames(one)) == (other.strokes, frames(other)) && long - short > slack
}

/// Whether these cells of the first generations lie in different places on the canvas.
fn is_elsewhere(one: &History, other: &History, picked: fn(&[LiveCell]) -> Vec<LiveCell>) -> bool {
    let places = |history: &History| {
        let room = history.reading.room;
        let cells = picked(&history.generations[0].live).into_iter();
        cells.flat_map(|cell| [0, 1].map(|axis| f64::from(cell[axis]) - room[axis][0])).collect::<Vec<_>>()
    };
    let (one, other) = (places(one), places(other));
    one.len() != other.len() || one.iter().zip(other).any(|(one, other)| (one - other).abs() > 0.5)
}
