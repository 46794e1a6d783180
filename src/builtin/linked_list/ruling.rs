//! What a list may look like after a call.

use std::collections::{BTreeMap, BTreeSet};

use super::operation::{Operation, donor};
use super::reference::{Call, List, Order, state};
use crate::builtin::typed_calls::bracketed;
use crate::kinds::calls::Fault;
use crate::model::{Heap, Value};

/// What the submission's list holds and says.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seen {
    pub values: Vec<i64>,
    /// The position of the node to which the last one leads back.
    pub cycle: Option<usize>,
    pub size: i64,
    pub flag: i64,
}

impl Seen {
    /// Follows `next` from the head.
    pub fn chain(head: &Value, heap: &Heap) -> Self {
        let (mut seen, mut positions) = (Self::default(), BTreeMap::new());
        let mut node = Some(head);
        while let Some(Value::Object(handle)) = node
            && let Some(fields) = heap.get(handle).map(|object| &object.fields)
            && let Some(value) = fields.get("val").and_then(Value::as_int)
        {
            seen.cycle = positions.insert(handle, seen.values.len());
            if seen.cycle.is_some() {
                break;
            }
            seen.values.push(value);
            node = fields.get("next");
        }
        seen
    }

    pub fn holds(&self, values: &[i64]) -> bool {
        self.cycle.is_none() && self.values == values && self.size == values.len() as i64
    }

