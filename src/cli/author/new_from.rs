//! `fairmark new --from` and `--mutants`, whose checks do not come from the solution's output.

use std::path::PathBuf;

use anyhow::Result;

use super::course_flags::CourseFlags;
use crate::author::course::{CourseMaterials, add_mutants};
use crate::author::import::{self, Exercise};
use crate::author::{Files, ManifestDraft, Materials};
use crate::cli::out;
use crate::engine::Engine;
use crate::intake::first_few;
use crate::manifest::folder::SOLUTION;
use crate::model::BadInput;
use crate::source::{DeclaredMethod, Outline};

/// Reads the exercise that `--from` names, and adds its files to those that the other flags name.
pub fn read(
    flags: &mut CourseFlags,
    [solution, tests, jars]: [&mut Vec<PathBuf>; 3],
) -> Result<Option<Exercise>> {
    let Some(path) = &flags.from else { return Ok(None) };
    let mut exercise = import::read(path, solution)?;
    *solution = std::mem::take(&mut exercise.solution);
    tests.append(&mut exercise.tests);
    jars.append(&mut exercise.jars);
    flags.given.append(&mut exercise.given);
    flags.data.append(&mut exercise.data);
    flags.run_disabled |= exercise.runs_disabled;
    exercise.warnings.iter().for_each(|warning| out::remark("warning", warning));
    Ok(Some(exercise))
}

/// The grader's files, if it is of an exercise or of mutants.
pub fn draft(
    flags: &CourseFlags,
    exercise: Option<&Exercise>,
    course: &mut CourseMaterials,
    materials: &Materials,
    engine: &Engine,
) -> Result<Option<Files>> {
    Ok(match (flags.mutants, exercise) {
        (Some(wanted), _) => Some(of_mutants(wanted.get(), course, materials, engine)?),
        (None, Some(exercise)) => {
            Some(exercise.share_points(course.amend(exercise.scaffold(materials)?, materials, engine)?)?)
        }
        (None, None) => None,
    })
}

/// A grader for which the TA's tests are the solution, and the TA's solution is given.
fn of_mutants(
    wanted: usize,
    course: &mut CourseMaterials,
    materials: &Materials,
    engine: &Engine,
) -> Result<Files> {
    let tests = materials
        .tests
        .iter()
        .filter(|file| Outline::of(&file.text).methods.iter().any(DeclaredMethod::is_junit));
    let names: Vec<&str> = tests.map(|file| file.name.as_str()).collect();
    let Some((first, others)) = names.split_first() else {
        return Err(BadInput::error(
            "--mutants needs your own tests, with --junit, to tell faults from harmless changes",
        ));
    };
    let mut draft = ManifestDraft::new(&materials.name, None, first);
    if !others.is_empty() {
        draft.set("program", "others", toml_edit::Array::from_iter(others.iter().copied()));
    }
    draft.add_jars(&materials.jars)?;
    draft.add_sources(SOLUTION, &materials.tests)?;
    let handed_out: Vec<String> = course.given.iter().map(|file| file.name.clone()).collect();
    course.given.extend(materials.solution.iter().cloned());
    let mut draft = ManifestDraft::of(course.amend(draft.files(), &Materials::default(), engine)?)?;
    let missed = add_mutants(&mut draft, wanted, &handed_out, &course.name, engine)?;
    if !missed.is_empty() {
        out::remark("note", &format!("left out, since your own tests miss them: {}", first_few(&missed)));
    }
    out::remark("note", "your solution is in given/, so `fairmark export` hands it to students");
    Ok(draft.files())
}
