//! Output validators, by the Kattis protocol. A validator is the TA's own program, so it is not jailed.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use sha2::{Digest, Sha256};

use super::Pair;
use super::interactive::Relay;
use super::quoting::excerpt;
use crate::assignment::Lab;
use crate::engine::{Jdk, on_path};
use crate::intake;
use crate::manifest::folder::Folder;
use crate::manifest::schema::Compare;
use crate::manifest::toml_path::TomlPath;
use crate::model::{Case, Finding, Run, Verdict};
use crate::sandbox::{Scratch, lock, run_trusted};
use crate::source::{Language, Outline, stem};

const ACCEPTS: i32 = 42;
const REJECTS: i32 = 43;
const USUAL_SECONDS: f64 = 30.0;
const BUILD_TIME: Duration = Duration::from_secs(120);
const MESSAGE_BYTES: u64 = 2000;

pub struct Validator {
    /// Its file or folder, within the grader's.
    pub path: String,
    /// All that it may need: its own folder's files, unless that is the grader's.
    pub files: Vec<String>,
    /// The source or script to start, within the grader's folder.
    entry: String,
    root: PathBuf,
    interpreter: Vec<String>,
    flags: Vec<String>,
    time: Duration,
    pub is_interactive: bool,
    ignores_prompts: bool,
    /// It is built once, when first needed.
    built: OnceLock<Result<BuiltValidator, String>>,
    /// The digest of each case and output that it has accepted. Many students print the same.
    accepted: Mutex<HashSet<Vec<u8>>>,
}

struct BuiltValidator {
    command: Vec<OsString>,
    /// Holds a copy of its files, and whatever was built from them.
    _home: Scratch,
}

impl Validator {
    pub fn new(path: String, compare: &Compare, folder: &Folder, toml_path: &TomlPath) -> Result<Self> {
        let is_folder = folder.path(&path).is_dir();
        let home = if is_folder { Some(path.as_str()) } else { path.rsplit_once('/').map(|(home, _)| home) };
        let files = home.map_or_else(|| vec![path.clone()], |home| folder.list(home));
        let has = |name: &str| files.contains(&format!("{path}/{name}"));
        let programs: Vec<&String> = files.iter().filter(|file| Language::of(file).is_some()).collect();
        let mains = ["__main__.py", "main.py", "Main.java"].into_iter().find(|name| has(name));
        let entry = match programs[..] {
            _ if !is_folder => path.clone(),
            _ if has("run") || has("build") => format!("{path}/run"),
            [only] => only.clone(),
            _ if mains.is_some() => format!("{path}/{}", mains.unwrap_or_default()),
            [first, ..] if programs.iter().all(|file| is_c_family(file)) => first.clone(),
            _ => {
                return Err(
                    toml_path.error("name the validator's main file, or give its folder a `run` script")
                );
            }
        };
        Ok(Self {
            entry,
            files,
            path,
            root: folder.path(""),
            interpreter: compare.interpreter.clone().unwrap_or_default(),
            flags: compare.flags.clone().unwrap_or_default(),
            time: Duration::from_secs_f64(compare.seconds.unwrap_or(USUAL_SECONDS)),
            is_interactive: compare.interactive == Some(true),
            ignores_prompts: compare.ignore_prompts == Some(true),
            built: OnceLock::new(),
            accepted: Mutex::default(),
        })
    }

    /// An `Err` is the validator's own failure. `reveals` adds its message for staff.
    pub fn judge(
        &self,
        pair: &Pair<'_>,
        (expected, actual): (String, String),
        reveals: bool,
    ) -> Result<Verdict> {
        let given = serde_json::to_vec(&(pair.input.typed(), &pair.input.args, &expected, &actual))?;
        let digest = Sha256::digest(given).to_vec();
        if lock(&self.accepted).contains(&digest) {
            return Ok(Verdict::Right);
        }
        let (scratch, mut command) = self.start(pair, &expected)?;
        fs::write(scratch.path().join("case.out"), &actual)?;
        command.stdin(File::open(scratch.path().join("case.out"))?);
        let ended = run(command, self.time, &scratch.path().join("log"));
        let verdict = self.verdict(ended, &scratch, (pair.name, pair.is_whole), &actual, reveals)?;
        if matches!(verdict, Verdict::Right) {
            lock(&self.accepted).insert(digest);
        }
        Ok(verdict)
    }

