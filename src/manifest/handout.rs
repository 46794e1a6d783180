//! What a course hands out: the source that it gives, and its data files.

use anyhow::Result;

use super::Program;
use super::folder::{Folder, STARTER, digest};
use super::toml_path::TomlPath;
use crate::model::{DataFile, SourceFile};
use crate::source::{GIVEN, Language, Outline};

/// Reads the files that the program's `given`, `supplied` and `data` name. `toml_path` is `[program]`.
pub fn read(program: &mut Program, folder: &Folder, toml_path: &TomlPath) -> Result<()> {
    for (at, entry) in program.given.iter().enumerate() {
        let toml_path = toml_path.at("given").at(at);
        let mut paths = folder.list(&folder.named(entry, &toml_path)?);
        paths.retain(|path| is_source(path));
        toml_path.require(!paths.is_empty(), "there is no source file here")?;
        for path in paths {
            let name = path.rsplit('/').next().unwrap_or_default().to_owned();
            let message = format!("{name} cannot be both given and handed in");
            toml_path.require(name != program.file && !program.others.contains(&name), message)?;
            program.given_files.push(source_file(&path, &name, folder)?);
        }
    }
    for (at, name) in program.supplied.iter().enumerate() {
        let (toml_path, path) = (toml_path.at("supplied").at(at), format!("{STARTER}/{name}"));
        let starters = folder.list(STARTER);
        if !starters.contains(&path) {
            return Err(toml_path.unknown(
                "starter file",
                name,
                starters.iter().map(|path| &path[STARTER.len() + 1..]),
            ));
        }
        let is_helper = Language::of(name) == Some(Language::Java) && *name != program.file;
        toml_path.require(is_helper, "only a Java file beside the graded one can be supplied")?;
        program.supplied_files.push(source_file(&path, name, folder)?);
    }
    if let Some(driver) = &program.driver {
        let mains = program.given_files.iter().filter(|file| Outline::of(&file.text).has_main());
        let names: Vec<&str> = mains.map(|file| file.name.as_str()).collect();
        if !names.contains(&driver.as_str()) {
            return Err(toml_path.at("driver").unknown("given file with a main", driver, names));
        }
    }
    if let Some(data) = &program.data {
        let data = folder.named(data, &toml_path.at("data"))?;
        toml_path.at("data").require(folder.path(&data).is_dir(), "this must be a folder")?;
        for path in folder.list(&data) {
            let bytes = folder.bytes(&path)?.unwrap_or_default();
            program.data_files.push(DataFile::new(&path[data.len() + 1..], &bytes));
        }
        program.class_path.push(folder.path(&data));
        program.data = Some(data);
    }
    Ok(())
}

/// Whether a file of this name is a program's source, or a header.
pub fn is_source(name: &str) -> bool {
    Language::of(name).is_some() || name.ends_with(".h") || name.ends_with(".hpp")
}

fn source_file(path: &str, name: &str, folder: &Folder) -> Result<SourceFile> {
    let text = folder.text(path)?.unwrap_or_default();
    Ok(SourceFile { path: format!("{GIVEN}{path}"), name: name.to_owned(), text, ..SourceFile::default() })
}

/// The paths in the grader's folder of the given files and the data files.
pub fn files(program: &Program) -> impl Iterator<Item = String> {
    let data = program.data.as_deref().unwrap_or_default();
    let given = program.given_files.iter().map(|file| file.path[GIVEN.len()..].to_owned());
    given.chain(program.data_files.iter().map(move |file| format!("{data}/{}", file.path)))
}

/// Changes with the data files, but not with the ends of their lines, which git may convert.
pub fn data_hash(program: &Program) -> Option<String> {
    let parts = program.data_files.iter().flat_map(|file| {
        [file.path.clone().into_bytes(), file.bytes.iter().copied().filter(|byte| *byte != b'\r').collect()]
    });
    program.data.is_some().then(|| digest(parts))
}
