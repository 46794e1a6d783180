//! One warm compiler JVM. Its side is `Server.java`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};

use super::class_path::ClassPath;
use super::flags::{JvmRole, Launcher};
use super::wire::{self, Reader, Writer};
use crate::assignment::{CompileError, ProcessDied};
use crate::model::{Location, Unit};
use crate::sandbox::{Peer, Scratch};

/// Hundreds of times what a real submission needs.
const COMPILE_TIME: Duration = Duration::from_secs(30);

/// Each class file with its source's path, or why there are none.
pub type Compiled = Result<Vec<(String, Vec<u8>)>, Vec<CompileError>>;

pub struct Compiler {
    peer: Peer,
    scratch: Scratch,
    class_path: Vec<PathBuf>,
    /// Whether it can take another job.
    pub is_sound: bool,
}

impl Compiler {
    /// The jail is fixed at the start, so a compiler serves one set of jars.
    pub fn start(launcher: &Launcher, class_path: &ClassPath) -> Result<Self> {
        let (scratch, entries) = (Scratch::new()?, class_path.for_compiler(&launcher.jar));
        let peer = Peer::start(&launcher.launch(JvmRole::Compiler, &entries, scratch.path()))?;
        Ok(Self { peer, scratch, class_path: entries, is_sound: true })
    }

    pub fn serves(&self, launcher: &Launcher, class_path: &ClassPath) -> bool {
        self.class_path == class_path.for_compiler(&launcher.jar)
    }

    pub fn folder(&self) -> &Path {
        self.scratch.path()
    }

    pub fn compile(&mut self, units: &[Unit], class: &str) -> Result<Compiled> {
        let mut request = Writer::default();
        request.paths(&self.class_path);
        request.list(units.iter().enumerate(), |writer, (position, unit)| {
            writer
                .bytes(file_name(if position == 0 && !class.is_empty() { class } else { &unit.path }))
                .bytes(&unit.text);
        });
        self.is_sound = false;
        self.peer.allow(Some(COMPILE_TIME));
        let reply =
            wire::send(&mut self.peer.writer, &[request]).and_then(|()| wire::receive(&mut self.peer.reader));
        self.peer.allow(None);
        match reply {
            Ok(reply) => self.read(&mut Reader(&reply), units),
            Err(_) if self.peer.expired() => {
                bail!("javac did not finish this submission in {} seconds", COMPILE_TIME.as_secs())
            }
            Err(_) => Err(ProcessDied::new("the compiler", &self.peer.last_words()).into()),
        }
    }

    fn read(&mut self, reader: &mut Reader<'_>, units: &[Unit]) -> Result<Compiled> {
        let path = |unit: u32| units.get(unit as usize).map(|unit| unit.path.clone());
        let compiled = match reader.u8()? {
            0 => Ok(reader
                .list(|reader| Ok((path(reader.u32()?).unwrap_or_default(), reader.bytes()?.to_vec())))?),
            1 => Err(reader.list(|reader| {
                let (file, line) = (path(reader.u32()?), reader.u32()?);
                Ok(CompileError {
                    location: file.map(|file| Location { file, line: line.max(1) }),
                    message: reader.text()?,
                    column: reader.u32()?,
                    code: reader.text()?,
                })
            })?),
            _ => {
                let message = "javac ran out of memory or stack on this source".to_owned();
                return Ok(Err(vec![CompileError::new(None, message)]));
            }
        };
        self.is_sound = true;
        Ok(compiled)
    }
}

/// A name that is also a Java identifier, as a compact source file's must be.
fn file_name(path: &str) -> String {
    let stem = path.rsplit('/').next().and_then(|name| name.split('.').next()).unwrap_or_default();
    let name: String =
        stem.chars().filter(|letter| letter.is_ascii_alphanumeric() || *letter == '_').collect();
    if name.starts_with(|letter: char| letter.is_ascii_alphabetic()) { name } else { format!("Main{name}") }
}
