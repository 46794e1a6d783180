//! What a grader tells the dialogue: the inputs that it has, and how well a run went.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputType {
    Whole,
    Decimal,
    Text,
}

/// A value that a program may ask for. It need not ask for all of them.
#[derive(Clone, Copy, Debug)]
pub struct WantedInput {
    pub kind: InputType,
    /// Whether it is asked for again and again, as a move is.
    pub repeats: bool,
}

impl WantedInput {
    pub const WHOLE: Self = Self { kind: InputType::Whole, repeats: false };
    pub const DECIMAL: Self = Self { kind: InputType::Decimal, repeats: false };
    pub const TEXT: Self = Self { kind: InputType::Text, repeats: false };

    pub const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }
}

#[derive(Clone, Debug)]
pub struct Needs {
    /// In the order in which a program is likeliest to ask for them.
    pub inputs: Vec<WantedInput>,
    /// The lists of inputs to try as arguments, likeliest first. With none, no argument is given.
    pub arguments: Vec<Vec<usize>>,
    /// How often one read that takes no input may be answered in a run, as a pause after each card is.
    pub most_repeats: usize,
    /// Whether a program needs every input. One that leaves without some may have been turned away by a reply.
    pub takes_all: bool,
}

impl Needs {
    pub fn new(inputs: impl Into<Vec<WantedInput>>, arguments: impl Into<Vec<Vec<usize>>>) -> Self {
        Self { inputs: inputs.into(), arguments: arguments.into(), most_repeats: 150, takes_all: false }
    }
}

/// How well a run went, from worst to best. A higher count is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// Nothing shows yet that the program took the inputs as they were meant.
    Unclear(usize),
    /// It did, but it shows only so many of its results rightly.
    Understood(usize),
    /// It also shows all that is wanted.
    Complete,
}

impl Fit {
    /// The fit of a run that has understood its inputs, and shows each of these results or not.
    pub fn showing(results: &[bool]) -> Self {
        let shown = results.iter().filter(|is_shown| **is_shown).count();
        if shown == results.len() { Self::Complete } else { Self::Understood(shown) }
    }
}
