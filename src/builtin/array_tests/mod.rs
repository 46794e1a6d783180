//! Whatever a reference prints reads back the same, however it is worded and dressed up.

mod disguise;

use proptest::prelude::*;
use proptest::sample::select;

use super::answer::question::miss;
use super::array_basics::reference as basics;
use super::arrays::random_array;
use super::duplicate::reference as duplicate;
use super::loop_trace::reference as trace;
use super::one_of_each::reference::{collect, count_line};
use super::{average_array as average, hundred, max_in_array as largest, one_of_each as collector};
use crate::model::{Rng, Seed};
use crate::read::{self, BoundsMessages, Label, Page, Prompt, Rounding};
use disguise::{Disguise, any_disguise};

const RUNS: usize = 8;

fn runs<T>(seed: u64, mut make: impl FnMut(&mut Rng) -> T) -> Vec<T> {
    let mut rng = Seed(seed).rng();
    (0..RUNS).map(|_| make(&mut rng)).collect()
}

/// Arrays with different largest values, as steering gives them.
fn arrays(seed: u64) -> Vec<Vec<f64>> {
    runs(seed, |rng| {
        let top = rng.between(500, hundred::TOP.into()) as u32;
        random_array(rng, hundred::COUNT, top)
    })
}

/// Each array's listing and a line about it, with the listing set aside.
fn listed(arrays: &[Vec<f64>], disguise: &Disguise, line: impl Fn(&[f64]) -> String) -> Vec<Page> {
    let outputs = arrays.iter().map(|values| disguise.apply(&(hundred::listing(values) + &line(values))));
    let mut pages = read::pages(outputs, hundred::TOP.into());
    pages.iter_mut().zip(arrays).for_each(|(page, values)| page.set_aside(values));
    pages
}

fn offers_largest(seed: u64, disguise: &Disguise, wording: &str) -> bool {
    let arrays = arrays(seed);
    let line = |values: &[f64]| {
        let most = hundred::largest(values);
        let index = values.iter().position(|value| *value == most).unwrap();
        let line = wording.replace("{max}", &most.to_string()).replace("{at}", &index.to_string());
        line.replace("{min}", &read::sorted(values)[0].to_string())
            .replace("{reference}", &hundred::largest_line(values))
    };
    let offers = read::offered(&listed(&arrays, disguise, line), largest::LABEL);
    miss(&offers, |run, number| number.value == hundred::largest(&arrays[run])).is_none()
}

const RIGHT_WORDINGS: &[&str] = &[
    "{reference}",
    "{max}",
    "max={max}",
    "{max} is the biggest of the 100 numbers",
    "The largest is element {at}, which holds {max}.",
    "Smallest: {min}, largest: {max}",
    "a[{at}] = {max}",
    "Highest value:\n{max}",
    "The smallest and largest are {min} and {max}",
    "El mayor es {max}",
];

const WRONG_WORDINGS: &[&str] = &[
    "",
    "The minimum is {max}",
    "Smallest: {max}, largest: {min}",
    "The largest value is {at}, at index {max}",
    "The smallest and largest are {max} and {min}",
    "The largest value is 997",
];

