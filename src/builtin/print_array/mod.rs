//! `print-array`: 100 random values, printed apart.

use anyhow::Result;

use super::console::counts;
use super::hundred::{self, COUNT, SHAPE};
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::kinds::answer::array::ArrayRuns;
use crate::model::Finding;
use crate::read::{self, Number, Page};

const LEAST_GAP: usize = 3;
/// Aligned fields of this width leave three spaces before any value but 1000.
const LEAST_FIELD: usize = 6;

pub struct Print;

impl Grader for Print {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        let [] = counts(console, [])?;
        Ok(write!(console.output, "{}", hundred::listing(&SHAPE.random(&mut console.seed.rng(), SHAPE.top)))?)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        // Even when they are sorted, these differ from other runs' values at both ends.
        let middling = SHAPE.random(&mut task.seed.rng(), 600).iter().map(|value| value + 200.0).collect();
        let is_listed = |_: &[f64], page: &Page| Ok(vec![page.numbers.len() >= COUNT]);
        let runs = SHAPE.run(task, lab, sheet, vec![("middling".to_owned(), middling)], is_listed)?;
        runs.judge(task, sheet, SHAPE.top as f64, |pages, sheet| {
            rule(&SHAPE.examine(&runs.all, pages, sheet), sheet);
            Ok(())
        })
    }
}

fn rule(known: &ArrayRuns<'_>, sheet: &mut Sheet<'_>) {
    for ((run, data), page) in known.runs.iter().zip(&known.data).zip(&known.pages) {
        let values = &data.values;
        let shown = |finding: Finding| finding.diff(hundred::listing(values), opening(page)).on(run);
        let listings = listings(page, values);
        match completeness(page, values, &listings) {
            Ok(()) => sheet.pass("values"),
            Err(finding) => sheet.fail_unless_cut_short("values", run, shown(finding)),
        }
        if let Some(verdict) = spacing(page, values, &listings) {
            sheet.judge("spacing", verdict.map_err(shown));
        }
    }
}

fn opening(page: &Page) -> String {
    let lines = page.text.lines().take(30).map(|line| line.chars().take(800).collect::<String>() + "\n");
    lines.collect()
}

/// Each printing of the whole array, in any order; failing that, those of its values that are shown.
fn listings(page: &Page, values: &[f64]) -> Vec<Vec<Number>> {
    let (varying, wanted) = (page.varying(), read::sorted(values));
    let sum: f64 = values.iter().sum();
    let is_whole = |window: &&[Number]| {
        (window.iter().map(|number| number.value).sum::<f64>() - sum).abs() < 1e-6
            && read::sorted(&read::values(window)) == wanted
    };
    let whole: Vec<_> =
        varying.windows(values.len()).take(10 * COUNT).filter(is_whole).map(<[_]>::to_vec).collect();
    if !whole.is_empty() {
        return whole;
    }
    let source = if varying.is_empty() { &page.numbers } else { &varying };
    vec![source.iter().filter(|number| values.contains(&number.value)).copied().collect()]
}

/// The numbers that can only be several values printed without a space.
fn run_together<'a>(page: &'a Page, values: &[f64]) -> Vec<&'a str> {
    let strangers = page.numbers.iter().filter(|number| !values.contains(&number.value));
    let joined: Vec<String> = values
        .windows(2)
        .flat_map(|pair| [format!("{}{}", pair[0], pair[1]), format!("{}{}", pair[1], pair[0])])
        .collect();
    let spellings = strangers.take(10 * COUNT).map(|number| page.spelling(number));
    spellings.filter(|digits| digits.len() > 3 && joined.iter().any(|two| digits.contains(two))).collect()
}

