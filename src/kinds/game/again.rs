//! Finds by experiment the replies that start another game and that quit, and holds them to the question.

use std::collections::{BTreeSet, VecDeque};

use anyhow::Result;

use super::model::Game;
use super::opposites::{AGAIN_QUIT, YES_NO, is_negated};
use super::reads::{DueRead, GameQuestion, TypedEntry, text_of};
use super::results::GameResults;
use super::screen::{GameScreen, Next};
use super::session::{GameRun, Session};
use crate::assignment::{Lab, Sheet};
use crate::dialogue::ReaderKind;
use crate::manifest::schema_game::Topic;
use crate::model::Finding;
use crate::read::opposites::Meaning;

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

/// What the program says after a game, as far as it is new.
struct Asked {
    text: String,
    words: Vec<String>,
    /// The sentence that asks, and those after it.
    question: String,
}

impl Asked {
    fn new(screen: &GameScreen) -> Self {
        let news: Vec<&str> = screen
            .news()
            .filter(|said| said.text.contains(char::is_alphanumeric))
            .map(|said| said.text.as_str())
            .collect();
        let start = news.iter().rposition(|text| text.ends_with('?')).unwrap_or(news.len().saturating_sub(1));
        let words = screen.news().flat_map(|sentence| &sentence.words);
        let words = words.filter_map(|word| word.rsplit(' ').next()).map(str::to_lowercase).collect();
        Self { text: news.join("\n").to_lowercase(), words, question: news[start..].join(" ") }
    }

    fn shows(&self, key: &str) -> bool {
        let key = key.to_lowercase();
        self.words.contains(&key) || (!key.is_ascii() && self.text.contains(&key))
    }

    /// The words for yes and for no in the question, if it has both.
    fn yes_and_no(&self) -> Option<Vec<String>> {
        let words =
            self.question.split(|letter: char| !letter.is_ascii_alphabetic() && !"'í".contains(letter));
        let words = words.map(|word| word.trim_matches('\'')).filter(|word| !word.contains('\''));
        let keys: Vec<String> =
            words.filter(|word| YES_NO.meaning(word).is_some()).map(str::to_owned).collect();
        (YES_NO.meanings(&keys.join(" ")).len() > 1).then_some(keys)
    }

    /// Another game is usually started by a yes, by 1 against 0, or by the key that is offered first. Keys
    /// that work the other way may be right, but only known words can show it.
    fn may_have_keys_swapped(&self, restart: &str, quit: &str) -> bool {
        let (restart, quit) = (restart.to_lowercase(), quit.to_lowercase());
        let keys = [restart.as_str(), quit.as_str()];
        let (right, swapped) =
            ([Meaning::Own, Meaning::Opposite].map(Some), [Meaning::Opposite, Meaning::Own].map(Some));
        let is_about_quitting = AGAIN_QUIT.meaning(&self.question) == Some(Meaning::Opposite);
        let list = self.text.rsplit('?').find(|part| !part.trim().is_empty()).unwrap_or_default();
        let labels = labels(list, keys).unwrap_or(keys);
        let (by_aim, by_answer) =
            (labels.map(|label| AGAIN_QUIT.meaning(label)), labels.map(|label| YES_NO.meaning(label)));
        let by_key = keys.map(|key| YES_NO.meaning(key));
        let is_unusual = match keys {
            _ if by_key == right || by_key == swapped => by_key == swapped,
            _ if by_answer == right || by_answer == swapped => by_answer == swapped,
            ["1", "0"] => false,
            ["0", "1"] => true,
            _ => place_of(&restart, list)
                .zip(place_of(&quit, list))
                .is_some_and(|(restart, quit)| quit < restart),
        };
        let is_confirmed = match by_aim {
            [None, None] => is_about_quitting,
            [restart, quit] => restart == right[0] || quit == right[1],
        };
        let is_key_misused =
            AGAIN_QUIT.meaning(&restart) == swapped[0] || AGAIN_QUIT.meaning(&quit) == swapped[1];
        by_aim[0] == swapped[0] || is_key_misused || (is_unusual && !is_confirmed)
    }