proptest! {
    #![proptest_config(crate::seeded::cases(48))]

    #[test]
    fn the_largest_reads_back(seed: u64, disguise in any_disguise(), wording in select(RIGHT_WORDINGS)) {
        prop_assert!(offers_largest(seed, &disguise, wording));
    }

    #[test]
    fn a_listed_or_mislabelled_largest_is_not_offered(seed: u64, disguise in any_disguise(), wording in select(WRONG_WORDINGS)) {
        prop_assert!(!offers_largest(seed, &disguise, wording));
    }

    #[test]
    fn the_average_reads_back(seed: u64, disguise in any_disguise(), name in select(&["average", "mean", "result"][..])) {
        let arrays = arrays(seed);
        let pages = listed(&arrays, &disguise, |values| hundred::mean_line(values).replace("average", name));
        let offers = read::offered(&pages, average::LABEL);
        prop_assert!(miss(&offers, |run, number| number.shows(hundred::mean(&arrays[run]), Rounding::Nearest)).is_none());
    }

    #[test]
    fn the_closest_pair_reads_back(seed: u64, disguise in any_disguise()) {
        let arrays = arrays(seed);
        let mentions = read::mentions(&listed(&arrays, &disguise, hundred::closest_line), Label::default());
        for (values, mentions) in arrays.iter().zip(mentions) {
            let (gap, at) = (hundred::closest(values).0, hundred::closest(values).1[0]);
            let shown: Vec<f64> = mentions.iter().filter(|mention| !mention.given).map(|mention| mention.number.value).collect();
            prop_assert_eq!(shown, [values[at], values[at + 1], at as f64, at as f64 + 1.0, gap]);
        }
    }

    #[test]
    fn a_listing_reads_back(seed: u64, disguise in any_disguise()) {
        let arrays = arrays(seed);
        for (values, page) in arrays.iter().zip(listed(&arrays, &disguise, hundred::mean_line)) {
            prop_assert_eq!(&read::values(&page.longest_listing()), values);
        }
    }

    #[test]
    fn a_count_of_cards_reads_back(seed: u64, disguise in any_disguise(), noun in select(&["cards", "draws", "tries"][..])) {
        let counts = runs(seed, |rng| collect(rng, 13));
        let pages = read::pages(counts.iter().map(|count| disguise.apply(&count_line(*count).replace("cards", noun))), 1e9);
        let offers = read::offered(&pages, collector::ONCE.label);
        prop_assert!(miss(&offers, |run, number| number.value == counts[run] as f64).is_none());
    }

    #[test]
    fn duplicates_read_back(seed: u64, disguise in any_disguise(), link in select(&[", ", " and ", " at index "][..])) {
        let arrays = runs(seed, |rng| random_array(rng, duplicate::COUNT, 50));
        let outputs = arrays.iter().map(|values| disguise.apply(&duplicate::output(values).replace(", ", link)));
        let mut pages = read::pages(outputs, 0.0);
        for (page, values) in pages.iter_mut().zip(&arrays) {
            prop_assert_eq!(&read::values(&crate::builtin::duplicate::table::Table::all(page)[0].cells())[..duplicate::COUNT], &values[..]);
            page.set_aside(values);
        }
        for (list, values) in read::entry_lists(&pages).iter().zip(&arrays) {
            let repeats = duplicate::repeats(values);
            let entries: Vec<Vec<f64>> = list.entries.iter().map(|entry| read::values(&entry.numbers)).collect();
            let line = |(value, places): &(f64, Vec<usize>)| [*value].into_iter().chain(places.iter().map(|at| *at as f64)).collect();
            prop_assert_eq!(entries, repeats.iter().map(line).collect::<Vec<Vec<f64>>>());
            prop_assert_eq!(read::values(&list.closing), [repeats.len() as f64]);
        }
    }

    #[test]
    fn cards_and_messages_read_back(seed: u64, disguise in any_disguise(), link in select(&[" of ", " - ", ", suit: "][..])) {
        let dealt = runs(seed, |rng| (random_array(rng, basics::COUNT, basics::TOP), basics::deal(rng)));
        let output = |(values, hand): &(Vec<f64>, Vec<_>)| {
            let text = basics::opening(values, hand).replace("out of", "out-of").replace(" of ", link);
            disguise.apply(&text.replace("out-of", "out of"))
        };
        let pages = read::pages(dealt.iter().map(output), 0.0);
        prop_assert_eq!(BoundsMessages::read(&pages[0].text, basics::COUNT).count(), 2);
        prop_assert_eq!(read::hands(&pages, basics::HAND), dealt.into_iter().map(|(_, hand)| hand).collect::<Vec<_>>());
    }

    #[test]
    fn a_trace_reads_back(disguise in any_disguise(), divider in select(&[" | ", ",", ";", "\t", "    "][..])) {
        let cells = |line: &str| [&line[..4], &line[4..15], &line[15..]].map(str::trim).join(divider) + "\n";
        let table: String = trace::table().lines().map(cells).collect();
        let passes = read::passes(&disguise.unframed().apply(&table));
        let found: Vec<_> = passes.iter().map(|pass| (pass.counter, pass.element, pass.label, pass.stars[0])).collect();
        let traced = (0..).zip(trace::COUNTS).map(|(counter, count)| (counter, Some(count as f64), Some(trace::label(counter)), count));
        prop_assert_eq!(found, traced.collect::<Vec<_>>());
    }

    #[test]
    fn any_text_can_be_read(texts in prop::collection::vec("(\\PC|[-0-9,.|:*\\[\\]\n\t\r\x1b ]|i |arrayA\\[i\\]|of Hearts| and |output){0,60}", 1..4)) {
        let mut pages = read::pages(&texts, 1000.0);
        for (page, text) in pages.iter_mut().zip(&texts) {
            prop_assert!(!page.text.contains(['\r', '\x1b']));
            page.set_aside(&read::values(&page.longest_listing()));
            prop_assert!(page.numbers.iter().all(|number| page.excerpt(number).contains(page.spelling(number))));
            prop_assert_eq!(crate::builtin::duplicate::table::Table::all(page).iter().map(|table| table.cells().len()).sum::<usize>(), page.varying().len());
            prop_assert!(read::passes(text).iter().all(|pass| pass.line > 0));
            prop_assert!(BoundsMessages::read(text, 10).count() <= text.len());
            prop_assert!(Prompt::new(text).menu().items().len() != 1);
        }
        prop_assert_eq!(read::offered(&pages, largest::LABEL).len(), texts.len());
        prop_assert_eq!(read::entry_lists(&pages).len(), texts.len());
        prop_assert_eq!(read::hands(&pages, 5).len(), texts.len());
    }
}
