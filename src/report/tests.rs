//! Made-up results that show every kind of evidence, and what the renderers make of them.

use std::path::Path;

use super::style::unpainted;
use super::*;
use crate::model::*;

/// Text that would do harm in a terminal, a page, a sheet or a workflow's log.
const HOSTILE: &str =
    "=1+1\x1b[2J\u{9b}\r\n::error::x\n  ::warning::y ##[error]z <script>a()</script>]]>\0\u{ffff}";
const FILE: &str = "Board_SS.java";

fn check(id: &str, outcome: Outcome, finding: Option<Finding>) -> CheckResult {
    let max_points = Points::from(2.5);
    CheckResult {
        id: id.to_owned(),
        kind: if id.starts_with("rule.") { Kind::Rule } else { Kind::Behavior },
        outcome,
        points: if outcome.is_lost() { Points::ZERO } else { max_points },
        max_points,
        message: finding.as_ref().map(Finding::message).unwrap_or_default(),
        title: format!("does what {id} asks"),
        hint: (outcome == Outcome::Fail).then(|| "Look at the bounds of each loop.".to_owned()),
        finding,
        overridden: None,
    }
}

fn report(student: &str, checks: Vec<CheckResult>) -> Report {
    let mut report = Report {
        student: student.to_owned(),
        name: Some("Sam Sample".to_owned()),
        assignment: "board".to_owned(),
        status: Status::Graded,
        score: None,
        max_score: checks.iter().map(|check| check.max_points).sum(),
        late_days: 0,
        needs_review: false,
        runs: 3,
        checks,
        files: vec![FILE.to_owned()],
        notes: Vec::new(),
        problem: None,
        marking: Marking::default(),
        slip: None,
    };
    report.tally();
    report
}

fn results(submissions: Vec<Report>) -> Results {
    Results { format: RESULTS_FORMAT, seed: Seed::DEFAULT, guards: Vec::new(), submissions }
}

fn figure(caption: &str, rows: &[&str], marked: &[(usize, usize)]) -> Figure {
    let rows = rows.iter().map(|row| (*row).to_owned()).collect();
    Figure {
        caption: caption.to_owned(),
        style: FigureStyle::Mines,
        rows,
        marked: marked.to_vec(),
        colours: Vec::new(),
    }
}

fn source(text: &str) -> [SourceFile; 1] {
    [SourceFile { path: FILE.to_owned(), text: text.to_owned(), ..SourceFile::default() }]
}

fn at_line(line: u32) -> Location {
    Location { file: FILE.to_owned(), line }
}

fn troubled() -> Report {
    let diagonal =
        Finding { case: Some("2x3".to_owned()), ..Finding::new("diagonal neighbours are left out") };
    let shown = (diagonal.clone().detail("row 2, column 2 shows 0, but it has 1 neighbouring bomb"))
        .input("2 3 0.2")
        .diff("* 1 0\n1 1 0\n", "* 1 0\n1 0 0\n")
        .figure(figure("expected", &["*10", "110"], &[]))
        .figure(figure("yours", &["*10", "100"], &[(1, 1)]))
        .snippet("count(board, 1, 1); // should be 1")
        .at(at_line(3));
    let again = Finding { case: Some("9x9".to_owned()), ..diagonal.detail("row 4, column 1 shows 1") };
    let checks = vec![
        check("rule.header", Outcome::Fail, Some(Finding::new("the header gives no date").at(at_line(1)))),
        check("board.compiles", Outcome::Pass, None),
        check("board.size", Outcome::Review, Some(Finding::new("the size is unclear").output("2 by 3?"))),
        check("board.counts", Outcome::Fail, Some(shown)),
        check("board.edges", Outcome::Fail, Some(again)),
        check("board.density", Outcome::Blocked, None),
    ];
    Report { notes: vec!["The file was read as UTF-16.".to_owned()], ..report("sample01", checks) }
}

