//! Whether the lines below the table give every repeated value with all its indices.

use std::collections::BTreeSet;

use super::reference as duplicate;
use super::reference::{COLUMNS, COUNT};
use crate::assignment::Sheet;
use crate::builtin::answer::data::{Data, Evidence};
use crate::builtin::answer::runs::fail_unless_cut_short;
use crate::model::Finding;
use crate::read::{Entry, EntryList, Number, Page, any_of, stems, words};

/// Words before a number that is plainly no index.
const ASIDES: &[&str] = &["total", "count", "far", "gap", "distance", "apart"];
/// Words with which a line says how often a value occurs.
const FREQUENCY: &[&str] = &["time", "count", "occurrence", "frequency"];
/// A line for each pair of cells, and a number for each cell of each pair of many copies, fit in these.
const MOST_ENTRIES: usize = COUNT * COUNT;
const MOST_IN_ENTRY: usize = 10 * COUNT;

/// How a program writes its lines. It may choose, but must keep to its choice.
#[derive(Clone, Copy, Debug)]
struct Style {
    /// Where the value stands among a line's numbers; -1 is last.
    value_at: isize,
    base: usize,
    /// Whether a cell is given by row and column.
    coordinates: bool,
    /// Whether an entry goes on over several lines.
    folded: bool,
    /// Whether the indices refer to the last table printed, and not the first.
    last_table: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    /// A value that does not repeat is listed.
    Invented(f64),
    /// A value is listed with an index that does not hold it, or twice with the same one.
    Misplaced(f64, f64),
    Unlisted(f64),
    /// A value is listed without one of its indices.
    Incomplete(f64, usize),
}

pub fn rule(evidence: &Evidence<'_>, lists: &[EntryList], sheet: &mut Sheet<'_>) {
    let Some((style, faults)) = fairest(evidence, lists) else { return };
    if style.base == 1 {
        sheet.note("Indices were read as counted from 1.");
    }
    for (run, faults) in faults.iter().enumerate() {
        let (values, page) = (style.values(&evidence.data[run]), &evidence.pages[run]);
        sheet.pass("repeats");
        sheet.pass("indices");
        let entries = lists[run].entries.iter().take(40);
        let shown: String = entries.map(|entry| page.excerpt(&entry.numbers[0]) + "\n").collect();
        let (expected, size) = (duplicate::listing(values, style.base), duplicate::totals(values)[2].1);
        for fault in faults {
            let (check, finding) = fault.explain(values, style.base);
            let finding = finding.diff(&expected, &shown).input(evidence.describe(run)).size(size);
            fail_unless_cut_short(sheet, check, evidence.runs[run], finding);
        }
    }
    if lists.iter().all(|list| list.entries.is_empty()) {
        sheet.block("indices");
    }
}

/// The style under which the program has the fewest faults, and those of each run.
fn fairest(evidence: &Evidence<'_>, lists: &[EntryList]) -> Option<(Style, Vec<Vec<Fault>>)> {
    let folded: Vec<Vec<Entry>> = lists.iter().map(EntryList::folded).collect();
    let (mut best, mut fewest) = (None, usize::MAX);
    for style in styles() {
        let (mut count, mut faults) = (0, Vec::new());
        while faults.len() < lists.len() && count < fewest {
            let run = faults.len();
            let entries = if style.folded { &folded[run] } else { &lists[run].entries };
            faults.push(style.faults(&evidence.pages[run], entries, style.values(&evidence.data[run])));
            count += faults[run].len();
        }
        if count < fewest {
            (best, fewest) = (Some((style, faults)), count);
        }
    }
    best
}

/// Every style, the usual ones first.
fn styles() -> impl Iterator<Item = Style> {
    const VALUE_AT: [isize; 6] = [0, 1, -1, 2, -2, 3];
    (0..16 * VALUE_AT.len()).map(|code| {
        let (value_at, flags) = (VALUE_AT[code / 2 % VALUE_AT.len()], code / 2 / VALUE_AT.len());
        Style {
            value_at,
            base: code % 2,
            last_table: flags & 1 != 0,
            coordinates: flags & 2 != 0,
            folded: flags & 4 != 0,
        }
    })
}

impl Style {
    fn values(self, data: &Data) -> &[f64] {
        if self.last_table { &data.other } else { &data.values }
    }

