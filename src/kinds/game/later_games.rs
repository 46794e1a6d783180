//! What follows a game: the end message, the question about another, and more games.

use std::collections::BTreeSet;

use anyhow::Result;

use super::again::{Again, GOES_ON, NO_NEW_GAME, RepliesAfterGame};
use super::follow::{GameFault, Mistake, pieces};
use super::model::{Game, GameStatus};
use super::reads::DueRead;
use super::results::{GameResults, ResultReading};
use super::rulings::GameRulings;
use super::screen::{GameScreen, Next};
use super::session::{GameRun, Session};
use crate::assignment::{Lab, Sheet};
use crate::manifest::schema::Topic;
use crate::model::Finding;

/// Judges all that follows a game, by what the first games showed.
pub struct LaterGames<'a, 'r> {
    pub session: &'a mut Session<'r>,
    pub rulings: &'a GameRulings<'a>,
    pub results: &'a GameResults<'r>,
}

impl LaterGames<'_, '_> {
    pub fn judge(&mut self, lab: &mut dyn Lab, result_ends: bool, sheet: &mut Sheet<'_>) -> Result<()> {
        let rules = self.session.rules;
        let Some((opener, first)) = self.rulings.finished().next() else {
            let restarts = self.rulings.sound.iter().find(|(game, _)| game.is_finished());
            if let Some((_, played)) = restarts {
                self.judge_end_message(played, None, result_ends, sheet);
                let check = rules.checks.get(&Topic::PlayAgain).map_or("ends", String::as_str);
                sheet.fail(check, Finding::new("another game starts, and nobody is asked").on(&played.run));
            }
            return Ok(());
        };
        if !rules.has(Topic::PlayAgain) && !rules.has(Topic::EndMessage) {
            return Ok(());
        }
        let again = Again::find(self.session, lab, opener, first)?;
        self.judge_end_message(first, again.quit.as_ref(), result_ends, sheet);
        if !rules.has(Topic::PlayAgain) {
            return Ok(());
        }
        again.judge(self.session, self.results, first, sheet);
        let Some(restart) = &again.restart else { return Ok(()) };
        // One game of each sort, and the first again. Only sound ones are played, so that a fault is a later game's own.
        let mut sorts = BTreeSet::new();
        let games = self.rulings.finished().map(|(game, _)| *game);
        let games =
            games.filter(|game| sorts.insert((game.special, game.special.is_none().then(|| game.status()))));
        let long: Vec<&Game> = games.chain([*opener]).collect();
        for (name, series) in [("series-1", &[*opener, *opener][..]), ("series-2", &long)] {
            let mut between = restart.entries.clone();
            between.iter_mut().rev().take(1).for_each(|last| last.then = DueRead::Move);
            let games: Vec<_> = series.iter().map(|game| self.session.entries(game)).collect();
            let quit = again.quit.iter().flat_map(|quit| quit.entries.clone());
            let entries: Vec<_> = games.join(&between[..]).into_iter().chain(quit).collect();
            let played = self.session.run(lab, name, &entries, false)?;
            sheet.ended(&played.run);
            let check = self.session.rules.check(Topic::SecondGame);
            match self.follow_series(series, &played, between.len(), again.quit.is_some()) {
                Some(_) if played.run.ending.may_be_our_fault() => sheet.cut_short(check, &played.run),
                fault => sheet.judge(check, fault.map_or(Ok(()), |finding| Err(finding.on(&played.run)))),
            }
        }
        Ok(())
    }

