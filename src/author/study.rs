//! Running a draft's solution, to give the draft more inputs, its checks on results, and its limits.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use toml_edit::{Array, Value, value};

use super::branches::Coverage;
use super::draft::{ManifestDraft, USUAL_POINTS};
use super::learn::{self, Learnt};
use super::literals::Literals;
use super::{cost, vary};
use crate::assignment::Workshop;
use crate::kinds::input::Input;
use crate::kinds::output::cases::Outputs;
use crate::kinds::output::compare::results::screen::RunScreen;
use crate::kinds::output::compare::{Pair, Printed};
use crate::kinds::output::effects;
use crate::kinds::output::feeding::Feeding;
use crate::kinds::output::recording::require_clean;
use crate::kinds::snapshots::Effects;
use crate::kinds::solution;
use crate::model::{Case, Limits, Verdict};
use crate::read::numbers;

/// Decimals this long come from printing a `double` whole.
const UNROUNDED_PLACES: i32 = 10;
const MOST_CHECKED_FILES: usize = 5;

/// What was found, for the TA to read.
#[derive(Default)]
pub struct Study {
    /// Each is named by its check.
    pub results: Vec<Learnt>,
    /// Lines that come only on some inputs, and are still taken for wording.
    pub remarks: Vec<String>,
    /// The TA's inputs, each with the solution's output.
    pub samples: Vec<(Input, Printed)>,
    pub added: usize,
    /// How many more were added that the statement may rule out.
    pub doubtful: usize,
    /// The keys of `[limits]` that were raised.
    pub raised: Vec<&'static str>,
    pub warnings: Vec<String>,
}

/// `name` is what messages call the grader's folder. A draft without cases stays as it is.
pub fn study(
    draft: &mut ManifestDraft,
    name: &Path,
    adds_inputs: bool,
    workshop: &dyn Workshop,
) -> Result<Study> {
    let (plan, _scratch) = draft.plan(name)?;
    let (spec, outputs, mut study) = (&plan.spec, plan.of_kind::<Outputs>(), Study::default());
    if outputs.cases.is_empty() {
        return Ok(study);
    }
    let (work, mut lab) = (solution::work(spec)?, solution::build(spec, workshop)?);
    let mut literals = Literals::of([&work.target].into_iter().chain(&work.helpers));
    literals.data_files = spec.manifest.program.data_files.iter().map(|file| file.path.clone()).collect();
    let case = Case::new("added", spec.seed, cost::generous(spec.manifest.limits));
    let mut effects = Vec::new();
    for written in &outputs.cases {
        for (turn, name) in written.run_names().into_iter().enumerate() {
            let input = written.input(spec.seed, turn)?;
            let run = Feeding::as_given(lab.as_mut(), &Case::new(name, spec.seed, case.limits), &input)?;
            require_clean(&run, &input)?;
            effects.push(effects::of_run(&run, lab.as_ref(), |_| true)?);
            study.samples.push((input.clone(), Printed::in_turns(&run, false, &input)));
        }
    }

    let samples: Vec<&Input> = study.samples.iter().map(|(input, _)| input).collect();
    let limits =
        cost::limits(spec.manifest.limits, &case, &samples, solution::build(spec, workshop)?.as_mut())?;
    // An input that costs far more than the samples do is not like them.
    let case = Case { limits: cost::without_room(limits), ..case };
    let variations =
        vary::variations(if adds_inputs { &samples } else { &[] }, &literals, &case, lab.as_mut())?;
    let all: Vec<&(Input, Printed)> =
        study.samples.iter().chain(&variations.runs).chain(&variations.doubtful).collect();
    let coverage = Coverage::measure(
        spec,
        workshop,
        &Case { limits, ..case },
        &Vec::from_iter(all.iter().map(|own| &own.0)),
    )?;
    let picked =
        vary::pick(&variations, coverage.reached.get(samples.len()..).unwrap_or_default(), &literals);
    let kept: Vec<usize> = (0..samples.len())
        .chain(picked.iter().map(|at| samples.len() + at))
        .chain(all.len() - variations.doubtful.len()..all.len())
        .collect();
    let runs: Vec<&(Input, Printed)> = kept.iter().map(|at| all[*at]).collect();

    let (sure, doubtful) = runs[samples.len()..].split_at(picked.len());
    let added = add_inputs(draft, sure, doubtful)?;
    study.doubtful = doubtful.len();
    study.warnings = coverage.warnings(&kept, &literals, &Vec::from_iter(runs.iter().map(|own| &own.1)));
    let has_files = add_effects(draft, &effects, &mut study.warnings);
    if !draft.has("compare") {
        let learnt = learn::learn(&RunScreen::all(runs.iter().map(|own| (&own.0, &own.1))), &literals);
        study.results = add_results(draft, learnt.results, &runs, name, &mut study.warnings)?;
        if study.results.is_empty() && !has_files {
            draft.set("compare", "by", "tokens");
            draft.add_check("output", USUAL_POINTS);
            let warning =
                "no result was found in the solution's output, so all of it is compared, word for word";
            study.warnings.push(warning.to_owned());
        }
        study.remarks = learnt.remarks;
    } else if !added.is_empty() {
        draft.add_check("added", USUAL_POINTS)["cases"] = value(Array::from_iter(added));
    }
    let is_unrounded =
        |own: &&(Input, Printed)| numbers(&own.1.text, 0.0).iter().any(|own| own.places >= UNROUNDED_PLACES);
    if draft.text("compare", "by") == Some("tokens") && runs.iter().any(is_unrounded) {
        draft.set("compare", "tolerance", "1e-9".parse::<Value>()?);
        draft.set("compare", "relative-tolerance", "1e-12".parse::<Value>()?);
    }
    (study.added, study.raised) = (picked.len(), raise_limits(draft, spec.manifest.limits, limits));
    Ok(study)
}

