//! What an argument or a prompt can ask for, and the words by which each is known.

use crate::read::Prompt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Speed,
    Generations,
    Density,
    /// One number for both sides of the grid.
    Size,
    /// The rows or the columns alone.
    Side,
    /// Where the seed lies.
    Place,
}

const CUES: &[(Topic, &[&str])] = &[
    (
        Topic::Speed,
        &[
            "speed", "delay", "pause", "fast", "slow", "milli", "ms", "second", "fps", "sleep", "wait",
            "rate", "interval", "tempo", "time",
        ],
    ),
    (Topic::Generations, &["gen", "step", "iteration", "round", "cycle", "tick", "turns", "frames"]),
    (Topic::Density, &["dens", "prob", "percent", "chance"]),
    (Topic::Size, &["size", "dim", "big", "large", "side", "n"]),
    (Topic::Side, &["rows", "columns", "cols", "width", "height", "wide", "tall", "length", "m", "w", "h"]),
    (
        Topic::Place,
        &[
            "coord", "x", "y", "row", "col", "r", "c", "position", "location", "where", "cell", "seed",
            "point", "pair", "glider", "start",
        ],
    ),
];

impl Topic {
    /// The topics that a prompt mentions, in order of mention.
    pub fn all_in(prompt: &Prompt) -> Vec<Self> {
        prompt.topics(CUES)
    }

    /// The topic that a variable's name suggests.
    pub fn of_name(name: &str) -> Option<Self> {
        Self::all_in(&Prompt::new(name)).first().copied()
    }

    pub fn is_size(self) -> bool {
        matches!(self, Self::Size | Self::Side)
    }
}
