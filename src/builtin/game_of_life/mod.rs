//! Game of Life: the generations are recovered from the canvas and compared with the reference's.

mod arguments;
mod extras;
mod figures;
pub mod frames;
mod history;
mod recording;
pub mod reference;
mod ruling;
mod seed;
mod setup;
#[cfg(test)]
mod tests;
mod topic;
mod typist;

use anyhow::Result;

use self::history::History;
use self::recording::{Recorder, Recording};
use self::reference::generations;
use self::setup::Setup;
use self::topic::Topic;
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::model::{BadInput, Ending, Finding, Outcome};
use crate::read::tidy;

/// The smaller of the two sizes that are compared. The later ones are for a program whose glider
/// does not fit on the earlier ones, or that refuses them.
const SIDES: [usize; 3] = [14, 28, 56];
/// How much larger the other size is.
const GROWTH: usize = 9;
/// The grid for a program that stops after a fixed number of generations.
const SMALLEST: usize = 10;

pub struct Life;

impl Grader for Life {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        let mut typed = console.args.join(" ");
        if typed.is_empty() {
            write!(console.output, "Size of the grid: ")?;
            console.output.flush()?;
            console.input.read_line(&mut typed)?;
            writeln!(console.output)?;
        }
        let side = tidy(&typed).trim().parse().ok().filter(|side| (3..=200).contains(side));
        let side = side
            .ok_or_else(|| BadInput::error("game-of-life takes a size from 3 to 200: for example `-- 8`"))?;
        Ok(generations(side).try_for_each(|text| console.output.write_all(text.as_bytes()))?)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let mut recorder = Recorder::new(task, lab);
        let small = first_recording(&mut recorder, sheet)?;
        ruling::judge_ending(&small, sheet);
        let Some(history) = &small.history else {
            ruling::judge_absence(&small, sheet);
            return Ok(());
        };
        ruling::judge_glider(task, &small, history, sheet);
        ruling::judge_colour(&small, history, sheet);
        ruling::judge_steps(&small, history, sheet);
        if sheet.is_settled() {
            return Ok(());
        }
        judge_other_sizes(task, &mut recorder, &small, history, sheet)?;
        if sheet.is_settled() {
            return Ok(());
        }
        if small.topics.iter().filter(|&&topic| topic == Topic::Side).count() == 2 {
            let side = small.setup.size[0];
            judge_more(&recorder.record("-oblong", Setup { size: [side, side + 5], ..small.setup })?, sheet);
        }
        judge_challenges(&mut recorder, &small, sheet)
    }
}

/// The first size on which the program gets going.
fn first_recording(recorder: &mut Recorder<'_>, sheet: &mut Sheet<'_>) -> Result<Recording> {
    let first = recorder.record("", Setup::square(SIDES[0]))?;
    if first.history.is_some() || matches!(first.run.ending, Ending::Limit(_)) {
        return Ok(first);
    }
    if recorder.arguments.may_list_cells {
        recorder.appends_seed = true;
        let seeded = recorder.record("-seeded", first.setup)?;
        if seeded.history.is_some() {
            return Ok(seeded);
        }
        recorder.appends_seed = false;
    }
    for side in &SIDES[1..] {
        let larger = recorder.record("", Setup::square(*side))?;
        if larger.history.is_some() {
            sheet.note(format!(
                "The program shows nothing on a grid of {}, so it was graded from {side} up.",
                SIDES[0]
            ));
            return Ok(larger);
        }
    }
    Ok(first)
}

/// Rules on the size and the edges, with a larger grid, and a smaller one if no edge is met otherwise.
fn judge_other_sizes(
    task: &Task<'_>,
    recorder: &mut Recorder<'_>,
    small: &Recording,
    history: &History,
    sheet: &mut Sheet<'_>,
) -> Result<()> {
    let side = small.setup.size[0];
    let large = recorder.record("", Setup::square(side + GROWTH))?;
    let is_sized = ruling::judge_size(small, &large, sheet);
    ruling::judge_edge(task, small, history, is_sized, sheet);
    let mut more = vec![large];
    if sheet.outcome("edges").is_none() && side == SIDES[0] {
        let smallest = recorder.record("", Setup::square(SMALLEST))?;
        more.extend(smallest.history.as_ref().is_some_and(History::is_gliding).then_some(smallest));
    }
    for recording in &more {
        judge_more(recording, sheet);
        if let Some(history) = &recording.history {
            ruling::judge_glider(task, recording, history, sheet);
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

/// Rules on a further run's ending and steps.
fn judge_more(recording: &Recording, sheet: &mut Sheet<'_>) {
    ruling::judge_ending(recording, sheet);
    if let Some(history) = &recording.history {
        ruling::judge_steps(recording, history, sheet);
    }
}

/// Tries another seed and speed where the program takes them. A challenge that goes wrong costs
/// only its own credit, but a crowd of cells that was taken in must follow the rule.
fn judge_challenges(recorder: &mut Recorder<'_>, plain: &Recording, sheet: &mut Sheet<'_>) -> Result<()> {
    let takes_list = recorder.arguments.may_list_cells;
    recorder.appends_seed |= takes_list;
    let takes_more = takes_list
        || plain.takes_any_cells
        || plain.topics.iter().any(|topic| matches!(topic, Topic::Place | Topic::Speed));
    let setup = Setup { is_varied: true, ..plain.setup };
    let varied = takes_more.then(|| recorder.record("-varied", setup)).transpose()?;
    extras::judge(plain, varied.as_ref(), sheet);
    if varied.is_some_and(|varied| varied.takes_any_cells)
        && sheet.outcome("seed-input") == Some(Outcome::Pass)
    {
        let crowded = recorder
            .record("-crowded", Setup { size: [setup.size[0] + GROWTH; 2], is_crowded: true, ..setup })?;
        if crowded.history.as_ref().is_some_and(|history| history.generations[0].live.len() > 10) {
            judge_more(&crowded, sheet);
        }
    }
    Ok(())
}
