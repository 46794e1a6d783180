//! A number that comes several times a run: a series, a table's column, or one for each request.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::screen::has_word;
use super::trial::{OutputTrial, Reading, TextPosition};
use super::value::{DueNumbers, Precision, PrintedNumber, ShownNumber};
use crate::kinds::output::compare::table::counts_up;
use crate::model::{Finding, Verdict, count};

/// How many values on each side of the first wrong one a finding shows.
const CONTEXT: usize = 8;
/// How many places are each tried alone.
const MOST_PLACES: usize = 20;

pub struct ListReader<'a> {
    pub trials: &'a [OutputTrial],
    pub shown: &'a [Vec<ShownNumber>],
    pub due: &'a DueNumbers,
    pub others: &'a [DueNumbers],
    pub name: &'a str,
    /// Whether a place may begin with one more value: the input, or a table's row 0.
    pub skips_start: bool,
}

/// One way to read a student's numbers.
#[derive(Clone, Copy)]
struct ListView {
    /// Whether a place is a column, or else a series.
    by_column: bool,
    /// Whether to leave out what is printed at a point of the dialogue where the solution gives no such result.
    in_turn: bool,
    without_column_numbers: bool,
    without_row_numbers: bool,
}

/// One trial's numbers, each with its place.
type PlacedNumbers<'a> = Vec<(usize, &'a PrintedNumber)>;

impl<'a> ListReader<'a> {
    fn views(&self) -> Vec<ListView> {
        let values = || {
            self.trials
                .iter()
                .zip(&self.due.values)
                .flat_map(|(trial, due)| due.iter().map(move |own| (trial, own)))
        };
        let is_dialogue = values().any(|(trial, own)| trial.expected.lines[own.position.line].precedes_read)
            && !values().all(|(trial, own)| trial.expected.input_numbers.contains(&own.value));
        let all = (0..16).map(|bits| ListView {
            by_column: bits & 1 > 0,
            in_turn: bits & 2 > 0,
            without_column_numbers: bits & 4 > 0,
            without_row_numbers: bits & 8 > 0,
        });
        all.filter(|view| is_dialogue || !view.in_turn).collect()
    }

