//! The linked list of Homework 1, as a vector and the order that it was last given.

use std::fmt::{self, Write};

use anyhow::Result;

use crate::builtin::typed_calls::{bracketed, each_call};
use crate::model::BadInput;

/// What the reference does when it is given no calls.
const TOUR: &str = "new 3 -1 300; addNode 0; addAt 0 7; addAt 5 3; reverse; deleteAt 9; deleteAt 0; \
    deleteNode 300; deleteNode 42; mergeList 7 7 -200; deleteDuplicates; sort; addNodeSorted 3; \
    mergeSortedList -1 1000; deleteSortedDuplicates; reverse; addNodeSorted 5; mergeSortedList 2 8; \
    new; reverse; deleteAt 0; addNode 1";
const USAGE: &str = "the calls are new V..., sort, reverse, addNode V, addNodeSorted V, addAt INDEX V, \
    deleteNode V, deleteAt INDEX, deleteDuplicates, deleteSortedDuplicates, mergeList V... and \
    mergeSortedList V..., where each V is an int";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// Never sorted.
    #[default]
    Plain,
    Ascending,
    Descending,
    /// Sorted once, and added to since.
    Disturbed,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct List {
    pub values: Vec<i64>,
    pub order: Order,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ListCall {
    Sort,
    Reverse,
    Add(i64),
    AddSorted(i64),
    AddAt(i64, i64),
    /// Deletes the node of the chain that holds this value, or a new node if none does.
    DeleteNode(i64),
    DeleteAt(i64),
    DeleteDuplicates,
    DeleteSortedDuplicates,
    Merge(List),
    MergeSorted(List),
}

impl List {
    pub fn plain(values: &[i64]) -> Self {
        Self { values: values.to_vec(), order: Order::Plain }
    }

    /// The values as `sort` leaves them, and then `reverse` for a descending order.
    pub fn ordered(values: &[i64], order: Order) -> Self {
        let mut list = Self { values: values.to_vec(), order };
        list.arrange();
        list
    }

    /// What `sorted()` returns.
    pub fn flag(&self) -> i64 {
        match self.order {
            Order::Ascending => 1,
            Order::Descending => -1,
            Order::Plain | Order::Disturbed => 0,
        }
    }

    /// Whether the methods for sorted lists apply: it was sorted, or was built in ascending order.
    pub fn is_sorted(&self) -> bool {
        self.flag() != 0 || (self.order == Order::Plain && self.values.is_sorted())
    }

    /// Why the rulings leave this call's result open, if they do.
    pub fn objection(&self, call: &ListCall) -> Option<&'static str> {
        match call {
            ListCall::AddAt(index, _) if !(0..=self.values.len() as i64).contains(index) => {
                Some("the index is outside 0..size")
            }
            ListCall::DeleteNode(value) if self.values.iter().filter(|held| *held == value).count() > 1 => {
                Some("several nodes hold that value")
            }
            ListCall::AddSorted(_) | ListCall::DeleteSortedDuplicates | ListCall::MergeSorted(_)
                if !self.is_sorted() =>
            {
                Some("the list is not sorted")
            }
            ListCall::MergeSorted(donor) => {
                let alike = (self.flag() < 0) == (donor.flag() < 0);
                (!donor.is_sorted() || !alike).then_some("the lists do not run the same way")
            }
            _ => None,
        }
    }

    /// Makes a call to which there is no objection, and gives its result if it has one.
    pub fn apply(&mut self, call: &ListCall) -> Option<bool> {
        match call {
            ListCall::Sort => *self = Self::ordered(&self.values, Order::Ascending),
            ListCall::Reverse => {
                self.values.reverse();
                self.order = match self.order {
                    Order::Ascending => Order::Descending,
                    Order::Descending => Order::Ascending,
                    other => other,
                };
            }
            ListCall::Add(value) => self.splice(self.values.len(), &[*value]),
            ListCall::AddAt(index, value) => self.splice(*index as usize, &[*value]),
            ListCall::Merge(donor) => self.splice(self.values.len(), &donor.values),
            ListCall::AddSorted(value) => {
                self.values.push(*value);
                self.arrange();
            }
            ListCall::MergeSorted(donor) => {
                if self.values.is_empty() && self.order == Order::Plain {
                    self.order = donor.order;
                }
                self.values.extend(&donor.values);
                self.arrange();
            }
            ListCall::DeleteNode(value) => return Some(self.remove(self.position(*value))),
            ListCall::DeleteAt(index) => return Some(self.remove(usize::try_from(*index).ok())),
            ListCall::DeleteDuplicates | ListCall::DeleteSortedDuplicates => {
                let mut seen = std::collections::BTreeSet::new();
                self.values.retain(|value| seen.insert(*value));
            }
        }
        None
    }

    pub fn position(&self, value: i64) -> Option<usize> {
        self.values.iter().position(|held| *held == value)
    }

    fn arrange(&mut self) {
        self.values.sort_unstable();
        if self.order == Order::Descending {
            self.values.reverse();
        }
    }

    fn splice(&mut self, index: usize, values: &[i64]) {
        self.values.splice(index..index, values.iter().copied());
        if self.order != Order::Plain {
            self.order = Order::Disturbed;
        }
    }

    fn remove(&mut self, index: Option<usize>) -> bool {
        index.filter(|&index| index < self.values.len()).map(|index| self.values.remove(index)).is_some()
    }
}

