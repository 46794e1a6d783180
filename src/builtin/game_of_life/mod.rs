//! Game of Life: the generations are recovered from the canvas and compared with the reference's.

mod controls;
mod extras;
mod figures;
mod history;
mod inputs;
mod recording;
mod reference;
mod ruling;
mod seed;
mod start;
#[cfg(test)]
mod tests;

use anyhow::Result;

use self::controls::{Controls, InputEffect};
use self::history::History;
use self::inputs::{CHANGES, Setup};
use self::recording::{LifeRecorder, LifeRecording};
use self::reference::generations;
use self::start::{Start, lacks_argument, lacks_file};
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::model::{BadInput, Ending, Finding, Outcome};
use crate::read::tidy;

/// The size that is tried first, and those for a program whose glider does not fit on it, or that refuses it.
const SIDES: [usize; 5] = [14, 28, 56, 20, 10];
const GROWTH: usize = CHANGES[0] as usize;
/// With all draws alike, random cells vanish or fall in one place, and a glider among them stands clear.
const STEADY_DRAWS: [f64; 3] = [0.999, 0.001, 0.6];
/// The grid for a program that stops after a fixed number of generations.
const SMALLEST: usize = 10;

pub struct Life;

impl Grader for Life {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        let mut typed = console.args.join(" ");
        if typed.is_empty() {
            write!(console.output, "Size of the grid: ")?;
            console.output.flush()?;
            console.read_line(&mut typed)?;
            writeln!(console.output)?;
        }
        let side = tidy(&typed).trim().parse().ok().filter(|side| (3..=200).contains(side));
        let side = side
            .ok_or_else(|| BadInput::error("game-of-life takes a size from 3 to 200: for example `-- 8`"))?;
        Ok(generations(side).try_for_each(|text| console.output.write_all(text.as_bytes()))?)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let recorder = &mut LifeRecorder { task, lab, doubt: None };
        let (controls, small) = first_recording(recorder, sheet)?;
        ruling::judge_ending(&small, sheet);
        let Some(history) = &small.history else {
            ruling::judge_absence(&small, sheet);
            return Ok(());
        };
        judge_glider(recorder, &controls, &small, history, sheet)?;
        ruling::judge_colour(&small, history, sheet);
        ruling::judge_steps(&small, history, sheet);
        if sheet.is_settled() {
            return Ok(());
        }
        judge_other_sizes(recorder, &controls, &small, sheet)?;
        if controls.skips_first_argument(recorder)? {
            let finding = Finding::new("the first argument is needed, but never used");
            sheet.fail("size", finding.detail("the first argument is `args[0]`").on(&small.run));
        }
        if sheet.is_settled() {
            return Ok(());
        }
        if controls.count(InputEffect::Size) == 2 {
            let oblong = controls.setup([small.side, small.side + 5], false);
            judge_more(&recorder.record(&controls.start.script, "-oblong", &oblong)?, sheet);
        }
        extras::judge_fading(history, sheet);
        let fuller = extras::judge_inputs(recorder, &controls, sheet)?;
        // A challenge that goes wrong costs only its own credit, but a dense seed that was taken must follow the rule.
        if let Some(controls) = fuller.iter().chain([&controls]).find(|controls| controls.takes_cells()) {
            let setup = controls.setup([small.side + GROWTH; 2], true);
            let crowded = recorder.record(&controls.start.script, "-crowded", &setup)?;
            if crowded.history.as_ref().is_some_and(|history| history.generations[0].live.len() > 10) {
                judge_more(&crowded, sheet);
            }
        }
        Ok(())
    }
}

/// The first size on which the program gets going.
fn first_recording(
    recorder: &mut LifeRecorder<'_>,
    sheet: &mut Sheet<'_>,
) -> Result<(Controls, LifeRecording)> {
    let start = Start::find(recorder, SIDES[0])?;
    let mut controls = Controls::learn(recorder, start)?;
    let mut first = controls.record(recorder, SIDES[0])?;
    let has_life = first.history.is_some();
    let last_side = match has_life {
        _ if first.shows_glider() || matches!(first.run.ending, Ending::Limit(_)) => 0,
        false if first.is_refused() => SIDES.len() - 1,
        false => 2,
        true => usize::from(first.run.draw_count == 0),
    };
    let is_better = |other: &LifeRecording| other.shows_glider() || (!has_life && other.history.is_some());
    for &side in &SIDES[1..=last_side] {
        let start = Start::find(recorder, side)?;
        if is_better(&start.probe) {
            let other_controls = Controls::learn(recorder, start)?;
            let other = other_controls.record(recorder, side)?;
            if is_better(&other) {
                note_side(side, sheet);
                (controls, first) = (other_controls, other);
                break;
            }
        }
    }
    controls.prolong(recorder, &mut first)?;
    recorder.doubt = doubt(recorder.task, &controls, &first).map(str::to_owned);
    first.run.guess = first.run.guess.or_else(|| recorder.doubt.clone());
    Ok((controls, first))
}

