//! The keys that a prompt offers, and what each does.

use std::sync::LazyLock;

use regex::Regex;

use crate::model::pattern;
use crate::read::{any_of, words};

/// The cues with which a prompt speaks of ending the program.
pub const QUIT: &[&str] = &["quit", "exit", "stop", "end", "leave", "done", "finish"];

/// An item of a numbered list: "2) Quit", "[1] Play a game".
static ITEM: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)(?:^|[\s(\[])(?<key>[0-9])\s*[-.):\]=]\s*(?<purpose>[a-z]+(?: [a-z]+)*)"));
/// The ways to offer a key in passing: "1 to play", "q = quit", "q) Quit", "[P]lay", "Yes (1)".
static OFFERS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
    [
        r#"(?i)(?:^|[\s(\[/,:;])['"<]?(?<key>-?\w+)['">)\]]? ?(?:to |for |if |= ?|-+>? )(?<purpose>[a-z]+(?: [a-z]{3,})*)"#,
        r"(?i)(?:^|[\s(\[])(?<key>\d|[a-z])(?:[.:)\]]|\s?-) ?(?<purpose>[a-z]{2,}(?: [a-z]{3,})*)",
        r"(?i)[(\[](?<purpose>(?<key>[a-z])[)\]][a-z]+)",
        r"(?i)(?<purpose>[a-z]{2,}(?: again)?) ?(?:[(\[]|= ?)(?<key>\d|[a-z])(?:[)\],\s]|$)",
    ]
    .map(pattern)
});

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub key: String,
    /// The words for what it does, in lower case.
    pub purpose: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Menu {
    /// Those nearest to the cursor come first.
    offers: Vec<Offer>,
    items: Vec<Offer>,
}

impl Menu {
    /// Reads the offers on these lines, and their numbered items too if a choice is asked for.
    pub(super) fn read(lines: &[String], is_choice: bool) -> Self {
        let mut menu = Self { offers: Vec::new(), items: Vec::new() };
        for line in lines.iter().rev() {
            let lower = line.to_lowercase();
            let offers = OFFERS.iter().flat_map(|form| offers(form, line));
            menu.offers.extend(offers.filter(|offer| is_key(&offer.key, &lower)));
        }
        if is_choice {
            menu.items = lines.iter().flat_map(|line| offers(&ITEM, line)).collect();
        }
        menu
    }

    /// The key for a purpose that has one of these words, and does not deny it.
    pub fn key(&self, cues: &[&str]) -> Option<String> {
        let is_denied = |purpose: &[String]| {
            cues != QUIT && (any_of(&purpose[..1], QUIT) || any_of(purpose, &["not", "how", "computer"]))
        };
        let mut offers = self.offers.iter().chain(self.items());
        let offer = offers.find(|offer| any_of(&offer.purpose, cues) && !is_denied(&offer.purpose))?;
        Some(offer.key.clone())
    }

    /// The numbered items to choose from, from the top. One alone is no choice.
    pub fn items(&self) -> &[Offer] {
        if self.items.len() < 2 { &[] } else { &self.items }
    }

    pub fn is_about_quitting(&self) -> bool {
        self.key(QUIT).or_else(|| self.key(&["again", "rematch", "yes"])).is_some()
    }
}

fn offers<'a>(form: &'a Regex, line: &'a str) -> impl Iterator<Item = Offer> {
    form.captures_iter(line).map(|found| Offer {
        key: found["key"].to_owned(),
        purpose: words(&found["purpose"].replace([')', ']'], "")),
    })
}

/// Whether something is meant to be typed, unlike the "time" of "time to play".
fn is_key(key: &str, lower_line: &str) -> bool {
    const VERBS: [&str; 4] = ["type ", "enter ", "press ", "or "];
    let word = key.to_lowercase();
    let is_quoted = || ["'", "\""].iter().any(|quote| lower_line.contains(&format!("{quote}{word}{quote}")));
    let is_ordered = || VERBS.iter().any(|verb| lower_line.contains(&format!("{verb}{word} ")));
    match &*word {
        "enter" | "return" | "anything" | "any" => false,
        "quit" | "exit" | "stop" | "done" => true,
        _ => key.len() == 1 || key.parse::<i32>().is_ok() || is_quoted() || is_ordered(),
    }
}
