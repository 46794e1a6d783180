//! What a prompt asks for.

mod menu;
mod reader;

use std::cell::OnceCell;
use std::sync::LazyLock;

use regex::Regex;

use menu::Menu;
pub use menu::QUIT;
pub use reader::Reader;

use super::words::tail;
use super::{any_of, has_letter, tidy, words};
use crate::model::pattern;

static PAUSE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"\b(press|hit|push|tap)[^\w]+(the )?(enter|return|any|a key)|\b(enter|key|return|anything)[\]>)'\x22]? to\b",
    )
});

/// How far above the cursor a menu may start: any menu, and one from which a choice is asked for.
const NEAR_LINES: usize = 6;
const MOST_LINES: usize = 12;
/// How many characters are read at the end of a line.
const LONGEST_LINE: usize = 1000;

/// The words with which a line asks for something.
const REQUESTS: &[&str] = &[
    "enter", "input", "type", "give", "choose", "pick", "select", "provide", "specify", "how", "what",
    "press",
];

/// What a program printed between its last input and the read that now waits.
#[derive(Clone, Debug)]
pub struct Prompt {
    text: String,
    /// The last lines that hold a letter.
    lines: Vec<String>,
    question: String,
    /// The words of the question.
    words: Vec<String>,
    menu: OnceCell<Menu>,
}

impl Prompt {
    pub fn new(raw: &str) -> Self {
        let text = tidy(raw);
        let worded = text.lines().rev().filter(|line| has_letter(line)).take(MOST_LINES);
        let mut lines: Vec<String> = worded.map(|line| tail(line.trim(), LONGEST_LINE).to_owned()).collect();
        lines.reverse();
        let question = last_request(&asking(&lines).join(" ").to_lowercase()).to_owned();
        Self { text, lines, words: words(&question), question, menu: OnceCell::new() }
    }

    /// The last sentence that asks for something, in lower case, with whatever follows it: a hint
    /// in brackets, or a bare `>`. Failing that, the last line with a word in it.
    pub fn question(&self) -> &str {
        &self.question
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
        let nearby = [&self.question].into_iter().chain(self.lines.iter().rev().take(2));
        nearby.map(|text| mentioned(&text.to_lowercase())).find(|found| !found.is_empty()).unwrap_or_default()
    }

    /// Whether the question holds one of the cues, as [`topics`](Self::topics) matches them.
    pub fn mentions(&self, cues: &[&str]) -> bool {
        self.words.iter().any(|word| cues.iter().any(|cue| is_cue(word, cue)))
    }

    /// Whether it only waits for Enter: "Press Enter to continue".
    pub fn is_pause(&self) -> bool {
        // "Type the size and press Enter" wants a size, and so does "Size (press Enter for 10)".
        PAUSE.find(&self.question).is_some_and(|key| {
            let (before, after) = self.question.split_at(key.start());
            let offers_default = any_of(&words(after), &["default", "after"])
                || (before.ends_with(['(', '[']) && after.contains("enter for"));
            !offers_default && !any_of(&words(before), &["and", "then", "or", "how"])
        })
    }

    /// The keys on offer in the question and above it.
    pub fn menu(&self) -> &Menu {
        self.menu.get_or_init(|| {
            let is_choice = self.mentions(&["choice", "choose", "option", "select", "which", "menu"]);
            let above = self.lines.len().saturating_sub(if is_choice { MOST_LINES } else { NEAR_LINES });
            Menu::read(&self.lines[above..], is_choice)
        })
    }

    /// The key that the question's own line offers for one of these actions: the `0` of "0 to quit".
    pub fn key_to(&self, actions: &[&str]) -> Option<String> {
        Menu::read(asking(&self.lines), false).key(actions)
    }

    /// The word in the letter case in which it was last shown.
    pub fn as_shown(&self, word: &str) -> String {
        as_shown(&self.text, word)
    }

    /// Whether it asks for the user's or a player's name.
    pub fn wants_name(&self) -> bool {
        any_of(&self.words, &["name", "nickname", "username", "initials"])
            || self.question.contains("who are you")
    }

    /// For a yes-or-no question, the answer in the form that it offers: `y`, `yes`, `1` or `true`.
    pub fn yes_or_no(&self, yes: bool) -> Option<&'static str> {
        const FORMS: [(&str, &str); 3] = [("y", "n"), ("yes", "no"), ("true", "false")];
        const OPENINGS: [&str; 6] = ["do you ", "would you ", "want to ", "are you ", "shall ", "should "];
        let question = &self.question;
        let has = |wanted: &str| any_of(&self.words, &[wanted]);
        let offered = FORMS.into_iter().find(|(yes, no)| has(yes) && has(no));
        let is_open = ["how", "what", "which", "where", "who", "number", "size"].into_iter().any(has);
        let is_closed = !is_open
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

