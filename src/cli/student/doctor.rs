//! `fairmark doctor`: what this machine has and lacks, proved with a small program.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

use crate::assignment::{Build, Built, Workshop};
use crate::cli::{Exit, out};
use crate::engine::{self, Engine, Survey};
use crate::model::{Case, Limits, Seed, Unit};
use crate::report::plain_line;
use crate::report::style::{BAD, DOUBT, FAINT, GOOD, paint};
use crate::sandbox::find_program;
use crate::source::Language;

/// The optional languages: the usual program, and the language's name.
const LANGUAGES: [(Language, &str, &str); 3] =
    [(Language::Python, "python3", "Python"), (Language::C, "gcc", "C"), (Language::Cpp, "g++", "C++")];

/// Say what this machine lacks, how to get it, and which guards are on
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  fairmark doctor

Exits 0 if Java programs can be checked here, and 4 if not.")]
pub struct Doctor {}

#[derive(Clone, Copy)]
enum State {
    Fine,
    Aside,
    Warning,
    Missing,
}

impl Doctor {
    pub fn run(self) -> Result<Exit> {
        let survey = engine::survey();
        let (java, works) = java(&survey);
        let verdict = match works {
            true => "Java programs can be checked on this machine.",
            false => "Java programs cannot be checked on this machine yet.",
        };
        out::print(&format!("{java}{}{}\n{verdict}\n", guards(&survey), tools()))?;
        Ok(if works { Exit::Success } else { Exit::Fault })
    }
}

fn line(state: State, topic: &str, text: &str) -> String {
    let (style, word) = match state {
        State::Fine => (GOOD, "ok"),
        State::Aside => (FAINT, "note"),
        State::Warning => (DOUBT, "warning"),
        State::Missing => (BAD, "missing"),
    };
    format!("{}  {topic:8} {}\n", paint(style, format!("{word:7}")), plain_line(text))
}

/// The lines on Java, and whether it works.
fn java(survey: &Survey) -> (String, bool) {
    let engine = Engine::new(1).and_then(|engine| Ok((engine.jdk()?.clone(), engine)));
    let used = engine.as_ref().ok().map(|(jdk, _)| jdk);
    let mut text = match &engine {
        Ok((jdk, _)) => line(State::Fine, "JDK", &format!("{} at {}", jdk.version, jdk.home.display())),
        Err(error) => line(State::Missing, "JDK", &format!("{error:#}")),
    };
    for jdk in survey.jdks.iter().filter(|jdk| used.is_none_or(|used| used.home != jdk.home)) {
        let found =
            format!("{} is at {}; set JAVA_HOME to that folder to use it", jdk.version, jdk.home.display());
        text += &line(State::Aside, "JDK", &found);
    }
    for jre in &survey.jres {
        text += &line(State::Aside, "JRE", &format!("{} runs Java but has no compiler", jre.display()));
    }
    let Ok((_, engine)) = engine else { return (text, false) };
    match try_out(&engine) {
        Ok(()) => (text + &line(State::Fine, "Java", "a test program compiled and ran"), true),
        Err(error) => {
            (text + &line(State::Missing, "Java", &format!("a test program failed: {error:#}")), false)
        }
    }
}

fn try_out(engine: &Engine) -> Result<()> {
    let text =
        "class Probe { public static void main(String[] args) { System.out.print(6 * 7); } }".to_owned();
    let units = [Unit { path: "Probe.java".to_owned(), text }];
    let limits = Limits::default();
    match engine.build(&Build {
        units: &units,
        drivers: &[],
        class: "Probe",
        class_path: &[],
        data: &[],
        limits,
    })? {
        Built::Refused(errors) => bail!("{}", errors.first().map_or("", |error| &error.message)),
        Built::Ready(mut lab) => {
            let run = lab.run(&Case::new("probe", Seed::DEFAULT, limits))?;
            ensure!(run.transcript.out() == "42", "it printed {:?}", run.transcript.merged());
            Ok(())
        }
    }
}

fn guards(survey: &Survey) -> String {
    let (on, missing) = (&survey.guards.on, &survey.guards.missing);
    let mut text: String = on.iter().map(|guard| line(State::Fine, "guard", guard)).collect();
    text.extend(missing.iter().map(|guard| line(State::Warning, "guard", &format!("off: {guard}"))));
    if !missing.is_empty() {
        let effect = "`check` runs on; `grade` needs --allow-unjailed, or a current Linux with every guard";
        text += &line(State::Aside, "guard", effect);
    }
    text
}

fn tools() -> String {
    let tool = |name: &str, found: Option<PathBuf>, purpose: &str, remedy: &str| match found {
        Some(path) => line(State::Fine, name, &path.display().to_string()),
        None => line(State::Aside, name, &format!("not found; only {purpose} need it ({remedy})")),
    };
    let mut lines = LANGUAGES
        .map(|(language, program, name)| {
            let purpose = format!("programs in {name}");
            tool(program, engine::on_path(language).ok(), &purpose, &engine::where_to_get(language))
        })
        .concat();
    // Windows and macOS come with it.
    if cfg!(target_os = "linux") {
        let remedy = "on Debian or Ubuntu: sudo apt install libarchive-tools";
        lines += &tool("bsdtar", find_program("bsdtar"), "RAR archives", remedy);
    }
    lines
}
