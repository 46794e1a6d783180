//! What a list may look like after a call.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::operation::{Operation, donor};
use super::reference::{List, ListCall, Order, state};
use crate::builtin::typed_calls::bracketed;
use crate::kinds::calls::Fault;
use crate::model::{Heap, Value};

/// The names of the fields through which a list's values are read.
#[derive(Clone, PartialEq)]
pub struct NodeFields {
    pub head: String,
    pub value: String,
    pub next: String,
}

impl Default for NodeFields {
    /// The handout's.
    fn default() -> Self {
        Self { head: "headListNode".to_owned(), value: "val".to_owned(), next: "next".to_owned() }
    }
}

/// What the submission's list holds and says.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ListState {
    pub values: Vec<i64>,
    /// The position of the node to which the last one leads back.
    pub cycle: Option<usize>,
    /// What `size()` and `sorted()` give, where they can be asked.
    pub size: Option<i64>,
    pub flag: Option<i64>,
}

impl fmt::Display for ListState {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&state(&self.contents(), self.size, self.flag, None))
    }
}

impl ListState {
    /// Follows the links from the head.
    pub fn chain(head: &Value, heap: &Heap, names: &NodeFields) -> Self {
        let (mut seen, mut positions) = (Self::default(), BTreeMap::new());
        let mut node = Some(head);
        while let Some(Value::Object(handle)) = node
            && let Some(fields) = heap.get(handle).map(|object| &object.fields)
            && let Some(value) = fields.get(&names.value).and_then(Value::as_int)
        {
            seen.cycle = positions.insert(handle, seen.values.len());
            if seen.cycle.is_some() {
                break;
            }
            seen.values.push(value);
            node = fields.get(&names.next);
        }
        seen
    }

    pub fn holds(&self, values: &[i64]) -> bool {
        self.cycle.is_none() && self.values == values
    }

    /// How far `size()` is above the number of nodes.
    pub fn size_error(&self) -> i64 {
        self.size.map_or(0, |size| size - self.values.len() as i64)
    }

    /// Whether the list's own `sorted()` lets the methods for sorted lists be held to its order.
    pub fn agrees_on_order(&self, list: &List) -> bool {
        self.flag
            .map_or(list.flag() >= 0, |flag| flag == list.flag() || (list.order == Order::Plain && flag == 1))
    }

    fn contents(&self) -> String {
        match self.cycle {
            Some(position) => format!("{} and back to position {position}", bracketed(&self.values)),
            None => bracketed(&self.values),
        }
    }

    /// The flags that are true of the contents.
    fn true_flags(&self) -> BTreeSet<i64> {
        let (up, down) = (self.values.is_sorted(), self.values.iter().rev().is_sorted());
        let flags = [(1, up), (-1, down), (0, !(up || down) || self.values.len() < 2)];
        flags.into_iter().filter_map(|(flag, is_true)| is_true.then_some(flag)).collect()
    }
}

/// A call, with the model and the submission's own flag before it.
pub struct Transition<'a> {
    pub list: &'a List,
    pub flag: i64,
    /// How wrong `size()` already was, on this list and on the other of a merge. That is not this call's fault.
    pub size_errors: [i64; 2],
    pub call: &'a ListCall,
    pub tolerance: FlagTolerance,
}

/// What `sorted()` is allowed beyond the rulings that hold for all.
#[derive(Clone, Copy)]
pub struct FlagTolerance {
    /// `addNode` and `mergeList` may leave a flag that is no longer true.
    pub may_go_stale: bool,
    /// It is computed from the values, and so cannot flip when they are all equal.
    pub is_computed: bool,
}

