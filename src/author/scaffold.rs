//! The files of a new grader, as far as they follow from the materials without running anything.

use anyhow::Result;
use toml_edit::{Array, Table, Value, value};

use super::draft::{CASES, Files, ManifestDraft, USUAL_POINTS};
use super::materials::{Materials, Sample};
use crate::kinds::junit::Suite;
use crate::manifest::folder::{SOLUTION, STATEMENT};
use crate::model::{BadInput, SourceFile, Unit};
use crate::source::{self, Declaration, Language, Outline, stem};

/// The checks on results, and the snapshots, are still to come.
pub fn scaffold(materials: &Materials) -> Result<Files> {
    let unit = |file: &SourceFile| Unit { path: format!("tests/{}", file.name), text: file.text.clone() };
    let suite = Suite::of(materials.tests.iter().map(unit).collect());
    let target = target(materials, &suite)?;

    let mut draft = ManifestDraft::new(&materials.name, None, &target.name);
    let id = draft.top()["id"].as_str().unwrap_or_default().to_owned();
    draft.add_file(STATEMENT.to_owned(), format!("# {id}\n").as_bytes())?;
    add_program(&mut draft, materials, target, &suite)?;
    if !materials.inputs.is_empty() || suite.files.is_empty() {
        let fixed =
            ["compiles", "ends"].map(|id| Table::from_iter([("id", Value::from(id)), ("points", 1.into())]));
        draft.top()["check"] = toml_edit::Item::ArrayOfTables(fixed.into_iter().collect());
        match has_main(target) {
            true => add_cases(&mut draft, materials)?,
            false => add_methods(&mut draft, target)?,
        }
    }
    if !suite.files.is_empty() {
        draft.set("junit", "files", Array::from_iter(suite.files.iter().map(|file| &file.path)));
    }
    for file in suite.files {
        draft.add_file(file.path, file.text.as_bytes())?;
    }
    Ok(draft.files())
}

/// The file that students must hand in: the one with `main`, or else the one that tests use most.
fn target<'a>(materials: &'a Materials, suite: &Suite) -> Result<&'a SourceFile> {
    let programs = materials.solution.iter().filter(|file| Language::of(&file.name).is_some());
    let uses = |file: &SourceFile| {
        let is_named = suite
            .tests
            .iter()
            .any(|test| test.class.replace("Tests", "").replace("Test", "") == stem(&file.name));
        let reach = source::work(file, class_of(file), &materials.solution).helpers.len();
        (is_named, is_tested(file, suite), reach)
    };
    let wants_main = suite.files.is_empty() || !materials.inputs.is_empty();
    let best = programs.rev().max_by_key(|file| (wants_main && has_main(file), uses(file)));
    let best = best.ok_or_else(|| BadInput::error("the solution has no .java, .py, .c or .cpp file"))?;
    if !materials.inputs.is_empty() && !has_main(best) {
        return Err(BadInput::error(format!("{} has no main to run on the inputs", best.name)));
    }
    Ok(best)
}

fn is_tested(file: &SourceFile, suite: &Suite) -> bool {
    suite.words().contains(stem(&file.name))
}

fn class_of(file: &SourceFile) -> &str {
    if Language::of(&file.name) == Some(Language::Java) { stem(&file.name) } else { "" }
}

fn has_main(file: &SourceFile) -> bool {
    match Language::of(&file.name) {
        Some(Language::Java) => Outline::of(&file.text).has_main(),
        Some(Language::Python) => true,
        _ => source::defines_main(file),
    }
}

fn add_program(
    draft: &mut ManifestDraft,
    materials: &Materials,
    target: &SourceFile,
    suite: &Suite,
) -> Result<()> {
    let is_version = |file: &&SourceFile| {
        Language::of(&file.name).is_some_and(|own| Some(own) != Language::of(&target.name)) && has_main(file)
    };
    let versions = Array::from_iter(materials.solution.iter().filter(is_version).map(|file| &file.name));
    if suite.files.is_empty() && has_main(target) && !versions.is_empty() {
        draft.set("program", "aliases", versions);
    }
    draft.add_sources(SOLUTION, &materials.solution)?;
    draft.add_jars(&materials.jars)
}

/// Where the wording is fixed, each input has a check. Otherwise each result will, on all the inputs.
fn add_cases(draft: &mut ManifestDraft, materials: &Materials) -> Result<()> {
    if let Some(by) = materials.compare {
        draft.set("compare", "by", toml::Value::try_from(by)?.to_string().parse::<Value>()?);
    }
    if materials.inputs.is_empty() {
        draft.add_case("no-input");
        if materials.compare.is_some() {
            draft.add_check("output", USUAL_POINTS);
        }
    } else if materials.compare.is_some() {
        materials.inputs.iter().try_for_each(|sample| add_checked_case(draft, sample))?;
    } else {
        for (name, is_hidden) in [("sample", false), ("secret", true)] {
            let samples = materials.inputs.iter().filter(|own| own.is_hidden == is_hidden);
            let inputs: Vec<_> = samples.map(|own| (own.name.clone(), &own.input)).collect();
            if !inputs.is_empty() {
                draft.add_inputs(name, &inputs)?["hidden"] = value(is_hidden);
            }
        }
    }
    Ok(())
}

fn add_checked_case(draft: &mut ManifestDraft, sample: &Sample) -> Result<()> {
    let case = draft.add_case(&sample.name);
    let name = case["name"].as_str().unwrap_or_default().to_owned();
    let path = format!("{CASES}/{name}.in");
    if !sample.input.args.is_empty() {
        case["args"] = value(Array::from_iter(&sample.input.args));
    }
    case["stdin-file"] = value(&path);
    case["hidden"] = value(sample.is_hidden);
    draft.add_check(&name, USUAL_POINTS)["cases"] = value(Array::from_iter([&name]));
    draft.add_file(path, sample.input.stdin.as_bytes())
}

/// A check for each static method, but private ones, whose arguments can be drawn.
fn add_methods(draft: &mut ManifestDraft, target: &SourceFile) -> Result<()> {
    let (outline, mut is_any_called) = (Outline::of(&target.text), false);
    for method in outline.methods_of(class_of(target)).filter(|method| method.is_static && !method.is_main())
    {
        let heading = target.text[method.span.clone()].split('{').next().unwrap_or_default();
        let Some(declaration) = Declaration::of(&outline, method).filter(|_| !heading.contains("private "))
        else {
            continue;
        };
        let draws = declaration
            .parameters
            .iter()
            .map(|own| Some((&own.name, own.usual_draw()?.parse::<Value>().ok()?)));
        if let Some(mut draws) = draws.collect::<Option<Table>>() {
            let check = draft.add_check(&method.name, USUAL_POINTS);
            check["method"] = value(declaration.heading());
            draws.set_dotted(true);
            check["draw"] = draws.into();
            is_any_called = true;
        }
    }
    let lack = format!("{} has no main and no static method to call; give tests with --junit", target.name);
    if is_any_called { Ok(()) } else { Err(BadInput::error(lack)) }
}
