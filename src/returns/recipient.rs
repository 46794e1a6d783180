//! A student who is to get feedback, and a place where they will find it.

use std::collections::BTreeMap;

use crate::gradebook::{Contact, Person};

pub struct Recipient<'a> {
    pub person: Person<'a>,
    /// Their rows of the gradebook, of which a team has several. `None` if there is no gradebook.
    pub contacts: Option<Vec<Contact>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Destination {
    /// A name within a zip, or an e-mail address.
    pub name: String,
    /// Whom the other system will take it to be for.
    pub(super) owner: String,
}

/// A recipient's places, or why there is none.
pub(super) type Destinations = Result<Vec<Destination>, &'static str>;

impl Recipient<'_> {
    /// Those of the rows that may have a grade yet.
    pub(super) fn open_contacts(&self) -> Result<Vec<&Contact>, &'static str> {
        let contacts = self.contacts.iter().flatten();
        let open: Vec<&Contact> = contacts.clone().filter(|contact| contact.withheld.is_none()).collect();
        let why = contacts.filter_map(|contact| contact.withheld).next().unwrap_or("not in the gradebook");
        if open.is_empty() { Err(why) } else { Ok(open) }
    }
}

/// Takes away the places of all recipients of whom two would reach one owner.
pub(super) fn without_shared(mut all: Vec<Destinations>) -> Vec<Destinations> {
    let mut claims = BTreeMap::<String, usize>::new();
    for places in all.iter_mut().flatten() {
        places.sort_by(|one, other| one.owner.cmp(&other.owner));
        places.dedup_by(|one, other| one.owner == other.owner);
        places.iter().for_each(|place| *claims.entry(place.owner.clone()).or_default() += 1);
    }
    let own = |places: Vec<Destination>| {
        let is_own = places.iter().all(|place| claims[&place.owner] == 1);
        is_own.then_some(places).ok_or("the address is another student's too")
    };
    all.into_iter().map(|places| places.and_then(own)).collect()
}
