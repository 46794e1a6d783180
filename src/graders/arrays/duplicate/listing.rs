//! Whether the lines below the table give every repeated value with all its indices.

use std::collections::BTreeSet;

use super::super::data::Evidence;
use super::super::runs::fail_unless_cut_short;
use crate::assignment::Sheet;
use crate::model::Finding;
use crate::read::{Number, Page, Report, any_of, stems, words};
use crate::reference::arrays::duplicate::{self, COLUMNS, COUNT};

/// Words before a number that is plainly no index.
const ASIDES: &[&str] = &["total", "count", "far", "gap", "distance", "apart"];

const FREQUENCY: &[&str] = &["time", "count", "occurrence", "frequency"];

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

pub fn rule(evidence: &Evidence<'_>, reports: &[Report], sheet: &mut Sheet<'_>) {
    let values = |style: Style, run: usize| {
        if style.last_table { &evidence.data[run].other } else { &evidence.data[run].values }
    };
    let mut best: Option<(usize, Style, Vec<Vec<Fault>>)> = None;
    for style in styles() {
        let (mut count, mut faults) = (0, Vec::new());
        let to_beat = best.as_ref().map_or(usize::MAX, |best| best.0);
        while faults.len() < reports.len() && count < to_beat {
            let run = faults.len();
            faults.push(style.faults(&evidence.pages[run], &reports[run], values(style, run)));
            count += faults[run].len();
        }
        if count < to_beat {
            best = Some((count, style, faults));
        }
    }
    let Some((_, style, faults)) = best else { return };
    if style.base == 1 {
        sheet.note("Indices were read as counted from 1.");
    }
    for (run, faults) in faults.iter().enumerate() {
        let (values, page) = (values(style, run), &evidence.pages[run]);
        sheet.pass("repeats");
        sheet.pass("indices");
        for fault in faults {
            let (check, finding) = fault.explain(values, style.base);
            let shown: String = reports[run]
                .entries
                .iter()
                .take(40)
                .map(|entry| page.excerpt(&entry.numbers[0]) + "\n")
                .collect();
            let finding =
                finding.diff(duplicate::listing(values, style.base), shown).input(evidence.describe(run));
            fail_unless_cut_short(
                sheet,
                check,
                evidence.runs[run],
                finding.size(duplicate::totals(values)[2].1),
            );
        }
    }
    if reports.iter().all(|report| report.entries.is_empty()) {
        sheet.block("indices");
    }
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
    fn faults(self, page: &Page, report: &Report, values: &[f64]) -> Vec<Fault> {
        let (mut faults, mut covered, mut listed) = (Vec::new(), BTreeSet::new(), Vec::new());
        let entries = if self.folded { &report.folded() } else { &report.entries };
        for (ordinal, entry) in entries.iter().enumerate().take(COUNT * COUNT) {
            let mut rest = entry.numbers.clone();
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
            faults.extend(
                strays
                    .iter()
                    .find(|stray| !is_aside(stray))
                    .map(|stray| Fault::Misplaced(value, stray.value)),
            );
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
        while let Some(first) = rest.first() {
            let spelling = |place: usize| {
                if self.coordinates { vec![place / COLUMNS, place % COLUMNS] } else { vec![place] }
            };
            let is_next = |place: &usize| {
                let parts = spelling(*place);
                parts.len() <= rest.len()
                    && parts.iter().zip(rest).all(|(part, number)| (part + self.base) as f64 == number.value)
            };
            // A triple may be given pair by pair, which names each cell twice.
            let found = places
                .iter()
                .copied()
                .find(is_next)
                .filter(|place| places.len() > 2 || !cells.contains(place));
            cells.extend(found);
            strays.extend(found.is_none().then_some(*first));
            rest = &rest[found.map_or(1, |place| spelling(place).len())..];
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
        let (check, cause, detail) = match self {
            Self::Invented(value) => {
                let times = if values.contains(&value) { "only once" } else { "nowhere" };
                (
                    "repeats",
                    "a value that does not repeat is listed",
                    format!("{value} is {times} in the table"),
                )
            }
            Self::Unlisted(value) => {
                let copies = duplicate::places(values, value).len();
                (
                    "repeats",
                    "a repeated value is not listed",
                    format!("{value} is in the table {copies} times"),
                )
            }
            Self::Misplaced(value, index) => (
                "indices",
                "a value is listed with a wrong index",
                format!("{index} does not belong on the line for {value}"),
            ),
            Self::Incomplete(value, place) => (
                "indices",
                "a value is listed without all its indices",
                format!("{value} is also at index {}", place + base),
            ),
        };
        (check, Finding::new(cause).detail(detail))
    }
}
