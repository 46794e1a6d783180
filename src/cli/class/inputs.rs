//! What `grade` is given, read and checked before anything is graded, and the terms that follow from it.

use std::path::Path;

use anyhow::{Context, Result};

use super::grade_args::Grade;
use super::policy::Policy;
use super::upload::GivenGradebook;
use crate::assignment::Assignment;
use crate::batch::{GradingTerms, Roster, digest, is_same_path};
use crate::catalogue;
use crate::engine::Engine;
use crate::intake::{Download, Expected};
use crate::manifest::Entry;
use crate::model::BadInput;

pub struct GradeInputs<'a> {
    pub assignments: Vec<Assignment>,
    pub download: Download,
    pub policy: Policy,
    /// With the header of the column to fill.
    pub gradebook: Option<(GivenGradebook<'a>, String)>,
}

impl<'a> GradeInputs<'a> {
    pub fn read(args: &'a Grade) -> Result<Self> {
        let assignments = catalogue::select(&args.assignment, args.config.get())?;
        if is_same_path(&args.path, &args.out) {
            return Err(BadInput::error(
                "--out is the folder of submissions. Give the results a folder of their own",
            ));
        }
        let given = args.gradebook.read()?;
        let expected = Expected {
            extensions: assignments.iter().flat_map(extensions).collect(),
            roster: given.as_ref().map(|given| given.gradebook.usernames()).unwrap_or_default(),
            out: Some(args.out.clone()),
        };
        let mut download = Download::open(&args.path, &expected)?;
        given.iter().for_each(|given| given.share_times(&mut download));
        let mut names = vec![args.assignment.clone()];
        if let [only] = assignments.as_slice() {
            names.extend([only.manifest.id.clone(), only.manifest.title.clone()]);
        }
        let column =
            given.as_ref().map(|given| given.column_for(&download, &names).map(str::to_owned)).transpose()?;
        Ok(Self {
            policy: args.policy.resolve(&download)?,
            assignments,
            download,
            gradebook: given.zip(column),
        })
    }

    pub fn empty_roster(&self, args: &Grade, engine: &Engine) -> Result<Roster> {
        let Download { title, students, skipped, .. } = &self.download;
        let grader = |assignment: &Assignment| {
            (assignment.manifest.id.clone(), digest(&(&assignment.manifest, &assignment.fingerprint)))
        };
        let terms = GradingTerms {
            fairmark: env!("CARGO_PKG_VERSION").to_owned(),
            jdk: engine.jdk().version.to_string(),
            toolchains: (self.assignments.iter().flat_map(file_names))
                .filter_map(|file| engine.toolchain_version(file))
                .collect(),
            guards: engine.guards().on.clone(),
            seed: args.seed.get(),
            graders: self.assignments.iter().map(grader).collect(),
            late_penalty: self.policy.late_penalty,
            policy: self.policy.digest(),
            class: digest(&students.iter().map(|student| &student.id).collect::<Vec<_>>()),
        };
        let skipped = (!skipped.is_empty())
            .then(|| format!("skipped, as no student's submission: {}", skipped.join(", ")));
        Ok(Roster {
            grader: match self.assignments.as_slice() {
                [only] => only.manifest.id.clone(),
                _ => args.assignment.clone(),
            },
            custom_grader: catalogue::folder_of(&args.assignment).is_some(),
            custom_settings: args.config.get().is_some() && !self.runs_as_by_default(&args.assignment),
            title: title.clone(),
            terms,
            build: digest(&(this_binary()?, engine.identity())),
            shard: args.shard,
            notices: skipped.into_iter().chain(self.policy.notice(&self.download)).collect(),
            gradebook: None,
            junit: args.junit,
            entries: Vec::new(),
        })
    }

    /// Whether the options and limits are those that `name` has without any settings.
    fn runs_as_by_default(&self, name: &str) -> bool {
        let conditions =
            |Assignment { manifest, .. }: &Assignment| digest(&(&manifest.options, manifest.limits));
        catalogue::select(name, None)
            .is_ok_and(|defaults| defaults.iter().map(conditions).eq(self.assignments.iter().map(conditions)))
    }
}

/// The names under which the assignment may be handed in, which tell its languages.
fn file_names(assignment: &Assignment) -> impl Iterator<Item = &String> {
    let program = &assignment.manifest.program;
    program.aliases.iter().chain([&program.file])
}

/// The extensions of a lone file that could answer the assignment.
fn extensions(assignment: &Assignment) -> Vec<String> {
    if assignment.manifest.program.entry == Entry::Document {
        return ["txt", "md", "markdown", "csv"].map(str::to_owned).into();
    }
    let extension = |name: &String| {
        Path::new(name).extension().map_or("java".into(), |found| found.to_string_lossy().to_lowercase())
    };
    file_names(assignment).map(extension).collect()
}

/// Changes with every build, and costs far less than a hash of the whole binary.
fn this_binary() -> Result<String> {
    let stamp = || {
        let metadata = std::env::current_exe()?.metadata()?;
        std::io::Result::Ok(format!(
            "{} {} {:?}",
            env!("CARGO_PKG_VERSION"),
            metadata.len(),
            metadata.modified()?
        ))
    };
    stamp().context("cannot find fairmark's own binary")
}
