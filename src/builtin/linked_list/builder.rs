//! The ways to build a list from a constructor, of which a submission needs only one right.

use super::operation::Operation;
use super::reference::{List, ListCall};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Builder {
    Append,
    InsertLast,
    InsertFirst,
    Merge,
}

impl Builder {
    pub const ALL: [Self; 4] = [Self::Append, Self::InsertLast, Self::InsertFirst, Self::Merge];

    pub fn operation(self) -> Operation {
        match self {
            Self::Append => Operation::Add,
            Self::InsertLast | Self::InsertFirst => Operation::AddAt,
            Self::Merge => Operation::Merge,
        }
    }

    /// The value for the constructor, and the calls that add the rest. Merging needs lists of one node, and so
    /// never starts empty.
    pub fn plan(self, values: &[i64], starts_empty: bool) -> (Option<i64>, Vec<ListCall>) {
        let given = usize::from(!starts_empty || self == Self::Merge);
        let mut values = values.to_vec();
        if self == Self::InsertFirst {
            values.reverse();
        }
        let calls = values.iter().zip(0..).skip(given).map(|(&value, position)| match self {
            Self::Append => ListCall::Add(value),
            Self::InsertLast => ListCall::AddAt(position, value),
            Self::InsertFirst => ListCall::AddAt(0, value),
            Self::Merge => ListCall::Merge(List::plain(&[value])),
        });
        (values.first().copied().filter(|_| given == 1), calls.collect())
    }
}
