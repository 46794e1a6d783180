//! The command that runs one case again.

use super::shell_word;
use crate::model::{Finding, Seed};

/// How the student would name their work and its grader on a command line.
pub struct Replay {
    pub paths: Vec<String>,
    /// A grader's folder. Without one, the assignment goes by its id.
    pub grader: Option<String>,
    /// Where that folder is a set, the id and the folder of each of its graders.
    pub members: Vec<(String, String)>,
    pub seed: Seed,
    pub config: Option<String>,
}

impl Replay {
    /// For a student who runs the command in the folder that holds their work. Where the TA keeps a
    /// grader or settings is not theirs to see, nor where they would have a copy, so each has a stand-in.
    pub fn for_student(seed: Seed, custom_grader: bool, custom_settings: bool) -> Self {
        Self {
            paths: vec![".".to_owned()],
            grader: custom_grader.then(|| "path/to/grader".to_owned()),
            members: Vec::new(),
            seed,
            config: custom_settings.then(|| "path/to/fairmark.toml".to_owned()),
        }
    }

    /// How to use the commands of [`Self::for_student`].
    pub(super) fn directions(&self) -> String {
        let stand_in = |path: &Option<String>, what: &str| {
            path.as_ref().map(|path| format!(" For {path}, give your copy of the course's {what}."))
        };
        let needs: String = [stand_in(&self.grader, "grader"), stand_in(&self.config, "settings")]
            .into_iter()
            .flatten()
            .collect();
        let ask = if needs.is_empty() { "" } else { " If you were given none, ask the course staff." };
        format!("Run a replay command in the folder that holds your work.{needs}{ask}")
    }

    pub(super) fn command(&self, assignment: &str, finding: &Finding) -> Option<String> {
        let case = finding.case.as_deref()?;
        let mut words = vec!["fairmark replay".to_owned()];
        let dotted = |path: &String| if path.starts_with('-') { format!("./{path}") } else { path.clone() };
        words.extend(self.paths.iter().map(|path| shell_word(&dotted(path))));
        let member = self.members.iter().find(|(id, _)| id == assignment).map(|(_, folder)| folder);
        words.push(flag("-a", member.or(self.grader.as_ref()).map_or(assignment, String::as_str)));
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
        let replay = Replay {
            paths: vec![path.into(), "-x.java".into()],
            ..Replay::for_student(Seed(7), false, false)
        };
        let finding = Finding { case: Some("-1*".into()), ..Finding::default() };
        let words = shlex::split(&replay.command("maze", &finding).unwrap()).unwrap();
        assert_eq!(words[2..], [path, "./-x.java", "-a", "maze", "--case=-1*", "--seed", "7"]);
    }
}
