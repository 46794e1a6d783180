//! Slots across runs, for output without origins.

use proptest::prelude::*;

use super::{Mention, mentions, pages, values};

/// The values of the first page's mentions that pass the test.
fn kept(outputs: &[&str], test: fn(&Mention) -> bool) -> Vec<f64> {
    let mut pages = pages(outputs, 0.0);
    pages.iter_mut().zip(5..).for_each(|(page, input)| page.inputs = vec![input.into()]);
    mentions(&pages)[0].iter().filter(|mention| test(mention)).map(|mention| mention.number.value).collect()
}

#[test]
fn banners_echoes_and_progress_are_no_results() {
    let outputs = ["Lab 3\nn is 5\nso far 2\nso far 9\n总计 40", "Lab 3\nn is 6\nso far 7\n总计 41"];
    assert_eq!(kept(&outputs, Mention::is_result), [40.0]);
    assert_eq!(kept(&outputs, |mention| mention.is_given), [3.0, 5.0]);
}

#[test]
fn a_heading_labels_its_column() {
    let pages = pages(["Low    Top value\n3      997", "Low    Top value\n8      960"], 0.0);
    let mentions = &mentions(&pages)[0];
    let leads: Vec<&str> =
        mentions.iter().map(|mention| pages[0].label(mentions, &mention.number).0).collect();
    assert_eq!(leads, ["Low", "Top value"]);
}

/// Each flood is shaped so that a careless reader would take its size squared.
#[test]
fn an_answer_is_read_after_a_flood() {
    const FLOOD: usize = 50_000;
    for flood in [
        format!("{}\n{}", "x".repeat(FLOOD), "1\n".repeat(FLOOD)),
        format!("{}{}", "-".repeat(FLOOD), " 1 x".repeat(FLOOD)),
        format!("1 {}{}", "x".repeat(FLOOD), " 1 y".repeat(FLOOD)),
    ] {
        let outputs = [97, 98].map(|largest| format!("{flood}\nLargest: {largest}"));
        assert_eq!(kept(&[&outputs[0], &outputs[1]], Mention::is_result), [97.0]);
    }
}

proptest! {
    #![proptest_config(crate::seeded::cases(48))]

    #[test]
    fn any_text_can_be_read(texts in prop::collection::vec("(\\PC|[-0-9,.|:*\n\t\r\x1b ]| and ){0,60}", 1..4)) {
        let mut pages = pages(&texts, 1000.0);
        for page in &mut pages {
            prop_assert!(!page.text.contains(['\r', '\x1b']));
            page.set_aside(&values(&page.longest_listing()));
        }
        for (page, mentions) in pages.iter().zip(mentions(&pages)) {
            for number in mentions.iter().map(|mention| &mention.number) {
                prop_assert!(page.excerpt(number).contains(page.spelling(number)));
                prop_assert!(page.text.contains(page.label(&mentions, number).0));
            }
        }
    }
}
