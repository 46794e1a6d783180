//! Follows a game on the program's screens, and finds where it leaves the rules. No word is needed for that.

use std::cmp::Ordering;

use anyhow::Result;

use super::model::{Board, EMPTY, Game, GameStatus, Step};
use super::reads::Purpose;
use super::rules::PlayerIndex;
use super::screen::{GameScreen, Next, ShownBoard};
use super::session::{GameRun, Session};
use crate::assignment::{Lab, Reply};
use crate::model::{Figure, Finding};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    Unshown,
    Unreadable,
    Misplaced,
    OutOfTurn,
    /// The prompt calls on the player who is not to move.
    Miscalled,
    Early,
    /// The game's end was missed, or a win and a draw were confused.
    Missed,
    Misnamed,
    /// The program crashed or met a limit before the game's result.
    CutShort,
}

#[derive(Clone, Debug)]
pub struct GameFault {
    pub mistake: Mistake,
    /// The step after which it shows.
    pub at: usize,
    pub cause: String,
}

impl GameFault {
    /// Whether the program's game is no longer the model's.
    pub fn ends_play(&self) -> bool {
        !matches!(
            self.mistake,
            Mistake::Unshown | Mistake::Unreadable | Mistake::Miscalled | Mistake::Misnamed
        )
    }
}

