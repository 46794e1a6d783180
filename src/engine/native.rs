//! Python, C and C++ programs: a jailed process a case.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use anyhow::{Result, bail};
use regex::Regex;

use super::toolchain::{Toolchain, native_language};
use crate::assignment::{
    Build, Built, CompileError, InputSource, Lab, ProcessDied, ReducedLimits, Reply, Turn,
};
use crate::model::{
    CallResult, Case, Class, DataFile, Ending, Limit, Location, Reads, Request, Run, Stream, Thrown, pattern,
};
use crate::sandbox::{self, Conversation, Finished, Jail, Launch, ProcessExit, Scratch};
use crate::source::Language;

const LAUNCHER: &str = include_str!("launcher.py");
const TERMINAL: &str = include_str!("terminal.c");
const UNCAUGHT: &str = "\0uncaught\0";
const PROGRAM: &str = if cfg!(windows) { "program.exe" } else { "program" };
/// How GNU's linker and Apple's say that a function is missing, or there twice.
const UNLINKED: [&str; 4] =
    ["undefined reference", "multiple definition", "Undefined symbols", "duplicate symbol"];
const COMPILE_TIME: Duration = Duration::from_secs(60);
const COMPILE_MEMORY_MB: u64 = 1024;
const COMPILE_OUTPUT_BYTES: usize = 1 << 18;
const FILE_KB: u64 = 32 << 10;
/// Room for the interpreter or the C library, beside the program's own memory.
const OVERHEAD_MB: u64 = 64;

static ERROR: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?mR)^(.+?):(\d+):(?:\d+:)? (?:fatal )?error: (.*)$"));

struct NativeLab<'a> {
    toolchain: &'a Toolchain,
    /// Holds `src/` and what was built from it. The program can only read it.
    built: Scratch,
    /// Each unit's name under `src/`, and its path in the submission.
    names: Vec<(String, String)>,
    reduced_limits: ReducedLimits,
    runs: u32,
    data: Vec<DataFile>,
    /// The working folder of the last run.
    folder: Option<Scratch>,
}

pub fn build<'a>(toolchain: &'a Toolchain, build: &Build<'_>) -> Result<Built<'a>> {
    let mut lab = NativeLab {
        toolchain,
        built: Scratch::new()?,
        names: Vec::new(),
        reduced_limits: ReducedLimits::default(),
        runs: 0,
        data: build.data.to_vec(),
        folder: None,
    };
    fs::create_dir(lab.built.path().join("src"))?;
    fs::write(lab.built.path().join("launcher.py"), LAUNCHER)?;
    fs::write(lab.built.path().join("terminal.c"), TERMINAL)?;
    for unit in build.units {
        let name = unit.path.rsplit('/').next().unwrap_or_default().trim_end_matches(".txt");
        let name: String = name
            .chars()
            .map(|letter| if letter.is_alphanumeric() || ".-".contains(letter) { letter } else { '_' })
            .collect();
        if lab.names.iter().all(|(taken, _)| *taken != name) {
            fs::write(lab.built.path().join("src").join(&name), &unit.text)?;
            // Python programs look for files, and leave them, beside their source.
            lab.data.extend(
                (toolchain.language == Language::Python).then(|| DataFile::new(&name, unit.text.as_bytes())),
            );
            lab.names.push((name, unit.path.clone()));
        }
    }
    let errors = lab.compile()?;
    Ok(if errors.is_empty() { Built::Ready(Box::new(lab)) } else { Built::Refused(errors) })
}

