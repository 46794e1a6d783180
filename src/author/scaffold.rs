//! The files of a new grader, made from a solution and its inputs or tests.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::Result;

use crate::kinds::junit::Suite;
use crate::kinds::methods::Declaration;
use crate::manifest::folder::{MANIFEST, SOLUTION, STATEMENT};
use crate::manifest::names::slug;
use crate::manifest::toml_file::{key, value};
use crate::model::{BadInput, SourceFile, Unit};
use crate::source::{self, Language, Outline, stem};

const CASE_POINTS: u32 = 5;

/// What a TA starts from.
#[derive(Default)]
pub struct Materials {
    /// The name of the grader's folder.
    pub name: String,
    pub solution: Vec<SourceFile>,
    /// The name and text of each file of standard input.
    pub inputs: Vec<(String, String)>,
    pub tests: Vec<SourceFile>,
    pub jars: Vec<(String, Vec<u8>)>,
    /// Whether outputs have so many decimal places that the order of a sum would show.
    pub is_tolerant: bool,
}

/// The contents of each file, by its path in the grader's folder. The snapshots are still to take.
pub fn scaffold(materials: &Materials) -> Result<BTreeMap<String, Vec<u8>>> {
    let id = Some(slug(&materials.name))
        .filter(|id| !id.is_empty() && id != "rule")
        .unwrap_or("assignment".to_owned());
    let units = materials
        .tests
        .iter()
        .map(|file| Unit { path: format!("tests/{}", file.name), text: file.text.clone() });
    let suite = Suite::of(units.collect());
    let target = target(materials, &suite)?;
    let mut draft = Draft { taken: vec!["compiles".to_owned(), "ends".to_owned()], ..Draft::default() };
    let runs_main = !materials.inputs.is_empty() || (suite.files.is_empty() && has_main(target));
    if runs_main {
        draft.add_cases(&materials.inputs)?;
    } else if suite.files.is_empty() {
        draft.add_methods(target)?;
    }
    let has_ends = !draft.checks.is_empty();

    let mut text = format!(
        "# `fairmark schema` describes every key of this file.\nformat = 1\nid = {0}\ntitle = {0}\n",
        value(&*id)
    );
    text += &program(materials, target, &suite)?;
    if runs_main {
        text += &compare(materials);
    }
    if !suite.files.is_empty() {
        writeln!(
            text,
            "\n[junit]\nfiles = {}",
            value(Vec::from_iter(suite.files.iter().map(|file| file.path.as_str())))
        )?;
    }
    if has_ends {
        text += "\n[[check]]\nid = \"compiles\"\npoints = 1\n\n[[check]]\nid = \"ends\"\npoints = 1\n";
    }
    let mut files = draft.files;
    files.insert(MANIFEST.to_owned(), (text + &draft.checks + &draft.cases).into_bytes());
    files.insert(STATEMENT.to_owned(), format!("# {id}\n").into_bytes());
    add_materials(&mut files, materials, suite)?;
    Ok(files)
}

