//! Which numbers stand under the words of a manifest's `label`. A TA who gives one has asked for words
//! to count, so this comparison alone knows a little English.

use crate::read::{self, Mention, Number, Page, has_letter, words};

/// Words that leave a label's meaning as it is.
const FILLERS: &str = "value number num integer element item entry array list in of all thi these your my our \
                       their random found it you we to be equal so";
/// Words that take the cue after them away: "second largest".
const RUNNERS_UP: [&str; 3] = ["second", "third", "next"];

/// The words, as [`stems`] gives them, that name an answer, and those of the grader's other answers.
#[derive(Clone, Copy)]
pub struct Label<'a> {
    pub cues: &'a [String],
    pub opposites: &'a [String],
}

/// How clearly a number is put forward as the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// It stands under the name of something else.
    OtherLabel,
    /// It opens or closes a series.
    InSeries,
    Unnamed,
    /// A cue is near it, among other words.
    Cued,
    /// Its label says that it is the answer, and nothing else.
    Named,
}

#[derive(Clone, Debug)]
pub struct LabelledNumber {
    pub number: Number,
    pub standing: Standing,
    pub is_given: bool,
}

/// The words less whatever changes with a count, so that "is 1 card" reads like "are 2 cards".
pub fn stems(text: &str) -> Vec<String> {
    let steady = |word: &String| !"is are was were a an s the has have".split(' ').any(|other| other == word);
    let singular =
        |word: String| word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(&word).to_owned();
    words(text).into_iter().filter(steady).map(singular).collect()
}

impl Label<'_> {
    /// For each page, the numbers that no other answer's label claims.
    pub fn candidates(self, pages: &[Page]) -> Vec<Vec<LabelledNumber>> {
        let of_page = |(page, mentions): (&Page, Vec<Mention>)| {
            // In "the largest of the 5 is 9", the label passes over an echo of the input to the result.
            let precedes_result = |mention: &Mention| {
                let mut later = mentions.iter().filter(|other| other.number.start > mention.number.start);
                mention.is_given
                    && later.any(|other| !other.is_given && other.number.line == mention.number.line)
            };
            let labelled =
                mentions.iter().filter(|mention| !precedes_result(mention)).map(|mention| LabelledNumber {
                    number: mention.number,
                    standing: self.standing(page, &mentions, mention),
                    is_given: mention.is_given,
                });
            labelled.filter(|labelled| labelled.standing != Standing::OtherLabel).collect()
        };
        pages.iter().zip(read::mentions(pages)).map(of_page).collect()
    }

    fn standing(self, page: &Page, mentions: &[Mention], mention: &Mention) -> Standing {
        let (lead, trail) = page.label(mentions, &mention.number);
        let row: Vec<&Mention> = mentions
            .iter()
            .filter(|other| !other.is_given && other.number.line == mention.number.line)
            .collect();
        let opening = row.first().map_or(lead, |first| page.label(mentions, &first.number).0);
        let is_known = |word: &String| self.cues.contains(word) || self.opposites.contains(word);
        // "Sum and mean: 9 and 4.5" names its numbers in order.
        let names: Vec<String> = stems(opening).into_iter().filter(is_known).collect();
        if let Some(turn) = row
            .iter()
            .position(|other| other.slot == mention.slot)
            .filter(|_| row.len() > 1 && names.len() == row.len())
        {
            return if self.cues.contains(&names[turn]) { Standing::Cued } else { Standing::OtherLabel };
        }
        let is_last = row.last().is_none_or(|last| last.number.start <= mention.number.start);
        let is_led = has_letter(opening) && (stems(lead).iter().any(is_known) || !is_last);
        let label = stems(if is_led { lead } else { trail });
        let cue = label.iter().position(|word| self.cues.contains(word));
        let is_plain =
            |word: &String| self.cues.contains(word) || FILLERS.split(' ').any(|filler| filler == word);
        match cue {
            Some(cue @ 1..) if RUNNERS_UP.contains(&label[cue - 1].as_str()) => Standing::OtherLabel,
            None if label.iter().any(is_known) => Standing::OtherLabel,
            _ if mention.is_in_series => Standing::InSeries,
            Some(_) if label.iter().all(is_plain) => Standing::Named,
            Some(_) => Standing::Cued,
            None => Standing::Unnamed,
        }
    }
}
