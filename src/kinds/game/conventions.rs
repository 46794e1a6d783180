//! Learns a program's own numbering and size of board, and rules on those and on what it calls the players.

use std::sync::Arc;

use anyhow::Result;

use super::follow::{GameFault, Mistake, pieces};
use super::game_set::GameSet;
use super::model::Game;
use super::notation::Notation;
use super::opposites::{AGAIN_QUIT, WINNER_LOSER};
use super::rules::Rules;
use super::session::Session;
use crate::assignment::{Lab, Sheet};
use crate::dialogue::{Fit, NAMES};
use crate::manifest::schema::Topic;
use crate::model::{Case, Finding, HIGHEST_DRAW, LOWEST_DRAW, Size};
use crate::read::words;

/// No board is taken to have more rows or columns than this.
const LONGEST_SIDE: usize = 20;

/// The games for a board of another size, unless the model has no such board.
pub type OtherSizes<'a> = &'a dyn Fn(Size) -> Result<Option<Arc<GameSet>>>;

/// A session under one guess at the program's numbering and size.
pub struct Conventions<'a> {
    pub session: Session<'a>,
    pub set: Arc<GameSet>,
    /// Whether pieces land at every edge, as they do only under the right numbering. Where no board
    /// can be read, whether whole games end when they should.
    pub is_proven: bool,
}

impl<'a> Conventions<'a> {
    /// The conventions that explain the program best.
    pub fn learn(
        lab: &mut dyn Lab,
        case: &Case,
        rules: &'a Rules,
        usual: &Arc<GameSet>,
        others: OtherSizes<'_>,
    ) -> Result<Self> {
        let mut with = |notation| Self::new(lab, case, rules, notation, usual)?.resized(lab, case, others);
        let mut best = with(Notation::PLAIN)?;
        for notation in Notation::all(rules).into_iter().skip(1) {
            // A program that shows its pieces has taken the move apart, and has taken numbers.
            let is_ruled_out = best.has_layout()
                && best.session.fit >= Fit::Understood(0)
                && (notation.has_letters || notation.gap != best.session.notation.gap);
            // A few boards can match by accident, as when rows and columns are swapped.
            let is_sure = best.is_proven && (best.session.fit == Fit::Complete || !best.has_layout());
            if !(is_sure || is_ruled_out) {
                let other = with(notation)?;
                if other.merit() > best.merit()
                    && (other.session.fit >= Fit::Understood(0) || other.is_proven)
                {
                    best = other;
                }
            }
        }
        Ok(best)
    }

    pub fn has_layout(&self) -> bool {
        self.session.reader.layout.is_some()
    }

    fn merit(&self) -> (bool, Fit) {
        (self.is_proven, self.session.fit)
    }

    fn new(
        lab: &mut dyn Lab,
        case: &Case,
        rules: &'a Rules,
        notation: Notation,
        set: &Arc<GameSet>,
    ) -> Result<Self> {
        let named = Case { name: format!("{}-{}", case.name, notation.label(rules)), ..case.clone() };
        let session = Session::learn(lab, &named, rules, notation, &set.calibration)?;
        let mut found = Self { session, set: set.clone(), is_proven: false };
        let proof = match found.has_layout() {
            true => Some(set.edges()),
            false => set.ordinary().rfind(|game| game.is_finished()).cloned(),
        };
        if let Some(game) = proof {
            found.is_proven = found.session.has_started() && !found.goes_astray(lab, &game)?;
        }
        Ok(found)
    }

    /// The same under the size of the board that is shown, if that explains more.
    fn resized(mut self, lab: &mut dyn Lab, case: &Case, others: OtherSizes<'_>) -> Result<Self> {
        while let Some((layout, held)) = self.session.reader.layout.as_ref().zip(self.set.size) {
            let ((rows, columns), may_be_wider) = (layout.size(), layout.may_be_wider());
            let beyond = self.set.ranges.last().map_or(0, |range| range[1] + 1);
            let is_wider = may_be_wider
                && (rows, columns) == held
                && self.goes_astray(lab, &self.set.off_board("wider", beyond, 1))?;
            let size = (rows, columns + usize::from(is_wider));
            if size == held || size.0.max(size.1) > LONGEST_SIDE {
                break;
            }
            let Some(set) = others(size)? else { break };
            match Self::new(lab, case, self.session.rules, self.session.notation, &set)? {
                other if other.merit() > self.merit() || (is_wider && other.is_proven) => self = other,
                _ => break,
            }
        }
        Ok(self)
    }

    /// Plays a game as an experiment, which leaves what is known of the program's reads as it was.
    pub fn goes_astray(&mut self, lab: &mut dyn Lab, game: &Game) -> Result<bool> {
        let known = self.session.known.clone();
        let (_, faults) = self.session.play(lab, game)?;
        self.session.known = known;
        Ok(faults.iter().any(GameFault::ends_play))
    }

