//! The student's files as the tests need them laid out.

use super::suite::Suite;
use crate::assignment::Task;
use crate::model::Unit;
use crate::source::{self, Outline, stem};

/// The units, and after them the manifest's other files and what those need.
pub fn with_others(mut units: Vec<Unit>, task: &Task<'_>) -> Vec<Unit> {
    let pool: Vec<_> = task.work.helpers.iter().chain([&task.work.target]).cloned().collect();
    let is_flat = units.iter().all(|unit| Outline::of(&unit.text).package.is_none());
    for class in task.manifest.program.others.iter().map(|file| stem(file)) {
        let Some(file) = pool.iter().find(|file| Outline::of(&file.text).declares(class)) else { continue };
        let plans = source::plans(&source::work(file, class, &pool));
        let is_alike =
            |plan: &&Vec<Unit>| is_flat == plan.iter().all(|unit| Outline::of(&unit.text).package.is_none());
        for unit in plans.iter().find(is_alike).or(plans.first()).into_iter().flatten() {
            if units.iter().all(|known| known.path != unit.path) {
                units.push(unit.clone());
            }
        }
    }
    units
}

/// Java cannot import from the default package, so units in it join the one from which the tests
/// import their static members.
pub fn importable(mut units: Vec<Unit>, suite: &Suite) -> Vec<Unit> {
    let outlines: Vec<_> = units.iter().map(|unit| Outline::of(&unit.text)).collect();
    let is_own = |name: &str| outlines.iter().any(|own| own.declares(name));
    let package = suite.files.iter().find_map(|file| {
        let outline = Outline::of(&file.text);
        let mut imported =
            outline.imports.iter().filter(|import| import.is_static).filter_map(|import| import.named_type());
        imported
            .find(|(package, name)| !package.starts_with("java") && is_own(name))
            .map(|(package, _)| package.to_owned())
    });
    if let Some(package) = package.filter(|_| outlines.iter().all(|outline| outline.package.is_none())) {
        units.iter_mut().for_each(|unit| unit.text.insert_str(0, &format!("package {package}; ")));
    }
    units
}
