//! Reads results by contrast: what follows one side's wins, and not the other's, a draw or an open position.

use std::collections::{BTreeMap, BTreeSet};

use super::follow::Mistake;
use super::model::GameStatus;
use super::names::{Name, PlayerNames};
use super::opposites::{WINNER_LOSER, is_negated};
use super::rules::{PlayerIndex, Rules};
use super::screen::GameScreen;
use super::sentence::{PAUSE, Sentence, is_number, phrase, shape};
use crate::read::opposites::Meaning;

type SentenceShapes = BTreeSet<String>;

/// How a result compares with the one that is due.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ResultReading {
    Right,
    Wrong(&'static str),
    Unclear(&'static str),
}

/// What one program says at the ends of games.
pub struct GameResults<'a> {
    rules: &'a Rules,
    names: PlayerNames,
    /// What is said after wins by both sides and after draws, such as the question about another game.
    common: SentenceShapes,
    /// What is usual after wins, by either side.
    after_wins: SentenceShapes,
    /// The sentences and clauses that are usual whichever side has won, such as a tally's.
    after_both: SentenceShapes,
    /// Whether anything at all depends on who has won.
    tells_sides_apart: bool,
    /// All that each win is announced with, and all that a draw is.
    wins: BTreeSet<SentenceShapes>,
    draw: SentenceShapes,
    /// What is also said in open positions, and is not usual after a win.
    chatter: SentenceShapes,
}

/// A clause that points at one player as the winner.
struct WinnerMention {
    winner: PlayerIndex,
    /// Whether a known word says so, or only the fact that the player is named.
    is_known: bool,
    is_sure: bool,
    has_count: bool,
}

impl<'a> GameResults<'a> {
    /// Learns from the screens of ordinary games, each with the status of its position.
    pub fn learn(rules: &'a Rules, mut names: PlayerNames, seen: &[(GameStatus, &GameScreen)]) -> Self {
        let of = |wanted: GameStatus| -> Vec<&GameScreen> {
            seen.iter().filter(|(status, _)| *status == wanted).map(|(_, screen)| *screen).collect()
        };
        let (won, drawn) = ([0, 1].map(|side| of(GameStatus::Won(side))), of(GameStatus::Drawn));
        numbered_titles(&won).iter().for_each(|title| names.add_numbered(title));
        let [first, second] = won.each_ref().map(|screens| {
            usual(screens, |screen| {
                screen.news().flat_map(|said| said.words.clone()).filter(|word| !is_number(word)).collect()
            })
        });
        let own = [&first - &second, &second - &first];
        names.add_joined(rules, own.each_ref());
        if own.iter().flatten().all(|word| names.of(rules, word).is_none()) {
            names.add_introduced(own.each_ref());
        }
        let key = |words: &[String]| shape(words, |word| names.is_numbered_name(word));
        let news = |screen: &GameScreen| {
            screen.news().map(|sentence| key(&sentence.words)).collect::<SentenceShapes>()
        };
        // A name that stands alone, as in "Red, you win", belongs to the rest of its sentence.
        let clauses = |screen: &GameScreen| {
            screen.news().flat_map(clauses).filter(|words| words.len() > 1).map(key).collect()
        };
        let texts =
            |screen: &GameScreen| screen.sentences.iter().map(|sentence| sentence.text.clone()).collect();
        let [first, second] = won.each_ref().map(|screens| usual(screens, news));
        let (after_wins, after_draws) = (&first | &second, usual(&drawn, news));
        let common = &(&first & &second) & &after_draws;
        let chatter =
            &of(GameStatus::Open).into_iter().flat_map(news).collect::<SentenceShapes>() - &after_wins;
        let wins = won
            .iter()
            .flatten()
            .map(|screen| &(&news(screen) - &common) - &chatter)
            .filter(|said| !said.is_empty());
        Self {
            after_both: &(&first & &second) | &(&usual(&won[0], clauses) & &usual(&won[1], clauses)),
            tells_sides_apart: first != second || usual(&won[0], texts) != usual(&won[1], texts),
            wins: wins.collect(),
            draw: &after_draws - &after_wins,
            rules,
            chatter,
            common,
            after_wins,
            names,
        }
    }

    /// How the screen compares with the status, and what sort of mistake a difference would be.
    pub fn read(&self, screen: &GameScreen, status: GameStatus) -> (Mistake, ResultReading) {
        match status {
            GameStatus::Open
                if screen.news().next().is_some() && (self.says_win(screen) || self.says_draw(screen)) =>
            {
                (Mistake::Early, ResultReading::Wrong("a result is announced while the game is still open"))
            }
            GameStatus::Open => (Mistake::Early, ResultReading::Right),
            GameStatus::Drawn => (Mistake::Missed, self.read_draw(screen)),
            GameStatus::Won(_) if self.says_draw(screen) => {
                (Mistake::Missed, ResultReading::Wrong("a win is called a draw"))
            }
            GameStatus::Won(winner) => (Mistake::Misnamed, self.read_win(screen, winner)),
        }
    }