impl Session<'_> {
    /// Plays a game as the first of a run.
    pub fn play(&mut self, lab: &mut dyn Lab, game: &Game) -> Result<(GameRun, Vec<GameFault>)> {
        let entries = self.entries(game);
        let mut attempt = |session: &mut Self, types_ahead: bool| {
            let played = session.run(lab, &game.name, &entries, types_ahead)?;
            let faults = session.follow(game, &played.screens[1..], 0, played.run.ending.is_clean());
            anyhow::Ok((played, faults))
        };
        let mut outcome = attempt(self, self.may_type_ahead)?;
        // Typing ahead can only clear a game.
        if self.may_type_ahead && !(outcome.1.is_empty() && outcome.0.run.ending.is_clean()) {
            self.may_type_ahead = false;
            outcome = attempt(self, false)?;
        }
        let is_astray = |faults: &[GameFault]| faults.iter().any(GameFault::ends_play);
        // A read that is new is no fault, if some way to answer it lets the game go on.
        if let Some(unknown) = outcome.0.unknown.clone()
            && is_astray(&outcome.1)
            && self.reader.layout.is_some()
            && !self.known.tried.contains(&unknown.id)
        {
            let asides = unknown.keys.into_iter().map(|key| Purpose::Aside(Reply::Line(key)));
            for purpose in [Purpose::Move].into_iter().chain(asides) {
                self.known.purposes.insert(unknown.id.clone(), purpose);
                let other = attempt(self, false)?;
                if !is_astray(&other.1) {
                    return Ok(other);
                }
            }
            self.known.purposes.remove(&unknown.id);
            // A helper that reads the moves may ask about another game too.
            if self.known.has_line(unknown.id.line) && !self.known.has_seen_end() {
                self.known.purposes.insert(unknown.id.clone(), Purpose::AfterGame);
            }
            self.known.tried.insert(unknown.id);
            outcome = attempt(self, false)?;
        }
        let has_board = outcome.0.screens.last().is_some_and(|screen| !screen.boards.is_empty());
        if let Some(question) = &outcome.0.question {
            // Where games are known to end on a board, a new read without one has refused the move.
            if self.shows_last_board
                && !has_board
                && game.status() != GameStatus::Drawn
                && !self.known.has_line(question.id.line)
            {
                self.known.purposes.insert(question.id.clone(), Purpose::Move);
                return attempt(self, false);
            } else if !is_astray(&outcome.1) {
                self.known.purposes.entry(question.id.clone()).or_insert(Purpose::AfterGame);
                self.shows_last_board |= has_board;
            }
        }
        Ok(outcome)
    }

    /// The faults on the screens after each move. `opener` is the side that moves first in this game.
    pub fn follow(
        &self,
        game: &Game,
        screens: &[GameScreen],
        opener: PlayerIndex,
        is_clean: bool,
    ) -> Vec<GameFault> {
        let mut faults: Vec<GameFault> = Vec::new();
        if screens.is_empty() {
            return vec![GameFault {
                mistake: Mistake::CutShort,
                at: 0,
                cause: "no move is asked for".to_owned(),
            }];
        }
        for (at, (step, screen)) in game.steps.iter().zip(screens).enumerate() {
            let has_result = step.status != GameStatus::Open && screen.news().next().is_some();
            let board = match self.compare_board(step, screen, opener) {
                _ if screen.next == Next::End && !is_clean && !has_result => {
                    Some((Mistake::CutShort, "the program stops in the middle of a game"))
                }
                // A program that refuses a move mostly just asks again, and shows no board.
                Some((Mistake::Unshown, _))
                    if faults.is_empty() && self.lacks_move(game, screens, at, opener) =>
                {
                    Some((Mistake::Misplaced, "a move that is allowed is refused"))
                }
                board => board,
            };
            let board = board.map(|(mistake, cause)| GameFault { mistake, at, cause: cause.to_owned() });
            let next = self.compare_next(game, step, screen, opener).map(|(mistake, cause)| GameFault {
                mistake,
                at,
                cause,
            });
            let has_stopped = next.as_ref().is_some_and(|fault| fault.mistake == Mistake::Early);
            let found = match board {
                // With a piece astray the program has another position, whose result may well be right.
                Some(fault) if fault.ends_play() && !(has_stopped && is_wiped(screen)) => [Some(fault), None],
                board => [board.filter(|_| !has_stopped), next],
            };
            for fault in found.into_iter().flatten() {
                if faults.iter().all(|old| old.mistake != fault.mistake) {
                    faults.push(fault);
                }
            }
            if faults.last().is_some_and(GameFault::ends_play) {
                break;
            }
        }
        faults
    }

    fn lacks_move(&self, game: &Game, screens: &[GameScreen], at: usize, opener: PlayerIndex) -> bool {
        let later = game.steps.iter().zip(screens).skip(at + 1).find(|(_, screen)| !screen.boards.is_empty());
        let is_astray = |(step, screen)| self.compare_board(step, screen, opener).is_some();
        screens[at].next == Next::Move && later.map_or(at > 0, is_astray)
    }

    fn compare_board(
        &self,
        step: &Step,
        screen: &GameScreen,
        opener: PlayerIndex,
    ) -> Option<(Mistake, &'static str)> {
        let (layout, due) = (self.reader.layout.as_ref()?, step.board.as_ref()?);
        let (is_over, marks) = (step.status != GameStatus::Open, self.rules.marks);
        let mark = |cell: char| {
            marks.iter().position(|mark| *mark == cell).map_or(cell, |side| marks[side ^ opener])
        };
        let is_right = |(shown, due): &(&Option<char>, &char)| {
            shown.map_or(is_over && **due != EMPTY, |shown| shown == mark(**due))
        };
        let wrong = |shown: &ShownBoard| -> Vec<(Option<char>, char)> {
            shown
                .cells()
                .iter()
                .zip(due.cells())
                .filter(|pair| !is_right(pair))
                .map(|(shown, due)| (*shown, *due))
                .collect()
        };
        let Some(shown) = screen.boards.first() else {
            return match screen.drawn_lines >= due.size().0 {
                _ if step.is_refused => None,
                true => Some((Mistake::Unreadable, "a board could not be read with confidence")),
                false if is_over => Some((Mistake::Unshown, "the board is not shown after the last move")),
                false => Some((Mistake::Unshown, "the board is not shown after every move")),
            };
        };
        if screen
            .boards
            .iter()
            .take(if is_over { usize::MAX } else { 1 })
            .any(|shown| wrong(shown).is_empty())
        {
            return None;
        }
        if !self.compares_pieces {
            return None;
        }
        let wrong = wrong(shown);
        let is_recoloured = wrong.iter().all(|(shown, due)| *shown != Some(EMPTY) && *due != EMPTY);
        Some(match pieces(shown).cmp(&due.cells().iter().filter(|cell| **cell != EMPTY).count()) {
            _ if is_recoloured && wrong.iter().all(|(shown, _)| shown.is_none()) => {
                (Mistake::Unreadable, "a board has a symbol that could not be read")
            }
            _ if step.is_refused => (Mistake::Misplaced, "a move that must be refused changes the board"),
            _ if is_recoloured && !layout.tells_apart() => {
                (Mistake::OutOfTurn, "both players' pieces look the same")
            }
            _ if is_recoloured => (Mistake::OutOfTurn, "a piece is the wrong player's"),
            Ordering::Less => (Mistake::Misplaced, "a piece that was played is not on the board"),
            Ordering::Equal => (Mistake::Misplaced, "a piece is not where the move puts it"),
            Ordering::Greater => {
                (Mistake::Misplaced, "the board has pieces that were not played in this game")
            }
        })
    }

    /// Whether a game has ended is a fact about which read comes next.
    fn compare_next(
        &self,
        game: &Game,
        step: &Step,
        screen: &GameScreen,
        opener: PlayerIndex,
    ) -> Option<(Mistake, String)> {
        let (mistake, cause) = match (step.status, screen.next) {
            (GameStatus::Open, Next::Move)
                if self.names.asked(screen) == Some(1 - (step.to_move ^ opener)) =>
            {
                (Mistake::Miscalled, "the wrong player is asked to move".to_owned())
            }
            (GameStatus::Open, Next::Move) => return None,
            (GameStatus::Open, _) => (Mistake::Early, "the game stops while it is still open".to_owned()),
            (_, Next::Move) if is_wiped(screen) => return None,
            (GameStatus::Won(_), Next::Move) => (Mistake::Missed, format!("{} is not seen", game.ending())),
            (GameStatus::Drawn, Next::Move) => {
                (Mistake::Missed, "the game goes on when it is drawn".to_owned())
            }
            _ => return None,
        };
        Some((mistake, cause))
    }

    /// The fault, with the moves so far, both boards, and what the program said.
    pub fn evidence(&self, game: &Game, screens: &[GameScreen], fault: &GameFault) -> Finding {
        let (step, moves) = (&game.steps[fault.at], self.notation.list(&game.steps[..=fault.at]));
        let mut finding =
            Finding::new(&fault.cause).input(format!("{} {moves}", self.rules.noun())).size(fault.at);
        let Some(screen) = screens.get(fault.at) else { return finding };
        let shown: Option<Board> = screen.boards.first().map(|board| board.map(|cell| cell.unwrap_or('?')));
        if let Some((style, due)) = self.rules.figure().zip(step.board.as_ref()) {
            let figure = |caption: &str, board: &Board, marked| {
                Figure::new(caption, style, board.lines(|cell| *cell), marked)
            };
            let line = if step.status == GameStatus::Open { Vec::new() } else { game.line() };
            finding = finding.figure(figure("The position after these moves", due, line));
            finding.figures.extend(
                shown.iter().map(|shown| figure("The program's board", shown, due.differences(shown))),
            );
        }
        let status = match step.status {
            GameStatus::Open => format!("{} to move", self.name(step.to_move)),
            GameStatus::Won(winner) => format!("{} won", self.name(winner)),
            GameStatus::Drawn => "a draw".to_owned(),
        };
        let said = screen.sentences.iter().filter(|said| said.has_letter()).map(|said| said.text.clone());
        let lines = |board: Option<&Board>| board.map(|board| board.lines(|cell| *cell)).unwrap_or_default();
        let (expected, actual) =
            ([lines(step.board.as_ref()), vec![status]], [lines(shown.as_ref()), said.collect()]);
        finding.diff(expected.concat().join("\n"), actual.concat().join("\n"))
    }
}

pub fn pieces(board: &ShownBoard) -> usize {
    board.cells().iter().filter(|cell| **cell != Some(EMPTY)).count()
}

/// Whether the screen ends on an empty board, as when a new game has begun.
fn is_wiped(screen: &GameScreen) -> bool {
    screen.boards.first().is_some_and(|board| pieces(board) == 0)
}
