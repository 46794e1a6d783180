//! Runs the program until its generations have been seen, though it may never end by itself.

use anyhow::Result;

use super::arguments::Arguments;
use super::frames::{self as life, Kind, Stroke};
use super::history::{End, History};
use super::setup::Setup;
use super::topic::Topic;
use super::typist::Typist;
use crate::assignment::{InputSource, Lab, Reply, Task, Turn};
use crate::model::{Ending, Limit, Run};

/// How many pictures a generation is given, on each try. The last suits a show after every cell.
const PICTURES: [usize; 3] = [1, 8, 1200];
/// No program needs more answers than this before it starts.
const MOST_ANSWERS: usize = 150;

/// One run, and what was seen in it.
pub struct Recording {
    pub setup: Setup,
    pub run: Run,
    pub history: Option<History>,
    /// What its arguments and prompts were about.
    pub topics: Vec<Topic>,
    pub takes_any_cells: bool,
    pub has_guessed: bool,
    /// Whether it painted anything, seen or not.
    pub has_painted: bool,
    /// Whether it looked at the keyboard or the mouse.
    pub has_polled: bool,
    /// How many times it paused.
    pub pauses: usize,
    /// Whether we ended it, and not the program.
    pub was_stopped: bool,
}

impl Recording {
    pub fn generations(&self) -> usize {
        self.history.as_ref().map_or(0, |history| history.generations.len())
    }
}

pub struct Recorder<'a> {
    task: &'a Task<'a>,
    lab: &'a mut dyn Lab,
    pub arguments: Arguments,
    /// Whether the seed's coordinates follow the other arguments.
    pub appends_seed: bool,
}

impl<'a> Recorder<'a> {
    pub fn new(task: &'a Task<'a>, lab: &'a mut dyn Lab) -> Self {
        Self { task, lab, arguments: Arguments::of(&task.work.target.text), appends_seed: false }
    }

    /// Watches for longer and longer, as long as the program is getting somewhere.
    pub fn record(&mut self, purpose: &str, setup: Setup) -> Result<Recording> {
        let mut recording = self.run(purpose, setup, PICTURES[0])?;
        for pictures in &PICTURES[1..] {
            let is_unfinished = recording.history.as_ref().map_or(recording.has_painted, |history| {
                history.was_moving()
                    && (history.end == End::Unfinished
                        || history.generations.len() < 2 && history.take.frames.len() < 6)
            });
            if !(recording.was_stopped && is_unfinished) {
                break;
            }
            recording = self.run(&format!("{purpose}-x{pictures}"), setup, *pictures)?;
        }
        Ok(recording)
    }

    fn run(&mut self, purpose: &str, setup: Setup, pictures: usize) -> Result<Recording> {
        let source = &self.task.work.target.text;
        let side = setup.size[0].max(setup.size[1]);
        let generations = 4 * side + 14;
        let (mut args, mut topics) = (self.arguments.values(setup), self.arguments.topics.clone());
        if self.appends_seed {
            args.extend(setup.coordinates());
            topics.push(Topic::Place);
        }
        let mut case = self.task.case(format!("size-{}{purpose}", setup.size[0])).with_args(args);
        // With one seed for all, whatever differs between two runs comes from their input.
        case.seed = self.task.seed;
        let effort = generations * pictures.min(PICTURES[1]) * (2 * (side + 2).pow(2) + 50);
        case.limits.output_kb = case.limits.output_kb.min((effort / 512) as u32);
        let mut camera = Camera {
            typist: Typist::new(setup, source, self.arguments.are_read),
            strokes: Vec::new(),
            beats_left: generations * pictures,
            most_strokes: effort,
            has_painted: false,
            answers: 0,
            reads: 0,
        };
        let run = self.lab.run_interactive(&case, &mut camera)?;
        let Camera { typist, strokes, reads, .. } = camera;
        let history = History::best(life::drawn(&strokes), side).or_else(|| printed(&run, side));
        let has = |kinds: &[Kind]| strokes.iter().any(|stroke| kinds.contains(&stroke.kind));
        topics.extend(typist.topics);
        Ok(Recording {
            setup,
            pauses: match strokes.iter().filter(|stroke| stroke.kind == Kind::Pause).count() {
                0 => history.as_ref().map_or(0, |history| history.generations.len()),
                // The canvas is settled before each read too.
                settled => settled.saturating_sub(reads),
            },
            was_stopped: run.ending == Ending::Stopped
                || run.ending == Ending::Limit(Limit::Output) && history.is_some(),
            run,
            history,
            topics,
            takes_any_cells: typist.takes_any_cells || self.appends_seed,
            has_guessed: typist.has_guessed,
            has_painted: has(&[Kind::Box, Kind::Oval, Kind::Mark]),
            has_polled: has(&[Kind::Poll]),
        })
    }
}

/// The generations of a program that prints them. Any text holds a grid of sorts, so they must be plain.
fn printed(run: &Run, side: usize) -> Option<History> {
    let mut texts = vec![run.transcript.out(), run.transcript.merged()];
    texts.dedup();
    History::best(texts.iter().flat_map(|text| life::printed(text, side)), side).filter(|history| {
        history.has_glider || history.generations.len() > 3 || history.take.frames.len() > 3
    })
}

/// Keeps the strokes and answers the prompts, until it has seen enough pictures.
struct Camera<'a> {
    typist: Typist<'a>,
    strokes: Vec<Stroke>,
    beats_left: usize,
    most_strokes: usize,
    /// Whether anything was painted since the last picture.
    has_painted: bool,
    answers: usize,
    /// How many of the answers were given after the canvas was first used.
    reads: usize,
}

impl InputSource for Camera<'_> {
    fn answer(&mut self, turn: &Turn<'_>) -> Reply {
        let has_started = self.has_started(turn);
        self.answers += 1;
        self.reads += usize::from(!self.strokes.is_empty());
        if self.answers > MOST_ANSWERS + self.beats_left.min(1000) {
            return Reply::Stop;
        }
        self.typist.reply(turn, has_started).map_or(Reply::EndOfInput, Reply::Line)
    }

    fn watch(&mut self, drawing: &[u8]) -> bool {
        for stroke in Stroke::decode(drawing) {
            let is_beat = self.has_painted && matches!(stroke.kind, Kind::Show | Kind::Pause | Kind::Clear);
            self.has_painted = !is_beat && (self.has_painted || is_shape(&stroke));
            self.beats_left = self.beats_left.saturating_sub(usize::from(is_beat));
            self.strokes.push(stroke);
        }
        self.beats_left > 0 && self.strokes.len() < self.most_strokes && !self.is_idle()
    }
}

impl Camera<'_> {
    /// Whether a generation has been drawn or printed. A printed row has no words, and so few vowels.
    fn has_started(&self, turn: &Turn<'_>) -> bool {
        let mut cells = self.strokes.iter().filter(|stroke| matches!(stroke.kind, Kind::Box | Kind::Oval));
        let shown = turn.transcript.since_input().merged();
        let rows = shown.lines().filter(|line| !line.contains(['a', 'e', 'i', 'u']));
        cells.nth(4).is_some() || self.answers > 0 && rows.count() >= 8
    }

    /// Whether the program has only paused, shown and polled for a long while.
    fn is_idle(&self) -> bool {
        const IDLE: usize = 600;
        self.strokes.len() > IDLE && !self.strokes.iter().rev().take(IDLE).any(is_shape)
    }
}

fn is_shape(stroke: &Stroke) -> bool {
    stroke.is_paint() && stroke.kind != Kind::Clear
}
