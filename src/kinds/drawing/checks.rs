//! The checks with a `drawing`: how they are written, recorded from the solution, and graded.

use anyhow::Result;

use super::compare::{Likeness, commonest};
use super::picture::{Picture, SIDE, StoredPicture, pictures};
use super::{StrokeLog, WatchLimit};
use crate::assignment::{Lab, Reply, Sheet, Task, Turn, explain};
use crate::dialogue::Fit;
use crate::kinds::case_values::CaseValues;
use crate::kinds::kind::{CheckKind, Checks, NewCheck, Recording, Spec};
use crate::kinds::snapshots::{Snapshots, input_hash, remedy};
use crate::kinds::solution;
use crate::manifest::Entry;
use crate::manifest::folder::digest;
use crate::manifest::toml_path::TomlPath;
use crate::model::{BadInput, Case, Finding, Run, count, hex};

const MOST_FRAMES: usize = 100;
/// How many pictures a program may show for each of the solution's.
const SPARE_PICTURES: usize = 8;
const MOST_STROKES: usize = 500_000;

pub const KIND: CheckKind = CheckKind {
    description: "a check with a `drawing`",
    marks: &["drawing"],
    keys: &[],
    entry: Entry::Main,
    is_java_only: true,
    rules_on_ends: true,
    open: |_, _, _| Ok(Box::new(Drawings(Vec::new()))),
};

struct Drawings(Vec<DrawingCheck>);

struct DrawingCheck {
    values: CaseValues,
    frames: Option<usize>,
    likeness: Likeness,
    input_hash: String,
    toml_path: TomlPath,
    /// The solution's pictures in each case, once the snapshots are read.
    due: Vec<Vec<Picture>>,
}

/// A run, and what was seen in it.
struct Viewing {
    run: Run,
    pictures: Vec<Picture>,
    has_painted: bool,
}

/// A run, and what is wrong with its pictures.
struct Compared {
    run: Run,
    fault: Option<Finding>,
}

impl AsRef<Run> for Compared {
    fn as_ref(&self) -> &Run {
        &self.run
    }
}

impl Checks for Drawings {
    fn add(&mut self, check: &NewCheck<'_>, spec: &Spec) -> Result<String> {
        let (drawing, toml_path) =
            (check.written.drawing.clone().unwrap_or_default(), check.toml_path.at("drawing"));
        let is_sound = drawing.frames.is_none_or(|frames| (2..=MOST_FRAMES).contains(&frames));
        toml_path
            .at("frames")
            .require(is_sound, format!("an animation has from 2 to {MOST_FRAMES} frames"))?;
        let tolerance = drawing.tolerance.unwrap_or(0.0125);
        toml_path
            .at("tolerance")
            .require((0.005..=0.05).contains(&tolerance), "a tolerance is from 0.005 to 0.05")?;
        self.0.push(DrawingCheck {
            values: CaseValues::new(check, &drawing.cases, &toml_path.at("cases"))?,
            frames: drawing.frames,
            likeness: Likeness {
                colours: drawing.colours,
                reach: (tolerance * SIDE as f64).round() as usize,
            },
            input_hash: input_hash(&("drawing", &drawing.cases, drawing.frames, spec.seed.0))?,
            toml_path,
            due: Vec::new(),
        });
        Ok(format!("draws the right {}", if drawing.frames.is_some() { "animation" } else { "picture" }))
    }

    fn record(&self, spec: &Spec, recording: &mut Recording<'_>) -> Result<()> {
        let mut lab = solution::build(spec, recording.workshop)?;
        for check in &self.0 {
            let stored = (0..check.values.cases.len()).map(|at| check.snapshot(spec, at, lab.as_mut()));
            recording.snapshots.add_calls(
                &check.values.name,
                &check.input_hash,
                &stored.collect::<Result<Vec<_>>>()?,
            )?;
        }
        Ok(())
    }

    fn accept(&mut self, spec: &Spec, snapshots: &Snapshots) -> Result<()> {
        for check in &mut self.0 {
            let stored: Result<Vec<Vec<StoredPicture>>> =
                snapshots.calls(&check.values.name, &check.input_hash, &spec.folder, &check.toml_path);
            let case = |stored: &Vec<StoredPicture>| {
                stored.iter().map(StoredPicture::picture).collect::<Option<Vec<_>>>()
            };
            let due: Option<Vec<_>> = stored.ok().and_then(|stored| stored.iter().map(case).collect());
            let is_whole =
                |due: &Vec<Vec<Picture>>| due.len() == check.values.cases.len() && !due.contains(&Vec::new());
            check.due = due.filter(is_whole).ok_or_else(|| {
                let remedy = remedy(&spec.folder);
                check.toml_path.error(format!(
                    "`{}` is new or has changed since its snapshot; {remedy}",
                    check.values.name
                ))
            })?;
        }
        Ok(())
    }

