//! Programs that make an array or a stream of draws, and report on it.

mod answer;
mod average;
mod basics;
mod closest;
mod collector;
mod console;
mod data;
mod duplicate;
mod largest;
mod print;
mod runs;
#[cfg(test)]
mod tests;
mod trace;
mod typist;

use super::Coded;

pub const ALL: &[Coded] = &[
    ("array-basics", || Box::new(basics::Basics)),
    ("closest-pair", || Box::new(closest::Closest)),
    ("max-in-array", || Box::new(largest::Largest)),
    ("average-array", || Box::new(average::Average)),
    ("print-array", || Box::new(print::Print)),
    ("duplicate", || Box::new(duplicate::Duplicate)),
    ("one-of-each-1", || Box::new(collector::Once)),
    ("one-of-each-2", || Box::new(collector::Repeated)),
    ("loop-trace", || Box::new(trace::Trace)),
];
