//! Walks through the frames for as long as each generation that an oracle gives is the next to be shown.

use super::{CellFrame, LiveCell, holds};

/// How the frames stop following the rule.
#[derive(Clone, Debug, PartialEq)]
pub enum FollowEnd {
    /// More generations would show nothing new.
    Complete,
    /// The recording ends before the next generation is shown.
    Unfinished,
    /// Something else is shown.
    Broken(Vec<LiveCell>),
}

pub struct Follower<'a> {
    /// The generations that were found, of which the first is the program's own.
    pub generations: Vec<CellFrame>,
    pub rest: &'a [CellFrame],
}

impl<'a> Follower<'a> {
    /// Starts from the first of the frames.
    pub fn new(frames: &'a [CellFrame]) -> Self {
        Self { generations: vec![frames[0].clone()], rest: &frames[1..] }
    }

    pub fn last(&self) -> &[LiveCell] {
        &self.generations[self.generations.len() - 1].live
    }

    /// Moves on to the frame that shows these cells, past any that are half drawn.
    pub fn expect(&mut self, due: &[LiveCell]) -> Result<(), FollowEnd> {
        let last = self.last();
        if due == last {
            return Ok(());
        }
        let is_half_drawn =
            |frame: &CellFrame| frame.live.iter().all(|cell| holds(last, cell) || holds(due, cell));
        let at = self.rest.iter().position(|frame| frame.live == due || !is_half_drawn(frame));
        let at = at.ok_or(FollowEnd::Unfinished)?;
        if self.rest[at].live != due {
            return Err(FollowEnd::Broken(self.rest[at].live.clone()));
        }
        self.generations.push(self.rest[at].clone());
        self.rest = &self.rest[at + 1..];
        Ok(())
    }
}