impl NativeLab<'_> {
    fn compile(&self) -> Result<Vec<CompileError>> {
        let language = self.toolchain.language;
        let sources = self
            .names
            .iter()
            .filter(|(name, _)| native_language(name).is_some())
            .map(|(name, _)| format!("src/{name}"));
        let (before, after): (&[&str], &[&str]) = match language {
            Language::Java => bail!("Java has an engine of its own"),
            Language::Python => (&["-S", "launcher.py", "check"], &[]),
            Language::C => (&["-O1", "-w", "-x", "c"], &["terminal.c", "-lm", "-o", PROGRAM]),
            Language::Cpp => (&["-O1", "-w", "-std=gnu++20", "-x", "c++"], &["terminal.c", "-o", PROGRAM]),
        };
        let words = |words: &[&str]| words.iter().map(OsString::from).collect::<Vec<_>>();
        let args = [words(before), sources.map(OsString::from).collect(), words(after)].concat();
        let jail =
            Jail { memory_mb: COMPILE_MEMORY_MB, may_spawn: language != Language::Python, ..self.jail() };
        let launch = self.launch(self.toolchain.program.clone(), args, self.built.path(), jail);
        let finished = sandbox::run(&launch, &[], COMPILE_OUTPUT_BYTES, COMPILE_TIME)?;
        let complaints = String::from_utf8_lossy(&finished.stderr);
        let mut errors: Vec<_> = ERROR
            .captures_iter(&complaints)
            .map(|found| CompileError::new(self.locate(&found[1], &found[2]), &found[3]))
            .collect();
        let unlinked = complaints
            .lines()
            .find_map(|line| UNLINKED.iter().find_map(|words| line.find(words)).map(|at| &line[at..]));
        errors.extend(unlinked.map(|line| CompileError::new(None, line.split(';').next().unwrap_or(line))));
        match finished.exit {
            ProcessExit::Code(0) if language == Language::Python => Ok(Vec::new()),
            ProcessExit::Code(0) => {
                Ok(sandbox::make_runnable(&self.built.path().join(PROGRAM)).map(|()| Vec::new())?)
            }
            _ if errors.is_empty() || complaints.contains("No space left") => {
                bail!("the compiler failed ({:?}): {}", finished.exit, complaints.trim())
            }
            _ => Ok(errors),
        }
    }

    fn jail(&self) -> Jail {
        let readable = self.toolchain.files.iter().cloned().chain([self.built.path().to_owned()]).collect();
        Jail { readable, file_kb: FILE_KB, ..Jail::default() }
    }

    fn launch(&self, program: PathBuf, args: Vec<OsString>, folder: &Path, jail: Jail) -> Launch {
        let fixed = [
            ("LC_ALL", "C.UTF-8"),
            ("TZ", "UTC"),
            ("TMPDIR", "."),
            ("PYTHONHASHSEED", "0"),
            ("PYTHONUTF8", "1"),
            ("PYTHONDONTWRITEBYTECODE", "1"),
        ];
        let mut environment = fixed.map(|(name, value)| (name, value.into())).to_vec();
        if jail.may_spawn {
            environment.extend(std::env::var_os("PATH").map(|path| ("PATH", path)));
        }
        Launch { program, args, environment, folder: folder.to_owned(), jail }
    }

    /// The place in the submission that a compiler or Python names.
    fn locate(&self, file: &str, line: &str) -> Option<Location> {
        let name = file.rsplit(['/', '\\']).next()?;
        let (_, path) = self.names.iter().find(|(known, _)| known == name)?;
        Some(Location { file: path.clone(), line: line.parse().ok()? })
    }

    /// Reads the launcher's last line: the class, file, line and message of a Python exception.
    fn uncaught(&self, report: &str, run: &mut Run) {
        if let [class, file, line, message] = report.splitn(4, '\0').collect::<Vec<_>>()[..] {
            run.location = self.locate(file, line);
            run.ending = if class == "MemoryError" {
                Ending::Limit(Limit::Memory)
            } else {
                crash(class, message).or_refusal()
            };
        }
    }
}

