//! Learns how to play one program from a short game, and then runs it.

use std::ops::Range;

use anyhow::Result;

use super::model::{Game, GameStatus};
use super::names::PlayerNames;
use super::notation::Notation;
use super::reads::{
    DueRead, GameQuestion, KnownReads, MoveTypist, Purpose, TypedEntry, printed_between, text_of,
};
use super::rules::Rules;
use super::screen::{GameScreen, Next, ScreenReader};
use crate::assignment::{Lab, Reply, Turn};
use crate::dialogue::{self, Fit, Needs, Prompt, PromptId, Typist, WantedInput};
use crate::model::{Case, Run};

/// One run, with its opening screen and the screen after each entry that it read.
#[derive(Clone, Default)]
pub struct GameRun {
    pub run: Run,
    pub screens: Vec<GameScreen>,
    /// What the program was asking when it was stopped, unless that was a move.
    pub question: Option<GameQuestion>,
    /// The first unknown read in an open game.
    pub unknown: Option<GameQuestion>,
}

/// All that is known of one program.
pub struct Session<'a> {
    pub rules: &'a Rules,
    /// Every run has its seed and its steered draws, so that a program's own choices stay as they were learnt.
    pub case: Case,
    pub notation: Notation,
    pub fit: Fit,
    pub known: KnownReads,
    pub reader: ScreenReader,
    pub names: PlayerNames,
    pub calibration: GameRun,
    /// What the calibration printed: before each read up to the first move, and after each move.
    pub opening: Vec<String>,
    pub after_moves: Vec<String>,
    pub may_type_ahead: bool,
    /// Off for a program that is known to show its pieces wrongly, so that the rest can be graded.
    pub compares_pieces: bool,
    /// Whether some game has ended with its last board shown.
    pub shows_last_board: bool,
}

/// A read in the calibration.
struct Read {
    id: PromptId,
    reply: Reply,
    takes_move: bool,
    wants_number: bool,
}

impl Read {
    /// Whether the two come from one line of the code, or follow the same words.
    fn asks_like(&self, other: &Self) -> bool {
        let has_words = self.id.wording.as_ref().is_some_and(|wording| !wording.is_empty());
        self.id.line == other.id.line || (has_words && self.id.wording == other.id.wording)
    }
}

impl AsRef<Run> for Session<'_> {
    fn as_ref(&self) -> &Run {
        &self.calibration.run
    }
}

impl<'a> Session<'a> {
    /// Learns from `game`, which stays open and has no refused move.
    pub fn learn(
        lab: &mut dyn Lab,
        case: &Case,
        rules: &'a Rules,
        notation: Notation,
        game: &Game,
    ) -> Result<Self> {
        let mut with = |settings: &[String]| {
            let kind = if notation.has_letters { WantedInput::TEXT } else { WantedInput::WHOLE };
            let inputs: Vec<WantedInput> =
                [kind.repeating()].into_iter().chain(settings.iter().map(|_| WantedInput::WHOLE)).collect();
            let learnt = dialogue::learn_with(&Needs::new(inputs, []), |typist| {
                let (run, reads) = calibrate(lab, case, typist, notation, game, settings)?;
                let session = Self::new(case, rules, notation, game, run, &reads);
                let fit = session.fit;
                Ok((session, fit))
            });
            learnt.map(|(_, session)| session)
        };
        let mut best = with(&[])?;
        // A program may ask for the board's size before the game.
        let size: Vec<String> = rules.table.size.iter().flatten().map(usize::to_string).collect();
        if !size.is_empty() && (best.reader.layout.is_none() || best.calibration.run.guess.is_some()) {
            let other = with(&size)?;
            best = if other.reader.layout.is_some() && other.merit() > best.merit() { other } else { best };
        }
        // A prompt that lists the moves looks like a menu, until a real menu before it has had its key.
        for key in ["1", "2"] {
            if best.fit < Fit::Understood(0) && best.known.purposes.len() > 1 {
                best =
                    Some(with(&[key.to_owned()])?).filter(|other| other.fit == Fit::Complete).unwrap_or(best);
            }
        }
        Ok(best)
    }

    fn merit(&self) -> (Fit, bool) {
        (self.fit, self.calibration.run.guess.is_none())
    }

