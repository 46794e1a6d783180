//! `duplicate`: a table of 50 random values, its repeated values with their indices, and a total.

pub(super) mod entries;
mod faults;
mod listing;
mod reference;
mod table;

use anyhow::Result;

use self::entries::{ListedLines, listed_lines};
use self::reference::{COLUMNS, COUNT, ROWS};
use self::table::Table;
use super::console::counts;
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::kinds::answer::array::{ArrayRuns, SeenArray, Shape, SteeredArray};
use crate::model::{Finding, Run, Seed, count};
use crate::read::{self, Page};

const SHAPE: Shape = Shape { count: COUNT, low: 1, top: COUNT as i64, inclusive: true };

pub struct Duplicate;

impl Grader for Duplicate {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        let [] = counts(console, [])?;
        let values = SHAPE.random(&mut console.seed.rng(), SHAPE.top);
        Ok(write!(console.output, "{}", reference::output(&values))?)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let runs = SHAPE.run(task, lab, sheet, arrays(task.seed), |values, page| {
            let unlisted = page.listed.iter().filter(|is_listed| !**is_listed).count();
            let totals = reference::totals(values);
            let is_total =
                |number: &read::Number| totals.iter().any(|(_, total)| *total as f64 == number.value);
            Ok(vec![
                page.listed.contains(&true),
                unlisted > totals[2].1,
                page.numbers.iter().rev().take(3).any(is_total),
            ])
        })?;
        runs.judge(task, sheet, 0.0, |mut pages, sheet| {
            let mut data = SHAPE.find(&runs.all, &pages);
            for ((run, page), data) in runs.all.iter().zip(&mut pages).zip(&mut data) {
                settle_table(run, page, data, sheet);
            }
            let known = SHAPE.examine_found(&runs.all, data, pages, sheet);
            if !known.runs.is_empty() {
                let lists = listed_lines(&known.pages);
                listing::rule(&known, &lists, sheet);
                rule_on_total(&known, &lists, sheet);
            }
            Ok(())
        })
    }
}

/// Distinct values in random order, with copies planted where a loop can miss them.
fn arrays(seed: Seed) -> Vec<SteeredArray> {
    let mut rng = seed.derive("plans").rng();
    /// Values, each with the indices of its copies.
    type Copies = &'static [(u8, &'static [usize])];
    let planted: [(&str, Copies); 7] = [
        ("no-repeats", &[]),
        ("one-pair", &[(17, &[11, 32])]),
        ("first-and-last", &[(1, &[0, 49]), (50, &[7, 23])]),
        ("side-by-side", &[(50, &[0, 1]), (1, &[48, 49]), (26, &[24, 25])]),
        ("triple", &[(33, &[12, 27, 41]), (8, &[6, 44])]),
        ("triples-at-the-ends", &[(49, &[0, 1, 2]), (2, &[47, 48, 49]), (20, &[9, 30])]),
        ("many-copies", &[(12, &[3, 14, 15, 29, 38, 46]), (41, &[8, 19, 22, 35])]),
    ];
    let mut arrays: Vec<SteeredArray> = Vec::new();
    for (name, groups) in planted {
        let mut spare: Vec<u8> =
            (1..=COUNT as u8).filter(|value| groups.iter().all(|group| group.0 != *value)).collect();
        rng.shuffle(&mut spare);
        let value = |at: usize| {
            groups.iter().find(|group| group.1.contains(&at)).map(|group| group.0).or_else(|| spare.pop())
        };
        arrays.push((name.to_owned(), (0..COUNT).filter_map(value).map(f64::from).collect()));
    }
    // Even when they are sorted, these differ from other runs' values at both ends.
    arrays
        .push(("middling".to_owned(), SHAPE.random(&mut rng, 36).iter().map(|value| value + 7.0).collect()));
    arrays
}

/// Rules on a run's table, and takes what it shows for the run's array.
fn settle_table(run: &Run, page: &mut Page, data: &mut Option<SeenArray>, sheet: &mut Sheet<'_>) {
    let all = Table::all(page);
    let tables = tables(&all, data.as_ref());
    rule_on_table(run, page, &all, &tables, data.as_ref(), sheet);
    if let (Some(first), Some(last)) = (tables.first(), tables.last()) {
        data.iter().for_each(|built| page.set_aside(&built.values));
        *data = Some(SeenArray { values: read::values(&first.cells()), other: read::values(&last.cells()) });
    } else if let Some(built) = data {
        built.other.clone_from(&built.values);
    }
}

