//! Each comparison on right and wrong outputs.

use std::path::Path;

use proptest::prelude::*;

use super::*;
use crate::kinds::input::Input;
use crate::manifest::toml_file::TomlFile;
use crate::manifest::toml_path::TomlPath;

pub fn verdict(comparison: &Comparison, expected: &str, actual: &str) -> Verdict {
    let printed = |text: &str| Printed { text: text.to_owned(), ..Printed::default() };
    let (input, expected) = (Input::default(), printed(expected));
    let pair =
        Pair { name: "case", input: &input, expected: &expected, actual: printed(actual), is_whole: true };
    comparison.judge(&[pair], false).unwrap().remove(0)
}

/// `+` for each output that is right, `-` for each that is wrong and `?` for each in doubt.
fn marks(compare: &str, expected: &str, outputs: &[&str]) -> String {
    let top = TomlPath::top(TomlFile::new("grader.toml", "format = 1"));
    let settings = Settings::new(&toml::from_str(compare).unwrap(), None, [top.clone(), top]).unwrap();
    let comparison =
        Comparison::new(&settings, "check", &Folder::on_disk(Path::new("."), Path::new("."))).unwrap();
    let mark = |actual: &&str| match verdict(&comparison, expected, actual) {
        Verdict::Right => '+',
        Verdict::Wrong(_) => '-',
        Verdict::Doubtful(_) => '?',
    };
    outputs.iter().map(mark).collect()
}

#[test]
fn tokens_mind_neither_spacing_nor_case() {
    let outputs = ["SUM:\t6\r\n\n", "\x1b[1mSum:\x1b[0m 6", "Sum: 6.0", "Sum: 6 7", "Sum:", ""];
    assert_eq!(marks("", "Sum: 6\n", &outputs), "++----");
    assert_eq!(marks("case-sensitive = true", "Sum: 6\n", &outputs[..2]), "-+");
}

#[test]
fn a_tolerance_applies_to_the_numbers_within_tokens() {
    assert_eq!(
        marks(
            "tolerance = 0.01",
            "x=0.30,",
            &["x=0.31,", "x=.3,", "x=0.32,", "y=0.3,", "x=NaN,", "x=1e999,"]
        ),
        "++----"
    );
    assert_eq!(marks("relative-tolerance = 0.01", "1000", &["1009.5", "1011"]), "+-");
    assert_eq!(marks("tolerance = 0.5", "9007199254740993", &["9007199254740992"]), "-");
}

#[test]
fn exact_and_lines_mind_spacing() {
    let outputs = [" *\n**\n", "\n * \n**\n\n", "*\n**\n", " *\n\n**\n"];
    assert_eq!(marks("by = 'exact'", outputs[0], &outputs), "+---");
    assert_eq!(marks("by = 'lines'", outputs[0], &outputs), "++--");
}

#[test]
fn numbers_stand_among_any_words() {
    let outputs = ["low -3, high 1,200.0", "-3 1200", "3 1200", "1200 -3", "-3 1200 5"];
    assert_eq!(marks("by = 'numbers'", "min=-3 max=1200", &outputs), "++---");
}

#[test]
fn a_comma_between_numbers_is_not_taken_for_a_thousands_separator() {
    assert_eq!(marks("by = 'numbers'", "1 200 900", &["1,200,900", "1,200,901"]), "+-");
    assert_eq!(marks("by = 'numbers'", "[100,200]", &["100 and 200", "100 and 201"]), "+-");
    assert_eq!(marks("by = 'grid'", "1 200\n7 900\n", &["1,200\n7,900\n", "1,200\n7,901\n"]), "+-");
}

#[test]
fn an_answer_is_the_number_under_its_label_and_not_any_that_fits() {
    let outputs = ["The average is 4.50!", "4.5", "Data: 4.5\nMean: 4", "no idea", "Mean: 4.5\nAverage: 4"];
    assert_eq!(marks("label = ['mean', 'average']", "Count: 2\nMean: 4.5\n", &outputs), "++--?");
}

#[test]
fn a_regex_compares_its_groups_or_else_its_presence() {
    assert_eq!(
        marks(r"pattern = '(not )?prime'", "7 is prime", &["Prime!", "not prime", "composite"]),
        "+--"
    );
    assert_eq!(marks("pattern = 'invalid|error'", "Invalid size", &["ERROR: -1", "fine"]), "+-");
    assert_eq!(marks("pattern = 'invalid|error'", "fine", &["error", "ok"]), "-+");
}

#[test]
fn a_grid_may_have_headings_but_no_wrong_twin() {
    let outputs = [
        "  | 1 2 3\n--+------\n1 | 5 6 7\n2 | 8 9 4\n",
        "[5, 6, 7]\n\n[8, 9, 4]\nDone in 1 step",
        "5 8\n6 9\n7 4\n",
        "5 6 7\n8 9 4\n0 0 0\n",
        "before\n1 1 1\n1 1 1\nafter\n5 6 7\n8 9 4\n",
    ];
    assert_eq!(marks("by = 'grid'", "5 6 7\n8 9 4\n", &outputs), "++--?");
    assert_eq!(
        marks("symbols = 'XO.'", "X.\n.O\n", &["Board:\n+---+\n|X .|\n|. O|\n+---+", "X.\nO.\n"]),
        "+-"
    );
}

#[test]
fn prompts_can_be_left_out() {
    let printed = Printed {
        text: "Hi\nName: Your age?\nAda is 36\nbye\n".to_owned(),
        reads: vec![9, 19, 29],
        typed: Vec::new(),
    };
    assert_eq!(printed.without_prompts(), "Hi\nAda is 36\nbye\n");
}

proptest! {
    #![proptest_config(crate::seeded::cases(32))]

    #[test]
    fn any_output_is_right_against_itself(
        text in "([0-9 ,.*|é\t\n-]|mean|\\PC){0,60}",
        other in "([0-9 ,.*|é\t\n-]|mean|\\PC){0,60}",
    ) {
        for compare in ["", "by = 'exact'", "by = 'lines'", "by = 'numbers'", "by = 'grid'", "symbols = '*.'", "pattern = '(.)(é)?'"] {
            prop_assert!(marks(compare, &text, &[&text, &other]).starts_with('+'), "{}", compare);
        }
        for compare in ["by = 'alignment'", "label = ['mean']", "by = 'grid'\npattern = '((.)é?)|(x)'"] {
            prop_assert_eq!(marks(compare, &text, &[&other]).len(), 1);
        }
    }
}
