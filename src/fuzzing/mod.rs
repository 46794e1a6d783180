//! The entries by which `fuzz/` gives any bytes to each parser of ours. None may panic.
//!
//! An entry gives `Ok` if the input got through all its stages, which a test asks of each of `fuzz/seeds/`.

mod bundle;
mod folders;
mod outputs;
mod programs;

use anyhow::Result;

use crate::{cli, gradebook, intake, jvm};

pub type FuzzEntry = fn(&[u8]) -> Result<()>;

/// `fuzz/run` takes its list of names from these lines.
pub const ENTRIES: &[(&str, FuzzEntry)] = &[
    ("class-file", jvm::fuzzing::class_file),
    ("message", jvm::fuzzing::message),
    ("receipt", intake::fuzzing::receipt),
    ("archive", intake::fuzzing::archive),
    ("download", folders::download),
    ("gradebook", gradebook::fuzzing::gradebook),
    ("settings", folders::settings),
    ("grader", folders::grader),
    ("import", folders::import),
    ("decisions", cli::fuzzing::decisions),
    ("forms", cli::fuzzing::forms),
    ("source", programs::source),
    ("error", programs::error),
    ("similarity", programs::similarity),
    ("output", outputs::output),
    ("comparison", outputs::comparison),
    ("learning", outputs::learning),
    ("game", outputs::game),
    ("drawing", outputs::drawing),
];

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::ENTRIES;

    #[test]
    fn each_seed_gets_through_all_the_stages_of_its_entry() {
        let (mut refused, mut tried) = (Vec::new(), 0);
        for folder in Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz/seeds").read_dir().unwrap() {
            let folder = folder.unwrap().path();
            let (_, entry) = ENTRIES.iter().find(|(name, _)| folder.ends_with(name)).unwrap();
            for seed in folder.read_dir().unwrap().map(|seed| seed.unwrap().path()) {
                let error = entry(&fs::read(&seed).unwrap()).err();
                refused.extend(error.map(|error| format!("{}: {error:#}", seed.display())));
                tried += 1;
            }
        }
        assert!(tried > 0 && refused.is_empty(), "{refused:#?}");
    }
}
