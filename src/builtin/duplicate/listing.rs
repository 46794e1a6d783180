//! Whether the lines below the table give every repeated value with all its indices.

use super::entries::{ListedLine, ListedLines};
use super::faults::{Claim, LinePurposes, ListingFault};
use super::reference::{self, COLUMNS, COUNT};
use crate::assignment::Sheet;
use crate::kinds::answer::array::{ArrayRuns, SeenArray};
use crate::read::{Number, Page};

/// A line for each pair of cells, and a number for each cell of each pair of many copies, fit in these.
const MOST_ENTRIES: usize = COUNT * COUNT;
const MOST_IN_ENTRY: usize = 10 * COUNT;

/// How a program writes its lines. It may choose, but must keep to its choice.
#[derive(Clone, Copy, Debug)]
struct ListStyle {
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

pub fn rule(known: &ArrayRuns<'_>, lists: &[ListedLines], sheet: &mut Sheet<'_>) {
    let Some((style, faults)) = fairest(known, lists) else { return };
    if style.base == 1 {
        sheet.note("Indices were read as counted from 1.");
    }
    for (run, faults) in faults.iter().enumerate() {
        let (values, page) = (style.values(&known.data[run]), &known.pages[run]);
        sheet.pass("repeats");
        sheet.pass("indices");
        let entries = lists[run].entries.iter().take(40);
        let shown: String = entries.map(|entry| page.excerpt(&entry.numbers[0]) + "\n").collect();
        let (expected, size) = (reference::listing(values, style.base), reference::totals(values)[2].1);
        for fault in faults {
            let (check, finding) = fault.explain(values, style.base);
            let finding = finding.diff(&expected, &shown).input(known.describe(run)).size(size);
            sheet.fail_unless_cut_short(check, known.runs[run], finding);
        }
    }
    if lists.iter().all(|list| list.entries.is_empty()) {
        sheet.block("indices");
    }
}

/// The style under which the program has the fewest faults, and those of each run.
fn fairest(known: &ArrayRuns<'_>, lists: &[ListedLines]) -> Option<(ListStyle, Vec<Vec<ListingFault>>)> {
    let folded: Vec<Vec<ListedLine>> = lists.iter().map(ListedLines::folded).collect();
    let (mut best, mut fewest) = (None, usize::MAX);
    for style in styles() {
        let entries = |run: usize| if style.folded { &folded[run] } else { &lists[run].entries };
        let claims =
            |run: usize| style.claims(&known.pages[run], entries(run), style.values(&known.data[run]));
        let claims: Vec<Vec<Claim<'_>>> = (0..lists.len()).map(claims).collect();
        let purposes = LinePurposes::of(&claims);
        let faults: Vec<_> = claims
            .iter()
            .zip(&known.data)
            .map(|(claims, data)| purposes.faults(claims, style.values(data)))
            .collect();
        let count = faults.iter().map(Vec::len).sum();
        if count < fewest {
            (best, fewest) = (Some((style, faults)), count);
        }
        if fewest == 0 {
            break;
        }
    }
    best
}

/// Every style, the usual ones first.
fn styles() -> impl Iterator<Item = ListStyle> {
    const VALUE_AT: [isize; 6] = [0, 1, -1, 2, -2, 3];
    (0..16 * VALUE_AT.len()).map(|code| {
        let (value_at, flags) = (VALUE_AT[code / 2 % VALUE_AT.len()], code / 2 / VALUE_AT.len());
        ListStyle {
            value_at,
            base: code % 2,
            last_table: flags & 1 != 0,
            coordinates: flags & 2 != 0,
            folded: flags & 4 != 0,
        }
    })
}

impl ListStyle {
    fn values(self, data: &SeenArray) -> &[f64] {
        if self.last_table { &data.other } else { &data.values }
    }

    fn claims<'a>(self, page: &Page, entries: &'a [ListedLine], values: &[f64]) -> Vec<Claim<'a>> {
        let claim = |(ordinal, entry): (usize, &'a ListedLine)| {
            let mut rest: Vec<Number> = entry.numbers.iter().take(MOST_IN_ENTRY).copied().collect();
            let value = rest.remove(self.value_at.rem_euclid(rest.len() as isize) as usize).value;
            let places = reference::places(values, value);
            let (cells, strays) = self.cells(&rest, &places);
            let site = |number: &Number| page.origin(number.start).map(|origin| origin.site);
            let is_aside = |number: &Number| {
                number.value == value
                    || number.places > 0
                    || is_tally(number.value, ordinal, &cells, places.len())
            };
            Claim {
                words: &entry.words,
                value,
                copies: places.len(),
                is_count: matches!(&rest[..], [count] if count.value == places.len() as f64),
                sites: rest.iter().map(|number| (site(number), !strays.contains(number))).collect(),
                strays: strays
                    .iter()
                    .filter(|stray| !is_aside(stray))
                    .map(|stray| (site(stray), stray.value))
                    .collect(),
                cells,
            }
        };
        entries.iter().enumerate().take(MOST_ENTRIES).map(claim).collect()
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
        .chain([copies * copies.saturating_sub(1) / 2, COUNT])
        .any(|tally| tally as f64 == number)
}
