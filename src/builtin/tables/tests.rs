//! The two tables in many disguises.

use std::path::Path;

use proptest::prelude::*;

use super::{bar_graph, printf_table};
use crate::kinds::output::cases::Outputs;
use crate::kinds::output::compare::tests::verdict;
use crate::kinds::plan::Plan;
use crate::manifest::folder::Folder;
use crate::model::Verdict;

fn built_in(id: &str) -> Plan {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("graders").join(id);
    Plan::read(Folder::on_disk(&path, &path)).unwrap()
}

/// The nouns of the checks that an output does not pass.
fn losses(plan: &Plan, actual: &str) -> String {
    let expected = plan.of_kind::<Outputs>().cases[0].output.as_deref().unwrap();
    let lost = plan
        .of_kind::<Outputs>()
        .checks
        .iter()
        .filter(|check| !matches!(verdict(&check.comparison, expected, actual), Verdict::Right));
    lost.filter_map(|check| check.id.split('.').nth(1)).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_built_in_tables_expect_what_their_references_print() {
    assert_eq!(built_in("printf-table").of_kind::<Outputs>().cases[0].output, Some(printf_table()));
    assert_eq!(built_in("bar-graph").of_kind::<Outputs>().cases[0].output, Some(bar_graph()));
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

}
