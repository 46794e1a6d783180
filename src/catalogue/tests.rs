//! Choosing assignments, and finding their programs among a student's files.

use super::{detect, select};
use crate::builtin;
use crate::locate::naming::keeps_rule;
use crate::locate::{locate, strays};
use crate::manifest::{Manifest, embedded, sample as manifest};
use crate::model::Submission;
use crate::source::tests::files;

fn minesweeper() -> Manifest {
    manifest("minesweeper", "file = 'Minesweeper_YI.java'\nclues = ['bomb', 'neighbo']")
}

fn program(class: &str, body: &str) -> String {
    format!("public class {class} {{ public static void main(String[] args) {{ {body}; }} }}")
}

/// The path and the class that are graded.
fn found(manifest: &Manifest, texts: &[(&str, &str)]) -> Option<String> {
    found_in(manifest, &Submission { files: files(texts), ..Submission::default() })
}

fn found_in(manifest: &Manifest, submission: &Submission) -> Option<String> {
    locate(manifest, submission).map(|work| format!("{} {}", work.target.path, work.class).trim().to_owned())
}

#[test]
fn initials_and_a_role_may_stand_anywhere_in_a_name() {
    let program = minesweeper().program;
    let allowed = "Minesweeper Minesweeper_AB MinesweeperAB AB_Minesweeper ABMinesweeper Minesweeper_abc MineSweeper_A \
        Minesweeper_JMcD Minesweeper_ABTester Minesweeper_AB_Driver MinesweeperTester_AB AB_MinesweeperDriver Minesweeper_AB-1";
    for name in allowed.split(' ') {
        assert!(keeps_rule(&program, &format!("{name}.java")), "{name}");
    }
    let others = "Homework7 MyMinesweeper MinesweeperGame Minesweeper_John Minesweeper2 Minesweper_AB Minesweepers Tester";
    for name in others.split(' ') {
        assert!(!keeps_rule(&program, &format!("{name}.java")), "{name}");
    }
    assert!(!keeps_rule(&program, "Minesweeper_AB.txt"));
}

#[test]
fn a_solution_is_run_and_not_its_tester() {
    let (solution, tester) =
        (program("Minesweeper_AB", "go()"), program("MinesweeperTester", "Minesweeper_AB.main(args)"));
    let apart = [("MinesweeperTester.java", tester.as_str()), ("Minesweeper_AB.java", &solution)];
    assert_eq!(found(&minesweeper(), &apart).unwrap(), "Minesweeper_AB.java Minesweeper_AB");
    let together = format!("{tester} {solution}");
    assert_eq!(found(&minesweeper(), &[("Main.java", &together)]).unwrap(), "Main.java Minesweeper_AB");
}

#[test]
fn a_driver_is_run_when_the_class_has_no_main() {
    let class = ("Minesweeper_AB.java", "class Minesweeper_AB { void play() { go(); } }");
    let other = program("Lab3", "go()");
    for name in ["Minesweeper_ABTester", "Driver", "Main"] {
        let (path, driver) = (format!("{name}.java"), program(name, "new Minesweeper_AB().play()"));
        let texts = [("Lab3.java", other.as_str()), class, (&path, &driver)];
        assert_eq!(found(&minesweeper(), &texts).unwrap(), format!("{path} {name}"));
    }
}

#[test]
fn the_likeliest_of_several_copies_is_graded() {
    let text = program("Minesweeper_AB", "go()");
    let copies = [
        ("Minesweeper.java", text.as_str()),
        ("old/Minesweeper_AB.java", &text),
        ("src/a/Minesweeper_AB.java", &text),
    ];
    assert_eq!(found(&minesweeper(), &copies).unwrap(), "src/a/Minesweeper_AB.java Minesweeper_AB");
    let beside_empty = [("Minesweeper_AB.java", ""), ("Minesweper_AB.java", &program("Game", "go()"))];
    assert_eq!(found(&minesweeper(), &beside_empty).unwrap(), "Minesweper_AB.java Game");
}

