//! Finds by experiment the replies that start another game and that quit, and holds them to the question.

use std::collections::{BTreeSet, VecDeque};

use anyhow::Result;

use super::asked::Asked;
use super::model::Game;
use super::opposites::{AGAIN_QUIT, YES_NO, is_negated};
use super::reads::{DueRead, GameQuestion, TypedEntry, text_of};
use super::results::GameResults;
use super::screen::Next;
use super::session::{GameRun, Session};
use crate::assignment::{Lab, Sheet};
use crate::manifest::schema::Topic;

const MOST_EXPERIMENTS: usize = 60;
const MOST_REPLIES: usize = 8;
pub const NO_NEW_GAME: &str = "no new game starts when the players want one";
pub const GOES_ON: &str = "the program goes on when the players want to stop";

/// Replies that were typed after a game, and the run that they gave.
pub struct RepliesAfterGame {
    pub entries: Vec<TypedEntry>,
    pub played: GameRun,
}

/// What the experiments found.
#[derive(Default)]
pub struct Again {
    pub restart: Option<RepliesAfterGame>,
    pub quit: Option<RepliesAfterGame>,
    /// The first run that crashed on a reply that the question offers.
    crash: Option<GameRun>,
    /// The first replies that were tried, in order.
    tried: Vec<String>,
    /// Whether some reply led to further questions, or was left untried.
    has_more: bool,
}

impl Again {
    /// Tries replies after `game`, the shortest lists first. `first` is that game as it was played before.
    pub fn find(session: &mut Session<'_>, lab: &mut dyn Lab, game: &Game, first: &GameRun) -> Result<Self> {
        let (mut found, mut seen, moves) = (Self::default(), BTreeSet::new(), session.entries(game));
        let (Some(question), Some(screen)) = (&first.question, first.screens.last()) else {
            return Ok(found);
        };
        let asked = Asked::new(screen);
        let longer = |replies: &[(_, String)], question: &GameQuestion, key: String| {
            [replies, &[(question.id.clone(), key)]].concat()
        };
        let mut queue: VecDeque<_> =
            asked.keys(question).into_iter().map(|key| longer(&[], question, key)).collect();
        seen.insert(question.id.clone());
        for number in 1..=MOST_EXPERIMENTS {
            let is_done = found.restart.is_some() && found.quit.is_some();
            let Some(replies) = queue.pop_front().filter(|_| !is_done) else { return Ok(found) };
            let entry = |(_, text): &(_, String)| TypedEntry {
                text: text.clone(),
                is_move: false,
                then: DueRead::Question,
            };
            let entries: Vec<TypedEntry> = replies.iter().map(entry).collect();
            found.tried.extend(replies.iter().map(|(_, key)| key.clone()).filter(|_| replies.len() == 1));
            let played =
                session.run(lab, &format!("again-{number}"), &[&moves[..], &entries].concat(), false)?;
            match (played.screens.last().map(|screen| screen.next), &played.question) {
                (Some(Next::Move), _) => {
                    found.restart = found.restart.or(Some(RepliesAfterGame { entries, played }))
                }
                (_, Some(next)) if replies.len() < MOST_REPLIES => {
                    // A question of the opening is first answered as it was then.
                    let visits = replies.iter().filter(|(id, _)| *id == next.id).count();
                    let before = session.known.opening.iter().filter(|(id, _)| *id == next.id).nth(visits);
                    let before = before.and_then(|(_, reply)| text_of(reply)).map(str::to_owned);
                    let others = if seen.insert(next.id.clone()) { next.keys.clone() } else { Vec::new() };
                    found.has_more |= next.id.line != question.id.line;
                    before.into_iter().for_each(|key| queue.push_front(longer(&replies, next, key)));
                    queue.extend(others.into_iter().map(|key| longer(&replies, next, key)));
                }
                (_, None) if played.run.ending.is_clean() => {
                    found.quit = found.quit.or(Some(RepliesAfterGame { entries, played }));
                }
                (_, None) if asked.shows(&entries[0].text) || YES_NO.meaning(&entries[0].text).is_some() => {
                    found.crash.get_or_insert(played);
                }
                _ => {}
            }
        }
        Ok(Self { has_more: true, ..found })
    }

