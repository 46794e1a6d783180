//! The edits that are proposed for small programs.

use super::*;
use crate::model::{SourceFile, Unit};

fn file(members: &str) -> SourceFile {
    let (path, text) = ("Sum.java".to_owned(), format!("class Sum {{\n{members}\n}}\n"));
    SourceFile { name: path.clone(), path, text, ..SourceFile::default() }
}

/// The second line of each copy, the likeliest first.
fn copies(members: &str) -> Vec<String> {
    let files = [file(members)];
    let line = |edit: LogicEdit| patched(&files[0], &[edit.patch]).text.lines().nth(1).unwrap().to_owned();
    logic_edits(&files, "", None).into_iter().map(line).collect()
}

/// The copy that the first mend makes, for an error at the `^` in `members`.
fn first_mend(members: &str, code: &str, message: &str) -> String {
    let (line, text) = members.lines().enumerate().find(|(_, text)| text.contains('^')).unwrap();
    let column = text.chars().position(|sign| sign == '^').unwrap() as u32 + 1;
    let files = [file(&members.replace('^', ""))];
    let complaint = Complaint { file: &files[0], line: line as u32 + 2, column, code, message };
    patched(&files[0], &compile_mends(&complaint, &files)[0]).text
}

#[test]
fn what_is_nearly_always_a_slip_is_tried_first() {
    for (wrong, right) in [
        ("void f(int[] a) { for (int i = 0; i <= a.length; i++) a[i] = 0; }", "i < a.length"),
        ("int f() { return (int) Math.random() * 6; }", "(int) (Math.random() * 6)"),
        ("boolean f(String s) { return s == \"y\"; }", "s.equals(\"y\")"),
        ("int size; Sum(int size) { size = size; }", "this.size = size"),
        ("double f(int sum, int n) { return sum / n; }", "(double) sum / n"),
    ] {
        assert!(copies(wrong)[0].contains(right), "{wrong}: {}", copies(wrong)[0]);
    }
}

#[test]
fn a_name_is_replaced_only_by_one_that_would_compile() {
    let all = copies("int own; static final int N = 3; static void f(int a, int b, String s) { a = b; }");
    assert!(all.iter().any(|copy| copy.contains("a = N;")));
    assert!(
        !all.iter().any(|copy| ["N = b;", "a = own;", "a = s;"].iter().any(|bad| copy.contains(bad))),
        "{all:#?}"
    );
}

#[test]
fn the_copy_with_every_edit_is_java_with_the_same_lines() {
    let files = [file(
        "int f(int[] a) {\n int s = 0; // sum\n for (int i = 1; i < a.length\n - 1; i++) s += a[i];\n return s; }",
    )];
    let edits = logic_edits(&files, "", None);
    let switched = Switched::new(&files, &edits);
    let unit = Unit { path: files[0].path.clone(), text: files[0].text.clone() };
    let text = &switched.overlay(&[unit])[0].text;
    assert!((0..edits.len()).all(|edit| switched.choice(edit).is_some()) && text.contains("EditSwitch"));
    assert!(!crate::source::Outline::of(text).has_errors(), "{text}");
    assert_eq!(text.lines().count(), files[0].text.lines().count());
}

#[test]
fn a_brace_is_put_where_the_indentation_lost_it() {
    let members = "  void f() {\n    if (true) {\n      g();\n    h();\n  }^";
    assert!(first_mend(members, "premature.eof", "").contains("g(); }\n"));
}

#[test]
fn curly_quotes_within_a_string_are_left_alone() {
    let mended = first_mend("String s = ^“it’s” + \"“ok”\";", "illegal.char", "");
    assert!(mended.contains("\"it’s\" + \"“ok”\""), "{mended}");
}

#[test]
fn a_missing_return_gives_the_variable_that_was_worked_out() {
    let mended = first_mend("int f(int n) { int sum = 0; sum += n; ^}", "missing.ret.stmt", "");
    assert!(mended.contains("return sum;"), "{mended}");
}