    /// Whether the program took a move and asked for another.
    pub fn has_started(&self) -> bool {
        self.calibration.screens.get(1).is_some_and(|screen| screen.next == Next::Move)
    }

    fn new(case: &Case, rules: &'a Rules, notation: Notation, game: &Game, run: Run, reads: &[Read]) -> Self {
        let lines = game.steps.first().map_or(1, |step| notation.text(&step.played).split('\n').count());
        let at_moves: Vec<usize> = (0..reads.len()).filter(|&at| reads[at].takes_move).collect();
        let moves = at_moves.chunks_exact(lines).take(game.steps.len());
        let typed: Vec<Range<usize>> = moves.map(|reads| reads[0]..reads[lines - 1] + 1).collect();
        let start = at_moves.first().copied().unwrap_or(reads.len());

        let mut known = KnownReads::default();
        for (at, read) in
            reads.iter().enumerate().filter(|(_, read)| !read.takes_move && text_of(&read.reply).is_some())
        {
            known.opening.extend((at < start).then(|| (read.id.clone(), read.reply.clone())));
            let purpose = if at < start { Purpose::BeforeGame } else { Purpose::Aside(read.reply.clone()) };
            known.purposes.insert(read.id.clone(), purpose);
        }
        let has_asides = known.purposes.values().any(|purpose| *purpose != Purpose::BeforeGame);
        known
            .purposes
            .extend(at_moves.iter().step_by(lines).map(|&at| (reads[at].id.clone(), Purpose::Move)));

        let texts = printed_between(&run, &typed);
        let asked = at_moves.len().div_ceil(lines).min(texts.len());
        let due: Vec<_> = game.steps.iter().filter_map(|step| step.board.clone()).collect();
        let mut reader = ScreenReader::learn(&texts[1..], &due, asked.saturating_sub(1));
        let marks = rules.marks.map(|mark| reader.layout.as_ref()?.symbol(mark));
        let next = |at: usize| if at < asked { Next::Move } else { Next::End };
        let screens: Vec<GameScreen> =
            texts.iter().enumerate().map(|(at, text)| reader.read(text, next(at))).collect();

        let mut opening = printed_between(&run, &(0..=start).map(|at| at..at + 1).collect::<Vec<_>>());
        opening.truncate(start + 1);
        let last_line = |text: &String| text.trim_end().lines().next_back().unwrap_or_default().to_owned();
        let answers = opening.iter().zip(&known.opening);
        let answers: Vec<_> =
            answers.filter_map(|(text, (_, reply))| Some((last_line(text), text_of(reply)?))).collect();
        let mut session = Self {
            rules,
            case: case.clone(),
            notation,
            fit: Fit::Unclear(0),
            names: PlayerNames::learn(rules, &screens[..asked], marks, &answers),
            may_type_ahead: reader.layout.is_some() && !has_asides && run.guess.is_none(),
            compares_pieces: true,
            shows_last_board: false,
            calibration: GameRun { run, screens, ..GameRun::default() },
            after_moves: texts[1..].to_vec(),
            known,
            reader,
            opening,
        };
        session.fit =
            session.measure(game, &at_moves.iter().map(|&at| &reads[at]).collect::<Vec<_>>(), lines);
        // Until boards show, a read that comes only once, and in words of its own, may be a menu's,
        // and all the moves one place out.
        if let [first, later @ ..] = &at_moves[..]
            && session.fit < Fit::Understood(0)
            && later.len() > lines
            && later.iter().all(|&at| !reads[at].asks_like(&reads[*first]))
        {
            let guess =
                format!("the read at line {} may want something else than a move", reads[*first].id.line);
            session.calibration.run.guess.get_or_insert(guess);
            session.may_type_ahead = false;
        }
        session
    }

