//! What a prompt asks for.

use std::sync::LazyLock;

use regex::Regex;

use super::{any_of, tidy, words};
use crate::model::pattern;

static PAUSE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"\b(press|hit|push|tap)[^\w]+(the )?(enter|return|any|a key)|\b(enter|key|return|anything)[\]>)'\x22]? to\b",
    )
});
static KEY: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(-?\b[0-9]+|\b[a-z]|quit|exit|stop|done)['\x22]?(?: to | for | ?= ?)([a-z]+)")
});
static MENU_ITEM: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:^|\s)[\[(]?([0-9])\s*[-.):\]=]\s*([a-z][a-z ]*)"));

/// The words with which a line asks for something.
const REQUESTS: &[&str] = &[
    "enter", "input", "type", "give", "choose", "pick", "select", "provide", "specify", "how", "what",
    "press",
];

/// What a program printed between its last input and the read that now waits.
#[derive(Clone, Debug)]
pub struct Prompt {
    /// The lines that hold a letter, in lower case.
    lines: Vec<String>,
}

impl Prompt {
    pub fn new(raw: &str) -> Self {
        let text = tidy(raw).to_lowercase();
        let worded = text.lines().filter(|line| line.chars().any(char::is_alphabetic));
        Self { lines: worded.map(|line| line.trim().to_owned()).collect() }
    }

    /// The last sentence that asks for something, in lower case, with whatever follows it: a hint
    /// in brackets, or a bare `>`. Failing that, the last line with a word in it.
    pub fn question(&self) -> String {
        let asks =
            |text: &str| text.contains('?') || words(text).iter().any(|word| REQUESTS.contains(&&**word));
        let Some(last) = self.lines.last() else { return String::new() };
        let line = match self.lines.iter().rev().nth(1) {
            Some(earlier) if last.starts_with(['(', '[']) => format!("{earlier} {last}"),
            _ => last.clone(),
        };
        let sentences = line.match_indices(['.', '!']).filter(|(at, _)| line[at + 1..].starts_with(' '));
        let start = sentences.map(|(at, _)| at + 2).rfind(|&at| asks(&line[at..]));
        line[start.unwrap_or(0)..].to_owned()
    }

    /// The topics that the question mentions, in order of mention. Each topic has its cues: a cue of
    /// one or two letters must be a whole word, and a longer one the start of a word. Where the
    /// question mentions none, the nearest line above it that does is used.
    pub fn topics<T: Copy>(&self, topics: &[(T, &[&str])]) -> Vec<T> {
        let mentioned = |text: &str| {
            let words = words(text);
            let first =
                |cues: &[&str]| words.iter().position(|word| cues.iter().any(|cue| is_cue(word, cue)));
            let mut found: Vec<_> =
                topics.iter().filter_map(|(topic, cues)| Some((first(cues)?, *topic))).collect();
            found.sort_by_key(|(at, _)| *at);
            found.into_iter().map(|(_, topic)| topic).collect::<Vec<T>>()
        };
        let nearby = std::iter::once(self.question()).chain(self.lines.iter().rev().take(2).cloned());
        nearby.map(|text| mentioned(&text)).find(|found| !found.is_empty()).unwrap_or_default()
    }

    /// Whether the question holds one of the cues, as [`topics`](Self::topics) matches them.
    pub fn mentions(&self, cues: &[&str]) -> bool {
        words(&self.question()).iter().any(|word| cues.iter().any(|cue| is_cue(word, cue)))
    }

    /// Whether it only waits for Enter: "Press Enter to continue".
    pub fn is_pause(&self) -> bool {
        let question = self.question();
        // "Type the size and press Enter" wants a size, and so does "Size (press Enter for 10)".
        PAUSE.find(&question).is_some_and(|key| {
            let (before, after) = question.split_at(key.start());
            let offers_default = any_of(&words(after), &["default", "after"])
                || (before.ends_with(['(', '[']) && after.contains("enter for"));
            !offers_default && !any_of(&words(before), &["and", "then", "or", "how"])
        })
    }

    /// The key that it offers for one of these actions: the `0` of "0 to quit".
    pub fn key_to(&self, actions: &[&str]) -> Option<String> {
        let question = self.question();
        let mut offers = KEY.captures_iter(&question);
        offers.find(|offer| actions.contains(&&offer[2])).map(|offer| offer[1].to_owned())
    }