/// Copies the solution, the tests and the jars in.
fn add_materials(files: &mut BTreeMap<String, Vec<u8>>, materials: &Materials, suite: Suite) -> Result<()> {
    let solution =
        materials.solution.iter().map(|file| (format!("{SOLUTION}/{}", file.name), file.text.clone()));
    for (path, text) in solution.chain(suite.files.into_iter().map(|file| (file.path, file.text))) {
        if files.insert(path.clone(), text.into_bytes()).is_some() {
            return Err(BadInput::error(format!("two of the files would both become {path}; give only one")));
        }
    }
    files.extend(materials.jars.iter().map(|(name, bytes)| (format!("lib/{name}"), bytes.clone())));
    Ok(())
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

fn program(materials: &Materials, target: &SourceFile, suite: &Suite) -> Result<String> {
    let mut text = format!("\n[program]\nfile = {}\n", value(&*target.name));
    let rest = || materials.solution.iter().filter(|file| file.name != target.name);
    if suite.files.is_empty() && has_main(target) {
        let language = Language::of(&target.name);
        let is_version = |file: &&SourceFile| {
            Language::of(&file.name).is_some_and(|own| Some(own) != language) && has_main(file)
        };
        let versions: Vec<&str> = rest().filter(is_version).map(|file| file.name.as_str()).collect();
        let example = format!(
            "{}.{}",
            stem(&target.name).to_lowercase(),
            if language == Some(Language::Python) { "c" } else { "py" }
        );
        match versions[..] {
            [] => writeln!(text, "# aliases = [{}] # to take another language too", value(&*example))?,
            _ => writeln!(text, "aliases = {}", value(versions))?,
        }
    }
    if !materials.jars.is_empty() {
        text += "class-path = [\"lib/*\"]\n";
    }
    Ok(text)
}

fn compare(materials: &Materials) -> String {
    let tolerance = if materials.is_tolerant {
        "tolerance = 1e-9\nrelative-tolerance = 1e-12"
    } else {
        "# tolerance = 0.001"
    };
    format!(
        "\n[compare]\nby = \"tokens\" # or exact, lines, numbers, answer, grid, regex, validator\n{tolerance}\n"
    )
}

/// The manifest's checks and cases as text, with the files that they name.
#[derive(Default)]
struct Draft {
    checks: String,
    cases: String,
    files: BTreeMap<String, Vec<u8>>,
    taken: Vec<String>,
}

impl Draft {
    /// Opens a check, and gives its id.
    fn check(&mut self, name: &str, points: u32) -> Result<String> {
        let base =
            Some(slug(name).replace('.', "-")).filter(|name| !name.is_empty()).unwrap_or("case".to_owned());
        let mut names = std::iter::once(base.clone()).chain((2..).map(|copy| format!("{base}-{copy}")));
        let id = names.find(|name| !self.taken.contains(&name.to_lowercase())).unwrap_or_default();
        self.taken.push(id.to_lowercase());
        writeln!(self.checks, "\n[[check]]\nid = {}\npoints = {points}", value(&*id))?;
        Ok(id)
    }

    fn add_cases(&mut self, inputs: &[(String, String)]) -> Result<()> {
        if inputs.is_empty() {
            self.check("output", CASE_POINTS)?;
            self.cases += "\n[[case]]\nname = \"no-input\"\n";
        }
        for (file, text) in inputs {
            let name = self.check(stem(file), CASE_POINTS)?;
            let path = format!("cases/{name}.in");
            writeln!(self.checks, "cases = [{}]", value(&*name))?;
            writeln!(
                self.cases,
                "\n[[case]]\nname = {}\nstdin-file = {}\nhidden = false",
                value(&*name),
                value(&*path)
            )?;
            self.files.insert(path, text.clone().into_bytes());
        }
        Ok(())
    }

    /// A check for each static method, but private ones, whose arguments can be drawn.
    fn add_methods(&mut self, target: &SourceFile) -> Result<()> {
        let outline = Outline::of(&target.text);
        for method in
            outline.methods_of(class_of(target)).filter(|method| method.is_static && !method.is_main())
        {
            let source = &target.text[method.span.clone()];
            let heading = source.split('{').next().unwrap_or_default();
            let Some(declaration) =
                Declaration::of(&outline, method).filter(|_| !heading.contains("private "))
            else {
                continue;
            };
            let draws = declaration
                .parameters
                .iter()
                .map(|own| Some(format!("draw.{} = {}\n", key(&own.name), own.usual_draw()?)));
            if let Some(draws) = draws.collect::<Option<String>>() {
                self.check(&method.name, CASE_POINTS)?;
                write!(self.checks, "method = {}\n{draws}", value(declaration.heading()))?;
            }
        }
        if self.checks.is_empty() {
            let name = &target.name;
            return Err(BadInput::error(format!(
                "{name} has no main and no static method to call; give tests with --junit"
            )));
        }
        Ok(())
    }
}
