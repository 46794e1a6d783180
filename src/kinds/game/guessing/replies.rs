//! Rules on what is said after wrong guesses: by the model's own words, and failing those by contrast.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::once;

use anyhow::Result;

use super::count::numbers;
use super::guesser::Round;
use crate::assignment::Sheet;
use crate::kinds::game::opposites::is_negated;
use crate::kinds::game::rules::Rules;
use crate::kinds::game::screen::GameScreen;
use crate::kinds::game::sentence::{Sentence, phrase, sentences};
use crate::kinds::oracle::Oracle;
use crate::manifest::schema::Topic;
use crate::manifest::toml_path::TomlPath;
use crate::model::{BadInput, Value};

/// The oracle's method.
pub const METHOD: &str = "reply";

/// One guess, with the model's reply and the program's.
struct Answered<'a> {
    round: &'a Round,
    count: usize,
    guess: i64,
    /// `None` for the right guess.
    due: Option<String>,
    screen: &'a GameScreen,
}

/// Refuses a model that another guess than the secret would end, and synonyms of replies that it never gives.
pub fn check_model(
    rules: &Rules,
    [least, greatest]: [i64; 2],
    oracle: &mut Oracle<'_>,
    toml_path: &TomlPath,
) -> Result<()> {
    let secret = least.midpoint(greatest);
    let replies = ask(oracle, (least..=greatest).map(|guess| (secret, guess)))?;
    let is_sound = (least..).zip(&replies).all(|(guess, reply)| reply.is_none() == (guess == secret));
    toml_path.require(
        is_sound,
        "the solution's `reply` must return null for the right guess, and only for that",
    )?;
    let known: BTreeSet<&str> = replies.iter().flatten().map(String::as_str).collect();
    match rules.table.synonyms.keys().find(|reply| !known.contains(reply.as_str())) {
        Some(reply) => Err(toml_path.at("synonyms").at(reply).unknown("reply", reply, known)),
        None => Ok(()),
    }
}

fn ask(oracle: &mut Oracle<'_>, pairs: impl Iterator<Item = (i64, i64)>) -> Result<Vec<Option<String>>> {
    let calls: Vec<_> = pairs.map(|(secret, guess)| vec![Value::Int(secret), Value::Int(guess)]).collect();
    let reply = |value: Value| match value {
        Value::Null => Ok(None),
        Value::Text(words) if !sentences(&words).is_empty() => Ok(Some(words)),
        _ => Err(BadInput::error("the solution's `reply` must return null, or words in a String")),
    };
    oracle.call_each(METHOD, &calls)?.into_iter().map(reply).collect()
}

pub fn judge(
    rounds: &[Round],
    rules: &Rules,
    range: [i64; 2],
    oracle: &mut Oracle<'_>,
    sheet: &mut Sheet<'_>,
) -> Result<()> {
    let turns = rounds.iter().flat_map(|round| {
        round.turns().zip(1..).map(move |((guess, screen), count)| Answered {
            round,
            count,
            guess,
            due: None,
            screen,
        })
    });
    // A crash may have cut the last reply short.
    let mut turns: Vec<Answered<'_>> = turns
        .filter(|turn| {
            turn.round.played.run.ending.is_clean() || turn.count + 1 < turn.round.played.screens.len()
        })
        .collect();
    let replies = ask(oracle, turns.iter().map(|turn| (turn.round.secret, turn.guess)))?;
    turns.iter_mut().zip(replies).for_each(|(turn, due)| turn.due = due);
    let (wrong, check): (Vec<_>, _) =
        (turns.iter().filter(|turn| turn.due.is_some()).collect(), rules.check(Topic::Replies));
    let wording = Wording::new(&wrong, rules);

    for turn in &turns {
        let (said, secret) = (wording.said_to(turn), turn.round.secret);
        let finding = |cause: &str| {
            let detail = match &turn.due {
                Some(due) => format!("the secret is {secret}, so {} is \"{due}\"", turn.guess),
                None => format!("the secret is {secret}"),
            };
            turn.round.finding(cause, turn.count).detail(detail)
        };
        let Some(due) = turn.due.as_deref() else {
            // A summary may speak of the replies, but not in their very sentences.
            let mut repeated =
                turn.screen.sentences.iter().filter(|one| wording.replying.contains(&one.shape));
            if wording.has_no_history && repeated.next().is_some() {
                sheet.fail(check, finding("the right guess is answered as a wrong one"));
            }
            continue;
        };
        let is_plain = !turn
            .screen
            .sentences
            .iter()
            .any(|one| !wording.meanings(one).is_empty() && is_negated(&one.text));
        let has_twin = || {
            wrong.iter().any(|other| other.due != turn.due && letters(other.screen) == letters(turn.screen))
        };
        // Other numbers, such as what is left of the range, may say it all.
        let usual = [turn.guess, turn.count as i64, turn.count as i64 + 1, range[0], range[1]];
        let has_clue =
            || numbers(turn.screen.sentences.iter().map(AsRef::as_ref)).iter().any(|n| !usual.contains(n));
        match said[..] {
            [only] if only == due => sheet.pass(check),
            [_] if is_plain => sheet.fail(check, finding("a guess gets the wrong reply")),
            [] if wording.hinted(turn.screen) == [due] => sheet.pass(check),
            _ if has_twin() && !has_clue() => {
                sheet.fail(check, finding("guesses that need different replies get the same"))
            }
            _ => sheet.review(check, finding("the reply could not be read with confidence")),
        }
    }
    Ok(())
}

