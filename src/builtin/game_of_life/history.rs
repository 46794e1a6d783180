//! Follows the frames from one generation to the next, under the kind of edge that fits them best.

use super::reference::{Bounds, World, has_glider};
use crate::kinds::drawing::cells::{CellFrame, CellReading, FollowEnd, Follower, LiveCell, holds, holds_all};

/// How many frames may be half-drawn seeds, title screens or cells that are typed in one by one.
const MOST_STARTS: usize = 12;
/// The margins that a program may compute and not show. The last stands for any wider one.
const MARGINS: [i32; 7] = [0, 1, 2, 3, 4, 5, 10];
/// Life has settled when a generation repeats one of so many before it.
const LONGEST_PERIOD: usize = 4;

/// The generations that a program showed, as far as they follow the rule.
pub struct History {
    pub reading: CellReading,
    pub world: World,
    /// The rectangle that holds every live cell that was shown.
    pub seen: Bounds,
    pub generations: Vec<CellFrame>,
    /// What should follow the last generation.
    pub next: Vec<LiveCell>,
    /// The cells that an endless grid would have had, and that an edge hid, killed or moved.
    pub beyond: Vec<LiveCell>,
    /// Whether the last generation would never change.
    pub is_still: bool,
    pub end: FollowEnd,
    /// Whether the generations hold a glider.
    pub has_glider: bool,
}

impl History {
    /// The best history among the readings, for a grid of about `side` cells a side.
    pub fn best(readings: impl Iterator<Item = CellReading>, side: usize) -> Option<Self> {
        let mut best: Option<Self> = None;
        for history in readings.filter_map(|reading| Self::of(reading, side)) {
            let is_plain = history.generations.len() >= 8 && !matches!(history.end, FollowEnd::Broken(_));
            if best.as_ref().is_none_or(|best| history.merit() > best.merit()) {
                best = Some(history);
            }
            if is_plain {
                break;
            }
        }
        best
    }

    /// Whether the glider has gone through all its phases, so that the rule holds in open space.
    pub fn is_gliding(&self) -> bool {
        self.generations.len() > 4
    }

    fn merit(&self) -> (bool, bool, usize, bool) {
        (self.is_gliding(), self.has_glider, self.generations.len(), self.end == FollowEnd::Complete)
    }

    fn of(reading: CellReading, side: usize) -> Option<Self> {
        let seen = Bounds::around(reading.frames.iter().flat_map(|frame| &frame.live));
        let walled = MARGINS.map(|margin| World::Walled(seen.widened(margin)));
        // A glider that has gone round in only one direction has not yet shown the other's length.
        let stretched = Bounds(seen.0.map(|[first, last]| [first, last.max(first + side as i32 - 1)]));
        // On a tiny wrapped grid a glider dies at once, as it does under many wrong rules.
        let wrapped = [seen, stretched].into_iter().filter(|bounds| bounds.side(0).min(bounds.side(1)) > 5);
        let worlds = [World::Endless].into_iter().chain(wrapped.map(World::Wrapped)).chain(walled);
        let mut best: Option<Self> = None;
        for start in starts(&reading.frames) {
            for world in worlds.clone() {
                let history = Self::follow(&reading.frames[start..], world, seen, side);
                let is_beyond_help = world == World::Endless && history.is_broken_inside();
                if best.as_ref().is_none_or(|best| history.merit() > best.merit()) {
                    best = Some(history);
                }
                if is_beyond_help {
                    break;
                }
            }
        }
        best.map(|history| Self { reading, ..history })
    }

    fn follow(frames: &[CellFrame], world: World, seen: Bounds, side: usize) -> Self {
        let mut history = Self {
            reading: CellReading::default(),
            world,
            seen,
            generations: Vec::new(),
            next: Vec::new(),
            beyond: Vec::new(),
            is_still: false,
            end: FollowEnd::Complete,
            has_glider: false,
        };
        let mut follower = Follower::new(frames);
        let mut states = vec![frames[0].live.clone()];
        while states.len() <= 4 * side + 8 || history.beyond.is_empty() && states.len() <= 8 * side {
            let state = &states[states.len() - 1];
            let next = world.step(state);
            history.has_glider =
                history.has_glider || (states.len() < 3 || state.len() < 80) && has_glider(state);
            history.is_still = next == *state;
            let shown: Vec<LiveCell> = next.iter().copied().filter(|cell| seen.holds(cell)).collect();
            if let Err(end) = follower.expect(&shown) {
                (history.end, history.next) = (end, next);
                break;
            }
            let endless = if world == World::Endless { next.clone() } else { World::Endless.step(state) };
            history.beyond.extend(endless.into_iter().filter(|cell| !seen.holds(cell)));
            let recent = &states[states.len().saturating_sub(LONGEST_PERIOD)..];
            if recent.contains(&next) {
                if let Some(frame) = stray_frame(follower.rest, recent, &frames[0]) {
                    (history.end, history.next) = (FollowEnd::Broken(frame.live.clone()), next);
                }
                break;
            }
            states.push(next);
        }
        Self { generations: follower.generations, ..history }
    }

    /// Whether a cell came alive wrongly where no kind of edge could be the reason.
    fn is_broken_inside(&self) -> bool {
        let FollowEnd::Broken(shown) = &self.end else { return false };
        let is_stray = |cell: &&LiveCell| !holds(self.last(), cell) && !holds(&self.next, cell);
        self.beyond.is_empty() && shown.iter().filter(is_stray).any(|cell| self.seen.widened(-1).holds(cell))
    }

    /// Whether the picture was still changing when the recording stopped.
    pub fn was_moving(&self) -> bool {
        self.reading.frames.last().is_some_and(|frame| frame.time > 0.6)
    }

    pub fn last(&self) -> &[LiveCell] {
        self.generations.last().map_or(&[], |frame| &frame.live)
    }

    /// What was shown after the last generation, if it was not the next: the same again if nothing else.
    pub fn shown_instead(&self) -> &[LiveCell] {
        let time = self.generations.last().map_or(0.0, |frame| frame.time);
        let mut later = self.reading.frames.iter().filter(|frame| frame.time > time);
        match &self.end {
            FollowEnd::Broken(live) => live,
            _ => later.next().map_or(self.last(), |frame| &frame.live),
        }
    }
}

/// The first frame after life has `settled` that shows a new cell, unless it is a fresh start.
fn stray_frame<'a>(
    rest: &'a [CellFrame],
    settled: &[Vec<LiveCell>],
    seed: &CellFrame,
) -> Option<&'a CellFrame> {
    let is_new = |cell: &LiveCell| !settled.iter().any(|live| holds(live, cell));
    let frame = rest.iter().find(|frame| frame.live.iter().any(is_new))?;
    (!has_glider(&frame.live) && !holds_all(&seed.live, &frame.live)).then_some(frame)
}

/// The frames that may be the first generation: those that nothing is added to, up to the first
/// that holds a glider.
fn starts(frames: &[CellFrame]) -> Vec<usize> {
    let grows = |at: usize| frames.get(at + 1).is_some_and(|next| holds_all(&next.live, &frames[at].live));
    let mut starts = Vec::new();
    for at in (0..frames.len()).filter(|&at| !frames[at].live.is_empty()) {
        let is_glider = frames[at].live.len() < 200 && has_glider(&frames[at].live);
        if is_glider || !grows(at) {
            starts.push(at);
        }
        if is_glider && !grows(at) || starts.len() == MOST_STARTS {
            break;
        }
    }
    starts
}
