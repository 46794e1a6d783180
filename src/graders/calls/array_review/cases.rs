//! The arguments that each method with one right answer is tried on, smallest first.

use crate::model::{Rng, Value};

const MIN: i64 = i32::MIN as i64;
const MAX: i64 = i32::MAX as i64;

/// The first prime whose square overflows an `int`, as it does in a careless sieve.
pub const FIRST_HUGE_PRIME: i64 = 46_349;

pub fn arguments(method: &str, rng: &mut Rng) -> Vec<Vec<Value>> {
    let mut random =
        |length: usize, low, high| -> Vec<i64> { (0..length).map(|_| rng.between(low, high)).collect() };
    let counting = |length: i64| Value::ints((1..=length).map(|value| 10 * value));
    let one = |value: Value| vec![value];
    match method {
        "sequence" => [0, 1, 2, 3, 10, 1000].map(Value::Int).map(one).to_vec(),
        "primes" => (0..=50).chain([97, 121, 169, 289, 961, 1000, 2209]).map(Value::Int).map(one).collect(),
        "inBounds" => {
            let arrays = [Value::ints([0; 0]), Value::ints([0]), counting(3), Value::ints([-1, 0, 0, 2, -9])];
            let indices = (-2..=6).chain([MIN, MAX]);
            arrays.iter().flat_map(|a| indices.clone().map(|i| vec![a.clone(), Value::Int(i)])).collect()
        }
        "swap" => {
            let arrays = [vec![10], vec![10, 20], vec![MAX, 0, MIN, -3, MAX]];
            let swaps = |a: Vec<i64>| {
                let length = a.len() as i64;
                (0..length * length).map(move |n| {
                    vec![Value::ints(a.clone()), Value::Int(n / length), Value::Int(n % length)]
                })
            };
            arrays.into_iter().flat_map(swaps).collect()
        }
        "reverse" => {
            let odd_ones = [vec![0, -1, 0, 0], vec![MIN, MAX, 7, MAX - 1], random(101, MIN, MAX)];
            (0..=7).map(counting).chain(odd_ones.map(Value::ints)).map(one).collect()
        }
        "min" | "max" | "average" => {
            let mut arrays =
                vec![vec![5], vec![0], vec![-5], vec![1, 2], vec![2, 1], vec![4, 4, 4], vec![3, 0, -4]];
            for (length, position) in
                [3, 4].into_iter().flat_map(|length| (0..length).map(move |at| (length, at)))
            {
                for (usual, odd) in [(5, 9), (5, 1), (-5, -9), (-5, -1)] {
                    arrays.push(
                        (0..length).map(|at| if at == position { odd } else { usual + at % 2 }).collect(),
                    );
                }
            }
            arrays.extend([
                vec![MAX],
                vec![MIN],
                vec![MAX, MAX],
                vec![MIN, MIN],
                vec![MIN, MAX],
                vec![MAX, 1, MIN],
            ]);
            arrays.extend([
                vec![MAX, MAX - 1, MAX],
                vec![16_777_217, 16_777_216],
                random(300, MAX - 999, MAX),
            ]);
            arrays.extend((0..12).map(|round| random(5 + 3 * round, MIN, MAX)));
            arrays.extend((0..12).map(|round| random(5 + round, -50, 50)));
            arrays.into_iter().map(Value::ints).map(one).collect()
        }
        "frequencies" => {
            let mut cases = vec![(vec![], 0), (vec![], 2), (vec![0], 0), (vec![1], 1), (vec![2, 0, 2], 2)];
            cases.extend([
                (vec![1, 1, 1], 4),
                (vec![3, 1, 0, 1], 3),
                (vec![1; 300], 1),
                (vec![1500, 0, 130], 1500),
            ]);
            cases.extend((1..8).map(|top| (random(6 * top as usize, 0, 2 * top), 2 * top)));
            cases.into_iter().map(|(a, top)| vec![Value::ints(a), Value::Int(top)]).collect()
        }
        "rowSums" | "columnSums" => {
            let shapes = [(1, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 2), (4, 4), (3, 12), (12, 3)];
            let mut cases = Vec::new();
            for ((height, width), (low, high)) in shapes.into_iter().flat_map(|shape| {
                [(1, 9), (-9, -1), (-2, 2), (-100_000_000, 100_000_000)].map(|range| (shape, range))
            }) {
                cases.push(one(Value::Array(
                    (0..height).map(|_| Value::ints(random(width, low, high))).collect(),
                )));
            }
            cases
        }
        "addOverflows" => {
            let half = 1 << 30;
            let edges = [0, 1, -1, 2, -2, MAX, MIN, MAX - 1, MIN + 1, half, half - 1, -half, -half - 1];
            let fixed = edges.into_iter().flat_map(|a| edges.map(|b| vec![a, b]));
            let pairs = fixed.chain((0..20).map(|_| random(2, MIN, MAX)));
            pairs.map(|pair| pair.into_iter().map(Value::Int).collect()).collect()
        }
        _ => Vec::new(),
    }
}
