//! A list of like lines, one an item, and the summary that closes it.

use std::collections::{BTreeSet, HashMap};

use crate::read::{Number, Page, Source, constant_lines, words};

/// The lines of a page that hold numbers, less its tables and banners.
#[derive(Clone, Debug, Default)]
pub struct ListedLines {
    pub entries: Vec<ListedLine>,
    /// The numbers on the last line, unless that line is an entry.
    pub closing: Vec<Number>,
}

#[derive(Clone, Debug)]
pub struct ListedLine {
    pub numbers: Vec<Number>,
    /// Where its first computed number was made, which is the same for all lines that one loop prints.
    pub source: Source,
    pub words: BTreeSet<String>,
}

impl ListedLines {
    /// The entries, with each line that is not printed like the first joined to the one above it.
    pub fn folded(&self) -> Vec<ListedLine> {
        let items = self.entries.chunk_by(|_, next| next.source != self.entries[0].source);
        let join = |lines: &[ListedLine]| ListedLine {
            numbers: lines.iter().flat_map(|line| line.numbers.clone()).collect(),
            ..lines[0].clone()
        };
        items.map(join).collect()
    }
}

/// Reads each page's list, leaving out the listings that have been set aside.
pub fn listed_lines(pages: &[Page]) -> Vec<ListedLines> {
    let lined: Vec<Vec<ListedLine>> = pages.iter().map(lines).collect();
    // A heading may be left out when there is nothing to list, so the longer half decides.
    let mut longest: Vec<&Page> = pages.iter().collect();
    longest.sort_by_key(|page| std::cmp::Reverse(page.numbers.len()));
    longest.truncate(pages.len().div_ceil(2).max(3));
    let banners = constant_lines(&longest);
    let mut uses: HashMap<&Source, Vec<usize>> = HashMap::new();
    for (run, line) in
        lined.iter().enumerate().flat_map(|(run, lines)| lines.iter().map(move |line| (run, line)))
    {
        let is_banner = banners.contains(pages[run].line(line.numbers[0].line).trim());
        uses.entry(&line.source).or_insert_with(|| vec![0; pages.len()])[run] += usize::from(!is_banner);
    }
    let is_entry = |line: &ListedLine| {
        let uses = &uses[&line.source];
        let (least, most) = (uses.iter().filter(|count| **count > 0).min(), uses.iter().max());
        let is_rare = 2 * uses.iter().filter(|count| **count > 0).count() <= pages.len();
        least.is_some() && (least != most || most > Some(&3) || (is_rare && line.numbers.len() >= 3))
    };
    let list = |(page, lines): (&Page, &Vec<ListedLine>)| {
        let mut changing = lines
            .iter()
            .filter(|line| is_entry(line) || !banners.contains(page.line(line.numbers[0].line).trim()));
        let closing = changing.next_back().filter(|last| !is_entry(last)).map(|last| last.numbers.clone());
        ListedLines {
            closing: closing.unwrap_or_default(),
            entries: lines.iter().filter(|line| is_entry(line)).cloned().collect(),
        }
    };
    pages.iter().zip(&lined).map(list).collect()
}

fn lines(page: &Page) -> Vec<ListedLine> {
    let all: Vec<usize> = (0..page.numbers.len()).collect();
    let rows = all.chunk_by(|left, right| page.numbers[*left].line == page.numbers[*right].line);
    let entry = |row: &[usize]| {
        let computed: Vec<usize> =
            row.iter().copied().filter(|at| !page.is_literal(&page.numbers[*at])).collect();
        let row = if computed.is_empty() { row } else { &computed };
        let words = words(page.line(page.numbers[row[0]].line)).into_iter().collect();
        ListedLine {
            numbers: row.iter().map(|at| page.numbers[*at]).collect(),
            source: page.source(row[0]),
            words,
        }
    };
    rows.filter(|row| row.iter().all(|at| !page.listed[*at])).map(entry).collect()
}
