//! Floods of output, each shaped so that a careless reader would take its size squared.

use super::{Label, Prompt, QUIT, hands, offered, pages, passes};

const FLOOD: usize = 50_000;
const LARGEST: Label<'static> = Label { cues: &["largest"], opposites: &[], asides: &[] };

#[test]
fn an_answer_is_read_after_a_flood() {
    for flood in [
        format!("{}\n{}", "x".repeat(FLOOD), "1\n".repeat(FLOOD)),
        format!("{}{}", "-".repeat(FLOOD), " 1 x".repeat(FLOOD)),
        format!("1 {}{}", "x".repeat(FLOOD), " 1 y".repeat(FLOOD)),
    ] {
        let pages = pages([97, 98].map(|largest| format!("{flood}\nLargest: {largest}")), 0.0);
        let last = offered(&pages, LARGEST)[0].pop().unwrap();
        assert_eq!((last.number.value, last.given), (97.0, false));
    }
}

#[test]
fn a_question_is_read_after_a_flood() {
    let prompt = Prompt::new(&format!("{}How many (0 to quit)? ", "x to y. ".repeat(FLOOD)));
    assert_eq!(prompt.question(), "how many (0 to quit)?");
    assert_eq!(prompt.menu().key(QUIT).as_deref(), Some("0"));
}

#[test]
fn a_card_is_read_after_a_flood() {
    let pages = pages([format!("{}{} King of Clubs", "x".repeat(FLOOD), " 1".repeat(FLOOD))], 0.0);
    assert_eq!(hands(&pages, 1)[0].len(), 1);
}

#[test]
fn a_trace_is_read_after_a_flood_and_beside_text_of_no_width() {
    let table = "i  a[i]  output\n\u{301}  x\n6  1     60-69: *\n";
    let passes = passes(&format!("{}\n{table}", "x  ".repeat(FLOOD)));
    assert_eq!(passes.iter().map(|pass| (pass.counter, pass.element)).collect::<Vec<_>>(), [(6, Some(1.0))]);
}
