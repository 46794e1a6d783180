//! What a run leaves beside its output: its exit code, and the files that it wrote.

use anyhow::Result;

use super::compare::{Comparison, Pair, Printed};
use crate::assignment::Lab;
use crate::kinds::input::Input;
use crate::kinds::snapshots::Effects;
use crate::manifest::schema::CheckTable;
use crate::manifest::toml_path::TomlPath;
use crate::model::{Ending, Finding, Run, Verdict};

/// What a check compares in place of the output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    ExitCode,
    /// By its path in the working folder.
    File(String),
}

/// The effects of the lab's last run, with those of its files that `is_wanted` admits.
pub fn of_run(run: &Run, lab: &dyn Lab, is_wanted: impl Fn(&str) -> bool) -> Result<Effects> {
    let files = lab.written()?.into_iter().filter(|file| is_wanted(&file.path));
    let files = files.map(|file| (file.path, String::from_utf8_lossy(&file.bytes).replace("\r\n", "\n")));
    // A shell sees only the low byte.
    let exit_code = if let Ending::Exited(status) = run.ending { status as u8 } else { 0 };
    Ok(Effects { exit_code, files: files.collect() })
}

impl Effect {
    pub fn of_check(
        check: &CheckTable,
        comparison: &Comparison,
        toml_path: &TomlPath,
    ) -> Result<Option<Self>> {
        let Some(file) = &check.file else {
            let is_idle = check.exit_code && check.compare.is_some();
            toml_path.at("compare").require(!is_idle, "`compare` does not apply to an exit code")?;
            return Ok(check.exit_code.then_some(Self::ExitCode));
        };
        let toml_path = toml_path.at("file");
        toml_path.require(!check.exit_code, "a check has either a `file` or `exit-code`")?;
        let needs_screen = comparison.reads_results() || comparison.interactive().is_some();
        toml_path.require(!needs_screen, "a file cannot be compared by `result`, or interactively")?;
        Ok(Some(Self::File(file.trim_start_matches("./").to_owned())))
    }

    pub fn title(&self) -> String {
        match self {
            Self::ExitCode => "ends with the right exit code".to_owned(),
            Self::File(path) => format!("writes the right {path}"),
        }
    }

    pub fn file(&self) -> Option<&str> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// The text of its file, as a comparison reads it.
    pub fn text(&self, effects: &Effects) -> Option<Printed> {
        Some(Printed { text: effects.files.get(self.file()?)?.clone(), ..Printed::default() })
    }

    /// A file that the solution does not write on a case is not asked for there.
    pub fn judge(
        &self,
        comparison: &Comparison,
        (run, input): (&Run, &Input),
        [expected, actual]: [&Effects; 2],
        reveals: bool,
    ) -> Result<Verdict> {
        let Self::File(path) = self else {
            let finding = Finding::new("the exit code is not as expected")
                .detail(format!("it is {} where {} is expected", actual.exit_code, expected.exit_code));
            let is_right = run.ending.is_clean() && actual.exit_code == expected.exit_code;
            return Ok(if is_right { Verdict::Right } else { Verdict::Wrong(finding) });
        };
        let Some(expected) = self.text(expected) else { return Ok(Verdict::Right) };
        let Some(text) = self.text(actual) else {
            let finding = Finding::new("the program does not write the file");
            let instead = actual.files.keys().next().map(|other| format!(", but it writes {other}"));
            return Ok(Verdict::Wrong(
                finding.detail(format!("there is no {path}{}", instead.unwrap_or_default())),
            ));
        };
        let is_unflushed = text.text.is_empty();
        let pair = Pair {
            name: &run.case,
            input,
            expected: &expected,
            actual: text,
            is_whole: run.ending.is_clean(),
        };
        let of_file = |finding| Finding { cause: "the file is not as expected".into(), ..finding };
        Ok(match comparison.judge(&[pair], reveals)?.remove(0) {
            Verdict::Right => Verdict::Right,
            Verdict::Wrong(_) if is_unflushed => Verdict::Wrong(
                Finding::new("the file is empty")
                    .detail(format!("nothing reached {path}; is its writer closed?")),
            ),
            Verdict::Wrong(finding) => Verdict::Wrong(of_file(finding)),
            Verdict::Doubtful(finding) => Verdict::Doubtful(finding),
        })
    }
}