    fn grade(&self, spec: &Spec, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        self.0.iter().try_for_each(|check| check.grade(spec, task, lab, sheet))
    }
}

/// A line for each case of a snapshot, if it holds pictures.
pub fn described(snapshot: &str) -> Option<String> {
    let case = |(at, line): (usize, &str)| {
        let stored: Vec<StoredPicture> = serde_json::from_str(line).ok()?;
        let colours: Vec<String> =
            commonest(&stored.last()?.picture()?).iter().take(4).map(|rgb| hex(rgb)).collect();
        let (pictures, colours) = (count(stored.len(), "picture"), colours.join(" #"));
        Some(format!("case {}: {pictures}, mostly #{colours}, hash {}\n", at + 1, digest([line])))
    };
    snapshot.lines().enumerate().map(case).collect::<Option<String>>().filter(|lines| !lines.is_empty())
}

impl DrawingCheck {
    fn watch(
        &self,
        case: &Case,
        lab: &mut dyn Lab,
        keyboard: &mut dyn FnMut(&Turn<'_>) -> Reply,
    ) -> Result<Viewing> {
        let most = self.frames.map(|frames| (frames + 1) * SPARE_PICTURES);
        let limit =
            WatchLimit { pictures: most.unwrap_or(usize::MAX), least_strokes: 0, most_strokes: MOST_STROKES };
        let mut log = StrokeLog::new(limit, keyboard);
        let run = log.record(lab, case)?;
        let strokes = log.strokes;
        Ok(Viewing {
            run,
            pictures: pictures(&strokes, most.unwrap_or(1)),
            has_painted: strokes.iter().any(|stroke| stroke.is_paint()),
        })
    }

    /// The solution gets the values both as arguments and as lines of input.
    fn snapshot(&self, spec: &Spec, at: usize, lab: &mut dyn Lab) -> Result<Vec<StoredPicture>> {
        let (name, values) = (self.values.case_name(at), &self.values.cases[at]);
        let stdin = values.iter().map(|value| format!("{value}\n")).collect();
        let case = Case { stdin, ..Case::new(&name, spec.seed, spec.manifest.limits).with_args(values) };
        let Viewing { run, pictures, has_painted } = self.watch(&case, lab, &mut |_| Reply::EndOfInput)?;
        let problem = match explain(&run) {
            Some(finding) => finding.message(),
            None if !has_painted => "it draws nothing".to_owned(),
            None if run.draw_count > 0 => "it draws at random, so no other program can match it".to_owned(),
            None if self.frames.is_some() && pictures.len() < 2 => {
                "it shows one picture, so leave out `frames`".to_owned()
            }
            None => {
                return Ok(pictures.iter().take(self.frames.unwrap_or(1)).map(StoredPicture::new).collect());
            }
        };
        Err(BadInput::error(format!("the solution fails on case {name}: {problem}")))
    }

    fn grade(&self, spec: &Spec, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let all = self.values.view_each(|typist, at| {
            let values = &self.values.cases[at];
            let case = Case::new(self.values.case_name(at), spec.seed, task.manifest.limits);
            let case = typist.case(&case, values);
            let seen =
                self.watch(&case, lab, &mut |turn| typist.answer(turn, |input| values.get(input).cloned()))?;
            let fault = self.likeness.fault(&self.due[at], &seen.pictures);
            let fit = if seen.has_painted { Fit::showing(&[fault.is_none()]) } else { Fit::Unclear(0) };
            let blank = || Finding::new("nothing is drawn with StdDraw");
            let fault = fault.map(|finding| if seen.has_painted { finding } else { blank() });
            Ok((Compared { run: seen.run, fault }, fit))
        })?;
        for compared in all {
            let Compared { run, fault } = compared?;
            if !self.values.judge(&run, fault, task, sheet) {
                return Ok(());
            }
        }
        sheet.pass(&self.values.id);
        Ok(())
    }
}