    /// As [`yes_or_no`](Self::yes_or_no), in the prompt's own keys and letter case, and in a form
    /// that the reader takes.
    pub fn yes_or_no_for(&self, reader: Reader, yes: bool) -> Option<String> {
        let offered = self.yes_or_no(yes)?;
        let on_menu = self.menu().key(&[if yes { "yes" } else { "no" }]);
        Some(match (reader, offered) {
            (Reader::Boolean, _) => yes.to_string(),
            (Reader::Number, "y" | "n" | "yes" | "no") => {
                on_menu.unwrap_or_else(|| u8::from(yes).to_string())
            }
            _ => on_menu.unwrap_or_else(|| as_shown(&asking(&self.lines).join(" "), offered)),
        })
    }
}

/// The last line, and the one above it too if the last is only a hint in brackets.
fn asking(lines: &[String]) -> &[String] {
    let is_hint = lines.last().is_some_and(|last| last.starts_with(['(', '[']));
    &lines[lines.len().saturating_sub(1 + usize::from(is_hint))..]
}

/// The line from its last sentence that asks for something, or else all of it.
fn last_request(line: &str) -> &str {
    let ends = line.match_indices(['.', '!']).filter(|(at, _)| line[at + 1..].starts_with(' '));
    let mut end = line.len();
    for start in ends.map(|(at, _)| at + 2).rev() {
        if line[start..end].contains('?') || any_of(&words(&line[start..end]), REQUESTS) {
            return &line[start..];
        }
        end = start;
    }
    line
}

fn as_shown(text: &str, word: &str) -> String {
    let mut shown = text.rsplit(|letter: char| !letter.is_alphanumeric());
    shown.find(|shown| shown.eq_ignore_ascii_case(word)).unwrap_or(word).to_owned()
}

fn is_cue(word: &str, cue: &str) -> bool {
    if cue.len() <= 2 { word == cue } else { word.starts_with(cue) }
}

#[cfg(test)]
mod tests {
    use super::{Prompt, QUIT, Reader};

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
    fn a_key_is_found_however_it_is_offered() {
        for (text, key) in [
            ("Size (-1 to quit): ", "-1"),
            ("Size, or Q to quit: ", "Q"),
            ("Size (done to finish): ", "done"),
            ("[D]raw or [E]xit? ", "E"),
        ] {
            assert_eq!(Prompt::new(text).key_to(QUIT).as_deref(), Some(key), "{text}");
        }
        assert_eq!(Prompt::new("It is time to quit. Size: ").key_to(QUIT), None);
    }

    #[test]
    fn a_menu_lists_its_items_from_the_top() {
        for text in ["1) Deal a hand\n2) Quit\nYour choice: ", "Choose: 1 = Deal a hand 2 = Quit"] {
            let prompt = Prompt::new(text);
            let items =
                prompt.menu().items().iter().map(|item| format!("{} {}", item.key, item.purpose.join(" ")));
            assert_eq!(items.collect::<Vec<_>>(), ["1 deal a hand", "2 quit"]);
            assert_eq!(prompt.menu().key(QUIT).as_deref(), Some("2"));
        }
        assert_eq!(Prompt::new("1) Ace\n2) King\nWhat is N? ").menu().items(), []);
    }

    #[test]
    fn yes_and_no_suit_the_reader() {
        let no = |text, method| Prompt::new(text).yes_or_no_for(Reader::of(method), false).unwrap();
        assert_eq!(no("Again (Y/N)? ", "nextLine"), "N");
        assert_eq!(no("N was 5.\nDo you want to go on? ", "next"), "n");
        assert_eq!(no("Again? ", "nextInt"), "0");
        assert_eq!(no("Again? ", "readBoolean"), "false");
    }

    #[test]
    fn yes_and_no_take_the_offered_form() {
        assert_eq!(Prompt::new("Play again? (yes/no)").yes_or_no(false), Some("no"));
        assert_eq!(Prompt::new("Again? 1 = yes, 0 = no").yes_or_no(true), Some("1"));
        assert_eq!(Prompt::new("Do you want to go on?").yes_or_no(true), Some("y"));
        assert_eq!(Prompt::new("How many trials do you want?").yes_or_no(true), None);
    }
}
