//! What `grade` is given, read and checked before anything is graded, and the terms that follow from it.

use std::path::Path;

use anyhow::{Context, Result};

use super::given_gradebook::GivenGradebook;
use super::grade_args::Grade;
use super::policy::CoursePolicy;
use crate::assignment::Assignment;
use crate::batch::{
    GradingTerms, Invocation, OtherCode, OutFolder, Roster, digest, follow_settings, is_same_path,
    remembered_policy,
};
use crate::catalogue::{self, LatePolicy};
use crate::engine::Engine;
use crate::intake::{Download, Expected};
use crate::manifest::Entry;
use crate::model::{BadInput, ManualItem};

pub struct GradeInputs {
    pub assignments: Vec<Assignment>,
    pub download: Download,
    pub policy: CoursePolicy,
    /// With the header of the column to fill.
    pub gradebook: Option<(GivenGradebook, String)>,
    pub other_code: OtherCode,
    /// Whether the folder holds another assignment, which is to be discarded.
    pub replaces: bool,
    /// The id of the assignment or set.
    grader: String,
    settings_policy: LatePolicy,
    manual: Vec<ManualItem>,
}

impl GradeInputs {
    pub fn read(args: &Grade) -> Result<Self> {
        let assignments = catalogue::select(&args.assignment, args.config.get())?;
        if is_same_path(&args.path, &args.out) {
            return Err(BadInput::error(
                "--out is the folder of submissions. Give the results a folder of their own",
            ));
        }
        // A set of the course's own has one name, however the path to it is typed.
        let name = assignments[0].manifest.program.own_set.clone().unwrap_or(args.assignment.clone());
        let grader = match assignments.as_slice() {
            [only] => only.manifest.id.clone(),
            _ => name.clone(),
        };
        let folder = OutFolder::unlocked(&args.out);
        let earlier = Roster::find(&folder)?;
        earlier
            .iter()
            .filter(|_| !args.replace)
            .try_for_each(|earlier| earlier.refuse_other(&grader, &folder))?;
        let replaces = earlier.as_ref().is_some_and(|earlier| earlier.grader != grader);
        let earlier = earlier.filter(|_| !replaces);
        let kept = earlier.as_ref().and_then(|earlier| earlier.gradebook.as_ref());
        let named = args.gradebook.read()?;
        let is_named = named.is_some();
        let mut given =
            named.map(Ok).or_else(|| kept.map(|kept| GivenGradebook::kept(&folder, kept))).transpose()?;
        let expected = Expected {
            extensions: assignments.iter().flat_map(extensions).collect(),
            roster: given.as_ref().map(|given| given.gradebook.usernames()).unwrap_or_default(),
            out: Some(args.out.clone()),
        };
        let mut download = Download::open(&args.path, &expected)?;
        given.take_if(|_| {
            !is_named && earlier.as_ref().is_some_and(|earlier| earlier.title != download.title)
        });
        if let Some(given) = &given {
            given.match_students(&mut download, &args.gradebook.matches, earlier.as_ref())?;
            given.share_times(&mut download);
        }
        let earlier_code = OtherCode::find(&folder)?.filter(|_| !replaces).unwrap_or_default();
        let mut names = vec![name.clone()];
        if let [only] = assignments.as_slice() {
            names.extend([only.manifest.id.clone(), only.manifest.title.clone()]);
        }
        let column =
            given.as_ref().map(|given| given.column_for(&download, &names).map(str::to_owned)).transpose()?;
        let last_settings = earlier.map(|earlier| earlier.settings_policy).unwrap_or_default();
        let settings = args.config.get().map(|config| catalogue::late_policy(config, &name, &assignments));
        let settings_policy = settings.transpose()?.unwrap_or_else(|| last_settings.clone());
        let remembered = if replaces { LatePolicy::default() } else { remembered_policy(&folder)? };
        let known = match args.config.get() {
            Some(_) => follow_settings(&remembered, &last_settings, &settings_policy)?,
            None => remembered,
        };
        Ok(Self {
            policy: args.policy.resolve(known, &download, &expected.roster)?,
            manual: catalogue::manual_items(args.config.get(), &assignments)?,
            gradebook: given.zip(column),
            other_code: args.other_code.read(&assignments, earlier_code)?,
            assignments,
            download,
            replaces,
            grader,
            settings_policy,
        })
    }

    /// `policy` is the one in force, with what was decided for single students.
    pub fn empty_roster(&self, args: &Grade, policy: &LatePolicy, engine: &Engine) -> Result<Roster> {
        let Download { title, students, .. } = &self.download;
        let grader = |assignment: &Assignment| {
            (assignment.manifest.id.clone(), digest(&(&assignment.manifest, &assignment.fingerprint)))
        };
        let terms = GradingTerms {
            fairmark: env!("CARGO_PKG_VERSION").to_owned(),
            jdk: engine.jdk_version(),
            toolchains: (self.assignments.iter().flat_map(file_names))
                .filter_map(|file| engine.toolchain_version(file))
                .collect(),
            guards: engine.guards().on.clone(),
            seed: args.seed.get(),
            graders: self.assignments.iter().map(grader).collect(),
            late_penalty: policy.late_penalty.map_or(0.0, |penalty| penalty.0),
            late_cap: policy.late_cap.map(|cap| cap.0),
            manual: self.manual.clone(),
            policy: digest(policy),
            class: digest(&students.iter().map(|student| &student.id).collect::<Vec<_>>()),
        };
        let enrolled =
            self.gradebook.as_ref().map(|(given, _)| given.gradebook.usernames()).unwrap_or_default();
        let titles =
            self.assignments.iter().map(|part| (part.manifest.id.clone(), part.manifest.title.clone()));
        Ok(Roster {
            grader: self.grader.clone(),
            custom_grader: catalogue::folder_of(&args.assignment).is_some(),
            custom_settings: args.config.get().is_some() && !self.runs_as_by_default(&args.assignment),
            title: title.clone(),
            terms,
            build: digest(&(this_binary()?, engine.identity())),
            shard: args.shard,
            notices: [self.download.notices(), self.policy.notices(&self.download, &enrolled)].concat(),
            gradebook: None,
            junit: args.junit,
            titles: titles.collect(),
            invocation: Some(invocation(args)),
            settings_policy: self.settings_policy.clone(),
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

fn invocation(args: &Grade) -> Invocation {
    let text = |path: &Path| path.to_string_lossy().into_owned();
    Invocation {
        working_folder: text(&std::env::current_dir().unwrap_or_default()),
        out: text(&args.out),
        download: text(&args.path),
        assignment: args.assignment.clone(),
        config: args.config.get().map(text),
        gradebook: args.gradebook.gradebook.as_deref().map(text),
        allow_unjailed: args.allow_unjailed,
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
