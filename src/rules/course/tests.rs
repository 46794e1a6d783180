//! What a course can require and forbid, on code that only seems to use it too.

use super::usage::judge;
use crate::manifest::{CourseRule, sample};
use crate::rules::{Code, Verdict};
use crate::source::tests::work;

/// `members` are those of a class whose `main` calls `f`.
fn verdict(rule: &CourseRule, members: &str) -> &'static str {
    let text = format!(
        "import java.util.ArrayList; import java.util.Arrays; import static java.lang.Math.pow;
         class A {{ public static void main(String[] args) {{ for (;;) f(1); }} {members} }}"
    );
    match judge(rule, &Code::of(&sample("a", "file = 'A.java'"), &work(&[("A.java", &text)]))) {
        Verdict::Right => "kept",
        Verdict::Wrong(_) => "broken",
        Verdict::Doubtful(_) => "doubtful",
    }
}

#[test]
fn recursion_counts_only_where_a_method_that_runs_reaches_itself() {
    let rule = CourseRule { requires: vec!["recursion".into()], ..CourseRule::default() };
    for (expected, members) in [
        ("kept", "static int f(int n) { return n < 1 ? 0 : f(n - 1); }"),
        (
            "kept",
            "static int f(int n) { return f(n, 0); } static int f(int n, int a) { return A.f(n - 1, a); }",
        ),
        ("kept", "static int f(int n) { return g(n); } static int g(int n) { return f(n); }"),
        ("kept", "A next; int f(int n) { return next.f(n); }"),
        ("broken", "static int f(int n) { return f(n, 0); } static int f(int n, int a) { return a; }"),
        ("broken", "static int f(int n) { return n; } static int g(int n) { return g(n); }"),
        ("broken", "Other other; int f(int n) { /* f(n) */ return other.f(n) + super.f(n); }"),
        ("doubtful", "static int f(int n) { return f(\"\"); } static int f(String s) { return 0; }"),
    ] {
        assert_eq!(verdict(&rule, members), expected, "{members}");
    }
}

#[test]
fn what_is_forbidden_is_found_in_a_method_and_its_helpers_but_not_in_names_like_it() {
    for (forbidden, expected, members) in [
        ("loop", "kept", "void f(int n) { String s = \"while (true) {}\"; }"),
        ("loop", "broken", "void f(int n) { g(); } void g() { do {} while (true); }"),
        ("break", "kept", "void f(int n) { while (n > 0) switch (n) { case 1: break; } }"),
        ("break", "broken", "void f(int n) { switch (n) { case 1: while (n > 0) break; } }"),
        ("ArrayList", "kept", "void f(int n) {}"),
        ("ArrayList", "broken", "void f(int n) { Object o = new ArrayList<>(); }"),
        ("Stack", "kept", "class Stack {} void f(int n) { new Stack(); }"),
        ("Stack", "broken", "class Stack {} void f(int n) { new java.util.Stack<A>(); }"),
        ("java.util.*", "broken", "void f(int n) { Arrays.toString(new int[0]); }"),
        ("Arrays.sort", "broken", "void f(int[] a) { java.util.Arrays.sort(a); }"),
        ("Arrays.sort", "kept", "void f(int[] a) { sort(a); Arrays.fill(a, 0); } void sort(int[] a) {}"),
        ("Math.pow", "broken", "void f(int n) { pow(n, 2); }"),
        ("String.contains", "broken", "void f(String s) { s.contains(\"\"); }"),
        ("String.contains", "kept", "void f(ArrayList<A> s) { s.contains(null); }"),
        ("reverse()", "broken", "void f(int n) { new StringBuilder().append(n).reverse(); }"),
        ("stream", "broken", "void f(int[] a) { Arrays.stream(a).sum(); }"),
        ("instanceof", "broken", "boolean f(Object a) { return a instanceof A b; }"),
    ] {
        let rule =
            CourseRule { forbids: vec![forbidden.into()], within: vec!["f".into()], ..CourseRule::default() };
        assert_eq!(verdict(&rule, members), expected, "{forbidden}: {members}");
    }
}