    /// Whether the list's own `sorted()` lets the methods for sorted lists be held to its order.
    pub fn vouches_for(&self, list: &List) -> bool {
        self.flag == list.flag() || (list.order == Order::Plain && self.flag == 1)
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
pub struct Claim<'a> {
    pub list: &'a List,
    pub flag: i64,
    pub call: &'a Call,
    pub tolerance: Tolerance,
}

/// What `sorted()` is allowed beyond the rulings that hold for all.
#[derive(Clone, Copy)]
pub struct Tolerance {
    /// `addNode` and `mergeList` may leave a flag that is no longer true.
    pub may_go_stale: bool,
    /// It is computed from the values, and so cannot flip when they are all equal.
    pub is_computed: bool,
}

impl Claim<'_> {
    /// Rules on the list and the result after the call.
    pub fn judge(&self, seen: &Seen, result: Option<bool>) -> Result<(), Fault> {
        let mut model = self.list.clone();
        let wanted_result = model.apply(self.call);
        let wanted = &model.values;
        let flags = self.flags(seen);

        let (what, detail) = if seen.cycle.is_some() {
            ("leaves a cycle", format!("the nodes run {}", seen.contents()))
        } else if seen.values != *wanted
            && !(self.may_run_either_way()
                && flags.contains(&seen.flag)
                && seen.values.iter().rev().eq(wanted))
        {
            let [held, due] = [&seen.values, wanted].map(|values| List::ordered(values, Order::Plain));
            let what = if held == due { "leaves the wrong order" } else { "leaves the wrong values" };
            (what, format!("the list is {}, not {}", seen.contents(), bracketed(wanted)))
        } else if seen.size != wanted.len() as i64 {
            ("leaves size() wrong", format!("it gives {} for {}", seen.size, seen.contents()))
        } else if let (Some(result), Some(wanted)) = (result, wanted_result)
            && result != wanted
        {
            ("returns the wrong result", format!("{} gives {result}", self.call))
        } else if !flags.contains(&seen.flag) {
            let detail = format!("it was {}, and is now {} for {}", self.flag, seen.flag, seen.contents());
            ("leaves sorted() wrong", detail)
        } else {
            return Ok(());
        };
        let flags = self.flags(&Seen { values: wanted.clone(), ..Seen::default() });
        let mut choices = [seen.flag, model.flag(), 0, 1, -1].into_iter();
        let flag = choices.find(|flag| flags.contains(flag)).unwrap_or_default();
        let expected = state(&bracketed(wanted), wanted.len() as i64, flag, wanted_result);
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
            Call::AddSorted(_) | Call::MergeSorted(_) => is_flat && self.list.flag() < 0,
            _ => false,
        }
    }

    fn flags(&self, seen: &Seen) -> BTreeSet<i64> {
        let mut flags = seen.true_flags();
        match self.call {
            Call::Sort if seen.values.is_empty() => flags = BTreeSet::from([1, 0]),
            Call::Sort => flags = BTreeSet::from([1]),
            Call::Reverse
                if self.flag != 0
                    && !self.tolerance.is_computed
                    && !seen.values.is_empty()
                    && flags.contains(&1)
                    && flags.contains(&-1) =>
            {
                flags = BTreeSet::from([-self.flag]);
            }
            Call::Reverse => flags.extend([-self.flag]),
            Call::Merge(_) if self.tolerance.may_go_stale && self.list.values.is_empty() => {
                flags.extend([-1, 0, 1])
            }
            Call::Add(_) | Call::AddAt(..) | Call::Merge(_) => {
                flags.extend([0, if self.tolerance.may_go_stale { self.flag } else { 0 }]);
            }
            // An ascending list that was never sorted need not say that it is.
            Call::AddSorted(_) | Call::MergeSorted(_) => {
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

    fn accepts(list: &List, call: Call, values: &[i64], flag: i64) -> bool {
        let seen = Seen { values: values.to_vec(), cycle: None, size: values.len() as i64, flag };
        let tolerance = Tolerance { may_go_stale: true, is_computed: false };
        Claim { list, flag: list.flag(), call: &call, tolerance }.judge(&seen, None).is_ok()
    }

    #[test]
    fn a_flag_may_stay_or_fall_after_an_add_but_not_after_a_delete() {
        let list = List::ordered(&[1, 2, 3], Order::Ascending);
        assert_eq!(
            [1, 0, -1].map(|flag| accepts(&list, Call::Add(0), &[1, 2, 3, 0], flag)),
            [true, true, false]
        );
        assert_eq!(
            [1, 0, -1].map(|flag| accepts(&list, Call::DeleteAt(0), &[2, 3], flag)),
            [true, false, false]
        );
    }

    #[test]
    fn equal_values_left_by_a_deletion_may_be_unsorted_unless_they_were_sorted() {
        let left = |list: List| {
            let seen = Seen { values: vec![1, 1], cycle: None, size: 2, flag: 0 };
            let tolerance = Tolerance { may_go_stale: true, is_computed: false };
            Claim { list: &list, flag: -1, call: &Call::DeleteAt(0), tolerance }.judge(&seen, None).is_ok()
        };
        assert!(left(List::plain(&[2, 1, 1])));
        assert!(!left(List::ordered(&[2, 1, 1], Order::Descending)));
    }

    #[test]
    fn only_a_computed_flag_need_not_flip_on_equal_values() {
        let list = List::ordered(&[4, 4], Order::Ascending);
        assert_eq!([1, -1].map(|flag| accepts(&list, Call::Reverse, &[4, 4], flag)), [false, true]);
        let tolerance = Tolerance { may_go_stale: true, is_computed: true };
        let seen = Seen { values: vec![4, 4], cycle: None, size: 2, flag: 1 };
        assert!(Claim { list: &list, flag: 1, call: &Call::Reverse, tolerance }.judge(&seen, None).is_ok());
    }

    #[test]
    fn sort_sets_the_flag_on_one_node() {
        assert!(!accepts(&List::plain(&[4]), Call::Sort, &[4], 0));
    }

    #[test]
    fn a_descending_node_may_grow_either_way_if_the_flag_agrees() {
        let list = List::ordered(&[4], Order::Descending);
        assert!(accepts(&list, Call::AddSorted(7), &[4, 7], 1));
        assert!(!accepts(&list, Call::AddSorted(7), &[4, 7], -1));
    }
}
