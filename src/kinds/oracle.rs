//! Asking what is right: static methods of the TA's solution, or a built-in's Rust reference.

use std::io::{Cursor, Read, Write};

use anyhow::{Context, Result};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::kind::{RustOracle, Spec};
use super::solution;
use crate::assignment::{Build, ClassFiles, Lab, Workshop, explain};
use crate::manifest::folder::ORACLE;
use crate::model::{BadInput, CallResult, Case, Ending, Method, Request, Unit, Value, count};
use crate::source;

/// The entry of [`ORACLE`] that holds the version of its format, and that version.
const FORMAT: (&str, &[u8]) = ("format", b"1");

pub enum Oracle<'a> {
    Rust(RustOracle),
    Java(Box<dyn Lab + 'a>),
}

impl<'a> Oracle<'a> {
    /// Loads the solution in a JVM that no student's code shares. Open it once for a submission.
    pub fn open(spec: &Spec, workshop: &'a dyn Workshop) -> Result<Self> {
        if let Some(oracle) = spec.rust_oracle {
            return Ok(Self::Rust(oracle));
        }
        let mut lab = match spec.folder.bytes(ORACLE)?.filter(|_| spec.is_exported) {
            Some(bytes) => {
                let damaged =
                    || format!("cannot read {}; export the grader again", spec.folder.shown(ORACLE));
                workshop.load(&unpack(&bytes).with_context(damaged)?, &Build::of(&spec.manifest, &[], ""))?
            }
            None => solution_lab(spec, workshop)?,
        };
        lab.open(&Case { honour_seeds: true, ..Case::new("oracle", spec.seed, spec.manifest.limits) })?;
        Ok(Self::Java(lab))
    }

    /// What the method returns. If it is missing or fails, the error is the grader's and costs no student.
    pub fn call(&mut self, method: &str, args: &[Value]) -> Result<Value> {
        Ok(self.call_each(method, &[args.to_vec()])?.pop().unwrap_or_default())
    }

    /// As [`call`](Self::call), for many lists of arguments in one round trip.
    pub fn call_each(&mut self, name: &str, calls: &[Vec<Value>]) -> Result<Vec<Value>> {
        match self {
            Self::Rust(oracle) => calls.iter().map(|args| oracle(name, args)).collect(),
            Self::Java(lab) => {
                perform(lab.as_mut(), name, calls)?.into_iter().map(|done| value(name, done)).collect()
            }
        }
    }

    /// As [`call`](Self::call), but gives `None` if the method throws.
    pub fn call_or_throw(&mut self, name: &str, args: &[Value]) -> Result<Option<Value>> {
        let Self::Java(lab) = self else { return self.call(name, args).map(Some) };
        let done = perform(lab.as_mut(), name, &[args.to_vec()])?.pop().unwrap_or_default();
        if matches!(done.run.ending, Ending::Threw(_)) { Ok(None) } else { value(name, done).map(Some) }
    }
}

fn perform(lab: &mut dyn Lab, name: &str, calls: &[Vec<Value>]) -> Result<Vec<CallResult>> {
    let request = |args: &Vec<Value>| {
        Ok(Request::Call { method: find(lab, name, args.len())?, receiver: Value::Null, args: args.clone() })
    };
    let requests = calls.iter().map(request).collect::<Result<Vec<_>>>()?;
    lab.perform(&requests)
}

fn value(name: &str, done: CallResult) -> Result<Value> {
    match explain(&done.run) {
        None => Ok(done.value),
        Some(why) => Err(BadInput::error(format!("the solution's `{name}` fails: {}", why.message()))),
    }
}

/// The graded class comes first, and then the classes that it uses.
fn find(lab: &dyn Lab, name: &str, parameters: usize) -> Result<Method> {
    let mut methods = lab.classes().iter().flat_map(|class| &class.methods);
    let fits =
        |method: &&Method| method.is_static && method.name == name && method.parameters.len() == parameters;
    methods.find(fits).cloned().ok_or_else(|| {
        let parameters = count(parameters, "parameter");
        BadInput::error(format!("the solution has no static method `{name}` with {parameters}"))
    })
}

/// A Java solution, ready to call. It is compiled once for a whole class of students.
pub fn solution_lab<'a>(spec: &Spec, workshop: &'a dyn Workshop) -> Result<Box<dyn Lab + 'a>> {
    let (class, files) = match spec.compiled_solution.get() {
        Some(compiled) => compiled,
        None => {
            let compiled = compile(spec, workshop, |units, _| units)?;
            spec.compiled_solution.get_or_init(|| compiled)
        }
    };
    workshop.load(files, &Build::of(&spec.manifest, &[], class))
}

/// The contents of [`ORACLE`]: these methods of the solution, and what they call, compiled.
pub fn exported(spec: &Spec, methods: &[String], workshop: &dyn Workshop) -> Result<Vec<u8>> {
    let compiled = compile(spec, workshop, |units, class| source::pruned(&units, class, methods));
    let (_, files) = compiled.context("the oracle cannot be taken out of the solution")?;
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let classes = files.iter().enumerate().map(|(at, (_, bytes))| (format!("{at}.class"), bytes.as_slice()));
    for (name, bytes) in [(FORMAT.0.to_owned(), FORMAT.1)].into_iter().chain(classes) {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

fn unpack(bytes: &[u8]) -> Result<ClassFiles> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let entries = archive.len();
    let mut read = |name: &str| -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        archive.by_name(name)?.read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    anyhow::ensure!(read(FORMAT.0)? == FORMAT.1, "its format needs a newer fairmark");
    (0..entries - 1).map(|at| Ok((ORACLE.to_owned(), read(&format!("{at}.class"))?))).collect()
}

/// The solution's class, and its class files after `edit` has been applied to its sources.
fn compile(
    spec: &Spec,
    workshop: &dyn Workshop,
    edit: impl Fn(Vec<Unit>, &str) -> Vec<Unit>,
) -> Result<(String, ClassFiles)> {
    let (class, layouts) = solution::sources(spec)?;
    let mut first_errors = None;
    for units in layouts {
        match workshop.compile(&Build::of(&spec.manifest, &edit(units, &class), &class))? {
            Ok(files) => return Ok((class, files)),
            Err(errors) => drop(first_errors.get_or_insert(errors)),
        }
    }
    Err(solution::refusal(&first_errors.unwrap_or_default()))
}
