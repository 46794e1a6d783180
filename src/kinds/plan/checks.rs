//! Handing each of the manifest's checks to its kind, and adding those that go without saying.

use anyhow::Result;

use super::{Assigned, KINDS, Plan};
use crate::kinds::kind::NewCheck;
use crate::manifest::names::{full_id, require_name};
use crate::manifest::schema::Definition;
use crate::manifest::toml_path::TomlPath;
use crate::manifest::{Check, Entry, amounts, schema};
use crate::model::{Kind, Points};
use crate::rules::{self, SHARED};

/// The keys that any check may have.
const COMMON_KEYS: [&str; 6] = ["id", "title", "kind", "points", "hint", "needs"];
/// The checks that mean the same in every grader, with their titles.
const FIXED: [(&str, &str); 2] = [("compiles", "compiles"), ("ends", "ends without a crash or a hang")];

impl Plan {
    pub(super) fn add_checks(&mut self, definition: &Definition, top: &TomlPath) -> Result<()> {
        // A built-in without cases has no output to compare, so its code takes the unmarked checks.
        let unmarked = (!self.has_code || !definition.cases.is_empty()).then_some(0);
        for (at, check) in definition.checks.iter().enumerate() {
            let is_given = |mark: &&str| check.given.iter().any(|key| key.name == *mark);
            let marked = KINDS.iter().rposition(|kind| kind.marks.iter().any(is_given));
            let name = check.id.strip_prefix(&format!("{}.", self.spec.manifest.id)).unwrap_or(&check.id);
            let claimed = self.kinds.iter().position(|kind| kind.claims(name));
            self.add_check(check, marked.or(claimed).or(unmarked), &top.at("check").at(at))?;
        }
        for kind in 0..KINDS.len() {
            for (check, toml_path) in self.kinds[kind].implied() {
                self.add_check(
                    &schema::CheckTable { id: self.free_name(&check.id), ..check },
                    Some(kind),
                    &toml_path,
                )?;
            }
        }
        let is_empty = self.spec.manifest.checks.is_empty() && !self.spec.is_exported;
        top.require(!is_empty, "there is nothing to grade: add a [[case]], a [[check]] or [junit] files")?;
        self.add_fixed_checks(definition, top)
    }

    /// `compiles` and `ends` are there, worth nothing, if the manifest leaves them out.
    fn add_fixed_checks(&mut self, definition: &Definition, top: &TomlPath) -> Result<()> {
        if self.spec.manifest.program.entry == Entry::Document {
            return Ok(());
        }
        let runs_something = self.has_code || self.used().any(|(kind, _)| kind.rules_on_ends);
        if let Some(at) = definition.checks.iter().position(|check| self.id(&check.id) == self.id("ends")) {
            let message = "`ends` is about cases and methods, and this grader has neither";
            top.at("check").at(at).require(runs_something, message)?;
        }
        for (position, (noun, _)) in FIXED.into_iter().enumerate().take(1 + usize::from(runs_something)) {
            if !self.has_check(noun) {
                let check =
                    schema::CheckTable { id: noun.to_owned(), points: Some(0.0), ..Default::default() };
                self.add_check(&check, None, top)?;
                self.spec.manifest.checks[position..].rotate_right(1);
            }
        }
        Ok(())
    }

    /// `kind` is a position in [`KINDS`], or `None` for a check that a built-in's code rules on.
    fn add_check(
        &mut self,
        check: &schema::CheckTable,
        kind: Option<usize>,
        toml_path: &TomlPath,
    ) -> Result<()> {
        toml_path.require(!check.id.is_empty(), "a check needs an `id`")?;
        require_name(&check.id, &toml_path.at("id"))?;
        toml_path.at("id").require(!self.has_check(&check.id), "another check has this id")?;
        let points =
            amounts::points(check.points.unwrap_or(1.0)).map_err(|why| toml_path.at("points").error(why))?;
        let id = self.id(&check.id);
        let course_rule = rules::course::check(&id, points, check, &self.spec.folder, toml_path)?;
        let fixed =
            if course_rule.is_some() { course_rule } else { self.fixed_check(&id, points, toml_path)? };
        let usual = match fixed {
            Some(usual) => {
                let keys = usual.rule.as_ref().map_or(&[][..], rules::course::keys);
                refuse_idle_keys(check, keys, "`compiles`, `ends` or a rule", toml_path)?;
                usual
            }
            None => {
                let title = self.assign(&id, check, kind, toml_path)?;
                Check::new(id, title, check.kind.unwrap_or_default(), points)
            }
        };
        let is_kind_sound = check.kind.is_none_or(|kind| kind == usual.kind);
        toml_path.at("kind").require(is_kind_sound, "this check's kind cannot be changed")?;
        let needs = self.needs(check, &toml_path.at("needs"))?;
        let (title, hint) = (check.title.clone().unwrap_or(usual.title), check.hint.clone().or(usual.hint));
        self.spec.manifest.checks.push(Check { title, hint, needs, ..usual });
        Ok(())
    }