    /// The first fault in a run of games, with so many replies between each and the next.
    fn follow_series(
        &self,
        series: &[&Game],
        played: &GameRun,
        replies: usize,
        quits: bool,
    ) -> Option<Finding> {
        let (mut start, mut typed) = (0, Vec::new());
        for (number, game) in series.iter().enumerate() {
            let screens = played
                .screens
                .get(start..)
                .filter(|screens| screens.first().is_some_and(|first| first.next == Next::Move));
            let Some([opening, screens @ ..]) = screens else {
                return Some(
                    Finding::new(NO_NEW_GAME).input(typed.join(", then again with ")).size(100 * number),
                );
            };
            let is_stale = opening.boards.first().is_some_and(|board| pieces(board) > 0);
            let ends = screens.get(game.steps.len() - 1).is_some_and(|screen| screen.next == Next::Question);
            let finding =
                match self.later_fault(game, screens, played.run.ending.is_clean()).filter(|_| number > 0) {
                    Some(fault) => Some(self.session.evidence(game, screens, &fault)),
                    None if is_stale && number > 0 => Some(Finding::new("the board does not start empty")),
                    None => (!ends).then(|| Finding::new("the program does not ask whether to play again")),
                };
            let moves = format!("{} {}", self.session.rules.noun(), self.session.notation.list(&game.steps));
            typed.push(finding.as_ref().and_then(|finding| finding.input.clone()).unwrap_or(moves));
            if let Some(finding) = finding {
                let (cause, size) =
                    (format!("in a later game, {}", finding.cause), 100 * number + finding.size);
                return Some(Finding { cause, ..finding }.input(typed.join(", then again with ")).size(size));
            }
            start += game.steps.len() + replies;
        }
        let goes_on = quits && played.screens.last().is_some_and(|screen| screen.next == Next::Move);
        goes_on.then(|| Finding::new(format!("after a later game, {GOES_ON}")))
    }

    /// What goes wrong in a later game, which either player may open, and did not in a first one.
    fn later_fault(&self, game: &Game, screens: &[GameScreen], is_clean: bool) -> Option<GameFault> {
        let (lost, rules, are_typed) = (&self.rulings.lost, self.session.rules, self.session.names.are_typed);
        let with_opener = |opener: usize| {
            let is_new = |fault: &GameFault| match fault.mistake {
                Mistake::Unshown => !lost.contains(rules.check(Topic::Board)),
                Mistake::Miscalled => !lost.contains(rules.check(Topic::Turns)) && !are_typed,
                _ => fault.ends_play(),
            };
            let in_play = self.session.follow(game, screens, opener, is_clean).into_iter().find(is_new);
            let at = game.steps.len() - 1;
            let status = if let GameStatus::Won(side) = game.status() {
                GameStatus::Won(side ^ opener)
            } else {
                game.status()
            };
            in_play.or_else(|| match self.results.read(screens.get(at)?, status) {
                (Mistake::Misnamed, _) if lost.contains(rules.check(Topic::Winner)) || are_typed => None,
                (Mistake::Missed, _)
                    if lost.contains(game.ending_check(rules)) || lost.contains(game.check(rules)) =>
                {
                    None
                }
                (mistake, ResultReading::Wrong(cause)) => {
                    Some(GameFault { mistake, at, cause: cause.to_owned() })
                }
                _ => None,
            })
        };
        let (same, other) = (with_opener(0)?, with_opener(1)?);
        Some(if other.at > same.at { other } else { same })
    }

    /// An end message is anything said after the players quit, or after every game beside the question.
    fn judge_end_message(
        &self,
        first: &GameRun,
        quit: Option<&RepliesAfterGame>,
        result_ends: bool,
        sheet: &mut Sheet<'_>,
    ) {
        if !self.session.rules.has(Topic::EndMessage) {
            return;
        }
        let says = |screen: &GameScreen| screen.news().filter(|sentence| sentence.has_letter()).count();
        let (result, farewell) = (first.screens.last(), quit.and_then(|quit| quit.played.screens.last()));
        let questions = usize::from(first.question.is_some());
        let is_question = |text: &str| text.ends_with('?') || text.contains('/');
        let common = result
            .iter()
            .flat_map(|screen| screen.news())
            .filter(|said| said.has_letter() && self.results.is_common(said));
        let common: Vec<_> = common.collect();
        let has_own =
            common[..common.len().saturating_sub(questions)].iter().any(|said| !is_question(&said.text));
        let (check, run) =
            (self.session.rules.check(Topic::EndMessage), quit.map_or(&first.run, |quit| &quit.played.run));
        if has_own || farewell.map_or(0, says) > 0 || (result_ends && result.map_or(0, says) > 0) {
            sheet.pass(check);
        } else if quit.is_some() || first.question.is_none() {
            sheet.absent(check, run, "an end message");
        }
    }
}
