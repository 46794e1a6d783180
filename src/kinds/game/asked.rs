//! The question after a game: the keys that it offers, and what known words say of them.

use std::collections::BTreeSet;

use super::opposites::{AGAIN_QUIT, YES_NO};
use super::reads::GameQuestion;
use super::screen::GameScreen;
use crate::dialogue::ReaderKind;
use crate::model::{Finding, Run};
use crate::read::opposites::Meaning;

/// What the program says after a game, as far as it is new.
pub struct Asked {
    pub text: String,
    words: Vec<String>,
    /// The sentence that asks, and those after it.
    pub question: String,
}

impl Asked {
    pub fn new(screen: &GameScreen) -> Self {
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

    pub fn finding(&self, cause: &str, run: &Run) -> Finding {
        Finding::new(cause).on(run).output(&self.question)
    }

    pub fn shows(&self, key: &str) -> bool {
        let key = key.to_lowercase();
        self.words.contains(&key) || (!key.is_ascii() && self.text.contains(&key))
    }

    /// The words for yes and for no in the question, if it has both.
    pub fn yes_and_no(&self) -> Option<Vec<String>> {
        let words =
            self.question.split(|letter: char| !letter.is_ascii_alphabetic() && !"'í".contains(letter));
        let words = words.map(|word| word.trim_matches('\'')).filter(|word| !word.contains('\''));
        let keys: Vec<String> =
            words.filter(|word| YES_NO.meaning(word).is_some()).map(str::to_owned).collect();
        (YES_NO.meanings(&keys.join(" ")).len() > 1).then_some(keys)
    }

    /// Another game is usually started by a yes, by 1 against 0, or by the key that is offered first. Keys
    /// that work the other way may be right, but only known words can show it.
    pub fn may_have_keys_swapped(&self, restart: &str, quit: &str) -> bool {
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
    pub fn keys(&self, question: &GameQuestion) -> Vec<String> {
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
