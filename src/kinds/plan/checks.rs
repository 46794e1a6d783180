//! Turning the manifest's checks into the plan's, and adding those that go without saying.

use anyhow::Result;

use super::Plan;
use crate::kinds::junit::TestCheck;
use crate::kinds::methods::MethodCheck;
use crate::kinds::output::cases::OutputCheck;
use crate::kinds::output::compare::{Comparison, Settings};
use crate::manifest::names::{full_id, require_name};
use crate::manifest::schema::Compare;
use crate::manifest::toml_path::TomlPath;
use crate::manifest::{Check, amounts, schema};
use crate::model::{Kind, Points};
use crate::rules::SHARED;

impl Plan {
    pub(super) fn add_checks(
        &mut self,
        written: Vec<schema::Check>,
        general: &Compare,
        top: &TomlPath,
    ) -> Result<()> {
        let mut ends = None;
        for (at, check) in written.into_iter().enumerate() {
            let toml_path = top.at("check").at(at);
            if self.id(&check.id) == self.id("ends") {
                ends = Some(toml_path.clone());
            }
            self.add_check(check, general, top, toml_path)?;
        }
        self.add_implied_checks(general, top)?;
        let runs_something = !self.outputs.is_empty() || !self.methods.is_empty();
        if let Some(toml_path) = ends {
            toml_path
                .require(runs_something, "`ends` is about cases and methods, and this grader has neither")?;
        }
        let is_empty = self.manifest.checks.is_empty() && !self.is_exported;
        top.require(!is_empty, "there is nothing to grade: add a [[case]], a [[check]] or [junit] files")?;
        for (position, noun) in
            ["compiles", "ends"].into_iter().enumerate().take(1 + usize::from(runs_something))
        {
            if !self.has_check(noun) {
                let check = schema::Check { id: noun.to_owned(), points: Some(0.0), ..Default::default() };
                self.add_check(check, general, top, top.clone())?;
                self.manifest.checks[position..].rotate_right(1);
            }
        }
        Ok(())
    }

    /// A check for each case and each test that none names.
    fn add_implied_checks(&mut self, general: &Compare, top: &TomlPath) -> Result<()> {
        for at in 0..self.cases.len() {
            if self.outputs.iter().all(|check| !check.cases.contains(&at)) {
                let (name, toml_path) = (self.cases[at].name.clone(), self.cases[at].toml_path.clone());
                let check = schema::Check {
                    id: self.free_name(&name),
                    cases: Some(vec![name]),
                    ..Default::default()
                };
                self.add_check(check, general, top, toml_path)?;
            }
        }
        for test in self.suite.tests.clone() {
            if self.tests.iter().all(|check| check.test != test) {
                let id = self.free_name(&self.suite.short_name(&test));
                let check = schema::Check { id, test: Some(test.name()), ..Default::default() };
                self.add_check(check, general, top, top.at("junit"))?;
            }
        }
        Ok(())
    }

    fn add_check(
        &mut self,
        check: schema::Check,
        general: &Compare,
        top: &TomlPath,
        toml_path: TomlPath,
    ) -> Result<()> {
        toml_path.require(!check.id.is_empty(), "a check needs an `id`")?;
        require_name(&check.id, &toml_path.at("id"))?;
        toml_path.at("id").require(!self.has_check(&check.id), "another check has this id")?;
        let points =
            amounts::points(check.points.unwrap_or(1.0)).map_err(|why| toml_path.at("points").error(why))?;
        let id = self.id(&check.id);
        let fixed = self.fixed_check(&id, points, &toml_path)?;
        refuse_idle_keys(&check, fixed.is_some(), &toml_path)?;
        let usual = match fixed {
            Some(usual) => usual,
            None => {
                let title = self.add_subject(&id, &check, general, top, &toml_path)?;
                Check { id, title, kind: check.kind.unwrap_or_default(), points, hint: None }
            }
        };
        let is_kind_sound = check.kind.is_none_or(|kind| kind == usual.kind);
        toml_path.at("kind").require(is_kind_sound, "this check's kind cannot be changed")?;
        let (title, hint) = (check.title.unwrap_or(usual.title), check.hint.or(usual.hint));
        self.manifest.checks.push(Check { title, hint, ..usual });
        Ok(())
    }

