//! Several of a course's own graders as one set.

use std::fs;

use predicates::str::contains;

use super::{main_class, run};
use crate::support::folder;

#[test]
fn a_folder_of_graders_has_one_total_and_a_second_assignment_is_refused() {
    let manifest = |id: &str, output: u32| {
        format!(
            "format = 1\nid = '{id}'\nprogram.file = 'Main.java'\ncase = [{{ name = 'a', output = '{output}' }}]"
        )
    };
    let printing = |value: u32| main_class(&format!("System.out.println({value});"));
    let home = folder(&[
        ("labs/week1/grader.toml", &manifest("week1", 1)),
        ("labs/week2/grader.toml", &manifest("week2", 2)),
        ("fairmark.toml", "format = 1\n[labs.limits]\nsteps = 5000"),
        ("class/both/Week_1/Main.java", &printing(1)),
        ("class/both/Week_2/Main.java", &printing(2)),
        ("class/first/week1/Main.java", &printing(1)),
    ]);
    run(home.path(), "grade class -a labs/week1 -a labs/week2 --out out")
        .code(2)
        .stderr(contains("-a is given more than once"));
    run(home.path(), "grade class -a ./labs/ --out out --jobs 1").success();
    let grades = fs::read_to_string(home.path().join("out/grades.csv")).unwrap();
    let totals: Vec<Vec<&str>> =
        grades.lines().skip(1).map(|row| row.split(',').skip(3).take(2).collect()).collect();
    assert_eq!(totals, [["2", "2"], ["1", "2"]], "{grades}");
}
