//! The flags of `fairmark new` for what a course hands out.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::author::Materials;
use crate::author::course::{CourseMaterials, read_data, ungiven_data};
use crate::cli::out;
use crate::model::SourceFile;

#[derive(clap::Args)]
#[command(next_help_heading = "What the course hands out")]
pub struct CourseFlags {
    /// The course's own source, such as a base class or a driver; it replaces a student's copy
    #[arg(long, value_name = "FILE", num_args = 1..)]
    pub given: Vec<PathBuf>,
    /// Files, or folders of them, for the working folder and the class path
    #[arg(long, value_name = "FILE", num_args = 1..)]
    pub data: Vec<PathBuf>,
    /// Run the tests marked @Disabled or @Ignore too
    #[arg(long)]
    pub run_disabled: bool,
    /// A Kattis problem package, a GitHub Classroom autograding.json, or a Maven or Gradle exercise
    #[arg(long, value_name = "PATH", conflicts_with_all = ["input", "args"])]
    pub from: Option<PathBuf>,
    /// Grade students' own tests, by up to N faults in your solution that your tests catch [default: 10]
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "10", conflicts_with_all = ["input", "args"])]
    pub mutants: Option<NonZeroUsize>,
}

impl CourseFlags {
    /// Takes the data files out of what was given as tests.
    pub fn take_data(&mut self, tests: &mut Vec<PathBuf>) {
        let is_data = |path: &mut PathBuf| {
            path.is_file()
                && path.extension().is_some_and(|own| !["java", "zip", "jar"].iter().any(|code| own == *code))
        };
        self.data.extend(tests.extract_if(.., is_data));
    }

    /// `beside` are the paths of the solution, the tests and the inputs.
    pub fn read(
        &self,
        folder: &Path,
        given: Vec<SourceFile>,
        materials: &mut Materials,
        beside: &[&PathBuf],
    ) -> Result<CourseMaterials> {
        let sources = materials.solution.iter().chain(&materials.tests).chain(&given).map(|file| &file.text);
        let arguments = materials.inputs.iter().flat_map(|own| &own.input.args);
        let texts = sources.chain(arguments).chain(materials.inputs.iter().map(|own| &own.input.stdin));
        let text: String = texts.map(|text| format!("\n{text}")).collect();
        let data = read_data(&self.data, &text)?;
        for path in ungiven_data(&text, beside, &data) {
            let path = path.display();
            out::remark(
                "warning",
                &format!("programs will not find {path}; if they are to read it, add --data {path}"),
            );
        }
        let mut course = CourseMaterials {
            name: folder.to_owned(),
            given,
            data,
            runs_disabled: self.run_disabled,
            ..CourseMaterials::default()
        };
        course.take_from(materials)?;
        Ok(course)
    }
}