    /// Rules on the question and its replies. `first` is a game that was stopped at the question.
    pub fn judge(
        &self,
        session: &Session<'_>,
        results: &GameResults<'_>,
        first: &GameRun,
        sheet: &mut Sheet<'_>,
    ) {
        let (check, Some(screen)) = (session.rules.check(Topic::PlayAgain), first.screens.last()) else {
            return;
        };
        let asked = Asked::new(screen);
        let finding = |cause: &str, played: &GameRun| asked.finding(cause, &played.run);
        let unasked = finding("the program does not ask whether to play again", first);
        if first.question.is_none() {
            return if first.run.ending.may_be_our_fault() {
                sheet.cut_short(check, &first.run)
            } else {
                sheet.fail(check, unasked)
            };
        }
        let crash = self.crash.as_ref().filter(|_| self.restart.is_none() || self.quit.is_none());
        if let Some(played) = crash {
            sheet.ended(&played.run);
        }
        let (restart, quit) = match (&self.restart, &self.quit) {
            (Some(restart), Some(quit)) => (restart, quit),
            // It stops as it was told, if not cleanly.
            (Some(_), None) if crash.is_some() => return sheet.pass(check),
            (restart, _) => {
                let played = self.quit.as_ref().or(restart.as_ref()).map(|replies| &replies.played).or(crash);
                let finding =
                    finding(if restart.is_some() { GOES_ON } else { NO_NEW_GAME }, played.unwrap_or(first));
                let is_understood =
                    asked.yes_and_no().is_some() || !AGAIN_QUIT.meanings(&asked.question).is_empty();
                return if is_understood && !self.has_more {
                    sheet.fail(check, finding)
                } else {
                    sheet.review(check, finding)
                };
            }
        };
        // A pause or another question may come first, so the one that counts is where the replies part.
        let mut pairs = restart.entries.iter().zip(&quit.entries);
        let at = pairs.position(|(one, other)| one.text != other.text).unwrap_or(0);
        let screen = restart.played.screens.iter().nth_back(restart.entries.len() - at).unwrap_or(screen);
        let asked = Asked::new(screen);
        let finding = |cause: &str, played: &GameRun| asked.finding(cause, &played.run);
        let [yes, no] = [restart, quit].map(|replies| replies.entries[at].text.as_str());
        let mut earlier = self.tried.iter().take_while(|key| *key != yes).filter(|_| at == 0);
        let other_case = earlier.find(|key| key.eq_ignore_ascii_case(yes));
        let has_question = asked.shows(yes)
            || asked.shows(no)
            || asked.text.contains('?')
            || !AGAIN_QUIT.meanings(&asked.text).is_empty();
        let (is_offered, meant) = (asked.shows(yes) && asked.shows(no), AGAIN_QUIT.meaning(&asked.question));
        let is_reversed = |(meant, said)| meant != said && YES_NO.meaning(no) == Some(meant);
        let is_boolean = [yes, no].iter().all(|key| key.parse::<bool>().is_ok());
        if !has_question {
            let is_last_common = screen.news().last().is_some_and(|last| results.is_common(last));
            let is_in_introduction = session.opening.iter().any(|text| !AGAIN_QUIT.meanings(text).is_empty());
            match is_last_common || is_in_introduction {
                true => sheet.review(check, unasked),
                false => sheet.fail(check, unasked.detail("it waits for an answer without a word")),
            }
        } else if !is_offered && asked.yes_and_no().is_some() && !is_boolean {
            let played = if asked.shows(yes) { &restart.played } else { &quit.played };
            sheet.fail(check, finding("the answers that the question offers do the same thing", played));
        } else if meant.zip(YES_NO.meaning(yes)).is_some_and(is_reversed)
            && !is_negated(asked.question.split('?').next().unwrap_or_default())
        {
            sheet.fail(check, finding("yes and no are the wrong way round", &quit.played));
        } else if let Some(refused) = other_case {
            let finding = finding("the answer works only in one letter case", &restart.played);
            let finding =
                finding.detail(format!("\"{yes}\" starts another game, and \"{refused}\" does not"));
            if asked.shows(yes) { sheet.review(check, finding) } else { sheet.fail(check, finding) }
        } else if asked.may_have_keys_swapped(yes, no) {
            sheet.review(check, finding("the answers may not do what the question says", &quit.played));
        } else if asked.shows(yes)
            || asked.shows(no)
            || yes.is_empty()
            || (YES_NO.meaning(yes).is_some() && !is_boolean)
        {
            sheet.pass(check);
        } else {
            sheet.review(check, finding("the question does not say how to answer", &restart.played));
        }
    }
}
