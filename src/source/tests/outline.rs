//! What an outline finds.

use proptest::prelude::*;

use super::scraps;
use crate::source::Outline;

const SAMPLE: &str = r#"package hw.one;
import java.util.*;
import static java.lang.Math.abs;
/** Header. */
public class Game<T> extends Base {
    class Cell {}
    Game(int size) {}
    @Override
    public static java.util.List<int[]> find(final int grid[][], Map.Entry<T, Cell> entry, String... rest) {
        Helper.go(); // class Fake {}
        System.out.printf("new Quoted()");
        return new Finder() { void inner() {} }.all();
    }
}
/* closing */
"#;

#[test]
fn lists_what_a_file_declares() {
    let outline = Outline::of(SAMPLE);
    assert!(!outline.has_errors());
    assert_eq!(outline.package_name(), "hw.one");
    let imports: Vec<_> =
        outline.imports.iter().map(|import| (import.path.as_str(), import.is_static)).collect();
    assert_eq!(imports, [("java.util.*", false), ("java.lang.Math.abs", true)]);
    let types: Vec<_> = outline.types.iter().map(|class| (class.name.as_str(), class.is_top_level)).collect();
    assert_eq!(types, [("Game", true), ("Cell", false)]);
    assert_eq!(outline.types[0].parent.as_deref(), Some("Base"));
    let find = &outline.methods[0];
    assert_eq!(find.parameters, ["int[][]", "Entry", "String[]"]);
    assert_eq!((find.returns.as_str(), find.is_static, find.line), ("List", true, 9));
    assert_eq!(find.annotations, ["Override"]);
    assert_eq!((find.owner.as_deref(), outline.methods[1].owner.as_deref()), (Some("Game"), None));
    assert_eq!(outline.constructors[0].parameters, ["int"]);
}

#[test]
fn comments_and_strings_are_not_code() {
    let outline = Outline::of(SAMPLE);
    let foreign: Vec<&str> = outline.foreign_types.iter().map(String::as_str).collect();
    assert_eq!(foreign, ["Base", "Finder", "Helper", "Map", "Override", "String", "System", "java"]);
    assert_eq!(outline.comments.len(), 3);
    assert_eq!(outline.comments[2].text, "/* closing */");
    let printf = outline.calls.iter().find(|call| call.name == "printf").unwrap();
    assert_eq!((printf.receiver.as_deref(), printf.line), (Some("System.out"), 11));
}

#[test]
fn finds_the_mains_of_java_25() {
    let compact = Outline::of(
        "import module java.base;\nint n = 3;\nvoid main() { IO.println(n); }\nrecord P(int x) {}",
    );
    assert!(compact.is_compact());
    let instance = Outline::of("class A { void main() { } int main(int x) { return x; } }");
    assert!(!instance.is_compact());
    assert_eq!(instance.mains().count(), 1);
}

#[test]
fn a_syntax_error_spares_the_rest() {
    for broken in ["int x = 1", "foo(;", "if (x { y(); }", "String s = \"open;", "{"] {
        let text = format!(
            "class A {{\n void f() {{ {broken}\n }}\n public static void main(String[] a) {{ g(); }}\n}}"
        );
        let outline = Outline::of(&text);
        assert!(outline.has_errors(), "{broken}");
        assert!(outline.identifiers.contains("A"), "{broken}");
        assert!(outline.identifiers.contains("main"), "{broken}");
    }
    assert_eq!(Outline::of("class A { void f() { int x = 1 } void main() {} }").mains().count(), 1);
}

#[test]
fn deep_nesting_needs_no_deep_stack() {
    let depth = 20_000;
    let nested = |open: &str, close: &str| format!("{}1{}", open.repeat(depth), close.repeat(depth));
    let read = move || {
        for value in
            [nested("(", ")"), nested("f(", ")"), nested("", ".g()"), nested("", "+1"), nested("(", "")]
        {
            let outline = Outline::of(&format!("class A {{ void main() {{}} int x = {value}; }}"));
            assert!(outline.identifiers.contains("main"));
        }
    };
    std::thread::scope(|scope| {
        std::thread::Builder::new().stack_size(256 * 1024).spawn_scoped(scope, read).unwrap();
    });
}

proptest! {
    #![proptest_config(crate::seeded::cases(96))]

    #[test]
    fn every_span_lies_in_the_text(text in scraps()) {
        let outline = Outline::of(&text);
        for node in outline.nodes() {
            prop_assert!(text.get(node.span()).is_some());
            prop_assert_eq!(node.line() as usize, text[..node.span().start].matches('\n').count() + 1);
            prop_assert!(node.children().all(|child| child.parent().is_some_and(|parent| parent.span() == node.span())));
        }
    }
}