    /// The numbers off the board that the program shows, and at which it quits or takes a move back.
    pub fn special_numbers(&mut self, lab: &mut dyn Lab) -> Result<Vec<i64>> {
        let (session, set) = (&mut self.session, &self.set);
        let (true, &[[least, greatest]]) = (session.rules.has(Topic::OutOfRange), &set.ranges[..]) else {
            return Ok(Vec::new());
        };
        let screens = session.calibration.screens.iter().take(2).flat_map(|screen| &screen.sentences);
        let said: String =
            screens.filter(|said| said.has_letter()).map(|said| format!(" {} ", said.text)).collect();
        let mut special = Vec::new();
        for number in [least - 2, least - 1, greatest + 1, greatest + 2] {
            let label = session.notation.text(&vec![number]);
            if said
                .split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-')
                .any(|word| word == label)
            {
                // A finished game first, to know the read that follows one.
                if let Some(finished) = set.ordinary().find(|game| game.is_finished()) {
                    session.play(lab, finished)?;
                }
                let (played, faults) =
                    session.play(lab, &set.off_board(&format!("number-{label}"), number, 0))?;
                let board = played.screens.last().and_then(|screen| screen.boards.first());
                let takes_back = board.is_some_and(|board| pieces(board) < 2);
                let quits = faults.iter().any(|fault| fault.mistake == Mistake::Early);
                special.extend((takes_back || quits).then_some(number));
            }
        }
        Ok(special)
    }

    /// `results` is what the program said after some wins.
    pub fn judge(&mut self, lab: &mut dyn Lab, results: &str, sheet: &mut Sheet<'_>) -> Result<()> {
        let has_draws = self.session.calibration.run.draw_count > 0;
        let is_by_chance = has_draws && self.session.fit == Fit::Complete && self.opener_varies(lab)?;
        let (session, rules) = (&self.session, self.session.rules);
        let (check, run, notation) =
            (rules.check(Topic::Conventions), &session.calibration.run, session.notation);
        let (text, [first, second]) = (run.transcript.merged() + results, &rules.names);
        let named = rules.players_in(&text);
        // Only in a language that we know can a name be missed. A mark may also be the initial of our own reply.
        let mark = session.reader.layout.as_ref().and_then(|layout| layout.symbol(rules.marks[0]));
        let is_chosen = mark.is_some_and(|mark| NAMES.iter().any(|name| name.starts_with(&mark.text)))
            && session.names.are_typed;
        let known = [WINNER_LOSER, AGAIN_QUIT].into_iter().filter(|pair| !pair.meanings(&text).is_empty());
        // Languages share single words, as Japanese does "yellow" with Chinese, so a translated name is no sign.
        let has_own_name =
            words(&text).iter().any(|word| rules.names.iter().any(|name| name.to_lowercase() == *word));
        let is_known = known.count() + usize::from(has_own_name) > 1 && !is_chosen;

        let [least, greatest] = rules.table.parts[0].int;
        let parts = rules.table.parts.iter().map(|part| part.name.as_str()).collect::<Vec<_>>();
        let cause = match session.names.first {
            _ if notation.is_reversed => format!("a move is not taken as {}", parts.join(", then ")),
            _ if notation.offset != 0 || notation.has_letters => {
                format!("the {}s are not numbered {least} to {greatest}", parts[0])
            }
            Some(1) => format!("{second} moves first"),
            _ if is_by_chance => "chance decides who moves first".to_owned(),
            // Where the turn never passes, the second player's name has no reason to show.
            None if named == [0]
                && session.reader.layout.as_ref().is_some_and(|layout| !layout.tells_apart()) =>
            {
                sheet.pass(check);
                return Ok(());
            }
            None if named.len() < 2 && is_known => format!("the players are not {first} and {second}"),
            None if !named.starts_with(&[0, 1]) => {
                let why = format!("{first} must move first, and then {second}");
                sheet.ambiguous(check, run, "the players' names", &why);
                return Ok(());
            }
            _ => {
                sheet.pass(check);
                return Ok(());
            }
        };
        sheet.fail(check, Finding::new(cause).on(run));
        let [least, greatest] = self.set.ranges[0].map(|number| notation.text(&vec![number]));
        sheet.note(format!(
            "The game was graded by the program's own conventions, with {}s {least} to {greatest}.",
            parts[0]
        ));
        Ok(())
    }

    /// Whether the lowest or the highest first draw gives the first move to the other player.
    fn opener_varies(&mut self, lab: &mut dyn Lab) -> Result<bool> {
        let mut varies = false;
        for (name, draw) in [("lowest-draw", LOWEST_DRAW), ("highest-draw", HIGHEST_DRAW)] {
            self.session.case.steer.insert(0, draw);
            let (_, faults) = self.session.play(lab, &Game::new(name, &self.set.calibration.steps[..1]))?;
            varies |= faults.iter().any(|fault| fault.mistake == Mistake::OutOfTurn);
        }
        self.session.case.steer.clear();
        Ok(varies)
    }
}
