//! Rules on the generations: the size, the rule of life, the edges, the glider and the colour.

use super::controls::generations_asked;
use super::figures::{figure, filmstrip, lead_in};
use super::history::History;
use super::recording::LifeRecording;
use super::reference::World;
use crate::assignment::{Sheet, Task};
use crate::kinds::drawing::Colour;
use crate::kinds::drawing::cells::{FollowEnd, LiveCell, holds, holds_all};
use crate::model::{Ending, Finding, Limit};

pub fn judge_ending(recording: &LifeRecording, sheet: &mut Sheet<'_>) {
    let is_complete = recording.history.as_ref().is_some_and(|history| history.end == FollowEnd::Complete);
    let runs_on = is_complete
        && matches!(
            recording.run.ending,
            Ending::Limit(Limit::Steps | Limit::Cpu | Limit::Pauses | Limit::Stuck)
        );
    if recording.was_stopped || runs_on {
        sheet.pass("ends");
    } else {
        sheet.ended(&recording.run);
    }
}

/// Rules on a run in which no generation was found.
pub fn judge_absence(recording: &LifeRecording, sheet: &mut Sheet<'_>) {
    let run = &recording.run;
    if recording.has_polled {
        sheet.ambiguous("rule", run, "the generations", "it waits for a key or a click");
    } else if recording.has_painted && run.ending.is_clean() {
        let detail =
            "they are off the canvas, in the colour of the ground, or never shown with StdDraw.show()";
        sheet.fail("rule", Finding::new("no cells can be seen on the canvas").detail(detail).on(run));
    } else {
        sheet.absent("rule", run, "a grid of live cells");
    }
}

/// The grid must grow with the input, and no life may lie beyond the size asked for.
pub fn size_fault(one: &LifeRecording, other: &LifeRecording) -> Option<Finding> {
    let (small, large) = if one.side < other.side { (one, other) } else { (other, one) };
    let (Some(before), Some(after)) = (&small.history, &large.history) else {
        return Some(Finding::new("the program does not show a grid of another size").on(&other.run));
    };
    let growth = (large.side - small.side) as f64;
    let lengths = |history: &History, axis: usize| {
        let ([first, last], [start, end]) = (history.seen.0[axis].map(f64::from), history.reading.room[axis]);
        [end - start, last - start, end - first]
    };
    let grows = |axis: usize| {
        lengths(before, axis)
            .into_iter()
            .zip(lengths(after, axis))
            .any(|(before, after)| after - before > 0.4 * growth)
    };
    let misfit = [(small, before), (large, after)].into_iter().find_map(|(recording, history)| {
        let asked = recording.side as i32;
        let is_round = matches!(history.world, World::Wrapped(_))
            && history.end == FollowEnd::Complete
            && history.generations.len() > 4 * asked as usize;
        // A border of spare cells may be shown, or counted in.
        let is_wrong =
            |side: &i32| *side > asked + 2 || is_round && ![asked - 2, asked, asked + 2].contains(side);
        [0, 1].map(|axis| history.seen.side(axis)).into_iter().find(is_wrong).map(|side| (recording, side))
    });
    Some(if !(grows(0) && grows(1)) {
        let detail = format!("it is no larger for {} than for {}", large.side, small.side);
        Finding::new("the grid does not grow with the size that is given").detail(detail).on(&large.run)
    } else if let Some((recording, side)) = misfit {
        let detail = format!("asked for {}, life spans {side} cells", recording.side);
        Finding::new("the grid is not of the size that is given").detail(detail).on(&recording.run)
    } else {
        return None;
    })
}

/// Rules on the steps from one generation to the next.
pub fn judge_steps(recording: &LifeRecording, history: &History, sheet: &mut Sheet<'_>) {
    let (run, is_gliding) = (&recording.run, history.is_gliding());
    let is_frozen = history.shown_instead() == history.last();
    let has_stalled =
        !history.was_moving() && (recording.was_stopped || !is_frozen && !history.shown_instead().is_empty());
    let was_cut_short = !run.ending.is_clean() && !recording.was_stopped;
    // A fault that comes only after a good start is the edge's.
    let check = match history.end {
        FollowEnd::Complete => return sheet.pass("rule"),
        FollowEnd::Unfinished if was_cut_short => {
            let check = if is_gliding { "edges" } else { "rule" };
            sheet.cut_short(check, run);
            check
        }
        FollowEnd::Unfinished if is_gliding && !has_stalled => return sheet.pass("rule"),
        _ if history.generations.len() == 1 && recording.has_polled && is_frozen => {
            let cause = "the program waits for a key or a click, which the grader cannot give";
            return sheet.review("rule", Finding::new(cause).on(run));
        }
        _ => {
            let (check, finding) = wrong_step(history);
            sheet.fail(check, finding.on(run).size(recording.side));
            check
        }
    };
    if check == "edges" { sheet.pass("rule") } else { sheet.block("edges") }
}