    /// Runs the program with the validator at its keyboard and its screen.
    pub fn interact(
        &self,
        pair: &Pair<'_>,
        case: &Case,
        lab: &mut dyn Lab,
        reveals: bool,
    ) -> Result<(Run, Verdict)> {
        let (scratch, mut command) = self.start(pair, &pair.expected.text)?;
        let ((its_input, to_it), (from_it, its_output)) = (io::pipe()?, io::pipe()?);
        command.stdin(its_input).stdout(its_output).stderr(File::create(scratch.path().join("log"))?);
        let mut relay = Relay::new(to_it, from_it, self.ignores_prompts);
        let (run, was_waiting, ended) = thread::scope(|scope| {
            let validator = scope.spawn(|| run_trusted(command, self.time));
            let run = lab.run_interactive(&case.clone().with_args(&pair.input.args), &mut relay);
            let was_waiting = relay.was_left_waiting;
            relay.close(&run.as_ref().map(|run| run.transcript.clone()).unwrap_or_default());
            (run, was_waiting, validator.join().unwrap_or_else(|_| Err(anyhow!("its thread panicked"))))
        });
        let run = run?;
        let shown = run.transcript.echoed();
        if was_waiting && matches!(ended, Ok(None)) {
            let finding = Finding::new("the program waits for input while the grader waits for its output");
            return Ok((run, Verdict::Doubtful(finding.output(excerpt(&shown, shown.len())))));
        }
        let verdict = self.verdict(ended, &scratch, (pair.name, run.ending.is_clean()), &shown, reveals)?;
        Ok((run, verdict))
    }

    /// A folder with the case's files, and the command to run in it.
    fn start(&self, pair: &Pair<'_>, expected: &str) -> Result<(Scratch, Command)> {
        let built = self.built.get_or_init(|| self.prepare().map_err(|error| format!("{error:#}")));
        let built =
            built.as_ref().map_err(|why| anyhow!("the validator {} cannot be used: {why}", self.path))?;
        let scratch = Scratch::new()?;
        let at = |name: &str| scratch.path().join(name);
        let (typed, args) =
            (pair.input.typed(), pair.input.args.iter().map(|arg| format!("{arg}\n")).collect::<String>());
        fs::write(at("case.in"), if typed.is_empty() { &args } else { &typed })?;
        fs::write(at("case.args"), args)?;
        fs::write(at("case.ans"), expected)?;
        fs::create_dir(at("feedback"))?;
        let mut command = command(&built.command);
        command.args(["case.in", "case.ans", "feedback/"]).args(&self.flags).current_dir(scratch.path());
        Ok((scratch, command))
    }

    /// What its exit says of the output on a case, which a crash may have kept from being whole.
    fn verdict(
        &self,
        ended: Result<Option<ExitStatus>>,
        scratch: &Scratch,
        (case, is_whole): (&str, bool),
        output: &str,
        reveals: bool,
    ) -> Result<Verdict> {
        let ended = ended.with_context(|| format!("the validator {} cannot be used", self.path))?;
        let at = |name: &str| scratch.path().join(name);
        let message = |name: &str| head(&at("feedback").join(name));
        let rejection = Finding::new("the validator rejects the output").output(excerpt(output, 0));
        let failure = match ended.map(|status| status.code()) {
            Some(Some(ACCEPTS)) => return Ok(Verdict::Right),
            Some(Some(REJECTS)) => {
                let staff = if reveals { message("judgemessage.txt") } else { String::new() };
                let detail = format!("{}\n{staff}", message("teammessage.txt")).trim().to_owned();
                return Ok(Verdict::Wrong(if detail.is_empty() {
                    rejection
                } else {
                    rejection.detail(detail)
                }));
            }
            // A Kattis judge never shows it the output of a crash, so it need not cope with that.
            _ if !is_whole => return Ok(Verdict::Wrong(rejection)),
            Some(Some(code)) => format!("exited with {code}, and not {ACCEPTS} or {REJECTS},"),
            Some(None) => "crashed".to_owned(),
            None => format!("did not finish in {} seconds", self.time.as_secs_f64()),
        };
        let last_line = head(&at("log")).lines().last().map(|line| format!(": {}", line.trim()));
        bail!("the validator {} {failure} on case {case}{}", self.path, last_line.unwrap_or_default())
    }

