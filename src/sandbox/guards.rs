//! Which of the jail's guards this machine has.

use super::system;

#[derive(Clone, Debug, Default)]
pub struct Guards {
    /// Short names, as recorded in results.
    pub on: Vec<String>,
    /// A sentence for each that is absent: what is then unguarded, and why.
    pub missing: Vec<String>,
}

impl Guards {
    pub fn probe() -> Self {
        let mut guards = Self::default();
        for (name, lack) in system::guards() {
            match lack {
                None => guards.on.push(name.to_owned()),
                Some(lack) => guards.missing.push(format!("{name}: {lack}")),
            }
        }
        guards
    }
}