    fn faults(self, page: &Page, entries: &[Entry], values: &[f64]) -> Vec<Fault> {
        let (mut faults, mut covered, mut listed) = (Vec::new(), BTreeSet::new(), Vec::new());
        for (ordinal, entry) in entries.iter().enumerate().take(MOST_ENTRIES) {
            let mut rest: Vec<Number> = entry.numbers.iter().take(MOST_IN_ENTRY).copied().collect();
            let value = rest.remove(self.value_at.rem_euclid(rest.len() as isize) as usize).value;
            let places = duplicate::places(values, value);
            // A tally of how often each value occurs claims no duplicate and gives no index.
            let is_count = |count: &Number| {
                count.value == places.len() as f64 && any_of(&stems(&page.excerpt(count)), FREQUENCY)
            };
            if matches!(&rest[..], [count] if is_count(count)) {
                continue;
            }
            if places.len() < 2 {
                faults.push(Fault::Invented(value));
                continue;
            }
            listed.push(value);
            let (cells, strays) = self.cells(&rest, &places);
            let is_aside = |number: &&Number| {
                number.value == value
                    || is_tally(number.value, ordinal, &cells, places.len())
                    || is_labelled_aside(page, number)
            };
            let stray = strays.iter().find(|stray| !is_aside(stray));
            faults.extend(stray.map(|stray| Fault::Misplaced(value, stray.value)));
            covered.extend(cells);
        }
        for (value, places) in duplicate::repeats(values) {
            let missed = places.into_iter().find(|place| !covered.contains(place));
            faults.extend(missed.map(|place| {
                if listed.contains(&value) { Fault::Incomplete(value, place) } else { Fault::Unlisted(value) }
            }));
        }
        faults
    }

    /// The cells among `places` that the numbers point at, and the numbers that point at none.
    fn cells(self, numbers: &[Number], places: &[usize]) -> (Vec<usize>, Vec<Number>) {
        let (mut cells, mut strays, mut rest) = (Vec::new(), Vec::new(), numbers);
        let parts = if self.coordinates { 2 } else { 1 };
        while let Some(first) = rest.first() {
            let holds = |at: usize, part: usize| {
                rest.get(at).is_some_and(|number| number.value == (part + self.base) as f64)
            };
            let is_next = |place: &usize| {
                if self.coordinates {
                    holds(0, place / COLUMNS) && holds(1, place % COLUMNS)
                } else {
                    holds(0, *place)
                }
            };
            // A triple may be given pair by pair, which names each cell twice.
            let found = places
                .iter()
                .copied()
                .find(is_next)
                .filter(|place| places.len() > 2 || !cells.contains(place));
            cells.extend(found);
            strays.extend(found.is_none().then_some(*first));
            rest = &rest[found.map_or(1, |_| parts)..];
        }
        (cells, strays)
    }
}

/// Whether a number can be a line number, a count of copies, the `2` of `index 2:`, or a cell's row
/// or column.
fn is_tally(number: f64, ordinal: usize, cells: &[usize], copies: usize) -> bool {
    let coordinates = cells.iter().flat_map(|cell| [cell / COLUMNS, cell % COLUMNS]);
    let from_zero_or_one = coordinates.chain([ordinal]).flat_map(|tally| [tally, tally + 1]);
    from_zero_or_one
        .chain(1..=copies)
        .chain([copies * (copies - 1) / 2, COUNT])
        .any(|tally| tally as f64 == number)
}

fn is_labelled_aside(page: &Page, number: &Number) -> bool {
    let before =
        page.before(number).rsplit(|letter: char| letter.is_ascii_digit()).next().unwrap_or_default();
    let after = page.after(number).trim_start();
    number.places > 0
        || after.starts_with('%')
        || after.starts_with("apart")
        || any_of(&words(before), ASIDES)
}

impl Fault {
    fn explain(self, values: &[f64], base: usize) -> (&'static str, Finding) {
        let (check, cause) = match self {
            Self::Invented(_) => ("repeats", "a value that does not repeat is listed"),
            Self::Unlisted(_) => ("repeats", "a repeated value is not listed"),
            Self::Misplaced(..) => ("indices", "a value is listed with a wrong index"),
            Self::Incomplete(..) => ("indices", "a value is listed without all its indices"),
        };
        let detail = match self {
            Self::Invented(value) if values.contains(&value) => format!("{value} is only once in the table"),
            Self::Invented(value) => format!("{value} is nowhere in the table"),
            Self::Unlisted(value) => {
                format!("{value} is in the table {} times", duplicate::places(values, value).len())
            }
            Self::Misplaced(value, index) => format!("{index} does not belong on the line for {value}"),
            Self::Incomplete(value, place) => format!("{value} is also at index {}", place + base),
        };
        (check, Finding::new(cause).detail(detail))
    }
}
