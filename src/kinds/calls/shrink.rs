//! Making a failing case as small as it can be.

use anyhow::Result;

use super::fault::Fault;
use crate::assignment::HangLimit;

/// How many smaller cases are tried in all, and how many of them may run into the step limit.
const TRIES: usize = 400;
const HANGS: usize = 4;

/// Takes the first of `smaller(case)` that still fails, again and again until none does.
pub fn shrink<T>(
    mut case: T,
    mut fault: Fault,
    smaller: impl Fn(&T) -> Vec<T>,
    mut fails: impl FnMut(&T) -> Result<Option<Fault>>,
) -> Result<(T, Fault)> {
    let (mut tries, mut hangs) = (0, HangLimit::new(HANGS));
    'smaller: while !fault.is_costly() && !hangs.is_reached() {
        for candidate in smaller(&case).into_iter().take(TRIES - tries) {
            tries += 1;
            if let Some(found) = fails(&candidate)? {
                hangs.note(&found.ending);
                (case, fault) = (candidate, found);
                continue 'smaller;
            }
        }
        break;
    }
    Ok((case, fault))
}

/// Copies of the items that lack a half, a quarter and so on, down to a single item.
pub fn without_each<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let lengths = std::iter::successors(Some(items.len().div_ceil(2)), |run| Some(run / 2));
    let runs = lengths.take_while(|&run| run > 0).flat_map(|run| {
        (0..items.len()).step_by(run).map(move |start| (start, items.len().min(start + run)))
    });
    runs.map(|(start, end)| [&items[..start], &items[end..]].concat()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Ending, Limit};

    fn fault() -> Fault {
        Fault::wrong("wrong", "")
    }

    #[test]
    fn only_what_the_failure_needs_is_left() {
        let fails = |case: &Vec<i32>| Ok((case.contains(&13) && case.contains(&70)).then(fault));
        let (case, _) = shrink((0..100).collect(), fault(), |case| without_each(case), fails).unwrap();
        assert_eq!(case, [13, 70]);
    }

    #[test]
    fn a_fault_that_costs_a_jvm_is_not_repeated() {
        let costly = Fault { ending: Ending::Limit(Limit::Threads), ..fault() };
        let (case, _) = shrink(vec![1, 2], costly, |case| without_each(case), |_| Ok(Some(fault()))).unwrap();
        assert_eq!(case, [1, 2]);
    }
}
