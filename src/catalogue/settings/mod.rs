//! `fairmark.toml`: a TA's changes to points, options, limits and rules.

mod entry;
mod points;
mod policy;
mod scoring;
#[cfg(test)]
mod tests;
mod typed;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use toml::de::DeValue;

pub use self::policy::{LatePolicy, late_policy, manual_items};
pub use self::typed::{AttemptChoice, DueTime, Extension, Percent, Zone};

use self::entry::{SettingsEntry, entries};
use self::points::Switches;
use crate::assignment::Assignment;
use crate::builtin;
use crate::manifest::folder::{MANIFEST, folders_below};
use crate::manifest::toml_file::TomlFile;
use crate::manifest::{Choice, Manifest, amounts, embedded};
use crate::model::{Kind, Limits};
use crate::rules;

const SECTIONS: [&str; 5] = ["points", "checks", "options", "limits", "rules"];
const SET_SECTIONS: [&str; 2] = ["limits", "rules"];

/// Applies the settings to these assignments. The tables of other built-in assignments are checked
/// too, so that a mistake shows at once. `folder` is where a grader of the TA's own was loaded from.
pub fn apply(config: Option<&Path>, folder: Option<&Path>, assignments: &mut [Assignment]) -> Result<()> {
    let Some(config) = config else { return Ok(()) };
    let file = TomlFile::read(config)?;
    let root = file.table()?;
    let tables: Vec<SettingsEntry<'_>> =
        entries(&file, root.get_ref()).filter(|table| table.name != "format").collect();
    let own_set = assignments.first().and_then(|first| first.manifest.program.own_set.clone());
    let ids = assignments.iter().map(|assignment| assignment.manifest.id.as_str());
    let selected: Vec<&str> = ids.chain(own_set.as_deref()).collect();
    for table in tables.iter().filter(|table| !selected.contains(&table.name.as_str())) {
        // A course's own grader may have the name of a built-in assignment or set.
        if let Err(error) = check_built_in(table, &selected)
            && !is_own_grader(&table.name, config, folder)
        {
            return Err(error);
        }
    }
    for Assignment { manifest, .. } in assignments {
        let id = manifest.id.clone();
        let sets = embedded::sets().iter().filter(|set| folder.is_none() && set.assignments.contains(&id));
        let table_of = |name: &str| tables.iter().find(|table| table.name == name);
        let mut switches = Switches::new();
        for table in sets.map(|set| &set.id).chain(&own_set).filter_map(|name| table_of(name)) {
            configure_member(table, manifest, &mut switches)?;
        }
        match table_of(&id) {
            Some(table) => configure(table, manifest, switches)?,
            None => points::switch_rules(manifest, switches),
        }
    }
    Ok(())
}

/// Refuses a table unless it is right for the built-in assignment or set that it names.
fn check_built_in(table: &SettingsEntry<'_>, selected: &[&str]) -> Result<()> {
    if let Some(set) = embedded::sets().iter().find(|set| set.id == table.name) {
        sections(table, &SET_SECTIONS)?;
        check_set(table, &set.assignments)
    } else if embedded::contains(&table.name) {
        configure(table, &mut builtin::load(&table.name)?.manifest, Switches::new())
    } else {
        let own = selected.iter().copied().filter(|id| !embedded::contains(id));
        Err(table.unknown("assignment", own.chain(embedded::names().map(|name| -> &str { name }))))
    }
}

/// Applies an assignment's table, whose rules overrule the `switches` of its set.
fn configure(table: &SettingsEntry<'_>, manifest: &mut Manifest, mut switches: Switches) -> Result<()> {
    refuse_strays(table, manifest)?;
    let sections = sections(table, &SECTIONS)?;
    scoring::apply(table, &mut manifest.scoring)?;
    let section = |name: &str| sections.iter().find(|section| section.name == name);
    let settings = |name: &str| section(name).map_or(Ok(Vec::new()), SettingsEntry::leaves);
    for option in settings("options")? {
        set_option(&option, manifest)?;
    }
    if let Some(limits) = section("limits") {
        set_limits(limits, manifest)?;
    }
    for rule in settings("rules")? {
        switches.insert(rule_id(&rule, manifest)?, rule.parse()?);
    }
    points::switch_rules(manifest, switches);
    let former = manifest.max_score();
    let mut fixed = Vec::new();
    for check in settings("checks")? {
        let position = check_position(&check, manifest)?;
        manifest.checks[position].points = check.points()?;
        fixed.push(position);
    }
    match section("points") {
        Some(total) => {
            points::set_total(manifest, total.points()?, former, &fixed).map_err(|why| total.error(&why))
        }
        None => Ok(()),
    }
}

/// The table's keys that are among `valid`. Those of the policy are checked, and any other is refused.
fn sections<'a>(table: &SettingsEntry<'a>, valid: &[&str]) -> Result<Vec<SettingsEntry<'a>>> {
    let mut sections = table.sections(&[valid, &policy::KEYS, &scoring::KEYS].concat())?;
    sections.retain(|section| valid.contains(&section.name.as_str()));
    policy::check(table).map(|()| sections)
}

