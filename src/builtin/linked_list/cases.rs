//! The scripts that each method is tried on, alone and in sequences.

use super::operation::{Operation, Use, donor};
use super::reference::{List, ListCall, Order};
use super::script::CallScript;
use crate::model::Rng;

/// Zero and -1 are the usual sentinels, `Integer`s beyond ±128 differ under `==`, and the outer two
/// overflow when they are compared by subtraction.
const VALUES: [i64; 11] = [-2_000_000_000, -500, -7, -1, 0, 1, 2, 5, 300, 70_000, 2_000_000_000];
/// Different values that collide as text, without their sign, or in a table of 10, 256 or 1,000 places.
const LOOKALIKES: [i64; 9] = [120, 12, -1, 1, 2, 11, 257, 1001, 65_537];
const ORDERS: [Order; 3] = [Order::Ascending, Order::Descending, Order::Plain];
const WALKS: usize = 40;
const CALLS_A_WALK: usize = 12;

/// Lists that a way of building must get right before it is relied on.
pub fn samples() -> Vec<Vec<i64>> {
    let every_value = VALUES.iter().rev().chain(&VALUES).copied().collect();
    vec![vec![1, 2], vec![2, 1], vec![4, 4, 4], vec![3, 0, -7, 300, 3], every_value]
}

/// Scripts that end in this use, smallest first. Only `sort` and `reverse` set them up.
pub fn alone(wanted: Use, rng: &mut Rng) -> Vec<CallScript> {
    let mut scripts =
        if wanted.on_empty { on_empty(wanted.operation) } else { on_nodes(wanted.operation, rng) };
    scripts.retain(|script| script.uses().get(script.calls.len() - 1) == Some(&wanted));
    scripts.sort_by_key(CallScript::size);
    scripts
}

fn on_empty(operation: Operation) -> Vec<CallScript> {
    let mut scripts = Vec::new();
    for order in ORDERS {
        let emptied = CallScript::making(&List::ordered(&[4], order)).then([ListCall::DeleteAt(0)]);
        let made =
            [&[][..], &[4], &[-1, 4, 300]].map(|values| CallScript::making(&List::ordered(values, order)));
        scripts.extend(made.into_iter().chain([emptied]).flat_map(|script| each_way(&script, operation)));
    }
    scripts
}

