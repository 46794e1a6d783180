//! A list to build and calls to make on it, and the smaller scripts that may fail as it does.

use std::collections::BTreeSet;

use super::operation::{Use, donor};
use super::reference::{List, ListCall, Order};
use crate::builtin::typed_calls::bracketed;
use crate::kinds::calls::without_each;

#[derive(Clone, Debug, PartialEq)]
pub struct CallScript {
    pub start: Vec<i64>,
    pub calls: Vec<ListCall>,
}

impl CallScript {
    pub fn new(start: &[i64], calls: impl IntoIterator<Item = ListCall>) -> Self {
        Self { start: start.to_vec(), calls: calls.into_iter().collect() }
    }

    /// The script that makes this list. One with an order is built ascending, then sorted.
    pub fn making(list: &List) -> Self {
        let ascending = List::ordered(&list.values, Order::Ascending).values;
        match list.order {
            Order::Ascending => Self::new(&ascending, [ListCall::Sort]),
            Order::Descending => Self::new(&ascending, [ListCall::Sort, ListCall::Reverse]),
            Order::Plain | Order::Disturbed => Self::new(&list.values, []),
        }
    }

    pub fn then(mut self, calls: impl IntoIterator<Item = ListCall>) -> Self {
        self.calls.extend(calls);
        self
    }

    /// The model before each call and after the last; `None` if the rulings leave a call open.
    pub fn states(&self) -> Option<Vec<List>> {
        let mut list = List::plain(&self.start);
        let mut states = vec![list.clone()];
        for call in &self.calls {
            if list.objection(call).is_some() {
                return None;
            }
            list.apply(call);
            states.push(list.clone());
        }
        Some(states)
    }

    /// The model after the last call.
    pub fn result(&self) -> Option<List> {
        self.states()?.pop()
    }

    /// What it asks of the submission, in making its donors too.
    pub fn uses(&self) -> Vec<Use> {
        let states = self.states().unwrap_or_default();
        let own = states.iter().zip(&self.calls).map(|(list, call)| Use::of(list, call));
        own.chain(self.calls.iter().filter_map(donor).flat_map(|donor| Self::making(donor).uses())).collect()
    }

    pub fn size(&self) -> usize {
        let donated: usize = self.calls.iter().filter_map(donor).map(|donor| donor.values.len()).sum();
        self.start.len() + 2 * self.calls.len() + donated
    }

    pub fn describe(&self) -> String {
        let calls = self.calls.iter().map(|call| format!(", then {call}"));
        bracketed(&self.start) + &calls.collect::<String>()
    }

    /// Scripts with fewer calls, fewer nodes or smaller values.
    pub fn smaller(&self) -> Vec<Self> {
        let mut smaller = Vec::new();
        let states = self.states().unwrap_or_default();
        for (made, list) in states.iter().enumerate().take(self.calls.len()).skip(1).rev() {
            let shortcut = Self::making(list).then(self.calls[made..].to_vec());
            smaller.extend((shortcut.calls.len() < self.calls.len()).then_some(shortcut));
        }
        smaller.extend(without_each(&self.calls).into_iter().map(|calls| Self::new(&self.start, calls)));
        for start in without_each(&self.start) {
            let removed = (self.start.len() - start.len()) as i64;
            smaller.push(Self::new(&start, self.calls.clone()));
            smaller.push(Self::new(&start, self.calls.iter().map(|call| shifted(call, removed))));
        }
        for (position, call) in self.calls.iter().enumerate() {
            for values in donor(call).map(|donor| without_each(&donor.values)).unwrap_or_default() {
                let mut script = self.clone();
                if let ListCall::Merge(donor) | ListCall::MergeSorted(donor) = &mut script.calls[position] {
                    donor.values = values;
                }
                smaller.push(script);
            }
        }
        smaller.push(self.ranked());
        smaller.dedup();
        smaller.retain(|script| script != self);
        smaller
    }

    /// The same script with the values 1, 2, 3 and so on, in the same order of size.
    fn ranked(&self) -> Self {
        let mut script = self.clone();
        let mut slots: Vec<&mut i64> = script.start.iter_mut().collect();
        for call in &mut script.calls {
            match call {
                ListCall::Add(value)
                | ListCall::AddSorted(value)
                | ListCall::AddAt(_, value)
                | ListCall::DeleteNode(value) => {
                    slots.push(value);
                }
                ListCall::Merge(donor) | ListCall::MergeSorted(donor) => slots.extend(&mut donor.values),
                _ => {}
            }
        }
        let values: BTreeSet<i64> = slots.iter().map(|slot| **slot).collect();
        for slot in slots {
            *slot = values.range(..=*slot).count() as i64;
        }
        script
    }
}

/// The call with its index moved towards the head, to follow its node when earlier ones are gone.
fn shifted(call: &ListCall, by: i64) -> ListCall {
    match *call {
        ListCall::AddAt(index, value) if index >= by => ListCall::AddAt(index - by, value),
        ListCall::DeleteAt(index) if index >= by => ListCall::DeleteAt(index - by),
        _ => call.clone(),
    }
}
