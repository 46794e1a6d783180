//! Rules on one run's generations: the rule of life, the edges, the glider and the colour.

use super::story::{End, Story};
use super::studio::Showing;
use crate::assignment::{Sheet, Task};
use crate::model::{Ending, Figure, FigureStyle, Finding, Limit};
use crate::read::grid::life::{Cell, Colour};
use crate::reference::boards::life::{Bounds, World};

/// How many right generations lead up to a wrong one in a filmstrip.
const LEAD_IN: usize = 3;

pub fn judge_ending(showing: &Showing, sheet: &mut Sheet<'_>) {
    let is_complete = showing.story.as_ref().is_some_and(|story| story.end == End::Complete);
    let runs_on = is_complete
        && matches!(
            showing.run.ending,
            Ending::Limit(Limit::Steps | Limit::Cpu | Limit::Pauses | Limit::Stuck)
        );
    if showing.was_stopped || runs_on {
        sheet.pass("ends");
    } else {
        sheet.ended(&showing.run);
    }
}

/// Rules on the steps from one generation to the next.
pub fn judge_steps(showing: &Showing, story: &Story, sheet: &mut Sheet<'_>) {
    let is_gliding = story.generations.len() > 4;
    let has_stalled = showing.was_stopped && !story.was_moving()
        || story.shown_instead() != story.last() && !story.was_moving() && !story.shown_instead().is_empty();
    match story.end {
        End::Complete => {}
        End::Unfinished if !showing.run.ending.is_clean() && !showing.was_stopped => {
            sheet.cut_short(if is_gliding { "edges" } else { "rule" }, &showing.run);
            if !is_gliding {
                return sheet.block("edges");
            }
        }
        End::Unfinished if !has_stalled && is_gliding => {}
        _ if story.generations.len() == 1 && showing.has_polled && story.shown_instead() == story.last() => {
            let finding =
                Finding::new("the program waits for a key or a click, which the grader cannot give");
            return sheet.review("rule", finding.on(&showing.run));
        }
        _ => {
            let wrong = wrong_cells(story);
            let is_near_edge = |cell: &Cell| {
                (0..2).any(|axis| {
                    let (at, [start, end]) = (f64::from(cell[axis]) + 0.5, story.take.room[axis]);
                    (at - start).min(end - at) < 2.6
                })
            };
            let is_edge = is_gliding && (story.last().len() <= 6 || wrong.iter().all(is_near_edge));
            let cause = match story.shown_instead() {
                _ if is_edge => "the rule is broken at an edge",
                shown if shown == story.last() => "the picture stops changing",
                shown if story.last().iter().all(|cell| shown.contains(cell)) => {
                    "cells that die stay on the canvas"
                }
                shown if shown == World::Endless.step(&story.next) => "every other generation is skipped",
                _ => "a generation does not follow from the one before",
            };
            sheet.fail(
                if is_edge { "edges" } else { "rule" },
                filmstrip(cause, story, &wrong).on(&showing.run).size(showing.wishes.size[0]),
            );
            if !is_edge {
                return sheet.block("edges");
            }
        }
    }
    sheet.pass("rule");
}

/// Rules on where life met an edge, if it did, and on what kind of edge that was.
pub fn judge_edge(task: &Task<'_>, showing: &Showing, story: &Story, is_sized: bool, sheet: &mut Sheet<'_>) {
    if story.beyond.is_empty() && story.end != End::Complete {
        return;
    }
    let is_lenient = task.manifest.flag("lenient-edges");
    let is_wrapped = matches!(story.world, World::Wrapped(_));
    // Half a cell may be cut off by the canvas, and a frozen border takes a whole one.
    let least = showing.wishes.size[0] as f64 - if is_lenient { 1.7 } else { 0.7 };
    let is_short = (0..2).any(|axis| {
        let ([first, last], [start, end]) = (story.seen.0[axis], story.take.room[axis]);
        story.beyond.iter().any(|cell| {
            cell[axis] > last && f64::from(last + 1) - start < least
                || cell[axis] < first && end - f64::from(first) < least
        })
    });
    let is_hidden = !story.beyond.is_empty() && !is_wrapped && story.world != World::Walled(story.seen);
    let has_quit = story.is_still
        && !showing.was_stopped
        && showing.run.ending.is_clean()
        && showing.generations() < 5 * showing.wishes.size[0];
    let faults = [
        (is_short && is_sized, "life stops short of the edge of the grid"),
        (is_hidden && !is_lenient, "life goes on in cells that are not shown"),
        (has_quit && !task.manifest.flag("stop-at-still-life"), "the program stops when the grid is still"),
    ];
    match faults.into_iter().find(|(is_found, _)| *is_found) {
        Some((_, cause)) => sheet.fail("edges", lead_in(Finding::new(cause), story).on(&showing.run)),
        None => sheet.pass("edges"),
    }
    match story.world {
        _ if story.beyond.is_empty() || story.end != End::Complete => {}
        World::Wrapped(_) => sheet.note("The grid wraps round at its edges, and was graded that way."),
        _ => sheet.note("Cells beyond the edge of the grid count as dead, and it was graded that way."),
    }
}