/// Adds a check for each text file that the solution writes, and says whether there is any. An exit code is only
/// pointed out, since a solution often has one that the statement does not ask for.
fn add_effects(draft: &mut ManifestDraft, all: &[Effects], warnings: &mut Vec<String>) -> bool {
    let is_text = |text: &str| !text.contains(['\0', char::REPLACEMENT_CHARACTER]);
    let files = all.iter().flat_map(|effects| &effects.files).filter(|(_, text)| is_text(text));
    let paths: BTreeSet<&String> = files.map(|(path, _)| path).collect();
    for (at, path) in paths.iter().enumerate() {
        if at == MOST_CHECKED_FILES {
            warnings.push(format!("no check covers {path} and the other files that the solution writes"));
            break;
        }
        draft.add_check(path, USUAL_POINTS)["file"] = value(*path);
        warnings.push(format!(
            "the solution writes {path}, so a check compares that word for word; delete it if students need not"
        ));
    }
    if let Some(code) = all.iter().map(|effects| effects.exit_code).find(|code| *code != 0) {
        warnings.push(format!(
            "the solution can exit with code {code}; to require that, add a check with exit-code = true"
        ));
    }
    !paths.is_empty()
}

/// Adds the inputs, and gives the names of their cases. Half stay hidden, so none can print them all from memory.
fn add_inputs(
    draft: &mut ManifestDraft,
    runs: &[&(Input, Printed)],
    doubtful: &[&(Input, Printed)],
) -> Result<Vec<String>> {
    let mut names = Vec::new();
    // The inputs come in turn from each branch, so each half has every branch.
    let (shown, hidden) = runs.split_at(runs.len() / 2);
    let cases = [
        ("added", shown, None),
        ("added-hidden", hidden, Some("hidden")),
        ("doubtful", doubtful, Some("doubtful")),
    ];
    for (name, runs, key) in cases.into_iter().filter(|(_, runs, _)| !runs.is_empty()) {
        let inputs: Vec<_> = runs.iter().zip(1..).map(|(own, at)| (format!("{at:02}"), &own.0)).collect();
        let case = draft.add_inputs(name, &inputs)?;
        if let Some(key) = key {
            case[key] = value(true);
        }
        names.extend(case["name"].as_str().map(str::to_owned));
    }
    Ok(names)
}

/// Adds a check for each result that can be found again in the solution's own output, and gives those.
fn add_results(
    draft: &mut ManifestDraft,
    results: Vec<Learnt>,
    runs: &[&(Input, Printed)],
    name: &Path,
    warnings: &mut Vec<String>,
) -> Result<Vec<Learnt>> {
    let mut trial = draft.clone();
    let results: Vec<Learnt> =
        results.into_iter().map(|own| add_result(&mut trial, own)).collect::<Result<_>>()?;
    let (plan, _scratch) = trial.plan(name)?;
    let pairs: Vec<Pair<'_>> = (runs.iter())
        .map(|(input, printed)| Pair {
            name: "",
            input,
            expected: printed,
            actual: printed.clone(),
            is_whole: true,
        })
        .collect();
    let mut kept = Vec::new();
    for result in results {
        let id = format!("{}.{}", plan.spec.manifest.id, result.name);
        let Some(check) = plan.of_kind::<Outputs>().checks.iter().find(|check| check.id == id) else {
            continue;
        };
        let verdicts = check.comparison.judge(&pairs, false)?;
        if check.comparison.objection(&pairs).is_none()
            && verdicts.iter().all(|own| matches!(own, Verdict::Right))
        {
            kept.push(add_result(draft, result)?);
        } else {
            let line = result.examples.first().unwrap_or(&result.name);
            warnings.push(format!(
                "no check covers `{line}`, which could not be told from the rest of the output"
            ));
        }
    }
    Ok(kept)
}

/// Gives the result back under the id that its check got.
fn add_result(draft: &mut ManifestDraft, result: Learnt) -> Result<Learnt> {
    let check = draft.add_check(&result.name, USUAL_POINTS);
    check["title"] = value(&result.title);
    check.decor_mut().set_prefix(format!("\n# The result is {}.\n", result.about));
    let mut compare: toml_edit::DocumentMut = toml::to_string(&result.compare)?.parse()?;
    compare.set_dotted(true);
    check["compare"] = compare.as_table().clone().into();
    Ok(Learnt { name: check["id"].as_str().unwrap_or_default().to_owned(), ..result })
}

fn raise_limits(draft: &mut ManifestDraft, usual: Limits, wanted: Limits) -> Vec<&'static str> {
    let keys = |own: Limits| {
        [
            ("steps", own.steps as i64),
            ("output-kb", own.output_kb.into()),
            ("cpu-seconds", own.cpu_seconds as i64),
            ("wall-seconds", own.wall_seconds as i64),
        ]
    };
    let mut raised = Vec::new();
    for ((key, wanted), (_, usual)) in keys(wanted).into_iter().zip(keys(usual)) {
        if wanted > usual {
            draft.set("limits", key, wanted);
            raised.push(key);
        }
    }
    raised
}
