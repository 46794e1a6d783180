//! File names, encodings, project trees and pasted code.

use super::*;
use crate::intake::{decode, pasted};

#[test]
fn every_common_encoding_and_line_end_gives_the_same_text() {
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    let western = "// “Café” – José’s maze\nclass Maze {}\n";
    let saved = [
        format!("\u{feff}{western}").into_bytes(),
        western.replace('\n', "\r").into_bytes(),
        format!("{}\u{1a}", western.replace('\n', "\r\n")).into_bytes(),
        utf16(&format!("\u{feff}{western}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{western}"), u16::to_be_bytes),
        encoding_rs::WINDOWS_1252.encode(western).0.into_owned(),
    ];
    for bytes in saved {
        assert_eq!(decode(&bytes), western);
    }
    let chinese = "// 用深度优先搜索寻找迷宫的路径\nclass Maze {}\n";
    assert_eq!(decode(&encoding_rs::GBK.encode(chinese).0), chinese);
}

#[test]
fn names_are_mended_and_each_mend_is_noted() {
    for name in [
        "Maze (1).java",
        "Maze(2).java.txt",
        "Maze.java (1).txt",
        "Maze.JAVA",
        "HW_s_attempt_2025-03-04-10-00-00_Maze.java",
        "Maze.java.java",
        "Maze - Copy.java",
        "Maze",
        "Maze.zip",
    ] {
        let submission = read(&[(name, MAZE)]);
        assert_eq!((paths(&submission), names(&submission)), (vec![name], vec!["Maze.java"]));
        assert_eq!(submission.files[0].mends, [format!("{name} was read as Maze.java")]);
    }
    assert!(read(&[("Maze.java", MAZE)]).files[0].mends.is_empty());
    let marked = read(&[("Maze.java", &[b"\xef\xbb\xbf", MAZE].concat())]);
    assert_eq!(marked.files[0].mends, ["Maze.java had a byte-order mark, which was dropped"]);
}

#[test]
fn a_project_tree_gives_only_what_the_student_wrote() {
    let tree = [
        "hw/src/Maze.java",
        "hw/src/._Maze.java",
        "hw/src/module-info.java",
        "hw/.history/Maze.java",
        "__MACOSX/Maze.java",
        "hw/bin/Maze.class",
    ];
    let submission = read(&tree.map(|path| (path, MAZE)));
    assert_eq!(paths(&submission), ["hw/src/Maze.java"]);
    assert!(submission.problems.is_empty());
}

#[test]
fn a_submission_without_source_says_what_it_holds() {
    assert_eq!(
        read(&[("Maze.class", b"")]).problems,
        ["compiled code (Maze.class) came without its .java source"]
    );
    assert_eq!(read(&[("Maze.docx", b"")]).problems, ["no source file was handed in, only Maze.docx"]);
}

#[test]
fn pasted_code_is_read_however_the_editor_marked_it_up() {
    let entries = [
        "<p>Hi, here it is:</p>\n<p>class A {</p>\n<p>&nbsp; boolean b = 1 &lt; 2 &amp;&amp; &quot;x&quot; != null;</p>\n<p>}</p><p>Thanks!</p>",
        "<br><div><span style=\"color: red\">class</span> A {<br />\n\u{a0} boolean b = 1 &#60; 2 &amp;&amp; “x” != null;<br>}</div>",
        "<pre><code>class A {\n  boolean b = 1 &lt; 2 &amp;&amp; \"x\" != null;\n}</code></pre>",
        "class A {\n  boolean b = 1 < 2 && \"x\" != null;\n}",
    ];
    for html in entries {
        let files = pasted::files(html);
        assert_eq!(files.len(), 1);
        assert_eq!(files[0].text, "class A {\n  boolean b = 1 < 2 && \"x\" != null;\n}\n", "{html}");
        assert!(files[0].pasted && files[0].name == "A.java");
    }
}

#[test]
fn pasted_code_keeps_its_generics_its_quotations_and_its_closing_comment() {
    let java = "class A<B> {\n  String s = \"a “b” }\"; // it’s {\n}\n/* * .\n */\n";
    assert_eq!(pasted::files(java)[0].text, java);
}

#[test]
fn several_pasted_files_are_parted() {
    let files = pasted::files(
        "<pre>public class A {}\nclass Helper {}\nB.java:\nimport java.util.*;\npublic class B {}\npublic class C {}</pre>",
    );
    let parted: Vec<_> = files.iter().map(|file| (file.name.as_str(), file.text.trim())).collect();
    let expected = [
        ("A.java", "public class A {}\nclass Helper {}"),
        ("B.java", "import java.util.*;\npublic class B {}"),
        ("C.java", "public class C {}"),
    ];
    assert_eq!(parted, expected);
}

#[test]
fn a_helper_above_a_public_class_does_not_join_two_files() {
    let files = pasted::files("class Node {}\npublic class A {}\npublic class B {}\n");
    assert_eq!(files.iter().map(|file| file.name.as_str()).collect::<Vec<_>>(), ["A.java", "B.java"]);
}

#[test]
fn a_pasted_table_keeps_its_rows() {
    let files = pasted::files(
        "<table><tr><td><p>0</p></td><td><p>1</p></td></tr>\n<tr><td>2</td><td>3</td></tr></table>",
    );
    assert_eq!(files[0].text, "0 | 1 |\n2 | 3 |\n");
}
