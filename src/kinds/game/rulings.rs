//! Plays each game as the first of a run, and charges each fault to the one check that it belongs to.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::follow::{GameFault, Mistake};
use super::model::{Game, GameStatus};
use super::results::{GameResults, ResultReading};
use super::screen::Next;
use super::session::{GameRun, Session};
use crate::assignment::{HangLimit, Lab, Sheet};
use crate::manifest::schema::Topic;
use crate::model::{Limit, Run};

/// After this many games that hang, more would tell nothing new.
const MOST_HANGS: usize = 3;

/// What the games so far have shown. Ordinary games must come before special ones.
pub struct GameRulings<'a> {
    /// The checks that a fault has been charged to.
    pub lost: BTreeSet<String>,
    /// The games in which the play itself had no fault.
    pub sound: Vec<(&'a Game, GameRun)>,
    /// Whether some board had a piece in the wrong place, or the wrong player's.
    pub has_wrong_pieces: bool,
    /// How many games of each check a crash cut short, with the first of them.
    crashes: BTreeMap<String, (usize, Run)>,
    hangs: HangLimit,
}

impl<'a> GameRulings<'a> {
    pub fn new() -> Self {
        Self {
            lost: BTreeSet::new(),
            sound: Vec::new(),
            has_wrong_pieces: false,
            crashes: BTreeMap::new(),
            hangs: HangLimit::new(MOST_HANGS),
        }
    }

    pub fn play(
        &mut self,
        session: &mut Session<'_>,
        lab: &mut dyn Lab,
        game: &'a Game,
        sheet: &mut Sheet<'_>,
    ) -> Result<()> {
        if sheet.is_settled() || self.hangs.is_reached() {
            return Ok(());
        }
        let (played, faults) = session.play(lab, game)?;
        sheet.ended(&played.run);
        let is_sound = !faults.iter().any(GameFault::ends_play);
        if is_sound {
            self.hangs.note_unless(&played.run.ending, Limit::Steps);
        } else {
            self.hangs.note(&played.run.ending);
        }
        for fault in &faults {
            self.has_wrong_pieces |= matches!(fault.mistake, Mistake::Misplaced | Mistake::OutOfTurn);
            self.charge(session, game, &played, fault, sheet);
        }
        if is_sound {
            let moves = (session.reader.layout.is_some() && session.compares_pieces).then_some(Topic::Moves);
            let topics = [Topic::Turns, Topic::NoEarlyResult].into_iter().chain(moves);
            topics.for_each(|topic| sheet.pass(session.rules.check(topic)));
            self.sound.push((game, played));
        }
        Ok(())
    }

    /// Rules on what was said at the ends of the games, now that they can be compared.
    pub fn finish<'r>(&mut self, session: &Session<'r>, sheet: &mut Sheet<'_>) -> GameResults<'r> {
        // One crash may spoil games of every sort, but it is one fault.
        if let Some((check, (_, run))) = self.crashes.iter().max_by_key(|(_, (games, _))| *games) {
            sheet.cut_short(check, run);
        }
        let sound = std::mem::take(&mut self.sound);
        let ordinary = sound.iter().filter(|(game, _)| game.special.is_none());
        let seen = ordinary
            .flat_map(|(game, played)| game.steps.iter().map(|step| step.status).zip(&played.screens[1..]));
        let results = GameResults::learn(session.rules, session.names.clone(), &seen.collect::<Vec<_>>());
        for (game, played) in &sound {
            for (at, (step, screen)) in game.steps.iter().zip(&played.screens[1..]).enumerate() {
                let (mistake, reading) = results.read(screen, step.status);
                let is_missed = mistake == Mistake::Missed && matches!(reading, ResultReading::Wrong(_));
                if at + 1 == game.steps.len() && !is_missed {
                    sheet.pass(game.check(session.rules));
                }
                let fault = |cause: &str| GameFault { mistake, at, cause: cause.to_owned() };
                match reading {
                    ResultReading::Right if mistake == Mistake::Misnamed => {
                        sheet.pass(session.rules.check(Topic::Winner))
                    }
                    ResultReading::Right => {}
                    ResultReading::Wrong(cause) => self.charge(session, game, played, &fault(cause), sheet),
                    ResultReading::Unclear(cause) => {
                        let finding =
                            session.evidence(game, &played.screens[1..], &fault(cause)).on(&played.run);
                        let topic =
                            if step.status == GameStatus::Drawn { Topic::Draw } else { Topic::Winner };
                        sheet.review(session.rules.check(topic), finding);
                    }
                }
            }
        }
        self.sound = sound;
        results
    }

    /// The sound games that end, and then do not go straight on to another.
    pub fn finished(&self) -> impl Iterator<Item = &(&'a Game, GameRun)> {
        let waits = |played: &GameRun| played.screens.last().is_some_and(|screen| screen.next != Next::Move);
        self.sound.iter().filter(move |(game, played)| game.is_finished() && waits(played))
    }

    fn charge(
        &mut self,
        session: &Session<'_>,
        game: &Game,
        played: &GameRun,
        fault: &GameFault,
        sheet: &mut Sheet<'_>,
    ) {
        let finding = || session.evidence(game, &played.screens[1..], fault).on(&played.run);
        let follows_refusal = game.steps[..=fault.at].iter().any(|step| step.is_refused);
        let check = |topic| session.rules.check(topic);
        let special = game.special.filter(|_| follows_refusal || fault.at + 1 == game.steps.len()).map(check);
        let usual = match fault.mistake {
            Mistake::Unreadable => return sheet.review(check(Topic::Board), finding()),
            Mistake::CutShort if played.run.ending.is_clean() => {
                return sheet.review(check(Topic::Turns), finding());
            }
            Mistake::CutShort => {
                let is_new = self.crashes.values().all(|(_, run)| run.location != played.run.location);
                if let Some(special) = special.filter(|_| is_new) {
                    self.lost.insert(special.to_owned());
                    return sheet.cut_short(special, &played.run);
                }
                let spoilt = self.crashes.entry(game.check(session.rules).to_owned());
                spoilt.or_insert_with(|| (0, played.run.clone())).0 += 1;
                return;
            }
            Mistake::Unshown => check(Topic::Board),
            Mistake::Misplaced => check(Topic::Moves),
            Mistake::OutOfTurn | Mistake::Miscalled => check(Topic::Turns),
            Mistake::Early => check(Topic::NoEarlyResult),
            Mistake::Missed => game.ending_check(session.rules),
            Mistake::Misnamed => check(Topic::Winner),
        };
        // A special game adds nothing to a fault that ordinary games show too.
        if special.is_none() || !self.lost.contains(usual) {
            self.lost.insert(special.unwrap_or(usual).to_owned());
            sheet.fail(special.unwrap_or(usual), finding());
        }
    }
}
