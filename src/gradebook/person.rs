//! A student as the download knows them.

use crate::intake::Provenance;

#[derive(Clone, Copy, Default)]
pub struct Person<'a> {
    pub id: &'a str,
    pub name: Option<&'a str>,
    pub aliases: &'a [String],
    pub provenance: Option<&'a Provenance>,
}

impl<'a> Person<'a> {
    /// Whether their id means nothing in a gradebook, where it could only be someone else's.
    pub(super) fn goes_by_name(self) -> bool {
        self.provenance.is_some_and(Provenance::has_private_id)
    }

    /// What the TA says that the gradebook calls them.
    pub(super) fn matched_to(self) -> Option<&'a str> {
        self.provenance?.matched_to.as_deref()
    }
}