fn hostile() -> Report {
    let finding = Finding { case: Some(HOSTILE.to_owned()), ..Finding::new(HOSTILE) }
        .detail(HOSTILE)
        .input(HOSTILE)
        .diff("a", HOSTILE)
        .output(HOSTILE)
        .snippet(HOSTILE)
        .figure(figure(HOSTILE, &[HOSTILE], &[(0, 1), (9, 999)]))
        .at(Location { file: HOSTILE.to_owned(), line: 1 });
    let mut report = report(HOSTILE, vec![check("board.counts", Outcome::Fail, Some(finding))]);
    (report.name, report.notes) = (Some(HOSTILE.to_owned()), vec![HOSTILE.to_owned()]);
    report.files.push(HOSTILE.to_owned());
    let text = || HOSTILE.to_owned();
    report.marking = Marking {
        comments: vec![LineComment {
            location: at_line(1),
            code: None,
            text: text(),
            deduction: Points::ZERO,
        }],
        adjustments: vec![ScoreAdjustment { change: Points::ZERO, to: None, reason: text() }],
        edits: vec![SourceEdit { file: text(), reason: text(), diff: text() }],
        queries: vec![StaffQuery { id: text(), message: text() }],
    };
    report
}

fn replay() -> Replay {
    Replay::for_student(Seed::DEFAULT, false, false)
}

fn course() -> Course<'static> {
    static PARTS: std::collections::BTreeMap<String, String> = std::collections::BTreeMap::new();
    Course { title: "Sample class", parts: &PARTS }
}

fn class_page(results: &Results) -> String {
    index(results, &Overview { course: &course(), notices: &[], student_comments: &[], sections: &[] })
}