    fn placed(&self, view: ListView) -> Vec<PlacedNumbers<'a>> {
        let of_trial = |(at, shown): (usize, &'a Vec<ShownNumber>)| {
            let turns: HashSet<usize> = self.due.values[at].iter().map(|own| own.turn).collect();
            let kept = unnumbered(shown, view)
                .into_iter()
                .filter(|own| !view.in_turn || turns.contains(&own.number.turn));
            kept.map(|own| (if view.by_column { own.column } else { own.series }, &own.number)).collect()
        };
        let mut runs: Vec<PlacedNumbers<'a>> = self.shown.iter().enumerate().map(of_trial).collect();
        for (at, run) in runs.iter_mut().enumerate().filter(|_| self.skips_start) {
            let (input, mut seen) = (&self.trials[at].actual.input_numbers, HashSet::new());
            let is_counter =
                !self.others.is_empty() && counts_up(self.due.values[at].iter().map(|own| own.value));
            let is_start =
                |own: &PrintedNumber| input.contains(&own.value) || (is_counter && own.value == 0.0);
            run.retain(|(place, own)| !(seen.insert(*place) && is_start(own)));
        }
        if view.by_column {
            // On a lone line each number is a column, and one too many would go unnoticed.
            let long = runs.iter().flat_map(|run| by_place(run)).filter(|(_, values)| values.len() > 1);
            let long: HashSet<usize> = long.map(|(place, _)| place).collect();
            for (run, trial) in runs.iter_mut().zip(self.trials) {
                let form = |own: &PrintedNumber| trial.actual.lines[own.position.line].form.as_str();
                let rows = run.iter().filter(|(place, _)| long.contains(place));
                let rows: HashSet<&str> = rows.map(|(_, own)| form(own)).collect();
                // `1 mile` is a row of the table that goes on with `2 miles`.
                let is_row = |own: &str| {
                    has_word(own) && rows.iter().take(20).any(|row| strsim::levenshtein(row, own) <= 2)
                };
                run.retain(|(place, own)| long.contains(place) || is_row(form(own)));
            }
        }
        runs
    }

    /// Whether a place's values are all the result's, in order, but for other results and an echo of the input.
    fn is_sound(&self, trial: usize, values: &[&PrintedNumber], precision: Precision) -> bool {
        let input = &self.trials[trial].actual.input_numbers;
        let echoes = |skipped: usize| {
            let typed = input.get(skipped..).unwrap_or_default();
            let is_echo = typed.len() > 1
                && values.iter().map(|own| own.value).take(typed.len()).eq(typed.iter().copied());
            (is_echo && values.len() > typed.len()).then_some(typed.len())
        };
        // A value that two results have by chance may be either's.
        let mut ways =
            [Some(0), echoes(0), echoes(1)].into_iter().flatten().flat_map(|own| [(own, true), (own, false)]);
        ways.any(|(skipped, is_own_first)| {
            let mut due = self.due.values[trial].as_slice();
            let mut others: Vec<(Precision, &[PrintedNumber])> =
                self.others.iter().map(|other| (other.precision, other.values[trial].as_slice())).collect();
            values[skipped..].iter().all(|own| {
                (is_own_first
                    && due.first().is_some_and(|next| precision.admits(next, own))
                    && pass(&mut due, precision, own))
                    || others.iter_mut().any(|(precision, values)| pass(values, *precision, own))
                    || pass(&mut due, precision, own)
            })
        })
    }

    /// Each trial's numbers that are the result, if sound places show all of it in every whole trial.
    pub fn find(&self, precision: Precision) -> Option<Vec<PlacedNumbers<'a>>> {
        let precisions: Vec<Precision> =
            self.trials.iter().map(|trial| precision.on(&trial.actual)).collect();
        self.views().into_iter().find_map(|view| {
            let (runs, mut unsound) = (self.placed(view), HashSet::new());
            for (at, run) in runs.iter().enumerate() {
                for (place, values) in by_place(run) {
                    if !unsound.contains(&place) && !self.is_sound(at, &values, precisions[at]) {
                        unsound.insert(place);
                    }
                }
            }
            let among = |is_kept: &dyn Fn(usize) -> bool| {
                let of_trial = |(at, run): (usize, &PlacedNumbers<'a>)| {
                    // From the end, since a title may hold the first value too.
                    let mut kept = run.iter().rev().filter(|(place, _)| is_kept(*place));
                    let next = |due| kept.find(|(_, own)| precisions[at].admits(due, own)).copied();
                    let found: Option<PlacedNumbers<'a>> =
                        self.due.values[at].iter().rev().map(next).collect();
                    let found = found.or((!self.trials[at].is_whole).then(Vec::new))?;
                    Some(found.into_iter().rev().collect())
                };
                runs.iter().enumerate().map(of_trial).collect::<Option<Vec<PlacedNumbers<'a>>>>()
            };
            // One place is tried first, since another result's may have some of the values by chance.
            let places: BTreeSet<usize> = runs.iter().flatten().map(|(place, _)| *place).collect();
            let mut sound = places.iter().rev().filter(|place| !unsound.contains(*place)).take(MOST_PLACES);
            sound
                .find_map(|own| among(&|place| place == *own))
                .or_else(|| among(&|place| !unsound.contains(&place)))
        })
    }

    /// The result was found in these numbers. How they are laid out may still raise a doubt.
    pub fn confirm(&self, found: &[PlacedNumbers<'_>]) -> Reading {
        let runs =
            || self.trials.iter().zip(found).zip(&self.due.values).filter(|((_, found), _)| found.len() > 2);
        let starts_in_title = |((trial, found), _): ((&OutputTrial, &PlacedNumbers<'_>), _)| {
            let line = |at: usize| &trial.actual.lines[found[at].1.position.line];
            has_word(&line(0).form)
                && !has_word(&line(1).form)
                && found[0].0 != found[1].0
                && found[1].1.position.line
                    == found[2].1.position.line - usize::from(line(1).text.trim() == found[1].1.text)
                && !line(0).text.trim_end_matches([',', ';']).ends_with(&found[0].1.text)
        };
        let is_grid = runs().next().is_some()
            && runs().all(|(_, due)| {
                let rows = row_lengths(due.iter());
                rows.len() > 1 && rows[0] > 1 && rows.iter().all(|length| *length == rows[0])
            });
        let has_other_rows = |((_, found), due): ((_, &PlacedNumbers<'_>), &Vec<PrintedNumber>)| {
            row_lengths(found.iter().map(|(_, own)| *own)) != row_lengths(due.iter())
        };
        let doubt = if runs().next().is_some() && runs().all(starts_in_title) {
            Some("the first value is only in a line of text")
        } else {
            (is_grid && runs().any(has_other_rows))
                .then_some("the values are right, but not in the solution's rows")
        };
        if let Some(doubt) = doubt {
            return Reading::doubt(self.trials, &Finding::new(format!("in {}, {doubt}", self.name)));
        }
        let positions: Vec<Option<TextPosition>> =
            found.iter().map(|run| run.first().map(|(_, own)| own.position)).collect();
        let mut reading = Reading::right(positions);
        for at in (0..found.len()).filter(|at| found[*at].len() < self.due.values[*at].len()) {
            reading.verdicts[at] = self.wrong(at, &[]);
        }
        reading
    }

    /// The verdicts when the result is not found, by the place that comes nearest to it.
    pub fn explain(&self) -> Reading {
        let mut best: (isize, Vec<Vec<&PrintedNumber>>) = (isize::MIN, vec![Vec::new(); self.trials.len()]);
        for view in
            self.views().into_iter().filter(|view| !view.without_column_numbers && !view.without_row_numbers)
        {
            let runs: Vec<_> = self.placed(view).iter().map(|run| by_place(run)).collect();
            let mut merits: BTreeMap<usize, (isize, bool)> = BTreeMap::new();
            for (at, run) in runs.iter().enumerate() {
                let due = &self.due.values[at];
                for (place, values) in run {
                    let (merit, is_free) = merits.entry(*place).or_default();
                    let is_near = |own: &&&PrintedNumber| {
                        due.iter().take(200).any(|due| (due.value - own.value).abs() <= 0.1 * due.value.abs())
                    };
                    let near = values.iter().take(200).filter(is_near).count();
                    *merit += (2 * self.agreed(at, values) + near + values.len().min(due.len())) as isize;
                    *merit -= values.len().saturating_sub(due.len()).min(due.len() + 1) as isize;
                    let is_other = |other: &DueNumbers| {
                        values.len() == other.values[at].len()
                            && other.values[at]
                                .iter()
                                .zip(values)
                                .all(|(due, own)| other.precision.admits(due, own))
                    };
                    *is_free |= !self.others.iter().any(is_other);
                }
            }
            for (place, (merit, _)) in merits.into_iter().filter(|(_, (_, is_free))| *is_free) {
                if merit > best.0 {
                    best = (
                        merit,
                        runs.iter().map(|run| run.get(&place).cloned().unwrap_or_default()).collect(),
                    );
                }
            }
        }
        let verdict = |(at, values): (usize, &Vec<&PrintedNumber>)| {
            let is_same = self.agreed(at, values) == values.len().max(self.due.values[at].len());
            if is_same { Verdict::Right } else { self.wrong(at, values) }
        };
        Reading::of(best.1.iter().enumerate().map(verdict))
    }

    /// How many of the values are right before the first that is not.
    fn agreed(&self, trial: usize, values: &[&PrintedNumber]) -> usize {
        let precision = self.due.precision.on(&self.trials[trial].actual);
        self.due.values[trial].iter().zip(values).take_while(|(due, own)| precision.admits(due, own)).count()
    }

    fn wrong(&self, trial: usize, values: &[&PrintedNumber]) -> Verdict {
        let (due, agreed) = (&self.due.values[trial], self.agreed(trial, values));
        let (cause, detail) = match (due.get(agreed), values.get(agreed)) {
            (Some(due), Some(own)) => (
                "has a wrong value",
                format!("value {} is {} where {} is expected", agreed + 1, own.text, due.text),
            ),
            (Some(_), None) => {
                let rest: Vec<&str> =
                    due[agreed..].iter().take(CONTEXT).map(|own| own.text.as_str()).collect();
                let more = if due.len() > agreed + CONTEXT { ", …" } else { "" };
                (
                    "lacks values",
                    format!(
                        "after {}, these are expected: {}{more}",
                        count(agreed, "value"),
                        rest.join(", ")
                    ),
                )
            }
            (None, own) => {
                let extra = own.map_or("", |own| &own.text);
                (
                    "has too many values",
                    format!("{extra} comes after the {} expected", count(due.len(), "value")),
                )
            }
        };
        let finding = Finding::new(format!("{} {cause}", self.name)).detail(detail);
        let line = values.get(agreed).or(values.last()).map_or(usize::MAX, |own| own.position.line);
        Verdict::Wrong(self.trials[trial].quoted_at(finding, line))
    }
}

/// Moves past the first of the values that `own` shows, if there is one.
fn pass(values: &mut &[PrintedNumber], precision: Precision, own: &PrintedNumber) -> bool {
    let found = values.iter().position(|due| precision.admits(due, own));
    found.map(|at| *values = &values[at + 1..]).is_some()
}

fn by_place<'a>(run: &[(usize, &'a PrintedNumber)]) -> BTreeMap<usize, Vec<&'a PrintedNumber>> {
    let mut places: BTreeMap<usize, Vec<&PrintedNumber>> = BTreeMap::new();
    run.iter().for_each(|(place, own)| places.entry(*place).or_default().push(own));
    places
}

