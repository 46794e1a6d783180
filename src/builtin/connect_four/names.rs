//! What a program calls its two players. Here `Red` is whoever moves first.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex::Regex;

use super::reference::Player;
use crate::model::pattern;
use crate::read::grid::Symbol;

const COLOURS: [&str; 9] = ["red", "yellow", "blue", "green", "black", "white", "orange", "purple", "pink"];

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"\b(?:(?:player|team|p) ?#?(?:(1|one)|(2|two))|(?:(first|1st)|(second|2nd)) player)\b|\p{L}+|[\p{So}@#]",
    )
});

/// The words of a lower-case text, with each way of saying "player 1" as one word.
pub fn tokens(text: &str) -> Vec<String> {
    let token = |found: regex::Captures<'_>| match (1..=4).find(|&group| found.get(group).is_some()) {
        Some(group) => format!("player {}", 2 - group % 2),
        None => in_english(&found[0]).to_owned(),
    };
    TOKEN.captures_iter(text).map(token).collect()
}

/// The handout's two colours are the same in any language.
fn in_english(word: &str) -> &str {
    match word {
        "rojo" | "roja" | "rouge" | "rot" | "roter" | "rosso" | "vermelho" | "rood" | "红" | "红色"
        | "红方" => "red",
        "amarillo" | "amarilla" | "jaune" | "gelb" | "gelber" | "giallo" | "amarelo" | "geel" | "黄"
        | "黄色" | "黄方" => "yellow",
        _ => word,
    }
}

#[derive(Clone, Debug)]
pub struct Names {
    players: BTreeMap<String, Player>,
    /// The first and the second player's colours, where the program shows them.
    pub colours: [Option<&'static str>; 2],
}

impl Default for Names {
    fn default() -> Self {
        Self::learn(None, &[Vec::new(), Vec::new()], "red yellow")
    }
}

impl Names {
    /// Learns from the disks, from the words with which each player is asked to move, and last from
    /// everything else that the program said.
    pub fn learn(disks: Option<[Symbol; 2]>, prompts: &[Vec<String>; 2], said: &str) -> Self {
        let [first, second] = prompts.each_ref().map(|prompts| {
            prompts
                .iter()
                .map(|prompt| tokens(prompt).into_iter().collect::<BTreeSet<_>>())
                .collect::<Vec<_>>()
        });
        let own = [only_in(&first, &second), only_in(&second, &first)];
        let disks = disks.filter(|[first, second]| first != second).unwrap_or_default();
        let said = tokens(said);
        let mut colours = [0, 1].map(|at| {
            let prompted = COLOURS.into_iter().find(|colour| own[at].contains(*colour));
            let by_initial = own[at]
                .iter()
                .find_map(|word| colour_of(&Symbol { text: word.clone(), ..Symbol::default() }));
            colour_of(&disks[at]).or(prompted).or(by_initial)
        });
        if colours == [None, None] {
            let mut named = said.iter().filter_map(|word| COLOURS.into_iter().find(|colour| colour == word));
            colours[0] = named.next();
            colours[1] = named.find(|&colour| Some(colour) != colours[0]);
        }
        let mut players = BTreeMap::new();
        for (at, player) in Player::BOTH.into_iter().enumerate() {
            players.insert(format!("player {}", at + 1), player);
        }
        for (at, player) in Player::BOTH.into_iter().enumerate() {
            // "A red disk" and "an orange disk" differ by more than their names.
            let names = own[at].iter().filter(|word| !["a", "an", "s", "next", "now"].contains(&&***word));
            players.extend(names.map(|word| (word.clone(), player)));
        }
        for (at, player) in Player::BOTH.into_iter().enumerate() {
            let disk = if disks[0].text == disks[1].text {
                Vec::new()
            } else {
                tokens(&disks[at].text.to_lowercase())
            };
            let initial =
                colours[at].filter(|&colour| ["red", "yellow"].contains(&colour)).map(|colour| &colour[..1]);
            let names = initial.into_iter().chain(colours[at]).map(str::to_owned).chain(disk);
            players.extend(names.map(|word| (word, player)));
        }
        Self { players, colours }
    }

    /// The players that these words name, in order, each once.
    pub fn mentioned(&self, words: &[String]) -> Vec<Player> {
        let mut players: Vec<Player> =
            words.iter().filter_map(|word| self.players.get(word).copied()).collect();
        players.dedup();
        players.truncate(2);
        players
    }

    /// The player in a finding's words.
    pub fn call(&self, player: Player) -> &'static str {
        self.colours[player as usize].unwrap_or(["the first player", "the second player"][player as usize])
    }
}

/// The words that are in all of one player's prompts and in none of the other's.
fn only_in(own: &[BTreeSet<String>], others: &[BTreeSet<String>]) -> BTreeSet<String> {
    let is_own = |word: &&String| {
        own.iter().all(|prompt| prompt.contains(*word)) && !others.iter().any(|prompt| prompt.contains(*word))
    };
    own.iter().flatten().filter(is_own).cloned().collect()
}

/// The colour that a disk's letter, picture or ink stands for.
fn colour_of(disk: &Symbol) -> Option<&'static str> {
    const LOOKS: [(&str, &[&str], &[&str]); 4] = [
        (
            "red",
            &["r", "red", "🔴", "🟥", "❤"],
            &["31", "91", "41", "101", "38;196", "38;9", "38;1", "38;160"],
        ),
        (
            "yellow",
            &["y", "yellow", "yel", "🟡", "🟨", "💛"],
            &["33", "93", "43", "103", "38;226", "38;11", "38;3", "38;220"],
        ),
        ("blue", &["blue", "🔵", "🟦"], &["34", "94"]),
        ("green", &["g", "green", "🟢", "🟩"], &["32", "92"]),
    ];
    let text = disk.text.to_lowercase();
    let text = text.trim_matches(|letter: char| letter.is_ascii_punctuation());
    let by_text = LOOKS.iter().find(|(_, texts, _)| texts.contains(&text));
    let by_ink = || LOOKS.iter().find(|(.., inks)| disk.colours.split(' ').any(|code| inks.contains(&code)));
    by_text.or_else(by_ink).map(|(colour, ..)| *colour)
}
