//! The arguments that each method with one right answer is tried on, smallest first.

use crate::model::{Rng, Value};

const MIN: i64 = i32::MIN as i64;
const MAX: i64 = i32::MAX as i64;

/// The first prime whose square overflows an `int`, as it does in a careless sieve.
pub const FIRST_HUGE_PRIME: i64 = 46_349;

/// The arguments of each call.
type Calls = Vec<Vec<Value>>;

pub fn arguments(method: &str, rng: &mut Rng) -> Calls {
    match method {
        "sequence" => alone([0, 1, 2, 3, 10, 1000].map(Value::Int)),
        "primes" => alone((0..=50).chain([97, 121, 169, 289, 961, 1000, 2209]).map(Value::Int)),
        "inBounds" => indices(),
        "swap" => swaps(),
        "reverse" => {
            let odd_ones = [vec![0, -1, 0, 0], vec![MIN, MAX, 7, MAX - 1], random(101, MIN, MAX, rng)];
            alone((0..=7).map(tens).chain(odd_ones.map(Value::ints)))
        }
        "min" | "max" | "average" => alone(samples(rng).into_iter().map(Value::ints)),
        "frequencies" => tallies(rng),
        "rowSums" | "columnSums" => alone(matrices(rng)),
        "addOverflows" => sums(rng),
        _ => Vec::new(),
    }
}

/// 10, 20, 30 and so on, which cannot be taken for their indices.
pub fn tens(length: i64) -> Value {
    Value::ints((1..=length).map(|value| 10 * value))
}

fn alone(arguments: impl IntoIterator<Item = Value>) -> Calls {
    arguments.into_iter().map(|argument| vec![argument]).collect()
}

fn random(length: usize, low: i64, high: i64, rng: &mut Rng) -> Vec<i64> {
    (0..length).map(|_| rng.between(low, high)).collect()
}

fn indices() -> Calls {
    let arrays = [Value::ints([0; 0]), Value::ints([0]), tens(3), Value::ints([-1, 0, 0, 2, -9])];
    let indices = (-2..=6).chain([MIN, MAX]);
    arrays.iter().flat_map(|a| indices.clone().map(|i| vec![a.clone(), Value::Int(i)])).collect()
}

fn swaps() -> Calls {
    let every_pair = |a: Vec<i64>| {
        let length = a.len() as i64;
        let call = move |n| vec![Value::ints(a.clone()), Value::Int(n / length), Value::Int(n % length)];
        (0..length * length).map(call)
    };
    [vec![10], vec![10, 20], vec![MAX, 0, MIN, -3, MAX]].into_iter().flat_map(every_pair).collect()
}

/// Arrays with an extreme in each position, and with sums that overflow an `int` or outrun a `float`.
fn samples(rng: &mut Rng) -> Vec<Vec<i64>> {
    let mut arrays = vec![vec![5], vec![0], vec![-5], vec![1, 2], vec![2, 1], vec![4, 4, 4], vec![3, 0, -4]];
    for (length, position) in [3, 4].into_iter().flat_map(|length| (0..length).map(move |at| (length, at))) {
        for (usual, odd) in [(5, 9), (5, 1), (-5, -9), (-5, -1)] {
            arrays.push((0..length).map(|at| if at == position { odd } else { usual + at % 2 }).collect());
        }
    }
    arrays.extend([vec![MAX], vec![MIN], vec![MAX, MAX], vec![MIN, MIN], vec![MIN, MAX], vec![MAX, 1, MIN]]);
    arrays.extend([vec![MAX, MAX - 1, MAX], vec![16_777_217, 16_777_216], random(300, MAX - 999, MAX, rng)]);
    arrays.extend((0..12).map(|round| random(5 + 3 * round, MIN, MAX, rng)));
    arrays.extend((0..12).map(|round| random(5 + round, -50, 50, rng)));
    arrays
}

fn tallies(rng: &mut Rng) -> Calls {
    let mut cases = vec![(vec![], 0), (vec![], 2), (vec![0], 0), (vec![1], 1), (vec![2, 0, 2], 2)];
    cases.extend([(vec![1, 1, 1], 4), (vec![3, 1, 0, 1], 3), (vec![1; 300], 1), (vec![1500, 0, 130], 1500)]);
    cases.extend((1..8).map(|top| (random(6 * top as usize, 0, 2 * top, rng), 2 * top)));
    cases.into_iter().map(|(a, top)| vec![Value::ints(a), Value::Int(top)]).collect()
}

fn matrices(rng: &mut Rng) -> Vec<Value> {
    let mut matrices = Vec::new();
    for (height, width) in [(1, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 2), (4, 4), (3, 12), (12, 3)] {
        for (low, high) in [(1, 9), (-9, -1), (-2, 2), (-100_000_000, 100_000_000)] {
            let rows = (0..height).map(|_| Value::ints(random(width, low, high, rng)));
            matrices.push(Value::Array(rows.collect()));
        }
    }
    matrices
}

fn sums(rng: &mut Rng) -> Calls {
    let half = 1 << 30;
    let edges = [0, 1, -1, 2, -2, MAX, MIN, MAX - 1, MIN + 1, half, half - 1, -half, -half - 1];
    let fixed = edges.into_iter().flat_map(|a| edges.map(|b| vec![a, b]));
    let pairs = fixed.chain((0..20).map(|_| random(2, MIN, MAX, rng)));
    pairs.map(|pair| pair.into_iter().map(Value::Int).collect()).collect()
}