/// Each table of ten rows by five that shows the array, which may be sorted between two of them.
fn tables(all: &[Table], built: Option<&SeenArray>) -> Vec<Table> {
    if built.is_some_and(|built| built.values.len() != COUNT) {
        return Vec::new();
    }
    let windows: Vec<Table> = all
        .iter()
        .filter(|table| table.width() == COLUMNS)
        .flat_map(|block| block.rows.windows(ROWS).take(100))
        .take(1000)
        .map(|rows| Table { rows: rows.to_vec() })
        .collect();
    let contents = |table: &Table| read::sorted(&read::values(&table.cells()));
    let is_built = |table: &&Table| built.is_some_and(|built| read::sorted(&built.values) == contents(table));
    let Some(first) = windows.iter().find(is_built).or(windows.first()) else { return Vec::new() };
    let mut tables: Vec<Table> =
        windows.iter().filter(|table| contents(table) == contents(first)).cloned().collect();
    tables.dedup_by(|later, earlier| later.rows[0][0].line <= earlier.rows[ROWS - 1][0].line);
    tables
}

fn rule_on_table(
    run: &Run,
    page: &Page,
    all: &[Table],
    tables: &[Table],
    built: Option<&SeenArray>,
    sheet: &mut Sheet<'_>,
) {
    let largest = all.iter().rev().max_by_key(|table| table.width() * table.rows.len());
    let Some(shown) = tables.first().or(largest).filter(|table| table.cells().len() >= COUNT / 2) else {
        return sheet.absent("table", run, "a table of the values");
    };
    let cells = shown.cells();
    let lines = page.text.lines().take(cells[cells.len() - 1].line + 1).skip(cells[0].line).take(2 * ROWS);
    let expected = reference::table(&built.map_or(read::values(&cells), |built| built.values.clone()));
    let with_diff =
        |finding: Finding| finding.diff(expected, lines.map(|line| format!("{line}\n")).collect::<String>());
    if tables.is_empty() {
        let detail = format!("it has {} of {} values", count(shown.rows.len(), "row"), shown.width());
        let finding = Finding::new("the table is not 10 rows by 5 columns").detail(detail);
        return sheet.fail_unless_cut_short("table", run, with_diff(finding));
    }
    sheet.pass("table");
    let ragged: Option<Vec<usize>> = tables.iter().map(|table| table.ragged_column(page)).collect();
    let finding = |ragged: Vec<usize>| {
        Finding::new("the columns do not line up").detail(format!("see column {}", ragged[0] + 1))
    };
    sheet.judge("aligned", ragged.map_or(Ok(()), |ragged| Err(with_diff(finding(ragged)).on(run))));
}

fn rule_on_total(known: &ArrayRuns<'_>, lists: &[ListedLines], sheet: &mut Sheet<'_>) {
    let totals: Vec<_> = known.data.iter().map(|data| reference::totals(&data.values)).collect();
    let is_wrong = |run: usize, meaning: usize| {
        let (closing, total) = (&lists[run].closing, totals[run][meaning].1);
        // "No duplicates" and "one duplicate" need no digits.
        let is_in_words = total <= 1 && closing.iter().all(|number| number.value == COUNT as f64);
        !is_in_words && closing.iter().all(|number| number.value != total as f64)
    };
    let failures = |meaning: usize| {
        (meaning, (0..lists.len()).filter(|run| is_wrong(*run, meaning)).collect::<Vec<_>>())
    };
    let Some((meaning, failed)) = (0..totals[0].len()).map(failures).min_by_key(|(_, failed)| failed.len())
    else {
        return;
    };
    let fewest = |run: &usize| (lists[*run].closing.is_empty(), totals[*run][3].1);
    let Some(run) = failed.into_iter().min_by_key(fewest) else {
        sheet.note(format!("The total was read as a count of {}.", totals[0][meaning].0));
        return sheet.pass("total");
    };
    let Some(last) = lists[run].closing.last() else {
        return sheet.absent("total", known.runs[run], "a total as its last number");
    };
    let counts: Vec<String> =
        totals[run].iter().map(|(meaning, total)| format!("{meaning} {total}")).collect();
    let line = known.pages[run].excerpt(last);
    let finding = Finding::new("the total counts one thing in some runs and another in others")
        .detail(format!("the last line is \"{}\", where the counts are: {}", line.trim(), counts.join(", ")))
        .diff(reference::total_line(totals[run][meaning].1), line)
        .input(known.describe(run));
    sheet.fail_unless_cut_short("total", known.runs[run], finding);
}
