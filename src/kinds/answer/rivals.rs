//! Numbers that a program may print beside its answer, and that only their labels tell from it.

use std::collections::HashMap;

use crate::read::opposites::Meaning::{self, Opposite, Own};
use crate::read::opposites::Opposites;
use crate::read::{Mention, Number, Page, Rounding, has_letter, words};

/// For each run, the mentions that give the answer. A run that gives it in words has none.
pub type Answers = Vec<Vec<Mention>>;

/// Such as the smallest value, where the largest is asked for.
pub struct Rival<'a> {
    pub what: &'a str,
    /// For each run, the values that it may have.
    pub values: Vec<Vec<f64>>,
    /// The answer's words, and its own.
    pub words: Opposites<'a>,
    pub place: UsualPlace,
}

/// Where a rival is printed by a right program whose words are not known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UsualPlace {
    /// Nothing says, so such a program goes to review.
    Unknown,
    Before,
    After,
    /// It is an echo that stands in any sentence. Only the word after each number, its unit, is read.
    Anywhere,
}

pub enum Swap {
    /// Known words label this number as the answer, or the answer as the rival.
    Known(Number),
    Possible,
}

impl Rival<'_> {
    /// A run in which the answer is, or may be, labelled as this rival.
    pub fn swap(
        &self,
        pages: &[Page],
        mentions: &[Vec<Mention>],
        answers: &Answers,
    ) -> Option<(usize, Swap)> {
        let is_rival = |run: usize, mention: &Mention| {
            self.values[run].iter().any(|value| mention.number.shows(*value, Rounding::Nearest))
        };
        let mut hits: HashMap<usize, usize> = HashMap::new();
        for (run, all) in mentions.iter().enumerate() {
            let candidates =
                all.iter().filter(|one| !one.is_in_series && !pages[run].is_literal(&one.number));
            candidates
                .filter(|one| is_rival(run, one))
                .for_each(|one| *hits.entry(one.slot).or_default() += 1);
        }
        let run = (0..answers.len())
            .find(|run| answers[*run].last().is_some_and(|answer| !is_rival(*run, answer)))?;
        let (page, mentions) = (&pages[run], &mentions[run]);
        let is_shown = |one: &&Mention| hits.get(&one.slot).is_some_and(|hits| 5 * hits >= 4 * pages.len());
        let shown: Vec<&Mention> = mentions
            .iter()
            .filter(is_shown)
            .filter(|one| answers[run].iter().all(|answer| answer.slot != one.slot))
            .collect();
        let swap_of = |answer: &Mention| match shown
            .iter()
            .min_by_key(|rival| rival.number.start.abs_diff(answer.number.start))
        {
            Some(rival) => self.between(page, mentions, &answer.number, &rival.number),
            None => self.alone(page, mentions, &answer.number),
        };
        // The answer may be printed twice, and one right label is enough.
        let swaps: Option<Vec<Swap>> = answers[run].iter().map(swap_of).collect();
        swaps?.into_iter().max_by_key(|swap| matches!(swap, Swap::Possible)).map(|swap| (run, swap))
    }

    /// With no rival shown, the answer is mislabelled if the output has only the rival's words, and in its label.
    fn alone(&self, page: &Page, mentions: &[Mention], answer: &Number) -> Option<Swap> {
        let (lead, trail) = page.label(mentions, answer);
        let is_disowned = self.place == UsualPlace::Unknown
            && self.words.meaning(&format!("{lead} {trail}")) == Some(Opposite)
            && self.words.meaning(&page.text) == Some(Opposite);
        is_disowned.then_some(Swap::Known(*answer))
    }

    fn between(&self, page: &Page, mentions: &[Mention], answer: &Number, rival: &Number) -> Option<Swap> {
        if self.place == UsualPlace::Anywhere {
            let unit = |number| {
                words(page.after(number).split([',', ':', ';']).next().unwrap_or_default())
                    .first()
                    .and_then(|word| self.words.meaning(word))
            };
            return ((unit(answer), unit(rival)) == (Some(Opposite), Some(Own)))
                .then_some(Swap::Known(*rival));
        }
        let readings = self.readings(page, mentions, [answer, rival]);
        let is_first = answer.start < rival.start;
        let is_subscript =
            page.before(rival).ends_with(['[', '#']) || page.spelling(rival).ends_with(char::is_alphabetic);
        match readings[0] {
            _ if readings.contains(&[Some(Own), Some(Opposite)]) => None,
            _ if is_subscript && self.place == UsualPlace::After => None,
            _ if readings.contains(&[Some(Opposite), Some(Own)]) => Some(Swap::Known(*rival)),
            [Some(Own), _] | [None, Some(Opposite)] => None,
            _ if self.place == if is_first { UsualPlace::After } else { UsualPlace::Before } => None,
            _ => Some(Swap::Possible),
        }
    }

    /// What the two numbers are called, under each way in which a line can label them, the likeliest first.
    fn readings(
        &self,
        page: &Page,
        mentions: &[Mention],
        numbers: [&Number; 2],
    ) -> Vec<[Option<Meaning>; 2]> {
        let labels = numbers.map(|number| page.label(mentions, number));
        let leading = labels.map(|(lead, _)| self.words.meanings(lead).pop());
        let following = labels.map(|(_, trail)| self.words.meanings(trail).first().copied());
        let first = usize::from(numbers[1].start < numbers[0].start);
        // "The smallest and the largest are 3 and 997."
        if let [earlier, later] = self.words.meanings(labels[first].0)[..]
            && numbers[0].line == numbers[1].line
            && (leading[1 - first].is_none() || labels[0] == labels[1])
        {
            return vec![if first == 0 {
                [Some(earlier), Some(later)]
            } else {
                [Some(later), Some(earlier)]
            }];
        }
        let follows =
            leading[first].is_none() && (following[first].is_some() || !has_letter(labels[first].0));
        if follows { vec![following, leading] } else { vec![leading, following] }
    }
}