/// The check that a wrong generation costs, and why.
fn wrong_step(history: &History) -> (&'static str, Finding) {
    let (last, next, shown) = (history.last(), &history.next, history.shown_instead());
    let missing = next.iter().filter(|cell| !holds(shown, cell));
    let wrong: Vec<LiveCell> =
        missing.chain(shown.iter().filter(|cell| !holds(next, cell))).copied().collect();
    let is_near_edge = |cell: &LiveCell| {
        (0..2).any(|axis| {
            let (at, [start, end]) = (f64::from(cell[axis]) + 0.5, history.reading.room[axis]);
            (at - start).min(end - at) < 2.6
        })
    };
    let (check, cause) = if history.is_gliding() && (last.len() <= 6 || wrong.iter().all(is_near_edge)) {
        ("edges", "the rule is broken at an edge")
    } else if shown == last {
        ("rule", "the picture stops changing")
    } else if holds_all(shown, last) {
        ("rule", "cells that die stay on the canvas")
    } else if shown == World::Endless.step(next) {
        ("rule", "every other generation is skipped")
    } else {
        ("rule", "a generation does not follow from the one before")
    };
    (check, filmstrip(cause, history, &wrong))
}

/// Rules on where life met an edge, if it did, and on what kind of edge that was.
pub fn judge_edge(
    task: &Task<'_>,
    recording: &LifeRecording,
    history: &History,
    is_sized: bool,
    sheet: &mut Sheet<'_>,
) {
    if history.beyond.is_empty() && history.end != FollowEnd::Complete {
        return;
    }
    let is_lenient = task.manifest.flag("lenient-edges");
    let is_wrapped = matches!(history.world, World::Wrapped(_));
    // Half a cell may be cut off by the canvas, and a frozen border takes a whole one.
    let least = recording.side as f64 - if is_lenient { 1.7 } else { 0.7 };
    let is_short = (0..2).any(|axis| {
        let ([first, last], [start, end]) = (history.seen.0[axis], history.reading.room[axis]);
        history.beyond.iter().any(|cell| {
            cell[axis] > last && f64::from(last + 1) - start < least
                || cell[axis] < first && end - f64::from(first) < least
        })
    });
    let is_hidden = !history.beyond.is_empty() && !is_wrapped && history.world != World::Walled(history.seen);
    let has_quit = history.is_still
        && !recording.was_stopped
        && recording.run.ending.is_clean()
        && recording.generations() < generations_asked(recording.side).min(50);
    let faults = [
        (is_short && is_sized, "life stops short of the edge of the grid"),
        (is_hidden && !is_lenient, "life goes on in cells that are not shown"),
        (has_quit && !task.manifest.flag("stop-at-still-life"), "the program stops when the grid is still"),
    ];
    match faults.into_iter().find(|(is_found, _)| *is_found) {
        Some((_, cause)) => sheet.fail("edges", lead_in(Finding::new(cause), history).on(&recording.run)),
        None => sheet.pass("edges"),
    }
    match history.world {
        _ if history.beyond.is_empty() || history.end != FollowEnd::Complete => {}
        World::Wrapped(_) => sheet.note("The grid wraps round at its edges, and was graded that way."),
        _ => sheet.note("Cells beyond the edge of the grid count as dead, and it was graded that way."),
    }
}

pub fn judge_glider(recording: &LifeRecording, history: &History, sheet: &mut Sheet<'_>) {
    let first = &history.generations[0].live;
    let is_spoilt = history.generations.len() == 1 && history.end != FollowEnd::Complete;
    if recording.shows_glider() {
        sheet.pass("glider");
    } else if is_spoilt && !recording.is_random() && first.len() != 5 {
        // The seed need not be shown, so a wrong rule may have spoilt the glider already.
        sheet.block("glider");
    } else {
        let shown = figure("The first generation shown", history, first, &[]);
        sheet.fail("glider", Finding::new("no glider appears").figure(shown).on(&recording.run));
    }
}

pub fn judge_colour(recording: &LifeRecording, history: &History, sheet: &mut Sheet<'_>) {
    let colours = &history.reading.colours;
    // Among many random colours a very dark one is chance.
    let darkest = if colours.len() > 12 { 0 } else { 24 };
    let is_black = |colour: &Colour| colour.rgb.iter().all(|&part| part <= darkest);
    let is_typed = |colour: &Colour| colour.rgb.iter().any(|&part| usize::from(part) == recording.side);
    if colours.is_empty() {
        sheet.fail(
            "colour",
            Finding::new("the grid is printed as text, not drawn with StdDraw").on(&recording.run),
        );
    } else if colours.iter().any(|colour| is_black(colour) && is_typed(colour)) {
        sheet
            .review("colour", Finding::new("live cells are dark, in a colour that may be made of our input"));
    } else if colours.iter().any(is_black) {
        sheet.fail("colour", lead_in(Finding::new("live cells are black"), history).on(&recording.run));
    } else {
        sheet.pass("colour");
    }
}
