//! Dates and language versions, as people write them.

use std::sync::LazyLock;

use regex::Regex;

use crate::model::pattern;

const MONTH: &str = "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?\
    |sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";
/// How the months begin in other European languages.
const FOREIGN_MONTH: &str =
    "(?:ene|gen|jan|fe|m[a-z]*r|a[bpv]r|ma[giy]|ju|giu|lug|a[gou]|se[pt]|o[cktu]t|nov|d[ei][cz])[a-z]*";
const DAY: &str = "(?:0?[1-9]|[12][0-9]|3[01])";
const YEAR: &str = "(?:19|20)[0-9]{2}";
const RELEASE: &str = r"(?:1\.[5-9]|[5-9]|[1-3][0-9])(?:[._u+][0-9]+)*";

static DATE: LazyLock<Regex> = LazyLock::new(|| {
    let ordinal = format!("{DAY}(?:st|nd|rd|th)?");
    alternatives(&[
        format!("{YEAR} ?(?:[-/.]|(?u:年)) ?{DAY}(?: ?(?:[-/.]|(?u:月)) ?{DAY})?"),
        format!("{DAY} ?[-/.] ?{DAY} ?[-/.] ?(?:{YEAR}|[0-9][0-9])"),
        format!("{DAY}[-/]{YEAR}"),
        format!("{ordinal}(?: of)?[-/. ]*{MONTH}(?:[-/., ]*{YEAR}|-[0-9][0-9])?"),
        format!(r"{DAY}\.? (?:de )?{FOREIGN_MONTH} (?:de )?{YEAR}"),
        format!("{MONTH}[-/., ]*(?:{YEAR}|(?:the )?{ordinal}(?:[-/, ]+{YEAR})?)"),
        format!("{YEAR}[01][0-9][0-3][0-9]"),
    ])
});

static VERSION: LazyLock<Regex> = LazyLock::new(|| {
    let filler =
        r"(?:[-:=_(, \t]|\b(?:version|ver|language|level|release|development kit|is|used)\b\.?|se|v)*";
    let subject = "(?:javac?|(?:open)?jdk|jre|jvm|sdk|temurin|corretto|lang(?:uage)?|version|since)";
    alternatives(&[
        format!("{subject}{filler}{RELEASE}"),
        // The handout asks for the "python version", and some students oblige.
        format!(r"python{filler}[23](?:\.[0-9]+)*"),
    ])
});

/// The patterns are ASCII, which builds much faster.
fn alternatives(forms: &[String]) -> Regex {
    pattern(&format!(r"(?i-u)\b(?:{})\b", forms.join("|")))
}

/// A line of a header, with a `|` in place of each date, version and file name.
pub struct Stamped {
    pub has_date: bool,
    pub has_version: bool,
    pub rest: String,
}

impl Stamped {
    pub fn of(line: &str) -> Self {
        let line = line.replace(|letter: char| letter.is_whitespace() && letter != '\t', " ");
        let words: Vec<&str> =
            line.split(' ').map(|word| if word.contains(".java") { "|" } else { word }).collect();
        let line = words.join(" ").replace('：', ":");
        let undated = DATE.replace_all(&line, "|");
        let rest = VERSION.replace_all(&undated, "|");
        Self { has_date: undated != line, has_version: rest != undated, rest: rest.into_owned() }
    }
}

/// Whether the text is only a month and a day, such as `11/16`.
pub fn is_short_date(text: &str) -> bool {
    let is_day = |part: &str| part.parse().is_ok_and(|number: u8| (1..=31).contains(&number));
    text.split_once('/').is_some_and(|(month, day)| is_day(month) && is_day(day))
}

pub fn has_year(text: &str) -> bool {
    text.split(|letter: char| !letter.is_ascii_digit()).any(|run| run.len() == 4 && run.starts_with("20"))
}
