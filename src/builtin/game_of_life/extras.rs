//! The three challenges, each judged by what changes when its input does.

use anyhow::Result;

use super::controls::{Controls, InputEffect, is_paced};
use super::history::History;
use super::recording::{LifeRecorder, LifeRecording};
use crate::assignment::Sheet;
use crate::kinds::drawing::cells::holds;
use crate::model::{Ending, Finding, Stream};

pub fn judge_fading(history: &History, sheet: &mut Sheet<'_>) {
    let cause = match history.reading.fades.is_empty() {
        true => "cells that die are not shown faded",
        false => "only some of the cells that die are shown faded",
    };
    sheet.judge("fading", fades(history).then_some(()).ok_or(Finding::new(cause)));
}

/// Rules on the seed and the speed. Either may lie behind a choice in a menu, so each choice is tried.
/// Gives the controls of a start behind one, at which more numbers are typed.
pub fn judge_inputs(
    recorder: &mut LifeRecorder<'_>,
    plain: &Controls,
    sheet: &mut Sheet<'_>,
) -> Result<Option<Controls>> {
    let start = &plain.start;
    let (mut has_speeds, mut asks_more) = (false, false);
    for script in start.script.variants() {
        let probe = recorder.probe(&mut script.typist(), &start.setup)?;
        has_speeds |= is_paced(&start.probe, &probe);
        asks_more |=
            probe.run.guess.is_some() || (probe.history.is_none() && probe.run.ending == Ending::Stopped);
    }
    let numbers =
        |probe: &LifeRecording| probe.run.transcript.only(Stream::In).matches(char::is_numeric).count();
    let is_fuller = |probe: &LifeRecording| probe.coordinates > 0 || numbers(probe) > numbers(&start.probe);
    let may_hide_more = (asks_more || start.probe.splits) && !plain.takes_cells();
    let fuller = if may_hide_more { start.with_typed_seed(recorder, &is_fuller)? } else { None };
    let fuller = fuller.map(|start| Controls::learn(recorder, start)).transpose()?;
    let has = |effect: InputEffect| fuller.iter().chain([plain]).any(|controls| controls.count(effect) > 0);

    if has(InputEffect::Place) {
        sheet.pass("seed-input");
    } else if asks_more && fuller.is_none() {
        sheet.review(
            "seed-input",
            Finding::new("the program offers a choice whose questions could not be answered"),
        );
    } else {
        sheet.fail("seed-input", Finding::new("no input chooses where the first live cells are"));
    }
    if has(InputEffect::Speed) || has_speeds {
        sheet.pass("speed-input");
    } else if start.probe.has_polled {
        sheet.review(
            "speed-input",
            Finding::new("the program reads keys or the mouse, which may set its speed"),
        );
    } else {
        sheet.fail("speed-input", Finding::new("no input sets the speed"));
    }
    Ok(fuller)
}

/// Whether nearly every cell that dies takes a colour of its own, around the time of its death.
fn fades(history: &History) -> bool {
    let deaths = history.generations.windows(3).flat_map(|frames| {
        let died = frames[0].live.iter().filter(|cell| !holds(&frames[1].live, cell));
        died.map(|cell| {
            history
                .reading
                .fades
                .iter()
                .any(|(time, faded)| faded == cell && (frames[0].time..frames[2].time).contains(time))
        })
    });
    let faded: Vec<bool> = deaths.take(40).collect();
    !faded.is_empty() && faded.iter().filter(|&&is_faded| is_faded).count() * 10 >= faded.len() * 9
}
