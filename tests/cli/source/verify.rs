//! `fairmark verify`, on a small grader of a TA's own.

use std::fs;

use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;
use tempfile::TempDir;

use crate::support::{BINARY, checkout, fairmark, folder};

const SOLUTION: &str = r#"public class Sign {
    public static void main(String[] args) {
        int number = new java.util.Scanner(System.in).nextInt();
        System.out.println(sign(number));
    }

    static String sign(int number) {
        if (number > 0) return "plus";
        return "other";
    }
}
"#;

/// A course folder whose grader, `sign`, tries 5 and -5 but never 0 or 1.
fn course() -> TempDir {
    let course = folder(&[("Sign.java", SOLUTION), ("plus.txt", "5\n"), ("minus.txt", "-5\n")]);
    let new = "new sign --solution Sign.java --input plus.txt minus.txt --compare tokens --no-added-inputs";
    fairmark().current_dir(&course).args(new.split(' ')).assert().success();
    course
}

fn write(course: &TempDir, name: &str, text: &str) {
    let path = course.path().join("sign").join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

fn verify(course: &TempDir, args: &[&str]) -> Assert {
    fairmark().current_dir(course).arg("verify").args(args).assert()
}

#[test]
fn a_program_must_lose_exactly_what_it_declares() {
    let course = course();
    write(&course, "programs/backwards/Sign.java", &SOLUTION.replace("> 0", "< 0"));
    verify(&course, &[]).code(1).stdout(contains("backwards: it has no entry in verdicts.toml"));
    write(&course, "verdicts.toml", "format = 1\n[programs.backwards]\nloses = ['sign.ends']\n");
    let surprises = contains("sign.ends should be lost, but passed").and(contains("should pass, but failed"));
    verify(&course, &["sign"]).code(1).stdout(surprises);
    let actual = verify(&course, &["sign", "--actual"]).success().get_output().stdout.clone();
    write(&course, "verdicts.toml", &String::from_utf8(actual).unwrap());
    verify(&course, &["sign"]).success().stdout("ok   sign: 2 of 2 programs graded as declared\n");
    write(&course, "verdicts.toml", "format = 1\n[programs.backwards]\nloses = ['sign.end']\n");
    verify(&course, &["sign"])
        .code(2)
        .stderr(contains("verdicts.toml:3: unknown check `sign.end`; did you mean `sign.ends`?"));
}

#[test]
fn survivors_are_listed_until_they_are_declared_harmless() {
    let course = course();
    let listed = contains("4 mutants: 2 caught, 0 harmless, 2 survived; raw 50.0%, adjusted 50.0%")
        .and(contains("\"solution/sign: (number > 0) => (number >= 0)").and(contains("# Sign.java:8")));
    verify(&course, &["sign", "--mutants"]).success().stdout(listed);

    write(&course, "solution/Sign.java", &SOLUTION.replace("number > 0", "number>0 // why\n"));
    let harmless = r#"format = 1
        [[harmless]]
        why = "0 is never asked about"
        mutants = [
            'solution/sign: (number > 0) => (number >= 0)',
            'solution/main: gone => dropped',
        ]"#;
    write(&course, "harmless.toml", harmless);
    let adjusted = contains("2 caught, 1 harmless, 1 survived; raw 50.0%, adjusted 66.7%");
    let stale = contains("\"solution/main: gone => dropped\": there is no such mutant");
    verify(&course, &["sign", "--mutants"]).code(1).stdout(adjusted.and(stale));
}

#[test]
fn outside_a_checkout_there_is_nothing_to_verify() {
    let empty = folder(&[]);
    verify(&empty, &["minesweeper"]).code(2).stderr(contains("not in the binary"));
    verify(&empty, &[]).code(2).stderr(contains("there is no grader here"));
}

/// Every fixture program has its longest statement sought in the binary.
#[test]
fn no_java_solution_is_embedded_in_the_binary() {
    let read = |path: &str| {
        let files = walkdir::WalkDir::new(checkout(path)).into_iter().flatten();
        let java = files.filter(|file| file.path().extension().is_some_and(|extension| extension == "java"));
        java.map(|file| String::from_utf8_lossy(&fs::read(file.path()).unwrap()).into_owned())
            .collect::<Vec<_>>()
    };
    let starters: Vec<String> = fs::read_dir(checkout("graders"))
        .unwrap()
        .flatten()
        .flat_map(|grader| read(&format!("graders/{}/starter", grader.file_name().display())))
        .collect();
    assert_eq!(starters.len(), read("graders").len(), "only starter files may be Java in graders/");
    let is_own = |line: &&str| line.ends_with(';') && !starters.iter().any(|starter| starter.contains(line));
    let statements = |text: &str| {
        let longest = text.lines().filter(is_own).max_by_key(|line| line.len())?;
        (longest.len() > 60).then(|| regex::escape(longest))
    };
    let sought: Vec<String> = read("fixtures").iter().filter_map(|text| statements(text)).collect();
    assert!(sought.len() >= 18);
    let binary = fs::read(BINARY).unwrap();
    let found = regex::bytes::Regex::new(&sought.join("|")).unwrap().find(&binary);
    assert_eq!(found.map(|found| String::from_utf8_lossy(found.as_bytes())), None);
}
