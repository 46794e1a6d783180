//! Numbers that stand together on a line, with the words around them.

use super::Page;
use super::words::{has_letter, stems};

/// One or more numbers with no word between them: the `45] = 997` of `largest: a[45] = 997`.
#[derive(Debug)]
pub(super) struct Phrase {
    /// Positions in [`Page::numbers`].
    pub members: Vec<usize>,
    /// The words of its clause before it, and after it.
    pub lead: Vec<String>,
    pub trail: Vec<String>,
    /// The words with which its line opens, or the line above if its own has no words at all.
    pub opening: Vec<String>,
    /// Whether it is alone on a line without words, so that the opening is all the label it has.
    pub bare: bool,
    /// How many phrases with the same lead come before it on its line.
    pub repeat: usize,
}

/// What identifies a phrase from run to run.
pub(super) type Skeleton<'a> = (&'a [String], &'a [String], usize, Option<bool>);

impl Phrase {
    pub fn skeleton(&self) -> Skeleton<'_> {
        (&self.opening, &self.lead, self.repeat, self.bare.then_some(self.members.len() == 1))
    }
}

/// The page's phrases, less its listings.
pub(super) fn phrases(page: &Page) -> Vec<Phrase> {
    let positions: Vec<usize> = (0..page.numbers.len()).collect();
    let gap = |left: usize, right: usize| &page.text[page.numbers[left].end..page.numbers[right].start];
    let lines: Vec<&str> = page.text.split('\n').collect();
    let (mut phrases, mut heading, mut scanned) = (Vec::<Phrase>::new(), "", 0);
    for row in positions.chunk_by(|left, right| page.numbers[*left].line == page.numbers[*right].line) {
        let line = page.numbers[row[0]].line;
        heading = lines[scanned..line].iter().rfind(|line| has_letter(line)).unwrap_or(&heading);
        scanned = line;
        let groups: Vec<&[usize]> = row.chunk_by(|left, right| !has_letter(gap(*left, *right))).collect();
        let (first_on_line, mut opening) = (phrases.len(), None);
        let labels_follow = !has_letter(page.before(&page.numbers[row[0]]))
            && has_letter(page.after(&page.numbers[row[row.len() - 1]]));
        let clauses = |gap| clauses(gap, labels_follow);
        for (at, group) in groups.iter().enumerate() {
            let (first, last) = (group[0], group[group.len() - 1]);
            let has_listing = group.iter().any(|member| page.listed[*member]);
            let remains = |member: &usize| !(has_listing && (page.listed[*member] || page.fixed[*member]));
            let members: Vec<usize> = group.iter().copied().filter(remains).collect();
            if members.is_empty() {
                continue;
            }
            let lead = stems(if at == 0 {
                page.before(&page.numbers[first])
            } else {
                clauses(gap(first - 1, first)).1
            });
            let trail = stems(if at + 1 == groups.len() {
                page.after(&page.numbers[last])
            } else {
                clauses(gap(last, last + 1)).0
            });
            let bare = groups.len() == 1 && lead.is_empty() && trail.is_empty();
            let opening = opening.get_or_insert_with(|| match () {
                () if bare => stems(heading),
                () if lead.is_empty() => trail.clone(),
                () => lead.clone(),
            });
            let earlier = phrases[first_on_line..].iter().rev().take(8).find(|earlier| earlier.lead == lead);
            let repeat = earlier.map_or(0, |earlier| earlier.repeat + 1);
            phrases.push(Phrase { members, lead, trail, opening: opening.clone(), bare, repeat });
        }
    }
    phrases
}

/// Splits the text between two numbers into what belongs to the first and what to the second.
/// With no break in it, it leads up to the second, but for a unit such as "cards"; or, on a line
/// whose labels follow their numbers, it belongs to the first.
fn clauses(gap: &str, labels_follow: bool) -> (&str, &str) {
    const BREAKS: [&str; 10] = [",", ";", ". ", "!", "|", "(", " and ", " but ", " while ", " with "];
    let first = BREAKS.iter().filter_map(|mark| Some((gap.find(mark)?, mark.len()))).min();
    match first {
        Some((at, _)) if gap[at..].starts_with('(') && gap[at..].contains(')') => {
            gap.split_once(')').unwrap_or_default()
        }
        Some((at, length)) if has_letter(&gap[at + length..]) => (&gap[..at], &gap[at + length..]),
        Some((at, _)) if gap[at..].starts_with('(') => ("", gap),
        Some((at, _)) => (&gap[..at], ""),
        None if gap.trim_end().ends_with([':', '=']) && gap.split_whitespace().count() < 3 => ("", gap),
        None if labels_follow && gap.trim_start().starts_with("is ") => (gap, ""),
        None => (gap.split_whitespace().next().filter(|_| !gap.starts_with("  ")).unwrap_or_default(), gap),
    }
}
