//! Watching a program that may draw for ever, and knowing when its canvas is seen.

use anyhow::Result;

use super::{Stroke, StrokeKind};
use crate::assignment::{InputSource, Lab, Reply, Turn};
use crate::model::{Case, Run};

/// A program that has only paused, shown and polled this often has nothing more to draw.
const IDLE: usize = 600;
/// This many lines between two reads are a picture in text.
const PRINTED_LINES: usize = 8;
/// No program needs more replies than this, beside one for each picture.
const MOST_REPLIES: usize = 150;

/// How long a run is watched.
#[derive(Clone, Copy)]
pub struct WatchLimit {
    pub pictures: usize,
    /// A program may show its canvas after each shape. Unless it clears it, it is watched for this long.
    pub least_strokes: usize,
    pub most_strokes: usize,
}

/// Keeps the strokes and passes the reads on, until it has seen enough.
pub struct StrokeLog<'a> {
    pub strokes: Vec<Stroke>,
    keyboard: &'a mut dyn FnMut(&Turn<'_>) -> Reply,
    limit: WatchLimit,
    shapes: usize,
    /// How many pictures were shown and how many cleared, each with the count of shapes at the last.
    shown: (usize, usize),
    cleared: (usize, usize),
    printed: usize,
    replies: usize,
}

impl<'a> StrokeLog<'a> {
    pub fn new(limit: WatchLimit, keyboard: &'a mut dyn FnMut(&Turn<'_>) -> Reply) -> Self {
        let (shown, cleared) = Default::default();
        Self { strokes: Vec::new(), keyboard, limit, shapes: 0, shown, cleared, printed: 0, replies: 0 }
    }

    /// Runs the case. A program that looks at the keys or the mouse may have been waiting for them.
    pub fn record(&mut self, lab: &mut dyn Lab, case: &Case) -> Result<Run> {
        let run = lab.run_interactive(case, self)?;

        let guess =
            run.guess.or_else(|| self.has_polled().then(|| "it may wait for a key or a click".to_owned()));
        Ok(Run { guess, ..run })
    }

    /// Whether the program looked at the keys or the mouse.
    pub fn has_polled(&self) -> bool {
        self.strokes.iter().any(|stroke| stroke.kind == StrokeKind::Poll)
    }
}

impl InputSource for StrokeLog<'_> {
    fn answer(&mut self, turn: &Turn<'_>) -> Reply {
        self.replies += 1;
        if self.replies > MOST_REPLIES + self.limit.pictures.min(1000) {
            return Reply::Stop;
        }
        self.printed += usize::from(turn.transcript.since_input().merged().lines().count() >= PRINTED_LINES);
        // A new picture, like a new draw, shows that the last reply was taken.
        (self.keyboard)(&Turn { draws: turn.draws + (self.shapes + self.printed) as u64, ..*turn })
    }

    fn watch(&mut self, drawing: &[u8]) -> bool {
        use StrokeKind::{Clear, Pause, Show};
        for stroke in Stroke::decode(drawing) {
            self.shapes += usize::from(stroke.is_shape());
            for (count, kinds) in
                [(&mut self.shown, &[Show, Pause, Clear][..]), (&mut self.cleared, &[Clear])]
            {
                if kinds.contains(&stroke.kind) && count.1 < self.shapes {
                    *count = (count.0 + 1, self.shapes);
                }
            }
            self.strokes.push(stroke);
        }
        let (WatchLimit { pictures, least_strokes, most_strokes }, strokes) =
            (self.limit, self.strokes.len());
        let is_idle = strokes > IDLE && !self.strokes.iter().rev().take(IDLE).any(Stroke::is_shape);
        let has_enough = self.cleared.0 >= pictures || (self.shown.0 >= pictures && strokes >= least_strokes);
        !has_enough && !is_idle && strokes < most_strokes
    }
}

/// Follows the strokes, to say when a person would see the canvas.
#[derive(Default)]
pub struct Viewer {
    is_buffered: bool,
}

impl Viewer {
    /// Whether the canvas is seen as it is just before this stroke. One that is not buffered is also
    /// seen before a stroke that `parts` two pictures.
    pub fn sees_before(&mut self, stroke: &Stroke, parts: bool) -> bool {
        let is_seen = match stroke.kind {
            StrokeKind::Show => true,
            StrokeKind::Pause | StrokeKind::Buffer => !self.is_buffered,
            _ => !self.is_buffered && parts,
        };
        if matches!(stroke.kind, StrokeKind::Buffer | StrokeKind::Unbuffer) {
            self.is_buffered = stroke.kind == StrokeKind::Buffer;
        }
        is_seen
    }
}
