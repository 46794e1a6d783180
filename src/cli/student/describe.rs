//! `fairmark list` and `fairmark show`: the assignments, as tables and prose.

use anyhow::Result;

use crate::assignment::Assignment;
use crate::catalogue;
use crate::cli::flags::ConfigFlag;
use crate::cli::{Exit, out};
use crate::locate::naming::takes_initials;
use crate::manifest::embedded;
use crate::manifest::{Choice, Manifest};
use crate::model::Kind;
use crate::report::style::{FAINT, STRONG, paint};
use crate::report::{plain, plain_line, wrap};

const PROSE_WIDTH: usize = 80;

/// List the built-in assignments and sets
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  fairmark list")]
pub struct ListCommand {
    #[command(flatten)]
    config: ConfigFlag,
}

/// Print an assignment's statement, checks, points and options
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  fairmark show minesweeper\n  fairmark show homework-1")]
pub struct Show {
    /// An assignment's id, a set, or a grader's folder
    assignment: String,
    #[command(flatten)]
    config: ConfigFlag,
}

impl ListCommand {
    pub fn run(self) -> Result<Exit> {
        let row = |Assignment { manifest, .. }: Assignment| {
            [manifest.max_score().to_string(), manifest.id, manifest.program.file, manifest.title]
        };
        let rows = catalogue::all(self.config.get())?.into_iter().map(row).collect();
        let mut text = table(["points", "assignment", "file", "title"], rows);
        for set in embedded::sets() {
            text += &format!(
                "\n{}\n{}",
                paint(STRONG, format!("{}, a set: {}", set.id, set.title)),
                indented(&set.assignments.join(", "))
            );
        }
        out::print(&text)?;
        Ok(Exit::Success)
    }
}

impl Show {
    pub fn run(self) -> Result<Exit> {
        let assignments = catalogue::select(&self.assignment, self.config.get())?;
        out::print(&assignments.iter().map(describe).collect::<Vec<_>>().join("\n\n"))?;
        Ok(Exit::Success)
    }
}

fn describe(Assignment { manifest, statement, .. }: &Assignment) -> String {
    let title = format!("{}: {}, {} points", manifest.id, manifest.title, manifest.max_score());
    let initials = if takes_initials(&manifest.program) { ", where YI stands for your initials" } else { "" };
    let file = plain_line(&format!("Hand in {}{initials}.", manifest.program.file));
    // The title has been given.
    let statement = statement
        .strip_prefix("# ")
        .and_then(|rest| rest.split_once('\n'))
        .map_or(&**statement, |(_, rest)| rest);
    let checks = manifest.checks.iter().map(|check| {
        let points = format!("{}{}", if check.kind == Kind::Extra { "+" } else { "" }, check.points);
        [points, check.id.clone(), check.title.clone()]
    });
    let parts = [
        format!("{}\n{file}\n", paint(STRONG, plain_line(&title))),
        format!("{}\n", plain(statement.trim())),
        table(["points", "check", "a right program"], checks.collect()),
        options(manifest),
        limits(manifest),
    ];
    parts.into_iter().filter(|part| !part.trim().is_empty()).collect::<Vec<_>>().join("\n")
}

fn options(manifest: &Manifest) -> String {
    let mut text = String::new();
    for (name, setting) in &manifest.options {
        let value = match &setting.value {
            Choice::Flag(flag) => flag.to_string(),
            Choice::Word(word) => format!("{word:?} (one of {})", setting.choices.join(", ")),
        };
        text += &format!("{}\n{}", plain_line(&format!("{name} = {value}")), indented(&setting.help));
    }
    if text.is_empty() { text } else { format!("{}\n{text}", paint(STRONG, "Options, for fairmark.toml")) }
}

fn limits(manifest: &Manifest) -> String {
    let limits = toml::to_string(&manifest.limits).unwrap_or_default();
    let limits: Vec<String> = limits.lines().map(|line| line.replace(' ', "")).collect();
    format!("{}\n{}", paint(STRONG, "Limits on each run"), indented(&limits.join(", ")))
}

fn indented(prose: &str) -> String {
    wrap(prose, PROSE_WIDTH).iter().map(|line| format!("  {line}\n")).collect()
}

/// Aligned columns, of which the first holds numbers.
fn table<const N: usize>(heads: [&str; N], mut rows: Vec<[String; N]>) -> String {
    rows.insert(0, heads.map(str::to_owned));
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let line = |row: &[String; N]| {
        let cells = row.iter().enumerate().map(|(column, cell)| match column {
            0 => format!("{cell:>0$}", width(column)),
            _ => format!("{cell:0$}", width(column)),
        });
        plain_line(cells.collect::<Vec<_>>().join("  ").trim_end()) + "\n"
    };
    paint(FAINT, line(&rows[0])) + &rows[1..].iter().map(line).collect::<String>()
}
