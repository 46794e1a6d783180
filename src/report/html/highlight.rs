//! Colours source by its words alone, which serves Java, Python, C and C++, and code that does not compile.

use std::sync::LazyLock;

use maud::{Markup, html};
use regex::Regex;

use crate::model::{clip, pattern};
use crate::report::plain;
use crate::source::Language;

const MOST_COLUMNS: usize = 500;
const KEYWORDS: &str = "abstract|assert|auto|bool|boolean|break|byte|case|catch|char|class|const|continue|\
    default|do|double|else|enum|extends|false|final|finally|float|for|if|implements|import|instanceof|int|\
    interface|long|namespace|new|null|nullptr|package|private|protected|public|record|return|short|sizeof|\
    static|struct|super|switch|template|this|throw|throws|true|try|typedef|unsigned|using|var|void|while";
const PYTHON_KEYWORDS: &str = "False|None|True|and|as|assert|break|class|continue|def|del|elif|else|except|\
    finally|for|from|global|if|import|in|is|lambda|not|or|pass|raise|return|try|while|with|yield";
/// The classes of the page's style, in the order of a pattern's groups: comment, string, keyword, number, type.
const CLASSES: [&str; 5] = ["c", "s", "k", "n", "t"];

fn tokens(comments: &str, keywords: &str) -> Regex {
    let strings = r#"(?s:""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
    pattern(&format!(
        r"({comments})|({strings})|(?-u:\b)(?:({keywords})(?-u:\b)|([0-9][0-9A-Za-z_.]*)|([A-Z][0-9A-Za-z_]*))"
    ))
}

/// The markup of each of the first `most` lines.
pub(super) fn lines(name: &str, text: &str, most: usize) -> Vec<Markup> {
    static BRACES: LazyLock<Regex> = LazyLock::new(|| tokens(r"//.*|(?s:/\*.*?\*/)", KEYWORDS));
    static PYTHON: LazyLock<Regex> = LazyLock::new(|| tokens("#.*", PYTHON_KEYWORDS));
    let shown: Vec<String> = text.lines().take(most).map(|line| clip(&plain(line), MOST_COLUMNS)).collect();
    let text = shown.join("\n");
    let syntax =
        Language::of(name).map(|language| if language == Language::Python { &PYTHON } else { &BRACES });
    let mut lines = vec![Markup::default()];
    let mut write = |piece: &str, class: Option<&str>| {
        for (place, part) in piece.split('\n').enumerate() {
            lines.extend((place > 0).then(Markup::default));
            let markup = html! { @if let Some(class) = class { i.(class) { (part) } } @else { (part) } };
            lines.last_mut().expect("there is a first line").0.push_str(&markup.0);
        }
    };
    let mut done = 0;
    for token in syntax.iter().flat_map(|syntax| syntax.captures_iter(&text)) {
        let whole = token.get_match();
        write(&text[done..whole.start()], None);
        write(
            whole.as_str(),
            token.iter().skip(1).zip(CLASSES).find_map(|(group, class)| group.map(|_| class)),
        );
        done = whole.end();
    }
    write(&text[done..], None);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_over_two_lines_is_closed_on_each_and_markup_stays_text() {
        let lines = lines("A.java", "/* if\n<b> */ int x = \"//<\";", 9);
        let lines: Vec<&str> = lines.iter().map(|line| line.0.as_str()).collect();
        let second =
            r#"<i class="c">&lt;b&gt; */</i> <i class="k">int</i> x = <i class="s">&quot;//&lt;&quot;</i>;"#;
        assert_eq!(lines, [r#"<i class="c">/* if</i>"#, second]);
    }
}
