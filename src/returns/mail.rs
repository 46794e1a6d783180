//! An e-mail for each student, as a draft that the TA's own mail program sends.

use std::sync::LazyLock;

use anyhow::Result;
use mail_builder::MessageBuilder;
use mail_builder::headers::raw::Raw;
use regex::Regex;

use super::recipient::{Destination, Destinations, Recipient, without_shared};
use crate::model::pattern;

/// Whether it is one address, and nothing more.
pub fn is_address(text: &str) -> bool {
    static ADDRESS: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[\w.+'-]+@[\w-]+(?:\.[\w-]+)+$"));
    ADDRESS.is_match(text)
}

/// For each recipient, their addresses. A username has one only with a `domain`.
pub fn mail_places(recipients: &[Recipient<'_>], domain: Option<&str>) -> Vec<Destinations> {
    without_shared(recipients.iter().map(|recipient| places(recipient, domain)).collect())
}

fn places(recipient: &Recipient<'_>, domain: Option<&str>) -> Destinations {
    let person = recipient.person;
    let of_username = |username: &str| match is_address(username) {
        true => Some(username.to_owned()),
        false => Some(format!("{username}@{}", domain?)),
    };
    let known = person.aliases.iter().map(String::as_str).chain([person.id]).find(|alias| is_address(alias));
    let known = known.map(str::to_owned);
    let addresses: Vec<Option<String>> = if recipient.contacts.is_some() {
        let contacts = recipient.open_contacts()?.into_iter();
        contacts
            .map(|contact| {
                contact.email.clone().or(known.clone()).or_else(|| of_username(contact.username.as_ref()?))
            })
            .collect()
    } else {
        // An LMS's own number or a team's name may be some stranger's username.
        let is_username = !person.id.bytes().all(|byte| byte.is_ascii_digit())
            && person.provenance.is_none_or(|from| from.return_address.is_none() && from.team.is_none());
        vec![known.or_else(|| of_username(person.id).filter(|_| is_username))]
    };
    let place = |address: Option<String>| {
        let name = address.filter(|address| is_address(address)).ok_or("no address is known")?;
        Ok(Destination { owner: name.to_lowercase(), name })
    };
    addresses.into_iter().map(place).collect()
}

pub fn message(from: &str, to: &Destination, subject: &str, text: &str, page: &[u8]) -> Result<Vec<u8>> {
    let message = MessageBuilder::new().from(from).to(to.name.as_str()).subject(subject);
    // Outlook opens a message so marked as a draft.
    let message = message.header("X-Unsent", Raw::new("1")).text_body(text);
    Ok(message.attachment("text/html", "feedback.html", page).write_to_vec()?)
}
