//! What the words around a number say that it is.

use super::phrase::{LABEL_REACH, Phrase, Setting};
use super::words::{any_of, tail};
use super::{Number, Page};

/// Words that name any answer.
const RESULTS: &[&str] = &["answer", "result", "exact"];
/// Words that leave a label's meaning as it is, in the singular as [`stems`](super::stems) makes it.
#[rustfmt::skip]
const FILLERS: &[&str] = &[
    "value", "number", "num", "integer", "element", "item", "entry", "array", "list", "in", "of", "all", "thi",
    "these", "your", "my", "our", "their", "random", "found", "it", "you", "we", "to", "be", "equal", "so",
];
/// Words that take the cue after them away: "second largest".
const RUNNERS_UP: &[&str] = &["second", "third", "next"];
/// A longer label may mention its opposite in passing.
const LONGEST_OPPOSITE: usize = 6;

/// The words, in the singular, that name an answer, and those that name something else.
#[derive(Clone, Copy, Debug, Default)]
pub struct Label<'a> {
    pub cues: &'a [&'a str],
    pub opposites: &'a [&'a str],
    /// Words that make the number beside them a detail, with `#` for the number: `index #`, `# suit`.
    pub asides: &'a [&'a str],
}

/// How clearly a number is put forward as the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// It stands under the name of something else.
    Disowned,
    /// It opens or closes a list, or a series of progress lines.
    Passing,
    /// It is worded as a detail of the answer, such as its index.
    Aside,
    Unnamed,
    /// A cue is near it, among other words.
    Cued,
    /// Its label says that it is the answer, and nothing else.
    Named,
}

impl Label<'_> {
    /// The standing of the number at this place in a phrase, by its words alone.
    pub(super) fn standing(self, page: &Page, phrase: &Phrase, place: usize) -> Standing {
        if self.is_aside(phrase, place) {
            return Standing::Aside;
        }
        let near = match phrase.setting {
            Setting::Worded => [&phrase.lead, &phrase.trail],
            Setting::Titled => [&phrase.opening, &phrase.trail],
            Setting::Untitled => return Standing::Unnamed,
        };
        let is_detail =
            |word: &String| self.asides.iter().any(|aside| aside.strip_suffix(" #") == Some(word));
        match near.into_iter().find_map(|words| self.naming(words, phrase, place)) {
            Some(Standing::Disowned) => Standing::Disowned,
            // "Index of the largest" is no better a name for the answer than none.
            Some(_) if near[0].iter().any(is_detail) => Standing::Unnamed,
            Some(Standing::Named) => {
                let is_plain = |word: &String| self.cues.iter().chain(FILLERS).any(|plain| plain == word);
                let all_plain = near.into_iter().chain([&phrase.opening]).flatten().all(is_plain);
                let is_value = !is_position(page, &page.numbers[phrase.members[place]]);
                if all_plain && is_value { Standing::Named } else { Standing::Cued }
            }
            Some(standing) => standing,
            None if any_of(&phrase.opening, self.cues) || any_of(&phrase.lead, RESULTS) => Standing::Cued,
            None => Standing::Unnamed,
        }
    }

    /// What these words make of the number, if they hold a cue or an opposite.
    fn naming(self, words: &[String], phrase: &Phrase, place: usize) -> Option<Standing> {
        let find = |wanted: &[&str]| words.iter().position(|word| wanted.contains(&word.as_str()));
        let longest = if phrase.setting == Setting::Worded { LONGEST_OPPOSITE } else { LONGEST_OPPOSITE / 2 };
        Some(match (find(self.cues), find(self.opposites)) {
            (Some(cue @ 1..), _) if RUNNERS_UP.contains(&words[cue - 1].as_str()) => Standing::Disowned,
            // "First and last: 5 17" names its two numbers in order.
            (Some(cue), Some(opposite)) if phrase.members.len() == 2 && cue.abs_diff(opposite) <= 3 => {
                if (cue < opposite) == (place == 0) { Standing::Cued } else { Standing::Disowned }
            }
            (Some(_), Some(_)) => Standing::Cued,
            (Some(_), None) => Standing::Named,
            (None, Some(opposite)) if words.len() - opposite > longest => Standing::Unnamed,
            (None, Some(_)) => Standing::Disowned,
            (None, None) => return None,
        })
    }

    fn is_aside(self, phrase: &Phrase, place: usize) -> bool {
        let before = match &phrase.lead[..] {
            // "Value and index: 997" names both, and "in all: 46" is a total.
            [.., link, word]
                if ["and", "that"].contains(&link.as_str()) || (link == "in" && word == "all") =>
            {
                None
            }
            lead => lead.last(),
        };
        let is_cued = before.is_some_and(|word| self.cues.contains(&word.as_str()));
        let names_values_too = phrase.members.len() > 1 && any_of(&phrase.lead, &["value"]);
        let before = before.filter(|_| place == 0 && !names_values_too).map(|word| format!("{word} #"));
        let after = phrase.trail.first().filter(|_| place + 1 == phrase.members.len() && !is_cued);
        let wordings: Vec<String> = before.into_iter().chain(after.map(|word| format!("# {word}"))).collect();
        any_of(&wordings, self.asides)
    }
}

/// Whether a number is written as a place in the array: `element 45`, `#45`, `a[45]`, `45th`.
fn is_position(page: &Page, number: &Number) -> bool {
    let before = tail(page.before(number), LABEL_REACH).trim_end().to_lowercase();
    page.spelling(number).ends_with(char::is_alphabetic)
        || ["#", "[", "element", "item", "entry", "number"].iter().any(|mark| before.ends_with(mark))
}