    pub fn is_common(&self, sentence: &Sentence) -> bool {
        self.common.contains(&self.key(&sentence.words))
    }

    fn key(&self, words: &[String]) -> String {
        shape(words, |word| self.names.is_numbered_name(word))
    }

    fn news(&self, screen: &GameScreen) -> SentenceShapes {
        screen.news().map(|sentence| self.key(&sentence.words)).collect()
    }

    /// Whether the screen says all that some win is announced with.
    fn says_win(&self, screen: &GameScreen) -> bool {
        let news = self.news(screen);
        self.wins.iter().any(|win| win.is_subset(&news))
    }

    fn says_draw(&self, screen: &GameScreen) -> bool {
        let news = self.news(screen);
        // With no win to compare, a draw's words cannot be told from those that follow any game.
        !self.draw.is_empty()
            && if self.after_wins.is_empty() { self.draw == news } else { self.draw.is_subset(&news) }
    }

    fn read_draw(&self, screen: &GameScreen) -> ResultReading {
        let own: Vec<&Sentence> =
            screen.news().filter(|said| !self.after_wins.contains(&self.key(&said.words))).collect();
        // "Player 0 wins" and "null wins" are a win's words with no name in them.
        let unnamed = |shape: &str| {
            let is_name =
                |word: &str| is_number(word) || ["#", "null"].contains(&word) || self.name(word).is_some();
            let mut words: Vec<&str> = shape.split(' ').filter(|word| !is_name(word)).collect();
            words.dedup();
            words.join(" ")
        };
        let is_unnamed_win =
            |said: &&Sentence| self.after_wins.iter().any(|win| unnamed(win) == unnamed(&said.shape));
        let has_number =
            screen.sentences.iter().any(|said| said.text.contains(|letter: char| letter.is_ascii_digit()));
        match own[..] {
            _ if self.says_win(screen) => ResultReading::Wrong("a draw is called a win"),
            [] if !has_number => ResultReading::Wrong("no draw is announced"),
            _ if own.iter().all(is_unnamed_win) => {
                ResultReading::Unclear("the draw could not be read with confidence")
            }
            _ => ResultReading::Right,
        }
    }

    fn read_win(&self, screen: &GameScreen, winner: PlayerIndex) -> ResultReading {
        let mentions: Vec<WinnerMention> = screen
            .news()
            .filter(|said| {
                [&self.chatter, &self.after_both].iter().all(|known| !known.contains(&self.key(&said.words)))
            })
            .flat_map(|said| self.mentions(said))
            .collect();
        // A tally has counts, and may speak of wins for both players.
        for (is_known, has_count) in [(true, false), (true, true), (false, false), (false, true)] {
            let rank = mentions.iter().filter(|one| (one.is_known, one.has_count) == (is_known, has_count));
            let rank: Vec<&WinnerMention> = rank.collect();
            let right = rank.iter().filter(|one| one.winner == winner).count();
            if right > 0 && right == rank.len() {
                return self.read_name(screen, winner);
            } else if right == 0 && !rank.is_empty() && mentions[0].is_sure && mentions[0].winner != winner {
                return ResultReading::Wrong("the loser is named as the winner");
            } else if !rank.is_empty() && (right == 0 || !has_count) {
                break;
            }
        }
        let own = screen.news().filter(|said| !self.is_common(said)).collect::<Vec<_>>();
        let named = own.iter().flat_map(|said| &said.words).filter_map(|word| self.name(word));
        match named.map(|name| name.side).collect::<BTreeSet<_>>().len() {
            _ if self.tells_sides_apart || !mentions.is_empty() => {}
            0 if own.is_empty() => return ResultReading::Wrong("the result does not say who won"),
            1 => return ResultReading::Wrong("the same player is named, whoever wins"),
            _ => {}
        }
        match self.read_name(screen, winner) {
            ResultReading::Right => ResultReading::Unclear("the winner could not be read with confidence"),
            reading => reading,
        }
    }

    /// Holds a result to the name that the assignment may fix.
    fn read_name(&self, screen: &GameScreen, winner: PlayerIndex) -> ResultReading {
        let player = winner ^ self.names.first.unwrap_or(0);
        let mut said = screen.news().filter(|said| !self.is_common(said));
        let has_picture = |text: &str| text.contains(|one: char| !one.is_ascii() && !one.is_alphabetic());
        let is_joined = |word: &String| {
            word.contains(&self.rules.names[player].to_lowercase())
                && self.name(word).is_some_and(|name| name.side == winner)
        };
        let has_name = |said: &Sentence| {
            self.rules.players_in(&said.text).contains(&player) || said.words.iter().any(is_joined)
        };
        if !self.rules.table.winner_by_name || said.clone().any(has_name) {
            ResultReading::Right
        } else if said.any(|said| has_picture(&said.text))
            || screen.sentences.iter().any(|said| said.is_routine && has_name(said))
        {
            ResultReading::Unclear("the winner may not be named as the assignment asks")
        } else {
            ResultReading::Wrong("the winner is not named as the assignment asks")
        }
    }