    /// The check, if it is a rule, `compiles` or `ends`.
    fn fixed_check(&self, id: &str, points: Points, toml_path: &TomlPath) -> Result<Option<Check>> {
        if !id.starts_with("rule.") {
            let fixed = FIXED.into_iter().find(|(noun, _)| self.id(noun) == id);
            return Ok(fixed.map(|(_, title)| Check::new(id, title, Kind::Behavior, points)));
        }
        match SHARED.iter().find(|rule| rule.id == id) {
            Some(rule) => Ok(Some(rule.check(points))),
            None if self.has_code => Ok(Some(Check::new(id, id, Kind::Rule, points))),
            None => Err(toml_path.at("id").unknown("rule", id, SHARED.iter().map(|rule| rule.id))),
        }
    }

    /// Hands the check to its kind, which gives a title for it.
    fn assign(
        &mut self,
        id: &str,
        written: &schema::CheckTable,
        kind: Option<usize>,
        toml_path: &TomlPath,
    ) -> Result<String> {
        let name = &id[self.spec.manifest.id.len() + 1..];
        let Some(kind) = kind else {
            refuse_idle_keys(written, &[], "a check of no kind", toml_path)?;
            return Ok(name.to_owned());
        };
        let keys = [KINDS[kind].marks, KINDS[kind].keys, &["hidden"]].concat();
        refuse_idle_keys(written, &keys, KINDS[kind].description, toml_path)?;
        self.assigned.push(Assigned { id: id.to_owned(), kind, is_hidden: written.hidden });
        self.kinds[kind].add(&NewCheck { id, name, written, toml_path }, &self.spec)
    }

    /// The ids of the checks that it needs. They stand before it, so none can need itself.
    fn needs(&self, check: &schema::CheckTable, toml_path: &TomlPath) -> Result<Vec<String>> {
        let Plan { spec, .. } = self;
        let (known, unknown): (Vec<_>, Vec<_>) = check.needs.iter().partition(|name| self.has_check(name));
        // The students' copy lacks the hidden checks.
        if let Some(name) = unknown.first().filter(|_| !spec.is_exported) {
            let prefix = format!("{}.", spec.manifest.id);
            let earlier = spec.manifest.checks.iter().map(|check| check.id.trim_start_matches(&prefix));
            return Err(toml_path.unknown("earlier check", name, earlier));
        }
        Ok(known.into_iter().map(|name| self.id(name)).collect())
    }

    fn id(&self, typed: &str) -> String {
        full_id(&self.spec.manifest.id, typed)
    }

    fn has_check(&self, typed: &str) -> bool {
        let id = self.id(typed);
        self.spec.manifest.checks.iter().any(|check| check.id == id)
    }

    /// The name, with a number after it if a check has it or it is one of ours.
    fn free_name(&self, name: &str) -> String {
        let mut name = name.replace("rule.", "rule-");
        while self.has_check(&name) || FIXED.iter().any(|(noun, _)| *noun == name) {
            name += "-2";
        }
        name
    }
}

/// Refuses a key that would do nothing in this `sort` of check.
fn refuse_idle_keys(
    check: &schema::CheckTable,
    allowed: &[&str],
    sort: &str,
    toml_path: &TomlPath,
) -> Result<()> {
    let mut keys = check.given.iter().filter(|key| !key.is_empty).map(|key| key.name.as_str());
    let idle = keys.find(|key| !allowed.contains(key) && !COMMON_KEYS.contains(key));
    idle.map_or(Ok(()), |key| Err(toml_path.at(key).error(format!("`{key}` does not apply to {sort}"))))
}
