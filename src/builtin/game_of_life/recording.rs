//! Runs the program until its generations have been seen, though it may never end by itself.

use anyhow::Result;

use super::history::History;
use super::inputs::Setup;
use super::reference::has_glider;
use super::seed::{SeedInput, coordinates};
use crate::assignment::{Lab, Reply, Task, Turn};
use crate::dialogue::{Script, Typist};
use crate::kinds::drawing::cells::{self, FollowEnd};
use crate::kinds::drawing::{StrokeLog, WatchLimit};
use crate::model::{Case, Ending, Limit, Run};
use crate::read::outputs;

/// How many pictures a generation is given, on each try. The last suits a show after every cell.
const PICTURES: [usize; 3] = [1, 8, 1200];

/// One run, and what was seen in it.
pub struct LifeRecording {
    pub side: usize,
    pub run: Run,
    pub history: Option<History>,
    pub strokes: usize,
    /// Whether it painted anything, seen or not.
    pub has_painted: bool,
    /// Whether it looked at the keyboard or the mouse.
    pub has_polled: bool,
    /// Whether we ended it, and not the program.
    pub was_stopped: bool,
    /// How many of the seed's coordinates it read.
    pub coordinates: usize,
    pub splits: bool,
    pub may_want_cells: bool,
}

impl AsRef<Run> for LifeRecording {
    fn as_ref(&self) -> &Run {
        &self.run
    }
}

impl LifeRecording {
    pub fn generations(&self) -> usize {
        self.history.as_ref().map_or(0, |history| history.generations.len())
    }

    /// Whether the program turned its input down, before it showed anything.
    pub fn is_refused(&self) -> bool {
        self.history.is_none() && !self.has_painted && self.run.is_refusal()
    }

    /// Whether the glider was still on its way when the program ended, or could not be answered.
    pub fn ends_early(&self) -> bool {
        let is_on_its_way = |history: &History| history.end == FollowEnd::Unfinished && history.has_glider;
        self.history.as_ref().is_some_and(is_on_its_way) && (!self.was_stopped || self.run.guess.is_some())
    }

    /// Whether most of its first cells may have been drawn at random.
    pub fn is_random(&self) -> bool {
        let cells = self.history.as_ref().map_or(0, |history| history.generations[0].live.len());
        self.run.draw_count as usize >= cells && cells > 20
    }

    /// A random grid gives rise to a glider now and then, which is no credit to the program.
    pub fn shows_glider(&self) -> bool {
        let shows = |history: &History| {
            history.has_glider && !self.is_random() || has_glider(&history.generations[0].live)
        };
        self.history.as_ref().is_some_and(shows)
    }
}

pub struct LifeRecorder<'a> {
    pub task: &'a Task<'a>,
    pub lab: &'a mut dyn Lab,
    /// Why no run is a witness, if we may not have given the program what it wants.
    pub doubt: Option<String>,
}

impl LifeRecorder<'_> {
    /// Watches for longer and longer, as long as the program is getting somewhere.
    pub fn record(&mut self, script: &Script, purpose: &str, setup: &Setup) -> Result<LifeRecording> {
        let generations = 4 * setup.side + 14;
        let mut watch = |purpose: &str, each: usize| {
            let most_strokes = generations * each.min(PICTURES[1]) * strokes_of_generation(setup);
            let limit = WatchLimit { pictures: generations * each, least_strokes: 0, most_strokes };
            let case = self.task.case(format!("size-{}{purpose}", setup.side));
            self.run(&mut script.typist(), case, setup, limit)
        };
        let mut recording = watch(purpose, PICTURES[0])?;
        for pictures in &PICTURES[1..] {
            let is_unfinished = recording.history.as_ref().map_or(recording.has_painted, |history| {
                history.was_moving()
                    && (history.end == FollowEnd::Unfinished
                        || history.generations.len() < 2 && history.reading.frames.len() < 6)
            });
            if !(recording.was_stopped && is_unfinished) {
                break;
            }
            recording = watch(&format!("{purpose}-x{pictures}"), *pictures)?;
        }
        Ok(recording)
    }

    /// A short run, which shows only how the program takes its input.
    pub fn probe(&mut self, typist: &mut Typist<'_>, setup: &Setup) -> Result<LifeRecording> {
        let pictures = setup.side + 4;
        let least_strokes = pictures * strokes_of_generation(setup);
        let case = Case { is_experiment: true, ..self.task.case(format!("size-{}-probe", setup.side)) };
        self.run(typist, case, setup, WatchLimit { pictures, least_strokes, most_strokes: 4 * least_strokes })
    }

    fn run(
        &mut self,
        typist: &mut Typist<'_>,
        mut case: Case,
        setup: &Setup,
        limit: WatchLimit,
    ) -> Result<LifeRecording> {
        // With one seed for all, whatever differs between two runs comes from their input.
        case.seed = self.task.seed;
        case.steer.extend(
            setup.draws.into_iter().flat_map(|unit| (0..2 * setup.side.pow(2)).map(move |at| (at, unit))),
        );
        case.limits.output_kb = case.limits.output_kb.min((limit.most_strokes / 512) as u32);
        let mut arguments = setup.values.clone();
        arguments[setup.cells_input()] = coordinates(setup).join(" ");
        let mut case = typist.case(&case, &arguments);
        case.args = case.args.iter().flat_map(|arg| arg.split(' ')).map(str::to_owned).collect();

        let mut input = SeedInput::new(setup);
        let mut unanswered = None;
        let mut keyboard = |turn: &Turn<'_>| {
            let reply = input.answer(typist, turn);
            unanswered = (reply == Reply::Stop).then(|| Reply::GiveUp.as_guess(turn)).flatten();
            reply
        };
        let mut log = StrokeLog::new(limit, &mut keyboard);
        let mut run = self.lab.run_interactive(&case, &mut log)?;
        let (has_polled, strokes) = (log.has_polled(), log.strokes);
        let history = History::best(cells::drawn(&strokes), setup.side).or_else(|| printed(&run, setup.side));
        let is_unfinished = history.as_ref().is_some_and(|history| history.end == FollowEnd::Unfinished);
        if !case.is_experiment {
            run.guess = run.guess.or(unanswered.filter(|_| is_unfinished)).or_else(|| self.doubt.clone());
        }
        Ok(LifeRecording {
            side: setup.side,
            was_stopped: run.ending == Ending::Stopped
                || run.ending == Ending::Limit(Limit::Output) && history.is_some(),
            run,
            history,
            strokes: strokes.len(),
            has_painted: strokes.iter().any(|stroke| stroke.is_shape()),
            has_polled,
            coordinates: input.typed,
            splits: input.splits,
            may_want_cells: input.may_want_cells(),
        })
    }
}

/// Enough to paint every cell twice.
fn strokes_of_generation(setup: &Setup) -> usize {
    2 * (setup.side + 2).pow(2) + 50
}

/// The generations of a program that prints them. Any text holds a grid of sorts, so they must be plain.
fn printed(run: &Run, side: usize) -> Option<History> {
    History::best(outputs(run).iter().flat_map(|text| cells::printed(text, side)), side).filter(|history| {
        history.has_glider || history.generations.len() > 3 || history.reading.frames.len() > 3
    })
}