/// Why the lack of a glider may be the fault of our input.
fn doubt(task: &Task<'_>, controls: &Controls, first: &LifeRecording) -> Option<&'static str> {
    let probe = &controls.start.probe;
    let takes_seed = probe.shows_glider() || probe.may_want_cells || controls.count(InputEffect::Place) > 0;
    // An argument that the program cannot do without may have to be a word.
    let is_idle = first.history.is_none() && !first.has_painted && first.run.ending.is_clean();
    let is_declined = first.is_refused() || is_idle && first.run.args.len() > 1;
    if first.shows_glider() || first.is_random() {
        None
    } else if first.has_polled {
        Some("it may wait for a key or a click")
    } else if lacks_file(first) {
        Some("it wants the name of a file")
    } else if takes_seed || first.history.is_none() && controls.start.withholds_side() {
        Some("the numbers that it asks for could only be guessed")
    } else if lacks_argument(first) || is_declined && task.work.target.text.contains("StdDraw.") {
        Some("it took none of the inputs that were tried")
    } else {
        None
    }
}

fn note_side(side: usize, sheet: &mut Sheet<'_>) {
    sheet.note(format!(
        "A grid of {} does not suit the program, so it was graded on one of {side}.",
        SIDES[0]
    ));
}

/// Random cells may touch the glider on one seed and not on another, which must not change the verdict.
fn judge_glider(
    recorder: &mut LifeRecorder<'_>,
    controls: &Controls,
    small: &LifeRecording,
    history: &History,
    sheet: &mut Sheet<'_>,
) -> Result<()> {
    for unit in STEADY_DRAWS.into_iter().filter(|_| !small.shows_glider() && small.run.draw_count > 0) {
        let setup = Setup { draws: Some(unit), ..controls.setup([small.side + GROWTH; 2], false) };
        if recorder.probe(&mut controls.start.script.typist(), &setup)?.shows_glider() {
            sheet.pass("glider");
            return Ok(());
        }
    }
    ruling::judge_glider(small, history, sheet);
    Ok(())
}

/// Rules on the size and the edges, with a larger grid, and a smaller one if no edge is met otherwise.
fn judge_other_sizes(
    recorder: &mut LifeRecorder<'_>,
    controls: &Controls,
    small: &LifeRecording,
    sheet: &mut Sheet<'_>,
) -> Result<()> {
    let task = recorder.task;
    let Some(other) = other_size(recorder, controls, small.side)? else {
        let detail = format!("it takes {}, and turns down the sizes near that", small.side);
        sheet.review("size", Finding::new("no second size could be tried").detail(detail));
        small.history.iter().for_each(|history| ruling::judge_edge(task, small, history, false, sheet));
        return Ok(());
    };
    let mut fault = ruling::size_fault(small, &other);
    let is_sized = fault.is_none();
    // A program may put a size of its own in place of one that it finds too small.
    if !is_sized && small.side == SIDES[0] && other.history.is_some() {
        let [roomy, roomier] = [0, GROWTH].map(|growth| controls.record(recorder, SIDES[1] + growth));
        if ruling::size_fault(&roomy?, &roomier?).is_none() {
            note_side(SIDES[1], sheet);
            fault = None;
        }
    }
    match fault {
        Some(_) if other.history.is_none() => sheet.absent("size", &other.run, "a grid of another size"),
        Some(_) if has_size_menu(recorder, controls)? => {
            sheet.review("size", Finding::new("the size can only be picked from a few").on(&other.run));
        }
        fault => sheet.judge("size", fault.map_or(Ok(()), Err)),
    }
    small.history.iter().for_each(|history| ruling::judge_edge(task, small, history, is_sized, sheet));
    let mut more = vec![other];
    if sheet.outcome("edges").is_none() && small.side == SIDES[0] {
        let smallest = controls.record(recorder, SMALLEST)?;
        more.extend(smallest.history.as_ref().is_some_and(History::is_gliding).then_some(smallest));
    }
    for recording in &more {
        judge_more(recording, sheet);
        if let Some(history) = &recording.history {
            if recording.run.draw_count == 0 {
                ruling::judge_glider(recording, history, sheet);
            }
            ruling::judge_edge(task, recording, history, is_sized, sheet);
        }
    }
    if sheet.outcome("edges").is_none() && sheet.outcome("rule") == Some(Outcome::Pass) {
        let finding = Finding::new("the program stops before the glider meets an edge");
        let detail = format!("it shows {} generations", small.generations());
        sheet.fail("edges", finding.detail(detail).on(&small.run));
    }
    Ok(())
}

/// Whether another choice at a prompt gives a grid of another size, and not of the number chosen.
fn has_size_menu(recorder: &mut LifeRecorder<'_>, controls: &Controls) -> Result<bool> {
    let Start { script, setup, probe } = &controls.start;
    let side = |probe: &LifeRecording| {
        let room = probe.history.as_ref().filter(|history| history.is_gliding())?.reading.room[0];
        Some(room[1] - room[0])
    };
    let first_typed =
        controls.start.typed().first().map(|input| ["1", "2"].map(|key| setup.with(*input, key)));
    let by_number = first_typed.into_iter().flatten().map(|setup| (script.clone(), setup));
    for (script, setup) in
        script.variants().into_iter().map(|script| (script, setup.clone())).chain(by_number)
    {
        let other = side(&recorder.probe(&mut script.typist(), &setup)?);
        if other.zip(side(probe)).is_some_and(|(other, own)| other > 7.0 && (other - own).abs() > 2.0) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The run on the first other size that the program does not turn down.
fn other_size(
    recorder: &mut LifeRecorder<'_>,
    controls: &Controls,
    side: usize,
) -> Result<Option<LifeRecording>> {
    let mut recordings =
        CHANGES.iter().map(|change| controls.record(recorder, side.saturating_add_signed(*change)));
    recordings.find(|recording| !recording.as_ref().is_ok_and(LifeRecording::is_refused)).transpose()
}

/// Rules on a further run's ending and steps.
fn judge_more(recording: &LifeRecording, sheet: &mut Sheet<'_>) {
    if !recording.is_refused() {
        ruling::judge_ending(recording, sheet);
    }
    if let Some(history) = &recording.history {
        ruling::judge_steps(recording, history, sheet);
    }
}
