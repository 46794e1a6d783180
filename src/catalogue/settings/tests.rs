//! What a settings file changes, and what is said about its mistakes.

use anyhow::Result;
use proptest::prelude::*;

use crate::builtin;
use crate::manifest::{Choice, Manifest, Setting};
use crate::model::{BadInput, Kind, Points};
use crate::rules;

/// Minesweeper, with checks and options that these tests fix, under these settings.
fn configured(settings: impl AsRef<[u8]>) -> Result<Manifest> {
    let mut assignment = builtin::load("minesweeper")?;
    let manifest = &mut assignment.manifest;
    manifest.checks = rules::SHARED[..2].iter().map(|rule| rule.check(1.0.into())).collect();
    for (noun, kind, points) in
        [("board", Kind::Behavior, 6.0), ("counts", Kind::Behavior, 12.0), ("bonus", Kind::Extra, 2.0)]
    {
        let mut check = rules::SHARED[0].check(points.into());
        (check.id, check.kind) = (format!("minesweeper.{noun}"), kind);
        manifest.checks.push(check);
    }
    let option = |value, choices: &[&str]| Setting {
        value,
        choices: choices.iter().map(|word| word.to_string()).collect(),
        help: String::new(),
    };
    manifest.options = [
        ("exact-count".to_owned(), option(Choice::Flag(true), &[])),
        ("edges".to_owned(), option(Choice::Word("either".into()), &["either", "wrapped"])),
    ]
    .into();
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("fairmark.toml");
    std::fs::write(&path, settings)?;
    std::fs::create_dir_all(folder.path().join("graders/own"))?;
    std::fs::write(folder.path().join("graders/own/grader.toml"), "format = 1\nid = 'lab-3'")?;
    let mut assignments = [assignment];
    super::apply(Some(&path), None, &mut assignments)?;
    Ok(assignments[0].manifest.clone())
}

fn points(settings: &str) -> Vec<f64> {
    let manifest = configured(format!("format = 1\n[minesweeper]\n{settings}")).unwrap();
    manifest.checks.iter().map(|check| check.points.into()).collect()
}

#[test]
fn a_total_scales_the_checks_that_are_not_set() {
    assert_eq!(points("points = 10"), [0.5, 0.5, 3.0, 6.0, 1.0]);
    assert_eq!(points("checks.counts = 2"), [1.0, 1.0, 6.0, 2.0, 2.0]);
    assert_eq!(
        points("points = 20\nchecks = { minesweeper.counts = 4, 'rule.header' = 2 }"),
        [2.0, 2.0, 12.0, 4.0, 2.0]
    );
}

#[test]
fn switching_a_rule_keeps_the_total() {
    assert_eq!(points("rules.header = false"), [2.0, 6.0, 12.0, 2.0]);
    assert_eq!(points("rules.printf = true"), [0.67, 0.66, 6.0, 12.0, 2.0, 0.67]);
    assert_eq!(points("rules = { header = false, file-name = false }"), [6.67, 13.33, 2.0]);
    assert_eq!(points("rules = { header = false, file-name = false, printf = true }"), [6.0, 12.0, 2.0, 2.0]);
    let beside_set = "rules.printf = true\n[arrays.rules]\nheader = false\nfile-name = false\nprintf = false";
    assert_eq!(points(beside_set), [6.0, 12.0, 2.0, 2.0]);
}

#[test]
fn options_and_limits_change_and_an_assignment_overrules_its_set() {
    let settings = "format = 1\n[minesweeper]\noptions = { exact-count = false, edges = 'wrapped' }\n\
        limits.cpu-seconds = 9\n[arrays]\nlimits = { cpu-seconds = 2.5, threads = 3 }\nrules.header = false\n[lab-3]\npoints = 5";
    let manifest = configured(settings).unwrap();
    assert_eq!((manifest.flag("exact-count"), manifest.word("edges")), (false, "wrapped"));
    assert_eq!((manifest.limits.cpu_seconds, manifest.limits.threads), (9.0, 3));
    assert_eq!(manifest.limits.steps, builtin::load("minesweeper").unwrap().manifest.limits.steps);
    assert!(manifest.checks.iter().all(|check| check.id != "rule.header"));
}