#[test]
fn every_format_reads_as_its_snapshot() {
    let (reports, files) = ([troubled()], source("// Sam Sample\nclass Board_SS {\n\tint count;\n}\n"));
    let formats = [
        ("text", unpainted(&terminal(&reports, &files, &replay()))),
        ("github", github(&reports, &files, &replay(), |file| Some(format!("hw,1/{file}")))),
        ("github-summary", github_summary(&reports)),
        ("gradescope", gradescope(&reports, &files)),
        ("junit", junit(&results(reports.to_vec()), &replay())),
    ];
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(Path::new(env!("CARGO_MANIFEST_DIR")).join("snapshots/formats"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| formats.iter().for_each(|(name, text)| insta::assert_snapshot!(*name, text)));
}

#[test]
fn no_format_passes_on_a_control_code() {
    let (reports, files) = ([hostile()], source(HOSTILE));
    let class = results(reports.to_vec());
    let our_styles = regex::Regex::new(r"\x1b\[[0-9]+m").unwrap();
    let texts = [
        our_styles.replace_all(&terminal(&reports, &files, &replay()), "").into_owned(),
        github(&reports, &files, &replay(), |file| Some(file.to_owned())),
        gradescope(&reports, &files),
        feedback(&course(), &reports, &files, &replay()),
        summary(&reports),
        class_page(&class),
        grades_csv(&class),
        json(&class),
        junit(&class, &replay()),
    ];
    for text in texts {
        assert!(text.contains("script"), "the hostile text is missing from {text}");
        assert!(!text.contains(|code: char| code.is_control() && !"\n\t".contains(code)), "{text:?}");
    }
}

#[test]
fn student_text_is_never_a_workflow_command() {
    let log = github(&[hostile()], &source(HOSTILE), &replay(), |file| Some(file.to_owned()));
    let commands: Vec<&str> = log.lines().filter(|line| line.trim_start().starts_with("::")).collect();
    assert_eq!(commands.len(), 2, "{commands:#?}");
    assert!(commands[0].starts_with("::error file==1+1␛[2J<U+009B>␍ %3A%3Aerror%3A%3Ax"), "{}", commands[0]);
    assert_eq!(commands[1], "::notice title=Score::0 / 2.5");
    assert!(!log.contains("##["));
}

#[test]
fn student_text_cannot_break_the_xml() {
    let xml = junit(&results(vec![hostile()]), &replay());
    let mut reader = quick_xml::Reader::from_str(&xml);
    let mut elements = Vec::new();
    loop {
        match reader.read_event().unwrap() {
            quick_xml::events::Event::Eof => break,
            quick_xml::events::Event::Start(element) => elements.push(format!("{:?}", element.name())),
            _ => {}
        }
    }
    assert_eq!(elements.len(), 5, "{elements:?}");
    assert!(!xml.contains('\u{ffff}') && !xml.contains("]]>"));
}

#[test]
fn student_text_is_never_markup() {
    for page in [
        feedback(&course(), &[hostile()], &source(HOSTILE), &replay()),
        class_page(&results(vec![hostile()])),
    ] {
        assert!(page.contains("&lt;script&gt;a()") && !page.contains("<script>a()"));
    }
}

#[test]
fn json_keeps_the_very_text() {
    let class = results(vec![hostile()]);
    assert_eq!(serde_json::from_str::<Results>(&json(&class)).unwrap(), class);
}

#[test]
fn the_sheet_sums_a_set_and_holds_no_formula() {
    let first = Report { name: Some("@x;=y".to_owned()), late_days: 2, ..report("=1+1", troubled().checks) };
    let second = Report { assignment: "maze".to_owned(), ..first.clone() };
    let unlucky = |report: &Report| Report { student: "s2".to_owned(), name: None, ..report.clone() };
    let error = Report { status: Status::Error, score: None, ..unlucky(&second) };
    assert_eq!(
        grades_csv(&results(vec![first.clone(), second, unlucky(&first), error])),
        "student,name,status,score,max_score,late_days,needs_review,board,maze\n\
         '=1+1,'@x;'=y,graded,10,30,2,true,5,5\n\
         s2,,error,,30,2,true,5,\n"
    );
}

#[test]
fn gradescope_gets_no_score_for_what_a_fault_of_ours_struck() {
    let struck = Report { status: Status::Error, score: None, ..missing("maze") };
    let page: serde_json::Value = serde_json::from_str(&gradescope(&[struck, troubled()], &[])).unwrap();
    let scores = [&page, &page["tests"][0], &page["tests"][2]].map(|part| part.get("score").is_some());
    assert_eq!(scores, [false, false, true]);
}

#[test]
fn the_class_page_warns_only_when_nearly_everyone_fails() {
    let class = |failing: usize| {
        let outcome = |number| if number < failing { Outcome::Fail } else { Outcome::Pass };
        let student =
            |number| report(&format!("s{number}"), vec![check("board.size", outcome(number), None)]);
        class_page(&results((0..10).map(student).collect()))
    };
    assert!(class(8).contains("Nearly everyone fails board.size"));
    assert!(!class(7).contains("Nearly everyone"));
}

#[test]
fn the_class_page_stays_light_for_1200_students() {
    let mut checks = troubled().checks;
    checks.extend((0..34).map(|number| check(&format!("board.c{number}"), Outcome::Pass, None)));
    let class = (0..1200).map(|number| report(&format!("sample{number:04}"), checks.clone()));
    let size = class_page(&results(class.collect())).len();
    assert!(size < 1_300_000, "{size} bytes");
}

fn missing(part: &str) -> Report {
    Report {
        assignment: part.to_owned(),
        status: Status::Missing,
        problem: Some(format!("{part}.java was not found; hw.zip is damaged")),
        ..report("sample01", vec![check("board.compiles", Outcome::Blocked, None)])
    }
}

#[test]
fn the_tables_of_a_set_list_a_student_who_handed_in_nothing_once() {
    let rows = |reports| class_page(&results(reports)).matches("<th><a ").count();
    assert_eq!(rows(vec![missing("maze"), missing("snake")]), 1);
    assert_eq!(rows(vec![missing("maze"), troubled()]), 3);
}

#[test]
fn a_reason_that_the_parts_of_a_set_share_is_given_once() {
    assert_eq!(
        summary(&[missing("maze"), missing("snake")]),
        "Score: 0 / 5. 2 assignments not found.\n\
         Nothing to grade for maze, snake: hw.zip is damaged"
    );
    let partly = summary(&[missing("maze"), troubled()]);
    assert!(partly.contains("for maze: maze.java was not found; hw.zip is damaged"), "{partly}");
}