    /// The replies to try, with those that are shown first.
    fn keys(&self, question: &GameQuestion) -> Vec<String> {
        let letters =
            self.question.split(|letter: char| !letter.is_ascii_alphabetic()).filter(|word| word.len() == 1);
        let offered =
            self.yes_and_no().filter(|_| question.id.reader != ReaderKind::Boolean).unwrap_or_default();
        // A key is tried as the question prints it, or else in lower case, before it is tried as the code has it.
        let as_typed = |key: &String| {
            [if self.question.contains(key) { key.clone() } else { key.to_lowercase() }, key.clone()]
        };
        let mut keys: Vec<String> =
            offered.into_iter().chain(question.keys.iter().flat_map(as_typed)).collect();
        keys.extend(
            letters
                .filter(|_| matches!(question.id.reader, ReaderKind::Word | ReaderKind::Line))
                .map(str::to_owned),
        );
        keys.sort_by_key(|key| !self.shows(key));
        let mut seen = BTreeSet::new();
        keys.retain(|key| seen.insert(key.clone()));
        keys
    }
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
        let finding =
            |cause: &str, played: &GameRun| Finding::new(cause).on(&played.run).output(&asked.question);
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
        let finding =
            |cause: &str, played: &GameRun| Finding::new(cause).on(&played.run).output(&asked.question);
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

/// Where a key last stands on its own in the text. Chinese needs no space round it.
fn place_of(key: &str, text: &str) -> Option<usize> {
    let is_latin = |letter: char| letter.is_alphanumeric() && letter < '\u{3000}';
    let is_alone =
        |at: &usize| !text[..*at].ends_with(is_latin) && !text[at + key.len()..].starts_with(is_latin);
    text.rmatch_indices(key).map(|(at, _)| at).find(is_alone).filter(|_| !key.is_empty())
}

/// The words that go with each of two keys in a list, whether they follow their key or come before it.
fn labels<'a>(list: &'a str, keys: [&str; 2]) -> Option<[&'a str; 2]> {
    let places = [place_of(keys[0], list)?, place_of(keys[1], list)?];
    let earlier = usize::from(places[1] < places[0]);
    let ends = [earlier, 1 - earlier].map(|key| places[key] + keys[key].len());
    let parts = match list[ends[1]..].contains(char::is_alphabetic) {
        true => [&list[places[earlier]..places[1 - earlier]], &list[places[1 - earlier]..]],
        false => [list[..ends[0]].lines().next_back()?, &list[ends[0]..]],
    };
    Some([parts[earlier], parts[1 - earlier]])
}

#[cfg(test)]
mod tests {
    use super::Asked;

    /// Whether the keys are doubted as they are given, and the other way round.
    fn doubts(question: &str, restart: &str, quit: &str) -> [bool; 2] {
        let asked = Asked { text: question.to_lowercase(), words: Vec::new(), question: question.to_owned() };
        [asked.may_have_keys_swapped(restart, quit), asked.may_have_keys_swapped(quit, restart)]
    }

    #[test]
    fn only_the_right_keys_are_trusted_in_any_words() {
        for (question, restart, quit) in [
            ("Noch eine Runde? (j/n)", "j", "n"),
            ("Blorp? (n/Y)", "Y", "n"),
            ("Ещё раз? (да/нет)", "да", "нет"),
            ("输入1重新开始,输入0退出游戏:", "1", "0"),
            ("Neues Spiel (1 = ja, 2 = nein)?", "1", "2"),
            ("Rematch? (1 = no, 2 = yes)", "2", "1"),
            ("1 to quit, 2 to play again", "2", "1"),
            ("To quit press 1, for more press 2", "2", "1"),
            ("Stop or play again? (stop/again)", "again", "stop"),
        ] {
            assert_eq!(doubts(question, restart, quit), [false, true], "{question}");
        }
    }

    #[test]
    fn no_may_start_a_game_if_the_question_is_known_to_be_about_quitting() {
        assert!(!doubts("Quit? (y/n)", "n", "y")[0]);
        assert!(!doubts("Do you want to quit (y/n):", "n", "y")[0]);
        assert!(doubts("Sick of it yet? (y/n)", "n", "y")[0]);
    }
}
