//! The words of a header: which are labels, which could be a name, and which could describe.

use std::ops::Range;

use crate::locate::naming::{self, folded};
use crate::manifest::Manifest;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    Author,
    Description,
    Title,
    Date,
    Other,
}

const LABELS: [(Label, &str); 5] = [
    (
        Label::Author,
        "author authors authorname authorsname name fullname myname student studentname programmer coder \
         developer by writtenby createdby madeby codedby submittedby autor auteur nombre nom 作者 姓名",
    ),
    (
        Label::Description,
        "description desc descr purpose about summary overview goal objective brief what whatitdoes \
         assignmentdescription programdescription descripción 描述 说明 功能",
    ),
    (Label::Title, "assignment program project task title lab exercise problem homework"),
    (Label::Date, "date created due duedate datecreated modified lastmodified updated fecha datum 日期"),
    (
        Label::Other,
        "course class teacher instructor professor period section school id studentid email file filename \
         programname classname compilation execution dependencies usage language version javaversion \
         languageversion since ide",
    ),
];

/// Words of a header's frame, which are neither a name nor a description.
const FRAME: &str = "java jdk se lts openjdk temurin corretto oracle language version date written wrote \
    created made coded compiled tested built submitted finished last updated modified due using uses with in on \
    for by ap cs apcs csa computer science period block section class course assignment homework hw lab project \
    program exercise unit fall spring summer winter autumn semester term intro introduction programming school \
    high university college eclipse intellij bluej netbeans author name short description todo tbd your here am \
    pm main copyright monday tuesday wednesday thursday friday saturday sunday mon tue wed thu fri sat";
/// Words that occur in descriptions, and not in names.
const COMMON: &str = "the this that of and to it its is are from each all then into array arrays random number \
    numbers value values game board boards grid table print prints find finds make makes generate generates \
    generator solver finder simulation largest smallest maximum sum basic basics practice output input player \
    two four conway conways coupon collector card cards monte";
const TEACHERS: &str = "mr mrs ms miss dr prof professor";
/// First names that are also words of a title or a frame.
const FIRST_NAMES: &str = "max summer autumn winter";
const PARTICLES: &str = "van von der den de del della di da dos la le bin al el";

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

pub fn label(text: &str) -> Option<Label> {
    let text = folded(text);
    LABELS.iter().find(|(_, names)| is_among(names, &text)).map(|(label, _)| *label)
}

/// The assignment's name, whole and in words: `maxinarray`, and `max`, `in`, `array`.
pub struct Title {
    names: Vec<String>,
    words: Vec<String>,
}

impl Title {
    pub fn of(manifest: &Manifest) -> Self {
        Self {
            names: naming::bases(&manifest.program).chain([manifest.title.as_str()]).map(folded).collect(),
            words: manifest.title.split([' ', '-']).chain(manifest.id.split('-')).map(folded).collect(),
        }
    }

    /// Whether a text is the assignment's name, perhaps with initials.
    pub fn is(&self, text: &str) -> bool {
        let text = folded(text);
        self.names.iter().any(|name| text.contains(name) && text.len() <= name.len() + 4)
    }

    fn has(&self, word: &str) -> bool {
        self.is(word)
            || self.words.iter().any(|known| known == word || Some(known.as_str()) == word.strip_suffix('s'))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Frame,
    Title,
    Common,
    Teacher,
    Unknown,
}

#[derive(Clone)]
pub struct Word {
    pub class: Class,
    pub is_capitalised: bool,
    folded: String,
}

impl Word {
    /// The words of a text that have letters.
    pub fn all(text: &str, title: &Title) -> Vec<Self> {
        let mut words: Vec<Self> = text.split_whitespace().filter_map(|word| Self::of(word, title)).collect();
        if let [first, second] | [first, second, _] = words.as_mut_slice()
            && is_among(FIRST_NAMES, &first.folded)
            && second.is_proper()
        {
            first.class = Class::Unknown;
        }
        words
    }

    fn of(text: &str, title: &Title) -> Option<Self> {
        let folded = folded(text);
        let letters = folded.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let class = match letters {
            "" => return None,
            _ if is_among(FRAME, letters) => Class::Frame,
            _ if title.has(&folded) || title.has(letters) => Class::Title,
            _ if is_among(COMMON, letters) || text == "a" || text == "an" => Class::Common,
            _ if is_among(TEACHERS, letters) => Class::Teacher,
            _ => Class::Unknown,
        };
        Some(Self { class, is_capitalised: text.starts_with(char::is_uppercase), folded })
    }

    fn is_proper(&self) -> bool {
        self.class == Class::Unknown && self.is_capitalised
    }

    /// How many words it is worth, since Chinese and Japanese put no spaces between theirs.
    fn weight(&self) -> usize {
        self.folded.chars().filter(|letter| *letter >= '\u{2E80}').count().div_ceil(2).max(1)
    }
}

pub fn weight(words: &[Word], classes: &[Class]) -> usize {
    words.iter().filter(|word| classes.contains(&word.class)).map(Word::weight).sum()
}

/// Whether the words are so few and so unfamiliar that they must be a name, capitalised or not.
pub fn is_bare_name(words: &[Word]) -> bool {
    words.iter().all(|word| word.class == Class::Unknown)
        && (1..=2).contains(&weight(words, &[Class::Unknown]))
}

/// Where a name lies among other words: two proper nouns in a row, or one after "by".
pub fn name_within(words: &[Word]) -> Option<Range<usize>> {
    let continues = |word: &&Word| word.is_proper() || is_among(PARTICLES, &word.folded);
    let starts = (0..words.len()).filter(|start| words[*start].is_proper());
    let mut runs =
        starts.map(|start| start..start + words[start..].iter().take(6).take_while(continues).count());
    runs.find(|run| run.len() >= 2 || words[..run.start].last().is_some_and(|word| word.folded == "by"))
}
