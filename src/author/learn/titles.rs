//! The title of a result's check. The solution's words are quoted, since they may be any part of a sentence.

use crate::kinds::output::compare::results::screen::has_word;
use crate::kinds::output::compare::results::template::HOLES;
use crate::model::{clip, listed};

const QUOTED_LETTERS: usize = 40;
const MOST_QUOTED: usize = 3;

/// `what` is "number" or "texts", say, and `wording` its label or its template. `nth` counts lines from 1.
pub fn of_value(what: &str, wording: &str, nth: Option<usize>) -> String {
    let wording = with_gaps(wording);
    let label = wording.trim_end_matches(['…', ':', '=', ' ', '$', '.', ',']);
    match nth {
        _ if has_word(label) => format!("prints the right {what} for {}", quoted(label)),
        Some(nth) => format!("prints the right {what} as result {nth}"),
        None => format!("prints the right {what}"),
    }
}

/// `lines` are the templates of its outcomes.
pub fn of_choice(lines: &[String]) -> String {
    let mut outcomes: Vec<String> = lines.iter().map(|line| quoted(&with_gaps(line))).collect();
    if let [only] = &outcomes[..] {
        return format!("reports {only} just when it should");
    }
    if outcomes.len() > MOST_QUOTED {
        outcomes.splice(MOST_QUOTED - 1.., ["the others".to_owned()]);
    }
    format!("makes the right choice between {}", listed(&outcomes, "and"))
}

fn with_gaps(template: &str) -> String {
    HOLES.iter().fold(template.to_owned(), |text, hole| text.replace(hole, "…"))
}

fn quoted(wording: &str) -> String {
    format!("`{}`", clip(wording.trim(), QUOTED_LETTERS))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_is_a_sentence_whatever_the_solutions_words_are() {
        let number = |wording, nth| of_value("number", wording, nth);
        assert_eq!(number("Your total is: ${}", None), "prints the right number for `Your total is`");
        assert_eq!(number("There are {} vowels", None), "prints the right number for `There are … vowels`");
        assert_eq!(number("{}", Some(2)), "prints the right number as result 2");
        let choice = |lines: &str| of_choice(&Vec::from_iter(lines.split('|').map(str::to_owned)));
        assert_eq!(choice("{#} is prime"), "reports `… is prime` just when it should");
        assert_eq!(choice("A|B|C|F"), "makes the right choice between `A`, `B` and the others");
    }
}