#[test]
fn a_misnamed_program_is_found_by_content_or_by_being_alone() {
    let (plain, telling) = (program("Lab3", "go()"), program("Hw7", "countBombs(neighbors)"));
    assert_eq!(
        found(&minesweeper(), &[("Lab3.java", &plain), ("Hw7.java", &telling)]).unwrap(),
        "Hw7.java Hw7"
    );
    assert_eq!(found(&minesweeper(), &[("Lab3.java", &plain)]).unwrap(), "Lab3.java Lab3");
    assert_eq!(
        found(&minesweeper(), &[("Lab3.java", &plain), ("Lab4.java", &program("Lab4", "go()"))]),
        None
    );
    assert_eq!(found(&minesweeper(), &[("notes.txt", "my class has a main method")]), None);
    assert_eq!(found(&minesweeper(), &[("Hw.txt", &plain)]).unwrap(), "Hw.txt Lab3");
}

#[test]
fn pasted_text_counts_only_when_no_file_is_attached() {
    let (pasted, attached) = (program("Minesweeper_AB", "go()"), program("Lab3", "go()"));
    let files = files(&[("Minesweeper_AB.java", &pasted), ("Lab3.java", &attached)]);
    let mut submission = Submission { files, ..Submission::default() };
    submission.files[0].pasted = true;
    assert_eq!(found_in(&minesweeper(), &submission).unwrap(), "Lab3.java Lab3");
    submission.files.pop();
    assert_eq!(found_in(&minesweeper(), &submission).unwrap(), "Minesweeper_AB.java Minesweeper_AB");
}

#[test]
fn a_class_is_found_by_its_methods() {
    let list = manifest(
        "linked-list",
        "file = 'List.java'\nentry = 'class'\nsignatures = ['void sort()', 'void reverse()']",
    );
    let node = ("ListNode.java", "class ListNode { int value() { return 1; } }");
    let test = ("ListTester.java", "class ListTester { void t() { new Chain().sort(); } }");
    let chain = ("Hw.java", "class Link {} class Chain { void sort() { go(); } void reverse() {} }");
    assert_eq!(found(&list, &[node, test, chain]).unwrap(), "Hw.java Chain");
    assert_eq!(found(&list, &[node, test]), None);
}

#[test]
fn compact_files_documents_and_other_languages_are_found() {
    let compact = ("Minesweeper_AB-1.java", "record Cell(int x) {} void main() { go(); }");
    assert_eq!(found(&minesweeper(), &[compact]).unwrap(), "Minesweeper_AB-1.java Minesweeper_AB1");
    let texts =
        [compact, ("README.md", "About my work"), ("table.csv", "i,arrayA[i]"), ("sum.py", "print(1)")];
    let trace = manifest("loop-trace", "file = 'Tracing_YI.txt'\nentry = 'document'\nclues = ['arraya']");
    assert_eq!(found(&trace, &texts).unwrap(), "table.csv");
    assert_eq!(found(&manifest("add", "file = 'add.py'"), &texts).unwrap(), "sum.py");
    let c = [("util.c", "int one() { return 1; }"), ("lab.c", "int main(void) {}")];
    assert_eq!(found(&manifest("add", "file = 'add.c'"), &c).unwrap(), "lab.c");
}

#[test]
fn an_alias_admits_its_language_and_other_classes_come_along() {
    let stats = manifest("stats", "file = 'Stats.java'\naliases = ['stats.py']\nothers = ['Square.java']");
    let (python, java) = (("stats.py", "print(1)"), program("Lab", "go()"));
    assert_eq!(found(&stats, &[("Lab.java", &java), python]).unwrap(), "stats.py");
    assert!(keeps_rule(&stats.program, "stats.py") && !keeps_rule(&stats.program, "stats.c"));
    let texts = [
        ("Stats.java", java.as_str()),
        ("Shapes.java", "class Square { Side s; }"),
        ("Side.java", "class Side {}"),
    ];
    let work = locate(&stats, &Submission { files: files(&texts), ..Submission::default() }).unwrap();
    assert_eq!(work.helpers.iter().map(|file| &file.path).collect::<Vec<_>>(), ["Shapes.java", "Side.java"]);
}

