//! `fairmark similar`: ranks the pairs of a class by how alike their programs are.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::assignment::Assignment;
use crate::batch::{DecisionLog, OtherCode};
use crate::catalogue;
use crate::cli::flags::JobsFlag;
use crate::cli::{Exit, out};
use crate::intake::{self, Download, Expected, Pick, first_few};
use crate::model::{BadInput, SourceFile};
use crate::report::pairs;
use crate::report::similar::{self, RankedClass};
use crate::similarity::{self, ComparedProgram, EXTENSIONS};

/// Rank pairs of students by how alike their programs are. It changes no score
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairmark similar submissions/ --base starter/Maze.java
  fairmark similar download.zip -a maze --past 2025.zip 2024.zip --html similar.html")]
pub struct Similar {
    /// Anything that `grade` reads: a folder or archive of students, or an LMS download
    path: PathBuf,
    /// An assignment, a set or a grader's folder, whose starter code and given code count for nothing
    #[arg(long, short, value_name = "ASSIGNMENT")]
    assignment: Option<String>,
    #[arg(long, value_enum, default_value = "text")]
    format: RankingFormat,
    /// Also write a page with the pairs side by side
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    jobs: JobsFlag,
    #[command(flatten)]
    other: OtherCodeFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Similar programs")]
pub struct OtherCodeFlags {
    /// Starter code and given code, which count for nothing
    #[arg(long, value_name = "FILE", num_args = 1..)]
    base: Vec<PathBuf>,
    /// Classes of earlier years, or single programs, to compare this class with
    #[arg(long, value_name = "PATH", num_args = 1..)]
    past: Vec<PathBuf>,
}

impl OtherCodeFlags {
    /// What a flag does not name stays as it was `earlier`.
    pub fn read(&self, assignments: &[Assignment], earlier: OtherCode) -> Result<OtherCode> {
        Ok(OtherCode {
            base: if self.base.is_empty() { earlier.base } else { read_base(&self.base)? },
            past: if self.past.is_empty() { earlier.past } else { read_past(&self.past)? },
            ..OtherCode::of(assignments)
        })
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum RankingFormat {
    Text,
    Json,
}

impl Similar {
    pub fn run(self) -> Result<Exit> {
        let assignments = self.assignment.as_deref().map(|name| catalogue::select(name, None)).transpose()?;
        let OtherCode { handed_out, mut base, past } =
            self.other.read(&assignments.unwrap_or_default(), OtherCode::default())?;
        base.extend(handed_out.into_values().flatten());
        let mut programs = read_class(&self.path)?;
        let sourceless = programs.iter().filter(|program| program.files.is_empty());
        let sourceless: Vec<String> = sourceless.map(|program| program.student.clone()).collect();
        if sourceless.len() == programs.len() {
            return Err(no_source(&self.path));
        } else if !sourceless.is_empty() {
            out::remark("note", &format!("no source to compare from {}", first_few(&sourceless)));
        }
        programs.extend(past);

        let ranking = similarity::rank(&programs, &ComparedProgram::new("", base), self.jobs.get());
        let comparison = RankedClass { assignment: "", ranking: &ranking, programs: &programs };
        if let Some(path) = &self.html {
            fs::write(
                path,
                pairs::page(&self.path.to_string_lossy(), &[comparison], &DecisionLog::default()),
            )
            .map_err(|cause| BadInput::cannot_write(path, cause))?;
        }
        out::print(&match self.format {
            RankingFormat::Text => similar::text(&comparison),
            RankingFormat::Json => similar::json(&ranking),
        })?;
        Ok(Exit::Success)
    }
}

fn read_base(paths: &[PathBuf]) -> Result<Vec<SourceFile>> {
    let files = paths.iter().map(|path| Ok(read_one(path)?.files));
    Ok(files.collect::<Result<Vec<_>>>()?.concat())
}

/// Each is known by its class's name and its own, such as `2025/s01`.
fn read_past(paths: &[PathBuf]) -> Result<Vec<ComparedProgram>> {
    let mut past = Vec::<ComparedProgram>::new();
    for (index, path) in paths.iter().enumerate() {
        let is_program = path.is_file()
            && EXTENSIONS.iter().any(|known| path.extension().is_some_and(|own| own == *known));
        let (class, programs) = if is_program {
            ("past".to_owned(), vec![read_one(path)?])
        } else {
            (path.file_stem().unwrap_or("past".as_ref()).to_string_lossy().into_owned(), read_class(path)?)
        };
        let is_taken = past.iter().any(|program| program.student.starts_with(&format!("{class}/")));
        let class = if is_taken { format!("{class} ({})", index + 1) } else { class };
        for mut program in programs {
            (program.student, program.team, program.is_past) =
                (format!("{class}/{}", program.student), None, true);
            past.push(program);
        }
    }
    Ok(past)
}

fn read_one(path: &Path) -> Result<ComparedProgram> {
    let submission = intake::submission(&[path.to_owned()])?;
    let program = ComparedProgram::new(&submission.student, submission.files);
    if program.files.is_empty() { Err(no_source(path)) } else { Ok(program) }
}

/// Everyone's latest version of each file.
fn read_class(path: &Path) -> Result<Vec<ComparedProgram>> {
    let expected = Expected { extensions: EXTENSIONS.map(str::to_owned).into(), ..Expected::default() };
    let download = Download::open(path, &expected)?;
    download.notices().iter().for_each(|notice| out::remark("note", notice));
    let programs = download.students.iter().map(|student| {
        let received = student.read(Pick::Combined, |_| false).0;
        received.fault.iter().for_each(|fault| out::remark("warning", &format!("{}: {fault}", student.id)));
        let mut program = ComparedProgram::new(&student.id, received.submission.files);
        program.team.clone_from(&student.provenance.team);
        program
    });
    Ok(programs.collect())
}

fn no_source(path: &Path) -> anyhow::Error {
    BadInput::error(format!("found no Java, Python, C or C++ source in {}", path.display()))
}
