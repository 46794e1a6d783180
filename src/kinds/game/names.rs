//! What a program calls its two players, as its prompts, its marks and the names that we typed show.

use std::collections::{BTreeMap, BTreeSet};

use super::rules::{PlayerIndex, Rules};
use super::screen::GameScreen;
use super::sentence::{Sentence, is_number, sentences};
use crate::dialogue::NAMES;
use crate::read::grid::Symbol;

/// A word's player. One that is not sure can pass a program, but never fail it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Name {
    pub side: PlayerIndex,
    pub is_sure: bool,
}

#[derive(Clone, Default)]
pub struct PlayerNames {
    learnt: BTreeMap<String, Name>,
    /// Which of the assignment's players moves first, if the marks or the prompts show both.
    pub first: Option<PlayerIndex>,
    /// The words with which a prompt calls on a player, by the prompt's shape.
    prompts: BTreeMap<String, BTreeMap<String, PlayerIndex>>,
    /// The words on the screen before the first move.
    introduced: Vec<String>,
    /// Whether the players gave names, which may change sides from game to game.
    pub are_typed: bool,
}

impl PlayerNames {
    /// `screens` are the opening and those after the first few moves. `typed` holds the opening's questions
    /// with their replies.
    pub fn learn(
        rules: &Rules,
        screens: &[GameScreen],
        marks: [Option<Symbol>; 2],
        typed: &[(String, &str)],
    ) -> Self {
        let opening = screens.iter().take(1).flat_map(|screen| &screen.sentences);
        let mut names =
            Self { introduced: opening.flat_map(|said| said.words.clone()).collect(), ..Self::default() };
        let prompts = prompts(screens);
        let mut called = [None, None];
        for (pair, is_sure) in &prompts {
            let own = [0, 1].map(|side| steady_words(&pair[side]));
            for side in [0, 1] {
                for &word in own[side].difference(&own[1 - side]) {
                    names.learnt.insert(word.clone(), Name { side, is_sure: *is_sure });
                    called[side] = called[side].or(player_of(rules, word).filter(|_| *is_sure));
                }
            }
        }
        let shown = marks.each_ref().map(|mark| rules.player_of(mark.as_ref()?));
        let first_of = |sides: [Option<PlayerIndex>; 2]| sides[0].filter(|first| sides[1] == Some(1 - first));
        names.first = first_of(shown).or(first_of(called));
        if let [Some(first), Some(second)] = marks.map(|mark| sentences(&mark?.text).pop()?.words.pop())
            && first != second
        {
            names
                .learnt
                .extend([first, second].into_iter().zip([0, 1].map(|side| Name { side, is_sure: true })));
        }
        let typed = typed.iter().filter(|(_, reply)| NAMES.contains(reply));
        for (side, (question, reply)) in typed.take(2).enumerate() {
            let words = sentences(question).into_iter().flat_map(|sentence| sentence.words);
            let asked = words.filter_map(|word| names.of(rules, &word)).next_back();
            let side = asked.map_or(side, |asked| asked.side);
            names.learnt.entry(reply.to_lowercase()).or_insert(Name { side, is_sure: false });
            names.are_typed = true;
        }
        for sentence in
            prompts.iter().filter(|(_, is_sure)| *is_sure).flat_map(|(pair, _)| pair.iter().flatten())
        {
            // A lone letter may be a key, and is a name only if it changes with the turn.
            let differs = |word: &&String| word.len() > 1 || prompts.len() > 1 || !is_constant(&prompts[0].0);
            let called = sentence.words.iter().filter(differs).filter_map(|word| {
                Some((word.clone(), names.of(rules, word).filter(|name| name.is_sure)?.side))
            });
            let called: Vec<_> = called.collect();
            names.prompts.entry(sentence.shape.clone()).or_default().extend(called);
        }
        names
    }

    pub fn of(&self, rules: &Rules, word: &str) -> Option<Name> {
        let by_rules = player_of(rules, word).filter(|_| word.len() > 1 || self.first.is_none());
        match (by_rules, self.first, self.learnt.get(word)) {
            (Some(player), Some(first), _) => Some(Name { side: player ^ first, is_sure: true }),
            (.., Some(name)) => Some(*name),
            (Some(side), ..) if word.len() > 1 || word.starts_with(rules.marks[side]) => {
                Some(Name { side, is_sure: false })
            }
            // The board may show a player's letter in the other case.
            _ => {
                let player = rules.marks.iter().position(|mark| word.chars().eq([*mark]))?;
                Some(Name { side: player ^ self.first?, is_sure: false })
            }
        }
    }

