//! Ways of dressing up output that must not change how it reads.

use proptest::prelude::*;
use proptest::sample::select;

const BANNERS: [&str; 5] = [
    "",
    "Welcome!",
    "=== 100 numbers from 1 to 1000 ===\n",
    "Lab 3, part 2, by A. Sample (v1.5, 2024-11-05)",
    "************\n*  ARRAYS  *\n************",
];
const FRAMES: [(&str, &str); 5] = [("", ""), ("    ", "  "), ("| ", " |"), ("║ ", " ║"), (">>> ", "")];
const COLOURS: [(&str, &str); 2] = [("", ""), ("\x1b[1;33m", "\x1b[0m")];

#[derive(Clone, Debug)]
pub struct Disguise {
    above: &'static str,
    below: &'static str,
    frame: (&'static str, &'static str),
    colour: (&'static str, &'static str),
    space: &'static str,
    line_end: &'static str,
    shouts: bool,
}

pub fn any_disguise() -> impl Strategy<Value = Disguise> {
    let banners = (select(&BANNERS[..]), select(&BANNERS[..]));
    let spacing = (select(&[" ", "  ", "\u{a0}"][..]), select(&["\n", "\r\n", "\n\n"][..]));
    (banners, select(&FRAMES[..]), select(&COLOURS[..]), spacing, any::<bool>()).prop_map(
        |((above, below), frame, colour, (space, line_end), shouts)| Disguise {
            above,
            below,
            frame,
            colour,
            space,
            line_end,
            shouts,
        },
    )
}

impl Disguise {
    /// For a document, whose columns a frame or wider spaces would change.
    pub fn unframed(self) -> Self {
        Self { frame: FRAMES[0], space: " ", ..self }
    }

    pub fn apply(&self, text: &str) -> String {
        let text = if self.shouts { text.to_uppercase() } else { text.to_owned() }.replace(' ', self.space);
        let Self { above, below, frame, colour, line_end, .. } = self;
        let dress = |line: &str| format!("{}{}{line}{}{}{line_end}", frame.0, colour.0, colour.1, frame.1);
        format!("{above}\n{}{below}\n", text.lines().map(dress).collect::<String>())
    }
}
