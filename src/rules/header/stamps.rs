//! Dates and language versions, known by their numbers.

use std::sync::LazyLock;

use regex::Regex;

use crate::model::pattern;

/// What stands in a line for a date or a version that was taken out of it.
pub const STAMP: char = '\u{FFFC}';

const EDGE: &str = r"(?-u:\b)";
const DAY: &str = "(?:0?[1-9]|[12][0-9]|3[01])";
/// Not 2000 or 2048, which a description may well mention.
const YEAR: &str = "20[1-3][0-9]";
/// A word of any language, such as a month's name.
const WORD: &str = "[^\t -@|\u{FFFC}]+";
const RELEASE: &str = r"(?:1\.[5-9]|[5-9]|[1-3][0-9])(?:[._u+][0-9]+)*";
/// The names under which Java is released. The handout asks for the "python version", and some students oblige.
const PRODUCTS: &str = "(?i-u:java(?:c|se)?|(?:open)?jdk|jre|jvm|sdk|temurin|corretto|python)";

/// Links, file names and times of day, which give no field.
static NOISE: LazyLock<Regex> = LazyLock::new(|| {
    let time = format!("{EDGE}[0-9]{{1,2}}(?::[0-9]{{2}})+(?: ?(?i-u:[ap]m))?{EDGE}");
    pattern(&format!(r"[!-~]+://[!-~]+|[0-9A-Za-z_.-]+\.java{EDGE}|{time}"))
});

static DATE_IN_DIGITS: LazyLock<Regex> = LazyLock::new(|| {
    let forms = [
        format!("{YEAR} ?[-/.] ?{DAY} ?[-/.] ?{DAY}"),
        format!("{DAY} ?[-/.] ?{DAY} ?[-/.] ?(?:{YEAR}|[0-9][0-9])"),
        format!("{YEAR}[-/.](?:0?[1-9]|1[0-2])|{DAY}[-/]{YEAR}|{YEAR}[01][0-9][0-3][0-9]"),
        format!("{DAY}[-/]{WORD}[-/](?:{YEAR}|[0-9][0-9])|{DAY}{WORD}{YEAR}"),
    ];
    let number = "[0-9〇零一二三四五六七八九十]+ ?";
    let eastern = format!("(?:{number}[年년] ?)?{number}[月월](?: ?{number}[日号일]?)?");
    pattern(&format!("{eastern}|{EDGE}(?:{}){EDGE}", forms.join("|")))
});

static DATE_WITH_WORDS: LazyLock<Regex> = LazyLock::new(|| {
    let day = format!("{EDGE}{DAY}(?:{WORD})?");
    let forms = [
        format!("{day}[. ]+(?:{WORD}[., ]+){{1,3}}{YEAR}"),
        format!("{WORD}[. ]*{day}[, \t]+{YEAR}"),
        format!("{YEAR}[-,. ]+{WORD}[-. ]+{day}"),
        format!("{WORD}[., ]+(?:[a-z]{{2,3}} )?{YEAR}"),
    ];
    pattern(&format!("(?:{}){EDGE}", forms.join("|")))
});

/// A product's name and a release. Where words stand between them, the release must end its phrase.
static VERSION: LazyLock<Regex> = LazyLock::new(|| {
    let (gap, product) = ("[-:=_(,. \t]*", format!("{EDGE}{PRODUCTS}"));
    let end = "[\t ]*(?:$|[-,;.|()\u{FFFC}])";
    let forms = [
        format!("{product}{gap}(?i-u:se|v)?{gap}{RELEASE}{EDGE}"),
        format!("{product}(?:[-:=( \t]*{WORD}){{1,3}}[-:=( \t]*{RELEASE}{end}"),
        format!("{EDGE}{RELEASE}[ (]+{PRODUCTS}{end}"),
        format!(r"{EDGE}(?i-u:python)(?:{gap}{WORD})?{gap}[23](?:\.[0-9]+)*{EDGE}"),
    ];
    pattern(&forms.join("|"))
});

static WHOLE_RELEASE: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("^[vV]?{RELEASE}$")));
static WHOLE_PRODUCT: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("^{PRODUCTS}$")));

/// A line of a header, with a [`STAMP`] in place of each date and version.
pub struct Stamped {
    pub has_date: bool,
    pub has_version: bool,
    pub rest: String,
}

impl Stamped {
    pub fn of(line: &str) -> Self {
        let mut rest = NOISE.replace_all(line, "\t").into_owned();
        let mut take = |stamp: &Regex| {
            let is_found = stamp.is_match(&rest);
            rest = stamp.replace_all(&rest, format!(" {STAMP} ")).into_owned();
            is_found
        };
        // In this order, neither takes a number of the other's from `Java 11/16/23` or `Java 17, 2023`.
        let (in_digits, has_version) = (take(&DATE_IN_DIGITS), take(&VERSION));
        Self { has_date: take(&DATE_WITH_WORDS) || in_digits, has_version, rest }
    }
}

/// Whether the word could number a release of Java.
pub fn is_release(word: &str) -> bool {
    WHOLE_RELEASE.is_match(word)
}

pub fn is_product(word: &str) -> bool {
    WHOLE_PRODUCT.is_match(word)
}

/// Whether the word is only a month and a day, such as `11/16`.
pub fn is_month_and_day(word: &str) -> bool {
    let is_number = |part: &str| part.parse().is_ok_and(|number: u8| (1..=31).contains(&number));
    word.split_once('/').is_some_and(|(month, day)| is_number(month) && is_number(day))
}

/// Whether the word starts with a number that could be a day, as `16th` does.
pub fn is_day(word: &str) -> bool {
    let mut runs = word.split(|letter: char| !letter.is_ascii_digit());
    let digits = runs.next().unwrap_or_default();
    digits.parse().is_ok_and(|number: u8| (1..=31).contains(&number)) && runs.all(|run| run.len() <= 2)
}

pub fn has_year(word: &str) -> bool {
    word.split(|letter: char| !letter.is_ascii_digit())
        .any(|run| run.parse().is_ok_and(|year: u16| (2010..2040).contains(&year)))
}

/// Whether the calendar library knows the word for a month's name. That only ever spares a review.
pub fn is_month(word: &str) -> bool {
    ["%B", "%b"].iter().any(|format| jiff::fmt::strtime::parse(format, word).is_ok())
}
