//! The solution's words for each outcome of a choice, and finding them in a student's lines.

use std::sync::LazyLock;

use regex::Regex;

use crate::model::pattern;

/// A word with any sign that makes a grade of it, an ideograph, or a comparison.
static TERM: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"[\p{Han}\p{Hiragana}\p{Katakana}]|\b\p{Lu}[-+](?:\B|$)|[\p{L}--\p{Han}]+|[<>]=?|[=!]=")
});

static CONTRACTION: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)n['’]t\b"));

pub struct Options {
    /// Each outcome's terms.
    pub terms: Vec<Vec<String>>,
}

/// In lower case, but for a lone capital, which keeps the grade `A` from the article.
fn terms(text: &str) -> Vec<String> {
    let is_capital = |term: &str| term.trim_end_matches(['+', '-']).chars().count() == 1;
    let term = |term: &str| if is_capital(term) { term.to_owned() } else { term.to_lowercase() };
    TERM.find_iter(&CONTRACTION.replace_all(text, " not")).map(|found| term(found.as_str())).collect()
}

/// Whether a term is a known one with another short ending, as `obesity` is of `obese`.
fn shares_stem(known: &str, term: &str) -> bool {
    let stem = known.chars().zip(term.chars()).take_while(|(one, other)| one == other).count();
    stem >= 4 && known.chars().count() <= stem + 1 && term.chars().count() <= stem + 3
}

impl Options {
    pub fn new<'a>(wordings: impl IntoIterator<Item = &'a str>) -> Self {
        Self { terms: wordings.into_iter().map(terms).collect() }
    }

    /// A student's line as terms, with slips of spelling and words written apart put right.
    pub fn read(&self, line: &str) -> Vec<String> {
        let known = || self.terms.iter().flatten();
        let whole =
            line.trim_matches(|own: char| !own.is_alphabetic()).replace([' ', '-'], "").to_lowercase();
        if whole.len() > 1 && known().any(|own| *own == whole) {
            return vec![whole];
        }
        let (mut written, mut read, mut at) = (terms(line), Vec::new(), 0);
        // At the end of a line, a lone `a` is no article.
        if let Some(last) = written
            .last_mut()
            .filter(|last| last.len() == 1 && known().any(|own| *own == last.to_uppercase()))
        {
            *last = last.to_uppercase();
        }
        while let Some(term) = written.get(at) {
            let joined = written.get(at + 1).map(|next| format!("{term}{next}"));
            let joined =
                joined.filter(|joined| known().any(|own| own == joined) && !known().any(|own| own == term));
            at += 1 + usize::from(joined.is_some());
            let distance = |own: &&String| strsim::damerau_levenshtein(own, term);
            let nearest =
                known().filter(|own| own.chars().count() >= 5 && term.len() < 40).min_by_key(distance);
            let meant = nearest
                .filter(|own| distance(own) <= 1)
                .or_else(|| known().find(|own| shares_stem(own, term)));
            let meant = meant.filter(|_| !known().any(|own| own == term));
            read.push(joined.or(meant.cloned()).unwrap_or(term.clone()));
        }
        read
    }

    /// The terms of one outcome that the other lacks. With no other, they all are.
    pub fn keys(&self, own: usize, other: Option<usize>) -> Vec<&String> {
        self.terms[own]
            .iter()
            .filter(|term| other.is_none_or(|other| !self.terms[other].contains(term)))
            .collect()
    }

    /// The phrases of one outcome, of up to three terms, that hold one of its keys.
    pub fn phrases(&self, own: usize, other: Option<usize>) -> Vec<&[String]> {
        let keys = self.keys(own, other);
        let all = (1..=3).flat_map(|length| self.terms[own].windows(length));
        all.filter(|phrase| phrase.iter().any(|term| keys.contains(&term))).collect()
    }

    /// The longer terms of an outcome, for one that another merely denies and so has no keys.
    pub fn nouns(&self, own: usize) -> Vec<&[String]> {
        let longest = self.terms[own].iter().map(String::len).max().unwrap_or(0);
        self.terms[own].chunks(1).filter(|term| term[0].len() >= longest.min(4)).collect()
    }

    /// An outcome's terms but those that all the outcomes have.
    pub fn core(&self, own: usize) -> Vec<&String> {
        let is_common =
            |term: &&String| self.terms.len() > 1 && self.terms.iter().all(|other| other.contains(term));
        self.terms[own].iter().filter(|term| !is_common(term)).collect()
    }

    /// The one outcome that a line names: it has all of that one's core, or most of the longer words.
    pub fn named(&self, line: &[String]) -> Option<usize> {
        let strength = |own: usize| {
            let core = self.core(own);
            let letters = |is_counted: &dyn Fn(&String) -> bool| -> usize {
                core.iter().filter(|term| is_counted(term)).map(|term| term.len()).sum()
            };
            let (found, all) = (letters(&|term| line.contains(term)), letters(&|_| true));
            let is_named = match all {
                0 => self.nouns(own).iter().any(|noun| line.contains(&noun[0])),
                _ => 2 * found > all,
            };
            is_named.then_some((found, found == all))
        };
        let mut named: Vec<_> = (0..self.terms.len()).filter_map(|own| Some((strength(own)?, own))).collect();
        named.sort();
        match named[..] {
            [.., (second, _), (first, _)] if first == second => None,
            [.., (_, own)] => Some(own),
            [] => None,
        }
    }

    /// The outcomes that a line names, in order.
    pub fn all_named(&self, line: &[String]) -> Vec<usize> {
        let cores: Vec<Vec<&String>> = (0..self.terms.len()).map(|own| self.core(own)).collect();
        let (mut found, mut rest) = (Vec::new(), line);
        while !rest.is_empty() && cores.iter().all(|core| !core.is_empty()) {
            let starts = |own: &usize| {
                rest.len() >= cores[*own].len() && cores[*own].iter().copied().eq(&rest[..cores[*own].len()])
            };
            let own = (0..cores.len()).filter(starts).max_by_key(|own| cores[*own].len());
            rest = &rest[own.map_or(1, |own| cores[own].len())..];
            found.extend(own);
        }
        if found.is_empty() { self.named(line).into_iter().collect() } else { found }
    }

    /// Whether an outcome is worded unlike all the others, as a complaint about the input is.
    pub fn stands_apart(&self, own: usize) -> bool {
        let others = || (0..self.terms.len()).filter(move |other| *other != own);
        let unique = |one: usize| {
            let is_shared = |term: &&String| {
                (0..self.terms.len()).any(|other| other != one && self.terms[other].contains(term))
            };
            self.terms[one].iter().filter(|term| !is_shared(term)).count()
        };
        let is_frame = |term: &String| others().all(|other| self.terms[other].contains(term));
        (unique(own) > 1 && others().all(|other| unique(other) <= 1))
            || others()
                .flat_map(|other| &self.terms[other])
                .any(|term| is_frame(term) && !self.terms[own].contains(term))
    }
}
