//! Checkstyle, with the course's own configuration. It only parses the student's files, so it is not jailed.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use regex::Regex;

use crate::model::{Finding, Location, clip, count, pattern};
use crate::rules::{Code, Verdict};
use crate::sandbox::{Scratch, find_program, run_trusted};
use crate::source::stem;

const TIME: Duration = Duration::from_secs(120);
const VIOLATIONS_SHOWN: usize = 20;

/// A line of its plain report: the position of the file, which is its folder's name, the line and the message.
static VIOLATION: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)^\[(?:ERROR|WARN)\] .*?student-(\d+)[/\\].*?:(\d+)(?::\d+)?: (.*?)\r?$"));

pub fn program() -> Result<PathBuf> {
    find_program("checkstyle")
        .context("checkstyle was not found on PATH. On Debian or Ubuntu: sudo apt install checkstyle")
}

pub fn judge(config: &Path, most_violations: usize, code: &Code<'_>) -> Verdict {
    let violations = match violations(config, code) {
        Ok(violations) => violations,
        Err(error) => {
            return Verdict::Doubtful(
                Finding::new("Checkstyle gave no verdict").detail(format!("{error:#}")),
            );
        }
    };
    let Some((location, message)) = violations.first().filter(|_| violations.len() > most_violations) else {
        return Verdict::Right;
    };
    let allowed =
        if most_violations == 0 { String::new() } else { format!(", where {most_violations} may pass") };
    let lines = violations
        .iter()
        .take(VIOLATIONS_SHOWN)
        .map(|(location, message)| format!("{location}: {message}\n"));
    let finding = Finding::new("the style is not the course's")
        .detail(format!("{}{allowed}; the first is: {message}", count(violations.len(), "violation")));
    Verdict::Wrong(finding.at(location.clone()).output(lines.collect::<String>()))
}

fn violations(config: &Path, code: &Code<'_>) -> Result<Vec<(Location, String)>> {
    let (scratch, home) = (Scratch::new()?, config.parent().unwrap_or(config));
    let (log, properties) = (scratch.path().join("log"), scratch.path().join("properties"));
    // Eclipse's and Gradle's names for the folder of the configuration.
    let folder = home.display().to_string().replace('\\', "/");
    fs::write(&properties, format!("config_loc={folder}\nsamedir={folder}\n"))?;
    let mut command = Command::new(program()?);
    command.arg("-c").arg(config).arg("-p").arg(&properties).current_dir(home).stdin(Stdio::null());
    command.env(
        "JAVA_TOOL_OPTIONS",
        "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dfile.encoding=UTF-8 -Duser.language=en",
    );
    for (at, file) in code.files.iter().enumerate() {
        let plain = |name: &str| name.replace(|own: char| !own.is_alphanumeric() && !"_.".contains(own), "_");
        let package = plain(file.outline.package_name()).replace('.', "/");
        let folder = scratch.path().join(format!("student-{at}/{package}"));
        let path = folder.join(format!("{}.java", plain(stem(&file.source.name))));
        fs::create_dir_all(&folder)?;
        fs::write(&path, &file.source.text)?;
        command.arg(path);
    }
    let output = File::create(&log)?;
    command.stdout(output.try_clone()?).stderr(output);
    run_trusted(command, TIME)?.context("it did not finish")?;
    let report = String::from_utf8_lossy(&fs::read(&log)?).into_owned();
    if !report.contains("Audit done.") {
        let mut causes = report.lines().filter(|line| !line.starts_with(char::is_whitespace)).rev();
        let cause =
            causes.find(|line| line.contains("Exception")).or(report.lines().last()).unwrap_or_default();
        bail!("{}", clip(&cause.replace(&*scratch.path().to_string_lossy(), "").replace(&folder, "."), 300));
    }
    let violation = |found: regex::Captures<'_>| {
        let file = code.files.get(found[1].parse::<usize>().ok()?)?;
        Some((file.at(found[2].parse::<u32>().ok()?.max(1)), found[3].to_owned()))
    };
    Ok(VIOLATION.captures_iter(&report).filter_map(violation).collect())
}
