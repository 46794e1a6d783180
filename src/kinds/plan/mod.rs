//! A grader's definition, checked and shared out among the kinds.

mod checks;
mod program;

use std::any::Any;
use std::collections::BTreeSet;
use std::fs;
use std::sync::OnceLock;

use anyhow::Result;

use super::kind::{CheckKind, Checks, Recording, RustOracle, Spec};
use super::snapshots::{Snapshots, remedy};
use super::{answer, board, drawing, game, growth, junit, methods, output, sequences};
use crate::kinds::hidden::REVEAL;
use crate::manifest::folder::{self, Folder, MANIFEST, ORACLE};
use crate::manifest::names::{full_id, require_name};
use crate::manifest::schema::Definition;
use crate::manifest::toml_path::TomlPath;
use crate::manifest::{Choice, Entry, Manifest, Setting, handout};
use crate::model::{BadInput, Seed};
use crate::rules;

/// Every kind, in the order in which they grade. A check with no kind's mark is of the first.
const KINDS: &[&CheckKind] = &[
    &output::KIND,
    &methods::KIND,
    &sequences::KIND,
    &junit::KIND,
    &junit::MUTANT_KIND,
    &board::KIND,
    &drawing::KIND,
    &drawing::GENERATIONS,
    &answer::KIND,
    &game::KIND,
    &growth::KIND,
];

pub struct Plan {
    pub spec: Spec,
    /// The checks of each of [`KINDS`].
    kinds: Vec<Box<dyn Checks>>,
    assigned: Vec<Assigned>,
    /// Whether Rust code rules on the checks that are of no kind.
    has_code: bool,
}

/// A check that a kind has taken on.
struct Assigned {
    id: String,
    /// Its position in [`KINDS`].
    kind: usize,
    is_hidden: bool,
}

impl Plan {
    /// A TA's grader.
    pub fn read(folder: Folder) -> Result<Self> {
        Self::new(folder, false, None)
    }

    pub fn built_in(folder: Folder, oracle: Option<RustOracle>) -> Result<Self> {
        Self::new(folder, true, oracle)
    }

    fn new(folder: Folder, has_code: bool, rust_oracle: Option<RustOracle>) -> Result<Self> {
        let file = folder.manifest()?;
        let definition = Definition::read(&file)?;
        let top = TomlPath::top(file);
        require_name(&definition.id, &top.at("id"))?;
        top.at("id").require(definition.id != "rule", "`rule` is kept for the hand-in rules")?;
        program::check(&definition.program, has_code, &top.at("program"))?;
        program::check_limits(definition.limits, &top.at("limits"))?;

        let mut spec = Spec {
            folder,
            manifest: Manifest::without_checks(&definition),
            seed: Seed(definition.seed),
            is_exported: definition.exported,
            rust_oracle,
            compiled_solution: OnceLock::new(),
        };
        let kinds =
            KINDS.iter().map(|kind| (kind.open)(&definition, &mut spec, &top)).collect::<Result<_>>()?;
        handout::read(&mut spec.manifest.program, &spec.folder, &top.at("program"))?;
        let mut plan = Self { spec, kinds, assigned: Vec::new(), has_code };
        plan.add_checks(&definition, &top)?;
        plan.finish(&top)?;
        Ok(plan)
    }

    /// Fills in what follows from all the checks together.
    fn finish(&mut self, top: &TomlPath) -> Result<()> {
        for at in self.used_positions() {
            self.kinds[at].finish(&mut self.spec)?;
        }
        if let Some((kind, _)) = self.used().find(|(kind, _)| kind.is_java_only) {
            let message = format!("{} is for Java programs only", kind.description);
            top.at("program").require(program::is_all_java(&self.spec.manifest.program), message)?;
        }
        if self.spec.manifest.program.signatures.is_empty() {
            let mut signatures: Vec<String> =
                self.used().flat_map(|(_, checks)| checks.signatures()).collect();
            let mut seen = BTreeSet::new();
            signatures.retain(|signature| seen.insert(signature.clone()));
            self.spec.manifest.program.signatures = signatures;
        }
        let only_calls = self.used().all(|(kind, _)| kind.entry == Entry::Class);
        if only_calls && !self.assigned.is_empty() && !self.has_code {
            self.spec.manifest.program.entry = Entry::Class;
        }
        if self.assigned.iter().any(|check| check.is_hidden) || self.used().any(|(_, own)| own.withholds()) {
            let help = "Put hidden inputs, and what validators write for staff, in the students' feedback.";
            let setting = Setting { value: Choice::Flag(false), choices: Vec::new(), help: help.to_owned() };
            self.spec.manifest.options.entry(REVEAL.to_owned()).or_insert(setting);
        }
        Ok(())
    }

