//! The dot product of two random arrays of length N.

use super::reference::{dot, dot_line, vectors};
use crate::assignment::Sheet;
use crate::kinds::answer::question::{Answers, Miss, Question, under_any};
use crate::model::{Finding, Observed, Run};
use crate::read::{Page, Rounding};

/// Of the arrays of length N, x and y are among the first few.
const MOST_ARRAYS: usize = 4;
/// With fewer runs than this, a cell could repeat its value by chance.
const RUNS_TO_VARY: usize = 12;

/// One array of length N, as it was first filled and as it ended.
type Views = [Vec<f64>; 2];

/// A choice of x and y, for each run.
type Operands<'a> = Vec<(&'a [f64], &'a [f64])>;

pub fn rule(runs: &[Run], pages: &[Page], lengths: &[usize], sheet: &mut Sheet<'_>) {
    let (mut judged, mut kept, mut arrays) = (Vec::new(), Vec::new(), Vec::new());
    for (at, (run, mut page)) in runs.iter().zip(pages.iter().cloned()).enumerate() {
        let mut found = of_length(run, lengths[at]);
        // A table of constants may happen to have this length.
        found.retain(|views| {
            runs.len() < 2
                || !runs.iter().all(|other| other.arrays.iter().any(|array| array.last == views[1]))
        });
        if found.len() < 2 {
            let finding = Finding::new("the program does not make two arrays of length N")
                .detail(format!("N was {}", lengths[at]));
            sheet.fail_unless_cut_short("input", run, finding);
            continue;
        }
        sheet.pass("input");
        found.iter().take(2).for_each(|views| page.set_aside(&views[1]));
        judged.push(run);
        kept.push(page);
        arrays.push(found);
    }
    if judged.len() < runs.len() {
        return sheet.block("dot-product");
    }
    let choices = choices(&arrays);
    let random: Vec<&Operands<'_>> = choices.iter().filter(|operands| are_random(operands)).collect();
    let Some(likeliest) = random.first() else {
        let at = (0..judged.len()).max_by_key(|at| (lengths[*at] < 8, lengths[*at])).unwrap_or(0);
        let finding = Finding::new("x and y are not both filled with random values")
            .input(vectors(&arrays[at][0][1], &arrays[at][1][1]));
        return sheet.fail_unless_cut_short("dot-product", judged[at], finding);
    };
    let [question, with_listings] =
        [&kept[..], pages].map(|pages| Question::new("dot-product", "the dot product", &judged, pages));
    let under_any_pair =
        |question: &Question<'_>| under_any(random.iter().map(|operands| products(question, operands)));
    // Among few distinct values, such as 0 and 1, the answer can look like part of a listing.
    let (question, answers) = match under_any_pair(&question) {
        Ok(answers) => (&question, Ok(answers)),
        Err(_) => under_any_pair(&with_listings).map_or_else(
            |_| (&question, products(&question, likeliest)),
            |answers| (&with_listings, Ok(answers)),
        ),
    };
    question.rule(sheet, answers, |run, shown| {
        let (x, y) = likeliest[run];
        (explain(x, y, shown.value).input(vectors(x, y)), dot_line(x, y))
    });
}

/// The arrays of this length, counting each row of a table that has two.
pub fn of_length(run: &Run, length: usize) -> Vec<Views> {
    let fits = |array: &&Observed| {
        let is_two_rows = array.length == 2 && array.last.len() == 2 * length && array.kind.ends_with("[][]");
        !array.kind.starts_with("boolean")
            && array.first.len() == array.last.len()
            && (array.last.len() == length || is_two_rows)
    };
    let rows = run
        .arrays
        .iter()
        .filter(fits)
        .flat_map(|array| array.first.chunks(length).zip(array.last.chunks(length)));
    rows.map(|(first, last)| [first.to_vec(), last.to_vec()]).collect()
}

/// Each two of the arrays, in each view. A short N may be the length of other arrays too, so they
/// are counted both from the first and from the last.
fn choices(arrays: &[Vec<Views>]) -> Vec<Operands<'_>> {
    let common = arrays.iter().map(Vec::len).min().unwrap_or(0).min(MOST_ARRAYS);
    let mut choices = Vec::new();
    for (view, from_last) in [(1, false), (0, false), (1, true), (0, true)] {
        for (left, right) in (0..common).flat_map(|right| (0..right).map(move |left| (left, right))) {
            let pick = |run: usize, at: usize| {
                &arrays[run][if from_last { arrays[run].len() - common + at } else { at }][view][..]
            };
            choices.push((0..arrays.len()).map(|run| (pick(run, left), pick(run, right))).collect());
        }
    }
    choices
}

/// Whether both vary within a run and, at either end, between runs, and are not one another.
fn are_random(operands: &Operands<'_>) -> bool {
    let is_random = |all: Vec<&[f64]>| {
        let long: Vec<&[f64]> = all.into_iter().filter(|values| values.len() > 1).collect();
        let differ = |cell: fn(&[f64]) -> f64| long.iter().any(|values| cell(values) != cell(long[0]));
        long.iter().any(|values| values.iter().any(|value| *value != values[0]))
            && differ(|values| values[0])
            && differ(|values| values[values.len() - 1])
    };
    let (xs, ys): (Vec<_>, Vec<_>) = operands.iter().copied().unzip();
    operands.len() < RUNS_TO_VARY || (xs != ys && is_random(xs) && is_random(ys))
}

fn products(question: &Question<'_>, operands: &Operands<'_>) -> Result<Answers, Miss> {
    question.answers(|run, mention| {
        let number = mention.number;
        let (x, y) = operands[run];
        let (exact, is_whole) = (dot(x, y), x.iter().chain(y).all(|value| value.fract() == 0.0));
        if is_whole {
            (number.value - exact).abs() <= exact.abs() * 1e-13
        } else {
            number.shows(exact, Rounding::Nearest)
        }
    })
}

fn explain(x: &[f64], y: &[f64], shown: f64) -> Finding {
    let last = x.len() - 1;
    let slips = [
        (x[last] * y[last], "only the last product is kept"),
        (dot(&x[1..], &y[1..]), "the first product is left out"),
        (dot(&x[..last], &y[..last]), "the last product is left out"),
        (x.iter().chain(y).sum(), "the elements are added, and not multiplied"),
    ];
    let cause = slips
        .into_iter()
        .find(|(result, _)| *result == shown)
        .map_or("the number reported is not the dot product", |slip| slip.1);
    Finding::new(cause).detail(format!("it shows {shown}, but the products add up to {}", dot(x, y)))
}
