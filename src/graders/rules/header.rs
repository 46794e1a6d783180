//! `rule.header`: a comment above the class gives the author, a description, the date and the
//! language version, with or without labels.

use std::sync::LazyLock;

use regex::Regex;

use super::comments::prose;
use super::{Code, File, Verdict, listed};
use crate::assignment::Manifest;
use crate::graders::naming::{self, folded};
use crate::model::Finding;

const MONTH: &str = "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?\
    |sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";
const DAY: &str = "(?:0?[1-9]|[12][0-9]|3[01])";
const YEAR: &str = "(?:19|20)[0-9]{2}";
const RELEASE: &str = r"(?:1\.[5-9]|[5-9]|[1-3][0-9])(?:[._u+][0-9]+)*";

/// The patterns are ASCII, which builds much faster.
static DATE: LazyLock<Regex> = LazyLock::new(|| {
    let ordinal = format!("{DAY}(?:st|nd|rd|th)?");
    pattern(&format!(
        r"\b(?:{YEAR} ?(?:[-/.]|(?u:年)) ?{DAY}(?: ?(?:[-/.]|(?u:月)) ?{DAY})?|{DAY} ?[-/.] ?{DAY} ?[-/.] ?(?:{YEAR}|[0-9][0-9])|{DAY}[-/]{YEAR}|{ordinal}(?: of)?[-/. ]*{MONTH}(?:[-/., ]*{YEAR}|-[0-9][0-9])?|{MONTH}[-/., ]*(?:{YEAR}|(?:the )?{ordinal}(?:[-/, ]+{YEAR})?)|{YEAR}[01][0-9][0-3][0-9])\b"
    ))
});
static VERSION: LazyLock<Regex> = LazyLock::new(|| {
    let filler = r"(?:[-:=_(, \t]|\b(?:se|version|ver|language|level|release|is|used)\b\.?|se|v)*";
    pattern(&format!(
        r"\b(?:(?:javac?|(?:open)?jdk|jre|jvm|sdk|temurin|corretto|lang(?:uage)?|version|since){filler}{RELEASE}|python{filler}[23](?:\.[0-9]+)*)\b"
    ))
});

fn pattern(text: &str) -> Regex {
    Regex::new(&format!("(?i-u){text}")).expect("the pattern is valid")
}

const AUTHOR_LABELS: &str = "author authors authorname name fullname myname student studentname programmer coder \
    developer by writtenby createdby madeby codedby submittedby autor auteur nombre nom 作者 姓名";
const DESCRIPTION_LABELS: &str = "description desc descr purpose about summary overview goal objective brief what \
    assignmentdescription programdescription descripción 描述 说明 功能";
const TITLE_LABELS: &str = "assignment program project task title lab exercise problem homework";
const DATE_LABELS: &str =
    "date created due duedate datecreated modified lastmodified updated fecha datum 日期";
const OTHER_LABELS: &str = "course class teacher instructor professor period section school id studentid email \
    file filename programname classname compilation execution usage language version javaversion \
    languageversion since ide";
/// Words that belong to a header's frame, and so are neither a name nor a description.
const FRAME_WORDS: &str = "java jdk se lts openjdk language version date written wrote created made coded \
    compiled tested built submitted finished last updated modified due using uses with in on for by ap cs apcs \
    csa computer science period block section class course assignment homework hw lab project program exercise \
    unit fall spring summer winter autumn semester term intro introduction programming school high university \
    college eclipse intellij bluej netbeans author name description todo your here am pm main copyright monday \
    tuesday wednesday thursday friday saturday sunday";
/// Words that occur in descriptions, and not in names.
const COMMON_WORDS: &str = "the this that of and to it its is are from each all then into array arrays random \
    number numbers value values game board boards grid table print prints find finds make makes generate generates \
    generator solver finder simulation largest smallest maximum sum random basic basics practice output input \
    player two four conway conways coupon collector card cards";
const TEACHER_TITLES: &str = "mr mrs ms miss dr prof professor";

/// How surely a header gives one of its fields.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Given {
    #[default]
    No,
    Perhaps,
    Yes,
}

#[derive(Default)]
struct Header {
    author: Given,
    description: Given,
    date: Given,
    version: Given,
}

/// A tester and the class that it drives need one header between them.
pub fn judge(code: &Code<'_>) -> Verdict {
    let is_named = |file: &&File<'_>| naming::keeps_rule(&code.manifest.program, &file.source.name);
    let files = std::iter::once(code.target()).chain(code.files[1..].iter().filter(is_named));
    let verdicts = files.map(|file| judge_file(code, file));
    let rank = |verdict: &Verdict| match verdict {
        Verdict::Kept => 0,
        Verdict::Doubtful(_) => 1,
        Verdict::Broken(_) => 2,
    };
    verdicts.min_by_key(rank).unwrap_or(Verdict::Kept)
}

