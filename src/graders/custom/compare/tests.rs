//! Each comparison on right and wrong outputs, and the two built-in tables in many disguises.

use std::path::Path;

use proptest::prelude::*;

use super::*;
use crate::graders::custom::plan::Plan;
use crate::graders::custom::spot::Spot;
use crate::graders::toml_file::TomlFile;
use crate::reference::tables::{bar_graph, printf_table};

fn verdict(comparison: &Comparison, expected: &str, actual: &str) -> Verdict {
    let printed = |text: &str| Printed { text: text.to_owned(), reads: Vec::new() };
    let (input, expected) = (Input::default(), printed(expected));
    let pair =
        Pair { name: "case", input: &input, expected: &expected, actual: printed(actual), is_whole: true };
    comparison.judge(&[pair], false).unwrap().remove(0)
}

/// `+` for each output that is right, `-` for each that is wrong and `?` for each in doubt.
fn marks(compare: &str, expected: &str, outputs: &[&str]) -> String {
    let top = Spot::top(TomlFile::new("grader.toml", "format = 1"));
    let settings = Settings::new(&toml::from_str(compare).unwrap(), None, [top.clone(), top]).unwrap();
    let comparison = Comparison::new(&settings, &Folder::on_disk(Path::new("."), Path::new("."))).unwrap();
    let mark = |actual: &&str| match verdict(&comparison, expected, actual) {
        Verdict::Right => '+',
        Verdict::Wrong(_) => '-',
        Verdict::Doubtful(_) => '?',
    };
    outputs.iter().map(mark).collect()
}

fn built_in(id: &str) -> Plan {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("graders").join(id);
    Plan::read(Folder::on_disk(&path, &path)).unwrap()
}

/// The nouns of the checks that an output does not pass.
fn losses(plan: &Plan, actual: &str) -> String {
    let expected = plan.cases[0].output.as_deref().unwrap();
    let lost = plan
        .outputs
        .iter()
        .filter(|check| !matches!(verdict(&check.comparison, expected, actual), Verdict::Right));
    lost.filter_map(|check| check.id.split('.').nth(1)).collect::<Vec<_>>().join(" ")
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
    let printed =
        Printed { text: "Hi\nName: Your age?\nAda is 36\nbye\n".to_owned(), reads: vec![9, 19, 29] };
    assert_eq!(printed.without_prompts(), "Hi\nAda is 36\nbye\n");
}

#[test]
fn the_built_in_tables_expect_what_their_references_print() {
    assert_eq!(built_in("printf-table").cases[0].output, Some(printf_table()));
    assert_eq!(built_in("bar-graph").cases[0].output, Some(bar_graph()));
}

#[test]
fn a_bar_graph_is_free_in_all_but_its_labels_and_stars() {
    let plan = built_in("bar-graph");
    let chart = |row: &dyn Fn(usize, &str, &str) -> String| -> String {
        let whole = bar_graph();
        let rows = whole.lines().skip(1).filter_map(|line| line.split_once(':')).enumerate();
        rows.map(|(at, (label, bar))| row(at, label.trim(), bar.trim()) + "\n").collect()
    };
    let right = [
        bar_graph().replace('\n', "  \r\n") + "\r\n\r\n",
        bar_graph().replace("00-09", "0-9").replace('*', "* "),
        format!(
            "Grades 0-100\n{}80-89: most common\n* = 1 student\n100% done",
            chart(&|_, label, bar| format!("{label}|{bar}"))
        ),
        chart(&|at, label, bar| format!("{}. {} {bar}", at + 1, label.replace('-', " to "))),
        chart(&|at, label, bar| format!("[{at:2}] Range {label} ({}): {bar}", bar.len())),
        chart(&|_, label, bar| format!("{label}: {bar} {} students", bar.len())),
        chart(&|_, label, bar| format!("{label}: {}", if bar.is_empty() { "none" } else { bar })),
        chart(&|_, label, bar| format!("* {label:>5}: {bar:9} *")),
        chart(&|_, label, bar| format!("{label}{bar}")),
    ];
    right.iter().for_each(|output| assert_eq!(losses(&plan, output), "", "{output}"));
    let wrong = [
        (bar_graph().replace("100:", "100-100:"), "labels"),
        (bar_graph().replace("00-09", "01-09"), "labels"),
        (bar_graph().replace("50-59:", "50-59: *"), "stars"),
        (bar_graph().replace(": *", ":\n*"), "stars"),
        (bar_graph() + "110-119:\n", "labels stars"),
        (bar_graph().replace("00-09:\n", ""), "labels stars"),
        (chart(&|_, label, bar| format!("{label}: {}", bar.len())), "stars"),
    ];
    wrong.iter().for_each(|(output, lost)| assert_eq!(losses(&plan, output), *lost, "{output}"));
}

#[test]
fn a_printf_table_is_free_in_all_but_its_rows_and_their_alignment() {
    let plan = built_in("printf-table");
    let table = |heading: &str, row: &dyn Fn(usize, u32) -> String| -> String {
        let rows = [87, 56, 78, 99, 102].into_iter().enumerate().map(|(at, value)| row(at, value) + "\n");
        format!("{heading}\n{}", rows.collect::<String>())
    };
    let right = [
        table("INDEX | SCORE", &|at, value| format!("a[{at}] = {value:4}")),
        table("# Index Value", &|at, value| format!("{} {at:5} {value:5}", at + 1)),
        table("i  arrayA[i]", &|at, value| {
            format!("{at}{value:5}{}", if value == 102 { " <- top" } else { "" })
        }),
        format!("[87, 56, 78, 99, 102]\n{}5 values, sum 422\n", printf_table()),
    ];
    right.iter().for_each(|output| assert_eq!(losses(&plan, output), "", "{output}"));
    let wrong = [
        (table("Index Value", &|at, value| format!("{:5}{value:5}", at + 1)), "rows"),
        (table("Index Value", &|_, value| format!("{value:5}")), "rows"),
        (table("Value Index", &|at, value| format!("{at:5}{value:5}")), "headings"),
        (table("Index Value", &|at, value| format!("{:>9}", format!("{at} {value}"))), "alignment"),
        (printf_table() + "    5    0\n", "rows"),
    ];
    wrong.iter().for_each(|(output, lost)| assert_eq!(losses(&plan, output), *lost, "{output}"));
}

proptest! {
    #![proptest_config(crate::seeded::cases(32))]

    #[test]
    fn a_disguise_changes_no_verdict(
        banner in "([A-Z][a-z]{2,7} [0-9]{1,4}\n|[=*-]{9}\n|\n){0,3}",
        frame in "[|#║]?",
        indent in "[ \t]{0,3}",
        end in "( {0,2}\r?\n){1,2}",
        colour in "(\x1b\\[3[1-6]m)?",
    ) {
        let dress = |text: String| {
            let lines = text.lines().map(|line| format!("{indent}{frame} {colour}{line:24}{frame}{end}"));
            format!("{banner}{}{banner}", lines.collect::<String>())
        };
        let (table, graph) = (built_in("printf-table"), built_in("bar-graph"));
        prop_assert_eq!(losses(&table, &dress(printf_table())), "");
        prop_assert_eq!(losses(&table, &dress(printf_table().replace("99", "98"))), "rows");
        prop_assert_eq!(losses(&graph, &dress(bar_graph())), "");
        prop_assert_eq!(losses(&graph, &dress(bar_graph().replace("****", "***"))), "stars");
    }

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
