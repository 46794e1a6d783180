//! The arguments of a run, each chosen by the name of the variable that the source puts it in.

use std::sync::LazyLock;

use regex::Regex;

use super::setup::Setup;
use super::topic::Topic;
use crate::model::pattern;
use crate::read::words;

/// A variable that is set from an argument.
static ASSIGNED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(\w+)\s*=[^=;,][^;,]*?\barg\w*\s*\[\s*([0-9])\s*\]"));
/// An argument whose index is a variable.
static INDEXED: LazyLock<Regex> = LazyLock::new(|| pattern(r"\barg\w*\s*\[\s*(\d\s*[*+]\s*)*[a-z]"));

/// How a program uses its arguments.
pub struct Arguments {
    /// What each is about. The size is given even to a program that seems to read none.
    pub topics: Vec<Topic>,
    /// Whether any is put in a variable.
    pub are_read: bool,
    /// Whether it loops over them, as it would over a list of cells.
    pub may_list_cells: bool,
}

impl Arguments {
    pub fn of(source: &str) -> Self {
        let mut names: [Option<String>; 10] = Default::default();
        for found in ASSIGNED.captures_iter(source) {
            names[found[2].parse().unwrap_or(0)].get_or_insert_with(|| words(&found[1]).join(" "));
        }
        let last = names.iter().rposition(Option::is_some);
        // A program that skips its first argument gets only that one, as it would from a person.
        let reads_first = names[0].is_some() || source.contains("s[0]");
        let topic = |at: usize| {
            let usual = if at == 0 { Topic::Size } else { Topic::Speed };
            names[at].as_deref().and_then(Topic::of_name).unwrap_or(usual)
        };
        Self {
            topics: (0..=last.filter(|_| reads_first).unwrap_or(0)).map(topic).collect(),
            are_read: last.is_some(),
            may_list_cells: INDEXED.is_match(source),
        }
    }

    pub fn values(&self, setup: Setup) -> Vec<String> {
        let places = self.topics.iter().filter(|&&topic| topic == Topic::Place).count();
        let corner = setup.corner().map(|at| at.to_string());
        let mut coordinates = if places > 2 { setup.coordinates() } else { corner.to_vec() }.into_iter();
        let value = |(at, &topic): (usize, &Topic)| match topic {
            Topic::Place => coordinates.next().unwrap_or_else(|| "2".to_owned()),
            _ => setup.amount(topic, &self.topics[..at]),
        };
        self.topics.iter().enumerate().map(value).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(source: &str) -> Vec<String> {
        Arguments::of(source).values(Setup { size: [14, 19], ..Setup::square(14) })
    }

    #[test]
    fn each_argument_is_given_by_the_name_of_its_variable() {
        let source = "int maxSteps = parse(args[2]), rows = parse(args[0]), cols = parse(args[1]);";
        assert_eq!(values(source), ["14", "19", "70"]);
    }

    #[test]
    fn a_program_that_reads_no_first_argument_gets_the_size_alone() {
        assert_eq!(values("int n = parse(args[1]);"), ["14"]);
        assert_eq!(values(""), ["14"]);
    }
}
