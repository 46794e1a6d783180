//! Types guesses, and finds a program's secret without reading a word.

use anyhow::Result;

use crate::assignment::{Lab, Reply, Sheet};
use crate::dialogue::Fit;
use crate::kinds::game::model::{Game, Step};
use crate::kinds::game::notation::Notation;
use crate::kinds::game::reads::Purpose;
use crate::kinds::game::rules::Rules;
use crate::kinds::game::screen::{GameScreen, Next};
use crate::kinds::game::session::{GameRun, Session};
use crate::manifest::schema::Topic;
use crate::model::{Case, Finding};

/// Where the first guesses lie in the range. They miss a secret in its middle, on either side by turns.
/// The second list is for a program whose secret is in the first.
const CALIBRATIONS: [[f64; 5]; 2] = [[0.13, 0.87, 0.23, 0.77, 0.33], [0.94, 0.04, 0.65, 0.17, 0.73]];
/// At exactly a half, `Math.abs(random.nextInt())` is negative.
const MIDDLE_DRAW: f64 = 0.497;
const MOST_STEERED: usize = 4000;
/// How many sweeps may be needed where a program allows only a few guesses.
const MOST_SWEEPS: usize = 60;

/// One run, with the guesses that it was to get.
#[derive(Clone)]
pub struct Round {
    pub guesses: Vec<i64>,
    pub secret: i64,
    pub played: GameRun,
}

impl Round {
    /// Each guess that was read, with the screen after it.
    pub fn turns(&self) -> impl Iterator<Item = (i64, &GameScreen)> {
        self.guesses.iter().copied().zip(self.played.screens.iter().skip(1))
    }

    /// The position of the guess after which no other was asked for.
    fn end(&self) -> Option<usize> {
        self.turns().position(|(_, screen)| screen.next != Next::Move)
    }

    /// A finding on the first so many guesses.
    pub fn finding(&self, cause: impl Into<String>, count: usize) -> Finding {
        let guesses: Vec<String> = self.guesses.iter().take(count).map(i64::to_string).collect();
        let shown = match &guesses[..] {
            [first, second, .., last] if count > 15 => format!("{first} {second} and so on to {last}"),
            all => all.join(" "),
        };
        let said = self.played.screens.get(count).into_iter().flat_map(|screen| &screen.sentences);
        let said: Vec<&str> = said.map(|sentence| sentence.text.as_str()).collect();
        Finding::new(cause)
            .input(format!("guesses {shown}"))
            .output(said.join("\n"))
            .size(count)
            .on(&self.played.run)
    }
}

pub enum SecretSearch {
    /// This guess ends the game, even as the first.
    Secret(i64),
    /// No guess in the range does.
    Nothing(Box<Round>),
    /// A crash or a limit came first.
    CutShort(Box<Round>),
}

pub struct Guesser<'a> {
    pub session: Session<'a>,
    pub lab: &'a mut dyn Lab,
    pub range: [i64; 2],
    /// How many of the first draws are steered: those that come before the first guess.
    steered: usize,
    /// The first run that ended on a guess which does not end the game as the first.
    early: Option<Round>,
    /// Whether a game is taken to be won when something new is said, since the program never stops.
    never_stops: bool,
}

impl<'a> Guesser<'a> {
    pub fn learn(lab: &'a mut dyn Lab, case: &Case, rules: &'a Rules, range: [i64; 2]) -> Result<Self> {
        let case = Case { steer: (0..4).map(|at| (at, MIDDLE_DRAW)).collect(), ..case.clone() };
        let mut learn = |shares: [f64; 5]| {
            let guesses = shares.map(|share| range[0] + (share * (range[1] - range[0]) as f64) as i64);
            Session::learn(lab, &case, rules, Notation::PLAIN, &game(&case.name, &guesses))
        };
        let mut session = learn(CALIBRATIONS[0])?;
        if session.fit < Fit::Complete {
            let other = learn(CALIBRATIONS[1])?;
            session = if other.fit > session.fit { other } else { session };
        }
        let before = session.run(lab, "opening", &[], false)?.run.draw_count as usize;
        Ok(Self {
            session,
            lab,
            range,
            steered: before.clamp(1, MOST_STEERED),
            early: None,
            never_stops: false,
        })
    }

    /// Gives every steered draw this value, or leaves them all to chance.
    pub fn steer(&mut self, draw: Option<f64>) {
        self.session.case.steer =
            draw.iter().flat_map(|draw| (0..self.steered).map(|at| (at, *draw))).collect();
    }

    fn guess(&mut self, name: &str, guesses: &[i64]) -> Result<Round> {
        let entries = self.session.entries(&game(name, guesses));
        let mut played = self.session.run(self.lab, name, &entries, false)?;
        if self.never_stops
            && let Some(won) = played.screens.iter_mut().skip(1).find(|screen| screen.news().next().is_some())
        {
            won.next = Next::End;
        }
        Ok(Round { guesses: guesses.to_vec(), secret: guesses.last().copied().unwrap_or_default(), played })
    }

    /// Plays these wrong guesses and then the secret, at which the game must end.
    pub fn finishing(
        &mut self,
        name: &str,
        wrong: &[i64],
        secret: i64,
        sheet: &mut Sheet<'_>,
    ) -> Result<Round> {
        let mut round = self.guess(name, &[wrong, &[secret]].concat())?;
        let (check, is_clean) = (self.session.rules.check(Topic::Wins), sheet.ended(&round.played.run));
        let failure =
            |cause: &str, count: usize| round.finding(cause, count).detail(format!("the secret is {secret}"));
        match round.end() {
            Some(at) if at == wrong.len() => sheet.pass(check),
            Some(_) if !is_clean => sheet.cut_short(check, &round.played.run),
            Some(at) => {
                sheet.fail(check, failure("the game ends on a wrong guess", at + 1));
                // What is said at such an end is no reply.
                round.guesses.truncate(at);
            }
            None => sheet.fail(check, failure("the game goes on after the right guess", wrong.len() + 1)),
        }
        Ok(round)
    }

