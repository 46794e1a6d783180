//! Plays each game as the first of a run, and charges each fault to the one check that it belongs to.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::follow::{GameFault, Mistake};
use super::model::{Game, Status};
use super::results::{Reading, Results};
use super::screen::Next;
use super::session::{Played, Session};
use crate::assignment::{Lab, Sheet};
use crate::model::{Ending, Limit, Run};

/// After this many games that hang, more would tell nothing new.
const MOST_HANGS: usize = 3;

/// What the games so far have shown. Ordinary games must come before special ones.
#[derive(Default)]
pub struct Rulings<'a> {
    /// The topics that a fault has been charged to.
    pub lost: BTreeSet<&'static str>,
    /// The games in which the play itself had no fault.
    pub sound: Vec<(&'a Game, Played)>,
    /// How many games of each topic a crash cut short, with the first of them.
    crashes: BTreeMap<&'static str, (usize, Run)>,
    hangs: usize,
}

impl<'a> Rulings<'a> {
    pub fn play(
        &mut self,
        session: &mut Session<'_>,
        lab: &mut dyn Lab,
        game: &'a Game,
        sheet: &mut Sheet<'_>,
    ) -> Result<()> {
        if sheet.is_settled() || self.hangs >= MOST_HANGS {
            return Ok(());
        }
        let (played, faults) = session.play(lab, game)?;
        sheet.ended(&played.run);
        let is_sound = !faults.iter().any(GameFault::ends_play);
        self.hangs += usize::from(
            matches!(played.run.ending, Ending::Limit(limit) if !is_sound || limit != Limit::Steps),
        );
        for fault in &faults {
            self.charge(session, game, &played, fault, sheet);
        }
        if is_sound {
            let moves = session.reader.layout.is_some().then_some("moves");
            let topics =
                [game.special.unwrap_or(game.topic), "turns", "no-early-result"].into_iter().chain(moves);
            topics.for_each(|topic| session.pass(topic, sheet));
            self.sound.push((game, played));
        }
        Ok(())
    }

    /// Rules on what was said at the ends of the games, now that they can be compared.
    pub fn finish<'r>(&mut self, session: &Session<'r>, sheet: &mut Sheet<'_>) -> Results<'r> {
        // One crash may spoil games of every sort, but it is one fault.
        if let Some((topic, (_, run))) = self.crashes.iter().max_by_key(|(_, (games, _))| *games) {
            sheet.cut_short(session.rules.check(topic), run);
        }
        let sound = std::mem::take(&mut self.sound);
        let ordinary = sound.iter().filter(|(game, _)| game.special.is_none());
        let seen = ordinary
            .flat_map(|(game, played)| game.steps.iter().map(|step| step.status).zip(&played.screens[1..]));
        let results = Results::learn(session.rules, session.names.clone(), &seen.collect::<Vec<_>>());
        for (game, played) in &sound {
            for (at, (step, screen)) in game.steps.iter().zip(&played.screens[1..]).enumerate() {
                let (mistake, reading) = results.read(screen, step.status);
                let fault = |cause: &str| GameFault { mistake, at, cause: cause.to_owned() };
                match reading {
                    Reading::Right if mistake == Mistake::Misnamed => session.pass("winner", sheet),
                    Reading::Right => {}
                    Reading::Wrong(cause) => self.charge(session, game, played, &fault(cause), sheet),
                    Reading::Unclear(cause) => {
                        let finding =
                            session.evidence(game, &played.screens[1..], &fault(cause)).on(&played.run);
                        let topic = if step.status == Status::Drawn { game.topic } else { "winner" };
                        sheet.review(session.rules.check(topic), finding);
                    }
                }
            }
        }
        self.sound = sound;
        results
    }

    /// The sound games that end, and then do not go straight on to another.
    pub fn finished(&self) -> impl Iterator<Item = &(&'a Game, Played)> {
        let waits = |played: &Played| played.screens.last().is_some_and(|screen| screen.next != Next::Move);
        self.sound.iter().filter(move |(game, played)| game.status() != Status::Open && waits(played))
    }

    fn charge(
        &mut self,
        session: &Session<'_>,
        game: &Game,
        played: &Played,
        fault: &GameFault,
        sheet: &mut Sheet<'_>,
    ) {
        let finding = || session.evidence(game, &played.screens[1..], fault).on(&played.run);
        let follows_refusal = game.steps[..=fault.at].iter().any(|step| step.is_refused);
        let special = game.special.filter(|_| follows_refusal || fault.at + 1 == game.steps.len());
        let usual = match fault.mistake {
            Mistake::Unreadable => return sheet.review(session.rules.check("board"), finding()),
            Mistake::CutShort if played.run.ending.is_clean() => {
                return sheet.review(session.rules.check("turns"), finding());
            }
            Mistake::CutShort
                if special.is_some()
                    && self.crashes.values().all(|(_, run)| run.location != played.run.location) =>
            {
                self.lost.extend(special);
                return sheet.cut_short(session.rules.check(special.unwrap_or(game.topic)), &played.run);
            }
            Mistake::CutShort => {
                let topic = game.special.unwrap_or(game.topic);
                self.crashes.entry(topic).or_insert_with(|| (0, played.run.clone())).0 += 1;
                return;
            }
            Mistake::Unshown => "board",
            Mistake::Misplaced => "moves",
            Mistake::OutOfTurn | Mistake::Miscalled => "turns",
            Mistake::Early => "no-early-result",
            Mistake::Missed => game.topic,
            Mistake::Misnamed => "winner",
        };
        // A special game adds nothing to a fault that ordinary games show too.
        if special.is_none() || !self.lost.contains(usual) {
            let topic = special.unwrap_or(usual);
            self.lost.insert(topic);
            sheet.fail(session.rules.check(topic), finding());
        }
    }
}

impl Session<'_> {
    pub fn pass(&self, topic: &str, sheet: &mut Sheet<'_>) {
        sheet.pass(self.rules.check(topic));
    }
}