pub fn judge_glider(task: &Task<'_>, showing: &Showing, story: &Story, sheet: &mut Sheet<'_>) {
    let first = &story.generations[0].live;
    let is_soup = showing.run.draw_count as usize >= first.len() && first.len() > 20;
    let finding = |cause: &str| {
        Finding::new(cause).figure(figure("The first generation shown", story, first, &[])).on(&showing.run)
    };
    let says_glider = crate::source::Outline::of(&task.work.target.text)
        .identifiers
        .iter()
        .any(|name| name.to_lowercase().contains("glider"));
    // A random grid gives rise to a glider now and then, which is no credit to the program.
    if story.has_glider && !is_soup || crate::reference::boards::life::has_glider(first) {
        sheet.pass("glider");
    } else if is_soup && says_glider {
        sheet.review("glider", finding("the glider cannot be told from the random cells round it"));
    } else if story.generations.len() == 1 && story.end != End::Complete && !is_soup && first.len() != 5 {
        // The seed need not be shown, so a wrong rule may have spoilt the glider already.
        sheet.block("glider");
    } else {
        sheet.fail("glider", finding("no glider appears"));
    }
}

pub fn judge_colour(showing: &Showing, story: &Story, sheet: &mut Sheet<'_>) {
    let colours = &story.take.colours;
    // Among many random colours a very dark one is chance.
    let darkest = if colours.len() > 12 { 0 } else { 24 };
    let is_black = |colour: &Colour| colour.rgb.iter().all(|&part| part <= darkest);
    if colours.is_empty() {
        sheet.fail(
            "colour",
            Finding::new("the grid is printed as text, not drawn with StdDraw").on(&showing.run),
        );
    } else if colours.iter().any(is_black) {
        sheet.fail("colour", lead_in(Finding::new("live cells are black"), story).on(&showing.run));
    } else {
        sheet.pass("colour");
    }
}

fn wrong_cells(story: &Story) -> Vec<Cell> {
    let (expected, shown) = (&story.next, story.shown_instead());
    let missing = expected.iter().filter(|cell| !shown.contains(cell));
    missing.chain(shown.iter().filter(|cell| !expected.contains(cell))).copied().collect()
}

/// The last right generations, the one that should follow, and the one that did.
fn filmstrip(cause: &str, story: &Story, wrong: &[Cell]) -> Finding {
    let text = |live: &[Cell]| view(story).lines(live).join("\n");
    let count = story.generations.len();
    lead_in(Finding::new(cause), story)
        .detail(format!(
            "after generation {count} of those shown, {} {} wrong",
            wrong.len(),
            if wrong.len() == 1 { "cell is" } else { "cells are" }
        ))
        .diff(text(&story.next), text(story.shown_instead()))
        .figure(figure("What should follow", story, &story.next, &[]))
        .figure(figure("What the program shows", story, story.shown_instead(), wrong))
}

fn lead_in(finding: Finding, story: &Story) -> Finding {
    let frames = (1..).zip(&story.generations).skip(story.generations.len().saturating_sub(LEAD_IN));
    frames.fold(finding, |finding, (number, frame)| {
        finding.figure(figure(&format!("Generation {number}"), story, &frame.live, &[]))
    })
}

fn figure(caption: &str, story: &Story, live: &[Cell], marked: &[Cell]) -> Figure {
    let view = view(story);
    let place = |cell: &Cell| ((cell[0] - view.0[0][0]) as usize, (cell[1] - view.0[1][0]) as usize);
    let marked = marked.iter().filter(|cell| view.holds(cell)).map(place).collect();
    Figure { caption: caption.to_owned(), style: FigureStyle::Life, rows: view.lines(live), marked }
}

/// The part of the grid that figures show: the canvas, or of a very large one the part with life.
fn view(story: &Story) -> Bounds {
    const MOST: i32 = 40;
    Bounds([0, 1].map(|axis| {
        let ([first, last], [start, end]) = (story.seen.0[axis], story.take.room[axis]);
        let (start, end) = ((start + 0.3).round() as i32, (end - 0.3).round() as i32 - 1);
        if end.saturating_sub(start) < MOST {
            [start.min(first), end.max(last)]
        } else {
            [first - 1, last.min(first + MOST) + 1]
        }
    }))
}
