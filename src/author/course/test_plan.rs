//! A check for each test that JUnit finds, and the settings under which the solution passes them.

use std::path::Path;

use anyhow::Result;
use toml_edit::{Array, value};

use crate::assignment::Workshop;
use crate::author::draft::ManifestDraft;
use crate::kinds::junit::{Discovered, Suite, Test, Tests, discover};
use crate::model::BadInput;

/// For tests that the solution cannot do within the usual limits. Each is tried in turn.
const WIDER_LIMITS: [LimitKeys; 2] = [
    [
        ("steps", 5_000_000_000),
        ("cpu-seconds", 30),
        ("wall-seconds", 150),
        ("memory-mb", 512),
        ("threads", 1200),
    ],
    [
        ("steps", 50_000_000_000),
        ("cpu-seconds", 120),
        ("wall-seconds", 600),
        ("memory-mb", 1024),
        ("threads", 1200),
    ],
];

type LimitKeys = [(&'static str, i64); 5];

pub struct TestPlan {
    /// The tests as the source shows them, which is all that a manifest need not spell out.
    suite: Suite,
    discovered: Discovered,
    runs_disabled: bool,
    limits: Option<LimitKeys>,
}

impl TestPlan {
    pub fn discover(
        draft: &ManifestDraft,
        name: &Path,
        runs_disabled: bool,
        workshop: &dyn Workshop,
    ) -> Result<Self> {
        let attempt = |limits: Option<_>| -> Result<Self> {
            let mut draft = draft.clone();
            set_limits(&mut draft, limits);
            let (plan, _scratch) = draft.plan(name)?;
            let suite = &plan.of_kind::<Tests>().suite;
            let discovered = discover(suite, &plan.spec, workshop, runs_disabled)?;
            Ok(Self { suite: Suite::of(suite.files.clone()), discovered, runs_disabled, limits })
        };
        let mut plan = attempt(None)?;
        for limits in WIDER_LIMITS {
            if plan.discovered.met_limit {
                plan = attempt(Some(limits))?;
            }
        }
        if plan.graded_tests().next().is_some() {
            return Ok(plan);
        }
        Err(BadInput::error(match plan.warning() {
            _ if !plan.discovered.tests.is_empty() => {
                "every test is disabled; to run them, add --run-disabled".to_owned()
            }
            Some(warning) => format!("every test is {warning}"),
            None => "the --junit files hold no test: none has a method marked @Test".to_owned(),
        }))
    }

    fn graded_tests(&self) -> impl Iterator<Item = &Test> {
        self.discovered.tests.iter().filter(|test| self.runs_disabled || !test.is_disabled)
    }

    pub fn write(&self, draft: &mut ManifestDraft) {
        set_limits(draft, self.limits);
        for (key, is_on) in [("run-disabled", self.runs_disabled), ("in-order", self.discovered.needs_order)]
        {
            if is_on {
                draft.set("junit", key, true);
            }
        }
        if !self.discovered.skipped.is_empty() {
            draft.set("junit", "left-out", Array::from_iter(self.discovered.skipped.iter().map(Test::name)));
        }
        for test in self.graded_tests() {
            let check = draft.add_check(&self.suite.short_name(test), test.points.unwrap_or(1.0));
            check["test"] = value(test.name());
            let is_in_source = |own: &Test| own.name() == test.name() && own.title == test.title;
            if let Some(title) = test.title.as_ref().filter(|_| !self.suite.tests.iter().any(is_in_source)) {
                check["title"] = value(title);
            }
            if test.is_hidden {
                check["hidden"] = value(true);
            }
        }
    }

    pub fn warning(&self) -> Option<String> {
        let names: Vec<String> = self.discovered.skipped.iter().map(Test::name).collect();
        (!names.is_empty())
            .then(|| format!("left out, since JUnit skips them on the solution: {}", names.join(", ")))
    }
}

fn set_limits(draft: &mut ManifestDraft, limits: Option<LimitKeys>) {
    limits.into_iter().flatten().for_each(|(key, limit)| draft.set("limits", key, limit));
}