fn detected(texts: &[(&str, &str)]) -> Vec<String> {
    let submission = Submission { files: files(texts), ..Submission::default() };
    detect(&submission, None).unwrap().into_iter().map(|assignment| assignment.manifest.id).collect()
}

#[test]
fn in_a_set_no_assignment_takes_anothers_file() {
    let chatty = program("Minesweeper_AB", "print(\"duplicate index: the largest, maximum and average\")");
    let tester = program("Try", "Minesweeper_AB.main(duplicates, index, largest, maximum)");
    let texts = [("Minesweeper_AB.java", chatty.as_str()), ("Try.java", &tester), ("README.md", "My work")];
    assert_eq!(detected(&texts), ["minesweeper"]);
    let maze = "class Maze { void DFSearchPath() { go(); } } class List { void add() { go(); } }";
    assert_eq!(detected(&[("Maze.java", maze)]), ["maze"]);
}

#[test]
fn in_a_set_a_misnamed_file_needs_telling_content() {
    assert_eq!(
        detected(&[("Hw.java", &program("Hw", "countNeighbors(bombs, probability)"))]),
        ["minesweeper"]
    );
    assert!(detected(&[("Hw.java", &program("Hw", "go()"))]).is_empty());
}

/// The strays of an assignment that is graded in its set, and is not found.
fn unclaimed(id: &str, texts: &[(&str, &str)]) -> Vec<String> {
    let manifest = Manifest { in_set: true, ..builtin::load(id).unwrap().manifest };
    let submission = Submission { files: files(texts), ..Submission::default() };
    assert!(locate(&manifest, &submission).is_none());
    strays(&manifest, &submission).iter().map(|file| file.path.clone()).collect()
}

#[test]
fn a_program_that_no_assignment_claims_is_a_stray() {
    let texts = [
        ("Hw.java", &*program("Hw", "go()")),
        ("MaxInArray_AB.java", &program("MaxInArray_AB", "Tools.fill()")),
        ("Tools.java", "class Tools { static void fill() { go(); } public static void main() { fill(); } }"),
        ("old/MaxInArray.java", &program("MaxInArray", "go()")),
        ("Lab.java", &program("Lab", "countNeighbors(bombs, probability)")),
        ("Try.java", &program("Try", "MaxInArray_AB.main(args)")),
        ("README.md", "Homework 1"),
        ("hw.csv", "0,0\n1,0\n2,0\n3,0\n4,0\n"),
    ];
    assert_eq!(unclaimed("duplicate", &texts), ["Hw.java"]);
    assert_eq!(unclaimed("loop-trace", &texts), ["hw.csv"]);
    assert!(unclaimed("duplicate", &texts[1..]).is_empty());
}

#[test]
fn a_students_tests_are_no_strays_but_a_class_that_uses_another_may_be() {
    let texts = [
        ("Hw.java", "class Hw { List path; void DFSearchPath() { go(); } }"),
        ("List.java", "class List { void sort() { go(); } }"),
        ("Main.java", &program("Main", "new List().sort()")),
        ("MazeTest.java", &program("MazeTest", "new Maze().go()")),
        ("Checks.java", "class Checks { @Test void works() { go(); } }"),
    ];
    assert_eq!(unclaimed("maze", &texts), ["Hw.java"]);
    assert!(unclaimed("maze", &texts[1..]).is_empty());
}

#[test]
fn an_unknown_assignment_gets_the_nearest_name() {
    let message = |name| select(name, None).err().unwrap().to_string();
    assert!(message("minesweper").contains("did you mean `minesweeper`?"));
    assert!(message("Homework1").contains("did you mean `homework-1`?"));
    assert_eq!(message("zzz"), "there is no assignment `zzz`; `fairmark list` shows them all");
}

#[test]
fn every_built_in_assignment_loads_under_its_own_id() {
    for id in embedded::ids() {
        let assignment = builtin::load(id).unwrap();
        assert_eq!(assignment.manifest.id, id);
        assert!(!assignment.statement.is_empty(), "{id}");
    }
    assert_eq!(embedded::wanted().len(), embedded::ids().len());
}
