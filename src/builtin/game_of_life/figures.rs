//! Generations as the figures of a finding.

use super::history::History;
use super::reference::Bounds;
use crate::kinds::drawing::cells::LiveCell;
use crate::model::{Figure, FigureStyle, Finding};

/// How many right generations lead up to a wrong one in a filmstrip.
const LEAD_IN: usize = 3;

/// The last right generations, the one that should follow, and the one that did.
pub fn filmstrip(cause: &str, history: &History, wrong: &[LiveCell]) -> Finding {
    let text = |live: &[LiveCell]| view(history).lines(live).join("\n");
    let count = history.generations.len();
    lead_in(Finding::new(cause), history)
        .detail(format!(
            "after generation {count} of those shown, {} {} wrong",
            wrong.len(),
            if wrong.len() == 1 { "cell is" } else { "cells are" }
        ))
        .diff(text(&history.next), text(history.shown_instead()))
        .figure(figure("What should follow", history, &history.next, &[]))
        .figure(figure("What the program shows", history, history.shown_instead(), wrong))
}

pub fn lead_in(finding: Finding, history: &History) -> Finding {
    let frames = (1..).zip(&history.generations).skip(history.generations.len().saturating_sub(LEAD_IN));
    frames.fold(finding, |finding, (number, frame)| {
        finding.figure(figure(&format!("Generation {number}"), history, &frame.live, &[]))
    })
}

pub fn figure(caption: &str, history: &History, live: &[LiveCell], marked: &[LiveCell]) -> Figure {
    let view = view(history);
    let place = |cell: &LiveCell| ((cell[0] - view.0[0][0]) as usize, (cell[1] - view.0[1][0]) as usize);
    let marked = marked.iter().filter(|cell| view.holds(cell)).map(place).collect();
    Figure::new(caption, FigureStyle::Life, view.lines(live), marked)
}

/// The part of the grid that figures show: the canvas, or of a very large one the part with life.
fn view(history: &History) -> Bounds {
    const MOST: i32 = 40;
    Bounds([0, 1].map(|axis| {
        let ([first, last], [start, end]) = (history.seen.0[axis], history.reading.room[axis]);
        let (start, end) = ((start + 0.3).round() as i32, (end - 0.3).round() as i32 - 1);
        if end.saturating_sub(start) < MOST {
            [start.min(first), end.max(last)]
        } else {
            [first - 1, last.min(first + MOST) + 1]
        }
    }))
}