fn on_nodes(operation: Operation, rng: &mut Rng) -> Vec<CallScript> {
    let plain = |lists: Vec<Vec<i64>>| lists.into_iter().map(|values| CallScript::new(&values, [])).collect();
    let sorted = |lists: Vec<Vec<i64>>| -> Vec<CallScript> {
        let orders =
            |values: Vec<i64>| ORDERS.map(|order| CallScript::making(&List::ordered(&values, order)));
        lists.into_iter().flat_map(orders).collect()
    };
    let distinct = vec![vec![5], vec![0, -1], vec![300, -500, 2], vec![2, 1, 70_000, -7, 0, 300]];
    let mut random = |count: usize| -> Vec<Vec<i64>> {
        (0..count).map(|round| values(if round == 0 { 40 } else { 4 + round % 6 }, rng)).collect()
    };
    let (starts, whole): (Vec<CallScript>, Vec<CallScript>) = match operation {
        Operation::Add => {
            let by_adding =
                |all: Vec<i64>| CallScript::new(&all[..1], all[1..].iter().map(|&v| ListCall::Add(v)));
            (plain(distinct), samples().into_iter().map(by_adding).collect())
        }
        Operation::AddAt | Operation::DeleteAt | Operation::DeleteNode | Operation::Merge => {
            (plain([distinct, vec![vec![300, 300, 1, 300], VALUES.to_vec()]].concat()), Vec::new())
        }
        Operation::Sort => {
            let stale = [
                ListCall::Reverse,
                ListCall::Add(0),
                ListCall::AddAt(0, 9),
                ListCall::Merge(List::plain(&[2, 0])),
            ];
            let again = stale.map(|call| CallScript::new(&[3, 1, 2], [ListCall::Sort, call, ListCall::Sort]));
            (plain([words(&[-1, 0, 300], 3), distinct, random(20)].concat()), again.to_vec())
        }
        Operation::Reverse => (
            [sorted(distinct.clone()), plain([distinct, samples(), random(4)].concat())].concat(),
            Vec::new(),
        ),
        Operation::DeleteDuplicates => {
            let lists =
                [words(&[300, 0], 4), vec![vec![-500, 2, -500, -1, 2, -1], LOOKALIKES.to_vec()], random(12)]
                    .concat();
            ([plain(lists), sorted(vec![vec![1, 1, 1, 2, 5, 5]])].concat(), Vec::new())
        }
        Operation::DeleteSortedDuplicates => {
            let runs = words(&[0, 300, 301], 4).into_iter().filter(|values| values.is_sorted());
            (
                sorted(
                    runs.step_by(2)
                        .chain([vec![-500, -500, -1, -1], vec![-1, 0, 0]])
                        .chain(random(4))
                        .collect(),
                ),
                Vec::new(),
            )
        }
        Operation::AddSorted => {
            (sorted(vec![vec![5], vec![2, 2], vec![-7, 0, 0, 300], vec![VALUES[0], VALUES[10]]]), Vec::new())
        }
        Operation::MergeSorted => {
            let mut pair = |order| [6, 6].map(|most| List::ordered(&values(1 + rng.below(most), rng), order));
            let pairs = (0..24).map(|round| pair(ORDERS[round % 2]));
            let merges =
                pairs.map(|[list, donor]| CallScript::making(&list).then([ListCall::MergeSorted(donor)]));
            (sorted(vec![vec![2], vec![-1, 2, 5]]), merges.collect())
        }
    };
    starts.iter().flat_map(|script| each_way(script, operation)).chain(whole).collect()
}

/// Each kind of call on a short list, followed by calls that trip over a stale tail, size or flag; then
/// random walks.
pub fn sequences(is_trusted: &dyn Fn(Use) -> bool, rng: &mut Rng) -> Vec<CallScript> {
    let twice = CallScript::new(&[2, 2, 5, 8, 8], [ListCall::Sort]);
    let starts = [
        CallScript::new(&[4], []),
        CallScript::new(&[8, 2, 5], []),
        twice.clone(),
        twice.then([ListCall::Reverse]),
    ];
    let mut scripts = Vec::new();
    for first in starts.iter().flat_map(|start| Operation::ALL.map(|operation| each_way(start, operation))) {
        let ends: Vec<_> = first.first().into_iter().chain(first.iter().skip(1).last()).collect();
        for script in ends.into_iter().chain(first.iter().rev().nth(2)) {
            let Some(list) = script.result() else { continue };
            let length = list.values.len() as i64;
            let beyond = if list.flag() < 0 { -900 } else { 900 };
            let followers = [
                vec![ListCall::Add(9), ListCall::Reverse, ListCall::Sort],
                vec![
                    ListCall::AddSorted(beyond),
                    ListCall::DeleteAt(length),
                    ListCall::Merge(List::plain(&[3, 2])),
                ],
                vec![ListCall::AddAt(length, 2), ListCall::DeleteDuplicates, ListCall::DeleteAt(0)],
            ];
            scripts.extend(followers.map(|calls| script.clone().then(calls)));
        }
    }
    scripts.extend((0..WALKS).map(|_| walk(is_trusted, rng)));
    scripts.retain(|script| script.states().is_some());
    scripts
}