fn judge_file(code: &Code<'_>, file: &File<'_>) -> Verdict {
    let outline = &file.outline;
    let first_code =
        outline.types.iter().map(|class| class.line).chain(outline.methods.iter().map(|method| method.line));
    let first_line = first_code.min().unwrap_or(u32::MAX);
    let class = outline.top_level_types().find(|class| class.name == code.class);
    let above = outline.comments.iter().filter(|comment| {
        let is_top_level =
            || !outline.top_level_types().any(|class| class.span.contains(&comment.span.start));
        comment.line < first_line
            || (class.is_some_and(|class| comment.span.end <= class.span.start) && is_top_level())
    });
    let above: Vec<_> = above.collect();
    let lines: Vec<&str> = above.iter().flat_map(|comment| prose(&comment.text)).collect();
    if lines.is_empty() {
        let line = if first_line == u32::MAX { 1 } else { first_line };
        return Verdict::Broken(Finding::new("there is no header comment above the class").at(file.at(line)));
    }
    let header = Header::read(&lines, &title_words(code.manifest, code.class));
    let fields = [
        (header.author, "author"),
        (header.description, "description"),
        (header.date, "date"),
        (header.version, "language version"),
    ];
    let named = |wanted| -> Vec<&str> {
        fields.iter().filter(|field| field.0 == wanted).map(|field| field.1).collect()
    };
    let finding = |cause, detail: String| Finding::new(cause).detail(detail).at(file.at(above[0].line));
    match (named(Given::No), named(Given::Perhaps)) {
        (absent, _) if !absent.is_empty() => Verdict::Broken(finding(
            "the header is incomplete",
            format!("it gives no {}", listed(&absent, "or")),
        )),
        (_, unsure) if !unsure.is_empty() => {
            let detail = format!("it may give no {}", listed(&unsure, "or"));
            Verdict::Doubtful(
                finding("the header could not be read with confidence", detail).output(lines.join("\n")),
            )
        }
        _ => Verdict::Kept,
    }
}

