//! The three challenges, each judged by what changes when its input does.

use super::frames::Cell;
use super::history::History;
use super::recording::Recording;
use super::reference::holds;
use super::topic::Topic;
use crate::assignment::Sheet;
use crate::model::Finding;

/// `varied` is a run of the same size as `plain`, with another seed and another speed.
pub fn judge(plain: &Recording, varied: Option<&Recording>, sheet: &mut Sheet<'_>) {
    let Some(history) = &plain.history else { return };
    let causes = ["cells that die are not shown faded", "only some of the cells that die are shown faded"];
    sheet.judge("fading", verdict(fades(history), !history.take.fades.is_empty(), causes));
    if let Some(varied) = varied.filter(|varied| varied.run.ending.may_be_our_fault()) {
        return ["seed-input", "speed-input"].iter().for_each(|check| sheet.cut_short(check, &varied.run));
    }
    let pair = varied.and_then(|varied| Some((varied, varied.history.as_ref()?)));
    let asks = |topic: Topic| varied.is_some_and(|varied| varied.topics.contains(&topic));

    let is_moved = pair.is_some_and(|(_, other)| other.has_glider && is_elsewhere(history, other));
    let causes =
        ["no coordinates are taken for the seed", "the coordinates that are given do not place the seed"];
    sheet.judge("seed-input", verdict(is_moved && asks(Topic::Place), asks(Topic::Place), causes));

    let is_paced = pair.is_some_and(|(varied, _)| {
        let (one, other) = (pace(plain), pace(varied));
        (one - other).abs() > 0.1 * one.max(other)
    });
    if !is_paced && plain.has_polled {
        let cause = "the program reads keys or the mouse, which may set its speed";
        sheet.review("speed-input", Finding::new(cause));
    } else {
        let causes = ["no speed is taken", "the speed that is given does not change the pauses"];
        sheet.judge("speed-input", verdict(is_paced && asks(Topic::Speed), asks(Topic::Speed), causes));
    }
}

/// The first cause is for a challenge that was not tried, and the second for one that was.
fn verdict(is_done: bool, is_tried: bool, causes: [&str; 2]) -> Result<(), Finding> {
    if is_done { Ok(()) } else { Err(Finding::new(causes[usize::from(is_tried)])) }
}

/// The average pause, which does not depend on how long the program was watched.
fn pace(recording: &Recording) -> f64 {
    recording.run.paused_ms as f64 / recording.pauses.max(1) as f64
}

/// Whether the first generations lie in different places on the canvas.
fn is_elsewhere(one: &History, other: &History) -> bool {
    let places = |history: &History| {
        let place = |cell: &Cell| [0, 1].map(|axis| f64::from(cell[axis]) - history.take.room[axis][0]);
        history.generations[0].live.iter().map(place).collect::<Vec<_>>()
    };
    let (one, other) = (places(one), places(other));
    one.len() != other.len()
        || one.iter().flatten().zip(other.iter().flatten()).any(|(one, other)| (one - other).abs() > 0.5)
}

/// Whether nearly every cell that dies takes a colour of its own, around the time of its death.
fn fades(history: &History) -> bool {
    let deaths = history.generations.windows(3).flat_map(|frames| {
        let died = frames[0].live.iter().filter(|cell| !holds(&frames[1].live, cell));
        died.map(|cell| {
            history
                .take
                .fades
                .iter()
                .any(|(time, faded)| faded == cell && (frames[0].time..frames[2].time).contains(time))
        })
    });
    let faded: Vec<bool> = deaths.take(40).collect();
    !faded.is_empty() && faded.iter().filter(|&&is_faded| is_faded).count() * 10 >= faded.len() * 9
}