    /// Takes two words that follow the first and the second player's wins as names, if the opening has them
    /// in that order, as in "one plays red, and two plays yellow".
    pub fn add_introduced(&mut self, words: [&BTreeSet<String>; 2]) {
        let place = |word: &String| self.introduced.iter().position(|said| said == word);
        let [Some(first), Some(second)] = words.map(|own| own.iter().filter_map(place).min()) else { return };
        for (side, at) in [first, second].into_iter().enumerate().filter(|_| first < second) {
            self.learnt.entry(self.introduced[at].clone()).or_insert(Name { side, is_sure: false });
        }
    }

    /// Takes two words that follow the players' wins as names, if they differ only by a name in them, as
    /// "Xs" and "Os" do, or "redwins" and "yellowwins".
    pub fn add_joined(&mut self, rules: &Rules, words: [&BTreeSet<String>; 2]) {
        let known = rules.names.iter().chain(self.learnt.keys());
        let known: Vec<(String, Name)> =
            known.filter_map(|word| Some((word.to_lowercase(), self.of(rules, word)?))).collect();
        for word in words[0] {
            for (name, Name { side, .. }) in &known {
                let others = known.iter().filter(|(_, other)| other.side != *side);
                let twins = others.flat_map(|(other, _)| {
                    word.match_indices(name)
                        .map(move |(at, _)| [&word[..at], other, &word[at + name.len()..]].concat())
                });
                for twin in twins.filter(|twin| words[1].contains(twin) && word != name) {
                    self.learnt.entry(word.clone()).or_insert(Name { side: *side, is_sure: false });
                    self.learnt.entry(twin).or_insert(Name { side: 1 - side, is_sure: false });
                }
            }
        }
    }

    /// Takes `word 1` and `word 2` as names. They are as sure as any other numbering of the players.
    pub fn add_numbered(&mut self, word: &str) {
        let one = self.learnt.iter().find(|(known, _)| known.ends_with(" 1")).map(|(_, name)| *name);
        let one = one.unwrap_or(Name { side: 0, is_sure: false });
        self.learnt.entry(format!("{word} 1")).or_insert(one);
        self.learnt.entry(format!("{word} 2")).or_insert(Name { side: 1 - one.side, ..one });
    }

    pub fn is_numbered_name(&self, word: &str) -> bool {
        is_number(word) && self.learnt.contains_key(word)
    }

    /// The one player whom the screen's prompt calls on, if it is a known prompt.
    pub fn asked(&self, screen: &GameScreen) -> Option<PlayerIndex> {
        let (sentence, called) = screen
            .sentences
            .iter()
            .rev()
            .find_map(|sentence| Some((sentence, self.prompts.get(&sentence.shape)?)))?;
        let mut sides = sentence.words.iter().filter_map(|word| called.get(word).copied());
        sides.next().filter(|first| sides.all(|side| side == *first))
    }
}

fn player_of(rules: &Rules, word: &str) -> Option<PlayerIndex> {
    rules.player_of(&Symbol { text: word.to_owned(), ..Symbol::default() })
}

/// The sentences at one place on each player's screens.
type PromptPair<'a> = [Vec<&'a Sentence>; 2];

/// The places at which the players are asked to move, each with whether that is sure. A report of the last
/// move changes with the turn as well, but is not on the opening screen.
fn prompts(screens: &[GameScreen]) -> Vec<(PromptPair<'_>, bool)> {
    let Some((opening, later)) = screens.split_first() else { return Vec::new() };
    let at = |from_end: usize| {
        let of = |skip: usize| {
            later.iter().skip(skip).step_by(2).map(|screen| screen.sentences.iter().nth_back(from_end))
        };
        let pair = [1, 0]
            .map(|skip| of(skip).map(|sentence| sentence.map(AsRef::as_ref)).collect::<Option<Vec<_>>>());
        let [Some(mut first), Some(second)] = pair else { return None };
        let shape = &first.first()?.shape;
        let opener =
            opening.sentences.iter().rfind(|sentence: &&std::rc::Rc<Sentence>| sentence.shape == *shape);
        first.extend(opener.map(AsRef::as_ref));
        Some(([first, second], opener.is_some()))
    };
    let places =
        (0..).map_while(at).enumerate().filter(|(from_end, (_, is_sure))| *is_sure || *from_end == 0);
    let (constant, changing): (Vec<_>, Vec<_>) = places.partition(|(_, (pair, _))| is_constant(pair));
    // With no prompt that changes, the last one may call on the same player every time.
    let last = constant
        .into_iter()
        .filter(|(from_end, _)| *from_end == 0 && changing.is_empty())
        .collect::<Vec<_>>();
    changing.into_iter().chain(last).map(|(_, place)| place).collect()
}

fn steady_words<'a>(sentences: &[&'a Sentence]) -> BTreeSet<&'a String> {
    let words = sentences.iter().flat_map(|sentence| &sentence.words);
    words.filter(|word| sentences.iter().all(|sentence| sentence.words.contains(word))).collect()
}

fn is_constant(pair: &PromptPair<'_>) -> bool {
    steady_words(&pair[0]) == steady_words(&pair[1])
}