/// The words of the assignment's name, such as `max`, `in`, `array` and `maxinarray`.
fn title_words(manifest: &Manifest, class: &str) -> Vec<String> {
    let names = naming::bases(&manifest.program).chain([class]);
    manifest.title.split(' ').chain(manifest.id.split('-')).chain(names).map(folded).collect()
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

impl Header {
    fn read(lines: &[&str], title: &[String]) -> Self {
        let mut header = Self::default();
        // A label with nothing after it belongs to the next line.
        let mut label = String::new();
        for line in lines {
            let undated = DATE.replace_all(line, "|");
            let unnamed: Vec<&str> =
                undated.split(' ').map(|word| if word.contains(".java") { "|" } else { word }).collect();
            let unnamed = unnamed.join(" ");
            let rest = VERSION.replace_all(&unnamed, "|");
            header.date = header.date.max(if undated == *line { Given::No } else { Given::Yes });
            header.version = header.version.max(if rest == unnamed { Given::No } else { Given::Yes });
            let rest = rest.replace(" - ", "|").replace(" -- ", "|").replace(" / ", "|").replace(" @", "|@");
            for part in rest.split(['|', ',', ';', '\t', '–', '—', '·', '•', '(', ')', '，']) {
                let (own_label, value) = split_label(part.trim());
                label = own_label.unwrap_or(label);
                if value.contains(char::is_alphanumeric) {
                    header.read_part(&std::mem::take(&mut label), value, title);
                }
            }
            if rest.contains('|') {
                label.clear();
            }
        }
        header
    }

    fn read_part(&mut self, label: &str, value: &str, title: &[String]) {
        let words: Vec<Word> = value.split_whitespace().filter_map(|word| Word::of(word, title)).collect();
        let has = |test: fn(&Word) -> bool| words.iter().any(test);
        let is_placeholder = !has(|word| word.class != Class::Frame) || value.starts_with(['<', '[']);
        let has_year = value
            .split(|letter: char| !letter.is_ascii_digit())
            .any(|run| run.len() == 4 && run.starts_with("20"));
        if is_among(DATE_LABELS, label) && value.contains(|letter: char| letter.is_ascii_digit()) {
            self.date = Given::Yes;
        } else if is_short_date(value) {
            self.date = Given::Yes;
        } else if has_year {
            self.date = self.date.max(Given::Perhaps);
        }
        if is_among(AUTHOR_LABELS, label) {
            if !is_placeholder && has(|word| matches!(word.class, Class::Other | Class::Common)) {
                self.author = Given::Yes;
            }
        } else if is_among(DESCRIPTION_LABELS, label) && !is_placeholder {
            self.description = Given::Yes;
        } else if is_among(TITLE_LABELS, label) && !is_placeholder {
            self.description = self.description.max(describes(&words)).max(Given::Perhaps);
        } else if !is_among(OTHER_LABELS, label) && !has(|word| word.class == Class::Teacher) {
            let name = name_within(&words);
            let is_name = name.len() == words.iter().filter(|word| word.class != Class::Frame).count();
            if !name.is_empty() && (self.author != Given::Yes || is_name) {
                self.author = Given::Yes;
                let rest = [&words[..name.start], &words[name.end..]].concat();
                self.description = self.description.max(describes(&rest));
            } else {
                self.description = self.description.max(describes(&words));
            }
        }
    }
}

/// Whether the text is only a month and a day, such as `11/16`.
fn is_short_date(text: &str) -> bool {
    let is_day = |part: &str| part.parse().is_ok_and(|number: u8| (1..=31).contains(&number));
    text.split_once('/').is_some_and(|(month, day)| is_day(month) && is_day(day))
}

/// A known label, folded, and what follows it.
fn split_label(part: &str) -> (Option<String>, &str) {
    let lists = [AUTHOR_LABELS, DESCRIPTION_LABELS, TITLE_LABELS, DATE_LABELS, OTHER_LABELS];
    let is_label = |label: &str| lists.iter().any(|list| is_among(list, &folded(label)));
    let marked = part.split_once([':', '：', '=']).filter(|(label, _)| is_label(label));
    let (first, rest) = part.split_once(' ').unwrap_or((part, ""));
    let is_bare_label = first.starts_with('@') || is_among("author name description date by", &folded(first));
    match marked.or((is_bare_label && is_label(first)).then_some((first, rest))) {
        Some((label, value)) => (Some(folded(label)), value.trim()),
        None => (None, part),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Frame,
    Title,
    Common,
    Teacher,
    Other,
}

#[derive(Clone, Copy)]
struct Word {
    class: Class,
    is_capitalised: bool,
    follows_as_author: bool,
    /// How many words it is worth: Chinese and Japanese put no spaces between theirs.
    weight: usize,
}

impl Word {
    fn of(text: &str, title: &[String]) -> Option<Self> {
        let word = folded(text);
        let letters = word.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let class = match letters {
            "" => return None,
            _ if is_among(FRAME_WORDS, letters) => Class::Frame,
            _ if title.iter().any(|known| {
                *known == word || known == letters || Some(known.as_str()) == word.strip_suffix('s')
            }) =>
            {
                Class::Title
            }
            _ if is_among(COMMON_WORDS, letters) || text == "a" || text == "an" => Class::Common,
            _ if is_among(TEACHER_TITLES, letters) => Class::Teacher,
            _ => Class::Other,
        };
        let ideographs = word.chars().filter(|letter| *letter >= '\u{2E80}').count();
        let is_capitalised = text.starts_with(char::is_uppercase);
        Some(Self {
            class,
            is_capitalised,
            follows_as_author: word == "by",
            weight: ideographs.div_ceil(2).max(1),
        })
    }
}

/// Where a person's name lies among the words: all of a few unknown words, two capitalised ones in
/// a row, or a capitalised one after "by".
fn name_within(words: &[Word]) -> std::ops::Range<usize> {
    let is_unknown = |word: &Word| word.class == Class::Other;
    let weight: usize = words.iter().map(|word| word.weight).sum();
    if weight <= 2 && words.iter().all(is_unknown) {
        return 0..words.len();
    }
    let runs = (0..words.len()).map(|start| {
        let length =
            words[start..].iter().take(5).take_while(|word| is_unknown(word) && word.is_capitalised).count();
        start..start + length
    });
    let follows_by = |start: usize| start > 0 && words[start - 1].follows_as_author;
    runs.into_iter()
        .find(|run| run.len() >= 2 || (run.len() == 1 && follows_by(run.start)))
        .unwrap_or_default()
}

/// A title alone is no description.
fn describes(words: &[Word]) -> Given {
    let weight = |classes: &[Class]| -> usize {
        words.iter().filter(|word| classes.contains(&word.class)).map(|word| word.weight).sum()
    };
    match (weight(&[Class::Common, Class::Other]), weight(&[Class::Title])) {
        (0, _) | (1, 0) => Given::No,
        _ => Given::Yes,
    }
}
