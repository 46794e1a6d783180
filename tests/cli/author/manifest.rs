//! The schema of `grader.toml`, and errors in one.

use std::fs;

use predicates::prelude::*;
use predicates::str::contains;

use super::run;
use crate::support::{checkout, folder};

const OPENING: &str =
    "format = 1\nid = 'g'\n[program]\nfile = 'A.java'\n[[case]]\nname = 'small'\noutput = 'mean 1'\n";

#[test]
fn the_committed_schema_is_current() {
    let committed = fs::read_to_string(checkout("docs/grader.schema.json")).unwrap();
    run(&checkout(""), "schema").success().stdout(committed);
}

#[test]
fn an_error_gives_its_line_and_the_nearest_valid_name() {
    for (ending, line, advice) in [
        ("stdn = '1'", 8, "did you mean `stdin`?"),
        ("stdin-file = 'grader.tml'", 8, "did you mean `grader.toml`?"),
        ("stdin-file = '../secret'", 8, "within the grader's folder"),
        ("[[case]]\nname = 'small'", 9, "another case has this name"),
        ("[[case]]\nname = 'new'", 9, "fairmark snapshot g --accept"),
        (
            "[[case]]\nname = 'r'\nstdin = '{cont}'\ndraw.count = { int = [1, 2] }",
            10,
            "did you mean `count`?",
        ),
        ("[[check]]\nid = 'a'\ncases = [\n'smal']", 11, "did you mean `small`?"),
        ("[[check]]\nid = 'rule.heder'", 9, "did you mean `rule.header`?"),
        ("[[check]]\nid = 'a'\npoints = -1", 10, "points must be a number from 0"),
        ("[[check]]\nid = 'a'\ncompare.by = 'token'", 10, "did you mean `tokens`?"),
        ("[[check]]\nid = 'a'\ncompare = { by = 'exact', tolerance = 1 }", 10, "does not apply"),
        ("[[check]]\nid = 'a'\ncompare.label = ['total']", 8, "no number under this label"),
        ("[compare]\nby = 'regex'\npattern = '('", 10, "unclosed group"),
        ("[[check]]\nid = 'a'\nmethod = 'max'", 10, "declare it as Java does"),
        ("[[check]]\nid = 'a'\nmethod = 'int f(int n)'\ncalls = [['x']]", 11, "does not fit `int n`"),
        ("[[check]]\nid = 'a'\nneeds = ['a']", 10, "unknown earlier check `a`"),
        ("[[check]]\nid = 'a'\ncount = 3", 10, "`count` does not apply to a check of output"),
        ("[limits]\ncpu-seconds = 0", 9, "more than 0"),
    ] {
        let home = folder(&[("g/grader.toml", &format!("{OPENING}{ending}"))]);
        run(home.path(), "show g")
            .code(2)
            .stderr(contains(format!("grader.toml:{line}: ")).and(contains(advice)));
    }
}

#[test]
fn a_later_format_is_refused_and_a_windows_file_is_read() {
    let home = folder(&[("grader.toml", &OPENING.replace("format = 1", "format = 2"))]);
    run(home.path(), "show .").code(2).stderr(contains("needs a newer fairmark"));
    let wide = format!("\u{feff}{}", OPENING.replace('\n', "\r\n"));
    fs::write(
        home.path().join("grader.toml"),
        wide.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    )
    .unwrap();
    run(home.path(), "show .").success().stdout(contains("g.small"));
}

#[test]
fn a_program_key_that_could_never_match_is_refused() {
    for (key, advice) in [
        ("others = ['src/B.java']", "without its folder"),
        ("signatures = ['int max(int[])']", "declare it as Java does"),
    ] {
        let home = folder(&[("grader.toml", &OPENING.replace("[[case]]", &format!("{key}\n[[case]]")))]);
        run(home.path(), "show .").code(2).stderr(contains("grader.toml:5: ").and(contains(advice)));
    }
}

#[test]
fn a_manifest_pasted_from_a_page_can_be_exported() {
    let home = folder(&[("g/grader.toml", &OPENING.replace(" = ", "\u{a0}= "))]);
    run(home.path(), "export g --out copy").success().stdout(contains("1 of the 1 points"));
}

#[test]
fn a_check_that_needs_a_lost_one_is_not_judged() {
    let checks = "[[check]]\nid = 'first'\n[[check]]\nid = 'second'\nneeds = ['first']\n";
    let manifest = OPENING.replace("A.java", "a.py") + checks;
    let home = folder(&[("g/grader.toml", &manifest), ("a.py", "print('mean 2')")]);
    run(home.path(), "check -a g a.py --format json")
        .code(1)
        .stdout(contains("not judged, because g.first failed"));
}
