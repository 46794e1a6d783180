//! Cutting a header into phrases, and the form of each word. No word is looked up, so any language will do.

use super::stamps::{STAMP, is_product};
use crate::locate::naming::{self, folded};
use crate::manifest::Manifest;

const SEPARATORS: [char; 17] =
    [',', ';', '|', '\t', '(', ')', '[', ']', '<', '>', '–', '—', '·', '•', '。', '、', '،'];
/// More words than this before a colon are no label.
const LONGEST_LABEL: usize = 4;
/// A line of this many words that has no full stop probably runs on into the next.
const WRAPPED_WORDS: usize = 8;

/// The assignment's name, whole and in words: `maxinarray`, and `max`, `in`, `array`.
pub struct AssignmentName {
    wholes: Vec<String>,
    words: Vec<String>,
}

impl AssignmentName {
    pub fn of(manifest: &Manifest) -> Self {
        let words = manifest.title.split([' ', '-']).chain(manifest.id.split('-'));
        Self {
            wholes: naming::bases(&manifest.program).chain([manifest.title.as_str()]).map(folded).collect(),
            words: words.map(folded).collect(),
        }
    }

    /// Whether a text is this name, perhaps with initials.
    fn is(&self, text: &str) -> bool {
        let text = folded(text);
        self.wholes.iter().any(|name| text.contains(name) && text.len() <= name.len() + 4)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WordForm {
    Capitalised,
    Lower,
    /// Of a script without letter case.
    Caseless,
    /// It has a digit, or is an address.
    Other,
}

pub struct HeaderWord {
    pub text: String,
    pub form: WordForm,
    /// Whether it is a word of the assignment's name.
    pub is_in_title: bool,
}

impl HeaderWord {
    fn of(text: &str, name: &AssignmentName) -> Option<Self> {
        let bare = text.trim_matches(|letter: char| !letter.is_alphanumeric());
        let form = match bare.chars().next().filter(|_| !is_product(bare))? {
            _ if bare.contains(|letter: char| letter.is_numeric() || letter == '@') => WordForm::Other,
            first if first.is_uppercase() => WordForm::Capitalised,
            first if first.is_lowercase() => WordForm::Lower,
            _ => WordForm::Caseless,
        };
        Some(Self {
            text: bare.to_owned(),
            form,
            is_in_title: name.is(bare) || name.words.contains(&folded(bare)),
        })
    }

    pub fn letters(&self) -> usize {
        self.text.chars().count()
    }

    /// How many words it is worth, since Chinese, Japanese and Thai put no spaces between theirs.
    pub fn weight(&self) -> usize {
        let wide = self.text.chars().filter(|letter| *letter >= '\u{2E80}').count();
        match self.form {
            WordForm::Caseless if wide == 0 => self.letters().div_ceil(10),
            WordForm::Other if wide <= 3 => 0,
            _ => (wide.max(2) - 1).div_ceil(2) + usize::from(wide >= 5),
        }
    }
}

#[derive(Default)]
pub struct HeaderPhrase {
    /// What stands before its colon, or its Javadoc tag.
    pub label: Option<String>,
    pub words: Vec<HeaderWord>,
    /// Whether it is only the assignment's name.
    pub is_title: bool,
    /// Whether it goes on from words before it, after a comma or on a wrapped line.
    pub runs_on: bool,
    /// Whether it leads straight into a date or a version, as a label without a colon does.
    pub leads_to_stamp: bool,
    pub is_bracketed: bool,
}

impl HeaderPhrase {
    pub fn weight(&self) -> usize {
        self.words.iter().map(HeaderWord::weight).sum()
    }

    /// Whether its label is this Javadoc tag, with or without the `@`.
    pub fn has_tag(&self, tag: &str) -> bool {
        self.label.iter().flat_map(|label| label.split(' ')).any(|word| folded(word) == tag)
    }
}

/// The phrases of lines from which the dates and versions have been taken.
pub fn phrases(lines: &[String], name: &AssignmentName) -> Vec<HeaderPhrase> {
    let mut cutter = PhraseCutter { name, phrases: Vec::new(), label: None, runs_on: false };
    for line in lines {
        let gaps = [" - ", " -- ", " / "];
        let line = gaps.iter().fold(line.replace(" @", "\t@"), |line, gap| line.replace(gap, "\t"));
        let mut opener = ' ';
        for part in line.split_inclusive(|letter| SEPARATORS.contains(&letter) || letter == STAMP) {
            let closer = part.chars().last().unwrap_or(' ');
            cutter.cut(part, "([<".contains(opener), closer == STAMP);
            cutter.runs_on = closer == ',' && cutter.phrases.last().is_some_and(|last| last.weight() > 2);
            opener = closer;
        }
        cutter.runs_on |=
            line.split_whitespace().count() >= WRAPPED_WORDS && !line.trim_end().ends_with(['.', STAMP]);
    }
    cutter.phrases
}

struct PhraseCutter<'a> {
    name: &'a AssignmentName,
    phrases: Vec<HeaderPhrase>,
    /// A label that has had no value yet. It may stand on the line before.
    label: Option<String>,
    runs_on: bool,
}

impl PhraseCutter<'_> {
    /// Cuts a stretch without separators at its labels and its full stops.
    fn cut(&mut self, part: &str, is_bracketed: bool, leads_to_stamp: bool) {
        let spaced = part.replace([':', '='], ": ").replace(" :", ":");
        let (mut held, mut is_first) = (Vec::new(), true);
        for word in spaced.split_whitespace() {
            held.push(word);
            if word.ends_with(':') || (held.len() == 1 && word.starts_with('@')) {
                let is_whole = is_first && held.len() <= LONGEST_LABEL;
                let label = held.split_off(if is_whole { 0 } else { held.len() - 1 });
                self.add(&std::mem::take(&mut held), false, false);
                self.label = Some(label.join(" "));
            } else if word.ends_with(['.', '!']) && word.chars().count() > 5 {
                // A shorter word before a full stop may be an initial or a title.
                self.add(&std::mem::take(&mut held), false, false);
            } else {
                continue;
            }
            is_first = false;
        }
        self.add(&held, is_bracketed, leads_to_stamp);
        if leads_to_stamp {
            self.label = None;
        }
    }

    fn add(&mut self, texts: &[&str], is_bracketed: bool, leads_to_stamp: bool) {
        let words: Vec<_> = texts.iter().filter_map(|text| HeaderWord::of(text, self.name)).collect();
        if texts.iter().any(|text| text.contains(char::is_alphanumeric)) {
            let (label, runs_on) = (self.label.take(), std::mem::take(&mut self.runs_on));
            let is_title = self.name.is(&texts.concat());
            let runs_on = runs_on && label.is_none();
            self.phrases.push(HeaderPhrase { label, words, is_title, runs_on, leads_to_stamp, is_bracketed });
        }
    }
}
