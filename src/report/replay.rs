//! The command that runs one case again.

use super::shell_word;
use crate::model::{Finding, Seed};

/// How the student would name their work and its grader on a command line.
pub struct Replay {
    pub paths: Vec<String>,
    /// A grader's folder. Without one, the assignment goes by its id.
    pub grader: Option<String>,
    pub seed: Seed,
    pub config: Option<String>,
}

impl Replay {
    /// For a student who runs the command in the folder that holds their work.
    pub fn seeded(seed: Seed) -> Self {
        Self { paths: vec![".".to_owned()], grader: None, seed, config: None }
    }

    pub(super) fn command(&self, assignment: &str, finding: &Finding) -> Option<String> {
        let case = finding.case.as_deref()?;
        let mut words = vec!["fairmark replay".to_owned()];
        let dotted = |path: &String| if path.starts_with('-') { format!("./{path}") } else { path.clone() };
        words.extend(self.paths.iter().map(|path| shell_word(&dotted(path))));
        words.push(flag("-a", self.grader.as_deref().unwrap_or(assignment)));
        words.push(flag("--case", case));
        words.extend((self.seed != Seed::DEFAULT).then(|| format!("--seed {}", self.seed.0)));
        words.extend(self.config.as_deref().map(|config| flag("--config", config)));
        Some(words.join(" "))
    }
}

fn flag(name: &str, value: &str) -> String {
    format!("{name}{}{}", if value.starts_with('-') { '=' } else { ' ' }, shell_word(value))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shell_reads_back_the_very_words() {
        let path = "it's $(mine); `x` & more.java";
        let replay = Replay { paths: vec![path.into(), "-x.java".into()], ..Replay::seeded(Seed(7)) };
        let finding = Finding { case: Some("-1*".into()), ..Finding::default() };
        let words = shlex::split(&replay.command("maze", &finding).unwrap()).unwrap();
        assert_eq!(words[2..], [path, "./-x.java", "-a", "maze", "--case=-1*", "--seed", "7"]);
    }
}