    /// Tries every guess in turn.
    pub fn find(&mut self, name: &str) -> Result<SecretSearch> {
        let all: Vec<i64> = (self.range[0]..=self.range[1]).collect();
        let mut rest = &all[..];
        for sweep in 1.. {
            let name = if sweep == 1 { name.to_owned() } else { format!("{name}-{sweep}") };
            let round = self.guess(&name, rest)?;
            let Some(at) = round.end() else { return Ok(SecretSearch::Nothing(round.into())) };
            let has_news = round.played.screens[at + 1].news().next().is_some();
            if !round.played.run.ending.is_clean() && !has_news {
                return Ok(SecretSearch::CutShort(round.into()));
            } else if self.guess(&format!("{name}-alone"), &rest[at..=at])?.end().is_some() {
                return Ok(SecretSearch::Secret(rest[at]));
            }
            rest = &rest[at + 1..];
            self.early.get_or_insert_with(|| round.clone());
            if rest.is_empty() || sweep == MOST_SWEEPS {
                return Ok(SecretSearch::Nothing(round.into()));
            }
        }
        unreachable!("the last sweep returns")
    }

    /// The secret, if a sweep finds it and no other guess ends the game.
    fn find_cleanly(&mut self, name: &str) -> Result<Option<i64>> {
        self.early = None;
        Ok(match self.find(name)? {
            SecretSearch::Secret(secret) if self.early.is_none() => Some(secret),
            _ => None,
        })
    }

    /// Finds the secret for draws in the middle of their range, and rules on whatever stands in the way.
    pub fn first_secret(&mut self, sheet: &mut Sheet<'_>) -> Result<SecretSearch> {
        let (rules, [least, greatest]) = (self.session.rules, self.range);
        self.steer(Some(MIDDLE_DRAW));
        if let Some(secret) = self.find_cleanly("middle-draw")? {
            return Ok(SecretSearch::Secret(secret));
        }
        let sweep = self.guess("every-guess", &(least..=greatest).collect::<Vec<_>>())?;
        if let Some(secret) = self.find_past_unknown_read(&sweep)? {
            return Ok(SecretSearch::Secret(secret));
        }
        for _ in 0..2 {
            if self.guess("every-guess", &sweep.guesses)?.end() != sweep.end() {
                let why =
                    "it differs between runs with the same random numbers, so it may come from the clock";
                sheet.ambiguous(rules.check(Topic::Secret), &sweep.played.run, "the secret", why);
                return Ok(SecretSearch::Nothing(sweep.into()));
            }
        }
        if sweep.played.run.draw_count as usize > self.steered {
            // If the game is sound once all its draws are alike, the later ones change the secret.
            let before = std::mem::replace(&mut self.steered, MOST_STEERED);
            self.steer(Some(MIDDLE_DRAW));
            if let Some(secret) = self.find_cleanly("like-draws")? {
                let finding =
                    sweep.finding("the secret changes during a game", sweep.played.screens.len() - 1);
                sheet.fail(rules.check(Topic::Secret), finding);
                return Ok(SecretSearch::Secret(secret));
            }
            self.steered = before;
            self.steer(Some(MIDDLE_DRAW));
        }
        let found = self.find("middle-draw")?;
        match &found {
            SecretSearch::Secret(_) => {}
            SecretSearch::CutShort(round) => {
                sheet.ended(&round.played.run);
                sheet.cut_short(rules.check(Topic::Wins), &round.played.run);
            }
            SecretSearch::Nothing(round) => {
                let cause = format!("no guess from {least} to {greatest} ends the game");
                sheet.ended(&round.played.run);
                sheet.fail(rules.check(Topic::Wins), round.finding(cause, round.played.screens.len() - 1));
                self.never_stops = true;
                return Ok(self.find_cleanly("first-news")?.map_or(found, SecretSearch::Secret));
            }
        }
        Ok(found)
    }

    /// A read that is new is no fault, if some way to take it lets the secret be found.
    fn find_past_unknown_read(&mut self, sweep: &Round) -> Result<Option<i64>> {
        let Some(unknown) = sweep.played.unknown.clone() else { return Ok(None) };
        let wants_number = unknown.keys.iter().all(|key| key.parse::<i64>().is_ok());
        let asides = unknown.keys.into_iter().map(|key| Purpose::Aside(Reply::Line(key)));
        // No board shows whether a read took a guess, so one that is offered words is first given those.
        let mut purposes: Vec<Purpose> = [Purpose::AfterGame].into_iter().chain(asides).collect();
        purposes.insert(if wants_number { 1 } else { purposes.len() }, Purpose::Move);
        for purpose in purposes {
            self.session.known.purposes.insert(unknown.id.clone(), purpose);
            if let Some(secret) = self.find_cleanly("new-read")? {
                return Ok(Some(secret));
            }
        }
        self.session.known.purposes.remove(&unknown.id);
        Ok(None)
    }
}

fn game(name: &str, guesses: &[i64]) -> Game {
    Game::new(
        name,
        guesses.iter().map(|guess| Step { played: vec![*guess], ..Step::default() }).collect::<Vec<_>>(),
    )
}
