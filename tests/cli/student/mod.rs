//! The student's commands, the formats for CI, and the pages.

#[cfg(target_os = "linux")]
mod browser;
mod check;
#[cfg(target_os = "linux")]
mod ci;
mod editor;
mod help;
mod pages;
mod project;

use std::path::Path;

use assert_cmd::assert::Assert;

use crate::support::fairmark;

const FILE: &str = "MaxInArray_SS.java";

const RIGHT: &str = r#"// Author: Sam Sample
// Finds the largest of 100 random numbers.
// Date: 2026-09-01. Java 17.
public class MaxInArray_SS {
    public static void main(String[] args) {
        int[] values = new int[100];
        int largest = 0;
        for (int i = 0; i < values.length; i++) {
            values[i] = 1 + (int) (Math.random() * 1000);
            largest = Math.max(largest, values[i]);
        }
        System.out.println("The largest is " + largest);
    }
}
"#;

/// A TA's solution to an assignment of their own.
const HELLO: &str = "public class Hello { public static void main(String[] a) { System.out.println(7); } }";

/// The program with a fault: it reports the last value.
fn wrong() -> String {
    RIGHT.replace("Math.max(largest, values[i])", "values[i]")
}

/// Runs fairmark in a folder, with arguments split as a shell would.
fn run(folder: &Path, arguments: &str) -> Assert {
    fairmark().current_dir(folder).args(shlex::split(arguments).unwrap()).assert()
}

fn stdout(assert: Assert) -> String {
    String::from_utf8(assert.get_output().stdout.clone()).unwrap()
}