    /// How well the calibration went. Until boards show, a read that comes again is likelier to be a move's.
    fn measure(&self, game: &Game, moves: &[&Read], lines: usize) -> Fit {
        let recurs = |read: &Read| moves.iter().filter(|other| other.id == read.id).count() > 1;
        let likely = moves.iter().filter(|read| read.wants_number || recurs(read)).count();
        let screens = &self.calibration.screens;
        let Some(first) = &game.steps[0].board else {
            // A menu that has swallowed the first move answers it as no later move is answered.
            let starts_alike = moves.first().is_some_and(|read| recurs(read))
                || screens.iter().skip(2).any(|screen| screen.shapes() == screens[1].shapes());
            let is_complete = starts_alike && likely > game.steps.len() * lines;
            return if is_complete { Fit::Complete } else { Fit::Unclear(likely) };
        };
        let is_shown = |at: usize| {
            let (screen, due) = (screens.get(at + 1), game.steps[at].board.as_ref());
            screen.zip(due).is_some_and(|(screen, due)| screen.shows(due))
        };
        let mut results: Vec<bool> = (0..game.steps.len()).map(is_shown).collect();
        let shown = results.iter().filter(|is_shown| **is_shown).count();
        match &self.reader.layout {
            Some(layout) if 2 * shown >= results.len() => {
                let goes_on = screens.last().is_some_and(|screen| screen.next == Next::Move);
                results.extend([layout.size() == first.size(), self.names.first != Some(1), goes_on]);
                Fit::showing(&results)
            }
            layout => {
                let recurring = moves.iter().filter(|read| recurs(read)).count();
                Fit::Unclear(likely + recurring + shown + moves.len() * usize::from(layout.is_some()))
            }
        }
    }

    pub fn entries(&self, game: &Game) -> Vec<TypedEntry> {
        let entries = game.steps.iter().map(|step| TypedEntry {
            text: self.notation.text(&step.played),
            is_move: true,
            then: match step.status {
                GameStatus::Open if step.is_refused => DueRead::Retry,
                GameStatus::Open => DueRead::Move,
                _ => DueRead::Question,
            },
        });
        entries.collect()
    }

    pub fn run(
        &mut self,
        lab: &mut dyn Lab,
        name: &str,
        entries: &[TypedEntry],
        types_ahead: bool,
    ) -> Result<GameRun> {
        let mut typist = MoveTypist::new(&self.known, entries);
        let stdin = if types_ahead { typist.type_ahead() } else { String::new() };
        let mut run =
            lab.run_interactive(&Case { name: name.to_owned(), stdin, ..self.case.clone() }, &mut typist)?;
        // All that is known of the program rests on the calibration.
        run.guess = run.guess.or_else(|| self.calibration.run.guess.clone());
        let texts = printed_between(&run, &typist.typed);
        let next = |at: usize| match &typist.stopped_at {
            _ if at + 1 < texts.len() && entries[at].is_move => Next::Move,
            _ if at + 1 < texts.len() => Next::Question,
            stopped_at => stopped_at.as_ref().map_or(Next::End, |(next, _)| *next),
        };
        let screens = texts.iter().enumerate().map(|(at, text)| self.reader.read(text, next(at))).collect();
        let question =
            typist.stopped_at.filter(|(next, _)| *next == Next::Question).map(|(_, question)| question);
        Ok(GameRun { run, screens, question, unknown: typist.unknown })
    }

    /// The player, as the assignment calls them.
    pub fn name(&self, side: usize) -> &str {
        &self.rules.names[side ^ self.names.first.unwrap_or(0)]
    }
}

fn calibrate(
    lab: &mut dyn Lab,
    case: &Case,
    typist: &mut Typist<'_>,
    notation: Notation,
    game: &Game,
    settings: &[String],
) -> Result<(Run, Vec<Read>)> {
    let moves: Vec<String> = game.steps.iter().map(|step| notation.text(&step.played)).collect();
    let (mut lines, mut reads) = (moves.iter().flat_map(|text| text.split('\n')), Vec::new());
    let run = lab.run_interactive(&typist.case(case, &[]), &mut |turn: &Turn<'_>| {
        let (prompt, mut takes_move) = (Prompt::new(turn), false);
        let reply = typist.answer(turn, |input| {
            takes_move |= input == 0;
            if input == 0 { lines.next().map(str::to_owned) } else { settings.get(input - 1).cloned() }
        });
        reads.push(Read {
            wants_number: prompt.wants_number(),
            id: prompt.id,
            reply: reply.clone(),
            takes_move,
        });
        reply
    })?;
    Ok((run, reads))
}
