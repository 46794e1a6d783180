//! The eleven methods, and the checks that each answers for.

use super::reference::{List, ListCall};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Operation {
    Add,
    AddAt,
    Sort,
    Reverse,
    Merge,
    DeleteNode,
    DeleteAt,
    DeleteDuplicates,
    AddSorted,
    DeleteSortedDuplicates,
    MergeSorted,
}

impl Operation {
    /// Those that set up the others' cases come first.
    pub const ALL: [Self; 11] = [
        Self::Add,
        Self::AddAt,
        Self::Sort,
        Self::Reverse,
        Self::Merge,
        Self::DeleteNode,
        Self::DeleteAt,
        Self::DeleteDuplicates,
        Self::AddSorted,
        Self::DeleteSortedDuplicates,
        Self::MergeSorted,
    ];

    pub fn of(call: &ListCall) -> Self {
        match call {
            ListCall::Sort => Self::Sort,
            ListCall::Reverse => Self::Reverse,
            ListCall::Add(_) => Self::Add,
            ListCall::AddSorted(_) => Self::AddSorted,
            ListCall::AddAt(..) => Self::AddAt,
            ListCall::DeleteNode(_) => Self::DeleteNode,
            ListCall::DeleteAt(_) => Self::DeleteAt,
            ListCall::DeleteDuplicates => Self::DeleteDuplicates,
            ListCall::DeleteSortedDuplicates => Self::DeleteSortedDuplicates,
            ListCall::Merge(_) => Self::Merge,
            ListCall::MergeSorted(_) => Self::MergeSorted,
        }
    }

    /// Whether it is defined only on sorted lists.
    pub fn needs_order(self) -> bool {
        matches!(self, Self::AddSorted | Self::DeleteSortedDuplicates | Self::MergeSorted)
    }

    /// The method's name and parameter types.
    pub fn method(self) -> &'static str {
        self.facts().0
    }

    pub fn check(self, on_empty: bool) -> &'static str {
        if on_empty { self.facts().2 } else { self.facts().1 }
    }

    fn facts(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Add => ("addNode(ListNode)", "add-node", "empty-add"),
            Self::AddAt => ("addNode(int, ListNode)", "add-at-index", "empty-add"),
            Self::Sort => ("sort()", "sort", "empty-order"),
            Self::Reverse => ("reverse()", "reverse", "empty-order"),
            Self::Merge => ("mergeList(List)", "merge", "empty-merge"),
            Self::DeleteNode => ("deleteNode(ListNode)", "delete-node", "empty-delete"),
            Self::DeleteAt => ("deleteNode(int)", "delete-at-index", "empty-delete"),
            Self::DeleteDuplicates => ("deleteDuplicates()", "delete-duplicates", "empty-delete"),
            Self::AddSorted => ("addNodeSorted(ListNode)", "add-sorted", "empty-add"),
            Self::DeleteSortedDuplicates => {
                ("deleteSortedDuplicates()", "delete-sorted-duplicates", "empty-delete")
            }
            Self::MergeSorted => ("mergeSortedList(List)", "merge-sorted", "empty-merge"),
        }
    }
}

/// A method on lists with nodes, or where a list is empty. The two have separate checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Use {
    pub operation: Operation,
    pub on_empty: bool,
}

impl Use {
    pub fn of(list: &List, call: &ListCall) -> Self {
        let on_empty = list.values.is_empty() || donor(call).is_some_and(|donor| donor.values.is_empty());
        Self { operation: Operation::of(call), on_empty }
    }

    pub fn check(self) -> &'static str {
        self.operation.check(self.on_empty)
    }
}

/// The other list of a merge.
pub fn donor(call: &ListCall) -> Option<&List> {
    match call {
        ListCall::Merge(donor) | ListCall::MergeSorted(donor) => Some(donor),
        _ => None,
    }
}