    fn used_positions(&self) -> Vec<usize> {
        (0..KINDS.len()).filter(|at| self.assigned.iter().any(|check| check.kind == *at)).collect()
    }

    /// The kinds that have a check.
    pub fn used(&self) -> impl Iterator<Item = (&'static CheckKind, &dyn Checks)> {
        self.used_positions().into_iter().map(|at| (KINDS[at], self.kinds[at].as_ref()))
    }

    /// Its checks of one kind, of which there may be none.
    pub fn of_kind<T: Checks>(&self) -> &T {
        let mut kinds = self.kinds.iter().map(|checks| checks.as_ref() as &dyn Any);
        kinds.find_map(|checks| checks.downcast_ref()).expect("every kind is in KINDS")
    }

    pub fn record(&self, recording: &mut Recording<'_>) -> Result<()> {
        self.used().try_for_each(|(_, checks)| checks.record(&self.spec, recording))?;
        if !recording.snapshots.is_empty() {
            recording.snapshots.data = handout::data_hash(&self.spec.manifest.program);
        }
        Ok(())
    }

    /// Hands the snapshots to the kinds. One that was taken for another input would fail right
    /// programs, so it is refused.
    pub fn accept(&mut self, snapshots: &Snapshots) -> Result<()> {
        if !snapshots.is_empty() && snapshots.data != handout::data_hash(&self.spec.manifest.program) {
            let remedy = remedy(&self.spec.folder);
            return Err(BadInput::error(format!(
                "the data files have changed since the snapshots; {remedy}"
            )));
        }
        self.used_positions().into_iter().try_for_each(|at| self.kinds[at].accept(&self.spec, snapshots))
    }

    /// The ids of the checks that are hidden, or have nothing to run but what is.
    pub fn hidden_checks(&self) -> Vec<String> {
        let is_hidden = |check: &Assigned| check.is_hidden || self.kinds[check.kind].is_all_hidden(&check.id);
        let mut running = self.assigned.iter().filter(|check| KINDS[check.kind].rules_on_ends).peekable();
        let hides_ends = running.peek().is_some() && running.all(is_hidden);
        let hidden = self.assigned.iter().filter(|check| is_hidden(check)).map(|check| check.id.clone());
        hidden.chain(hides_ends.then(|| full_id(&self.spec.manifest.id, "ends"))).collect()
    }

    /// The solution's methods that the students' copy needs, in order.
    pub fn oracle_methods(&self) -> Vec<String> {
        let (hidden, prefix) = (self.hidden_checks(), self.spec.manifest.id.len() + 1);
        let shown = self.assigned.iter().filter(|check| !hidden.contains(&check.id));
        let methods = shown.flat_map(|check| self.kinds[check.kind].oracle_methods(&check.id[prefix..]));
        methods.collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// The paths of its files, all but the solution's.
    pub fn files(&self) -> Vec<String> {
        let Spec { folder, manifest, .. } = &self.spec;
        let fixed = [MANIFEST, folder::SNAPSHOTS, folder::STATEMENT].map(str::to_owned);
        let jars = manifest.program.class_path.iter().filter(|jar| jar.is_file());
        let mut files = BTreeSet::from(fixed);
        files.extend(folder.list(folder::STARTER));
        files.extend((self.spec.is_exported && folder.path(ORACLE).exists()).then(|| ORACLE.to_owned()));
        files.extend(self.used().flat_map(|(_, checks)| checks.files()));
        files.extend(jars.filter_map(|jar| folder.relative(jar)));
        files.extend(manifest.checks.iter().flat_map(|check| rules::course::files(check, folder)));
        files.extend(handout::files(&manifest.program));
        files.into_iter().collect()
    }

    /// Changes whenever a file that results depend on does.
    pub fn fingerprint(&self) -> Result<String> {
        let Spec { folder, manifest, .. } = &self.spec;
        if folder.is_embedded() {
            return Ok(String::new());
        }
        let mut parts = Vec::new();
        for file in self.files().into_iter().chain(folder.list(folder::SOLUTION)) {
            parts.extend([folder.bytes(&file)?.unwrap_or_default(), file.into_bytes()]);
        }
        parts.extend(manifest.program.class_path.iter().filter_map(|jar| fs::read(jar).ok()));
        Ok(folder::digest(parts))
    }
}
