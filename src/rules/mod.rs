//! The hand-in rules that assignments share. They are judged from the syntax tree, whether or not
//! the program compiles.

mod arrays;
mod code;
mod comments;
pub mod course;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod header;
mod printf;
mod shared;
mod signatures;
mod stack;
#[cfg(test)]
mod tests;

use self::code::{Code, File};
use self::shared::Rule;
pub use self::shared::SHARED;
use crate::assignment::{Sheet, Task};
use crate::model::{Finding, Verdict, listed};

/// Rules on each shared rule that the manifest declares.
pub fn judge(task: &Task<'_>, sheet: &mut Sheet<'_>) {
    let is_declared = |rule: &&Rule| task.manifest.checks.iter().any(|check| check.id == rule.id);
    let code = Code::of(task.manifest, task.work);
    let mut rule_on = |id: &str, judge: &dyn Fn() -> Verdict| {
        let is_readable = !task.work.class.is_empty() || id == "rule.file-name";
        match if is_readable { judge() } else { not_java() } {
            Verdict::Right => sheet.pass(id),
            Verdict::Wrong(finding) => sheet.fail(id, finding),
            Verdict::Doubtful(finding) => sheet.review(id, finding),
        }
    };
    for rule in SHARED.iter().filter(is_declared) {
        rule_on(rule.id, &|| (rule.judge)(&code));
    }
    for (check, rule) in task.manifest.checks.iter().filter_map(|check| Some((check, check.rule.as_ref()?))) {
        rule_on(&check.id, &|| course::judge(rule, &code));
    }
}

fn not_java() -> Verdict {
    Verdict::Doubtful(Finding::new("this rule can be judged only in Java"))
}