    /// If it asks for a choice from a numbered menu, each key and what it does.
    pub fn menu(&self) -> Vec<(String, String)> {
        if !self.mentions(&["choice", "choose", "option", "select", "which", "menu"]) {
            return Vec::new();
        }
        let items = self.lines.iter().rev().take(12).rev().flat_map(|line| MENU_ITEM.captures_iter(line));
        let items: Vec<_> = items.map(|item| (item[1].to_owned(), item[2].to_owned())).collect();
        if items.len() < 2 { Vec::new() } else { items }
    }

    /// Whether it asks for the user's or a player's name.
    pub fn wants_name(&self) -> bool {
        let question = self.question();
        words(&question).iter().any(|word| matches!(&**word, "name" | "nickname" | "username" | "initials"))
            || question.contains("who are you")
    }

    /// For a yes-or-no question, the answer in the form that it offers: `y`, `yes`, `1` or `true`.
    pub fn yes_or_no(&self, yes: bool) -> Option<&'static str> {
        const FORMS: [(&str, &str); 3] = [("y", "n"), ("yes", "no"), ("true", "false")];
        const OPENINGS: [&str; 6] = ["do you ", "would you ", "want to ", "are you ", "shall ", "should "];
        let question = self.question();
        let words = words(&question);
        let has = |wanted: &str| words.iter().any(|word| word == wanted);
        let offered = FORMS.into_iter().find(|(yes, no)| has(yes) && has(no));
        let wants_amount = ["how", "what", "which", "number", "size"].into_iter().any(has);
        let is_closed = !wants_amount
            && (OPENINGS.iter().any(|opening| question.contains(opening))
                || ["again", "another", "continue", "ready"].into_iter().any(has) && question.contains('?'));
        let digits: String = question.chars().filter(char::is_ascii_digit).collect();
        let form = match (&*digits, offered) {
            ("10" | "01", _) if is_closed || offered.is_some() => ("1", "0"),
            ("12", _) if offered.is_some() => ("1", "2"),
            (_, Some(form)) => form,
            _ if is_closed => FORMS[0],
            _ => return None,
        };
        Some(if yes { form.0 } else { form.1 })
    }
}

fn is_cue(word: &str, cue: &str) -> bool {
    if cue.len() <= 2 { word == cue } else { word.starts_with(cue) }
}

#[cfg(test)]
mod tests {
    use super::Prompt;

    const SIZES: &[(char, &[&str])] = &[('r', &["row", "m"]), ('c', &["col", "n"])];

    #[test]
    fn the_question_outweighs_the_introduction() {
        assert_eq!(Prompt::new("This makes rows of mines. How many columns? ").topics(SIZES), ['c']);
        assert_eq!(Prompt::new("Enter the columns and rows\n> ").topics(SIZES), ['c', 'r']);
        assert_eq!(Prompt::new("How many rows?\nYour answer: ").topics(SIZES), ['r']);
        assert_eq!(Prompt::new("").topics(SIZES), []);
    }

    #[test]
    fn a_pause_wants_no_value() {
        assert!(Prompt::new("Press ENTER to draw a card...").is_pause());
        assert!(Prompt::new("Hit any key").is_pause());
        assert!(!Prompt::new("Type the size and press Enter: ").is_pause());
        assert!(!Prompt::new("Enter the number of rows (enter 0 to quit): ").is_pause());
    }

    #[test]
    fn keys_and_menus_are_found() {
        assert_eq!(Prompt::new("Size (-1 to quit): ").key_to(&["quit"]).as_deref(), Some("-1"));
        assert_eq!(Prompt::new("1) Cards\n2) Quit\nYour choice: ").menu()[1], ("2".into(), "quit".into()));
    }

    #[test]
    fn yes_and_no_take_the_offered_form() {
        assert_eq!(Prompt::new("Play again? (yes/no)").yes_or_no(false), Some("no"));
        assert_eq!(Prompt::new("Again? 1 = yes, 0 = no").yes_or_no(true), Some("1"));
        assert_eq!(Prompt::new("Do you want to go on?").yes_or_no(true), Some("y"));
        assert_eq!(Prompt::new("How many trials do you want?").yes_or_no(true), None);
    }
}