#[test]
fn a_mistake_gets_its_line_and_the_nearest_name() {
    let mistakes = [
        ("[minesweper]", "unknown assignment `minesweper`; did you mean `minesweeper`?"),
        ("minesweeper.point = 3", "unknown key `point`; did you mean `points`?"),
        ("minesweeper.exact-count = false", "`exact-count` belongs under [minesweeper.options]"),
        ("minesweeper.options.exact_count = false", "did you mean `exact-count`?"),
        ("minesweeper.options.exact-count = 'no'", "expected a boolean"),
        ("minesweeper.options.edges = 'wraped'", "did you mean `wrapped`?"),
        ("minesweeper.limits.cpu-second = 1", "did you mean `cpu-seconds`?"),
        ("minesweeper.limits.cpu-seconds = -1", "a limit must be more than 0"),
        ("minesweeper.checks.count = 1", "did you mean `counts`?"),
        ("minesweeper.rules.heading = false", "did you mean `header`?"),
        ("minesweeper.points = nan", "points must be a number"),
        ("minesweeper = { points = 5, checks.counts = 6 }", "the total is 5, but the checks are given 6"),
        ("arrays.rules.heder = false", "did you mean `header`?"),
        ("minesweeper = 3", "`minesweeper` must be a table"),
    ];
    for (mistake, advice) in mistakes {
        let error = configured(format!("format = 1\n\n{mistake}\n")).unwrap_err();
        let message = error.to_string();
        assert!(
            error.is::<BadInput>() && message.contains("fairmark.toml:3: ") && message.contains(advice),
            "{message}"
        );
    }
}

#[test]
fn a_username_with_dots_needs_no_quotes() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "format = 1\n[maze.extensions]\njo.van.doe = 2\njo.doe = 1").unwrap();
    let policy = super::late_policy(file.path(), "maze", &[builtin::load("maze").unwrap()]).unwrap();
    let days =
        [("jo.doe", 1), ("jo.van.doe", 2)].map(|(id, days)| (id.to_owned(), super::Extension::Days(days)));
    assert_eq!(policy.extensions, days.into());
}

#[test]
fn the_format_is_checked_before_anything_else() {
    assert!(configured("format = 2\nnew = 1").unwrap_err().to_string().contains("needs a newer fairmark"));
    assert!(configured("[minesweeper]").unwrap_err().to_string().contains("must begin with `format = 1`"));
}

#[test]
fn a_file_pasted_from_a_page_and_saved_by_notepad_reads_the_same() {
    let text = "\u{feff}format = 1\r\n[minesweeper]\r\npoints =\u{a0}7\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        assert_eq!(configured(bytes).unwrap().max_score(), Points::from(7.0));
    }
}

proptest! {
    #![proptest_config(crate::seeded::cases(96))]

    #[test]
    fn any_total_is_met_exactly(hundredths in 0..100_000u32, header in any::<bool>(), printf in any::<bool>()) {
        let total = f64::from(hundredths) / 100.0;
        let settings = format!("format = 1\n[minesweeper]\npoints = {total}\nrules = {{ header = {header}, printf = {printf} }}");
        prop_assert_eq!(configured(settings).unwrap().max_score(), Points::from(total));
    }

    #[test]
    fn any_other_text_is_taken_or_is_bad_input(line in "(minesweeper|arrays)\\.(points|limits\\.steps|rules|checks\\.board) = (-?[0-9]{1,22}|\\PC{0,6})") {
        let error = configured(format!("format = 1\n{line}")).err();
        prop_assert!(error.is_none_or(|error| error.is::<BadInput>()));
    }
}
