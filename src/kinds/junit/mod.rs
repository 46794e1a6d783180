//! A TA's JUnit tests, each run alone on the real jars.

mod adaptation;
mod assembly;
mod checks;
mod declared;
mod discovery;
mod grading;
mod jars;
mod layout;
mod mutant;
mod mutant_checks;
mod own_tests;
mod running;
mod suite;
mod test;

pub use checks::{KIND, Tests};
pub use discovery::{Discovered, discover};
pub use mutant::{Mutant, mutants};
pub use mutant_checks::{MUTANT_KIND, MutantChecks};
pub use own_tests::{Catch, OwnTests};
pub use suite::Suite;
pub use test::Test;
