//! The student's files as the tests need them laid out.

use super::suite::Suite;
use crate::assignment::Task;
use crate::model::{DataFile, SourceFile, Unit};
use crate::source::{self, Outline, stem};

/// Where projects keep their source, from the working folder of their tests.
const SOURCE_ROOTS: [&str; 3] = ["src/main/java/", "src/", ""];

/// The units, and after them the manifest's other files, the course's own, and what those need.
pub fn with_others(mut units: Vec<Unit>, task: &Task<'_>) -> Vec<Unit> {
    let pool: Vec<SourceFile> = task.work.helpers.iter().chain([&task.work.target]).cloned().collect();
    let has_package = |text: &str| Outline::of(text).package.is_some();
    let is_flattened = |plan: &[Unit]| {
        let had_package =
            |unit: &Unit| pool.iter().any(|file| file.path == unit.path && has_package(&file.text));
        plan.iter().any(|unit| !has_package(&unit.text) && had_package(unit))
    };
    let is_flat = is_flattened(&units);
    for class in task.manifest.program.classes() {
        let holds = |text: &str, name: &str| stem(name) == class || Outline::of(text).declares(class);
        let Some(file) = pool.iter().find(|file| holds(&file.text, &file.name)) else { continue };
        let plans = source::plans(&source::work(file, class, &pool));
        let is_alike = |plan: &&Vec<Unit>| is_flat == is_flattened(plan);
        for unit in plans.iter().find(is_alike).or(plans.first()).into_iter().flatten() {
            if units.iter().all(|known| known.path != unit.path) {
                units.push(unit.clone());
            }
        }
    }
    units
}

/// The student's source, at the paths where a test or its library may read it.
pub fn readable_source(suite: &Suite, task: &Task<'_>) -> Vec<DataFile> {
    let strings = suite.strings();
    let names = |step: &str| strings.iter().any(|text| text.split(['/', '\\']).any(|own| own == step));
    let may_read = suite.has_course_jars || strings.iter().any(|text| text.ends_with(".java"));
    let roots: &[&str] = match (names("src"), names("main")) {
        (true, true) => &SOURCE_ROOTS[..1],
        (true, false) => &SOURCE_ROOTS[1..2],
        _ if may_read => &SOURCE_ROOTS,
        _ => &[],
    };
    let mut files = Vec::new();
    for file in source::own_files(task.work) {
        let package = Outline::of(&file.text).package_name().replace('.', "/");
        let path = format!("{package}/{}", file.name);
        let path = path.trim_start_matches('/');
        files.extend(roots.iter().map(|root| DataFile::new(format!("{root}{path}"), file.text.as_bytes())));
    }
    files
}
