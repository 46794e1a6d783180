//! The ways in which the same values can be given to a program.

use crate::kinds::input::Input;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputLayout {
    #[default]
    AsGiven,
    /// A value a line.
    Apart,
    /// All on one line.
    Together,
    /// The first value on a line, and the others on the next.
    CountFirst,
    /// As many rows as columns.
    Square,
    /// On one line, with commas between.
    Commas,
    /// The arguments are typed, or what is typed is given as arguments.
    ArgumentsTyped,
    AsArguments,
}

impl InputLayout {
    /// Likeliest first.
    pub const OTHERS: [Self; 7] = [
        Self::Apart,
        Self::Together,
        Self::CountFirst,
        Self::Square,
        Self::Commas,
        Self::ArgumentsTyped,
        Self::AsArguments,
    ];

    /// Whether it may put on one line what was on several.
    pub fn joins(self) -> bool {
        matches!(self, Self::Together | Self::CountFirst | Self::Square | Self::Commas)
    }

    pub fn has_a_value_a_line(input: &Input) -> bool {
        Self::Apart.arrange(input) == Self::AsGiven.arrange(input)
    }

    /// The arguments, and the lines to type.
    pub fn arrange(self, input: &Input) -> (Vec<String>, Vec<String>) {
        let values: Vec<String> = input.stdin.split_whitespace().map(str::to_owned).collect();
        let given = || input.stdin.lines().map(str::to_owned);
        let rows = |rows: &mut dyn Iterator<Item = &[String]>, gap: &str| {
            rows.filter(|row| !row.is_empty()).map(|row| row.join(gap)).collect()
        };
        let (first, rest) = values.split_at(values.len().min(1));
        let side = values.len().isqrt();
        let lines = match self {
            Self::Apart => values.clone(),
            Self::Together => rows(&mut [&values[..]].into_iter(), " "),
            Self::Commas => rows(&mut [&values[..]].into_iter(), ","),
            Self::CountFirst => rows(&mut [first, rest].into_iter(), " "),
            Self::Square if side > 0 && side * side == values.len() => rows(&mut values.chunks(side), " "),
            Self::AsGiven | Self::Square => given().collect(),
            Self::ArgumentsTyped => return (Vec::new(), input.args.iter().cloned().chain(given()).collect()),
            Self::AsArguments => return ([input.args.clone(), values].concat(), Vec::new()),
        };
        (input.args.clone(), lines)
    }
}