impl Lab for NativeLab<'_> {
    fn run_interactive(&mut self, case: &Case, input_source: &mut dyn InputSource) -> Result<Run> {
        self.runs += 1;
        let (limits, folder) = (self.reduced_limits.limits(case.limits), Scratch::new()?);
        sandbox::place_files(folder.path(), &self.data)?;
        let built = |name: &str| self.built.path().join(name);
        let mut jail = Jail {
            memory_mb: u64::from(limits.memory_mb) + OVERHEAD_MB,
            cpu_seconds: Some(limits.cpu_seconds.ceil().max(1.0) as u64),
            ..self.jail()
        };
        let (program, mut args) = if self.toolchain.language == Language::Python {
            let script = folder.path().join(&self.names[0].0);
            (
                self.toolchain.program.clone(),
                vec!["-S".into(), built("launcher.py").into(), case.seed.0.to_string().into(), script.into()],
            )
        } else {
            jail.readable = vec![built(PROGRAM)];
            (built(PROGRAM), Vec::new())
        };
        args.extend(case.args.iter().map(OsString::from));
        let mut launch = self.launch(program, args, folder.path(), jail);
        let wall = Duration::try_from_secs_f64(limits.wall_seconds).unwrap_or(Duration::MAX);
        let mut run = Run { case: case.name.clone(), args: case.args.clone(), ..Run::default() };
        let (finished, is_stopped) = if case.stdin.is_empty() {
            launch.environment.push(("FAIRMARK_TERMINAL", "1".into()));
            let conversation = Conversation::start(&launch, limits.output_bytes(), wall)?;
            converse(conversation, input_source, &mut run)?
        } else {
            run.transcript.push(Stream::In, &case.stdin);
            (sandbox::run(&launch, case.stdin.as_bytes(), limits.output_bytes(), wall)?, false)
        };
        run.ending = if is_stopped { Ending::Stopped } else { ending(finished.exit)? };
        let errors = String::from_utf8_lossy(&finished.stderr);
        let (errors, report) = errors.rsplit_once(UNCAUGHT).unwrap_or((&errors, ""));
        self.uncaught(report, &mut run);
        note_output(&mut run, &finished.stdout, errors.as_bytes());
        if !run.ending.is_clean() || !folder.is_empty() {
            folder.require_room()?;
        }
        self.reduced_limits.note(&run.ending);
        self.folder = Some(folder);
        Ok(run)
    }

    fn classes(&self) -> &[Class] {
        &[]
    }

    fn open(&mut self, _case: &Case) -> Result<()> {
        bail!("only a Java program's methods can be called")
    }

    fn perform(&mut self, _steps: &[Request]) -> Result<Vec<CallResult>> {
        bail!("only a Java program's methods can be called")
    }

    fn constant_seed(&self) -> Option<Location> {
        None
    }

    fn written(&self) -> Result<Vec<DataFile>> {
        self.folder.as_ref().map_or(Ok(Vec::new()), |folder| sandbox::written_files(folder.path()))
    }

    fn runs(&self) -> u32 {
        self.runs
    }

    fn met_wall(&self) -> bool {
        self.reduced_limits.met_wall()
    }
}

/// Answers each read until the program ends. Gives the last of its output, and whether we stopped it.
fn converse(
    mut conversation: Conversation,
    input_source: &mut dyn InputSource,
    run: &mut Run,
) -> Result<(Finished, bool)> {
    let (reads, mut is_stopped) = (Reads::default(), false);
    while let Some((output, errors)) = conversation.until_read()? {
        note_output(run, &output, &errors);
        let turn = Turn { transcript: &run.transcript, reader: "readLine", line: 0, draws: 0, reads: &reads };
        let reply = input_source.answer(&turn);
        run.guess = run.guess.take().or(reply.as_guess(&turn));
        match reply {
            Reply::Line(line) | Reply::Guess(line) => {
                run.transcript.push(Stream::In, &format!("{line}\n"));
                conversation.type_line(&line);
            }
            Reply::EndOfInput => conversation.close_input(),
            Reply::Stop | Reply::GiveUp => is_stopped = conversation.stop(),
        }
    }
    Ok((conversation.finish()?, is_stopped))
}

fn note_output(run: &mut Run, output: &[u8], errors: &[u8]) {
    for (stream, bytes) in [(Stream::Out, output), (Stream::Err, errors)] {
        if !bytes.is_empty() {
            let text = String::from_utf8_lossy(bytes);
            // There, Python and C add a CR to each line that is printed.
            run.transcript
                .push(stream, &if cfg!(windows) { text.replace("\r\n", "\n").into() } else { text });
        }
    }
}

fn ending(exit: ProcessExit) -> Result<Ending> {
    Ok(match exit {
        ProcessExit::Code(0) => Ending::Returned,
        ProcessExit::Code(code) => Ending::Exited(code),
        ProcessExit::Crashed(signal) => crash(signal, ""),
        ProcessExit::OutOfCpu => Ending::Limit(Limit::Cpu),
        ProcessExit::OutOfTime => Ending::Limit(Limit::Wall),
        ProcessExit::TooMuchOutput => Ending::Limit(Limit::Output),
        ProcessExit::Killed => return Err(ProcessDied::new("the program", "").into()),
    })
}

fn crash(class: &str, message: &str) -> Ending {
    Ending::Threw(Thrown { class: class.to_owned(), message: message.to_owned(), deliberate: false })
}
