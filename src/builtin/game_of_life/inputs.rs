//! The numbers that a program is given. Nothing says what it asks for, so each is a value that suits
//! many purposes: a side of 14 is also a delay and a count of generations, and 5 a place or a speed.

use crate::dialogue::{Needs, WantedInput};

/// What an input is first tried with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FirstValue {
    Side,
    Number(&'static str),
    /// A glider's coordinates, one after another. Its value is the row and column of the glider's corner.
    Cells,
}

use FirstValue::{Cells, Number, Side};

/// By how much a number is changed to see what it does. The later are for a program that refuses the earlier.
pub const CHANGES: [isize; 4] = [9, 5, 10, -4];

pub const FIVE: FirstValue = Number("5");
/// For a program that has a glider of its own. Its cells are given only as arguments.
pub const OWN_SEED: &[FirstValue] =
    &[Side, Side, Side, Side, FIVE, FIVE, FIVE, FIVE, Number("100"), Number("0"), Number("0.5"), Cells];
/// For one that asks for the live cells, and perhaps first for how many there are.
pub const TYPED_SEED: &[FirstValue] =
    &[Side, FIVE, Cells, Side, Side, Side, FIVE, Number("100"), Number("0"), Number("0.5")];

/// The arguments to try for a program that is not content with the size alone, from [`OWN_SEED`].
#[rustfmt::skip]
pub const ARGUMENTS: &[&[usize]] = &[
    &[0, 1], &[0, 1, 2], &[0, 1, 2, 3], &[0, 4], &[0, 4, 5], &[0, 1, 4], &[0, 4, 1], &[0, 4, 5, 1], &[0, 1, 4, 5],
    &[0, 4, 5, 6], &[0, 4, 5, 1, 2], &[0, 1, 4, 5, 2], &[0, 1, 2, 4, 5], &[0, 1, 4, 5, 2, 3], &[0, 8], &[0, 1, 8],
    &[0, 9], &[0, 1, 9], &[0, 10], &[0, 1, 10], &[0, 11], &[0, 1, 11], &[0, 4, 11], &[],
];
/// The input of [`OWN_SEED`] that is no whole number, and so may be given a word, such as a pattern's name.
pub const WORD: usize = 10;
pub const WORD_ARGUMENTS: &[&[usize]] =
    &[&[0, WORD], &[0, WORD, 1], &[0, 1, WORD], &[WORD, 0], &[0, 1, 2, WORD]];
/// The further arguments that a program may take if they are there, from [`OWN_SEED`].
pub const OPTIONAL_FIVES: [&[usize]; 3] = [&[5, 6, 7], &[6, 7], &[7]];
pub const OPTIONAL_OTHERS: [&[usize]; 5] = [&[3], &[8], &[10], &[11], &[3, 11]];

impl FirstValue {
    pub fn value(self, side: usize) -> String {
        match self {
            Side => side.to_string(),
            Number(number) => number.to_owned(),
            Cells => "2".to_owned(),
        }
    }
}

pub fn needs(samples: &[FirstValue], arguments: &[&[usize]]) -> Needs {
    let typed = samples.strip_suffix(&[Cells]).unwrap_or(samples).iter().map(|sample| match sample {
        Cells => WantedInput::WHOLE.repeating(),
        Number(number) if number.contains('.') => WantedInput::DECIMAL,
        _ => WantedInput::WHOLE,
    });
    let arguments = arguments.iter().map(|inputs| inputs.to_vec()).collect();
    Needs { inputs: typed.collect(), arguments, most_repeats: usize::MAX, takes_all: false }
}

/// How the coordinates are put on a line that the program cuts up: what parts a row from its column,
/// and what parts the cells if they share the line.
pub type CellFormat = (&'static str, Option<&'static str>);

pub const CELL_FORMATS: [CellFormat; 5] =
    [(" ", None), (",", None), (" ", Some(" ")), (",", Some(" ")), (",", Some(";"))];

/// All that one run is given.
#[derive(Clone, Debug)]
pub struct Setup {
    pub side: usize,
    pub samples: &'static [FirstValue],
    /// The value of each of the samples' inputs.
    pub values: Vec<String>,
    pub format: CellFormat,
    /// Which of the ways to end a list of cells is used.
    pub list_end: usize,
    /// Whether to add cells to the glider that have every number of neighbours.
    pub is_crowded: bool,
    /// What every random draw gives, if they are steered.
    pub draws: Option<f64>,
}

impl Setup {
    pub fn new(samples: &'static [FirstValue], side: usize, format: CellFormat) -> Self {
        let values = samples.iter().map(|sample| sample.value(side)).collect();
        Self { side, samples, values, format, list_end: 0, is_crowded: false, draws: None }
    }

    pub fn with(&self, input: usize, value: impl ToString) -> Self {
        let mut setup = self.clone();
        setup.values[input] = value.to_string();
        setup
    }

    /// The values with which to try an input, until one is accepted.
    pub fn other_values(&self, input: usize) -> Vec<String> {
        match self.values[input].parse::<isize>() {
            Ok(_) if self.samples[input] == Cells => vec!["4".to_owned()],
            Ok(value) => CHANGES
                .iter()
                .map(|change| value + change)
                .filter(|value| *value > 3)
                .map(|value| value.to_string())
                .collect(),
            Err(_) => vec!["0.25".to_owned()],
        }
    }

    /// The input that stands for the live cells.
    pub fn cells_input(&self) -> usize {
        self.samples.iter().position(|sample| *sample == Cells).unwrap_or(0)
    }
}