impl Transition<'_> {
    /// Rules on the list and the result after the call.
    pub fn judge(&self, seen: &ListState, result: Option<bool>) -> Result<(), Fault> {
        let mut model = self.list.clone();
        let wanted_result = model.apply(self.call);
        let wanted = &model.values;
        let has_right_flag = seen.flag.is_none_or(|flag| self.flags(seen).contains(&flag));
        let [own_error, donor_error] = self.size_errors;

        let (what, detail) = if seen.cycle.is_some() {
            ("leaves a cycle", format!("the nodes run {}", seen.contents()))
        } else if seen.values != *wanted
            && !(self.may_run_either_way() && has_right_flag && seen.values.iter().rev().eq(wanted))
        {
            let [held, due] = [&seen.values, wanted].map(|values| List::ordered(values, Order::Plain));
            let what = if held == due { "leaves the wrong order" } else { "leaves the wrong values" };
            (what, format!("the list is {}, not {}", seen.contents(), bracketed(wanted)))
        } else if ![0, own_error, donor_error, own_error + donor_error].contains(&seen.size_error()) {
            ("leaves size() wrong", format!("the list is {seen}"))
        } else if let (Some(result), Some(wanted)) = (result, wanted_result)
            && result != wanted
        {
            ("returns the wrong result", format!("{} gives {result}", self.call))
        } else if !has_right_flag {
            let detail = format!("it was {}, and the list is now {seen}", self.flag);
            ("leaves sorted() wrong", detail)
        } else {
            return Ok(());
        };
        let flags = self.flags(&ListState { values: wanted.clone(), ..ListState::default() });
        let mut choices = seen.flag.into_iter().chain([model.flag(), 0, 1, -1]);
        let flag = choices.find(|flag| flags.contains(flag));
        let expected = state(&bracketed(wanted), Some(wanted.len() as i64), flag, wanted_result);
        let actual = match seen.cycle {
            Some(_) => seen.contents(),
            None => state(&seen.contents(), seen.size, seen.flag, result),
        };
        let cause = format!("{} {what}", Operation::of(self.call).method());
        Err(Fault::wrong(cause, detail).with(|finding| finding.diff(expected, actual)))
    }

    /// A descending list of equal values shows no direction.
    fn may_run_either_way(&self) -> bool {
        let is_flat = self.list.values.first() == self.list.values.last();
        match self.call {
            ListCall::AddSorted(_) | ListCall::MergeSorted(_) => is_flat && self.list.flag() < 0,
            _ => false,
        }
    }

    fn flags(&self, seen: &ListState) -> BTreeSet<i64> {
        let mut flags = seen.true_flags();
        match self.call {
            ListCall::Sort if seen.values.is_empty() => flags = BTreeSet::from([1, 0]),
            ListCall::Sort => flags = BTreeSet::from([1]),
            ListCall::Reverse
                if self.flag != 0
                    && !self.tolerance.is_computed
                    && !seen.values.is_empty()
                    && flags.contains(&1)
                    && flags.contains(&-1) =>
            {
                flags = BTreeSet::from([-self.flag]);
            }
            ListCall::Reverse => flags.extend([-self.flag]),
            ListCall::Merge(_) if self.tolerance.may_go_stale && self.list.values.is_empty() => {
                flags.extend([-1, 0, 1])
            }
            ListCall::Add(_) | ListCall::AddAt(..) | ListCall::Merge(_) => {
                flags.extend([0, if self.tolerance.may_go_stale { self.flag } else { 0 }]);
            }
            // An ascending list that was never sorted need not say that it is.
            ListCall::AddSorted(_) | ListCall::MergeSorted(_) => {
                let mut lists = donor(self.call).into_iter().chain([self.list]);
                flags.extend(lists.any(|list| list.order == Order::Plain).then_some(0));
            }
            // Nor need equal values that were never sorted, since they show no direction.
            _ if self.list.order == Order::Plain && flags.contains(&1) && flags.contains(&-1) => {
                flags.extend([0])
            }
            _ => flags.extend([self.flag]),
        }
        flags
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn accepts(list: &List, call: ListCall, values: &[i64], flag: i64) -> bool {
        let seen = ListState { values: values.to_vec(), cycle: None, size: None, flag: Some(flag) };
        let tolerance = FlagTolerance { may_go_stale: true, is_computed: false };
        Transition { list, flag: list.flag(), size_errors: [0; 2], call: &call, tolerance }
            .judge(&seen, None)
            .is_ok()
    }

    #[test]
    fn a_flag_may_stay_or_fall_after_an_add_but_not_after_a_delete() {
        let list = List::ordered(&[1, 2, 3], Order::Ascending);
        assert_eq!(
            [1, 0, -1].map(|flag| accepts(&list, ListCall::Add(0), &[1, 2, 3, 0], flag)),
            [true, true, false]
        );
        assert_eq!(
            [1, 0, -1].map(|flag| accepts(&list, ListCall::DeleteAt(0), &[2, 3], flag)),
            [true, false, false]
        );
    }

    #[test]
    fn equal_values_left_by_a_deletion_may_be_unsorted_unless_they_were_sorted() {
        let left = |list: List| {
            let seen = ListState { values: vec![1, 1], cycle: None, size: None, flag: Some(0) };
            let tolerance = FlagTolerance { may_go_stale: true, is_computed: false };
            Transition { list: &list, flag: -1, size_errors: [0; 2], call: &ListCall::DeleteAt(0), tolerance }
                .judge(&seen, None)
                .is_ok()
        };
        assert!(left(List::plain(&[2, 1, 1])));
        assert!(!left(List::ordered(&[2, 1, 1], Order::Descending)));
    }

    #[test]
    fn only_a_computed_flag_need_not_flip_on_equal_values() {
        let list = List::ordered(&[4, 4], Order::Ascending);
        assert_eq!([1, -1].map(|flag| accepts(&list, ListCall::Reverse, &[4, 4], flag)), [false, true]);
        let tolerance = FlagTolerance { may_go_stale: true, is_computed: true };
        let seen = ListState { values: vec![4, 4], cycle: None, size: None, flag: Some(1) };
        assert!(
            Transition { list: &list, flag: 1, size_errors: [0; 2], call: &ListCall::Reverse, tolerance }
                .judge(&seen, None)
                .is_ok()
        );
    }

    #[test]
    fn sort_sets_the_flag_on_one_node() {
        assert!(!accepts(&List::plain(&[4]), ListCall::Sort, &[4], 0));
    }

    #[test]
    fn a_descending_node_may_grow_either_way_if_the_flag_agrees() {
        let list = List::ordered(&[4], Order::Descending);
        assert!(accepts(&list, ListCall::AddSorted(7), &[4, 7], 1));
        assert!(!accepts(&list, ListCall::AddSorted(7), &[4, 7], -1));
    }
}
