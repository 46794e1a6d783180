//! How a program wants a move typed.

use super::model::{Move, Step};
use super::rules::Rules;
use crate::manifest::schema::Topic;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Notation {
    /// What is added to each number.
    pub offset: i64,
    /// Whether 0 is then typed as `A`.
    pub has_letters: bool,
    pub is_reversed: bool,
    /// What stands between a move's numbers. That is the student's choice.
    pub gap: &'static str,
}

impl Notation {
    pub const PLAIN: Self = Self { offset: 0, has_letters: false, is_reversed: false, gap: "\n" };

    /// The notations that are worth trying, the assignment's own first.
    pub fn all(rules: &Rules) -> Vec<Self> {
        let (parts, mut all) = (&rules.table.parts, vec![Self::PLAIN]);
        let least = parts.first().map_or(0, |part| part.int[0]);
        // Only a board can show that a number was taken for another.
        if rules.has(Topic::Board) {
            all.extend((0..=1).contains(&least).then_some(Self { offset: 1 - 2 * least, ..Self::PLAIN }));
            all.push(match parts.len() {
                1 => Self { offset: -least, has_letters: true, ..Self::PLAIN },
                _ => Self { is_reversed: true, ..Self::PLAIN },
            });
        }
        let gaps: &[&str] = if parts.len() > 1 { &["\n", " ", ",", ", ", ""] } else { &["\n"] };
        all.into_iter().flat_map(|notation| gaps.iter().map(move |gap| Self { gap, ..notation })).collect()
    }

    /// What tells it from the others in a case's name.
    pub fn label(self, rules: &Rules) -> String {
        let least = self.text(&vec![rules.table.parts.first().map_or(0, |part| part.int[0])]);
        let gaps = [(" ", "-spaced"), (",", "-comma"), (", ", "-listed"), ("", "-joined")];
        let gap = gaps.iter().find(|(gap, _)| *gap == self.gap).map_or("", |(_, label)| label);
        format!("from-{least}{gap}{}", if self.is_reversed { "-reversed" } else { "" })
    }

    pub fn text(self, played: &Move) -> String {
        let label = |value: &i64| match u8::try_from(value + self.offset + i64::from(b'A')) {
            Ok(letter) if self.has_letters => char::from(letter).to_string(),
            _ => (value + self.offset).to_string(),
        };
        let mut labels: Vec<String> = played.iter().map(label).collect();
        if self.is_reversed {
            labels.reverse();
        }
        labels.join(self.gap)
    }

    /// The moves as a finding gives them.
    pub fn list(self, steps: &[Step]) -> String {
        let gap = if steps.iter().all(|step| step.played.len() == 1) { " " } else { "; " };
        steps.iter().map(|step| self.text(&step.played).replace('\n', " ")).collect::<Vec<_>>().join(gap)
    }
}