/// Says where a setting belongs that stands directly in the assignment's table.
fn refuse_strays(table: &SettingsEntry<'_>, manifest: &Manifest) -> Result<()> {
    let limits = toml::Table::try_from(manifest.limits)?;
    for stray in table.children()?.iter().filter(|entry| !SECTIONS.contains(&entry.name.as_str())) {
        let section = match &stray.name {
            name if manifest.options.contains_key(name) => "options",
            name if limits.contains_key(name) => "limits",
            _ if rule_id(stray, manifest).is_ok() => "rules",
            _ if check_position(stray, manifest).is_ok() => "checks",
            _ => continue,
        };
        return Err(stray.error(&format!("`{}` belongs under [{}.{section}]", stray.name, table.name)));
    }
    Ok(())
}

/// Applies a set's limits to one of its members, and collects its rules.
fn configure_member(
    table: &SettingsEntry<'_>,
    manifest: &mut Manifest,
    switches: &mut Switches,
) -> Result<()> {
    scoring::apply(table, &mut manifest.scoring)?;
    for section in sections(table, &SET_SECTIONS)? {
        if section.name == "limits" {
            set_limits(&section, manifest)?;
            continue;
        }
        for rule in section.leaves()? {
            switches.insert(full_rule_id(&rule.name), rule.parse()?);
        }
    }
    Ok(())
}

/// A set's table is right if it is right for the checks of all its members together.
fn check_set(table: &SettingsEntry<'_>, members: &[String]) -> Result<()> {
    let mut manifests = members.iter().map(|id| builtin::load(id).map(|assignment| assignment.manifest));
    let Some(mut whole) = manifests.next().transpose()? else { return Ok(()) };
    for manifest in manifests {
        let rules = manifest?.checks.into_iter().filter(|check| check.kind == Kind::Rule);
        whole.checks.extend(rules);
    }
    configure(table, &mut whole, Switches::new())
}

fn set_option(option: &SettingsEntry<'_>, manifest: &mut Manifest) -> Result<()> {
    let names: Vec<String> = manifest.options.keys().cloned().collect();
    let Some(setting) = manifest.options.get_mut(&option.name) else {
        return Err(option.unknown("option", names.iter().map(String::as_str)));
    };
    setting.value = match setting.value {
        Choice::Flag(_) => Choice::Flag(option.parse()?),
        Choice::Word(_) => {
            let word = match option.value.get_ref() {
                DeValue::Integer(number) => number.as_str().to_owned(),
                _ => option.parse()?,
            };
            if !setting.choices.is_empty() && !setting.choices.contains(&word) {
                let choices = setting.choices.iter().map(String::as_str);
                return Err(option.file.unknown(option.offset, "value", &word, choices));
            }
            Choice::Word(word)
        }
    };
    Ok(())
}

fn set_limits(section: &SettingsEntry<'_>, manifest: &mut Manifest) -> Result<()> {
    section.parse::<Limits>()?;
    let mut limits = toml::Table::try_from(manifest.limits)?;
    for limit in section.leaves()? {
        amounts::limit(limit.parse()?).map_err(|why| limit.error(why))?;
        limits.insert(limit.name.clone(), limit.parse()?);
    }
    manifest.limits = limits.try_into()?;
    Ok(())
}

fn full_rule_id(name: &str) -> String {
    format!("rule.{}", name.strip_prefix("rule.").unwrap_or(name))
}

fn rule_id(rule: &SettingsEntry<'_>, manifest: &Manifest) -> Result<String> {
    let declared = manifest.checks.iter().map(|check| check.id.as_str());
    let mut valid: Vec<&str> = declared.filter(|id| id.starts_with("rule.")).collect();
    valid.extend(rules::SHARED.iter().map(|rule| rule.id));
    valid.sort_unstable();
    valid.dedup();
    let id = full_rule_id(&rule.name);
    if valid.contains(&id.as_str()) {
        return Ok(id);
    }
    let shown = valid.iter().map(|id| if rule.name.starts_with("rule.") { id } else { &id["rule.".len()..] });
    Err(rule.unknown("rule", shown))
}

fn check_position(setting: &SettingsEntry<'_>, manifest: &Manifest) -> Result<usize> {
    let prefix = format!("{}.", manifest.id);
    let is_whole = setting.name.starts_with(&prefix);
    let names = || {
        let ids = manifest.checks.iter().map(|check| check.id.as_str());
        ids.map(|id| id.strip_prefix(&prefix).filter(|_| !is_whole).unwrap_or(id))
    };
    names().position(|name| name == setting.name).ok_or_else(|| setting.unknown("check", names()))
}

/// Whether a grader with this id lies below the settings file, or beside the grader in use.
fn is_own_grader(id: &str, config: &Path, folder: Option<&Path>) -> bool {
    let declares_id = |grader: PathBuf| {
        let manifest = TomlFile::read(&grader.join(MANIFEST)).and_then(|file| file.parse::<toml::Table>());
        manifest.is_ok_and(|table| table.get("id").and_then(toml::Value::as_str) == Some(id))
    };
    let homes = [Some(config), folder].into_iter().flatten();
    let homes = homes.filter_map(|path| Some(fs::canonicalize(path).ok()?.parent()?.to_owned()));
    homes.flat_map(|home| folders_below(&home)).any(declares_id)
}