impl fmt::Display for ListCall {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sort => write!(formatter, "sort()"),
            Self::Reverse => write!(formatter, "reverse()"),
            Self::Add(value) => write!(formatter, "addNode([{value}])"),
            Self::AddSorted(value) => write!(formatter, "addNodeSorted([{value}])"),
            Self::AddAt(index, value) => write!(formatter, "addNode({index}, [{value}])"),
            Self::DeleteNode(value) => write!(formatter, "deleteNode([{value}])"),
            Self::DeleteAt(index) => write!(formatter, "deleteNode({index})"),
            Self::DeleteDuplicates => write!(formatter, "deleteDuplicates()"),
            Self::DeleteSortedDuplicates => write!(formatter, "deleteSortedDuplicates()"),
            Self::Merge(donor) => write!(formatter, "mergeList({})", bracketed(&donor.values)),
            Self::MergeSorted(donor) => write!(formatter, "mergeSortedList({})", bracketed(&donor.values)),
        }
    }
}

/// The state after a call, as transcripts and diffs show it.
pub fn state(contents: &str, size: Option<i64>, flag: Option<i64>, result: Option<bool>) -> String {
    let result = result.map_or(String::new(), |result| format!(", returned {result}"));
    let size = size.map_or(String::new(), |size| format!(", size {size}"));
    let flag = flag.map_or(String::new(), |flag| format!(", sorted {flag}"));
    format!("{contents}{size}{flag}{result}")
}

/// Makes the calls, and shows the list after each.
pub fn transcript(calls: &str) -> Result<String> {
    let (mut list, mut text) = (List::default(), String::new());
    for line in each_call(calls, TOUR) {
        let refuse = |why: &str| BadInput::error(format!("cannot make the call `{line}`: {why}"));
        let mut words = line.split_whitespace();
        let name = words.next().unwrap_or_default();
        let numbers: Result<Vec<i64>, _> = words.map(|word| word.parse::<i32>().map(i64::from)).collect();
        let numbers = numbers.map_err(|_| refuse(USAGE))?;
        let (title, result) = if name == "new" {
            list = List::plain(&numbers);
            ("new List".to_owned(), None)
        } else {
            let call = named(name, &numbers, list.order).ok_or_else(|| refuse(USAGE))?;
            if let Some(why) = list.objection(&call) {
                return Err(refuse(why));
            }
            (call.to_string(), list.apply(&call))
        };
        let after =
            state(&bracketed(&list.values), Some(list.values.len() as i64), Some(list.flag()), result);
        writeln!(text, "{title:<28} {after}")?;
    }
    Ok(text)
}

fn named(name: &str, numbers: &[i64], order: Order) -> Option<ListCall> {
    Some(match (name, numbers) {
        ("sort", []) => ListCall::Sort,
        ("reverse", []) => ListCall::Reverse,
        ("addNode", &[value]) => ListCall::Add(value),
        ("addNodeSorted", &[value]) => ListCall::AddSorted(value),
        ("addAt", &[index, value]) => ListCall::AddAt(index, value),
        ("deleteNode", &[value]) => ListCall::DeleteNode(value),
        ("deleteAt", &[index]) => ListCall::DeleteAt(index),
        ("deleteDuplicates", []) => ListCall::DeleteDuplicates,
        ("deleteSortedDuplicates", []) => ListCall::DeleteSortedDuplicates,
        ("mergeList", _) => ListCall::Merge(List::plain(numbers)),
        ("mergeSortedList", _) => ListCall::MergeSorted(List::ordered(numbers, order)),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_descending_list_keeps_its_direction() {
        let text = transcript("new 1 9; sort; reverse; addNodeSorted 4; mergeSortedList 2 12").unwrap();
        assert!(text.ends_with("[12, 9, 4, 2, 1], size 5, sorted -1\n"), "{text}");
    }

    #[test]
    fn a_call_that_the_rulings_leave_open_is_refused() {
        let error = transcript("new 2 1; addNodeSorted 4").unwrap_err();
        assert_eq!(error.to_string(), "cannot make the call `addNodeSorted 4`: the list is not sorted");
    }

    #[test]
    fn a_new_empty_list_need_not_take_up_a_descending_order() {
        let objection =
            |order| List::default().objection(&ListCall::MergeSorted(List::ordered(&[1, 2], order)));
        assert_eq!(objection(Order::Ascending), None);
        assert_eq!(objection(Order::Descending), Some("the lists do not run the same way"));
    }

    proptest! {
        #![proptest_config(crate::seeded::cases(256))]

        #[test]
        fn any_calls_give_a_line_each_or_a_refusal(
            calls in "((new|sort|reverse|addAt|addNodeSorted|deleteAt|mergeSortedList|\\PC)( -?[0-9]){0,2};){1,5}"
        ) {
            let count = calls.split(';').filter(|call| !call.trim().is_empty()).count();
            match transcript(&calls) {
                Ok(text) => prop_assert_eq!(text.lines().count(), count),
                Err(error) => prop_assert!(error.is::<BadInput>()),
            }
        }
    }
}
