//! Finding a result in the solution's output, by the lines that the manifest gives for it.

use std::ops::Range;

use regex::Regex;

use super::screen::RunScreen;

/// The holes of a template: the result, a result that is a series of numbers, another number, any other text.
pub const RESULT: &str = "{}";
pub const SERIES: &str = "{...}";
pub const OTHER_NUMBER: &str = "{#}";
pub const OTHER_TEXT: &str = "{*}";
pub const HOLES: [&str; 4] = [RESULT, SERIES, OTHER_NUMBER, OTHER_TEXT];

const A_NUMBER: &str = r"-?[0-9.,]*[0-9](?:[eE][-+]?[0-9]+)?";

/// A line as the solution prints it, with holes for what varies. Spacing does not count.
#[derive(Clone)]
pub struct Template {
    regex: Regex,
    /// Its text less the holes.
    pub wording: String,
    pub has_result: bool,
    pub is_series: bool,
}

impl Template {
    /// `is_numeric` says whether its result is a number, or else any text.
    pub fn new(written: &str, is_numeric: bool) -> Result<Self, regex::Error> {
        let (mut source, mut wording, mut rest) = (String::new(), String::new(), written.trim());
        let mut follows_hole = false;
        while let Some(letter) = rest.chars().next() {
            let hole = HOLES.into_iter().find(|hole| rest.starts_with(hole));
            let after = match hole {
                Some(hole) => &rest[hole.len()..],
                None if letter.is_whitespace() => rest.trim_start(),
                None => &rest[letter.len_utf8()..],
            };
            source += &match hole {
                Some(RESULT) if is_numeric => format!("({A_NUMBER})"),
                Some(RESULT) => "(.*?)".to_owned(),
                Some(SERIES) => format!(r"((?:{A_NUMBER}|[^\p{{L}}:=|]|\b\p{{L}}\b)*?)"),
                Some(OTHER_NUMBER) => A_NUMBER.to_owned(),
                Some(_) => ".*?".to_owned(),
                // Two numbers need a space between them.
                None if letter.is_whitespace() && follows_hole && after.starts_with('{') => {
                    r"(?:\s+|$)".to_owned()
                }
                None if letter.is_whitespace() => r"\s*".to_owned(),
                None => regex::escape(&letter.to_string()),
            };
            // A number may be padded on one line and not on the next.
            if hole.is_none() && !letter.is_whitespace() && after.starts_with('{') {
                source += r"\s*";
            }
            wording.push(if hole.is_some() { ' ' } else { letter });
            (follows_hole, rest) = (hole.is_some(), after);
        }
        let regex = Regex::new(&format!(r"^\s*{source}\s*$"))?;
        Ok(Self { has_result: regex.captures_len() > 1, is_series: written.contains(SERIES), regex, wording })
    }

    pub fn fits(&self, text: &str) -> bool {
        self.regex.is_match(text)
    }
}

/// Where the solution prints one result.
#[derive(Clone)]
pub struct Locator {
    pub templates: Vec<Template>,
    /// Lines that fit a template, but hold something else.
    pub except: Vec<Template>,
    /// The nearest line above that has words.
    pub under: Option<Template>,
    /// Which of the lines that fit is meant, from 1. By default all are.
    pub nth: Option<usize>,
}

/// A line of the solution's that holds the result.
pub struct Located {
    /// Which template it fits.
    pub template: usize,
    pub line: usize,
    /// Where the result is in the line. A choice has no such span.
    pub spans: Vec<Range<usize>>,
}

impl Locator {
    pub fn find(&self, screen: &RunScreen) -> Vec<Located> {
        let (mut found, mut is_under) = (Vec::new(), self.under.is_none());
        for (at, line) in screen.lines.iter().enumerate().filter(|(_, line)| !line.text.is_empty()) {
            let fitting = self.templates.iter().enumerate().filter_map(|(template, own)| {
                let groups = own.regex.captures(&line.text)?;
                let spans = groups.iter().skip(1).flatten().map(|group| group.range()).collect();
                Some(Located { template, line: at, spans })
            });
            // Of two that fit, the one with more words says more.
            let best = fitting.max_by_key(|located| self.templates[located.template].wording.trim().len());
            match (&self.under, best) {
                (Some(heading), _) if heading.fits(&line.text) => is_under = true,
                (_, Some(located))
                    if is_under && !line.is_prompt && !self.except.iter().any(|own| own.fits(&line.text)) =>
                {
                    found.push(located)
                }
                (Some(_), None) if super::screen::has_word(&line.form) => is_under = false,
                _ => {}
            }
        }
        match self.nth {
            Some(nth) => found.into_iter().skip(nth - 1).take(1).collect(),
            None => found,
        }
    }
}