    fn prepare(&self) -> Result<BuiltValidator> {
        let home = Scratch::new()?;
        for file in &self.files {
            let copy = home.path().join(file);
            copy.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::copy(self.root.join(file), copy)?;
        }
        let entry = home.path().join(&self.entry);
        let beside = entry.parent().unwrap_or(home.path());
        let build = |words: Vec<OsString>| {
            let (mut command, log) = (command(&words), home.path().join("build.log"));
            command.current_dir(beside).stdin(Stdio::null());
            match run(command, BUILD_TIME, &log)? {
                Some(status) if status.success() => Ok(()),
                _ => bail!("it does not build: {}", head(&log)),
            }
        };
        let name = OsString::from(entry.file_name().unwrap_or_default());
        let command = match Language::of(&self.entry) {
            _ if !self.interpreter.is_empty() => {
                self.interpreter.iter().map(OsString::from).chain([entry.clone().into()]).collect()
            }
            Some(Language::Python) => vec![on_path(Language::Python)?.into(), entry.clone().into()],
            Some(Language::Java) => {
                let bin = Jdk::find()?.home.join("bin");
                let flags = ["-encoding", "UTF-8", "-d", "."].map(OsString::from);
                build([vec![bin.join("javac").into()], flags.to_vec(), vec![name.clone()]].concat())?;
                let outline = Outline::of(&intake::decode(&fs::read(&entry)?));
                let class = format!("{}.{}", outline.package_name(), stem(&name.to_string_lossy()));
                vec![
                    bin.join("java").into(),
                    "-cp".into(),
                    beside.into(),
                    class.trim_start_matches('.').into(),
                ]
            }
            Some(language) => {
                let compiler = on_path(language)?.into();
                let program = entry.with_extension(std::env::consts::EXE_EXTENSION);
                let is_part =
                    |file: &&String| **file == self.entry || (self.path != self.entry && is_c_family(file));
                let sources = self.files.iter().filter(is_part).map(|file| home.path().join(file).into());
                let flags = ["-O1".into(), "-lm".into(), "-o".into(), program.clone().into()];
                build([compiler].into_iter().chain(sources).chain(flags).collect())?;
                vec![program.into()]
            }
            None => {
                if name == "run" && beside.join("build").is_file() {
                    build(script(&beside.join("build")))?;
                }
                script(&entry)
            }
        };
        Ok(BuiltValidator { command, _home: home })
    }
}

/// The command for a script or a binary. Reading the `#!` line here spares a script its execute
/// permission, which zips and Windows lose.
fn script(path: &Path) -> Vec<OsString> {
    let opening = head(path);
    let named = opening.lines().next().and_then(|line| line.strip_prefix("#!"));
    let interpreter = named.or(path.extension().filter(|extension| *extension == "sh").map(|_| "sh"));
    interpreter.unwrap_or_default().split_whitespace().map(OsString::from).chain([path.into()]).collect()
}

fn is_c_family(file: &str) -> bool {
    matches!(Language::of(file), Some(Language::C | Language::Cpp))
}

fn command(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}

/// `None` if the time ran out.
fn run(mut command: Command, time: Duration, log: &Path) -> Result<Option<ExitStatus>> {
    let log = File::create(log)?;
    command.stdout(log.try_clone()?).stderr(log);
    run_trusted(command, time)
}

/// The start of a file, or nothing if it cannot be read.
fn head(path: &Path) -> String {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MESSAGE_BYTES).read_to_end(&mut bytes));
    read.map(|_| String::from_utf8_lossy(&bytes).trim().to_owned()).unwrap_or_default()
}
