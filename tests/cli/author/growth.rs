//! How the count of steps grows with the input.

use predicates::str::contains;

use super::{graded, run};
use crate::support::{check_named, folder, not_passed};

const LINE: &str = "import java.util.*;
public class Line {
    List<Integer> items = new LinkedList<>();
    void add(int item) { items.add(item); }
    int take() { return items.remove(0); }
    int size() { return items.size(); }
    static int distinct(int[] a) { Set<Integer> seen = new HashSet<>(); for (int x : a) seen.add(x); return seen.size(); }
}";
const MANIFEST: &str = "format = 1\nid = 'g'\nprogram.file = 'Line.java'
class = { methods = ['void add(int item)', 'int take()'], observers = ['int size()'] }
[[check]]\nid = 'adds'\nsequence = ['add']\ncount = 3
[[check]]\nid = 'counts'\nmethod = 'static int distinct(int[] a)'\ncount = 5
[[check]]\nid = 'quick'\nneeds = ['adds']\ngrowth = 'constant'\nsequence = ['add', 'take']\nobserve = ['size']\nlargest = 1024
[[check]]\nid = 'linear'\nneeds = ['counts']\ngrowth = 'n'\nmethod = 'static int distinct(int[] a)'\nlargest = 1024
draw.a = { int = [0, 999999], length = 'n' }";

#[test]
fn loops_and_the_librarys_work_both_count_in_the_students_copy() {
    let home = folder(&[("g/grader.toml", MANIFEST), ("g/solution/Line.java", LINE)]);
    run(home.path(), "snapshot g --accept").success();
    run(home.path(), "export g --out copy").success();
    let student = |edits: &[(&str, &str)]| {
        let text = edits.iter().fold(LINE.to_owned(), |text, (old, new)| text.replace(old, new));
        graded(&home.path().join("copy"), "Line.java", &text)
    };
    let wasteful = [("items.add(item);", "for (int i = 0; i < 50; i++) size(); items.add(size(), item);")];
    assert_eq!(not_passed(&student(&wasteful)), [""; 0]);

    let result =
        student(&[("LinkedList", "ArrayList"), ("for (int x : a)", "Arrays.sort(a); for (int x : a)")]);
    assert_eq!(not_passed(&result), ["g.quick", "g.linear"]);
    let message = |id| check_named(&result, id)["message"].as_str().unwrap();
    assert!(message("g.quick").starts_with("take takes more than constant time: for n = 4, 16,"), "{result}");
    assert!(message("g.linear").starts_with("distinct takes more than linear time"), "{result}");

    let result = student(&[
        ("return items.size()", "int n = 0; for (int x : items) n++; return n"),
        ("seen.size()", "0"),
    ]);
    let outcomes = ["g.quick", "g.linear"].map(|id| check_named(&result, id)["outcome"].clone());
    assert_eq!(outcomes, ["fail", "blocked"]);
}

#[test]
fn a_growth_that_cannot_be_judged_is_refused() {
    for (old, new, advice) in [
        ("needs = ['counts']", "", "under `needs`"),
        ("length = 'n'", "length = 9", "no argument grows"),
        ("growth = 'n'", "growth = 'linear'", "unknown value `linear`"),
        ("growth = 'n'", "growth = 'log n'", "in the solution, distinct takes more than log n time"),
    ] {
        let home = folder(&[("grader.toml", &MANIFEST.replace(old, new)), ("solution/Line.java", LINE)]);
        run(home.path(), "snapshot --accept").code(2).stderr(contains(advice));
    }
}
