//! The class page and the feedback pages, as a browser shows them.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{HELLO, RIGHT, run, wrong};
use crate::support::folder;

const MARKUP: &str = "<img src=x onerror=alert(1)>";

/// Three students, of whom one has markup in their name, source and output.
fn graded_class() -> TempDir {
    let marked_up = wrong().replace("The largest", &format!("{MARKUP} The largest"));
    let unfinished = RIGHT.replace("Sam Sample", "Ann Other").replace("= 0;\n", "= 0\n");
    let class = folder(&[
        ("class/s10/MaxInArray_SS.java", RIGHT),
        ("class/s9 é/MaxInArray_SS.java", &unfinished),
        (&format!("class/{MARKUP}/MaxInArray_SS.java"), &marked_up),
    ]);
    run(class.path(), "grade class -a max-in-array --out out --allow-unjailed").success();
    class
}

/// What a function's body returns in a copy of the page, in a narrow window.
fn in_browser(page: &Path, body: &str) -> Value {
    // Without its policy the page could run injected markup, so only escaping protects it here.
    let html = fs::read_to_string(page).unwrap().replace("Content-Security-Policy", "none");
    let probe = format!("<script>document.title = JSON.stringify((() => {{ {body} }})())</script>");
    let scratch = folder(&[("page.html", &html.replace("</body>", &format!("{probe}</body>")))]);
    let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
        --disable-component-update --disable-sync --window-size=500,800 --user-data-dir=profile --dump-dom";
    let is_root = Command::new("id").arg("-u").output().unwrap().stdout == b"0\n";
    let mut chromium = Command::new("chromium");
    chromium.current_dir(&scratch).args(flags.split_whitespace()).args(is_root.then_some("--no-sandbox"));
    let shown =
        chromium.arg(scratch.path().join("page.html")).output().expect("chromium is not on PATH").stdout;
    let shown = String::from_utf8(shown).unwrap();
    let title = shown.split_once("<title>").and_then(|(_, rest)| rest.split_once("</title>")).unwrap().0;
    serde_json::from_str(&html_escape::decode_html_entities(title)).unwrap_or_else(|_| panic!("{title}"))
}

#[test]
fn each_student_has_a_page_of_their_own_that_the_index_links_to() {
    let class = graded_class();
    let out = class.path().join("out");
    let index = fs::read_to_string(out.join("index.html")).unwrap();
    let links = regex::Regex::new(r#"<th><a href="([^"]+)""#).unwrap();
    let pages: Vec<String> = links
        .captures_iter(&index)
        .map(|link| fs::read_to_string(out.join(link[1].replace("%20", " "))).unwrap())
        .collect();
    assert_eq!(pages.len(), 3);
    assert_eq!(pages.iter().filter(|page| page.contains("Ann Other")).count(), 1);
    assert_eq!(pages.iter().filter(|page| page.contains("s10")).count(), 1);
    assert!(pages.iter().chain([&index]).all(|page| !page.contains("<img") && !page.contains("http:")));
}

#[test]
fn a_replay_command_asks_for_the_grader_and_settings_but_gives_no_path_of_the_tas() {
    let slow = HELLO.replace("System.out", "for (int i = 0; i < 5000; i++); System.out");
    let home = folder(&[
        ("Hello.java", HELLO),
        ("class/s1/Hello.java", &slow.replace('7', "8")),
        ("private/points.toml", "format = 1\n[hello]\npoints = 5\n"),
        ("private/limits.toml", "format = 1\n[hello]\nlimits.steps = 1000\n"),
    ]);
    run(home.path(), "new private/hello --solution Hello.java").success();
    let command = |config: &str| {
        run(home.path(), &format!("grade class -a private/hello --config {config} --out out --junit"))
            .success();
        // The pages are made again from the folder alone.
        run(home.path(), "review out").success();
        let [page, xml] = ["out/feedback/s1.html", "out/junit.xml"]
            .map(|name| fs::read_to_string(home.path().join(name)).unwrap());
        let command = page.split_once("<code>fairmark ").unwrap().1.split_once('<').unwrap().0;
        assert!(page.contains("your copy of the course's grader") && xml.contains(command), "{page}{xml}");
        assert!(!page.contains("private") && !xml.contains("private"));
        command.to_owned()
    };
    assert!(!command("private/points.toml").contains("--config"));
    let filled_in = command("private/limits.toml")
        .replace("path/to/grader", "../../private/hello")
        .replace("path/to/fairmark.toml", "../../private/limits.toml");
    run(&home.path().join("class/s1"), &filled_in).success().stdout(contains("it returned").not());
}

#[test]
#[ignore = "needs chromium"]
fn in_a_browser_the_table_sorts_and_searches_and_nothing_overflows() {
    let class = graded_class();
    let index = in_browser(
        &class.path().join("out/index.html"),
        "const shown = () => [...document.querySelectorAll('.roster tbody tr')]
             .filter((row) => row.offsetHeight).map((row) => row.cells[0].innerText.trim());
         const [student, score] = document.querySelectorAll('.roster thead button');
         student.click();
         const byName = shown();
         score.click();
         score.click();
         const bestFirst = shown();
         search.value = 'S9 E';
         search.dispatchEvent(new Event('input'));
         return [byName, bestFirst, shown(), document.images.length, document.body.scrollWidth > innerWidth];",
    );
    assert_eq!(index, json!([[MARKUP, "s9 é", "s10"], ["s10", MARKUP, "s9 é"], ["s9 é"], 0, false]));

    let feedback = in_browser(
        &class.path().join("out/feedback/s9 é.html"),
        "const line = document.querySelector(document.querySelector('.card a').hash);
         return [line.textContent.trim(), line.nextSibling.className, document.body.scrollWidth > innerWidth];",
    );
    assert_eq!(feedback, json!(["int largest = 0", "remark fail", false]));
}
