//! One case as the unmended program went through it, so that it can be played again with an edit.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::Result;

use crate::assignment::{InputSource, Lab, Reply, Turn};
use crate::model::{CallResult, Case, Ending, Request, Run};

#[derive(Clone)]
pub struct RecordedCase {
    /// The key of the lab that it ran in.
    pub lab: u64,
    pub case: Case,
    /// For a run of `main`.
    pub run: Option<RecordedRun>,
    /// For calls: each batch, with its results.
    pub batches: Vec<(Vec<Request>, Vec<CallResult>)>,
    /// The hosts of edits that it reached.
    pub reached: BTreeSet<u32>,
    /// The most that one run or call of it took and printed. `None` once one has crashed or hung.
    pub most: Option<(u64, usize)>,
    has_hung: bool,
}

#[derive(Clone, Default)]
pub struct RecordedRun {
    replies: Vec<Reply>,
    /// How many blocks of drawing the grader let go by.
    blocks: usize,
    digest: u64,
    /// How many lines it printed, and how many numbers it drew.
    shape: (usize, u64),
    steps: u64,
}

/// What an edit does to a case that failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditEffect {
    Breaks,
    Nothing,
    /// It changes how much is printed or drawn, or avoids a crash by leaving most of the work out.
    Reshapes,
    /// It changes only some of the failing cases, or it is not known which case failed.
    Unsure,
    /// With a digest of the new result, for a run of `main`.
    Changes(Option<u64>),
}

impl RecordedCase {
    pub fn new(lab: u64, case: &Case) -> Self {
        let (case, reached) = (case.clone(), BTreeSet::new());
        Self { lab, case, run: None, batches: Vec::new(), reached, most: Some((0, 0)), has_hung: false }
    }

    pub fn note(&mut self, run: &Run) {
        self.reached.extend(&run.reached);
        self.has_hung |= matches!(run.ending, Ending::Limit(_));
        let most = self.most.filter(|_| !is_broken(run));
        self.most = most.map(|(steps, bytes)| (steps.max(run.steps), bytes.max(printed(run))));
    }

    /// Plays it in `lab`, up to the first result that differs. Later steps could name objects that are gone.
    pub fn play(&self, case: &Case, lab: &mut dyn Lab) -> Result<EditEffect> {
        if let Some(recorded) = &self.run {
            let mut playback = Playback { replies: recorded.replies.iter(), blocks: recorded.blocks };
            let mut listener = Listener::new(&mut playback);
            let run = lab.run_interactive(case, &mut listener)?;
            let now = listener.finish(&run);
            let is_reshaped = match self.most {
                Some(_) => now.shape != recorded.shape && recorded.shape.0 > 0,
                None => !self.has_hung && 2 * now.steps < recorded.steps,
            };
            return Ok(match effect(&run, now.digest == recorded.digest) {
                EditEffect::Changes(_) if is_reshaped => EditEffect::Reshapes,
                EditEffect::Changes(_) => EditEffect::Changes(Some(now.digest)),
                other => other,
            });
        }
        lab.open(case)?;
        let mut last = EditEffect::Nothing;
        for (steps, before) in &self.batches {
            let after = lab.perform(steps)?;
            let is_same = |one: &CallResult, other: &CallResult| {
                (&one.value, &one.args, &one.heap) == (&other.value, &other.args, &other.heap)
                    && digest(&one.run) == digest(&other.run)
            };
            if before.iter().zip(&after).any(|(one, other)| !is_same(one, other)) {
                return Ok(after.last().map_or(EditEffect::Changes(None), |done| effect(&done.run, false)));
            }
            last = after.last().map_or(last, |done| effect(&done.run, true));
        }
        Ok(last)
    }
}

fn effect(run: &Run, is_same: bool) -> EditEffect {
    match (is_broken(run), is_same) {
        (true, _) => EditEffect::Breaks,
        (_, true) => EditEffect::Nothing,
        _ => EditEffect::Changes(None),
    }
}

pub fn is_broken(run: &Run) -> bool {
    match &run.ending {
        Ending::Threw(thrown) => !thrown.deliberate,
        ending => !ending.is_clean(),
    }
}

pub fn printed(run: &Run) -> usize {
    run.transcript.chunks.iter().map(|chunk| chunk.text.len()).sum()
}

/// Of all that a grader may see of a run.
fn digest(run: &Run) -> u64 {
    let mut hasher = DefaultHasher::new();
    run.transcript.chunks.iter().for_each(|chunk| hasher.write(chunk.text.as_bytes()));
    (format!("{:?}", run.ending), run.draw_count, run.paused_ms).hash(&mut hasher);
    run.draws.iter().for_each(|draw| draw.span.hash(&mut hasher));
    let values = run.arrays.iter().flat_map(|array| array.first.iter().chain(&array.last));
    values.for_each(|value| hasher.write_u64(value.to_bits()));
    hasher.finish()
}

/// Notes what an input source replies and is shown.
pub struct Listener<'a> {
    source: &'a mut dyn InputSource,
    recorded: RecordedRun,
    drawing: DefaultHasher,
    pub drawn_bytes: usize,
}

impl<'a> Listener<'a> {
    pub fn new(source: &'a mut dyn InputSource) -> Self {
        Self { source, recorded: RecordedRun::default(), drawing: DefaultHasher::new(), drawn_bytes: 0 }
    }

    /// How often the program waited for the source.
    pub fn turns(&self) -> usize {
        self.recorded.replies.len() + self.recorded.blocks
    }

    pub fn finish(self, run: &Run) -> RecordedRun {
        let lines = run.transcript.chunks.iter().map(|chunk| chunk.text.matches('\n').count()).sum();
        let digest = digest(run) ^ self.drawing.finish();
        RecordedRun { digest, shape: (lines, run.draw_count), steps: run.steps, ..self.recorded }
    }
}

impl InputSource for Listener<'_> {
    fn answer(&mut self, turn: &Turn<'_>) -> Reply {
        let reply = self.source.answer(turn);
        self.recorded.replies.push(reply.clone());
        reply
    }

    fn watch(&mut self, drawing: &[u8]) -> bool {
        self.drawing.write(drawing);
        self.drawn_bytes += drawing.len();
        let goes_on = self.source.watch(drawing);
        self.recorded.blocks += usize::from(goes_on);
        goes_on
    }
}

/// Gives the recorded replies, and stops a program that wants more.
struct Playback<'a> {
    replies: std::slice::Iter<'a, Reply>,
    blocks: usize,
}

impl InputSource for Playback<'_> {
    fn answer(&mut self, _: &Turn<'_>) -> Reply {
        self.replies.next().cloned().unwrap_or(Reply::Stop)
    }

    fn watch(&mut self, _: &[u8]) -> bool {
        self.blocks.checked_sub(1).map(|left| self.blocks = left).is_some()
    }
}
