//! What a grader's author does to its folder: making it, updating its snapshots and exporting it.

mod branches;
mod cost;
pub mod course;
mod draft;
mod export;
pub mod import;
mod learn;
mod literals;
mod materials;
mod scaffold;
mod study;
mod update_snapshots;
mod vary;

pub use draft::{Files, ManifestDraft};
pub use export::export;
pub use materials::{Materials, Sample};
pub use scaffold::scaffold;
pub use study::{Study, study};
pub use update_snapshots::{Change, update_snapshots};
#[cfg(any(test, fuzzing))]
pub use {learn::learn, literals::Literals, vary::fuzzing::vary};