    /// The check, if it is one that means the same in every grader.
    fn fixed_check(&self, id: &str, points: Points, toml_path: &TomlPath) -> Result<Option<Check>> {
        if id.starts_with("rule.") {
            let rule = SHARED.iter().find(|rule| rule.id == id);
            let unknown = || toml_path.at("id").unknown("rule", id, SHARED.iter().map(|rule| rule.id));
            return Ok(Some(rule.ok_or_else(unknown)?.check(points)));
        }
        let titles = [("compiles", "compiles"), ("ends", "ends without a crash or a hang")];
        let title =
            titles.into_iter().find(|(noun, _)| self.id(noun) == id).map(|(_, title)| title.to_owned());
        Ok(title.map(|title| Check { id: id.to_owned(), title, kind: Kind::Behavior, points, hint: None }))
    }

    /// Plans what the check runs, and gives a title for it.
    fn add_subject(
        &mut self,
        id: &str,
        check: &schema::Check,
        general: &Compare,
        top: &TomlPath,
        toml_path: &TomlPath,
    ) -> Result<String> {
        let (id, is_hidden) = (id.to_owned(), check.hidden);
        let settings =
            Settings::new(general, check.compare.as_ref(), [top.at("compare"), toml_path.at("compare")])?;
        if let Some(name) = &check.test {
            let test = self.suite.find(name, &toml_path.at("test"))?;
            let title = format!("passes the test {}", test.name());
            self.tests.push(TestCheck { id, is_hidden, test });
            return Ok(title);
        }
        if let Some(declaration) = &check.method {
            let name = id[self.manifest.id.len() + 1..].to_owned();
            let method = MethodCheck::new(name, declaration, check, &settings, self.seed, toml_path.clone())?;
            let title = format!("has a working method {}", method.method_name());
            self.methods.push(method);
            return Ok(title);
        }
        let known = || self.cases.iter().map(|case| case.name.as_str());
        let position = |(at, name): (usize, &String)| {
            known()
                .position(|case| case == name)
                .ok_or_else(|| toml_path.at("cases").at(at).unknown("case", name, known()))
        };
        let cases: Vec<usize> = match &check.cases {
            Some(names) => names.iter().enumerate().map(position).collect::<Result<_>>()?,
            None => (0..self.cases.len()).collect(),
        };
        toml_path.require(
            !cases.is_empty(),
            "this check has nothing to run: give it `cases`, a `method` or a `test`",
        )?;
        let title = match (&settings.merged.label, check.cases.as_deref()) {
            (Some(label), _) if !label.is_empty() => format!("prints the right {}", label[0]),
            (_, Some([only])) => format!("prints the right output on case {only}"),
            _ => "prints the right output".to_owned(),
        };
        let comparison = Comparison::new(&settings, &self.folder)?;
        self.outputs.push(OutputCheck { id, is_hidden, cases, comparison, toml_path: toml_path.clone() });
        Ok(title)
    }

    fn id(&self, typed: &str) -> String {
        full_id(&self.manifest.id, typed)
    }

    fn has_check(&self, typed: &str) -> bool {
        self.manifest.checks.iter().any(|check| check.id == self.id(typed))
    }

    /// The name, with a number after it if a check has it or it is one of ours.
    fn free_name(&self, name: &str) -> String {
        let mut name = name.replace("rule.", "rule-");
        while self.has_check(&name) || ["compiles", "ends"].contains(&name.as_str()) {
            name += "-2";
        }
        name
    }
}

/// Refuses a key that would do nothing in this sort of check.
fn refuse_idle_keys(check: &schema::Check, is_fixed: bool, toml_path: &TomlPath) -> Result<()> {
    let given = [
        ("hidden", check.hidden),
        ("cases", check.cases.is_some()),
        ("compare", check.compare.is_some()),
        ("test", check.test.is_some()),
        ("method", check.method.is_some()),
        ("constructor", check.constructor.is_some()),
        ("calls", !check.calls.is_empty()),
        ("draw", !check.draw.is_empty()),
        ("count", check.count.is_some()),
    ];
    let (sort, allowed): (&str, &[&str]) = if is_fixed {
        ("`compiles`, `ends` or a rule", &[])
    } else if check.test.is_some() {
        ("a check with a `test`", &["hidden", "test"])
    } else if check.method.is_some() {
        ("a check with a `method`", &["hidden", "compare", "method", "constructor", "calls", "draw", "count"])
    } else {
        ("a check without a `method`", &["hidden", "cases", "compare"])
    };
    let idle = given.into_iter().find(|(key, is_given)| *is_given && !allowed.contains(key));
    idle.map_or(Ok(()), |(key, _)| Err(toml_path.at(key).error(format!("`{key}` does not apply to {sort}"))))
}
