//! Numbers that stand together on a line, with the words around them.

use std::sync::LazyLock;

use regex::Regex;

use super::Page;
use super::words::{any_of, has_letter, head, stems, tail, words};
use crate::model::pattern;

/// How many words on either side of a number can be its label.
const LONGEST_LABEL: usize = 24;
/// Within how many characters those words lie.
pub(super) const LABEL_REACH: usize = 20 * LONGEST_LABEL;
/// An answer comes before a flood of numbers or after it, so this many are read at each end.
const MOST_AT_AN_END: usize = 5000;

/// A column's heading: words with single spaces between them.
static HEADING: LazyLock<Regex> = LazyLock::new(|| pattern(r"[^\s|│║,]+(?: [^\s|│║,]+)*"));

/// One or more numbers with no word between them: the `45] = 997` of `largest: a[45] = 997`.
#[derive(Debug)]
pub(super) struct Phrase {
    /// Positions in [`Page::numbers`].
    pub members: Vec<usize>,
    /// The words of its clause before it, and after it. A column's heading leads its cells.
    pub lead: Vec<String>,
    pub trail: Vec<String>,
    /// The words with which its line opens, or the line above if its own has no words at all.
    pub opening: Vec<String>,
    pub setting: Setting,
    /// How many phrases with the same lead come before it on its line.
    pub repeat: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Setting {
    Worded,
    /// Its line has no words, and the line above is its label.
    Titled,
    /// Its line has no words, and the line above ends in a number of its own.
    Untitled,
}

/// What identifies a phrase from run to run.
pub(super) type Skeleton<'a> = (&'a [String], &'a [String], usize, Setting, bool);

impl Phrase {
    pub fn skeleton(&self) -> Skeleton<'_> {
        let is_alone = self.setting != Setting::Worded && self.members.len() == 1;
        (&self.opening, &self.lead, self.repeat, self.setting, is_alone)
    }
}

/// The page's phrases, less its listings.
pub(super) fn phrases(page: &Page) -> Vec<Phrase> {
    let count = page.numbers.len();
    let positions: Vec<usize> =
        (0..count).filter(|at| *at < MOST_AT_AN_END || at + MOST_AT_AN_END >= count).collect();
    let adjoin = |left: &usize, right: &usize| {
        left + 1 == *right && page.numbers[*left].line == page.numbers[*right].line
    };
    let (mut phrases, mut heading, mut scanned) = (Vec::new(), "", 0);
    for row in positions.chunk_by(adjoin) {
        let line = page.numbers[row[0]].line;
        let above = (scanned..line).map(|above| page.line(above)).rfind(|above| has_letter(above));
        heading = above.map_or(heading, |above| tail(above, LABEL_REACH));
        scanned = line;
        phrases.extend(if has_letter(page.line(line)) {
            worded(page, row)
        } else {
            bare(page, row, heading)
        });
    }
    phrases
}

/// The numbers of a group that are not part of a listing, or of the indices beside one. A value
/// that the listing points out, as with `<-- largest`, stays.
fn unlisted(page: &Page, group: &[usize]) -> Vec<usize> {
    let has_listing = group.iter().any(|member| page.listed[*member]);
    let is_pointed_at = |member: usize| {
        let after = page.text[page.numbers[member].end..].trim_start_matches([' ', '\t']);
        after.starts_with(['<', '←'])
            || after.strip_prefix('(').is_some_and(|note| note.starts_with(char::is_alphabetic))
    };
    let stays = |member: &usize| {
        !has_listing || !(page.listed[*member] || page.fixed[*member]) || is_pointed_at(*member)
    };
    group.iter().copied().filter(stays).collect()
}