fn completeness(page: &Page, values: &[f64], listings: &[Vec<Number>]) -> Result<(), Finding> {
    let mut missing = read::lacking(values, &read::values(&page.numbers));
    if !missing.is_empty() {
        let glued = run_together(page, values);
        missing.retain(|value| !glued.iter().any(|digits| digits.contains(&value.to_string())));
    }
    if let Some(value) = missing.first() {
        let at = values.iter().position(|held| held == value).unwrap_or(0);
        let detail = format!("{} of them missing, such as the {value} at index {at}", missing.len());
        return Err(Finding::new("not every value is printed").detail(detail));
    }
    if listings.iter().all(|listing| has_spare_zero(page, listing)) {
        return Err(Finding::new("a cell that was never filled is printed too")
            .detail("a 0 stands next to the values"));
    }
    let printed = read::values(&without_remarks(page, page.longest_listing(), values.len()));
    let is_overprinted = printed.len() > values.len() && !printed.len().is_multiple_of(values.len());
    if is_overprinted && printed.iter().all(|value| values.contains(value)) && listings.len() < values.len() {
        let detail = format!("{} numbers are listed", printed.len());
        return Err(Finding::new("some values are printed more than once").detail(detail));
    }
    Ok(())
}

/// A listing less the remarks that close it: numbers with words after them, or after a blank line.
fn without_remarks(page: &Page, mut listing: Vec<Number>, least: usize) -> Vec<Number> {
    let mut remark_line = None;
    while let [.., before, last] = listing[..]
        && listing.len() > least
        && (remark_line == Some(last.line)
            || read::has_letter(page.after(&last))
            || last.line > before.line + 1)
    {
        remark_line = Some(last.line);
        listing.pop();
    }
    listing
}

/// Whether a 0 opens or closes a listing that has no row numbers of which it could be one.
fn has_spare_zero(page: &Page, listing: &[Number]) -> bool {
    let position =
        |number: &Number| page.numbers.binary_search_by_key(&number.start, |other| other.start).ok();
    let (Some(first), Some(last)) = (listing.first().and_then(position), listing.last().and_then(position))
    else {
        return false;
    };
    let adjoins = |zero: usize, left: usize| {
        let is_bare = |zero: &Number| {
            zero.value == 0.0 && !read::has_letter(page.before(zero)) && !read::has_letter(page.after(zero))
        };
        page.numbers.get(zero).is_some_and(is_bare)
            && page.text[page.numbers[left].end..page.numbers[left + 1].start].trim().is_empty()
    };
    last - first + 1 == listing.len()
        && (adjoins(last + 1, last) || (first > 0 && adjoins(first - 1, first - 1)))
}

/// Whether some listing keeps its values apart, or `None` if too little is printed to say.
fn spacing(page: &Page, values: &[f64], listings: &[Vec<Number>]) -> Option<Result<(), Finding>> {
    if !read::lacking(values, &read::values(&page.numbers)).is_empty()
        && let Some(digits) = run_together(page, values).first()
    {
        let start: String = digits.chars().take(12).collect();
        return Some(Err(Finding::new("values run together").detail(format!("as in {start}"))));
    }
    let crowded = |listing: &Vec<Number>| {
        listing
            .windows(2)
            .find(|pair| !are_apart(page, &pair[0], &pair[1]))
            .map(|pair| page.text[pair[0].start..pair[1].end].to_owned())
    };
    let faults: Option<Vec<String>> = listings.iter().map(crowded).collect();
    let finding = |faults: Vec<String>| {
        Finding::new("values are fewer than 3 spaces apart").detail(format!("as in \"{}\"", faults[0]))
    };
    (2 * listings[0].len() > values.len()).then(|| faults.map(finding).map_or(Ok(()), Err))
}

fn are_apart(page: &Page, left: &Number, right: &Number) -> bool {
    let between = &page.text[left.end..right.start];
    let gap = between.chars().count();
    let widest = (left.end - left.start).max(right.end - right.start);
    between.contains(['\n', '\t'])
        || gap >= LEAST_GAP
        || (between.contains(' ') && gap + widest >= LEAST_FIELD)
}
