//! Follows the frames from one generation to the next, under the kind of edge that fits them best.

use super::frames::{Cell, Frame, Take};
use super::reference::{Bounds, World, has_glider, holds, holds_all};

/// How many frames may be half-drawn seeds, title screens or cells that are typed in one by one.
const MOST_STARTS: usize = 12;
/// The margins that a program may compute and not show. The last stands for any wider one.
const MARGINS: [i32; 7] = [0, 1, 2, 3, 4, 5, 10];
/// Life has settled when a generation repeats one of so many before it.
const LONGEST_PERIOD: usize = 4;

/// How the frames stop following the rule.
#[derive(Clone, Debug, PartialEq)]
pub enum End {
    /// Life has settled or gone round the grid, and more would show nothing new.
    Complete,
    /// The recording ends before the next generation is shown.
    Unfinished,
    /// Something else is shown.
    Broken(Vec<Cell>),
}

/// The generations that a program showed, as far as they follow the rule.
pub struct History {
    pub take: Take,
    pub world: World,
    /// The rectangle that holds every live cell that was shown.
    pub seen: Bounds,
    pub generations: Vec<Frame>,
    /// What should follow the last generation.
    pub next: Vec<Cell>,
    /// The cells that an endless grid would have had, and that an edge hid, killed or moved.
    pub beyond: Vec<Cell>,
    /// Whether the last generation would never change.
    pub is_still: bool,
    pub end: End,
    /// Whether the generations hold a glider.
    pub has_glider: bool,
}

impl History {
    /// The best reading of any take, for a grid of about `side` cells a side.
    pub fn best(takes: impl Iterator<Item = Take>, side: usize) -> Option<Self> {
        let mut best: Option<Self> = None;
        for history in takes.filter_map(|take| Self::of(take, side)) {
            let is_plain = history.generations.len() >= 8 && !matches!(history.end, End::Broken(_));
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
        (self.is_gliding(), self.has_glider, self.generations.len(), self.end == End::Complete)
    }

    fn of(take: Take, side: usize) -> Option<Self> {
        let seen = Bounds::around(take.frames.iter().flat_map(|frame| &frame.live));
        let walled = MARGINS.map(|margin| World::Walled(seen.widened(margin)));
        // A glider that has gone round in only one direction has not yet shown the other's length.
        let stretched = Bounds(seen.0.map(|[first, last]| [first, last.max(first + side as i32 - 1)]));
        // On a tiny wrapped grid a glider dies at once, as it does under many wrong rules.
        let wrapped = [seen, stretched].into_iter().filter(|bounds| bounds.side(0).min(bounds.side(1)) > 5);
        let worlds = [World::Endless].into_iter().chain(wrapped.map(World::Wrapped)).chain(walled);
        let mut best: Option<Self> = None;
        for start in starts(&take.frames) {
            for world in worlds.clone() {
                let history = Self::follow(&take.frames[start..], world, seen, side);
                let is_beyond_help = world == World::Endless && history.is_broken_inside();
                if best.as_ref().is_none_or(|best| history.merit() > best.merit()) {
                    best = Some(history);
                }
                if is_beyond_help {
                    break;
                }
            }
        }
        best.map(|history| Self { take, ..history })
    }

    fn follow(frames: &[Frame], world: World, seen: Bounds, side: usize) -> Self {
        let mut history = Self {
            take: Take::default(),
            world,
            seen,
            generations: vec![frames[0].clone()],
            next: Vec::new(),
            beyond: Vec::new(),
            is_still: false,
            end: End::Complete,
            has_glider: false,
        };
        let mut rest = &frames[1..];
        let mut states = vec![frames[0].live.clone()];
        while states.len() <= 4 * side + 8 || history.beyond.is_empty() && states.len() <= 8 * side {
            let state = &states[states.len() - 1];
            let next = world.step(state);
            history.has_glider =
                history.has_glider || (states.len() < 3 || state.len() < 80) && has_glider(state);
            history.is_still = next == *state;
            let shown: Vec<Cell> = next.iter().copied().filter(|cell| seen.holds(cell)).collect();
            let last = &history.generations[history.generations.len() - 1].live;
            if shown != *last {
                let is_half_drawn =
                    |frame: &Frame| frame.live.iter().all(|cell| holds(last, cell) || holds(&shown, cell));
                let found = rest.iter().position(|frame| frame.live == shown || !is_half_drawn(frame));
                let Some(at) = found.filter(|&at| rest[at].live == shown) else {
                    history.end = found.map_or(End::Unfinished, |at| End::Broken(rest[at].live.clone()));
                    history.next = next;
                    break;
                };
                history.generations.push(rest[at].clone());
                rest = &rest[at + 1..];
            }
            let endless = if world == World::Endless { next.clone() } else { World::Endless.step(state) };
            history.beyond.extend(endless.into_iter().filter(|cell| !seen.holds(cell)));
            let recent = &states[states.len().saturating_sub(LONGEST_PERIOD)..];
            if recent.contains(&next) {
                if let Some(frame) = stray_frame(rest, recent, &frames[0]) {
                    (history.end, history.next) = (End::Broken(frame.live.clone()), next);
                }
                break;
            }
            states.push(next);
        }
        history
    }

    /// Whether a cell came alive wrongly where no kind of edge could be the reason.
    fn is_broken_inside(&self) -> bool {
        let End::Broken(shown) = &self.end else { return false };
        let is_stray = |cell: &&Cell| !holds(self.last(), cell) && !holds(&self.next, cell);
        self.beyond.is_empty() && shown.iter().filter(is_stray).any(|cell| self.seen.widened(-1).holds(cell))
    }

    /// Whether the picture was still changing when the recording stopped.
    pub fn was_moving(&self) -> bool {
        self.take.frames.last().is_some_and(|frame| frame.time > 0.6)
    }

    pub fn last(&self) -> &[Cell] {
        self.generations.last().map_or(&[], |frame| &frame.live)
    }

    /// What was shown after the last generation, if it was not the next: the same again if nothing else.
    pub fn shown_instead(&self) -> &[Cell] {
        let time = self.generations.last().map_or(0.0, |frame| frame.time);
        let mut later = self.take.frames.iter().filter(|frame| frame.time > time);
        match &self.end {
            End::Broken(live) => live,
            _ => later.next().map_or(self.last(), |frame| &frame.live),
        }
    }
}

/// The first frame after life has `settled` that shows a new cell, unless it is a fresh start.
fn stray_frame<'a>(rest: &'a [Frame], settled: &[Vec<Cell>], seed: &Frame) -> Option<&'a Frame> {
    let is_new = |cell: &Cell| !settled.iter().any(|live| holds(live, cell));
    let frame = rest.iter().find(|frame| frame.live.iter().any(is_new))?;
    (!has_glider(&frame.live) && !holds_all(&seed.live, &frame.live)).then_some(frame)
}

/// The frames that may be the first generation: those that nothing is added to, up to the first
/// that holds a glider.
fn starts(frames: &[Frame]) -> Vec<usize> {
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
