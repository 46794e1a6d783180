//! The rules that any assignment may declare by their ids.

use super::code::Code;
use super::{Verdict, arrays, comments, header, printf, signatures, stack};
use crate::locate::naming;
use crate::manifest::Check;
use crate::model::{Finding, Kind, Points};
use crate::source::Language;

pub struct Rule {
    pub id: &'static str,
    title: &'static str,
    hint: &'static str,
    pub(super) judge: fn(&Code<'_>) -> Verdict,
}

pub const SHARED: [Rule; 8] = [
    Rule {
        id: "rule.file-name",
        title: "has the file name that the assignment gives",
        hint: "Rename the file, and its class with it.",
        judge: file_name,
    },
    Rule {
        id: "rule.header",
        title: "opens with a header comment",
        hint: "Above the class, give your name, what the program does, the date and the Java version.",
        judge: header::judge,
    },
    Rule {
        id: "rule.method-comments",
        title: "has a comment on each method",
        hint: "Say in a short sentence above each method what it does.",
        judge: comments::judge,
    },
    Rule {
        id: "rule.printf",
        title: "formats its output with printf",
        hint: "System.out.printf(\"%5d\", value) prints a number in a field five wide.",
        judge: printf::judge,
    },
    Rule {
        id: "rule.no-extra-array",
        title: "makes no second array or collection",
        hint: "Work within the one array.",
        judge: arrays::judge,
    },
    Rule {
        id: "rule.no-package",
        title: "has no package line",
        hint: "Delete the package line from each file.",
        judge: no_package,
    },
    Rule {
        id: "rule.signatures",
        title: "declares each method as the assignment does",
        hint: "Copy each method's name, parameters and return type exactly.",
        judge: signatures::judge,
    },
    Rule {
        id: "rule.uses-stack",
        title: "uses a stack",
        hint: "Push what you will come back to on a stack, and pop it to go back.",
        judge: stack::judge,
    },
];

impl Rule {
    /// The check that a manifest declares for it.
    pub fn check(&self, points: Points) -> Check {
        let hint = Some(self.hint.to_owned());
        Check { hint, ..Check::new(self.id, self.title, Kind::Rule, points) }
    }
}

fn file_name(code: &Code<'_>) -> Verdict {
    let program = &code.manifest.program;
    if code.files.iter().any(|file| file.source.pasted || naming::keeps_rule(program, &file.source.name)) {
        return Verdict::Right;
    }
    let initials = if naming::takes_initials(program) { ", with your initials for YI" } else { "" };
    let detail = format!("it is {}, and should be {}{initials}", code.target().source.name, program.file);
    let location = Language::of(&program.file).map(|_| code.class_location());
    Verdict::Wrong(Finding::new("the file is misnamed").detail(detail).at(location))
}

fn no_package(code: &Code<'_>) -> Verdict {
    let packaged = code.files.iter().find_map(|file| Some((file, file.outline.package.as_ref()?)));
    packaged.map_or(Verdict::Right, |(file, package)| {
        let detail = format!("{} is in `{}`", file.source.name, package.name);
        Verdict::Wrong(Finding::new("a file has a package line").detail(detail).at(file.at(package.line)))
    })
}
