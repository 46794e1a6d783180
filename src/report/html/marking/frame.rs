//! What stays on the screen round every page, and the files that it loads.

use maud::{DOCTYPE, Markup, html};

use super::MarkingPages;
use crate::report::html::frame::SHARED_STYLE;
use crate::report::plain_line;

/// Each with its address, which is also what a page gives as its tab.
const TABS: [(&str, &str); 6] = [
    ("./", "To do"),
    ("groups", "Groups"),
    ("similar", "Similar"),
    ("rubric", "Rubric"),
    ("history", "History"),
    ("upload", "Upload"),
];
const KEYS: [(&str, &str); 11] = [
    ("n", "the next student who needs you"),
    ("j k", "the next student in the list, and the one before"),
    ("/", "search"),
    ("m", "mark the next item"),
    ("p f", "pass or fail the first open review; accept or turn down a slip; dismiss or confirm a pair"),
    ("c", "comment on a line; ↓ picks from earlier comments, Alt with ↑ or ↓ moves it"),
    ("a", "adjust the score"),
    ("u", "undo"),
    ("Enter", "save the field"),
    ("Esc", "leave the field"),
    ("?", "these keys"),
];

/// The media type and the text of the style sheet or script at this address.
pub fn asset(route: &str) -> Option<(&'static str, &'static str)> {
    let text = match route {
        "page.css" => SHARED_STYLE,
        "marking.css" => include_str!("marking.css"),
        "comments.js" => include_str!("script/comments.js"),
        "dom.js" => include_str!("script/dom.js"),
        "drafts.js" => include_str!("script/drafts.js"),
        "keys.js" => include_str!("script/keys.js"),
        "main.js" => include_str!("script/main.js"),
        "saving.js" => include_str!("script/saving.js"),
        "server.js" => include_str!("script/server.js"),
        "students.js" => include_str!("script/students.js"),
        "view.js" => include_str!("script/view.js"),
        _ => return None,
    };
    Some((if route.ends_with(".css") { "text/css" } else { "text/javascript" }, text))
}

impl MarkingPages<'_> {
    pub(super) fn frame(&self, tab: &str, title: &str, body: &Markup) -> String {
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (plain_line(&format!("{title} · {}", self.course.title))) }
                    link rel="icon" href="data:,";
                    link rel="stylesheet" href="page.css";
                    link rel="stylesheet" href="marking.css";
                    script type="module" src="main.js" {}
                }
                body {
                    div #bar {
                        b { (plain_line(self.course.title)) }
                        nav #tabs { @for (place, name) in TABS { a href=(place) aria-current=[(place == tab).then_some("page")] { (name) } } }
                        span #status role="status" {}
                        span.quiet title="Your decisions bear this name. Give another with --author." { (plain_line(self.author)) }
                        button #undo { "Undo " kbd { "u" } }
                        button #show-keys { "Keys " kbd { "?" } }
                    }
                    div #troubles role="alert" {}
                    (sidebar())
                    main #view tabindex="-1" { (body) }
                    dialog #keys {
                        h2 { "Keys" }
                        table { @for (keys, effect) in KEYS { tr { td { @for key in keys.split(' ') { kbd { (key) } " " } } td { (effect) } } } }
                        form.buttons method="dialog" { button { "Close" } }
                    }
                    dialog #preview {
                        div {}
                        form.buttons method="dialog" { button.primary value="apply" autofocus { "Apply" } button { "Cancel" } }
                    }
                }
            }
        };
        page.into_string()
    }
}

/// The script fills it, from [`MarkingPages::listing`].
fn sidebar() -> Markup {
    html! {
        aside #sidebar aria-label="Students" {
            div.filters {
                input #search type="search" aria-label="Search students" placeholder="Search students  /" autocomplete="off";
                select #only aria-label="Show" {
                    option value="" { "Everyone" } option value="open" { "To do" } option value="late" { "Late" }
                    option value="slip" { "With a slip" } option value="ungraded" { "Not graded" }
                }
                select #section aria-label="Section" hidden { option value="" { "All sections" } }
                select #part aria-label="Part" hidden { option value="" { "All parts" } }
                p { span #progress {} button #next { "Next " kbd { "n" } } }
                span.meter.pass { i #done style="width:0" {} }
            }
            nav #students {}
        }
    }
}
