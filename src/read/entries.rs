//! A list of like lines, one an item, and the summary that closes it.

use std::collections::{BTreeSet, HashMap};

use super::page::constant_lines;
use super::words::stems;
use super::{Number, Page};

/// Words with which a line says that its number is no item.
const DENIALS: &[&str] = &["no", "not", "none", "unique", "never", "only"];

/// The lines of a page that hold numbers, less its tables and banners.
#[derive(Clone, Debug, Default)]
pub struct EntryList {
    pub entries: Vec<Entry>,
    /// The numbers on the last line, unless that line is an entry.
    pub closing: Vec<Number>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub numbers: Vec<Number>,
    /// The same for entries that are worded alike.
    pub form: Form,
}

/// A line's words, and for a line without any, whether it holds a single number.
pub type Form = (BTreeSet<String>, bool);

impl EntryList {
    /// The entries, with each line that is not worded like the first joined to the one above it.
    pub fn folded(&self) -> Vec<Entry> {
        let items = self.entries.chunk_by(|_, next| next.form != self.entries[0].form);
        let join = |lines: &[Entry]| Entry {
            numbers: lines.iter().flat_map(|line| line.numbers.clone()).collect(),
            form: lines[0].form.clone(),
        };
        items.map(join).collect()
    }
}

/// Reads each page's list, leaving out the listings that have been set aside.
pub fn entry_lists(pages: &[Page]) -> Vec<EntryList> {
    let lined: Vec<Vec<Entry>> = pages.iter().map(lines).collect();
    // A heading may be left out when there is nothing to list, so the longer half decides.
    let mut longest: Vec<&Page> = pages.iter().collect();
    longest.sort_by_key(|page| std::cmp::Reverse(page.numbers.len()));
    longest.truncate(pages.len().div_ceil(2).max(3));
    let banners = constant_lines(&longest);

    // Lines of one form may be alike by chance, so a banner must also keep its place or stand alone.
    let in_banner = |page: &Page, line: &Entry| banners.contains(page.line(line.numbers[0].line).trim());
    let mut uses: HashMap<&Form, Vec<usize>> = HashMap::new();
    let mut kept = Vec::new();
    for (run, (page, lines)) in pages.iter().zip(&lined).enumerate() {
        let varying: BTreeSet<usize> = page.varying().iter().map(|number| number.line).collect();
        let lines: Vec<&Entry> = lines
            .iter()
            .filter(|line| varying.contains(&line.numbers[0].line) || !in_banner(page, line))
            .collect();
        lines
            .iter()
            .for_each(|line| uses.entry(&line.form).or_insert_with(|| vec![0; pages.len()])[run] += 1);
        kept.push(lines);
    }
    let is_entry = |line: &Entry| {
        let uses = &uses[&line.form];
        let (least, most) = (uses.iter().filter(|count| **count > 0).min(), uses.iter().max());
        let is_rare = 2 * uses.iter().filter(|count| **count > 0).count() <= pages.len();
        least != most || most > Some(&3) || (is_rare && line.numbers.len() >= 3)
    };
    for (page, lines) in pages.iter().zip(&mut kept) {
        lines.retain(|line| is_entry(line) || !in_banner(page, line));
    }
    let is_denial =
        |line: &Entry| line.numbers.len() < 3 && DENIALS.iter().any(|denial| line.form.0.contains(*denial));
    let list = |lines: Vec<&Entry>| EntryList {
        closing: lines
            .last()
            .filter(|last| !is_entry(last))
            .map(|last| last.numbers.clone())
            .unwrap_or_default(),
        entries: lines.into_iter().filter(|line| is_entry(line) && !is_denial(line)).cloned().collect(),
    };
    kept.into_iter().map(list).collect()
}

fn lines(page: &Page) -> Vec<Entry> {
    let listed = page.numbers.iter().zip(&page.listed).filter(|(_, listed)| **listed);
    let listed: BTreeSet<usize> = listed.map(|(number, _)| number.line).collect();
    let rows = page.numbers.chunk_by(|left, right| left.line == right.line);
    let entry = |row: &[Number]| {
        let words: BTreeSet<String> = stems(page.line(row[0].line)).into_iter().collect();
        let single = words.is_empty() && row.len() == 1;
        Entry { numbers: row.to_vec(), form: (words, single) }
    };
    rows.filter(|row| !listed.contains(&row[0].line)).map(entry).collect()
}