/// A line without words: a phrase for each column, if the heading has as many.
fn bare(page: &Page, row: &[usize], heading: &str) -> Vec<Phrase> {
    let members = unlisted(page, row);
    let phrase = |members, lead: Vec<String>, opening, setting, repeat| Phrase {
        members,
        lead,
        trail: Vec::new(),
        opening,
        setting,
        repeat,
    };
    let columns: Vec<&str> =
        HEADING.find_iter(heading).map(|column| column.as_str()).take(row.len() + 1).collect();
    if members.len() > 1
        && members.len() == row.len()
        && columns.len() == row.len()
        && columns.iter().all(|column| has_letter(column))
    {
        let cell =
            |(at, member)| phrase(vec![member], stems(columns[at]), stems(columns[at]), Setting::Worded, at);
        return members.into_iter().enumerate().map(cell).collect();
    }
    let setting =
        if heading.trim_end().ends_with(char::is_numeric) { Setting::Untitled } else { Setting::Titled };
    (!members.is_empty())
        .then(|| phrase(members, Vec::new(), last_stems(heading), setting, 0))
        .into_iter()
        .collect()
}

fn worded(page: &Page, row: &[usize]) -> Vec<Phrase> {
    let gap = |left: usize| &page.text[page.numbers[left].end..page.numbers[left + 1].start];
    let (start, end) = (page.before(&page.numbers[row[0]]), page.after(&page.numbers[row[row.len() - 1]]));
    let labels_follow = !has_letter(start) && has_letter(end);
    let clauses = |left| clauses(gap(left), labels_follow);
    // "The first and last are 5 and 17" is one phrase.
    let is_respective = row.len() == 2 && any_of(&words(start), &["and"]) && words(gap(row[0])) == ["and"];
    let mut phrases: Vec<Phrase> = Vec::new();
    for group in row.chunk_by(|left, _| is_respective || !has_letter(gap(*left))) {
        let (first, last, members) = (group[0], group[group.len() - 1], unlisted(page, group));
        if members.is_empty() {
            continue;
        }
        let lead = last_stems(if first == row[0] { start } else { clauses(first - 1).1 });
        let trail = first_stems(if last == row[row.len() - 1] { end } else { clauses(last).0 });
        let opening = phrases
            .first()
            .map_or(if lead.is_empty() { &trail } else { &lead }, |first| &first.opening)
            .clone();
        let earlier = phrases.iter().rev().take(8).find(|earlier| earlier.lead == lead);
        let repeat = earlier.map_or(0, |earlier| earlier.repeat + 1);
        phrases.push(Phrase { members, lead, trail, opening, setting: Setting::Worded, repeat });
    }
    phrases
}

fn first_stems(text: &str) -> Vec<String> {
    stems(head(text, LABEL_REACH)).into_iter().take(LONGEST_LABEL).collect()
}

fn last_stems(text: &str) -> Vec<String> {
    let mut stems = stems(tail(text, LABEL_REACH));
    stems.split_off(stems.len().saturating_sub(LONGEST_LABEL))
}

/// Splits the text between two numbers into what belongs to the first and what to the second.
/// With no break in it, it leads up to the second, but for a unit such as "cards"; or, on a line
/// whose labels follow their numbers, it belongs to the first.
fn clauses(gap: &str, labels_follow: bool) -> (&str, &str) {
    const BREAKS: [&str; 10] = [",", ";", ". ", "!", "|", "(", " and ", " but ", " while ", " with "];
    let lower = gap.to_ascii_lowercase();
    let first = BREAKS.iter().filter_map(|mark| Some((lower.find(mark)?, mark.len()))).min();
    match first {
        Some((at, _)) if gap[at..].starts_with('(') && gap[at..].contains(')') => {
            gap.split_once(')').unwrap_or_default()
        }
        Some((at, length)) if has_letter(&gap[at + length..]) => (&gap[..at], &gap[at + length..]),
        Some((at, _)) if gap[at..].starts_with('(') => ("", gap),
        Some((at, _)) => (&gap[..at], ""),
        None if gap.trim_end().ends_with([':', '=']) && gap.split_whitespace().count() < 3 => ("", gap),
        None if labels_follow && lower.trim_start().starts_with("is ") => (gap, ""),
        None => (gap.split_whitespace().next().filter(|_| !gap.starts_with("  ")).unwrap_or_default(), gap),
    }
}