fn walk(is_trusted: &dyn Fn(Use) -> bool, rng: &mut Rng) -> CallScript {
    let mut script = CallScript::new(&values(1 + rng.below(4), rng), []);
    let mut list = List::plain(&script.start);
    for _ in 0..4 * CALLS_A_WALK {
        let mut calls = calls_on(&list, Operation::ALL[rng.below(Operation::ALL.len())]);
        rng.shuffle(&mut calls);
        let is_usable = |call: &ListCall| {
            let donors = donor(call).map(|donor| CallScript::making(donor).uses());
            is_trusted(Use::of(&list, call)) && donors.into_iter().flatten().all(is_trusted)
        };
        if let Some(call) = calls.into_iter().find(is_usable) {
            list.apply(&call);
            script.calls.push(call);
        }
        if script.calls.len() == CALLS_A_WALK {
            break;
        }
    }
    script
}

/// The script followed by each telling call of the method.
fn each_way(script: &CallScript, operation: Operation) -> Vec<CallScript> {
    let list = script.result().unwrap_or_default();
    calls_on(&list, operation).into_iter().map(|call| script.clone().then([call])).collect()
}

/// The telling calls of a method on this list, among those that the rulings decide.
fn calls_on(list: &List, operation: Operation) -> Vec<ListCall> {
    let length = list.values.len() as i64;
    let donors = [&[][..], &[2], &[-500, -7], &[0, 2, 2, 300], &[6, 70_000]];
    let mut calls = match operation {
        Operation::Sort => vec![ListCall::Sort],
        Operation::Reverse => vec![ListCall::Reverse],
        Operation::DeleteDuplicates => vec![ListCall::DeleteDuplicates],
        Operation::DeleteSortedDuplicates => vec![ListCall::DeleteSortedDuplicates],
        Operation::Add => [0, 300].map(ListCall::Add).to_vec(),
        Operation::AddAt => {
            (0..=length).map(|index| ListCall::AddAt(index, VALUES[(index as usize + 4) % 11])).collect()
        }
        Operation::AddSorted => {
            [-2_100_000_000, -7, 0, 2, 300, 2_100_000_000].map(ListCall::AddSorted).to_vec()
        }
        Operation::DeleteNode => {
            [42].iter().chain(&list.values).map(|&value| ListCall::DeleteNode(value)).collect()
        }
        Operation::DeleteAt => (-1..=length + 1).map(ListCall::DeleteAt).collect(),
        Operation::Merge => {
            [&[][..], &[5], &[300, 0, 300]].map(|values| ListCall::Merge(List::plain(values))).to_vec()
        }
        Operation::MergeSorted => {
            let merges = |order| donors.map(|values| ListCall::MergeSorted(List::ordered(values, order)));
            ORDERS.into_iter().flat_map(merges).collect()
        }
    };
    calls.retain(|call| list.objection(call).is_none());
    calls
}

/// Every list of these values, up to the length.
fn words(letters: &[i64], longest: usize) -> Vec<Vec<i64>> {
    let longer = |words: &Vec<Vec<i64>>| {
        Some(words.iter().flat_map(|word| letters.iter().map(|&last| [word, &[last][..]].concat())).collect())
    };
    std::iter::successors(Some(vec![Vec::new()]), longer).skip(1).take(longest).flatten().collect()
}

fn values(length: usize, rng: &mut Rng) -> Vec<i64> {
    (0..length).map(|_| VALUES[rng.below(VALUES.len())]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Seed;

    #[test]
    fn every_method_has_cases_with_nodes_and_without() {
        for (operation, on_empty) in Operation::ALL.into_iter().flat_map(|op| [(op, false), (op, true)]) {
            let scripts = alone(Use { operation, on_empty }, &mut Seed(1).rng());
            assert!(scripts.len() >= 3, "{operation:?} {on_empty}");
        }
    }

    #[test]
    fn a_walk_keeps_clear_of_a_method_that_is_not_trusted() {
        let script = walk(&|used| used.operation != Operation::Reverse, &mut Seed(1).rng());
        assert_eq!(script.calls.len(), CALLS_A_WALK);
        assert!(script.uses().iter().all(|used| used.operation != Operation::Reverse));
    }
}