/// How the replies are told from each other, and from the words round them.
struct Wording<'a> {
    /// Each reply, with the phrases that say it.
    phrases: BTreeMap<&'a str, Vec<String>>,
    /// The shapes of the sentences that name several replies whatever the guess, as a prompt may.
    common: BTreeSet<String>,
    /// The shapes of the other sentences that name a reply.
    replying: BTreeSet<String>,
    /// Whether no screen names more than one reply, as a list of earlier guesses would.
    has_no_history: bool,
}

impl<'a> Wording<'a> {
    fn new(wrong: &[&'a Answered<'_>], rules: &Rules) -> Self {
        let phrases =
            wrong.iter().filter_map(|turn| turn.due.as_deref()).collect::<BTreeSet<_>>().into_iter().map(
                |reply| {
                    let synonyms = rules.table.synonyms.get(reply).into_iter().flatten().map(String::as_str);
                    (reply, synonyms.chain([reply]).flat_map(sentences).map(|one| spaced(&one)).collect())
                },
            );
        let mut wording = Self {
            phrases: phrases.collect(),
            common: BTreeSet::new(),
            replying: BTreeSet::new(),
            has_no_history: true,
        };
        let is_everywhere = |one: &Sentence| {
            wrong.iter().all(|turn| turn.screen.sentences.iter().any(|other| other.shape == one.shape))
        };
        let first = wrong.first().into_iter().flat_map(|turn| &turn.screen.sentences);
        let common = first.filter(|one| wording.meanings(one).len() > 1 && is_everywhere(one));
        wording.common = common.map(|one| one.shape.clone()).collect();
        let all = wrong.iter().flat_map(|turn| &turn.screen.sentences);
        wording.replying =
            all.filter(|one| !wording.meanings(one).is_empty()).map(|one| one.shape.clone()).collect();
        wording.has_no_history = wrong.iter().all(|turn| wording.said(turn.screen).len() < 2);
        wording
    }

    /// The replies that a sentence says. "Much too high" does not also say "too high".
    fn meanings(&self, sentence: &Sentence) -> Vec<&'a str> {
        let text = if self.common.contains(&sentence.shape) { String::new() } else { spaced(sentence) };
        let all =
            self.phrases.iter().flat_map(|(reply, phrases)| phrases.iter().map(move |one| (*reply, one)));
        let found: Vec<_> = all.filter(|(_, one)| text.contains(*one)).collect();
        let is_whole = |one: &String| !found.iter().any(|(_, other)| *other != one && other.contains(one));
        let mut replies: Vec<&str> =
            found.iter().filter(|(_, one)| is_whole(one)).map(|(reply, _)| *reply).collect();
        replies.dedup();
        replies
    }

    fn said(&self, screen: &GameScreen) -> Vec<&'a str> {
        let replies = screen.sentences.iter().flat_map(|sentence| self.meanings(sentence));
        replies.collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// What is said to this guess, on a screen that may list the earlier ones too.
    fn said_to(&self, turn: &Answered<'_>) -> Vec<&'a str> {
        let said = self.said(turn.screen);
        let about =
            turn.screen.sentences.iter().filter(|one| numbers(once(one.as_ref())).contains(&turn.guess));
        let latest = about.map(|one| self.meanings(one)).rfind(|replies| !replies.is_empty());
        latest.filter(|_| said.len() > 1).unwrap_or(said)
    }

    /// The replies of which the screen has a word that no other reply has, as "a bit high" does.
    fn hinted(&self, screen: &GameScreen) -> Vec<&'a str> {
        let words =
            |reply: &str| sentences(reply).into_iter().flat_map(|one| one.words).collect::<BTreeSet<_>>();
        let is_hinted = |reply: &&str| {
            let others: BTreeSet<String> =
                self.phrases.keys().filter(|other| *other != reply).flat_map(|other| words(other)).collect();
            let own = &words(reply) - &others;
            screen.sentences.iter().flat_map(|sentence| &sentence.words).any(|word| own.contains(word))
        };
        self.phrases.keys().copied().filter(is_hinted).collect()
    }
}

/// The words, so that a phrase is found in a sentence only as whole words.
fn spaced(sentence: &Sentence) -> String {
    phrase(&sentence.words).to_lowercase()
}

/// All that the screen says but its numbers.
fn letters(screen: &GameScreen) -> String {
    screen
        .sentences
        .iter()
        .flat_map(|sentence| sentence.text.chars())
        .filter(|one| !one.is_ascii_digit())
        .collect()
}
