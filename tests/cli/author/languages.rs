//! Graders for Python, C and C++, on a machine without a JDK.

use std::path::Path;

use assert_cmd::assert::Assert;
use predicates::str::contains;

use crate::support::{fairmark, folder};

fn without_jdk(home: &Path, line: &str) -> Assert {
    fairmark().current_dir(home).env("JAVA_HOME", "nowhere").args(line.split_whitespace()).assert()
}

#[test]
fn results_are_compared_across_languages_in_any_wording_and_layout() {
    let python = "a = int(input('First: '))\nb = int(input('Second: '))\nprint('Mean:', (a + b) / 2)\nprint('*' * a)\n";
    let c = r#"#include <stdio.h>
        int main(void) { int a, b; printf("a, b? "); scanf("%d %d", &a, &b);
            for (int i = 0; i < a; i++) putchar('*');
            printf("\nhalfway is %.2f\n", (a + b) / 2.0); }"#;
    let cpp = r#"#include <stdio.h>
        int main() { int a, b; scanf("%d %d", &a, &b);
            for (int i = 0; i < a; i++) putchar('*');
            printf("\nMean: %d\n", (a + b) / 2); }"#;
    let again = "while True:\n    a, b = map(int, input('Both: ').split())\n    print('*' * a)\n    print((a + b) / 2)\n    \
                 if input('Again? (y/n) ') != 'y': break\n";
    let home = folder(&[
        ("mean.py", python),
        ("mean.c", c),
        ("mean.cpp", c),
        ("in/a.txt", "3\n8\n"),
        ("in/b.txt", "5\n7\n"),
        ("class/again/mean.py", again),
        ("class/c/mean.c", c),
        ("class/whole/mean.cpp", cpp),
    ]);
    without_jdk(home.path(), "new g --solution mean.py mean.c mean.cpp --input in").success();
    without_jdk(home.path(), "grade class -a ./g --out out").success();
    let grades = std::fs::read_to_string(home.path().join("out/grades.csv")).unwrap();
    let scores: Vec<&str> = grades.lines().skip(1).map(|row| row.split(',').nth(3).unwrap()).collect();
    let results = std::fs::read_to_string(home.path().join("out/results.json")).unwrap();
    assert_eq!(scores, ["12", "12", "7"], "{results}");
    without_jdk(home.path(), "check class/again -a ./g").success();
}

#[test]
fn python_is_graded_with_its_random_numbers_seeded() {
    let dice = "import random\nprint([random.randint(1, 6) for _ in range(int(input()))])\n";
    let home = folder(&[("dice.py", dice), ("five/dice.py", &dice.replace('6', "5")), ("many.txt", "20")]);
    without_jdk(home.path(), "new g --solution dice.py --input many.txt --no-added-inputs")
        .success()
        .stderr(contains("depends on chance"));
    without_jdk(home.path(), "check g/solution -a ./g").stdout(contains("Every check passed"));
    without_jdk(home.path(), "check five -a ./g").stdout(contains("going by the solution's random numbers"));
}