    fn name(&self, word: &str) -> Option<Name> {
        self.names.of(self.rules, word)
    }

    fn mentions(&self, sentence: &Sentence) -> Vec<WinnerMention> {
        let named = |clause: &[String]| -> Vec<(usize, Name)> {
            clause.iter().enumerate().filter_map(|(at, word)| Some((at, self.name(word)?))).collect()
        };
        // In "Well done, player 1, you win" the name's clause is said whoever wins, but the sentence is not.
        let has_one_player = named(&sentence.words).windows(2).all(|two| two[0].1.side == two[1].1.side);
        let varying =
            clauses(sentence).filter(|clause| has_one_player || !self.after_both.contains(&self.key(clause)));
        let varying: Vec<_> = varying.map(|clause| (clause, named(clause))).collect();
        let sides: BTreeSet<PlayerIndex> =
            varying.iter().flat_map(|(_, named)| named).map(|(_, name)| name.side).collect();
        let mention = |(clause, named): &(&[String], Vec<(usize, Name)>)| {
            let (_, first) = *named.first()?;
            let has_count = clause.iter().any(|word| is_number(word) && self.name(word).is_none());
            let pointing = |side: PlayerIndex, meaning: Meaning, is_sure: bool| WinnerMention {
                winner: side ^ usize::from(meaning == Meaning::Opposite),
                is_known: true,
                is_sure,
                has_count,
            };
            let text = phrase(clause);
            let meanings = WINNER_LOSER.meanings(&text);
            let unsettled = |is_known| {
                (0..2).map(move |winner| WinnerMention { winner, is_known, is_sure: false, has_count })
            };
            let found = match (named.iter().find(|(_, name)| name.side != first.side), &meanings[..]) {
                (_, [_, ..]) if is_negated(&text) => return Some(unsettled(false).collect()),
                (Some(_), []) => return Some(unsettled(false).collect()),
                // Of two players, a known word speaks of the one before it.
                (Some(&(at, second)), [meaning, ..]) => {
                    let is_first = !WINNER_LOSER.meanings(&phrase(&clause[..at])).is_empty();
                    pointing(if is_first { first.side } else { second.side }, *meaning, false)
                }
                (None, [meaning]) => {
                    pointing(first.side, *meaning, named.iter().any(|(_, name)| name.is_sure))
                }
                // In "Sorry, red, you lose" the word is in another clause, and may be about someone else.
                (None, _) => match WINNER_LOSER.meaning(&sentence.text).filter(|_| sides.len() == 1) {
                    Some(meaning) => pointing(first.side, meaning, false),
                    None => WinnerMention { winner: first.side, is_known: false, is_sure: false, has_count },
                },
            };
            Some(vec![found])
        };
        varying.iter().filter_map(mention).flatten().collect()
    }
}

fn clauses(sentence: &Sentence) -> impl Iterator<Item = &[String]> {
    sentence.words.split(|word| word == PAUSE)
}

/// What is found on more than half of the screens, so that a fault in a few games hides nothing.
fn usual<T: Ord>(screens: &[&GameScreen], found: impl Fn(&GameScreen) -> BTreeSet<T>) -> BTreeSet<T> {
    let mut counts = BTreeMap::new();
    for item in screens.iter().flat_map(|screen| found(screen)) {
        *counts.entry(item).or_insert(0) += 1;
    }
    counts.into_iter().filter(|(_, count)| 2 * count > screens.len()).map(|(item, _)| item).collect()
}

/// The words such as "player" that have a 1 more often after one side's wins, and a 2 after the other's.
fn numbered_titles(won: &[Vec<&GameScreen>; 2]) -> Vec<String> {
    let mut lead: BTreeMap<&str, f64> = BTreeMap::new();
    for (screens, sign) in won.iter().zip([1.0, -1.0]) {
        for word in screens.iter().flat_map(|screen| screen.news()).flat_map(|sentence| &sentence.words) {
            *lead.entry(word).or_default() += sign / screens.len() as f64;
        }
    }
    let is_title = |title: &&str| {
        let [one, two] =
            [1, 2].map(|digit| lead.get(&*format!("{title} {digit}")).copied().unwrap_or_default());
        one * two < -0.25
    };
    lead.keys().filter_map(|word| word.strip_suffix(" 1")).filter(is_title).map(str::to_owned).collect()
}