fn row_lengths<'a>(values: impl Iterator<Item = &'a PrintedNumber>) -> Vec<usize> {
    let lines: Vec<usize> = values.map(|own| own.position.line).collect();
    lines.chunk_by(|one, other| one == other).map(<[usize]>::len).collect()
}

/// The numbers less those that the view takes to number the rows and columns of the last grid.
fn unnumbered(shown: &[ShownNumber], view: ListView) -> Vec<&ShownNumber> {
    let mut rows: Vec<&[ShownNumber]> =
        shown.chunk_by(|one, other| one.number.position.line == other.number.position.line).collect();
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let mut grid: Vec<usize> = (0..rows.len()).filter(|at| rows[*at].len() + 1 >= width).collect();
    let is_heading =
        |at: &usize| rows[*at].len() > 1 && counts_up(rows[*at].iter().map(|own| own.number.value));
    if view.without_column_numbers
        && let Some(heading) = grid.iter().position(is_heading)
    {
        rows[grid[heading]] = &[];
        grid.drain(..=heading);
    }
    grid.retain(|at| rows[*at].len() == width);
    if view.without_row_numbers && width > 1 && counts_up(grid.iter().map(|at| rows[*at][0].number.value)) {
        grid.iter().for_each(|at| rows[*at] = &rows[*at][1..]);
    }
    rows.into_iter().flatten().collect()
}
